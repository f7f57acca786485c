/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A sentence that floats over the maze, and so moves nothing. */
#define MAZE_TYPE_NOTICE (maze_notice_get_type ())
G_DECLARE_FINAL_TYPE (MazeNotice, maze_notice, MAZE, NOTICE, GtkBox)

/* The first stays until it is closed; its button may be NULL. */
void maze_notice_show (MazeNotice *self, const char *sentence, const char *button,
                       const char *action);
void maze_notice_show_in_passing (MazeNotice *self, const char *sentence);

/* Adds a check button to the notice on show, for an action that is on or off. */
void maze_notice_offer (MazeNotice *self, const char *label, const char *action);

/* Changes the sentence, unless another has taken its place. */
void maze_notice_reword (MazeNotice *self, const char *sentence, const char *replacement);

void maze_notice_close (MazeNotice *self);
