/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/import/maze-picture-view.h"

#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PADDING 12
#define END_SIZE 22
#define MAX_SHOWN_ENDS 100

/* In pixels of the screen: a shorter drag is a click, and so near to a side a drag moves that. */
#define LEAST_DRAG 6
#define GRIP 10

/* The arrow keys cross the picture in so many steps. */
#define N_CROP_STEPS 50

typedef enum
{
  TOOL_CROP,
  TOOL_ENTRANCE,
  TOOL_EXIT,
} Tool;

static const char *const tool_names[] = { "crop", "entrance", "exit" };

struct _MazePictureView
{
  GtkWidget parent_instance;
  MazePictureImport *import;
  guint tool;

  /* The crop while it is dragged, and which of its sides follow the pointer. */
  gboolean is_dragging;
  MazeArea dragged;
  int *moving_row;
  int *moving_column;
};

/* From the picture to the widget. */
typedef struct
{
  double scale;
  MazePoint shift;
} Placement;

G_DEFINE_FINAL_TYPE (MazePictureView, maze_picture_view, GTK_TYPE_WIDGET)

static MazeTile
get_end (const MazePictureView *self)
{
  return self->tool == TOOL_ENTRANCE ? MAZE_TILE_ENTRANCE : MAZE_TILE_EXIT;
}

static MazeArea
put_in_order (MazeArea area)
{
  return (
      MazeArea){ { MIN (area.first.row, area.end.row), MIN (area.first.column, area.end.column) },
                 { MAX (area.first.row, area.end.row), MAX (area.first.column, area.end.column) } };
}

static MazeArea
get_crop (const MazePictureView *self)
{
  MazeArea crop = self->import->source->hints.crop;

  if (self->is_dragging)
    return put_in_order (self->dragged);
  return maze_area_is_empty (crop) ? self->import->area : crop;
}

static Placement
place (MazePictureView *self)
{
  const MazeReading *reading = self->import->reading;
  MazeArea shown = self->tool != TOOL_CROP && reading != NULL
                       ? maze_tiling_get_bounds (&reading->tiling)
                       : self->import->area;
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double scale = MIN ((width - 2 * PADDING) / MAX (maze_area_get_columns (shown), 1),
                      (height - 2 * PADDING) / MAX (maze_area_get_rows (shown), 1));

  return (Placement){ scale,
                      { (width - scale * (shown.first.column + shown.end.column)) / 2,
                        (height - scale * (shown.first.row + shown.end.row)) / 2 } };
}

static graphene_rect_t
to_widget (Placement placement, MazeArea area)
{
  return GRAPHENE_RECT_INIT ((float) (placement.shift.x + placement.scale * area.first.column),
                             (float) (placement.shift.y + placement.scale * area.first.row),
                             (float) (placement.scale * maze_area_get_columns (area)),
                             (float) (placement.scale * maze_area_get_rows (area)));
}

static MazePoint
to_picture (Placement placement, double x, double y)
{
  return (MazePoint){ (x - placement.shift.x) / placement.scale,
                      (y - placement.shift.y) / placement.scale };
}

/* The surface keeps its texture. */
static void
append_surface (GtkSnapshot *snapshot, cairo_surface_t *surface, graphene_rect_t place)
{
  static const cairo_user_data_key_t key;

  if (cairo_surface_get_user_data (surface, &key) == NULL)
    cairo_surface_set_user_data (surface, &key, maze_texture_new (surface), g_object_unref);
  gtk_snapshot_append_texture (snapshot, cairo_surface_get_user_data (surface, &key), &place);
}

static void
append_ends (MazePictureView *self, GtkSnapshot *snapshot, MazeTile end, const char *icon_name)
{
  const MazeGrid *grid = self->import->grid;
  const GArray *ends = maze_grid_ends (grid, end);
  Placement placement = place (self);
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (GTK_WIDGET (self))), icon_name, NULL,
      END_SIZE, gtk_widget_get_scale_factor (GTK_WIDGET (self)), GTK_TEXT_DIR_LTR, 0);

  for (guint i = 0; i < MIN (ends->len, MAX_SHOWN_ENDS); i++)
    {
      MazePosition at = maze_grid_position (grid, g_array_index (ends, MazeIndex, i));
      MazePoint point =
          maze_tiling_locate (&self->import->reading->tiling, at.row + 0.5, at.column + 0.5);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (
                        (float) (placement.shift.x + placement.scale * point.x - END_SIZE / 2.0),
                        (float) (placement.shift.y + placement.scale * point.y - END_SIZE / 2.0)));
      gdk_paintable_snapshot (GDK_PAINTABLE (icon), snapshot, END_SIZE, END_SIZE);
      gtk_snapshot_restore (snapshot);
    }
}

/* Dims what is cut away, and gives the rest a line with a handle at each corner. */
static void
append_crop (GtkSnapshot *snapshot, graphene_rect_t picture, graphene_rect_t crop)
{
  graphene_rect_t reach = picture;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, graphene_rect_inset (&reach, -GRIP, -GRIP));

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, picture.origin.x, picture.origin.y, picture.size.width, picture.size.height);
  cairo_rectangle (cr, crop.origin.x, crop.origin.y, crop.size.width, crop.size.height);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.55);
  cairo_fill (cr);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, crop.origin.x, crop.origin.y, crop.size.width, crop.size.height);
  cairo_stroke (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_rectangle (cr, roundf (crop.origin.x + (corner % 2 == 0 ? 0 : crop.size.width)) - 4.5,
                     roundf (crop.origin.y + (corner < 2 ? 0 : crop.size.height)) - 4.5, 9, 9);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
maze_picture_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MazePictureView *self = MAZE_PICTURE_VIEW (widget);
  const MazePictureImport *import = self->import;

  if (import == NULL || import->picture == NULL)
    return;

  Placement placement = place (self);
  graphene_rect_t picture = to_widget (placement, import->area);

  append_surface (snapshot, import->picture, picture);
  if (import->tracing != NULL)
    append_surface (snapshot, import->tracing,
                    to_widget (placement, maze_tiling_get_bounds (&import->reading->tiling)));
  if (self->tool == TOOL_CROP)
    append_crop (snapshot, picture, to_widget (placement, get_crop (self)));
  if (import->grid != NULL)
    {
      append_ends (self, snapshot, MAZE_TILE_ENTRANCE, "maze-entrance");
      append_ends (self, snapshot, MAZE_TILE_EXIT, "maze-exit");
    }
}

