/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rings around one cell in the middle. A row is a ring, and its places go clockwise from the top.
 */

#include "core/boards/maze-pitch.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLOCKWISE MAZE_RIGHT
#define ANTICLOCKWISE MAZE_LEFT
#define FIRST_PLACES 6

/* A ring has twice the places of the one inside it where its cells would otherwise be over one and
 * a half times as wide as they are deep. That is so in rings 2, 3, 6, 12, 23, 46, and so on. */
static int
count_places (int ring)
{
  /* 2π / 1.5, as a fraction, so that every machine agrees. */
  guint fitting = ring * 1420 / (339 * FIRST_PLACES);

  if (ring < 2)
    return ring == 0 ? 1 : FIRST_PLACES;
  return FIRST_PLACES << g_bit_storage (fitting);
}

static MazePosition
get_inner (MazePosition cell)
{
  return (MazePosition){ cell.row - 1,
                         cell.column * count_places (cell.row - 1) / count_places (cell.row) };
}

/* The move into a cell from the ring inside it. Its opposite must be free to lead back, so the
 * six moves of the middle take all that do not go round, and ring 2 makes way for two of them. */
static MazeDirection
get_way_out_to (MazePosition cell)
{
  static const guint8 from_middle[FIRST_PLACES] = { 0, 4, 5, 6, 3, 7 };
  gboolean is_second = count_places (cell.row - 1) < count_places (cell.row) && cell.column & 1;

  if (cell.row == 1)
    return from_middle[cell.column];
  if (cell.row == 2 && cell.column >= 8)
    return is_second ? 6 : 5;
  return is_second ? 4 : 0;
}

/* Those that touch a cell in the next ring. Returns how many there are. */
static int
find_outer (MazePosition cell, MazePosition *first)
{
  int n_outer = count_places (cell.row + 1) / count_places (cell.row);

  *first = (MazePosition){ cell.row + 1, cell.column * n_outer };
  return n_outer;
}

static MazePoint
measure (MazeBoard *board)
{
  board->columns = count_places (board->rows - 1);
  return (MazePoint){ 2 * board->rows * MAZE_CELL_WIDTH, 2 * board->rows * MAZE_CELL_WIDTH };
}

static MazePosition
step (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  int n_places = count_places (cell.row);
  MazePosition outer;

  if (cell.row > 0 && (move == CLOCKWISE || move == ANTICLOCKWISE))
    return (MazePosition){ cell.row,
                           (cell.column + (move == CLOCKWISE ? 1 : n_places - 1)) % n_places };
  if (cell.row > 0 && move == maze_direction_opposite (get_way_out_to (cell)))
    return get_inner (cell);
  for (int n_left = find_outer (cell, &outer); n_left > 0; n_left--, outer.column++)
    if (move == get_way_out_to (outer))
      return outer;
  return MAZE_NO_CELL;
}

static char
get_letter (const MazeBoard *board, MazePosition cell, MazeDirection move)
{
  MazePosition next = step (board, cell, move);
  MazePosition first;

  if (next.row < 0)
    return ' ';
  if (next.row == cell.row)
    return move == CLOCKWISE ? 'C' : 'A';
  if (next.row < cell.row)
    return 'I';
  find_outer (cell, &first);
  return (char) ((cell.row == 0 ? '1' : 'O') + next.column - first.column);
}

/* In to some ring, round it, and out again. Of rings with as many places, the outermost is best. */
static guint
measure_distance (const MazeBoard *board, MazePosition a, MazePosition b)
{
  int a_places = count_places (a.row);
  int b_places = count_places (b.row);
  int least = a.row + b.row;

  for (int ring = MIN (a.row, b.row); ring > 0 && a.row + b.row - 2 * ring < least;)
    {
      int n_places = count_places (ring);
      int gap = ABS (a.column * n_places / a_places - b.column * n_places / b_places);

      least = MIN (least, a.row + b.row - 2 * ring + MIN (gap, n_places - gap));

      /* The last ring with half as many: count_places(), turned round. */
      ring = (n_places / 2 * 339 - 1) / 1420;
    }
  return least;
}

/* rings is counted from the middle, and turns clockwise from the top. */
static MazePoint
get_point (const MazeBoard *board, double rings, double turns)
{
  return (MazePoint){ (board->rows + rings * sin (2 * G_PI * turns)) * MAZE_CELL_WIDTH,
                      (board->rows - rings * cos (2 * G_PI * turns)) * MAZE_CELL_WIDTH };
}

