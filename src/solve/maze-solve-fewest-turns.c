/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-stack.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>

#define ON_ODD_LEVEL MAZE_NOTE_SPARE

const MazeLesson maze_lesson_fewest_turns = {
  N_ ("Of the shortest paths, finds one with the fewest turns"),
  N_ ("put the entrances in a queue\n"
      "repeat: take the one at the front\n"
      "  give the next level its fewest turns\n"
      "until a level has an exit; take its best"),
  MAZE_LIST_IS_QUEUE,
};

/* A tile's record is the fewest turns to it, and a bit for each last move that has so few. Any
 * other last move is no better than turning on the spot. */
typedef struct
{
  guint32 turns : MAZE_INDEX_BITS;
  guint32 sides : MAZE_N_SIDES;
} Record;

typedef struct
{
  Record *records;
  guint8 *diagonals; /* the rest of the bits; NULL on plain squares */
} Records;

MAZE_SPECIALISED guint
get_last_moves (Records self, gboolean is_plain, MazeIndex index)
{
  return self.records[index].sides | (is_plain ? 0 : self.diagonals[index] << MAZE_N_SIDES);
}

MAZE_SPECIALISED void
set_record (Records self, gboolean is_plain, MazeIndex index, guint turns, guint last_moves)
{
  self.records[index] = (Record){ turns, last_moves };
  if (!is_plain)
    self.diagonals[index] = last_moves >> MAZE_N_SIDES;
}

MAZE_SPECIALISED void
offer (Records self, gboolean is_plain, MazeIndex from, MazeDirection move, MazeIndex to)
{
  guint turns =
      self.records[from].turns + ((get_last_moves (self, is_plain, from) >> move & 1) == 0);
  guint last_moves = get_last_moves (self, is_plain, to);

  if (last_moves == 0 || turns < self.records[to].turns)
    set_record (self, is_plain, to, turns, 1 << move);
  else if (turns == self.records[to].turns)
    set_record (self, is_plain, to, turns, last_moves | 1 << move);
}

static void
note_moves (MazeSearch *search, gboolean is_plain, Records records)
{
  MazeDirection move = 0;

  for (MazeIndex index = search->found; search->grid->tiles[index] != MAZE_TILE_ENTRANCE;
       index = maze_search_get_parent (search, index))
    {
      guint last_moves = get_last_moves (records, is_plain, index);

      if ((last_moves >> move & 1) == 0)
        move = g_bit_nth_lsf (last_moves, -1);
      maze_search_set_move (search, index, move);
    }
}

MAZE_SPECIALISED gboolean
run (MazeSearch *search, gboolean is_plain, GError **error)
{
  g_autofree Record *fewest = g_new0 (Record, search->grid->n_indices);
  g_autofree guint8 *diagonals = is_plain ? NULL : g_malloc0 (search->grid->n_indices);
  const Records records = { fewest, diagonals };
  g_auto (MazeStack) level = { 0 };
  g_auto (MazeStack) next_level = { 0 };
  MazeIndex best = 0;

  for (guint i = 0; i < search->grid->entrances->len; i++)
    {
      maze_stack_push (&level, maze_search_get_entrance (search, i));
      maze_search_push (search, level.items[i]);
      set_record (records, is_plain, level.items[i], 0, G_MAXUINT8);
    }
  maze_search_end_step (search, 1);

  for (guint distance = 1; level.length > 0 && best == 0;
       distance++, maze_stack_trade (&level, &next_level))
    for (gsize i = 0; i < level.length; i++)
      {
        MazeIndex index = level.items[i];
        guint8 parity = distance % 2 ? ON_ODD_LEVEL : 0;

        if (!maze_search_visit (search, index, 2, error))
          return FALSE;
        if (search->found == index && (best == 0 || fewest[index].turns < fewest[best].turns))
          best = index;

        for (MazeDirection move = 0; move < maze_count_moves (search->grid, is_plain) && best == 0;
             move++)
          {
            MazeIndex next = maze_step (search->grid, is_plain, index, move);

            if (maze_search_is_unseen (search, next))
              {
                search->notes[next] |= parity;
                maze_search_push (search, next);
                maze_search_show (search, next, MAZE_ASPECT_G, 1 + distance);
                maze_stack_push (&next_level, next);
              }
            if (maze_search_can_enter (search, next) &&
                (search->notes[next] & ON_ODD_LEVEL) == parity)
              offer (records, is_plain, index, move, next);
          }
        maze_search_end_step (search, 3);
      }

  search->found = best;
  if (best != 0)
    note_moves (search, is_plain, records);
  return TRUE;
}

gboolean
maze_solve_fewest_turns (MazeSearch *search, GError **error)
{
  return MAZE_SEARCH_SPECIALISE (run, search, error);
}
