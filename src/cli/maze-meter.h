/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-progress.h"

/* Returns the progress for the work to come. If standard error is a terminal, a percentage shows
 * there once the work has taken a while. */
MazeProgress *maze_meter_show (void);

/* Call it before printing. The progress stays good. */
void maze_meter_hide (void);
