/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-playback.h"

#include "core/maze-facts.h"
#include "core/maze-numbers.h"
#include "model/maze-captions.h"
#include "model/maze-object.h"
#include "model/maze-pace.h"

#include <glib/gi18n.h>

/* 40 MB of them. */
#define MAX_EVENTS 5000000

/* A path that a search finds on its way stays for as long as this many steps take. */
#define FIND_STEPS 12

/* The data of a job, and afterwards its results. */
typedef struct
{
  const MazeSolver *solver; /* NULL for a generator */
  MazeSolverOptions options;
  MazeRecipe recipe;
  MazeGrid *grid;
  gboolean is_square;
  gboolean has_costs;
  gboolean needs_diagonals;
  MazeSolution *solution;
  MazePath *shortest;
  MazeTraceCursor *cursor;
} Run;

struct _MazePlayback
{
  GObject parent_instance;

  MazeModel *model;
  MazeAlgorithm algorithm;
  const char *title;
  const MazeLesson *lesson;
  MazeJob *job;
  Run run;
  double owed_steps;
  gboolean playing;
};

G_DEFINE_FINAL_TYPE (MazePlayback, maze_playback, G_TYPE_OBJECT)

static void
run_free (gpointer data)
{
  Run *run = data;

  g_clear_pointer (&run->grid, maze_grid_unref);
  g_clear_pointer (&run->solution, maze_solution_free);
  g_clear_pointer (&run->shortest, maze_path_unref);
  g_clear_pointer (&run->cursor, maze_trace_cursor_free);
  g_free (run);
}

/* Twice, so that the time shown is that of the algorithm and not of its recording. */
static gboolean
record_search (Run *run, MazeTrace *trace, MazeProgress *progress, GError **error)
{
  maze_progress_begin_phase (progress, 0, 0.3);
  run->solution =
      maze_solver_run_with_options (run->solver, run->grid, &run->options, NULL, progress, error);
  if (run->solution == NULL ||
      (!run->solution->is_cheapest &&
       !maze_find_cheapest_path (run->grid, &run->shortest, progress, error)))
    return FALSE;

  run->is_square = maze_grid_is_square (run->grid);
  run->has_costs = maze_grid_has_costs (run->grid);
  run->needs_diagonals = run->solution->path == NULL && run->solution->excuse == NULL &&
                         maze_has_path_with_diagonals (run->grid);

  /* It could not be kept, and the numbers for a viewer would take four bytes a tile. */
  if (MAX (run->solution->visited, run->solution->steps_taken) > MAX_EVENTS)
    {
      maze_trace_overflow (trace);
      return TRUE;
    }
  maze_progress_begin_phase (progress, 0.3, 1);

  g_autoptr (MazeSolution) again =
      maze_solver_run_with_options (run->solver, run->grid, &run->options, trace, progress, error);

  return again != NULL;
}

static gboolean
record_run (Run *run, MazeProgress *progress, GError **error)
{
  MazeTrace *trace = maze_trace_new (MAX_EVENTS);
  g_autoptr (MazeDocument) made =
      run->solver == NULL ? maze_generate_traced (&run->recipe, trace, progress, error) : NULL;
  gboolean is_done =
      run->solver == NULL ? made != NULL : record_search (run, trace, progress, error);

  run->cursor = maze_trace_cursor_new (trace, run->grid->n_indices);
  g_clear_pointer (&run->grid, maze_grid_unref);
  return is_done;
}

static gboolean
record (gpointer run, MazeJob *job, GError **error)
{
  return record_run (run, maze_job_get_progress (job), error);
}

static void
finish_recording (gpointer owner, gpointer data, const GError *error)
{
  MazePlayback *self = owner;

  self->run = *(Run *) data;
  *(Run *) data = (Run){ NULL };
  if (self->run.solution != NULL)
    self->algorithm.seconds = self->run.solution->seconds;
  maze_playback_set_playing (self, TRUE);
}

static void
forget_run (MazePlayback *self)
{
  maze_job_drop (&self->job);
  if (self->model == NULL)
    run_free (g_memdup2 (&self->run, sizeof self->run));
  else if (self->run.cursor != NULL)
    maze_job_free_elsewhere (g_memdup2 (&self->run, sizeof self->run), run_free);
  self->run = (Run){ NULL };
  self->lesson = NULL;
  self->playing = FALSE;
}

static void
start (MazePlayback *self, Run run, const char *title, const MazeLesson *lesson)
{
  static const MazeJobKind recording = { record, finish_recording, run_free,
                                         .title = N_ ("Solving…"),
                                         (void (*) (gpointer)) maze_playback_close };

  forget_run (self);
  self->algorithm = (MazeAlgorithm){ run.solver, run.options, run.recipe };
  self->title = _ (title);
  self->lesson = lesson;
  run.grid = maze_grid_ref (maze_model_get_grid (self->model));
  maze_job_start (&self->job, &recording, g_memdup2 (&run, sizeof run), self);
  maze_object_update (self);
}

void
maze_playback_solve (MazePlayback *self, const MazeSolver *solver, const MazeSolverOptions *options)
{
  start (self, (Run){ solver, *options }, solver->title, solver->lesson);
}

