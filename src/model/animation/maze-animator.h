/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/animation/maze-playback.h"
#include "model/maze-choices.h"
#include "model/paths/maze-path-navigation.h"

/* Steers the search while one is open, and the walk through the paths otherwise.
 *
 * It is a MazeTimeline, and has the properties "shown" and the "caption" of the selection. */
#define MAZE_TYPE_ANIMATOR (maze_animator_get_type ())
G_DECLARE_FINAL_TYPE (MazeAnimator, maze_animator, MAZE, ANIMATOR, GObject)

MazeAnimator *maze_animator_new (MazePlayback *playback, MazePathSelection *selection,
                                 MazeChoices *choices);

/* Whether a search is open, or the mode is Auto. */
gboolean maze_animator_is_shown (MazeAnimator *self);

gboolean maze_animator_can_go (MazeAnimator *self, MazeGo where);
void maze_animator_go (MazeAnimator *self, MazeGo where);

gboolean maze_animator_is_playing (MazeAnimator *self);
void maze_animator_set_playing (MazeAnimator *self, gboolean playing);
void maze_animator_advance (MazeAnimator *self, double seconds);
