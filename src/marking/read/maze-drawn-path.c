/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-drawn-path.h"

#include "core/maze-step.h"
#include "marking/read/maze-drawing.h"

#include <string.h>

/* Marks that touch each other may have to be tried in many orders. */
#define SPARE_TRIES 200000
#define TRIES_A_MARK 64

/* Stands for all arrows, where a symbol is asked for. */
#define ARROWS 0
#define ANY_WAY 0xff

static const char *const arrows[MAZE_MAX_MOVES] = {
  [MAZE_DOWN] = "vV↓",    [MAZE_LEFT] = "<←",      [MAZE_RIGHT] = ">→",
  [MAZE_UP] = "^↑",       [MAZE_DOWN_LEFT] = "/↙", [MAZE_DOWN_RIGHT] = "\\↘",
  [MAZE_UP_LEFT] = "\\↖", [MAZE_UP_RIGHT] = "/↗",
};

typedef struct
{
  MazeIndex index;
  guint8 ways;      /* of the tile, while the chain holds it */
  guint8 next_move; /* to try from it */
} Link;

/* The search for a chain from an entrance through every marked tile to an exit. */
typedef struct
{
  const MazeGrid *grid;
  guint8
      *ways; /* for each index: a bit for each move that may leave it, if it is marked and free */
  guint n_marks;
  gint64 n_tries;
  GArray *chain;   /* Link */
  GArray *longest; /* the same: the best so far */
  guint n_shared;  /* how many links the two have in common */
} Chase;

static guint8
get_ways (const MazeDrawing *drawing, const MazeGrid *grid, MazeIndex index, gunichar mark)
{
  gunichar symbol = drawing->symbols[index];
  guint8 ways = 0;

  if (symbol == 0 || maze_grid_ends (grid, grid->tiles[index]) != NULL)
    return 0;
  if (mark != ARROWS)
    return symbol == mark ? ANY_WAY : 0;
  for (MazeDirection move = 0; move < MAZE_MAX_MOVES; move++)
    ways |= (g_utf8_strchr (arrows[move], -1, symbol) != NULL) << move;
  return ways;
}

static void
push (Chase *self, MazeIndex index, guint8 ways)
{
  g_array_append_vals (self->chain, &(Link){ index, ways }, 1);
  self->ways[index] = 0;
  if (self->chain->len <= self->longest->len)
    return;
  g_array_set_size (self->longest, self->n_shared);
  g_array_append_vals (self->longest, &g_array_index (self->chain, Link, self->n_shared),
                       self->chain->len - self->n_shared);
  self->n_shared = self->chain->len;
}

static gboolean
chase_from (Chase *self, MazeIndex entrance)
{
  const MazeGrid *grid = self->grid;

  push (self, entrance, ANY_WAY);
  while (self->chain->len > 0 && self->n_tries-- > 0)
    {
      Link *link = &g_array_index (self->chain, Link, self->chain->len - 1);
      MazeDirection move = link->next_move++;

      if (move == grid->board->n_moves)
        {
          self->ways[link->index] = self->chain->len > 1 ? link->ways : 0;
          g_array_set_size (self->chain, self->chain->len - 1);
          self->n_shared = MIN (self->n_shared, self->chain->len);
          continue;
        }

      MazeIndex next =
          link->ways & 1U << move ? maze_grid_step (grid, link->index, move) : MAZE_NOWHERE;

      if (grid->tiles[next] == MAZE_TILE_EXIT && self->chain->len > self->n_marks)
        {
          push (self, next, 0);
          return TRUE;
        }
      if (self->ways[next] != 0)
        push (self, next, self->ways[next]);
    }
  return FALSE;
}

static void
add_stop (MazeItinerary *itinerary, const MazeGrid *grid, MazeIndex index)
{
  g_array_append_vals (itinerary->stops,
                       &(MazeStop){ maze_grid_position (grid, index), MAZE_NO_CLAIM }, 1);
}

/* The chain through the tiles that bear mark, or the longest beginning of one. NULL if none does.
 */
