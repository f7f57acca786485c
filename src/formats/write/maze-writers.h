/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"

/* The functions of the table in maze-writer.c. */
typedef gboolean MazeWrite (const MazeDocument *document, GString *text, GError **error);

MazeWrite maze_write_native;
MazeWrite maze_write_graph;

MazeWrite maze_write_c_array;
MazeWrite maze_write_csv;
MazeWrite maze_write_grid;
MazeWrite maze_write_matrix;
MazeWrite maze_write_movingai;

MazeWrite maze_write_c_array_with_ends;
MazeWrite maze_write_csv_with_ends;
MazeWrite maze_write_matrix_with_ends;

/* These get only grids that pass maze_cells_check_grid(). */
MazeWrite maze_write_line_art;
MazeWrite maze_write_maz;
MazeWrite maze_write_micromouse;
MazeWrite maze_write_num;
