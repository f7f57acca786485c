/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/boards/maze-wall-stroke.h"

/* In tiles, of which a cell is about two wide. */
#define CLICK_REACH 0.6
#define SAMPLE_PITCH 0.1
#define CORNER_REACH 0.35
#define GRAZE_REACH 0.4
#define NEIGHBOUR_REACH 3.9 /* less than from one level to the next */

/* A line moves on once the pointer is this much nearer to the next corner, so that an unsteady hand
 * makes no stubs. */
#define STEADINESS 0.3

/* Of the angle between a drag and a wall that it runs along. */
#define ALONG_COSINE 0.8

/* The cells at a corner are found by looking round it. */
#define N_LOOKS 12
#define LOOK_RADIUS 0.2

struct _MazeWallStroke
{
  MazeMason mason;
  MazeTrowel trowel;
  MazeSite last; /* the first, while it is a click */
  gboolean is_click;

  MazePoint corner; /* where the line of walls has come to */

  MazePosition cell;       /* where the drag has come to */
  MazeDirection way_under; /* by which it came there, if it may go on beneath; or MAZE_NO_MOVE */
};

static const MazeGrid *
get_grid (const MazeWallStroke *self)
{
  return self->mason.document->grid;
}

static guint
get_outline_at (const MazeBoard *board, MazePoint point, MazePosition *cell, MazeSide *sides)
{
  *cell = maze_board_locate (board, point);
  return cell->row >= 0 ? maze_board_get_outline (board, *cell, sides) : 0;
}

/* Of the angle between a side and a move. */
static double
measure_cosine (const MazeSide *side, MazePoint from, MazePoint to)
{
  return ((side->to.x - side->from.x) * (to.x - from.x) +
          (side->to.y - side->from.y) * (to.y - from.y)) /
         maze_point_distance (side->from, side->to) / maze_point_distance (from, to);
}

/* The nearest corner; but a drag along a wall begins with all of that wall. */
static void
find_corner (MazeWallStroke *self, MazePoint point, MazePoint towards)
{
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  MazePosition cell;
  guint n_sides = get_outline_at (get_grid (self)->board, point, &cell, sides);
  int side = maze_site_find (get_grid (self), point).side;
  double cosine = side != MAZE_MIDDLE ? measure_cosine (&sides[side], point, towards) : 0;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < n_sides; i++)
    if (maze_point_distance (point, sides[i].from) < least)
      {
        least = maze_point_distance (point, sides[i].from);
        self->corner = sides[i].from;
      }
  if (least > CORNER_REACH && fabs (cosine) > ALONG_COSINE)
    self->corner = cosine > 0 ? sides[side].from : sides[side].to;
}

/* Builds the side that leads from the corner most towards point. Fails if none leads there. */
static gboolean
build_towards (MazeWallStroke *self, MazePoint point)
{
  MazePoint corner = self->corner;
  double least = maze_point_distance (corner, point) - STEADINESS;
  MazeDoor door = { MAZE_NO_CELL };

  for (int look = 0; look < N_LOOKS; look++)
    {
      double angle = (look + 0.5) * 2 * G_PI / N_LOOKS;
      MazePoint near = { corner.x + LOOK_RADIUS * cos (angle),
                         corner.y + LOOK_RADIUS * sin (angle) };
      MazeSide sides[MAZE_MAX_CELL_SIDES];
      MazePosition cell;
      guint n_sides = get_outline_at (get_grid (self)->board, near, &cell, sides);

      for (guint i = 0; i < 2 * n_sides; i++)
        {
          const MazeSide *side = &sides[i / 2];
          MazePoint start = i % 2 ? side->to : side->from;
          MazePoint end = i % 2 ? side->from : side->to;

          if (maze_point_distance (start, corner) < LOOK_RADIUS &&
              maze_point_distance (end, point) < least)
            {
              least = maze_point_distance (end, point);
              self->corner = end;
              door = (MazeDoor){ cell, side->move };
            }
        }
    }
  maze_mason_shut (&self->mason, door);
  return door.cell.row >= 0;
}

static void
build (MazeWallStroke *self, MazePoint point, MazePoint towards)
{
  MazePosition cell = maze_board_locate (get_grid (self)->board, point);

  /* A line begins anew wherever the drag comes onto the board. */
  if (cell.row >= 0 && self->cell.row < 0)
    find_corner (self, point, towards);
  self->cell = cell;
  while (cell.row >= 0 && build_towards (self, point))
    continue;
}

static gboolean
is_corridor_across (const MazeGrid *grid, MazePosition cell, MazeDirection way)
{
  for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
    if (maze_door_is_open (grid, (MazeDoor){ cell, side }) !=
        (maze_direction_get_axis (side) != maze_direction_get_axis (way)))
      return FALSE;
  return TRUE;
}

static void
carve_step (MazeWallStroke *self, MazeDirection move)
{
  const MazeGrid *grid = get_grid (self);
  MazePosition cell = self->cell;
  MazePosition next = maze_board_step (grid->board, cell, move);
  MazeDirection way_under = self->way_under;
  gboolean may_go_under = grid->board->kind == MAZE_BOARD_WEAVE &&
                          self->trowel != MAZE_TROWEL_ERASE && move != way_under &&
                          is_corridor_across (grid, next, move);
  gboolean follows_tunnel =
      may_go_under && maze_door_is_open (grid, maze_tunnel_under (next, move));

  self->cell = next;
  self->way_under = may_go_under ? move : MAZE_NO_MOVE;
  if (move == way_under)
    {
      maze_mason_open (&self->mason, maze_tunnel_under (cell, move));
      return;
    }
  if (way_under != MAZE_NO_MOVE && move == maze_direction_opposite (way_under))
    return;
  if (way_under != MAZE_NO_MOVE)
    maze_mason_open (&self->mason, (MazeDoor){ cell, maze_direction_opposite (way_under) });
  if (!follows_tunnel)
    maze_mason_open (&self->mason, (MazeDoor){ cell, move });
}

