/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"
#include "programs/maze-program.h"

/* The most that a program may print: in all, or on one line if it is read by lines. */
#define MAZE_RUN_MAX_OUTPUT_MB 16

/* One run of a program, with no shell, and with pipes for its input, its output and its log (which
 * is standard error). No call waits past the deadline or a cancellation. When the run ends or is
 * freed, the program and its children are killed.
 *
 * It belongs to the thread that started it, which must not be the window's.
 *
 * For one answer:     send, then finish.
 * For a conversation: read_line and send, in turn, until there is no line. */
typedef struct MazeRun MazeRun;

typedef enum
{
  MAZE_RUN_GOING,
  MAZE_RUN_EXITED, /* with status 0 */
  MAZE_RUN_FAILED, /* with another */
  MAZE_RUN_CRASHED,
  MAZE_RUN_TOO_SLOW,
  MAZE_RUN_FLOODED,
  MAZE_RUN_NOT_READING, /* it goes on asking, and leaves the replies unread */
  MAZE_RUN_CANCELLED,
} MazeRunState;

/* seconds may be infinite. progress is nullable, and is only asked whether it was cancelled. */
MazeRun *maze_run_start (const MazeProgram *program, double seconds, MazeProgress *progress,
                         GError **error);
void maze_run_free (MazeRun *self);

/* Moves the deadline to so many seconds from now, as after a pause. */
void maze_run_allow_seconds (MazeRun *self, double seconds);

/* Never waits: what the program does not take now is kept for later. */
void maze_run_send (MazeRun *self, const char *text);

/* Closes the input, waits for the end, and returns all that was printed and not yet read. */
GBytes *maze_run_finish (MazeRun *self);

/* The next line as valid UTF-8, without its ending. NULL once the run has ended and no line is
 * left; only a program that ended by itself leaves any. */
char *maze_run_read_line (MazeRun *self);

/* Waits for at most so long. Returns whether maze_run_read_line() would return at once. */
gboolean maze_run_wait_for_line (MazeRun *self, double seconds);

/* What was logged since the last call, as valid UTF-8; of a great deal, the end. */
char *maze_run_take_log (MazeRun *self);

MazeRunState maze_run_get_state (const MazeRun *self);

gboolean maze_run_has_read_nothing (const MazeRun *self);

/* A translated sentence if the program ended by itself and children of it had to be killed; or
 * NULL. */
const char *maze_run_describe_leftovers (const MazeRun *self);

/* A translated sentence on what went wrong; NULL while it goes, and after a plain exit. */
char *maze_run_describe_fault (const MazeRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRun, maze_run_free)
