/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/maze-run.h"

#include "core/maze-error.h"
#include "platform/maze-input-pipe.h"
#include "platform/maze-process-group.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_OUTPUT_BYTES ((gsize) MAZE_RUN_MAX_OUTPUT_MB << 20)
#define MAX_LOG_BYTES ((gsize) 64 << 10)
#define MAX_UNREAD_REPLY_BYTES ((gsize) 1 << 20)

/* A pipe that has any room takes this much without blocking. */
#define WRITE_BYTES 4096

/* All that a pipe holds. */
#define READ_BYTES 65536

/* How soon a cancellation is noticed. */
#define TICK_MILLISECONDS 20

typedef struct
{
  gpointer stream; /* not owned; NULL once it is closed */
  GString *bytes;
  gsize n_used; /* at the start of bytes: written already, or handed out as lines */
  GSource *watch;
} Pipe;

struct MazeRun
{
  GSubprocess *process;
  MazeProcessGroup *group;
  MazeInputPipe *input_pipe;
  GMainContext *context;
  MazeProgress *progress;
  double seconds;
  double deadline;
  Pipe input;
  Pipe output;
  Pipe log;
  gsize n_written;
  gboolean closes_input; /* once all of it is written */
  gboolean has_exited;
  gboolean has_left_children;
  MazeRunState state;
};

static double
now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static gsize
count_unused (const Pipe *pipe)
{
  return pipe->bytes->len - pipe->n_used;
}

static void
drop_used (Pipe *pipe)
{
  g_string_erase (pipe->bytes, 0, (gssize) pipe->n_used);
  pipe->n_used = 0;
}

static void
end (MazeRun *self, MazeRunState state)
{
  if (self->state == MAZE_RUN_GOING)
    self->state = state;
  maze_process_group_kill (self->group);
}

static void
write_input (MazeRun *self)
{
  Pipe *pipe = &self->input;
  g_autoptr (GError) error = NULL;

  while (pipe->stream != NULL && count_unused (pipe) > 0 && error == NULL)
    {
      gssize n = g_pollable_output_stream_write_nonblocking (
          pipe->stream, pipe->bytes->str + pipe->n_used, MIN (count_unused (pipe), WRITE_BYTES),
          NULL, &error);

      pipe->n_used += MAX (n, 0);
      self->n_written += MAX (n, 0);
    }
  if (pipe->n_used >= count_unused (pipe))
    drop_used (pipe);
  if (pipe->stream != NULL &&
      (error != NULL ? error->code != G_IO_ERROR_WOULD_BLOCK : self->closes_input))
    {
      g_clear_pointer (&pipe->watch, g_source_destroy);
      g_output_stream_close (g_steal_pointer (&pipe->stream), NULL, NULL);
    }
}

/* Returns whether there was anything. */
static gboolean
read_pipe (Pipe *pipe)
{
  char buffer[READ_BYTES];

  if (pipe->stream == NULL || !g_pollable_input_stream_is_readable (pipe->stream))
    return FALSE;

  gssize n = g_input_stream_read (pipe->stream, buffer, sizeof buffer, NULL, NULL);

  drop_used (pipe);
  if (n > 0)
    g_string_append_len (pipe->bytes, buffer, n);
  else
    pipe->stream = NULL;
  return n > 0;
}

static gboolean
read_output_and_log (MazeRun *self)
{
  gboolean has_printed = read_pipe (&self->output);
  GString *log = self->log.bytes;

  if (read_pipe (&self->log) && log->len > MAX_LOG_BYTES)
    g_string_erase (log, 0, (gssize) (log->len - MAX_LOG_BYTES));
  if (count_unused (&self->output) > MAX_OUTPUT_BYTES)
    end (self, MAZE_RUN_FLOODED);
  return has_printed && self->state == MAZE_RUN_GOING;
}

