/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/programs/maze-mouse-session.h"

#include "core/maze-numbers.h"
#include "model/maze-captions.h"
#include "model/maze-job.h"
#include "model/maze-object.h"
#include "model/maze-pace.h"
#include "programs/mouse/maze-mouse-trial.h"

#include <glib/gi18n.h>
#include <math.h>

/* How many moves will come is not known, so all mice go at the pace of a short search. */
#define PACE_STEPS 60

#define POLL_MILLISECONDS 30
#define SHOWN_LOG_BYTES 8192
#define TO_THE_END G_MAXUINT

typedef struct
{
  MazeProgram *program;
  MazeArena *arena;
  MazeMouseRecord *record;
  MazeLeash leash;
  MazeMouseOutcome outcome;
} Work;

struct _MazeMouseSession
{
  GObject parent_instance;

  MazeModel *model;
  MazeChoices *choices;
  MazeProgramChoice *program;
  gboolean uses_marked_ends;

  MazeArena *arena; /* with the record; or else there is an obstacle */
  MazeMouseRecord *record;
  char *obstacle;

  MazeJob *job;
  MazeLeash *leash; /* the job's */
  guint poll_id;
  gboolean awaits_reset;
  char *ending; /* why the program is not running; NULL before the first run */

  guint n_steps;
  double position;
  gboolean is_playing;
  guint wanted; /* where to go once the program has come so far, unless it is playing */
};

static void init_timeline (MazeTimelineInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MazeMouseSession, maze_mouse_session, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MAZE_TYPE_TIMELINE, init_timeline))

static guint changed_signal;

static gboolean
is_running (MazeMouseSession *self)
{
  return self->job != NULL;
}

static guint
get_step (MazeMouseSession *self)
{
  return (guint) self->position;
}

static guint
count_steps (MazeMouseSession *self)
{
  return self->n_steps;
}

