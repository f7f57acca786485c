/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/maze-roles.h"

/* Whether more kinds of digit come again than could be walls, floor and marks. */
gboolean maze_symbols_look_like_costs (const GArray *symbols);

/* Open country of 1 around a swamp has what looks like a frame of walls. */
gboolean maze_symbols_may_be_a_swamp (const GArray *symbols, MazeEdge edge);

/* The legend in which digits are ground. If costs were asked for, a number that can be none becomes
 * the stray symbol. */
MazeProposal *maze_propose_costs (const MazeProposal *base, const GArray *symbols, MazeEdge edge);
