/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Of the many paths with one cost, jump point search follows only those that go diagonally first,
 * and turn back only round a corner. So only corners go in the heap. */

#include "solve/maze-estimator.h"
#include "solve/maze-jump-map.h"
#include "solve/maze-open-list.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_PARENT G_MAXUINT32

const MazeLesson maze_lesson_jump_point = {
  N_ ("A* that skips along straight lines to where a turn may pay"),
  N_ ("put the entrances on the open list\n"
      "repeat: close the one with the lowest f = g + h\n"
      "  each way that may pay, open the next jump point\n"
      "  lower the g of any that is cheaper this way\n"
      "until that one is an exit"),
  MAZE_LIST_IS_HEAP,
};

/* A tile, and what it costs to get there. */
typedef struct
{
  MazeCost g;
  MazeIndex index;
  MazePosition position;
} Place;

/* From its parent it lies some diagonal steps and then some straight ones away. */
typedef struct
{
  MazeCost g;
  MazeIndex index;
  guint32 parent;
  gint16 row;
  gint16 column;
  guint8 last_move;
  guint8 is_visited;
} Node;

/* It is kept for the next query, and needs no clearing. */
typedef struct
{
  MazeJumpMap map;
  MazeOpenList open;
  Node *nodes;
  guint32 n_nodes;
  guint32 capacity;
  guint32 *node_at; /* for each index; right only if that node names the index in turn */

  MazeSearch *search;
  MazeEstimator estimator;
  guint32 parent; /* the node that is being visited */
} Jumper;

static void
jumper_free (gpointer data)
{
  Jumper *self = data;

  maze_jump_map_clear (&self->map);
  maze_open_list_clear (&self->open);
  g_free (self->nodes);
  g_free (self->node_at);
  g_free (self);
}

static inline Place
advance (const Jumper *self, Place from, MazeDirection move, int steps)
{
  MazePosition step = maze_position_step ((MazePosition){ 0, 0 }, move);
  MazeCost length = maze_direction_is_diagonal (move) ? self->estimator.diagonal : MAZE_COST_ONE;

  return (Place){ from.g + steps * length,
                  from.index + steps * self->search->grid->offsets[move],
                  { from.position.row + steps * step.row,
                    from.position.column + steps * step.column } };
}

static inline guint32
add_node (Jumper *self, MazeIndex index)
{
  if (G_UNLIKELY (self->n_nodes == self->capacity))
    {
      self->capacity = MAX (2 * self->capacity, 256);
      self->nodes = g_renew (Node, self->nodes, self->capacity);
    }
  return self->node_at[index] = self->n_nodes++;
}

/* A viewer is not told of a way that is better only by the hair on a free diagonal. */
static void
show_offer (const Jumper *self, Place place, MazeCost h, const Node *old)
{
  if (old == NULL || maze_grid_get_diagonals (self->search->grid) != MAZE_DIAGONALS_FREE ||
      place.g / MAZE_COST_ONE < old->g / MAZE_COST_ONE)
    maze_search_show_offer (self->search, place.index, old != NULL, &place.g, &h);
}

MAZE_SPECIALISED void
offer (Jumper *self, Place place, MazeDirection last_move)
{
  guint32 number = self->node_at[place.index];
  gboolean is_known = number < self->n_nodes && self->nodes[number].index == place.index;

  if (is_known && place.g >= self->nodes[number].g)
    return;

  MazeCost h = maze_estimator_get (&self->estimator, place.position);

  if (G_UNLIKELY (self->search->trace != NULL))
    show_offer (self, place, h, is_known ? &self->nodes[number] : NULL);
  if (!is_known)
    number = add_node (self, place.index);
  self->nodes[number] =
      (Node){ place.g,  place.index, self->parent, place.position.row, place.position.column,
              last_move };
  maze_open_list_push (&self->open, place.g + h, number);
}