static MazePoint
get_centre (const MazeBoard *board, MazePosition cell)
{
  return get_point (board, cell.row > 0 ? cell.row + 0.5 : 0,
                    (cell.column + 0.5) / count_places (cell.row));
}

static guint
get_outline (const MazeBoard *board, MazePosition cell, MazeSide *sides)
{
  MazePoint corners[MAZE_MAX_CELL_SIDES + 1];
  MazeDirection moves[MAZE_MAX_CELL_SIDES + 1];
  MazePosition outer;
  int n_outer = find_outer (cell, &outer);
  double outer_turns = 1.0 / count_places (outer.row);
  guint n_sides = n_outer;

  for (int i = 0; i <= n_outer; i++)
    corners[i] = get_point (board, outer.row, (outer.column + i) * outer_turns);
  for (int i = 0; i < n_outer; i++)
    moves[i] = get_way_out_to ((MazePosition){ outer.row, outer.column + i });
  if (cell.row > 0)
    {
      moves[n_sides++] = CLOCKWISE;
      corners[n_sides] = get_point (board, cell.row, (outer.column + n_outer) * outer_turns);
      moves[n_sides++] = maze_direction_opposite (get_way_out_to (cell));
      corners[n_sides] = get_point (board, cell.row, outer.column * outer_turns);
      moves[n_sides++] = ANTICLOCKWISE;
    }

  maze_sides_join (corners, moves, n_sides, sides);
  for (guint i = 0; i < n_sides; i++)
    sides[i].is_arc = moves[i] != CLOCKWISE && moves[i] != ANTICLOCKWISE;
  return n_sides;
}

/* From -1/2 to 1/2, for a point that is counted from the middle. */
static double
get_turns (double x, double y)
{
  return atan2 (x, -y) / (2 * G_PI);
}

static MazePosition
locate (const MazeBoard *board, MazePoint point)
{
  double x = point.x - board->rows * MAZE_CELL_WIDTH;
  double y = point.y - board->rows * MAZE_CELL_WIDTH;
  int ring = maze_pitch_count (hypot (x, y), MAZE_CELL_WIDTH);
  int n_places = count_places (ring);

  return (MazePosition){ ring, (int) ((1 + get_turns (x, y)) * n_places) % n_places };
}

static void
list_places (int ring, double first_turns, double last_turns, GArray *areas)
{
  int n_places = count_places (ring);
  int first = (int) floor (first_turns * n_places) - 1;
  int length = MIN ((int) ceil (last_turns * n_places) + 1 - first, n_places);

  first = (first + 2 * n_places) % n_places;
  g_array_append_vals (
      areas,
      (MazeArea[]){ { { ring, first }, { ring + 1, MIN (first + length, n_places) } },
                    { { ring, 0 }, { ring + 1, first + length - n_places } } },
      2);
}

static void
list_visible (const MazeBoard *board, MazeBox box, GArray *areas)
{
  double middle = board->rows * MAZE_CELL_WIDTH;
  double xs[] = { box.first.x - middle, box.end.x - middle };
  double ys[] = { box.first.y - middle, box.end.y - middle };
  double nearest = hypot (CLAMP (0, xs[0], xs[1]), CLAMP (0, ys[0], ys[1]));
  double farthest = hypot (MAX (-xs[0], xs[1]), MAX (-ys[0], ys[1]));
  double towards = get_turns (xs[0] + xs[1], ys[0] + ys[1]);
  double before = nearest > 0 ? 0 : -0.5;
  double after = -before;

  for (guint corner = 0; corner < 4; corner++)
    {
      double aside = remainder (get_turns (xs[corner % 2], ys[corner / 2]) - towards, 1);

      before = MIN (before, aside);
      after = MAX (after, aside);
    }
  for (int ring = MAX (maze_pitch_count (nearest, MAZE_CELL_WIDTH) - 1, 0);
       ring < MIN (maze_pitch_count (farthest, MAZE_CELL_WIDTH) + 2, board->rows); ring++)
    list_places (ring, towards + before, towards + after, areas);
}

const MazeBoardType maze_board_type_circle = {
  "circle",
  N_ ("Circle"),
  N_ ("Rings, from the rim to the middle"),
  { 1, 9, 0 },
  "OACIPOPI",
  .has_rings = TRUE,
  .measure = measure,
  .step = step,
  .measure_distance = measure_distance,
  .get_centre = get_centre,
  .get_outline = get_outline,
  .locate = locate,
  .list_visible = list_visible,
  .count_places = count_places,
  .get_letter = get_letter,
};
