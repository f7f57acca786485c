/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  const char *text;
  gboolean
      is_entry; /* a whole path from a list that Mazewright wrote, without its number and cost */
  gboolean is_drawn; /* a row of a drawing of the maze */
  gboolean is_blank; /* or as good as that: it carries nothing that could be left out */
} MazeLine;

/* What someone handed in, as lines of plain UTF-8 with no colour codes or full-width forms. */
typedef struct
{
  char *text;    /* all of it */
  GArray *lines; /* MazeLine. Mazewright's own JSON is put as moves, or as "no path" */

  /*< private >*/
  GStringChunk *strings;
} MazeTranscript;

/* NULL if it is not text. */
MazeTranscript *maze_transcript_new (GBytes *bytes);
void maze_transcript_free (MazeTranscript *self);

static inline MazeLine *
maze_transcript_get (const MazeTranscript *self, guint i)
{
  return &g_array_index (self->lines, MazeLine, i);
}

/* Those that are not blank. */
guint maze_transcript_count_lines (const MazeTranscript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeTranscript, maze_transcript_free)
