/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/coursework/maze-class-dialog.h"

#include "model/output/maze-class-work.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-job-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define LEAST_SIDE 5
#define MAX_SIDE 1001
#define MAX_LOOPS 10000

/* The key "class-set": the count, the generator, rows, columns, loops, density, the rule for
 * diagonals, the format, and whether each maze has a path. */
#define CHOICES "(isiiiiusb)"

#define MAZE_TYPE_CLASS_DIALOG (maze_class_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeClassDialog, maze_class_dialog, MAZE, CLASS_DIALOG, GtkWindow)

struct _MazeClassDialog
{
  GtkWindow parent_instance;
  const MazePalette *palette; /* NULL until the dialog is ready */
  guint64 seed;
  MazeJob *job;

  GtkWidget *form;
  GtkSpinButton *count;
  GtkDropDown *algorithm;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *loops;
  GtkSpinButton *density;
  GtkDropDown *diagonals;
  GtkDropDown *format;
  GtkCheckButton *solvable;
  MazePreviewPane *preview;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (MazeClassDialog, maze_class_dialog, GTK_TYPE_WINDOW)

static MazeClassSet
read_set (MazeClassDialog *self)
{
  MazeClassSet set = { maze_recipe_default (), maze_spin_button_read (self->count),
                       gtk_drop_down_get_selected (self->format),
                       gtk_check_button_get_active (self->solvable) };

  set.recipe.generator = &maze_generators[gtk_drop_down_get_selected (self->algorithm)];
  set.recipe.seed = self->seed;
  set.recipe.rows = maze_spin_button_read (self->rows);
  set.recipe.columns = maze_spin_button_read (self->columns);
  set.recipe.loops = maze_spin_button_read (self->loops);
  set.recipe.density = maze_spin_button_read (self->density);
  set.recipe.diagonals = gtk_drop_down_get_selected (self->diagonals);
  return set;
}

static void
update (MazeClassDialog *self)
{
  if (self->palette == NULL)
    return;

  MazeClassSet set = read_set (self);
  const MazeGenerator *generator = set.recipe.generator;

  gtk_widget_set_visible (GTK_WIDGET (self->loops), generator->carve != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->density), generator->takes_density);
  gtk_widget_set_visible (GTK_WIDGET (self->solvable), generator->may_have_no_path);
  maze_preview_pane_show (self->preview, maze_preview_class_set (&set, self->palette));
}

static void
pick_seed (MazeClassDialog *self)
{
  self->seed = maze_recipe_pick_seed ();
  update (self);
}

static void
remember (const MazeClassSet *set)
{
  const MazeRecipe *recipe = &set->recipe;

  g_settings_set (maze_settings_get (), "class-set", CHOICES, set->count, recipe->generator->name,
                  recipe->rows, recipe->columns, recipe->loops, recipe->density, recipe->diagonals,
                  maze_target_get_names (set->target).name, set->is_solvable);
}

static void
recall (MazeClassDialog *self)
{
  g_autofree char *algorithm = NULL;
  g_autofree char *format = NULL;
  int count, rows, columns, loops, density;
  guint diagonals;
  gboolean is_solvable;

  g_settings_get (maze_settings_get (), "class-set", CHOICES, &count, &algorithm, &rows, &columns,
                  &loops, &density, &diagonals, &format, &is_solvable);

  const MazeGenerator *generator = maze_generator_find (algorithm);

  maze_spin_button_set_up (self->count, 1, MAZE_MAX_CLASS_MAZES, count);
  maze_spin_button_set_up (self->rows, LEAST_SIDE, MAX_SIDE, rows);
  maze_spin_button_set_up (self->columns, LEAST_SIDE, MAX_SIDE, columns);
  maze_spin_button_set_up (self->loops, 0, MAX_LOOPS, loops);
  maze_spin_button_set_up (self->density, 0, 100, density);
  gtk_drop_down_set_selected (self->algorithm, generator != NULL ? generator - maze_generators : 0);
  gtk_drop_down_set_selected (self->diagonals, diagonals % MAZE_N_DIAGONAL_RULES);
  gtk_drop_down_set_selected (self->format, maze_target_find (format) % maze_count_targets ());
  gtk_check_button_set_active (self->solvable, is_solvable);
}

static void
on_written (gpointer owner, const char *sentence, const GError *error)
{
  MazeClassDialog *self = owner;

  gtk_widget_set_sensitive (self->form, TRUE);
  if (error == NULL)
    maze_dialog_answer (self, g_strdup (sentence), g_free);
  else
    maze_alert_show_error (GTK_WINDOW (self), _ ("No mazes were saved"), error->message);
}

static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) folder = maze_file_chooser_finish (result, NULL);

  if (folder == NULL)
    return;

  MazeClassDialog *self = MAZE_CLASS_DIALOG (dialog);
  MazeClassSet set = read_set (self);

  remember (&set);
  gtk_widget_set_sensitive (self->form, FALSE);
  maze_class_set_start (&self->job, &set, folder, on_written, self);
  maze_progress_bar_follow (self->progress, &self->job);
}

static void
choose_folder (MazeClassDialog *self)
{
  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("Choose a Folder for the Mazes"), NULL,
                                  on_folder_chosen, NULL);
}

static gboolean
are_both (gpointer unused, gboolean first, gboolean second)
{
  return first && second;
}

static void
maze_class_dialog_dispose (GObject *object)
{
  MAZE_CLASS_DIALOG (object)->palette = NULL;
  maze_job_drop (&MAZE_CLASS_DIALOG (object)->job);
  G_OBJECT_CLASS (maze_class_dialog_parent_class)->dispose (object);
}

static void
maze_class_dialog_class_init (MazeClassDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_class_dialog_dispose;
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  maze_class_set_template (klass, "dialogs/coursework/maze-class-dialog.ui");
  maze_class_bind (klass, MazeClassDialog, form);
  maze_class_bind (klass, MazeClassDialog, count);
  maze_class_bind (klass, MazeClassDialog, algorithm);
  maze_class_bind (klass, MazeClassDialog, rows);
  maze_class_bind (klass, MazeClassDialog, columns);
  maze_class_bind (klass, MazeClassDialog, loops);
  maze_class_bind (klass, MazeClassDialog, density);
  maze_class_bind (klass, MazeClassDialog, diagonals);
  maze_class_bind (klass, MazeClassDialog, format);
  maze_class_bind (klass, MazeClassDialog, solvable);
  maze_class_bind (klass, MazeClassDialog, preview);
  maze_class_bind (klass, MazeClassDialog, progress);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, pick_seed);
  maze_class_bind_callback (klass, choose_folder);
  maze_class_bind_callback (klass, are_both);
}

static void
maze_class_dialog_init (MazeClassDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->algorithm, maze_generators, maze_n_generators);
  maze_drop_down_fill_with_diagonals (self->diagonals, NULL);
  for (guint target = 0; target < maze_count_targets (); target++)
    maze_drop_down_append (self->format, _ (maze_target_get_names (target).title));
  recall (self);
  gtk_spin_button_set_increments (self->rows, 2, 10);
  gtk_spin_button_set_increments (self->columns, 2, 10);
}

void
maze_class_dialog_run_async (GtkWindow *parent, const MazePalette *palette,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  MazeClassDialog *self = g_object_new (MAZE_TYPE_CLASS_DIALOG, NULL);

  self->palette = palette;
  pick_seed (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

char *
maze_class_dialog_run_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
