/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-generate-dialog.h"

#include "core/boards/maze-boards.h"
#include "generate/maze-populate.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/create/maze-board-chooser.h"
#include "ui/dialogs/create/maze-shape-chooser.h"
#include "ui/dialogs/create/maze-size-chooser.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-row-excuses.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAX_LOOPS 99999999

/* As in a maze of normal difficulty. */
#define LOOP_SHARE 12

/* The options take their room from the preview. */
#define FOLDED_PREVIEW 340
#define UNFOLDED_PREVIEW 228

typedef struct
{
  MazeRecipe recipe;
  gboolean watches;
} Answer;

#define MAZE_TYPE_GENERATE_DIALOG (maze_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeGenerateDialog, maze_generate_dialog, MAZE, GENERATE_DIALOG, GtkWindow)

struct _MazeGenerateDialog
{
  GtkWindow parent_instance;

  const MazePalette *palette; /* NULL until the dialog is ready */
  MazeEnds chosen_ends;       /* MAZE_ENDS_USUAL follows the algorithm */
  MazePreset preset;          /* the last that the size matched, which another board takes over */

  MazeBoardChooser *board;
  GtkWidget *algorithm_label;
  GtkDropDown *algorithm;
  GtkLabel *description;
  GtkWidget *presets; /* its children are toggle buttons, by MazePreset */
  MazeSizeChooser *size;
  GtkCheckButton *one_solution;
  GtkExpander *expander;
  GtkSpinButton *loops;
  GtkSpinButton *density;
  GtkSpinButton *entrances;
  GtkSpinButton *exits;
  GtkSpinButton *braid;
  GtkDropDown *ends;
  GtkWidget *watch_button;
  GtkSpinButton *monsters;
  GtkSpinButton *time_limit;
  GtkEditable *seed;
  GtkDropDown *diagonals;
  GtkSpinButton *ground;
  MazeShapeChooser *shape;
  MazePreviewPane *preview;
  GtkWidget *generate_button;
};

G_DEFINE_FINAL_TYPE (MazeGenerateDialog, maze_generate_dialog, GTK_TYPE_WINDOW)

static gboolean
takes_shapes (MazeBoardKind board)
{
  return board == MAZE_BOARD_SQUARE || maze_board_types[board]->follows_shapes;
}

static void
show_size (MazeGenerateDialog *self, const MazeRecipe *recipe)
{
  maze_size_chooser_set (self->size, recipe->board,
                         (MazeBoardSize){ recipe->levels, recipe->rows, recipe->columns });
}

/* Fails only for the seed, as no other field can hold nonsense. */
static gboolean
read_recipe (MazeGenerateDialog *self, MazeRecipe *recipe)
{
  g_autofree char *seed = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
  MazeBoardKind board = maze_board_chooser_get (self->board);
  MazeBoardSize size = maze_size_chooser_get (self->size);

  *recipe = (MazeRecipe){
    .generator = &maze_generators[gtk_drop_down_get_selected (self->algorithm)],
    .board = board,
    .levels = size.levels,
    .rows = size.rows,
    .columns = maze_board_types[board]->has_rings ? 0 : size.columns,
    .loops = maze_spin_button_read (self->loops),
    .density = maze_spin_button_read (self->density),
    .entrances = maze_spin_button_read (self->entrances),
    .exits = maze_spin_button_read (self->exits),
    .braid = maze_spin_button_read (self->braid),
    .ends = self->chosen_ends,
    .monsters = maze_spin_button_read (self->monsters),
    .time_limit = maze_spin_button_read (self->time_limit),
  };
  if (takes_shapes (board))
    recipe->shape = maze_shape_chooser_get (self->shape);
  if (board == MAZE_BOARD_SQUARE)
    {
      recipe->diagonals = gtk_drop_down_get_selected (self->diagonals);
      recipe->ground = maze_spin_button_read (self->ground);
    }
  return g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &recipe->seed, NULL);
}

