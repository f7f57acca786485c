/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/programs/maze-solver-guide.h"

#include "formats/maze-reader.h"
#include "model/maze-example-files.h"
#include "programs/judge/maze-right-answer.h"

#define SAMPLE "maze 2\n\nS.9.\n.#..\n#..G\n"

const MazeExampleLanguage maze_example_languages[MAZE_N_EXAMPLE_LANGUAGES] = {
  { "py", "Python" },
  { "c", "C" },
};

static MazeGrid *
make_sample (const MazeProblem *problem)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (SAMPLE, sizeof SAMPLE - 1);
  g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);

  return maze_problem_admit (problem, reading->document->grid, NULL);
}

char *
maze_solver_guide_write_input (const MazeProblem *problem)
{
  g_autoptr (MazeGrid) grid = make_sample (problem);

  return maze_problem_write_input (problem, grid);
}

char *
maze_solver_guide_write_answer (const MazeProblem *problem, MazeDiagonals diagonals)
{
  g_autoptr (MazeGrid) grid = make_sample (problem);
  g_auto (MazeRightAnswer) right = { NULL };

  maze_grid_set_diagonals (grid, diagonals);
  maze_right_answer_find (&right, problem, grid, NULL);
  return g_steal_pointer (&right.text);
}

char *
maze_solver_guide_write_example (const MazeProblem *problem, guint language)
{
  g_autofree char *path =
      g_strconcat ("/org/mazewright/Mazewright/programs/", maze_forms[problem->form].name, ".",
                   maze_example_languages[language].name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (maze_example_get_resource (), path, 0, NULL);
  GString *text = g_string_new (g_bytes_get_data (bytes, NULL));

  if (problem->origin == 0)
    g_string_replace (text, "FIRST = 1", "FIRST = 0", 1);
  return g_string_free (text, FALSE);
}
