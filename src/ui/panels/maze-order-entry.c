/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-order-entry.h"

#include "core/boards/maze-cell-order.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

static void
mark_if_wrong (GtkEditable *entry, MazeChoices *choices)
{
  MazeNeighbourOrder order;

  maze_widget_set_css_class (
      GTK_WIDGET (entry), "error",
      !maze_cell_order_parse (&order, choices->maze_board, gtk_editable_get_text (entry)));
}

static void
explain (GtkWidget *entry, GParamSpec *pspec, MazeChoices *choices)
{
  g_autofree char *usual = maze_cell_order_format (&MAZE_TEXTBOOK_ORDER, choices->maze_board);
  g_autofree char *text =
      choices->is_square ? g_strdup (_ ("Each direction once, such as ESWN or RDLU; or all eight, "
                                        "such as E SE S SW W NW N NE"))
                         : g_strdup_printf (_ ("Each move of this board once, such as %s"), usual);

  gtk_widget_set_tooltip_text (entry, text);
}

void
maze_order_entry_bind (GtkEntry *entry, MazeChoices *choices)
{
  g_signal_connect_object (entry, "changed", G_CALLBACK (mark_if_wrong), choices, 0);
  g_object_bind_property (choices, "typed-order", entry, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  maze_listen (choices, "notify::typed-order", explain, entry);
  explain (GTK_WIDGET (entry), NULL, choices);
}
