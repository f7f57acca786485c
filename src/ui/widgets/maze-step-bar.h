/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-choices.h"
#include "model/maze-timeline.h"

#include <gtk/gtk.h>

/* The buttons, the slider and the speed that steer a MazeTimeline.
 *
 * "play-name" is what its play button is called. While "walks-paths" is set, the other buttons are
 * named for paths and not steps, and "caption" takes the place of the slider. */
#define MAZE_TYPE_STEP_BAR (maze_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (MazeStepBar, maze_step_bar, MAZE, STEP_BAR, GtkBox)

void maze_step_bar_bind (MazeStepBar *self, MazeTimeline *timeline, MazeChoices *choices);

/* The keys that the tooltips name then work while the focus is in widget, which must hold the bar.
 * The main window has them as actions. */
void maze_step_bar_add_keys (MazeStepBar *self, GtkWidget *widget);
