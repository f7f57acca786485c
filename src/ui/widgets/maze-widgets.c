/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-widgets.h"

#include "export/maze-sheet.h"
#include "generate/maze-lattice.h"

#include <glib/gi18n.h>

/* In characters. */
#define LONGEST_NUMBER 12

#define TALLEST_LIST 600

void
maze_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_label (label, text);
}

void
maze_widget_set_css_class (GtkWidget *widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
maze_widget_mend_accessible_names (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_DROP_DOWN (widget))
    {
      g_autoptr (GList) labels = gtk_widget_list_mnemonic_labels (widget);

      gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                      GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      labels != NULL ? labels->data : widget, NULL, -1);
    }
  else if ((GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget))) ||
           (GTK_IS_CHECK_BUTTON (widget) &&
            gtk_check_button_get_use_underline (GTK_CHECK_BUTTON (widget))))
    {
      gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
      gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      gtk_widget_get_last_child (widget), NULL, -1);
    }
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      maze_widget_mend_accessible_names (child);
}

void
maze_text_view_mend_layout (GtkTextView *view)
{
  maze_listen (gtk_text_view_get_buffer (view), "changed", gtk_widget_queue_resize, view);
}

guint
maze_widget_get_place (GtkWidget *widget)
{
  guint place = 0;

  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    place++;
  return place;
}

gboolean
maze_read_arrow (guint keyval, MazeDirection *move)
{
  static const guint arrows[][2] = {
    [MAZE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [MAZE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [MAZE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [MAZE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
  };

  for (*move = 0; *move < MAZE_N_SIDES; (*move)++)
    if (keyval == arrows[*move][0] || keyval == arrows[*move][1])
      return TRUE;
  return FALSE;
}

/* GTK shows a dozen rows, with no sign that there are more. */
static void
make_list_taller (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (widget), TALLEST_LIST);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    make_list_taller (child);
}

void
maze_drop_down_fill (GtkDropDown *drop_down, const char *const *first_title, gsize row_size,
                     guint n_rows)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  make_list_taller (GTK_WIDGET (drop_down));

  for (guint i = 0; i < n_rows; i++)
    gtk_string_list_append (titles, _ (G_STRUCT_MEMBER (const char *, first_title, i *row_size)));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (titles));
}

void
maze_drop_down_append (GtkDropDown *drop_down, const char *title)
{
  if (gtk_drop_down_get_model (drop_down) == NULL)
    maze_drop_down_fill (drop_down, NULL, 0, 0);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), title);
}

static gboolean
describe_rule (GBinding *binding, const GValue *rule, GValue *text, gpointer unused)
{
  g_value_set_static_string (
      text, _ (maze_diagonal_rules[g_value_get_uint (rule) % MAZE_N_DIAGONAL_RULES].description));
  return TRUE;
}

void
maze_drop_down_fill_with_diagonals (GtkDropDown *drop_down, GtkLabel *meaning)
{
  MAZE_DROP_DOWN_FILL (drop_down, maze_diagonal_rules, MAZE_N_DIAGONAL_RULES);
  g_object_bind_property_full (drop_down, "selected",
                               meaning != NULL ? (gpointer) meaning : drop_down,
                               meaning != NULL ? "label" : "tooltip-text", G_BINDING_SYNC_CREATE,
                               describe_rule, NULL, NULL, NULL);
}

void
maze_drop_down_fill_with_papers (GtkDropDown *drop_down)
{
  MAZE_DROP_DOWN_FILL (drop_down, maze_papers, maze_n_papers);
  for (guint i = 0; i < maze_n_papers; i++)
    if (g_str_has_suffix (gtk_paper_size_get_default (), maze_papers[i].name))
      gtk_drop_down_set_selected (drop_down, i);
}

void
maze_spin_button_set_up (GtkSpinButton *spin, double least, double most, double value)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (spin)));

  gtk_spin_button_configure (spin, gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 6);
  g_object_set (text, "activates-default", TRUE, "max-length", LONGEST_NUMBER, NULL);

  /* Or a minus sign would go after the digits, where text runs from right to left. */
  gtk_widget_set_direction (text, GTK_TEXT_DIR_LTR);
}

int
maze_spin_button_read (GtkSpinButton *spin)
{
  gint64 typed = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL, 10);
  double least;
  double most;

  gtk_spin_button_get_range (spin, &least, &most);
  return (int) CLAMP ((double) typed, least, most);
}

void
maze_label_set_side (GtkLabel *label, int tiles, gboolean has_cells)
{
  int cells = maze_lattice_count_cells (tiles);

  if (has_cells)
    /* Translators: it follows a number of tiles, as in "21 tiles, 10 cells" */
    maze_label_printf (label, ngettext ("tiles, %d cell", "tiles, %d cells", cells), cells);
  else
    gtk_label_set_label (label, _ ("tiles"));
}

GdkTexture *
maze_texture_new (cairo_surface_t *picture)
{
  int height = cairo_image_surface_get_height (picture);
  gsize stride = cairo_image_surface_get_stride (picture);
  g_autoptr (GBytes) bytes = g_bytes_new (cairo_image_surface_get_data (picture), stride * height);

  return gdk_memory_texture_new (cairo_image_surface_get_width (picture), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}
