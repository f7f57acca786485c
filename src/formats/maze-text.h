/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A line of a text, without its ending. It points into that text. */
typedef struct
{
  const char *start;
  gsize length;
  guint number; /* from 1 */
} MazeLine;

/* Reads lines that end in LF, CRLF or CR. */
typedef struct
{
  const char *next;
  const char *end;
  const char *next_feed; /* remembered, or a text with none would be searched once a line */
  guint n_read;
} MazeLines;

/* UTF-8 with no byte-order mark, from UTF-8 or UTF-16. The result is not validated. */
GBytes *maze_text_decode (GBytes *bytes, GError **error);

/* text must outlive the result. */
MazeLines maze_lines_begin (GBytes *text);
gboolean maze_lines_next (MazeLines *self, MazeLine *line);

/* The line without the blanks at its end. */
MazeLine maze_line_chomp (MazeLine line);

/* Puts the place before an error's message, and returns FALSE. column may be 0. */
gboolean maze_error_add_place (GError **error, guint line, guint column);

/* Sets MAZE_ERROR_INVALID at a line, and returns FALSE. */
gboolean maze_fail_at_line (GError **error, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