static MazeItinerary *
follow (const MazeDrawing *drawing, const MazeGrid *grid, gunichar mark, gboolean *is_whole)
{
  g_autofree guint8 *ways = g_malloc (grid->n_indices);
  g_autoptr (GArray) chain = g_array_new (FALSE, FALSE, sizeof (Link));
  g_autoptr (GArray) longest = g_array_new (FALSE, FALSE, sizeof (Link));
  Chase chase = { grid, ways, .chain = chain, .longest = longest };

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    {
      ways[index] = get_ways (drawing, grid, index, mark);
      chase.n_marks += ways[index] != 0;
    }
  chase.n_tries = SPARE_TRIES + (gint64) TRIES_A_MARK * chase.n_marks;
  for (guint i = 0; i < grid->entrances->len && !*is_whole && chase.n_tries > 0; i++)
    *is_whole = chase_from (&chase, g_array_index (grid->entrances, MazeIndex, i));
  if (longest->len < 2)
    return NULL;

  MazeItinerary *itinerary = maze_itinerary_new ();

  for (guint i = 0; i < longest->len; i++)
    add_stop (itinerary, grid, g_array_index (longest, Link, i).index);
  return itinerary;
}

static gboolean
is_plain_floor (const MazeDrawing *drawing, const MazeGrid *grid, MazeIndex index)
{
  gunichar symbol = drawing->symbols[index];

  return symbol == 0 || symbol == drawing->wall || g_utf8_strchr (" ._01□", -1, symbol) != NULL ||
         symbol == '0' + maze_grid_get_ground (grid, index);
}

/* A path begins beside an entrance, so its mark is one of the symbols there. */
static GArray *
list_marks (const MazeDrawing *drawing, const MazeGrid *grid)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (gunichar));
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < grid->entrances->len; i++)
    for (MazeDirection move = 0; move < grid->board->n_moves && marks->len < MAZE_MAX_MOVES; move++)
      {
        MazeIndex next = maze_grid_step (grid, g_array_index (grid->entrances, MazeIndex, i), move);

        if (maze_grid_ends (grid, grid->tiles[next]) == NULL &&
            !is_plain_floor (drawing, grid, next) && get_ways (drawing, grid, next, ARROWS) == 0 &&
            g_hash_table_add (known, GUINT_TO_POINTER (drawing->symbols[next])))
          g_array_append_val (marks, drawing->symbols[next]);
      }
  return marks;
}

/* Of several marks, such as one for the path and one for dead ends, the one that gets furthest. */
static MazeItinerary *
find_path (const MazeDrawing *drawing, const MazeGrid *grid, gboolean *has_marks)
{
  g_autoptr (GArray) marks = list_marks (drawing, grid);
  gboolean is_whole = FALSE;
  MazeItinerary *best = follow (drawing, grid, ARROWS, &is_whole);

  for (guint i = 0; i < marks->len && !is_whole; i++)
    {
      g_autoptr (MazeItinerary) other =
          follow (drawing, grid, g_array_index (marks, gunichar, i), &is_whole);

      if (other != NULL && (best == NULL || is_whole || other->stops->len > best->stops->len))
        {
          g_clear_pointer (&best, maze_itinerary_free);
          best = g_steal_pointer (&other);
          *has_marks = TRUE;
        }
    }
  return best;
}

MazeItineraries *
maze_drawn_paths_find (MazeTranscript *transcript, const MazeGrid *grid, gboolean *has_marks)
{
  MazeItineraries *self = maze_itineraries_new ();

  for (guint first = 0; first < transcript->lines->len && maze_grid_is_square (grid); first++)
    {
      g_autoptr (MazeDrawing) drawing = maze_drawing_read (transcript, first, grid);

      if (drawing == NULL)
        continue;

      MazeItinerary *itinerary = find_path (drawing, grid, has_marks);
      MazeLine *above = first > 0 ? maze_transcript_get (transcript, first - 1) : NULL;

      /* The size of the maze, or the number and the steps of its path. */
      if (above != NULL && !above->is_drawn &&
          above->text[strspn (above->text, "0123456789.\t ")] == '\0' &&
          (itinerary != NULL || first == 1))
        above->is_blank = TRUE;
      for (guint i = 0; i < drawing->n_lines; i++)
        maze_transcript_get (transcript, first + i)->is_drawn = TRUE;
      first += drawing->n_lines - 1;
      if (itinerary != NULL)
        {
          g_ptr_array_add (self->itineraries, itinerary);
          self->n_lines += drawing->n_lines;
        }
    }
  return self;
}
