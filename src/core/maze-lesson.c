/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-lesson.h"

#include <glib/gi18n.h>

const char *
maze_lesson_name_mark (const MazeLesson *self, MazeMark mark)
{
  gboolean has_own = self->marks[MAZE_MARK_FRONTIER] || self->marks[MAZE_MARK_VISITED];
  gboolean is_heap = self->list == MAZE_LIST_IS_HEAP;

  if (has_own)
    return self->marks[mark] != NULL ? _ (self->marks[mark]) : NULL;
  if (mark == MAZE_MARK_FRONTIER)
    return is_heap ? _ ("Open list") : _ ("Frontier");
  if (mark == MAZE_MARK_VISITED)
    return is_heap ? _ ("Closed list") : _ ("Visited");
  return NULL;
}
