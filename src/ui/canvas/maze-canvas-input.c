/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/canvas/maze-canvas-input.h"

#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define TOUCHPAD_PIXELS_PER_NOTCH 30
#define PAN_STEP_SHARE 0.15

struct _MazeCanvasInput
{
  GObject parent_instance;

  MazeCanvas *canvas;
  MazeView *view;
  MazeDragState *drag;
  MazeAnimator *animator;
  MazeChoices *choices;

  graphene_point_t pointer;
  graphene_point_t pan_start;
  gboolean is_panning;
  guint painting_key; /* held down, so that the cursor draws a line */
  double owed_notches;
};

G_DEFINE_FINAL_TYPE (MazeCanvasInput, maze_canvas_input, G_TYPE_OBJECT)

static guint notice_signal;

static int
get_scale (MazeCanvasInput *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self->canvas));
}

static const MazeGrid *
get_grid (MazeCanvasInput *self)
{
  return maze_canvas_get_grid (self->canvas);
}

static void
begin_stroke (MazeCanvasInput *self, gboolean erases, GdkModifierType modifiers, MazeSite site)
{
  const MazeChoices *choices = self->choices;
  MazeTool eraser = choices->tool == MAZE_TOOL_MONSTER ? MAZE_TOOL_MONSTER_ERASER : MAZE_TILE_FLOOR;
  MazeDrag drag = { erases ? eraser : choices->tool, choices->figure, choices->brush,
                    (modifiers & GDK_SHIFT_MASK) != 0, erases };

  if (erases && choices->tool == MAZE_TOOL_GROUND)
    {
      drag.tool = MAZE_TOOL_GROUND;
      drag.brush.ground = 1;
    }
  if (erases && drag.figure >= MAZE_FIGURE_SELECT)
    maze_drag_state_put_away (self->drag);
  else if (maze_grid_is_square (get_grid (self)))
    maze_drag_state_begin (self->drag, &drag, site.cell);
  else
    maze_drag_state_begin_at_site (self->drag, &drag, site);
}

static void
move_stroke (MazeCanvasInput *self, MazeSite site)
{
  if (maze_grid_is_square (get_grid (self)))
    maze_drag_state_move (self->drag, site.cell);
  else
    maze_drag_state_move_to_site (self->drag, site);
}

static void
pan_by (MazeCanvasInput *self, double right, double down)
{
  maze_view_move_to (self->view, self->view->x - right, self->view->y - down);
  maze_canvas_view_moved (self->canvas);
}

static MazeSite
locate (MazeCanvasInput *self, double x, double y)
{
  const MazeGrid *grid = get_grid (self);

  return maze_grid_is_square (grid)
             ? maze_site_of_cell (grid->board, maze_view_locate (self->view, x, y))
             : maze_site_find (grid, maze_view_to_tiles (self->view, x, y));
}

static MazeSite
locate_pointer (MazeCanvasInput *self)
{
  return locate (self, self->pointer.x, self->pointer.y);
}

static void
on_motion (MazeCanvasInput *self, double x, double y)
{
  graphene_point_t pointer = { (float) (x * get_scale (self)), (float) (y * get_scale (self)) };

  /* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
  if (graphene_point_equal (&pointer, &self->pointer) &&
      maze_canvas_get_cursor_source (self->canvas) == MAZE_CURSOR_KEYBOARD)
    return;

  self->pointer = pointer;
  maze_canvas_set_cursor (self->canvas, locate_pointer (self), MAZE_CURSOR_POINTER);
}

static void
on_moved_with_modifiers (MazeCanvasInput *self, double x, double y, GtkEventController *motion)
{
  if (maze_canvas_get_cursor_source (self->canvas) == MAZE_CURSOR_POINTER)
    maze_canvas_set_shifted (self->canvas, (gtk_event_controller_get_current_event_state (motion) &
                                            GDK_SHIFT_MASK) != 0);
}

static void
on_leave (MazeCanvasInput *self)
{
  if (maze_canvas_get_cursor_source (self->canvas) == MAZE_CURSOR_POINTER)
    maze_canvas_set_cursor (self->canvas, maze_canvas_get_cursor (self->canvas),
                            MAZE_CURSOR_HIDDEN);
}

static void
on_drag_begin (MazeCanvasInput *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, button <= GDK_BUTTON_SECONDARY ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                 : GTK_EVENT_SEQUENCE_DENIED);
  if (button > GDK_BUTTON_SECONDARY)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  on_motion (self, x, y);
  self->is_panning = button == GDK_BUTTON_MIDDLE || (modifiers & GDK_CONTROL_MASK) != 0 ||
                     self->choices->mode == MAZE_MODE_AUTO;
  self->pan_start = GRAPHENE_POINT_INIT ((float) self->view->x, (float) self->view->y);
  if (self->is_panning)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
  else
    begin_stroke (self, button == GDK_BUTTON_SECONDARY, modifiers, locate_pointer (self));
}

static void
on_drag_update (MazeCanvasInput *self, double right, double down, GtkGestureDrag *gesture)
{
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->is_panning && right == 0 && down == 0)
    return;
  if (self->is_panning)
    {
      maze_view_move_to (self->view, self->pan_start.x + right * get_scale (self),
                         self->pan_start.y + down * get_scale (self));
      maze_canvas_view_moved (self->canvas);
      return;
    }

  on_motion (self, x + right, y + down);

  /* Beyond the drawing area, the pointer must not paint tiles that are scrolled out of sight. */
  move_stroke (self, locate (self, CLAMP (self->pointer.x, 0, self->view->width - 1),
                             CLAMP (self->pointer.y, 0, self->view->height - 1)));
}

