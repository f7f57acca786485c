/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/export/maze-export-paths-dialog.h"

#include "core/boards/maze-cell-order.h"
#include "core/maze-numbers.h"
#include "model/output/maze-file-name.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define SUGGESTED_PATHS 1000
#define CSV ".csv"

#define MAZE_TYPE_EXPORT_PATHS_DIALOG (maze_export_paths_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeExportPathsDialog, maze_export_paths_dialog, MAZE, EXPORT_PATHS_DIALOG,
                      GtkWindow)

struct _MazeExportPathsDialog
{
  GtkWindow parent_instance;

  MazePathExport *suggestion; /* NULL until the dialog is ready */
  mpz_t total;                /* 0 if it is not known */
  GFile *near;
  MazeJob *job;
  MazePath *beginning; /* of the first path, once the job has found it */

  GtkEditable *first;
  GtkEditable *last;
  GtkDropDown *notation;
  GtkCheckButton *depth_first;
  GtkCheckButton *from_zero;
  GtkLabel *sample;
  GtkLabel *verdict;
  GtkWidget *export_button;
};

G_DEFINE_FINAL_TYPE (MazeExportPathsDialog, maze_export_paths_dialog, GTK_TYPE_WINDOW)

/* Returns how many paths are asked for; or 0, and says why. */
static guint
read_range (MazeExportPathsDialog *self, mpz_t first)
{
  g_auto (MazeBig) last = maze_big_new ();
  g_autofree char *most = maze_format_count (MAZE_MAX_EXPORTED_PATHS);
  gboolean is_range = maze_big_parse (first, gtk_editable_get_text (self->first)) &&
                      maze_big_parse (last.value, gtk_editable_get_text (self->last)) &&
                      mpz_sgn (first) > 0 && mpz_cmp (first, last.value) <= 0;
  gboolean is_past = mpz_sgn (self->total) > 0 && mpz_cmp (last.value, self->total) > 0;

  mpz_sub (last.value, last.value, first);
  if (!is_range)
    gtk_label_set_label (self->verdict, _ ("Give two path numbers, the lower first."));
  else if (is_past)
    gtk_label_set_label (self->verdict, _ ("No path has that number"));
  else if (mpz_cmp_ui (last.value, MAZE_MAX_EXPORTED_PATHS) >= 0)
    maze_label_printf (self->verdict, _ ("A file can take at most %s paths."), most);
  else
    {
      gtk_label_set_label (self->verdict, "");
      return mpz_get_ui (last.value) + 1;
    }
  return 0;
}

/* How a path begins, in the notation that is chosen. */
static void
show_sample (MazeExportPathsDialog *self)
{
  const MazeNotation *notation = &maze_notations[gtk_drop_down_get_selected (self->notation)];
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->beginning != NULL && notation != maze_notation_find ("grid"))
    notation->write (self->beginning, self->suggestion->tree->graph->grid,
                     !gtk_check_button_get_active (self->from_zero), text);
  gtk_label_set_label (self->sample, text->str);
}

static void
on_beginning_found (gpointer owner, MazePath *beginning)
{
  MazeExportPathsDialog *self = owner;

  g_clear_pointer (&self->beginning, maze_path_unref);
  self->beginning = maze_path_ref (beginning);
  show_sample (self);
}

static void
on_order_toggled (MazeExportPathsDialog *self)
{
  self->suggestion->is_depth_first = gtk_check_button_get_active (self->depth_first);
  maze_path_export_find_beginning (self->suggestion, &self->job, on_beginning_found, self);
}

/* Such as "Depth-first order: E S W N", with the moves that the maze has. */
static void
show_order (MazeExportPathsDialog *self)
{
  const MazePathExport *export = self->suggestion;
  const MazeGrid *grid = export->tree->graph->grid;
  gboolean is_square = maze_grid_is_square (grid);
  g_autofree char *letters =
      is_square ? NULL : maze_cell_order_format (&export->order, grid->board);
  g_autoptr (GString) names = g_string_new (letters);

  for (guint turn = 0; turn < MAZE_MAX_MOVES && is_square; turn++)
    if (export->order.moves[turn] < grid->board->n_moves)
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "",
                              maze_direction_get_name (export->order.moves[turn]));

  g_autofree char *label = g_strdup_printf (_ ("_Depth-first order: %s"), names->str);

  gtk_check_button_set_label (self->depth_first, label);
  gtk_check_button_set_active (self->depth_first, export->is_depth_first);
}

