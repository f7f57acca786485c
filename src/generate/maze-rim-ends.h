/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-algorithms.h"

/* On a board of cells, as many as fit on its rim: the first entrance at the top left and the first
 * exit at the bottom right, or on a circle at the top and in the middle; the others at random. */
void maze_rim_ends_place (MazeFilling *filling);
