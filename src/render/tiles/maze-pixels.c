/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/tiles/maze-pixels.h"

#include "core/maze-step.h"
#include "render/maze-look.h"

#include <math.h>
#include <string.h>

/* A pixel is the average of at most this many rows and columns. */
#define MAX_BOX 8

/* From this length on, the milestones of a path lie close enough to stand for it in a far view. */
#define LONG_PATH_STEPS 200000

void
maze_pixels_fill (MazeColor *pixels, const MazeView *view, int left, int top, int right, int bottom,
                  MazeColor color)
{
  left = MAX (left, 0);
  right = MIN (right, view->width);
  bottom = MIN (bottom, view->height);
  for (int y = MAX (top, 0); y < bottom; y++)
    {
      MazeColor *line = pixels + (gsize) y * view->width;

      for (int x = left; x < right; x++)
        line[x] = color;
    }
}

/* The pixels that the maze covers. */
static MazeArea
get_covered (const MazeView *view)
{
  return (MazeArea){
    { MAX (view->y, 0), MAX (view->x, 0) },
    { MIN (view->y + (int) ceil (view->rows * view->tile), view->height),
      MIN (view->x + (int) ceil (view->columns * view->tile), view->width) },
  };
}

static void
list_floor_colors (const MazeScene *scene, MazeColor colors[MAZE_N_TINTS][MAZE_MAX_GROUND + 1])
{
  for (guint tint = 0; tint < MAZE_N_TINTS; tint++)
    for (guint ground = 1; ground <= MAZE_MAX_GROUND; ground++)
      colors[tint][ground] = maze_look_get_color (
          (MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = tint, .ground = ground }, scene);
}

static void
draw_flat (MazeColor *pixels, const MazeView *view, const MazeScene *scene, const MazeArea *covered)
{
  int size = (int) view->tile;
  int left = covered->first.column;
  int width = covered->end.column - left;
  g_autofree int *columns = g_new (int, width);
  const guint8 *ground = scene->grid->ground;
  MazeColor colors[MAZE_N_TINTS][MAZE_N_TILES];
  MazeColor floors[MAZE_N_TINTS][MAZE_MAX_GROUND + 1];

  for (guint tint = 0; tint < MAZE_N_TINTS; tint++)
    for (guint tile = 0; tile < MAZE_N_TILES; tile++)
      colors[tint][tile] = maze_look_get_color ((MazeLook){ .tile = tile, .tint = tint }, scene);
  list_floor_colors (scene, floors);
  for (int x = 0; x < width; x++)
    columns[x] = (left + x - view->x) / size;

  for (int y = covered->first.row; y < covered->end.row; y++)
    {
      MazeColor *line = pixels + (gsize) y * view->width + left;
      MazeIndex first = maze_grid_index (scene->grid, (MazePosition){ (y - view->y) / size, 0 });
      const guint8 *tiles = scene->grid->tiles + first;

      if (y > covered->first.row && (y - view->y) % size != 0)
        memcpy (line, line - view->width, width * sizeof *line);
      else if (ground != NULL)
        for (int x = 0; x < width; x++)
          {
            MazeIndex index = first + columns[x];
            guint tint = scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE;

            line[x] = tiles[columns[x]] == MAZE_TILE_FLOOR ? floors[tint][ground[index]]
                                                           : colors[tint][tiles[columns[x]]];
          }
      else if (scene->tints == NULL)
        for (int x = 0; x < width; x++)
          line[x] = colors[MAZE_MARK_NONE][tiles[columns[x]]];
      else
        for (int x = 0; x < width; x++)
          line[x] = colors[scene->tints[first + columns[x]]][tiles[columns[x]]];
    }
}

/* The first of box tiles that stand for a pixel, counted from the maze's edge. */
static int
place_box (int pixel, double tile, int box, int n_tiles)
{
  int first = (int) ((pixel + 0.5) / tile - box / 2.0 + 0.5);

  return CLAMP (first, 0, n_tiles - box);
}

