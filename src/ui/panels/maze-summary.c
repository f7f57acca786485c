/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-summary.h"

#include "core/maze-numbers.h"
#include "model/paths/maze-path-captions.h"
#include "render/maze-look.h"
#include "ui/panels/maze-histogram-view.h"
#include "ui/panels/maze-order-entry.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* In characters: a longer headline gets smaller type. */
#define LARGE_HEADLINE 19
#define LEAST_DIGITS_TO_COPY 10

struct _MazeSummary
{
  GtkBox parent_instance;

  MazePathStats *stats;
  MazeCheapestPath *cheapest;
  MazeChoices *choices;

  GtkLabel *headline;
  GtkMenuButton *digits_button;
  GtkLabel *digits_title;
  GtkLabel *digits;
  GtkLabel *detail;
  GtkWidget *axis;
  GtkMenuButton *copy_button;
  GMenuModel *copy_menu;
  MazeHistogramView *histogram;
  GtkEditable *number_entry;
  GtkMenuButton *view_button;
  GMenuModel *view_menu;
  GtkEntry *order;
  GtkWidget *legend;
  GtkDrawingArea *ramp;
  GtkDrawingArea *unavoidable_swatch;
};

G_DEFINE_FINAL_TYPE (MazeSummary, maze_summary, GTK_TYPE_BOX)

static MazeListState
get_state (MazeSummary *self)
{
  return maze_path_list_get_state (maze_path_stats_get_list (self->stats));
}

static char *
get_headline (MazeSummary *self)
{
  return maze_caption_headline (self->stats);
}

static char *
get_detail (MazeSummary *self)
{
  return maze_caption_detail (self->stats);
}

static char *
get_reach (MazeSummary *self)
{
  return maze_caption_reach (self->stats);
}

static char *
get_shortest (MazeSummary *self)
{
  const GArray *bars = maze_path_stats_get_bars (self->stats);

  return bars != NULL ? maze_format_count (g_array_index (bars, MazeBar, 0).first_steps) : NULL;
}

static char *
get_longest (MazeSummary *self)
{
  const GArray *bars = maze_path_stats_get_bars (self->stats);

  return bars != NULL ? maze_format_count (g_array_index (bars, MazeBar, bars->len - 1).last_steps)
                      : NULL;
}

static gboolean
is_long (MazeSummary *self)
{
  g_autofree char *headline = get_headline (self);

  return g_utf8_strlen (headline, -1) > LARGE_HEADLINE;
}

static gboolean
is_counting (MazeSummary *self)
{
  g_auto (MazeBig) total = maze_big_new ();

  return !maze_path_stats_get_total (self->stats, total.value) &&
         (get_state (self) == MAZE_LIST_SEARCHING || maze_path_stats_is_at_work (self->stats));
}

static gboolean
has_many_digits (MazeSummary *self)
{
  g_auto (MazeBig) total = maze_big_new ();

  return maze_path_stats_get_total (self->stats, total.value) &&
         mpz_sizeinbase (total.value, 10) >= LEAST_DIGITS_TO_COPY;
}

static gboolean
is_out_of_reach (MazeSummary *self)
{
  g_autofree char *reach = get_reach (self);

  return reach != NULL;
}

/* While there may be paths, all keeps its place, so that the list does not jump at every edit. */
static gboolean
may_have_paths (MazeSummary *self)
{
  return get_state (self) == MAZE_LIST_SEARCHING || maze_path_stats_has_paths (self->stats);
}

static gboolean
needs_repair (MazeSummary *self)
{
  return !may_have_paths (self) && get_state (self) >= MAZE_LIST_NO_PATH;
}

static gboolean
needs_diagonals (MazeSummary *self)
{
  return get_state (self) == MAZE_LIST_NEEDS_DIAGONALS;
}

static gboolean
compares_costs (MazeSummary *self)
{
  return may_have_paths (self) && maze_cheapest_path_applies (self->cheapest);
}

static gboolean
shows_order (MazeSummary *self)
{
  return may_have_paths (self) && maze_choices_get_path_order (self->choices) != NULL;
}

/* Its bars lead into the list, so they need the paths of one length to stand together. */
static gboolean
shows_chart (MazeSummary *self)
{
  g_auto (MazeBig) total = maze_big_new ();
  gboolean has_one =
      maze_path_stats_get_total (self->stats, total.value) && mpz_cmp_ui (total.value, 1) == 0;

  return may_have_paths (self) && !has_one && !shows_order (self) &&
         (maze_path_stats_get_bars (self->stats) != NULL || !is_out_of_reach (self));
}

static gboolean
shows_legend (MazeSummary *self)
{
  return self->choices->shows_heat && may_have_paths (self) &&
         (maze_path_stats_get_tints (self->stats) != NULL || !is_out_of_reach (self));
}

static void
fill_digits (GtkMenuButton *button, gpointer data)
{
  MazeSummary *self = data;
  g_auto (MazeBig) total = maze_big_new ();

  maze_path_stats_get_total (self->stats, total.value);

  g_autofree char *digits = maze_big_to_digits (total.value);
  g_autofree char *grouped = maze_group_digits (digits);
  g_autofree char *n_digits = maze_format_count (strlen (digits));

  maze_label_printf (self->digits_title, _ ("All %s digits"), n_digits);
  gtk_label_set_label (self->digits, grouped);
}

static void
close_digits (MazeSummary *self)
{
  gtk_menu_button_popdown (self->digits_button);
}

