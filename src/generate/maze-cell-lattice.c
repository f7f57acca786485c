/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-cell-lattice.h"

#include "core/maze-doors.h"
#include "platform/maze-memory.h"

/* However small the maze, a rare move may be made in about this many places. */
#define LEAST_SITES 3

#define ALL_SIDES ((1 << MAZE_N_SIDES) - 1)

#define FOR_EACH_CELL(cell, lattice)                                                               \
  for (int row = 0; row < (lattice)->rows; row++)                                                  \
    for (guint32 cell = maze_lattice_cell (lattice, row, 0), end = (cell) + (lattice)->columns;    \
         (cell) < end; (cell)++)                                                                   \
      if (((lattice)->cells[cell] & MAZE_CELL_BORDER) == 0)

#define FOR_EACH_SIDE(side, sides)                                                                 \
  for (guint left = (sides), side; left != 0 && ((side) = __builtin_ctz (left), TRUE);             \
       left &= left - 1)

static MazeDoor
get_door (const MazeLattice *self, guint32 cell, MazeDirection side)
{
  return (MazeDoor){ maze_grid_position (self->grid, cell), side };
}

/* Those of moves that lead to another cell of the maze. */
static inline guint8
find_ways (const MazeLattice *self, guint32 cell, guint8 moves)
{
  guint8 ways = self->tables->sides[self->links->choices[cell]].all & moves;

  FOR_EACH_SIDE (side, self->is_shaped ? ways : 0)
    if (self->cells[maze_grid_follow (self->grid, cell, side)] & MAZE_CELL_BORDER)
      ways ^= 1 << side;
  return ways;
}

static void
set_way (MazeLattice *self, guint32 cell, MazeDirection side, gboolean is_allowed)
{
  guint32 next = maze_grid_follow (self->grid, cell, side);
  MazeDirection back = maze_direction_opposite (side);

  self->ways[cell] = (self->ways[cell] & ~(1 << side)) | is_allowed << side;
  self->ways[next] = (self->ways[next] & ~(1 << back)) | is_allowed << back;
}

/* Allows a rare move, in place of its usual rivals; unless one of them is rare and was first. */
static void
make_site (MazeLattice *self, guint32 cell, MazeDirection side)
{
  const MazeBoardType *type = self->grid->board->type;
  MazeDoor rivals[MAZE_MAX_RIVALS];
  guint n_rivals =
      type->list_rivals != NULL ? type->list_rivals (get_door (self, cell, side), rivals) : 0;

  /* A bridge needs a cell at each of its ends. */
  if (n_rivals > 0 && find_ways (self, maze_grid_follow (self->grid, cell, side % MAZE_N_SIDES),
                                 ALL_SIDES) != ALL_SIDES)
    return;

  for (guint i = 0; i < n_rivals; i++)
    if (self->ways[maze_grid_index (self->grid, rivals[i].cell)] & type->rare_moves &
        1 << rivals[i].move)
      return;
  for (guint i = 0; i < n_rivals; i++)
    if (maze_grid_find_door (self->grid, rivals[i]) != MAZE_NOWHERE)
      set_way (self, maze_grid_index (self->grid, rivals[i].cell), rivals[i].move, FALSE);
  set_way (self, cell, side, TRUE);
}

/* The rare moves that a cell has to later ones. */
static guint8
find_sites (const MazeLattice *self, guint32 cell)
{
  return find_ways (self, cell, self->grid->board->type->rare_moves) &
         self->tables->sides[self->links->choices[cell]].onward;
}