MAZE_SPECIALISED void
jump_straight (Jumper *self, Place from, MazeDirection move)
{
  Place to = advance (self, from, move, maze_jump_map_scan (&self->map, move, from.position));

  if (maze_tile_is_open (self->search->grid->tiles[to.index]))
    offer (self, to, move);
}

/* Under the free rule: whether a diagonal cuts the corner of a wall on that side. */
static inline gboolean
cuts_corner (const MazeGrid *grid, MazeIndex index, MazeDirection ahead, MazeDirection side)
{
  return !maze_grid_can_step (grid, index, side) &&
         maze_grid_can_step (grid, index, maze_diagonal_between (ahead, side));
}

/* The tile where a straight jump sets off from the diagonal needs no node of its own. */
MAZE_SPECIALISED void
jump_diagonally (Jumper *self, MazeDiagonals rule, Place at, MazeDirection move)
{
  const MazeGrid *grid = self->search->grid;
  MazeDirection vertical = maze_diagonal_get_vertical (move);
  MazeDirection horizontal = maze_diagonal_get_horizontal (move);

  while (maze_tile_is_open (grid->tiles[maze_step (grid, FALSE, at.index, move)]))
    {
      at = advance (self, at, move, 1);
      if (grid->tiles[at.index] == MAZE_TILE_EXIT ||
          (rule == MAZE_DIAGONALS_FREE &&
           (cuts_corner (grid, at.index, horizontal, maze_direction_opposite (vertical)) ||
            cuts_corner (grid, at.index, vertical, maze_direction_opposite (horizontal)))))
        {
          offer (self, at, move);
          return;
        }
      jump_straight (self, at, vertical);
      jump_straight (self, at, horizontal);
    }
}

/* The turns that a wall beside the tile forces, as a bit for each move. */
MAZE_SPECIALISED guint
find_turns (const MazeGrid *grid, MazeDiagonals rule, MazeIndex index, MazeDirection ahead,
            MazeDirection side)
{
  guint diagonal = 1 << maze_diagonal_between (ahead, side);
  MazeIndex beside = maze_grid_follow (grid, index, side);
  gboolean has_wall_behind = !maze_tile_is_open (
      grid->tiles[maze_grid_follow (grid, beside, maze_direction_opposite (ahead))]);

  if (rule == MAZE_DIAGONALS_FREE)
    return cuts_corner (grid, index, ahead, side) ? diagonal : 0;
  return (has_wall_behind & maze_tile_is_open (grid->tiles[beside])) * (diagonal | 1 << side);
}

/* The moves that may pay after the one that led to a node, as a bit for each. */
MAZE_SPECIALISED guint
find_moves (const MazeGrid *grid, MazeDiagonals rule, const Node *node)
{
  MazeDirection last = node->last_move;

  if (node->parent == NO_PARENT)
    return (1 << MAZE_MAX_MOVES) - 1;
  if (!maze_direction_is_diagonal (last))
    {
      MazeDirection side = maze_direction_turn_right (last);

      return 1 << last | find_turns (grid, rule, node->index, last, side) |
             find_turns (grid, rule, node->index, last, maze_direction_opposite (side));
    }

  MazeDirection vertical = maze_diagonal_get_vertical (last);
  MazeDirection horizontal = maze_diagonal_get_horizontal (last);

  return 1 << last | 1 << vertical | 1 << horizontal |
         find_turns (grid, rule, node->index, horizontal, maze_direction_opposite (vertical)) |
         find_turns (grid, rule, node->index, vertical, maze_direction_opposite (horizontal));
}

MAZE_SPECIALISED void
expand (Jumper *self, MazeDiagonals rule, const Node *node)
{
  Place from = { node->g, node->index, { node->row, node->column } };

  for (guint moves = find_moves (self->search->grid, rule, node); moves != 0; moves &= moves - 1)
    {
      MazeDirection move = __builtin_ctz (moves);

      if (maze_direction_is_diagonal (move))
        jump_diagonally (self, rule, from, move);
      else
        jump_straight (self, from, move);
    }
}

