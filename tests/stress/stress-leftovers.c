/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The widgets and models of closed windows, for as long as they are alive. A leak checker misses
 * them, since GTK can still reach them. */

#include "stress.h"

/* From each to its description. A job's thread may drop the last reference. */
G_LOCK_DEFINE_STATIC (alive);
static GHashTable *alive;

static Stress *stress;

static void
forget (gpointer unused, GObject *gone)
{
  G_LOCK (alive);
  g_hash_table_remove (alive, gone);
  G_UNLOCK (alive);
}

static void
watch (gpointer object)
{
  G_LOCK (alive);
  g_hash_table_insert (alive, object,
                       g_strdup_printf ("%s, closed at action %d, %s", G_OBJECT_TYPE_NAME (object),
                                        stress->n_done, stress->doing));
  G_UNLOCK (alive);
  g_object_weak_ref (object, forget, NULL);
}

static void
watch_own_widgets (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_WINDOW (widget) || g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Maze"))
    watch (widget);
  if (MAZE_IS_WINDOW (widget))
    {
      watch (maze_window_get_workspace (widget));
      watch (maze_window_get_workspace (widget)->model);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_own_widgets (child);
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      g_signal_connect (window, "unrealize", G_CALLBACK (watch_own_widgets), NULL);
    }
}

void
stress_watch_leftovers (Stress *self)
{
  stress = self;
  alive = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}

guint
stress_count_leftovers (void)
{
  G_LOCK (alive);
  guint count = g_hash_table_size (alive);
  G_UNLOCK (alive);

  return count;
}

void
stress_report_leftovers (void)
{
  GHashTableIter iter;
  gpointer description;

  G_LOCK (alive);
  g_hash_table_iter_init (&iter, alive);
  while (g_hash_table_iter_next (&iter, NULL, &description))
    g_print ("# left: %s\n", (char *) description);
  G_UNLOCK (alive);
}
