/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-trace-cursor.h"

#include "core/boards/maze-moves.h"
#include "core/maze-neighbour-order.h"

#include <glib/gi18n.h>

/* Enough for the pushes of any trace that is kept; the rest of a rank holds g + h. */
#define AGE_BITS 22

MazeTraceCursor *
maze_trace_cursor_new (MazeTrace *trace, gsize n_indices)
{
  MazeTraceCursor *self = g_new0 (MazeTraceCursor, 1);

  self->trace = trace;
  self->marks = g_malloc0 (n_indices);
  self->g = g_new0 (MazeAmount, n_indices);
  self->h = g_new0 (MazeAmount, n_indices);
  self->next_moves = g_malloc0 (n_indices);
  self->seen = g_malloc0 (n_indices);
  self->mouse.is_in_cells = trace->is_in_cells;
  self->grid = g_steal_pointer (&trace->start);
  self->listed = g_hash_table_new (NULL, NULL);
  return self;
}

void
maze_trace_cursor_free (MazeTraceCursor *self)
{
  maze_trace_free (self->trace);
  g_free (self->marks);
  g_free (self->g);
  g_free (self->h);
  g_free (self->next_moves);
  g_free (self->seen);
  g_clear_pointer (&self->grid, maze_grid_unref);
  g_hash_table_unref (self->listed);
  g_free (self);
}

/* The event is left with the old value, so that the same swap takes it back. */
static void
swap (MazeTraceCursor *self, MazeEvent *event)
{
  gpointer key = GUINT_TO_POINTER ((guint) event->index);
  guint32 value = event->value;
  MazeAmount *numbers = event->aspect == MAZE_ASPECT_G ? self->g : self->h;
  guint8 *bytes = event->aspect == MAZE_ASPECT_NEXT ? self->next_moves : self->seen;

  switch (event->aspect)
    {
    case MAZE_ASPECT_MARK:
      event->value = self->marks[event->index];
      self->marks[event->index] = value;
      self->n_visited += (value == MAZE_MARK_VISITED) - (event->value == MAZE_MARK_VISITED);
      break;
    case MAZE_ASPECT_NEXT:
    case MAZE_ASPECT_SEEN:
      event->value = bytes[event->index];
      bytes[event->index] = value;
      break;
    case MAZE_ASPECT_MOUSE:
      event->index = self->mouse.index;
      event->value = self->mouse.heading;
      self->mouse.index = GPOINTER_TO_UINT (key);
      self->mouse.heading = value;
      break;
    case MAZE_ASPECT_TILE:
      event->value = self->grid->tiles[event->index];
      maze_grid_set (self->grid, event->index, value);
      break;
    case MAZE_ASPECT_LISTED:
      event->value = GPOINTER_TO_UINT (g_hash_table_lookup (self->listed, key));
      if (value != 0)
        g_hash_table_insert (self->listed, key, GUINT_TO_POINTER (value));
      else
        g_hash_table_remove (self->listed, key);
      break;
    default:
      event->value = numbers[event->index];
      numbers[event->index] = value;
    }
}

/* The events that have been played hold the values that they replaced. */
static MazeLowering
find_lowering (const MazeTraceCursor *self)
{
  for (guint i = self->n_events_played; i-- > 0;)
    {
      MazeEvent event = g_array_index (self->trace->events, MazeEvent, i);

      if (event.ends_step && i + 1 < self->n_events_played)
        break;
      if (event.aspect == MAZE_ASPECT_G && event.value != MAZE_AMOUNT_NONE)
        return (MazeLowering){ event.index, event.value };
    }
  return (MazeLowering){ 0 };
}

void
maze_trace_cursor_seek (MazeTraceCursor *self, gint64 step)
{
  GArray *events = self->trace->events;

  step = CLAMP (step, 0, self->trace->lines->len);
  while (self->step < step)
    {
      MazeEvent *event = &g_array_index (events, MazeEvent, self->n_events_played++);

      swap (self, event);
      self->step += event->ends_step;
    }
  while (self->step > step)
    {
      swap (self, &g_array_index (events, MazeEvent, --self->n_events_played));
      self->step -= self->n_events_played == 0 ||
                    g_array_index (events, MazeEvent, self->n_events_played - 1).ends_step;
    }
  self->lowering = find_lowering (self);
}

void
maze_trace_cursor_fill_scene (const MazeTraceCursor *self, MazeScene *scene)
{
  scene->tints = self->marks;
  scene->g = self->g;
  scene->h = self->h;
  scene->lowering = self->lowering;
  scene->next_moves = self->next_moves;
  scene->mouse = self->mouse;
  scene->seen_walls = self->trace->has_mouse && !self->trace->overflowed ? self->seen : NULL;
}

