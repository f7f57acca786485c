/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a student sees of a search, step by step. */

#include "test-support.h"

#include "model/animation/maze-trace-cursor.h"
#include "render/maze-renderer.h"
#include "solve/maze-solver.h"

static MazeTraceCursor *
watch (const char *solver, const MazeGrid *grid)
{
  MazeTrace *trace = maze_trace_new (G_MAXUINT);

  maze_solution_free (maze_solver_run (maze_solver_find (solver), grid, trace, NULL, NULL));
  return maze_trace_cursor_new (trace, grid->n_indices);
}

static guint
count_marks (const MazeTraceCursor *cursor, const MazeGrid *grid, MazeMark mark)
{
  guint count = 0;

  for (MazeIndex index = 0; index < grid->n_indices; index++)
    count += cursor->marks[index] == mark;
  return count;
}

/* Frees entries. */
static void
assert_entries (const MazeTraceCursor *cursor, MazeListKind kind, const MazeGrid *grid,
                GArray *entries, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    maze_trace_cursor_write_entry (cursor, kind, grid, g_array_index (entries, MazeIndex, i), 1,
                                   g_string_append (text, i > 0 ? "; " : ""));
  g_assert_cmpstr (text->str, ==, expected);
  g_array_unref (entries);
}

static void
test_stack_shows_the_next_direction (void)
{
  static const char *const stacks[] = {
    "(2,2)  next: E",
    "(2,3)  next: E; (2,2)  next: S",
    "(2,2)  next: S",
    "(1,2)  next: E; (2,2)  all tried",
    "(1,1); (1,2)  next: N; (2,2)  all tried",
  };
  g_autoptr (MazeGrid) grid = test_grid_from_text ("G.#\n#S.\n");
  MazeTraceCursor *cursor = watch ("dfs", grid);
  guint length;

  for (guint step = G_N_ELEMENTS (stacks); step > 0; step--)
    {
      maze_trace_cursor_seek (cursor, step);
      assert_entries (cursor, MAZE_LIST_IS_STACK, grid,
                      maze_trace_cursor_list (cursor, MAZE_LIST_IS_STACK, 9, &length),
                      stacks[step - 1]);
    }
  maze_trace_cursor_free (cursor);
}

static void
test_closed_list (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S..G\n");
  MazeTraceCursor *cursor = watch ("astar", grid);
  guint length;

  maze_trace_cursor_seek (cursor, G_MAXINT);
  maze_trace_cursor_seek (cursor, 6);
  assert_entries (cursor, MAZE_LIST_IS_HEAP, grid,
                  maze_trace_cursor_list_closed (cursor, 2, &length),
                  "(1,3)  g=2  h=1  f=3; (1,2)  g=1  h=2  f=3");
  g_assert_cmpuint (length, ==, 3);
  maze_trace_cursor_free (cursor);
}

static void
check_marks (const MazeSolver *solver, const MazeGrid *grid)
{
  const char *const backtrackers[] = { "dfs", "tremaux", NULL };
  MazeTraceCursor *cursor = watch (solver->name, grid);
  MazeListKind kind = solver->lesson->list;

  for (guint step = 1; step <= MIN (cursor->trace->lines->len, 100); step++)
    {
      guint length;

      maze_trace_cursor_seek (cursor, step);
      for (MazeMark mark = MAZE_MARK_FRONTIER; mark < MAZE_N_MARKS; mark++)
        g_assert_true (maze_lesson_name_mark (solver->lesson, mark) != NULL ||
                       count_marks (cursor, grid, mark) == 0);
      g_assert_true (g_strv_contains (backtrackers, solver->name) ||
                     count_marks (cursor, grid, MAZE_MARK_ABANDONED) == 0);
      g_array_unref (maze_trace_cursor_list (cursor, kind, 1, &length));
      if (kind == MAZE_LIST_IS_STACK || kind == MAZE_LIST_IS_HEAP)
        g_assert_cmpuint (count_marks (cursor, grid, MAZE_MARK_FRONTIER), ==, length);
    }
  maze_trace_cursor_free (cursor);
}

static void
test_marks_mean_what_the_legend_says (void)
{
  MazeRandom random = { 1 };

  for (int round = 0; round < 90; round++)
    {
      g_autoptr (MazeGrid) grid = test_random_grid_with_rule (&random, round % 3);

      for (guint i = 0; i < maze_n_solvers; i++)
        check_marks (&maze_solvers[i], grid);
    }
}

static void
test_backtracking_counts_tiles_and_steps_apart (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S.\n..\n#G\n");
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("backtracking"), grid, NULL, NULL, NULL);

  /* RDD and DRD, and from each a step into the other's corner. */
  g_assert_cmpuint (solution->visited, ==, 5);
  g_assert_cmpuint (solution->steps_taken, ==, 8);
  g_assert_cmpuint (solution->visited + solution->revisits, ==, 9);
}

static void
assert_mouse_is_honest (const MazeTraceCursor *cursor, const MazeGrid *grid)
{
  MazePosition at = maze_grid_position (grid, cursor->mouse.index);

  if (grid->tiles[cursor->mouse.index] == MAZE_TILE_FLOOR)
    g_assert_true (at.row % 2 == 1 && at.column % 2 == 1);
  for (MazeDirection side = 0; side < MAZE_N_SIDES; side++)
    {
      MazeIndex beside = maze_grid_index (grid, maze_position_step (at, side));

      g_assert_cmpint (cursor->seen[beside], ==, grid->tiles[beside] == MAZE_TILE_WALL);
    }
}

