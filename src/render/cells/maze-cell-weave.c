/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-weave.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-cell-ends.h"

/* How much of the wall's colour they have, in 256ths. */
#define LIGHT_VERGE 40
#define DARK_VERGE 64
#define THEMED_VERGE 190
#define SHADOW 130
#define THEMED_SHADOW 70

/* The handles of a curve that is a quarter of a circle, in radii. */
#define QUARTER_HANDLE 0.5523

/* In the order of an outline. */
static const MazeDirection clockwise[] = { MAZE_UP, MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT };

static MazePoint
get_way (MazeDirection side)
{
  MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, side);

  return (MazePoint){ way.column, way.row };
}

/* A bit for each side through which a corridor leaves the cell, in the order of an outline. */
static guint
find_openings (const MazeCellPainter *self, const MazeCell *cell)
{
  MazeRay gap;
  guint openings = 0;
  gboolean has_gap = maze_cell_find_gap_gate (self->grid, cell, &gap);

  for (guint i = 0; i < MAZE_N_SIDES; i++)
    {
      MazePoint way = get_way (clockwise[i]);

      if (maze_cell_is_joined (self, cell->index, clockwise[i]) ||
          maze_cell_is_joined (self, cell->index, maze_tunnel_towards (clockwise[i])) ||
          (has_gap && way.x * gap.way.x + way.y * gap.way.y < -0.5))
        openings |= 1 << i;
    }
  return openings;
}

/* The wall round the corner from one side of the cell to the next. */
static MazeCurve
get_corner (const MazeCellPainter *self, MazePoint centre, guint openings, guint side)
{
  double half = 1 - self->style->inset;
  MazePoint out = get_way (clockwise[side]);
  MazePoint along = maze_point_turn_right (out);
  MazePoint corner = maze_point_add (maze_point_add (centre, out, half), along, half);
  MazePoint from = openings & 1 << side ? maze_point_add (corner, out, self->style->inset)
                                        : maze_point_add (corner, along, -half);
  MazePoint to = openings & 1 << (side + 1) % MAZE_N_SIDES
                     ? maze_point_add (corner, along, self->style->inset)
                     : maze_point_add (corner, out, -half);

  if ((openings >> side ^ openings >> (side + 1) % MAZE_N_SIDES) & 1)
    return (MazeCurve){ from,
                        { maze_point_mix (from, to, 1 / 3.0), maze_point_mix (from, to, 2 / 3.0) },
                        to };
  return (MazeCurve){
    from,
    { maze_point_mix (from, corner, QUARTER_HANDLE), maze_point_mix (to, corner, QUARTER_HANDLE) },
    to,
  };
}

guint
maze_weave_flatten (const MazeCellPainter *self, const MazeCell *cell, MazePoint *corners)
{
  MazePoint centre = maze_board_get_centre (self->grid->board, cell->position);
  guint openings = find_openings (self, cell);
  guint n_corners = 0;

  for (guint side = 0; side < MAZE_N_SIDES; side++)
    {
      MazeCurve curve = get_corner (self, centre, openings, side);

      /* The wall hides what strays. */
      n_corners += maze_curve_flatten (&curve, self->style->wall / 4, corners + n_corners);
      corners[n_corners++] = curve.to;
    }
  return n_corners;
}

MazeColor
maze_weave_get_verge_color (const MazeScene *scene)
{
  const MazePalette *palette = scene->palette;

  return maze_color_mix (palette->paper, maze_cell_get_wall_color (scene),
                         palette->art->draw_wall != NULL  ? THEMED_VERGE
                         : palette->paper < palette->wall ? DARK_VERGE
                                                          : LIGHT_VERGE);
}

