/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-captions.h"

#include "core/maze-numbers.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "

char *
maze_caption_steps (guint steps)
{
  g_autofree char *count = maze_format_count (steps);

  return g_strdup_printf (ngettext ("%s step", "%s steps", steps), count);
}

char *
maze_caption_turns (guint turns)
{
  g_autofree char *count = maze_format_count (turns);

  return g_strdup_printf (ngettext ("%s turn", "%s turns", turns), count);
}

char *
maze_caption_path (MazePathItem *item)
{
  g_autofree char *number = maze_group_digits (maze_path_item_get_number (item));

  return g_strdup_printf (_ ("Path %s"), number);
}

char *
maze_caption_headline (MazeWorkspace *workspace)
{
  MazePathList *list = maze_workspace_get_path_list (workspace);
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (list));
  g_autofree char *count = maze_format_count (n_rows);

  switch (maze_path_list_get_state (list))
    {
    case MAZE_LIST_NO_ENTRANCE:
      return g_strdup (_ ("No entrance"));
    case MAZE_LIST_NO_EXIT:
      return g_strdup (_ ("No exit"));
    case MAZE_LIST_NO_PATH:
      return g_strdup (_ ("No path"));
    case MAZE_LIST_COMPLETE:
      return g_strdup_printf (ngettext ("%s path", "%s paths", n_rows), count);
    case MAZE_LIST_GROWING:
    case MAZE_LIST_FULL:
      if (n_rows == 0)
        return g_strdup (_ ("Too large to list"));
      return g_strdup_printf (ngettext ("at least %s path", "at least %s paths", n_rows), count);
    default:
      return g_strdup (_ ("Looking for paths…"));
    }
}

char *
maze_caption_detail (MazeWorkspace *workspace)
{
  MazePathList *list = maze_workspace_get_path_list (workspace);
  g_autoptr (MazePathItem) first = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_autofree char *steps =
      first != NULL ? maze_caption_steps (maze_path_item_get_route (first)->steps) : NULL;

  switch (maze_path_list_get_state (list))
    {
    case MAZE_LIST_NO_ENTRANCE:
      if (maze_model_get_grid (maze_workspace_get_model (workspace))->exits->len == 0)
        return g_strdup (_ ("Place an entrance and an exit with their tools, or generate a maze."));
      return g_strdup (_ ("Choose the Entrance tool and click a tile."));
    case MAZE_LIST_NO_EXIT:
      return g_strdup (_ ("Choose the Exit tool and click a tile."));
    case MAZE_LIST_NO_PATH:
      return g_strdup (_ ("Walls cut the exit off. Open a way with the Floor tool."));
    case MAZE_LIST_FULL:
      return g_strdup (_ ("No more paths fit in memory. Solve still finds the shortest."));
    default:
      return steps != NULL ? g_strdup_printf (_ ("Shortest: %s"), steps) : g_strdup ("");
    }
}

char *
maze_caption_tour (MazeWorkspace *workspace)
{
  MazePathList *list = maze_workspace_get_path_list (workspace);
  MazePathItem *item = maze_tour_get_item (maze_workspace_get_tour (workspace));

  if (item == NULL)
    return maze_caption_headline (workspace);

  g_autofree char *number = maze_group_digits (maze_path_item_get_number (item));
  g_autofree char *total = maze_format_count (g_list_model_get_n_items (G_LIST_MODEL (list)));

  if (maze_path_list_get_state (list) == MAZE_LIST_COMPLETE)
    return g_strdup_printf (_ ("Path %s of %s"), number, total);
  return g_strdup_printf (_ ("Path %s of at least %s"), number, total);
}

static char *
describe_step (MazePlayback *playback)
{
  g_autofree char *step = maze_format_count (maze_playback_get_step (playback));
  g_autofree char *total = maze_format_count (maze_playback_get_n_steps (playback));

  if (maze_playback_get_job (playback) != NULL)
    return g_strdup (_ ("Solving…"));

  /* Translators: the steps of an algorithm, not those of a path */
  return g_strdup_printf (_ ("step %s of %s"), step, total);
}

char *
maze_caption_search_result (MazePlayback *playback)
{
  const MazeSolver *solver = maze_playback_get_solver (playback);
  const MazeSolution *solution = maze_playback_get_solution (playback);

  if (solution == NULL)
    {
      g_autofree char *step = describe_step (playback);

      return g_strjoin (SEPARATOR, _ (solver->title), step, NULL);
    }

  g_autofree char *count = maze_format_count (solution->visited);
  g_autofree char *visited =
      g_strdup_printf (ngettext ("%s tile visited", "%s tiles visited", solution->visited), count);
  g_autofree char *time = maze_format_seconds (solution->seconds);
  g_autofree char *steps = solution->path != NULL ? maze_caption_steps (solution->path->steps)
                                                  : g_strdup (_ ("No path"));

  return g_strjoin (SEPARATOR, _ (solver->title), steps, visited, time,
                    maze_playback_is_too_long (playback) ? _ ("too long to replay") : NULL, NULL);
}
