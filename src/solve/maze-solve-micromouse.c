/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two mice that sense, flood and walk alike. One runs as soon as it has found an exit, and the
 * other only once no way that it has not seen could be shorter. */

#include "core/maze-stack.h"
#include "solve/maze-search.h"

#include <glib/gi18n.h>

#define SENSED MAZE_NOTE_SPARE

/* Tiles flooded in all. */
#define BUDGET 600000000

/* Up to this size a viewer gets the whole flood, though the mouse needs it only as far as itself.
 */
#define MAX_INDICES_TO_FLOOD 20000

enum
{
  LINE_OF_SENSING = 1,
  LINE_OF_FLOODING,
  LINE_OF_STEPPING,
  LINE_OF_RUNNING,
  LINE_OF_PROVING = LINE_OF_RUNNING,
  LINE_OF_CONTEST_RUN,
};

const MazeLesson maze_lesson_micromouse = {
  N_ ("A robot that knows only the walls it has seen"),
  N_ ("until at an exit, sensing the walls around:\n"
      "  flood from the exits, as if the unseen were open\n"
      "  step to a lower number, while there is one\n"
      "run the shortest way that is known to be open"),
  .marks = { [MAZE_MARK_VISITED] = N_ ("Visited"), [MAZE_MARK_UNSEEN] = N_ ("Unseen wall") },
};

const MazeLesson maze_lesson_contest_mouse = {
  N_ ("A micromouse that explores until its run is surely the shortest"),
  N_ ("repeat: search to an exit, and then back\n"
      "  flood from the target, as if the unseen were open\n"
      "  step to a lower number, while there is one\n"
      "until no unseen way could beat the known one\n"
      "run the shortest way that is known to be open"),
  .marks = { [MAZE_MARK_VISITED] = N_ ("Visited"), [MAZE_MARK_UNSEEN] = N_ ("Unseen wall") },
};

typedef struct
{
  MazeSearch *search;
  MazeIndex start;
  MazeIndex index;
  MazeDirection heading;
  gboolean is_returning; /* so its target is the start, and not the exits */
  gboolean is_in_cells;
  guint32 *heights; /* 1 + the steps to the target; 0 where the flood has not come */
  MazeStack flooded;
  guint64 work;

  /* For a viewer. */
  MazeAmount *shown;
  MazeStack numbered;
} Mouse;

static void
mouse_clear (Mouse *self)
{
  g_free (self->heights);
  g_free (self->shown);
  maze_stack_clear (&self->flooded);
  maze_stack_clear (&self->numbered);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mouse, mouse_clear)

static Mouse
mouse_new (MazeSearch *search)
{
  const MazeGrid *grid = search->grid;
  Mouse self = { search, .is_in_cells = maze_grid_is_plain (grid) && maze_grid_is_lattice (grid),
                 .heights = g_new0 (guint32, grid->n_indices) };

  if (search->trace != NULL)
    {
      self.shown = g_new0 (MazeAmount, grid->n_indices);
      search->trace->has_mouse = TRUE;
      search->trace->is_in_cells = self.is_in_cells;
    }
  return self;
}

static void
put_at (Mouse *self, MazeIndex start)
{
  self->start = self->index = start;
  self->heading = MAZE_RIGHT;
}

static gboolean
is_watched (const Mouse *self)
{
  return self->search->trace != NULL && !self->search->trace->overflowed;
}

static gboolean
is_cell (const Mouse *self, MazeIndex index)
{
  MazePosition position = maze_grid_position (self->search->grid, index);

  return !self->is_in_cells || (position.row % 2 == 1 && position.column % 2 == 1);
}

/* A viewer sees a wall between two cells together with its posts. */
static void
show_wall (Mouse *self, MazeIndex index)
{
  const MazeGrid *grid = self->search->grid;
  MazePosition position = maze_grid_position (grid, index);

  maze_search_show (self->search, index, MAZE_ASPECT_SEEN, TRUE);
  for (MazeDirection side = 0; self->is_in_cells && side < MAZE_N_SIDES; side++)
    {
      MazePosition post = maze_position_step (position, side);

      if (post.row % 2 == 0 && post.column % 2 == 0)
        maze_search_show (self->search, maze_grid_index (grid, post), MAZE_ASPECT_SEEN, TRUE);
    }
}

static void
learn (Mouse *self, MazeIndex index)
{
  if (is_watched (self) && (self->search->notes[index] & SENSED) == 0 &&
      self->search->grid->tiles[index] == MAZE_TILE_WALL)
    show_wall (self, index);
  self->search->notes[index] |= SENSED;
}

/* Ends a step, unless the mouse is on its way between two cells. */
static void
show_mouse (Mouse *self, guint line)
{
  if (!is_watched (self) ||
      (!is_cell (self, self->index) && self->search->grid->tiles[self->index] == MAZE_TILE_FLOOR))
    return;

  maze_search_show (self->search, self->index, MAZE_ASPECT_MOUSE, self->heading);
  maze_search_end_step (self->search, line);
}

