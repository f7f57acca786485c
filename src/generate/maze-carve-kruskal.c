/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-algorithms.h"

#include "platform/maze-memory.h"

#include <string.h>

/* The doors are known ahead, so memory can fetch their cells this many turns early. */
#define LOOK_AHEAD 16

#define BATCH 64

const MazeLesson maze_lesson_kruskal = {
  N_ ("Joins pieces at random, for an even texture"),
  N_ ("for each wall, in a random order:\n"
      "  if its cells are in two sets, open it and unite them\n"
      "  if they are in one, leave it"),
};

/* Fisher and Yates, for the doors from first to end. The places are drawn first, so that memory can
 * fetch them all at once. */
static void
shuffle_in (MazeRandom *random, guint32 *doors, guint32 first, guint32 end)
{
  for (; first < end; first += BATCH)
    {
      guint32 places[BATCH];
      guint32 count = MIN (end - first, BATCH);

      for (guint32 i = 0; i < count; i++)
        {
          places[i] = maze_random_below (random, first + i + 1);
          __builtin_prefetch (&doors[places[i]]);
        }
      for (guint32 i = 0; i < count; i++)
        {
          guint32 door = doors[first + i];

          doors[first + i] = doors[places[i]];
          doors[places[i]] = door;
        }
    }
}

/* A door is its cell << MAZE_MOVE_BITS, plus its side. */
static guint32 *
shuffle_doors (MazeLattice *lattice, guint32 n_doors, MazeProgress *progress, GError **error)
{
  g_autofree guint32 *doors = maze_allocate_scattered (n_doors + LOOK_AHEAD, sizeof (guint32));
  guint32 count = 0;

  for (int row = 0; row < lattice->rows; row++)
    {
      guint32 first = count;

      if (!maze_progress_report (progress, count, 2 * (guint64) n_doors, error))
        return NULL;

      for (int column = 0; column < lattice->columns; column++)
        {
          guint32 cell = maze_lattice_cell (lattice, row, column);

          for (guint sides = maze_lattice_get_own_sides (lattice, cell); sides != 0;
               sides &= sides - 1)
            doors[count++] = cell << MAZE_MOVE_BITS | __builtin_ctz (sides);
        }
      shuffle_in (&lattice->random, doors, first, count);
    }
  return g_steal_pointer (&doors);
}

/* In sets, a cell has its parent, or for a root the size of its set, negated. */
static inline gint32
find_root (gint32 *sets, gint32 cell)
{
  while (sets[cell] >= 0)
    {
      gint32 parent = sets[cell];

      if (sets[parent] >= 0)
        sets[cell] = sets[parent];
      cell = parent;
    }
  return cell;
}

/* Returns FALSE if the two cells were in one set already. */
static inline gboolean
unite (gint32 *sets, gint32 a, gint32 b)
{
  a = find_root (sets, a);
  b = find_root (sets, b);
  if (a == b)
    return FALSE;

  gint32 larger = sets[a] < sets[b] ? a : b;
  gint32 smaller = a + b - larger;

  sets[larger] += sets[smaller];
  sets[smaller] = larger;
  return TRUE;
}

MAZE_SPECIALISED gboolean
carve (MazeLattice *shared, gboolean is_square, MazeProgress *progress, GError **error)
{
  guint32 n_doors = maze_lattice_count_doors (shared);
  g_autofree guint32 *doors = shuffle_doors (shared, n_doors, progress, error);

  if (doors == NULL)
    return FALSE;

  g_auto (MazeLatticeCopy) copy = maze_lattice_borrow_as (shared, is_square);
  MazeLattice *lattice = &copy.lattice;
  gsize n_sets = (gsize) (lattice->rows + 2) * lattice->stride;
  g_autofree gint32 *sets = maze_allocate_scattered (n_sets, sizeof (gint32));

  memset (sets, -1, n_sets * sizeof (gint32));
  for (guint32 i = 0; i < n_doors; i++)
    {
      gint32 cell = (gint32) (doors[i] >> MAZE_MOVE_BITS);
      MazeDirection side = doors[i] % MAZE_MAX_MOVES;
      guint32 coming = doors[i + LOOK_AHEAD] >> MAZE_MOVE_BITS;

      __builtin_prefetch (&lattice->cells[coming]);
      __builtin_prefetch (&sets[coming]);
      __builtin_prefetch (&sets[coming + lattice->stride]);

      gboolean were_apart =
          unite (sets, cell, (gint32) maze_lattice_get_neighbour (lattice, cell, side));

      /* On squares with no branch, which would be mispredicted. */
      if (is_square)
        maze_lattice_set_doors (lattice, cell, were_apart * maze_lattice_get_door (side));
      else if (were_apart)
        maze_lattice_open_door (lattice, cell, side);
      maze_lattice_end_step (lattice, cell, were_apart ? 2 : 3);
      if (!maze_progress_tick (progress, n_doors + i, 2 * (guint64) n_doors, error))
        return FALSE;
    }
  return TRUE;
}

MAZE_DEFINE_CARVER (kruskal)
