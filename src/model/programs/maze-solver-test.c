/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/programs/maze-solver-test.h"

#include "model/maze-job.h"
#include "model/maze-object.h"
#include "model/programs/maze-solver-guide.h"

#include <glib/gi18n.h>

#define TICK_MILLISECONDS 100
#define MAX_SECONDS 600

struct _MazeSolverTest
{
  GObject parent_instance;

  MazeProgramChoice *program;
  MazeModel *model;
  MazeProblem problem;
  MazeDiagonals diagonals;
  gboolean counts_from_zero;
  gboolean uses_own_maze;
  guint language;
  gboolean shows_guide;

  MazeJob *job;
  const MazeJudging *running; /* the job's */
  guint tick_source;
  MazeJudging *verdict;
  GError *error;
};

G_DEFINE_FINAL_TYPE (MazeSolverTest, maze_solver_test, G_TYPE_OBJECT)

/* A job's data is freed with the job, so the judging is one step away, where it can be taken. */
static void
free_work (gpointer data)
{
  g_clear_pointer ((MazeJudging **) data, maze_judging_free);
  g_free (data);
}

static gboolean
run_work (gpointer data, MazeJob *job, GError **error)
{
  return maze_judging_run (*(MazeJudging **) data, maze_job_get_progress (job), error);
}

static void
finish_work (gpointer owner, gpointer data, const GError *error)
{
  MazeSolverTest *self = owner;

  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->running = NULL;
  if (error != NULL)
    self->error = g_error_copy (error);
  else
    self->verdict = g_steal_pointer ((MazeJudging **) data);
  maze_object_update (self);
}

static gboolean
tick (gpointer self)
{
  maze_object_update (self);
  return G_SOURCE_CONTINUE;
}

static void
forget (MazeSolverTest *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->running = NULL;
  maze_job_drop (&self->job);
  g_clear_pointer (&self->verdict, maze_judging_free);
  g_clear_error (&self->error);
}

void
maze_solver_test_reset (MazeSolverTest *self)
{
  forget (self);
  maze_object_update (self);
  g_object_set (self, "shows-guide", FALSE, NULL);
}

void
maze_solver_test_start (MazeSolverTest *self)
{
  static const MazeJobKind judging_job = { run_work, finish_work, free_work };

  maze_solver_test_reset (self);

  g_autoptr (MazeProgram) program = maze_program_choice_parse (self->program, &self->error);

  if (program != NULL)
    {
      MazeJudging *judging = maze_judging_new (program);
      g_autofree char *name = maze_model_dup_name (self->model);

      judging->problem = self->problem;
      judging->recipe.diagonals = self->diagonals;
      if (self->uses_own_maze)
        maze_judging_add_maze (judging, maze_model_get_grid (self->model), name);
      self->running = judging;
      maze_job_start (&self->job, &judging_job, g_memdup2 (&judging, sizeof (gpointer)), self);
      self->tick_source = g_timeout_add (TICK_MILLISECONDS, tick, self);
    }
  maze_object_update (self);
}

const MazeTrial *
maze_solver_test_get_failure (MazeSolverTest *self)
{
  return self->verdict != NULL ? self->verdict->failure : NULL;
}

static gboolean
is_running (MazeSolverTest *self)
{
  return self->running != NULL;
}

static gboolean
has_verdict (MazeSolverTest *self)
{
  return self->verdict != NULL || self->error != NULL;
}

static char *
dup_stage (MazeSolverTest *self)
{
  if (is_running (self))
    return g_strdup ("running");
  if (self->shows_guide || !has_verdict (self))
    return g_strdup ("guide");
  if (self->error != NULL)
    return g_strdup ("error");
  return g_strdup (self->verdict->failure != NULL ? "failed" : "passed");
}

static guint
get_permille (MazeSolverTest *self)
{
  return self->job != NULL ? g_atomic_int_get (&maze_job_get_progress (self->job)->permille) : 0;
}

static char *
dup_headline (MazeSolverTest *self)
{
  if (is_running (self))
    return g_strdup (g_atomic_int_get (&self->running->is_shrinking)
                         ? _ ("Shrinking the maze that it fails on…")
                         : _ ("Running the program…"));
  if (self->error != NULL)
    return g_strdup (_ ("Could not test the program"));
  return self->verdict != NULL ? maze_judging_summarize (self->verdict) : g_strdup ("");
}

static char *
dup_sentence (MazeSolverTest *self)
{
  const MazeTrial *failure = maze_solver_test_get_failure (self);

  if (is_running (self))
    return g_strdup_printf (_ ("%d passed, %d failed"), g_atomic_int_get (&self->running->n_passed),
                            g_atomic_int_get (&self->running->n_failed));
  if (self->error != NULL)
    return g_strdup (self->error->message);
  return g_strdup (failure != NULL ? failure->sentence : "");
}

static char *
dup_comment (MazeSolverTest *self)
{
  return self->verdict != NULL ? maze_judging_comment (self->verdict) : g_strdup ("");
}

