/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "config.h"

#include "core/maze-geometry.h"
#include "model/maze-object.h"

#include <gtk/gtk.h>

/* Small helpers that many widgets share. */

#define maze_class_set_template(klass, file)                                                       \
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), MAZE_RESOURCES "/" file)
#define maze_class_bind(klass, Type, member)                                                       \
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), Type, member)
#define maze_class_bind_callback(klass, callback)                                                  \
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), callback)

void maze_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

void maze_widget_set_css_class (GtkWidget *widget, const char *name, gboolean has_it);

/* GTK 4.8 gives the button inside a drop-down no name, and names one with a mnemonic "_Save Save".
 * This mends all that are in widget. */
void maze_widget_mend_accessible_names (GtkWidget *widget);

/* GTK 4.8 lays out text that was set just before a frame only as it draws it, which is too late for
 * the scrollbars, and warns. This has it laid out in time. */
void maze_text_view_mend_layout (GtkTextView *view);

/* Among its parent's children, from 0. */
guint maze_widget_get_place (GtkWidget *widget);

/* Fails for a key that is no arrow. */
gboolean maze_read_arrow (guint keyval, MazeDirection *move);

/* Fills a drop-down with the translated titles of a table's rows. */
#define MAZE_DROP_DOWN_FILL(drop_down, table, n_rows)                                              \
  maze_drop_down_fill (drop_down, &(table)[0].title, sizeof (table)[0], n_rows)
void maze_drop_down_fill (GtkDropDown *drop_down, const char *const *first_title, gsize row_size,
                          guint n_rows);

void maze_drop_down_append (GtkDropDown *drop_down, const char *title);

/* With the rules for diagonals. The label, if there is one, and else the tooltip, says what the
 * chosen one means. */
void maze_drop_down_fill_with_diagonals (GtkDropDown *drop_down, GtkLabel *meaning);

/* With maze_papers, of which it selects the one that is usual in the person's country. */
void maze_drop_down_fill_with_papers (GtkDropDown *drop_down);

/* For whole numbers. Enter in it presses the window's default button. */
void maze_spin_button_set_up (GtkSpinButton *spin, double least, double most, double value);

/* What is typed in it, even before the focus has left. */
int maze_spin_button_read (GtkSpinButton *spin);

/* For the label after a spin button that holds a number of tiles. */
void maze_label_set_side (GtkLabel *label, int tiles, gboolean has_cells);

/* picture is CAIRO_FORMAT_ARGB32. */
GdkTexture *maze_texture_new (cairo_surface_t *picture);
