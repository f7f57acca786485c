/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the person has come in the Journey. */

#pragma once

#include "generate/maze-journey.h"

/* Each array is by the number of a level. */
typedef struct
{
  guint stars[MAZE_N_JOURNEY_LEVELS + 1];    /* MazeStar: all that any go has earned */
  int best_times[MAZE_N_JOURNEY_LEVELS + 1]; /* in milliseconds, without help; or 0 */
} MazeJourneyRecord;

MazeJourneyRecord maze_journey_record_load (void);

/* milliseconds is 0 for a time that does not count. */
gboolean maze_journey_record_add (guint level, guint stars, gint64 milliseconds, GError **error);

static inline gboolean
maze_journey_record_is_open (const MazeJourneyRecord *self, guint level)
{
  return level == 1 || self->stars[level - 1] != 0 || self->stars[level] != 0;
}

guint maze_journey_record_count_stars (const MazeJourneyRecord *self);

/* The first level that is not won; or else the first that lacks a star; or else the last. */
guint maze_journey_record_find_next (const MazeJourneyRecord *self);
