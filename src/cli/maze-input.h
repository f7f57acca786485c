/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-format.h"

/* The options and the file of a command that reads a maze. It starts as all zeros. */
typedef struct
{
  gboolean json;
  int origin; /* what positions count from */
  MazeDocument *document;
  const char *format;

  /*< private >*/
  MazeSymbols symbols;
  char *from;
  char *goal;
  GStrv files;
} MazeInput;

/* Parses a command's own options, which may be NULL, with those that all readers share. */
gboolean maze_input_parse (MazeInput *self, GOptionContext *context, const GOptionEntry *options,
                           GStrv *arguments, GError **error);

/* The bytes of a file, or of standard input for "-". */
GBytes *maze_input_load (const char *name, GError **error);

/* Sets document and format. */
gboolean maze_input_read (MazeInput *self, GError **error);

void maze_input_clear (MazeInput *self);

/* Says why there is no path: an end is missing, or none is in reach. */
void maze_input_explain_no_path (const MazeInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeInput, maze_input_clear)
