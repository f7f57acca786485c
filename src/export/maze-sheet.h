/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* What vector files share. Lengths on paper are in points. */

typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
  double width;
  double height;
} MazePaper;

extern const MazePaper maze_papers[];
extern const guint maze_n_papers;

static inline MazePaper
maze_paper_turn (const MazePaper *self, gboolean is_on_its_side)
{
  return is_on_its_side ? (MazePaper){ self->name, self->title, self->height, self->width } : *self;
}

/* What printers cannot reach, and a little more. */
#define MAZE_PAGE_MARGIN 30

/* A vector file that is being drawn, in memory. */
typedef struct
{
  cairo_t *cr;
  GByteArray *bytes;
} MazeSheet;

/* title may be NULL. */
MazeSheet *maze_sheet_new_pdf (double width, double height, const char *title);
MazeSheet *maze_sheet_new_svg (double width, double height);

/* The file. Fails if it grew past the limit on files. */
GBytes *maze_sheet_finish (MazeSheet *self, GError **error);
void maze_sheet_free (MazeSheet *self);

/* A white page that fits into size by size pixels, to draw on in points. The caller destroys it,
 * and keeps its target. */
cairo_t *maze_sheet_begin_preview (double width, double height, int size);
cairo_surface_t *maze_sheet_end_preview (cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSheet, maze_sheet_free)
