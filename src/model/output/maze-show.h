/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-race.h"
#include "model/paths/maze-path-selection.h"

/* What moves on the screen, as plain values from which another thread can play it again: one
 * algorithm at some step, several in a race, or a tour of paths. It does not change once made. */
typedef struct
{
  MazeAlgorithm algorithms[MAZE_N_LANES];
  guint n_algorithms;
  guint step;              /* past the last for the end */
  gboolean shows_shortest; /* beside a solver's path that may not be */
  GPtrArray *tour;         /* MazePathItem; NULL if there are algorithms */
  double speed;            /* from 0 to 1 */
} MazeShow;

/* A tour of more would outlast its audience. */
#define MAZE_MAX_TOUR 50

/* At its end and the middle speed; its maker may change both. */
MazeShow *maze_show_new (const MazeAlgorithm *algorithm);

/* The playback must be open. */
MazeShow *maze_show_new_for_playback (MazePlayback *playback, MazeChoices *choices);

/* NULL once an edit has closed its lanes. */
MazeShow *maze_show_new_for_race (MazeRace *race, MazeChoices *choices);

/* Takes items, of which there is at least one. */
MazeShow *maze_show_new_tour (GPtrArray *items);

/* The listed paths from the selected one on; and before it, if there is room. NULL for none. */
MazeShow *maze_show_new_for_selection (MazePathSelection *selection, MazeChoices *choices);

MazeShow *maze_show_ref (MazeShow *self);
void maze_show_unref (MazeShow *self);

/* Only these have numbers to write on their tiles. */
static inline gboolean
maze_show_is_search (const MazeShow *self)
{
  return self->algorithms[0].solver != NULL;
}

/* Translated. */
char *maze_show_dup_title (const MazeShow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeShow, maze_show_unref)
