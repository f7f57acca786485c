/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/book/maze-book-preview.h"

#include "core/maze-shorten.h"
#include "model/output/maze-book-work.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST_MESSAGE 300
#define EDGE_DARKNESS 0.3

struct _MazeBookPreview
{
  GtkBox parent_instance;
  MazeJob *planning;
  MazeJob *drawing;
  MazeBookPlan *plan;       /* nullable */
  cairo_surface_t *picture; /* nullable */
  gboolean is_usable;

  GtkWidget *sheet;
  GtkSpinner *spinner;
  GtkLabel *message;
  GtkWidget *pager;
  GtkAdjustment *page; /* from 0 */
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *place;
};

G_DEFINE_FINAL_TYPE (MazeBookPreview, maze_book_preview, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_surface_t *picture = MAZE_BOOK_PREVIEW (data)->picture;

  if (picture == NULL)
    return;

  double across = cairo_image_surface_get_width (picture);
  double down = cairo_image_surface_get_height (picture);
  double scale = MIN (MIN (width / across, height / down),
                      1.0 / gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  cairo_translate (cr, floor ((width - across * scale) / 2), floor ((height - down * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, EDGE_DARKNESS);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0.5, 0.5, across - 1, down - 1);
  cairo_stroke (cr);
}

static void
show_picture (gpointer owner, cairo_surface_t *picture, const char *unused)
{
  MazeBookPreview *self = owner;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = picture != NULL ? cairo_surface_reference (picture) : NULL;
  gtk_widget_queue_draw (self->sheet);
}

static guint
get_page (MazeBookPreview *self)
{
  return (guint) lround (gtk_adjustment_get_value (self->page));
}

/* At the very size at which it is shown, so that thin walls stay sharp. */
static void
draw_page (MazeBookPreview *self)
{
  if (self->plan == NULL)
    return;

  const MazePaper *paper = &self->plan->book->paper;
  double scale = MIN (gtk_widget_get_width (self->sheet) / paper->width,
                      gtk_widget_get_height (self->sheet) / paper->height);

  if (scale > 0)
    maze_preview_start (&self->drawing, maze_preview_book_page (self->plan, get_page (self)),
                        (int) (scale * MAX (paper->width, paper->height)) *
                            gtk_widget_get_scale_factor (self->sheet),
                        show_picture, self);
}

static void
show_page (MazeBookPreview *self)
{
  if (self->plan == NULL)
    return;
  maze_label_printf (self->place, _ ("Page %u of %u"), get_page (self) + 1, self->plan->n_pages);
  gtk_widget_set_sensitive (self->previous_button, get_page (self) > 0);
  gtk_widget_set_sensitive (self->next_button, get_page (self) + 1 < self->plan->n_pages);
  draw_page (self);
}

void
maze_book_preview_turn (MazeBookPreview *self, int n_pages)
{
  gtk_adjustment_set_value (self->page, (double) get_page (self) + n_pages);
}

static void
turn_back (MazeBookPreview *self)
{
  maze_book_preview_turn (self, -1);
}

static void
turn_on (MazeBookPreview *self)
{
  maze_book_preview_turn (self, 1);
}

static gboolean
on_scroll (MazeBookPreview *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->page, get_page (self) + dy);
  return TRUE;
}

/* plan and message may be NULL. */
static void
show_result (MazeBookPreview *self, MazeBookPlan *plan, const char *message)
{
  g_autofree char *shown = maze_shorten (message != NULL ? message : "", LONGEST_MESSAGE);

  maze_job_drop (&self->drawing);
  g_clear_pointer (&self->plan, maze_book_plan_unref);
  gtk_spinner_stop (self->spinner);
  gtk_label_set_label (self->message, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->message), message != NULL);
  gtk_widget_set_sensitive (self->pager, plan != NULL);
  g_object_set (self, "usable", plan != NULL, NULL);
  if (plan == NULL)
    {
      gtk_label_set_label (self->place, "");
      show_picture (self, NULL, NULL);
      return;
    }
  gtk_adjustment_configure (self->page, MIN (get_page (self), plan->n_pages - 1), 0,
                            plan->n_pages - 1, 1, 10, 0);
  self->plan = maze_book_plan_ref (plan);
  show_page (self);
}

static void
on_planned (gpointer owner, MazeBookPlan *plan, const GError *error)
{
  g_autofree char *warning = plan != NULL ? maze_book_plan_warn (plan) : NULL;

  show_result (owner, plan, error != NULL ? error->message : warning);
}

void
maze_book_preview_show (MazeBookPreview *self, MazeBook *book)
{
  gtk_spinner_start (self->spinner);
  g_object_set (self, "usable", TRUE, NULL);
  maze_book_plan_start (&self->planning, book, on_planned, self);
}

void
maze_book_preview_show_error (MazeBookPreview *self, const char *message)
{
  maze_job_drop (&self->planning);
  show_result (self, NULL, message);
}

static void
maze_book_preview_dispose (GObject *object)
{
  MazeBookPreview *self = MAZE_BOOK_PREVIEW (object);

  maze_job_drop (&self->planning);
  maze_job_drop (&self->drawing);
  g_clear_pointer (&self->plan, maze_book_plan_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  G_OBJECT_CLASS (maze_book_preview_parent_class)->dispose (object);
}

static void
maze_book_preview_class_init (MazeBookPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_book_preview_dispose;
  maze_class_add_stored (klass, "usable", G_TYPE_BOOLEAN, MazeBookPreview, is_usable);
  maze_class_set_template (klass, "dialogs/book/maze-book-preview.ui");
  maze_class_bind (klass, MazeBookPreview, sheet);
  maze_class_bind (klass, MazeBookPreview, spinner);
  maze_class_bind (klass, MazeBookPreview, message);
  maze_class_bind (klass, MazeBookPreview, pager);
  maze_class_bind (klass, MazeBookPreview, page);
  maze_class_bind (klass, MazeBookPreview, previous_button);
  maze_class_bind (klass, MazeBookPreview, next_button);
  maze_class_bind (klass, MazeBookPreview, place);
  maze_class_bind_callback (klass, draw_page);
  maze_class_bind_callback (klass, show_page);
  maze_class_bind_callback (klass, turn_back);
  maze_class_bind_callback (klass, turn_on);
  maze_class_bind_callback (klass, on_scroll);
}

static void
maze_book_preview_init (MazeBookPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sheet), draw, self, NULL);
}
