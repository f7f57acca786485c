/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-neighbour-order.h"
#include "formats/maze-notation.h"
#include "model/maze-job.h"
#include "model/maze-product.h"
#include "paths/count/maze-path-set.h"

/* A run of paths to write out. It owns its fields. */
typedef struct
{
  MazeDistanceTree *tree;
  MazePathSet *path_set; /* nullable */
  mpz_t first;
  guint n_paths;
  const MazeNotation *notation;

  /* The caller may change these. */
  int origin; /* 1 at first */
  gboolean is_depth_first;
  MazeNeighbourOrder order;
  gboolean is_csv;
} MazePathExport;

#define MAZE_MAX_EXPORTED_PATHS 1000000

MazePathExport *maze_path_export_new (MazeDistanceTree *tree, MazePathSet *path_set,
                                      const mpz_t first, guint n_paths,
                                      const MazeNotation *notation);
void maze_path_export_free (MazePathExport *self);

/* The text that `mazewright-cli paths` would print, or a table of the same. It fails past
 * MAZE_MAX_FILE_BYTES. Takes self. */
MazeProduct maze_path_export_to_product (MazePathExport *self);

/* Finds the first steps of path 1, as a sample. found borrows them, and is not called if
 * that fails. */
typedef void (*MazeBeginningFound) (gpointer owner, MazePath *beginning);
void maze_path_export_find_beginning (const MazePathExport *self, MazeJob **slot,
                                      MazeBeginningFound found, gpointer owner);
