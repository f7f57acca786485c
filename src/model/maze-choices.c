/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-choices.h"

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-order.h"
#include "model/maze-object.h"

#include <glib/gi18n.h>

#define DEFAULT_SPEED 0.5
#define DEFAULT_GROUND 5

G_DEFINE_FINAL_TYPE (MazeChoices, maze_choices, G_TYPE_OBJECT)

static guint refused_signal;

static const char *const modes[] = { "edit", "auto", "play" };
static const char *const pages[] = { "paths", "algorithm", "facts" };
static const char *const path_orders[] = { "shortest", "depth-first" };
static const char *const wall_styles[] = { "blocks", "lines" };
static const char *const figures[] = { "freehand", "line",   "rectangle", "filled-rectangle",
                                       "fill",     "select", "solution" };
static const char *const tools[] = {
  [MAZE_TILE_WALL] = "wall", [MAZE_TILE_FLOOR] = "floor",     [MAZE_TILE_ENTRANCE] = "entrance",
  [MAZE_TILE_EXIT] = "exit", [MAZE_TOOL_MONSTER] = "monster", [MAZE_TOOL_GROUND] = "ground",
};

void
maze_choices_set_maze_board (MazeChoices *self, const MazeBoard *board)
{
  gboolean is_square = board->kind == MAZE_BOARD_SQUARE;
  gboolean is_same_kind = board->kind == self->maze_board->kind;
  g_autofree char *order =
      is_square ? g_strdup (self->order) : maze_cell_order_format (&MAZE_TEXTBOOK_ORDER, board);

  self->maze_board = board;
  g_object_set (self, "square", is_square, NULL);
  if (!is_same_kind)
    g_object_set (self, "typed-order", order, NULL);
}

int
maze_choices_get_origin (MazeChoices *self)
{
  return !self->counts_from_zero;
}

const MazeSolver *
maze_choices_get_solver (MazeChoices *self)
{
  return &maze_solvers[self->solver];
}

const MazeNotation *
maze_choices_get_notation (MazeChoices *self)
{
  return &maze_notations[self->notation];
}

MazeRecipe
maze_choices_get_recipe (MazeChoices *self)
{
  MazeRecipe recipe = self->recipe;

  recipe.generator = &maze_generators[self->generator];
  return recipe;
}

void
maze_choices_set_recipe (MazeChoices *self, const MazeRecipe *recipe)
{
  self->recipe = *recipe;
  g_object_set (self, "generator", recipe->generator->name, "board",
                maze_board_types[recipe->board]->name, NULL);
}

const MazeNeighbourOrder *
maze_choices_get_path_order (MazeChoices *self)
{
  return g_str_equal (path_orders[self->path_order], "depth-first") ? &self->solver_options.order
                                                                    : NULL;
}

static gboolean
choose_board (MazeChoices *self, const char *name)
{
  MazeBoardKind board;

  if (name == NULL || !maze_board_kind_parse (name, &board, NULL))
    return FALSE;
  if (board != self->recipe.board)
    {
      self->recipe = maze_recipe_preset (
          MAZE_PRESET_NORMAL, maze_recipe_for_board (board, maze_choices_get_recipe (self)));
      maze_recipe_make_room_for_shape (&self->recipe);
      g_object_set (self, "generator", self->recipe.generator->name, NULL);
    }
  return TRUE;
}

static gboolean
needs_squares (const char *name, const GValue *value)
{
  if (g_str_equal (name, "tool"))
    return g_strcmp0 (g_value_get_string (value), tools[MAZE_TOOL_GROUND]) == 0;
  if (g_str_equal (name, "figure"))
    return g_strcmp0 (g_value_get_string (value), figures[MAZE_FIGURE_FREEHAND]) != 0;
  if (g_str_equal (name, "brush-size"))
    return g_value_get_int (value) > 1;
  return (g_str_equal (name, "snap") || g_str_has_prefix (name, "mirror-")) &&
         g_value_get_boolean (value);
}

