/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze-path-row.h"

#include "core/maze-numbers.h"
#include "model/maze-captions.h"
#include "model/maze-thumbnail.h"
#include "ui/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazePathRow
{
  GtkBox parent_instance;

  MazeWorkspace *workspace;
  MazePathItem *item;
  MazeJob *job;
  MazeScene style; /* of the thumbnail */

  GtkImage *thumbnail;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *badge;
};

G_DEFINE_FINAL_TYPE (MazePathRow, maze_path_row, GTK_TYPE_BOX)

static void
on_drawn (gpointer owner, cairo_surface_t *picture, guint n_turns)
{
  MazePathRow *self = owner;
  g_autoptr (GdkTexture) texture = maze_texture_new (picture);
  g_autofree char *steps = maze_caption_steps (maze_path_item_get_route (self->item)->steps);
  g_autofree char *turns = maze_caption_turns (n_turns);

  gtk_image_set_from_paintable (self->thumbnail, GDK_PAINTABLE (texture));
  maze_label_printf (self->subtitle, "%s · %s", steps, turns);
}

static void
update_thumbnail (MazePathRow *self)
{
  const MazeChoices *choices = maze_workspace_get_choices (self->workspace);

  if (self->item == NULL ||
      (self->style.palette == choices->palette && self->style.wall_style == choices->wall_style))
    return;

  self->style = (MazeScene){ .palette = choices->palette, .wall_style = choices->wall_style };
  maze_thumbnail_start (&self->job, maze_path_item_get_route (self->item), &self->style,
                        gtk_image_get_pixel_size (self->thumbnail) *
                            gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                        on_drawn, self);
}

void
maze_path_row_set_item (MazePathRow *self, MazePathItem *item)
{
  maze_job_drop (&self->job);
  g_set_object (&self->item, item);
  self->style = (MazeScene){ NULL };
  if (item == NULL)
    return;

  g_autofree char *title = maze_caption_path (item);
  g_autofree char *steps = maze_caption_steps (maze_path_item_get_route (item)->steps);
  g_autofree char *excess = maze_format_count (maze_path_item_get_excess (item));
  gboolean is_shortest = maze_path_item_get_excess (item) == 0;

  gtk_image_clear (self->thumbnail);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->subtitle, steps);
  maze_label_printf (self->badge, "%s%s", is_shortest ? "" : "+",
                     is_shortest ? _ ("shortest") : excess);
  gtk_widget_set_css_classes (GTK_WIDGET (self->badge),
                              (const char *[]){ is_shortest ? "shortest" : "dim-label", NULL });
  update_thumbnail (self);
}

static void
maze_path_row_dispose (GObject *object)
{
  MazePathRow *self = MAZE_PATH_ROW (object);

  maze_path_row_set_item (self, NULL);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (maze_path_row_parent_class)->dispose (object);
}

static void
maze_path_row_class_init (MazePathRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_path_row_dispose;
  maze_class_set_template (klass, "maze-path-row.ui");
  maze_class_bind (klass, MazePathRow, thumbnail);
  maze_class_bind (klass, MazePathRow, title);
  maze_class_bind (klass, MazePathRow, subtitle);
  maze_class_bind (klass, MazePathRow, badge);
}

static void
maze_path_row_init (MazePathRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MazePathRow *
maze_path_row_new (MazeWorkspace *workspace)
{
  MazePathRow *self = g_object_new (MAZE_TYPE_PATH_ROW, NULL);

  self->workspace = g_object_ref (workspace);
  maze_listen (workspace, "changed", update_thumbnail, self);
  return self;
}
