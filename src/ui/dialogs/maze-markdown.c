/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-markdown.h"

#include <glib/gi18n.h>

#define INDENT "    "
#define ITEM_MARK "(?:-|\\d+\\.) "

/* A table's cell is at least this wide, in characters, before it is broken into lines. */
#define LEAST_CELL 14

static gboolean
replace_span (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_auto (GStrv) groups = g_match_info_fetch_all (match);

  if (*groups[0] == '`')
    g_string_append_printf (result, "<tt>%s</tt>", groups[1]);
  else if (*groups[0] == '*')
    g_string_append_printf (result, "<b>%s</b>", groups[2]);
  else if (*groups[0] == '[')
    g_string_append_printf (result, "<a href=\"%s\">%s</a>", groups[4],
                            g_strdelimit (groups[3], "`", ' '));
  return FALSE;
}

static GtkWidget *
new_text (const char *text, const char *css_class, MazeLinkFollowed followed)
{
  g_autoptr (GRegex) spans =
      g_regex_new ("`([^`]+)`|\\*\\*([^*]+)\\*\\*|!?\\[([^][]+)\\]\\(([^)]+)\\)", 0, 0, NULL);
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_autofree char *markup = g_regex_replace_eval (
      spans, g_strstrip (g_strdelimit (escaped, "\n", ' ')), -1, 0, 0, replace_span, NULL, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "yalign",
                    0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  g_signal_connect (label, "activate-link", G_CALLBACK (followed), NULL);
  return label;
}

static GtkWidget *
new_table (const char *block, MazeLinkFollowed followed)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 14, NULL);
  g_auto (GStrv) rows = g_strsplit (block, "\n", 0);

  /* The second line only rules off the first. */
  for (int row = 0; rows[row] != NULL && *rows[row] == '|'; row += 1 + (row == 0))
    {
      g_auto (GStrv) cells = g_strsplit (rows[row] + 1, "|", 0);

      for (int column = 0; cells[column] != NULL && cells[column + 1] != NULL; column++)
        {
          GtkWidget *cell = new_text (cells[column], row == 0 ? "strong" : NULL, followed);

          gtk_label_set_width_chars (GTK_LABEL (cell),
                                     MIN ((int) g_utf8_strlen (cells[column], -1), LEAST_CELL));
          gtk_grid_attach (GTK_GRID (grid), cell, column, row, 1, 1);
        }
    }
  return grid;
}

/* Or else a line of code would be broken between the dashes of an option and its name. */
static void
keep_words_whole (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *word = text; *word != '\0'; word += strspn (word, " \n"))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = (guint) (word - text);
      word += strcspn (word, " \n");
      whole->end_index = (guint) (word - text);
      pango_attr_list_insert (attributes, whole);
    }
  gtk_label_set_attributes (label, attributes);
}

static void
copy_code (GtkLabel *label)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (label)),
                          gtk_label_get_text (label));
}

static GtkWidget *
new_code (const char *block)
{
  g_autoptr (GString) text = g_string_new (block + strlen (INDENT));
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "selectable", TRUE,
                                   "can-focus", FALSE, "hexpand", TRUE, NULL);
  GtkWidget *copy =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_START, "tooltip-text", _ ("Copy"), NULL);

  g_string_replace (text, "\n" INDENT, "\n", 0);
  gtk_label_set_text (GTK_LABEL (label), g_strchomp (text->str));
  keep_words_whole (GTK_LABEL (label));
  gtk_widget_add_css_class (label, "monospace");
  gtk_accessible_update_property (GTK_ACCESSIBLE (copy), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Copy"),
                                  -1);
  g_signal_connect_swapped (copy, "clicked", G_CALLBACK (copy_code), label);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), copy);
  gtk_widget_add_css_class (row, "code");
  return row;
}

static GtkWidget *
new_heading (const char *block, MazeLinkFollowed followed)
{
  static const char *const classes[] = { "title-1", "title-2", "title-4" };
  gsize level = strspn (block, "#");

  return new_text (block + level, classes[MIN (level, G_N_ELEMENTS (classes)) - 1], followed);
}

/* An item of a list hangs beside its number or bullet. */
static GtkWidget *
new_paragraph (const char *text, MazeLinkFollowed followed)
{
  if (!g_regex_match_simple ("^" ITEM_MARK, text, 0, 0))
    return new_text (text, NULL, followed);

  GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_auto (GStrv) parts = g_strsplit (text, " ", 2);

  gtk_box_append (
      GTK_BOX (item),
      g_object_new (GTK_TYPE_LABEL, "label", *text == '-' ? "•" : parts[0], "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (item), new_text (parts[1], NULL, followed));
  return item;
}

static void
add_block (GtkBox *page, const char *block, MazeLinkFollowed followed)
{
  if (*block == '#')
    gtk_box_append (page, new_heading (block, followed));
  else if (*block == '|')
    gtk_box_append (page, new_table (block, followed));
  else if (*block == '!')
    return; /* A screenshot of the window, which the reader has before them. */
  else if (g_str_has_prefix (block, INDENT))
    gtk_box_append (page, new_code (block));
  else
    {
      g_auto (GStrv) items = g_regex_split_simple ("\n(?=" ITEM_MARK ")", block, 0, 0);

      for (guint i = 0; items[i] != NULL; i++)
        gtk_box_append (page, new_paragraph (items[i], followed));
    }
}

GtkWidget *
maze_markdown_build (const char *text, MazeLinkFollowed followed)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  g_auto (GStrv) blocks = g_strsplit (text, "\n\n", 0);

  for (guint i = 0; blocks[i] != NULL; i++)
    add_block (GTK_BOX (page), blocks[i], followed);
  gtk_widget_add_css_class (page, "form");
  gtk_widget_add_css_class (page, "prose");
  return page;
}
