/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-graph.h"

#include "core/maze-error.h"
#include "core/maze-step.h"
#include "paths/maze-trim.h"

#include <glib/gi18n.h>

/* What a vertex costs here, and in the tables that the users of a graph keep beside it. */
#define BYTES_PER_VERTEX (6 * sizeof (guint32))

static inline guint
count_arms (const MazeGraph *self, MazeIndex index)
{
  static const guint8 n_bits[16] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };

  return n_bits[self->arms[index] & 15] + n_bits[self->arms[index] >> 4];
}

static inline gboolean
is_junction (const MazeGraph *self, MazeIndex index)
{
  guint arms = self->arms[index];

  arms &= arms - 1; /* all but the first; two more make a junction */
  return (arms & (arms - 1)) != 0 && self->grid->tiles[index] == MAZE_TILE_FLOOR;
}

/* The way on from a corridor tile that was entered by move. */
static inline MazeDirection
find_way_on (const MazeGraph *self, MazeIndex index, MazeDirection move)
{
  return __builtin_ctz (self->arms[index] ^ 1 << maze_direction_opposite (move));
}

/* Adds an arc for each corridor that leaves a tile, and returns the new number of arcs. */
MAZE_SPECIALISED guint32
add_arcs (MazeGraph *self, gboolean is_plain, const guint32 *vertex_of, MazeIndex from,
          guint32 n_arcs)
{
  const MazeGrid *grid = self->grid;
  guint8 order[MAZE_MAX_MOVES] = { 0 };

  if (!maze_grid_is_square (grid))
    maze_board_sort_moves (grid->board, maze_grid_position (grid, from), order);
  for (guint turn = 0; turn < maze_count_moves (grid, is_plain); turn++)
    {
      MazeDirection first_move = is_plain                     ? turn
                                 : maze_grid_is_square (grid) ? maze_direction_get_rank (turn)
                                                              : order[turn];

      if ((self->arms[from] & 1 << first_move) == 0)
        continue;

      MazeDirection move = first_move;
      MazeIndex index = maze_step (grid, is_plain, from, move);
      guint32 steps = 1;

      for (; grid->tiles[index] == MAZE_TILE_FLOOR && !is_junction (self, index); steps++)
        {
          move = find_way_on (self, index, move);
          index = maze_step (grid, is_plain, index, move);
        }
      if (grid->tiles[index] == MAZE_TILE_FLOOR)
        self->arcs[n_arcs++] = (MazeArc){ vertex_of[index], steps, first_move };
      else if (grid->tiles[index] == MAZE_TILE_EXIT)
        self->arcs[n_arcs++] = (MazeArc){ MAZE_TARGET, steps, first_move };
    }
  return n_arcs;
}

static gboolean
allocate (MazeGraph *self, gsize max_bytes, GError **error)
{
  const MazeGrid *grid = self->grid;
  gsize n_source_arcs = 0;
  gsize n_arcs = 0;

  for (guint i = 0; i < grid->entrances->len; i++)
    n_source_arcs += count_arms (self, g_array_index (grid->entrances, MazeIndex, i));

  self->n_vertices = 2;
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (is_junction (self, index))
      {
        self->n_vertices++;
        n_arcs += count_arms (self, index);
      }
  n_arcs += n_source_arcs;

  self->n_bytes = grid->n_indices + n_arcs * sizeof (MazeArc) + self->n_vertices * BYTES_PER_VERTEX;
  if (self->n_bytes > max_bytes)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH,
                           _ ("This maze has too many junctions for its paths to fit in memory"));
      return FALSE;
    }

  self->first_arc = g_new (guint32, self->n_vertices + 1);
  self->arcs = g_new (MazeArc, n_arcs);
  self->vertex_tiles = g_new (MazeIndex, self->n_vertices);
  self->entrances = g_new (MazeIndex, n_source_arcs);
  return TRUE;
}

