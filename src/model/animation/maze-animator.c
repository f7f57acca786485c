/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-animator.h"

#include "model/maze-object.h"
#include "model/paths/maze-path-captions.h"

struct _MazeAnimator
{
  GObject parent_instance;

  MazePlayback *playback;
  MazePathSelection *selection;
  MazeChoices *choices;
};

static void init_timeline (MazeTimelineInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MazeAnimator, maze_animator, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MAZE_TYPE_TIMELINE, init_timeline))

gboolean
maze_animator_is_shown (MazeAnimator *self)
{
  return maze_playback_is_open (self->playback) || self->choices->mode == MAZE_MODE_AUTO;
}

gboolean
maze_animator_can_go (MazeAnimator *self, MazeGo where)
{
  if (!maze_playback_is_open (self->playback))
    return maze_navigation_can_go (self->selection, where);
  return maze_playback_get_step (self->playback) !=
         (where <= MAZE_GO_PREVIOUS ? 0 : maze_playback_get_n_steps (self->playback));
}

void
maze_animator_go (MazeAnimator *self, MazeGo where)
{
  gint64 step = maze_playback_get_step (self->playback);
  const gint64 steps[] = { [MAZE_GO_FIRST] = 0,
                           [MAZE_GO_PREVIOUS] = step - 1,
                           [MAZE_GO_NEXT] = step + 1,
                           [MAZE_GO_LAST] = G_MAXUINT };

  if (!maze_animator_can_go (self, where))
    return;
  if (maze_playback_is_open (self->playback))
    maze_playback_seek (self->playback, steps[where]);
  else
    maze_navigation_go (self->selection, where);
}

gboolean
maze_animator_is_playing (MazeAnimator *self)
{
  return maze_playback_is_playing (self->playback) ||
         maze_path_selection_is_playing (self->selection);
}

void
maze_animator_set_playing (MazeAnimator *self, gboolean playing)
{
  if (maze_playback_is_open (self->playback))
    maze_playback_set_playing (self->playback, playing);
  else
    maze_path_selection_set_playing (self->selection, playing);
}

void
maze_animator_advance (MazeAnimator *self, double seconds)
{
  maze_playback_advance (self->playback, seconds, self->choices->speed);
  maze_path_selection_advance (self->selection, seconds, self->choices->speed);
}

static gboolean
can_play (MazeAnimator *self)
{
  if (maze_playback_is_open (self->playback))
    return maze_playback_get_n_steps (self->playback) > 0;
  return self->choices->mode == MAZE_MODE_AUTO &&
         maze_path_selection_get_item (self->selection) != NULL;
}

static gboolean
can_go_first (MazeAnimator *self)
{
  return maze_animator_can_go (self, MAZE_GO_FIRST);
}

static gboolean
can_go_previous (MazeAnimator *self)
{
  return maze_animator_can_go (self, MAZE_GO_PREVIOUS);
}

static gboolean
can_go_next (MazeAnimator *self)
{
  return maze_animator_can_go (self, MAZE_GO_NEXT);
}

static gboolean
can_go_last (MazeAnimator *self)
{
  return maze_animator_can_go (self, MAZE_GO_LAST);
}

static char *
describe (MazeAnimator *self)
{
  return maze_playback_is_open (self->playback) ? NULL : maze_caption_selection (self->selection);
}

static guint
get_step (MazeAnimator *self)
{
  return maze_playback_get_step (self->playback);
}

static guint
count_steps (MazeAnimator *self)
{
  return maze_playback_get_n_steps (self->playback);
}

static void
go (MazeTimeline *self, MazeGo where)
{
  maze_animator_go (MAZE_ANIMATOR (self), where);
}

static void
seek (MazeTimeline *self, guint step)
{
  maze_playback_seek (MAZE_ANIMATOR (self)->playback, step);
}

static void
set_playing (MazeTimeline *self, gboolean playing)
{
  maze_animator_set_playing (MAZE_ANIMATOR (self), playing);
}

static void
init_timeline (MazeTimelineInterface *interface)
{
  interface->go = go;
  interface->seek = seek;
  interface->set_playing = set_playing;
}

static void
maze_animator_class_init (MazeAnimatorClass *klass)
{
  maze_class_add_stored (klass, "playback", MAZE_TYPE_PLAYBACK, MazeAnimator, playback);
  maze_class_add_stored (klass, "selection", MAZE_TYPE_PATH_SELECTION, MazeAnimator, selection);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeAnimator, choices);
  maze_class_add_computed (klass, "shown", G_TYPE_BOOLEAN, maze_animator_is_shown);
  maze_class_add_computed (klass, "playing", G_TYPE_BOOLEAN, maze_animator_is_playing);
  maze_class_add_computed (klass, "can-play", G_TYPE_BOOLEAN, can_play);
  maze_class_add_computed (klass, "can-go-first", G_TYPE_BOOLEAN, can_go_first);
  maze_class_add_computed (klass, "can-go-previous", G_TYPE_BOOLEAN, can_go_previous);
  maze_class_add_computed (klass, "can-go-next", G_TYPE_BOOLEAN, can_go_next);
  maze_class_add_computed (klass, "can-go-last", G_TYPE_BOOLEAN, can_go_last);
  maze_class_add_computed (klass, "step", G_TYPE_UINT, get_step);
  maze_class_add_computed (klass, "n-steps", G_TYPE_UINT, count_steps);
  maze_class_add_computed (klass, "caption", G_TYPE_STRING, describe);
}

static void
maze_animator_init (MazeAnimator *self)
{
}

MazeAnimator *
maze_animator_new (MazePlayback *playback, MazePathSelection *selection, MazeChoices *choices)
{
  MazeAnimator *self = g_object_new (MAZE_TYPE_ANIMATOR, "playback", playback, "selection",
                                     selection, "choices", choices, NULL);

  maze_follow (playback, "notify", self);
  maze_follow (selection, "notify", self);
  maze_follow (maze_path_selection_get_stats (selection), "changed", self);
  maze_follow (choices, "notify::mode", self);
  return self;
}
