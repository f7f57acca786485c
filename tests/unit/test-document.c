/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"
#include "test-workspace.h"

#include "model/document/maze-clipping.h"

#include <string.h>

#define RING "S..\n.#.\n..G\n"

static char *folder;

static GFile *
name_file (const char *name)
{
  return g_file_new_build_filename (folder, name, NULL);
}

static void
keep_error (GObject *tasks, GAsyncResult *result, gpointer kept)
{
  maze_tasks_finish (MAZE_TASKS (tasks), result, kept);
}

static void
save (MazeWorkspace *workspace, GFile *file)
{
  g_autoptr (GError) error = NULL;

  maze_tasks_save_async (workspace->tasks, file, FALSE, keep_error, &error);
  test_settle ();
  g_assert_no_error (error);
}

static void
generate (MazeWorkspace *workspace)
{
  maze_workspace_generate (workspace, FALSE);
  test_settle ();
}

static void
drag (MazeWorkspace *workspace, MazePosition from, MazePosition to)
{
  const MazeChoices *choices = workspace->choices;

  maze_drag_state_begin (workspace->drag,
                         &(MazeDrag){ choices->tool, choices->figure, choices->brush }, from);
  maze_drag_state_move (workspace->drag, to);
  maze_drag_state_end (workspace->drag);
  test_settle ();
}

static void
test_generated_maze_has_no_file (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);
  g_autoptr (GFile) drawing = name_file ("drawing.maze");
  g_autoptr (GFile) other = name_file ("other.maze");
  MazeModel *model = workspace->model;

  save (workspace, drawing);
  generate (workspace);
  g_assert_null (maze_model_get_file (model));
  g_assert_true (maze_model_is_modified (model));
  test_assert_caption (test_dup_text (model, "title"), "Untitled Maze");

  save (workspace, other);
  maze_model_undo (model);
  g_assert_true (maze_model_get_file (model) == drawing);
  g_assert_false (maze_model_is_modified (model));
  maze_model_redo (model);
  g_assert_true (maze_model_get_file (model) == other);
  g_assert_false (maze_model_is_modified (model));

  /* The drawing is in no file once another maze is saved over it. */
  save (workspace, drawing);
  maze_model_undo (model);
  g_assert_null (maze_model_get_file (model));
  g_assert_true (maze_model_is_modified (model));
}

static void
test_undo_during_a_save_keeps_each_file (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);
  g_autoptr (GFile) file = name_file ("later.maze");

  generate (workspace);
  maze_tasks_save_async (workspace->tasks, file, FALSE, NULL, NULL);
  maze_model_undo (workspace->model);
  test_settle ();
  g_assert_null (maze_model_get_file (workspace->model));
  maze_model_redo (workspace->model);
  g_assert_true (maze_model_get_file (workspace->model) == file);
}

/* However late the cancel comes, the model knows what is in the file, and the next save works. */
static void
test_cancelled_save_tells_the_truth (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);
  g_autoptr (GFile) file = name_file ("cancelled.maze");

  g_object_set (workspace->choices, "show-panel", FALSE, NULL);
  for (int round = 0; round < 12; round++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *found = NULL;

      save (workspace, file);

      g_autofree char *before = test_document_to_text (maze_model_get_document (workspace->model));

      test_workspace_click (workspace, round % 2 == 0 ? MAZE_TILE_FLOOR : MAZE_TILE_WALL, 1, 1);

      g_autofree char *after = test_document_to_text (maze_model_get_document (workspace->model));

      maze_tasks_save_async (workspace->tasks, file, FALSE, keep_error, &error);
      g_usleep ((1 << round) * 16 - 16);
      maze_workspace_cancel (workspace);
      test_settle ();
      g_assert_true (g_file_get_contents (g_file_peek_path (file), &found, NULL, NULL));
      g_assert_cmpstr (found, ==, error == NULL ? after : before);
      g_assert_cmpint (maze_model_is_modified (workspace->model), ==, error != NULL);
      g_assert_true (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    }
}

