/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

/* Words on a page or in a figure. */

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
