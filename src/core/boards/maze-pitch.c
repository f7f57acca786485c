/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/boards/maze-pitch.h"

#include <math.h>

int
maze_pitch_count (double length, double pitch)
{
  return (int) CLAMP (floor (length / pitch), -G_MAXINT16, G_MAXINT16);
}

MazeArea
maze_pitch_cover (MazePoint pitch, MazeBox box)
{
  return (MazeArea){
    { maze_pitch_count (box.first.y, pitch.y) - 1, maze_pitch_count (box.first.x, pitch.x) - 1 },
    { maze_pitch_count (box.end.y, pitch.y) + 2, maze_pitch_count (box.end.x, pitch.x) + 2 },
  };
}

guint
maze_sides_join (const MazePoint *corners, const MazeDirection *moves, guint n_corners,
                 MazeSide *sides)
{
  for (guint i = 0; i < n_corners; i++)
    sides[i] = (MazeSide){ corners[i], corners[i + 1 < n_corners ? i + 1 : 0], moves[i] };
  return n_corners;
}

guint
maze_sides_of_square (MazePoint centre, MazeSide *sides)
{
  static const MazeDirection moves[] = { MAZE_UP, MAZE_RIGHT, MAZE_DOWN, MAZE_LEFT };
  double half = MAZE_CELL_WIDTH / 2;
  const MazePoint corners[] = { { centre.x - half, centre.y - half },
                                { centre.x + half, centre.y - half },
                                { centre.x + half, centre.y + half },
                                { centre.x - half, centre.y + half } };

  return maze_sides_join (corners, moves, G_N_ELEMENTS (corners), sides);
}
