/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-pages.h"

#include "export/maze-lettering.h"
#include "export/maze-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

/* A corridor of a lattice is then 1.4 mm wide. */
#define LEAST_TILE 2.4
#define MAX_TILE 36
#define LEAST_END 12
#define HEADING_HEIGHT 24
#define MARK_LENGTH 9
#define RULER_SIZE 7

static double
get_room_across (const MazePages *self)
{
  return MAX (self->width - 2 * MAZE_PAGE_MARGIN, MAX_TILE);
}

static double
get_room_down (const MazePages *self)
{
  return MAX (self->height - 2 * MAZE_PAGE_MARGIN - HEADING_HEIGHT, MAX_TILE);
}

static int
divide_up (int whole, int part)
{
  return (whole + part - 1) / part;
}

MazePages
maze_pages_plan (const MazeGrid *grid, double width, double height)
{
  MazePosition extent = maze_grid_get_extent (grid);
  MazePages self = { width, height };

  self.n_down = divide_up (extent.row, (int) (get_room_down (&self) / LEAST_TILE));
  self.n_across = divide_up (extent.column, (int) (get_room_across (&self) / LEAST_TILE));
  self.rows = divide_up (extent.row, self.n_down);
  self.columns = divide_up (extent.column, self.n_across);
  self.tile = MIN (MIN (get_room_down (&self) / self.rows, get_room_across (&self) / self.columns),
                   MAX_TILE);
  return self;
}

MazePages
maze_pages_plan_either_way (const MazeGrid *grid, double width, double height)
{
  MazePages upright = maze_pages_plan (grid, width, height);
  MazePages turned = maze_pages_plan (grid, height, width);

  if (maze_pages_count (&turned) != maze_pages_count (&upright))
    return maze_pages_count (&turned) < maze_pages_count (&upright) ? turned : upright;
  return turned.tile > 1.25 * upright.tile ? turned : upright;
}

/* At the corners, in line with the edges to cut along. */
static void
draw_cut_marks (double width, double height, cairo_t *cr)
{
  for (int right = 0; right <= 1; right++)
    for (int low = 0; low <= 1; low++)
      {
        cairo_move_to (cr, right * width + (right ? 2 : -2), low * height);
        cairo_rel_line_to (cr, right ? MARK_LENGTH : -MARK_LENGTH, 0);
        cairo_move_to (cr, right * width, low * height + (low ? 2 : -2));
        cairo_rel_line_to (cr, 0, low ? MARK_LENGTH : -MARK_LENGTH);
      }
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.5);
  cairo_stroke (cr);
}

/* Along each edge, the number of the page that joins it. */
static void
name_neighbours (const MazePages *self, MazePosition place, double width, double height,
                 gboolean has_rulers, cairo_t *cr)
{
  static const double turns[] = {
    [MAZE_UP] = 0, [MAZE_RIGHT] = 1, [MAZE_DOWN] = 2, [MAZE_LEFT] = 3
  };
  MazeArea all = { .end = { self->n_down, self->n_across } };

  for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
    {
      MazePosition next = maze_position_step (place, side);
      g_autofree char *text =
          g_strdup_printf (_ ("▲ joins page %d ▲"), next.row * self->n_across + next.column + 1);

      /* Rulers take two of the edges, and tell as much. */
      if (!maze_area_is_near (&all, next, 0) ||
          (has_rulers && (side == MAZE_UP || side == MAZE_LEFT)))
        continue;
      cairo_save (cr);
      cairo_translate (cr, width / 2, height / 2);
      cairo_rotate (cr, turns[side] * G_PI / 2);
      maze_write_text (cr, text, (MazeLettering){ 7, PANGO_ALIGN_CENTER, .is_faint = TRUE }, -60,
                       -(next.row == place.row ? width : height) / 2 - 11, 120);
      cairo_restore (cr);
    }
}

static void
write_heading (const MazePages *self, const char *title, int number, cairo_t *cr)
{
  g_autofree char *place = g_strdup_printf (_ ("Page %d: row %d of %d, column %d of %d"),
                                            number + 1, number / self->n_across + 1, self->n_down,
                                            number % self->n_across + 1, self->n_across);
  gboolean is_tiled = maze_pages_count (self) > 1;

  if (title != NULL)
    maze_write_text (
        cr, title, (MazeLettering){ 14, is_tiled ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER, TRUE },
        MAZE_PAGE_MARGIN, MAZE_PAGE_MARGIN - 6, get_room_across (self) / (1 + is_tiled));
  if (is_tiled)
    maze_write_text (cr, place, (MazeLettering){ 9, PANGO_ALIGN_RIGHT }, MAZE_PAGE_MARGIN,
                     MAZE_PAGE_MARGIN - 2, get_room_across (self));
}

/* Whoever solves the maze on paper has no other way to know. */
static void
write_rule (const MazePages *self, MazeDiagonals rule, cairo_t *cr)
{
  if (rule != MAZE_DIAGONALS_NONE)
    maze_write_text (cr, _ (maze_diagonal_rules[rule].description),
                     (MazeLettering){ 9, PANGO_ALIGN_CENTER }, MAZE_PAGE_MARGIN,
                     self->height - MAZE_PAGE_MARGIN + 2, get_room_across (self));
}

void
maze_pages_draw (const MazePages *self, const MazePicture *picture, int number, cairo_t *cr)
{
  MazePosition place = { number / self->n_across, number % self->n_across };
  MazeArea area = maze_area_intersect (
      maze_area_move_to ((MazeArea){ .end = { self->rows, self->columns } },
                         (MazePosition){ place.row * self->rows, place.column * self->columns }),
      maze_picture_get_area (picture));
  double width = maze_area_get_columns (area) * self->tile;
  double height = maze_area_get_rows (area) * self->tile;

  write_heading (self, picture->document->properties->title, number, cr);
  if (number == maze_pages_count (self) - 1)
    write_rule (self, maze_grid_get_diagonals (picture->document->grid), cr);
  cairo_save (cr);
  cairo_translate (cr, (self->width - width) / 2,
                   MAZE_PAGE_MARGIN + HEADING_HEIGHT + (get_room_down (self) - height) / 2);
  if (maze_pages_count (self) > 1)
    {
      draw_cut_marks (width, height, cr);
      name_neighbours (self, place, width, height, picture->has_rulers, cr);
    }
  cairo_translate (cr, -area.first.column * self->tile, -area.first.row * self->tile);
  maze_picture_draw_rulers (picture, area, self->tile, RULER_SIZE, cr);
  if (maze_pages_count (self) > 1)
    {
      cairo_rectangle (cr, area.first.column * self->tile, area.first.row * self->tile, width,
                       height);
      cairo_clip (cr);
    }
  maze_picture_draw (picture, area, self->tile, MIN (LEAST_END, 2 * self->tile), cr);
  cairo_restore (cr);
}
