/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-look.h"

#include "game/maze-game.h"
#include "render/art/maze-art.h"
#include "render/maze-ground.h"

#include <math.h>

#define LINE_WIDTH 0.34

/* Below this size in pixels, signs on a tile would only be dirt. */
#define LEAST_SIZE_FOR_SIGNS 10

/* For the numeral of ground: on a bare tile, on a path, and in a corner. */
#define LEAST_SIZE_FOR_NUMERAL 13
#define LEAST_SIZE_FOR_RIBBON_NUMERAL 19
#define LEAST_SIZE_FOR_BADGE 26

static MazeColor
get_tint_color (const MazePalette *palette, guint tint)
{
  const MazeColor colors[] = { palette->paper,
                               palette->frontier,
                               palette->visited,
                               palette->abandoned,
                               maze_color_mix (palette->abandoned, palette->wall, 72),
                               maze_color_mix (palette->paper, palette->wall, 64),
                               palette->unavoidable };

  return tint < G_N_ELEMENTS (colors) ? colors[tint] : palette->heats[MAZE_TINT_COLDEST - tint];
}

/* A search's marks keep their hue, and deepen with the ground. Heat is a scale of its own. */
static MazeColor
get_floor_color (const MazePalette *palette, guint tint, guint ground)
{
  if (ground < 2 || tint >= MAZE_TINT_UNAVOIDABLE)
    return get_tint_color (palette, tint);
  if (tint == MAZE_MARK_NONE)
    return maze_ground_get_color (palette, ground);
  return maze_color_mix (get_tint_color (palette, tint), palette->wall, 6 + 8 * ground);
}

MazeColor
maze_look_get_color (MazeLook look, const MazeScene *scene)
{
  const MazePalette *palette = scene->palette;
  MazeColor wall = scene->is_thumbnail ? palette->faint_wall : palette->wall;
  const MazeColor of_tiles[] = { look.is_unseen ? get_tint_color (palette, MAZE_MARK_UNSEEN) : wall,
                                 palette->backdrop,
                                 get_floor_color (palette, look.tint, look.ground),
                                 palette->entrance, palette->exit };

  return of_tiles[look.tile];
}

/* A whole number of pixels that can lie in the very middle of size. */
static double
snap_width (double share, int size)
{
  return size - 2 * MIN (round (size * (1 - share) / 2), floor ((size - 1) / 2.0));
}

static MazePosition
get_way (MazeDirection move)
{
  return maze_position_step ((MazePosition){ 0, 0 }, move);
}

static void
draw_arms (cairo_t *cr, MazeRibbon ribbon, double share, int size)
{
  double middle = size / 2.0;

  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    {
      MazePosition way = get_way (move);

      if (ribbon.arms & 1 << move)
        {
          cairo_move_to (cr, middle, middle);
          cairo_rel_line_to (cr, way.column * size, way.row * size);
        }
      if (ribbon.grazes & 1 << move)
        {
          cairo_move_to (cr, middle + way.column * size, middle);
          cairo_line_to (cr, middle, middle + way.row * size);
        }
    }
  cairo_set_line_width (cr, snap_width (share, size));
  cairo_stroke (cr);
}

static void
draw_wall_lines (cairo_t *cr, MazeLook look, int size)
{
  cairo_move_to (cr, size / 2.0, size / 2.0);
  cairo_close_path (cr);
  draw_arms (cr, (MazeRibbon){ look.wall_arms }, look.is_unseen ? LINE_WIDTH / 2 : LINE_WIDTH,
             size);
  for (guint corner = 0; corner < G_N_ELEMENTS (maze_corners); corner++)
    if (look.solid_corners & 1 << corner)
      cairo_rectangle (cr, size / 2.0, size / 2.0,
                       maze_corners[corner][1] == MAZE_LEFT ? -size : size,
                       maze_corners[corner][0] == MAZE_UP ? -size : size);
  cairo_fill (cr);
}

/* Colour is not all: the frontier is a diamond, a dead end has a cross, and a tile that every path
 * must cross has a dot. */
