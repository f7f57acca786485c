/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/boards/maze-moves.h"
#include "core/maze-grid.h"

#define MAZE_PATH_MILESTONE_STEPS 16

/* A first tile and moves from it. It never changes, so threads may share it. */
typedef struct
{
  const MazeBoard *board; /* for maze_board_step(); any of the square ones will do for another */
  MazePosition start;
  guint steps;
  guint turns;
  guint8 *moves; /* MazeDirection */

  /* The position after every MAZE_PATH_MILESTONE_STEPS moves, from none on, so that a part of a
   * long path can be found without walking all of it. */
  MazePosition *milestones;
} MazePath;

/* Takes moves, which came from g_malloc(). */
MazePath *maze_path_new_take (const MazeBoard *board, MazePosition start, guint8 *moves,
                              guint steps);

/* From letters such as "DD3R", as maze_board_parse_letter() reads them. NULL if one is no move. */
MazePath *maze_path_new_from_letters (const MazeBoard *board, MazePosition start,
                                      const char *letters);

/* Its first so many steps. */
MazePath *maze_path_new_beginning (const MazePath *path, guint steps);

MazePath *maze_path_ref (MazePath *self);
void maze_path_unref (MazePath *self);

/* Where the path is after step moves. */
MazePosition maze_path_get_position (const MazePath *self, guint step);

/* How many of the path's steps + 1 tiles come before the first that is not open in grid, or that
 * its rule does not let the path reach. */
guint maze_path_count_open_tiles (const MazePath *self, const MazeGrid *grid);

/* What its moves cost together. The path must lie inside grid. */
MazeCost maze_path_get_cost (const MazePath *self, const MazeGrid *grid);

char *maze_path_to_letters (const MazePath *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePath, maze_path_unref)