/* Level by level, so that each has stairs to the next. Selection sampling, as for loops. */
static void
choose_sites (MazeLattice *self)
{
  const MazeBoard *board = self->grid->board;

  for (int row = 0; row < board->rows; row += board->size.rows)
    {
      guint32 first = maze_lattice_cell (self, row, 0);
      guint32 end = maze_lattice_cell (self, row + board->size.rows, 0);
      guint32 n_left = 0;

      for (guint32 cell = first; cell < end; cell++)
        if ((self->cells[cell] & MAZE_CELL_BORDER) == 0)
          n_left += self->tables->lists[find_sites (self, cell)] >> 24;

      guint32 n_wanted = n_left <= LEAST_SITES + 1
                             ? n_left
                             : MAX (n_left * board->type->rare_share / 100, LEAST_SITES);

      for (guint32 cell = first; n_wanted > 0; cell++)
        if ((self->cells[cell] & MAZE_CELL_BORDER) == 0)
          FOR_EACH_SIDE (side, find_sites (self, cell))
            if (maze_random_below (&self->random, n_left--) < n_wanted)
              {
                make_site (self, cell, side);
                n_wanted--;
              }
    }
}

static MazeSideTables *
make_tables (const MazeLinks *links)
{
  MazeSideTables *self = g_malloc0 (sizeof *self + links->n_offsets * sizeof *self->sides);

  for (guint sides = 0; sides < G_N_ELEMENTS (self->lists); sides++)
    FOR_EACH_SIDE (side, sides)
      self->lists[sides] += (1 << 24) + (side << MAZE_MOVE_BITS * (self->lists[sides] >> 24));
  for (guint i = 0; i < links->n_offsets; i++)
    for (MazeDirection side = 0; side < MAZE_MAX_MOVES; side++)
      {
        self->sides[i].all |= (links->offsets[i].cells[side] != 0) << side;
        self->sides[i].onward |= (links->offsets[i].cells[side] > 0) << side;
      }
  return self;
}

static void
mark_border (guint8 *restrict cells, const guint8 *restrict tiles, gsize n_bytes)
{
  for (gsize i = 0; i < n_bytes; i++)
    cells[i] = tiles[i] == MAZE_TILE_FLOOR ? 0 : MAZE_CELL_BORDER;
}

static MazeLattice *
make_lattice (MazeGrid *grid, guint64 seed)
{
  MazeLattice *self = g_new0 (MazeLattice, 1);
  const MazeBoard *board = grid->board;
  gsize n_bytes = (gsize) (board->rows + 2) * grid->stride;

  self->rows = board->rows;
  self->columns = board->columns;
  self->stride = grid->stride;
  self->random = (MazeRandom){ seed };
  self->grid = grid;
  self->links = grid->links;
  self->tiles = grid->tiles;
  self->tables = make_tables (grid->links);
  self->is_shaped = maze_grid_is_shaped (grid);
  self->cells = maze_allocate_scattered (n_bytes, 1);
  self->ways = maze_allocate_scattered (n_bytes, 1);
  mark_border (self->cells, grid->tiles, n_bytes);

  FOR_EACH_CELL (cell, self)
    {
      self->ways[cell] = find_ways (self, cell, ~board->type->rare_moves);
      self->n_cells++;
    }
  if (board->type->rare_moves != 0)
    choose_sites (self);
  return self;
}

static void
shut_door (MazeLattice *self, guint32 cell, MazeDirection side)
{
  MazeIndex door = maze_grid_get_door (self->grid, cell, side);

  self->tiles[door] = MAZE_TILE_WALL;
  if (self->trace != NULL)
    maze_trace_set_tile (self->trace, door, MAZE_TILE_WALL);
}

/* Where a bridge is a dead end, it becomes a cell of the way under it, which leaves a tree a tree.
 * Returns the cell that it hung on, which may now be such a bridge itself; or 0. */
static guint32
level_bridge (MazeLattice *self, guint32 cell)
{
  /* A tunnel takes two of the sides of its bridge. */
  if ((self->ways[cell] & ALL_SIDES) == ALL_SIDES)
    return 0;

  for (MazeDirection side = MAZE_DOWN; side <= MAZE_LEFT; side++)
    {
      guint32 mouth = maze_grid_follow (self->grid, cell, side);
      MazeDirection back = maze_direction_opposite (side);
      MazeDirection way = 0;

      if (mouth == cell ||
          !maze_grid_is_door_open (self->grid, mouth, maze_tunnel_towards (back)) ||
          maze_grid_count_ways (self->grid, cell) != 1)
        continue;

      while (!maze_grid_is_door_open (self->grid, cell, way))
        way++;
      shut_door (self, cell, way);
      shut_door (self, mouth, maze_tunnel_towards (back));
      maze_lattice_open_door (self, cell, side);
      maze_lattice_open_door (self, cell, back);
      return maze_grid_follow (self->grid, cell, way);
    }
  return 0;
}

