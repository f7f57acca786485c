/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/maze-planner.h"

#include "core/maze-error.h"
#include "core/maze-stack.h"
#include "game/maze-threats.h"
#include "solve/maze-solver.h"

/* Breadth-first search over place and time. Far from monsters only the first arrival at a tile
 * matters, as the player can wait later; near them, each moment of their cycle does. Wading
 * through costly ground is a chain of states, so that every step of the search takes one slot. */

#define MAX_STATES 60000000
#define MAX_THREATENED_STATES 8000000
#define MAX_SEEN_BYTES (100 << 20)
#define NO_PARENT G_MAXUINT32

/* A state is a MazeIndex, and above it the slots that the player must still wade. */
#define INDEX_MASK ((1U << MAZE_INDEX_BITS) - 1)

enum
{
  TILE_REACHED = 1,
  TILE_THREATENED,
};

typedef struct
{
  const MazeGrid *grid;
  GHashTable *threats;
  guint8 *notes;
  MazeStack places; /* of all states, in the order of their slots */
  MazeStack parents;
  gsize n_threatened_states;
  gsize n_seen_bytes;
} Planner;

static void
planner_clear (Planner *self)
{
  g_clear_pointer (&self->threats, g_hash_table_unref);
  g_free (self->notes);
  maze_stack_clear (&self->places);
  maze_stack_clear (&self->parents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Planner, planner_clear)

static MazeThreat *
get_threat (const Planner *self, MazeIndex index)
{
  return self->notes[index] == TILE_THREATENED
             ? g_hash_table_lookup (self->threats, GUINT_TO_POINTER (index))
             : NULL;
}

/* Whether the player has never been here at this moment of the monsters' cycle. */
static gboolean
is_new_moment (Planner *self, MazeThreat *threat, guint32 slot)
{
  if (threat->last_slot == slot)
    return FALSE;
  threat->last_slot = slot;

  if (threat->seen == NULL && threat->period > 0 && self->n_seen_bytes < MAX_SEEN_BYTES)
    {
      threat->seen = g_malloc0 (2 * (gsize) threat->period);
      self->n_seen_bytes += 2 * (gsize) threat->period;
    }
  if (threat->seen == NULL)
    return TRUE;

  guint8 *seen = &threat->seen[slot % (2 * threat->period)];
  gboolean is_new = !*seen;

  *seen = TRUE;
  return is_new;
}

/* Adds the state of being on a tile as slot begins, after a move during tick. Returns TRUE at an
 * exit. */
static gboolean
add_state (Planner *self, MazeIndex index, guint wading, guint32 tick, guint32 slot, guint32 parent)
{
  gboolean is_exit = self->grid->tiles[index] == MAZE_TILE_EXIT;
  MazeThreat *threat = get_threat (self, index);

  if (threat == NULL)
    self->notes[index] = TILE_REACHED;
  else if (maze_threat_is_unsafe (threat, tick) ||
           (!is_exit && (maze_threat_is_unsafe (threat, slot / 2) ||
                         (wading == 0 && !is_new_moment (self, threat, slot)))))
    return FALSE;

  self->n_threatened_states += threat != NULL;
  maze_stack_push (&self->places, index | wading << MAZE_INDEX_BITS);
  maze_stack_push (&self->parents, parent);
  return is_exit;
}

static gboolean
expand (Planner *self, guint32 state, guint32 slot)
{
  const MazeGrid *grid = self->grid;
  MazeIndex index = self->places.items[state] & INDEX_MASK;
  guint wading = self->places.items[state] >> MAZE_INDEX_BITS;

  if (wading > 0)
    return add_state (self, index, wading - 1, slot / 2, slot + 1, state);

  /* Waiting comes first, so that a plan waits rather than paces up and down. */
  if (self->notes[index] == TILE_THREATENED)
    add_state (self, index, 0, slot / 2, slot + 1, state);
  for (MazeDirection move = 0; move < grid->board->n_moves; move++)
    {
      MazeIndex next = maze_grid_step (grid, index, move);

      if (maze_tile_is_open (grid->tiles[next]) && self->notes[next] != TILE_REACHED &&
          add_state (self, next, maze_grid_get_ground (grid, next) - 1, slot / 2, slot + 1, state))
        return TRUE;
    }
  return FALSE;
}

static MazePosition
get_position (const Planner *self, guint32 state)
{
  return maze_grid_position (self->grid, self->places.items[state] & INDEX_MASK);
}

static MazePlan *
build_plan (const Planner *self, guint32 first_slot, guint32 n_slots)
{
  MazePlan *plan = g_new (MazePlan, 1);
  guint32 state = self->places.length - 1;

  plan->first_slot = first_slot;
  plan->actions = g_byte_array_set_size (g_byte_array_new (), n_slots);
  for (; n_slots-- > 0; state = self->parents.items[state])
    {
      MazeDirection move;
      gboolean moves =
          maze_board_find_move (self->grid->board, get_position (self, self->parents.items[state]),
                                get_position (self, state), &move);

      plan->actions->data[n_slots] = moves ? move : MAZE_WAIT;
    }
  plan->board = self->grid->board;
  plan->start = get_position (self, state);
  return plan;
}

gboolean
maze_plan_find (const MazeDocument *document, const MazePlanStart *start, guint seconds,
                MazePlan **plan, MazeProgress *progress, GError **error)
{
  const MazeGrid *grid = document->grid;
  g_auto (Planner)
      self = { grid, maze_threats_new (document, progress, error), g_malloc0 (grid->n_indices) };
  guint64 end_slot = seconds > 0 ? (guint64) seconds * 1000 / MAZE_SLOT_MILLISECONDS : G_MAXUINT32;
  guint32 first_slot = start != NULL ? start->slot : 0;
  GHashTableIter iter;
  gpointer index;

  *plan = NULL;
  if (self.threats == NULL)
    return FALSE;

  for (g_hash_table_iter_init (&iter, self.threats); g_hash_table_iter_next (&iter, &index, NULL);)
    self.notes[GPOINTER_TO_UINT (index)] = TILE_THREATENED;
  if (start != NULL)
    add_state (&self, maze_grid_index (grid, start->position), start->wading, first_slot / 2,
               first_slot, NO_PARENT);
  for (guint i = 0; start == NULL && i < grid->entrances->len; i++)
    add_state (&self, g_array_index (grid->entrances, MazeIndex, i), 0, 0, 0, NO_PARENT);

  for (guint32 state = 0, slot = first_slot; state < self.places.length && slot < end_slot; slot++)
    for (gsize end = self.places.length; state < end; state++)
      {
        if (!maze_progress_tick (progress, state, 0, error))
          return FALSE;
        if (self.places.length > MAX_STATES || self.n_threatened_states > MAX_THREATENED_STATES)
          return maze_fail_out_of_memory (error);
        if (expand (&self, state, slot))
          {
            *plan = build_plan (&self, first_slot, slot + 1 - first_slot);
            return TRUE;
          }
      }
  return TRUE;
}

void
maze_plan_free (MazePlan *self)
{
  g_byte_array_unref (self->actions);
  g_free (self);
}

MazePath *
maze_plan_build_path (const MazePlan *self)
{
  guint8 *moves = g_malloc (self->actions->len);
  guint steps = 0;

  for (guint i = 0; i < self->actions->len; i++)
    if (self->actions->data[i] != MAZE_WAIT)
      moves[steps++] = self->actions->data[i];
  return maze_path_new_take (self->board, self->start, moves, steps);
}

guint64
maze_path_count_slots (const MazePath *path, const MazeGrid *grid)
{
  MazeIndex index = maze_grid_index (grid, path->start);
  guint64 n_slots = path->steps;

  for (guint step = 0; grid->ground != NULL && step + 1 < path->steps; step++)
    {
      index = maze_grid_follow (grid, index, path->moves[step]);
      n_slots += grid->ground[index] - 1;
    }
  return n_slots;
}

static gboolean
is_in_time (guint64 n_slots, guint seconds)
{
  return seconds == 0 || n_slots * MAZE_SLOT_MILLISECONDS <= (guint64) seconds * 1000;
}

gboolean
maze_check_winnable (const MazeDocument *document, gboolean *is_winnable, MazeProgress *progress,
                     GError **error)
{
  guint seconds = document->properties->time_limit;
  g_autoptr (MazePath) shortest = NULL;
  g_autoptr (MazePlan) plan = NULL;

  if (!maze_find_shortest_path (document->grid, &shortest, progress, error))
    return FALSE;

  /* The walls and the clock alone may settle it, however the monsters go. */
  *is_winnable = shortest != NULL && is_in_time (shortest->steps, seconds);
  if (!*is_winnable || (document->properties->monsters->len == 0 &&
                        is_in_time (maze_path_count_slots (shortest, document->grid), seconds)))
    return TRUE;
  if (!maze_plan_find (document, NULL, seconds, &plan, progress, error))
    return FALSE;

  *is_winnable = plan != NULL;
  return TRUE;
}