static inline gboolean
seems_open (const Mouse *self, MazeIndex index, gboolean is_hopeful)
{
  if ((self->search->notes[index] & SENSED) != 0)
    return maze_search_can_walk (self->search, index, self->start);
  return is_hopeful && self->search->grid->tiles[index] != MAZE_TILE_OUTSIDE;
}

/* As maze_step(), but by the walls that the mouse knows of. */
static inline MazeIndex
imagine_step (const Mouse *self, MazeIndex index, MazeDirection move, gboolean is_hopeful)
{
  const MazeGrid *grid = self->search->grid;

  if (maze_direction_is_diagonal (move) && maze_grid_get_diagonals (grid) == MAZE_DIAGONALS_OCTILE)
    {
      const MazeDirection sides[] = { maze_diagonal_get_vertical (move),
                                      maze_diagonal_get_horizontal (move) };

      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          MazeIndex beside = maze_grid_follow (grid, index, sides[i]);

          if (!seems_open (self, beside, is_hopeful) && grid->tiles[beside] != MAZE_TILE_ENTRANCE)
            return MAZE_NOWHERE;
        }
    }
  return maze_grid_follow (grid, index, move);
}

MAZE_SPECIALISED void
spread (Mouse *self, gboolean is_plain, MazeIndex goal, gboolean is_hopeful)
{
  const MazeGrid grid = is_plain ? maze_search_copy_plain_grid (self->search) : *self->search->grid;
  guint32 *heights = self->heights;

  for (gsize i = 0; i < self->flooded.length && heights[goal] == 0; i++)
    {
      MazeIndex index = self->flooded.items[i];

      for (MazeDirection move = 0; move < maze_count_moves (&grid, is_plain); move++)
        {
          MazeIndex next = is_plain ? maze_step (&grid, TRUE, index, move)
                                    : imagine_step (self, index, move, is_hopeful);

          if (heights[next] == 0 && seems_open (self, next, is_hopeful))
            {
              heights[next] = heights[index] + 1;
              maze_stack_push (&self->flooded, next);
            }
        }
    }
}

static void
spread_to (Mouse *self, MazeIndex goal, gboolean is_hopeful)
{
  if (maze_grid_is_plain (self->search->grid))
    spread (self, TRUE, goal, is_hopeful);
  else
    spread (self, FALSE, goal, is_hopeful);
}

/* Outwards from the target, until it reaches the tile at goal. Returns whether it did. */
static gboolean
flood (Mouse *self, MazeIndex goal, gboolean is_hopeful)
{
  const MazeGrid *grid = self->search->grid;

  while (self->flooded.length > 0)
    self->heights[maze_stack_pop (&self->flooded)] = 0;
  for (guint i = 0; i < (self->is_returning ? 1 : grid->exits->len); i++)
    {
      maze_stack_push (&self->flooded, self->is_returning
                                           ? self->start
                                           : g_array_index (grid->exits, MazeIndex, i));
      self->heights[self->flooded.items[i]] = 1;
    }

  spread_to (self, goal, is_hopeful);
  self->work += self->flooded.length;
  return self->heights[goal] != 0;
}

static void
show_height (Mouse *self, MazeIndex index)
{
  guint32 height = self->heights[index];
  MazeAmount number = self->is_in_cells && height > 0 ? 1 + height / 2 : height;

  if (number != self->shown[index] && is_cell (self, index))
    maze_search_show (self->search, index, MAZE_ASPECT_H, self->shown[index] = number);
}

static void
show_flood (Mouse *self, gboolean is_hopeful, guint line)
{
  if (!is_watched (self))
    return;

  if (self->search->grid->n_indices <= MAX_INDICES_TO_FLOOD)
    spread_to (self, MAZE_NOWHERE, is_hopeful);
  while (self->numbered.length > 0)
    show_height (self, maze_stack_pop (&self->numbered));
  for (gsize i = 0; i < self->flooded.length; i++)
    {
      show_height (self, self->flooded.items[i]);
      maze_stack_push (&self->numbered, self->flooded.items[i]);
    }
  maze_search_end_step (self->search, line);
}

/* Straight on if that is downhill, as turning is slow. */
static gboolean
find_way_down (const Mouse *self, MazeIndex index, gboolean is_hopeful, MazeDirection *move)
{
  guint n_moves = self->search->grid->board->n_moves;

  for (guint tries = 0; tries < n_moves; tries++, *move = (*move + 1) % n_moves)
    {
      MazeIndex next = imagine_step (self, index, *move, is_hopeful);

      if (self->heights[index] > 1 && self->heights[next] == self->heights[index] - 1 &&
          seems_open (self, next, TRUE))
        return TRUE;
    }
  return FALSE;
}

