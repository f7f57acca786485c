/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/export/maze-remembered.h"

#include "ui/desktop/maze-settings.h"
#include "ui/widgets/maze-widgets.h"

#define KEY "export-choices"
#define OFFER "maze-offer"
#define PRESET "maze-preset"

static int
read_value (gpointer widget)
{
  if (GTK_IS_CHECK_BUTTON (widget))
    return gtk_check_button_get_active (widget);
  if (GTK_IS_DROP_DOWN (widget))
    return (int) gtk_drop_down_get_selected (widget);
  return maze_spin_button_read (widget);
}

static void
set_value (gpointer widget, int value)
{
  if (GTK_IS_CHECK_BUTTON (widget))
    gtk_check_button_set_active (widget, value != 0);
  else if (!GTK_IS_DROP_DOWN (widget))
    gtk_spin_button_set_value (widget, value);
  else if ((guint) value < g_list_model_get_n_items (gtk_drop_down_get_model (widget)))
    gtk_drop_down_set_selected (widget, value);
}

void
maze_remembered_offer (gpointer widget, int offer)
{
  g_autoptr (GVariant) all = g_settings_get_value (maze_settings_get (), KEY);
  int old_offer;
  int choice;
  gboolean is_known =
      g_variant_lookup (all, gtk_buildable_get_buildable_id (widget), "(ii)", &old_offer, &choice);

  set_value (widget, is_known && old_offer == offer ? choice : offer);
  g_object_set_data (widget, OFFER, GINT_TO_POINTER (offer));
  g_object_set_data (widget, PRESET, GINT_TO_POINTER (read_value (widget)));
}

gboolean
maze_remembered_is_untouched (gpointer widget)
{
  return read_value (widget) == GPOINTER_TO_INT (g_object_get_data (widget, PRESET));
}

void
maze_remembered_keep (gpointer widget)
{
  if (maze_remembered_is_untouched (widget))
    return;

  g_autoptr (GVariant) all = g_settings_get_value (maze_settings_get (), KEY);
  GVariantDict changed;

  g_variant_dict_init (&changed, all);
  g_variant_dict_insert (&changed, gtk_buildable_get_buildable_id (widget), "(ii)",
                         GPOINTER_TO_INT (g_object_get_data (widget, OFFER)), read_value (widget));
  g_settings_set_value (maze_settings_get (), KEY, g_variant_dict_end (&changed));
}