static char *
dup_sample_input (MazeSolverTest *self)
{
  return maze_solver_guide_write_input (&self->problem);
}

static char *
dup_sample_answer (MazeSolverTest *self)
{
  return maze_solver_guide_write_answer (&self->problem, self->diagonals);
}

static char *
dup_input_help (MazeSolverTest *self)
{
  return g_strdup (maze_problem_describe_input (&self->problem));
}

static char *
dup_answer_help (MazeSolverTest *self)
{
  return g_strdup (_ (maze_expectations[self->problem.expectation].description));
}

static char *
dup_example (MazeSolverTest *self)
{
  return maze_solver_guide_write_example (&self->problem, self->language);
}

static void
follow_origin (MazeSolverTest *self)
{
  self->problem.origin = self->counts_from_zero ? 0 : 1;
}

static void
maze_solver_test_dispose (GObject *object)
{
  forget (MAZE_SOLVER_TEST (object));
  G_OBJECT_CLASS (maze_solver_test_parent_class)->dispose (object);
}

static void
maze_solver_test_class_init (MazeSolverTestClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_solver_test_dispose;
  maze_class_add_stored (klass, "program", MAZE_TYPE_PROGRAM_CHOICE, MazeSolverTest, program);
  maze_class_add_stored (klass, "model", MAZE_TYPE_MODEL, MazeSolverTest, model);

  maze_class_add_named (klass, "form", MAZE_TABLE_NAMES (maze_forms, MAZE_N_FORMS), MazeSolverTest,
                        problem.form);
  maze_class_add_named (klass, "expectation",
                        MAZE_TABLE_NAMES (maze_expectations, MAZE_N_EXPECTATIONS), MazeSolverTest,
                        problem.expectation);
  maze_class_add_named (klass, "diagonals",
                        MAZE_TABLE_NAMES (maze_diagonal_rules, MAZE_N_DIAGONAL_RULES),
                        MazeSolverTest, diagonals);
  maze_class_add_stored (klass, "count-from-zero", G_TYPE_BOOLEAN, MazeSolverTest,
                         counts_from_zero);
  maze_class_install_stored (klass,
                             g_param_spec_double ("seconds", NULL, NULL, 1, MAX_SECONDS,
                                                  MAZE_PROBLEM_DEFAULT.seconds, G_PARAM_READWRITE),
                             G_STRUCT_OFFSET (MazeSolverTest, problem.seconds));
  maze_class_add_stored (klass, "corner-ends", G_TYPE_BOOLEAN, MazeSolverTest,
                         problem.has_corner_ends);
  maze_class_add_stored (klass, "uses-own-maze", G_TYPE_BOOLEAN, MazeSolverTest, uses_own_maze);
  maze_class_add_named (klass, "language",
                        MAZE_TABLE_NAMES (maze_example_languages, MAZE_N_EXAMPLE_LANGUAGES),
                        MazeSolverTest, language);
  maze_class_add_stored (klass, "shows-guide", G_TYPE_BOOLEAN, MazeSolverTest, shows_guide);

  maze_class_add_computed (klass, "sample-input", G_TYPE_STRING, dup_sample_input);
  maze_class_add_computed (klass, "sample-answer", G_TYPE_STRING, dup_sample_answer);
  maze_class_add_computed (klass, "input-help", G_TYPE_STRING, dup_input_help);
  maze_class_add_computed (klass, "answer-help", G_TYPE_STRING, dup_answer_help);
  maze_class_add_computed (klass, "example", G_TYPE_STRING, dup_example);
  maze_class_add_computed (klass, "running", G_TYPE_BOOLEAN, is_running);
  maze_class_add_computed (klass, "has-verdict", G_TYPE_BOOLEAN, has_verdict);
  maze_class_add_computed (klass, "stage", G_TYPE_STRING, dup_stage);
  maze_class_add_computed (klass, "permille", G_TYPE_UINT, get_permille);
  maze_class_add_computed (klass, "headline", G_TYPE_STRING, dup_headline);
  maze_class_add_computed (klass, "sentence", G_TYPE_STRING, dup_sentence);
  maze_class_add_computed (klass, "comment", G_TYPE_STRING, dup_comment);
}

static void
maze_solver_test_init (MazeSolverTest *self)
{
  static const char *const changes[] = { "notify::form",         "notify::expectation",
                                         "notify::diagonals",    "notify::count-from-zero",
                                         "notify::seconds",      "notify::corner-ends",
                                         "notify::uses-own-maze" };

  self->problem = MAZE_PROBLEM_DEFAULT;
  maze_listen (self, "notify::count-from-zero", follow_origin, self);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    maze_listen (self, changes[i], maze_solver_test_reset, self);
  maze_follow (self, "notify::language", self);
  maze_follow (self, "notify::shows-guide", self);
  maze_object_update (self);
}

MazeSolverTest *
maze_solver_test_new (MazeProgramChoice *program, MazeModel *model)
{
  return g_object_new (MAZE_TYPE_SOLVER_TEST, "program", program, "model", model, NULL);
}
