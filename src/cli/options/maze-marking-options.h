/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/maze-marker.h"

/* The options that say how answers are marked. It starts as all zeros. */
typedef struct
{
  char *expect;
  gboolean all;
  gboolean strict;
} MazeMarkingOptions;

void maze_marking_options_add (MazeMarkingOptions *self, GOptionContext *context);
gboolean maze_marking_options_read (const MazeMarkingOptions *self, int origin,
                                    MazeMarkingRules *rules, GError **error);
void maze_marking_options_clear (MazeMarkingOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeMarkingOptions, maze_marking_options_clear)
