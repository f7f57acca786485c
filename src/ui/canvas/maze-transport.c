/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/canvas/maze-transport.h"

#include "ui/widgets/maze-legend.h"
#include "ui/widgets/maze-step-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeTransport
{
  GtkBox parent_instance;

  MazeAnimator *animator;
  MazePlayback *playback;
  MazeChoices *choices;

  MazeStepBar *step_bar;
  MazeLegend *legend;
};

G_DEFINE_FINAL_TYPE (MazeTransport, maze_transport, GTK_TYPE_BOX)

static gboolean
shows_search (MazeTransport *self)
{
  return maze_playback_is_open (self->playback);
}

static gboolean
shows_legend (MazeTransport *self)
{
  return maze_playback_get_shortest (self->playback) == NULL;
}

static char *
name_comparison (MazeTransport *self, gboolean has_costs)
{
  return g_strdup (has_costs ? _ ("Show Cheapest") : _ ("Show Shortest"));
}

void
maze_transport_bind (MazeTransport *self, MazeAnimator *animator, MazePlayback *playback,
                     MazeChoices *choices)
{
  g_object_set (self, "animator", animator, "playback", playback, "choices", choices, NULL);
  maze_legend_bind (self->legend, &playback, 1, choices);
  maze_step_bar_bind (self->step_bar, MAZE_TIMELINE (animator), choices);
  maze_follow (playback, "notify::open", self);
  maze_follow (playback, "notify::has-shortest", self);
  maze_object_update (self);
}

static void
maze_transport_class_init (MazeTransportClass *klass)
{
  maze_class_add_stored (klass, "animator", MAZE_TYPE_ANIMATOR, MazeTransport, animator);
  maze_class_add_stored (klass, "playback", MAZE_TYPE_PLAYBACK, MazeTransport, playback);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeTransport, choices);
  maze_class_add_computed (klass, "shows-search", G_TYPE_BOOLEAN, shows_search);
  maze_class_add_computed (klass, "shows-legend", G_TYPE_BOOLEAN, shows_legend);

  g_type_ensure (MAZE_TYPE_LEGEND);
  g_type_ensure (MAZE_TYPE_STEP_BAR);
  maze_class_set_template (klass, "canvas/maze-transport.ui");
  maze_class_bind (klass, MazeTransport, step_bar);
  maze_class_bind (klass, MazeTransport, legend);
  maze_class_bind_callback (klass, name_comparison);
}

static void
maze_transport_init (MazeTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
