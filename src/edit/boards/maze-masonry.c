/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edit/boards/maze-masonry.h"

#include "core/maze-doors.h"

MazeDoor
maze_tunnel_under (MazePosition cell, MazeDirection way)
{
  return (MazeDoor){ maze_position_step (cell, maze_direction_opposite (way)),
                     maze_tunnel_towards (way) };
}

gboolean
maze_door_is_open (const MazeGrid *grid, MazeDoor door)
{
  MazeIndex index = maze_grid_find_door (grid, door);

  return index != MAZE_NOWHERE && grid->tiles[index] == MAZE_TILE_DOORWAY;
}

static gboolean
leads_inside (const MazeGrid *grid, MazePosition cell, MazeDirection move)
{
  return maze_grid_get (grid, maze_board_step (grid->board, cell, move)) != MAZE_TILE_OUTSIDE;
}

static gboolean
has_tunnel (const MazeGrid *grid, MazePosition cell, MazeDirection way)
{
  return grid->board->kind == MAZE_BOARD_WEAVE &&
         maze_door_is_open (grid, maze_tunnel_under (cell, way));
}

static gboolean
is_bridge (const MazeGrid *grid, MazePosition cell)
{
  return has_tunnel (grid, cell, MAZE_DOWN) || has_tunnel (grid, cell, MAZE_RIGHT);
}

static gboolean
has_stairs (const MazeGrid *grid, MazePosition cell, MazeDirection move)
{
  return grid->board->type->has_levels && maze_door_is_open (grid, (MazeDoor){ cell, move });
}

static int
count_open_sides (const MazeGrid *grid, MazePosition cell, MazeDirection way)
{
  return maze_door_is_open (grid, (MazeDoor){ cell, way }) +
         maze_door_is_open (grid, (MazeDoor){ cell, maze_direction_opposite (way) });
}

/* The corridor that is there stays on top. */
MazeDirection
maze_crossing_choose_way (const MazeGrid *grid, MazePosition cell)
{
  if (is_bridge (grid, cell))
    return has_tunnel (grid, cell, MAZE_DOWN) ? MAZE_RIGHT : MAZE_DOWN;
  return count_open_sides (grid, cell, MAZE_DOWN) > count_open_sides (grid, cell, MAZE_RIGHT)
             ? MAZE_RIGHT
             : MAZE_DOWN;
}

static MazeDeed
foresee_crossing (const MazeGrid *grid, MazePosition cell)
{
  for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
    if (!leads_inside (grid, cell, side))
      return MAZE_DEED_LACK_ROOM;
  return is_bridge (grid, cell) ? MAZE_DEED_SWAP_CROSSING : MAZE_DEED_CROSS;
}

static MazeDeed
foresee_stairs (const MazeGrid *grid, MazePosition cell, gboolean goes_down)
{
  MazeDirection move =
      goes_down || !leads_inside (grid, cell, MAZE_UPSTAIRS) ? MAZE_DOWNSTAIRS : MAZE_UPSTAIRS;

  if (!leads_inside (grid, cell, move) || has_stairs (grid, cell, move))
    return MAZE_DEED_NONE;
  return move == MAZE_UPSTAIRS ? MAZE_DEED_STAIRS_UP : MAZE_DEED_STAIRS_DOWN;
}

static MazeDeed
foresee_in_middle (const MazeGrid *grid, MazeTrowel trowel, MazePosition cell)
{
  MazeTile tile = maze_grid_get (grid, cell);

  if (trowel > MAZE_TROWEL_FILL && tile != MAZE_TILE_FLOOR)
    return MAZE_DEED_CLEAR;
  if (trowel == MAZE_TROWEL_BUILD || trowel == MAZE_TROWEL_ERASE)
    {
      if (is_bridge (grid, cell))
        return MAZE_DEED_REMOVE_TUNNEL;
      if (has_stairs (grid, cell, MAZE_UPSTAIRS) || has_stairs (grid, cell, MAZE_DOWNSTAIRS))
        return MAZE_DEED_REMOVE_STAIRS;
    }
  if (trowel <= MAZE_TROWEL_FILL)
    return tile != MAZE_TILE_WALL ? MAZE_DEED_FILL : MAZE_DEED_NONE;
  if (trowel != MAZE_TROWEL_ERASE && grid->board->kind == MAZE_BOARD_WEAVE)
    return foresee_crossing (grid, cell);
  if (trowel != MAZE_TROWEL_ERASE && grid->board->type->has_levels)
    return foresee_stairs (grid, cell, trowel == MAZE_TROWEL_CARVE_DOWN);
  return MAZE_DEED_MISS_WALL;
}

MazeDeed
maze_deed_foresee (const MazeGrid *grid, MazeTrowel trowel, MazeSite site)
{
  MazeSide side;

  if (!maze_board_has_cell (grid->board, site.cell))
    return MAZE_DEED_NONE;
  if (trowel == MAZE_TROWEL_FILL || !maze_site_get_side (site, grid->board, &side))
    return foresee_in_middle (grid, trowel, site.cell);
  if (!leads_inside (grid, site.cell, side.move))
    return MAZE_DEED_SPARE_RIM;

  MazeDoor door = { site.cell, side.move };

  if (trowel != MAZE_TROWEL_BUILD)
    return maze_grid_can_step (grid, maze_grid_index (grid, site.cell), side.move)
               ? MAZE_DEED_NONE
               : MAZE_DEED_KNOCK_DOWN;
  return maze_door_is_open (grid, door) || maze_grid_find_open_rival (grid, door) != MAZE_NOWHERE
             ? MAZE_DEED_BUILD
             : MAZE_DEED_NONE;
}