/* Each column's walls in n_rows rows, and its most telling tint: the lowest but none. */
static void
squash_rows (const MazeScene *scene, MazeIndex first, int n_rows, gsize n_columns,
             guint8 *restrict walls, guint8 *restrict tints)
{
  memset (walls, 0, n_columns);
  memset (tints, 0xff, n_columns);
  for (int row = 0; row < n_rows; row++, first += scene->grid->stride)
    {
      const guint8 *tiles = scene->grid->tiles + first;
      const guint8 *row_tints = scene->tints != NULL ? scene->tints + first : NULL;

      for (gsize i = 0; i < n_columns; i++)
        walls[i] += tiles[i] == MAZE_TILE_WALL;
      for (gsize i = 0; i < n_columns && row_tints != NULL; i++)
        tints[i] = MIN (tints[i], (guint8) (row_tints[i] - 1));
    }
}

/* The dearest in each column, since an average would let a river fade away. */
static void
squash_ground (const MazeGrid *grid, MazeIndex first, int n_rows, gsize n_columns,
               guint8 *restrict dearest)
{
  memset (dearest, 1, n_columns);
  for (const guint8 *ground = grid->ground + first; n_rows-- > 0; ground += grid->stride)
    for (gsize i = 0; i < n_columns; i++)
      dearest[i] = MAX (dearest[i], ground[i]);
}

MAZE_SPECIALISED void
draw_averaged (MazeColor *pixels, const MazeView *view, const MazeScene *scene,
               const MazeArea *covered, gboolean has_ground)
{
  /* An even box holds as many cells as posts wherever it lies, so a lattice makes no moiré. */
  int box = MIN (2 * (int) ceil (0.5 / view->tile), MAX_BOX);
  int box_rows = MIN (box, view->rows);
  int box_columns = MIN (box, view->columns);
  int left = covered->first.column;
  int width = covered->end.column - left;
  int first_column = place_box (left - view->x, view->tile, box_columns, view->columns);
  g_autofree int *starts = g_new (int, width);
  guint most_ground = has_ground ? MAZE_MAX_GROUND : 1;
  MazeColor floors[MAZE_N_TINTS][MAZE_MAX_GROUND + 1];
  MazeColor colors[MAZE_MAX_GROUND + 1][MAZE_N_TINTS][MAX_BOX * MAX_BOX + 1];
  MazeColor wall = maze_look_get_color ((MazeLook){ .tile = MAZE_TILE_WALL }, scene);
  guint8 mask_bytes[sizeof (guint64)] = { 0 };
  guint64 mask;

  list_floor_colors (scene, floors);
  for (guint ground = 1; ground <= most_ground; ground++)
    for (guint tint = 0; tint < MAZE_N_TINTS; tint++)
      for (int n_walls = 0; n_walls <= box_rows * box_columns; n_walls++)
        colors[ground][tint][n_walls] = maze_color_mix (floors[tint][ground], wall,
                                                        (tint == MAZE_MARK_NONE ? 256 : 96) *
                                                            n_walls / (box_rows * box_columns));
  for (int x = 0; x < width; x++)
    starts[x] =
        place_box (left + x - view->x, view->tile, box_columns, view->columns) - first_column;
  memset (mask_bytes, 0xff, box_columns);
  memcpy (&mask, mask_bytes, sizeof mask);

  gsize n_columns = starts[width - 1] + box_columns;
  g_autofree guint8 *walls = g_malloc0 (n_columns + sizeof mask);
  g_autofree guint8 *tints = g_malloc (n_columns);
  g_autofree guint8 *dearest = has_ground ? g_malloc (n_columns) : NULL;

  for (int y = covered->first.row; y < covered->end.row; y++)
    {
      MazeColor *line = pixels + (gsize) y * view->width + left;
      MazePosition first = { place_box (y - view->y, view->tile, box_rows, view->rows),
                             first_column };

      squash_rows (scene, maze_grid_index (scene->grid, first), box_rows, n_columns, walls, tints);
      if (has_ground)
        squash_ground (scene->grid, maze_grid_index (scene->grid, first), box_rows, n_columns,
                       dearest);
      for (int x = 0; x < width; x++)
        {
          guint8 tint = 0xff;
          guint8 ground = 1;
          guint64 counts;

          if (G_UNLIKELY (scene->tints != NULL))
            for (int i = 0; i < box_columns; i++)
              tint = MIN (tint, tints[starts[x] + i]);
          for (int i = 0; i < box_columns && has_ground; i++)
            ground = MAX (ground, dearest[starts[x] + i]);

          /* The product adds the eight bytes up in the top one. */
          memcpy (&counts, walls + starts[x], sizeof counts);
          line[x] = colors[ground][(guint8) (tint + 1)]
                          [(counts & mask) * G_GUINT64_CONSTANT (0x0101010101010101) >> 56];
        }
    }
}

