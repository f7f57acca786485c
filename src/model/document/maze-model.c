/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/maze-model.h"

#include "formats/maze-file.h"
#include "model/document/maze-history.h"
#include "model/maze-object.h"

#include <glib/gi18n.h>

#define FIRST_SIDE 21

/* Of Chinese, this many fit in the name of a file. */
#define MAX_NAME_CHARACTERS 72

/* Where one maze of the history is kept. */
typedef struct
{
  guint64 maze;
  MazeOrigin origin;
  guint64 saved_edit; /* 0 for none */
} Storage;

struct _MazeModel
{
  GObject parent_instance;

  MazeDocument *document;
  MazeHistory *history;
  MazeStroke *stroke;
  GHashTable *storages;  /* Storage, by its maze */
  GArray *left_drawings; /* MazeVersion: each was unsaved when it was replaced */
  gboolean is_lattice;
};

G_DEFINE_FINAL_TYPE (MazeModel, maze_model, G_TYPE_OBJECT)

static guint edited_signal;
static guint replaced_signal;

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
storage_free (gpointer data)
{
  maze_origin_clear (&((Storage *) data)->origin);
  g_free (data);
}

static const Storage *
get_storage (MazeModel *self)
{
  static const Storage none;
  const Storage *storage = g_hash_table_lookup (
      self->storages, &(guint64){ maze_history_get_version (self->history).maze });

  return storage != NULL ? storage : &none;
}

/* origin may be NULL. */
static void
set_storage (MazeModel *self, const MazeOrigin *origin, MazeVersion saved)
{
  Storage *storage = g_new (Storage, 1);

  *storage =
      (Storage){ saved.maze, origin != NULL ? maze_origin_copy (origin) : (MazeOrigin){ NULL },
                 saved.edit };
  g_hash_table_replace (self->storages, &storage->maze, storage);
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
  g_hash_table_unref (self->storages);
  g_array_unref (self->left_drawings);
  G_OBJECT_CLASS (maze_model_parent_class)->finalize (object);
}

static void
maze_model_class_init (MazeModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_model_finalize;
  edited_signal = maze_signal_new (klass, "edited");
  replaced_signal = maze_signal_new (klass, "replaced");

  maze_class_add_computed (klass, "title", G_TYPE_STRING, maze_model_dup_name);
  maze_class_add_computed (klass, "file", G_TYPE_FILE, maze_model_get_file);
  maze_class_add_computed (klass, "modified", G_TYPE_BOOLEAN, maze_model_is_modified);
  maze_class_add_computed (klass, "can-undo", G_TYPE_BOOLEAN, maze_model_can_undo);
  maze_class_add_computed (klass, "can-redo", G_TYPE_BOOLEAN, maze_model_can_redo);
  maze_class_add_computed (klass, "in-stroke", G_TYPE_BOOLEAN, maze_model_is_in_stroke);
  maze_class_add_computed (klass, "lattice", G_TYPE_BOOLEAN, maze_model_is_lattice);
  maze_class_add_computed (klass, "square", G_TYPE_BOOLEAN, maze_model_is_square);
}

static void
maze_model_init (MazeModel *self)
{
  self->storages = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, storage_free);
  self->left_drawings = g_array_new (FALSE, FALSE, sizeof (MazeVersion));
}

MazeModel *
maze_model_new (void)
{
  MazeModel *self = g_object_new (MAZE_TYPE_MODEL, NULL);

  maze_model_load (self, maze_document_new (maze_grid_new_room (FIRST_SIDE, FIRST_SIDE)), NULL);
  return self;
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
  if (self->stroke == NULL)
    self->is_lattice = maze_grid_is_lattice (self->document->grid);
  g_signal_emit (self, edited_signal, 0);
  if (is_replacement)
    g_signal_emit (self, replaced_signal, 0);
  maze_object_update (self);
}

void
maze_model_load (MazeModel *self, MazeDocument *document, const MazeOrigin *origin)
{
  close_stroke (self);
  g_clear_pointer (&self->document, maze_document_free);
  g_clear_pointer (&self->history, maze_history_free);
  self->document = document;
  self->history = maze_history_new (MAZE_HISTORY_BYTES);
  g_hash_table_remove_all (self->storages);
  g_array_set_size (self->left_drawings, 0);
  set_storage (self, origin, maze_history_get_version (self->history));
  announce_edit (self, TRUE);
}

void
maze_model_mark_unsaved (MazeModel *self)
{
  set_storage (self, maze_model_get_origin (self),
               (MazeVersion){ maze_history_get_version (self->history).maze });
  maze_object_update (self);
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
  if (is_replacement && maze_model_is_unsaved_drawing (self))
    g_array_append_vals (self->left_drawings,
                         (MazeVersion[]){ maze_history_get_version (self->history) }, 1);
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
  maze_object_update (self);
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
  self->is_lattice = maze_grid_is_lattice (self->document->grid);
  maze_object_update (self);
}

