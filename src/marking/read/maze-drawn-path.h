/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "marking/read/maze-unravel.h"

/* Finds the drawings of the maze in a transcript, with or without a frame, and sets is_drawn on
 * their lines. Gives the path of each that shows one, by arrows or by a mark on its tiles. Sets
 * has_marks if any is of the second kind, which leaves the order of the tiles open. */
MazeItineraries *maze_drawn_paths_find (MazeTranscript *transcript, const MazeGrid *grid,
                                        gboolean *has_marks);
