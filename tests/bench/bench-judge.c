/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command line's judging of a trivial C program, beside only starting that as many times, one
 * after another. The arguments are the command line and the program. */

#include <fcntl.h>
#include <glib.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_ROUNDS 9

extern char **environ;

static double
time_runs (const char *const *words, guint n_runs, int expected_status)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  posix_spawn_file_actions_t actions;

  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_addopen (&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  for (guint i = 0; i < n_runs; i++)
    {
      pid_t child;
      int status = -1;

      if (posix_spawn (&child, words[0], &actions, NULL, (char **) words, environ) == 0)
        waitpid (child, &status, 0);
      if (!WIFEXITED (status) || WEXITSTATUS (status) != expected_status)
        g_error ("%s ended with %d", words[0], status);
    }
  posix_spawn_file_actions_destroy (&actions);
  return g_timer_elapsed (timer, NULL) * 1e3;
}

static void
compare (const char *cli, const char *program, guint n_mazes)
{
  g_autofree char *count = g_strdup_printf ("--count=%u", n_mazes);
  double judging = G_MAXDOUBLE;
  double starting = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      /* With no input, the program gives up at once. */
      double times[] = {
        time_runs ((const char *[]){ cli, "judge", count, "--", program, NULL }, 1, 0),
        time_runs ((const char *[]){ program, NULL }, n_mazes, 1),
      };

      judging = MIN (judging, times[0]);
      starting = MIN (starting, times[1]);
    }
  g_print ("Judging on %u mazes: %.0f ms; only starting it %.0f ms; %.2f times\n", n_mazes, judging,
           starting, judging / starting);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, 1);
  compare (argv[1], argv[2], 200);
  compare (argv[1], argv[2], 1000);
  return 0;
}
