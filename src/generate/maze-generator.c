/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-generator.h"

#include "core/boards/maze-boards.h"
#include "core/maze-doors.h"
#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "generate/maze-border-ends.h"
#include "generate/maze-cell-lattice.h"
#include "generate/maze-ends.h"
#include "generate/maze-mask.h"
#include "generate/maze-patches.h"
#include "generate/maze-populate.h"

#include <glib/gi18n.h>
#include <math.h>

/* The tiles that an outline or a Chinese character needs. */
#define SHAPE_SIDE 60

#define CARVER(name) &maze_lesson_##name, .carve = maze_carve_##name
#define FILLER(name) &maze_lesson_##name, .fill = maze_fill_##name

const MazeGenerator maze_generators[] = {
  { "backtracker", N_ ("Backtracker"), CARVER (backtracker), .follows_shapes = TRUE },
  { "prim", N_ ("Prim"), CARVER (prim), .follows_shapes = TRUE },
  { "kruskal", N_ ("Kruskal"), CARVER (kruskal), .follows_shapes = TRUE },
  { "wilson", N_ ("Wilson"), CARVER (wilson), .follows_shapes = TRUE },
  { "aldous-broder", N_ ("Aldous-Broder"), CARVER (aldous_broder), .follows_shapes = TRUE },
  { "hunt-and-kill", N_ ("Hunt and kill"), CARVER (hunt_and_kill) },
  { "growing-tree", N_ ("Growing tree"), CARVER (growing_tree), .follows_shapes = TRUE },
  { "breadth-first", N_ ("Breadth-first"), CARVER (breadth_first), .follows_shapes = TRUE },
  { "eller", N_ ("Eller"), CARVER (eller) },
  { "sidewinder", N_ ("Sidewinder"), CARVER (sidewinder) },
  { "binary-tree", N_ ("Binary tree"), CARVER (binary_tree) },
  { "division", N_ ("Division"), CARVER (division) },
  { "noise", N_ ("Noise"), FILLER (noise), .takes_density = TRUE, .may_have_no_path = TRUE },
  { "caves", N_ ("Caves"), FILLER (caves), .takes_density = TRUE },
  { "rooms", N_ ("Rooms"), FILLER (rooms) },
  { "labyrinth", N_ ("Labyrinth"), FILLER (labyrinth), .has_one_path = TRUE },
};

const guint maze_n_generators = G_N_ELEMENTS (maze_generators);

const MazeGenerator *
maze_generator_find (const char *name)
{
  for (guint i = 0; i < maze_n_generators; i++)
    if (g_str_equal (maze_generators[i].name, name))
      return &maze_generators[i];
  return NULL;
}

MazeRecipe
maze_recipe_default (void)
{
  return (MazeRecipe){
    .generator = &maze_generators[0],
    .rows = 21,
    .columns = 21,
    .density = 40,
    .entrances = 1,
    .exits = 1,
    .levels = 1,
  };
}

const char *
maze_generator_explain_refusal (const MazeGenerator *self, MazeBoardKind board)
{
  if (board == MAZE_BOARD_SQUARE || self->follows_shapes)
    return NULL;
  return self->fill != NULL ? N_ ("It lays square tiles, and this board has walls between cells")
                            : N_ ("It works along the rows and columns of squares");
}

MazeRecipe
maze_recipe_for_board (MazeBoardKind board, MazeRecipe base)
{
  const MazeBoardType *type = maze_board_types[board];

  base.board = board;
  base.levels = type->usual_size.levels;
  base.rows = type->usual_size.rows;
  base.columns = type->usual_size.columns;
  if (board == MAZE_BOARD_SQUARE)
    return base;

  if (maze_generator_explain_refusal (base.generator, board) != NULL)
    base.generator = &maze_generators[0];
  if (!type->follows_shapes)
    base.shape = (MazeShape){ 0 };
  base.diagonals = MAZE_DIAGONALS_NONE;
  base.ground = 0;
  return base;
}

static const MazeBoard *
get_board (const MazeRecipe *self, GError **error)
{
  return maze_board_get (self->board, (MazeBoardSize){ self->levels, self->rows, self->columns },
                         error);
}

