/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A choice of the Export dialog that is remembered together with what had been offered. It comes
 * back for as long as the offer is the same, so one that follows the screen still does when the
 * screen changes. widget is a check button, a drop-down or a spin button with an id. */

/* Sets widget to what was last chosen in place of offer, or else to that. */
void maze_remembered_offer (gpointer widget, int offer);

/* Whether it has not been changed since. */
gboolean maze_remembered_is_untouched (gpointer widget);

void maze_remembered_keep (gpointer widget);
