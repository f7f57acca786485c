/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "core/maze-error.h"
#include "formats/maze-notation.h"
#include "marking/maze-answer-guess.h"
#include "marking/maze-marker.h"

#include <string.h>

#define N_GRIDS 400
#define MOST_PATHS 40

/* Two ways round a block: east first, or south first. */
#define RING "maze 1\n\nS...\n.##.\n.##.\n...G\n"
#define SEALED "maze 1\n\nS.#.\n.##.\n##..\n...G\n"
#define EAST "(1,1) (1,2) (1,3) (1,4) (2,4) (3,4) (4,4)"
#define SOUTH "(1,1) (2,1) (3,1) (4,1) (4,2) (4,3) (4,4)"
#define LEFT_OUT MAZE_ASSUMED_TEXT_LEFT_OUT

typedef struct
{
  const char *text;
  MazeFault fault;
  MazeAssumptions assumptions;
} Case;

static MazeVerdict *
mark (MazeGrid *grid, const char *text, MazeMarkingRules rules)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return maze_mark (grid, bytes, rules, NULL, NULL);
}

static void
check_cases (const char *maze, MazeMarkingGoal goal, const Case *cases, guint n_cases)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text (maze);

  for (const Case *each = cases; each < cases + n_cases; each++)
    {
      g_autoptr (MazeVerdict) verdict = mark (grid, each->text, (MazeMarkingRules){ goal, 1 });
      g_autoptr (MazeVerdict) strict = mark (grid, each->text, (MazeMarkingRules){ goal, 1, TRUE });

      if (verdict->fault != each->fault || verdict->assumptions != each->assumptions ||
          strict->assumptions != 0 ||
          (strict->fault == MAZE_FAULT_NONE) != (each->fault == 0 && each->assumptions == 0))
        {
          g_printerr ("%s\n%s [%#x]; strictly: %s\n", each->text, verdict->sentence,
                      verdict->assumptions, strict->sentence);
          g_test_fail ();
        }
    }
}

