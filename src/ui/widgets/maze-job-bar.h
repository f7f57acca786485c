/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-job.h"

#include <gtk/gtk.h>

/* Has a progress bar show how far the job in slot has come, and hides it once the slot is empty.
 * The slot must last as long as the bar. */
void maze_progress_bar_follow (GtkProgressBar *bar, MazeJob **slot);
