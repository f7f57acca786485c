/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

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

typedef struct
{
  double size;
  PangoAlignment alignment;
  gboolean is_bold;
  gboolean is_faint;
  int n_lines;          /* that it may take; 0 for 1 */
  const char *font;     /* a family, perhaps with a style; NULL for the usual one */
  gboolean has_options; /* of a command line, each of which stays on one line with its value */
} MazeLettering;

/* text stays text, whatever is in it. Its top is at y. */
void maze_write_text (cairo_t *cr, const char *text, MazeLettering style, double x, double y,
                      double width);

/* On one line, with the middle of its ink at y. */
void maze_write_line (cairo_t *cr, const char *text, MazeLettering style, double x, double y);

/* Its width on one line; and its height within a width. */
double maze_measure_text (cairo_t *cr, const char *text, MazeLettering style);
double maze_measure_text_height (cairo_t *cr, const char *text, MazeLettering style, double width);

/* Fails for a font that this computer lacks, and would replace without a word. */
gboolean maze_check_font (const char *font, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSheet, maze_sheet_free)