static void
test_what_programs_print (void)
{
  static const Case cases[] = {
    { "入口(1,1) 出口(4,4)\n" EAST, 0, LEFT_OUT },
    { "Path from (1,1) -> (4,4):\n" EAST "\nPress any key . . .", 0, LEFT_OUT },
    { "迷宫大小：(5,7)\n路径：" EAST "，共 6 步", 0, LEFT_OUT },
    { "\t(1,1)\t(1,2)\t(1,3)\r\n\t(1,4)\t(2,4)\t(3,4)\r\n\t(4,4)\r\n" },
    { "\x01\x81\xff\n" EAST },
    { "\033[1;32m" EAST "\033[0m" },
    { "第1步：(1,1)\n第2步：(2,1)\n第3步：(3,1)\n第4步：(4,1)\n第5步：(4,2)\n第6步：(4,3)\n第7步：("
      "4,4)",
      0, LEFT_OUT },
    { "(4,4)<-(4,3,0)<-(4,2,0)<-(4,1,0)<-(3,1,1)<-(2,1,1)<-(1,1,1)", 0,
      MAZE_ASSUMED_BACKWARDS | MAZE_ASSUMED_DIRECTIONS_FROM_0 },
    { "(3,4,2) (2,4,2) (1,4,2) (1,3,1) (1,2,1) (1,1,1)", 0, MAZE_ASSUMED_BACKWARDS },
    { "(1,1,1,↓)(2,1,1,↓)(3,1,1,↓)(4,1,2,→)(4,2,2,→)(4,3,2,→)(4,4,0,)" },
    { "(1,1,4) (1,2,4) (1,3,4) (1,4,1) (2,4,1) (3,4,1) (4,4,-1)", 0, MAZE_ASSUMED_OWN_DIRECTIONS },
    { "(1,1,east) (1,2,East) (1,3,'E') (1,4,向下) (2,4,down) (3,4,南) (4,4,终点)" },
    { "[0][0] [0][1] [0][2] [0][3] [1][3] [2][3] [3][3]", 0, MAZE_ASSUMED_FROM_0 },
    { "<x=1, y=1><x=1, y=2><x=1, y=3><x=1, y=4><x=2, y=4><x=3, y=4><x=4, y=4>" },
    { "7\n1 1\n2 1\n3 1\n4 1\n4 2\n4 3\n4 4\n", 0, LEFT_OUT },
    { "Size: 4 4\nrow col\n1 1\n2 1\n3 1\n4 1\n4 2\n4 3\n4 4\nTime: 0.25 s", 0, LEFT_OUT },
    { "4 4   3 4   2 4   1 4\n1 3   1 2   1 1", 0, MAZE_ASSUMED_BACKWARDS },
    { "0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n0,0->0,1->0,2->0,3->1,3->2,3->3,3", 0,
      LEFT_OUT | MAZE_ASSUMED_FROM_0 },
    { "迷宫路径如下\n右右右下下下\nEnd", 0, LEFT_OUT },
    { "The path is RRRDDD (6 steps)", 0, LEFT_OUT },
    { "right, right, right, down, down, down" },
    { "Moves:\nRRRD\nDD\n", 0, LEFT_OUT },
    { "{\n  \"moves\": \"RRRDDD\",\n  \"start\": [\n    1,\n    1\n  ]\n}" },
    { "S>>v\n.##v\n.##v\n...G" },
    { "* * * *\n0 1 1 *\n0 1 1 *\n0 0 0 *", 0, MAZE_ASSUMED_DRAWING },
    { "1 1 1 1 1 1\n1 2 3 3 0 1\n1 2 1 1 0 1\n1 2 1 1 0 1\n1 2 2 2 2 1\n1 1 1 1 1 1", 0,
      MAZE_ASSUMED_DRAWING },
    { "■■■■■■\n■◇◇◇◇■\n■  ■■◇■\n■  ■■◇■\n■      ◇■\n■■■■■■", 0, MAZE_ASSUMED_DRAWING },
    { EAST "\n" SOUTH, 0, MAZE_ASSUMED_FIRST_OF_MANY },

    { "", MAZE_FAULT_EMPTY },
    { "Segmentation fault", MAZE_FAULT_UNREADABLE },
    { "S...\n.##.\n.##.\n...G", MAZE_FAULT_UNREADABLE },
    { "No path.", MAZE_FAULT_DENIES_PATH },
    { "S*..\n**#.\n*##.\n***G", MAZE_FAULT_WALL, MAZE_ASSUMED_DRAWING },
    { "S**.\n.##.\n.##*\n...G", MAZE_FAULT_STOPS_SHORT, MAZE_ASSUMED_DRAWING },
    { EAST "\n(4,3)", MAZE_FAULT_PAST_EXIT },
    { EAST "\n(1,1) (1,2) (2,2)", MAZE_FAULT_WALL },
    { "RRRDDD\nL", MAZE_FAULT_OUTSIDE },
    { "(0,0) (0,1) (1,1)", MAZE_FAULT_WALL, MAZE_ASSUMED_FROM_0 },
    { "(1,1,1) (1,2,1) (1,3,X) (1,4,2) (2,4,2) (3,4,2)", MAZE_FAULT_WRONG_DIRECTION },
    { "Path: (1,2) (1,3) (1,4) (2,4) (3,4) (4,4)", MAZE_FAULT_WRONG_START, LEFT_OUT },
  };

  check_cases (RING, MAZE_GOAL_ANY_PATH, cases, G_N_ELEMENTS (cases));
}

