/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-properties-dialog.h"

#include "core/maze-shorten.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  MazeProperties *properties;
  MazeDiagonals diagonals;
} Answer;

#define MAZE_TYPE_PROPERTIES_DIALOG (maze_properties_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazePropertiesDialog, maze_properties_dialog, MAZE, PROPERTIES_DIALOG,
                      GtkWindow)

struct _MazePropertiesDialog
{
  GtkWindow parent_instance;

  MazeProperties *properties;

  GtkEditable *title_entry;
  GtkSpinButton *time_limit;
  GtkDropDown *diagonals;
  GtkLabel *meaning;
};

G_DEFINE_FINAL_TYPE (MazePropertiesDialog, maze_properties_dialog, GTK_TYPE_WINDOW)

/* The entry holds only the beginning of a long title. */
static char *
shorten_title (const MazeProperties *properties)
{
  return maze_shorten (properties->title != NULL ? properties->title : "", MAZE_MAX_TYPED_TITLE);
}

static void
answer_free (gpointer answer)
{
  maze_properties_free (((Answer *) answer)->properties);
  g_free (answer);
}

static void
apply (MazePropertiesDialog *self)
{
  MazeProperties *properties = maze_properties_copy (self->properties);
  g_autofree char *shown = shorten_title (properties);
  g_autofree char *typed = g_strdup (gtk_editable_get_text (self->title_entry));

  if (!g_str_equal (typed, shown))
    {
      /* A title is one line of the file. */
      g_strstrip (g_strdelimit (typed, "\r\n", ' '));
      g_free (properties->title);
      properties->title = *typed != '\0' ? g_steal_pointer (&typed) : NULL;
    }
  properties->time_limit = maze_spin_button_read (self->time_limit);
  maze_dialog_answer (
      self,
      g_memdup2 (&(Answer){ properties, gtk_drop_down_get_selected (self->diagonals) },
                 sizeof (Answer)),
      answer_free);
}

static void
maze_properties_dialog_dispose (GObject *object)
{
  g_clear_pointer (&MAZE_PROPERTIES_DIALOG (object)->properties, maze_properties_free);
  G_OBJECT_CLASS (maze_properties_dialog_parent_class)->dispose (object);
}

static void
maze_properties_dialog_class_init (MazePropertiesDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_properties_dialog_dispose;
  maze_class_set_template (klass, "dialogs/maze-properties-dialog.ui");
  maze_class_bind (klass, MazePropertiesDialog, title_entry);
  maze_class_bind (klass, MazePropertiesDialog, time_limit);
  maze_class_bind (klass, MazePropertiesDialog, diagonals);
  maze_class_bind (klass, MazePropertiesDialog, meaning);
  maze_class_bind_callback (klass, apply);
}

static void
maze_properties_dialog_init (MazePropertiesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_drop_down_fill_with_diagonals (self->diagonals, self->meaning);
  gtk_entry_set_max_length (GTK_ENTRY (self->title_entry), MAZE_MAX_TYPED_TITLE);
}

void
maze_properties_dialog_choose_async (GtkWindow *parent, const MazeDocument *document,
                                     GAsyncReadyCallback callback, gpointer user_data)
{
  const MazeProperties *properties = document->properties;
  MazePropertiesDialog *self = g_object_new (MAZE_TYPE_PROPERTIES_DIALOG, NULL);
  g_autofree char *title = shorten_title (properties);

  self->properties = maze_properties_copy (properties);
  gtk_editable_set_text (self->title_entry, title);
  maze_spin_button_set_up (self->time_limit, 0, G_MAXINT, properties->time_limit);
  gtk_drop_down_set_selected (self->diagonals, maze_grid_get_diagonals (document->grid));
  if (!maze_grid_is_square (document->grid))
    {
      gtk_widget_set_sensitive (GTK_WIDGET (self->diagonals), FALSE);
      gtk_label_set_label (self->meaning, _ ("Diagonals and ground are for squares alone"));
    }
  maze_dialog_ask_async (self, parent, callback, user_data);
}

MazeProperties *
maze_properties_dialog_choose_finish (GAsyncResult *result, MazeDiagonals *diagonals,
                                      GError **error)
{
  g_autofree Answer *answer = maze_dialog_ask_finish (result, error);

  if (answer == NULL)
    return NULL;
  *diagonals = answer->diagonals;
  return answer->properties;
}
