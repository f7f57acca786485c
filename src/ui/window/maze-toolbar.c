/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/maze-toolbar.h"

#include "edit/maze-operation.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-row-excuses.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeToolbar
{
  GtkWidget parent_instance;

  MazeChoices *choices;
  int names_width; /* what the tools' names add, while they are hidden */
  guint fit_source;

  GtkWidget *row;
  GtkSizeGroup *tool_names;
  GtkWidget *ground_button;
  GtkDropDown *generators;
  GtkDropDown *solvers;
};

G_DEFINE_FINAL_TYPE (MazeToolbar, maze_toolbar, GTK_TYPE_WIDGET)

static int
measure_row (MazeToolbar *self)
{
  int width;

  gtk_widget_measure (self->row, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
measure_shown_names (MazeToolbar *self)
{
  int total = 0;

  for (GSList *link = gtk_size_group_get_widgets (self->tool_names); link != NULL;
       link = link->next)
    {
      int width;

      gtk_widget_measure (link->data, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      total += width;
    }
  return total;
}

static gboolean
names_fit (MazeToolbar *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) >= measure_row (self) + self->names_width;
}

static void
fit_names (gpointer data)
{
  MazeToolbar *self = data;
  gboolean shown = names_fit (self);

  self->fit_source = 0;
  self->names_width = shown ? 0 : self->names_width + measure_shown_names (self);
  for (GSList *link = gtk_size_group_get_widgets (self->tool_names); link != NULL;
       link = link->next)
    gtk_widget_set_visible (link->data, shown);
}

static void
maze_toolbar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  MazeToolbar *self = MAZE_TOOLBAR (widget);

  gtk_widget_measure (self->row, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum -= measure_shown_names (self);
}

static void
maze_toolbar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MazeToolbar *self = MAZE_TOOLBAR (widget);

  gtk_widget_allocate (self->row, MAX (width, measure_row (self)), height, baseline, NULL);

  /* No widget may be shown or hidden in the middle of a layout. */
  if (self->fit_source == 0 && names_fit (self) != (self->names_width == 0))
    self->fit_source = g_idle_add_once (fit_names, self);
}

static const char *
excuse_generator (gpointer choices, guint row)
{
  const char *refusal = maze_generator_explain_refusal (&maze_generators[row],
                                                        maze_choices_get_recipe (choices).board);

  return refusal != NULL ? _ (refusal) : NULL;
}

static char *
describe_generator (MazeToolbar *self)
{
  MazeRecipe recipe = maze_choices_get_recipe (self->choices);
  const char *refusal = maze_generator_explain_refusal (recipe.generator, recipe.board);

  return g_strdup (_ (refusal != NULL ? refusal : recipe.generator->lesson->description));
}

static char *
describe_solver (MazeToolbar *self)
{
  return g_strdup (_ (maze_choices_get_solver (self->choices)->lesson->description));
}

void
maze_toolbar_bind (MazeToolbar *self, MazeChoices *choices)
{
  g_object_set (self, "choices", choices, NULL);
  maze_object_bind_row (choices, "generator", self->generators, "selected");
  maze_object_bind_row (choices, "solver", self->solvers, "selected");
  maze_drop_down_excuse_rows (self->generators, excuse_generator, choices);
  maze_drop_down_excuse_rows (self->solvers, maze_excuse_solver, choices);
  maze_widget_bind_excuse (self->ground_button, maze_explain_need_for_squares (), choices,
                           "square");
  maze_follow (choices, "notify", self);
  maze_object_update (self);
}

static void
maze_toolbar_dispose (GObject *object)
{
  MazeToolbar *self = MAZE_TOOLBAR (object);

  g_clear_handle_id (&self->fit_source, g_source_remove);

  gtk_widget_dispose_template (GTK_WIDGET (self), MAZE_TYPE_TOOLBAR);
  G_OBJECT_CLASS (maze_toolbar_parent_class)->dispose (object);
}

static void
maze_toolbar_class_init (MazeToolbarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_toolbar_dispose;
  GTK_WIDGET_CLASS (klass)->measure = maze_toolbar_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = maze_toolbar_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeToolbar, choices);
  maze_class_add_computed (klass, "about-generator", G_TYPE_STRING, describe_generator);
  maze_class_add_computed (klass, "about-solver", G_TYPE_STRING, describe_solver);

  maze_class_set_template (klass, "window/maze-toolbar.ui");
  maze_class_bind (klass, MazeToolbar, row);
  maze_class_bind (klass, MazeToolbar, tool_names);
  maze_class_bind (klass, MazeToolbar, ground_button);
  maze_class_bind (klass, MazeToolbar, generators);
  maze_class_bind (klass, MazeToolbar, solvers);
}

static void
maze_toolbar_init (MazeToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->generators, maze_generators, maze_n_generators);
  MAZE_DROP_DOWN_FILL (self->solvers, maze_solvers, maze_n_solvers);
}
