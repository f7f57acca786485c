/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-roles.h"

#include <glib/gi18n.h>

MazeProposal *
maze_roles_begin (const MazeProposal *base, const GArray *symbols)
{
  MazeProposal *self = maze_proposal_copy (base);
  const MazeHints *hints = self->reading->hints;
  gboolean is_one_wall = FALSE; /* as -1 is, though it could be two */

  g_array_append_vals (self->reading->symbols, symbols->data, symbols->len);
  FOR_EACH_SYMBOL (symbol, symbols)
    is_one_wall |= g_strcmp0 (symbol->text, hints->wall) == 0;
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    {
      gboolean is_wall = is_one_wall ? g_str_equal (hints->wall, symbol->text)
                                     : maze_hint_names (hints->wall, symbol->text);

      symbol->tile = maze_hint_names (hints->entrance, symbol->text) ? MAZE_TILE_ENTRANCE
                     : maze_hint_names (hints->exit, symbol->text)   ? MAZE_TILE_EXIT
                     : is_wall                                       ? MAZE_TILE_WALL
                                                                     : MAZE_UNDECIDED;
    }
  return self;
}

guint
maze_roles_count_tiles (const MazeProposal *self, MazeTile tile)
{
  guint count = 0;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    count += symbol->tile == tile ? symbol->count : 0;
  return count;
}

gboolean
maze_roles_has_both_ends (const MazeProposal *self)
{
  return maze_roles_count_tiles (self, MAZE_TILE_ENTRANCE) > 0 &&
         maze_roles_count_tiles (self, MAZE_TILE_EXIT) > 0;
}

guint
maze_roles_count_undecided (const MazeProposal *self, const char *set)
{
  guint count = 0;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && maze_symbol_is_among (symbol->text, set))
      count += symbol->count;
  return count;
}

MazeSymbol *
maze_roles_decide (MazeProposal *self, const char *set, MazeTile tile)
{
  MazeSymbol *decided = NULL;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && maze_symbol_is_among (symbol->text, set))
      (decided = symbol)->tile = tile;
  return decided;
}

MazeSymbol *
maze_roles_decide_first (MazeProposal *self, const char *set, guint most, MazeTile tile)
{
  for (const char *at = set; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *one = g_utf8_substring (at, 0, 1);
      guint count = maze_roles_count_undecided (self, one);

      if (count > 0 && count <= most)
        return maze_roles_decide (self, one, tile);
    }
  return NULL;
}

void
maze_roles_decide_rest (MazeProposal *self, MazeTile tile)
{
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    symbol->tile = symbol->tile == MAZE_UNDECIDED ? tile : symbol->tile;
}

void
maze_roles_note_wall (MazeProposal *self, const MazeSymbol *wall, gboolean has_frame)
{
  if (maze_symbol_rate_as_wall (wall->text) != MAZE_ROLE_SURE &&
      !maze_symbol_is_among (wall->text, has_frame ? "%1" : "%"))
    maze_reading_note (self->reading, N_ ("“%s” was taken as the wall."), wall->text);
}

void
maze_roles_ask_about (MazeProposal *self, const MazeSymbol *symbol)
{
  self->flaws[MAZE_FLAW_UNKNOWN_SYMBOL] = 1;
  g_strlcpy (self->stray_symbol, symbol->text, sizeof self->stray_symbol);
}

gboolean
maze_roles_is_mark (const MazeSymbol *symbol)
{
  return maze_symbol_is_mark (symbol->text, symbol->count);
}

void
maze_roles_note_mark (MazeProposal *self, const MazeSymbol *mark)
{
  if (mark->tile == MAZE_TILE_EXIT)
    maze_reading_note (self->reading, N_ ("“%s” was taken as the exit."), mark->text);
  else
    maze_reading_note (self->reading, N_ ("“%s” was taken as the entrance."), mark->text);
}

gboolean
maze_roles_is_sought (const MazeProposal *self, MazeTile end)
{
  const MazeHints *hints = self->reading->hints;

  return (end == MAZE_TILE_EXIT ? hints->exit : hints->entrance) == NULL &&
         maze_roles_count_tiles (self, end) == 0;
}

void
maze_roles_decide_letter (MazeProposal *self, MazeTile end)
{
  const char *usual = maze_get_usual_marks (end);
  MazeSymbol *mark = maze_roles_decide_first (self, end == MAZE_TILE_EXIT ? "GE" : "S", 1, end);

  if (mark == NULL && maze_roles_decide_first (self, usual, MAZE_MAX_MARKS, end) == NULL &&
      maze_roles_decide_first (self, end == MAZE_TILE_EXIT ? "GE出" : "S入", G_MAXUINT, end) ==
          NULL &&
      (mark = maze_roles_decide_first (self, maze_get_rare_marks (end), 1, end)) != NULL)
    maze_roles_note_mark (self, mark);

  /* Either of the two could be it. */
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (mark != NULL && end == MAZE_TILE_EXIT && symbol->tile == MAZE_UNDECIDED &&
        symbol->count == 1 && maze_symbol_is_among (symbol->text, "E"))
      maze_roles_ask_about (self, symbol);
}