/* Keeps the proportions of the board's usual size. */
static MazeRecipe
resize_to_cells (MazeRecipe recipe, int n_cells)
{
  recipe = maze_recipe_for_board (recipe.board, recipe);

  double scale = sqrt ((double) n_cells / get_board (&recipe, NULL)->n_cells);

  recipe.rows = MAX ((int) lround (recipe.rows * scale), 2);
  recipe.columns = (int) lround (recipe.columns * scale);
  return recipe;
}

MazeRecipe
maze_recipe_preset (MazePreset preset, MazeRecipe base)
{
  static const struct
  {
    int rows;
    int columns;
    guint loops;
  } presets[] = {
    [MAZE_PRESET_EASY] = { 11, 15, 3 },
    [MAZE_PRESET_NORMAL] = { 21, 31, 10 },
    [MAZE_PRESET_HARD] = { 41, 61, 20 },
    [MAZE_PRESET_EXPERT] = { 81, 121, 40 },
  };

  base.rows = presets[preset].rows;
  base.columns = presets[preset].columns;
  base.loops = presets[preset].loops;
  if (base.board == MAZE_BOARD_SQUARE)
    return base;
  return resize_to_cells (base, maze_lattice_count_cells (base.rows) *
                                    maze_lattice_count_cells (base.columns));
}

void
maze_recipe_make_room_for_shape (MazeRecipe *self)
{
  gboolean is_text = maze_shape_is_text (&self->shape);
  g_auto (GStrv) lines = g_strsplit (is_text ? self->shape.argument : "*", "\n", 0);

  for (int i = 0; lines[i] != NULL && self->shape.option != NULL; i++)
    {
      int width = 1;

      for (const char *at = lines[i]; *at != '\0'; at = g_utf8_next_char (at))
        width +=
            !is_text || g_unichar_iswide (g_utf8_get_char (at)) ? SHAPE_SIDE : SHAPE_SIDE * 2 / 3;
      int height = (i + 1) * SHAPE_SIDE + 1;

      /* A cell is two tiles, but for the triangles of a row, which overlap. */
      if (self->board != MAZE_BOARD_SQUARE)
        {
          width = self->board == MAZE_BOARD_TRIANGLE ? width : width / 2;
          height = height * 4 / 7;
        }
      self->columns = CLAMP (width, self->columns, MAZE_MAX_SIDE);
      self->rows = CLAMP (height, self->rows, MAZE_MAX_SIDE);
    }
}

guint64
maze_recipe_pick_seed (void)
{
  return g_random_int_range (1, 1000000);
}

guint
maze_recipe_get_max_loops (const MazeRecipe *self)
{
  if (self->board != MAZE_BOARD_SQUARE)
    {
      const MazeBoard *board = get_board (self, NULL);

      return board != NULL && board->columns > 1 ? maze_count_spare_doors (board) : 0;
    }
  return (maze_lattice_count_cells (self->rows) - 1) *
         (maze_lattice_count_cells (self->columns) - 1);
}

MazeEnds
maze_recipe_get_ends (const MazeRecipe *self)
{
  if (self->ends != MAZE_ENDS_USUAL && !self->generator->has_one_path)
    return self->ends;
  return self->generator->may_have_no_path ? MAZE_ENDS_RANDOM : MAZE_ENDS_BORDER;
}

static guint
get_max_ends (const MazeRecipe *self)
{
  if (self->generator->has_one_path)
    return 2;
  if (self->board != MAZE_BOARD_SQUARE)
    return MIN (get_board (self, NULL)->n_cells, MAZE_MAX_GENERATED_ENDS);

  guint room = maze_recipe_get_ends (self) == MAZE_ENDS_BORDER
                   ? maze_border_ends_count_places (self->rows, self->columns)
                   : (guint) ((self->rows - 2) * (self->columns - 2));

  return MIN (room, MAZE_MAX_GENERATED_ENDS);
}

/* Of the generators that need only neighbours. */
static char *
list_followers (void)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < maze_n_generators; i++)
    if (maze_generators[i].follows_shapes)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", maze_generators[i].name);
  return g_string_free (names, FALSE);
}

