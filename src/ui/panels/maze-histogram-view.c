/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-histogram-view.h"

#include "model/paths/maze-path-captions.h"
#include "model/paths/maze-path-navigation.h"
#include "ui/widgets/maze-widgets.h"

#include <math.h>

#define MAX_BAR_PITCH 40
#define LEAST_BAR_HEIGHT 2
#define NO_BAR (-1)

struct _MazeHistogramView
{
  GtkDrawingArea parent_instance;

  MazePathSelection *selection;
  MazeChoices *choices;
  int hovered;
};

G_DEFINE_FINAL_TYPE (MazeHistogramView, maze_histogram_view, GTK_TYPE_DRAWING_AREA)

static int
count_bars (MazeHistogramView *self)
{
  const GArray *bars = maze_path_stats_get_bars (maze_path_selection_get_stats (self->selection));

  return bars != NULL ? (int) bars->len : 0;
}

/* NULL for a bar that is not there or has no paths. */
static const MazeBar *
get_bar (MazeHistogramView *self, int i)
{
  const MazeBar *bar = i >= 0 && i < count_bars (self)
                           ? &g_array_index (maze_path_stats_get_bars (
                                                 maze_path_selection_get_stats (self->selection)),
                                             MazeBar, i)
                           : NULL;

  return bar != NULL && mpz_sgn (bar->count) > 0 ? bar : NULL;
}

static double
get_pitch (MazeHistogramView *self)
{
  return (double) gtk_widget_get_width (GTK_WIDGET (self)) / MAX (count_bars (self), 1);
}

static int
find_selected_bar (MazeHistogramView *self)
{
  MazePathItem *item = maze_path_selection_get_item (self->selection);

  for (int i = 0; item != NULL && i < count_bars (self); i++)
    if (get_bar (self, i) != NULL &&
        maze_path_item_get_path (item)->steps <= get_bar (self, i)->last_steps)
      return i;
  return NO_BAR;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  MazeHistogramView *self = MAZE_HISTOGRAM_VIEW (area);
  const MazePalette *palette = self->choices->palette;
  double pitch = get_pitch (self);
  double bar_width = floor (MIN (pitch, MAX_BAR_PITCH) * 0.8);
  int selected = find_selected_bar (self);

  for (int i = 0; i < count_bars (self); i++)
    {
      const MazeBar *bar = get_bar (self, i);
      double left = round ((i + 0.5) * pitch - bar_width / 2);

      if (bar == NULL)
        continue;

      /* The whole column is lit, since the bars that matter most are the lowest. */
      if (i == selected || i == self->hovered)
        {
          maze_set_color (cr, maze_color_mix (palette->paper, palette->wall, 28));
          cairo_rectangle (cr, left, 0, bar_width, height);
          cairo_fill (cr);
        }
      maze_set_color (cr,
                      maze_color_mix (palette->paper, palette->path, i == selected ? 256 : 110));
      cairo_rectangle (cr, left, height, bar_width,
                       -MAX (round (bar->height * height), LEAST_BAR_HEIGHT));
      cairo_fill (cr);
    }
}

static gboolean
go_to_bar (MazeHistogramView *self, int i)
{
  const MazeBar *bar = get_bar (self, i);

  if (bar != NULL)
    maze_navigation_go_to_number (self->selection, bar->first_number);
  return bar != NULL;
}

static void
on_pressed (MazeHistogramView *self, int n_presses, double x)
{
  go_to_bar (self, (int) (x / get_pitch (self)));
}

static gboolean
on_key_pressed (MazeHistogramView *self, guint keyval)
{
  int way = keyval == GDK_KEY_Right ? 1 : -1;
  int i = find_selected_bar (self) + way;

  if (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;

  while (i >= 0 && i < count_bars (self) && !go_to_bar (self, i))
    i += way;
  return GDK_EVENT_STOP;
}

static void
on_motion (MazeHistogramView *self, double x)
{
  self->hovered = (int) floor (x / get_pitch (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (MazeHistogramView *self)
{
  on_motion (self, -1);
}

static gboolean
maze_histogram_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean from_keyboard,
                                   GtkTooltip *tooltip)
{
  MazeHistogramView *self = MAZE_HISTOGRAM_VIEW (widget);
  const MazeBar *bar =
      get_bar (self, from_keyboard ? find_selected_bar (self) : (int) (x / get_pitch (self)));
  g_autofree char *text = bar != NULL ? maze_caption_bar (bar) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
maze_histogram_view_bind (MazeHistogramView *self, MazePathSelection *selection,
                          MazeChoices *choices)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set (self, "selection", selection, "choices", choices, NULL);
  maze_listen (motion, "motion", on_motion, self);
  maze_listen (motion, "leave", on_leave, self);
  maze_listen (keys, "key-pressed", on_key_pressed, self);
  maze_listen (click, "pressed", on_pressed, self);
  maze_listen (selection, "notify::item", gtk_widget_queue_draw, self);
  maze_listen (maze_path_selection_get_stats (selection), "changed", gtk_widget_queue_draw, self);
  maze_listen (choices, "notify::palette", gtk_widget_queue_draw, self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static void
maze_histogram_view_class_init (MazeHistogramViewClass *klass)
{
  maze_class_add_stored (klass, "selection", MAZE_TYPE_PATH_SELECTION, MazeHistogramView,
                         selection);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeHistogramView, choices);
  GTK_WIDGET_CLASS (klass)->query_tooltip = maze_histogram_view_query_tooltip;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "histogram");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
maze_histogram_view_init (MazeHistogramView *self)
{
  self->hovered = NO_BAR;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
