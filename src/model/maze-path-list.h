/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-job.h"
#include "model/maze-model.h"
#include "model/maze-path-item.h"

/* The paths of the model's maze, in path order: a GListModel of MazePathItem that finds more as
 * more are wanted, and starts over after every edit.
 *
 * "changed" tells of the state and of the number of rows. */
#define MAZE_TYPE_PATH_LIST (maze_path_list_get_type ())
G_DECLARE_FINAL_TYPE (MazePathList, maze_path_list, MAZE, PATH_LIST, GObject)

typedef enum
{
  MAZE_LIST_ASLEEP,
  MAZE_LIST_SEARCHING, /* for the first path */
  MAZE_LIST_NO_ENTRANCE,
  MAZE_LIST_NO_EXIT,
  MAZE_LIST_NO_PATH,
  MAZE_LIST_GROWING,
  MAZE_LIST_COMPLETE,
  MAZE_LIST_FULL, /* there may be more paths, but no room for them */
} MazeListState;

/* It starts asleep. */
MazePathList *maze_path_list_new (MazeModel *model);

/* Asleep, it is empty, does no work and holds no memory. */
void maze_path_list_set_awake (MazePathList *self, gboolean awake);

MazeListState maze_path_list_get_state (MazePathList *self);

/* Says that a row is being looked at, so that there should be plenty after it. */
void maze_path_list_want (MazePathList *self, guint position);

/* NULL unless it is at work. */
MazeJob *maze_path_list_get_job (MazePathList *self);