static void
test_no_path (void)
{
  static const Case cases[] = {
    { "-1" },
    { "NO" },
    { "No solution!" },
    { "There is no path from an entrance to an exit" },
    { "The maze does not have a path" },
    { "Path not found" },
    { "该迷宫无解！" },
    { "沒有路徑" },
    { "找不到从入口到出口的路径" },
    { "从(1,1)到(4,4)不存在通路" },
    { "无法到达终点" },
    { "{\"found\":false,\"moves\":null}" },
    { "4 4\n0 0 1 0\n0 1 1 0\n1 1 0 0\n0 0 0 0\n共 0 条路径", 0, LEFT_OUT },
    { "0表示通路，1表示没有路", MAZE_FAULT_UNREADABLE },
    { "共 10 条路径", MAZE_FAULT_UNREADABLE },
    { "", MAZE_FAULT_EMPTY },
    { EAST "\nNo path", MAZE_FAULT_WALL, LEFT_OUT },
  };

  check_cases (SEALED, MAZE_GOAL_ANY_PATH, cases, G_N_ELEMENTS (cases));
}

static void
test_lists (void)
{
  static const Case cases[] = {
    { "RRRDDD\nDDDRRR" },
    { "[[(0,0),(0,1),(0,2),(0,3),(1,3),(2,3),(3,3)], [(0,0),(1,0),(2,0),(3,0),(3,1),(3,2),(3,3)]]",
      0, MAZE_ASSUMED_FROM_0 },
    { "  1: " EAST "\n  2: " SOUTH "\n最短路径如下:\n长度: 7\n路径: " EAST, 0,
      LEFT_OUT | MAZE_ASSUMED_SHORTEST_AGAIN },
    { EAST "\n" SOUTH "\nNo more paths", 0, LEFT_OUT },
    { EAST "\n" SOUTH "\n" EAST, MAZE_FAULT_PATH_REPEATED },
    { SOUTH, MAZE_FAULT_PATH_MISSING },
    { "RRRDDD\nDDR\nDDDRRR", MAZE_FAULT_WALL },
    { "", MAZE_FAULT_EMPTY },
  };

  check_cases (RING, MAZE_GOAL_ALL_PATHS, cases, G_N_ELEMENTS (cases));
}

static void
test_swapped_axes_are_told (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("maze 1\n\nS..\n##G\n");
  g_autoptr (MazeVerdict) verdict =
      mark (grid, "(0,0) (1,0) (2,0) (2,1)", (MazeMarkingRules){ .origin = 1 });

  g_assert_cmpint (verdict->fault, ==, MAZE_FAULT_WALL);
  g_assert_true (verdict->is_transposed);
}

static void
write_list (GString *text, const GPtrArray *paths, const MazeGrid *grid, guint notation, int origin)
{
  for (guint i = 0; i < paths->len; i++)
    maze_notation_write_entry (&maze_notations[notation], "12", paths->pdata[i], grid, origin,
                               text);
}

static void
check_own_lists (MazeGrid *grid, GPtrArray *paths, MazeRandom *random)
{
  MazeMarkingRules rules = { MAZE_GOAL_ALL_PATHS, (int) maze_random_below (random, 2), TRUE };

  for (guint notation = 0; notation < maze_n_notations; notation++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      write_list (text, paths, grid, notation, rules.origin);

      g_autoptr (MazeVerdict) verdict = mark (grid, text->str, rules);

      g_assert_cmpuint (verdict->list->n_listed, ==, paths->len);
      g_assert_cmpuint (verdict->list->n_wrong, ==, 0);

      /* A drawing does not say which of two entrances beside it a path leaves. */
      if (notation < MAZE_N_LINE_NOTATIONS ||
          (grid->entrances->len == 1 && grid->exits->len == 1 && grid->board->n_moves == 4))
        g_assert_cmpint (verdict->fault, ==, MAZE_FAULT_NONE);
    }
  if (paths->len < 2)
    return;

  g_autoptr (MazePath) dropped =
      g_ptr_array_steal_index (paths, maze_random_below (random, paths->len));
  g_autoptr (GString) text = g_string_new (NULL);

  g_ptr_array_add (paths, maze_path_ref (paths->pdata[0]));
  write_list (text, paths, grid, maze_random_below (random, MAZE_N_LINE_NOTATIONS), rules.origin);

  g_autoptr (MazeVerdict) verdict = mark (grid, text->str, rules);

  g_assert_cmpint (verdict->fault, ==, MAZE_FAULT_PATH_REPEATED);
  g_assert_cmpuint (verdict->list->repeat, ==, paths->len);
  g_assert_cmpstr (verdict->list->n_missing, ==, "1");
  g_assert_cmpint (test_compare_paths (verdict->list->missing, dropped), ==, 0);
}

