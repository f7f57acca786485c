/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-job.h"
#include "paths/maze-pager.h"

/* For the rows of a list in depth-first order, of which one can take megabytes. */
#define MAZE_MAX_ROW_BYTES ((gsize) 200 << 20)

typedef enum
{
  MAZE_BATCH_LATER,
  MAZE_BATCH_EARLIER,
  MAZE_BATCH_JUMP,
  MAZE_BATCH_RANDOM, /* one path with no number */
} MazeBatchKind;

/* The data of a job that finds rows for a MazePathList. It owns all of its fields. */
typedef struct
{
  MazeBatchKind kind;
  mpz_t first;
  guint size;
  MazeGrid *grid;
  MazePathSet *path_set; /* nullable */
  gboolean is_depth_first;
  MazeNeighbourOrder order;

  /* The job makes those that are NULL, if there is a path. */
  MazeDistanceTree *tree;
  MazePager *pager;

  GPtrArray *paths;         /* empty if there is no path with the first number */
  gsize n_bytes;            /* that they take */
  gboolean needs_diagonals; /* to have a path at all */
} MazePathBatch;

MazePathBatch *maze_path_batch_new (MazeBatchKind kind, MazeGrid *grid);
gboolean maze_path_batch_fill (gpointer batch, MazeJob *job, GError **error);
void maze_path_batch_free (gpointer batch);
