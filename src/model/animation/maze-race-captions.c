/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/animation/maze-race-captions.h"

#include "core/maze-numbers.h"
#include "model/maze-captions.h"

#include <glib/gi18n.h>

const char *
maze_race_name_result (const MazeGrid *grid, guint result)
{
  const char *visited = maze_grid_is_square (grid) ? _ ("Tiles visited") : _ ("Cells visited");
  const char *names[MAZE_N_RESULTS] = {
    _ ("Steps"), _ ("Cost"), _ ("Turns"), visited, _ ("Largest frontier"), _ ("Time"),
  };

  return names[result];
}

void
maze_race_describe_results (MazePlayback *lane, char **texts)
{
  const MazeSolution *solution = maze_playback_get_solution (lane);

  for (guint i = 0; i < MAZE_N_RESULTS && solution == NULL; i++)
    texts[i] = g_strdup (i == 0 && maze_playback_get_job (lane) != NULL ? _ ("Solving…") : "");
  if (solution == NULL)
    return;

  texts[0] = solution->path != NULL
                 ? maze_format_count (solution->path->steps)
                 : g_strdup (solution->excuse != NULL ? _ ("Gave up") : _ ("No path"));
  texts[1] = solution->path != NULL ? maze_cost_format_grouped (solution->cost) : g_strdup ("");
  texts[2] = solution->path != NULL ? maze_format_count (solution->path->turns) : g_strdup ("");
  texts[3] = maze_format_count (solution->visited);
  texts[4] = maze_format_count (maze_playback_get_cursor (lane)->trace->most_listed);
  texts[5] = maze_format_seconds (solution->seconds);
}

char *
maze_race_caption_lane (MazePlayback *lane)
{
  if (!maze_playback_is_open (lane))
    return NULL;

  g_autofree char *title = maze_algorithm_dup_title (maze_playback_get_algorithm (lane));
  g_autofree char *step = maze_format_count (maze_playback_get_step (lane));
  g_autofree char *total = maze_format_count (maze_playback_get_n_steps (lane));
  g_autofree char *progress = g_strdup_printf (_ ("step %s of %s"), step, total);

  return g_strjoin (MAZE_SEPARATOR, title, maze_playback_get_n_steps (lane) > 0 ? progress : NULL,
                    NULL);
}

char *
maze_race_name_mark (MazePlayback *const *lanes, guint n_lanes, MazeMark mark)
{
  const char *names[MAZE_N_LANES + 1] = { NULL };
  guint n_names = 0;

  for (guint i = 0; i < n_lanes; i++)
    {
      const MazeLesson *lesson = maze_playback_get_lesson (lanes[i]);
      const char *name = lesson != NULL ? maze_lesson_name_mark (lesson, mark) : NULL;

      if (name != NULL && !g_strv_contains (names, name))
        names[n_names++] = name;
    }
  return n_names > 0 ? g_strjoinv (" / ", (char **) names) : NULL;
}