static void
test_own_lists (void)
{
  MazeRandom random = { 15 };

  for (guint i = 0; i < N_GRIDS; i++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid_with_rule (&random, i % MAZE_N_DIAGONAL_RULES);
      g_autoptr (GPtrArray) paths = test_brute_force_paths (grid);

      if (paths->len <= MOST_PATHS)
        check_own_lists (grid, paths, &random);
    }
}

/* How a program prints a path. */
typedef struct
{
  guint form;
  int origin;
  gboolean is_backwards;
  gboolean has_heading;
} Habit;

#define N_FORMS 6

static char *
print_tiles (const GArray *tiles, Habit habit)
{
  GString *text = g_string_new (habit.has_heading ? "学号 20230101\n迷宫路径如下：\n" : "");

  for (guint i = 0; i < tiles->len; i++)
    {
      MazePosition tile =
          g_array_index (tiles, MazePosition, habit.is_backwards ? tiles->len - 1 - i : i);
      static const char *const before[N_FORMS] = { "(", "(", "\t[", "", "", "Step: (" };
      static const char *const after[N_FORMS] = { ")->", ")\n", "]", "\n", " ", ")\n" };

      g_string_append_printf (text, "%s%d%c%d%s%s", before[habit.form], tile.row + habit.origin,
                              habit.form == 3 ? ' ' : ',', tile.column + habit.origin,
                              after[habit.form], habit.form == 2 && i % 5 == 4 ? "\n" : "");
    }
  if (habit.has_heading)
    g_string_append_printf (text, "\n路径长度：%u\n", tiles->len);
  return g_string_free (text, FALSE);
}

static GArray *
list_tiles (const MazePath *path)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (MazePosition));

  for (guint step = 0; step <= path->steps; step++)
    {
      MazePosition tile = maze_path_get_position (path, step);

      g_array_append_val (tiles, tile);
    }
  return tiles;
}

