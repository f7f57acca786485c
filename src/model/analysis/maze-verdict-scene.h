/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/maze-verdict.h"
#include "render/maze-scene.h"

/* Draws the answer up to its wrong step; or, if it is wrong for what it lacks, a path that it
 * lacks.
 */
void maze_verdict_fill_scene (const MazeVerdict *verdict, MazeScene *scene);

/* Which path that is, where it is not simply the answer; and what was assumed. A line for each. */
char *maze_verdict_caption_scene (const MazeVerdict *verdict);
