/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/output/maze-export-plan.h"

#include <gtk/gtk.h>

/* Shows the print dialog, and prints the plan's picture or show. Takes plan. It refuses a maze of
 * many pages. */
void maze_print (GtkWindow *parent, MazeExportPlan *plan, const char *job_name);
