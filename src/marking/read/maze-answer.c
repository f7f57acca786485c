/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The form of the text alone decides what is a path and what is left out. Only how the answer
 * counts is tried against the maze, and one way must hold for all of it. */

#include "marking/read/maze-answer.h"

#include "marking/read/maze-drawn-path.h"
#include "marking/read/maze-phrases.h"
#include "marking/read/maze-words.h"

/* Besides those that a path can need. More come from a program that is caught in a loop. */
#define SPARE_LINES 100000
#define LINES_A_TILE 4

typedef struct
{
  const MazeGrid *grid;
  MazeMarkingRules rules;
  MazeTranscript *transcript;
  MazeProgress *progress;
  MazeAnswer *best;
} Reader;

static gboolean
is_wanted (const Reader *self)
{
  return maze_progress_report (self->progress, 0, 0, NULL);
}

static MazeAnswer *
answer_new (int origin)
{
  MazeAnswer *self = g_new0 (MazeAnswer, 1);

  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_attempt_free);
  self->origin = origin;
  return self;
}

void
maze_answer_free (MazeAnswer *self)
{
  g_ptr_array_unref (self->attempts);
  g_free (self);
}

/* Its place, or the number of attempts if all are right. */
static guint
find_first_wrong (const MazeAnswer *self)
{
  guint i = 0;

  while (i < self->attempts->len &&
         ((MazeAttempt *) self->attempts->pdata[i])->fault == MAZE_FAULT_NONE)
    i++;
  return i;
}

static gboolean
is_right (const MazeAnswer *self)
{
  return self != NULL && self->attempts->len > 0 && find_first_wrong (self) == self->attempts->len;
}

MazeAttempt *
maze_answer_take_attempt (MazeAnswer *self, guint number)
{
  if (self->attempts->len == 0)
    return NULL;
  return g_ptr_array_steal_index (self->attempts,
                                  is_right (self) ? MAX (number, 1) - 1 : find_first_wrong (self));
}

static gsize
count_right_tiles (const MazeAnswer *self)
{
  gsize n_tiles = 0;

  for (guint i = 0; i < self->attempts->len; i++)
    {
      const MazePath *part = ((MazeAttempt *) self->attempts->pdata[i])->right_part;

      n_tiles += part != NULL ? part->steps + 1 : 0;
    }
  return n_tiles;
}

/* Takes answer. Readings come in the order of how much they assume, so a tie keeps the old one. */
static void
keep_better (Reader *self, MazeAnswer *answer)
{
  g_autoptr (MazeAnswer) loser = answer;

  if (self->best == NULL || is_right (answer) ||
      count_right_tiles (answer) > count_right_tiles (self->best))
    {
      loser = self->best;
      self->best = answer;
    }
}

static MazeAnswer *
walk (const Reader *self, const MazeItineraries *paths, const MazeCompass *compass, int origin,
      MazeAssumptions assumptions)
{
  MazeAnswer *answer = answer_new (origin);

  answer->assumptions = assumptions;
  answer->called_shortest = paths->called_shortest;
  if (paths->has_words || paths->n_lines < maze_transcript_count_lines (self->transcript))
    answer->assumptions |= MAZE_ASSUMED_TEXT_LEFT_OUT;
  for (guint i = 0; i < paths->itineraries->len; i++)
    {
      MazeAttempt *attempt =
          maze_itinerary_walk (paths->itineraries->pdata[i], self->grid, compass);

      attempt->number = i + 1;
      g_ptr_array_add (answer->attempts, attempt);
    }
  return answer;
}

static void
try_compass (Reader *self, const MazeItineraries *paths, const MazeCompass *compass, int origin,
             MazeAssumptions assumptions)
{
  g_autoptr (MazeAnswer) answer = walk (self, paths, compass, origin, assumptions);

  /* A step or two fit some numbering by chance. */
  if (is_right (answer) || maze_itineraries_count_steps (paths) > 2)
    keep_better (self, g_steal_pointer (&answer));
}

static void
try_compasses (Reader *self, const MazeItineraries *paths, int origin, MazeAssumptions assumptions)
{
  MazeCompass compass = maze_compass_clockwise (self->grid, 1);

  keep_better (self, walk (self, paths, &compass, origin, assumptions));
  if (self->rules.is_strict || is_right (self->best) || !is_wanted (self))
    return;

  compass = maze_compass_clockwise (self->grid, 0);
  try_compass (self, paths, &compass, origin, assumptions | MAZE_ASSUMED_DIRECTIONS_FROM_0);
  if (!is_right (self->best) && maze_compass_infer (&compass, paths->itineraries, self->grid))
    try_compass (self, paths, &compass, origin, assumptions | MAZE_ASSUMED_OWN_DIRECTIONS);
}

