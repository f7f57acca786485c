/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-paths.h"

#define ROUTE_WIDTH 0.24
#define ROUTE_STRENGTH 115 /* in 256ths */

/* How far before the side of its cell a path stops that goes under a bridge, in its own widths. */
#define TUNNEL_GAP 0.45

static gboolean
is_tunnel (const MazeBoard *board, MazeDirection move)
{
  return board->kind == MAZE_BOARD_WEAVE && move >= MAZE_N_SIDES && move != MAZE_NO_MOVE;
}

/* Fails for stairs and for no move, which begin in the centre. */
static gboolean
find_gate (const MazeBoard *board, MazeDoor door, double width, MazeRay *gate)
{
  gboolean goes_under = is_tunnel (board, door.move);
  MazeSide side;

  if (goes_under)
    door.move -= MAZE_N_SIDES;
  if (!maze_side_find (board, door, &side))
    return FALSE;
  *gate = maze_side_get_gate (board, &side);
  gate->at = maze_point_add (gate->at, gate->way, goes_under * TUNNEL_GAP * width);
  return TRUE;
}

MazeRay
maze_cell_face (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  MazePoint centre = maze_board_get_centre (board, cell);
  MazeRay gate;

  if (!find_gate (board, (MazeDoor){ cell, move }, 0, &gate))
    return (MazeRay){ centre, { 0, move == MAZE_UPSTAIRS ? -1 : 1 } };
  return (MazeRay){ centre, maze_point_aim (centre, gate.at) };
}

/* Of a cell that a path passes once, the move other than this one; or MAZE_NO_MOVE. */
static MazeDirection
find_other_arm (guint arms, MazeDirection move)
{
  guint others = arms & ~(1U << move);

  return others != 0 && (others & (others - 1)) == 0 ? g_bit_nth_lsf (others, -1) : MAZE_NO_MOVE;
}

/* A straight corridor of triangles or hexagons has slanting doors, through which a path would
 * wriggle. So there it heads from the gate before to the gate after, which is ahead. */
static MazePoint
straighten (const MazeGrid *grid, const guint8 *arms, MazeDoor door, MazeRay gate, MazePoint ahead)
{
  const MazeBoard *board = grid->board;

  if (board->kind != MAZE_BOARD_HEX && board->kind != MAZE_BOARD_TRIANGLE)
    return gate.way;

  MazePosition next = maze_board_step (board, door.cell, door.move);
  MazeDoor before = { next, find_other_arm (arms[maze_grid_index (grid, next)],
                                            maze_direction_opposite (door.move)) };
  MazeRay behind;

  return find_gate (board, before, 0, &behind) ? maze_point_aim (behind.at, ahead) : gate.way;
}

/* From where one of a cell's moves leaves it to where another does. */
static MazeCurve
get_passage (const MazeGrid *grid, const guint8 *arms, MazePosition cell, MazeDirection a,
             MazeDirection b, double width)
{
  const MazeBoard *board = grid->board;
  MazeRay from;
  MazeRay to;
  gboolean has_from = find_gate (board, (MazeDoor){ cell, a }, width, &from);
  gboolean has_to = a != b && find_gate (board, (MazeDoor){ cell, b }, width, &to);

  if (has_from && has_to)
    {
      from.way = straighten (grid, arms, (MazeDoor){ cell, a }, from, to.at);
      to.way = straighten (grid, arms, (MazeDoor){ cell, b }, to, from.at);
      return maze_curve_join (from, to);
    }

  MazePoint centre = maze_board_get_centre (board, cell);

  if (has_from)
    return maze_curve_reach (from, centre);
  if (!has_to)
    return (MazeCurve){ centre, { centre, centre }, centre };

  MazeCurve back = maze_curve_reach (to, centre);

  return (MazeCurve){ back.to, { back.handles[1], back.handles[0] }, back.from };
}

