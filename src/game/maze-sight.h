/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the fog has given up: a byte for each index of a grid. */

#pragma once

#include "core/maze-step.h"

/* The exits, and on squares the outline. */
guint8 *maze_sight_new (const MazeGrid *grid);

/* Adds what a player sees from there: far along each corridor, and a little round each corner. */
void maze_sight_look_around (guint8 *seen, const MazeGrid *grid, MazeIndex from);
