/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "platform/maze-input-pipe.h"

#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>
#include <sys/ioctl.h>

struct MazeInputPipe
{
  GSubprocessLauncher *launcher; /* which owns the reading end */
  int reading_end;
  GOutputStream *stream;
};

MazeInputPipe *
maze_input_pipe_new (GSubprocessLauncher *launcher, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return NULL;
  g_subprocess_launcher_take_stdin_fd (launcher, ends[0]);

  MazeInputPipe *self = g_new (MazeInputPipe, 1);

  *self =
      (MazeInputPipe){ g_object_ref (launcher), ends[0], g_unix_output_stream_new (ends[1], TRUE) };
  return self;
}

void
maze_input_pipe_free (MazeInputPipe *self)
{
  g_object_unref (self->stream);
  g_object_unref (self->launcher);
  g_free (self);
}

GOutputStream *
maze_input_pipe_get_stream (const MazeInputPipe *self)
{
  return self->stream;
}

gsize
maze_input_pipe_count_waiting (const MazeInputPipe *self)
{
  int n_bytes = 0;

  ioctl (self->reading_end, FIONREAD, &n_bytes);
  return (gsize) n_bytes;
}
