/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/maze-commands.h"
#include "cli/maze-options.h"
#include "cli/maze-output.h"
#include "core/maze-error.h"
#include "core/maze-numbers.h"
#include "formats/maze-file.h"
#include "formats/maze-format.h"
#include "generate/maze-generator.h"
#include "generate/maze-populate.h"

#include <glib/gi18n.h>

typedef struct
{
  char *algorithm;
  char *size;
  char *seed;
  char *loops;
  char *density;
  char *entrances;
  char *exits;
  char *braid;
  char *ends;
  char *monsters;
  char *time_limit;
  char *output;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->algorithm);
  g_free (self->size);
  g_free (self->seed);
  g_free (self->loops);
  g_free (self->density);
  g_free (self->entrances);
  g_free (self->exits);
  g_free (self->braid);
  g_free (self->ends);
  g_free (self->monsters);
  g_free (self->time_limit);
  g_free (self->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_count (const char *option, const char *text, guint max, guint *count, GError **error)
{
  guint64 number = *count;
  gboolean valid = maze_option_read_number (option, text, max, &number, error);

  *count = number;
  return valid;
}

static gboolean
read_recipe (const Options *options, const char *names, MazeRecipe *recipe, GError **error)
{
  if (options->algorithm != NULL)
    recipe->generator = maze_generator_find (options->algorithm);
  if (recipe->generator == NULL)
    return maze_fail_choice (error, "--algorithm", options->algorithm, names);
  if (options->size != NULL &&
      !maze_parse_pair (options->size, "xX×", &recipe->rows, &recipe->columns))
    return maze_fail_usage (error, _ ("--size takes rows and columns, such as 21x31, not “%s”"),
                            options->size);

  while (options->ends != NULL && recipe->ends < MAZE_N_ENDS &&
         !g_str_equal (options->ends, maze_ends_names[recipe->ends]))
    recipe->ends++;
  if (recipe->ends == MAZE_N_ENDS)
    return maze_fail_choice (error, "--ends", options->ends, "border, random, farthest");

  recipe->seed = maze_recipe_pick_seed ();
  return read_count ("--braid", options->braid, 100, &recipe->braid, error) &&
         maze_option_read_number ("--seed", options->seed, G_MAXUINT64, &recipe->seed, error) &&
         read_count ("--loops", options->loops, G_MAXINT, &recipe->loops, error) &&
         read_count ("--density", options->density, 100, &recipe->density, error) &&
         read_count ("--entrances", options->entrances, MAZE_MAX_GENERATED_ENDS, &recipe->entrances,
                     error) &&
         read_count ("--exits", options->exits, MAZE_MAX_GENERATED_ENDS, &recipe->exits, error) &&
         read_count ("--monsters", options->monsters, MAZE_MAX_GENERATED_MONSTERS,
                     &recipe->monsters, error) &&
         read_count ("--time-limit", options->time_limit, G_MAXINT, &recipe->time_limit, error);
}

static void
note_unmet_wishes (const Options *options, const MazeRecipe *recipe)
{
  gboolean carves = recipe->generator->carve != NULL;

  const char *const idle[] = {
    !recipe->generator->takes_density && options->density != NULL ? "--density" : NULL,
    !carves && recipe->loops > 0 ? "--loops" : NULL,
    !carves && recipe->braid > 0 ? "--braid" : NULL,
    recipe->generator->has_one_path && recipe->ends > MAZE_ENDS_BORDER ? "--ends" : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (idle); i++)
    if (idle[i] != NULL)
      maze_print_message (_ ("%s has no effect on “%s”"), idle[i], recipe->generator->name);
  if (carves && recipe->loops > maze_recipe_get_max_loops (recipe))
    maze_print_message (_ ("The most loops that fit in this size is %u"),
                        maze_recipe_get_max_loops (recipe));
}

static gboolean
write_maze (const MazeDocument *document, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = maze_format_write (document);

  if (name == NULL || g_str_equal (name, "-"))
    {
      fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
      return TRUE;
    }

  g_autoptr (GFile) file = g_file_new_for_path (name);

  if (maze_file_save (file, bytes, NULL, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

MazeExitStatus
maze_command_generate (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (Options) options = { NULL };
  g_autofree char *names = MAZE_LIST_NAMES (maze_generators, maze_n_generators);
  MazeRecipe recipe = maze_recipe_default ();
  g_autofree char *algorithm_help =
      g_strdup_printf (_ ("One of %s (default: %s)"), names, recipe.generator->name);
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &options.algorithm, algorithm_help, N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_ ("The size in tiles (default: 21x21)"),
      N_ ("ROWSxCOLUMNS") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed,
      N_ ("The same seed gives the same maze (default: random)"), "N" },
    { "loops", 0, 0, G_OPTION_ARG_STRING, &options.loops,
      N_ ("How many more walls to open (default: 0)"), "N" },
    { "braid", 0, 0, G_OPTION_ARG_STRING, &options.braid,
      N_ ("The share of dead ends to open (default: 0)"), N_ ("PERCENT") },
    { "density", 0, 0, G_OPTION_ARG_STRING, &options.density,
      N_ ("The share of walls, for noise and caves (default: 40)"), N_ ("PERCENT") },
    { "ends", 0, 0, G_OPTION_ARG_STRING, &options.ends, N_ ("Where the entrances and exits go"),
      "border|random|farthest" },
    { "entrances", 0, 0, G_OPTION_ARG_STRING, &options.entrances,
      N_ ("How many entrances (default: 1)"), "N" },
    { "exits", 0, 0, G_OPTION_ARG_STRING, &options.exits, N_ ("How many exits (default: 1)"), "N" },
    { "monsters", 0, 0, G_OPTION_ARG_STRING, &options.monsters,
      N_ ("How many monsters; the maze stays winnable (default: 0)"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &options.time_limit,
      N_ ("The time in which it must be winnable (default: none)"), N_ ("SECONDS") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("Where to write (default: standard output)"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error) ||
      !read_recipe (&options, names, &recipe, error))
    return MAZE_EXIT_BAD_INPUT;
  if ((*arguments)[1] != NULL)
    {
      maze_fail_usage (error, _ ("Did not expect “%s”; name the file to write with -o"),
                       (*arguments)[1]);
      return MAZE_EXIT_BAD_INPUT;
    }

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, error);

  if (document == NULL)
    return g_error_matches (*error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH) ? MAZE_EXIT_GAVE_UP
                                                                         : MAZE_EXIT_BAD_INPUT;
  note_unmet_wishes (&options, &recipe);
  return write_maze (document, options.output, error) ? MAZE_EXIT_DONE : MAZE_EXIT_BAD_INPUT;
}