static void
go_to_number (MazeSummary *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "s",
                              gtk_editable_get_text (self->number_entry));
}

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MazeSummary *self = data;
  MazeScene style = { .palette = self->choices->palette };

  if (area == self->unavoidable_swatch)
    {
      maze_look_draw ((MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = MAZE_TINT_UNAVOIDABLE }, &style,
                      width, cr);
      return;
    }

  for (int i = 0; i < MAZE_N_HEATS; i++)
    {
      maze_set_color (cr, style.palette->heats[i]);
      cairo_rectangle (cr, (int) ((double) width * i / MAZE_N_HEATS), 0, width, height);
      cairo_fill (cr);
    }
}

void
maze_summary_bind (MazeSummary *self, MazePathSelection *selection, MazeCheapestPath *cheapest,
                   MazeChoices *choices)
{
  g_object_set (self, "stats", maze_path_selection_get_stats (selection), "cheapest", cheapest,
                "choices", choices, NULL);
  maze_histogram_view_bind (self->histogram, selection, choices);
  gtk_menu_button_set_create_popup_func (self->digits_button, fill_digits, self, NULL);
  gtk_drawing_area_set_draw_func (self->ramp, draw_legend, self, NULL);
  gtk_drawing_area_set_draw_func (self->unavoidable_swatch, draw_legend, self, NULL);
  maze_order_entry_bind (self->order, choices);
  maze_follow (choices, "notify::path-order", self);
  maze_follow (self->stats, "changed", self);
  maze_follow (cheapest, "notify::applies", self);
  maze_follow (choices, "notify::heat-map", self);
  maze_object_update (self);
}

void
maze_summary_focus_entry (MazeSummary *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->number_entry));
}

static void
maze_summary_class_init (MazeSummaryClass *klass)
{
  maze_class_add_stored (klass, "stats", MAZE_TYPE_PATH_STATS, MazeSummary, stats);
  maze_class_add_stored (klass, "cheapest", MAZE_TYPE_CHEAPEST_PATH, MazeSummary, cheapest);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeSummary, choices);
  maze_class_add_computed (klass, "headline", G_TYPE_STRING, get_headline);
  maze_class_add_computed (klass, "detail", G_TYPE_STRING, get_detail);
  maze_class_add_computed (klass, "reach", G_TYPE_STRING, get_reach);
  maze_class_add_computed (klass, "shortest", G_TYPE_STRING, get_shortest);
  maze_class_add_computed (klass, "longest", G_TYPE_STRING, get_longest);
  maze_class_add_computed (klass, "long", G_TYPE_BOOLEAN, is_long);
  maze_class_add_computed (klass, "counting", G_TYPE_BOOLEAN, is_counting);
  maze_class_add_computed (klass, "has-many-digits", G_TYPE_BOOLEAN, has_many_digits);
  maze_class_add_computed (klass, "out-of-reach", G_TYPE_BOOLEAN, is_out_of_reach);
  maze_class_add_computed (klass, "may-have-paths", G_TYPE_BOOLEAN, may_have_paths);
  maze_class_add_computed (klass, "needs-repair", G_TYPE_BOOLEAN, needs_repair);
  maze_class_add_computed (klass, "needs-diagonals", G_TYPE_BOOLEAN, needs_diagonals);
  maze_class_add_computed (klass, "compares-costs", G_TYPE_BOOLEAN, compares_costs);
  maze_class_add_computed (klass, "shows-order", G_TYPE_BOOLEAN, shows_order);
  maze_class_add_computed (klass, "shows-chart", G_TYPE_BOOLEAN, shows_chart);
  maze_class_add_computed (klass, "shows-legend", G_TYPE_BOOLEAN, shows_legend);

  g_type_ensure (MAZE_TYPE_HISTOGRAM_VIEW);
  maze_class_set_template (klass, "panels/maze-summary.ui");
  maze_class_bind (klass, MazeSummary, headline);
  maze_class_bind (klass, MazeSummary, digits_button);
  maze_class_bind (klass, MazeSummary, digits_title);
  maze_class_bind (klass, MazeSummary, digits);
  maze_class_bind (klass, MazeSummary, detail);
  maze_class_bind (klass, MazeSummary, axis);
  maze_class_bind (klass, MazeSummary, copy_button);
  maze_class_bind (klass, MazeSummary, copy_menu);
  maze_class_bind (klass, MazeSummary, histogram);
  maze_class_bind (klass, MazeSummary, number_entry);
  maze_class_bind (klass, MazeSummary, view_button);
  maze_class_bind (klass, MazeSummary, view_menu);
  maze_class_bind (klass, MazeSummary, order);
  maze_class_bind (klass, MazeSummary, legend);
  maze_class_bind (klass, MazeSummary, ramp);
  maze_class_bind (klass, MazeSummary, unavoidable_swatch);
  maze_class_bind_callback (klass, close_digits);
  maze_class_bind_callback (klass, go_to_number);
}

static void
maze_summary_init (MazeSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_label_break_figures (self->headline);
  maze_label_break_figures (self->detail);
  maze_label_break_figures (self->digits);
  maze_widget_bind_css_class (GTK_WIDGET (self->headline), "long", self, "long");
  maze_menu_button_set_model_lazily (self->copy_button, self->copy_menu);
  maze_menu_button_set_model_lazily (self->view_button, self->view_menu);

  /* Scales run from left to right in every language, as what they label is drawn. */
  gtk_widget_set_direction (self->axis, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->legend, GTK_TEXT_DIR_LTR);
}
