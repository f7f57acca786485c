/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/maze-stroke.h"

#include "edit/boards/maze-wall-stroke.h"
#include "edit/maze-route-stroke.h"

struct _MazeStroke
{
  MazeDocument *document;
  MazeChange *change;
  MazeTool tool;
  gboolean adds_end;
  gboolean has_begun;
  MazePosition first;
  MazePosition last;
  GByteArray *route;
  MazeBrush brush;
  MazeWallStroke *walls; /* NULL without a trowel */
};

MazeStroke *
maze_stroke_new (MazeDocument *document, MazeTool tool, const MazeBrush *brush, gboolean adds_end)
{
  MazeStroke *self = g_new (MazeStroke, 1);

  *self = (MazeStroke){ document, maze_change_new (document), tool, adds_end,
                        .route = g_byte_array_new () };
  if (brush != NULL)
    self->brush = maze_brush_suit (*brush, document->grid);
  return self;
}

MazeStroke *
maze_stroke_new_with_trowel (MazeDocument *document, MazeTrowel trowel, MazeSite first)
{
  MazeStroke *self = maze_stroke_new (document, MAZE_TILE_WALL, NULL, FALSE);

  self->walls = maze_wall_stroke_new (self->change, document, trowel, first);
  return self;
}

/* A stroke that snaps reaches tiles that the pointer was never on, and must not wipe out an end
 * there, nor the one that it starts from. Each area is a door between two posts, or less. */
static void
spare_ends (const MazeGrid *grid, GArray *areas)
{
  for (guint i = areas->len; i-- > 0;)
    {
      MazeArea area = g_array_index (areas, MazeArea, i);
      MazePosition door = { (area.first.row + area.end.row - 1) / 2,
                            (area.first.column + area.end.column - 1) / 2 };

      if (maze_grid_ends (grid, maze_grid_get (grid, door)) != NULL)
        g_array_remove_index_fast (areas, i);
    }
}

static gboolean
paint_line (MazeStroke *self, MazePosition from, MazePosition to)
{
  MazeArea whole = maze_grid_get_area (self->document->grid);
  guint ground = maze_brush_get_ground (&self->brush, self->tool);
  gboolean has_changed = FALSE;

  self->last = maze_brush_follow (&self->brush, whole, self->tool, from, to);
  if (self->tool != MAZE_TOOL_GROUND)
    {
      g_autoptr (GArray) areas =
          maze_brush_cover (&self->brush, whole, self->tool, MAZE_FIGURE_LINE, from, to);

      if (self->brush.snaps)
        spare_ends (self->document->grid, areas);
      has_changed =
          maze_change_fill_areas (self->change, self->document, (MazeArea *) (gpointer) areas->data,
                                  areas->len, self->tool);
    }
  if (ground > 0)
    {
      g_autoptr (GArray) patches =
          maze_brush_cover (&self->brush, whole, MAZE_TOOL_GROUND, MAZE_FIGURE_LINE, from, to);

      has_changed |=
          maze_change_lay_ground (self->change, self->document,
                                  (MazeArea *) (gpointer) patches->data, patches->len, ground);
    }
  return has_changed;
}

static MazePosition
find_nearest (const MazeGrid *grid, const GArray *ends, MazePosition to)
{
  MazePoint goal = maze_board_get_centre (grid->board, to);
  MazePosition nearest = to;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < ends->len; i++)
    {
      MazePosition end = maze_grid_position (grid, g_array_index (ends, MazeIndex, i));
      MazePoint from = maze_board_get_centre (grid->board, end);
      double distance = fabs (from.x - goal.x) + fabs (from.y - goal.y);

      if (distance < least)
        {
          least = distance;
          nearest = end;
        }
    }
  return nearest;
}

