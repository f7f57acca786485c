/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/canvas/maze-canvas.h"

#include "model/maze-captions.h"
#include "render/art/maze-art.h"
#include "render/maze-numerals.h"
#include "render/maze-renderer.h"
#include "ui/canvas/maze-site-cursor.h"
#include "ui/widgets/maze-widgets.h"

#include <math.h>

/* In GTK's pixels. */
#define MARGIN 14
#define LEAST_CURSOR 7
#define MAX_FITTED_TILE 64
#define RULER_TEXT 11

/* How much larger those two are on a full screen, which a class may be watching. */
#define PROJECTOR_ZOOM 2

struct _MazeCanvas
{
  GtkDrawingArea parent_instance;

  MazeSceneSource *scene;
  MazeChoices *choices;
  MazeRenderer *renderer;
  MazeView view;
  gboolean is_fitted;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  const MazeBoard *board;        /* that the cursor is on */
  MazeSite cursor;
  gboolean is_shifted;
  MazeCursorSource cursor_source;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_POSITION,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MazeCanvas, maze_canvas, GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static MazeGrid *
get_grid (MazeCanvas *self)
{
  return maze_model_get_grid (maze_scene_source_get_model (self->scene));
}

static void
on_scrolled (MazeCanvas *self)
{
  maze_view_move_to (&self->view,
                     -gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                     -gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]));
  self->is_fitted = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A scrollbar spans the maze and the view together, so it is needed only while they differ. */
static void
configure_adjustment (MazeCanvas *self, GtkOrientation orientation, int start, double length,
                      int extent)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  if (adjustment == NULL)
    return;

  g_signal_handlers_block_by_func (adjustment, on_scrolled, self);
  gtk_adjustment_configure (adjustment, -start, MIN (0, -start), MAX (length, extent - start),
                            extent * 0.1, extent * 0.9, extent);
  g_signal_handlers_unblock_by_func (adjustment, on_scrolled, self);
}