static void
run_fast (Mouse *self, guint flooding_line, guint line)
{
  MazeSearch *search = self->search;

  self->index = self->start;
  self->heading = 0;
  flood (self, self->start, FALSE);
  maze_search_show (search, self->start, MAZE_ASPECT_MOUSE, self->heading);
  show_flood (self, FALSE, flooding_line);
  while (find_way_down (self, self->index, FALSE, &self->heading))
    {
      maze_search_set_move (search, self->index, self->heading);
      self->index = maze_grid_follow (search->grid, self->index, self->heading);
      show_mouse (self, line);
    }
  search->path = maze_search_erase_loops (search, self->start);
}

static gboolean
look_around (Mouse *self, GError **error)
{
  MazeSearch *search = self->search;

  if (maze_search_get_mark (search, self->index) != MAZE_MARK_NONE)
    return TRUE;

  learn (self, self->index);
  for (MazeDirection side = 0; side < search->grid->board->n_moves; side++)
    learn (self, maze_grid_follow (search->grid, self->index, side));
  maze_search_mark (search, self->index, MAZE_MARK_VISITED);
  return maze_search_count_visit (search, error);
}

static gboolean
is_at_target (const Mouse *self)
{
  return self->is_returning ? self->index == self->start
                            : self->search->grid->tiles[self->index] == MAZE_TILE_EXIT;
}

/* Walks until it is at its target, knows that there is no way, or has an excuse. */
static gboolean
explore (Mouse *self, GError **error)
{
  MazeSearch *search = self->search;

  self->heights[self->index] = 0;
  for (guint line = LINE_OF_SENSING;; line = LINE_OF_STEPPING)
    {
      if (!look_around (self, error))
        return FALSE;
      show_mouse (self, line);
      if (is_at_target (self))
        return TRUE;

      if (!find_way_down (self, self->index, TRUE, &self->heading))
        {
          if (!maze_progress_report (search->progress, self->work, BUDGET, error))
            return FALSE;
          if (self->work > BUDGET)
            search->excuse = N_ ("Stopped: this maze is too large for a mouse");
          if (self->work > BUDGET || !flood (self, self->index, TRUE))
            return TRUE;
          show_flood (self, TRUE, LINE_OF_FLOODING);
          find_way_down (self, self->index, TRUE, &self->heading);
        }
      self->index = maze_grid_follow (search->grid, self->index, self->heading);
      search->steps_taken++;
    }
}

gboolean
maze_solve_micromouse (MazeSearch *search, GError **error)
{
  g_auto (Mouse) self = mouse_new (search);

  for (guint i = 0;
       i < search->grid->entrances->len && search->path == NULL && search->excuse == NULL; i++)
    {
      put_at (&self, maze_search_get_entrance (search, i));
      if (!explore (&self, error))
        return FALSE;
      if (is_at_target (&self))
        run_fast (&self, LINE_OF_RUNNING, LINE_OF_RUNNING);
    }
  return TRUE;
}

/* The rules of a contest give the frame, the posts and the cells: only the doors are unknown. */
static void
learn_the_rules (Mouse *self)
{
  const MazeGrid *grid = self->search->grid;

  for (MazePosition at = { 0, 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (at.row % 2 == at.column % 2 || MIN (at.row, at.column) == 0 || at.row == grid->rows - 1 ||
          at.column == grid->columns - 1)
        learn (self, maze_grid_index (grid, at));
}

/* Goes to an exit and back until the known way from the start is as short as any could be, and
 * lowers best to its height. It stops early once that cannot be below best. Each trip either finds
 * the way that it hoped for or learns of a wall, so they come to an end. */
static gboolean
prove (Mouse *self, guint32 *best, GError **error)
{
  while (self->search->excuse == NULL && flood (self, self->start, TRUE) &&
         self->heights[self->start] < *best)
    {
      guint32 hoped = self->heights[self->start];

      if (flood (self, self->start, FALSE) && self->heights[self->start] == hoped)
        {
          *best = hoped;
          break;
        }
      if (!explore (self, error))
        return FALSE;
      if (!is_at_target (self))
        break;

      self->is_returning = TRUE;
      if (!explore (self, error))
        return FALSE;
      self->is_returning = FALSE;
    }
  return TRUE;
}

gboolean
maze_solve_contest_mouse (MazeSearch *search, GError **error)
{
  g_auto (Mouse) self = mouse_new (search);
  guint32 best = G_MAXUINT32;
  MazeIndex best_start = 0;

  if (self.is_in_cells)
    learn_the_rules (&self);
  for (guint i = 0; i < search->grid->entrances->len; i++)
    {
      guint32 before = best;

      put_at (&self, maze_search_get_entrance (search, i));
      if (!prove (&self, &best, error))
        return FALSE;
      if (best < before)
        best_start = self.start;
    }

  if (best_start != 0 && search->excuse == NULL)
    {
      put_at (&self, best_start);
      run_fast (&self, LINE_OF_PROVING, LINE_OF_CONTEST_RUN);
    }
  else
    maze_search_end_step (search, LINE_OF_PROVING);
  return TRUE;
}
