/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "platform/maze-process-group.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_GROUPS 256

/* The leader writes its own number, into memory that it shares with us until it executes the
 * program. GSubprocess forgets that of a quick one before it can be asked. */
struct MazeProcessGroup
{
  gboolean is_taken;
  volatile sig_atomic_t leader;
};

static const int ending_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

G_LOCK_DEFINE_STATIC (groups);
static MazeProcessGroup *groups;
static guint n_taken;

gboolean
maze_process_group_kill (MazeProcessGroup *self)
{
  pid_t leader = self->leader;
  gboolean has_killed = leader > 0 && kill (-leader, SIGKILL) == 0;

  self->leader = 0;
  return has_killed;
}

static void
kill_all (void)
{
  for (guint i = 0; i < MAX_GROUPS; i++)
    maze_process_group_kill (&groups[i]);
}

static void
on_ending_signal (int number)
{
  kill_all ();
  signal (number, SIG_DFL);
  raise (number);
}

/* Unlike SIG_IGN, a handler is not inherited by the programs. */
static void
on_broken_pipe (int number)
{
}

/* A signal that someone else handles or ignores is left to them. */
static void
replace_handler (int number, void (*from) (int), void (*to) (int))
{
  struct sigaction current;

  sigaction (number, NULL, &current);
  if (current.sa_handler == from)
    sigaction (number, &(struct sigaction){ .sa_handler = to, .sa_flags = SA_RESTART }, NULL);
}

static void
watch_signals (gboolean watches)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    replace_handler (ending_signals[i], watches ? SIG_DFL : on_ending_signal,
                     watches ? on_ending_signal : SIG_DFL);
  replace_handler (SIGPIPE, watches ? SIG_DFL : on_broken_pipe, watches ? on_broken_pipe : SIG_DFL);
}

/* In the child, between fork and exec. */
static void
become_leader (gpointer data)
{
  MazeProcessGroup *self = data;

  self->leader = setsid ();

  /* For when we are killed outright, or crash. */
  prctl (PR_SET_PDEATHSIG, SIGKILL);

  /* A program may crash hundreds of times in a row. */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

static MazeProcessGroup *
take_group (void)
{
  if (groups == NULL)
    {
      void *shared = mmap (NULL, MAX_GROUPS * sizeof *groups, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);

      if (shared == MAP_FAILED)
        return NULL;
      groups = shared;
      atexit (kill_all);
    }
  for (guint i = 0; i < MAX_GROUPS; i++)
    if (!groups[i].is_taken)
      {
        groups[i].is_taken = TRUE;
        if (n_taken++ == 0)
          watch_signals (TRUE);
        return &groups[i];
      }
  return NULL;
}

MazeProcessGroup *
maze_process_group_new (GSubprocessLauncher *launcher, GError **error)
{
  G_LOCK (groups);
  MazeProcessGroup *self = take_group ();
  G_UNLOCK (groups);

  if (self == NULL)
    g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FORK, g_strerror (EAGAIN));
  else
    g_subprocess_launcher_set_child_setup (launcher, become_leader, self, NULL);
  return self;
}

void
maze_process_group_free (MazeProcessGroup *self)
{
  maze_process_group_kill (self);

  G_LOCK (groups);
  self->is_taken = FALSE;
  if (--n_taken == 0)
    watch_signals (FALSE);
  G_UNLOCK (groups);
}