static void
test_second_task_is_refused (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);
  g_autoptr (GFile) file = name_file ("refused.maze");
  g_autoptr (GError) error = NULL;

  maze_workspace_generate (workspace, FALSE);
  maze_tasks_save_async (workspace->tasks, file, FALSE, keep_error, &error);
  test_settle ();
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PENDING);
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_tiny_exercise_opens_as_blocks (void)
{
  static const char *const exercises[] = {
    "S###\n..#.\n#.##\n...G\n",
    "#######\n#S..#.#\n#.#.#.#\n#.....#\n##...G#\n#######\n",
    "######\n#S..##\n#.#..#\n#...G#\n######\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (exercises); i++)
    {
      g_autoptr (MazeWorkspace) workspace = test_workspace_new (exercises[i]);

      g_assert_false (maze_model_is_lattice (workspace->model));
      g_assert_false (workspace->choices->brush.snaps);
    }
}

static void
test_lattice_snaps_by_default (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("#####\nS...#\n#.#.#\n#...G\n#####\n");

  drag (workspace, (MazePosition){ 1, 3 }, (MazePosition){ 3, 3 });
  test_assert_caption (test_document_to_text (maze_model_get_document (workspace->model)),
                       "*\n#####\nS.#.#\n#.#.#\n#...G\n#####\n");

  drag (workspace, (MazePosition){ 1, 0 }, (MazePosition){ 4, 0 });
  g_assert_cmpuint (maze_model_get_grid (workspace->model)->entrances->len, ==, 1);

  /* A wide brush would do nothing while it snaps. */
  g_object_set (workspace->choices, "brush-size", 3, NULL);
  g_assert_false (workspace->choices->brush.snaps);
  g_object_set (workspace->choices, "snap", TRUE, NULL);
  maze_model_load (workspace->model, maze_document_new (maze_grid_new_room (7, 7)), NULL);
  g_assert_false (workspace->choices->brush.snaps);
  g_assert_cmpint (workspace->choices->brush.size, ==, 1);
}

static void
test_solution_takes_several_strokes (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);
  g_autoptr (GFile) file = name_file ("room.maze");

  maze_model_load (workspace->model, maze_document_new (maze_grid_new_room (9, 9)), NULL);
  save (workspace, file);
  g_object_set (workspace->choices, "figure", "solution", NULL);
  drag (workspace, (MazePosition){ 3, 1 }, (MazePosition){ 3, 5 });
  test_assert_shows_path (workspace, "RRRRR");
  g_assert_null (maze_model_get_file (workspace->model));

  drag (workspace, (MazePosition){ 3, 5 }, (MazePosition){ 7, 5 });
  test_assert_shows_path (workspace, "RRRRRDDDDD");
  maze_workspace_cancel (workspace);
  test_assert_shows_path (workspace, "RRRRRDDDDD");

  /* Once it is ended, the next drag begins another. */
  drag (workspace, (MazePosition){ 1, 3 }, (MazePosition){ 7, 3 });
  test_assert_shows_path (workspace, "DDDDDDDD");
}

static char *
make_text (MazeProduct product)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = product.make (product.data, NULL, &error);

  product.free_data (product.data);
  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : g_strdup (error->message);
}

static void
test_path_as_text (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RING);

  g_assert_null (test_dup_text (workspace->shown_path, "text"));
  test_assert_caption (make_text (maze_shown_path_copy (workspace->shown_path, &maze_notations[0])),
                       "1,1 DDRR");

  maze_path_selection_select (workspace->selection, 1);
  test_settle ();
  test_assert_caption (test_dup_text (workspace->shown_path, "text"), "1,1 RRDD");
  g_object_set (workspace->choices, "notation", "triples", "count-from-zero", TRUE, NULL);
  test_assert_caption (test_dup_text (workspace->shown_path, "text"),
                       "(0,0,1) (0,1,1) (0,2,2) (1,2,2) (2,2,0)");
}