static void
show_view (MazeCanvas *self)
{
  const MazeView *view = &self->view;

  configure_adjustment (self, GTK_ORIENTATION_HORIZONTAL, view->x, view->columns * view->tile,
                        view->width);
  configure_adjustment (self, GTK_ORIENTATION_VERTICAL, view->y, view->rows * view->tile,
                        view->height);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

MazeView *
maze_canvas_get_view (MazeCanvas *self)
{
  return &self->view;
}

void
maze_canvas_view_moved (MazeCanvas *self)
{
  self->is_fitted = FALSE;
  show_view (self);
}

static int
get_zoom (MazeCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && gtk_window_is_fullscreen (GTK_WINDOW (root)) ? PROJECTOR_ZOOM : 1;
}

void
maze_canvas_fit (MazeCanvas *self)
{
  const MazeGrid *grid = get_grid (self);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  self->view = maze_view_fit_grid (
      grid, self->view.width, self->view.height,
      scale * (self->choices->shows_rulers
                   ? (int) maze_measure_rulers (MAX (maze_grid_get_extent (grid).row, 10),
                                                RULER_TEXT * get_zoom (self))
                   : MARGIN),
      MAX_FITTED_TILE * get_zoom (self) * scale);
  self->is_fitted = TRUE;
  show_view (self);
}

void
maze_canvas_zoom (MazeCanvas *self, int notches)
{
  MazeView *view = &self->view;

  if (self->cursor_source == MAZE_CURSOR_HIDDEN)
    maze_view_zoom (view, notches, view->width / 2.0, view->height / 2.0);
  else
    maze_view_zoom (view, notches, view->x + self->cursor.point.x * view->tile,
                    view->y + self->cursor.point.y * view->tile);
  maze_canvas_view_moved (self);
}

/* A screen reader speaks a description that changes while its widget has the focus. */
static void
describe_cursor (MazeCanvas *self)
{
  g_autofree char *description =
      maze_caption_site (get_grid (self), self->cursor, maze_choices_get_origin (self->choices));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

const MazeGrid *
maze_canvas_get_grid (MazeCanvas *self)
{
  return get_grid (self);
}

MazeSite
maze_canvas_get_cursor (MazeCanvas *self)
{
  return self->cursor;
}

MazeCursorSource
maze_canvas_get_cursor_source (MazeCanvas *self)
{
  return self->cursor_source;
}

static void
show_cursor (MazeCanvas *self)
{
  if (self->cursor_source == MAZE_CURSOR_KEYBOARD)
    describe_cursor (self);
  g_object_notify (G_OBJECT (self), "position");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
maze_canvas_set_cursor (MazeCanvas *self, MazeSite site, MazeCursorSource source)
{
  const MazeGrid *grid = get_grid (self);

  if (maze_grid_is_square (grid) ? !maze_grid_contains (grid, site.cell)
                                 : !maze_board_has_cell (grid->board, site.cell))
    {
      site = self->cursor;
      source = MAZE_CURSOR_HIDDEN;
    }
  if (source == self->cursor_source && maze_position_equal (site.cell, self->cursor.cell) &&
      site.side == self->cursor.side)
    return;

  self->cursor = site;
  self->cursor_source = source;
  show_cursor (self);
}

void
maze_canvas_set_shifted (MazeCanvas *self, gboolean is_shifted)
{
  if (is_shifted == self->is_shifted)
    return;
  self->is_shifted = is_shifted;
  show_cursor (self);
}

static MazeDrag
get_drag (MazeCanvas *self)
{
  return (MazeDrag){ self->choices->tool, .adds_end = self->is_shifted };
}

/* With what a click would do, where that is more than a wall. */
static char *
describe_position (MazeCanvas *self)
{
  MazeDrag drag = get_drag (self);
  MazeDeed deed = maze_drag_foresee (&drag, get_grid (self), self->cursor);
  gboolean is_worth_telling =
      self->choices->mode == MAZE_MODE_EDIT && deed >= MAZE_DEED_FILL && deed < MAZE_DEED_SPARE_RIM;
  g_autofree char *place = maze_scene_source_describe (self->scene, self->cursor.cell);

  return g_strjoin (MAZE_SEPARATOR, place, is_worth_telling ? maze_caption_deed (deed) : NULL,
                    NULL);
}

static double
get_cursor_line (MazeCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self)) *
         (self->cursor_source == MAZE_CURSOR_KEYBOARD ? 3 : 2);
}

/* A faint picture of what the tool would leave, in a frame. */
static void
draw_cursor (MazeCanvas *self, const MazeScene *scene, int scale, cairo_t *cr)
{
  const MazeChoices *choices = self->choices;
  MazeTool tool = choices->tool;
  const MazeView *view = &self->view;
  gboolean has_brush =
      maze_tool_paints (tool) && choices->figure <= MAZE_FIGURE_RECTANGLE && !choices->brush.snaps;
  int tiles = has_brush ? choices->brush.size : 1;
  double middle = tiles % 2 == 1 ? 0.5 : 1;
  double size = MAX (view->tile * tiles, LEAST_CURSOR * scale);
  double line = get_cursor_line (self);

  cairo_translate (cr,
                   round (view->x + (self->cursor.cell.column + middle) * view->tile - size / 2),
                   round (view->y + (self->cursor.cell.row + middle) * view->tile - size / 2));
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_clip (cr);
  cairo_push_group (cr);
  if (tool == MAZE_TOOL_MONSTER)
    {
      cairo_scale (cr, size, size);
      cairo_translate (cr, 0.5, 0.5);
      scene->palette->art->draw_monster (cr, scene->palette);
    }
  else
    maze_look_draw (tool == MAZE_TOOL_GROUND
                        ? (MazeLook){ .tile = MAZE_TILE_FLOOR, .ground = choices->brush.ground }
                        : (MazeLook){ .tile = tool },
                    &(MazeScene){ .palette = scene->palette }, (int) size, cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, choices->figure >= MAZE_FIGURE_SELECT ? 0
                              : tool == MAZE_TILE_WALL              ? 0.35
                                                                    : 0.6);
  cairo_restore (cr);

  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, line);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_stroke (cr);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  MazeCanvas *self = MAZE_CANVAS (area);
  MazeScene scene = maze_scene_source_get (self->scene);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  scene.counts_from_zero = maze_choices_get_origin (self->choices) == 0;
  if (!maze_renderer_draw_frame (self->renderer, &scene, &self->view, cr))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again, NULL, NULL);
  if (self->choices->shows_rulers)
    maze_draw_rulers (scene.palette, scene.grid->board, &self->view,
                      maze_choices_get_origin (self->choices), RULER_TEXT * get_zoom (self) * scale,
                      cr);
  if (self->cursor_source == MAZE_CURSOR_HIDDEN || self->choices->mode != MAZE_MODE_EDIT)
    return;

  MazeDrag drag = get_drag (self);

  if (maze_grid_is_square (scene.grid))
    draw_cursor (self, &scene, scale, cr);
  else
    maze_draw_site_cursor (&scene, &self->view, self->cursor, &drag, get_cursor_line (self), cr);
}

