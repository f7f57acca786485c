/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-check-list.h"

#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define ROWS_PER_COLUMN 8

struct _MazeCheckList
{
  GtkBox parent_instance;
  GPtrArray *checks; /* each has the name of its row */
  gboolean is_being_set;

  GtkMenuButton *button;
  GtkLabel *summary;
  GtkGrid *grid;
};

enum
{
  PROP_CHOSEN = 1,
  PROP_TITLE,
};

G_DEFINE_FINAL_TYPE (MazeCheckList, maze_check_list, GTK_TYPE_BOX)

static GStrv
list_chosen (MazeCheckList *self, gboolean wants_titles)
{
  g_autoptr (GStrvBuilder) chosen = g_strv_builder_new ();

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_strv_builder_add (chosen, wants_titles ? gtk_check_button_get_label (self->checks->pdata[i])
                                               : gtk_widget_get_name (self->checks->pdata[i]));
  return g_strv_builder_end (chosen);
}

/* Returns whether any is chosen. */
static gboolean
summarize (MazeCheckList *self)
{
  g_auto (GStrv) titles = list_chosen (self, TRUE);
  g_autofree char *text = g_strjoinv (C_ ("between items", ", "), titles);

  gtk_label_set_label (self->summary, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->summary), text);
  return titles[0] != NULL;
}

static void
on_toggled (MazeCheckList *self, GtkCheckButton *check)
{
  if (self->is_being_set)
    return;
  if (summarize (self))
    g_object_notify (G_OBJECT (self), "chosen");
  else
    gtk_check_button_set_active (check, TRUE);
}

void
maze_check_list_add (MazeCheckList *self, const char *name, const char *title)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", title, "name", name, NULL);
  div_t place = div ((int) self->checks->len, ROWS_PER_COLUMN);

  gtk_grid_attach (self->grid, check, place.quot, place.rem, 1, 1);
  g_ptr_array_add (self->checks, check);
  maze_listen (check, "toggled", on_toggled, self);
}

static void
choose (MazeCheckList *self, const char *const *names)
{
  self->is_being_set = TRUE;
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (
        self->checks->pdata[i],
        names != NULL && g_strv_contains (names, gtk_widget_get_name (self->checks->pdata[i])));
  self->is_being_set = FALSE;
  if (!summarize (self) && self->checks->len > 0)
    gtk_check_button_set_active (self->checks->pdata[0], TRUE);
}

static void
maze_check_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_boxed (value, list_chosen (MAZE_CHECK_LIST (object), FALSE));
}

static void
maze_check_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MazeCheckList *self = MAZE_CHECK_LIST (object);

  if (id == PROP_CHOSEN)
    choose (self, g_value_get_boxed (value));
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
}

static void
maze_check_list_finalize (GObject *object)
{
  g_ptr_array_unref (MAZE_CHECK_LIST (object)->checks);
  G_OBJECT_CLASS (maze_check_list_parent_class)->finalize (object);
}

static void
maze_check_list_class_init (MazeCheckListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = maze_check_list_get_property;
  object_class->set_property = maze_check_list_set_property;
  object_class->finalize = maze_check_list_finalize;
  g_object_class_install_property (
      object_class, PROP_CHOSEN,
      g_param_spec_boxed ("chosen", NULL, NULL, G_TYPE_STRV, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_TITLE, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));

  maze_class_set_template (klass, "widgets/maze-check-list.ui");
  maze_class_bind (klass, MazeCheckList, button);
  maze_class_bind (klass, MazeCheckList, summary);
  maze_class_bind (klass, MazeCheckList, grid);
}

static void
maze_check_list_init (MazeCheckList *self)
{
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  /* GTK centres it, where a drop-down has its text at the start and its arrow at the end. */
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->summary)), GTK_ALIGN_FILL);
}
