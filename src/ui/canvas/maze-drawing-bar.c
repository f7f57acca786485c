/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/canvas/maze-drawing-bar.h"

#include "edit/maze-operation.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

struct _MazeDrawingBar
{
  GtkBox parent_instance;
  MazeChoices *choices;

  GtkWidget *brush_button;
  GtkMenuButton *more_button;
  GMenuModel *edit_menu;
  GtkMenuButton *ground_button;
  GtkBox *costs;
  GtkSpinButton *size;
};

G_DEFINE_FINAL_TYPE (MazeDrawingBar, maze_drawing_bar, GTK_TYPE_BOX)

/* So that nobody wonders why the tools act as they do. */
static gboolean
is_unusual (MazeDrawingBar *self)
{
  const MazeBrush *brush = &self->choices->brush;

  return brush->size > 1 || brush->mirrors_across || brush->mirrors_down;
}

static gboolean
paints_ground (MazeDrawingBar *self)
{
  return self->choices->tool == MAZE_TOOL_GROUND;
}

static void
fill_costs (GtkMenuButton *button, gpointer costs)
{
  if (gtk_widget_get_first_child (costs) != NULL)
    return;
  for (int ground = 2; ground <= MAZE_MAX_GROUND; ground++)
    {
      GtkWidget *toggle =
          gtk_toggle_button_new_with_label ((char[]){ (char) ('0' + ground), '\0' });

      gtk_actionable_set_action_target (GTK_ACTIONABLE (toggle), "i", ground);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (toggle), "win.ground");
      maze_listen (toggle, "clicked", gtk_menu_button_popdown, button);
      gtk_box_append (costs, toggle);
    }
}

void
maze_drawing_bar_bind (MazeDrawingBar *self, MazeChoices *choices)
{
  g_object_set (self, "choices", choices, NULL);
  g_object_bind_property (choices, "brush-size", self->size, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  /* All that stands between Freehand and the menu. */
  for (GtkWidget *child =
           gtk_widget_get_next_sibling (gtk_widget_get_first_child (GTK_WIDGET (self)));
       child != GTK_WIDGET (self->more_button); child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_SEPARATOR (child))
      maze_widget_bind_excuse (child, maze_explain_need_for_squares (), choices, "square");
  maze_follow (choices, "notify", self);
}

static void
maze_drawing_bar_class_init (MazeDrawingBarClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeDrawingBar, choices);
  maze_class_add_computed (klass, "unusual", G_TYPE_BOOLEAN, is_unusual);
  maze_class_add_computed (klass, "paints-ground", G_TYPE_BOOLEAN, paints_ground);
  maze_class_set_template (klass, "canvas/maze-drawing-bar.ui");
  maze_class_bind (klass, MazeDrawingBar, brush_button);
  maze_class_bind (klass, MazeDrawingBar, size);
  maze_class_bind (klass, MazeDrawingBar, more_button);
  maze_class_bind (klass, MazeDrawingBar, edit_menu);
  maze_class_bind (klass, MazeDrawingBar, ground_button);
  maze_class_bind (klass, MazeDrawingBar, costs);
}

static void
maze_drawing_bar_init (MazeDrawingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_spin_button_set_up (self->size, 1, MAZE_MAX_BRUSH, 1);
  gtk_menu_button_set_create_popup_func (self->ground_button, fill_costs, self->costs, NULL);
  maze_menu_button_set_model_lazily (self->more_button, self->edit_menu);
  maze_widget_bind_css_class (self->brush_button, "unusual", self, "unusual");
}
