/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/options/maze-recipe-options.h"

#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "core/boards/maze-boards.h"
#include "export/maze-shapes.h"
#include "generate/maze-populate.h"

#include <glib/gi18n.h>

void
maze_recipe_options_clear (MazeRecipeOptions *self)
{
  char *texts[] = { self->algorithm,  self->size,           self->seed,       self->loops,
                    self->density,    self->entrances,      self->exits,      self->braid,
                    self->ends,       self->monsters,       self->time_limit, self->shape,
                    self->shape_text, self->algorithm_help, self->shape_help, self->diagonals,
                    self->ground,     self->board,          self->rings,      self->levels };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

void
maze_recipe_options_add (MazeRecipeOptions *self, GOptionContext *context)
{
  g_autofree char *generators = MAZE_LIST_NAMES (maze_generators, maze_n_generators);
  g_autofree char *outlines = MAZE_LIST_NAMES (maze_outlines, maze_n_outlines);

  self->algorithm_help = g_strdup_printf (_ ("One of %s (default: %s)"), generators,
                                          maze_recipe_default ().generator->name);
  self->shape_help =
      g_strdup_printf (_ ("Generate inside a picture’s silhouette, or one of %s"), outlines);

  const GOptionEntry entries[] = {
    { "board", 0, 0, G_OPTION_ARG_STRING, &self->board, N_ ("The board (default: square)"),
      "square|hex|triangle|circle|weave|levels" },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &self->algorithm, self->algorithm_help, N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &self->size,
      N_ ("The size in tiles (default: 21x21), or in cells on another board"),
      N_ ("ROWSxCOLUMNS") },
    { "rings", 0, 0, G_OPTION_ARG_STRING, &self->rings,
      N_ ("The rings of a circle, with the middle (default: 9)"), "N" },
    { "levels", 0, 0, G_OPTION_ARG_STRING, &self->levels,
      N_ ("How many levels, on that board (default: 3)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      self->seed_help != NULL ? self->seed_help
                              : N_ ("The same seed gives the same maze (default: random)"),
      "N" },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &self->loops,
      N_ ("How many more walls to open (default: 0)"), "N" },
    { "braid", 0, 0, G_OPTION_ARG_STRING, &self->braid,
      N_ ("The share of dead ends to open (default: 0)"), N_ ("PERCENT") },
    { "density", 0, 0, G_OPTION_ARG_STRING, &self->density,
      N_ ("The share of walls, for noise and caves (default: 40)"), N_ ("PERCENT") },
    { "ends", 0, 0, G_OPTION_ARG_STRING, &self->ends, N_ ("Where the entrances and exits go"),
      "border|random|farthest" },
    { "entrances", 0, 0, G_OPTION_ARG_STRING, &self->entrances,
      N_ ("How many entrances (default: 1)"), "N" },
    { "exits", 0, 0, G_OPTION_ARG_STRING, &self->exits, N_ ("How many exits (default: 1)"), "N" },
    { "diagonals", 0, 0, G_OPTION_ARG_STRING, &self->diagonals,
      N_ ("The rule for diagonal moves (default: none)"), "none|free|octile" },
    { "ground", 0, 0, G_OPTION_ARG_STRING, &self->ground,
      N_ ("The share of the floor that is costly ground (default: 0)"), N_ ("PERCENT") },
    { "monsters", 0, 0, G_OPTION_ARG_STRING, &self->monsters,
      N_ ("How many monsters; the maze stays winnable (default: 0)"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &self->time_limit,
      N_ ("The time in which it must be winnable (default: none)"), N_ ("SECONDS") },
    { "shape", 0, 0, G_OPTION_ARG_FILENAME, &self->shape, self->shape_help, N_ ("PICTURE") },
    { "shape-text", 0, 0, G_OPTION_ARG_STRING, &self->shape_text,
      N_ ("Generate inside these letters; \\n begins another line"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
note_unmet_wishes (const MazeRecipeOptions *self, const MazeRecipe *recipe)
{
  gboolean carves = recipe->generator->carve != NULL;
  const char *const idle[] = {
    !recipe->generator->takes_density && self->density != NULL ? "--density" : NULL,
    !carves && recipe->loops > 0 ? "--loops" : NULL,
    !carves && recipe->braid > 0 ? "--braid" : NULL,
    recipe->generator->has_one_path && recipe->ends > MAZE_ENDS_BORDER ? "--ends" : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (idle); i++)
    if (idle[i] != NULL)
      maze_print_message (_ ("%s has no effect on “%s”"), idle[i], recipe->generator->name);
  if (carves && recipe->loops > 0 &&
      (recipe->board != MAZE_BOARD_SQUARE ||
       maze_grid_check_size (recipe->rows, recipe->columns, NULL)) &&
      recipe->loops > maze_recipe_get_max_loops (recipe))
    maze_print_message (_ ("The most loops that fit in this size is %u"),
                        maze_recipe_get_max_loops (recipe));
}

static gboolean
read_shape (const MazeRecipeOptions *self, MazeRecipe *recipe, GError **error)
{
  g_autoptr (GString) text = g_string_new (self->shape_text);

  if (self->shape != NULL && self->shape_text != NULL)
    return maze_fail_usage (error, _ ("Give --shape or --shape-text, not both"));
  g_string_replace (text, "\\n", "\n", 0);
  if (self->shape != NULL)
    recipe->shape = maze_shape_named (self->shape);
  else if (self->shape_text != NULL)
    recipe->shape = maze_shape_of_text (text->str);
  if (self->size == NULL)
    maze_recipe_make_room_for_shape (recipe);
  return TRUE;
}

static gboolean
read_board (const MazeRecipeOptions *self, MazeRecipe *recipe, GError **error)
{
  MazeBoardKind kind = recipe->board;

  if (self->board != NULL && !maze_board_kind_parse (self->board, &kind, NULL))
    return maze_fail_choice (error, "--board", self->board,
                             "square, hex, triangle, circle, weave, levels");
  if (kind != recipe->board)
    *recipe = maze_recipe_for_board (kind, *recipe);

  const MazeBoardType *type = maze_board_types[kind];
  guint rows = recipe->rows;
  guint levels = recipe->levels;

  if (self->rings != NULL && !type->has_rings)
    return maze_fail_usage (error, _ ("%s goes with %s"), "--rings", "--board circle");
  if (self->levels != NULL && !type->has_levels)
    return maze_fail_usage (error, _ ("%s goes with %s"), "--levels", "--board levels");
  if (self->size != NULL && type->has_rings)
    return maze_fail_usage (error, _ ("The size of a circle is given by --rings"));
  if (!maze_option_read_count ("--rings", self->rings, 2, MAZE_MAX_RINGS, &rows, error) ||
      !maze_option_read_count ("--levels", self->levels, 1, MAZE_MAX_LEVELS, &levels, error))
    return FALSE;
  recipe->rows = (int) rows;
  recipe->levels = (int) levels;
  return TRUE;
}

gboolean
maze_recipe_options_read (const MazeRecipeOptions *self, MazeRecipe *recipe, GError **error)
{
  g_autofree char *names = MAZE_LIST_NAMES (maze_generators, maze_n_generators);

  if (!read_board (self, recipe, error))
    return FALSE;
  if (self->algorithm != NULL)
    recipe->generator = maze_generator_find (self->algorithm);
  if (recipe->generator == NULL)
    return maze_fail_choice (error, "--algorithm", self->algorithm, names);
  while (self->ends != NULL && recipe->ends < MAZE_N_ENDS &&
         !g_str_equal (self->ends, maze_ends_names[recipe->ends]))
    recipe->ends++;
  if (recipe->ends == MAZE_N_ENDS)
    return maze_fail_choice (error, "--ends", self->ends, "border, random, farthest");
  if (self->diagonals != NULL && !maze_diagonals_parse (self->diagonals, &recipe->diagonals, NULL))
    return maze_fail_choice (error, "--diagonals", self->diagonals, "none, free, octile");

  recipe->seed = maze_recipe_pick_seed ();
  if (!maze_option_read_size ("--size", self->size, &recipe->rows, &recipe->columns, error) ||
      !maze_option_read_count ("--braid", self->braid, 0, 100, &recipe->braid, error) ||
      !maze_option_read_number ("--seed", self->seed, G_MAXUINT64, &recipe->seed, error) ||
      !maze_option_read_count ("--loops", self->loops, 0, G_MAXINT, &recipe->loops, error) ||
      !maze_option_read_count ("--density", self->density, 0, 100, &recipe->density, error) ||
      !maze_option_read_count ("--ground", self->ground, 0, 100, &recipe->ground, error) ||
      !maze_option_read_count ("--entrances", self->entrances, 1, MAZE_MAX_GENERATED_ENDS,
                               &recipe->entrances, error) ||
      !maze_option_read_count ("--exits", self->exits, 1, MAZE_MAX_GENERATED_ENDS, &recipe->exits,
                               error) ||
      !maze_option_read_count ("--monsters", self->monsters, 0, MAZE_MAX_GENERATED_MONSTERS,
                               &recipe->monsters, error) ||
      !maze_option_read_count ("--time-limit", self->time_limit, 0, G_MAXINT, &recipe->time_limit,
                               error) ||
      !read_shape (self, recipe, error))
    return FALSE;
  note_unmet_wishes (self, recipe);
  return TRUE;
}
