/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-mouse-record.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_CHANGES 4000000
#define MAX_LOG_BYTES ((gsize) 32 << 20)

typedef struct
{
  guint key;
  MazeMouseMarks before;
  MazeMouseMarks after;
} Change;

typedef struct
{
  MazeSimulator state;
  guint first_change;
  gsize log_start;
} Step;

struct MazeMouseRecord
{
  MazeArena *arena;

  GMutex mutex; /* for these three */
  GArray *steps;
  GArray *changes;
  GString *log;

  /* The cells that have marks, by key: after the last change, and after n_shown of them. */
  GHashTable *latest;
  GHashTable *shown;
  guint n_shown;
};

MazeMouseRecord *
maze_mouse_record_new (MazeArena *arena)
{
  MazeMouseRecord *self = g_atomic_rc_box_new0 (MazeMouseRecord);
  MazeSimulator start = maze_simulator_start (arena);

  self->arena = maze_arena_ref (arena);
  g_mutex_init (&self->mutex);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  self->log = g_string_new (NULL);
  self->latest = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->shown = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  maze_mouse_record_add_move (self, &start);
  return self;
}

MazeMouseRecord *
maze_mouse_record_ref (MazeMouseRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeMouseRecord *self = data;

  maze_arena_unref (self->arena);
  g_mutex_clear (&self->mutex);
  g_array_unref (self->steps);
  g_array_unref (self->changes);
  g_string_free (self->log, TRUE);
  g_hash_table_unref (self->latest);
  g_hash_table_unref (self->shown);
}

void
maze_mouse_record_unref (MazeMouseRecord *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static guint
get_key (const MazeMouseRecord *self, MazeSpot cell)
{
  return cell.y * self->arena->width + cell.x;
}

static MazeMouseMarks
look_up (GHashTable *cells, guint key)
{
  const MazeMouseMarks *marks = g_hash_table_lookup (cells, GUINT_TO_POINTER (key));

  return marks != NULL ? *marks : (MazeMouseMarks){ 0 };
}

static void
store (GHashTable *cells, guint key, const MazeMouseMarks *marks)
{
  MazeMouseMarks *place = g_hash_table_lookup (cells, GUINT_TO_POINTER (key));

  if (place != NULL)
    *place = *marks;
  else
    g_hash_table_insert (cells, GUINT_TO_POINTER (key), g_memdup2 (marks, sizeof *marks));
}

void
maze_mouse_record_add_move (MazeMouseRecord *self, const MazeSimulator *after)
{
  g_mutex_lock (&self->mutex);
  g_array_append_vals (self->steps, &(Step){ *after, self->changes->len, self->log->len }, 1);
  g_mutex_unlock (&self->mutex);
}

void
maze_mouse_record_add_log (MazeMouseRecord *self, const char *text)
{
  if (self->log->len > MAX_LOG_BYTES)
    return;

  g_mutex_lock (&self->mutex);
  g_string_append (self->log, text);
  if (self->log->len > MAX_LOG_BYTES)
    g_string_append_printf (self->log, "\n%s\n", _ ("The rest of the log is too long to keep."));
  g_mutex_unlock (&self->mutex);
}

/* Programs draw the same again at every move, so only what differs is kept. */
static void
change_cell (MazeMouseRecord *self, guint key, const MazeMouseRequest *request)
{
  Change change = { key, look_up (self->latest, key) };

  change.after = change.before;
  if (request->verb == MAZE_MOUSE_SET_WALL)
    change.after.walls |= 1 << request->heading / 2;
  else if (request->verb == MAZE_MOUSE_CLEAR_WALL)
    change.after.walls &= ~(1 << request->heading / 2);
  else if (request->verb == MAZE_MOUSE_SET_COLOR || request->verb == MAZE_MOUSE_CLEAR_COLORS)
    change.after.color = request->color;
  else
    memcpy (change.after.text, request->text, sizeof request->text);
  if (memcmp (&change.before, &change.after, sizeof change.after) == 0)
    return;

  store (self->latest, key, &change.after);
  g_mutex_lock (&self->mutex);
  g_array_append_val (self->changes, change);
  g_mutex_unlock (&self->mutex);
}

static void
change_other_side (MazeMouseRecord *self, const MazeMouseRequest *request)
{
  MazePose beyond = maze_pose_advance ((MazePose){ request->cell, request->heading }, 1);
  MazeMouseRequest mirrored = { request->verb,
                                maze_pose_turn (beyond, MAZE_N_HEADINGS / 2).heading };

  if (maze_arena_contains (self->arena, beyond.spot))
    change_cell (self, get_key (self, beyond.spot), &mirrored);
}

gboolean
maze_mouse_record_add_drawing (MazeMouseRecord *self, const MazeMouseRequest *request)
{
  if (request->verb == MAZE_MOUSE_CLEAR_COLORS || request->verb == MAZE_MOUSE_CLEAR_TEXTS)
    {
      GHashTableIter iter;
      gpointer key;

      for (g_hash_table_iter_init (&iter, self->latest);
           g_hash_table_iter_next (&iter, &key, NULL);)
        change_cell (self, GPOINTER_TO_UINT (key), request);
    }
  else if (maze_arena_contains (self->arena, request->cell))
    {
      change_cell (self, get_key (self, request->cell), request);
      if (request->verb == MAZE_MOUSE_SET_WALL || request->verb == MAZE_MOUSE_CLEAR_WALL)
        change_other_side (self, request);
    }
  return self->changes->len < MAX_CHANGES;
}

guint
maze_mouse_record_count_moves (MazeMouseRecord *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->steps->len - 1;
}

MazeSimulator
maze_mouse_record_get_state (MazeMouseRecord *self, guint step)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return g_array_index (self->steps, Step, MIN (step, self->steps->len - 1)).state;
}

/* Where the changes and the log of a step end. */
static Step
get_next (const MazeMouseRecord *self, guint step)
{
  return step < self->steps->len - 1
             ? g_array_index (self->steps, Step, step + 1)
             : (Step){ .first_change = self->changes->len, .log_start = self->log->len };
}

char *
maze_mouse_record_dup_log (MazeMouseRecord *self, guint step, gsize max_bytes)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gsize length = get_next (self, step).log_start;
  const char *end = self->log->str + length;
  const char *start = self->log->str;

  if (length > max_bytes)
    {
      const char *line_end = memchr (end - max_bytes, '\n', max_bytes - 1);

      start = line_end != NULL ? line_end + 1 : g_utf8_find_next_char (end - max_bytes - 1, NULL);
    }
  return g_strndup (start, end - start);
}

gboolean
maze_mouse_record_seek (MazeMouseRecord *self, guint step)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const Change *changes = (const Change *) self->changes->data;
  guint n_wanted = get_next (self, step).first_change;
  gboolean differs = n_wanted != self->n_shown;

  for (; self->n_shown < n_wanted; self->n_shown++)
    store (self->shown, changes[self->n_shown].key, &changes[self->n_shown].after);
  for (; self->n_shown > n_wanted; self->n_shown--)
    store (self->shown, changes[self->n_shown - 1].key, &changes[self->n_shown - 1].before);
  return differs;
}

MazeMouseMarks
maze_mouse_record_get_marks (MazeMouseRecord *self, MazeSpot cell)
{
  return look_up (self->shown, get_key (self, cell));
}
