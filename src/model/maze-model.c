/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-model.h"

#include "formats/maze-file.h"
#include "model/maze-history.h"
#include "model/maze-signals.h"

#include <glib/gi18n.h>

#define FIRST_SIDE 21

struct _MazeModel
{
  GObject parent_instance;

  MazeDocument *document;
  MazeHistory *history;
  MazeStroke *stroke;
  MazeOrigin origin;
  guint64 saved_state;
};

G_DEFINE_FINAL_TYPE (MazeModel, maze_model, G_TYPE_OBJECT)

static guint edited_signal;
static guint replaced_signal;
static guint changed_signal;

MazeOrigin
maze_origin_copy (const MazeOrigin *self)
{
  return (MazeOrigin){ self->file != NULL ? g_object_ref (self->file) : NULL,
                       g_strdup (self->stamp), self->is_import };
}

void
maze_origin_clear (MazeOrigin *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->stamp, g_free);
}

static void
set_origin (MazeModel *self, const MazeOrigin *origin)
{
  MazeOrigin copy = origin != NULL ? maze_origin_copy (origin) : (MazeOrigin){ NULL };

  maze_origin_clear (&self->origin);
  self->origin = copy;
}

static void
close_stroke (MazeModel *self)
{
  MazeChange *change =
      self->stroke != NULL ? maze_stroke_finish (g_steal_pointer (&self->stroke)) : NULL;

  if (change != NULL)
    maze_history_add (self->history, change);
}

static void
maze_model_finalize (GObject *object)
{
  MazeModel *self = MAZE_MODEL (object);

  close_stroke (self);
  maze_document_free (self->document);
  maze_history_free (self->history);
  maze_origin_clear (&self->origin);
  G_OBJECT_CLASS (maze_model_parent_class)->finalize (object);
}

static void
maze_model_class_init (MazeModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_model_finalize;
  edited_signal = maze_signal_new (klass, "edited");
  replaced_signal = maze_signal_new (klass, "replaced");
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_model_init (MazeModel *self)
{
  maze_model_load (self, maze_document_new (maze_grid_new_room (FIRST_SIDE, FIRST_SIDE)), NULL);
}

MazeModel *
maze_model_new (void)
{
  return g_object_new (MAZE_TYPE_MODEL, NULL);
}

const MazeDocument *
maze_model_get_document (MazeModel *self)
{
  return self->document;
}

MazeGrid *
maze_model_get_grid (MazeModel *self)
{
  return self->document->grid;
}

static void
announce_edit (MazeModel *self, gboolean is_replacement)
{
  g_signal_emit (self, edited_signal, 0);
  if (is_replacement)
    g_signal_emit (self, replaced_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

void
maze_model_load (MazeModel *self, MazeDocument *document, const MazeOrigin *origin)
{
  close_stroke (self);
  g_clear_pointer (&self->document, maze_document_free);
  g_clear_pointer (&self->history, maze_history_free);
  self->document = document;
  self->history = maze_history_new (MAZE_HISTORY_BYTES);
  self->saved_state = maze_history_get_state (self->history);
  set_origin (self, origin);
  announce_edit (self, TRUE);
}

void
maze_model_mark_unsaved (MazeModel *self)
{
  self->saved_state = G_MAXUINT64;
  g_signal_emit (self, changed_signal, 0);
}

void
maze_model_apply (MazeModel *self, MazeChange *change)
{
  gboolean is_replacement = maze_change_is_replacement (change);

  if (maze_change_is_empty (change))
    {
      maze_change_free (change);
      return;
    }
  close_stroke (self);
  maze_change_swap (change, self->document);
  maze_history_add (self->history, change);
  announce_edit (self, is_replacement);
}

void
maze_model_set_properties (MazeModel *self, const char *title, guint time_limit)
{
  /* A title is one line of the file. */
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (title), "\r\n", ' '));
  const MazeProperties *old = self->document->properties;

  if (g_str_equal (line, old->title != NULL ? old->title : "") && time_limit == old->time_limit)
    return;

  close_stroke (self);

  MazeChange *change = maze_change_new (self->document);
  MazeProperties *properties = maze_change_edit_properties (change, self->document);

  g_free (properties->title);
  properties->title = *line != '\0' ? g_steal_pointer (&line) : NULL;
  properties->time_limit = time_limit;
  maze_history_add (self->history, change);
  announce_edit (self, FALSE);
}

void
maze_model_begin_stroke (MazeModel *self, MazeTool tool, const MazeBrush *brush, gboolean adds_end,
                         MazePosition position)
{
  close_stroke (self);
  self->stroke = maze_stroke_new (self->document, tool, brush, adds_end);
  maze_model_move_stroke (self, position);
}

void
maze_model_move_stroke (MazeModel *self, MazePosition position)
{
  if (self->stroke != NULL && maze_stroke_move_to (self->stroke, position))
    announce_edit (self, FALSE);
}

void
maze_model_end_stroke (MazeModel *self)
{
  if (self->stroke == NULL)
    return;

  close_stroke (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
maze_model_is_in_stroke (MazeModel *self)
{
  return self->stroke != NULL;
}

gboolean
maze_model_can_undo (MazeModel *self)
{
  return maze_history_can_undo (self->history);
}

gboolean
maze_model_can_redo (MazeModel *self)
{
  return maze_history_can_redo (self->history);
}

static void
travel (MazeModel *self, const MazeChange *(*step) (MazeHistory *, MazeDocument *) )
{
  maze_model_end_stroke (self);

  const MazeChange *change = step (self->history, self->document);

  if (change != NULL)
    announce_edit (self, maze_change_is_replacement (change));
}

void
maze_model_undo (MazeModel *self)
{
  travel (self, maze_history_undo);
}

void
maze_model_redo (MazeModel *self)
{
  travel (self, maze_history_redo);
}

const MazeOrigin *
maze_model_get_origin (MazeModel *self)
{
  return &self->origin;
}

GFile *
maze_model_get_file (MazeModel *self)
{
  return self->origin.is_import ? NULL : self->origin.file;
}

char *
maze_model_dup_name (MazeModel *self)
{
  const char *title = self->document->properties->title;

  if (self->origin.file != NULL)
    return maze_file_get_display_name (self->origin.file);
  return g_strdup (title != NULL ? title : _ ("Untitled Maze"));
}

char *
maze_model_suggest_name (MazeModel *self, const char *extension)
{
  g_autofree char *name = g_strdelimit (maze_model_dup_name (self), "/", '-');
  char *dot = self->origin.file != NULL ? strrchr (name, '.') : NULL;
  gboolean is_taken = self->origin.is_import && g_strcmp0 (dot, extension) == 0;

  if (dot != NULL && dot != name)
    *dot = '\0';
  return g_strconcat (name, is_taken ? "-2" : "", extension, NULL);
}

gboolean
maze_model_is_modified (MazeModel *self)
{
  return maze_history_get_state (self->history) != self->saved_state;
}

guint64
maze_model_get_state (MazeModel *self)
{
  maze_model_end_stroke (self);
  return maze_history_get_state (self->history);
}

void
maze_model_mark_saved (MazeModel *self, const MazeOrigin *origin, guint64 state)
{
  set_origin (self, origin);
  self->saved_state = state;
  g_signal_emit (self, changed_signal, 0);
}
