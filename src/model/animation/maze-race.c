/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-race.h"

#include "model/maze-object.h"
#include "model/maze-pace.h"

struct _MazeRace
{
  GObject parent_instance;

  MazeChoices *choices;
  MazePlayback *lanes[MAZE_N_LANES];
  double step; /* with the fraction of the next that has passed */
  gboolean is_playing;
};

static void init_timeline (MazeTimelineInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MazeRace, maze_race, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MAZE_TYPE_TIMELINE, init_timeline))

static guint
count_steps (MazeRace *self)
{
  guint n_steps = 0;

  for (guint i = 0; i < MAZE_N_LANES; i++)
    n_steps = MAX (n_steps, maze_playback_get_n_steps (self->lanes[i]));
  return n_steps;
}

static gboolean
is_ready (MazeRace *self)
{
  for (guint i = 0; i < MAZE_N_LANES; i++)
    if (maze_playback_get_job (self->lanes[i]) != NULL)
      return FALSE;
  return TRUE;
}

static void
move (MazeRace *self, double step, gboolean playing)
{
  self->step = step;
  self->is_playing = playing;
  for (guint i = 0; i < MAZE_N_LANES; i++)
    maze_playback_seek (self->lanes[i], (gint64) step);
  maze_object_update (self);
}

void
maze_race_set_solver (MazeRace *self, guint lane, const MazeSolver *solver, MazeHeuristic heuristic)
{
  MazeSolverOptions options = self->choices->solver_options;

  options.heuristic = heuristic;
  if (solver != NULL)
    maze_playback_solve (self->lanes[lane], solver, &options);
  else
    maze_playback_close (self->lanes[lane]);
  move (self, 0, TRUE);
}

MazeChoices *
maze_race_get_choices (MazeRace *self)
{
  return self->choices;
}

MazePlayback *
maze_race_get_playback (MazeRace *self, guint lane)
{
  return self->lanes[lane];
}

MazeScene
maze_race_get_scene (MazeRace *self, guint lane)
{
  MazeScene scene = { maze_model_get_grid (maze_playback_get_model (self->lanes[lane])),
                      self->choices->palette, self->choices->wall_style };

  maze_playback_fill_scene (self->lanes[lane], &scene);
  return scene;
}

void
maze_race_advance (MazeRace *self, double seconds)
{
  double n_steps = count_steps (self);
  double from = self->step < n_steps ? self->step : 0; /* From the end, playing starts over. */
  double to = MIN (from + seconds * maze_pace_get_rate (self->choices->speed, n_steps), n_steps);

  if (is_ready (self))
    move (self, to, to < n_steps);
}

static guint
get_step (MazeRace *self)
{
  return (guint) self->step;
}

static gboolean
is_playing (MazeRace *self)
{
  return self->is_playing;
}

static gboolean
can_play (MazeRace *self)
{
  return count_steps (self) > 0;
}

static gboolean
can_go_back (MazeRace *self)
{
  return get_step (self) > 0;
}

static gboolean
can_go_on (MazeRace *self)
{
  return get_step (self) < count_steps (self);
}

static void
seek (MazeTimeline *timeline, guint step)
{
  move (MAZE_RACE (timeline), MIN (step, count_steps (MAZE_RACE (timeline))), FALSE);
}

static void
go (MazeTimeline *timeline, MazeGo where)
{
  guint step = get_step (MAZE_RACE (timeline));
  const guint steps[] = { [MAZE_GO_FIRST] = 0,
                          [MAZE_GO_PREVIOUS] = MAX (step, 1) - 1,
                          [MAZE_GO_NEXT] = step + 1,
                          [MAZE_GO_LAST] = G_MAXUINT };

  seek (timeline, steps[where]);
}

static void
set_playing (MazeTimeline *timeline, gboolean playing)
{
  move (MAZE_RACE (timeline), MAZE_RACE (timeline)->step, playing);
}

static void
init_timeline (MazeTimelineInterface *interface)
{
  interface->go = go;
  interface->seek = seek;
  interface->set_playing = set_playing;
}

static GBytes *
hand_over (gpointer bytes, MazeProgress *progress, GError **error)
{
  return g_bytes_ref (bytes);
}

MazeProduct
maze_race_tabulate (MazeRace *self)
{
  GString *text =
      g_string_new ("solver,steps,turns,visited,largest_frontier,seconds,heuristic,cost,weight\n");
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  move (self, count_steps (self), FALSE);
  for (guint i = 0; i < MAZE_N_LANES; i++)
    {
      const MazeSolution *solution = maze_playback_get_solution (self->lanes[i]);
      const MazeAlgorithm *algorithm = maze_playback_get_algorithm (self->lanes[i]);

      if (solution == NULL)
        continue;
      g_string_append (text, algorithm->solver->name);
      if (solution->path != NULL)
        g_string_append_printf (text, ",%u,%u", solution->path->steps, solution->path->turns);
      g_string_append_printf (text, "%s,%u,%u,%s", solution->path != NULL ? "" : ",,",
                              solution->visited,
                              maze_playback_get_cursor (self->lanes[i])->trace->most_listed,
                              g_ascii_formatd (number, sizeof number, "%.6f", solution->seconds));
      g_string_append_printf (
          text, ",%s,%s,",
          algorithm->solver->takes_heuristic ? maze_heuristics[algorithm->options.heuristic].name
                                             : "",
          solution->path != NULL ? g_ascii_formatd (number, sizeof number, "%.10g",
                                                    maze_cost_to_double (solution->cost))
                                 : "");
      if (algorithm->solver->takes_weight)
        g_string_append (text,
                         g_ascii_formatd (number, sizeof number, "%g", algorithm->options.weight));
      g_string_append_c (text, '\n');
    }
  return (MazeProduct){ hand_over, g_string_free_to_bytes (text), (GDestroyNotify) g_bytes_unref };
}

static void
maze_race_finalize (GObject *object)
{
  for (guint i = 0; i < MAZE_N_LANES; i++)
    g_object_unref (MAZE_RACE (object)->lanes[i]);
  G_OBJECT_CLASS (maze_race_parent_class)->finalize (object);
}

static void
maze_race_class_init (MazeRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_race_finalize;
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeRace, choices);
  maze_class_add_computed (klass, "playing", G_TYPE_BOOLEAN, is_playing);
  maze_class_add_computed (klass, "can-play", G_TYPE_BOOLEAN, can_play);
  maze_class_add_computed (klass, "can-go-first", G_TYPE_BOOLEAN, can_go_back);
  maze_class_add_computed (klass, "can-go-previous", G_TYPE_BOOLEAN, can_go_back);
  maze_class_add_computed (klass, "can-go-next", G_TYPE_BOOLEAN, can_go_on);
  maze_class_add_computed (klass, "can-go-last", G_TYPE_BOOLEAN, can_go_on);
  maze_class_add_computed (klass, "step", G_TYPE_UINT, get_step);
  maze_class_add_computed (klass, "n-steps", G_TYPE_UINT, count_steps);
  maze_class_add_computed (klass, "ready", G_TYPE_BOOLEAN, is_ready);
}

static void
maze_race_init (MazeRace *self)
{
}

MazeRace *
maze_race_new (MazeModel *model, MazeChoices *choices)
{
  MazeRace *self = g_object_new (MAZE_TYPE_RACE, "choices", choices, NULL);

  for (guint i = 0; i < MAZE_N_LANES; i++)
    {
      self->lanes[i] = maze_playback_new (model);
      maze_follow (self->lanes[i], "notify::job", self);
      maze_follow (self->lanes[i], "notify::n-steps", self);
    }
  return self;
}
