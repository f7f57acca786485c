/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-path-row.h"

#include "core/maze-numbers.h"
#include "model/maze-captions.h"
#include "model/output/maze-preview.h"
#include "model/paths/maze-path-captions.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 52
#define GAP 12
#define BADGE_PADDING 9
#define SMALL_SCALE 0.9
#define DIM_ALPHA 0.6F

struct _MazePathRow
{
  GtkWidget parent_instance;

  MazeChoices *choices;
  MazePathItem *item;
  gboolean has_asked;
  MazeJob *job;

  GdkTexture *thumbnail;
  char *subtitle;
};

G_DEFINE_FINAL_TYPE (MazePathRow, maze_path_row, GTK_TYPE_WIDGET)

static PangoLayout *
new_layout (MazePathRow *self, const char *text, gboolean is_title, int max_width)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, is_title ? pango_attr_weight_new (PANGO_WEIGHT_BOLD)
                                               : pango_attr_scale_new (SMALL_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, MAX (max_width, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  return layout;
}

static void
place_layout (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

/* Returns where it begins. */
static int
draw_badge (MazePathRow *self, GtkSnapshot *snapshot, int right, int bottom, GdkRGBA color)
{
  guint excess = maze_path_item_get_excess (self->item);
  g_autofree char *count = maze_format_count (excess);
  g_autofree char *text = excess > 0 ? g_strconcat ("+", count, NULL) : g_strdup (_ ("shortest"));
  g_autoptr (PangoLayout) layout = new_layout (self, text, FALSE, right);
  int padding = excess > 0 ? 0 : BADGE_PADDING;
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  color.alpha = excess > 0 ? DIM_ALPHA : 1;
  if (excess == 0)
    {
      GskRoundedRect pill;

      gsk_rounded_rect_init_from_rect (
          &pill,
          &GRAPHENE_RECT_INIT ((float) (right - width - 2 * padding), (float) (bottom - height - 3),
                               (float) (width + 2 * padding), (float) (height + 4)),
          (float) height / 2 + 2);
      gtk_snapshot_push_rounded_clip (snapshot, &pill);
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0.62F, 0.45F, 0.2F }, &pill.bounds);
      gtk_snapshot_pop (snapshot);
    }
  place_layout (snapshot, layout, right - width - padding, bottom - height - 1, &color);
  return right - width - 2 * padding;
}

static void
set_subtitle (MazePathRow *self, char *subtitle)
{
  g_free (self->subtitle);
  self->subtitle = subtitle;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtitle, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drawn (gpointer owner, cairo_surface_t *picture, const char *caption)
{
  MazePathRow *self = owner;

  g_clear_object (&self->thumbnail);
  self->thumbnail = maze_texture_new (picture);
  set_subtitle (self, g_strdup (caption));
}

/* Only once the row is drawn, as most rows of a list view are out of sight. */
static void
ask_for_thumbnail (MazePathRow *self)
{
  if (self->has_asked)
    return;
  self->has_asked = TRUE;
  maze_preview_start (&self->job,
                      maze_preview_path (maze_path_item_get_path (self->item),
                                         self->choices->palette, self->choices->wall_style),
                      THUMBNAIL_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self)), on_drawn,
                      self);
}

static void
on_style_chosen (MazePathRow *self)
{
  self->has_asked = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
maze_path_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MazePathRow *self = MAZE_PATH_ROW (widget);
  int width = gtk_widget_get_width (widget);
  int middle = gtk_widget_get_height (widget) / 2;
  int left = THUMBNAIL_SIZE + GAP;
  int title_height;
  GdkRGBA color;

  if (self->item == NULL)
    return;

  ask_for_thumbnail (self);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);

  g_autofree char *text = maze_caption_path (self->item);
  g_autoptr (PangoLayout) title = new_layout (
      self, text, TRUE, draw_badge (self, snapshot, width, middle, color) - left - GAP / 2);
  g_autoptr (PangoLayout) subtitle = new_layout (self, self->subtitle, FALSE, width - left);

  pango_layout_get_pixel_size (title, NULL, &title_height);
  place_layout (snapshot, title, left, middle - title_height, &color);
  color.alpha = DIM_ALPHA;
  place_layout (snapshot, subtitle, left, middle + 3, &color);
  if (self->thumbnail != NULL)
    gtk_snapshot_append_texture (snapshot, self->thumbnail,
                                 &GRAPHENE_RECT_INIT (0, (float) middle - THUMBNAIL_SIZE / 2.0F,
                                                      THUMBNAIL_SIZE, THUMBNAIL_SIZE));
}

static void
maze_path_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);

  *minimum = *natural =
      MAX (THUMBNAIL_SIZE, 2 * PANGO_PIXELS (pango_font_metrics_get_height (metrics)) + GAP / 2);
  pango_font_metrics_unref (metrics);
}

void
maze_path_row_set_item (MazePathRow *self, MazePathItem *item)
{
  maze_job_drop (&self->job);
  g_set_object (&self->item, item);
  self->has_asked = FALSE;
  g_clear_object (&self->thumbnail);
  g_clear_pointer (&self->subtitle, g_free);

  if (item == NULL)
    return;

  g_autofree char *title = maze_caption_path (item);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  set_subtitle (self, maze_caption_steps (maze_path_item_get_path (item)->steps));
}

static void
maze_path_row_dispose (GObject *object)
{
  MazePathRow *self = MAZE_PATH_ROW (object);

  maze_path_row_set_item (self, NULL);
  g_clear_object (&self->choices);
  G_OBJECT_CLASS (maze_path_row_parent_class)->dispose (object);
}

static void
maze_path_row_class_init (MazePathRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_path_row_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = maze_path_row_snapshot;
  GTK_WIDGET_CLASS (klass)->measure = maze_path_row_measure;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
maze_path_row_init (MazePathRow *self)
{
}

MazePathRow *
maze_path_row_new (MazeChoices *choices)
{
  MazePathRow *self = g_object_new (MAZE_TYPE_PATH_ROW, NULL);

  self->choices = g_object_ref (choices);
  maze_listen (choices, "notify::palette", on_style_chosen, self);
  maze_listen (choices, "notify::wall-style", on_style_chosen, self);
  return self;
}
