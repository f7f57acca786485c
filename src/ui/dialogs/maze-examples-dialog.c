/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-examples-dialog.h"

#include "model/document/maze-examples.h"
#include "render/maze-renderer.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 80
#define N_COLUMNS 5

static void
on_chosen (GtkWidget *button, const char *name)
{
  maze_dialog_answer (gtk_widget_get_root (button), g_strdup (name), g_free);
}

static GtkImage *
get_image (GtkWidget *card)
{
  return GTK_IMAGE (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (card))));
}

/* One picture a frame, since all at once would hold the main loop. */
static gboolean
draw_next (GtkWidget *grid, GdkFrameClock *clock, gpointer palette)
{
  GtkWidget *card = gtk_widget_get_first_child (grid);

  while (card != NULL && gtk_image_get_paintable (get_image (card)) != NULL)
    card = gtk_widget_get_next_sibling (card);
  if (card == NULL)
    return G_SOURCE_REMOVE;

  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazeDocument) document =
      maze_example_load (maze_examples[maze_widget_get_place (card)].name);
  MazeScene scene = { document->grid, palette, maze_wall_style_suiting (document->grid),
                      .monsters = document->properties->monsters };
  cairo_surface_t *picture = maze_renderer_make_thumbnail (renderer, &scene, 2 * PICTURE_SIZE);
  g_autoptr (GdkTexture) texture = maze_texture_new (picture);

  cairo_surface_destroy (picture);
  gtk_image_set_from_paintable (get_image (card), GDK_PAINTABLE (texture));
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
new_card (const MazeExample *example)
{
  g_autoptr (MazeDocument) document = maze_example_load (example->name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (document->properties->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  document->properties->title, -1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_chosen), (gpointer) example->name);
  return button;
}

void
maze_examples_dialog_choose_async (GtkWindow *parent, const MazePalette *palette,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, NULL);
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Examples"), "child", grid,
                                    "resizable", FALSE, NULL);

  for (guint i = 0; i < maze_n_examples; i++)
    gtk_grid_attach (GTK_GRID (grid), new_card (&maze_examples[i]), (int) i % N_COLUMNS,
                     (int) i / N_COLUMNS, 1, 1);
  gtk_widget_add_tick_callback (grid, draw_next, (gpointer) palette, NULL);
  gtk_widget_add_css_class (grid, "form");
  gtk_window_set_titlebar (dialog, gtk_header_bar_new ());
  maze_dialog_ask_async (dialog, parent, callback, user_data);
}

const char *
maze_examples_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  g_autofree char *name = maze_dialog_ask_finish (result, error);

  return g_intern_string (name);
}
