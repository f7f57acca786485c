/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cells.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-cell-ends.h"
#include "render/cells/maze-cell-floors.h"
#include "render/cells/maze-cell-levels.h"
#include "render/cells/maze-cell-paths.h"
#include "render/cells/maze-cell-walls.h"
#include "render/cells/maze-cell-weave.h"
#include "render/maze-numerals.h"

/* In tiles. */
#define WALL 0.3
#define THEMED_WALL 0.56
#define MOST_WALL 0.7
#define PATH 0.5
#define INSET 0.3
#define END_RADIUS 0.6
#define NAME_SIZE 0.95

/* As shares of a wall. */
#define RIM 1.4
#define WEAVE_WALL 0.6

/* In pixels. */
#define LEAST_TILE_FOR_INSET 4
#define LEAST_TILE_FOR_SIGNS 8
#define LEAST_TILE_FOR_LETTERS 9
#define LEAST_END_RADIUS 7
#define LEAST_PATH 2
#define LEAST_NAME 11
#define LEAST_NAMED_LEVEL 60

/* Up to this many, most of the cells that are listed for a box lie around it and not in it. */
#define MAX_SIFTED_CELLS 400

static MazeCellStyle
choose_style (const MazeScene *scene, double wall, gboolean may_inset)
{
  const MazeBoard *board = scene->grid->board;
  gboolean is_inset = board->kind == MAZE_BOARD_WEAVE && may_inset;

  return (MazeCellStyle){
    .wall = is_inset ? wall * WEAVE_WALL : wall,
    .rim = MIN (wall * RIM, MOST_WALL),
    .path = PATH,
    .inset = is_inset ? INSET : 0,
    .hairline = 0.03,
    .end_radius = is_inset ? END_RADIUS - 0.08 : END_RADIUS,
    .name_size = NAME_SIZE,
    .has_few_stairs = board->type->has_levels && maze_levels_have_few_stairs (scene->grid),
    .has_grid = scene->shows_grid,
  };
}

MazeCellStyle
maze_cell_style_for_screen (const MazeScene *scene, const MazeView *view)
{
  const MazeGrid *grid = scene->grid;
  double tile = view->tile;
  gboolean has_signs = tile >= LEAST_TILE_FOR_SIGNS && !scene->is_thumbnail;
  gboolean is_themed =
      scene->palette->art->draw_wall != NULL && grid->board->kind != MAZE_BOARD_WEAVE;
  MazeCellStyle style =
      choose_style (scene, is_themed ? THEMED_WALL : WALL, tile >= LEAST_TILE_FOR_INSET);

  style.inset = round (style.inset * tile) / MAX (tile, 1);
  style.path = MAX (PATH, LEAST_PATH / tile);
  style.hairline = 0;
  style.end_radius = MAX (style.end_radius, LEAST_END_RADIUS / tile);
  style.name_size = MAX (NAME_SIZE, LEAST_NAME / tile);
  style.has_signs = has_signs;
  style.has_letters = has_signs && tile >= LEAST_TILE_FOR_LETTERS;
  style.has_grid &= has_signs;
  style.has_numerals = maze_scene_shows_numerals (scene, view);

  /* Beside a path, they would seem to point along it. */
  style.has_next_moves = has_signs && scene->next_moves != NULL && scene->path == NULL;
  if (scene->is_thumbnail || 2 * grid->board->columns * tile < LEAST_NAMED_LEVEL)
    style.name_size = 0;
  if (!has_signs && MAX (grid->entrances->len, grid->exits->len) > MAZE_MAX_ENLARGED_ENDS)
    style.end_radius = 0;
  if (scene->is_thumbnail)
    {
      style.path = MAX (PATH, MAX (view->rows, view->columns) / 40.0);
      style.end_radius = 0;
    }
  return style;
}

MazeCellStyle
maze_cell_style_for_paper (const MazeScene *scene, double thickness, double end_radius,
                           gboolean has_signs)
{
  MazeCellStyle style = choose_style (scene, MIN (thickness * WALL / 0.34, MOST_WALL), TRUE);

  style.end_radius = MAX (style.end_radius, end_radius);
  style.has_signs = has_signs;

  /* Paper is sharp at any size, and a puzzle needs them. */
  style.has_letters = TRUE;
  return style;
}

static MazeCell *
list_cells (const MazeGrid *grid, MazeBox box, guint *n_cells)
{
  g_autoptr (GArray) list = maze_board_list_visible (grid->board, box);
  const MazeArea *areas = (const MazeArea *) (gpointer) list->data;
  gsize room = 0;

  for (guint i = 0; i < list->len; i++)
    room += (gsize) maze_area_get_rows (areas[i]) * maze_area_get_columns (areas[i]);

  MazeCell *cells = g_new (MazeCell, room);

  *n_cells = 0;
  for (guint i = 0; i < list->len; i++)
    for (MazePosition at = areas[i].first; at.row < areas[i].end.row; at.row++)
      for (at.column = areas[i].first.column; at.column < areas[i].end.column; at.column++)
        if (room > MAX_SIFTED_CELLS ||
            maze_box_is_near (&box, maze_board_get_centre (grid->board, at),
                              maze_cell_get_reach (grid->board)))
          cells[(*n_cells)++] = (MazeCell){ at, maze_grid_index (grid, at) };
  return cells;
}

void
maze_cells_draw_body (MazeCellPainter *painter)
{
  const MazeScene *scene = painter->scene;
  const MazeCellStyle *style = painter->style;
  MazeBox box = painter->box;
  double spill = MAX (style->path, MOST_WALL);

  box.first = maze_point_add (box.first, (MazePoint){ 1, 1 }, -spill);
  box.end = maze_point_add (box.end, (MazePoint){ 1, 1 }, spill);
  painter->cells = list_cells (scene->grid, box, &painter->n_cells);
  maze_cell_draw_floors (painter);
  if (scene->tints != NULL && style->has_signs)
    maze_cell_draw_tint_signs (painter);
  if (scene->grid->board->type->has_levels && !(style->has_letters && style->has_few_stairs))
    maze_levels_draw_plain_stairs (painter);
  if (style->inset > 0)
    maze_weave_draw_walls (painter);
  else
    maze_cell_draw_walls (painter);
  maze_cell_draw_paths (painter);
  if (style->has_next_moves)
    maze_cell_draw_next_moves (painter);
  if (scene->prints != NULL && style->has_signs)
    maze_cell_draw_footprints (painter);
  g_clear_pointer (&painter->cells, g_free);
  painter->n_cells = 0;
}

void
maze_cells_draw_marks (MazeCellPainter *painter)
{
  maze_cell_draw_ends (painter);
  if (painter->grid->board->type->has_levels)
    maze_levels_draw_labels (painter);
}

void
maze_cells_draw (const MazeScene *scene, const MazeCellStyle *style, MazeBox box, cairo_t *cr)
{
  g_auto (MazeTrails) trails = { 0 };
  MazeCellPainter painter = { scene, scene->grid, style, &trails, { cr }, box };

  maze_trails_update (&trails, scene);
  cairo_save (cr);
  maze_cells_draw_body (&painter);
  maze_cells_draw_marks (&painter);
  cairo_restore (cr);
}
