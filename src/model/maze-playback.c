/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-playback.h"

#include "model/maze-pace.h"
#include "model/maze-signals.h"

/* 48 MB of them. */
#define MAX_EVENTS 12000000

typedef struct
{
  const MazeSolver *solver;
  MazeGrid *grid;
  MazeSolution *solution;
  MazeTrace *trace;
} Search;

struct _MazePlayback
{
  GObject parent_instance;

  MazeModel *model;
  const MazeSolver *solver;
  MazeJob *job;
  MazeSolution *solution;
  MazeTrace *trace;
  guint8 *marks;
  guint n_events_played;
  guint step;
  double owed_steps;
  gboolean playing;
};

G_DEFINE_FINAL_TYPE (MazePlayback, maze_playback, G_TYPE_OBJECT)

static guint changed_signal;

static void
search_free (gpointer data)
{
  Search *search = data;

  maze_grid_unref (search->grid);
  g_clear_pointer (&search->solution, maze_solution_free);
  g_clear_pointer (&search->trace, maze_trace_free);
  g_free (search);
}

/* Twice, so that the time shown is that of the algorithm and not of its recording. */
static gboolean
run_search (gpointer data, MazeJob *job, GError **error)
{
  Search *search = data;
  MazeProgress *progress = maze_job_get_progress (job);

  maze_progress_begin_phase (progress, 0, 0.3);
  search->solution = maze_solver_run (search->solver, search->grid, NULL, progress, error);
  if (search->solution == NULL)
    return FALSE;

  maze_progress_begin_phase (progress, 0.3, 1);
  search->trace = maze_trace_new (MAX_EVENTS);

  g_autoptr (MazeSolution) again =
      maze_solver_run (search->solver, search->grid, search->trace, progress, error);

  return again != NULL;
}

static void
finish_search (gpointer owner, gpointer data, const GError *error)
{
  MazePlayback *self = owner;
  Search *search = data;

  self->solution = g_steal_pointer (&search->solution);
  self->trace = g_steal_pointer (&search->trace);
  self->marks = g_malloc0 (search->grid->n_indices);
  maze_playback_set_playing (self, TRUE);
}

static const MazeJobKind searching = { run_search, finish_search, search_free };

static void
forget_search (MazePlayback *self)
{
  maze_job_drop (&self->job);
  g_clear_pointer (&self->solution, maze_solution_free);
  g_clear_pointer (&self->trace, maze_trace_free);
  g_clear_pointer (&self->marks, g_free);
  self->solver = NULL;
  self->n_events_played = self->step = 0;
  self->playing = FALSE;
}

void
maze_playback_solve (MazePlayback *self, const MazeSolver *solver)
{
  Search *search = g_new0 (Search, 1);

  forget_search (self);
  self->solver = search->solver = solver;
  search->grid = maze_grid_ref (maze_model_get_grid (self->model));
  maze_job_start (&self->job, &searching, search, self);
  g_signal_emit (self, changed_signal, 0);
}

void
maze_playback_close (MazePlayback *self)
{
  if (self->solver == NULL)
    return;

  forget_search (self);
  g_signal_emit (self, changed_signal, 0);
}

const MazeSolver *
maze_playback_get_solver (MazePlayback *self)
{
  return self->solver;
}

MazeJob *
maze_playback_get_job (MazePlayback *self)
{
  return self->job;
}

const MazeSolution *
maze_playback_get_solution (MazePlayback *self)
{
  return self->step == maze_playback_get_n_steps (self) ? self->solution : NULL;
}

const guint8 *
maze_playback_get_marks (MazePlayback *self)
{
  return self->marks;
}

gboolean
maze_playback_is_too_long (MazePlayback *self)
{
  return self->trace != NULL && self->trace->overflowed;
}

guint
maze_playback_get_step (MazePlayback *self)
{
  return self->step;
}

guint
maze_playback_get_n_steps (MazePlayback *self)
{
  return self->trace != NULL ? self->trace->n_steps : 0;
}

static void
go_to_step (MazePlayback *self, gint64 step)
{
  const MazeEvent *events =
      self->trace != NULL ? (const MazeEvent *) (gpointer) self->trace->events->data : NULL;

  if (events == NULL)
    return;

  step = CLAMP (step, 0, self->trace->n_steps);
  while (self->step < step)
    {
      MazeEvent event = events[self->n_events_played++];

      self->marks[event.index] = event.mark;
      self->step += event.ends_step;
    }
  while (self->step > step)
    {
      MazeEvent event = events[--self->n_events_played];

      self->marks[event.index] = event.mark - 1;
      self->step -= self->n_events_played == 0 || events[self->n_events_played - 1].ends_step;
    }
}

void
maze_playback_seek (MazePlayback *self, gint64 step)
{
  go_to_step (self, step);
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

  if (playing && self->step == n_steps)
    go_to_step (self, 0);
  self->playing = playing && n_steps > 0;
  self->owed_steps = 0;
  g_signal_emit (self, changed_signal, 0);
}

void
maze_playback_advance (MazePlayback *self, double seconds, double speed)
{
  if (!self->playing)
    return;

  self->owed_steps += seconds * maze_pace_get_rate (speed, self->trace->n_steps);

  gint64 due = (gint64) self->owed_steps;

  if (due == 0)
    return;

  self->owed_steps -= (double) due;
  go_to_step (self, self->step + due);
  self->playing = self->step < self->trace->n_steps;
  g_signal_emit (self, changed_signal, 0);
}

static void
maze_playback_finalize (GObject *object)
{
  MazePlayback *self = MAZE_PLAYBACK (object);

  forget_search (self);
  g_object_unref (self->model);
  G_OBJECT_CLASS (maze_playback_parent_class)->finalize (object);
}

static void
maze_playback_class_init (MazePlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_playback_finalize;
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_playback_init (MazePlayback *self)
{
}

MazePlayback *
maze_playback_new (MazeModel *model)
{
  MazePlayback *self = g_object_new (MAZE_TYPE_PLAYBACK, NULL);

  self->model = g_object_ref (model);
  maze_listen (model, "edited", maze_playback_close, self);
  return self;
}
