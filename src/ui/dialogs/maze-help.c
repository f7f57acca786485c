/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/maze-help.h"

#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-markdown.h"

#include <glib/gi18n.h>

static const char *const pages[] = {
  /* Translators: the page of the manual that Help opens. Keep it, unless docs/ has one in your
     language */
  N_ ("using.md"), "using.md",      "drawing.md",      "files.md",  "printing.md",
  "algorithms.md", "playing.md",    "counting.md",     "format.md", "coursework.md",
  "programs.md",   "micromouse.md", "command-line.md",
};

static void
add_page (GtkStack *stack, const char *name)
{
  g_autofree char *path = g_strconcat (MAZE_RESOURCES "/docs/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (bytes == NULL || gtk_stack_get_child_by_name (stack, name) != NULL)
    return;

  const char *text = g_bytes_get_data (bytes, NULL);
  g_autoptr (GString) title = g_string_new_len (text + 2, (gssize) strcspn (text + 2, "\n"));
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hexpand", TRUE, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, NULL);

  g_object_set_data_full (G_OBJECT (page), "text", g_steal_pointer (&bytes),
                          (GDestroyNotify) g_bytes_unref);
  g_string_replace (title, "`", "", 0);
  gtk_stack_add_titled (stack, page, name, title->str);
}

static gboolean
on_link (GtkWidget *label, const char *target)
{
  GtkStack *stack = GTK_STACK (gtk_widget_get_ancestor (label, GTK_TYPE_STACK));
  g_autofree char *name = g_strndup (target, strcspn (target, "#"));

  if (gtk_stack_get_child_by_name (stack, name) != NULL)
    gtk_stack_set_visible_child_name (stack, name);
  return TRUE;
}

/* Only once it is looked at, as laying out all of them would take a while. */
static void
fill_page (GtkStack *stack)
{
  GtkScrolledWindow *page = GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (stack));

  if (page != NULL && gtk_scrolled_window_get_child (page) == NULL)
    gtk_scrolled_window_set_child (
        page, maze_markdown_build (
                  g_bytes_get_data (g_object_get_data (G_OBJECT (page), "text"), NULL), on_link));
}

void
maze_help_show (GtkWindow *parent)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Help"), "child", box,
                                    "default-width", 790, "default-height", 550, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    add_page (stack, i == 0 ? _ (pages[i]) : pages[i]);
  fill_page (stack);
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (fill_page), NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_STACK_SIDEBAR, "stack", stack, NULL));
  gtk_box_append (box, GTK_WIDGET (stack));
  gtk_window_set_titlebar (window, gtk_header_bar_new ());
  maze_dialog_present (window, parent);
  gtk_window_set_modal (window, FALSE);
}
