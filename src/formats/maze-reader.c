/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-reader.h"

#include "formats/maze-readers.h"
#include "formats/text/maze-encoding.h"
#include "formats/text/maze-spreadsheet.h"

static MazeReader refuse_spreadsheet;

/* These know their own files for sure, so the first that takes one has it. */
static MazeReader *const binary_readers[] = { maze_read_picture, maze_read_maz, refuse_spreadsheet,
                                              NULL };
static MazeReader *const text_readers[] = { maze_read_bare_grid, maze_read_exercise,
                                            maze_read_levels, maze_read_text, NULL };

static MazeGrid *
refuse_spreadsheet (MazeReading *self, GBytes *data, GError **error)
{
  if (maze_is_spreadsheet (data))
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("This is a spreadsheet file, which Mazewright cannot open. Copy its "
                            "cells and paste them, or save it as CSV"));
  return NULL;
}

static MazeGrid *
try_readers (MazeReading *self, MazeReader *const *readers, GBytes *data, GError **error)
{
  MazeGrid *grid = NULL;

  for (; *readers != NULL && grid == NULL && *error == NULL; readers++)
    grid = (*readers) (self, data, error);
  return grid;
}

static MazeGrid *
read_text (MazeReading *self, GBytes *bytes, GError **error)
{
  const char *encoding = NULL;
  g_autoptr (GBytes) text = maze_text_decode (bytes, &encoding, error);

  if (text == NULL)
    return NULL;
  if (encoding != NULL)
    maze_reading_note (self, N_ ("The text was read as %s."), encoding);

  MazeGrid *grid = maze_read_native (self, text, error);

  if (grid != NULL || *error != NULL)
    return grid;

  g_autoptr (GBytes) folded = maze_text_fold (text);

  return g_bytes_get_size (folded) > 0 ? try_readers (self, text_readers, folded, error) : NULL;
}

MazeReading *
maze_read (GBytes *bytes, const MazeHints *hints, GError **error)
{
  g_autoptr (MazeReading) self = maze_reading_new (hints);
  GError *failure = NULL;
  MazeGrid *grid = NULL;

  if (g_bytes_get_size (bytes) == 0)
    failure = g_error_new_literal (MAZE_ERROR, MAZE_ERROR_INVALID, _ ("The file is empty"));
  grid = try_readers (self, binary_readers, bytes, &failure);

  if (grid == NULL && failure == NULL)
    grid = read_text (self, bytes, &failure);
  if (grid == NULL && failure == NULL)
    failure = g_error_new_literal (MAZE_ERROR, MAZE_ERROR_INVALID,
                                   _ ("This is not a maze that Mazewright can read: no rows of "
                                      "walls and floor, or of costs from 1 to 9, were found"));
  if (grid == NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }

  self->document = maze_document_new (grid);

  /* Symbols and pixels are swapped by their readers, before the ends are guessed. */
  if (self->hints->swaps && maze_grid_is_square (grid) && self->symbols->len == 0 &&
      self->threshold == 0)
    maze_grid_swap_wall_and_floor (grid, maze_grid_get_area (grid));
  else if (self->properties != NULL)
    {
      maze_properties_free (self->document->properties);
      self->document->properties = g_steal_pointer (&self->properties);
    }
  self->is_plain &= !self->hints->swaps && self->hints->wall == NULL;
  self->hints = NULL;
  return g_steal_pointer (&self);
}