static void
end_painting (MazeCanvasInput *self)
{
  self->is_panning = FALSE;
  self->painting_key = 0;
  gtk_widget_set_cursor (GTK_WIDGET (self->canvas), NULL);
  maze_drag_state_end (self->drag);
}

static void
on_drag_end (MazeCanvasInput *self, double right, double down)
{
  if (self->choices->mode == MAZE_MODE_AUTO && right == 0 && down == 0)
    g_signal_emit (self, notice_signal, 0,
                   _ ("Auto only shows the paths. Choose Edit, or a tool, to draw."));
  end_painting (self);
}

static void
zoom_at_pointer (MazeCanvasInput *self, double notches)
{
  self->owed_notches += notches;

  int due = (int) self->owed_notches;

  self->owed_notches -= due;
  if (due == 0)
    return;

  maze_view_zoom (self->view, due, self->pointer.x, self->pointer.y);
  maze_canvas_view_moved (self->canvas);
}

/* A wheel zooms, and two fingers pan. Shift makes a wheel pan, and Ctrl makes fingers zoom. */
static gboolean
on_scroll (MazeCanvasInput *self, double right, double down, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double pixels = is_wheel ? self->view->height * PAN_STEP_SHARE : get_scale (self);

  if (maze_drag_state_is_dragging (self->drag))
    return GDK_EVENT_STOP;

  if ((modifiers & GDK_CONTROL_MASK) != 0 ||
      (is_wheel && right == 0 && (modifiers & GDK_SHIFT_MASK) == 0))
    zoom_at_pointer (self, is_wheel ? -down : -down / TOUCHPAD_PIXELS_PER_NOTCH);
  else
    pan_by (self, right * pixels, down * pixels);
  maze_canvas_set_cursor (self->canvas, locate_pointer (self), MAZE_CURSOR_POINTER);
  return GDK_EVENT_STOP;
}

/* Only Wall and Floor have a use for walls. A line of walls goes from one to the next, and any
 * other drag from cell to cell. */
static MazeSites
choose_sites (MazeCanvasInput *self, GdkModifierType modifiers)
{
  gboolean builds = self->painting_key == GDK_KEY_space && self->choices->tool == MAZE_TILE_WALL &&
                    (modifiers & GDK_SHIFT_MASK) == 0;

  if (self->painting_key != 0)
    return builds ? MAZE_SITES_WALLS : MAZE_SITES_CELLS;
  return self->choices->tool <= MAZE_TILE_FLOOR ? MAZE_SITES_ALL : MAZE_SITES_CELLS;
}

static MazeSite
step_cursor (MazeCanvasInput *self, MazeDirection arrow, GdkModifierType modifiers)
{
  const MazeGrid *grid = get_grid (self);
  MazeSite cursor = maze_canvas_get_cursor (self->canvas);
  MazePosition next = maze_position_step (cursor.cell, arrow);

  if (!maze_grid_is_square (grid))
    return maze_site_step (cursor, grid, arrow, choose_sites (self, modifiers));
  return maze_grid_contains (grid, next) ? maze_site_of_cell (grid->board, next) : cursor;
}

