/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/maze-stroke.h"
#include "model/document/maze-history.h"

#include <gio/gio.h>

/* The one owner of a window's maze, with its history and its file.
 *
 * "edited" follows every change to the maze: whatever was worked out from it is now void.
 * "replaced" follows that, if it is another maze altogether.
 *
 * Its properties are "title", "file", "modified", "can-undo", "can-redo", "in-stroke",
 * "lattice" and "square". */
#define MAZE_TYPE_MODEL (maze_model_get_type ())
G_DECLARE_FINAL_TYPE (MazeModel, maze_model, MAZE, MODEL, GObject)

/* Where a maze came from. It starts as all zeros. */
typedef struct
{
  GFile *file;        /* nullable */
  char *stamp;        /* nullable: as maze_file_query_stamp() gave it then */
  gboolean is_import; /* so the file is not one to save to */
} MazeOrigin;

MazeOrigin maze_origin_copy (const MazeOrigin *self);
void maze_origin_clear (MazeOrigin *self);

/* Holds a small empty room. */
MazeModel *maze_model_new (void);

/* Good until the next edit. Take a reference, or a copy of the document, for a snapshot. */
const MazeDocument *maze_model_get_document (MazeModel *self);
MazeGrid *maze_model_get_grid (MazeModel *self);

/* Starts afresh with document, which it takes. origin may be NULL. */
void maze_model_load (MazeModel *self, MazeDocument *document, const MazeOrigin *origin);

/* For a maze that was just loaded, but is in no file as it is. */
void maze_model_mark_unsaved (MazeModel *self);

/* Takes a change that is not made yet, and makes it. A replacement is a new maze with no file; undo
 * brings the old one back with its own. */
void maze_model_apply (MazeModel *self, MazeChange *change);

/* As a step that can be undone. An empty title is none. */
void maze_model_set_properties (MazeModel *self, const char *title, guint time_limit);

/* A stroke is one step. Any other change ends it; after its end, moves do nothing. */
void maze_model_begin_stroke (MazeModel *self, MazeTool tool, const MazeBrush *brush,
                              gboolean adds_end, MazePosition position);
void maze_model_move_stroke (MazeModel *self, MazePosition position);
void maze_model_end_stroke (MazeModel *self);
gboolean maze_model_is_in_stroke (MazeModel *self);

/* The same on a board of cells. A click takes effect with the last, which ends the stroke and
 * returns what the click was. */
void maze_model_begin_wall_stroke (MazeModel *self, MazeTrowel trowel, MazeSite site);
void maze_model_move_stroke_to_site (MazeModel *self, MazeSite site);
MazeDeed maze_model_release_stroke (MazeModel *self);

gboolean maze_model_can_undo (MazeModel *self);
gboolean maze_model_can_redo (MazeModel *self);
void maze_model_undo (MazeModel *self);
void maze_model_redo (MazeModel *self);

const MazeOrigin *maze_model_get_origin (MazeModel *self);

/* The file to save to; NULL if there is none yet. */
GFile *maze_model_get_file (MazeModel *self);

/* The name of the file, or else the title; cut short if it is long. */
char *maze_model_dup_name (MazeModel *self);

/* For a file with that extension; never that of a file that was imported. */
char *maze_model_suggest_name (MazeModel *self, const char *extension);

/* As of the last stroke's end, since it takes a pass over the grid. */
gboolean maze_model_is_lattice (MazeModel *self);

gboolean maze_model_is_square (MazeModel *self);

gboolean maze_model_is_modified (MazeModel *self);

/* Whether it is modified, and more than a recipe would make again. */
gboolean maze_model_is_unsaved_drawing (MazeModel *self);

/* Undoes as far as the last unsaved drawing that another maze took the place of, if there is one.
 */
void maze_model_bring_back_drawing (MazeModel *self);

/* Saving takes time, in which edits go on: so take the version with the snapshot, and give it back
 * once that is in file. */
MazeVersion maze_model_get_version (MazeModel *self);
void maze_model_mark_saved (MazeModel *self, const MazeOrigin *origin, MazeVersion version);
