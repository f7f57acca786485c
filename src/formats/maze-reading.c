/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-reading.h"

#include <glib/gi18n.h>
#include <string.h>

MazeHints
maze_hints_copy (const MazeHints *self)
{
  MazeHints copy = *self;

  copy.wall = g_strdup (self->wall);
  copy.entrance = g_strdup (self->entrance);
  copy.exit = g_strdup (self->exit);
  return copy;
}

void
maze_hints_clear (MazeHints *self)
{
  g_free (self->wall);
  g_free (self->entrance);
  g_free (self->exit);
  *self = (MazeHints){ NULL };
}

static void
place_end (MazeGrid *grid, MazePosition from_one, MazeTile end)
{
  MazePosition tile = { from_one.row - 1, from_one.column - 1 };

  if (maze_tile_is_open (maze_grid_get (grid, tile)))
    maze_grid_replace_ends (grid, end, maze_grid_index (grid, tile));
}

void
maze_hints_place_ends (const MazeHints *self, MazeGrid *grid)
{
  place_end (grid, self->from, MAZE_TILE_ENTRANCE);
  place_end (grid, self->goal, MAZE_TILE_EXIT);
}

gboolean
maze_hint_names (const char *hint, const char *symbol)
{
  if (hint == NULL)
    return FALSE;
  if (strchr (hint, ',') == NULL || g_str_equal (symbol, ","))
    return g_utf8_strlen (symbol, -1) == 1 && !g_str_equal (symbol, ",")
               ? strstr (hint, symbol) != NULL
               : g_str_equal (hint, symbol) || strstr (hint, ",,") != NULL;

  g_auto (GStrv) list = g_strsplit (hint, ",", 0);

  return g_strv_contains ((const char *const *) list, symbol);
}

static void
clear_note (gpointer data)
{
  MazeNote *note = data;

  g_free (note->english);
  g_free (note->translated);
  g_free (note->from_zero);
}

MazeReading *
maze_reading_new (const MazeHints *hints)
{
  static const MazeHints none;
  MazeReading *self = g_new0 (MazeReading, 1);

  self->hints = hints != NULL ? hints : &none;
  self->notes = g_array_new (FALSE, FALSE, sizeof (MazeNote));
  self->symbols = g_array_new (FALSE, FALSE, sizeof (MazeSymbol));
  self->unclear = g_array_new (FALSE, FALSE, sizeof (MazePosition));
  g_array_set_clear_func (self->notes, clear_note);
  return self;
}

void
maze_reading_free (MazeReading *self)
{
  g_clear_pointer (&self->document, maze_document_free);
  g_clear_pointer (&self->properties, maze_properties_free);
  g_array_unref (self->notes);
  g_array_unref (self->symbols);
  maze_tiling_clear (&self->tiling);
  g_array_unref (self->unclear);
  g_free (self->doubt);
  g_free (self);
}

void
maze_reading_note (MazeReading *self, const char *format, ...)
{
  MazeNote note = { NULL };
  va_list arguments;

  va_start (arguments, format);
  note.english = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  va_start (arguments, format);
  note.translated = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  g_array_append_val (self->notes, note);
}

static char *
fill_in (const char *format, const MazePosition *positions, guint n_positions, int origin)
{
  GString *text = g_string_new (format);

  for (guint i = 0; i < n_positions; i++)
    {
      g_autofree char *position =
          g_strdup_printf ("%d,%d", positions[i].row + origin, positions[i].column + origin);

      g_string_replace (text, "%d,%d", position, 1);
    }
  return g_string_free (text, FALSE);
}

void
maze_reading_note_positions (MazeReading *self, const char *format, const MazePosition *positions,
                             guint n_positions)
{
  MazeNote note = { fill_in (format, positions, n_positions, 1),
                    fill_in (_ (format), positions, n_positions, 1),
                    fill_in (_ (format), positions, n_positions, 0) };

  g_array_append_val (self->notes, note);
}

void
maze_reading_note_text (MazeReading *self, const char *english)
{
  MazeNote note = { g_strdup (english), g_strdup (_ (english)) };

  g_array_append_val (self->notes, note);
}

void
maze_reading_copy_notes (MazeReading *self, const MazeReading *other)
{
  for (guint i = 0; i < other->notes->len; i++)
    {
      const MazeNote *note = &g_array_index (other->notes, MazeNote, i);
      MazeNote copy = { g_strdup (note->english), g_strdup (note->translated),
                        g_strdup (note->from_zero) };

      g_array_append_val (self->notes, copy);
    }
}

void
maze_reading_doubt (MazeReading *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->doubt == NULL)
    self->doubt = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

char *
maze_reading_join_notes (const MazeReading *self, int origin)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            maze_note_get_text (&g_array_index (self->notes, MazeNote, i), origin));
  return g_string_free (text, FALSE);
}

gboolean
maze_reading_has_costs (const MazeReading *self)
{
  for (guint i = 0; i < self->symbols->len; i++)
    if (g_array_index (self->symbols, MazeSymbol, i).ground > 0)
      return TRUE;
  return FALSE;
}