/* The end of the pipes is not awaited, since a child may hold them open. */
static void
take_exit (MazeRun *self)
{
  self->has_left_children = maze_process_group_kill (self->group);
  while (read_output_and_log (self))
    continue;
  if (g_subprocess_get_if_signaled (self->process))
    end (self, MAZE_RUN_CRASHED);
  else
    end (self, g_subprocess_get_successful (self->process) ? MAZE_RUN_EXITED : MAZE_RUN_FAILED);
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

/* The context takes source, which only wakes it. */
static GSource *
attach (MazeRun *self, GSource *source)
{
  g_source_set_callback (source, wake, NULL, NULL);
  g_source_attach (source, self->context);
  g_source_unref (source);
  return source;
}

static gboolean
is_awaited (const MazeRun *self, const Pipe *pipe)
{
  return pipe->stream != NULL && (pipe != &self->input || count_unused (pipe) > 0);
}

/* A source stays for as long as it can, since adding one ends the next sleep at once. */
static void
watch_pipe (MazeRun *self, Pipe *pipe)
{
  if (!is_awaited (self, pipe))
    g_clear_pointer (&pipe->watch, g_source_destroy);
  else if (pipe->watch == NULL)
    pipe->watch = attach (self, pipe == &self->input
                                    ? g_pollable_output_stream_create_source (pipe->stream, NULL)
                                    : g_pollable_input_stream_create_source (pipe->stream, NULL));
}

static void
sleep_until_news (MazeRun *self)
{
  watch_pipe (self, &self->input);
  watch_pipe (self, &self->output);
  watch_pipe (self, &self->log);
  g_main_context_iteration (self->context, TRUE);
}

/* Returns whether the run goes on. */
static gboolean
check_limits (MazeRun *self)
{
  if (self->state != MAZE_RUN_GOING)
    return FALSE;
  if (self->progress != NULL && g_atomic_int_get (&self->progress->cancelled))
    end (self, MAZE_RUN_CANCELLED);
  else if (now () > self->deadline)
    end (self, MAZE_RUN_TOO_SLOW);
  return self->state == MAZE_RUN_GOING;
}

static void
exchange (MazeRun *self)
{
  sleep_until_news (self);
  write_input (self);
  if (self->has_exited)
    take_exit (self);
  else
    read_output_and_log (self);
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer data)
{
  MazeRun *self = data;

  self->has_exited = g_subprocess_wait_finish (G_SUBPROCESS (process), result, NULL);
}

/* Whether the words were meant as one name. */
static gboolean
lacks_quotes (const MazeProgram *program, const char *folder)
{
  g_autofree char *name = g_strjoinv (" ", program->words);
  g_autofree char *path = g_build_filename (g_path_is_absolute (name) ? "/" : folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static void
explain_failure_to_start (const MazeProgram *program, const GError *cause, GError **error)
{
  const char *folder = program->folder != NULL ? program->folder : ".";
  g_autofree char *path = g_build_filename (folder, program->words[0], NULL);
  g_autofree char *name = g_filename_display_name (program->words[0]);
  g_autofree char *folder_name = g_filename_display_name (folder);
  gboolean is_missing = g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
  gboolean is_in_folder = g_file_test (path, G_FILE_TEST_IS_REGULAR);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("There is no folder “%s”"), folder_name);
  else if (g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_ACCES) ||
           (is_in_folder && !g_file_test (path, G_FILE_TEST_IS_EXECUTABLE)))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("“%s” cannot be run as it is. Compile it, or put its interpreter, such as "
                    "python3, before it"),
                 name);
  else if (is_missing && is_in_folder && strchr (name, '/') == NULL)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("To run the program in this folder, write “./%s”"), name);
  else if (is_missing && !is_in_folder && program->words[1] != NULL &&
           lacks_quotes (program, folder))
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("A name with spaces in it must be in quotation marks"));
  else if (is_missing && !is_in_folder && program->folder != NULL && g_str_has_prefix (name, "./"))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("There is no program “%s” in the folder “%s”"), name, folder_name);
  else if (is_missing && !is_in_folder)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("There is no program “%s”"), name);
  else
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, cause->message);
}

MazeRun *
maze_run_start (const MazeProgram *program, double seconds, MazeProgress *progress, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (MazeInputPipe) input_pipe = maze_input_pipe_new (launcher, error);
  MazeProcessGroup *group = input_pipe != NULL ? maze_process_group_new (launcher, error) : NULL;

  if (group == NULL)
    return NULL;
  g_subprocess_launcher_set_cwd (launcher, program->folder);

  GSubprocess *process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) program->words, &cause);

  if (process == NULL)
    {
      maze_process_group_free (group);
      explain_failure_to_start (program, cause, error);
      return NULL;
    }

  MazeRun *self = g_new (MazeRun, 1);

  *self = (MazeRun){
    .process = process,
    .group = group,
    .context = g_main_context_new (),
    .progress = progress,
    .seconds = seconds,
    .deadline = now () + seconds,
    .input = { maze_input_pipe_get_stream (input_pipe), g_string_new (NULL) },
    .output = { g_subprocess_get_stdout_pipe (process), g_string_new (NULL) },
    .log = { g_subprocess_get_stderr_pipe (process), g_string_new (NULL) },
  };
  self->input_pipe = g_steal_pointer (&input_pipe);
  attach (self, g_timeout_source_new (TICK_MILLISECONDS));
  g_main_context_push_thread_default (self->context);
  g_subprocess_wait_async (process, NULL, on_exited, self);
  g_main_context_pop_thread_default (self->context);
  return self;
}

