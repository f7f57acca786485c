/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-illustration.h"
#include "model/output/maze-show.h"

/* A show that is played again for a file, on one thread. The fields are there to be read. */
typedef struct
{
  const MazeShow *show;
  MazePlayback *playbacks[MAZE_N_LANES]; /* one for each of its algorithms */
  MazeIllustration *illustration;        /* of the moment that it has come to */

  /*< private >*/
  MazePath *path; /* of a tour, as is the next */
  guint path_number;
} MazeReplay;

/* A frame of an animation. */
typedef struct
{
  guint path; /* in a tour */
  guint step;
  double seconds; /* for which it stays */
} MazeMoment;

/* Runs the algorithms on the picture's maze, and goes to the show's step. It borrows both, and
 * fails only when it is cancelled. */
MazeReplay *maze_replay_new (const MazeShow *show, const MazePicture *picture,
                             MazeProgress *progress, GError **error);
void maze_replay_free (MazeReplay *self);

/* Those of the longest algorithm. */
guint maze_replay_count_steps (const MazeReplay *self);

/* Fails if an algorithm took too many steps to keep. */
gboolean maze_replay_check_steps (const MazeReplay *self, GError **error);

void maze_replay_go (MazeReplay *self, MazeMoment moment);

/* The whole show at its speed, as MazeMoment. Where steps come too fast, some are left out. */
GArray *maze_replay_list_moments (const MazeReplay *self);

GBytes *maze_replay_write_gif (MazeReplay *self, MazeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeReplay, maze_replay_free)
