/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-step-bar.h"

#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *condition;
  guint keyval;
  const char *for_steps;
  const char *for_paths;
} ways[] = {
  [MAZE_GO_FIRST] = { "first_button", "can-go-first", GDK_KEY_Home, N_ ("First Step"),
                      N_ ("First Path") },
  [MAZE_GO_PREVIOUS] = { "previous_button", "can-go-previous", GDK_KEY_Left, N_ ("Previous Step"),
                         N_ ("Previous Path") },
  [MAZE_GO_NEXT] = { "next_button", "can-go-next", GDK_KEY_Right, N_ ("Next Step"),
                     N_ ("Next Path") },
  [MAZE_GO_LAST] = { "last_button", "can-go-last", GDK_KEY_End, N_ ("Last Step"),
                     N_ ("Last Path") },
};

struct _MazeStepBar
{
  GtkBox parent_instance;

  MazeTimeline *timeline;
  char *play_name;
  char *caption;
  gboolean walks_paths;

  GtkWidget *buttons;
  GtkWidget *way_buttons[G_N_ELEMENTS (ways)];
  GtkWidget *play_button;
  GtkLabel *caption_label;
  GtkAdjustment *step;
  GtkAdjustment *speed;
};

G_DEFINE_FINAL_TYPE (MazeStepBar, maze_step_bar, GTK_TYPE_BOX)

static void
name_button (GtkWidget *button, const char *name, guint keyval)
{
  g_autofree char *key = gtk_accelerator_get_label (keyval, 0);
  /* Translators: a button's name and its key */
  g_autofree char *tooltip = g_strdup_printf (_ ("%s (%s)"), name, key);

  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
name_buttons (MazeStepBar *self)
{
  gboolean playing;

  g_object_get (self->timeline, "playing", &playing, NULL);
  for (MazeGo way = 0; way < G_N_ELEMENTS (ways); way++)
    name_button (self->way_buttons[way],
                 _ (self->walks_paths ? ways[way].for_paths : ways[way].for_steps),
                 ways[way].keyval);
  gtk_button_set_icon_name (GTK_BUTTON (self->play_button),
                            playing ? "maze-pause-symbolic" : "maze-play-symbolic");
  name_button (self->play_button,
               playing             ? _ ("Pause")
               : self->walks_paths ? _ ("Play All Paths")
                                   : self->play_name,
               GDK_KEY_space);
}

/* Both at once, or the slider would clamp a step that came ahead of its range. */
static void
show_step (MazeStepBar *self)
{
  guint step;
  guint n_steps;

  g_object_get (self->timeline, "step", &step, "n-steps", &n_steps, NULL);
  gtk_adjustment_configure (self->step, step, 0, n_steps, 1, 10, 0);
}

static void
on_scrubbed (MazeStepBar *self)
{
  guint wanted = (guint) (gtk_adjustment_get_value (self->step) + 0.5);
  guint step;

  g_object_get (self->timeline, "step", &step, NULL);
  if (wanted != step)
    maze_timeline_seek (self->timeline, wanted);
}

static void
on_clicked (MazeStepBar *self, GtkWidget *button)
{
  for (MazeGo way = 0; way < G_N_ELEMENTS (ways); way++)
    if (button == self->way_buttons[way])
      maze_timeline_go (self->timeline, way);
}

void
maze_step_bar_bind (MazeStepBar *self, MazeTimeline *timeline, MazeChoices *choices)
{
  g_object_set (self, "timeline", timeline, NULL);
  for (MazeGo way = 0; way < G_N_ELEMENTS (ways); way++)
    {
      g_object_bind_property (timeline, ways[way].condition, self->way_buttons[way], "sensitive",
                              G_BINDING_SYNC_CREATE);
      maze_listen (self->way_buttons[way], "clicked", on_clicked, self);
    }
  g_object_bind_property (timeline, "can-play", self->play_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (choices, "speed", self->speed, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  maze_listen (self->play_button, "clicked", maze_timeline_play_or_pause, timeline);
  maze_listen (self->step, "value-changed", on_scrubbed, self);
  maze_listen (self, "notify::walks-paths", name_buttons, self);
  maze_listen (timeline, "notify::playing", name_buttons, self);
  maze_listen (timeline, "notify::step", show_step, self);
  maze_listen (timeline, "notify::n-steps", show_step, self);
  name_buttons (self);
  show_step (self);
}

static gboolean
on_key (MazeStepBar *self, guint keyval, guint keycode, GdkModifierType state)
{
  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  /* These are all that a presenter's remote has. */
  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    keyval = keyval == GDK_KEY_Page_Up ? GDK_KEY_Left : GDK_KEY_Right;
  for (MazeGo way = 0; way < G_N_ELEMENTS (ways); way++)
    if (keyval == ways[way].keyval)
      {
        maze_timeline_go (self->timeline, way);
        return GDK_EVENT_STOP;
      }
  if (keyval == GDK_KEY_space)
    maze_timeline_play_or_pause (self->timeline);
  return keyval == GDK_KEY_space;
}

void
maze_step_bar_add_keys (MazeStepBar *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  maze_listen (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (widget, keys);
}

static void
maze_step_bar_class_init (MazeStepBarClass *klass)
{
  maze_class_add_stored (klass, "timeline", MAZE_TYPE_TIMELINE, MazeStepBar, timeline);
  maze_class_add_stored (klass, "play-name", G_TYPE_STRING, MazeStepBar, play_name);
  maze_class_add_stored (klass, "caption", G_TYPE_STRING, MazeStepBar, caption);
  maze_class_add_stored (klass, "walks-paths", G_TYPE_BOOLEAN, MazeStepBar, walks_paths);

  maze_class_set_template (klass, "widgets/maze-step-bar.ui");
  for (MazeGo way = 0; way < G_N_ELEMENTS (ways); way++)
    gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass), ways[way].id, FALSE,
                                               G_STRUCT_OFFSET (MazeStepBar, way_buttons[way]));
  maze_class_bind (klass, MazeStepBar, buttons);
  maze_class_bind (klass, MazeStepBar, play_button);
  maze_class_bind (klass, MazeStepBar, caption_label);
  maze_class_bind (klass, MazeStepBar, step);
  maze_class_bind (klass, MazeStepBar, speed);
}

static void
maze_step_bar_init (MazeStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_label_break_figures (self->caption_label);

  /* Their arrows point one way in every language. */
  gtk_widget_set_direction (self->buttons, GTK_TEXT_DIR_LTR);
}