guint
maze_trace_cursor_get_line (const MazeTraceCursor *self)
{
  return self->step > 0 ? self->trace->lines->data[self->step - 1] : 0;
}

const MazeFind *
maze_trace_cursor_get_find (const MazeTraceCursor *self)
{
  for (guint i = self->trace->finds->len; i-- > 0;)
    if (g_array_index (self->trace->finds, MazeFind, i).step <= self->step)
      return &g_array_index (self->trace->finds, MazeFind, i);
  return NULL;
}

GArray *
maze_trace_cursor_list (const MazeTraceCursor *self, MazeListKind kind, guint max, guint *length)
{
  GArray *first = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (guint64));
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  for (g_hash_table_iter_init (&iter, self->listed); g_hash_table_iter_next (&iter, &key, &value);)
    {
      MazeIndex index = GPOINTER_TO_UINT (key);
      guint32 age =
          kind == MAZE_LIST_IS_QUEUE ? GPOINTER_TO_UINT (value) : ~GPOINTER_TO_UINT (value);
      guint64 f = maze_amount_get_parts (self->g[index]) + maze_amount_get_parts (self->h[index]);
      guint64 rank =
          (kind == MAZE_LIST_IS_HEAP ? f << AGE_BITS : 0) | (age & ((1 << AGE_BITS) - 1));
      guint place = ranks->len;

      while (place > 0 && g_array_index (ranks, guint64, place - 1) > rank)
        place--;
      if (place == max)
        continue;
      g_array_set_size (g_array_insert_val (ranks, place, rank), MIN (first->len + 1, max));
      g_array_set_size (g_array_insert_val (first, place, index), ranks->len);
    }
  *length = g_hash_table_size (self->listed);
  return first;
}

GArray *
maze_trace_cursor_list_closed (const MazeTraceCursor *self, guint max, guint *length)
{
  GArray *newest = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);

  /* A tile's last mark closed it, and is the first that is met on the way back. */
  for (guint i = self->n_events_played; i-- > 0 && newest->len < MIN (max, self->n_visited);)
    {
      MazeEvent event = g_array_index (self->trace->events, MazeEvent, i);
      MazeIndex index = event.index;

      if (event.aspect == MAZE_ASPECT_MARK && self->marks[index] == MAZE_MARK_VISITED &&
          g_hash_table_add (met, GUINT_TO_POINTER (index)))
        g_array_append_val (newest, index);
    }
  *length = self->n_visited;
  return newest;
}

static void
append_amount (GString *text, const char *before, MazeAmount amount)
{
  if (amount != MAZE_AMOUNT_NONE)
    g_string_append (g_string_append (text, before), maze_amount_format (amount, 2).text);
}

static void
append_amounts (GString *text, const MazeTraceCursor *self, MazeIndex index)
{
  MazeAmount g = self->g[index];
  MazeAmount h = self->h[index];
  gboolean is_lowered = index == self->lowering.index;

  if (is_lowered)
    append_amount (text, "  g=", self->lowering.old_g);
  append_amount (text, is_lowered ? "→" : "  g=", g);
  append_amount (text, "  h=", h);
  if (g != MAZE_AMOUNT_NONE && h != MAZE_AMOUNT_NONE)
    append_amount (text, "  f=", maze_amount_add (g, h));
}

/* Not every board's moves are points of the compass, so there a move goes by its letter. */
static void
append_next_move (GString *text, const MazeGrid *grid, MazePosition from, MazeDirection move)
{
  const char letter[] = { maze_board_get_letter (grid->board, from, move), '\0' };

  /* Translators: the direction that a depth-first search will try next from a tile */
  g_string_append_printf (g_string_append (text, "  "), _ ("next: %s"),
                          maze_grid_is_square (grid) ? maze_direction_get_name (move) : letter);
}

void
maze_trace_cursor_write_entry (const MazeTraceCursor *self, MazeListKind kind, const MazeGrid *grid,
                               MazeIndex index, int origin, GString *text)
{
  MazePosition position = maze_grid_position (grid, index);

  maze_board_write_position (grid->board, position, origin, g_string_append_c (text, '('));
  g_string_append_c (text, ')');
  if (kind != MAZE_LIST_IS_STACK)
    append_amounts (text, self, index);
  else if (self->next_moves[index] != 0)
    append_next_move (text, grid, position, self->next_moves[index] - 1);
  else if (self->grid == NULL && grid->tiles[index] != MAZE_TILE_EXIT)
    /* Translators: a depth-first search has tried every direction from a tile */
    g_string_append_printf (text, "  %s", _ ("all tried"));
}
