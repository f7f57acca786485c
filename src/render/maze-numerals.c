/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-numerals.h"

#include "core/boards/maze-cell-geometry.h"
#include "render/art/maze-art.h"
#include "render/maze-ground.h"

#include <math.h>
#include <string.h>

/* In pixels. */
#define LEAST_TILE_FOR_NUMERALS 26
#define LEAST_CELL_FOR_NUMERALS 16
#define LEAST_TEXT 9
#define LEAST_TILE_FOR_THREE 36

#define N_DECIMALS 1

/* In tiles, from one row or column to the next. */
#define LEAST_CELL_PITCH 1.5

/* As a share of the size of the text. */
#define DIGIT_WIDTH 0.64
#define RULER_HEIGHT 1.5

/* Digits need no shaping, so Cairo's own text will do, and is many times as quick as Pango's. */
static void
write_centred (cairo_t *cr, const char *text, double x, double y, double size)
{
  cairo_text_extents_t extents;

  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, round (x - extents.x_advance / 2), round (y + size * 0.36));
  cairo_show_text (cr, text);
}

static void
write_in_tile (cairo_t *cr, const char *text, double x, double y, double size, double tile)
{
  write_centred (cr, text, x, y,
                 floor (MIN (size, 0.92 * tile / DIGIT_WIDTH / (double) strlen (text))));
}

/* The tile is framed, and its old g is struck out above the new one. */
static void
draw_lowering (const MazeScene *scene, double x, double y, double tile, cairo_t *cr)
{
  MazeAmountText old_g = maze_amount_format (scene->lowering.old_g, N_DECIMALS);
  MazeAmountText new_g = maze_amount_format (scene->g[scene->lowering.index], N_DECIMALS);
  double reach = tile * MIN (0.06 + 0.11 * (double) strlen (old_g.text), 0.42);

  maze_art_paint_box (cr, scene->palette->wall, x - tile / 2, y - tile / 2, tile, tile);
  maze_art_paint_box (cr, scene->palette->paper, x - tile / 2 + 2, y - tile / 2 + 2, tile - 4,
                      tile - 4);
  maze_art_paint_box (cr, scene->palette->wall, x - reach, round (y - tile * 0.22), 2 * reach, 1);
  write_in_tile (cr, old_g.text, x, y - tile * 0.21, tile * 0.32, tile - 4);
  write_in_tile (cr, new_g.text, x, y + tile * 0.18, tile * 0.38, tile - 4);
}

/* The paper under the numbers has covered some of it. */
static void
restore_badge (const MazeScene *scene, MazeIndex index, double x, double y, double tile,
               cairo_t *cr)
{
  guint ground = maze_grid_get_ground (scene->grid, index);

  if (ground < 2)
    return;
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, tile, tile);
  maze_ground_draw_badge (cr, scene->palette, ground, -0.5, -0.5);
  cairo_restore (cr);
}

/* Its points are cut off at the tile's edges. */
static void
fill_wide_diamond (cairo_t *cr, double x, double y, double tile)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  for (int side = 0; side < MAZE_N_SIDES; side++, cairo_rotate (cr, G_PI / 2))
    {
      cairo_line_to (cr, tile * 0.49, tile * -0.15);
      cairo_line_to (cr, tile * 0.49, tile * 0.15);
    }
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Paints what a tile's numbers stand on, and returns their colour. A path or a diamond is widened
 * in its own colour, so that it is not covered. */
static MazeColor
back_numbers (const MazeScene *scene, MazeMark mark, MazeUnderlay underlay, gboolean has_three,
              gboolean is_wide, double x, double y, double tile, cairo_t *cr)
{
  const MazePalette *palette = scene->palette;
  double radius = MAX (tile * 0.3, LEAST_TEXT * 0.75);

  cairo_new_path (cr);
  if (underlay == MAZE_ON_FLOOR && mark == MAZE_MARK_FRONTIER)
    {
      maze_set_color (cr, palette->frontier);
      if (is_wide)
        fill_wide_diamond (cr, x, y, tile);
      return maze_ground_get_ink (palette->frontier);
    }

  if (underlay == MAZE_ON_FLOOR)
    maze_set_faint_color (cr, palette->paper, 0.72);
  else
    maze_set_color (cr, underlay == MAZE_ON_PATH ? palette->path : palette->previous_path);
  maze_art_fill_oval (cr, x, y, is_wide ? tile * 0.44 : radius, has_three ? tile * 0.44 : radius);
  return underlay == MAZE_ON_PATH ? palette->glyph : palette->wall;
}