static void
update (MazeExportPathsDialog *self)
{
  g_auto (MazeBig) first = maze_big_new ();

  if (self->suggestion == NULL)
    return;
  show_sample (self);

  gtk_widget_set_sensitive (self->export_button, read_range (self, first.value) > 0);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  MazeExportPathsDialog *self = MAZE_EXPORT_PATHS_DIALOG (dialog);
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file == NULL)
    return;

  g_autofree char *name = g_file_get_basename (file);
  MazePathExport *export = g_steal_pointer (&self->suggestion);

  maze_job_drop (&self->job);
  export->n_paths = read_range (self, export->first);
  export->notation = &maze_notations[gtk_drop_down_get_selected (self->notation)];
  export->origin = !gtk_check_button_get_active (self->from_zero);
  export->is_csv = g_ascii_strcasecmp (maze_file_name_get_extension (name), CSV) == 0;
  maze_export_answer (self, maze_path_export_to_product (export), file);
}

static void
choose_file (MazeExportPathsDialog *self)
{
  maze_file_chooser_save_either_async (GTK_WINDOW (self), self->near, _ ("paths.txt"), CSV,
                                       on_file_chosen, NULL);
}

static void
maze_export_paths_dialog_dispose (GObject *object)
{
  MazeExportPathsDialog *self = MAZE_EXPORT_PATHS_DIALOG (object);

  maze_job_drop (&self->job);
  g_clear_pointer (&self->suggestion, maze_path_export_free);
  g_clear_pointer (&self->beginning, maze_path_unref);
  g_clear_object (&self->near);
  G_OBJECT_CLASS (maze_export_paths_dialog_parent_class)->dispose (object);
}

static void
maze_export_paths_dialog_finalize (GObject *object)
{
  mpz_clear (MAZE_EXPORT_PATHS_DIALOG (object)->total);
  G_OBJECT_CLASS (maze_export_paths_dialog_parent_class)->finalize (object);
}

static void
maze_export_paths_dialog_class_init (MazeExportPathsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_export_paths_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = maze_export_paths_dialog_finalize;
  maze_class_set_template (klass, "dialogs/export/maze-export-paths-dialog.ui");
  maze_class_bind (klass, MazeExportPathsDialog, first);
  maze_class_bind (klass, MazeExportPathsDialog, last);
  maze_class_bind (klass, MazeExportPathsDialog, notation);
  maze_class_bind (klass, MazeExportPathsDialog, depth_first);
  maze_class_bind (klass, MazeExportPathsDialog, from_zero);
  maze_class_bind (klass, MazeExportPathsDialog, sample);
  maze_class_bind (klass, MazeExportPathsDialog, verdict);
  maze_class_bind (klass, MazeExportPathsDialog, export_button);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, on_order_toggled);
  maze_class_bind_callback (klass, choose_file);
}

static void
maze_export_paths_dialog_init (MazeExportPathsDialog *self)
{
  mpz_init (self->total);
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->notation, maze_notations, maze_n_notations);
  g_settings_bind (maze_settings_get (), "count-from-zero", self->from_zero, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
show_number (GtkEditable *entry, const mpz_t number)
{
  g_autofree char *digits = maze_big_to_digits (number);

  gtk_editable_set_text (entry, digits);
}

void
maze_export_paths_dialog_choose_async (GtkWindow *parent, MazePathExport *suggestion,
                                       mpz_srcptr total, gboolean is_exact, GFile *near,
                                       GAsyncReadyCallback callback, gpointer user_data)
{
  MazeExportPathsDialog *self = g_object_new (MAZE_TYPE_EXPORT_PATHS_DIALOG, NULL);
  g_auto (MazeBig) number = maze_big_new ();

  self->suggestion = suggestion;
  g_set_object (&self->near, near);
  if (is_exact)
    mpz_set (self->total, total);

  /* All paths if they are few, and otherwise from the one on show. */
  mpz_set_ui (number.value, 1);
  if (mpz_cmp_ui (total, SUGGESTED_PATHS) > 0)
    mpz_set (number.value, suggestion->first);
  show_number (self->first, number.value);
  mpz_add_ui (number.value, number.value, SUGGESTED_PATHS - 1);
  show_number (self->last, is_exact && mpz_cmp (total, number.value) < 0 ? total : number.value);
  show_order (self);
  on_order_toggled (self);
  gtk_drop_down_set_selected (self->notation, suggestion->notation - maze_notations);
  maze_dialog_ask_async (self, parent, callback, user_data);
}
