/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/maze-roles.h"

/* The ways to give each of symbols, which are MazeSymbol, its tile: as copies of base that have
 * those symbols, with their notes and flaws. dialect is set to the one that was recognised, or
 * NULL. */
GPtrArray *maze_propose_legends (const MazeProposal *base, const GArray *symbols, MazeEdge edge,
                                 const MazeDialect **dialect);