static MazeItineraries *
unravel (const Reader *self, const GArray *mentions, int origin, gboolean is_transposed)
{
  return maze_unravel (
      mentions, self->grid,
      (MazeConvention){ origin, is_transposed, self->rules.goal == MAZE_GOAL_ALL_PATHS });
}

static void
try_origins (Reader *self, const GArray *mentions, gboolean is_transposed)
{
  int n_turns = self->rules.is_strict ? 1 : 2;

  for (int turn = 0; turn < n_turns && !is_right (self->best) && is_wanted (self); turn++)
    {
      int origin = self->rules.origin ^ turn;
      g_autoptr (MazeItineraries) paths = unravel (self, mentions, origin, is_transposed);
      MazeAssumptions assumptions = 0;

      if (turn > 0)
        assumptions = origin == 0 ? MAZE_ASSUMED_FROM_0 : MAZE_ASSUMED_FROM_1;
      for (guint i = 0; i < paths->itineraries->len && !self->rules.is_strict; i++)
        if (maze_itinerary_turn_forwards (paths->itineraries->pdata[i], self->grid))
          assumptions |= MAZE_ASSUMED_BACKWARDS;
      if (maze_itineraries_count_steps (paths) > 0)
        try_compasses (self, paths, origin, assumptions);
    }
}

/* Swapped rows and columns are a mistake that programs make, so they are told and not forgiven. */
static void
read_mentions (Reader *self, const GArray *mentions)
{
  Reader swapped = { self->grid, self->rules, self->transcript, self->progress };

  try_origins (self, mentions, FALSE);
  if (self->best == NULL || is_right (self->best) || !maze_grid_is_square (self->grid))
    return;
  try_origins (&swapped, mentions, TRUE);
  self->best->is_transposed = is_right (swapped.best);
  g_clear_pointer (&swapped.best, maze_answer_free);
}

/* Under either origin, since what passes for a remark on the ends depends on it. */
static gsize
count_steps (const Reader *self, const GArray *mentions)
{
  g_autoptr (MazeItineraries) from_0 = unravel (self, mentions, 0, FALSE);
  g_autoptr (MazeItineraries) from_1 = unravel (self, mentions, 1, FALSE);

  return MIN (maze_itineraries_count_steps (from_0), maze_itineraries_count_steps (from_1));
}

static GArray *
find_mentions (const Reader *self, MazeStyle style)
{
  return maze_mentions_find (self->transcript, style, self->grid, self->rules.origin,
                             self->progress);
}

/* Positions in brackets leave no doubt. Of the other styles, that with the most steps counts. */
static void
read_among_words (Reader *self)
{
  gboolean has_marks = FALSE;
  g_autoptr (MazeItineraries) drawn =
      maze_drawn_paths_find (self->transcript, self->grid, &has_marks);
  g_autoptr (GArray) brackets = find_mentions (self, MAZE_STYLE_BRACKETS);

  if (count_steps (self, brackets) > 0)
    {
      read_mentions (self, brackets);
      return;
    }

  g_autoptr (GArray) moves = find_mentions (self, MAZE_STYLE_MOVES);
  g_autoptr (GArray) numbers = find_mentions (self, MAZE_STYLE_NUMBERS);
  gsize in_moves = count_steps (self, moves);
  gsize in_numbers = count_steps (self, numbers);

  /* A drawing is the least exact, so it gives way to anything of about its length. */
  if (2 * MAX (in_moves, in_numbers) < maze_itineraries_count_steps (drawn))
    try_compasses (self, drawn, self->rules.origin, has_marks ? MAZE_ASSUMED_DRAWING : 0);
  else if (MAX (in_moves, in_numbers) > 0)
    read_mentions (self, in_moves >= in_numbers ? moves : numbers);
}

