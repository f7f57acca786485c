/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-step-table.h"

#include "core/boards/maze-moves.h"
#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "core/maze-numbers.h"
#include "formats/maze-file.h"
#include "formats/write/maze-csv.h"
#include "paths/maze-big.h"

#include <glib/gi18n.h>

#define MAX_STEPS 50000

/* Of a list, in one cell. */
#define MAX_ENTRIES 100

typedef struct
{
  GString *text;
  GPtrArray *cells; /* of the row that is being made */
  const MazeGrid *grid;
  int origin;
  gboolean has_names; /* of solvers, in a race */
  gboolean has_lists;
  gboolean has_closed_lists;
} Table;

static void
add_text (Table *self, const char *text)
{
  g_ptr_array_add (self->cells, g_strdup (text));
}

static void
add_number (Table *self, guint number)
{
  g_ptr_array_add (self->cells, g_strdup_printf ("%u", number));
}

static void
end_row (Table *self)
{
  maze_csv_append_row (self->text, (const char *const *) self->cells->pdata, self->cells->len);
  g_ptr_array_set_size (self->cells, 0);
}

/* In square brackets, or a spreadsheet would read "(1,234)" as a negative number. With a cursor,
 * each tile has what the algorithm notes of it. */
static void
add_tiles (Table *self, const GArray *tiles, gboolean has_more, const MazeTraceCursor *cursor,
           MazeListKind kind)
{
  g_autoptr (GString) cell = g_string_new ("[");

  for (guint i = 0; i < tiles->len; i++)
    {
      MazeIndex index = g_array_index (tiles, MazeIndex, i);

      g_string_append (cell, i > 0 ? "; " : "");
      if (cursor != NULL)
        maze_trace_cursor_write_entry (cursor, kind, self->grid, index, self->origin, cell);
      else
        {
          maze_board_write_position (self->grid->board, maze_grid_position (self->grid, index),
                                     self->origin, g_string_append_c (cell, '('));
          g_string_append_c (cell, ')');
        }
    }
  g_string_replace (cell, "  ", " ", 0);
  add_text (self, g_string_append (cell, has_more ? "; …]" : "]")->str);
}

static gboolean
has_tile (const GArray *tiles, MazeIndex index)
{
  for (guint i = 0; i < tiles->len; i++)
    if (g_array_index (tiles, MazeIndex, i) == index)
      return TRUE;
  return FALSE;
}

/* Those of the step that begins with that event, which it moves on to the next step's. */
static void
add_changed_tiles (Table *self, const MazeTrace *trace, guint *n_events)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  gboolean has_more = FALSE;
  MazeEvent event = { 0 };

  while (!event.ends_step)
    {
      event = g_array_index (trace->events, MazeEvent, (*n_events)++);

      MazeIndex index = event.index;

      if (has_more || has_tile (tiles, index))
        continue;
      has_more = tiles->len == MAX_ENTRIES;
      if (!has_more)
        g_array_append_val (tiles, index);
    }
  add_tiles (self, tiles, has_more, NULL, MAZE_LIST_IS_NONE);
}

static void
add_lists (Table *self, const MazeTraceCursor *cursor, MazeListKind kind)
{
  guint length;

  if (kind != MAZE_LIST_IS_NONE)
    {
      g_autoptr (GArray) first = maze_trace_cursor_list (cursor, kind, MAX_ENTRIES, &length);

      add_number (self, length);
      add_tiles (self, first, length > first->len, cursor, kind);
    }
  else if (self->has_lists)
    {
      add_text (self, "");
      add_text (self, "");
    }

  if (kind == MAZE_LIST_IS_HEAP)
    {
      g_autoptr (GArray) closed = maze_trace_cursor_list_closed (cursor, MAX_ENTRIES, &length);

      add_tiles (self, closed, length > closed->len, NULL, kind);
    }
  else if (self->has_closed_lists)
    add_text (self, "");
}

