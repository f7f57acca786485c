/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/read/maze-mentions.h"

/* One way to count what an answer writes. */
typedef struct
{
  int origin;
  gboolean is_transposed;
  gboolean is_list; /* so a line of moves is a whole path, and no part of one that is wrapped */
} MazeConvention;

/* The paths that an answer gives, as yet unjudged. */
typedef struct
{
  GPtrArray *itineraries; /* MazeItinerary */
  guint called_shortest;  /* as in a MazeAnswer */
  guint n_lines;          /* that they are written on */
  gboolean has_words;     /* on those lines, or mentions that were left out */
} MazeItineraries;

MazeItineraries *maze_itineraries_new (void);
void maze_itineraries_free (MazeItineraries *self);

/* The steps that they have together, with those that only a last direction gives. */
gsize maze_itineraries_count_steps (const MazeItineraries *self);

/* Parts mentions into paths. Only a remark such as "from (1,1) to (9,8)" is left out: a piece that
 * makes no sense is a path too, and a wrong one. */
MazeItineraries *maze_unravel (const GArray *mentions, const MazeGrid *grid,
                               MazeConvention convention);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeItineraries, maze_itineraries_free)