static int *
find_side (int *first, int *end, double place, double grip)
{
  if (fabs (place - *first) <= grip)
    return first;
  return fabs (place - *end) <= grip ? end : NULL;
}

/* A drag from a side or a corner of the crop moves that; any other makes a new crop. */
static void
begin_drag (MazePictureView *self, double x, double y)
{
  MazeArea *crop = &self->dragged;
  MazePoint point = to_picture (place (self), x, y);
  MazePosition pixel = { (int) lround (point.y), (int) lround (point.x) };
  double grip = GRIP / place (self).scale;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->tool != TOOL_CROP)
    {
      maze_picture_import_place_end (self->import, get_end (self), point);
      return;
    }
  *crop = get_crop (self);
  self->moving_row = find_side (&crop->first.row, &crop->end.row, point.y, grip);
  self->moving_column = find_side (&crop->first.column, &crop->end.column, point.x, grip);
  if (!maze_area_is_near (crop, pixel, (int) ceil (grip)) ||
      (self->moving_row == NULL && self->moving_column == NULL))
    {
      *crop = (MazeArea){ pixel, pixel };
      self->moving_row = &crop->end.row;
      self->moving_column = &crop->end.column;
    }
}

static void
update_drag (MazePictureView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;

  if (self->tool != TOOL_CROP || (!self->is_dragging && hypot (dx, dy) < LEAST_DRAG) ||
      !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  MazePoint point = to_picture (place (self), x + dx, y + dy);

  if (self->moving_row != NULL)
    *self->moving_row = (int) lround (CLAMP (point.y, 0, self->import->area.end.row));
  if (self->moving_column != NULL)
    *self->moving_column = (int) lround (CLAMP (point.x, 0, self->import->area.end.column));
  self->is_dragging = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
end_drag (MazePictureView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  update_drag (self, dx, dy, gesture);
  if (self->is_dragging)
    maze_picture_import_set_crop (self->import, get_crop (self));
  self->is_dragging = FALSE;
}

static void
nudge_crop (MazePictureView *self, MazeDirection move, gboolean is_far_corner)
{
  MazeArea whole = self->import->area;
  MazeArea crop = get_crop (self);
  MazePosition *corner = is_far_corner ? &crop.end : &crop.first;
  MazePosition step = maze_position_step ((MazePosition){ 0 }, move);

  corner->row += step.row * MAX (whole.end.row / N_CROP_STEPS, 1);
  corner->column += step.column * MAX (whole.end.column / N_CROP_STEPS, 1);
  if (!maze_area_is_empty (crop))
    maze_picture_import_set_crop (self->import, crop);
}

static gboolean
press_key (MazePictureView *self, guint keyval, guint keycode, GdkModifierType state)
{
  MazeDirection move;

  if (!maze_read_arrow (keyval, &move))
    return FALSE;
  if (self->tool == TOOL_CROP)
    nudge_crop (self, move, (state & GDK_SHIFT_MASK) != 0);
  else
    maze_picture_import_move_end (self->import, get_end (self), move);
  return TRUE;
}

static char *
make_hint (MazePictureView *self)
{
  static const char *const hints[] = {
    [TOOL_CROP] =
        N_ ("Drag around the maze. The arrow keys move the top left corner, and with Shift "
            "the bottom right."),
    [TOOL_ENTRANCE] = N_ ("Click where the entrance is, or move it with the arrow keys."),
    [TOOL_EXIT] = N_ ("Click where the exit is, or move it with the arrow keys."),
  };

  return g_strdup (_ (hints[self->tool]));
}

static void
maze_picture_view_dispose (GObject *object)
{
  g_clear_object (&MAZE_PICTURE_VIEW (object)->import);
  G_OBJECT_CLASS (maze_picture_view_parent_class)->dispose (object);
}

static void
maze_picture_view_class_init (MazePictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = maze_picture_view_dispose;
  widget_class->snapshot = maze_picture_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "picture-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  maze_class_add_named (klass, "tool", MAZE_NAMES (tool_names), MazePictureView, tool);
  maze_class_add_computed (klass, "hint", G_TYPE_STRING, make_hint);
}

static void
maze_picture_view_init (MazePictureView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  maze_listen (drag, "drag-begin", begin_drag, self);
  maze_listen (drag, "drag-update", update_drag, self);
  maze_listen (drag, "drag-end", end_drag, self);
  maze_listen (keys, "key-pressed", press_key, self);
  maze_listen (self, "notify::tool", gtk_widget_queue_draw, self);
  maze_follow (self, "notify::tool", self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_cursor_from_name (widget, "crosshair");
  maze_object_update (self);
}

void
maze_picture_view_set_import (MazePictureView *self, MazePictureImport *import)
{
  g_set_object (&self->import, import);
  maze_listen (import, "changed", gtk_widget_queue_draw, self);
}