void
maze_draw_tile_numerals (const MazeScene *scene, MazeIndex index, MazeUnderlay underlay, double x,
                         double y, double tile, cairo_t *cr)
{
  MazeAmount g = scene->g[index];
  MazeAmount h = scene->h != NULL ? scene->h[index] : MAZE_AMOUNT_NONE;
  MazeAmount f = maze_amount_add (g, h);
  MazeMark mark = scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE;

  if (index == scene->lowering.index)
    {
      draw_lowering (scene, x, y, tile, cr);
      return;
    }
  if (f == MAZE_AMOUNT_NONE || scene->grid->tiles[index] != MAZE_TILE_FLOOR ||
      mark == MAZE_MARK_ABANDONED)
    return;

  gboolean has_three =
      g != MAZE_AMOUNT_NONE && h != MAZE_AMOUNT_NONE && tile >= LEAST_TILE_FOR_THREE;
  MazeAmountText total = maze_amount_format (f, N_DECIMALS);
  char parts[2 * sizeof total];
  MazeColor ink = back_numbers (scene, mark, underlay, has_three,
                                has_three || strlen (total.text) > 2, x, y, tile, cr);

  restore_badge (scene, index, x, y, tile, cr);
  maze_set_color (cr, ink);
  write_in_tile (cr, total.text, x, y - (has_three ? tile * 0.14 : 0),
                 MAX (tile * 0.38, LEAST_TEXT), tile);
  if (!has_three)
    return;

  g_snprintf (parts, sizeof parts, "%s+%s", maze_amount_format (g, N_DECIMALS).text,
              maze_amount_format (h, N_DECIMALS).text);
  write_in_tile (cr, parts, x, y + tile * 0.2, tile * 0.26, tile);
}

/* A cell between thin walls has more room than its own tile. */
static double
measure_room (const MazeScene *scene, const MazeView *view)
{
  return view->tile * maze_scene_get_cell_size (scene);
}

gboolean
maze_scene_shows_numerals (const MazeScene *scene, const MazeView *view)
{
  return scene->g != NULL && measure_room (scene, view) >=
                                 (scene->mouse.is_in_cells || !maze_grid_is_square (scene->grid)
                                      ? LEAST_CELL_FOR_NUMERALS
                                      : LEAST_TILE_FOR_NUMERALS);
}

static guint8 *
find_underlay (guint8 *underlays, const MazeArea *area, MazePosition at)
{
  return &underlays[(gsize) (at.row - area->first.row) * maze_area_get_columns (*area) + at.column -
                    area->first.column];
}

static void
lay_path (guint8 *underlays, const MazeArea *area, const MazePath *path, MazeUnderlay underlay)
{
  for (guint first = 0; path != NULL && first <= path->steps; first += MAZE_PATH_MILESTONE_STEPS)
    {
      if (!maze_area_is_near (area, maze_path_get_position (path, first),
                              MAZE_PATH_MILESTONE_STEPS))
        continue;
      for (guint step = first; step < first + MAZE_PATH_MILESTONE_STEPS && step <= path->steps;
           step++)
        {
          MazePosition at = maze_path_get_position (path, step);

          if (maze_area_is_near (area, at, 0))
            *find_underlay (underlays, area, at) = underlay;
        }
    }
}

