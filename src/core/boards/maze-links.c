/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-links.h"

#include "core/boards/maze-moves.h"

#include <string.h>

#define PLANES_ACROSS 3

/* Farther than this from the ends of its row, a cell may have the offsets of the last but one. */
#define EDGE_PLACES 4

typedef struct
{
  const MazeBoard *board;
  int stride;
  GArray *offsets;
  GHashTable *choices; /* from the GBytes of offsets to their place in that array */
} Builder;

MazePosition
maze_links_measure_grid (const MazeBoard *board)
{
  int n_planes = 1 + (int) board->n_moves / 2;

  return (MazePosition){ (n_planes + PLANES_ACROSS - 1) / PLANES_ACROSS * board->rows,
                         PLANES_ACROSS * board->columns };
}

/* A door is kept with the cell that leaves through it by the lower move of a pair. */
static MazeOffsets
measure_offsets (const Builder *self, MazePosition cell)
{
  const MazeBoard *board = self->board;
  MazeOffsets offsets = { 0 };

  for (MazeDirection move = 0; move < board->n_moves; move++)
    {
      MazePosition next = maze_board_find_neighbour (board, cell, move);
      gboolean is_lower = move < maze_direction_opposite (move);
      div_t plane = div (1 + (int) maze_direction_get_axis (move), PLANES_ACROSS);

      if (next.row < 0)
        continue;
      offsets.cells[move] = (next.row - cell.row) * self->stride + next.column - cell.column;
      offsets.doors[move] = plane.quot * board->rows * self->stride + plane.rem * board->columns +
                            (is_lower ? 0 : offsets.cells[move]);
    }
  return offsets;
}

static guint16
choose (Builder *self, MazePosition cell)
{
  MazeOffsets offsets = measure_offsets (self, cell);
  g_autoptr (GBytes) key = g_bytes_new (&offsets, sizeof offsets);
  guint choice = GPOINTER_TO_UINT (g_hash_table_lookup (self->choices, key));

  if (choice == 0)
    {
      choice = g_array_append_val (self->offsets, offsets)->len - 1;
      g_assert (choice <= G_MAXUINT16);
      g_hash_table_insert (self->choices, g_steal_pointer (&key), GUINT_TO_POINTER (choice));
    }
  return choice;
}

/* Once a row has begun to repeat itself, it goes on so until near its end. */
static void
choose_for_row (Builder *self, int row, guint16 *choices)
{
  int n_places = maze_board_count_places (self->board, row);

  for (int place = 0; place < n_places; place++)
    {
      if (place == 2 * EDGE_PLACES &&
          memcmp (choices + place - 2, choices + place - 4, 2 * sizeof *choices) == 0)
        for (; place < n_places - EDGE_PLACES; place++)
          choices[place] = choices[place - 2];
      choices[place] = choose (self, (MazePosition){ row, place });
    }
}

MazeLinks *
maze_links_new (const MazeBoard *board)
{
  MazeLinks *self = g_atomic_rc_box_new (MazeLinks);
  MazePosition size = maze_links_measure_grid (board);
  g_autoptr (GHashTable) choices =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Builder builder = { board, size.column + 2,
                      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MazeOffsets)), 1),
                      choices };

  self->choices = g_new0 (guint16, (gsize) (size.row + 2) * builder.stride);
  for (int row = 0; row < board->rows; row++)
    choose_for_row (&builder, row, self->choices + (gsize) (row + 1) * builder.stride + 1);
  self->n_offsets = builder.offsets->len;
  self->offsets = (MazeOffsets *) (gpointer) g_array_free (builder.offsets, FALSE);
  return self;
}

MazeLinks *
maze_links_ref (MazeLinks *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_links (gpointer data)
{
  MazeLinks *self = data;

  g_free (self->choices);
  g_free (self->offsets);
}

void
maze_links_unref (MazeLinks *self)
{
  g_atomic_rc_box_release_full (self, clear_links);
}
