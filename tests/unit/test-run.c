/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/maze-run.h"

#include <math.h>
#include <string.h>
#include <time.h>

#define PATIENCE 60

static MazeRun *
start_script (const char *script, double seconds, MazeProgress *progress)
{
  g_autoptr (MazeProgram) program =
      maze_program_new ((const char *[]){ "sh", "-c", script, NULL }, NULL);
  MazeRun *run = maze_run_start (program, seconds, progress, NULL);

  g_assert_nonnull (run);
  return run;
}

static void
assert_line (MazeRun *run, const char *expected)
{
  g_autofree char *line = maze_run_read_line (run);

  g_assert_cmpstr (line, ==, expected);
}

/* One that is dead but not yet collected has no command line. */
static void
await_death (const char *number)
{
  g_autofree char *path = g_build_filename ("/proc", number, "cmdline", NULL);

  for (guint tries = 0; tries < PATIENCE * 100; tries++)
    {
      g_autofree char *command = NULL;

      if (!g_file_get_contents (path, &command, NULL, NULL) || *command == '\0')
        return;
      g_usleep (10000);
    }
  g_assert_not_reached ();
}

static void
test_conversation (void)
{
  g_autoptr (MazeRun) run =
      start_script ("printf 'one\\r\\n'; read word; echo note >&2; printf '%s\\nlast\\377' $word",
                    PATIENCE, NULL);

  assert_line (run, "one");
  g_assert_false (maze_run_wait_for_line (run, 0.01));
  maze_run_send (run, "two\n");
  assert_line (run, "two");
  assert_line (run, "last\uFFFD");
  assert_line (run, NULL);

  g_autofree char *log = maze_run_take_log (run);

  g_assert_cmpstr (log, ==, "note\n");
  g_assert_cmpint (maze_run_get_state (run), ==, MAZE_RUN_EXITED);
}

static void
test_endings (void)
{
  static const struct
  {
    const char *script;
    double seconds;
    MazeRunState state;
    int n_printed; /* -1 for any number */
  } cases[] = {
    { "cat", PATIENCE, MAZE_RUN_EXITED, 1000000 },
    { "echo unread", PATIENCE, MAZE_RUN_EXITED, 7 },
    { "exit 3", PATIENCE, MAZE_RUN_FAILED, 0 },
    { "kill -SEGV $$", PATIENCE, MAZE_RUN_CRASHED, 0 },
    { "sleep 100", 0.1, MAZE_RUN_TOO_SLOW, 0 },
    { "exec sleep 100 <&- >&- 2>&-", 0.1, MAZE_RUN_TOO_SLOW, 0 },
    { "yes >&2", 0.1, MAZE_RUN_TOO_SLOW, 0 },
    { "yes", PATIENCE, MAZE_RUN_FLOODED, -1 },
  };
  g_autofree char *input = g_strnfill (1000000, 'x');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MazeRun) run = start_script (cases[i].script, cases[i].seconds, NULL);

      maze_run_send (run, input);

      g_autoptr (GBytes) output = maze_run_finish (run);
      g_autofree char *fault = maze_run_describe_fault (run);
      g_autofree char *log = maze_run_take_log (run);

      g_assert_cmpint (maze_run_get_state (run), ==, cases[i].state);
      g_assert_true ((fault == NULL) == (cases[i].state == MAZE_RUN_EXITED));
      g_assert_cmpuint (strlen (log), <, 100000);
      if (cases[i].n_printed >= 0)
        g_assert_cmpuint (g_bytes_get_size (output), ==, cases[i].n_printed);
    }
}

static void
test_waiting_is_idle (void)
{
  g_autoptr (MazeRun) run = start_script ("sleep 100", PATIENCE, NULL);
  clock_t before = clock ();

  g_assert_false (maze_run_wait_for_line (run, 0.4));
  g_assert_cmpint (clock () - before, <, CLOCKS_PER_SEC / 10);
}

static void
test_unread_replies (void)
{
  g_autoptr (MazeRun) run = start_script ("yes", PATIENCE, NULL);
  g_autofree char *reply = g_strnfill (1000, 'x');

  for (char *line; (line = maze_run_read_line (run)) != NULL; g_free (line))
    maze_run_send (run, reply);
  g_assert_cmpint (maze_run_get_state (run), ==, MAZE_RUN_NOT_READING);
}

static void
test_children (void)
{
  MazeProgress progress = { 0 };
  g_autoptr (MazeRun) leaving = start_script ("sleep 100 & echo $!", PATIENCE, NULL);
  g_autoptr (MazeRun) waiting = start_script ("sleep 100 & echo $!; wait", INFINITY, &progress);
  g_autofree char *orphan = maze_run_read_line (leaving);
  g_autofree char *child = maze_run_read_line (waiting);

  assert_line (leaving, NULL);
  g_assert_cmpint (maze_run_get_state (leaving), ==, MAZE_RUN_EXITED);
  await_death (orphan);

  maze_progress_cancel (&progress);
  assert_line (waiting, NULL);
  g_assert_cmpint (maze_run_get_state (waiting), ==, MAZE_RUN_CANCELLED);
  await_death (child);
}

static void
test_commands (void)
{
  static const char *const refused[][3] = {
    { " ", "/", "Type the command" },         { "a 'b", "/", "not closed" },
    { "cat < in.txt", "/", "No shell" },      { "true", "/no/such/folder", "no folder" },
    { "no-such-program", "/", "no program" }, { "/dev/null", "/", "Compile it" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MazeProgram) program = maze_program_parse (refused[i][0], refused[i][1], &error);

      g_assert_true (program == NULL || maze_run_start (program, 1, NULL, &error) == NULL);
      g_assert_nonnull (strstr (error->message, refused[i][2]));
    }

  g_autoptr (MazeProgram) echo = maze_program_parse ("echo '$HOME  *' `id`", "/", NULL);
  g_autoptr (MazeRun) run = maze_run_start (echo, PATIENCE, NULL, NULL);

  assert_line (run, "$HOME  * `id`");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/conversation", test_conversation);
  g_test_add_func ("/run/endings", test_endings);
  g_test_add_func ("/run/waiting-is-idle", test_waiting_is_idle);
  g_test_add_func ("/run/unread-replies", test_unread_replies);
  g_test_add_func ("/run/children", test_children);
  g_test_add_func ("/run/commands", test_commands);
  return g_test_run ();
}