MazePoint
maze_cell_follow_path (const MazeCellPainter *self, double steps)
{
  const MazePath *path = self->scene->path;

  steps = CLAMP (steps, 0, path->steps);

  guint step = (guint) lround (steps);
  double share = steps - step + 0.5;
  MazePosition cell = maze_path_get_position (path, step);
  MazeDirection back = step > 0 ? maze_direction_opposite (path->moves[step - 1]) : MAZE_NO_MOVE;
  MazeDirection on = step < path->steps ? path->moves[step] : MAZE_NO_MOVE;
  MazeRay gate;

  if (path->board != self->grid->board || !maze_board_has_cell (path->board, cell))
    return maze_board_get_centre (path->board, path->start);

  /* A passage that begins or ends in the centre is only half a step. */
  if (!find_gate (path->board, (MazeDoor){ cell, back }, 0, &gate))
    share = MAX (2 * share - 1, 0);
  else if (on == back || !find_gate (path->board, (MazeDoor){ cell, on }, 0, &gate))
    share = on == back ? 1 - fabs (2 * share - 1) : MIN (2 * share, 1);

  MazeCurve passage =
      get_passage (self->grid, self->trails->arms[MAZE_TRAIL_PATH], cell, back, on, 0);

  return maze_curve_get_point (&passage, share);
}

static void
add_passages (MazeCellPainter *self, const MazeCell *cell, const guint8 *plane, double width)
{
  guint arms = plane[cell->index];
  MazeDirection first = g_bit_nth_lsf (arms, -1);
  MazeDirection last = g_bit_nth_msf (arms, -1);
  gboolean is_junction = (arms & ~(1U << first | 1U << last)) != 0;

  for (MazeDirection move = first; move <= (is_junction ? last : first); move++)
    if (arms & 1 << move)
      {
        MazeCurve passage =
            get_passage (self->grid, plane, cell->position, move, is_junction ? move : last, width);

        maze_ink_add_curve (&self->ink, &passage);
      }
}

/* Under a bridge, a path goes on as dots. */
static void
dot_tunnels (MazeCellPainter *self, const guint8 *arms, MazeColor color, double width)
{
  static const MazeDirection sides[] = { MAZE_UP, MAZE_LEFT };

  maze_ink_begin_strokes (&self->ink, color, width * 0.4);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      if (arms[maze_grid_follow (self->grid, cell->index, sides[i])] &
          1 << maze_tunnel_towards (maze_direction_opposite (sides[i])))
        {
          MazeRay ray = maze_cell_face (self->grid->board, cell->position, sides[i]);

          for (int dot = -1;
               dot <= 1 && maze_board_step (self->grid->board, cell->position, sides[i]).row >= 0;
               dot++)
            maze_ink_add_dot (&self->ink, maze_point_add (ray.at, ray.way, dot * 0.4));
        }
  maze_ink_end (&self->ink);
}

static void
draw_trail (MazeCellPainter *self, MazeTrailKind kind, MazeColor color, double width)
{
  const guint8 *arms = self->trails->arms[kind];

  if (arms == NULL)
    return;
  if (self->grid->board->kind == MAZE_BOARD_WEAVE)
    dot_tunnels (self, arms, color, self->style->has_signs ? width : width / 0.4);
  maze_ink_begin_strokes (&self->ink, color, width);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (arms[cell->index] != 0)
      add_passages (self, cell, arms, width);
  maze_ink_end (&self->ink);
}

static void
draw_arrows (MazeCellPainter *self)
{
  const MazeTrails *trails = self->trails;
  double size = self->style->path * 0.27;

  maze_ink_begin_strokes (&self->ink, self->scene->palette->glyph, self->style->path * 0.15);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    {
      if (trails->arrows[cell->index] == 0)
        continue;

      MazeDirection on = trails->arrows[cell->index] - 1;
      const guint8 *arms = trails->arms[MAZE_TRAIL_PATH];
      MazeDirection back = find_other_arm (arms[cell->index], on);

      if (back == MAZE_NO_MOVE)
        continue;

      MazeCurve passage =
          get_passage (self->grid, arms, cell->position, back, on, self->style->path);
      MazePoint way = maze_point_aim (maze_curve_get_point (&passage, 0.45),
                                      maze_curve_get_point (&passage, 0.55));

      maze_ink_add_chevron (
          &self->ink,
          (MazeRay){ maze_point_add (maze_curve_get_point (&passage, 0.5), way, size / 2), way },
          size);
    }
  maze_ink_end (&self->ink);
}

void
maze_cell_draw_paths (MazeCellPainter *self)
{
  const MazePalette *palette = self->scene->palette;

  draw_trail (self, MAZE_TRAIL_PREVIOUS, palette->previous_path, self->style->path);
  draw_trail (self, MAZE_TRAIL_MONSTERS,
              maze_color_mix (palette->paper, palette->monster, ROUTE_STRENGTH), ROUTE_WIDTH);
  draw_trail (self, MAZE_TRAIL_PATH, palette->path, self->style->path);
  if (self->trails->arrows != NULL && self->style->has_signs)
    draw_arrows (self);
}
