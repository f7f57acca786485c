/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs/mouse/maze-arena.h"

/* What a cell shows of a text: two rows of five characters. */
#define MAZE_MOUSE_TEXT_COLUMNS 5
#define MAZE_MOUSE_TEXT_LENGTH 10

#define MAZE_MOUSE_SIDE_LETTERS "nesw"
#define MAZE_MOUSE_COLOR_LETTERS "kbacgorwyBCAGORVY"

typedef enum
{
  MAZE_MOUSE_INVALID,

  /* Questions. */
  MAZE_MOUSE_ASK_WIDTH,
  MAZE_MOUSE_ASK_HEIGHT,
  MAZE_MOUSE_ASK_WALL,
  MAZE_MOUSE_ASK_RESET,
  MAZE_MOUSE_ASK_STAT,

  /* Moves, each of which is a step of the timeline. */
  MAZE_MOUSE_FORWARD,
  MAZE_MOUSE_TURN,
  MAZE_MOUSE_RESET,

  /* Drawing, which gets no reply. */
  MAZE_MOUSE_SET_WALL,
  MAZE_MOUSE_CLEAR_WALL,
  MAZE_MOUSE_SET_COLOR,
  MAZE_MOUSE_SET_TEXT,
  MAZE_MOUSE_CLEAR_COLORS,
  MAZE_MOUSE_CLEAR_TEXTS,
} MazeMouseVerb;

/* What getStat can ask for: the score, or a measure of a span. */
typedef enum
{
  MAZE_SPAN_TOTAL,
  MAZE_SPAN_CURRENT_RUN,
  MAZE_SPAN_BEST_RUN,
  MAZE_N_SPANS,
} MazeScoreSpan;

typedef enum
{
  MAZE_MEASURE_DISTANCE, /* in half steps */
  MAZE_MEASURE_EFFECTIVE_DISTANCE,
  MAZE_MEASURE_TURNS,
  MAZE_N_MEASURES,
} MazeMeasure;

/* A line of the mms protocol. What its verb has no use for is zero. */
typedef struct
{
  MazeMouseVerb verb;
  int heading; /* to look or turn, from the mouse's own; of a wall, from north */
  gint64 half_steps;
  gboolean asks_score;
  MazeScoreSpan span;
  MazeMeasure measure;
  MazeSpot cell;
  char color;                            /* its letter; 0 to clear */
  char text[MAZE_MOUSE_TEXT_LENGTH + 1]; /* printable ASCII */
} MazeMouseRequest;

/* line may hold any bytes, but no line feed. */
MazeMouseRequest maze_mouse_request_parse (const char *line);

/* As getStat spells it. */
char *maze_mouse_name_stat (MazeScoreSpan span, MazeMeasure measure);

static inline gboolean
maze_mouse_verb_moves (MazeMouseVerb verb)
{
  return verb >= MAZE_MOUSE_FORWARD && verb <= MAZE_MOUSE_RESET;
}

static inline gboolean
maze_mouse_verb_draws (MazeMouseVerb verb)
{
  return verb >= MAZE_MOUSE_SET_WALL;
}