static gboolean
has_one_solution (const MazeRecipe *recipe)
{
  if (recipe->diagonals == MAZE_DIAGONALS_FREE)
    return FALSE; /* Each corner can be cut, or not. */
  return recipe->generator->has_one_path ||
         (recipe->generator->carve != NULL && recipe->loops == 0 && recipe->braid == 0 &&
          recipe->entrances == 1 && recipe->exits == 1);
}

static void
show_matching_preset (MazeGenerateDialog *self, const MazeRecipe *recipe)
{
  GtkWidget *button = gtk_widget_get_first_child (self->presets);

  for (MazePreset preset = 0; preset < MAZE_N_PRESETS;
       preset++, button = gtk_widget_get_next_sibling (button))
    {
      MazeRecipe of_preset = maze_recipe_preset (preset, *recipe);
      gboolean matches = of_preset.rows == recipe->rows && of_preset.columns == recipe->columns &&
                         of_preset.levels == recipe->levels;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), matches);
      self->preset = matches ? preset : self->preset;
    }
}

static void
update (MazeGenerateDialog *self)
{
  MazeRecipe recipe;

  if (self->palette == NULL)
    return;

  gboolean has_seed = read_recipe (self, &recipe);
  gboolean carves = recipe.generator->carve != NULL;
  gboolean has_cells = carves || recipe.generator->has_one_path;
  const char *refusal = maze_generator_explain_refusal (recipe.generator, recipe.board);
  g_autofree char *excuse =
      /* Translators: the name of a generator, and why */
      refusal != NULL ? g_strdup_printf (_ ("%s needs the board of squares. %s."),
                                         _ (recipe.generator->title), _ (refusal))
                      : NULL;

  gtk_label_set_label (self->description,
                       excuse != NULL ? excuse : _ (recipe.generator->lesson->description));
  maze_size_chooser_set_sizing (self->size, has_cells ? MAZE_SIZING_CELLS : MAZE_SIZING_TILES);
  gtk_widget_set_visible (GTK_WIDGET (self->shape), takes_shapes (recipe.board));
  gtk_widget_set_visible (GTK_WIDGET (self->diagonals), recipe.board == MAZE_BOARD_SQUARE);
  gtk_check_button_set_active (self->one_solution, has_one_solution (&recipe));
  gtk_drop_down_set_selected (self->ends, maze_recipe_get_ends (&recipe) - MAZE_ENDS_BORDER);
  gtk_widget_set_sensitive (GTK_WIDGET (self->one_solution), carves);
  gtk_widget_set_sensitive (GTK_WIDGET (self->loops), carves);
  gtk_widget_set_sensitive (GTK_WIDGET (self->ends), !recipe.generator->has_one_path);
  gtk_widget_set_visible (GTK_WIDGET (self->density), recipe.generator->takes_density);
  show_matching_preset (self, &recipe);

  if (excuse != NULL)
    maze_preview_pane_show_error (self->preview, excuse);
  else if (has_seed)
    maze_preview_pane_show (self->preview, maze_preview_recipe (&recipe, self->palette));
  else
    maze_preview_pane_show_error (self->preview, _ ("The seed must be a whole number"));
}

static void
change_shape (MazeGenerateDialog *self)
{
  MazeRecipe recipe;

  if (self->palette == NULL)
    return;
  read_recipe (self, &recipe);

  /* Text is as wide as it is long, so its size follows it both ways. */
  if (maze_shape_is_text (&recipe.shape))
    recipe.rows = recipe.columns = MAZE_MIN_GENERATED_SIDE;
  maze_recipe_make_room_for_shape (&recipe);
  show_size (self, &recipe);
  update (self);
}

static const char *
excuse_generator (gpointer self, guint row)
{
  const char *refusal = maze_generator_explain_refusal (
      &maze_generators[row], maze_board_chooser_get (MAZE_GENERATE_DIALOG (self)->board));

  return refusal != NULL ? _ (refusal) : NULL;
}

static void
change_board (MazeGenerateDialog *self)
{
  MazeRecipe recipe;

  read_recipe (self, &recipe);
  recipe = maze_recipe_preset (self->preset, maze_recipe_for_board (recipe.board, recipe));
  show_size (self, &recipe);
  gtk_drop_down_set_selected (self->algorithm, recipe.generator - maze_generators);
  change_shape (self);
}

