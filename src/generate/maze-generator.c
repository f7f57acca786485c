/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-generator.h"

#include "core/maze-error.h"
#include "generate/maze-algorithms.h"
#include "generate/maze-border-ends.h"
#include "generate/maze-populate.h"

#include <glib/gi18n.h>

const MazeGenerator maze_generators[] = {
  { "backtracker", N_ ("Backtracker"), N_ ("Long winding corridors with few dead ends"),
    .carve = maze_carve_backtracker },
  { "prim", N_ ("Prim"), N_ ("Grows outwards from one cell, with many short dead ends"),
    .carve = maze_carve_prim },
  { "kruskal", N_ ("Kruskal"), N_ ("Joins pieces at random, for an even texture"),
    .carve = maze_carve_kruskal },
  { "noise", N_ ("Noise"), N_ ("Scatters walls at random; there may be no path"),
    .fill = maze_fill_noise },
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
  };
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
  return base;
}

guint64
maze_recipe_pick_seed (void)
{
  return g_random_int_range (1, 1000000);
}

guint
maze_recipe_get_max_loops (const MazeRecipe *self)
{
  return (maze_lattice_count_cells (self->rows) - 1) *
         (maze_lattice_count_cells (self->columns) - 1);
}

static guint
get_max_ends (const MazeRecipe *self)
{
  guint room = self->generator->carve != NULL
                   ? maze_border_ends_count_places (self->rows, self->columns)
                   : (guint) ((self->rows - 2) * (self->columns - 2));

  return MIN (room, MAZE_MAX_GENERATED_ENDS);
}

static gboolean
check_recipe (const MazeRecipe *self, GError **error)
{
  if (!maze_grid_check_size (self->rows, self->columns, error))
    return FALSE;

  if (self->rows < MAZE_MIN_GENERATED_SIDE || self->columns < MAZE_MIN_GENERATED_SIDE)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("A generated maze needs at least %d rows and columns"),
                 MAZE_MIN_GENERATED_SIDE);
  else if (self->density > 100)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("The wall density is a percentage, from 0 to 100"));
  else if (self->entrances == 0 || self->exits == 0)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("A generated maze needs an entrance and an exit"));
  else if ((guint64) self->entrances + self->exits > get_max_ends (self))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("Too many entrances and exits: together, this maze has room for %u"),
                 get_max_ends (self));
  else
    return TRUE;
  return FALSE;
}

static char *
describe_recipe (const MazeRecipe *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "--algorithm %s --size %dx%d --seed %" G_GUINT64_FORMAT,
                   self->generator->name, self->rows, self->columns, self->seed);
  if (self->generator->carve == NULL)
    g_string_append_printf (text, " --density %u", self->density);
  else if (self->loops > 0)
    g_string_append_printf (text, " --loops %u", self->loops);
  if (self->entrances > 1)
    g_string_append_printf (text, " --entrances %u", self->entrances);
  if (self->exits > 1)
    g_string_append_printf (text, " --exits %u", self->exits);
  if (self->monsters > 0)
    g_string_append_printf (text, " --monsters %u", self->monsters);
  if (self->time_limit > 0)
    g_string_append_printf (text, " --time-limit %u", self->time_limit);
  return g_string_free (text, FALSE);
}

static gboolean
carve_grid (MazeGrid *grid, const MazeRecipe *recipe, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeLattice) lattice = maze_lattice_new (grid, recipe->seed);

  if (!recipe->generator->carve (lattice, progress, error))
    return FALSE;

  maze_lattice_add_loops (lattice, recipe->loops, maze_recipe_get_max_loops (recipe));
  maze_lattice_draw (lattice, grid);
  maze_border_ends_place (grid, recipe);
  return TRUE;
}

MazeDocument *
maze_generate (const MazeRecipe *recipe, MazeProgress *progress, GError **error)
{
  if (!check_recipe (recipe, error))
    return NULL;

  g_autoptr (MazeDocument) document =
      maze_document_new (maze_grid_new (recipe->rows, recipe->columns));
  gboolean done = recipe->generator->carve != NULL
                      ? carve_grid (document->grid, recipe, progress, error)
                      : recipe->generator->fill (document->grid, recipe, progress, error);

  document->properties->time_limit = recipe->time_limit;
  if (!done || ((recipe->monsters > 0 || recipe->time_limit > 0) &&
                !maze_populate (document, recipe->monsters, recipe->seed, 0, progress, error)))
    return NULL;
  document->properties->recipe = describe_recipe (recipe);
  return g_steal_pointer (&document);
}
