/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/game/maze-journey-map.h"

#include "model/play/maze-journey-record.h"
#include "model/play/maze-play-captions.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define N_ACROSS 6

struct _MazeJourneyMap
{
  GtkGrid parent_instance;

  guint level;
};

G_DEFINE_FINAL_TYPE (MazeJourneyMap, maze_journey_map, GTK_TYPE_GRID)

static guint chosen_signal;

guint
maze_journey_map_get_level (MazeJourneyMap *self)
{
  return self->level;
}

static void
on_clicked (MazeJourneyMap *self, GtkWidget *button)
{
  self->level = maze_widget_get_place (button) + 1;
  g_signal_emit (self, chosen_signal, 0);
}

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
new_button (const MazeJourneyRecord *record, guint level)
{
  g_autofree char *number = g_strdup_printf ("%u", level);
  g_autofree char *stars = maze_caption_stars (record->stars[level]);
  g_autofree char *name = maze_caption_deal (&(MazeDeal){ .level = level });
  g_autofree char *time =
      record->best_times[level] > 0 ? maze_caption_time (record->best_times[level], TRUE) : NULL;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", name,
                                    "sensitive", maze_journey_record_is_open (record, level), NULL);

  gtk_box_append (GTK_BOX (box), new_label (number, "strong"));
  gtk_box_append (GTK_BOX (box), new_label (stars, "stars"));
  gtk_box_append (GTK_BOX (box), new_label (time, "tiny"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, stars, -1);
  return button;
}

static void
maze_journey_map_class_init (MazeJourneyMapClass *klass)
{
  chosen_signal = maze_signal_new (klass, "chosen");
}

static void
maze_journey_map_init (MazeJourneyMap *self)
{
  MazeJourneyRecord record = maze_journey_record_load ();

  self->level = maze_journey_record_find_next (&record);
  g_object_set (self, "row-spacing", 6, "column-spacing", 6, "column-homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "journey-map");
  for (int i = 0; i < MAZE_N_JOURNEY_LEVELS; i++)
    {
      GtkWidget *button = new_button (&record, i + 1);

      maze_widget_set_css_class (button, "suggested-action", (guint) i + 1 == self->level);
      maze_listen (button, "clicked", on_clicked, self);
      gtk_grid_attach (GTK_GRID (self), button, i % N_ACROSS, i / N_ACROSS + 1, 1, 1);
    }

  g_autofree char *next = maze_caption_deal (&(MazeDeal){ .level = self->level });
  g_autofree char *heading =
      g_strdup_printf (_ ("%s · %u of %u stars"), next, maze_journey_record_count_stars (&record),
                       MAZE_N_STARS * MAZE_N_JOURNEY_LEVELS);

  gtk_grid_attach (GTK_GRID (self), new_label (heading, "strong"), 0, 0, N_ACROSS, 1);
}
