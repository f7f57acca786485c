/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-cost-legend.h"

#include <glib/gi18n.h>

#define COSTS "123456789"

static gboolean
is_number (const MazeSymbol *symbol)
{
  return g_ascii_isdigit (symbol->text[*symbol->text == '-']);
}

gboolean
maze_symbols_look_like_costs (const GArray *symbols)
{
  guint n_kinds = 0;

  FOR_EACH_SYMBOL (symbol, symbols)
    n_kinds += maze_symbol_is_among (symbol->text, COSTS) && symbol->count > 1;
  return n_kinds > MAZE_MAX_MARKING_DIGITS;
}

/* 2 and 3 are usual codes for floor. */
gboolean
maze_symbols_may_be_a_swamp (const GArray *symbols, MazeEdge edge)
{
  gboolean has_swamp = FALSE;

  FOR_EACH_SYMBOL (symbol, symbols)
    {
      if (!maze_symbol_is_among (symbol->text, COSTS) && !maze_roles_is_mark (symbol))
        return FALSE;
      has_swamp |= maze_symbol_is_among (symbol->text, "456789") && symbol->count > 1;
    }
  return has_swamp && g_strcmp0 (edge.frame, "1") == 0;
}

/* What cannot be a cost; or else 0, which cannot be one either. Returns whether it came to that. */
static gboolean
decide_walls_among_costs (MazeProposal *self)
{
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED &&
        (is_number (symbol) ? *symbol->text == '-'
                            : maze_symbol_rate_as_wall (symbol->text) <= MAZE_ROLE_USUAL &&
                                  !maze_roles_is_mark (symbol)))
      {
        symbol->tile = MAZE_TILE_WALL;
        maze_roles_note_wall (self, symbol, FALSE);
      }

  const MazeSymbol *zero = maze_roles_count_tiles (self, MAZE_TILE_WALL) == 0
                               ? maze_roles_decide (self, "0", MAZE_TILE_WALL)
                               : NULL;

  if (zero != NULL)
    maze_roles_note_wall (self, zero, FALSE);
  return zero != NULL;
}

MazeProposal *
maze_propose_costs (const MazeProposal *base, const GArray *symbols, MazeEdge edge)
{
  MazeProposal *self = maze_roles_begin (base, symbols);
  const MazeHints *hints = self->reading->hints;
  gboolean is_unclear = hints->wall == NULL && decide_walls_among_costs (self);

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT; end++)
    if (maze_roles_is_sought (self, end))
      maze_roles_decide_letter (self, end);
  if (!hints->has_costs)
    maze_reading_note (self->reading, N_ ("The numbers were taken as the costs of ground."));
  if (maze_roles_decide (self, "0", MAZE_TILE_FLOOR) != NULL)
    maze_reading_note (self->reading, N_ ("“0” was taken as plain floor, which costs 1."));
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    {
      if (symbol->tile != MAZE_UNDECIDED)
        continue;
      symbol->tile = MAZE_TILE_FLOOR;
      if (maze_symbol_is_among (symbol->text, COSTS))
        symbol->ground = *symbol->text - '0';
      else if (is_number (symbol) && hints->has_costs)
        g_strlcpy (self->stray_symbol, symbol->text, sizeof self->stray_symbol);
      else
        is_unclear |= maze_symbol_rate_as_floor (symbol->text) != MAZE_ROLE_SURE;
      is_unclear |= g_strcmp0 (symbol->text, edge.frame) == 0;
    }
  self->flaws[MAZE_FLAW_UNCLEAR_COSTS] = is_unclear && !hints->has_costs;
  return self;
}
