/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-captions.h"

#include "core/boards/maze-boards.h"
#include "core/maze-numbers.h"
#include "core/maze-step.h"

#include <glib/gi18n.h>

char *
maze_caption_steps (guint steps)
{
  g_autofree char *count = maze_format_count (steps);

  return g_strdup_printf (ngettext ("%s step", "%s steps", steps), count);
}

char *
maze_caption_turns (guint turns)
{
  g_autofree char *count = maze_format_count (turns);

  return g_strdup_printf (ngettext ("%s turn", "%s turns", turns), count);
}

char *
maze_caption_cost (MazeCost cost)
{
  g_autofree char *amount = maze_cost_format_grouped (cost);

  return g_strdup_printf (_ ("cost %s"), amount);
}

char *
maze_caption_position (const MazeBoard *board, MazePosition position, int origin)
{
  int numbers[MAZE_MAX_COORDINATES];

  maze_board_get_coordinates (board, position, origin, numbers);
  if (maze_board_types[board->kind]->has_levels)
    return g_strdup_printf (_ ("Level %d, row %d, column %d"), numbers[0], numbers[1], numbers[2]);
  if (maze_board_types[board->kind]->has_rings)
    return g_strdup_printf (_ ("Ring %d, place %d"), numbers[0], numbers[1]);
  return g_strdup_printf (_ ("Row %d, column %d"), numbers[0], numbers[1]);
}

char *
maze_caption_size (const MazeGrid *grid)
{
  if (!maze_grid_is_square (grid))
    return maze_board_describe (grid->board);

  /* Translators: rows and columns */
  return g_strdup_printf (_ ("%d × %d tiles"), grid->rows, grid->columns);
}

static guint
count_cells (const MazeGrid *grid)
{
  guint n_cells = 0;

  for (int row = 0; row < grid->board->rows; row++)
    {
      const guint8 *tiles = maze_grid_row (grid, row);

      for (int place = maze_board_count_places (grid->board, row); place-- > 0;)
        n_cells += tiles[place] != MAZE_TILE_OUTSIDE;
    }
  return n_cells;
}

char *
maze_caption_cells (const MazeGrid *grid)
{
  if (maze_grid_is_square (grid))
    return g_strdup_printf (_ ("%d × %d cells"), (grid->rows - 1) / 2, (grid->columns - 1) / 2);

  guint n_cells = count_cells (grid);
  g_autofree char *count = maze_format_count (n_cells);

  return g_strdup_printf (ngettext ("%s cell", "%s cells", n_cells), count);
}

const char *
maze_caption_deed (MazeDeed deed)
{
  static const char *const deeds[] = {
    [MAZE_DEED_BUILD] = N_ ("Build this wall"),
    [MAZE_DEED_KNOCK_DOWN] = N_ ("Knock down this wall"),
    [MAZE_DEED_FILL] = N_ ("Make this cell solid"),
    [MAZE_DEED_CLEAR] = N_ ("Make this cell floor"),
    [MAZE_DEED_CROSS] = N_ ("Make a crossing"),
    [MAZE_DEED_SWAP_CROSSING] = N_ ("Swap over and under"),
    [MAZE_DEED_REMOVE_TUNNEL] = N_ ("Remove the tunnel"),
    [MAZE_DEED_STAIRS_UP] = N_ ("Add stairs up; with Shift, down"),
    [MAZE_DEED_STAIRS_DOWN] = N_ ("Add stairs down"),
    [MAZE_DEED_REMOVE_STAIRS] = N_ ("Remove the stairs"),
    [MAZE_DEED_SPARE_RIM] = N_ ("The outer wall opens only beside an entrance or an exit."),
    [MAZE_DEED_LACK_ROOM] = N_ ("A crossing needs a cell on each of its four sides."),
    [MAZE_DEED_MISS_WALL] = N_ ("Click a wall to knock it down, or drag through walls."),
  };

  return deed != MAZE_DEED_NONE ? _ (deeds[deed]) : NULL;
}

