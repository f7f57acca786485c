/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-flood.h"
#include "core/maze-random.h"
#include "edit/maze-operation.h"
#include "generate/maze-grow.h"

/* From a tile on the edge of the area, inwards. */
typedef struct
{
  MazeIndex first;
  int offset;
  guint length;
  guint32 luck;
} Tunnel;

/* Out to the lines of posts, so that the new maze is on the lattice of the old. */
static MazeArea
align (const MazeGrid *grid, MazeArea area)
{
  if (!maze_grid_is_lattice (grid))
    return area;
  return maze_area_intersect ((MazeArea){ { area.first.row / 2 * 2, area.first.column / 2 * 2 },
                                          { area.end.row | 1, area.end.column | 1 } },
                              maze_grid_get_area (grid));
}

/* A length of 0 if it leaves the area without meeting floor. */
static guint
measure_tunnel (const MazeGrid *grid, MazeArea area, MazePosition at, MazeDirection way)
{
  for (guint length = 0; maze_area_is_near (&area, at, 0);
       length++, at = maze_position_step (at, way))
    if (length > 0 && maze_tile_is_open (maze_grid_get (grid, at)))
      return length;
  return 0;
}

static void
dig (MazeGrid *grid, Tunnel tunnel)
{
  for (guint i = 0; i < tunnel.length; i++)
    if (!maze_tile_is_open (grid->tiles[tunnel.first + i * tunnel.offset]))
      grid->tiles[tunnel.first + i * tunnel.offset] = MAZE_TILE_FLOOR;
}

static int
compare_tunnels (gconstpointer a, gconstpointer b)
{
  const Tunnel *first = a;
  const Tunnel *second = b;

  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  return (first->luck > second->luck) - (first->luck < second->luck);
}

/* One door to each part of the maze around the area: so all is joined, and no loop is added. */
static void
join_surroundings (MazeGrid *grid, MazeArea area, MazeRandom *random)
{
  g_autoptr (MazeGrid) around = maze_grid_make_writable (maze_grid_ref (grid));
  g_autoptr (GArray) tunnels = g_array_new (FALSE, FALSE, sizeof (Tunnel));

  maze_grid_fill_area (around, area, MAZE_TILE_WALL);
  for (MazePosition at = area.first; at.row < area.end.row; at.row++)
    for (at.column = area.first.column; at.column < area.end.column; at.column++)
      for (MazeDirection way = 0; way < MAZE_N_SIDES; way++)
        {
          Tunnel tunnel = { maze_grid_index (grid, at), grid->offsets[way] };

          if (!maze_tile_is_open (around->tiles[tunnel.first - tunnel.offset]))
            continue;
          tunnel.length = measure_tunnel (grid, area, at, way);
          tunnel.luck = (guint32) maze_random_next (random);
          g_array_append_vals (tunnels, &tunnel, tunnel.length > 0);
        }

  g_array_sort (tunnels, compare_tunnels);
  for (guint i = 0; i < tunnels->len; i++)
    {
      Tunnel tunnel = g_array_index (tunnels, Tunnel, i);

      if (maze_flood (around, around->tiles, tunnel.first - tunnel.offset, MAZE_TILE_FLOOR,
                      MAZE_TILE_EXIT, MAZE_TILE_WALL) > 0)
        dig (grid, tunnel);
    }
}

/* Each with the shortest way from it to the new floor. */
static void
restore_ends (MazeGrid *grid, MazeArea area, const GArray *ends, MazeTile kind)
{
  for (guint i = 0; i < ends->len; i++)
    {
      Tunnel best = { g_array_index (ends, MazeIndex, i) };
      MazePosition at = maze_grid_position (grid, best.first);

      if (!maze_area_is_near (&area, at, 0))
        continue;
      for (MazeDirection way = 0; way < MAZE_N_SIDES; way++)
        {
          guint length = measure_tunnel (grid, area, at, way);

          if (length > 0 && (best.length == 0 || length < best.length))
            best = (Tunnel){ best.first, grid->offsets[way], length };
        }
      dig (grid, best);
      grid->tiles[best.first] = kind;
    }
}

gboolean
maze_operate_generate (MazeOperation *self, GError **error)
{
  MazeGrid *grid = self->document->grid;
  MazeArea area = align (grid, self->area);
  MazeRecipe recipe = maze_recipe_default ();
  MazeRandom random = { self->recipe.seed };

  recipe.generator = self->recipe.generator;
  recipe.seed = self->recipe.seed;
  recipe.braid = self->recipe.braid;
  recipe.density = self->recipe.density;
  recipe.ground = self->recipe.ground;
  recipe.ends = MAZE_ENDS_BORDER;
  recipe.rows = maze_area_get_rows (area);
  recipe.columns = maze_area_get_columns (area);

  g_autoptr (MazeDocument) piece = maze_generate (&recipe, self->progress, error);

  if (piece == NULL)
    return FALSE;
  piece->grid->tiles[g_array_index (piece->grid->entrances, MazeIndex, 0)] = MAZE_TILE_WALL;
  piece->grid->tiles[g_array_index (piece->grid->exits, MazeIndex, 0)] = MAZE_TILE_WALL;
  maze_grid_put (grid, piece->grid, area.first);
  join_surroundings (grid, area, &random);
  restore_ends (grid, area, grid->entrances, MAZE_TILE_ENTRANCE);
  restore_ends (grid, area, grid->exits, MAZE_TILE_EXIT);
  self->area = area;
  return TRUE;
}

gboolean
maze_operate_grow (MazeOperation *self, GError **error)
{
  MazeDocument *document = self->document;
  MazeGrid *grown = maze_grow_around (self->path, document->grid->rows, document->grid->columns,
                                      self->recipe.seed, self->progress, error);

  if (grown == NULL)
    return FALSE;
  maze_grid_set_diagonals (grown, maze_grid_get_diagonals (document->grid));
  maze_grid_unref (document->grid);
  document->grid = grown;
  maze_properties_free (document->properties);
  document->properties = maze_properties_new ();
  return TRUE;
}
