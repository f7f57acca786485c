/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The levels of the Journey with their stars. A click emits "chosen". */
#define MAZE_TYPE_JOURNEY_MAP (maze_journey_map_get_type ())
G_DECLARE_FINAL_TYPE (MazeJourneyMap, maze_journey_map, MAZE, JOURNEY_MAP, GtkGrid)

/* The one that was clicked; before that, the one that is next. */
guint maze_journey_map_get_level (MazeJourneyMap *self);