static void
test_copies_have_limits (void)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();
  g_autoptr (MazeGrid) large = maze_grid_new (5000, 5000);
  MazeGrid *snake = maze_grid_new_room (2101, 2101);

  test_assert_caption (make_text (maze_clipping_copy (large, maze_grid_get_area (large))),
                       "At most 20 million tiles*");

  for (int row = 2; row < snake->rows - 1; row += 2)
    memset (maze_grid_row (snake, row) + 1 + row / 2 % 2, MAZE_TILE_WALL, snake->columns - 3);
  maze_grid_set (snake, maze_grid_index (snake, (MazePosition){ 1, 1 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (snake, maze_grid_index (snake, (MazePosition){ 2099, 1 }), MAZE_TILE_EXIT);
  maze_model_load (workspace->model, maze_document_new (snake), NULL);
  test_assert_caption (make_text (maze_shown_path_copy (workspace->shown_path, &maze_notations[1])),
                       "At most 2 million steps*");
  test_settle ();
}

static void
test_long_title_is_cut_short (void)
{
  g_autoptr (MazeModel) model = maze_model_new ();
  g_autoptr (GString) title = g_string_new (NULL);

  while (title->len < 30000)
    g_string_append (title, "迷");
  maze_model_set_properties (model, title->str, 0);

  g_autofree char *name = maze_model_dup_name (model);
  g_autofree char *file_name = maze_model_suggest_name (model, ".maze");

  g_assert_cmpuint (g_utf8_strlen (name, -1), <, 100);
  g_assert_cmpuint (strlen (file_name), <, 255);
  g_assert_true (g_utf8_validate (file_name, -1, NULL));
  g_assert_cmpstr (maze_model_get_document (model)->properties->title, ==, title->str);
}

static void
count (guint *n_heard)
{
  ++*n_heard;
}

static void
test_choices_tell_only_of_changes (void)
{
  g_autoptr (MazeChoices) choices = maze_choices_new ();
  guint n_heard = 0;

  g_object_set (choices, "solver", "dfs", "mode", "auto", NULL);
  g_signal_connect_swapped (choices, "notify", G_CALLBACK (count), &n_heard);
  g_object_set (choices, "solver", "dfs", "solver", "unknown", "mode", "unknown", "brush-size", -4,
                NULL);
  g_assert_cmpuint (n_heard, ==, 0);
  g_assert_cmpstr (maze_choices_get_solver (choices)->name, ==, "dfs");

  /* Taking up a tool, even the one in hand, is a wish to draw. */
  g_object_set (choices, "tool", "wall", NULL);
  g_assert_cmpint (choices->mode, ==, MAZE_MODE_EDIT);
  g_assert_cmpuint (n_heard, ==, 1);
}

int
main (int argc, char **argv)
{
  folder = g_dir_make_tmp (NULL, NULL);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/generated-maze-has-no-file", test_generated_maze_has_no_file);
  g_test_add_func ("/document/undo-during-a-save-keeps-each-file",
                   test_undo_during_a_save_keeps_each_file);
  g_test_add_func ("/document/cancelled-save-tells-the-truth", test_cancelled_save_tells_the_truth);
  g_test_add_func ("/document/second-task-is-refused", test_second_task_is_refused);
  g_test_add_func ("/document/tiny-exercise-opens-as-blocks", test_tiny_exercise_opens_as_blocks);
  g_test_add_func ("/document/lattice-snaps-by-default", test_lattice_snaps_by_default);
  g_test_add_func ("/document/solution-takes-several-strokes", test_solution_takes_several_strokes);
  g_test_add_func ("/document/path-as-text", test_path_as_text);
  g_test_add_func ("/document/copies-have-limits", test_copies_have_limits);
  g_test_add_func ("/document/long-title-is-cut-short", test_long_title_is_cut_short);
  g_test_add_func ("/document/choices-tell-only-of-changes", test_choices_tell_only_of_changes);

  int status = g_test_run ();

  test_remove_tree (folder);
  g_free (folder);
  return status;
}
