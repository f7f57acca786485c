/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-grid.h"
#include "core/maze-properties.h"

/* A maze as a file holds it. The document owns both parts. */
typedef struct
{
  MazeGrid *grid;
  MazeProperties *properties;
} MazeDocument;

/* Takes the caller's reference to grid. */
MazeDocument *maze_document_new (MazeGrid *grid);

/* Cheap, as the two share their grid until one is edited. */
MazeDocument *maze_document_copy (const MazeDocument *self);

void maze_document_free (MazeDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeDocument, maze_document_free)
