/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-error.h"
#include "edit/maze-operation.h"

#include <glib/gi18n.h>

/* Takes the tiles of one area to another. */
typedef struct
{
  MazeArea from;
  MazeArea to;
  gboolean transposes; /* first */
  gboolean flips_down;
  gboolean flips_across;
} Map;

static inline MazePosition
map_position (const Map *self, MazePosition at)
{
  int row = at.row - self->from.first.row;
  int column = at.column - self->from.first.column;
  MazePosition offset =
      self->transposes ? (MazePosition){ column, row } : (MazePosition){ row, column };

  return (MazePosition){
    self->flips_down ? self->to.end.row - 1 - offset.row : self->to.first.row + offset.row,
    self->flips_across ? self->to.end.column - 1 - offset.column
                       : self->to.first.column + offset.column,
  };
}

/* The tiles or the ground, from a copy of the area to the grid. */
static void
map_plane (const Map *self, const MazeGrid *piece, const guint8 *from, const MazeGrid *grid,
           guint8 *restrict to)
{
  for (MazePosition at = self->from.first; at.row < self->from.end.row; at.row++)
    {
      const guint8 *row =
          from + maze_grid_index (piece, (MazePosition){ at.row - self->from.first.row, 0 });

      for (at.column = self->from.first.column; at.column < self->from.end.column; at.column++)
        to[maze_grid_index (grid, map_position (self, at))] = *row++;
    }
}

static MazePath *
map_route (const Map *self, const MazePath *route)
{
  MazePosition start = map_position (self, route->start);
  guint8 *moves = g_malloc (route->steps);

  for (guint step = 0; step < route->steps; step++)
    {
      MazePosition moved =
          map_position (self, maze_position_step (route->start, route->moves[step]));

      for (moves[step] = 0; !maze_position_equal (maze_position_step (start, moves[step]), moved);)
        moves[step]++;
    }
  return maze_path_new_take (route->board, start, moves, route->steps);
}

static gboolean
holds_route (const MazeArea *area, const MazePath *route)
{
  for (guint step = 0; step <= route->steps; step++)
    if (!maze_area_is_near (area, maze_path_get_position (route, step), 0))
      return FALSE;
  return TRUE;
}

static void
map_monsters (const Map *self, GPtrArray *monsters)
{
  for (guint i = 0; i < monsters->len; i++)
    if (holds_route (&self->from, monsters->pdata[i]))
      {
        g_autoptr (MazePath) old = monsters->pdata[i];

        monsters->pdata[i] = map_route (self, old);
      }
}

static void
replace_grid (MazeOperation *self, MazeGrid *grid)
{
  maze_grid_set_diagonals (grid, maze_grid_get_diagonals (self->document->grid));
  maze_grid_unref (self->document->grid);
  self->document->grid = grid;
}

static gboolean
transform (MazeOperation *self, Map map)
{
  g_autoptr (MazeGrid) piece = maze_grid_copy_area (self->document->grid, map.from);

  if (map.to.end.row > self->document->grid->rows ||
      map.to.end.column > self->document->grid->columns)
    replace_grid (self, maze_grid_new (map.to.end.row, map.to.end.column));
  else
    maze_grid_fill_area (self->document->grid, map.from, MAZE_TILE_FLOOR);

  MazeGrid *grid = self->document->grid;

  map_plane (&map, piece, piece->tiles, grid, grid->tiles);
  if (piece->ground != NULL)
    map_plane (&map, piece, piece->ground, grid, maze_grid_ensure_ground (grid));
  map_monsters (&map, self->document->properties->monsters);
  self->area = map.to;
  return TRUE;
}

/* As near to first as it fits in the grid. */
static MazeArea
keep_inside (const MazeGrid *grid, MazeArea area, MazePosition first)
{
  return maze_area_move_to (
      area,
      (MazePosition){ MAX (MIN (first.row, grid->rows - maze_area_get_rows (area)), 0),
                      MAX (MIN (first.column, grid->columns - maze_area_get_columns (area)), 0) });
}

gboolean
maze_operate_flip_across (MazeOperation *self, GError **error)
{
  return transform (self, (Map){ self->area, self->area, .flips_across = TRUE });
}

gboolean
maze_operate_flip_down (MazeOperation *self, GError **error)
{
  return transform (self, (Map){ self->area, self->area, .flips_down = TRUE });
}

gboolean
maze_operate_rotate (MazeOperation *self, GError **error)
{
  const MazeGrid *grid = self->document->grid;
  MazeArea turned = { .end = { maze_area_get_columns (self->area),
                               maze_area_get_rows (self->area) } };
  gboolean is_whole = turned.end.column == grid->rows && turned.end.row == grid->columns;

  if (is_whole || (turned.end.row <= grid->rows && turned.end.column <= grid->columns))
    return transform (self, (Map){ self->area, keep_inside (grid, turned, self->area.first), TRUE,
                                   .flips_across = TRUE });
  g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                       _ ("The selection would not fit in the maze on its side."));
  return FALSE;
}

gboolean
maze_operate_move (MazeOperation *self, GError **error)
{
  return transform (
      self, (Map){ self->area, keep_inside (self->document->grid, self->area, self->position) });
}

gboolean
maze_operate_paste (MazeOperation *self, GError **error)
{
  MazeGrid *grid = self->document->grid;

  if (self->piece->rows > grid->rows || self->piece->columns > grid->columns)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                   _ ("What was copied has %dx%d tiles, and does not fit. Resize the maze, or "
                      "paste with nothing selected."),
                   self->piece->rows, self->piece->columns);
      return FALSE;
    }
  self->area = keep_inside (grid, maze_grid_get_area (self->piece), self->position);
  maze_grid_put (grid, self->piece, self->area.first);
  return TRUE;
}

gboolean
maze_operate_resize (MazeOperation *self, GError **error)
{
  MazeArea old = maze_grid_get_area (self->document->grid);
  MazePosition shift = { -self->area.first.row, -self->area.first.column };

  if (!maze_grid_check_size (maze_area_get_rows (self->area), maze_area_get_columns (self->area),
                             error))
    return FALSE;

  MazeGrid *grid =
      maze_grid_new (maze_area_get_rows (self->area), maze_area_get_columns (self->area));

  maze_grid_fill_area (grid, maze_grid_get_area (grid), self->tile);
  maze_grid_put (grid, self->document->grid, shift);
  map_monsters (&(Map){ old, maze_area_move_to (old, shift) },
                self->document->properties->monsters);
  replace_grid (self, grid);
  self->area = (MazeArea){ { 0 } };
  return TRUE;
}
