/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/maze-commands.h"
#include "cli/maze-destination.h"
#include "cli/maze-input.h"
#include "cli/maze-meter.h"
#include "cli/maze-output.h"
#include "cli/options/maze-options.h"
#include "cli/options/maze-show-options.h"
#include "core/maze-limits.h"
#include "paths/maze-pager.h"
#include "paths/maze-totals.h"
#include "render/stage/maze-themes.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 30
#define HEAT_MAP_SECONDS 60
#define MAX_FIT 4096

typedef struct
{
  char *to;
  char *tile;
  char *fit;
  char *walls;
  char *thickness;
  char *path;
  char *tour;
  char *theme;
  char *paper;
  gboolean solution;
  gboolean heat_map;
  gboolean black_on_white;
  gboolean transparent;
  gboolean rulers;
  gboolean grid;
  MazeShowOptions show;
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->to,    self->tile,  self->walls, self->thickness, self->path,
                    self->theme, self->paper, self->fit,   self->tour };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  maze_show_options_clear (&self->show);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
read_type (const Options *options, const char *file, guint *type, GError **error)
{
  const char *name = options->to;
  g_autoptr (GString) names = g_string_new (NULL);

  *type = name != NULL ? maze_export_type_find (name) : maze_export_type_find_for_file (file);
  if (name == NULL && *type == maze_export_type_find ("csv") &&
      (options->show.search != NULL || options->tour != NULL))
    *type = MAZE_EXPORT_STEPS;
  if (*type < maze_count_export_types ())
    return TRUE;
  for (guint i = 0; i < maze_count_export_types (); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", maze_export_type_get_names (i).name);
  if (name != NULL)
    return maze_fail_choice (error, "--to", name, names->str);

  g_autofree char *shown = g_filename_display_name (file);

  return maze_fail_usage (error,
                          _ ("The name “%s” does not tell the format; give --to with one of %s"),
                          shown, names->str);
}

static gboolean
read_look (const Options *options, MazePicture *picture, GError **error)
{
  g_autofree char *themes = MAZE_LIST_NAMES (maze_themes, maze_n_themes);
  guint tile = picture->tile;
  guint fit = 0;
  guint percent = (guint) (picture->thickness * 100 + 0.5);

  if (options->walls != NULL && !g_str_equal (options->walls, "lines") &&
      !g_str_equal (options->walls, "blocks"))
    return maze_fail_choice (error, "--walls", options->walls, "lines, blocks");
  if (options->theme != NULL &&
      !g_str_equal (maze_theme_find (options->theme)->name, options->theme))
    return maze_fail_choice (error, "--theme", options->theme, themes);
  if (!maze_option_read_count ("--tile", options->tile, 1, MAZE_MAX_EXPORTED_TILE, &tile, error) ||
      !maze_option_read_count ("--fit", options->fit, 8, MAX_FIT, &fit, error) ||
      !maze_option_read_count ("--thickness", options->thickness, 5, 100, &percent, error))
    return FALSE;

  if (options->walls != NULL)
    picture->wall_style =
        g_str_equal (options->walls, "lines") ? MAZE_WALLS_LINES : MAZE_WALLS_BLOCKS;
  picture->theme = options->theme != NULL ? maze_theme_find (options->theme)->palette : NULL;
  picture->tile = (int) tile;
  picture->fit = (int) fit;
  picture->thickness = percent / 100.0;
  picture->wants_solution = options->solution;
  picture->is_black_on_white = options->black_on_white;
  picture->is_transparent = options->transparent;
  picture->has_rulers = options->rulers;
  picture->has_grid = options->grid;
  return TRUE;
}

/* A show is drawn as the screen draws it, which leaves no room for these. */
static gboolean
check_show (const Options *options, guint type, GError **error)
{
  gboolean is_animated = maze_export_type_needs_show (type);
  const char *option = options->solution                                ? "--solution"
                       : options->heat_map                              ? "--heat-map"
                       : options->transparent                           ? "--transparent"
                       : options->thickness != NULL                     ? "--thickness"
                       : options->fit != NULL                           ? "--fit"
                       : options->path != NULL && options->tour == NULL ? "--path"
                                                                        : NULL;

  if (options->tour != NULL && (!is_animated || options->show.search != NULL))
    return maze_fail_usage (error, _ ("--tour is for a GIF or a table, without --search"));
  if (options->show.search != NULL && type >= MAZE_EXPORT_FIRST_WRITER)
    return maze_fail_usage (error, _ ("--search is for a picture, a GIF or a table of steps"));
  return option == NULL || (options->show.search == NULL && !is_animated) ||
         maze_fail_usage (error, _ ("%s does not go with a search or an animation"), option);
}

static MazeShow *
make_tour (const GPtrArray *paths, mpz_t number)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < paths->len; i++, mpz_add_ui (number, number, 1))
    g_ptr_array_add (items, maze_path_item_new (paths->pdata[i], number));
  return maze_show_new_tour (items);
}

