/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-workspace.h"

#include "model/maze-pace.h"
#include "model/maze-signals.h"

#include <glib/gi18n.h>

struct _MazeWorkspace
{
  GObject parent_instance;

  MazeModel *model;
  MazeErrands *errands;
  MazePathList *path_list;
  MazeCensus *census;
  MazeTour *tour;
  MazePlayback *playback;
  MazeInsight *insight;
  MazePlay *play;
  MazeVerdict *verdict;
  MazeSketch *sketch;
  MazeRepair *repair;
  MazeChoices choices;
  MazeRecipe watched_recipe; /* the choices may change while it is generated */
};

G_DEFINE_FINAL_TYPE (MazeWorkspace, maze_workspace, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

static gboolean
shows_search (MazeWorkspace *self)
{
  return maze_playback_is_open (self->playback);
}

static void
on_changed (MazeWorkspace *self)
{
  /* Auto mode always has a path on show, if there is one. */
  if (self->choices.mode == MAZE_MODE_AUTO && !shows_search (self) &&
      maze_tour_get_item (self->tour) == NULL)
    maze_tour_select (self->tour, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tour_changed (MazeWorkspace *self)
{
  if (maze_tour_get_item (self->tour) != NULL)
    maze_playback_close (self->playback);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_replaced (MazeWorkspace *self)
{
  self->choices.wall_style = maze_wall_style_suiting (maze_model_get_grid (self->model));
  if (self->choices.mode == MAZE_MODE_PLAY)
    maze_play_start (self->play, maze_model_get_document (self->model), 0);
}

/* Play mode needs a game, or one on its way. */
static void
on_play_changed (MazeWorkspace *self)
{
  if (self->choices.mode == MAZE_MODE_PLAY && maze_play_get_state (self->play) == MAZE_PLAY_IDLE &&
      maze_play_get_job (self->play) == NULL)
    maze_workspace_choose (self, mode, MAZE_MODE_EDIT);
  else
    g_signal_emit (self, changed_signal, 0);
}

MazeWorkspace *
maze_workspace_new (void)
{
  return g_object_new (MAZE_TYPE_WORKSPACE, NULL);
}

MazeModel *
maze_workspace_get_model (MazeWorkspace *self)
{
  return self->model;
}

MazeErrands *
maze_workspace_get_errands (MazeWorkspace *self)
{
  return self->errands;
}

MazePathList *
maze_workspace_get_path_list (MazeWorkspace *self)
{
  return self->path_list;
}

MazeCensus *
maze_workspace_get_census (MazeWorkspace *self)
{
  return self->census;
}

MazeTour *
maze_workspace_get_tour (MazeWorkspace *self)
{
  return self->tour;
}

MazePlayback *
maze_workspace_get_playback (MazeWorkspace *self)
{
  return self->playback;
}

MazeInsight *
maze_workspace_get_insight (MazeWorkspace *self)
{
  return self->insight;
}

MazePlay *
maze_workspace_get_play (MazeWorkspace *self)
{
  return self->play;
}

MazeVerdict *
maze_workspace_get_verdict (MazeWorkspace *self)
{
  return self->verdict;
}

MazeSketch *
maze_workspace_get_sketch (MazeWorkspace *self)
{
  return self->sketch;
}

MazeRepair *
maze_workspace_get_repair (MazeWorkspace *self)
{
  return self->repair;
}

void
maze_workspace_deal (MazeWorkspace *self, const MazeDeal *deal)
{
  maze_play_deal (self->play, deal);
  maze_workspace_choose (self, mode, MAZE_MODE_PLAY);
}

const MazeChoices *
maze_workspace_get_choices (MazeWorkspace *self)
{
  return &self->choices;
}

/* Figures are drawn in wall or floor, and some in neither: the choice that is newer wins. */
static void
reconcile_tool_and_figure (const MazeChoices *old, MazeChoices *chosen)
{
  gboolean paints = chosen->tool == MAZE_TILE_WALL || chosen->tool == MAZE_TILE_FLOOR;

  if (chosen->figure != old->figure && chosen->figure != MAZE_FIGURE_FREEHAND && !paints)
    chosen->tool = MAZE_TILE_WALL;
  else if (chosen->figure == old->figure && chosen->tool != old->tool &&
           (!paints || chosen->figure >= MAZE_FIGURE_SELECT))
    chosen->figure = MAZE_FIGURE_FREEHAND;
}

void
maze_workspace_set_choices (MazeWorkspace *self, const MazeChoices *choices)
{
  gboolean switches_mode = choices->mode != self->choices.mode;

  gboolean is_play = choices->mode == MAZE_MODE_PLAY;

  /* Before the mode changes, as Play mode is never without a game. */
  if (switches_mode && is_play && maze_play_get_job (self->play) == NULL)
    {
      maze_model_end_stroke (self->model);
      maze_play_start (self->play, maze_model_get_document (self->model), 0);
    }

  MazeChoices old = self->choices;

  self->choices = *choices;
  reconcile_tool_and_figure (&old, &self->choices);
  if (is_play || (self->choices.figure != old.figure && self->choices.figure != MAZE_FIGURE_SELECT))
    maze_sketch_put_away (self->sketch);
  if (is_play)
    maze_repair_set_open (self->repair, FALSE);
  if (switches_mode)
    maze_playback_close (self->playback);
  if (switches_mode && !is_play)
    maze_play_end (self->play);
  if (switches_mode && choices->mode != MAZE_MODE_AUTO)
    maze_tour_select (self->tour, MAZE_NO_SELECTION);
  maze_path_list_set_awake (self->path_list,
                            !is_play && (choices->shows_panel || choices->mode == MAZE_MODE_AUTO));
  on_changed (self);
}

static void
show_findings (const MazeFindings *findings, MazeScene *scene)
{
  const MazeAnswer *answer = findings->answer;

  if (findings->distances != NULL)
    {
      scene->tints = findings->tints;
      scene->g = findings->distances;
    }
  if (answer != NULL && answer->is_readable)
    {
      scene->path = answer->right_part;
      scene->previous_path = NULL;
      scene->shows_marker = FALSE;
      scene->wrong_tile = answer->reason != NULL ? &answer->wrong_tile : NULL;
    }
}

MazeScene
maze_workspace_get_scene (MazeWorkspace *self)
{
  const MazeFindings *findings = maze_insight_get_findings (self->insight);
  const MazePath *shortest = maze_playback_get_shortest (self->playback);
  MazeScene scene = {
    .grid = maze_model_get_grid (self->model),
    .palette = self->choices.palette,
    .wall_style = self->choices.wall_style,
    .monsters = maze_model_get_document (self->model)->properties->monsters,
    .shows_grid = self->choices.mode == MAZE_MODE_EDIT,

  };

  maze_tour_fill_scene (self->tour, &scene);
  maze_playback_fill_scene (self->playback, &scene);
  if (shortest != NULL && self->choices.shows_shortest)
    {
      scene.previous_path = scene.path;
      scene.path = shortest;
    }
  if (self->choices.shows_heat && self->choices.shows_panel && !shows_search (self))
    scene.tints = maze_census_get_tints (self->census);
  if (findings != NULL && !shows_search (self))
    show_findings (findings, &scene);
  if (!shows_search (self))
    maze_repair_fill_scene (self->repair, &scene);
  maze_sketch_fill_scene (self->sketch, &scene);
  return scene;
}

static void
on_generated (gpointer data, GFile *file, const GError *error)
{
  if (error != NULL)
    maze_workspace_notify (data, error->message);
}

static void
on_generated_to_watch (gpointer data, GFile *file, const GError *error)
{
  MazeWorkspace *self = data;

  on_generated (self, file, error);
  if (error == NULL && self->choices.mode != MAZE_MODE_PLAY)
    maze_playback_generate (self->playback, &self->watched_recipe);
}

void
maze_workspace_generate (MazeWorkspace *self, gboolean watches)
{
  self->watched_recipe = self->choices.recipe;
  maze_errands_generate (self->errands, &self->choices.recipe,
                         watches ? on_generated_to_watch : on_generated, self);
}

void
maze_workspace_solve (MazeWorkspace *self)
{
  const MazeGrid *grid = maze_model_get_grid (self->model);

  maze_model_end_stroke (self->model);
  if (grid->entrances->len == 0)
    maze_workspace_notify (self, _ ("There is no entrance. Place one with the Entrance tool."));
  else if (grid->exits->len == 0)
    maze_workspace_notify (self, _ ("There is no exit. Place one with the Exit tool."));
  else
    {
      /* While the tour has a path, any change to it would close the search again. */
      maze_tour_select (self->tour, MAZE_NO_SELECTION);
      self->choices.shows_shortest = FALSE;
      maze_playback_solve (self->playback, self->choices.solver, self->choices.order);
    }
}

void
maze_workspace_notify (MazeWorkspace *self, const char *sentence)
{
  g_signal_emit (self, notice_signal, 0, sentence);
}

void
maze_workspace_set_shows_heat (MazeWorkspace *self, gboolean shows_heat)
{
  if (shows_heat)
    maze_playback_close (self->playback);
  if (shows_heat && maze_census_get_count (self->census) != NULL &&
      !maze_census_is_at_work (self->census) && maze_census_get_tints (self->census) == NULL)
    maze_workspace_notify (self, _ ("The heat map is out of reach."));
  self->choices.shows_panel |= shows_heat;
  maze_workspace_choose (self, shows_heat, shows_heat);
}

MazePath *
maze_workspace_get_shown_path (MazeWorkspace *self)
{
  const MazeSolution *solution = maze_playback_get_solution (self->playback);

  return solution != NULL ? solution->path : maze_tour_get_path (self->tour);
}

gboolean
maze_workspace_can_play (MazeWorkspace *self)
{
  if (shows_search (self))
    return maze_playback_get_n_steps (self->playback) > 0;
  return self->choices.mode == MAZE_MODE_AUTO && maze_tour_get_item (self->tour) != NULL;
}

gboolean
maze_workspace_is_playing (MazeWorkspace *self)
{
  return maze_playback_is_playing (self->playback) || maze_tour_is_playing (self->tour);
}

void
maze_workspace_set_playing (MazeWorkspace *self, gboolean playing)
{
  if (shows_search (self))
    maze_playback_set_playing (self->playback, playing);
  else
    maze_tour_set_playing (self->tour, playing);
}

void
maze_workspace_advance (MazeWorkspace *self, double seconds)
{
  maze_playback_advance (self->playback, seconds, self->choices.speed);
  maze_tour_advance (self->tour, seconds, self->choices.speed);
}

MazeJob *
maze_workspace_get_awaited_job (MazeWorkspace *self, const char **title)
{
  const struct
  {
    MazeJob *job;
    const char *title;
  } others[] = {
    { maze_playback_get_job (self->playback), N_ ("Solving…") },
    { maze_path_list_get_jump (self->path_list), N_ ("Finding the path…") },
    { maze_census_get_longer_job (self->census), N_ ("Counting…") },
    { maze_play_get_job (self->play), N_ ("Working it out…") },
  };
  MazeJob *job = maze_errands_get_job (self->errands, title);

  for (guint i = 0; job == NULL && i < G_N_ELEMENTS (others); i++)
    {
      job = others[i].job;
      if (title != NULL)
        *title = _ (others[i].title);
    }
  return job;
}

void
maze_workspace_cancel (MazeWorkspace *self)
{
  MazeJob *job = maze_workspace_get_awaited_job (self, NULL);

  if (job != NULL && job == maze_errands_get_job (self->errands, NULL))
    maze_errands_cancel (self->errands);
  else if (job != NULL && job == maze_path_list_get_jump (self->path_list))
    maze_path_list_cancel_jump (self->path_list);
  else if (job != NULL && job == maze_census_get_longer_job (self->census))
    maze_census_cancel_longer (self->census);
  else if (job != NULL && job == maze_play_get_job (self->play))
    maze_play_cancel_job (self->play);
  else if (self->choices.mode == MAZE_MODE_PLAY)
    maze_workspace_choose (self, mode, MAZE_MODE_EDIT);
  else if (maze_sketch_put_away (self->sketch))
    return;
  else if (shows_search (self))
    maze_playback_close (self->playback);
  else if (maze_repair_is_open (self->repair))
    maze_repair_set_open (self->repair, FALSE);
  else if (self->choices.mode == MAZE_MODE_EDIT)
    maze_tour_select (self->tour, MAZE_NO_SELECTION);
  else
    maze_tour_set_playing (self->tour, FALSE);
}

static void
maze_workspace_dispose (GObject *object)
{
  MazeWorkspace *self = MAZE_WORKSPACE (object);

  g_clear_object (&self->sketch);
  g_clear_object (&self->repair);
  g_clear_object (&self->insight);
  g_clear_object (&self->verdict);
  g_clear_object (&self->play);
  g_clear_object (&self->playback);
  g_clear_object (&self->tour);
  g_clear_object (&self->census);
  g_clear_object (&self->path_list);
  g_clear_object (&self->errands);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (maze_workspace_parent_class)->dispose (object);
}

static void
maze_workspace_class_init (MazeWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_workspace_dispose;
  changed_signal = maze_signal_new (klass, "changed");
  notice_signal = maze_signal_new_with_text (klass, "notice");
}

static void
maze_workspace_init (MazeWorkspace *self)
{
  self->model = maze_model_new ();
  self->errands = maze_errands_new (self->model);
  self->path_list = maze_path_list_new (self->model);
  self->census = maze_census_new (self->path_list);
  self->tour = maze_tour_new (self->path_list);
  self->playback = maze_playback_new (self->model);
  self->insight = maze_insight_new (self->model);
  self->play = maze_play_new ();
  self->verdict = maze_verdict_new (self->model);
  self->sketch = maze_sketch_new (self->model, self->errands);
  self->repair = maze_repair_new (self->model);
  self->choices = (MazeChoices){
    .brush = { .size = 1 },
    .tool = MAZE_TILE_WALL,
    .palette = &maze_palette_light,
    .solver = maze_solver_find (MAZE_DEFAULT_SOLVER),
    .recipe = maze_recipe_preset (MAZE_PRESET_NORMAL, maze_recipe_default ()),
    .speed = MAZE_DEFAULT_SPEED,
    .origin = 1,
    .order = MAZE_TEXTBOOK_ORDER,
  };

  maze_listen (self->model, "replaced", on_replaced, self);
  maze_listen (self->model, "changed", on_changed, self);
  maze_listen (self->errands, "changed", on_changed, self);
  maze_listen (self->path_list, "changed", on_changed, self);
  maze_listen (self->path_list, "failed", maze_workspace_notify, self);
  maze_listen (self->census, "changed", on_changed, self);
  maze_listen (self->playback, "changed", on_changed, self);
  maze_listen (self->insight, "changed", on_changed, self);
  maze_listen (self->repair, "changed", on_changed, self);
  maze_listen (self->sketch, "changed", on_changed, self);
  maze_listen (self->sketch, "notice", maze_workspace_notify, self);
  maze_listen (self->verdict, "changed", on_changed, self);
  maze_listen (self->play, "changed", on_play_changed, self);
  maze_listen (self->play, "notice", maze_workspace_notify, self);
  maze_listen (self->tour, "changed", on_tour_changed, self);
}
