/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A program's standard input. Unlike GSubprocess's own pipe, it can tell what was left in it. */
typedef struct MazeInputPipe MazeInputPipe;

/* For the next program that launcher starts. */
MazeInputPipe *maze_input_pipe_new (GSubprocessLauncher *launcher, GError **error);
void maze_input_pipe_free (MazeInputPipe *self);

/* It is pollable. */
GOutputStream *maze_input_pipe_get_stream (const MazeInputPipe *self);

/* The bytes that were written and not read. */
gsize maze_input_pipe_count_waiting (const MazeInputPipe *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeInputPipe, maze_input_pipe_free)
