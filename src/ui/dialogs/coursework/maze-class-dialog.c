/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/coursework/maze-class-dialog.h"

#include "core/boards/maze-boards.h"
#include "model/output/maze-class-work.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/create/maze-board-chooser.h"
#include "ui/dialogs/create/maze-size-chooser.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-job-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAX_LOOPS 10000

/* The key "class-set": the count, the generator, the board, levels, rows, columns, loops, density,
 * the rule for diagonals, the format, and whether each maze has a path. */
#define CHOICES "(isuiiiiiusb)"

#define MAZE_TYPE_CLASS_DIALOG (maze_class_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeClassDialog, maze_class_dialog, MAZE, CLASS_DIALOG, GtkWindow)

struct _MazeClassDialog
{
  GtkWindow parent_instance;
  const MazePalette *palette; /* NULL until the dialog is ready */
  int origin;
  guint64 seed;
  MazeJob *job;

  GtkWidget *form;
  GtkSpinButton *count;
  GtkDropDown *algorithm;
  GtkWidget *algorithm_label;
  MazeBoardChooser *board;
  MazeSizeChooser *size;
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
                       gtk_check_button_get_active (self->solvable), self->origin == 0 };
  MazeBoardKind board = maze_board_chooser_get (self->board);
  MazeBoardSize size = maze_size_chooser_get (self->size);

  set.recipe.generator = &maze_generators[gtk_drop_down_get_selected (self->algorithm)];
  set.recipe.seed = self->seed;
  set.recipe.board = board;
  set.recipe.levels = size.levels;
  set.recipe.rows = size.rows;
  set.recipe.columns = maze_board_types[board]->has_rings ? 0 : size.columns;
  set.recipe.loops = maze_spin_button_read (self->loops);
  set.recipe.density = maze_spin_button_read (self->density);
  if (board == MAZE_BOARD_SQUARE)
    set.recipe.diagonals = gtk_drop_down_get_selected (self->diagonals);
  return set;
}

static void
update (MazeClassDialog *self)
{
  if (self->palette == NULL)
    return;

  const MazeGenerator *generator = &maze_generators[gtk_drop_down_get_selected (self->algorithm)];

  maze_size_chooser_set_sizing (self->size, generator->carve != NULL || generator->has_one_path
                                                ? MAZE_SIZING_WHOLE_CELLS
                                                : MAZE_SIZING_TILES);
  gtk_widget_set_visible (GTK_WIDGET (self->diagonals),
                          maze_board_chooser_get (self->board) == MAZE_BOARD_SQUARE);
  gtk_widget_set_visible (GTK_WIDGET (self->loops), generator->carve != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->density), generator->takes_density);
  gtk_widget_set_visible (GTK_WIDGET (self->solvable), generator->may_have_no_path);

  MazeClassSet set = read_set (self);

  maze_preview_pane_show (self->preview, maze_preview_class_set (&set, self->palette));
}

static void
change_board (MazeClassDialog *self)
{
  MazeClassSet set = read_set (self);
  MazeRecipe recipe =
      maze_recipe_preset (MAZE_PRESET_EASY, maze_recipe_for_board (set.recipe.board, set.recipe));

  maze_size_chooser_set (self->size, recipe.board,
                         (MazeBoardSize){ recipe.levels, recipe.rows, recipe.columns });
  gtk_drop_down_set_selected (self->algorithm, recipe.generator - maze_generators);

  if (recipe.board != MAZE_BOARD_SQUARE && set.target >= MAZE_TARGET_FIRST_WRITER &&
      !maze_writers[set.target - MAZE_TARGET_FIRST_WRITER].takes_any_board)
    gtk_drop_down_set_selected (self->format, maze_target_find ("maze"));
  update (self);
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
                  recipe->board, recipe->levels, recipe->rows, recipe->columns, recipe->loops,
                  recipe->density, recipe->diagonals, maze_target_get_names (set->target).name,
                  set->is_solvable);
}

static void
recall (MazeClassDialog *self)
{
  g_autofree char *algorithm = NULL;
  g_autofree char *format = NULL;
  MazeBoardSize size;
  int count, loops, density;
  guint board, diagonals;
  gboolean is_solvable;

  g_settings_get (maze_settings_get (), "class-set", CHOICES, &count, &algorithm, &board,
                  &size.levels, &size.rows, &size.columns, &loops, &density, &diagonals, &format,
                  &is_solvable);

  const MazeGenerator *generator = maze_generator_find (algorithm);

  maze_spin_button_set_up (self->count, 1, MAZE_MAX_CLASS_MAZES, count);
  maze_board_chooser_set (self->board, board % MAZE_N_BOARD_KINDS);
  maze_size_chooser_set (self->size, board % MAZE_N_BOARD_KINDS, size);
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
  maze_folder_work_start (&self->job, maze_folder_writer_class_set (&set), folder, on_written,
                          self);
  maze_progress_bar_follow (self->progress, &self->job);
}

static void
choose_folder (MazeClassDialog *self)
{
  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("Choose a Folder for the Mazes"), NULL,
                                  on_folder_chosen, NULL);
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
  g_type_ensure (MAZE_TYPE_BOARD_CHOOSER);
  g_type_ensure (MAZE_TYPE_SIZE_CHOOSER);
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  maze_class_set_template (klass, "dialogs/coursework/maze-class-dialog.ui");
  maze_class_bind (klass, MazeClassDialog, form);
  maze_class_bind (klass, MazeClassDialog, count);
  maze_class_bind (klass, MazeClassDialog, algorithm);
  maze_class_bind (klass, MazeClassDialog, algorithm_label);
  maze_class_bind (klass, MazeClassDialog, board);
  maze_class_bind (klass, MazeClassDialog, size);
  maze_class_bind (klass, MazeClassDialog, loops);
  maze_class_bind (klass, MazeClassDialog, density);
  maze_class_bind (klass, MazeClassDialog, diagonals);
  maze_class_bind (klass, MazeClassDialog, format);
  maze_class_bind (klass, MazeClassDialog, solvable);
  maze_class_bind (klass, MazeClassDialog, preview);
  maze_class_bind (klass, MazeClassDialog, progress);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, change_board);
  maze_class_bind_callback (klass, pick_seed);
  maze_class_bind_callback (klass, choose_folder);
  maze_class_bind_predicates (klass);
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
  maze_size_chooser_align (self->size, self->algorithm_label);
}

void
maze_class_dialog_run_async (GtkWindow *parent, const MazePalette *palette, int origin,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  MazeClassDialog *self = g_object_new (MAZE_TYPE_CLASS_DIALOG, NULL);

  self->palette = palette;
  self->origin = origin;
  pick_seed (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

char *
maze_class_dialog_run_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
