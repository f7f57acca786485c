/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/maze-verdict.h"

/* What a stop may say of the way on: nothing, a number from -1 up, or the letter of a move. */
#define MAZE_NO_CLAIM G_MININT
#define MAZE_NAMED_CLAIM(letter) (MAZE_NO_CLAIM + 1 + (guint8) (letter))

typedef struct
{
  MazePosition tile;
  int claim;
} MazeStop;

/* The number that stands for each MazeDirection in triples. */
typedef struct
{
  int numbers[MAZE_MAX_MOVES];
} MazeCompass;

/* Clockwise from first for east. */
MazeCompass maze_compass_clockwise (const MazeGrid *grid, int first);

/* The numbering that the triples of itineraries keep to. Fails if they do not keep to one, or if it
 * might be a clockwise one with a single slip. */
gboolean maze_compass_infer (MazeCompass *self, const GPtrArray *itineraries, const MazeGrid *grid);

/* A path as someone wrote it, which may go anywhere. */
typedef struct
{
  GArray *stops; /* MazeStop */

  /* In place of those, if it gave moves alone: their letters, and the MazePosition that they lead
   * to from each entrance. */
  GByteArray *letters;
  GArray *heads;
} MazeItinerary;

MazeItinerary *maze_itinerary_new (void);
void maze_itinerary_free (MazeItinerary *self);

static inline MazeStop *
maze_itinerary_get (const MazeItinerary *self, guint i)
{
  return &g_array_index (self->stops, MazeStop, i);
}

static inline MazeStop *
maze_itinerary_get_last (const MazeItinerary *self)
{
  return maze_itinerary_get (self, self->stops->len - 1);
}

static inline gboolean
maze_itinerary_is_adrift (const MazeItinerary *self)
{
  return self->letters != NULL;
}

/* With the one that only a last direction gives. */
guint maze_itinerary_count_steps (const MazeItinerary *self);

/* From any entrance, if it is adrift. */
gboolean maze_itinerary_ends_on_exit (const MazeItinerary *self, const MazeGrid *grid);

/* Adds a stop for each letter. One with no stop yet is then adrift. */
void maze_itinerary_add_moves (MazeItinerary *self, const MazeGrid *grid,
                               const GByteArray *letters);

/* Reverses it if it is written from the exit back, and returns whether it was. */
gboolean maze_itinerary_turn_forwards (MazeItinerary *self, const MazeGrid *grid);

/* Follows it through the maze up to its first fault. One that is adrift gets the entrance
 * from which it comes furthest. */
MazeAttempt *maze_itinerary_walk (const MazeItinerary *self, const MazeGrid *grid,
                                  const MazeCompass *compass);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeItinerary, maze_itinerary_free)
