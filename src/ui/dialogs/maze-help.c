/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/maze-help.h"

#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-markdown.h"

#include <glib/gi18n.h>

static char *
read_page (const char *name)
{
  g_autofree char *path = g_strconcat (MAZE_RESOURCES "/docs/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

/* The text begins with a heading, which the sidebar lists. */
static GtkWidget *
add_page (GtkStack *stack, const char *name, const char *text)
{
  const char *heading = text + strspn (text, "# ");
  g_autoptr (GString) title = g_string_new_len (heading, (gssize) strcspn (heading, "\n"));
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hexpand", TRUE, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, NULL);

  g_object_set_data_full (G_OBJECT (page), "text", g_strdup (text), g_free);
  g_string_replace (title, "`", "", 0);
  gtk_stack_add_titled (stack, page, name, title->str);
  return page;
}

static void
add_guide (GtkStack *stack, const char *topic)
{
  /* Translators: the guide that Help opens. Keep it, unless docs/ has one in your language */
  g_autofree char *guide = read_page (_ ("guide.md"));
  g_auto (GStrv) tasks = g_regex_split_simple ("\n\n(?=## )", guide, 0, 0);

  for (guint i = 0; tasks[i] != NULL; i++)
    {
      GtkWidget *page = add_page (stack, NULL, tasks[i]);

      if (topic != NULL && strstr (tasks[i], topic) != NULL)
        {
          gtk_stack_set_visible_child (stack, page);
          topic = NULL;
        }
    }
}

/* A page of the reference joins the sidebar when a link first leads to it. */
static gboolean
on_link (GtkWidget *label, const char *target)
{
  GtkStack *stack = GTK_STACK (gtk_widget_get_ancestor (label, GTK_TYPE_STACK));
  g_autofree char *name = g_strndup (target, strcspn (target, "#"));
  g_autofree char *text = read_page (name);

  if (text == NULL)
    return TRUE;

  if (gtk_stack_get_child_by_name (stack, name) == NULL)
    add_page (stack, name, text);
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
        page, maze_markdown_build (g_object_get_data (G_OBJECT (page), "text"), on_link));
}

void
maze_help_show (GtkWindow *parent, const char *topic)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Help"), "child", box,
                                    "default-width", 790, "default-height", 550, NULL);

  add_guide (stack, topic);
  fill_page (stack);
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (fill_page), NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_STACK_SIDEBAR, "stack", stack, NULL));
  gtk_box_append (box, GTK_WIDGET (stack));
  gtk_window_set_titlebar (window, gtk_header_bar_new ());
  maze_dialog_present (window, parent);
  gtk_window_set_modal (window, FALSE);
}
