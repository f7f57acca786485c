/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-ink.h"

/* Cairo, and what reads its files, slows down on longer paths. */
#define STROKES_PER_PATH 2000

/* In pixels. */
#define RASTER_TOLERANCE 0.15
#define LEAST_TILE_FOR_SMOOTH_FILLS 6

#define VECTOR_TOLERANCE 0.01

double
maze_ink_get_tolerance (const MazeInk *self)
{
  return self->raster != NULL ? RASTER_TOLERANCE / self->raster->view->tile : VECTOR_TOLERANCE;
}

void
maze_ink_begin_strokes (MazeInk *self, MazeColor color, double width)
{
  self->is_filling = FALSE;
  self->n_strokes = 0;
  if (self->raster != NULL)
    {
      maze_raster_begin (self->raster, color, width);
      return;
    }
  cairo_new_path (self->cr);
  maze_set_color (self->cr, color);
  cairo_set_line_width (self->cr, width);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
}

/* A stroke that goes on from the last one keeps files small. */
static void
move_to (MazeInk *self, MazePoint point)
{
  MazePoint last;

  if (++self->n_strokes % STROKES_PER_PATH == 0)
    cairo_stroke (self->cr);
  cairo_get_current_point (self->cr, &last.x, &last.y);
  if (!cairo_has_current_point (self->cr) || maze_point_distance (last, point) > VECTOR_TOLERANCE)
    cairo_move_to (self->cr, point.x, point.y);
}

void
maze_ink_add_line (MazeInk *self, MazePoint from, MazePoint to)
{
  if (self->raster != NULL)
    {
      maze_raster_add_line (self->raster, from, to);
      return;
    }
  move_to (self, from);
  cairo_line_to (self->cr, to.x, to.y);
}

/* Not quite of no length, which some programs would leave out. */
void
maze_ink_add_dot (MazeInk *self, MazePoint at)
{
  maze_ink_add_line (self, at, (MazePoint){ at.x + 1.0 / 128, at.y });
}

void
maze_ink_add_curve (MazeInk *self, const MazeCurve *curve)
{
  MazePoint points[MAZE_MAX_CURVE_PIECES + 1];
  guint n_pieces = maze_curve_flatten (curve, maze_ink_get_tolerance (self), points);

  points[n_pieces] = curve->to;
  if (self->raster != NULL)
    {
      for (guint i = 0; i < n_pieces; i++)
        maze_raster_add_line (self->raster, points[i], points[i + 1]);
      return;
    }
  move_to (self, curve->from);
  cairo_curve_to (self->cr, curve->handles[0].x, curve->handles[0].y, curve->handles[1].x,
                  curve->handles[1].y, curve->to.x, curve->to.y);
}

void
maze_ink_add_side (MazeInk *self, const MazeBoard *board, const MazeSide *side)
{
  if (!side->is_arc)
    {
      maze_ink_add_line (self, side->from, side->to);
      return;
    }

  MazeCurve curve = maze_curve_along_side (board, side);

  maze_ink_add_curve (self, &curve);
}

void
maze_ink_add_chevron (MazeInk *self, MazeRay tip, double size)
{
  MazePoint back = maze_point_add (tip.at, tip.way, -size);
  MazePoint aside = maze_point_turn_right (tip.way);

  maze_ink_add_line (self, maze_point_add (back, aside, size), tip.at);
  maze_ink_add_line (self, tip.at, maze_point_add (back, aside, -size));
}

void
maze_ink_begin_fills (MazeInk *self, MazeColor color)
{
  maze_ink_begin_strokes (self, color, 0);
  self->is_filling = TRUE;
}

void
maze_ink_add_polygon (MazeInk *self, const MazePoint *corners, guint n_corners)
{
  if (self->raster != NULL)
    {
      maze_raster_add_polygon (self->raster, corners, n_corners,
                               self->raster->view->tile >= LEAST_TILE_FOR_SMOOTH_FILLS);
      return;
    }
  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (self->cr, corners[i].x, corners[i].y);
  cairo_close_path (self->cr);
}

void
maze_ink_end (MazeInk *self)
{
  if (self->raster != NULL)
    maze_raster_end (self->raster);
  else if (self->is_filling)
    cairo_fill (self->cr);
  else
    cairo_stroke (self->cr);
}
