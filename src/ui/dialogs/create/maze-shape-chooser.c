/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-shape-chooser.h"

#include "ui/dialogs/maze-file-chooser.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

/* The rows of the drop-down, with the outlines after them. */
enum
{
  KIND_NONE,
  KIND_TEXT,
  KIND_PICTURE,
  KIND_FIRST_OUTLINE,
};

struct _MazeShapeChooser
{
  GtkBox parent_instance;
  MazeShape picture;

  GtkDropDown *kind;
  GtkEditable *text;
  GtkWidget *file_button;
};

G_DEFINE_FINAL_TYPE (MazeShapeChooser, maze_shape_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static void
announce (MazeShapeChooser *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_kind_selected (MazeShapeChooser *self)
{
  guint kind = gtk_drop_down_get_selected (self->kind);

  gtk_widget_set_visible (GTK_WIDGET (self->text), kind == KIND_TEXT);
  gtk_widget_set_visible (self->file_button, kind == KIND_PICTURE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->kind), kind != KIND_TEXT);
  announce (self);
}

static void
on_picture_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  MazeShapeChooser *self = data;
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file == NULL || g_file_peek_path (file) == NULL)
    return;
  self->picture = maze_shape_named (g_file_peek_path (file));
  announce (self);
}

static void
choose_picture (MazeShapeChooser *self)
{
  maze_file_chooser_open_async (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                _ ("Open a Picture"), MAZE_FILES_PICTURES, NULL, on_picture_chosen,
                                self);
}

MazeShape
maze_shape_chooser_get (MazeShapeChooser *self)
{
  guint kind = gtk_drop_down_get_selected (self->kind);
  g_autoptr (GString) text = g_string_new (gtk_editable_get_text (self->text));

  g_string_replace (text, "\\n", "\n", 0);
  if (kind == KIND_TEXT)
    return maze_shape_of_text (text->str);
  if (kind == KIND_PICTURE)
    return self->picture;
  return kind != KIND_NONE ? maze_shape_named (maze_outlines[kind - KIND_FIRST_OUTLINE].name)
                           : (MazeShape){ NULL };
}

void
maze_shape_chooser_set (MazeShapeChooser *self, const MazeShape *shape)
{
  g_autoptr (GString) text = g_string_new (shape->argument);
  guint kind = shape->option == NULL        ? KIND_NONE
               : maze_shape_is_text (shape) ? KIND_TEXT
                                            : KIND_PICTURE;

  for (guint i = 0; i < maze_n_outlines && kind == KIND_PICTURE; i++)
    kind = g_str_equal (maze_outlines[i].name, shape->argument) ? KIND_FIRST_OUTLINE + i : kind;
  g_string_replace (text, "\n", "\\n", 0);
  if (kind == KIND_TEXT)
    gtk_editable_set_text (self->text, text->str);
  if (kind == KIND_PICTURE)
    self->picture = *shape;
  gtk_drop_down_set_selected (self->kind, kind);
}

static void
maze_shape_chooser_class_init (MazeShapeChooserClass *klass)
{
  changed_signal = maze_signal_new (klass, "changed");
  maze_class_set_template (klass, "dialogs/create/maze-shape-chooser.ui");
  maze_class_bind (klass, MazeShapeChooser, kind);
  maze_class_bind (klass, MazeShapeChooser, text);
  maze_class_bind (klass, MazeShapeChooser, file_button);
  maze_class_bind_callback (klass, announce);
  maze_class_bind_callback (klass, on_kind_selected);
  maze_class_bind_callback (klass, choose_picture);
}

static void
maze_shape_chooser_init (MazeShapeChooser *self)
{
  g_autoptr (GtkStringList) kinds =
      gtk_string_list_new ((const char *[]){ _ ("Rectangle"), _ ("Text"), _ ("Picture"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < maze_n_outlines; i++)
    gtk_string_list_append (kinds, _ (maze_outlines[i].title));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));

  /* Translators: a short word to make a maze of */
  gtk_editable_set_text (self->text, _ ("Hi"));
}