static void
draw_tint (cairo_t *cr, const MazePalette *palette, MazeLook look, int size)
{
  guint tint = look.tint;
  gboolean has_signs = size >= LEAST_SIZE_FOR_SIGNS;

  cairo_save (cr);
  cairo_scale (cr, size, size);
  maze_set_color (cr, get_floor_color (palette, tint, look.ground));
  if (tint == MAZE_MARK_FRONTIER && has_signs)
    {
      maze_set_color (cr, palette->frontier);
      cairo_move_to (cr, 0.5, 0.06);
      cairo_line_to (cr, 0.94, 0.5);
      cairo_line_to (cr, 0.5, 0.94);
      cairo_line_to (cr, 0.06, 0.5);
      cairo_fill (cr);
    }
  else
    cairo_paint (cr);

  if (tint == MAZE_TINT_UNAVOIDABLE && has_signs)
    {
      maze_set_color (cr, palette->paper);
      cairo_arc (cr, 0.5, 0.5, 0.14, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  if (tint == MAZE_MARK_ABANDONED && has_signs)
    {
      maze_set_color (cr, maze_color_mix (palette->abandoned, palette->wall, 96));
      cairo_move_to (cr, 0.37, 0.37);
      cairo_line_to (cr, 0.63, 0.63);
      cairo_move_to (cr, 0.63, 0.37);
      cairo_line_to (cr, 0.37, 0.63);
      cairo_set_line_width (cr, MAX (0.06, 1.0 / size));
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static void
draw_arrow (cairo_t *cr, MazeLook look, int size)
{
  MazeDirection move = look.arrow - 1;
  gboolean is_straight = look.path.arms & 1 << maze_direction_opposite (move);

  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  maze_art_face (cr, move);
  cairo_move_to (cr, is_straight ? -0.07 : 0.24, -0.13);
  cairo_rel_line_to (cr, 0.14, 0.13);
  cairo_rel_line_to (cr, -0.14, 0.13);
  cairo_set_line_width (cr, MAX (0.07, 1.1 / size));
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
maze_draw_end (cairo_t *cr, const MazePalette *palette, MazeTile end, double x, double y,
               double radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  if (end == MAZE_TILE_EXIT && palette->art->draw_exit != NULL)
    {
      cairo_scale (cr, 2, 2);
      cairo_new_path (cr);
      palette->art->draw_exit (cr, palette);
      cairo_restore (cr);
      return;
    }
  maze_set_color (cr, end == MAZE_TILE_ENTRANCE ? palette->entrance : palette->exit);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill (cr);

  maze_set_color (cr, palette->glyph);
  if (end == MAZE_TILE_ENTRANCE)
    {
      cairo_move_to (cr, -0.32, -0.5);
      cairo_line_to (cr, 0.56, 0);
      cairo_line_to (cr, -0.32, 0.5);
    }
  else
    {
      cairo_move_to (cr, -0.42, -0.6);
      cairo_line_to (cr, 0.62, -0.24);
      cairo_line_to (cr, -0.24, 0.1);
      cairo_line_to (cr, -0.24, 0.62);
      cairo_line_to (cr, -0.42, 0.62);
    }
  cairo_fill (cr);
  cairo_restore (cr);
}

void
maze_draw_cut (cairo_t *cr, const MazePalette *palette)
{
  maze_art_paint_disc (cr, 0xffffff, 0, 0, 0.75);
  maze_art_paint_disc (cr, 0xc01c28, 0, 0, 0.65);
  maze_art_paint_box (cr, 0xffffff, -0.42, -0.12, 0.84, 0.24);
}

/* Makes the tile the square that a theme's drawings fill. The caller restores. */
static void
enter_art (cairo_t *cr, int size)
{
  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
}

static void
draw_wall (cairo_t *cr, MazeLook look, const MazeScene *scene, int size)
{
  maze_set_color (cr, maze_look_get_color (look, scene));
  if (look.tile != MAZE_TILE_WALL || scene->wall_style != MAZE_WALLS_LINES)
    cairo_paint (cr);
  else if (scene->palette->art->draw_wall == NULL)
    draw_wall_lines (cr, look, size);
  else
    {
      enter_art (cr, size);
      scene->palette->art->draw_wall (cr, scene->palette, look);
      cairo_restore (cr);
    }
}

/* Where the player doubled back there are two sets, one each way. */
static void
draw_prints (cairo_t *cr, const MazePalette *palette, guint print, int size)
{
  enter_art (cr, size);
  maze_art_face (cr, print & MAZE_PRINT_DIRECTION);
  maze_set_faint_color (cr, print & MAZE_PRINT_DOUBLED_BACK ? palette->frontier : palette->wall,
                        print & MAZE_PRINT_DOUBLED_BACK ? 0.8 : 0.55);
  palette->art->draw_footprints (cr);
  cairo_scale (cr, -1, 1);
  if (print & MAZE_PRINT_DOUBLED_BACK)
    palette->art->draw_footprints (cr);
  cairo_restore (cr);
}

static void
draw_floor (cairo_t *cr, const MazeScene *scene, guint ground, int size)
{
  maze_set_color (cr, get_floor_color (scene->palette, MAZE_MARK_NONE, ground));
  cairo_paint (cr);
  if (ground == 0 && scene->palette->art->draw_floor != NULL)
    {
      enter_art (cr, size);
      scene->palette->art->draw_floor (cr, scene->palette);
      cairo_restore (cr);
    }
  if (scene->shows_grid && size >= LEAST_SIZE_FOR_SIGNS)
    {
      maze_set_faint_color (cr, scene->palette->grid_line, ground > 0 ? 0.4 : 1);
      cairo_rectangle (cr, 0, 0, size, 1);
      cairo_rectangle (cr, 0, 0, 1, size);
      cairo_fill (cr);
    }
}

static void
draw_ribbons (cairo_t *cr, const MazePalette *palette, MazeLook look, int size)
{
  guint cleared = look.tile == MAZE_TILE_WALL ? look.path.grazes | look.previous.grazes : 0;
  guint bridged = size >= LEAST_SIZE_FOR_SIGNS ? look.path.grazes & look.path.arms : 0;

  enter_art (cr, size);
  for (MazeDirection corner = MAZE_N_SIDES; corner < MAZE_MAX_MOVES; corner++)
    if (cleared & 1 << corner)
      maze_ribbon_clear_way (cr, palette, get_way (corner).column / 2.0, get_way (corner).row / 2.0,
                             -get_way (corner).column, -get_way (corner).row);
  cairo_restore (cr);

  maze_set_color (cr, palette->previous_path);
  draw_arms (cr, look.previous, MAZE_RIBBON_WIDTH, size);
  maze_set_color (cr, palette->path);
  draw_arms (cr, look.path, MAZE_RIBBON_WIDTH, size);

  enter_art (cr, size);
  for (MazeDirection corner = MAZE_N_SIDES; corner < MAZE_MAX_MOVES; corner++)
    if (bridged & 1 << corner)
      maze_ribbon_draw_bridge (cr, palette, get_way (corner).column / 2.0,
                               get_way (corner).row / 2.0);
  cairo_restore (cr);
}

typedef enum
{
  COST_UNMARKED,
  COST_HATCHED,
  COST_IN_MIDDLE,
  COST_ON_RIBBON,
  COST_IN_CORNER,
} CostMark;

static CostMark
choose_cost_mark (MazeLook look, const MazeScene *scene, int size)
{
  gboolean has_sign = look.tint == MAZE_MARK_ABANDONED || look.tint == MAZE_TINT_UNAVOIDABLE;

  if (look.ground == 0 || scene->is_thumbnail)
    return COST_UNMARKED;
  if (look.tile != MAZE_TILE_FLOOR || look.has_numbers)
    return size >= LEAST_SIZE_FOR_BADGE ? COST_IN_CORNER : COST_HATCHED;
  if (look.path.arms != 0)
    return size >= LEAST_SIZE_FOR_RIBBON_NUMERAL ? COST_ON_RIBBON : COST_HATCHED;
  if (look.print != 0 || has_sign)
    return size >= LEAST_SIZE_FOR_BADGE ? COST_IN_CORNER : COST_HATCHED;
  return size >= LEAST_SIZE_FOR_NUMERAL ? COST_IN_MIDDLE : COST_HATCHED;
}

static void
draw_hatches (cairo_t *cr, const MazePalette *palette, MazeLook look, int size)
{
  cairo_save (cr);
  cairo_scale (cr, size, size);
  maze_set_faint_color (cr, maze_ground_get_ink (get_floor_color (palette, look.tint, look.ground)),
                        0.35);
  maze_ground_trace_hatches (cr, CLAMP (size / 3, 1, maze_ground_count_hatches (look.ground)), 0, 0,
                             1, 1);
  cairo_set_line_width (cr, 0.8 / size);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_cost (cairo_t *cr, const MazePalette *palette, MazeLook look, CostMark mark, int size)
{
  MazeColor under = look.previous.arms != 0 ? palette->previous_path
                    : look.tint == MAZE_MARK_FRONTIER
                        ? palette->frontier
                        : get_floor_color (palette, look.tint, look.ground);

  cairo_save (cr);
  cairo_scale (cr, size, size);
  maze_set_color (cr, mark == COST_ON_RIBBON ? palette->glyph : maze_ground_get_ink (under));
  if (mark == COST_IN_CORNER)
    maze_ground_draw_badge (cr, palette, look.ground, 0, 0);
  else
    maze_ground_draw_numeral (cr, look.ground, 0.5, 0.5, MAX (0.42, 9.0 / size));
  cairo_restore (cr);
}

void
maze_look_draw (MazeLook look, const MazeScene *scene, int size, cairo_t *cr)
{
  const MazePalette *palette = scene->palette;
  CostMark mark = choose_cost_mark (look, scene, size);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_floor (cr, scene, look.ground, size);

  if (!maze_tile_is_open (look.tile))
    {
      draw_wall (cr, look, scene, size);
      draw_ribbons (cr, palette, look, size);
      return;
    }

  if (look.print != 0)
    draw_prints (cr, palette, look.print, size);
  if (look.tint != MAZE_MARK_NONE)
    draw_tint (cr, palette, look, size);
  if (mark == COST_HATCHED)
    draw_hatches (cr, palette, look, size);
  draw_ribbons (cr, palette, look, size);
  maze_set_color (cr, palette->glyph);
  if (look.arrow != 0 && size >= LEAST_SIZE_FOR_SIGNS && mark != COST_ON_RIBBON)
    draw_arrow (cr, look, size);
  if (look.tile != MAZE_TILE_FLOOR)
    maze_draw_end (cr, palette, look.tile, size / 2.0, size / 2.0, size / 2.0);
  if (mark > COST_HATCHED)
    draw_cost (cr, palette, look, mark, size);
}
