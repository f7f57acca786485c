/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/judge/maze-right-answer.h"

#include "core/maze-error.h"
#include "formats/maze-notation.h"
#include "paths/list/maze-k-shortest.h"
#include "paths/maze-totals.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

#define MAX_LISTED_PATHS 20
#define COUNTING_SECONDS 10

/* Two mazes are judged at a time. */
#define MAX_BYTES (MAZE_BACKGROUND_BYTES / 2)

static gboolean
write_count (MazeGrid *grid, GString *text, GError **error)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  if (!maze_distance_tree_find (grid, MAX_BYTES, &tree, NULL, error))
    return FALSE;

  g_autoptr (MazeCount) count =
      tree != NULL
          ? maze_count_paths (tree, (MazeCountLimits){ COUNTING_SECONDS, MAX_BYTES }, NULL, NULL)
          : maze_count_new_none ();
  g_autofree char *digits = maze_big_to_digits (count->count);

  if (!count->is_exact)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_OUT_OF_REACH,
                         _ ("The paths of this maze are too many to count, so no answer can be "
                            "marked"));
  g_string_append (text, digits);
  return count->is_exact;
}

/* For a maze that has a path. */
static gboolean
write_list (MazeGrid *grid, int origin, GString *text, GError **error)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  if (!maze_distance_tree_find (grid, MAX_BYTES, &tree, NULL, error))
    return FALSE;

  g_autoptr (MazeKShortest) lister = maze_k_shortest_new (tree, MAX_BYTES);

  for (guint i = 0; i <= MAX_LISTED_PATHS; i++)
    {
      g_autoptr (MazeCompactPath) next = NULL;

      if (!maze_k_shortest_next (lister, &next, NULL, error))
        return FALSE;
      if (next == NULL)
        break;

      g_autoptr (MazePath) path = maze_compact_path_expand (next);

      g_string_append (text, i > 0 ? "\n" : "");
      if (i < MAX_LISTED_PATHS)
        maze_notation_find ("tiles")->write (path, grid, origin, text);
      else
        g_string_append (text, "…");
    }
  return TRUE;
}

gboolean
maze_right_answer_find (MazeRightAnswer *self, const MazeProblem *problem, MazeGrid *grid,
                        GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_found = TRUE;

  if (problem->expectation == MAZE_EXPECT_CHEAPEST)
    maze_find_cheapest_path (grid, &self->path, NULL, NULL);
  else if (problem->expectation != MAZE_EXPECT_COUNT)
    maze_find_shortest_path (grid, &self->path, NULL, NULL);

  if (problem->expectation == MAZE_EXPECT_COUNT)
    is_found = write_count (grid, text, error);
  else if (problem->expectation == MAZE_EXPECT_STEPS)
    g_string_printf (text, "%d", self->path != NULL ? (int) self->path->steps : -1);
  else if (self->path == NULL)
    g_string_append (text, "no path");
  else if (problem->expectation == MAZE_EXPECT_ALL)
    is_found = write_list (grid, problem->origin, text, error);
  else
    maze_notation_find ("tiles")->write (self->path, grid, problem->origin, text);
  self->text = g_string_free (g_steal_pointer (&text), FALSE);
  return is_found;
}

void
maze_right_answer_clear (MazeRightAnswer *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->path, maze_path_unref);
}
