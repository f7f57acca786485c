/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/canvas/maze-site-cursor.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-curve.h"

/* In tiles. */
#define WALL_WIDTH 0.3
#define FIGURE_SIZE 1.1
#define TUNNEL_SIDE 0.6
#define STAIR 0.3

#define FAINT 0.55

static void
trace_side (const MazeBoard *board, const MazeSide *side, cairo_t *cr)
{
  MazeCurve curve = maze_curve_along_side (board, side);

  cairo_line_to (cr, curve.from.x, curve.from.y);
  cairo_curve_to (cr, curve.handles[0].x, curve.handles[0].y, curve.handles[1].x,
                  curve.handles[1].y, curve.to.x, curve.to.y);
}

static void
trace_cell (const MazeBoard *board, MazePosition cell, cairo_t *cr)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (board, cell, sides);

  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_sides; i++)
    trace_side (board, &sides[i], cr);
  cairo_close_path (cr);
}

static void
trace_tunnel (MazePoint centre, MazeDirection way, cairo_t *cr)
{
  MazePosition along = maze_position_step ((MazePosition){ 0, 0 }, way);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, centre.x - 2 * along.column + side * TUNNEL_SIDE * along.row,
                     centre.y - 2 * along.row + side * TUNNEL_SIDE * along.column);
      cairo_rel_line_to (cr, 4 * along.column, 4 * along.row);
    }
}

static void
trace_stairs (MazePoint centre, gboolean go_up, cairo_t *cr)
{
  double rise = go_up ? -STAIR : STAIR;

  cairo_move_to (cr, centre.x - 1.5 * STAIR, centre.y - 1.5 * rise);
  for (int stair = 0; stair < 3; stair++)
    {
      cairo_rel_line_to (cr, 0, rise);
      cairo_rel_line_to (cr, STAIR, 0);
    }
}

/* Of a crossing, or of stairs at both their ends. */
static void
trace_passage (const MazeGrid *grid, MazePosition cell, MazeDeed deed, cairo_t *cr)
{
  MazePoint centre = maze_board_get_centre (grid->board, cell);
  gboolean go_up = deed == MAZE_DEED_STAIRS_UP;

  if (deed == MAZE_DEED_CROSS || deed == MAZE_DEED_SWAP_CROSSING)
    trace_tunnel (centre, maze_crossing_choose_way (grid, cell), cr);
  if (!go_up && deed != MAZE_DEED_STAIRS_DOWN)
    return;

  MazePosition beyond =
      maze_board_step (grid->board, cell, go_up ? MAZE_UPSTAIRS : MAZE_DOWNSTAIRS);

  trace_stairs (centre, go_up, cr);
  trace_stairs (maze_board_get_centre (grid->board, beyond), !go_up, cr);
  trace_cell (grid->board, beyond, cr);
}

static void
draw_content (const MazeScene *scene, MazePosition cell, MazeTool tool, MazeDeed deed, cairo_t *cr)
{
  const MazePalette *palette = scene->palette;
  MazePoint centre = maze_board_get_centre (scene->grid->board, cell);

  trace_cell (scene->grid->board, cell, cr);
  cairo_save (cr);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, FIGURE_SIZE, FIGURE_SIZE);
  if (tool == MAZE_TOOL_MONSTER)
    palette->art->draw_monster (cr, palette);
  else if (tool > MAZE_TILE_FLOOR)
    maze_draw_end (cr, palette, tool, 0, 0, 0.5);
  else if (deed == MAZE_DEED_FILL || deed == MAZE_DEED_CLEAR)
    {
      maze_set_color (cr, deed == MAZE_DEED_FILL ? palette->wall : palette->paper);
      cairo_paint (cr);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, FAINT);
  cairo_restore (cr);
}

static void
draw_wall (const MazeScene *scene, const MazeSide *side, MazeColor color, double line, cairo_t *cr)
{
  double width = MAX (WALL_WIDTH, line);

  trace_side (scene->grid->board, side, cr);
  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, width + 2 * line);
  cairo_stroke_preserve (cr);
  maze_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
maze_draw_site_cursor (const MazeScene *scene, const MazeView *view, MazeSite site,
                       const MazeDrag *drag, double line, cairo_t *cr)
{
  MazeDeed deed = maze_drag_foresee (drag, scene->grid, site);
  MazeSide side;

  cairo_new_path (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->tile, view->tile);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  line /= view->tile;

  if (drag->tool <= MAZE_TILE_FLOOR && maze_drag_get_trowel (drag) != MAZE_TROWEL_FILL &&
      maze_site_get_side (site, scene->grid->board, &side))
    {
      gboolean stands =
          deed == MAZE_DEED_SPARE_RIM || (drag->tool == MAZE_TILE_WALL && deed == MAZE_DEED_NONE);

      draw_wall (scene, &side,
                 deed == MAZE_DEED_BUILD ? scene->palette->faint_wall
                 : stands                ? scene->palette->wall
                                         : scene->palette->paper,
                 line, cr);
      return;
    }

  draw_content (scene, site.cell, drag->tool, deed, cr);
  trace_cell (scene->grid->board, site.cell, cr);
  trace_passage (scene->grid, site.cell, deed, cr);
  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
}
