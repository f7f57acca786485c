/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/coursework/maze-mark-dialog.h"

#include "formats/maze-file.h"
#include "model/output/maze-class-work.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-export-result.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-job-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAZE_TYPE_MARK_DIALOG (maze_mark_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeMarkDialog, maze_mark_dialog, MAZE, MARK_DIALOG, GtkWindow)

struct _MazeMarkDialog
{
  GtkWindow parent_instance;
  const MazePalette *palette;
  int origin;
  GFile *mazes;
  GFile *answers;
  MazeJob *job;
  MazeMarkSheet *sheet;

  GtkLabel *mazes_name;
  GtkLabel *answers_name;
  GtkDropDown *goal;
  GtkCheckButton *strict;
  GtkStack *pages;
  GtkLabel *message;
  GtkLabel *summary;
  GtkLabel *strays;
  GtkStringList *names; /* one for each row of the sheet */
  GtkSingleSelection *selection;
  MazePreviewPane *preview;
  GtkProgressBar *progress;
  GtkWidget *save_button;
};

G_DEFINE_FINAL_TYPE (MazeMarkDialog, maze_mark_dialog, GTK_TYPE_WINDOW)

/* NULL if there is none. */
static const MazeMarkRow *
get_row (MazeMarkDialog *self, guint position)
{
  return self->sheet != NULL && position < self->sheet->rows->len
             ? &g_array_index (self->sheet->rows, MazeMarkRow, position)
             : NULL;
}

static void
show_selected (MazeMarkDialog *self)
{
  const MazeMarkRow *row = self->sheet != NULL
                               ? get_row (self, gtk_single_selection_get_selected (self->selection))
                               : NULL;

  if (row != NULL)
    maze_preview_pane_show (self->preview, maze_preview_mark_row (row, self->palette));
}

static void
set_up_cell (MazeMarkDialog *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL));
}

static void
bind_name (MazeMarkDialog *self, GtkListItem *item)
{
  g_object_set (gtk_list_item_get_child (item), "label",
                get_row (self, gtk_list_item_get_position (item))->pair->name, "ellipsize",
                PANGO_ELLIPSIZE_MIDDLE, "width-chars", 4, "max-width-chars", 12, NULL);
}

static void
bind_answer (MazeMarkDialog *self, GtkListItem *item)
{
  const MazePair *pair = get_row (self, gtk_list_item_get_position (item))->pair;

  g_object_set (gtk_list_item_get_child (item), "label", maze_pair_get_answer_name (pair),
                "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 12, "max-width-chars", 16,
                NULL);
}

static void
bind_result (MazeMarkDialog *self, GtkListItem *item)
{
  const MazeMarkRow *row = get_row (self, gtk_list_item_get_position (item));
  GtkWidget *label = gtk_list_item_get_child (item);

  g_object_set (label, "label", maze_mark_row_get_sentence (row), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 20, NULL);
  maze_widget_set_css_class (label, "wrong", row->verdict != NULL && !maze_mark_row_is_right (row));
  maze_widget_set_css_class (label, "dim-label", row->verdict == NULL);
}

static void
show_message (MazeMarkDialog *self, const char *message)
{
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          NULL);
  g_clear_pointer (&self->sheet, maze_mark_sheet_free);
  gtk_label_set_label (self->message, message);
  gtk_stack_set_visible_child_name (self->pages, "message");
  gtk_widget_set_sensitive (self->save_button, FALSE);
}

static void
on_marked (gpointer owner, MazeMarkSheet *sheet, const GError *error)
{
  MazeMarkDialog *self = owner;

  if (sheet == NULL)
    {
      show_message (self, error->message);
      return;
    }

  g_autofree char *summary = maze_mark_sheet_summarize (sheet);
  g_autofree char *strays = maze_mark_sheet_describe_strays (sheet);
  g_autofree const char **names = g_new0 (const char *, sheet->rows->len + 1);

  self->sheet = sheet;
  for (guint i = 0; i < sheet->rows->len; i++)
    names[i] = get_row (self, i)->pair->name;
  gtk_string_list_splice (self->names, 0, 0, names);
  gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->strays, strays);
  gtk_widget_set_visible (GTK_WIDGET (self->strays), strays != NULL);
  gtk_stack_set_visible_child_name (self->pages, "sheet");
  gtk_widget_set_sensitive (self->save_button, TRUE);
}

