/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-timeline.h"

G_DEFINE_INTERFACE (MazeTimeline, maze_timeline, G_TYPE_OBJECT)

static void
maze_timeline_default_init (MazeTimelineInterface *interface)
{
}

void
maze_timeline_go (MazeTimeline *self, MazeGo where)
{
  MAZE_TIMELINE_GET_IFACE (self)->go (self, where);
}

void
maze_timeline_seek (MazeTimeline *self, guint step)
{
  MAZE_TIMELINE_GET_IFACE (self)->seek (self, step);
}

void
maze_timeline_play_or_pause (MazeTimeline *self)
{
  gboolean can_play;
  gboolean playing;

  g_object_get (self, "can-play", &can_play, "playing", &playing, NULL);
  if (can_play)
    MAZE_TIMELINE_GET_IFACE (self)->set_playing (self, !playing);
}