static void
put_tiles_tools_away (MazeChoices *self)
{
  self->figure = MAZE_FIGURE_FREEHAND;
  self->tool = self->tool == MAZE_TOOL_GROUND ? MAZE_TILE_WALL : self->tool;
  g_object_notify (G_OBJECT (self), "figure");
  g_object_notify (G_OBJECT (self), "tool");
  g_object_set (self, "brush-size", 1, "mirror-across", FALSE, "mirror-down", FALSE, NULL);
}

/* Where two choices do not go together, the newer wins. Listeners hear of none until all agree. */
static void
maze_choices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MazeChoices *self = MAZE_CHOICES (object);
  gboolean is_order = g_str_equal (pspec->name, "order");
  gboolean is_typed_order = g_str_equal (pspec->name, "typed-order");

  if (is_order &&
      !maze_neighbour_order_parse (&(MazeNeighbourOrder){ 0 }, g_value_get_string (value)))
    return;
  if (is_typed_order && !maze_cell_order_parse (&self->solver_options.order, self->maze_board,
                                                g_value_get_string (value)))
    return;
  if (g_str_equal (pspec->name, "board") && !choose_board (self, g_value_get_string (value)))
    return;
  if (!self->is_square && needs_squares (pspec->name, value))
    {
      g_signal_emit (self, refused_signal, 0);
      return;
    }
  maze_object_store (object, id, value, pspec);

  gboolean is_tool = g_str_equal (pspec->name, "tool");
  gboolean is_figure = g_str_equal (pspec->name, "figure");
  gboolean paints = maze_tool_paints (self->tool);

  if ((is_tool || is_figure) && self->mode == MAZE_MODE_AUTO)
    g_object_set (self, "mode", "edit", NULL);

  if (is_figure && self->figure != MAZE_FIGURE_FREEHAND && !paints)
    {
      self->tool = MAZE_TILE_WALL;
      g_object_notify (object, "tool");
    }
  else if (is_tool && (!paints || self->figure >= MAZE_FIGURE_SELECT))
    g_object_set (self, "figure", "freehand", NULL);
  else if ((is_order || is_typed_order) && self->is_square &&
           g_strcmp0 (self->order, self->typed_order) != 0)
    g_object_set_property (object, is_order ? "typed-order" : "order", value);
  else if (g_str_equal (pspec->name, "square") && !self->is_square)
    put_tiles_tools_away (self);
  else if (g_str_equal (pspec->name, "snap") && self->brush.snaps)
    g_object_set (self, "brush-size", 1, NULL);
  else if (g_str_equal (pspec->name, "brush-size") && self->brush.size > 1)
    g_object_set (self, "snap", FALSE, NULL);
  else if (g_str_equal (pspec->name, "heat-map") && self->shows_heat)
    g_object_set (self, "show-panel", TRUE, NULL);
  else if (g_str_equal (pspec->name, "mode") && self->mode == MAZE_MODE_AUTO)
    g_object_set (self, "show-panel", TRUE, "panel-page", "paths", NULL);
}

