/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-judging.h"

#include "programs/judge/maze-shrink.h"
#include "programs/judge/maze-test-mazes.h"

#include <glib/gi18n.h>

/* Each costs the whole time limit, and a program that hangs would take minutes to fail on all. */
#define MAX_STOPPED_RUNS 10

/* Shrinking may take as long as so many runs that use all their time, or else these seconds. */
#define SHRINKING_RUNS 15
#define MIN_SHRINKING_SECONDS 20

/* A mistake in a search hardly ever fails on so many mazes and passes on none. */
#define MIN_SUSPICIOUS_FAILURES 10

#define MAX_KINDS_NAMED 10
#define MAX_NOTES 4
#define SHARE_OF_TRIALS 0.9

static void
clear_kind (gpointer kind)
{
  g_free (((MazeJudgedKind *) kind)->title);
}

MazeJudging *
maze_judging_new (const MazeProgram *program)
{
  MazeJudging *self = g_new (MazeJudging, 1);

  *self = (MazeJudging){
    .problem = MAZE_PROBLEM_DEFAULT,
    .recipe = maze_recipe_default (),
    .n_mazes = MAZE_DEFAULT_N_TEST_MAZES,
    .kinds = g_array_new (FALSE, FALSE, sizeof (MazeJudgedKind)),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .program = maze_program_copy (program),
    .grids = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_grid_unref),
    .names = g_ptr_array_new_with_free_func (g_free),
  };
  self->recipe.seed = MAZE_DEFAULT_TEST_SEED;
  g_array_set_clear_func (self->kinds, clear_kind);
  return self;
}

void
maze_judging_free (MazeJudging *self)
{
  g_array_unref (self->kinds);
  g_clear_pointer (&self->failure, maze_trial_free);
  g_ptr_array_unref (self->notes);
  maze_program_free (self->program);
  g_ptr_array_unref (self->grids);
  g_ptr_array_unref (self->names);
  g_free (self);
}

void
maze_judging_add_maze (MazeJudging *self, MazeGrid *grid, const char *name)
{
  g_ptr_array_add (self->grids, maze_grid_ref (grid));
  g_ptr_array_add (self->names, g_strdup (name));
  self->n_mazes = self->grids->len;
}

/* Before any trial, so that a maze that does not suit is refused at once. */
static gboolean
admit_mazes (MazeJudging *self, GError **error)
{
  for (guint i = 0; i < self->grids->len; i++)
    {
      MazeGrid *admitted = maze_problem_admit (&self->problem, self->grids->pdata[i], error);

      if (admitted == NULL)
        {
          g_prefix_error (error, "%s: ", (const char *) self->names->pdata[i]);
          return FALSE;
        }
      maze_grid_unref (self->grids->pdata[i]);
      self->grids->pdata[i] = admitted;
    }
  return TRUE;
}

/* Sets kind to a title for people, or to NULL if all mazes are alike. */
static MazeGrid *
get_maze (const MazeJudging *self, guint number, const char **kind, GError **error)
{
  MazeRecipe recipe = self->recipe;

  if (self->grids->len > 0)
    {
      *kind = self->grids->len > 1 ? self->names->pdata[number] : NULL;
      return maze_grid_ref (self->grids->pdata[number]);
    }
  if (!self->follows_recipe)
    {
      MazeGrid *grid =
          maze_test_mazes_make (&self->problem, recipe.diagonals, recipe.seed, number, kind);

      *kind = _ (*kind);
      return grid;
    }
  recipe.seed += number;

  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, error);

  *kind = NULL;
  return document != NULL ? maze_problem_admit (&self->problem, document->grid, error) : NULL;
}

/* What the two threads share. */
typedef struct
{
  MazeJudging *judging;
  MazeProgress *progress;
  GMutex mutex;
  guint n_begun;
  guint n_stopped;
  guint failure_number;
  GError *error;
} Trials;

static void
tally_kind (GArray *kinds, const char *title, gboolean has_failed)
{
  guint i = 0;

  while (i < kinds->len && !g_str_equal (g_array_index (kinds, MazeJudgedKind, i).title, title))
    i++;
  if (i == kinds->len)
    g_array_append_vals (kinds, &(MazeJudgedKind){ g_strdup (title) }, 1);
  g_array_index (kinds, MazeJudgedKind, i).n_tried++;
  g_array_index (kinds, MazeJudgedKind, i).n_failed += has_failed;
}

