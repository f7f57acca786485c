/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/maze-legend.h"

#include "model/animation/maze-race-captions.h"
#include "render/maze-look.h"
#include "ui/widgets/maze-widgets.h"

#define SWATCH_SIZE 16

struct _MazeLegend
{
  GtkBox parent_instance;

  MazeChoices *choices;
  MazePlayback *playbacks[MAZE_N_LANES];
  guint n_playbacks;

  GtkWidget *swatches[MAZE_N_MARKS];
  GtkLabel *names[MAZE_N_MARKS];
};

G_DEFINE_FINAL_TYPE (MazeLegend, maze_legend, GTK_TYPE_BOX)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  MazeLegend *self = MAZE_LEGEND (gtk_widget_get_ancestor (GTK_WIDGET (area), MAZE_TYPE_LEGEND));

  maze_look_draw ((MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = GPOINTER_TO_UINT (mark) },
                  &(MazeScene){ .palette = self->choices->palette }, width, cr);
}

static void
update (MazeLegend *self)
{
  for (MazeMark mark = MAZE_MARK_FRONTIER; mark < MAZE_N_MARKS; mark++)
    {
      g_autofree char *name = maze_race_name_mark (self->playbacks, self->n_playbacks, mark);

      gtk_widget_set_visible (gtk_widget_get_parent (self->swatches[mark]), name != NULL);
      gtk_label_set_label (self->names[mark], name);
      gtk_widget_queue_draw (self->swatches[mark]);
    }
}

void
maze_legend_bind (MazeLegend *self, MazePlayback *const *playbacks, guint n_playbacks,
                  MazeChoices *choices)
{
  g_object_set (self, "choices", choices, NULL);
  for (self->n_playbacks = 0; self->n_playbacks < n_playbacks; self->n_playbacks++)
    {
      self->playbacks[self->n_playbacks] = g_object_ref (playbacks[self->n_playbacks]);
      maze_listen (playbacks[self->n_playbacks], "notify::job", update, self);
      maze_listen (playbacks[self->n_playbacks], "notify::open", update, self);
    }
  maze_listen (choices, "notify::palette", update, self);
  update (self);
}

static void
maze_legend_finalize (GObject *object)
{
  for (guint i = 0; i < MAZE_N_LANES; i++)
    g_clear_object (&MAZE_LEGEND (object)->playbacks[i]);
  G_OBJECT_CLASS (maze_legend_parent_class)->finalize (object);
}

static void
maze_legend_class_init (MazeLegendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_legend_finalize;
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeLegend, choices);
}

static void
maze_legend_init (MazeLegend *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 10);
  gtk_widget_add_css_class (GTK_WIDGET (self), "small");
  gtk_widget_add_css_class (GTK_WIDGET (self), "legend");
  for (MazeMark mark = MAZE_MARK_FRONTIER; mark < MAZE_N_MARKS; mark++)
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_BOX, "spacing", 4, "visible", FALSE, NULL);

      self->swatches[mark] = g_object_new (
          GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE,
          "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      self->names[mark] = GTK_LABEL (gtk_label_new (NULL));
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->swatches[mark]), draw_swatch,
                                      GUINT_TO_POINTER (mark), NULL);
      gtk_box_append (GTK_BOX (entry), self->swatches[mark]);
      gtk_box_append (GTK_BOX (entry), GTK_WIDGET (self->names[mark]));
      gtk_box_append (GTK_BOX (self), entry);
    }
}
