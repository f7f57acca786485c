/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "model/analysis/maze-analysis.h"
#include "model/paths/maze-path-item.h"
#include "paths/count/maze-path-set.h"

/* A run of the paths of the model's maze: a GListModel of MazePathItem. It grows at
 * either end as more is wanted, can jump to any number, and starts over after every edit.
 *
 * "arrived" tells that a jump has put its path in the first row, and "failed" brings the reason why
 * one has not. Its property "job" is the jump that is under way. */
#define MAZE_TYPE_PATH_LIST (maze_path_list_get_type ())
G_DECLARE_FINAL_TYPE (MazePathList, maze_path_list, MAZE, PATH_LIST, MazeAnalysis)

typedef enum
{
  MAZE_LIST_UNWANTED,
  MAZE_LIST_SEARCHING, /* for the first path */
  MAZE_LIST_NO_ENTRANCE,
  MAZE_LIST_NO_EXIT,
  MAZE_LIST_NO_PATH,
  MAZE_LIST_NEEDS_DIAGONALS, /* to have a path */

  MAZE_LIST_GROWING,
  MAZE_LIST_COMPLETE, /* its last row is the last path */
  MAZE_LIST_STUCK,    /* there may be more paths, but they are out of reach */
} MazeListState;

MazeListState maze_path_list_get_state (MazePathList *self);
guint maze_path_list_count_rows (MazePathList *self);

/* That of the depth-first search which the list follows; NULL for path order, as at first. A change
 * starts the rows over. */
void maze_path_list_set_order (MazePathList *self, const MazeNeighbourOrder *order);

/* NULL until a path is found. */
MazeDistanceTree *maze_path_list_get_distance_tree (MazePathList *self);

/* Makes jumps quicker, until the next edit. */
void maze_path_list_use_path_set (MazePathList *self, MazePathSet *path_set);

/* That of the first row; 0 for a path that has none. */
mpz_srcptr maze_path_list_get_first_number (MazePathList *self);

/* Says that a row is being looked at, so that there should be plenty after it; or before the first.
 */
void maze_path_list_want (MazePathList *self, guint position);
void maze_path_list_want_earlier (MazePathList *self);
gboolean maze_path_list_has_earlier (MazePathList *self);

/* Both need the distance tree, and the second a path set. */
void maze_path_list_jump (MazePathList *self, const mpz_t number);
void maze_path_list_jump_to_random (MazePathList *self);

void maze_path_list_cancel_jump (MazePathList *self);
