/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "paths/maze-lengths.h"

/* The diagram of all paths of a maze, and what is read off it. It never changes, so threads may
 * share it. */
typedef struct
{
  MazeDiagram *diagram;
  MazeLengths *lengths; /* NULL if they are out of reach */
  mpz_t total;
} MazeSurvey;

/* total is the exact number of paths. Fails when it is cancelled, or if even the diagram is out of
 * reach. */
MazeSurvey *maze_survey_new (MazeSignposts *signposts, const mpz_t total, gsize max_bytes,
                             MazeProgress *progress, GError **error);
MazeSurvey *maze_survey_ref (MazeSurvey *self);
void maze_survey_unref (MazeSurvey *self);

/* For each index of the grid, the share of all paths that cross it. It is exactly 1 for the tiles
 * that every path must cross and exactly 0 for those that none does, and neither for any other. */
float *maze_survey_measure_shares (const MazeSurvey *self, MazeProgress *progress, GError **error);

/* Any path, each as likely as any other to the precision of a double. */
MazeRoute *maze_survey_pick_route (const MazeSurvey *self, MazeRandom *random,
                                   MazeProgress *progress, GError **error);

/* Whether the path of any number can be found in about a second. */
gboolean maze_survey_is_quick_to_number (const MazeSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSurvey, maze_survey_unref)