void
maze_pixels_draw_tiles (MazeColor *pixels, const MazeView *view, const MazeScene *scene)
{
  MazeArea covered = get_covered (view);

  if (covered.first.column >= covered.end.column)
    return;
  if (view->tile >= 1)
    draw_flat (pixels, view, scene, &covered);
  else if (scene->grid->ground != NULL)
    draw_averaged (pixels, view, scene, &covered, TRUE);
  else
    draw_averaged (pixels, view, scene, &covered, FALSE);
}

/* The top left pixel of a dot on a tile, from the view's scale and corner in 1/65536 pixel. */
static inline MazePosition
place_dot (MazePosition position, gint64 scale, gint64 left, gint64 top)
{
  return (MazePosition){ (int) ((top + position.row * scale) >> 16),
                         (int) ((left + position.column * scale) >> 16) };
}

/* Dot by dot, since the box around a diagonal would be a staircase. */
static void
draw_slope (MazeColor *pixels, const MazeView *view, MazePosition from, MazePosition to, int width,
            MazeColor color)
{
  int length = MAX (MAX (ABS (to.row - from.row), ABS (to.column - from.column)), 1);

  for (int i = 0; i <= length; i++)
    {
      int x = from.column + (to.column - from.column) * i / length;
      int y = from.row + (to.row - from.row) * i / length;

      maze_pixels_fill (pixels, view, x, y, x + width, y + width, color);
    }
}

void
maze_pixels_draw_path (MazeColor *pixels, const MazeView *view, const MazePath *path, int width,
                       MazeColor color)
{
  MazeArea visible = maze_view_get_visible (view);
  gboolean by_milestones = view->tile * MAZE_PATH_MILESTONE_STEPS <= 2 * width ||
                           (view->tile < 0.5 && path->steps > LONG_PATH_STEPS);
  gint64 scale = llround (view->tile * 65536);
  gint64 left = llround ((view->x + (view->tile - width + 1) / 2) * 65536);
  gint64 top = llround ((view->y + (view->tile - width + 1) / 2) * 65536);

  for (guint step = 0; step < path->steps; step += MAZE_PATH_MILESTONE_STEPS)
    {
      const MazePosition *milestone = &path->milestones[step / MAZE_PATH_MILESTONE_STEPS];
      guint end = MIN (step + MAZE_PATH_MILESTONE_STEPS, path->steps);
      gboolean leaps = by_milestones && end - step == MAZE_PATH_MILESTONE_STEPS;
      MazePosition position = *milestone;

      if (!maze_area_is_near (&visible, position, MAZE_PATH_MILESTONE_STEPS))
        continue;

      MazePosition from = place_dot (position, scale, left, top);

      for (guint i = leaps ? end - 1 : step; i < end; i++)
        {
          position = leaps ? milestone[1] : maze_position_step (position, path->moves[i]);

          MazePosition to = place_dot (position, scale, left, top);

          if (G_UNLIKELY (!leaps && maze_direction_is_diagonal (path->moves[i])))
            draw_slope (pixels, view, from, to, width, color);
          else if (i == step || !maze_position_equal (from, to))
            maze_pixels_fill (pixels, view, MIN (from.column, to.column), MIN (from.row, to.row),
                              MAX (from.column, to.column) + width, MAX (from.row, to.row) + width,
                              color);
          from = to;
        }
    }
}