void
maze_weave_draw_verges (MazeCellPainter *self)
{
  const MazeBoard *board = self->grid->board;
  MazeColor color = maze_weave_get_verge_color (self->scene);
  MazePoint corners[MAZE_MAX_FLOOR_CORNERS];
  MazeSide sides[MAZE_MAX_CELL_SIDES];

  maze_ink_begin_fills (&self->ink, color);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (maze_cell_get_shown_tile (self->scene, cell->index) != MAZE_TILE_OUTSIDE)
      maze_ink_add_polygon (&self->ink, corners,
                            maze_cell_flatten (board, cell->position, 1, corners));
  maze_ink_end (&self->ink);

  maze_ink_begin_strokes (&self->ink, color, 2 * self->style->inset);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    {
      guint n_sides = maze_board_get_outline (board, cell->position, sides);
      int gap = maze_cell_find_gap (self->grid, cell, sides, n_sides);

      for (int i = 0; i < (int) n_sides; i++)
        if (sides[i].move == MAZE_NO_MOVE && i != gap &&
            maze_cell_get_shown_tile (self->scene, cell->index) != MAZE_TILE_OUTSIDE)
          maze_ink_add_side (&self->ink, board, &sides[i]);
    }
  maze_ink_end (&self->ink);
}

/* Where a tunnel goes under the cell from that side: fills the corners of its mouth, from the edge
 * of the cell to the bridge and back. */
static gboolean
find_mouth (const MazeCellPainter *self, const MazeCell *cell, MazeDirection side,
            MazePoint *corners)
{
  MazeIndex next = maze_grid_follow (self->grid, cell->index, side);

  if (next == cell->index || maze_cell_get_shown_tile (self->scene, next) == MAZE_TILE_OUTSIDE ||
      !maze_cell_is_joined (self, next, maze_tunnel_towards (maze_direction_opposite (side))))
    return FALSE;

  double half = 1 - self->style->inset;
  MazePoint out = get_way (side);
  MazePoint edge =
      maze_point_add (maze_board_get_centre (self->grid->board, cell->position), out, 1);

  corners[0] = maze_point_add (edge, maze_point_turn_right (out), half);
  corners[3] = maze_point_add (edge, maze_point_turn_right (out), -half);
  corners[1] = maze_point_add (corners[0], out, -self->style->inset);
  corners[2] = maze_point_add (corners[3], out, -self->style->inset);
  return TRUE;
}

static GArray *
list_mouths (const MazeCellPainter *self)
{
  GArray *mouths = g_array_new (FALSE, FALSE, sizeof (MazePoint));
  MazePoint corners[4];

  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
      if (find_mouth (self, cell, side, corners))
        g_array_append_vals (mouths, corners, G_N_ELEMENTS (corners));
  return mouths;
}

static void
add_corridor (MazeCellPainter *self, const MazeCell *cell)
{
  MazePoint centre = maze_board_get_centre (self->grid->board, cell->position);
  guint openings = find_openings (self, cell);

  for (guint side = 0; side < MAZE_N_SIDES; side++)
    {
      MazeCurve curve = get_corner (self, centre, openings, side);

      maze_ink_add_curve (&self->ink, &curve);
    }
}

void
maze_weave_draw_walls (MazeCellPainter *self)
{
  MazeColor wall = maze_cell_get_wall_color (self->scene);
  g_autoptr (GArray) mouths = list_mouths (self);
  const MazePoint *corners = (const MazePoint *) (gpointer) mouths->data;

  maze_ink_begin_fills (
      &self->ink,
      maze_color_mix (self->scene->palette->paper, wall,
                      self->scene->palette->art->draw_wall != NULL ? THEMED_SHADOW : SHADOW));
  for (guint i = 0; i < mouths->len; i += 4)
    maze_ink_add_polygon (&self->ink, corners + i, 4);
  maze_ink_end (&self->ink);

  maze_ink_begin_strokes (&self->ink, wall, self->style->wall);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (maze_cell_get_shown_tile (self->scene, cell->index) != MAZE_TILE_OUTSIDE)
      add_corridor (self, cell);
  for (guint i = 0; i < mouths->len; i += 4)
    for (guint j = i; j < i + 3; j++)
      maze_ink_add_line (&self->ink, corners[j], corners[j + 1]);
  maze_ink_end (&self->ink);
}