static void
follow_size (MazeCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int scale = gtk_widget_get_scale_factor (widget);

  maze_view_resize (&self->view, gtk_widget_get_width (widget) * scale,
                    gtk_widget_get_height (widget) * scale);
  if (self->is_fitted)
    maze_canvas_fit (self);
  else
    show_view (self);
}

static void
on_rulers_chosen (MazeCanvas *self)
{
  if (self->is_fitted)
    maze_canvas_fit (self);
}

static void
start_afresh (MazeCanvas *self)
{
  const MazeGrid *grid = get_grid (self);

  self->board = grid->board;
  self->cursor = maze_site_of_cell (
      grid->board, maze_grid_is_square (grid)
                       ? (MazePosition){ MIN (1, grid->rows - 1), MIN (1, grid->columns - 1) }
                       : (MazePosition){ 0, 0 });
  self->cursor_source = MAZE_CURSOR_HIDDEN;
  g_object_notify (G_OBJECT (self), "position");
  maze_canvas_fit (self);
}

/* The maze that grows around a solution must not move it from under the pointer. */
static void
on_replaced (MazeCanvas *self)
{
  if (self->choices->figure != MAZE_FIGURE_SOLUTION)
    start_afresh (self);
}

static void
on_edited (MazeCanvas *self)
{
  const MazeGrid *grid = get_grid (self);
  MazePosition extent = maze_grid_get_extent (grid);

  /* Squares with another rule for diagonals are the same to the cursor. */
  if (extent.row != self->view.rows || extent.column != self->view.columns ||
      (grid->board != self->board && (grid->board->type != NULL || self->board->type != NULL)))
    start_afresh (self);
  else
    show_cursor (self);
}

void
maze_canvas_bind (MazeCanvas *self, MazeSceneSource *scene, MazeChoices *choices)
{
  self->scene = g_object_ref (scene);
  self->choices = g_object_ref (choices);
  maze_listen (scene, "changed", gtk_widget_queue_draw, self);
  maze_listen (choices, "notify::tool", show_cursor, self);
  maze_listen (choices, "notify::rulers", on_rulers_chosen, self);
  maze_listen (maze_scene_source_get_model (scene), "replaced", on_replaced, self);
  maze_listen (maze_scene_source_get_model (scene), "edited", on_edited, self);
  g_signal_connect (self, "resize", G_CALLBACK (follow_size), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (follow_size), NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  start_afresh (self);
}

static void
maze_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MazeCanvas *self = MAZE_CANVAS (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
  else if (id != PROP_POSITION)
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
  else if (self->cursor_source != MAZE_CURSOR_HIDDEN)
    g_value_take_string (value, describe_position (self));
}

static void
maze_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MazeCanvas *self = MAZE_CANVAS (object);

  if ((id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT) &&
      g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)) &&
      g_value_get_object (value) != NULL)
    maze_listen (g_value_get_object (value), "value-changed", on_scrolled, self);
}

static void
maze_canvas_finalize (GObject *object)
{
  MazeCanvas *self = MAZE_CANVAS (object);

  g_clear_object (&self->scene);
  g_clear_object (&self->choices);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  maze_renderer_free (self->renderer);
  G_OBJECT_CLASS (maze_canvas_parent_class)->finalize (object);
}

static void
maze_canvas_class_init (MazeCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = maze_canvas_get_property;
  object_class->set_property = maze_canvas_set_property;
  object_class->finalize = maze_canvas_finalize;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  g_object_class_install_property (
      object_class, PROP_POSITION,
      maze_param_spec_new ("position", G_TYPE_STRING, G_PARAM_READABLE));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "maze");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
maze_canvas_init (MazeCanvas *self)
{
  self->renderer = maze_renderer_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
