/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

typedef enum
{
  MAZE_GO_FIRST,
  MAZE_GO_PREVIOUS,
  MAZE_GO_NEXT,
  MAZE_GO_LAST,
} MazeGo;

/* Whatever can be played, stepped through and rewound.
 *
 * Each has the boolean properties "playing", "can-play", and "can-go-first" and its like, and the
 * guints "step" and "n-steps". */
#define MAZE_TYPE_TIMELINE (maze_timeline_get_type ())
G_DECLARE_INTERFACE (MazeTimeline, maze_timeline, MAZE, TIMELINE, GObject)

struct _MazeTimelineInterface
{
  GTypeInterface parent_interface;

  void (*go) (MazeTimeline *self, MazeGo where);
  void (*seek) (MazeTimeline *self, guint step);
  void (*set_playing) (MazeTimeline *self, gboolean playing);
};

/* Both pause. */
void maze_timeline_go (MazeTimeline *self, MazeGo where);
void maze_timeline_seek (MazeTimeline *self, guint step);

void maze_timeline_play_or_pause (MazeTimeline *self);
