/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-mentions.h"

#include "marking/read/maze-phrases.h"
#include "marking/read/maze-words.h"

#include <string.h>

#define DIGITS "0123456789"
#define OPENERS "([{<"
#define CLOSERS ")]}>"
#define MAX_NUMBER 1000000
#define MAX_WORD_BYTES 24

/* For a word that stands where a direction should: it fits no move. */
#define FALSE_CLAIM (-MAX_NUMBER - 1)

typedef struct
{
  const MazeGrid *grid;
  int origin;
  guint n_coordinates;
  GArray *mentions;
  MazeMention next; /* what is known of it so far */
} Scanner;

static void
widen_gap (Scanner *self, MazeGap gap)
{
  self->next.gap = MAX (self->next.gap, gap);
}

static void
add (Scanner *self, const MazeWrittenStop *stop, GByteArray *moves)
{
  self->next.has_stop = stop != NULL;
  self->next.stop = stop != NULL ? *stop : (MazeWrittenStop){ .claim = MAZE_NO_CLAIM };
  self->next.moves = moves;
  g_array_append_val (self->mentions, self->next);
  self->next = (MazeMention){ .line = self->next.line };
}

static gboolean
has_any (const char *text, const char *end, gboolean (*is_wanted) (gunichar))
{
  for (; text < end; text = g_utf8_next_char (text))
    if (is_wanted (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* Takes in text that is no part of a path, and returns whether it has any words. */
static gboolean
pass_over (Scanner *self, const char *text, const char *end)
{
  if (!has_any (text, end, g_unichar_isalnum))
    return FALSE;
  widen_gap (self, MAZE_GAP_WORDS);
  if (has_any (text, end, g_unichar_isalpha))
    {
      g_autofree char *words = g_strndup (text, end - text);

      self->next.follows_shortest |= maze_phrase_says_shortest (words);
    }
  return TRUE;
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " \t");
}

static gboolean
read_number (const char **text, int *number)
{
  char *end;

  if (!g_ascii_isdigit ((*text)[**text == '-']))
    return FALSE;

  gint64 value = g_ascii_strtoll (*text, &end, 10);

  *number = (int) CLAMP (value, -MAX_NUMBER, MAX_NUMBER);
  *text = end;
  return TRUE;
}

/* The length of the word at text, up to a digit or to what ends a field. */
static gsize
measure_word (const char *text)
{
  gsize length = 0;

  while (length <= MAX_WORD_BYTES && strchr (OPENERS CLOSERS DIGITS ",;:=", text[length]) == NULL)
    length++;
  return length <= MAX_WORD_BYTES ? length : 0;
}

/* Past spaces, and a field's name as in "x=" or "'row':". */
static const char *
skip_name (const char *text)
{
  gsize length = measure_word (text);

  return skip_spaces (length > 0 && (text[length] == '=' || text[length] == ':') ? text + length + 1
                                                                                 : text);
}

static const char *
skip_separator (const char *text)
{
  text = skip_spaces (text);
  return skip_name (text + (*text == ',' || *text == ';'));
}

static int
name_claim (const Scanner *self, const char *text, gsize length)
{
  g_autofree char *word = g_strndup (text, length);
  g_autofree char *letters = maze_phrase_abridge (word);
  g_auto (MazeWords) words = { NULL };
  const MazeBoard *square = &maze_square_boards[MAZE_DIAGONALS_FREE];
  MazePosition from = { 0, 0 };
  MazePosition to = from;
  MazeDirection move;

  if (!maze_words_read (&words, letters, self->grid, self->origin) || words.moves->len > 2)
    return FALSE_CLAIM;
  if (words.moves->len == 1)
    return MAZE_NAMED_CLAIM (*words.moves->data);

  /* Two sides make a diagonal, as in "SE". */
  for (guint i = 0; i < words.moves->len; i++)
    if (maze_board_parse_letter (square, to, (char) words.moves->data[i], &move))
      to = maze_position_step (to, move);
  return maze_position_find_direction (from, to, &move)
             ? MAZE_NAMED_CLAIM (MAZE_DIRECTION_LETTERS[move])
             : FALSE_CLAIM;
}

/* Reads "(1,2)", "[1][2]", "(1,2,3)", "(1,2,东)" or "(1,2,3,↓)", of which the name counts. Returns
 * what follows it, or NULL. */
static const char *
read_bracket (const Scanner *self, const char *text, MazeWrittenStop *stop)
{
  *stop = (MazeWrittenStop){ .claim = MAZE_NO_CLAIM };
  text = skip_name (text + 1);
  for (guint i = 0; i < self->n_coordinates; i++)
    {
      if (i > 0)
        text = g_str_has_prefix (text, "][") ? text + 2 : skip_separator (text);
      if (!read_number (&text, &stop->numbers[i]) || *text == '-')
        return NULL;
    }

  gboolean has_field = strchr (",; \t", *text) != NULL;

  text = skip_separator (text);
  if (has_field && read_number (&text, &stop->claim))
    text = skip_separator (text);

  gsize length = has_field ? measure_word (text) : 0;

  if (text[length] == '\0' || strchr (CLOSERS, text[length]) == NULL)
    return NULL;
  if (length > 0)
    stop->claim = name_claim (self, text, length);
  return text + length + 1;
}

/* Each scanner returns whether the line has words besides its mentions. */
static gboolean
scan_brackets (Scanner *self, const MazeLine *line)
{
  const char *gap = line->text;
  gboolean has_words = FALSE;

  for (const char *at = gap; (at = strpbrk (at, OPENERS)) != NULL;)
    {
      MazeWrittenStop stop;
      const char *end = read_bracket (self, at, &stop);

      if (end == NULL)
        {
          at++;
          continue;
        }
      has_words |= pass_over (self, gap, at);
      if (memchr (gap, ']', at - gap) != NULL)
        widen_gap (self, MAZE_GAP_LINE);
      add (self, &stop, NULL);
      gap = at = end;
    }
  return pass_over (self, gap, gap + strlen (gap)) || has_words;
}

static gboolean
has_fraction (const char *text)
{
  for (const char *dot = text; (dot = strchr (dot, '.')) != NULL; dot++)
    if (dot > text && g_ascii_isdigit (dot[-1]) && g_ascii_isdigit (dot[1 + strspn (dot + 1, "0")]))
      return TRUE;
  return FALSE;
}

/* What follows a label such as "Path 2:" or "3. ". */
static const char *
skip_label (const char *text)
{
  const char *colon = strrchr (text, ':');
  const char *number = skip_spaces (text);
  const char *after = number + strspn (number, DIGITS);

  if (colon != NULL)
    return colon + 1;
  return after > number && g_str_has_prefix (after, ". ") ? after + 2 : text;
}

/* What follows the last word that is not made of moves. */
static const char *
skip_other_words (const Scanner *self, const char *text)
{
  const char *rest = text;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)) &&
        !maze_words_is_move (self->grid, g_utf8_get_char (at)))
      {
        while (!g_unichar_iswide (g_utf8_get_char (at)) && g_ascii_isalnum (*g_utf8_next_char (at)))
          at = g_utf8_next_char (at);
        rest = g_utf8_next_char (at);
      }
  return rest;
}

