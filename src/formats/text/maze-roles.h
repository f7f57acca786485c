/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/maze-customs.h"
#include "formats/text/maze-proposal.h"

/* The steps by which a legend gives the symbols of a proposal their tiles. A set is a string with a
 * character for each symbol. */

#define MAZE_UNDECIDED MAZE_N_TILES

/* More kinds than this are costs, or kinds of ground. */
#define MAZE_MAX_MARKING_DIGITS 3

#define FOR_EACH_SYMBOL(symbol, array)                                                             \
  for (MazeSymbol * (symbol) = (MazeSymbol *) (array)->data;                                       \
       (symbol) < (MazeSymbol *) (array)->data + (array)->len; (symbol)++)

/* What the border of a table shows. */
typedef struct
{
  const char *frame; /* the symbol on nearly all of it, or NULL */
  gboolean has_gaps; /* another is there too, which comes more than once */
} MazeEdge;

/* A copy of base with symbols, of which only those that the hints name are decided. */
MazeProposal *maze_roles_begin (const MazeProposal *base, const GArray *symbols);

guint maze_roles_count_tiles (const MazeProposal *self, MazeTile tile);
gboolean maze_roles_has_both_ends (const MazeProposal *self);
guint maze_roles_count_undecided (const MazeProposal *self, const char *set);

/* Returns one of the symbols that were decided, or NULL. */
MazeSymbol *maze_roles_decide (MazeProposal *self, const char *set, MazeTile tile);

/* The first of set that there is, and no more than most times. */
MazeSymbol *maze_roles_decide_first (MazeProposal *self, const char *set, guint most,
                                     MazeTile tile);

void maze_roles_decide_rest (MazeProposal *self, MazeTile tile);

/* Unless it goes without saying. */
void maze_roles_note_wall (MazeProposal *self, const MazeSymbol *wall, gboolean has_frame);

void maze_roles_ask_about (MazeProposal *self, const MazeSymbol *symbol);
gboolean maze_roles_is_mark (const MazeSymbol *symbol);
void maze_roles_note_mark (MazeProposal *self, const MazeSymbol *mark);
gboolean maze_roles_is_sought (const MazeProposal *self, MazeTile end);

/* A letter that comes once goes before one that comes often: many G beside one E are gold. */
void maze_roles_decide_letter (MazeProposal *self, MazeTile end);