/* The order does not depend on which thread was quicker. */
static gboolean
is_smallest_so_far (const Trials *self, const MazeTrial *trial, guint number)
{
  const MazeTrial *best = self->judging->failure;
  int tiles = trial->grid->rows * trial->grid->columns;
  int best_tiles = best != NULL ? best->grid->rows * best->grid->columns : G_MAXINT;

  return tiles < best_tiles || (tiles == best_tiles && number < self->failure_number);
}

/* Takes trial. */
static void
record (Trials *self, MazeTrial *trial, guint number, const char *kind)
{
  MazeJudging *judging = self->judging;
  gboolean has_failed = trial->reason != NULL;

  g_atomic_int_inc (has_failed ? &judging->n_failed : &judging->n_passed);
  self->n_stopped += trial->was_stopped;
  if (kind != NULL)
    tally_kind (judging->kinds, kind, has_failed);
  for (guint i = 0; i < trial->notes->len && !has_failed; i++)
    if (judging->notes->len < MAX_NOTES &&
        !g_ptr_array_find_with_equal_func (judging->notes, trial->notes->pdata[i], g_str_equal,
                                           NULL))
      g_ptr_array_add (judging->notes, g_strdup (trial->notes->pdata[i]));

  if (has_failed && is_smallest_so_far (self, trial, number))
    {
      g_clear_pointer (&judging->failure, maze_trial_free);
      judging->failure = trial;
      self->failure_number = number;
    }
  else
    maze_trial_free (trial);
}

static gboolean
has_more (Trials *self)
{
  const MazeJudging *judging = self->judging;

  return self->error == NULL &&
         maze_progress_report (self->progress, judging->n_passed + judging->n_failed,
                               judging->n_mazes, &self->error) &&
         self->n_begun < judging->n_mazes && self->n_stopped < MAX_STOPPED_RUNS;
}

static gpointer
try_mazes (gpointer data)
{
  Trials *self = data;
  const MazeJudging *judging = self->judging;

  g_mutex_lock (&self->mutex);
  while (has_more (self))
    {
      guint number = self->n_begun++;
      const char *kind;
      g_autoptr (GError) error = NULL;

      g_mutex_unlock (&self->mutex);

      g_autoptr (MazeGrid) grid = get_maze (judging, number, &kind, &error);
      MazeTrial *trial = grid != NULL ? maze_trial_run (judging->program, &judging->problem, grid,
                                                        self->progress, &error)
                                      : NULL;

      g_mutex_lock (&self->mutex);
      if (trial != NULL)
        record (self, trial, number, kind);
      else if (self->error == NULL)
        self->error = g_steal_pointer (&error);
    }
  g_mutex_unlock (&self->mutex);
  return NULL;
}

typedef struct
{
  MazeJudging *judging;
  MazeProgress *progress;
  GHashTable *rejected; /* digests of inputs */
  GTimer *timer;
  double seconds;
} Shrinking;

static gsize
count_open (const MazeGrid *grid)
{
  gsize n_open = 0;

  for (gsize i = 0; i < grid->n_indices; i++)
    n_open += maze_tile_is_open (grid->tiles[i]);
  return n_open;
}

static MazeShrinkChoice
test_candidate (MazeGrid *candidate, gpointer data)
{
  Shrinking *self = data;
  MazeJudging *judging = self->judging;
  double elapsed = g_timer_elapsed (self->timer, NULL);

  if (elapsed > self->seconds ||
      !maze_progress_report (self->progress, (guint64) elapsed, (guint64) self->seconds, NULL))
    return MAZE_SHRINK_STOP;

  if (!maze_problem_fits_ends (&judging->problem, candidate))
    return MAZE_SHRINK_REJECT;

  /* Opening walls must not make the maze unfair, or its answer out of reach. */
  if (maze_problem_is_exhaustive (&judging->problem) && !maze_is_quick_to_exhaust (candidate) &&
      count_open (candidate) > count_open (judging->failure->grid))
    return MAZE_SHRINK_REJECT;

  g_autofree char *input = maze_problem_write_input (&judging->problem, candidate);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, input, -1);

  if (g_hash_table_contains (self->rejected, digest))
    return MAZE_SHRINK_REJECT;

  g_autoptr (MazeTrial) trial =
      maze_trial_run (judging->program, &judging->problem, candidate, self->progress, NULL);

  if (trial == NULL || g_strcmp0 (trial->reason, judging->failure->reason) != 0)
    {
      g_hash_table_add (self->rejected, g_steal_pointer (&digest));
      return MAZE_SHRINK_REJECT;
    }
  maze_trial_free (judging->failure);
  judging->failure = g_steal_pointer (&trial);
  return MAZE_SHRINK_KEEP;
}