static gboolean
check_shape (const MazeRecipe *self, GError **error)
{
  if (self->shape.option == NULL || self->generator->follows_shapes)
    return TRUE;

  g_autofree char *names = list_followers ();

  g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
               _ ("“%s” cannot follow a shape; these can: %s"), self->generator->name, names);
  return FALSE;
}

static gboolean
check_board (const MazeRecipe *self, GError **error)
{
  const MazeBoard *board = get_board (self, error);
  const char *refusal = maze_generator_explain_refusal (self->generator, self->board);
  g_autofree char *names = list_followers ();

  if (board == NULL)
    return FALSE;

  if (refusal != NULL)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("“%s” does not apply to this board. %s. These apply: %s"),
                 self->generator->name, _ (refusal), names);
  else if (board->columns < 2)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("A generated maze on this board needs at least two columns"));
  else if (self->shape.option != NULL && !board->type->follows_shapes)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("Shapes work on squares, hexagons and triangles"));
  else if (self->diagonals != MAZE_DIAGONALS_NONE || self->ground > 0)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("Diagonals and ground are for squares alone"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_recipe (const MazeRecipe *self, GError **error)
{
  gboolean is_square = self->board == MAZE_BOARD_SQUARE;

  if (!(is_square ? maze_grid_check_size (self->rows, self->columns, error)
                  : check_board (self, error)))
    return FALSE;

  if (is_square && MIN (self->rows, self->columns) < MAZE_MIN_GENERATED_SIDE)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("A generated maze needs at least %d rows and columns"),
                 MAZE_MIN_GENERATED_SIDE);
  else if (self->density > 100)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("The wall density is a percentage, from 0 to 100"));
  else if (self->ground > 100)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("The share of ground is a percentage, from 0 to 100"));
  else if (self->entrances == 0 || self->exits == 0)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("A generated maze needs an entrance and an exit"));
  else if ((guint64) self->entrances + self->exits > get_max_ends (self))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("Too many entrances and exits: together, this maze has room for %u"),
                 get_max_ends (self));
  else
    return check_shape (self, error);
  return FALSE;
}

/* On one line, and quoted as a shell needs it. */
static void
describe_shape (const MazeShape *shape, GString *text)
{
  g_autofree char *valid = g_utf8_make_valid (shape->argument, -1);
  g_autofree char *quoted = g_shell_quote (g_strdelimit (valid, "\r", ' '));
  gboolean is_plain = valid[strspn (valid, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "./-_")] == '\0';

  g_string_append_printf (text, " %s %s", shape->option, is_plain ? valid : quoted);
  g_string_replace (text, "\n", "\\n", 0);
}

static char *
describe_recipe (const MazeRecipe *self)
{
  const MazeBoardType *type = maze_board_types[self->board];
  GString *text = g_string_new (NULL);

  if (self->board != MAZE_BOARD_SQUARE)
    g_string_printf (text, "--board %s ", type->name);
  g_string_append_printf (text, "--algorithm %s", self->generator->name);
  if (type->has_rings)
    g_string_append_printf (text, " --rings %d", self->rows);
  else
    g_string_append_printf (text, " --size %dx%d", self->rows, self->columns);
  if (type->has_levels)
    g_string_append_printf (text, " --levels %d", self->levels);
  g_string_append_printf (text, " --seed %" G_GUINT64_FORMAT, self->seed);
  if (self->generator->takes_density)
    g_string_append_printf (text, " --density %u", self->density);
  if (self->generator->carve != NULL && self->loops > 0)
    g_string_append_printf (text, " --loops %u", self->loops);
  if (self->generator->carve != NULL && self->braid > 0)
    g_string_append_printf (text, " --braid %u", self->braid);
  if (self->ends != MAZE_ENDS_USUAL)
    g_string_append_printf (text, " --ends %s", maze_ends_names[self->ends]);
  if (self->entrances > 1)
    g_string_append_printf (text, " --entrances %u", self->entrances);
  if (self->exits > 1)
    g_string_append_printf (text, " --exits %u", self->exits);
  if (self->diagonals != MAZE_DIAGONALS_NONE)
    g_string_append_printf (text, " --diagonals %s", maze_diagonal_rules[self->diagonals].name);
  if (self->ground > 0)
    g_string_append_printf (text, " --ground %u", self->ground);
  if (self->monsters > 0)
    g_string_append_printf (text, " --monsters %u", self->monsters);
  if (self->time_limit > 0)
    g_string_append_printf (text, " --time-limit %u", self->time_limit);
  if (self->shape.option != NULL)
    describe_shape (&self->shape, text);
  return g_string_free (text, FALSE);
}