static void
announce (MazeMouseSession *self)
{
  if (self->record != NULL)
    maze_mouse_record_seek (self->record, get_step (self));
  maze_object_update (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes in the moves that the program has made since the last time. */
static void
catch_up (MazeMouseSession *self)
{
  for (guint n = maze_mouse_record_count_moves (self->record); self->n_steps < n;)
    if (maze_mouse_record_get_state (self->record, ++self->n_steps).last_move == MAZE_MOUSE_RESET)
      self->awaits_reset = FALSE;
  if (!self->is_playing)
    self->position = MIN (self->wanted, self->n_steps);
}

static gboolean
poll_program (gpointer data)
{
  MazeMouseSession *self = data;
  guint n_before = self->n_steps;

  catch_up (self);
  if (maze_mouse_record_seek (self->record, get_step (self)) || self->n_steps != n_before)
    announce (self);
  else
    maze_object_update (self);
  return G_SOURCE_CONTINUE;
}

static void
pause_at (MazeMouseSession *self, guint step)
{
  self->is_playing = FALSE;
  self->wanted = step;
  self->position = MIN (step, self->n_steps);
  if (is_running (self))
    maze_leash_allow (self->leash, step);
  announce (self);
}

static void
let_go (MazeMouseSession *self)
{
  maze_job_drop (&self->job);
  g_clear_handle_id (&self->poll_id, g_source_remove);
  self->leash = NULL;
  self->awaits_reset = FALSE;
}

static void
end (MazeMouseSession *self, const char *ending)
{
  let_go (self);
  catch_up (self);
  g_free (self->ending);
  self->ending = g_strdup (ending);
  self->is_playing &= self->position < self->n_steps;
  if (!self->is_playing)
    self->wanted = get_step (self);
  announce (self);
}

static void
forget (MazeMouseSession *self)
{
  let_go (self);
  g_clear_pointer (&self->record, maze_mouse_record_unref);
  g_clear_pointer (&self->ending, g_free);
  if (self->arena != NULL)
    self->record = maze_mouse_record_new (self->arena);
  self->n_steps = 0;
  pause_at (self, 0);
}

static void
take_maze (MazeMouseSession *self)
{
  /* The arena's reference would have the grid copied at every move of a stroke. */
  if (!maze_model_is_in_stroke (self->model))
    {
      g_autoptr (GError) error = NULL;

      g_clear_pointer (&self->arena, maze_arena_unref);
      g_clear_pointer (&self->obstacle, g_free);
      self->arena =
          maze_arena_new (maze_model_get_grid (self->model), self->uses_marked_ends, &error);
      if (self->arena == NULL)
        self->obstacle = g_strdup (error->message);
    }
  forget (self);
}

/* A stroke that changed nothing leaves the mouse alone. */
static void
on_stroke (MazeMouseSession *self)
{
  if (self->arena == NULL || self->arena->grid != maze_model_get_grid (self->model))
    take_maze (self);
}

static gboolean
run_work (gpointer data, MazeJob *job, GError **error)
{
  Work *work = data;
  const MazeMouseTrial trial = { work->program,          work->arena,
                                 MAZE_MOUSE_SECONDS,     MAZE_MOUSE_MOVES,
                                 .record = work->record, .leash = &work->leash };

  return maze_mouse_trial_run (&trial, &work->outcome, maze_job_get_progress (job), error);
}

static void
finish_work (gpointer self, gpointer data, const GError *error)
{
  const Work *work = data;
  g_autofree char *ending =
      g_strjoin (MAZE_SEPARATOR, work->outcome.reason, work->outcome.leftovers, NULL);

  end (self, error != NULL ? error->message : ending);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  maze_program_free (work->program);
  maze_arena_unref (work->arena);
  maze_mouse_record_unref (work->record);
  maze_leash_clear (&work->leash);
  maze_mouse_outcome_clear (&work->outcome);
  g_free (work);
}

void
maze_mouse_session_run (MazeMouseSession *self)
{
  static const MazeJobKind kind = { run_work, finish_work, free_work };
  g_autoptr (GError) error = NULL;

  if (self->arena == NULL)
    return;
  forget (self);

  MazeProgram *program = maze_program_choice_parse (self->program, &error);

  if (program == NULL)
    {
      end (self, error->message);
      return;
    }

  Work *work = g_new (Work, 1);

  *work = (Work){ program, maze_arena_ref (self->arena), maze_mouse_record_ref (self->record) };
  self->leash = &work->leash;
  self->is_playing = TRUE;
  self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_program, self);
  maze_job_start (&self->job, &kind, work, self);
  announce (self);
}

void
maze_mouse_session_stop (MazeMouseSession *self)
{
  if (is_running (self))
    {
      pause_at (self, get_step (self));
      end (self, _ ("You stopped the program"));
    }
}

static gboolean
can_reset (MazeMouseSession *self)
{
  return is_running (self) && !self->awaits_reset;
}

void
maze_mouse_session_reset (MazeMouseSession *self)
{
  if (!can_reset (self))
    return;
  catch_up (self);
  maze_leash_ask_for_reset (self->leash);
  self->awaits_reset = TRUE;
  self->position = self->n_steps;
  self->wanted = MAX (self->wanted, self->n_steps);
  announce (self);
}

void
maze_mouse_session_advance (MazeMouseSession *self, double seconds)
{
  double steps = seconds * maze_pace_get_rate (self->choices->speed, PACE_STEPS);
  double before = self->position;

  if (!self->is_playing)
    return;
  if (is_running (self))
    catch_up (self);
  self->position = MIN (self->position + steps, self->n_steps);

  /* The program works out now what the next frame will show. */
  if (is_running (self))
    maze_leash_allow (self->leash, (guint) ceil (self->position + steps));
  if (!is_running (self) && self->position == self->n_steps)
    pause_at (self, self->n_steps);
  else if (self->position != before)
    announce (self);
}

MazeSimulator
maze_mouse_session_get_state (MazeMouseSession *self)
{
  return self->record != NULL ? maze_mouse_record_get_state (self->record, get_step (self))
                              : (MazeSimulator){ 0 };
}

gboolean
maze_mouse_session_fill_picture (MazeMouseSession *self, MazeMousePicture *picture)
{
  picture->arena = self->arena;
  picture->record = self->record;
  picture->step = self->position;
  picture->palette = self->choices->palette;
  return self->arena != NULL;
}

static gboolean
can_run (MazeMouseSession *self)
{
  return self->arena != NULL;
}

static gboolean
is_playing (MazeMouseSession *self)
{
  return self->is_playing || (is_running (self) && self->wanted == TO_THE_END);
}

static gboolean
can_play (MazeMouseSession *self)
{
  return is_running (self) || self->n_steps > 0;
}

static gboolean
can_go_back (MazeMouseSession *self)
{
  return get_step (self) > 0;
}

static gboolean
can_go_on (MazeMouseSession *self)
{
  return is_running (self) || get_step (self) < self->n_steps;
}

static char *
dup_obstacle (MazeMouseSession *self)
{
  return g_strdup (self->obstacle);
}

static char *
dup_log (MazeMouseSession *self)
{
  return self->record != NULL
             ? maze_mouse_record_dup_log (self->record, get_step (self), SHOWN_LOG_BYTES)
             : g_strdup ("");
}

static char *
describe (MazeMouseSession *self)
{
  g_autofree char *step = maze_format_count (get_step (self));
  g_autofree char *n_steps = maze_format_count (self->n_steps);
  gboolean is_paused = !is_playing (self) && self->wanted <= self->n_steps;
  const char *note = self->awaits_reset   ? _ ("Waiting for the program to answer with ackReset")
                     : !is_running (self) ? self->ending
                     : is_paused          ? _ ("The program is paused")
                                          : _ ("The program is running");

  if (self->arena == NULL)
    return NULL;
  if (note == NULL)
    return g_strdup (
        _ ("Give the command of a mouse written for the mms simulator, and press Run"));
  if (self->n_steps == 0)
    return g_strdup (note);

  g_autofree char *place = is_running (self) ? g_strdup_printf (_ ("Move %s"), step)
                                             : g_strdup_printf (_ ("Move %s of %s"), step, n_steps);

  return g_strconcat (place, MAZE_SEPARATOR, note, NULL);
}

static void
go (MazeTimeline *timeline, MazeGo where)
{
  MazeMouseSession *self = MAZE_MOUSE_SESSION (timeline);

  /* A slow program may still owe the step that was asked for last, and each press is to count. */
  guint ahead = is_running (self) && !is_playing (self) ? self->wanted : get_step (self);
  const guint steps[] = { [MAZE_GO_FIRST] = 0,
                          [MAZE_GO_PREVIOUS] = MAX (get_step (self), 1) - 1,
                          [MAZE_GO_NEXT] = ahead + 1,
                          [MAZE_GO_LAST] = TO_THE_END };

  pause_at (self, steps[where]);
}

static void
seek (MazeTimeline *self, guint step)
{
  pause_at (MAZE_MOUSE_SESSION (self), step);
}

static void
set_playing (MazeTimeline *timeline, gboolean playing)
{
  MazeMouseSession *self = MAZE_MOUSE_SESSION (timeline);

  /* From the end, playing starts over. */
  pause_at (self, playing && !can_go_on (self) ? 0 : (guint) ceil (self->position));
  self->is_playing = playing;
  maze_object_update (self);
}

static void
init_timeline (MazeTimelineInterface *interface)
{
  interface->go = go;
  interface->seek = seek;
  interface->set_playing = set_playing;
}

static void
maze_mouse_session_finalize (GObject *object)
{
  MazeMouseSession *self = MAZE_MOUSE_SESSION (object);

  let_go (self);
  g_clear_pointer (&self->record, maze_mouse_record_unref);
  g_clear_pointer (&self->arena, maze_arena_unref);
  g_free (self->obstacle);
  g_free (self->ending);
  G_OBJECT_CLASS (maze_mouse_session_parent_class)->finalize (object);
}

static void
maze_mouse_session_class_init (MazeMouseSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_mouse_session_finalize;
  changed_signal = maze_signal_new (klass, "changed");
  maze_class_add_stored (klass, "model", MAZE_TYPE_MODEL, MazeMouseSession, model);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeMouseSession, choices);
  maze_class_add_stored (klass, "program", MAZE_TYPE_PROGRAM_CHOICE, MazeMouseSession, program);
  maze_class_add_stored (klass, "marked-ends", G_TYPE_BOOLEAN, MazeMouseSession, uses_marked_ends);
  maze_class_add_computed (klass, "running", G_TYPE_BOOLEAN, is_running);
  maze_class_add_computed (klass, "can-run", G_TYPE_BOOLEAN, can_run);
  maze_class_add_computed (klass, "can-reset", G_TYPE_BOOLEAN, can_reset);
  maze_class_add_computed (klass, "obstacle", G_TYPE_STRING, dup_obstacle);
  maze_class_add_computed (klass, "log", G_TYPE_STRING, dup_log);
  maze_class_add_computed (klass, "caption", G_TYPE_STRING, describe);
  maze_class_add_computed (klass, "playing", G_TYPE_BOOLEAN, is_playing);
  maze_class_add_computed (klass, "can-play", G_TYPE_BOOLEAN, can_play);
  maze_class_add_computed (klass, "can-go-first", G_TYPE_BOOLEAN, can_go_back);
  maze_class_add_computed (klass, "can-go-previous", G_TYPE_BOOLEAN, can_go_back);
  maze_class_add_computed (klass, "can-go-next", G_TYPE_BOOLEAN, can_go_on);
  maze_class_add_computed (klass, "can-go-last", G_TYPE_BOOLEAN, can_go_on);
  maze_class_add_computed (klass, "step", G_TYPE_UINT, get_step);
  maze_class_add_computed (klass, "n-steps", G_TYPE_UINT, count_steps);
}

static void
maze_mouse_session_init (MazeMouseSession *self)
{
}

MazeMouseSession *
maze_mouse_session_new (MazeModel *model, MazeChoices *choices, MazeProgramChoice *program)
{
  MazeMouseSession *self = g_object_new (MAZE_TYPE_MOUSE_SESSION, "model", model, "choices",
                                         choices, "program", program, NULL);

  maze_listen (model, "edited", take_maze, self);
  maze_listen (model, "notify::in-stroke", on_stroke, self);
  maze_listen (self, "notify::marked-ends", take_maze, self);
  maze_listen (choices, "notify::palette", announce, self);
  take_maze (self);
  return self;
}
