/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-document.h"

MazeDocument *
maze_document_new (MazeGrid *grid)
{
  MazeDocument *self = g_new (MazeDocument, 1);

  self->grid = grid;
  self->properties = maze_properties_new ();
  return self;
}

MazeDocument *
maze_document_copy (const MazeDocument *self)
{
  MazeDocument *copy = g_new (MazeDocument, 1);

  copy->grid = maze_grid_ref (self->grid);
  copy->properties = maze_properties_copy (self->properties);
  return copy;
}

void
maze_document_free (MazeDocument *self)
{
  maze_grid_unref (self->grid);
  maze_properties_free (self->properties);
  g_free (self);
}
