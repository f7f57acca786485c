/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-listing.h"

#include "core/maze-shorten.h"
#include "ui/widgets/maze-widgets.h"

#define MAX_CHARACTERS 20000
#define MARGIN 6
#define HANGING_INDENT 14

struct _MazeListing
{
  GtkBox parent_instance;

  char *title;
  char *text;
  gboolean shows_end;
  gboolean wraps;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (MazeListing, maze_listing, GTK_TYPE_BOX)

static void
show_text (MazeListing *self)
{
  const char *text = self->text != NULL ? self->text : "";
  glong n_skipped = self->shows_end ? MAX (0, g_utf8_strlen (text, -1) - MAX_CHARACTERS) : 0;
  g_autofree char *shown =
      maze_shorten (g_utf8_offset_to_pointer (text, n_skipped), MAX_CHARACTERS);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), g_strchomp (shown), -1);
}

static gboolean
scroll_to_end (GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

/* That is in the middle of a layout, which would undo a scroll. */
static void
on_height_changed (MazeListing *self)
{
  if (self->shows_end)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->view), scroll_to_end, NULL, NULL);
}

static void
wrap (MazeListing *self)
{
  gtk_text_view_set_wrap_mode (self->view, self->wraps ? GTK_WRAP_WORD_CHAR : GTK_WRAP_NONE);
  gtk_text_view_set_indent (self->view, self->wraps ? -HANGING_INDENT : 0);
}

static void
name_view (MazeListing *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->title, -1);
}

static void
maze_listing_class_init (MazeListingClass *klass)
{
  maze_class_add_stored (klass, "title", G_TYPE_STRING, MazeListing, title);
  maze_class_add_stored (klass, "text", G_TYPE_STRING, MazeListing, text);
  maze_class_add_stored (klass, "shows-end", G_TYPE_BOOLEAN, MazeListing, shows_end);
  maze_class_add_stored (klass, "wraps", G_TYPE_BOOLEAN, MazeListing, wraps);
}

static void
maze_listing_init (MazeListing *self)
{
  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab",
                    FALSE, "monospace", TRUE, "left-margin", MARGIN, "right-margin", MARGIN,
                    "top-margin", MARGIN, "bottom-margin", MARGIN, NULL);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "has-frame", TRUE,
                                                "hexpand", TRUE, "child", self->view, NULL));
  maze_text_view_mend_layout (self->view);
  gtk_widget_add_css_class (GTK_WIDGET (self), "small");
  maze_listen (self, "notify::text", show_text, self);
  maze_listen (self, "notify::wraps", wrap, self);
  maze_listen (self, "notify::title", name_view, self);
  maze_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
               on_height_changed, self);
}