static void
draw_lattice (MazeFilling *self, const MazeLattice *lattice)
{
  maze_lattice_draw (lattice, self->grid);
  if (self->mask != NULL)
    maze_mask_blank_outside (self->mask, self->grid);
}

static gboolean
carve_grid (MazeFilling *self, GError **error)
{
  if (!maze_grid_is_square (self->grid))
    return maze_carve_cells (self, error);

  const MazeRecipe *recipe = self->recipe;
  g_autoptr (MazeLattice) lattice = maze_lattice_new (self->grid, recipe->seed);

  if (self->mask != NULL)
    maze_mask_confine (self->mask, lattice);
  if (self->trace != NULL)
    {
      draw_lattice (self, lattice);
      maze_trace_begin_tiles (self->trace, self->grid);
      lattice->trace = self->trace->overflowed ? NULL : self->trace;
    }
  if (!recipe->generator->carve (lattice, self->progress, error))
    return FALSE;

  if (recipe->loops > 0)
    maze_lattice_add_loops (lattice, recipe->loops,
                            maze_lattice_count_doors (lattice) - (lattice->n_cells - 1));
  maze_lattice_braid (lattice, recipe->braid);
  draw_lattice (self, lattice);
  self->random = lattice->random;
  return TRUE;
}

static gboolean
fill_grid (MazeFilling *self, GError **error)
{
  if (self->trace != NULL)
    maze_trace_begin_tiles (self->trace, self->grid);
  return self->recipe->generator->fill (self, error);
}

/* The grid before any door is opened. On squares a shape is a mask beside it. */
static MazeGrid *
make_blank (const MazeRecipe *recipe, MazeGrid **mask, MazeProgress *progress, GError **error)
{
  gboolean is_shaped = recipe->shape.option != NULL;

  if (recipe->board != MAZE_BOARD_SQUARE)
    return is_shaped
               ? maze_mask_cut_board (&recipe->shape, get_board (recipe, NULL), progress, error)
               : maze_grid_new_cells (get_board (recipe, NULL));
  if (is_shaped && (*mask = maze_mask_new (recipe, progress, error)) == NULL)
    return NULL;
  return maze_grid_new (recipe->rows, recipe->columns);
}

MazeDocument *
maze_generate (const MazeRecipe *recipe, MazeProgress *progress, GError **error)
{
  return maze_generate_traced (recipe, NULL, progress, error);
}

MazeDocument *
maze_generate_traced (const MazeRecipe *recipe, MazeTrace *trace, MazeProgress *progress,
                      GError **error)
{
  g_autoptr (MazeGrid) mask = NULL;
  MazeGrid *blank =
      check_recipe (recipe, error) ? make_blank (recipe, &mask, progress, error) : NULL;

  if (blank == NULL)
    return NULL;

  g_autoptr (MazeDocument) document = maze_document_new (blank);
  MazeFilling filling = { document->grid, recipe, { recipe->seed }, trace, progress, mask };
  gboolean done = (recipe->generator->carve != NULL ? carve_grid (&filling, error)
                                                    : fill_grid (&filling, error)) &&
                  maze_ends_place (&filling, maze_recipe_get_ends (recipe), error) &&
                  maze_patches_lay (document->grid, recipe->ground, recipe->seed, progress, error);

  if (done)
    maze_filling_end_step (&filling, 0, blank->rows, 0);
  maze_grid_set_diagonals (document->grid, recipe->diagonals);
  document->properties->time_limit = recipe->time_limit;
  if (!done || ((recipe->monsters > 0 || recipe->time_limit > 0) &&
                !maze_populate (document, recipe->monsters, recipe->seed, 0, progress, error)))
    return NULL;
  document->properties->recipe = describe_recipe (recipe);
  return g_steal_pointer (&document);
}