gboolean
maze_model_is_in_stroke (MazeModel *self)
{
  return self->stroke != NULL;
}

void
maze_model_begin_wall_stroke (MazeModel *self, MazeTrowel trowel, MazeSite site)
{
  close_stroke (self);
  self->stroke = maze_stroke_new_with_trowel (self->document, trowel, site);
  maze_object_update (self);
}

void
maze_model_move_stroke_to_site (MazeModel *self, MazeSite site)
{
  if (self->stroke != NULL && maze_stroke_move_to_site (self->stroke, site))
    announce_edit (self, FALSE);
}

MazeDeed
maze_model_release_stroke (MazeModel *self)
{
  if (self->stroke == NULL)
    return MAZE_DEED_NONE;

  MazeDeed deed = maze_stroke_foresee (self->stroke);

  if (maze_stroke_release (self->stroke))
    announce_edit (self, FALSE);
  maze_model_end_stroke (self);
  return deed;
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
  return &get_storage (self)->origin;
}

GFile *
maze_model_get_file (MazeModel *self)
{
  const MazeOrigin *origin = maze_model_get_origin (self);

  return origin->is_import ? NULL : origin->file;
}

static char *
dup_whole_name (MazeModel *self)
{
  const char *title = self->document->properties->title;
  GFile *file = maze_model_get_origin (self)->file;

  return file != NULL ? maze_file_get_display_name (file)
                      : g_strdup (title != NULL ? title : _ ("Untitled Maze"));
}

/* Returns whether there was anything to cut. */
static gboolean
cut_short (char *name)
{
  gboolean is_long = g_utf8_strlen (name, -1) > MAX_NAME_CHARACTERS;

  if (is_long)
    *g_utf8_offset_to_pointer (name, MAX_NAME_CHARACTERS) = '\0';
  return is_long;
}

char *
maze_model_dup_name (MazeModel *self)
{
  g_autofree char *name = dup_whole_name (self);
  const char *ending = cut_short (name) ? "…" : NULL;

  return g_strconcat (name, ending, NULL);
}

char *
maze_model_suggest_name (MazeModel *self, const char *extension)
{
  const MazeOrigin *origin = maze_model_get_origin (self);
  g_autofree char *name = g_strdelimit (dup_whole_name (self), "/", '-');
  char *dot = origin->file != NULL ? strrchr (name, '.') : NULL;
  gboolean is_taken = origin->is_import && g_strcmp0 (dot, extension) == 0;

  if (dot != NULL && dot != name)
    *dot = '\0';
  if (origin->file == NULL)
    cut_short (name);
  return g_strconcat (name, is_taken ? "-2" : "", extension, NULL);
}

gboolean
maze_model_is_lattice (MazeModel *self)
{
  return self->is_lattice;
}

gboolean
maze_model_is_square (MazeModel *self)
{
  return maze_grid_is_square (self->document->grid);
}

gboolean
maze_model_is_modified (MazeModel *self)
{
  return maze_history_get_version (self->history).edit != get_storage (self)->saved_edit;
}

gboolean
maze_model_is_unsaved_drawing (MazeModel *self)
{
  return maze_model_is_modified (self) && self->document->properties->recipe == NULL;
}

void
maze_model_bring_back_drawing (MazeModel *self)
{
  maze_model_end_stroke (self);
  for (guint i = self->left_drawings->len; i-- > 0;)
    {
      MazeVersion drawing = g_array_index (self->left_drawings, MazeVersion, i);
      const Storage *storage = g_hash_table_lookup (self->storages, &drawing.maze);

      if ((storage != NULL && storage->saved_edit == drawing.edit) ||
          !maze_history_leads_back_to (self->history, drawing))
        continue;
      while (maze_history_get_version (self->history).edit != drawing.edit)
        maze_history_undo (self->history, self->document);
      announce_edit (self, TRUE);
      return;
    }
}

MazeVersion
maze_model_get_version (MazeModel *self)
{
  maze_model_end_stroke (self);
  return maze_history_get_version (self->history);
}

static gboolean
is_kept_in (gpointer maze, gpointer storage, gpointer file)
{
  GFile *own = ((Storage *) storage)->origin.file;

  return own != NULL && g_file_equal (own, file);
}

void
maze_model_mark_saved (MazeModel *self, const MazeOrigin *origin, MazeVersion version)
{
  /* An earlier maze of the history has just lost that file. */
  g_hash_table_foreach_remove (self->storages, is_kept_in, origin->file);
  set_storage (self, origin, version);
  maze_object_update (self);
}
