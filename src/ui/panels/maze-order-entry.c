/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-order-entry.h"

#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

static void
mark_if_wrong (GtkEditable *entry)
{
  MazeNeighbourOrder order;

  maze_widget_set_css_class (GTK_WIDGET (entry), "error",
                             !maze_neighbour_order_parse (&order, gtk_editable_get_text (entry)));
}

void
maze_order_entry_bind (GtkEntry *entry, MazeChoices *choices)
{
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (entry), _ ("Each direction once, such as ESWN or RDLU; or all eight, such as "
                             "E SE S SW W NW N NE"));
  g_signal_connect (entry, "changed", G_CALLBACK (mark_if_wrong), NULL);
  g_object_bind_property (choices, "order", entry, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}
