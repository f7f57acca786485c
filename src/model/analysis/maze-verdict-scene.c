/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/analysis/maze-verdict-scene.h"

#include <glib/gi18n.h>

static const MazePath *
get_lacking (const MazeVerdict *verdict)
{
  if (verdict->fault == MAZE_FAULT_PATH_MISSING)
    return verdict->list->missing;
  return verdict->fault == MAZE_FAULT_DENIES_PATH ? verdict->shortest : NULL;
}

void
maze_verdict_fill_scene (const MazeVerdict *verdict, MazeScene *scene)
{
  const MazePath *lacking = get_lacking (verdict);
  const MazeAttempt *attempt = verdict->attempt;

  if (lacking == NULL && attempt == NULL)
    return;
  scene->path = lacking != NULL ? lacking : attempt->right_part;
  scene->previous_path = NULL;
  scene->shows_marker = FALSE;
  if (lacking == NULL && attempt->fault != MAZE_FAULT_NONE)
    scene->wrong_tile = &attempt->wrong_tile;
}

char *
maze_verdict_caption_scene (const MazeVerdict *verdict)
{
  g_autofree char *notes = maze_verdict_join_notes (verdict, "\n");
  g_autofree char *drawn = NULL;

  if (get_lacking (verdict) != NULL)
    drawn = g_strdup (_ ("The maze shows a path that the answer lacks."));
  else if (verdict->n_paths > 1)
    drawn = g_strdup_printf (_ ("The maze shows path %u of the answer."), verdict->attempt->number);
  return drawn != NULL ? g_strjoin ("\n", drawn, *notes != '\0' ? notes : NULL, NULL)
                       : g_steal_pointer (&notes);
}