static void
move_cursor (MazeCanvasInput *self, MazeSite site)
{
  maze_canvas_set_cursor (self->canvas, site, MAZE_CURSOR_KEYBOARD);
  if (maze_view_reveal_point (self->view, site.point,
                              maze_grid_is_square (get_grid (self)) ? 0.5 : 1))
    maze_canvas_view_moved (self->canvas);
  if (self->painting_key != 0)
    move_stroke (self, site);
}

static gboolean
is_shift (guint keyval)
{
  return keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R;
}

/* While a search or the walk through the paths is on show, the arrows and Space go on to the window
 * and steer that. */
static gboolean
on_key_pressed (MazeCanvasInput *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gboolean erases = (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace) &&
                    maze_drag_state_get_selection (self->drag) == NULL;
  MazeDirection move;
  gboolean is_arrow = maze_read_arrow (keyval, &move);

  if (is_shift (keyval))
    maze_canvas_set_shifted (self->canvas, TRUE);
  if (is_arrow && (modifiers & GDK_CONTROL_MASK) != 0)
    {
      MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, move);

      pan_by (self, way.column * self->view->width * PAN_STEP_SHARE,
              way.row * self->view->height * PAN_STEP_SHARE);
    }
  else if (maze_animator_is_shown (self->animator) ||
           (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
           !(is_arrow || erases || keyval == GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;
  else if (is_arrow)
    move_cursor (self, step_cursor (self, move, modifiers));
  else if (self->painting_key != keyval)
    {
      move_cursor (self, maze_canvas_get_cursor (self->canvas));
      begin_stroke (self, erases, modifiers, maze_canvas_get_cursor (self->canvas));
      self->painting_key = keyval;
    }
  return GDK_EVENT_STOP;
}

static void
on_key_released (MazeCanvasInput *self, guint keyval)
{
  if (is_shift (keyval))
    maze_canvas_set_shifted (self->canvas, FALSE);
  if (keyval == self->painting_key)
    end_painting (self);
}

static void
on_focus_left (MazeCanvasInput *self)
{
  maze_canvas_set_shifted (self->canvas, FALSE);
  if (self->painting_key != 0)
    end_painting (self);
  if (maze_canvas_get_cursor_source (self->canvas) == MAZE_CURSOR_KEYBOARD)
    maze_canvas_set_cursor (self->canvas, maze_canvas_get_cursor (self->canvas),
                            MAZE_CURSOR_HIDDEN);
}

static void
maze_canvas_input_class_init (MazeCanvasInputClass *klass)
{
  notice_signal = maze_signal_new_with (klass, "notice", G_TYPE_STRING);
  maze_class_add_stored (klass, "drag", MAZE_TYPE_DRAG_STATE, MazeCanvasInput, drag);
  maze_class_add_stored (klass, "animator", MAZE_TYPE_ANIMATOR, MazeCanvasInput, animator);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeCanvasInput, choices);
}

static void
maze_canvas_input_init (MazeCanvasInput *self)
{
}

static void
add_controllers (MazeCanvasInput *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *controllers[] = { motion, scroll, keys, focus, drag };

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  maze_listen (motion, "enter", on_motion, self);
  maze_listen (motion, "motion", on_motion, self);
  maze_listen (motion, "motion", on_moved_with_modifiers, self);
  maze_listen (motion, "leave", on_leave, self);
  maze_listen (scroll, "scroll", on_scroll, self);
  maze_listen (keys, "key-pressed", on_key_pressed, self);
  maze_listen (keys, "key-released", on_key_released, self);
  maze_listen (focus, "leave", on_focus_left, self);
  maze_listen (drag, "drag-begin", on_drag_begin, self);
  maze_listen (drag, "drag-update", on_drag_update, self);
  maze_listen (drag, "drag-end", on_drag_end, self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self->canvas), controllers[i]);
}

MazeCanvasInput *
maze_canvas_input_attach (MazeCanvas *canvas, MazeDragState *drag, MazeAnimator *animator,
                          MazeChoices *choices)
{
  MazeCanvasInput *self = g_object_new (MAZE_TYPE_CANVAS_INPUT, "drag", drag, "animator", animator,
                                        "choices", choices, NULL);

  self->canvas = canvas;
  self->view = maze_canvas_get_view (canvas);
  add_controllers (self);
  g_object_set_data_full (G_OBJECT (canvas), "input", self, g_object_unref);
  return self;
}