/* The one of --path, or the tour from there. */
static gboolean
add_path (const Options *options, MazeExportPlan *plan, MazeDistanceTree *tree,
          MazeProgress *progress, GError **error)
{
  const char *text = options->path != NULL ? options->path : "1";
  g_auto (MazeBig) number = maze_big_new ();
  const char *order_text = options->show.choice.order;
  MazeNeighbourOrder order;
  guint n_paths = 1;

  if (!maze_big_parse (number.value, text) || mpz_sgn (number.value) == 0)
    return maze_fail_usage (error, _ ("--path takes a whole number from 1 up, not “%s”"), text);
  if (!maze_option_read_count ("--tour", options->tour, 1, MAZE_MAX_TOUR, &n_paths, error) ||
      !maze_option_read_order (order_text, plan->picture->document->grid->board, &order, error))
    return FALSE;

  g_autoptr (MazePager) pager = maze_pager_new (tree, MAZE_REQUESTED_BYTES);

  maze_pager_set_order (pager, order_text != NULL ? &order : NULL);

  g_autoptr (GPtrArray) paths = maze_pager_get (pager, number.value, n_paths, progress, error);

  if (paths == NULL || paths->len == 0)
    return paths != NULL;
  plan->picture->path = maze_compact_path_expand (paths->pdata[0]);
  if (options->tour != NULL)
    plan->show = make_tour (paths, number.value);
  return TRUE;
}

static gboolean
add_heat_map (MazePicture *picture, MazeDistanceTree *tree, MazeProgress *progress, GError **error)
{
  gsize n_indices = picture->document->grid->n_indices;
  g_autoptr (MazeTotals) totals = maze_totals_find (
      tree, NULL, MAZE_TOTALS_BY_TILE, (MazeCountLimits){ HEAT_MAP_SECONDS, MAZE_REQUESTED_BYTES },
      progress, error);

  if (totals == NULL)
    return FALSE;
  if (totals->shares == NULL)
    {
      g_propagate_error (error, g_error_copy (totals->obstacle));
      return FALSE;
    }

  picture->tints = g_bytes_new_take (maze_tints_for_shares (totals->shares, n_indices), n_indices);
  return TRUE;
}

static MazeExitStatus
add_paths (const Options *options, const MazeInput *input, MazeExportPlan *plan, GError **error)
{
  MazePicture *picture = plan->picture;
  gboolean wants_path = options->path != NULL || options->tour != NULL;
  g_autoptr (MazeDistanceTree) tree = NULL;
  MazeProgress progress = { 0 };

  if (!wants_path && !options->heat_map)
    return MAZE_EXIT_DONE;
  maze_progress_allow_seconds (&progress, SEARCH_SECONDS);
  if (!maze_distance_tree_find (input->document->grid, MAZE_REQUESTED_BYTES, &tree, &progress,
                                error) ||
      (tree != NULL && wants_path && !add_path (options, plan, tree, &progress, error)) ||
      (tree != NULL && options->heat_map && !add_heat_map (picture, tree, &progress, error)))
    return maze_exit_status_for (*error);
  if (tree == NULL)
    maze_input_explain_no_path (input);
  else if (wants_path && picture->path == NULL)
    maze_print_message (_ ("No path has that number"));
  else
    return MAZE_EXIT_DONE;
  return MAZE_EXIT_ANSWER_IS_NO;
}

static MazeExitStatus
fill_plan (const Options *options, const MazeInput *input, MazeExportPlan *plan, GError **error)
{
  MazeExitStatus status = MAZE_EXIT_DONE;

  plan->picture->origin = input->origin;
  if (!read_look (options, plan->picture, error))
    return MAZE_EXIT_BAD_INPUT;
  if (plan->type < MAZE_EXPORT_FIRST_WRITER)
    status = add_paths (options, input, plan, error);
  else if (options->solution || options->path != NULL || options->heat_map)
    maze_print_message (_ ("Only pictures can show paths"));
  if (status != MAZE_EXIT_DONE)
    return status;
  if (!maze_show_options_read (&options->show, plan, error))
    return MAZE_EXIT_BAD_INPUT;

  const char *refusal =
      plan->show != NULL && plan->show->n_algorithms == 1
          ? maze_solver_explain_refusal (plan->show->algorithms[0].solver, input->document->grid)
          : NULL;

  if (refusal != NULL)
    maze_print_message ("%s", _ (refusal));
  if (options->tile == NULL && (plan->show != NULL || options->rulers || options->grid))
    plan->picture->tile = maze_export_plan_suggest_tile (plan);
  return refusal != NULL ? MAZE_EXIT_GAVE_UP : MAZE_EXIT_DONE;
}