static gboolean
add_steps (Table *self, MazePlayback *playback, guint max_rows, MazeProgress *progress,
           GError **error)
{
  const MazeTraceCursor *cursor = maze_playback_get_cursor (playback);
  const MazeLesson *lesson = maze_playback_get_lesson (playback);
  g_autofree char *name = maze_algorithm_dup_title (maze_playback_get_algorithm (playback));
  g_auto (GStrv) lines = g_strsplit (_ (lesson->pseudocode), "\n", 0);
  guint n_rows = MIN (maze_playback_get_n_steps (playback), max_rows);
  guint n_events = 0;

  maze_playback_seek (playback, 0);
  for (guint step = 1; step <= n_rows; step++)
    {
      guint line = cursor->trace->lines->data[step - 1];

      if (!maze_progress_report (progress, step, n_rows, error))
        return FALSE;
      if (self->has_names)
        add_text (self, name);
      add_number (self, step);
      add_number (self, line);
      add_text (self, line > 0 && line <= g_strv_length (lines) ? g_strchug (lines[line - 1]) : "");

      /* Before they are played, which changes them. */
      add_changed_tiles (self, cursor->trace, &n_events);
      maze_playback_seek (playback, step);
      add_lists (self, cursor, lesson->list);
      end_row (self);
      if (self->text->len > MAZE_MAX_FILE_BYTES)
        return maze_fail_file_too_large (error);
    }
  return TRUE;
}

static void
add_headings (Table *self, const MazeReplay *replay)
{
  static const char *const lists[] = {
    [MAZE_LIST_IS_NONE] = N_ ("List, next first"),
    [MAZE_LIST_IS_QUEUE] = N_ ("Queue, front first"),
    [MAZE_LIST_IS_STACK] = N_ ("Stack, top first"),
    [MAZE_LIST_IS_HEAP] = N_ ("Open list, lowest first"),
    [MAZE_LIST_IS_SET] = N_ ("List, newest first"),
  };
  MazeListKind kind = MAZE_LIST_IS_NONE;

  for (guint i = 0; i < replay->show->n_algorithms; i++)
    {
      kind = maze_playback_get_lesson (replay->playbacks[i])->list;
      self->has_lists |= kind != MAZE_LIST_IS_NONE;
      self->has_closed_lists |= kind == MAZE_LIST_IS_HEAP;
    }
  if (self->has_names)
    add_text (self, _ ("Solver"));
  /* Translators: the number of a step of an algorithm */
  add_text (self, _ ("Step"));
  add_text (self, _ ("Line of pseudocode"));
  add_text (self, _ ("What it does"));
  add_text (self, maze_grid_is_square (self->grid) ? _ ("Tiles changed") : _ ("Cells changed"));
  if (self->has_lists)
    {
      add_text (self, _ ("Size of the list"));
      add_text (self, _ (lists[self->has_names ? MAZE_LIST_IS_NONE : kind]));
    }
  if (self->has_closed_lists)
    add_text (self, _ ("Closed list, newest first"));
  end_row (self);
}

static void
add_tour (Table *self, const GPtrArray *tour)
{
  add_text (self, _ ("Path"));
  add_text (self, _ ("Steps"));
  add_text (self, _ ("Turns"));
  add_text (self, _ ("Moves"));
  end_row (self);
  for (guint i = 0; i < tour->len; i++)
    {
      mpz_srcptr number = maze_path_item_get_number (tour->pdata[i]);
      g_autoptr (MazePath) path =
          maze_compact_path_expand (maze_path_item_get_path (tour->pdata[i]));
      g_autofree char *digits = maze_big_to_digits (number);
      g_autofree char *letters = maze_path_to_letters (path);

      /* Diagonal moves are digits, which a spreadsheet would take for one number. */
      g_autofree char *moves = g_strconcat ("[", letters, "]", NULL);

      add_text (self, mpz_sgn (number) > 0 ? digits : "");
      add_number (self, path->steps);
      add_number (self, path->turns);
      add_text (self, moves);
      end_row (self);
    }
}

static gboolean
check_length (guint n_steps, GError **error)
{
  g_autofree char *count = maze_format_count (n_steps);
  g_autofree char *most = maze_format_count (MAX_STEPS);

  if (n_steps > MAX_STEPS)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                 _ ("This takes %s steps, and a table can have %s; try a smaller maze"), count,
                 most);
  return n_steps <= MAX_STEPS;
}

GBytes *
maze_step_table_write (MazeReplay *replay, guint max_rows, MazeProgress *progress, GError **error)
{
  const MazePicture *picture = replay->illustration->picture;
  const MazeShow *show = replay->show;
  g_autoptr (GString) text = g_string_new (MAZE_CSV_START);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Table self = { text, cells, picture->document->grid, picture->origin, show->n_algorithms > 1 };

  if (!check_length (maze_replay_count_steps (replay), error))
    return NULL;
  if (show->tour != NULL)
    add_tour (&self, show->tour);
  else
    add_headings (&self, replay);
  for (guint i = 0; i < show->n_algorithms; i++)
    {
      maze_progress_begin_phase (progress, (double) i / show->n_algorithms,
                                 (i + 1.0) / show->n_algorithms);
      if (!add_steps (&self, replay->playbacks[i], max_rows, progress, error))
        return NULL;
    }
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