static void
level_bridges (MazeLattice *self)
{
  FOR_EACH_CELL (cell, self)
    for (guint32 bridge = cell; bridge != 0;)
      bridge = level_bridge (self, bridge);
}

/* After this no tunnel is dug, and the walls of those that were not may go. */
static void
finish_tunnels (MazeLattice *self)
{
  guint8 usual_moves = ~self->grid->board->type->rare_moves;

  FOR_EACH_CELL (cell, self)
    self->ways[cell] = find_ways (self, cell, usual_moves);
  FOR_EACH_CELL (cell, self)
    for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
      if (maze_grid_is_door_open (self->grid, cell, maze_tunnel_towards (side)))
        set_way (self, cell, side, FALSE);
}

/* Returns how many of n_loops found no door. */
static guint
add_loops (MazeLattice *self, guint n_loops)
{
  guint n_shut = 0;

  if (n_loops == 0)
    return 0;
  FOR_EACH_CELL (cell, self)
    FOR_EACH_SIDE (side, maze_lattice_get_own_sides (self, cell))
      n_shut += !maze_lattice_is_door_open (self, cell, side);

  guint n_wanted = MIN (n_loops, n_shut);

  n_loops -= n_wanted;
  FOR_EACH_CELL (cell, self)
    FOR_EACH_SIDE (side, maze_lattice_get_own_sides (self, cell))
      if (n_wanted > 0 && !maze_lattice_is_door_open (self, cell, side) &&
          maze_random_below (&self->random, n_shut--) < n_wanted)
        {
          maze_lattice_open_door (self, cell, side);
          n_wanted--;
        }
  return n_loops;
}

gboolean
maze_carve_cells (MazeFilling *filling, GError **error)
{
  const MazeRecipe *recipe = filling->recipe;
  gboolean has_tunnels = filling->grid->board->type->list_rivals != NULL;
  g_autoptr (MazeLattice) self = make_lattice (filling->grid, recipe->seed);

  if (filling->trace != NULL)
    {
      maze_trace_begin_tiles (filling->trace, filling->grid);
      self->trace = filling->trace->overflowed ? NULL : filling->trace;
    }
  if (!recipe->generator->carve (self, filling->progress, error))
    return FALSE;
  if (has_tunnels)
    level_bridges (self);
  if (has_tunnels && (recipe->loops > 0 || recipe->braid > 0))
    finish_tunnels (self);

  /* More stairs would crowd the picture, so they come only when there is no wall left. */
  guint n_loops = add_loops (self, recipe->loops);

  if (n_loops > 0 && !has_tunnels)
    {
      FOR_EACH_CELL (cell, self)
        self->ways[cell] = find_ways (self, cell, G_MAXUINT8);
      add_loops (self, n_loops);
    }
  maze_lattice_braid (self, recipe->braid);
  filling->random = self->random;
  return TRUE;
}

guint
maze_count_spare_doors (const MazeBoard *board)
{
  guint8 left_out = board->type->list_rivals != NULL ? board->type->rare_moves : 0;
  MazeLinks *links = maze_links_new (board);
  gsize n_indices = (gsize) (board->rows + 1) * (maze_links_measure_grid (board).column + 2);
  guint n_doors = 0;

  for (MazeIndex index = 0; index < n_indices; index++)
    for (MazeDirection move = 0; links->choices[index] != 0 && move < board->n_moves; move++)
      n_doors += maze_links_get (links, index)->cells[move] > 0 && (left_out & 1 << move) == 0;
  maze_links_unref (links);
  return n_doors - (board->n_cells - 1);
}
