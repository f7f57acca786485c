/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-trace.h"

MazeTrace *
maze_trace_new (guint max_events)
{
  MazeTrace *self = g_new0 (MazeTrace, 1);

  self->events = g_array_new (FALSE, FALSE, sizeof (MazeEvent));
  self->max_events = max_events;
  return self;
}

void
maze_trace_free (MazeTrace *self)
{
  g_array_unref (self->events);
  g_free (self);
}

void
maze_trace_add (MazeTrace *self, MazeIndex index, MazeMark mark)
{
  MazeEvent event = { .index = index, .mark = mark };

  if (self->events->len == self->max_events)
    {
      g_free (g_array_steal (self->events, NULL));
      self->n_steps = 0;
      self->overflowed = TRUE;
    }
  if (!self->overflowed)
    g_array_append_val (self->events, event);
}

void
maze_trace_end_step (MazeTrace *self)
{
  if (self->events->len == 0)
    return;

  MazeEvent *last = &g_array_index (self->events, MazeEvent, self->events->len - 1);

  self->n_steps += !last->ends_step;
  last->ends_step = TRUE;
}
