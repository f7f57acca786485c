/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  MAZE_EXIT_DONE,
  MAZE_EXIT_ANSWER_IS_NO,
  MAZE_EXIT_BAD_INPUT,
  MAZE_EXIT_GAVE_UP,
} MazeExitStatus;

/* A command adds its options to context, and parses arguments with it. If it sets error, that is
 * printed for it. */
typedef MazeExitStatus MazeCommand (GOptionContext *context, GStrv *arguments, GError **error);

MazeCommand maze_command_book;
MazeCommand maze_command_check;
MazeCommand maze_command_convert;
MazeCommand maze_command_count;
MazeCommand maze_command_generate;
MazeCommand maze_command_info;
MazeCommand maze_command_judge;
MazeCommand maze_command_mark;
MazeCommand maze_command_mouse;
MazeCommand maze_command_paths;
MazeCommand maze_command_solve;