static gboolean
is_among (const GArray *tiles, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GArray) right = list_tiles (paths->pdata[i]);

      if (right->len == tiles->len &&
          memcmp (right->data, tiles->data, tiles->len * sizeof (MazePosition)) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
mutate (GArray *tiles, MazeRandom *random)
{
  guint i = maze_random_below (random, tiles->len);
  MazePosition *at = &g_array_index (tiles, MazePosition, i);
  MazePosition tile = *at;
  MazePosition beside = maze_position_step (tile, maze_random_below (random, MAZE_MAX_MOVES));

  switch (maze_random_below (random, 6))
    {
    case 0:
      g_array_remove_index (tiles, i);
      break;
    case 1:
      *at = beside;
      break;
    case 2:
      g_array_insert_vals (tiles, i, (MazePosition[]){ tile, beside }, 2);
      break;
    case 3:
      g_array_set_size (tiles, MAX (i, 1));
      break;
    case 4:
      g_array_insert_val (tiles, i + 1, beside);
      break;
    default:
      *at = g_array_index (tiles, MazePosition, (i + 1) % tiles->len);
      g_array_index (tiles, MazePosition, (i + 1) % tiles->len) = tile;
    }
}

static void
test_mutated_tiles (void)
{
  MazeRandom random = { 16 };
  guint n_wrong = 0;

  for (guint seed = 0; seed < N_GRIDS / 4; seed++)
    {
      g_autoptr (MazeDocument) document = test_generate ("kruskal", 7, 9, seed, seed % 4);
      g_autoptr (GPtrArray) paths = test_brute_force_paths (document->grid);

      for (guint round = 0; round < 100; round++)
        {
          g_autoptr (GArray) tiles = list_tiles (paths->pdata[round % paths->len]);
          Habit habit = { maze_random_below (&random, N_FORMS),
                          (int) maze_random_below (&random, 2),
                          (gboolean) maze_random_below (&random, 2),
                          (gboolean) maze_random_below (&random, 2) };

          if (round % 5 > 0)
            mutate (tiles, &random);

          g_autofree char *text = print_tiles (tiles, habit);
          g_autoptr (MazeVerdict) verdict =
              mark (document->grid, text, (MazeMarkingRules){ .origin = 1 });

          n_wrong += verdict->fault != MAZE_FAULT_NONE;
          if ((verdict->fault == MAZE_FAULT_NONE) != is_among (tiles, paths))
            g_error ("Seed %u: %s\n%s", seed, verdict->sentence, text);
        }
    }
  g_assert_cmpuint (n_wrong, >, 7000);
}

/* One direction is changed, in a triple or among moves. */
static void
test_mutated_directions (void)
{
  MazeRandom random = { 17 };

  for (guint seed = 0; seed < N_GRIDS; seed++)
    {
      g_autoptr (MazeDocument) document =
          test_generate ("prim", 5 + 2 * (int) (seed % 3), 7, seed, 0);
      g_autoptr (GPtrArray) paths = test_brute_force_paths (document->grid);
      const MazePath *path = paths->pdata[0];
      g_autoptr (GString) triples = g_string_new ("Path:\n");
      g_autoptr (GString) moves = g_string_new ("Path: ");
      guint wrong = maze_random_below (&random, path->steps);

      for (guint step = 0; step <= path->steps; step++)
        {
          MazePosition tile = maze_path_get_position (path, step);
          MazeDirection move = path->moves[MIN (step, path->steps - 1)];

          if (step == wrong)
            move = (move + 1 + maze_random_below (&random, 3)) % MAZE_N_SIDES;
          g_string_append_printf (triples, "(%d,%d,%d) ", tile.row + 1, tile.column + 1,
                                  maze_notation_number_move (document->grid, move) -
                                      (int) seed % 2);
          if (step < path->steps)
            g_string_append_c (moves, MAZE_SIDE_LETTERS[move]);
        }

      g_autoptr (MazeVerdict) of_triples =
          mark (document->grid, triples->str, (MazeMarkingRules){ .origin = 1 });
      g_autoptr (MazeVerdict) of_moves =
          mark (document->grid, moves->str, (MazeMarkingRules){ .origin = 1 });

      g_assert_cmpint (of_triples->fault, ==, MAZE_FAULT_WRONG_DIRECTION);
      g_assert_cmpint (of_moves->fault, !=, MAZE_FAULT_NONE);
    }
}

/* Whatever is made of scraps, a path that is shown lies in the maze. */
static void
test_scraps (void)
{
  static const char *const scraps[] = {
    "(",      ")",
    "[",      "]",
    "{",      "}",
    ",",      " ",
    "\t",     "\n",
    "\r",     ":",
    "-",      ".",
    "0",      "1",
    "2",      "3",
    "4",      "R",
    "D",      "down",
    "东",     "最短",
    "无解",   "(1,1)",
    "(4,4)",  "\033[",
    "S>>v\n", ".##v\n",
    "...G\n", "\"moves\":",
    "\"",     "99999999999999999999",
    "\xff",   "↘",
  };
  MazeRandom random = { 18 };
  g_autoptr (MazeGrid) grid = test_grid_from_text (RING);

  for (guint i = 0; i < 5000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      maze_grid_set_diagonals (grid, i % MAZE_N_DIAGONAL_RULES);
      for (guint n = maze_random_below (&random, 24); n > 0; n--)
        g_string_append (text, scraps[maze_random_below (&random, G_N_ELEMENTS (scraps))]);

      g_autoptr (MazeVerdict) verdict = mark (grid, text->str, (MazeMarkingRules){ i % 4, 1 });
      const MazePath *part = verdict->attempt != NULL ? verdict->attempt->right_part : NULL;

      g_assert_true (g_utf8_validate (verdict->sentence, -1, NULL));
      if (part != NULL)
        g_assert_cmpuint (maze_path_count_open_tiles (part, grid), ==, part->steps + 1);
      if (verdict->fault == MAZE_FAULT_NONE)
        test_assert_is_path (grid, part);
    }
}

static void
test_answers_are_told_from_mazes (void)
{
  static const char *const answers[] = { EAST,
                                         "1,1 RRRDDD",
                                         "DDDRRR",
                                         "(4,4)\n(4,3)\n(4,2)\n(4,1)\n(3,1)\n(2,1)\n(1,1)\n",
                                         "1,1 RD",
                                         "No path",
                                         "没有通路",
                                         "1 1\n2 1\n3 1\n4 1\n4 2\n4 3\n4 4\n",
                                         "1,1,1\n1,2,1\n1,3,1\n1,4,2\n2,4,2\n3,4,2\n" };
  static const char *const others[] = { RING,
                                        SEALED,
                                        "",
                                        "Dear class,",
                                        "#,#,#,#,#,#\n#,R,R,G,B,#\n#,D,#, ,T,#\n#,#,#,#,#,#\n",
                                        "S***\n.##*\n.##*\n...G\n",
                                        "0 0\n0 1\n1 1\n",
                                        "0 0 0 1\n0 1\n1 1 0 0\n",
                                        "1 1 5 9\n3 7 4 1\n4 2 8 3\n4 4 1 1\n",
                                        "1 1 1 1\n1 2 0 1\n1 0 3 1\n1 1 1 1\n",
                                        "int maze[2][3] = {{1,1,1},{0,0,1}};" };
  g_autoptr (MazeGrid) grid = test_grid_from_text (RING);

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    g_assert_cmpstr (maze_text_seems_answer (answers[i], grid) ? answers[i] : NULL, ==, answers[i]);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_cmpstr (maze_text_seems_answer (others[i], grid) ? others[i] : NULL, ==, NULL);
}

static void
test_reading_is_cancelled (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text (RING);
  g_autoptr (MazeMarker) marker =
      maze_marker_new (grid, (MazeMarkingRules){ MAZE_GOAL_ANY_PATH, 1 }, NULL, NULL);
  g_autoptr (GBytes) answer = g_bytes_new_static ("Path: " EAST, strlen ("Path: " EAST));
  g_autoptr (GError) error = NULL;
  MazeProgress progress = { 0 };

  maze_progress_cancel (&progress);
  g_assert_null (maze_marker_mark (marker, answer, &progress, &error));
  g_assert_error (error, MAZE_ERROR, MAZE_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marking/what-programs-print", test_what_programs_print);
  g_test_add_func ("/marking/no-path", test_no_path);
  g_test_add_func ("/marking/lists", test_lists);
  g_test_add_func ("/marking/swapped-axes", test_swapped_axes_are_told);
  g_test_add_func ("/marking/own-lists", test_own_lists);
  g_test_add_func ("/marking/mutated-tiles", test_mutated_tiles);
  g_test_add_func ("/marking/mutated-directions", test_mutated_directions);
  g_test_add_func ("/marking/scraps", test_scraps);
  g_test_add_func ("/marking/answer-or-maze", test_answers_are_told_from_mazes);
  g_test_add_func ("/marking/cancel", test_reading_is_cancelled);
  return g_test_run ();
}
