/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/book/maze-book-dialog.h"

#include "core/maze-shorten.h"
#include "model/output/maze-book-choices.h"
#include "model/output/maze-book-work.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/book/maze-book-form.h"
#include "ui/dialogs/book/maze-book-preview.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-job-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

/* In characters, which may take four bytes each. */
#define LONGEST_NAME 60

#define MAZE_TYPE_BOOK_DIALOG (maze_book_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeBookDialog, maze_book_dialog, MAZE, BOOK_DIALOG, GtkWindow)

struct _MazeBookDialog
{
  GtkWindow parent_instance;
  MazeBook *book; /* the last that the form described */
  MazeJob *job;

  GtkWidget *content;
  MazeBookForm *form;
  MazeBookPreview *preview;
  GtkProgressBar *progress;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (MazeBookDialog, maze_book_dialog, GTK_TYPE_WINDOW)

static void
update (MazeBookDialog *self)
{
  g_autoptr (GError) error = NULL;
  MazeBook *book = maze_book_new_from_settings (maze_book_form_get_settings (self->form), &error);

  gtk_widget_set_visible (GTK_WIDGET (self->outcome), FALSE);
  if (book == NULL)
    {
      maze_book_preview_show_error (self->preview, error->message);
      return;
    }
  g_clear_pointer (&self->book, maze_book_unref);
  self->book = book;
  maze_book_preview_show (self->preview, book);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file != NULL)
    maze_export_answer (dialog, maze_product_book (MAZE_BOOK_DIALOG (dialog)->book), file);
}

static void
choose_file (MazeBookDialog *self)
{
  const char *title = self->book->title;
  g_autofree char *stem = title != NULL ? maze_shorten (title, LONGEST_NAME) : NULL;
  g_autofree char *name = stem != NULL ? g_strconcat (g_strdelimit (stem, "/", '-'), ".pdf", NULL)
                                       : g_strdup (_ ("mazes.pdf"));

  maze_file_chooser_save_async (GTK_WINDOW (self), NULL, name, on_file_chosen, NULL);
}

static gboolean
turn_pages (GtkWidget *dialog, GVariant *n_pages, gpointer unused)
{
  maze_book_preview_turn (MAZE_BOOK_DIALOG (dialog)->preview, g_variant_get_int32 (n_pages));
  return TRUE;
}

static void
on_pictures_written (gpointer owner, const char *sentence, const GError *error)
{
  MazeBookDialog *self = owner;

  gtk_widget_set_sensitive (self->content, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), error == NULL);
  if (error == NULL)
    gtk_label_set_label (self->outcome, sentence);
  else
    maze_alert_show_error (GTK_WINDOW (self), _ ("No mazes were saved"), error->message);
}

static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) folder = maze_file_chooser_finish (result, NULL);

  if (folder == NULL)
    return;

  MazeBookDialog *self = MAZE_BOOK_DIALOG (dialog);
  GSettings *settings = maze_book_form_get_settings (self->form);
  g_autofree char *format = g_settings_get_string (settings, "picture-format");
  guint dpi = g_str_equal (format, "png") ? g_settings_get_int (settings, "dpi") : 0;

  gtk_widget_set_sensitive (self->content, FALSE);
  maze_folder_work_start (&self->job, maze_folder_writer_book (self->book, dpi), folder,
                          on_pictures_written, self);
  maze_progress_bar_follow (self->progress, &self->job);
}

static void
choose_folder (MazeBookDialog *self)
{
  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("Choose a Folder for the Mazes"), NULL,
                                  on_folder_chosen, NULL);
}

static void
maze_book_dialog_dispose (GObject *object)
{
  MazeBookDialog *self = MAZE_BOOK_DIALOG (object);

  maze_job_drop (&self->job);
  g_clear_pointer (&self->book, maze_book_unref);
  G_OBJECT_CLASS (maze_book_dialog_parent_class)->dispose (object);
}

static void
maze_book_dialog_class_init (MazeBookDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_book_dialog_dispose;
  g_type_ensure (MAZE_TYPE_BOOK_FORM);
  g_type_ensure (MAZE_TYPE_BOOK_PREVIEW);
  maze_class_set_template (klass, "dialogs/book/maze-book-dialog.ui");
  maze_class_bind (klass, MazeBookDialog, content);
  maze_class_bind (klass, MazeBookDialog, form);
  maze_class_bind (klass, MazeBookDialog, preview);
  maze_class_bind (klass, MazeBookDialog, progress);
  maze_class_bind (klass, MazeBookDialog, outcome);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, choose_file);
  maze_class_bind_callback (klass, choose_folder);
  maze_class_bind_predicates (klass);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Page_Up, 0, turn_pages, "i", -1);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Page_Down, 0, turn_pages, "i", 1);
}

static void
maze_book_dialog_init (MazeBookDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (maze_settings_get (), "book-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (maze_settings_get (), "book-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  update (self);
}

void
maze_book_dialog_choose_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer user_data)
{
  maze_dialog_ask_async (g_object_new (MAZE_TYPE_BOOK_DIALOG, NULL), parent, callback, user_data);
}
