/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/read/maze-phrases.h"

#include <string.h>

/* Shorter lines of the same characters may be "-1" or "[]". */
#define LEAST_BARE_PATH 16

typedef enum
{
  DENIAL,
  NO_DENIAL,
  SHORTEST,
  FILLER,
  N_PHRASES,
} Phrase;

static const char *const patterns[N_PHRASES] = {
  [DENIAL] =
      "^\\s*(-1|no|none|null|false|\\[\\]|无|無)[\\s.!]*$"
      "|(\\bno|(not|n't)( have)? an?y?|\\bzero|\\b0) (\\w+ "
      "){0,2}(path|route|way|solution|exit|answer)s?\\b"
      "|\\bno_?(path|solution)\\b|\\b(unreachable|unsolvable|impossible)\\b"
      "|(not|n't) (be )?(found|find|reach|solv|exist|possible|get (out|to))"
      "|(没|沒|无|無|未|不存在|不到|不能|不可)(有|能|法|找到|发现|發現|存在|任何|一条|一條|这样|"
      "這樣"
      "|可行|可走|可以|可|有效|合适|合適|正确|正確|最短|从|從|入口|起点|起點|到|通往|出口|终点|終點"
      "|迷宫|迷宮|此|该|該|的)*(通?路|道路|出路|解|出口|到?[达達]|走出|走通)"
      "|走不[通出到]|(路|路径|路徑|解)不存在|(?<![0-9])0 ?[条條]",

  /* A key to the symbols, or the end of a list. */
  [NO_DENIAL] = "表示|代表|\\bmeans\\b|更多|其[他它]|\\b(more|other|further)\\b",
  [SHORTEST] = "最短|最[优優佳]|\\b(shortest|best|optimal)\\b",
  [FILLER] = "(?<![a-z])(north|south|east|west|up|down|left|right)(?:-?(east|west|left|right))?"
             "(?![a-z])|[向往朝走]|如下"
             "|(?<![0-9第])[0-9]+ ?(?:steps?|moves?|步)\\W*$"
             "|(?:length|steps|[长長]度|步[数數]|共)[为為是:= ]*[0-9]+ ?步?\\W*$",
};

static const GRegex *
get_regex (Phrase phrase)
{
  static GRegex *regexes[N_PHRASES];

  if (g_once_init_enter (&regexes[phrase]))
    g_once_init_leave (&regexes[phrase], g_regex_new (patterns[phrase], G_REGEX_CASELESS, 0, NULL));
  return regexes[phrase];
}

/* Most of what is handed in is such lines, and no pattern need look at them. */
static gboolean
is_bare_path (const char *line)
{
  gsize length = strspn (line, "DLRUESWN0123456789 \t,()[]->");

  return line[length] == '\0' && length >= LEAST_BARE_PATH;
}

static gboolean
has (const char *line, Phrase phrase)
{
  return !is_bare_path (line) && g_regex_match (get_regex (phrase), line, 0, NULL);
}

gboolean
maze_phrase_denies_path (const char *line)
{
  return has (line, DENIAL) && !has (line, NO_DENIAL);
}

gboolean
maze_phrase_says_shortest (const char *line)
{
  return has (line, SHORTEST);
}

static gboolean
append_initials (const GMatchInfo *match, GString *result, gpointer unused)
{
  for (int group = 1; group < g_match_info_get_match_count (match); group++)
    {
      g_autofree char *word = g_match_info_fetch (match, group);

      g_string_append_c (result, g_ascii_toupper (*word));
    }
  return FALSE;
}

char *
maze_phrase_abridge (const char *line)
{
  char *abridged = is_bare_path (line) ? NULL
                                       : g_regex_replace_eval (get_regex (FILLER), line, -1, 0, 0,
                                                               append_initials, NULL, NULL);

  return abridged != NULL ? abridged : g_strdup (line);
}