void
maze_playback_generate (MazePlayback *self, const MazeRecipe *recipe)
{
  start (self, (Run){ .recipe = *recipe }, recipe->generator->title, recipe->generator->lesson);
}

void
maze_playback_close (MazePlayback *self)
{
  if (self->lesson == NULL)
    return;

  forget_run (self);
  maze_object_update (self);
}

gboolean
maze_playback_is_open (MazePlayback *self)
{
  return self->lesson != NULL;
}

const char *
maze_playback_get_title (MazePlayback *self)
{
  return self->title;
}

const MazeLesson *
maze_playback_get_lesson (MazePlayback *self)
{
  return self->lesson;
}

const MazeAlgorithm *
maze_playback_get_algorithm (MazePlayback *self)
{
  return &self->algorithm;
}

MazeJob *
maze_playback_get_job (MazePlayback *self)
{
  return self->job;
}

const MazeTraceCursor *
maze_playback_get_cursor (MazePlayback *self)
{
  return self->run.cursor;
}

const MazeSolution *
maze_playback_get_solution (MazePlayback *self)
{
  return maze_playback_get_step (self) == maze_playback_get_n_steps (self) ? self->run.solution
                                                                           : NULL;
}

const MazePath *
maze_playback_get_shortest (MazePlayback *self)
{
  return maze_playback_get_solution (self) != NULL ? self->run.shortest : NULL;
}

void
maze_playback_fill_scene (MazePlayback *self, MazeScene *scene)
{
  const MazeTraceCursor *cursor = self->run.cursor;
  const MazeSolution *solution = maze_playback_get_solution (self);
  const MazeFind *find = cursor != NULL ? maze_trace_cursor_get_find (cursor) : NULL;

  if (cursor == NULL || (cursor->grid != NULL && cursor->step == maze_playback_get_n_steps (self)))
    return;

  maze_trace_cursor_fill_scene (cursor, scene);
  if (cursor->grid != NULL)
    {
      scene->grid = cursor->grid;
      scene->monsters = NULL;
    }
  if (solution != NULL)
    scene->path = solution->path;
  else if (find != NULL)
    {
      scene->path = find->step == cursor->step ? find->path : NULL;
      scene->previous_path = find->best;
    }
}

guint
maze_playback_get_step (MazePlayback *self)
{
  return self->run.cursor != NULL ? self->run.cursor->step : 0;
}

guint
maze_playback_get_n_steps (MazePlayback *self)
{
  return self->run.cursor != NULL ? self->run.cursor->trace->lines->len : 0;
}

void
maze_playback_seek (MazePlayback *self, gint64 step)
{
  if (self->run.cursor != NULL)
    maze_trace_cursor_seek (self->run.cursor, step);
  maze_playback_set_playing (self, FALSE);
}

gboolean
maze_playback_is_playing (MazePlayback *self)
{
  return self->playing;
}

void
maze_playback_set_playing (MazePlayback *self, gboolean playing)
{
  guint n_steps = maze_playback_get_n_steps (self);

  self->playing = playing && n_steps > 0;
  self->owed_steps = 0;
  if (self->playing && maze_playback_get_step (self) == n_steps)
    maze_trace_cursor_seek (self->run.cursor, 0);
  maze_object_update (self);
}

void
maze_playback_advance (MazePlayback *self, double seconds, double speed)
{
  MazeTraceCursor *cursor = self->run.cursor;
  guint n_steps = maze_playback_get_n_steps (self);

  if (!self->playing)
    return;

  self->owed_steps += seconds * maze_pace_get_rate (speed, n_steps);
  if (self->owed_steps < 1)
    return;

  gint64 due = (gint64) self->owed_steps;
  guint before = cursor->step;

  self->owed_steps -= (double) due;
  maze_trace_cursor_seek (cursor, before + due);

  const MazeFind *find = maze_trace_cursor_get_find (cursor);

  if (find != NULL && find->step > before)
    {
      self->owed_steps += (double) (before + due - find->step) - FIND_STEPS;
      maze_trace_cursor_seek (cursor, find->step);
    }
  self->playing = cursor->step < n_steps;
  maze_object_update (self);
}

MazeModel *
maze_playback_get_model (MazePlayback *self)
{
  return self->model;
}

static char *
describe_step (MazePlayback *self)
{
  const MazeTraceCursor *cursor = maze_playback_get_cursor (self);
  g_autofree char *step = maze_format_count (maze_playback_get_step (self));
  g_autofree char *total = maze_format_count (maze_playback_get_n_steps (self));

  if (cursor == NULL || cursor->trace->overflowed)
    return g_strdup (cursor == NULL ? _ ("Working it out…") : _ ("too long to replay"));

  const MazeFind *find = maze_trace_cursor_get_find (cursor);

  if (find != NULL)
    return g_strdup_printf (_ ("step %s of %s · paths found: %u, the best of length %u"), step,
                            total, find->number, find->best->steps);
  /* Translators: the steps of an algorithm, not those of a path */
  return g_strdup_printf (_ ("step %s of %s"), step, total);
}

