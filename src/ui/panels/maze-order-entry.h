/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-choices.h"

#include <gtk/gtk.h>

/* Makes entry show and change the order of neighbours. Text that is no order is marked as wrong,
 * and the last good one stays in force. */
void maze_order_entry_bind (GtkEntry *entry, MazeChoices *choices);
