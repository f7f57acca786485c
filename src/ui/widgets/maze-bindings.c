/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-bindings.h"

#include "ui/widgets/maze-widgets.h"

#define LONGEST_FRAME_MILLISECONDS 250

/* In characters of a number. */
#define LONGEST_UNBROKEN 12

typedef struct
{
  GtkWidget *widget;
  const char *css_class;
  MazeAdvance advance;
  guint tick_id;
  gint64 last_tick;
} Follower;

typedef void (*Follow) (GObject *object, GParamSpec *pspec, Follower *follower);

static gboolean
is_set (GObject *object, GParamSpec *pspec)
{
  gboolean value;

  g_object_get (object, pspec->name, &value, NULL);
  return value;
}

static void
free_follower (gpointer follower, GClosure *closure)
{
  g_free (follower);
}

/* Now, and at each change for as long as the widget lives. */
static void
follow (gpointer object, const char *property, Follow handler, const Follower *how)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  Follower *follower = g_memdup2 (how, sizeof *how);
  GClosure *closure = g_cclosure_new (G_CALLBACK (handler), follower, free_follower);

  g_object_watch_closure (G_OBJECT (how->widget), closure);
  g_signal_connect_closure (object, signal, closure, FALSE);
  handler (object, g_object_class_find_property (G_OBJECT_GET_CLASS (object), property), follower);
}

static void
set_css_class (GObject *object, GParamSpec *pspec, Follower *self)
{
  maze_widget_set_css_class (self->widget, self->css_class, is_set (object, pspec));
}

void
maze_widget_bind_css_class (GtkWidget *widget, const char *css_class, gpointer object,
                            const char *property)
{
  follow (object, property, set_css_class, &(Follower){ widget, css_class });
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Follower *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock) / 1000;
  gint64 milliseconds = self->last_tick != 0 ? now - self->last_tick : 0;

  self->last_tick = now;
  self->advance (widget, MIN (milliseconds, LONGEST_FRAME_MILLISECONDS));
  return G_SOURCE_CONTINUE;
}

static void
set_ticking (GObject *object, GParamSpec *pspec, Follower *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_id);
  self->last_tick = 0;
  self->tick_id =
      is_set (object, pspec) ? gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL) : 0;
}

void
maze_widget_animate_while (GtkWidget *widget, MazeAdvance advance, gpointer object,
                           const char *property)
{
  follow (object, property, set_ticking, &(Follower){ widget, .advance = advance });
}

static void
mark_breaks (GtkLabel *label)
{
  const char *text = gtk_label_get_label (label);

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* Pango may break before and after a "word", so every other group is made one. */
  for (guint i = 0, run = 0; text[i] != '\0'; i++)
    {
      run = g_ascii_isdigit (text[i]) || (run > 0 && g_ascii_ispunct (text[i])) ? run + 1 : 0;
      if (run > LONGEST_UNBROKEN && run / 4 % 2 == 1 && g_ascii_ispunct (text[i]) &&
          g_ascii_isdigit (text[i + 1]))
        {
          PangoAttribute *word = pango_attr_word_new ();

          word->start_index = i - 3;
          word->end_index = i + 1;
          pango_attr_list_insert (attributes, word);
        }
    }

  gtk_label_set_attributes (label, attributes);
}

void
maze_label_break_figures (GtkLabel *label)
{
  g_signal_connect (label, "notify::label", G_CALLBACK (mark_breaks), NULL);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
maze_menu_button_set_model_lazily (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}

/* tooltips has the reason, and then the usual one. */
static gboolean
to_tooltip (GBinding *binding, const GValue *is_set, GValue *tooltip, gpointer tooltips)
{
  g_value_set_string (tooltip, ((char **) tooltips)[g_value_get_boolean (is_set)]);
  return TRUE;
}

/* A button makes itself sensitive whenever its action is enabled again. */
static void
keep_excused (GtkWidget *widget, GParamSpec *pspec, const char *reason)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), reason) == 0)
    gtk_widget_set_sensitive (widget, FALSE);
}

void
maze_widget_bind_excuse (GtkWidget *widget, const char *reason, gpointer object,
                         const char *property)
{
  char **tooltips = g_strdupv (
      (char *[]){ (char *) reason, (char *) gtk_widget_get_tooltip_text (widget), NULL });

  g_object_bind_property_full (object, property, widget, "tooltip-text", G_BINDING_SYNC_CREATE,
                               to_tooltip, NULL, tooltips, (GDestroyNotify) g_strfreev);
  g_object_bind_property (object, property, widget, "sensitive", G_BINDING_SYNC_CREATE);
  g_signal_connect (widget, "notify::sensitive", G_CALLBACK (keep_excused), (gpointer) reason);
}

static gboolean
are_both (gpointer unused, gboolean first, gboolean second)
{
  return first && second;
}

static gboolean
has_text (gpointer unused, const char *text)
{
  return text != NULL && *text != '\0';
}

void
maze_class_bind_predicates (gpointer klass)
{
  maze_class_bind_callback (klass, are_both);
  maze_class_bind_callback (klass, has_text);
}