static char *
describe_steps_taken (guint steps)
{
  g_autofree char *count = maze_format_count (steps);

  /* Translators: all that a search walked, dead ends included */
  return g_strdup_printf (ngettext ("%s step taken", "%s steps taken", steps), count);
}

static const char *
find_remark (const Run *run)
{
  if (run->solution->excuse != NULL)
    return _ (run->solution->excuse);
  if (run->needs_diagonals)
    return _ ("there would be one with free diagonals");
  if (run->solution->path == NULL || run->solution->is_cheapest)
    return NULL;
  return run->has_costs ? _ ("may not be the cheapest") : _ ("may not be the shortest");
}

static char *
describe (MazePlayback *self)
{
  const MazeSolution *solution = maze_playback_get_solution (self);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (!maze_playback_is_open (self))
    return NULL;

  g_ptr_array_add (parts, g_strdup (maze_playback_get_title (self)));
  if (solution != NULL)
    {
      g_autofree char *count = maze_format_count (solution->visited);

      if (solution->path != NULL || solution->excuse == NULL)
        g_ptr_array_add (parts, solution->path != NULL ? maze_caption_steps (solution->path->steps)
                                                       : g_strdup (_ ("No path")));
      if (solution->path != NULL && self->run.has_costs)
        g_ptr_array_add (parts, maze_caption_cost (solution->cost));
      g_ptr_array_add (
          parts, g_strdup_printf (
                     self->run.is_square
                         ? ngettext ("%s tile visited", "%s tiles visited", solution->visited)
                         : ngettext ("%s cell visited", "%s cells visited", solution->visited),
                     count));
      if (solution->steps_taken > 0)
        g_ptr_array_add (parts, describe_steps_taken (solution->steps_taken));
      g_ptr_array_add (parts, maze_format_seconds (solution->seconds));
      if (find_remark (&self->run) != NULL)
        g_ptr_array_add (parts, g_strdup (find_remark (&self->run)));
    }
  if (solution == NULL || maze_playback_get_cursor (self)->trace->overflowed)
    g_ptr_array_add (parts, describe_step (self));
  return g_strjoinv (MAZE_SEPARATOR, (char **) parts->pdata);
}

static gboolean
is_solved (MazePlayback *self)
{
  return maze_playback_get_solution (self) != NULL;
}

static gboolean
has_costs (MazePlayback *self)
{
  return self->run.has_costs;
}

static gboolean
has_shortest (MazePlayback *self)
{
  return maze_playback_get_shortest (self) != NULL;
}

static void
maze_playback_finalize (GObject *object)
{
  MazePlayback *self = MAZE_PLAYBACK (object);

  forget_run (self);

  G_OBJECT_CLASS (maze_playback_parent_class)->finalize (object);
}

static void
maze_playback_class_init (MazePlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_playback_finalize;
  maze_class_add_stored (klass, "model", MAZE_TYPE_MODEL, MazePlayback, model);
  maze_class_add_computed (klass, "open", G_TYPE_BOOLEAN, maze_playback_is_open);
  maze_class_add_computed (klass, "job", MAZE_TYPE_JOB, maze_playback_get_job);
  maze_class_add_computed (klass, "step", G_TYPE_UINT, maze_playback_get_step);
  maze_class_add_computed (klass, "n-steps", G_TYPE_UINT, maze_playback_get_n_steps);
  maze_class_add_computed (klass, "playing", G_TYPE_BOOLEAN, maze_playback_is_playing);
  maze_class_add_computed (klass, "solved", G_TYPE_BOOLEAN, is_solved);
  maze_class_add_computed (klass, "has-shortest", G_TYPE_BOOLEAN, has_shortest);
  maze_class_add_computed (klass, "has-costs", G_TYPE_BOOLEAN, has_costs);
  maze_class_add_computed (klass, "caption", G_TYPE_STRING, describe);
}

static void
maze_playback_init (MazePlayback *self)
{
}

MazePlayback *
maze_playback_new (MazeModel *model)
{
  MazePlayback *self = g_object_new (MAZE_TYPE_PLAYBACK, "model", model, NULL);

  maze_listen (model, "edited", maze_playback_close, self);
  return self;
}

MazePlayback *
maze_playback_new_recorded (const MazeAlgorithm *algorithm, MazeGrid *grid, MazeProgress *progress,
                            GError **error)
{
  g_autoptr (MazePlayback) self = g_object_new (MAZE_TYPE_PLAYBACK, NULL);
  const MazeSolver *solver = algorithm->solver;

  self->algorithm = *algorithm;
  self->title = _ (solver != NULL ? solver->title : algorithm->recipe.generator->title);
  self->lesson = solver != NULL ? solver->lesson : algorithm->recipe.generator->lesson;
  self->run = (Run){ solver, algorithm->options, algorithm->recipe, maze_grid_ref (grid) };
  if (!record_run (&self->run, progress, error))
    return NULL;
  if (solver != NULL && algorithm->seconds > 0)
    self->run.solution->seconds = algorithm->seconds;
  maze_object_update (self);
  return g_steal_pointer (&self);
}
