/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-judge-page.h"

#include "model/programs/maze-solver-guide.h"
#include "ui/desktop/maze-settings.h"
#include "ui/programs/maze-failure-view.h"
#include "ui/programs/maze-listing.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

struct _MazeJudgePage
{
  GtkBox parent_instance;

  MazeSolverTest *test;
  MazeChoices *choices;

  GtkDropDown *form;
  GtkDropDown *expectation;
  GtkDropDown *diagonals;
  GtkDropDown *language;
  GtkAdjustment *seconds;
  GtkWidget *count_from_zero;
  GtkWidget *has_corner_ends;
  GtkWidget *uses_own_maze;
  GtkWidget *guide_button;
  GtkWidget *run_button;
  MazeFailureView *failure;
};

G_DEFINE_FINAL_TYPE (MazeJudgePage, maze_judge_page, GTK_TYPE_BOX)

static guint open_maze_signal;

static void
start (MazeJudgePage *self)
{
  maze_solver_test_start (self->test);
}

static void
cancel (MazeJudgePage *self)
{
  maze_solver_test_reset (self->test);
}

static void
copy_example (MazeJudgePage *self)
{
  g_autofree char *example = NULL;

  g_object_get (self->test, "example", &example, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), example);
}

static void
open_maze (MazeJudgePage *self)
{
  const MazeTrial *failure = maze_solver_test_get_failure (self->test);

  /* A button that is activated with a key is clicked a moment later. */
  if (failure != NULL)
    g_signal_emit (self, open_maze_signal, 0, failure->grid);
}

static void
show_failure (MazeJudgePage *self)
{
  maze_failure_view_show (self->failure, maze_solver_test_get_failure (self->test));
}

static void
become_default (MazeJudgePage *self)
{
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                 self->run_button);
}

static double
to_fraction (MazeJudgePage *self, guint permille)
{
  return permille / 1000.0;
}

/* Three stages are a few words in the middle. */
static char *
to_page (MazeJudgePage *self, const char *stage)
{
  return g_strdup (g_str_equal (stage, "guide") || g_str_equal (stage, "failed") ? stage
                                                                                 : "status");
}

static gboolean
is_passed (MazeJudgePage *self, const char *stage)
{
  return g_str_equal (stage, "passed");
}

static void
maze_judge_page_class_init (MazeJudgePageClass *klass)
{
  maze_class_add_stored (klass, "test", MAZE_TYPE_SOLVER_TEST, MazeJudgePage, test);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeJudgePage, choices);
  open_maze_signal = maze_signal_new_with (klass, "open-maze", G_TYPE_POINTER);

  g_type_ensure (MAZE_TYPE_FAILURE_VIEW);
  g_type_ensure (MAZE_TYPE_LISTING);
  maze_class_set_template (klass, "programs/maze-judge-page.ui");
  maze_class_bind (klass, MazeJudgePage, form);
  maze_class_bind (klass, MazeJudgePage, expectation);
  maze_class_bind (klass, MazeJudgePage, diagonals);
  maze_class_bind (klass, MazeJudgePage, language);
  maze_class_bind (klass, MazeJudgePage, seconds);
  maze_class_bind (klass, MazeJudgePage, count_from_zero);
  maze_class_bind (klass, MazeJudgePage, has_corner_ends);
  maze_class_bind (klass, MazeJudgePage, uses_own_maze);
  maze_class_bind (klass, MazeJudgePage, guide_button);
  maze_class_bind (klass, MazeJudgePage, run_button);
  maze_class_bind (klass, MazeJudgePage, failure);

  maze_class_bind_callback (klass, start);
  maze_class_bind_callback (klass, cancel);
  maze_class_bind_callback (klass, copy_example);
  maze_class_bind_callback (klass, open_maze);
  maze_class_bind_callback (klass, become_default);
  maze_class_bind_callback (klass, to_fraction);
  maze_class_bind_callback (klass, to_page);
  maze_class_bind_callback (klass, is_passed);
  maze_class_bind_predicates (klass);
}

static void
maze_judge_page_init (MazeJudgePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->form, maze_forms, MAZE_N_FORMS);
  MAZE_DROP_DOWN_FILL (self->expectation, maze_expectations, MAZE_N_EXPECTATIONS);
  MAZE_DROP_DOWN_FILL (self->language, maze_example_languages, MAZE_N_EXAMPLE_LANGUAGES);
  maze_drop_down_fill_with_diagonals (self->diagonals, NULL);
}

static void
remember (MazeSolverTest *test)
{
  static const char *const keys[][2] = {
    { "judge-input", "form" },
    { "judge-expect", "expectation" },
    { "judge-diagonals", "diagonals" },
    { "judge-seconds", "seconds" },
    { "judge-corners", "corner-ends" },
    { "judge-language", "language" },
    { "count-from-zero", "count-from-zero" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (maze_settings_get (), keys[i][0], test, keys[i][1], G_SETTINGS_BIND_DEFAULT);
}

GtkWidget *
maze_judge_page_new (MazeSolverTest *test, MazeChoices *choices)
{
  MazeJudgePage *self = g_object_new (MAZE_TYPE_JUDGE_PAGE, "test", test, "choices", choices, NULL);
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  remember (test);
  maze_object_bind_row (test, "form", self->form, "selected");
  maze_object_bind_row (test, "expectation", self->expectation, "selected");
  maze_object_bind_row (test, "diagonals", self->diagonals, "selected");
  maze_object_bind_row (test, "language", self->language, "selected");
  g_object_bind_property (test, "seconds", self->seconds, "value", both_ways);
  g_object_bind_property (test, "count-from-zero", self->count_from_zero, "active", both_ways);
  g_object_bind_property (test, "corner-ends", self->has_corner_ends, "active", both_ways);
  g_object_bind_property (test, "uses-own-maze", self->uses_own_maze, "active", both_ways);
  g_object_bind_property (test, "shows-guide", self->guide_button, "active", both_ways);
  maze_listen (test, "notify::has-verdict", show_failure, self);
  return GTK_WIDGET (self);
}