static MazePath *
build_path (const Jumper *self, const Node *last)
{
  const Node *node;
  guint steps = 0;

  for (node = last; node->parent != NO_PARENT; node = &self->nodes[node->parent])
    steps += MAX (ABS (node->row - self->nodes[node->parent].row),
                  ABS (node->column - self->nodes[node->parent].column));

  guint8 *moves = g_malloc (steps);
  guint8 *end = moves + steps;

  for (node = last; node->parent != NO_PARENT; node = &self->nodes[node->parent])
    {
      int down = node->row - self->nodes[node->parent].row;
      int right = node->column - self->nodes[node->parent].column;
      int n_straight = ABS (ABS (down) - ABS (right));
      int n_diagonal = MIN (ABS (down), ABS (right));

      memset (end -= n_straight, node->last_move, n_straight);
      memset (end -= n_diagonal,
              maze_diagonal_between (down > 0 ? MAZE_DOWN : MAZE_UP,
                                     right > 0 ? MAZE_RIGHT : MAZE_LEFT),
              n_diagonal);
    }
  return maze_path_new_take (maze_square_boards, (MazePosition){ node->row, node->column }, moves,
                             steps);
}

MAZE_SPECIALISED gboolean
run (Jumper *self, MazeDiagonals rule, GError **error)
{
  MazeSearch *search = self->search;
  const MazeGrid *grid = search->grid;
  MazeOpenEntry entry;

  self->parent = NO_PARENT;
  for (guint i = 0; i < grid->entrances->len; i++)
    {
      MazeIndex entrance = maze_search_get_entrance (search, i);

      offer (self, (Place){ 0, entrance, maze_grid_position (grid, entrance) }, 0);
    }
  maze_search_end_step (search, 1);

  while (maze_open_list_pop (&self->open, &entry))
    {
      Node *node = &self->nodes[entry.item];

      if (node->is_visited)
        continue;

      node->is_visited = TRUE;
      self->parent = entry.item;
      search->visited++;
      maze_search_show (search, node->index, MAZE_ASPECT_MARK, MAZE_MARK_VISITED);
      maze_search_list (search, node->index, FALSE);
      maze_search_end_step (search, 2);

      /* Each time, since one visit can scan the whole map. */
      if (search->progress != NULL && !maze_progress_report (search->progress, 0, 0, error))
        return FALSE;
      if (grid->tiles[node->index] == MAZE_TILE_EXIT)
        {
          search->path = build_path (self, node);
          break;
        }
      expand (self, rule, node);
      maze_search_end_step (search, MAZE_LINE_OF_ADDING);
    }
  return TRUE;
}

static Jumper *
recall_jumper (MazeSolverMemory *memory, const MazeGrid *grid)
{
  if (memory->data == NULL)
    {
      Jumper *self = g_new0 (Jumper, 1);

      maze_jump_map_init (&self->map, grid);
      self->node_at = g_new0 (guint32, grid->n_indices);
      *memory = (MazeSolverMemory){ self, jumper_free };
    }
  return memory->data;
}

gboolean
maze_solve_jump_point (MazeSearch *search, GError **error)
{
  if (maze_grid_is_plain (search->grid))
    return maze_search_with_straight_jumps (search, error);

  Jumper *self = recall_jumper (search->memory, search->grid);

  self->search = search;
  self->estimator = maze_estimator_new (search->grid, MAZE_HEURISTIC_AUTOMATIC, 1);
  self->n_nodes = 0;
  maze_open_list_empty (&self->open);
  maze_jump_map_set_exits (&self->map, search->grid);

  if (maze_grid_get_diagonals (search->grid) == MAZE_DIAGONALS_OCTILE)
    return run (self, MAZE_DIAGONALS_OCTILE, error);

  /* The pruning needs a diagonal to be longer than a straight move. A hair will do, and no number
   * of those adds up to a step. */
  self->estimator.diagonal++;
  return run (self, MAZE_DIAGONALS_FREE, error);
}