static void
maze_choices_class_init (MazeChoicesClass *klass)
{
  const GParamFlags clamped = G_PARAM_READWRITE | G_PARAM_LAX_VALIDATION;

  refused_signal = maze_signal_new (klass, "refused");
  maze_class_add_stored (klass, "square", G_TYPE_BOOLEAN, MazeChoices, is_square);
  maze_class_add_stored (klass, "board", G_TYPE_STRING, MazeChoices, board);
  maze_class_add_named (klass, "mode", MAZE_NAMES (modes), MazeChoices, mode);
  maze_class_add_named (klass, "tool", MAZE_NAMES (tools), MazeChoices, tool);
  maze_class_add_named (klass, "figure", MAZE_NAMES (figures), MazeChoices, figure);
  maze_class_add_named (klass, "wall-style", MAZE_NAMES (wall_styles), MazeChoices, wall_style);
  maze_class_add_named (klass, "panel-page", MAZE_NAMES (pages), MazeChoices, page);
  maze_class_add_named (klass, "path-order", MAZE_NAMES (path_orders), MazeChoices, path_order);
  maze_class_add_stored (klass, "order", G_TYPE_STRING, MazeChoices, order);
  maze_class_add_stored (klass, "typed-order", G_TYPE_STRING, MazeChoices, typed_order);
  maze_class_add_named (klass, "solver", MAZE_TABLE_NAMES (maze_solvers, maze_n_solvers),
                        MazeChoices, solver);
  maze_class_add_named (klass, "generator", MAZE_TABLE_NAMES (maze_generators, maze_n_generators),
                        MazeChoices, generator);
  maze_class_add_named (klass, "notation", MAZE_TABLE_NAMES (maze_notations, MAZE_N_LINE_NOTATIONS),
                        MazeChoices, notation);
  maze_class_add_named (klass, "heuristic", MAZE_TABLE_NAMES (maze_heuristics, MAZE_N_HEURISTICS),
                        MazeChoices, solver_options.heuristic);
  maze_class_add_stored (klass, "show-cheapest", G_TYPE_BOOLEAN, MazeChoices, shows_cheapest);
  maze_class_add_stored (klass, "snap", G_TYPE_BOOLEAN, MazeChoices, brush.snaps);
  maze_class_add_stored (klass, "mirror-across", G_TYPE_BOOLEAN, MazeChoices, brush.mirrors_across);
  maze_class_add_stored (klass, "mirror-down", G_TYPE_BOOLEAN, MazeChoices, brush.mirrors_down);
  maze_class_add_stored (klass, "show-panel", G_TYPE_BOOLEAN, MazeChoices, shows_panel);
  maze_class_add_stored (klass, "heat-map", G_TYPE_BOOLEAN, MazeChoices, shows_heat);
  maze_class_add_stored (klass, "show-shortest", G_TYPE_BOOLEAN, MazeChoices, shows_shortest);
  maze_class_add_stored (klass, "rulers", G_TYPE_BOOLEAN, MazeChoices, shows_rulers);
  maze_class_add_stored (klass, "count-from-zero", G_TYPE_BOOLEAN, MazeChoices, counts_from_zero);
  maze_class_add_stored (klass, "palette", G_TYPE_POINTER, MazeChoices, palette);
  maze_class_install_stored (
      klass, g_param_spec_int ("brush-size", NULL, NULL, 1, MAZE_MAX_BRUSH, 1, clamped),
      G_STRUCT_OFFSET (MazeChoices, brush.size));
  maze_class_install_stored (
      klass, g_param_spec_double ("speed", NULL, NULL, 0, 1, DEFAULT_SPEED, clamped),
      G_STRUCT_OFFSET (MazeChoices, speed));
  maze_class_install_stored (
      klass, g_param_spec_int ("ground", NULL, NULL, 2, MAZE_MAX_GROUND, DEFAULT_GROUND, clamped),
      G_STRUCT_OFFSET (MazeChoices, brush.ground));
  maze_class_install_stored (
      klass, g_param_spec_double ("weight", NULL, NULL, 0, MAZE_MAX_WEIGHT, 1, clamped),
      G_STRUCT_OFFSET (MazeChoices, solver_options.weight));
  G_OBJECT_CLASS (klass)->set_property = maze_choices_set_property;
}

static void
maze_choices_init (MazeChoices *self)
{
  self->is_square = TRUE;
  self->maze_board = &maze_square_boards[MAZE_DIAGONALS_NONE];
  self->brush.size = 1;
  self->palette = &maze_palette_light;
  self->speed = DEFAULT_SPEED;
  self->solver_options = MAZE_DEFAULT_SOLVER_OPTIONS;
  self->brush.ground = DEFAULT_GROUND;
  self->solver = maze_solver_find (MAZE_DEFAULT_SOLVER) - maze_solvers;
  self->recipe = maze_recipe_preset (MAZE_PRESET_NORMAL, maze_recipe_default ());
  self->generator = self->recipe.generator - maze_generators;
}

MazeChoices *
maze_choices_new (void)
{
  /* Translators: east, south, west and north. Keep it unless the language is Chinese */
  return g_object_new (MAZE_TYPE_CHOICES, "order", _ ("ESWN"), "board", "square", NULL);
}
