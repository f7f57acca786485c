/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-failure-view.h"

#include "render/maze-renderer.h"
#include "ui/programs/maze-listing.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAX_TILE 56

struct _MazeFailureView
{
  GtkGrid parent_instance;

  MazeChoices *choices;
  const MazeTrial *trial;
  MazeRenderer *renderer;

  MazeListing *input;
  MazeListing *output;
  MazeListing *log;
  MazeListing *right;
  GtkLabel *right_heading;
  GtkDrawingArea *given_picture;
  GtkDrawingArea *right_picture;
};

G_DEFINE_FINAL_TYPE (MazeFailureView, maze_failure_view, GTK_TYPE_GRID)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MazeFailureView *self = data;

  if (self->trial == NULL)
    return;

  const MazeGrid *grid = self->trial->grid;
  const MazeAttempt *attempt = self->trial->attempt;
  MazeScene scene = { grid, self->choices->palette, MAZE_WALLS_BLOCKS, .shows_grid = TRUE };
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));

  /* With room all round, for a step that leaves the maze. */
  MazePosition extent = maze_grid_get_extent (grid);
  MazeView roomy = maze_view_fit (extent.row + 1, extent.column + 1, width * scale, height * scale,
                                  2, MAX_TILE * scale);
  MazeView view =
      maze_view_fit_grid (grid, width * scale, height * scale, 2, MAX (1, (int) roomy.tile));

  if (area == self->right_picture)
    scene.path = self->trial->right.path;
  else if (attempt != NULL)
    {
      scene.path = attempt->right_part;
      scene.wrong_tile = attempt->fault != MAZE_FAULT_NONE ? &attempt->wrong_tile : NULL;
    }
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  maze_renderer_draw (self->renderer, &scene, &view, cr);
}

void
maze_failure_view_show (MazeFailureView *self, const MazeTrial *trial)
{
  self->trial = trial;
  if (trial == NULL)
    return;

  g_object_set (self->input, "text", trial->input, NULL);
  g_object_set (self->output, "text", trial->output, NULL);
  g_object_set (self->log, "text", trial->log, NULL);
  g_object_set (self->right, "text", trial->right.text, NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->log)), *trial->log != '\0');
  gtk_label_set_label (self->right_heading, trial->misses_right_path ? _ ("A path that it missed")
                                                                     : _ ("A right answer"));
  gtk_widget_queue_draw (GTK_WIDGET (self->given_picture));
  gtk_widget_queue_draw (GTK_WIDGET (self->right_picture));
}

static void
maze_failure_view_finalize (GObject *object)
{
  maze_renderer_free (MAZE_FAILURE_VIEW (object)->renderer);
  G_OBJECT_CLASS (maze_failure_view_parent_class)->finalize (object);
}

static void
maze_failure_view_class_init (MazeFailureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_failure_view_finalize;
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeFailureView, choices);

  g_type_ensure (MAZE_TYPE_LISTING);
  maze_class_set_template (klass, "programs/maze-failure-view.ui");
  maze_class_bind (klass, MazeFailureView, input);
  maze_class_bind (klass, MazeFailureView, output);
  maze_class_bind (klass, MazeFailureView, log);
  maze_class_bind (klass, MazeFailureView, right);
  maze_class_bind (klass, MazeFailureView, right_heading);
  maze_class_bind (klass, MazeFailureView, given_picture);
  maze_class_bind (klass, MazeFailureView, right_picture);
}

static void
maze_failure_view_init (MazeFailureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->renderer = maze_renderer_new ();
  gtk_drawing_area_set_draw_func (self->given_picture, draw, self, NULL);
  gtk_drawing_area_set_draw_func (self->right_picture, draw, self, NULL);
}