static void
mark (MazeMarkDialog *self)
{
  if (self->mazes == NULL || self->answers == NULL)
    return;

  MazeMarkingRules rules = { gtk_drop_down_get_selected (self->goal), self->origin,
                             gtk_check_button_get_active (self->strict) };

  show_message (self, _ ("Marking…"));
  maze_mark_sheet_start (&self->job, self->mazes, self->answers, rules, on_marked, self);
  maze_progress_bar_follow (self->progress, &self->job);
}

static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer label)
{
  g_autoptr (GFile) folder = maze_file_chooser_finish (result, NULL);

  if (folder == NULL)
    return;

  MazeMarkDialog *self = MAZE_MARK_DIALOG (dialog);
  g_autofree char *name = maze_file_get_display_name (folder);

  g_set_object (label == self->mazes_name ? &self->mazes : &self->answers, folder);
  gtk_label_set_label (label, name);
  mark (self);
}

static void
choose_mazes (MazeMarkDialog *self)
{
  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("Choose the Folder of Mazes"),
                                  self->mazes != NULL ? self->mazes : self->answers,
                                  on_folder_chosen, self->mazes_name);
}

static void
choose_answers (MazeMarkDialog *self)
{
  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("Choose the Folder of Answers"),
                                  self->answers != NULL ? self->answers : self->mazes,
                                  on_folder_chosen, self->answers_name);
}

static GBytes *
write_table (gpointer sheet, MazeProgress *progress, GError **error)
{
  return maze_mark_sheet_to_csv (sheet);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file == NULL)
    return;

  MazeMarkDialog *self = MAZE_MARK_DIALOG (dialog);
  MazeProduct table = { write_table, g_steal_pointer (&self->sheet),
                        (GDestroyNotify) maze_mark_sheet_free };

  show_message (self, "");
  maze_export_answer (self, table, file);
}

static void
choose_file (MazeMarkDialog *self)
{
  maze_file_chooser_save_async (GTK_WINDOW (self), self->answers, _ ("marks.csv"), on_file_chosen,
                                NULL);
}

static void
maze_mark_dialog_dispose (GObject *object)
{
  MazeMarkDialog *self = MAZE_MARK_DIALOG (object);

  maze_job_drop (&self->job);
  g_clear_object (&self->mazes);
  g_clear_object (&self->answers);
  g_clear_pointer (&self->sheet, maze_mark_sheet_free);
  G_OBJECT_CLASS (maze_mark_dialog_parent_class)->dispose (object);
}

static void
maze_mark_dialog_class_init (MazeMarkDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_mark_dialog_dispose;
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  maze_class_set_template (klass, "dialogs/coursework/maze-mark-dialog.ui");
  maze_class_bind (klass, MazeMarkDialog, mazes_name);
  maze_class_bind (klass, MazeMarkDialog, answers_name);
  maze_class_bind (klass, MazeMarkDialog, goal);
  maze_class_bind (klass, MazeMarkDialog, strict);
  maze_class_bind (klass, MazeMarkDialog, pages);
  maze_class_bind (klass, MazeMarkDialog, message);
  maze_class_bind (klass, MazeMarkDialog, summary);
  maze_class_bind (klass, MazeMarkDialog, strays);
  maze_class_bind (klass, MazeMarkDialog, names);
  maze_class_bind (klass, MazeMarkDialog, selection);
  maze_class_bind (klass, MazeMarkDialog, preview);
  maze_class_bind (klass, MazeMarkDialog, progress);
  maze_class_bind (klass, MazeMarkDialog, save_button);
  maze_class_bind_callback (klass, mark);
  maze_class_bind_callback (klass, choose_mazes);
  maze_class_bind_callback (klass, choose_answers);
  maze_class_bind_callback (klass, choose_file);
  maze_class_bind_callback (klass, show_selected);
  maze_class_bind_callback (klass, set_up_cell);
  maze_class_bind_callback (klass, bind_name);
  maze_class_bind_callback (klass, bind_answer);
  maze_class_bind_callback (klass, bind_result);
}

static void
maze_mark_dialog_init (MazeMarkDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->goal, maze_marking_goals, MAZE_N_MARKING_GOALS);
  g_settings_bind (maze_settings_get (), "marking-goal", self->goal, "selected",
                   G_SETTINGS_BIND_DEFAULT);
}

void
maze_mark_dialog_choose_async (GtkWindow *parent, const MazePalette *palette, int origin,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  MazeMarkDialog *self = g_object_new (MAZE_TYPE_MARK_DIALOG, NULL);

  self->palette = palette;
  self->origin = origin;
  maze_dialog_ask_async (self, parent, callback, user_data);
}
