/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-specks.h"

#include "render/cells/maze-cell-floors.h"

/* How much of the wall's colour a cell has, in 256ths, if it is open on its right and if not. */
static const guint grains[2][2] = { { 56, 112 }, { 16, 48 } };

static void
draw_floors (MazeCellPainter *self)
{
  const MazeGrid *grid = self->grid;
  const MazeRaster *raster = self->ink.raster;
  const MazeView *view = raster->view;
  int left = MAX (raster->clip.x, view->x);
  int right =
      MIN (raster->clip.x + raster->clip.width, view->x + (int) (view->columns * view->tile) + 1);
  int bottom =
      MIN (raster->clip.y + raster->clip.height, view->y + (int) (view->rows * view->tile) + 1);
  double per_pixel = 1 / view->tile;
  MazeColor colors[MAZE_N_SHADES][2];

  for (guint shade = 0; shade < MAZE_N_SHADES; shade++)
    for (int is_shut = 0; is_shut < 2; is_shut++)
      colors[shade][is_shut] = maze_color_mix (
          maze_cell_get_shade_color (self, shade), maze_cell_get_wall_color (self->scene),
          shade < MAZE_N_TINTS ? grains[shade != MAZE_MARK_NONE][is_shut] : 0);

  for (int y = MAX (raster->clip.y, view->y); y < bottom; y++)
    for (int x = left; x < right; x++)
      {
        MazePosition cell =
            maze_board_locate (grid->board, (MazePoint){ (x - view->x + 0.5) * per_pixel,
                                                         (y - view->y + 0.5) * per_pixel });
        MazeIndex index = maze_grid_index (grid, cell);

        if (cell.row >= 0)
          raster->pixels[(gsize) y * view->width + x] =
              colors[maze_cell_get_shade (self, index)]
                    [!maze_grid_is_door_open (grid, index, MAZE_RIGHT)];
      }
}

static void
dot_trail (MazeCellPainter *self, const GArray *areas, MazeTrailKind kind, MazeColor color)
{
  const guint8 *arms = self->trails->arms[kind];

  maze_ink_begin_strokes (&self->ink, color, self->style->path);
  for (guint i = 0; i < areas->len && arms != NULL; i++)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);

      for (MazePosition at = area.first; at.row < area.end.row; at.row++)
        {
          const guint8 *row = arms + maze_grid_index (self->grid, (MazePosition){ at.row, 0 });

          for (at.column = area.first.column; at.column < area.end.column; at.column++)
            if (row[at.column] != 0)
              maze_ink_add_dot (&self->ink, maze_board_get_centre (self->grid->board, at));
        }
    }
  maze_ink_end (&self->ink);
}

void
maze_cell_draw_specks (MazeCellPainter *self)
{
  const MazePalette *palette = self->scene->palette;
  MazePoint spill = { self->style->path, self->style->path };
  g_autoptr (GArray) areas = maze_board_list_visible (
      self->grid->board, (MazeBox){ maze_point_add (self->box.first, spill, -1),
                                    maze_point_add (self->box.end, spill, 1) });

  maze_raster_clear (self->ink.raster, palette->backdrop);
  draw_floors (self);
  dot_trail (self, areas, MAZE_TRAIL_PREVIOUS, palette->previous_path);
  dot_trail (self, areas, MAZE_TRAIL_MONSTERS, palette->monster);
  dot_trail (self, areas, MAZE_TRAIL_PATH, palette->path);
}