static void
shrink_failure (MazeJudging *self, MazeProgress *progress)
{
  g_autoptr (GHashTable) rejected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  Shrinking shrinking = { self, progress, rejected, timer,
                          MAX (MIN_SHRINKING_SECONDS, SHRINKING_RUNS * self->problem.seconds) };

  g_atomic_int_set (&self->is_shrinking, TRUE);
  maze_progress_begin_phase (progress, SHARE_OF_TRIALS, 1);
  self->is_shrunk = maze_shrink (self->failure->grid, test_candidate, &shrinking);
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  const MazeJudgedKind *first = a;
  const MazeJudgedKind *second = b;

  if (first->n_failed != second->n_failed)
    return first->n_failed > second->n_failed ? -1 : 1;
  return g_strcmp0 (first->title, second->title);
}

gboolean
maze_judging_run (MazeJudging *self, MazeProgress *progress, GError **error)
{
  Trials trials = { self, progress };

  if (!admit_mazes (self, error))
    return FALSE;
  maze_progress_begin_phase (progress, 0, SHARE_OF_TRIALS);
  g_mutex_init (&trials.mutex);

  GThread *second = g_thread_new ("judge", try_mazes, &trials);

  try_mazes (&trials);
  g_thread_join (second);
  g_mutex_clear (&trials.mutex);
  if (trials.error != NULL)
    {
      g_propagate_error (error, trials.error);
      return FALSE;
    }
  g_array_sort (self->kinds, compare_kinds);
  if (self->failure != NULL)
    shrink_failure (self, progress);
  return maze_progress_report (progress, 1, 1, error);
}

char *
maze_judging_summarize (const MazeJudging *self)
{
  int n_tried = self->n_passed + self->n_failed;

  if (self->n_failed == 0)
    return g_strdup_printf (ngettext ("Passed on %d maze", "Passed on all %d mazes", n_tried),
                            n_tried);
  return g_strdup_printf (ngettext ("Failed on %d of %d maze", "Failed on %d of %d mazes", n_tried),
                          self->n_failed, n_tried);
}

static char *
name_failed_kinds (const GArray *kinds)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < kinds->len && i <= MAX_KINDS_NAMED; i++)
    {
      const MazeJudgedKind *kind = &g_array_index (kinds, MazeJudgedKind, i);

      if (kind->n_failed == 0)
        break;
      g_string_append_printf (list, "%s%s", i > 0 ? " · " : "",
                              i < MAX_KINDS_NAMED ? kind->title : "…");
      if (kind->n_tried > 1)
        g_string_append_printf (list, "\u00a0%u/%u", kind->n_failed, kind->n_tried);
    }
  return list->len > 0 ? g_strdup_printf (_ ("Where it failed: %s"), list->str) : NULL;
}

char *
maze_judging_comment (const MazeJudging *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  const GPtrArray *notes = self->failure != NULL ? self->failure->notes : self->notes;
  char *kinds = self->n_passed > 0 ? name_failed_kinds (self->kinds) : NULL;

  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add (lines, g_strdup (notes->pdata[i]));
  if (kinds != NULL)
    g_ptr_array_add (lines, kinds);
  if (self->n_passed == 0 && self->n_failed >= MIN_SUSPICIOUS_FAILURES)
    g_ptr_array_add (lines, g_strdup (_ ("It failed on every maze. Does it read this form of "
                                         "input, and print this kind of answer?")));
  if ((guint) (self->n_passed + self->n_failed) < self->n_mazes)
    g_ptr_array_add (lines, g_strdup (_ ("The other mazes were left out, since the program had to "
                                         "be stopped so often.")));
  if (self->failure != NULL && !self->is_shrunk)
    g_ptr_array_add (lines, g_strdup (_ ("Shrinking ran out of time, so a smaller maze may fail "
                                         "too.")));
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}