/* On a board of cells, as it looks in the picture. */
static const char *
name_way (const MazeBoard *board, MazePosition from, MazeDirection move)
{
  static const char *const ways[] = {
    [MAZE_DOWN] = N_ ("down"),           [MAZE_LEFT] = N_ ("left"),
    [MAZE_RIGHT] = N_ ("right"),         [MAZE_UP] = N_ ("up"),
    [MAZE_DOWN_LEFT] = N_ ("down-left"), [MAZE_DOWN_RIGHT] = N_ ("down-right"),
    [MAZE_UP_LEFT] = N_ ("up-left"),     [MAZE_UP_RIGHT] = N_ ("up-right"),
  };
  static const char *const tunnels[] = {
    [MAZE_DOWN] = N_ ("tunnel down"),
    [MAZE_LEFT] = N_ ("tunnel left"),
    [MAZE_RIGHT] = N_ ("tunnel right"),
    [MAZE_UP] = N_ ("tunnel up"),
  };

  if (board->kind == MAZE_BOARD_WEAVE && move >= MAZE_N_SIDES)
    return _ (tunnels[move - MAZE_N_SIDES]);
  if (board->kind == MAZE_BOARD_LEVELS && move >= MAZE_N_SIDES)
    return move == MAZE_UPSTAIRS ? _ ("upstairs") : _ ("downstairs");
  if (board->kind != MAZE_BOARD_CIRCLE)
    return _ (ways[move]);

  int ring = maze_board_step (board, from, move).row;

  if (ring == from.row)
    return move == MAZE_RIGHT ? _ ("clockwise") : _ ("anticlockwise");
  return ring < from.row ? _ ("inwards") : _ ("outwards");
}

char *
maze_caption_tile (const MazeGrid *grid, MazePosition position, int origin)
{
  static const char *const tiles[] = { N_ ("Wall"), N_ ("Outside"), N_ ("Floor"), N_ ("Entrance"),
                                       N_ ("Exit") };
  MazeIndex index = maze_grid_index (grid, position);

  g_autoptr (GString) open = g_string_new (NULL);

  for (MazeDirection way = 0; way < grid->board->n_moves; way++)
    if (maze_grid_can_step (grid, index, way))
      g_string_append_printf (open, "%s%s", open->len > 0 ? _ (", ") : "",
                              name_way (grid->board, position, way));

  g_autofree char *cost =
      maze_grid_get_ground (grid, index) > 1
          ? maze_caption_cost (maze_grid_get_ground (grid, index) * MAZE_COST_ONE)
          : NULL;
  g_autofree char *tile = g_strjoin (_ (", "), _ (tiles[grid->tiles[index]]), cost, NULL);
  g_autofree char *place = maze_caption_position (grid->board, position, origin);

  /* Translators: a position, what is there, and the directions that lead on */
  return g_strdup_printf (_ ("%s: %s. Open: %s."), place, tile,
                          open->len > 0 ? open->str : _ ("none"));
}

char *
maze_caption_site (const MazeGrid *grid, MazeSite site, int origin)
{
  MazeSide side;

  if (!maze_site_get_side (site, grid->board, &side) || side.move == MAZE_NO_MOVE)
    return maze_caption_tile (grid, site.cell, origin);

  g_autofree char *place = maze_caption_position (grid->board, site.cell, origin);
  const char *way = name_way (grid->board, site.cell, side.move);

  if (maze_door_is_open (grid, (MazeDoor){ site.cell, side.move }))
    /* Translators: a position, and a direction */
    return g_strdup_printf (_ ("%s, %s: no wall."), place, way);
  return g_strdup_printf (_ ("%s, %s: a wall."), place, way);
}

char *
maze_caption_share (float share)
{
  if (share == 0 || share == 1)
    return g_strdup (share == 0 ? _ ("on no path") : _ ("on every path"));

  /* Only the two cases above may read as none or all. */
  return g_strdup_printf (_ ("on %s%.1f%% of paths"),
                          share < 0.001   ? "<"
                          : share > 0.999 ? ">"
                                          : "",
                          CLAMP (100.0 * share, 0.1, 99.9));
}
