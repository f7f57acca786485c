/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-simulator.h"

#include <string.h>

#define RESET_PENALTY 15

MazeSimulator
maze_simulator_start (const MazeArena *arena)
{
  return (MazeSimulator){ .pose = maze_arena_get_start_pose (arena) };
}

double
maze_simulator_get_cost (const MazeSimulator *self, MazeScoreSpan span)
{
  return self->stats[span][MAZE_MEASURE_TURNS] + self->stats[span][MAZE_MEASURE_EFFECTIVE_DISTANCE];
}

double
maze_simulator_get_score (const MazeSimulator *self)
{
  /* Costs are exact, so one division gives the nearest number to the decimal. */
  return self->is_solved ? (10 * maze_simulator_get_cost (self, MAZE_SPAN_BEST_RUN) +
                            maze_simulator_get_cost (self, MAZE_SPAN_TOTAL)) /
                               10
                         : MAZE_UNSOLVED_SCORE;
}

char *
maze_mouse_format_stat (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", value));
}

static void
charge (MazeSimulator *self, MazeMeasure measure, double amount)
{
  self->stats[MAZE_SPAN_TOTAL][measure] += amount;
  if (self->is_in_run)
    self->stats[MAZE_SPAN_CURRENT_RUN][measure] += amount;
}

static void
start_run (MazeSimulator *self)
{
  memset (self->stats[MAZE_SPAN_CURRENT_RUN], 0, sizeof self->stats[0]);
  self->is_in_run = TRUE;
  if (self->owes_penalty)
    charge (self, MAZE_MEASURE_EFFECTIVE_DISTANCE, RESET_PENALTY);
  self->owes_penalty = FALSE;
}

static void
finish_run (MazeSimulator *self)
{
  if (!self->is_solved || maze_simulator_get_cost (self, MAZE_SPAN_CURRENT_RUN) <
                              maze_simulator_get_cost (self, MAZE_SPAN_BEST_RUN))
    memcpy (self->stats[MAZE_SPAN_BEST_RUN], self->stats[MAZE_SPAN_CURRENT_RUN],
            sizeof self->stats[0]);
  self->is_solved = TRUE;
  self->is_in_run = FALSE;
}

/* Only where a move ends counts: driving through the goal does not. */
static void
arrive (MazeSimulator *self, const MazeArena *arena, MazePose pose)
{
  self->pose = pose;
  if (maze_arena_is_goal (arena, maze_pose_get_cell (pose)))
    finish_run (self);
  else if (maze_spot_equal (maze_pose_get_cell (pose), arena->start))
    self->is_in_run = FALSE;
}

/* Fails at a crash, which costs nothing at the first half step, and later the whole distance. */
static gboolean
go_forward (MazeSimulator *self, const MazeArena *arena, gint64 half_steps)
{
  int n_free = maze_arena_measure_way (arena, self->pose, half_steps);
  double distance = (double) half_steps;

  if (n_free == 0)
    return FALSE;
  if (maze_spot_equal (maze_pose_get_cell (self->pose), arena->start))
    start_run (self);
  charge (self, MAZE_MEASURE_DISTANCE, distance);
  charge (self, MAZE_MEASURE_EFFECTIVE_DISTANCE, MIN (distance, distance / 2 + 1));
  arrive (self, arena, maze_pose_advance (self->pose, n_free));
  return n_free == half_steps;
}

static const char *
move (MazeSimulator *self, const MazeArena *arena, const MazeMouseRequest *request)
{
  self->has_just_crashed = FALSE;
  if (request->verb == MAZE_MOUSE_FORWARD)
    self->has_just_crashed = !go_forward (self, arena, request->half_steps);
  else if (request->verb == MAZE_MOUSE_TURN)
    {
      charge (self, MAZE_MEASURE_TURNS, 1);
      arrive (self, arena, maze_pose_turn (self->pose, request->heading));
    }
  else
    {
      self->pose = maze_arena_get_start_pose (arena);
      self->was_reset = self->is_in_run = FALSE;
      self->owes_penalty = TRUE;
    }
  self->last_move = request->verb;
  self->n_moves++;
  self->n_crashes += self->has_just_crashed;
  return self->has_just_crashed ? "crash" : "ack";
}

static gboolean
senses_wall (const MazeSimulator *self, const MazeArena *arena, const MazeMouseRequest *request)
{
  gint64 reach = MAX (request->half_steps, 1);

  return maze_arena_measure_way (arena, maze_pose_turn (self->pose, request->heading), reach) <
         reach;
}

static double
get_stat (const MazeSimulator *self, const MazeMouseRequest *request)
{
  if (request->asks_score)
    return maze_simulator_get_score (self);
  return maze_simulator_has_span (self, request->span)
             ? self->stats[request->span][request->measure]
             : -1;
}

char *
maze_simulator_obey (MazeSimulator *self, const MazeArena *arena, const MazeMouseRequest *request)
{
  switch (request->verb)
    {
    case MAZE_MOUSE_ASK_WIDTH:
      return g_strdup_printf ("%d", arena->width);
    case MAZE_MOUSE_ASK_HEIGHT:
      return g_strdup_printf ("%d", arena->height);
    case MAZE_MOUSE_ASK_WALL:
      return g_strdup (senses_wall (self, arena, request) ? "true" : "false");
    case MAZE_MOUSE_ASK_RESET:
      return g_strdup (self->was_reset ? "true" : "false");
    case MAZE_MOUSE_ASK_STAT:
      return maze_mouse_format_stat (get_stat (self, request));
    default:
      g_return_val_if_fail (maze_mouse_verb_moves (request->verb), NULL);
      return g_strdup (move (self, arena, request));
    }
}
