/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/maze-change.h"
#include "generate/maze-generator.h"

/* An edit that is made all at once. It works on a copy, so it can run on any thread, and it changes
 * nothing if it fails. */
typedef struct _MazeOperation MazeOperation;

typedef gboolean MazeOperate (MazeOperation *self, GError **error);

/* It owns what its pointers lead to. Each function says which fields it takes. */
struct _MazeOperation
{
  MazeOperate *run;
  MazeArea area; /* afterwards, where its tiles have gone */
  MazePosition position;
  MazeTile tile;
  GArray *areas;
  GArray *patches; /* MazeArea, as the areas */
  guint ground;
  MazeDiagonals diagonals;
  MazeGrid *piece;
  MazePath *path;
  GBytes *text;
  MazeRecipe recipe;
  const MazeBoard *board;
  gboolean takes_any_board; /* else it fails on any but squares */
  gboolean makes_new_maze;  /* and is no edit of the old one */

  /* While it runs. The grid may be written through its tiles; walls lose their ground afterwards.
   */
  MazeDocument *document;
  MazeProgress *progress;
};

/* The change is not made yet, and may be empty. */
MazeChange *maze_operation_run (MazeOperation *self, const MazeDocument *document,
                                MazeProgress *progress, GError **error);
void maze_operation_clear (MazeOperation *self);

/* In maze-paint.c. The areas get the tile, and the patches the ground; either may be NULL. */
MazeOperate maze_operate_paint;  /* areas, tile; patches, ground */
MazeOperate maze_operate_fill;   /* the same, spreading from their corners */
MazeOperate maze_operate_clear;  /* area */
MazeOperate maze_operate_invert; /* area */

/* In maze-transform.c. Monsters go with an area that holds their whole route. */
MazeOperate maze_operate_flip_across; /* area */
MazeOperate maze_operate_flip_down;   /* area */
MazeOperate maze_operate_rotate;      /* area: clockwise */
MazeOperate maze_operate_move;        /* area, position */
MazeOperate maze_operate_paste;       /* piece, position */
MazeOperate maze_operate_resize;      /* area, which may reach beyond the maze; tile, for there */

/* In maze-regenerate.c. */
MazeOperate maze_operate_generate; /* area, recipe */
MazeOperate maze_operate_grow;     /* path, as maze_grow_around() takes it; the recipe's seed */

/* In maze-mend.c. */
MazeOperate
    maze_operate_set_diagonals; /* diagonals. A monster stops before a move that they forbid */
MazeOperate maze_operate_remove_walls;
MazeOperate maze_operate_fill_unreachable;

/* In boards/maze-reboard.c. Cells keep their numbers, and new ones lie open behind the old rim. */
MazeOperate maze_operate_reboard; /* board, of the same kind */

/* Why a board of cells refuses what works on tiles. */
const char *maze_explain_need_for_squares (void);

/* For those. area must be within the grid, and piece is cut to it. Ground goes with the tiles, and
 * a filled area has none; a copy has the rule for diagonals too. */
MazeGrid *maze_grid_copy_area (const MazeGrid *grid, MazeArea area);
void maze_grid_put (MazeGrid *grid, const MazeGrid *piece, MazePosition position);
void maze_grid_fill_area (MazeGrid *grid, MazeArea area, MazeTile tile);
void maze_grid_lay_ground (MazeGrid *grid, MazeArea area, guint ground);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeOperation, maze_operation_clear)