/* All of the text as one path, with nothing assumed. NULL if it is not one. */
static MazeAnswer *
read_literally (const Reader *self)
{
  int origin = self->rules.origin;
  g_auto (MazeWords) words = { NULL };

  if (!maze_words_read (&words, self->transcript->text, self->grid, origin))
    return NULL;

  g_autoptr (MazeItineraries) paths = maze_itineraries_new ();
  MazeItinerary *itinerary = maze_itinerary_new ();
  MazeCompass compass = maze_compass_clockwise (self->grid, 1);

  for (guint i = 0; i < words.numbers->len;
       i += maze_board_count_coordinates (self->grid->board) + words.has_triples)
    {
      const int *numbers = &g_array_index (words.numbers, int, i);
      MazeStop stop = { maze_board_find_position (self->grid->board, numbers, origin),
                        words.has_triples ? numbers[2] : MAZE_NO_CLAIM };

      g_array_append_val (itinerary->stops, stop);
    }
  maze_itinerary_add_moves (itinerary, self->grid, words.moves);
  g_ptr_array_add (paths->itineraries, itinerary);
  paths->n_lines = self->transcript->lines->len;
  return walk (self, paths, &compass, origin, 0);
}

static gboolean
denies_path (const Reader *self)
{
  const MazeTranscript *transcript = self->transcript;

  for (guint i = 0; i < transcript->lines->len && is_wanted (self); i++)
    if (!maze_transcript_get (transcript, i)->is_drawn &&
        maze_phrase_denies_path (maze_transcript_get (transcript, i)->text))
      return TRUE;
  return FALSE;
}

static gboolean
breaks_rules (const MazeAnswer *answer, MazeMarkingRules rules)
{
  return rules.is_strict && (answer->assumptions != 0 ||
                             (answer->attempts->len > 1 && rules.goal != MAZE_GOAL_ALL_PATHS));
}

static MazeAnswer *
new_pathless (MazeFault fault, int origin)
{
  MazeAnswer *self = answer_new (origin);

  self->fault = fault;
  return self;
}

/* What `paths` prints may be of any length, as may a list of all paths. */
static gboolean
is_too_long (const MazeTranscript *transcript, const MazeGrid *grid, MazeMarkingRules rules)
{
  gsize n_lines = 0;

  for (guint i = 0; i < transcript->lines->len; i++)
    n_lines += !maze_transcript_get (transcript, i)->is_entry;
  return rules.goal != MAZE_GOAL_ALL_PATHS &&
         n_lines > SPARE_LINES + LINES_A_TILE * (gsize) grid->n_indices;
}

/* Once it is cancelled, it hurries to a result that means nothing. */
static MazeAnswer *
read_bytes (const MazeGrid *grid, GBytes *bytes, MazeMarkingRules rules, MazeProgress *progress)
{
  g_autoptr (MazeTranscript) transcript = maze_transcript_new (bytes);
  guint n_lines = transcript != NULL ? maze_transcript_count_lines (transcript) : 0;

  if (n_lines == 0)
    return new_pathless (transcript != NULL ? MAZE_FAULT_EMPTY : MAZE_FAULT_UNREADABLE,
                         rules.origin);
  if (is_too_long (transcript, grid, rules))
    return new_pathless (MAZE_FAULT_TOO_LONG, rules.origin);

  Reader reader = { grid, rules, transcript, progress };

  /* With diagonals, "-1" could pass for a move. */
  gboolean only_denies = n_lines == 1 && denies_path (&reader);
  g_autoptr (MazeAnswer) literal = only_denies ? NULL : read_literally (&reader);

  if (is_right (literal))
    return g_steal_pointer (&literal);

  if (is_wanted (&reader))
    read_among_words (&reader);

  g_autoptr (MazeAnswer) answer = reader.best;

  if (answer == NULL && denies_path (&reader))
    {
      answer = new_pathless (MAZE_FAULT_DENIES_PATH, rules.origin);
      answer->assumptions = only_denies ? 0 : MAZE_ASSUMED_TEXT_LEFT_OUT;
    }
  if (answer != NULL && !breaks_rules (answer, rules))
    return g_steal_pointer (&answer);
  return literal != NULL ? g_steal_pointer (&literal)
                         : new_pathless (MAZE_FAULT_UNREADABLE, rules.origin);
}

MazeAnswer *
maze_answer_read (const MazeGrid *grid, GBytes *bytes, MazeMarkingRules rules,
                  MazeProgress *progress, GError **error)
{
  g_autoptr (MazeAnswer) self = read_bytes (grid, bytes, rules, progress);

  return maze_progress_report (progress, 0, 0, error) ? g_steal_pointer (&self) : NULL;
}
