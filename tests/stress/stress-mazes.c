/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stress.h"

#include "test-support.h"

/* Of a maze that takes more pages than Print can do. */
#define UNPRINTABLE_SIDE 2001

static MazeWorkspace *
get_workspace (Stress *self)
{
  return maze_window_get_workspace (self->window);
}

void
stress_solve (Stress *self)
{
  stress_activate (self, "solver", NULL);
  stress_activate (self, "solve", NULL);
  if (stress_pick (self, 8) == 0)
    stress_activate (self, "export", NULL);
}

/* The cursor goes along, so that it is drawn. */
static void
drag_on_cells (Stress *self, const MazeDrag *how)
{
  MazeWorkspace *workspace = get_workspace (self);
  int n_points = 1 + stress_pick (self, 3);

  for (int i = 0; i < n_points; i++)
    {
      const MazeGrid *grid = maze_model_get_grid (workspace->model);
      MazePoint point = { stress_pick (self, 10 * grid->board->width) / 10.0 };

      point.y = stress_pick (self, 10 * grid->board->height) / 10.0;

      MazeSite site = maze_site_find (grid, point);

      maze_canvas_set_cursor (maze_window_get_canvas (self->window), site,
                              stress_pick (self, 2) ? MAZE_CURSOR_POINTER : MAZE_CURSOR_KEYBOARD);
      if (i == 0)
        maze_drag_state_begin_at_site (workspace->drag, how, site);
      else
        maze_drag_state_move_to_site (workspace->drag, site);
    }
}

void
stress_drag (Stress *self)
{
  MazeDragState *state = get_workspace (self)->drag;
  MazeArea whole = maze_grid_get_area (maze_model_get_grid (get_workspace (self)->model));
  MazeDrag how = { .brush = get_workspace (self)->choices->brush };

  how.tool = stress_pick (self, 2) ? MAZE_TILE_WALL : MAZE_TILE_FLOOR + stress_pick (self, 5);
  how.figure =
      stress_pick (self, 2) ? MAZE_FIGURE_FREEHAND : stress_pick (self, MAZE_FIGURE_SOLUTION + 1);
  if (stress_is_enabled (self, "paste") && stress_is_enabled (self, "explain-board"))
    drag_on_cells (self, &how);
  for (int i = 0; i < 3 && stress_is_enabled (self, "invert"); i++)
    {
      MazePosition to = { stress_pick (self, whole.end.row + 2) - 1 };

      to.column = stress_pick (self, whole.end.column + 2) - 1;
      if (i == 0)
        maze_drag_state_begin (state, &how, to);
      else
        maze_drag_state_move (state, to);
    }

  /* Now and then the button stays down while something else happens. */
  if (stress_pick (self, 8) > 0)
    maze_drag_state_end (state);
}

void
stress_generate (Stress *self)
{
  MazeRecipe recipe = maze_recipe_default ();
  int bound = stress_pick (self, 6) == 0 ? self->largest_side : MIN (self->largest_side, 41);

  recipe.generator = &maze_generators[stress_pick (self, maze_n_generators)];
  recipe.rows = bound - stress_pick (self, bound / 2);
  recipe.columns = bound - stress_pick (self, bound / 2);
  if (stress_pick (self, 2))
    {
      recipe = maze_recipe_for_board (1 + stress_pick (self, MAZE_N_BOARD_KINDS - 1), recipe);
      recipe.rows = 2 + stress_pick (self, bound / 3);
      recipe.columns = 2 + stress_pick (self, bound / 3);
      recipe.monsters = stress_pick (self, 4) == 0 && bound < self->largest_side;
    }
  recipe.loops = stress_pick (self, 3) * bound;
  recipe.seed = maze_random_next (&self->random);
  maze_choices_set_recipe (get_workspace (self)->choices, &recipe);
  if (stress_is_enabled (self, "generate"))
    maze_workspace_generate (get_workspace (self), stress_pick (self, 3) == 0);
}

/* A walk, on which time flies, so that games are won and lost. */
void
stress_play (Stress *self)
{
  MazePlay *play = get_workspace (self)->play;

  if (maze_play_get_state (play) == MAZE_PLAY_IDLE)
    {
      stress_activate (self, stress_pick (self, 2) ? "deal" : "new-game", NULL);
      self->patience = 250;
      return;
    }
  self->patience = 250;
  maze_play_set_paused (play, FALSE);
  for (int i = stress_pick (self, 30); i > 0; i--)
    {
      MazeKey key = stress_pick (self, MAZE_KEY_DOWNSTAIRS + 1);

      maze_play_press (play, key);
      maze_play_advance (play, stress_pick (self, 300));
      maze_play_release (play, key);
    }
  if (stress_pick (self, 3) == 0)
    stress_activate (self, "walk-for-me", NULL);
  for (int i = stress_pick (self, 2) * 600; i > 0; i--)
    maze_play_advance (play, 1000);
  if (maze_play_get_state (play) == MAZE_PLAY_OVER)
    self->next = stress_pick_way (self, "the end of a game",
                                  (const char *[]){ "show-solution", "replay", "go-on", NULL });
}

/* Only a few times, since the count is slow to give up. */
void
stress_count_too_much (Stress *self)
{
  static int n_times;

  if (!stress_is_enabled (self, "generate") || ++n_times > 4)
    return;
  g_object_set (get_workspace (self)->choices, "show-panel", TRUE, "panel-page", "paths", NULL);
  maze_model_load (get_workspace (self)->model, test_generate ("kruskal", 61, 61, 1, 800), NULL);
  self->patience = 6000;
  self->next = "count-longer";
}

/* Only a few times, since it is slow. */
void
stress_print_too_much (Stress *self)
{
  static int n_times;
  MazeModel *model = get_workspace (self)->model;

  if (!stress_is_enabled (self, "print") || ++n_times > 4)
    return;
  maze_model_load (model, test_generate ("binary-tree", UNPRINTABLE_SIDE, UNPRINTABLE_SIDE, 1, 0),
                   NULL);
  stress_activate (self, "print", NULL);
  maze_model_load (model, test_generate ("backtracker", 11, 11, 1, 2), NULL);
}
