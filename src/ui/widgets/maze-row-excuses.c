/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-row-excuses.h"

#include "edit/maze-operation.h"
#include "model/maze-choices.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkDropDown *drop_down;
  MazeRowExcuse excuse;
  gpointer owner;
} Rows;

static void
show_state (GtkWidget *box, GtkListItem *item)
{
  const Rows *rows = g_object_get_data (G_OBJECT (box), "rows");
  guint row = gtk_list_item_get_position (item);
  const char *excuse = rows->excuse (rows->owner, row);

  maze_widget_set_css_class (box, "dim-label", excuse != NULL);
  gtk_widget_set_tooltip_text (box, excuse);
  gtk_widget_set_opacity (gtk_widget_get_last_child (box),
                          row == gtk_drop_down_get_selected (rows->drop_down));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item, Rows *rows)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_object_set_data (G_OBJECT (box), "rows", rows);
  g_signal_connect_object (box, "map", G_CALLBACK (show_state), item, 0);
  gtk_list_item_set_child (item, box);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  gtk_label_set_label (GTK_LABEL (label),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
maze_drop_down_excuse_rows (GtkDropDown *drop_down, MazeRowExcuse excuse, gpointer owner)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  Rows *rows = g_memdup2 (&(Rows){ drop_down, excuse, owner }, sizeof (Rows));

  g_object_set_data_full (G_OBJECT (factory), "rows", rows, g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), rows);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  gtk_drop_down_set_list_factory (drop_down, factory);
}

const char *
maze_excuse_solver (gpointer choices, guint row)
{
  return !MAZE_CHOICES (choices)->is_square && row < maze_n_solvers &&
                 maze_solvers[row].needs_squares
             ? maze_explain_need_for_squares ()
             : NULL;
}

const char *
maze_excuse_heuristic (gpointer choices, guint row)
{
  return !MAZE_CHOICES (choices)->is_square && row != MAZE_HEURISTIC_AUTOMATIC &&
                 row != MAZE_HEURISTIC_ZERO
             ? _ ("On this board it is the same as Automatic: the fewest moves if no wall stood")
             : NULL;
}