/* "End" and "NULL" are made of moves too, but of two sets. */
static gboolean
mixes_letters (const char *text)
{
  return strpbrk (text, "DLRUdlru") != NULL && strpbrk (text, "ESWNeswn") != NULL;
}

/* Digits alone are diagonal moves only as one word: after a start, or on a line of their own. */
static gboolean
has_form_of_moves (const char *text, gboolean has_label)
{
  const char *first = skip_spaces (text);
  const char *rest = first + strspn (first, DIGITS);

  if (text[strspn (text, DIGITS OPENERS CLOSERS " \t,;.-")] != '\0')
    return !mixes_letters (text) && !has_fraction (text);
  if (*rest != ',')
    return !has_label && *skip_spaces (rest) == '\0';
  rest = skip_spaces (rest + strspn (rest, "," DIGITS));
  return *skip_spaces (rest + strspn (rest, DIGITS)) == '\0';
}

static gboolean
scan_moves (Scanner *self, const MazeLine *line)
{
  g_autofree char *text = line->is_entry ? g_strdup (line->text) : maze_phrase_abridge (line->text);
  const char *body = line->is_entry ? text : skip_other_words (self, skip_label (text));
  g_auto (MazeWords) words = { NULL };

  if (!(line->is_entry || has_form_of_moves (body, body > text)) ||
      !maze_words_read (&words, body, self->grid, self->origin) || words.moves->len == 0 ||
      maze_phrase_denies_path (text))
    return pass_over (self, line->text, line->text + strlen (line->text));

  gboolean has_words = pass_over (self, text, body) ||
                       (strpbrk (line->text, DIGITS) != NULL && strpbrk (text, DIGITS) == NULL);
  MazeWrittenStop start = { .claim = MAZE_NO_CLAIM };

  for (guint i = 0; i < words.numbers->len; i++)
    start.numbers[i] = g_array_index (words.numbers, int, i);

  /* In a column of lines such as "1,1 东", each is a triple. */
  if (words.numbers->len > 0 && words.moves->len == 1 && !line->is_entry)
    {
      start.claim = MAZE_NAMED_CLAIM (*words.moves->data);
      add (self, &start, NULL);
    }
  else
    add (self, words.numbers->len > 0 ? &start : NULL, g_steal_pointer (&words.moves));
  return has_words;
}

