/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-facts-page.h"

#include "core/maze-numbers.h"
#include "model/analysis/maze-verdict-scene.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeFactsPage
{
  GtkBox parent_instance;

  MazeFactsReport *report;

  GtkGrid *facts; /* the values are in its second column */
  GtkLabel *open_name;
  GtkLabel *unreachable_name;
  GtkCheckButton *distances;
  GtkLabel *distance_key;
  GtkTextView *answer;
  GtkCheckButton *lists_all;
  GtkLabel *marking;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (MazeFactsPage, maze_facts_page, GTK_TYPE_BOX)

static GtkLabel *
get_value_label (MazeFactsPage *self, guint row)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->facts, 1, (int) row));
}

/* verdict may be NULL. */
static void
show_verdict (MazeFactsPage *self, const MazeVerdict *verdict)
{
  g_autofree char *notes = verdict != NULL ? maze_verdict_caption_scene (verdict) : NULL;

  gtk_label_set_label (self->marking, verdict != NULL ? verdict->sentence : "");
  maze_widget_set_css_class (GTK_WIDGET (self->marking), "wrong",
                             verdict != NULL && verdict->fault != MAZE_FAULT_NONE);
  gtk_label_set_label (self->notes, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->lists_all), verdict != NULL && verdict->n_paths > 1);
}

static void
show_findings (MazeFactsPage *self, const MazeFindings *findings)
{
  const guint counts[] = { findings->facts.open_tiles, findings->facts.dead_ends,
                           findings->facts.forks, findings->facts.loops,
                           findings->facts.unreachable };
  g_autofree char *farthest = maze_format_count (findings->greatest_distance);
  gboolean is_square = maze_model_is_square (maze_analysis_get_model (self->report));

  gtk_label_set_label (self->open_name, is_square ? _ ("Open tiles") : _ ("Open cells"));
  gtk_label_set_label (self->unreachable_name,
                       is_square ? _ ("Unreachable tiles") : _ ("Unreachable cells"));
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *count = maze_format_count (counts[i]);

      gtk_label_set_label (get_value_label (self, i), count);
    }
  if (findings->difficulty > 0)
    maze_label_printf (get_value_label (self, G_N_ELEMENTS (counts)), _ ("%.1f of 10"),
                       findings->difficulty);
  else
    gtk_label_set_label (get_value_label (self, G_N_ELEMENTS (counts)), _ ("No path"));

  maze_label_printf (self->distance_key, _ ("The strongest colour is the farthest: %s"), farthest);
  gtk_widget_set_visible (GTK_WIDGET (self->distance_key), findings->distances != NULL);
  show_verdict (self, findings->verdict);
}

/* The old findings stay, dimmed, until the new ones are there. */
static void
on_report_changed (MazeFactsPage *self)
{
  const MazeFindings *findings = maze_facts_report_get_findings (self->report);

  gtk_widget_set_sensitive (GTK_WIDGET (self->facts), findings != NULL);
  if (findings != NULL)
    show_findings (self, findings);
}

static void
on_mapping_changed (MazeFactsPage *self)
{
  g_object_set (self->report, "wanted", gtk_widget_get_mapped (GTK_WIDGET (self)), NULL);
}

void
maze_facts_page_bind (MazeFactsPage *self, MazeFactsReport *report)
{
  g_object_set (self, "report", report, NULL);
  g_object_bind_property (report, "answer", gtk_text_view_get_buffer (self->answer), "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->distances, "active", report, "distances", G_BINDING_DEFAULT);
  g_object_bind_property (self->lists_all, "active", report, "lists-all", G_BINDING_SYNC_CREATE);
  maze_listen (report, "changed", on_report_changed, self);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapping_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapping_changed), NULL);
  on_mapping_changed (self);
}

static void
maze_facts_page_class_init (MazeFactsPageClass *klass)
{
  maze_class_add_stored (klass, "report", MAZE_TYPE_FACTS_REPORT, MazeFactsPage, report);

  maze_class_set_template (klass, "panels/maze-facts-page.ui");
  maze_class_bind (klass, MazeFactsPage, facts);
  maze_class_bind (klass, MazeFactsPage, open_name);
  maze_class_bind (klass, MazeFactsPage, unreachable_name);
  maze_class_bind (klass, MazeFactsPage, distances);
  maze_class_bind (klass, MazeFactsPage, distance_key);
  maze_class_bind (klass, MazeFactsPage, answer);
  maze_class_bind (klass, MazeFactsPage, lists_all);
  maze_class_bind (klass, MazeFactsPage, marking);
  maze_class_bind (klass, MazeFactsPage, notes);
}

static void
maze_facts_page_init (MazeFactsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_text_view_mend_layout (self->answer);
}