void
maze_draw_numerals (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  MazeArea area = maze_view_get_visible (view);

  if (!maze_scene_shows_numerals (scene, view) || maze_area_is_empty (area))
    return;

  g_autofree guint8 *underlays =
      g_malloc0_n (maze_area_get_rows (area), maze_area_get_columns (area));

  lay_path (underlays, &area, scene->previous_path, MAZE_ON_PREVIOUS_PATH);
  lay_path (underlays, &area, scene->path, MAZE_ON_PATH);
  for (MazePosition at = area.first; at.row < area.end.row; at.row++)
    for (at.column = area.first.column; at.column < area.end.column; at.column++)
      maze_draw_tile_numerals (
          scene, maze_grid_index (scene->grid, at), *find_underlay (underlays, &area, at),
          view->x + (at.column + 0.5) * view->tile, view->y + (at.row + 0.5) * view->tile,
          measure_room (scene, view), cr);
}

double
maze_measure_rulers (int rows, double size)
{
  return ceil (size * (0.7 + DIGIT_WIDTH * floor (log10 (rows) + 1)));
}

/* 1, 2, 5, 10, 20 and so on: the least that leaves the numbers this many pixels apart. */
static int
choose_interval (double tile, double pixels)
{
  int interval = 1;

  for (int i = 0; interval * tile < pixels; i++)
    interval = i % 3 == 1 ? interval * 5 / 2 : interval * 2;
  return interval;
}

/* Halfway between two cells of a row, since triangles have their centres high and low in turn. */
static double
find_row (const MazeBoard *board, int row)
{
  return (maze_board_get_centre (board, (MazePosition){ row, 0 }).y +
          maze_board_get_centre (board, (MazePosition){ row, 1 }).y) /
         2;
}

void
maze_draw_ruler_numbers (const MazeBoard *board, const MazeView *view, int origin, double size,
                         cairo_t *cr)
{
  gboolean is_square = board->kind == MAZE_BOARD_SQUARE;
  MazeBoardSize all = is_square ? (MazeBoardSize){ 1, view->rows, view->columns } : board->size;
  int n_across = MAX (board->n_across, 1);
  double pitch = view->tile * (is_square ? 1 : LEAST_CELL_PITCH);
  double width = maze_measure_rulers (view->rows, size);
  double height = ceil (size * RULER_HEIGHT);
  double left = MAX (view->x - width, 0);
  double top = MAX (view->y - height, 0);
  int columns = choose_interval (pitch, maze_measure_rulers (all.columns, size) - size * 0.3);
  int rows = choose_interval (pitch, size * 1.2);
  char text[16];

  for (int level = 0; level < all.levels && board->kind != MAZE_BOARD_CIRCLE; level++)
    {
      for (int column = (columns - origin) % columns; column < all.columns && level < n_across;
           column += columns)
        {
          double x =
              view->x +
              view->tile *
                  maze_board_get_centre (board, (MazePosition){ level * all.rows, column }).x;

          if (x > left + width && x < view->width &&
              g_snprintf (text, sizeof text, "%d", column + origin) > 0)
            write_centred (cr, text, x, top + height / 2, size);
        }
      for (int row = (rows - origin) % rows; row < all.rows && level % n_across == 0; row += rows)
        {
          double y = view->y + view->tile * find_row (board, level * all.rows + row);

          if (y > top + height && y < view->height &&
              g_snprintf (text, sizeof text, "%d", row + origin) > 0)
            write_centred (cr, text, left + width / 2, y, size);
        }
    }
}

void
maze_draw_rulers (const MazePalette *palette, const MazeBoard *board, const MazeView *view,
                  int origin, double size, cairo_t *cr)
{
  double width = maze_measure_rulers (view->rows, size);
  double height = ceil (size * RULER_HEIGHT);

  if (board->kind == MAZE_BOARD_CIRCLE)
    return;
  maze_art_paint_box (cr, palette->backdrop, 0, MAX (view->y - height, 0), view->width, height);
  maze_art_paint_box (cr, palette->backdrop, MAX (view->x - width, 0), 0, width, view->height);
  maze_set_color (cr, palette->wall);
  maze_draw_ruler_numbers (board, view, origin, size, cr);
}