static void
apply_preset (MazeGenerateDialog *self, GtkWidget *button)
{
  MazeRecipe recipe = maze_recipe_preset (
      maze_widget_get_place (button),
      maze_recipe_for_board (maze_board_chooser_get (self->board), maze_recipe_default ()));

  show_size (self, &recipe);
  if (!gtk_check_button_get_active (self->one_solution) ||
      !gtk_widget_get_sensitive (GTK_WIDGET (self->loops)))
    gtk_spin_button_set_value (self->loops, recipe.loops);
  update (self);
}

/* The box only sums up the options, so it does nothing while it agrees with them. */
static void
toggle_one_solution (MazeGenerateDialog *self)
{
  gboolean wants_one = gtk_check_button_get_active (self->one_solution);
  MazeRecipe recipe;

  read_recipe (self, &recipe);
  if (wants_one == has_one_solution (&recipe))
    return;
  gtk_spin_button_set_value (
      self->loops, wants_one ? 0 : MAX (maze_recipe_get_max_loops (&recipe) / LOOP_SHARE, 1));
  if (wants_one && recipe.diagonals == MAZE_DIAGONALS_FREE)
    gtk_drop_down_set_selected (self->diagonals, MAZE_DIAGONALS_NONE);
  gtk_spin_button_set_value (self->braid, 0);
  gtk_spin_button_set_value (self->entrances, 1);
  gtk_spin_button_set_value (self->exits, 1);
}

static void
choose_ends (MazeGenerateDialog *self)
{
  MazeEnds ends = MAZE_ENDS_BORDER + gtk_drop_down_get_selected (self->ends);
  MazeRecipe recipe;

  if (self->palette == NULL)
    return;
  read_recipe (self, &recipe);
  if (ends == maze_recipe_get_ends (&recipe))
    return;
  recipe.ends = MAZE_ENDS_USUAL;
  self->chosen_ends = ends == maze_recipe_get_ends (&recipe) ? MAZE_ENDS_USUAL : ends;
  update (self);
}

static void
fit_preview (MazeGenerateDialog *self)
{
  g_object_set (self->preview, "size",
                gtk_expander_get_expanded (self->expander) ? UNFOLDED_PREVIEW : FOLDED_PREVIEW,
                NULL);
  update (self);
}

static void
pick_seed (MazeGenerateDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, maze_recipe_pick_seed ());

  gtk_editable_set_text (self->seed, seed);
}

static void
generate (MazeGenerateDialog *self, GtkWidget *button)
{
  Answer answer = { .watches = button == self->watch_button };

  if (read_recipe (self, &answer.recipe))
    maze_dialog_answer (self, g_memdup2 (&answer, sizeof answer), g_free);
}

