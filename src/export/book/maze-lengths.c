/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-lengths.h"

#include "core/maze-error.h"
#include "core/maze-shorten.h"

#include <glib/gi18n.h>

#define INCH 72.0
#define MM (INCH / 25.4)

#define LEAST_PAPER_MM 50
#define MOST_PAPER_MM 1500
#define LONGEST_QUOTE 40

#define NUMBER "\\s*([0-9]+(?:[.,][0-9]*)?|\\.[0-9]+)\\s*"
#define UNIT "([^0-9x×*\\s.,]*)\\s*"

const MazePaper maze_book_papers[] = {
  { "a4", N_ ("A4"), 210 * MM, 297 * MM },
  { "letter", N_ ("Letter"), 8.5 * INCH, 11 * INCH },
  { "a5", N_ ("A5"), 148 * MM, 210 * MM },
  { "b5", N_ ("B5"), 176 * MM, 250 * MM },
  { "6x9in", N_ ("6 × 9 in"), 6 * INCH, 9 * INCH },
  { "7x10in", N_ ("7 × 10 in"), 7 * INCH, 10 * INCH },
  { "8x10in", N_ ("8 × 10 in"), 8 * INCH, 10 * INCH },
  { "8.5x8.5in", N_ ("8.5 × 8.5 in"), 8.5 * INCH, 8.5 * INCH },
};

const guint maze_n_book_papers = G_N_ELEMENTS (maze_book_papers);

/* In points; 0 for no unit that is known. */
static double
measure_unit (const char *name)
{
  static const struct
  {
    const char *name;
    double size;
  } units[] = {
    { "in", INCH },   { "inch", INCH },  { "inches", INCH },  { "\"", INCH },
    { "mm", MM },     { "cm", 10 * MM }, { "pt", 1 },         { "英寸", INCH },
    { "英吋", INCH }, { "毫米", MM },    { "厘米", 10 * MM }, { "公分", 10 * MM },
  };

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strcasecmp (units[i].name, name) == 0)
      return units[i].size;
  return 0;
}

static double
read_number (char *digits)
{
  return g_ascii_strtod (g_strdelimit (digits, ",", '.'), NULL);
}

/* The whole match and its groups; or NULL. Full-width digits count as digits. */
static GStrv
match (const char *pattern, const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return plain != NULL && g_regex_match (regex, plain, 0, &info) ? g_match_info_fetch_all (info)
                                                                 : NULL;
}

gboolean
maze_length_parse (const char *text, double *length, GError **error)
{
  g_auto (GStrv) parts = match ("^" NUMBER UNIT "$", text);
  g_autofree char *quote = maze_shorten (text, LONGEST_QUOTE);

  if (parts != NULL && (measure_unit (parts[2]) > 0 || read_number (parts[1]) == 0))
    {
      *length = read_number (parts[1]) * measure_unit (parts[2]);
      return TRUE;
    }
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
               _ ("“%s” is not a length with a unit, such as 12mm or 0.5in"), quote);
  return FALSE;
}

gboolean
maze_paper_parse (const char *text, MazePaper *paper, GError **error)
{
  for (guint i = 0; i < maze_n_book_papers; i++)
    if (g_ascii_strcasecmp (maze_book_papers[i].name, text) == 0)
      {
        *paper = maze_book_papers[i];
        return TRUE;
      }

  g_auto (GStrv) parts = match ("^" NUMBER UNIT "[x×*]" NUMBER UNIT "$", text);
  g_autofree char *quote = maze_shorten (text, LONGEST_QUOTE);
  double width = 0;
  double height = 0;

  if (parts != NULL)
    {
      width = read_number (parts[1]) * measure_unit (parts[*parts[2] != '\0' ? 2 : 4]);
      height = read_number (parts[3]) * measure_unit (parts[4]);
    }
  if (width == 0 || height == 0)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("“%s” is not a size of paper, such as a4, letter, a5, 6x9in or 210x210mm"),
                 quote);
  else if (MIN (width, height) < LEAST_PAPER_MM * MM || MAX (width, height) > MOST_PAPER_MM * MM)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                 _ ("The sides of a page can be from %d to %d mm long"), LEAST_PAPER_MM,
                 MOST_PAPER_MM);
  else
    {
      *paper = (MazePaper){ .width = width, .height = height };
      return TRUE;
    }
  return FALSE;
}
