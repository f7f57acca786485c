/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-show.h"

#include <glib/gi18n.h>

#define MIDDLE_SPEED 0.5

MazeShow *
maze_show_new (const MazeAlgorithm *algorithm)
{
  return g_atomic_rc_box_dup (sizeof (MazeShow),
                              (&(MazeShow){ { *algorithm }, 1, G_MAXUINT, .speed = MIDDLE_SPEED }));
}

MazeShow *
maze_show_new_for_playback (MazePlayback *playback, MazeChoices *choices)
{
  MazeShow *self = maze_show_new (maze_playback_get_algorithm (playback));

  self->step = maze_playback_get_step (playback);
  self->shows_shortest = choices->shows_shortest;
  self->speed = choices->speed;
  return self;
}

MazeShow *
maze_show_new_for_race (MazeRace *race, MazeChoices *choices)
{
  g_autoptr (MazeShow) self = g_atomic_rc_box_new0 (MazeShow);

  for (guint lane = 0; lane < MAZE_N_LANES; lane++)
    {
      MazePlayback *playback = maze_race_get_playback (race, lane);

      if (maze_playback_is_open (playback))
        self->algorithms[self->n_algorithms++] = *maze_playback_get_algorithm (playback);
      self->step = MAX (self->step, maze_playback_get_step (playback));
    }
  self->speed = choices->speed;
  return self->n_algorithms > 0 ? g_steal_pointer (&self) : NULL;
}

MazeShow *
maze_show_new_tour (GPtrArray *items)
{
  return g_atomic_rc_box_dup (sizeof (MazeShow),
                              (&(MazeShow){ .tour = items, .speed = MIDDLE_SPEED }));
}

MazeShow *
maze_show_new_for_selection (MazePathSelection *selection, MazeChoices *choices)
{
  MazePathList *list = maze_path_stats_get_list (maze_path_selection_get_stats (selection));
  guint n_rows = maze_path_list_count_rows (list);
  guint n_paths = MIN (n_rows, MAZE_MAX_TOUR);
  guint position = maze_path_selection_get_position (selection);
  guint first = position == MAZE_NO_SELECTION ? 0 : MIN (position, n_rows - n_paths);

  if (n_paths == 0)
    return NULL;

  MazeShow *self = maze_show_new_tour (g_ptr_array_new_with_free_func (g_object_unref));

  for (guint i = 0; i < n_paths; i++)
    g_ptr_array_add (self->tour, g_list_model_get_item (G_LIST_MODEL (list), first + i));
  self->speed = choices->speed;
  return self;
}

MazeShow *
maze_show_ref (MazeShow *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_clear_pointer (&((MazeShow *) self)->tour, g_ptr_array_unref);
}

void
maze_show_unref (MazeShow *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
maze_show_dup_title (const MazeShow *self)
{
  if (self->tour != NULL)
    return g_strdup_printf (ngettext ("A tour of %u path", "A tour of %u paths", self->tour->len),
                            self->tour->len);
  if (self->n_algorithms > 1)
    return g_strdup (_ ("The comparison"));
  return maze_algorithm_dup_title (&self->algorithms[0]);
}