static void
set_byte (MazeMason *self, MazeIndex index, MazeTile tile)
{
  const MazeGrid *grid = self->document->grid;

  if (index == MAZE_NOWHERE || grid->tiles[index] == tile)
    return;
  maze_change_set_tile (self->change, self->document, maze_grid_position (grid, index), tile);
  self->has_changed = TRUE;
}

static void
set_cell (MazeMason *self, MazePosition cell, MazeTile tile)
{
  if (maze_board_has_cell (self->document->grid->board, cell))
    set_byte (self, maze_grid_index (self->document->grid, cell), tile);
}

static void
set_door (MazeMason *self, MazeDoor door, MazeTile tile)
{
  set_byte (self, maze_grid_find_door (self->document->grid, door), tile);
}

/* Fails if there is no such door. */
static gboolean
shut_rivals (MazeMason *self, MazeDoor door)
{
  if (maze_grid_find_door (self->document->grid, door) == MAZE_NOWHERE)
    return FALSE;
  for (MazeIndex rival;
       (rival = maze_grid_find_open_rival (self->document->grid, door)) != MAZE_NOWHERE;)
    set_byte (self, rival, MAZE_TILE_WALL);
  return TRUE;
}

void
maze_mason_open (MazeMason *self, MazeDoor door)
{
  if (!shut_rivals (self, door))
    return;
  maze_mason_clear (self, door.cell);
  maze_mason_clear (self, maze_board_step (self->document->grid->board, door.cell, door.move));
  set_door (self, door, MAZE_TILE_DOORWAY);
}

void
maze_mason_shut (MazeMason *self, MazeDoor door)
{
  if (shut_rivals (self, door))
    set_door (self, door, MAZE_TILE_WALL);
}

void
maze_mason_clear (MazeMason *self, MazePosition cell)
{
  if (!maze_tile_is_open (maze_grid_get (self->document->grid, cell)))
    set_cell (self, cell, MAZE_TILE_FLOOR);
}

static void
remove_tunnel (MazeMason *self, MazePosition cell)
{
  if (!is_bridge (self->document->grid, cell))
    return;
  set_door (self, maze_tunnel_under (cell, MAZE_DOWN), MAZE_TILE_WALL);
  set_door (self, maze_tunnel_under (cell, MAZE_RIGHT), MAZE_TILE_WALL);
}

void
maze_mason_fill (MazeMason *self, MazePosition cell)
{
  if (!maze_board_has_cell (self->document->grid->board, cell))
    return;
  remove_tunnel (self, cell);
  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    set_door (self, (MazeDoor){ cell, move }, MAZE_TILE_WALL);
  set_cell (self, cell, MAZE_TILE_WALL);
}

static void
cross (MazeMason *self, MazePosition cell)
{
  MazeDirection under = maze_crossing_choose_way (self->document->grid, cell);
  MazeDirection over = maze_direction_turn_right (under);

  maze_mason_open (self, maze_tunnel_under (cell, under));
  maze_mason_open (self, (MazeDoor){ cell, over });
  maze_mason_open (self, (MazeDoor){ cell, maze_direction_opposite (over) });
}

void
maze_mason_click (MazeMason *self, MazeTrowel trowel, MazeSite site)
{
  MazeDeed deed = maze_deed_foresee (self->document->grid, trowel, site);
  MazeSide side = { .move = MAZE_NO_MOVE };

  maze_site_get_side (site, self->document->grid->board, &side);
  switch (deed)
    {
    case MAZE_DEED_BUILD:
      maze_mason_shut (self, (MazeDoor){ site.cell, side.move });
      break;
    case MAZE_DEED_KNOCK_DOWN:
      maze_mason_open (self, (MazeDoor){ site.cell, side.move });
      break;
    case MAZE_DEED_FILL:
      maze_mason_fill (self, site.cell);
      break;
    case MAZE_DEED_CLEAR:
      set_cell (self, site.cell, MAZE_TILE_FLOOR);
      break;
    case MAZE_DEED_CROSS:
    case MAZE_DEED_SWAP_CROSSING:
      cross (self, site.cell);
      break;
    case MAZE_DEED_REMOVE_TUNNEL:
      remove_tunnel (self, site.cell);
      break;
    case MAZE_DEED_STAIRS_UP:
      maze_mason_open (self, (MazeDoor){ site.cell, MAZE_UPSTAIRS });
      break;
    case MAZE_DEED_STAIRS_DOWN:
      maze_mason_open (self, (MazeDoor){ site.cell, MAZE_DOWNSTAIRS });
      break;
    case MAZE_DEED_REMOVE_STAIRS:
      set_door (self, (MazeDoor){ site.cell, MAZE_UPSTAIRS }, MAZE_TILE_WALL);
      set_door (self, (MazeDoor){ site.cell, MAZE_DOWNSTAIRS }, MAZE_TILE_WALL);
      break;
    default:
      break;
    }
}
