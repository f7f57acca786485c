/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-mouse-request.h"

#include <string.h>

/* What follows a command, a letter for each word. */
enum
{
  CELL_X = 'x',
  CELL_Y = 'y',
  SIDE = 'd',
  COLOR = 'c',
  STAT = 's',
  COUNT = 'n', /* may be left out */
  TEXT = 't',  /* the rest of the line */
};

static const struct
{
  const char *name;
  const char *operands;
  MazeMouseVerb verb;
  int heading;
  int half_steps; /* for a count of 1 */
} commands[] = {
  { "mazeWidth", "", MAZE_MOUSE_ASK_WIDTH },
  { "mazeHeight", "", MAZE_MOUSE_ASK_HEIGHT },
  { "wallFront", "n", MAZE_MOUSE_ASK_WALL, 0, 1 },
  { "wallFrontRight", "n", MAZE_MOUSE_ASK_WALL, 1, 1 },
  { "wallRight", "n", MAZE_MOUSE_ASK_WALL, 2, 1 },
  { "wallBackRight", "n", MAZE_MOUSE_ASK_WALL, 3, 1 },
  { "wallBack", "n", MAZE_MOUSE_ASK_WALL, 4, 1 },
  { "wallBackLeft", "n", MAZE_MOUSE_ASK_WALL, -3, 1 },
  { "wallLeft", "n", MAZE_MOUSE_ASK_WALL, -2, 1 },
  { "wallFrontLeft", "n", MAZE_MOUSE_ASK_WALL, -1, 1 },
  { "wasReset", "", MAZE_MOUSE_ASK_RESET },
  { "getStat", "s", MAZE_MOUSE_ASK_STAT },
  { "moveForward", "n", MAZE_MOUSE_FORWARD, 0, 2 },
  { "moveForwardHalf", "n", MAZE_MOUSE_FORWARD, 0, 1 },
  { "turnRight", "", MAZE_MOUSE_TURN, 2 },
  { "turnRight90", "", MAZE_MOUSE_TURN, 2 },
  { "turnRight45", "", MAZE_MOUSE_TURN, 1 },
  { "turnLeft", "", MAZE_MOUSE_TURN, -2 },
  { "turnLeft90", "", MAZE_MOUSE_TURN, -2 },
  { "turnLeft45", "", MAZE_MOUSE_TURN, -1 },
  { "ackReset", "", MAZE_MOUSE_RESET },
  { "setWall", "xyd", MAZE_MOUSE_SET_WALL },
  { "clearWall", "xyd", MAZE_MOUSE_CLEAR_WALL },
  { "setColor", "xyc", MAZE_MOUSE_SET_COLOR },
  { "clearColor", "xy", MAZE_MOUSE_SET_COLOR },
  { "clearAllColor", "", MAZE_MOUSE_CLEAR_COLORS },
  { "setText", "xyt", MAZE_MOUSE_SET_TEXT },
  { "clearText", "xy", MAZE_MOUSE_SET_TEXT },
  { "clearAllText", "", MAZE_MOUSE_CLEAR_TEXTS },
};

char *
maze_mouse_name_stat (MazeScoreSpan span, MazeMeasure measure)
{
  static const char *const spans[] = { "total", "current-run", "best-run" };
  static const char *const measures[] = { "distance", "effective-distance", "turns" };

  return g_strconcat (spans[span], "-", measures[measure], NULL);
}

/* Ends the next word in place, and moves rest past it and one space. At the end, it is empty. */
static const char *
take_word (char **rest)
{
  char *word = *rest + strspn (*rest, " ");
  char *end = word + strcspn (word, " ");

  *rest = end + (*end != '\0');
  *end = '\0';
  return word;
}

static gboolean
read_number (const char *word, int *number)
{
  gint64 value = 0;
  gboolean is_number = g_ascii_string_to_signed (word, 10, G_MININT, G_MAXINT, &value, NULL);

  *number = (int) value;
  return is_number;
}

static gboolean
is_one_of (const char *word, const char *letters)
{
  return strlen (word) == 1 && strchr (letters, *word) != NULL;
}

static gboolean
read_stat (MazeMouseRequest *self, const char *word)
{
  for (MazeScoreSpan span = 0; span < MAZE_N_SPANS; span++)
    for (MazeMeasure measure = 0; measure < MAZE_N_MEASURES; measure++)
      {
        g_autofree char *name = maze_mouse_name_stat (span, measure);

        if (g_str_equal (word, name))
          {
            self->span = span;
            self->measure = measure;
            return TRUE;
          }
      }
  self->asks_score = g_str_equal (word, "score");
  return self->asks_score;
}

static void
read_text (MazeMouseRequest *self, const char *rest)
{
  g_autofree char *valid = g_utf8_make_valid (rest, -1);
  const char *next = valid;

  for (guint i = 0; i < MAZE_MOUSE_TEXT_LENGTH && *next != '\0'; i++)
    {
      self->text[i] = (char) (g_ascii_isprint (*next) ? *next : '?');
      next = g_utf8_next_char (next);
    }
}

static gboolean
read_operand (MazeMouseRequest *self, char operand, const char *word)
{
  int count = 1;

  switch (operand)
    {
    case CELL_X:
      return read_number (word, &self->cell.x);
    case CELL_Y:
      return read_number (word, &self->cell.y);
    case SIDE:
      self->heading = 2 * (int) strcspn (MAZE_MOUSE_SIDE_LETTERS, word);
      return is_one_of (word, MAZE_MOUSE_SIDE_LETTERS);
    case COLOR:
      self->color = *word;
      return is_one_of (word, MAZE_MOUSE_COLOR_LETTERS);
    case STAT:
      return read_stat (self, word);
    case COUNT:
      /* As in mms, a count that is no number is 0. */
      if (*word != '\0')
        read_number (word, &count);
      self->half_steps *= count;
      return TRUE;
    default:
      g_assert_not_reached ();
    }
}

static gboolean
read_operands (MazeMouseRequest *self, const char *operands, char *rest)
{
  for (; *operands != '\0' && *operands != TEXT; operands++)
    if (!read_operand (self, *operands, take_word (&rest)))
      return FALSE;
  if (*operands == TEXT)
    read_text (self, rest);
  return *operands == TEXT || *take_word (&rest) == '\0';
}

MazeMouseRequest
maze_mouse_request_parse (const char *line)
{
  g_autoptr (GString) copy = g_string_new (line);

  g_string_replace (copy, "\r", "", 0);

  char *rest = copy->str;
  const char *name = take_word (&rest);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        MazeMouseRequest request = { commands[i].verb, commands[i].heading,
                                     commands[i].half_steps };

        if (read_operands (&request, commands[i].operands, rest))
          return request;
      }
  return (MazeMouseRequest){ MAZE_MOUSE_INVALID };
}
