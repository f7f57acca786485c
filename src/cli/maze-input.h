/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-reader.h"

#define MAZE_ANY_NUMBER_OF_FILES (-1)

/* The options and the file of a command that reads a maze. It starts as all zeros, but for the
 * first four fields. */
typedef struct
{
  int n_files;                   /* that the command takes; 0 for one */
  gboolean reports_notes;        /* so they are not printed as messages */
  const char *no_answer;         /* the JSON to print if memory runs out; nullable */
  char *const *shared_diagonals; /* where other options of the command keep --diagonals; nullable */

  gboolean json;
  int origin; /* what positions count from */
  GStrv files;
  MazeReading *reading;
  MazeDocument *document; /* the reading's */

  /*< private >*/
  MazeHints hints;
  char *from;
  char *goal;
  gboolean sets_diagonals;
  MazeDiagonals diagonals;
} MazeInput;

/* Parses a command's own options, which may be NULL, with those that all readers share. */
gboolean maze_input_parse (MazeInput *self, GOptionContext *context, const GOptionEntry *options,
                           GStrv *arguments, GError **error);

/* Whether --from or --goal was given. */
gboolean maze_input_names_an_end (const MazeInput *self);

/* Whether the options name no end, and no rule for diagonals but this one. */
gboolean maze_input_leaves_open (const MazeInput *self, MazeDiagonals diagonals);

/* The bytes of a file, or of standard input for "-". */
GBytes *maze_input_load (const char *name, GError **error);

/* Both set reading and document: from the first file, or from any. */
gboolean maze_input_read (MazeInput *self, GError **error);
gboolean maze_input_read_file (MazeInput *self, const char *name, GError **error);

void maze_input_clear (MazeInput *self);

/* Says why there is no path: an end is missing, or none is in reach. */
void maze_input_explain_no_path (const MazeInput *self);

/* For a maze with no path: says so if diagonal moves would give it one. */
void maze_input_suggest_diagonals (const MazeInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeInput, maze_input_clear)