/* The move through a side that brings the corridor nearest to cell; or MAZE_NO_MOVE. */
static MazeDirection
find_way_to (const MazeWallStroke *self, MazePosition cell)
{
  const MazeBoard *board = get_grid (self)->board;

  if (self->cell.row < 0)
    return MAZE_NO_MOVE;

  MazePoint goal = maze_board_get_centre (board, cell);
  double least = maze_point_distance (maze_board_get_centre (board, self->cell), goal);
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = least < NEIGHBOUR_REACH ? maze_board_get_outline (board, self->cell, sides) : 0;
  MazeDirection best = MAZE_NO_MOVE;

  for (guint i = 0; i < n_sides; i++)
    {
      MazePosition next = maze_board_step (board, self->cell, sides[i].move);
      double distance = next.row >= 0
                            ? maze_point_distance (maze_board_get_centre (board, next), goal)
                            : G_MAXDOUBLE;

      if (distance < least)
        {
          least = distance;
          best = sides[i].move;
        }
    }
  return best;
}

/* Also round a corner that a drag passes exactly through, and round a notch in the rim. */
static void
carve_to (MazeWallStroke *self, MazePosition cell)
{
  if (cell.row < 0)
    return;
  for (MazeDirection move; (move = find_way_to (self, cell)) != MAZE_NO_MOVE;)
    carve_step (self, move);
  if (!maze_position_equal (self->cell, cell))
    self->way_under = MAZE_NO_MOVE;
  self->cell = cell;
  maze_mason_clear (&self->mason, cell);
}

/* A wall also falls to a drag that runs along it. */
static void
graze (MazeWallStroke *self, MazePoint point, MazePoint towards)
{
  const MazeBoard *board = get_grid (self)->board;
  MazeSite site = maze_site_find (get_grid (self), point);
  MazeSide side;

  if (maze_site_get_side (site, board, &side) &&
      maze_point_distance (point, maze_board_halve_side (board, &side)) < GRAZE_REACH &&
      fabs (measure_cosine (&side, point, towards)) > ALONG_COSINE)
    maze_mason_click (&self->mason, MAZE_TROWEL_ERASE, site);
}

/* towards is farther on, in the direction of the drag. */
static void
pass (MazeWallStroke *self, MazePoint point, MazePoint towards)
{
  MazePosition cell = maze_board_locate (get_grid (self)->board, point);

  if (self->trowel == MAZE_TROWEL_BUILD)
    build (self, point, towards);
  else if (self->trowel == MAZE_TROWEL_FILL)
    maze_mason_fill (&self->mason, cell);
  else
    {
      carve_to (self, cell);
      graze (self, point, towards);
    }
}

static void
sweep (MazeWallStroke *self, MazePoint from, MazePoint to)
{
  int n_samples = (int) ceil (maze_point_distance (from, to) / SAMPLE_PITCH);
  MazePoint way = { to.x - from.x, to.y - from.y };

  for (int i = 0; i <= n_samples && n_samples > 0; i++)
    pass (self, (MazePoint){ from.x + way.x * i / n_samples, from.y + way.y * i / n_samples },
          (MazePoint){ to.x + way.x, to.y + way.y });
}

static void
step_on (MazeWallStroke *self, MazeSite site)
{
  if (self->trowel == MAZE_TROWEL_FILL || site.side != MAZE_MIDDLE)
    maze_mason_click (&self->mason, self->trowel, site);
  if (self->trowel > MAZE_TROWEL_FILL)
    carve_to (self, site.cell);
}

MazeWallStroke *
maze_wall_stroke_new (MazeChange *change, MazeDocument *document, MazeTrowel trowel, MazeSite first)
{
  MazeWallStroke *self = g_new (MazeWallStroke, 1);

  *self = (MazeWallStroke){
    { change, document },     trowel, first, .is_click = TRUE, .cell = MAZE_NO_CELL,
    .way_under = MAZE_NO_MOVE
  };
  return self;
}

void
maze_wall_stroke_free (MazeWallStroke *self)
{
  g_free (self);
}

gboolean
maze_wall_stroke_move_to (MazeWallStroke *self, MazeSite site)
{
  if (self->is_click && maze_point_distance (self->last.point, site.point) < CLICK_REACH)
    return FALSE;

  self->mason.has_changed = FALSE;
  if (site.is_stepped && self->is_click)
    step_on (self, self->last);
  if (site.is_stepped)
    step_on (self, site);
  else
    sweep (self, self->last.point, site.point);
  self->is_click = FALSE;
  self->last = site;
  return self->mason.has_changed;
}

gboolean
maze_wall_stroke_release (MazeWallStroke *self)
{
  self->mason.has_changed = FALSE;
  if (self->is_click)
    maze_mason_click (&self->mason, self->trowel, self->last);
  self->is_click = FALSE;
  return self->mason.has_changed;
}

MazeDeed
maze_wall_stroke_foresee (const MazeWallStroke *self)
{
  return self->is_click ? maze_deed_foresee (get_grid (self), self->trowel, self->last)
                        : MAZE_DEED_NONE;
}