static void
maze_generate_dialog_class_init (MazeGenerateDialogClass *klass)
{
  g_type_ensure (MAZE_TYPE_BOARD_CHOOSER);
  g_type_ensure (MAZE_TYPE_SIZE_CHOOSER);
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  g_type_ensure (MAZE_TYPE_SHAPE_CHOOSER);
  maze_class_set_template (klass, "dialogs/create/maze-generate-dialog.ui");
  maze_class_bind (klass, MazeGenerateDialog, algorithm);
  maze_class_bind (klass, MazeGenerateDialog, description);
  maze_class_bind (klass, MazeGenerateDialog, presets);
  maze_class_bind (klass, MazeGenerateDialog, board);
  maze_class_bind (klass, MazeGenerateDialog, algorithm_label);
  maze_class_bind (klass, MazeGenerateDialog, size);
  maze_class_bind (klass, MazeGenerateDialog, one_solution);
  maze_class_bind (klass, MazeGenerateDialog, expander);
  maze_class_bind (klass, MazeGenerateDialog, loops);
  maze_class_bind (klass, MazeGenerateDialog, density);
  maze_class_bind (klass, MazeGenerateDialog, entrances);
  maze_class_bind (klass, MazeGenerateDialog, exits);
  maze_class_bind (klass, MazeGenerateDialog, braid);
  maze_class_bind (klass, MazeGenerateDialog, ends);
  maze_class_bind (klass, MazeGenerateDialog, watch_button);
  maze_class_bind (klass, MazeGenerateDialog, monsters);
  maze_class_bind (klass, MazeGenerateDialog, time_limit);
  maze_class_bind (klass, MazeGenerateDialog, seed);
  maze_class_bind (klass, MazeGenerateDialog, diagonals);
  maze_class_bind (klass, MazeGenerateDialog, ground);
  maze_class_bind (klass, MazeGenerateDialog, preview);
  maze_class_bind (klass, MazeGenerateDialog, shape);
  maze_class_bind (klass, MazeGenerateDialog, generate_button);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, change_board);
  maze_class_bind_callback (klass, change_shape);
  maze_class_bind_callback (klass, apply_preset);
  maze_class_bind_callback (klass, toggle_one_solution);
  maze_class_bind_callback (klass, choose_ends);
  maze_class_bind_callback (klass, fit_preview);
  maze_class_bind_callback (klass, pick_seed);
  maze_class_bind_callback (klass, generate);
}

static void
maze_generate_dialog_init (MazeGenerateDialog *self)
{
  static const struct
  {
    const char *title;
  } ends[] = { { N_ ("In the outer wall") }, { N_ ("Anywhere") }, { N_ ("Far apart") } };

  self->preset = MAZE_PRESET_NORMAL;
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_size_chooser_align (self->size, self->algorithm_label);
  maze_drop_down_fill_with_diagonals (self->diagonals, NULL);
  MAZE_DROP_DOWN_FILL (self->ends, ends, G_N_ELEMENTS (ends));
  MAZE_DROP_DOWN_FILL (self->algorithm, maze_generators, maze_n_generators);
  maze_drop_down_excuse_rows (self->algorithm, excuse_generator, self);
  g_settings_bind (maze_settings_get (), "generate-unfolded", self->expander, "expanded",
                   G_SETTINGS_BIND_DEFAULT);
}

void
maze_generate_dialog_choose_async (GtkWindow *parent, const MazeRecipe *recipe,
                                   const MazePalette *palette, GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  MazeGenerateDialog *self = g_object_new (MAZE_TYPE_GENERATE_DIALOG, NULL);

  gtk_drop_down_set_selected (self->algorithm, recipe->generator - maze_generators);
  maze_board_chooser_set (self->board, recipe->board);
  show_size (self, recipe);
  maze_spin_button_set_up (self->loops, 0, MAX_LOOPS, recipe->loops);
  maze_spin_button_set_up (self->density, 0, 100, recipe->density);
  maze_spin_button_set_up (self->entrances, 1, MAZE_MAX_GENERATED_ENDS, recipe->entrances);
  maze_spin_button_set_up (self->exits, 1, MAZE_MAX_GENERATED_ENDS, recipe->exits);
  self->chosen_ends = recipe->ends;
  gtk_drop_down_set_selected (self->diagonals, recipe->diagonals);
  maze_spin_button_set_up (self->ground, 0, 100, recipe->ground);
  maze_spin_button_set_up (self->braid, 0, 100, recipe->braid);
  maze_spin_button_set_up (self->monsters, 0, MAZE_MAX_GENERATED_MONSTERS, recipe->monsters);
  maze_spin_button_set_up (self->time_limit, 0, G_MAXINT, recipe->time_limit);
  maze_shape_chooser_set (self->shape, &recipe->shape);
  pick_seed (self);

  self->palette = palette;
  fit_preview (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->generate_button);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

gboolean
maze_generate_dialog_choose_finish (GAsyncResult *result, MazeRecipe *recipe, gboolean *watches,
                                    GError **error)
{
  Answer answer;

  if (!maze_dialog_ask_finish_value (result, &answer, sizeof answer, error))
    return FALSE;
  *recipe = answer.recipe;
  *watches = answer.watches;
  return TRUE;
}
