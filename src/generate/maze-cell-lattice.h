/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carving on a board of cells. The carvers are those of squares; what differs is before and after
 * them. */

#pragma once

#include "generate/maze-algorithms.h"

/* Carves the cells of filling->grid that are floor, and then adds the recipe's loops and braids. */
gboolean maze_carve_cells (MazeFilling *filling, GError **error);

/* How many walls of a board are left to open when every cell is joined once. On a weave a few of
 * them stay, where tunnels come up. */
guint maze_count_spare_doors (const MazeBoard *board);