static gboolean
is_gap_in_frame (const MazeGrid *grid, MazePosition position)
{
  gboolean is_wall[MAZE_N_SIDES];

  if (!maze_grid_is_square (grid))
    return FALSE;
  for (MazeDirection move = 0; move < MAZE_N_SIDES; move++)
    is_wall[move] = maze_grid_get (grid, maze_position_step (position, move)) == MAZE_TILE_WALL;

  if (position.row == 0 || position.row == grid->rows - 1)
    return is_wall[MAZE_LEFT] && is_wall[MAZE_RIGHT];
  return (position.column == 0 || position.column == grid->columns - 1) && is_wall[MAZE_UP] &&
         is_wall[MAZE_DOWN];
}

static gboolean
carry_end (MazeStroke *self, MazePosition to)
{
  MazeDocument *document = self->document;

  if (!maze_grid_contains (document->grid, to))
    return FALSE;

  /* The tiles that the end has passed over get back what they had. */
  maze_change_swap (self->change, document);
  maze_change_free (self->change);
  self->change = maze_change_new (document);

  const GArray *ends = maze_grid_ends (document->grid, self->tool);

  if (!self->adds_end && ends->len > 0 && maze_grid_get (document->grid, to) != self->tool)
    {
      MazePosition old = find_nearest (document->grid, ends, self->first);

      maze_change_set_tile (self->change, document, old,
                            is_gap_in_frame (document->grid, old) ? MAZE_TILE_WALL
                                                                  : MAZE_TILE_FLOOR);
    }
  maze_change_set_tile (self->change, document, to, self->tool);
  return TRUE;
}

static gboolean
lead_monster (MazeStroke *self, MazePosition to)
{
  if (!maze_tile_is_open (maze_grid_get (self->document->grid, self->first)))
    return FALSE;

  maze_route_stroke_extend (self->route, self->document->grid, self->first, to);
  maze_route_stroke_place (self->change, self->document, self->first, self->route);
  return TRUE;
}

static gboolean
erase_monsters (MazeStroke *self, MazePosition at)
{
  guint n_before = self->document->properties->monsters->len;

  maze_route_stroke_erase (self->change, self->document, at);
  return self->document->properties->monsters->len != n_before;
}

gboolean
maze_stroke_move_to (MazeStroke *self, MazePosition position)
{
  const MazeGrid *grid = self->document->grid;

  if (!maze_grid_is_square (grid) &&
      (maze_tool_paints (self->tool) || !maze_board_has_cell (grid->board, position)))
    return FALSE;
  if (!self->has_begun)
    self->first = self->last = position;
  else if (maze_position_equal (position, self->last))
    return FALSE;

  MazePosition from = self->last;

  self->has_begun = TRUE;
  self->last = position;
  if (self->tool == MAZE_TOOL_MONSTER)
    return lead_monster (self, position);
  if (self->tool == MAZE_TOOL_MONSTER_ERASER)
    return erase_monsters (self, position);
  if (maze_grid_ends (self->document->grid, self->tool) != NULL)
    return carry_end (self, position);
  return paint_line (self, from, position);
}

gboolean
maze_stroke_move_to_site (MazeStroke *self, MazeSite site)
{
  return self->walls != NULL ? maze_wall_stroke_move_to (self->walls, site)
                             : maze_stroke_move_to (self, site.cell);
}

gboolean
maze_stroke_release (MazeStroke *self)
{
  return self->walls != NULL && maze_wall_stroke_release (self->walls);
}

MazeDeed
maze_stroke_foresee (const MazeStroke *self)
{
  return self->walls != NULL ? maze_wall_stroke_foresee (self->walls) : MAZE_DEED_NONE;
}

MazeChange *
maze_stroke_finish (MazeStroke *self)
{
  MazeChange *change = self->change;

  g_clear_pointer (&self->walls, maze_wall_stroke_free);
  g_byte_array_unref (self->route);
  g_free (self);
  if (maze_change_is_empty (change))
    g_clear_pointer (&change, maze_change_free);
  return change;
}
