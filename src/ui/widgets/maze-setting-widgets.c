/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-setting-widgets.h"

#include "ui/widgets/maze-check-list.h"
#include "ui/widgets/maze-widgets.h"

#define NAMES "maze-row-names"
#define KEY "maze-key"

void
maze_drop_down_add_named (GtkDropDown *drop_down, const char *name, const char *title)
{
  if (g_object_get_data (G_OBJECT (drop_down), NAMES) == NULL)
    g_object_set_data_full (G_OBJECT (drop_down), NAMES, g_ptr_array_new_with_free_func (g_free),
                            (GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_add (g_object_get_data (G_OBJECT (drop_down), NAMES), g_strdup (name));
  maze_drop_down_append (drop_down, title);
}

static gboolean
find_row (GValue *row, GVariant *name, gpointer names)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (names, g_variant_get_string (name, NULL), g_str_equal,
                                         &index))
    return FALSE;
  g_value_set_uint (row, index);
  return TRUE;
}

static GVariant *
name_row (const GValue *row, const GVariantType *type, gpointer data)
{
  GPtrArray *names = data;

  return g_value_get_uint (row) < names->len
             ? g_variant_new_string (names->pdata[g_value_get_uint (row)])
             : NULL;
}

static void
keep_number (GtkSpinButton *spin, GSettings *settings)
{
  g_settings_set_int (settings, g_object_get_data (G_OBJECT (spin), KEY),
                      maze_spin_button_read (spin));
}

/* One way only, so that a number counts as it is typed and is not rewritten halfway. */
static void
bind_spin_button (GtkSpinButton *spin, GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) about = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (about);
  g_autoptr (GVariant) ends = NULL;
  int least;
  int most;

  g_variant_get (range, "(&sv)", NULL, &ends);
  g_variant_get (ends, "(ii)", &least, &most);
  maze_spin_button_set_up (spin, least, most, g_settings_get_int (settings, key));
  g_object_set_data_full (G_OBJECT (spin), KEY, g_strdup (key), g_free);
  g_signal_connect_object (spin, "changed", G_CALLBACK (keep_number), settings, 0);
}

void
maze_widget_bind_setting (GtkWidget *widget, GSettings *settings, const char *key)
{
  GSettingsBindFlags flags =
      G_SETTINGS_BIND_NO_SENSITIVITY | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET;

  if (GTK_IS_SPIN_BUTTON (widget))
    bind_spin_button (GTK_SPIN_BUTTON (widget), settings, key);
  else if (GTK_IS_DROP_DOWN (widget))
    g_settings_bind_with_mapping (settings, key, widget, "selected", flags, find_row, name_row,
                                  g_object_get_data (G_OBJECT (widget), NAMES), NULL);
  else
    g_settings_bind (settings, key, widget,
                     MAZE_IS_CHECK_LIST (widget)    ? "chosen"
                     : GTK_IS_CHECK_BUTTON (widget) ? "active"
                                                    : "text",
                     flags);
}
