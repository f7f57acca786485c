/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-answer.h"

#include "formats/text/maze-encoding.h"
#include "marking/maze-answer-words.h"
#include "marking/maze-itinerary.h"

static void
read_path (MazeAnswer *self, const MazeGrid *grid, const char *text)
{
  g_auto (MazeAnswerWords) words = { NULL };
  g_autoptr (MazeItinerary) itinerary = maze_itinerary_new ();
  MazeCompass compass = maze_compass_clockwise (grid, 1);

  if (!maze_answer_words_read (&words, text, grid, self->origin))
    return;
  for (guint i = 0; i < words.numbers->len; i += words.has_triples ? 3 : 2)
    {
      const int *numbers = &g_array_index (words.numbers, int, i);
      MazeStop stop = { { numbers[0] - self->origin, numbers[1] - self->origin },
                        words.has_triples ? numbers[2] : MAZE_NO_CLAIM };

      g_array_append_val (itinerary->stops, stop);
    }
  maze_itinerary_add_moves (itinerary, words.moves);

  MazeAttempt *attempt = maze_itinerary_walk (itinerary, grid, &compass);

  g_ptr_array_add (self->attempts, attempt);
  attempt->number = self->attempts->len;
}

MazeAnswer *
maze_answer_read (const MazeGrid *grid, GBytes *bytes, MazeMarkingRules rules)
{
  MazeAnswer *self = g_new0 (MazeAnswer, 1);
  g_autoptr (GBytes) decoded = maze_text_decode (bytes, NULL, NULL);
  g_autofree char *text =
      decoded != NULL && g_bytes_get_size (decoded) > 0
          ? g_strndup (g_bytes_get_data (decoded, NULL), g_bytes_get_size (decoded))
          : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (text, "\n", rules.goal == MAZE_GOAL_ALL_PATHS ? 0 : 1);

  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_attempt_free);
  self->origin = rules.origin;
  for (GStrv line = lines; *line != NULL; line++)
    read_path (self, grid, *line);
  if (self->attempts->len == 0)
    self->fault = decoded != NULL && *text == '\0' ? MAZE_FAULT_EMPTY : MAZE_FAULT_UNREADABLE;
  return self;
}

void
maze_answer_free (MazeAnswer *self)
{
  g_ptr_array_unref (self->attempts);
  g_free (self);
}

MazeAttempt *
maze_answer_take_attempt (MazeAnswer *self, guint number)
{
  for (guint i = 0; i < self->attempts->len; i++)
    if (((MazeAttempt *) self->attempts->pdata[i])->fault != MAZE_FAULT_NONE)
      return g_ptr_array_steal_index (self->attempts, i);
  return self->attempts->len > 0 ? g_ptr_array_steal_index (self->attempts, MAX (number, 1) - 1)
                                 : NULL;
}
