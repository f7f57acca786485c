/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-progress.h"

/* When a tile that monsters come near is unsafe. Safe tiles next to such tiles have one too, since
 * they are where a player waits. */
typedef struct
{
  GArray *visits; /* private */

  /* After how many ticks all repeats, on this tile and on all that have threats and are joined to
   * it; 0 if that is too many. */
  guint32 period;

  /* For whoever searches. */
  guint32 last_slot;
  guint8 *seen;
} MazeThreat;

/* MazeThreat, by MazeIndex. Fails when it is cancelled, or if the routes are too long. */
GHashTable *maze_threats_new (const MazeDocument *document, MazeProgress *progress, GError **error);

gboolean maze_threat_is_unsafe (const MazeThreat *self, guint32 tick);
