/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"
#include "marking/maze-itinerary.h"
#include "marking/read/maze-transcript.h"

/* The ways to write a path in text. An answer keeps to one. */
typedef enum
{
  MAZE_STYLE_BRACKETS, /* "(1,2)" or "(1,2,3)", wherever they stand */
  MAZE_STYLE_MOVES,    /* lines such as "1,1 DDR" */
  MAZE_STYLE_NUMBERS,  /* lines such as "1 2" or "1,1 -> 1,2" */
} MazeStyle;

/* What lies between two mentions. */
typedef enum
{
  MAZE_GAP_NONE,
  MAZE_GAP_LINE,  /* the end of a line, or of a list in brackets */
  MAZE_GAP_WORDS, /* or a number, or a blank line */
  MAZE_GAP_ENTRY, /* surely the end of a path */
} MazeGap;

typedef struct
{
  int numbers[MAZE_MAX_COORDINATES];
  int claim; /* as in a MazeStop */
} MazeWrittenStop;

/* A tile that the text names, or moves, or a tile and moves from it. */
typedef struct
{
  MazeWrittenStop stop;
  GByteArray *moves; /* their letters; or NULL */
  guint line;
  guint label; /* a hash of the letters on its line, if it is among words */
  guint8 has_stop;
  guint8 gap;              /* MazeGap: before it */
  guint8 is_among_words;   /* on its line */
  guint8 follows_shortest; /* that word stands in the gap */
} MazeMention;

/* An array of MazeMention, found by the form of the text alone. Once it is cancelled, it leaves out
 * the rest. */
GArray *maze_mentions_find (const MazeTranscript *transcript, MazeStyle style, const MazeGrid *grid,
                            int origin, MazeProgress *progress);