static void
test_contest_mouse_explores_until_it_is_sure (void)
{
  guint n_beaten = 0;

  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (MazeDocument) maze = test_generate ("backtracker", 21, 21, seed, 20);
      const MazeGrid *grid = maze->grid;
      g_autoptr (MazePath) shortest = NULL;
      g_autoptr (MazeSolution) hasty =
          maze_solver_run (maze_solver_find ("micromouse"), grid, NULL, NULL, NULL);
      g_autoptr (MazeSolution) sure =
          maze_solver_run (maze_solver_find ("contest-mouse"), grid, NULL, NULL, NULL);
      MazeTraceCursor *cursor = watch ("contest-mouse", grid);

      maze_find_shortest_path (grid, &shortest, NULL, NULL);
      g_assert_cmpuint (sure->path->steps, ==, shortest->steps);
      n_beaten += hasty->path->steps > shortest->steps;
      for (guint step = 1; step <= cursor->trace->lines->len; step++)
        {
          maze_trace_cursor_seek (cursor, step);
          if (maze_trace_cursor_get_line (cursor) < 4)
            assert_mouse_is_honest (cursor, grid);
        }

      /* The numbers count cells, down to the exit. */
      for (guint step = 0; step <= sure->path->steps; step++)
        {
          MazePosition at = maze_path_get_position (sure->path, step);

          g_assert_cmpuint (cursor->h[maze_grid_index (grid, at)], ==,
                            at.row % 2 == 1 && at.column % 2 == 1
                                ? 1 + (sure->path->steps - step + 1) / 2
                                : MAZE_AMOUNT_NONE);
        }
      maze_trace_cursor_seek (cursor, 0);
      g_assert_cmpuint (cursor->mouse.index, ==, 0);
      maze_trace_cursor_free (cursor);
    }
  g_assert_cmpuint (n_beaten, >, 0);
}

#define TILE 48

static cairo_surface_t *
draw (const MazeTraceCursor *cursor, const MazeGrid *grid, const MazePath *path)
{
  MazeScene scene = { grid, &maze_palette_light, .path = path };
  MazeView view = { grid->columns * TILE, grid->rows * TILE, grid->rows, grid->columns, TILE };
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  cairo_t *cr = cairo_create (surface);
  MazeRenderer *renderer = maze_renderer_new ();

  maze_trace_cursor_fill_scene (cursor, &scene);
  maze_renderer_draw (renderer, &scene, &view, cr);
  maze_renderer_free (renderer);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static MazeColor
get_pixel (cairo_surface_t *surface, int x, int y)
{
  const MazeColor *pixels = (gpointer) cairo_image_surface_get_data (surface);

  return pixels[y * cairo_image_surface_get_width (surface) + x] & 0xffffff;
}

static void
test_numbers_leave_the_path_unbroken (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("S....G\n");
  g_autoptr (MazePath) path =
      maze_path_new_from_letters (grid->board, (MazePosition){ 0, 0 }, "RRRRR");
  MazeTraceCursor *cursor = watch ("bfs", grid);

  maze_trace_cursor_seek (cursor, G_MAXINT);

  cairo_surface_t *surface = draw (cursor, grid, path);

  /* Along the ribbon's edge, which the digits do not reach. */
  for (int x = TILE; x < 5 * TILE; x++)
    g_assert_cmphex (get_pixel (surface, x, TILE / 2 + TILE / 5), ==, maze_palette_light.path);
  cairo_surface_destroy (surface);
  maze_trace_cursor_free (cursor);
}

static void
test_unseen_walls_are_faint (void)
{
  g_autoptr (MazeGrid) grid = test_grid_from_text ("#S..#\n###G#\n");
  MazeTraceCursor *cursor = watch ("micromouse", grid);

  maze_trace_cursor_seek (cursor, 1);

  cairo_surface_t *surface = draw (cursor, grid, NULL);

  g_assert_cmphex (get_pixel (surface, TILE / 2, TILE / 2), ==, maze_palette_light.wall);
  g_assert_cmphex (get_pixel (surface, 9 * TILE / 2, TILE / 2), !=, maze_palette_light.wall);
  g_assert_cmphex (get_pixel (surface, 9 * TILE / 2, TILE / 2), !=, maze_palette_light.paper);
  cairo_surface_destroy (surface);
  maze_trace_cursor_free (cursor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/stack-shows-the-next-direction", test_stack_shows_the_next_direction);
  g_test_add_func ("/lessons/closed-list", test_closed_list);
  g_test_add_func ("/lessons/marks-mean-what-the-legend-says",
                   test_marks_mean_what_the_legend_says);
  g_test_add_func ("/lessons/backtracking-counts-apart",
                   test_backtracking_counts_tiles_and_steps_apart);
  g_test_add_func ("/lessons/contest-mouse", test_contest_mouse_explores_until_it_is_sure);
  g_test_add_func ("/lessons/numbers-leave-the-path-unbroken",
                   test_numbers_leave_the_path_unbroken);
  g_test_add_func ("/lessons/unseen-walls-are-faint", test_unseen_walls_are_faint);
  return g_test_run ();
}