MAZE_SPECIALISED gboolean
contract_corridors (MazeGraph *self, gboolean is_plain, MazeProgress *progress, GError **error)
{
  const MazeGrid *grid = self->grid;
  g_autofree guint32 *vertex_of = g_new (guint32, grid->n_indices);
  guint32 vertex = MAZE_TARGET + 1;
  guint32 n_arcs = 0;

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    if (is_junction (self, index))
      {
        self->vertex_tiles[vertex] = index;
        vertex_of[index] = vertex++;
      }

  self->first_arc[MAZE_SOURCE] = 0;
  for (guint i = 0; i < grid->entrances->len; i++)
    {
      MazeIndex entrance = g_array_index (grid->entrances, MazeIndex, i);
      guint32 end = add_arcs (self, is_plain, vertex_of, entrance, n_arcs);

      while (n_arcs < end)
        self->entrances[n_arcs++] = entrance;
    }

  self->first_arc[MAZE_TARGET] = n_arcs;
  for (vertex = MAZE_TARGET + 1; vertex < self->n_vertices; vertex++)
    {
      if (!maze_progress_tick (progress, vertex, 0, error))
        return FALSE;
      self->first_arc[vertex] = n_arcs;
      n_arcs = add_arcs (self, is_plain, vertex_of, self->vertex_tiles[vertex], n_arcs);
    }
  self->first_arc[self->n_vertices] = n_arcs;
  return TRUE;
}

MazeGraph *
maze_graph_new (MazeGrid *grid, gsize max_bytes, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeGraph) self = g_atomic_rc_box_new0 (MazeGraph);

  self->grid = maze_grid_ref (grid);
  self->arms = maze_trim (grid, progress, error);
  if (self->arms == NULL || !allocate (self, max_bytes, error) ||
      !(maze_grid_is_plain (grid) ? contract_corridors (self, TRUE, progress, error)
                                  : contract_corridors (self, FALSE, progress, error)))
    return NULL;
  return g_steal_pointer (&self);
}

MazeGraph *
maze_graph_ref (MazeGraph *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_graph (gpointer data)
{
  MazeGraph *self = data;

  maze_grid_unref (self->grid);
  g_free (self->first_arc);
  g_free (self->arcs);
  g_free (self->arms);
  g_free (self->vertex_tiles);
  g_free (self->entrances);
}

void
maze_graph_unref (MazeGraph *self)
{
  g_atomic_rc_box_release_full (self, clear_graph);
}

MazePath *
maze_graph_build_path (const MazeGraph *self, const guint32 *arcs, gsize n_arcs)
{
  g_return_val_if_fail (n_arcs > 0, NULL);

  MazeIndex start = self->entrances[arcs[0]];
  MazeIndex index = start;
  guint steps = 0;

  for (gsize i = 0; i < n_arcs; i++)
    steps += self->arcs[arcs[i]].steps;

  guint8 *moves = g_malloc (steps);
  guint8 *next_move = moves;

  for (gsize i = 0; i < n_arcs; i++)
    {
      MazeArc arc = self->arcs[arcs[i]];
      MazeDirection move = arc.first_move;

      for (guint32 step = 0; step < arc.steps; step++)
        {
          if (step > 0)
            move = find_way_on (self, index, move);
          *next_move++ = move;
          index = maze_grid_follow (self->grid, index, move);
        }
    }
  return maze_path_new_take (self->grid->board, maze_grid_position (self->grid, start), moves,
                             steps);
}

void
maze_graph_list_tiles (const MazeGraph *self, guint32 tail, guint32 arc, MazeStack *tiles)
{
  MazeIndex index = tail == MAZE_SOURCE ? self->entrances[arc] : self->vertex_tiles[tail];
  MazeDirection move = self->arcs[arc].first_move;

  tiles->length = 0;
  maze_stack_push (tiles, index);
  for (guint32 step = 0; step < self->arcs[arc].steps; step++)
    {
      if (step > 0)
        move = find_way_on (self, index, move);
      index = maze_grid_follow (self->grid, index, move);
      maze_stack_push (tiles, index);
    }
}

guint32
maze_graph_find_twin (const MazeGraph *self, guint32 tail, guint32 arc)
{
  g_auto (MazeStack) tiles = { 0 };
  guint32 twin = self->first_arc[self->arcs[arc].head];

  maze_graph_list_tiles (self, tail, arc, &tiles);

  MazeIndex last = maze_stack_pop (&tiles);

  while (maze_grid_follow (self->grid, last, self->arcs[twin].first_move) !=
         *maze_stack_top (&tiles))
    twin++;
  return twin;
}

MazePosition
maze_graph_get_position (const MazeGraph *self, guint32 vertex)
{
  if (vertex == MAZE_TARGET)
    return maze_grid_position (self->grid, g_array_index (self->grid->exits, MazeIndex, 0));
  return maze_grid_position (self->grid, vertex == MAZE_SOURCE ? self->entrances[0]
                                                               : self->vertex_tiles[vertex]);
}
