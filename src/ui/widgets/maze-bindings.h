/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a template cannot bind by itself. Each property is a boolean. */

void maze_widget_bind_css_class (GtkWidget *widget, const char *css_class, gpointer object,
                                 const char *property);

/* Calls advance with widget before each frame, for as long as the property is set. After a stall,
 * the time goes on from where it was. */
typedef void (*MazeAdvance) (gpointer widget, gint64 milliseconds);

void maze_widget_animate_while (GtkWidget *widget, MazeAdvance advance, gpointer object,
                                const char *property);

/* Lets the lines of a label break between the groups of a long number, whatever its text becomes.
 */
void maze_label_break_figures (GtkLabel *label);

/* While the property is unset, the widget is insensitive and its tooltip gives the reason,
 * which must outlive it. */
void maze_widget_bind_excuse (GtkWidget *widget, const char *reason, gpointer object,
                              const char *property);

/* Builds the menu when it is first opened. */
void maze_menu_button_set_model_lazily (GtkMenuButton *button, GMenuModel *menu);

/* Lets the template of a class call are_both, with two booleans, and has_text, with a string. */
void maze_class_bind_predicates (gpointer klass);
