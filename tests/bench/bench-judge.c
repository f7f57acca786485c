/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command line's judging of a trivial C program, beside only starting that as many times, one
 * after another. The arguments are the command line and the program. */

#include <fcntl.h>
#include <glib.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_ROUNDS 9

extern char **environ;

/* In milliseconds. */
typedef struct
{
  double clock;
  double processor;
} Times;

static Times
read_times (void)
{
  Times times = { (double) g_get_monotonic_time () / 1e3 };
  struct rusage usages[2];

  getrusage (RUSAGE_SELF, &usages[0]);
  getrusage (RUSAGE_CHILDREN, &usages[1]);
  for (const struct rusage *usage = usages; usage < usages + 2; usage++)
    times.processor += (double) (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1e3 +
                       (double) (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e3;
  return times;
}

static void
time_runs (const char *const *words, guint n_runs, int expected_status, Times *best)
{
  Times start = read_times ();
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

  Times end = read_times ();

  best->clock = MIN (best->clock, end.clock - start.clock);
  best->processor = MIN (best->processor, end.processor - start.processor);
}

static void
compare (const char *cli, const char *program, guint n_mazes)
{
  g_autofree char *count = g_strdup_printf ("--count=%u", n_mazes);
  Times judging = { G_MAXDOUBLE, G_MAXDOUBLE };
  Times starting = judging;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      time_runs ((const char *[]){ cli, "judge", count, "--", program, NULL }, 1, 0, &judging);

      /* With no input, the program gives up at once. */
      time_runs ((const char *[]){ program, NULL }, n_mazes, 1, &starting);
    }
  g_print ("Judging on %u mazes: %.0f ms; only starting it %.0f ms; %.2f times. "
           "Processor time: %.0f ms and %.0f ms\n",
           n_mazes, judging.clock, starting.clock, judging.clock / starting.clock,
           judging.processor, starting.processor);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, 1);
  compare (argv[1], argv[2], 200);
  compare (argv[1], argv[2], 1000);
  return 0;
}
