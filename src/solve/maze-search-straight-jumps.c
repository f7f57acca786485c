/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Jump point search with no diagonals. Jumps in a maze are short, so it looks at a tile at a time,
 * and a tile goes in the heap once for each way to it. */

#include "core/maze-stack.h"
#include "solve/maze-open-list.h"
#include "solve/maze-search.h"
#include "solve/maze-targets.h"

#include <string.h>

#define NO_PARENT G_MAXUINT32

typedef struct
{
  MazeSearch *search;
  MazeTargets targets;
  MazeOpenList open; /* of nodes */
  MazeStack places;  /* for each node, its index << 2 | the move to it */
  MazeStack parents;
  guint32 *shown_g; /* for a viewer */
} Jumper;

static void
jumper_clear (Jumper *self)
{
  maze_open_list_clear (&self->open);
  g_free (self->shown_g);
  maze_stack_clear (&self->places);
  maze_stack_clear (&self->parents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Jumper, jumper_clear)

static inline gboolean
is_open (const MazeSearch *search, MazeIndex index)
{
  return (search->notes[index] & MAZE_NOTE_CLOSED) == 0;
}

/* An exit, or a tile beside which a wall has just ended. */
static inline gboolean
is_jump_point (const MazeSearch *search, MazeIndex index, int ahead, int aside)
{
  return search->grid->tiles[index] == MAZE_TILE_EXIT ||
         (is_open (search, index + aside) && !is_open (search, index + aside - ahead)) ||
         (is_open (search, index - aside) && !is_open (search, index - aside - ahead));
}

/* Both return the steps to the next jump point, or 0. */
static guint
jump_along_row (const MazeSearch *search, MazeIndex index, int ahead)
{
  for (guint steps = 1; is_open (search, index += ahead); steps++)
    if (is_jump_point (search, index, ahead, search->grid->stride))
      return steps;
  return 0;
}

static guint
jump_along_column (const MazeSearch *search, MazeIndex index, int ahead)
{
  for (guint steps = 1; is_open (search, index += ahead); steps++)
    if (is_jump_point (search, index, ahead, 1) || jump_along_row (search, index, 1) > 0 ||
        jump_along_row (search, index, -1) > 0)
      return steps;
  return 0;
}

static guint
estimate (const Jumper *self, MazeIndex index)
{
  return maze_targets_count_steps (&self->targets, maze_grid_position (self->search->grid, index));
}

static void
push (Jumper *self, MazeIndex index, MazeDirection move, guint g, guint32 parent)
{
  guint h = estimate (self, index);

  if (G_UNLIKELY (self->shown_g != NULL))
    maze_search_show_steps (self->search, self->shown_g, index, g, h);
  maze_open_list_push (&self->open, (g + h) * MAZE_COST_ONE, self->places.length);
  maze_stack_push (&self->places, index << 2 | move);
  maze_stack_push (&self->parents, parent);
}

static MazePath *
build_path (const Jumper *self, guint32 node, guint steps)
{
  const MazeGrid *grid = self->search->grid;
  guint8 *moves = g_malloc (steps);

  for (guint left = steps; self->parents.items[node] != NO_PARENT; node = self->parents.items[node])
    {
      MazeDirection move = self->places.items[node] & 3;
      int length = ((int) (self->places.items[node] >> 2) -
                    (int) (self->places.items[self->parents.items[node]] >> 2)) /
                   grid->offsets[move];

      memset (moves + (left -= length), move, length);
    }
  return maze_path_new_take (grid->board, maze_grid_position (grid, self->places.items[node] >> 2),
                             moves, steps);
}

gboolean
maze_search_with_straight_jumps (MazeSearch *search, GError **error)
{
  g_auto (Jumper) self = { search, maze_targets_find (search->grid) };
  MazeOpenEntry entry;

  maze_search_make_notes (search);
  if (search->trace != NULL)
    self.shown_g = g_new (guint32, search->grid->n_indices);
  for (guint i = 0; i < search->grid->entrances->len; i++)
    push (&self, maze_search_get_entrance (search, i), 0, 0, NO_PARENT);
  maze_search_end_step (search, 1);

  while (search->path == NULL && maze_open_list_pop (&self.open, &entry))
    {
      guint32 node = entry.item;
      MazeIndex index = self.places.items[node] >> 2;
      guint g = entry.key / MAZE_COST_ONE - estimate (&self, index);

      if (maze_search_get_mark (search, index) == MAZE_MARK_VISITED)
        continue;

      if (!maze_search_visit (search, index, 2, error) ||
          !maze_progress_report (search->progress, 0, 0, error))
        return FALSE;
      if (search->found != 0)
        search->path = build_path (&self, node, g);

      for (MazeDirection move = 0; move < MAZE_N_SIDES && search->found == 0; move++)
        {
          int ahead = search->grid->offsets[move];
          gboolean is_back = g > 0 && move == maze_direction_opposite (self.places.items[node] & 3);
          guint steps = is_back            ? 0
                        : ABS (ahead) == 1 ? jump_along_row (search, index, ahead)
                                           : jump_along_column (search, index, ahead);

          if (steps > 0 && maze_search_can_enter (search, index + steps * ahead))
            push (&self, index + steps * ahead, move, g + steps, node);
        }
      maze_search_end_step (search, MAZE_LINE_OF_ADDING);
    }
  return TRUE;
}