static gboolean
scan_numbers (Scanner *self, const MazeLine *line)
{
  const char *body = skip_label (line->text);
  const char *end = body + strlen (body);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  guint first_group = 0; /* how many numbers the first commas join */

  for (const char *at = body; at < end;)
    {
      int number;

      /* In "1,1-1,2" the dash is no sign. */
      if ((*at == '-' && at > body && g_ascii_isdigit (at[-1])) || !read_number (&at, &number))
        {
          at++;
          continue;
        }
      g_array_append_val (numbers, number);
      if (g_str_has_prefix (at, ".0"))
        at += 1 + strspn (at + 1, "0");
      if (first_group == 0 && *at != ',')
        first_group = numbers->len;
    }

  gboolean has_claims =
      numbers->len == self->n_coordinates + 1 || first_group == self->n_coordinates + 1;
  guint size = maze_board_count_coordinates (self->grid->board) + (has_claims ? 1 : 0);

  if (numbers->len == 0 || numbers->len % size != 0 || has_fraction (body) ||
      has_any (body, end, g_unichar_isalpha))
    return pass_over (self, line->text, end);

  gboolean has_words = pass_over (self, line->text, body);

  for (guint i = 0; i < numbers->len; i += size)
    {
      const int *at = &g_array_index (numbers, int, i);
      MazeWrittenStop stop = { .claim = has_claims ? at[size - 1] : MAZE_NO_CLAIM };

      memcpy (stop.numbers, at, self->n_coordinates * sizeof (int));
      add (self, &stop, NULL);
    }
  return has_words;
}

static void
label_mentions (GArray *mentions, guint first, const char *line)
{
  guint label = 0;

  for (; *line != '\0' && first < mentions->len; line = g_utf8_next_char (line))
    if (g_unichar_isalpha (g_utf8_get_char (line)))
      label = label * 31 + g_utf8_get_char (line);
  for (guint i = first; i < mentions->len; i++)
    {
      g_array_index (mentions, MazeMention, i).is_among_words = TRUE;
      g_array_index (mentions, MazeMention, i).label = label;
    }
}

static void
clear_mention (gpointer mention)
{
  g_clear_pointer (&((MazeMention *) mention)->moves, g_byte_array_unref);
}

GArray *
maze_mentions_find (const MazeTranscript *transcript, MazeStyle style, const MazeGrid *grid,
                    int origin, MazeProgress *progress)
{
  static gboolean (*const scanners[]) (Scanner *, const MazeLine *) = {
    [MAZE_STYLE_BRACKETS] = scan_brackets,
    [MAZE_STYLE_MOVES] = scan_moves,
    [MAZE_STYLE_NUMBERS] = scan_numbers,
  };
  Scanner self = { grid, origin, maze_board_count_coordinates (grid->board),
                   g_array_new (FALSE, FALSE, sizeof (MazeMention)) };

  g_array_set_clear_func (self.mentions, clear_mention);
  for (guint i = 0; i < transcript->lines->len && maze_progress_tick (progress, i, 0, NULL); i++)
    {
      const MazeLine *line = maze_transcript_get (transcript, i);
      guint first = self.mentions->len;

      self.next.line = i;
      widen_gap (&self, line->is_entry ? MAZE_GAP_ENTRY : MAZE_GAP_LINE);
      if (line->is_blank || line->is_drawn)
        widen_gap (&self, MAZE_GAP_WORDS);
      else if (scanners[style](&self, line))
        label_mentions (self.mentions, first, line->text);
    }
  return self.mentions;
}
