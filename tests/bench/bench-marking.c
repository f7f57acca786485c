/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Marking a folder of 1,000 answers into a table, beside only reading the same files. */

#include "test-support.h"

#include "export/maze-class-set.h"
#include "formats/maze-file.h"
#include "formats/maze-notation.h"
#include "marking/maze-mark-sheet.h"

#define N_ANSWERS 1000
#define N_ROUNDS 5

static MazeMarkSheet *
mark (GFile *mazes, GFile *answers)
{
  return maze_mark_sheet_new (mazes, answers, (MazeMarkingRules){ MAZE_GOAL_SHORTEST, 1 },
                              maze_load_for_marking, NULL, NULL, NULL);
}

/* In each notation, from 0 or from 1, among other lines; and every tenth cut short. */
static void
hand_in (const MazeMarkRow *row, guint number, GFile *answers)
{
  g_autoptr (MazeReading) reading = maze_load_for_marking (row->pair->maze, NULL, NULL);
  g_autoptr (GString) text = g_string_new ("学号 20230101\n迷宫路径如下：\n");
  g_autofree char *name = g_strconcat (row->pair->name, ".txt", NULL);
  g_autoptr (GFile) file = g_file_get_child (answers, name);

  maze_notations[number % maze_n_notations].write (row->verdict->shortest, reading->document->grid,
                                                   (int) (number / maze_n_notations % 2), text);
  if (number % 10 == 0)
    g_string_truncate (text, text->len - 25);
  g_string_append_printf (text, "\n路径长度：%u\n", row->shortest_steps);
  g_file_delete (file, NULL, NULL);
  g_file_set_contents_full (g_file_peek_path (file), text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600,
                            NULL);
}

static void
measure (int side)
{
  g_autofree char *path = g_dir_make_tmp ("bench-marking-XXXXXX", NULL);
  g_autoptr (GFile) mazes = g_file_new_for_path (path);
  g_autoptr (GFile) key = g_file_get_child (mazes, MAZE_KEY_FOLDER);
  MazeClassSet set = { maze_recipe_default (), N_ANSWERS, maze_target_find ("maze") };
  g_autofree char *loss = NULL;
  double marking = G_MAXDOUBLE;
  double reading = G_MAXDOUBLE;

  set.recipe.rows = set.recipe.columns = side;
  set.recipe.loops = 5;
  g_assert_true (maze_class_set_write (&set, mazes, &loss, NULL, NULL));

  g_autoptr (MazeMarkSheet) solved = mark (mazes, key);

  for (guint i = 0; i < N_ANSWERS; i++)
    hand_in (&g_array_index (solved->rows, MazeMarkRow, i), i, key);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (MazeMarkSheet) sheet = mark (mazes, key);

      g_bytes_unref (maze_mark_sheet_to_csv (sheet));
      marking = MIN (marking, g_timer_elapsed (timer, NULL));
      g_assert_cmpuint (sheet->n_right, ==, N_ANSWERS - N_ANSWERS / 10);
      g_timer_start (timer);
      for (guint i = 0; i < N_ANSWERS; i++)
        {
          const MazePair *pair = g_array_index (sheet->rows, MazeMarkRow, i).pair;

          g_bytes_unref (maze_file_load (pair->maze, NULL, NULL));
          g_bytes_unref (maze_file_load (pair->answers->pdata[0], NULL, NULL));
        }
      reading = MIN (reading, g_timer_elapsed (timer, NULL));
    }
  g_print ("%d answers on %dx%d: marked in %.0f ms; only reading the files takes %.0f ms\n",
           N_ANSWERS, side, side, marking * 1e3, reading * 1e3);
  test_remove_tree (path);
}

int
main (void)
{
  measure (21);
  measure (41);
  return 0;
}
