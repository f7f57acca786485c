/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The levels of the Journey, which are the same mazes for everybody and in every release. */

#pragma once

#include "game/maze-game.h"
#include "generate/maze-generator.h"

#define MAZE_N_JOURNEY_LEVELS 24

typedef struct
{
  const char *title; /* for people; translate it with _() */
  const char *generator;
  MazeRecipe recipe; /* without its generator, and with one end of each kind */
  gboolean has_fog;
  const char *lesson; /* nullable: what is new here; translate it with _() */
} MazeJourneyLevel;

typedef enum
{
  MAZE_STAR_EXIT = 1 << 0,
  MAZE_STAR_TIME = 1 << 1,
  MAZE_STAR_ROUTE = 1 << 2,
} MazeStar;

#define MAZE_N_STARS 3

/* Levels count from 1. */
const MazeJourneyLevel *maze_journey_get_level (guint number);

/* Fails only when it is cancelled. */
MazeRound *maze_journey_deal (guint number, MazeProgress *progress, GError **error);

/* The MazeStar flags that a game of such a round has earned. */
guint maze_journey_award_stars (const MazeGame *game, gboolean was_helped);