static MazeExitStatus
write_plan (MazeExportPlan *plan, const char *file, GError **error)
{
  g_autofree char *loss = NULL;
  g_autoptr (GBytes) bytes = maze_export_plan_write (plan, &loss, maze_meter_show (), error);

  maze_meter_hide ();
  if (loss != NULL && bytes != NULL)
    maze_print_message ("%s", loss);

  /* Tumbler reads a thumbnail from the descriptor that it opened before it asked for one. */
  MazeExitStatus status = maze_destination_write (file, bytes, plan->picture->fit > 0, error);
  gboolean lacks_path = loss != NULL && plan->show == NULL && plan->type < MAZE_EXPORT_FIRST_WRITER;

  return status == MAZE_EXIT_DONE && lacks_path ? MAZE_EXIT_ANSWER_IS_NO : status;
}

MazeExitStatus
maze_command_convert (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (MazeInput) input = { .n_files = 2 };
  g_auto (Options) options = { NULL };
  guint paper = 0;
  guint type;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &options.to,
      N_ ("The format to write (default: by the extension)"), N_ ("FORMAT") },
    { "solution", 0, 0, G_OPTION_ARG_NONE, &options.solution,
      N_ ("Draw a shortest path, or with costs a cheapest one") },
    { "path", 0, 0, G_OPTION_ARG_STRING, &options.path, N_ ("Draw the path of this number"), "N" },
    { "heat-map", 0, 0, G_OPTION_ARG_NONE, &options.heat_map,
      N_ ("Colour each tile by the share of paths that cross it") },
    { "tour", 0, 0, G_OPTION_ARG_STRING, &options.tour,
      N_ ("Make a GIF walk this many paths, from the first or from --path"), "N" },
    { "rulers", 0, 0, G_OPTION_ARG_NONE, &options.rulers, N_ ("Number the rows and columns") },
    { "grid", 0, 0, G_OPTION_ARG_NONE, &options.grid, N_ ("Draw lines between the tiles") },
    { "tile", 0, 0, G_OPTION_ARG_STRING, &options.tile,
      N_ ("The size of a tile (default: 16, or less for a large maze)"), N_ ("PIXELS") },
    { "fit", 0, 0, G_OPTION_ARG_STRING, &options.fit,
      N_ ("Make a PNG thumbnail no wider or taller than this"), N_ ("PIXELS") },
    { "walls", 0, 0, G_OPTION_ARG_STRING, &options.walls, N_ ("How to draw walls"),
      "lines|blocks" },
    { "thickness", 0, 0, G_OPTION_ARG_STRING, &options.thickness,
      N_ ("How much of a tile a line fills (default: 34)"), N_ ("PERCENT") },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &options.theme, N_ ("Draw it as Play mode does"),
      N_ ("NAME") },
    { "black-on-white", 0, 0, G_OPTION_ARG_NONE, &options.black_on_white, N_ ("Use no colour") },
    { "transparent", 0, 0, G_OPTION_ARG_NONE, &options.transparent, N_ ("Draw no background") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &options.paper,
      N_ ("The size of the paper (default: a4)"), "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };

  maze_show_options_add (&options.show, context);
  if (!maze_input_parse (&input, context, entries, arguments, error) ||
      !read_type (&options, input.files[1], &type, error) || !check_show (&options, type, error) ||
      !maze_option_read_name ("--paper", options.paper,
                              MAZE_TABLE_NAMES (maze_papers, maze_n_papers), &paper, error))
    return MAZE_EXIT_BAD_INPUT;

  const char *format = maze_export_type_get_names (type).name;

  if (!maze_destination_check (input.files[1], format, error) || !maze_input_read (&input, error) ||
      !maze_destination_check_input (input.files[1], format, input.files[0], input.reading->format,
                                     error))
    return MAZE_EXIT_BAD_INPUT;

  g_autoptr (MazeExportPlan) plan =
      maze_export_plan_new (maze_picture_new (input.document), NULL, type, &maze_papers[paper]);
  MazeExitStatus status = fill_plan (&options, &input, plan, error);

  return status == MAZE_EXIT_DONE ? write_plan (plan, input.files[1], error) : status;
}
