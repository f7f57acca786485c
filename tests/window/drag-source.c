/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window that stands in for a file manager: the file that it is given can be dragged out of it.
 */

#include <gtk/gtk.h>

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, 2);
  gtk_init ();

  g_autoptr (GFile) file = g_file_new_for_path (argv[1]);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *label = gtk_label_new ("Drag me");
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag source", "child", label,
                                    "default-width", 200, "default-height", 200, NULL);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (window);
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