void
maze_run_free (MazeRun *self)
{
  maze_process_group_free (self->group);
  g_clear_pointer (&self->input.watch, g_source_destroy);
  g_clear_pointer (&self->output.watch, g_source_destroy);
  g_clear_pointer (&self->log.watch, g_source_destroy);
  while (!self->has_exited)
    g_main_context_iteration (self->context, TRUE);
  g_object_unref (self->process);
  maze_input_pipe_free (self->input_pipe);
  g_main_context_unref (self->context);
  g_string_free (self->input.bytes, TRUE);
  g_string_free (self->output.bytes, TRUE);
  g_string_free (self->log.bytes, TRUE);
  g_free (self);
}

void
maze_run_allow_seconds (MazeRun *self, double seconds)
{
  self->deadline = now () + seconds;
}

void
maze_run_send (MazeRun *self, const char *text)
{
  if (self->input.stream == NULL || self->state != MAZE_RUN_GOING)
    return;
  if (count_unused (&self->input) > MAX_UNREAD_REPLY_BYTES)
    {
      end (self, MAZE_RUN_NOT_READING);
      return;
    }
  g_string_append (self->input.bytes, text);
  write_input (self);
}

GBytes *
maze_run_finish (MazeRun *self)
{
  self->closes_input = TRUE;
  write_input (self);
  while (check_limits (self))
    exchange (self);
  return g_bytes_new (self->output.bytes->str + self->output.n_used, count_unused (&self->output));
}

static const char *
find_line_end (const Pipe *pipe)
{
  return memchr (pipe->bytes->str + pipe->n_used, '\n', count_unused (pipe));
}

gboolean
maze_run_wait_for_line (MazeRun *self, double seconds)
{
  double limit = now () + seconds;

  for (gboolean is_first = TRUE; check_limits (self) && find_line_end (&self->output) == NULL;
       is_first = FALSE)
    {
      if (!is_first && now () >= limit)
        return FALSE;
      exchange (self);
    }
  return TRUE;
}

char *
maze_run_read_line (MazeRun *self)
{
  Pipe *pipe = &self->output;

  maze_run_wait_for_line (self, INFINITY);
  if (self->state > MAZE_RUN_CRASHED || count_unused (pipe) == 0)
    return NULL;

  const char *line = pipe->bytes->str + pipe->n_used;
  const char *line_end = find_line_end (pipe);
  gsize length = line_end != NULL ? (gsize) (line_end - line) : count_unused (pipe);

  pipe->n_used += length + (line_end != NULL);
  if (length > 0 && line[length - 1] == '\r')
    length--;
  return g_utf8_make_valid (line, (gssize) length);
}

char *
maze_run_take_log (MazeRun *self)
{
  char *text = g_utf8_make_valid (self->log.bytes->str, (gssize) self->log.bytes->len);

  g_string_truncate (self->log.bytes, 0);
  return text;
}

MazeRunState
maze_run_get_state (const MazeRun *self)
{
  return self->state;
}

gboolean
maze_run_has_read_nothing (const MazeRun *self)
{
  return maze_input_pipe_count_waiting (self->input_pipe) == self->n_written;
}

const char *
maze_run_describe_leftovers (const MazeRun *self)
{
  return self->has_left_children
             ? _ ("The program left other processes behind, and they were killed.")
             : NULL;
}

char *
maze_run_describe_fault (const MazeRun *self)
{
  switch (self->state)
    {
    case MAZE_RUN_FAILED:
      return g_strdup_printf (_ ("The program ended with status %d, not 0"),
                              g_subprocess_get_exit_status (self->process));
    case MAZE_RUN_CRASHED:
      return g_strdup_printf (_ ("The program crashed: %s"),
                              g_strsignal (g_subprocess_get_term_sig (self->process)));
    case MAZE_RUN_TOO_SLOW:
      return g_strdup_printf (_ ("The program was too slow: it was stopped after %g s"),
                              self->seconds);
    case MAZE_RUN_FLOODED:
      return g_strdup_printf (_ ("The program was stopped after printing more than %d MB"),
                              MAZE_RUN_MAX_OUTPUT_MB);
    case MAZE_RUN_NOT_READING:
      return g_strdup (_ ("The program was stopped, since it does not read the replies"));
    case MAZE_RUN_CANCELLED:
      return g_strdup (_ ("Cancelled"));
    default:
      return NULL;
    }
}
