/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/maze-race-window.h"

#include "model/animation/maze-race-captions.h"
#include "render/maze-numerals.h"
#include "render/maze-renderer.h"
#include "ui/dialogs/maze-alert.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-legend.h"
#include "ui/widgets/maze-notice.h"
#include "ui/widgets/maze-projector.h"
#include "ui/widgets/maze-row-excuses.h"
#include "ui/widgets/maze-step-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define N_REQUIRED_LANES 2

/* For the mark of an end, which overhangs a fine maze. */
#define MARGIN 7

#define LARGEST_TILE 48

/* The solver and its heuristic come first. */
#define FIRST_RESULT_COLUMN 2

typedef struct
{
  GtkDropDown *choice;
  GtkDropDown *heuristic;
  GtkLabel *caption;
  GtkWidget *picture;
  GtkLabel *results[MAZE_N_RESULTS];
  MazePlayback *playback;
  MazeRenderer *renderer;
} Lane;

struct _MazeRaceWindow
{
  GtkWindow parent_instance;

  MazeRace *race;
  MazeTasks *tasks;
  GFile *near;
  Lane lanes[MAZE_N_LANES];

  GtkBox *pictures;
  GtkGrid *table;
  MazeStepBar *step_bar;
  MazeLegend *legend;
  MazeNotice *notice;
};

G_DEFINE_FINAL_TYPE (MazeRaceWindow, maze_race_window, GTK_TYPE_WINDOW)

/* NULL for a lane that is empty. */
static const MazeSolver *
get_solver (const Lane *lane)
{
  guint selected = gtk_drop_down_get_selected (lane->choice);

  return selected < maze_n_solvers ? &maze_solvers[selected] : NULL;
}

static void
show_results (const Lane *lane)
{
  const MazeSolution *solution = maze_playback_get_solution (lane->playback);
  g_auto (GStrv) texts = g_new0 (char *, MAZE_N_RESULTS + 1);

  maze_race_describe_results (lane->playback, texts);
  gtk_widget_set_tooltip_text (GTK_WIDGET (lane->results[0]),
                               solution != NULL && solution->excuse != NULL ? _ (solution->excuse)
                                                                            : NULL);
  for (int i = 0; i < MAZE_N_RESULTS; i++)
    gtk_label_set_label (lane->results[i], texts[i]);
}

static void
show_lanes (MazeRaceWindow *self)
{
  for (Lane *lane = self->lanes; lane < self->lanes + MAZE_N_LANES; lane++)
    show_results (lane);
}

static void
advance (gpointer self, gint64 milliseconds)
{
  maze_race_advance (MAZE_RACE_WINDOW (self)->race, (double) milliseconds / 1000);
}

static void
on_solver_chosen (MazeRaceWindow *self, GParamSpec *pspec, GtkDropDown *choice)
{
  Lane *lane = self->lanes;

  while (lane->choice != choice && lane->heuristic != choice)
    lane++;

  const MazeSolver *solver = get_solver (lane);
  MazeHeuristic heuristic = gtk_drop_down_get_selected (lane->heuristic);
  gboolean estimates = solver != NULL && solver->takes_heuristic;

  gtk_widget_set_visible (GTK_WIDGET (lane->heuristic), estimates);
  gtk_widget_set_visible (gtk_widget_get_parent (lane->picture), solver != NULL);
  maze_race_set_solver (self->race, lane - self->lanes, solver, heuristic);
}

static void
on_lane_moved (MazeRaceWindow *self, GParamSpec *pspec, MazePlayback *playback)
{
  Lane *lane = self->lanes;
  g_autofree char *caption = maze_race_caption_lane (playback);

  while (lane->playback != playback)
    lane++;
  gtk_label_set_label (lane->caption, caption);
  gtk_widget_queue_draw (lane->picture);
}

/* In the screen's own pixels. */
static MazeView
fit_view (const Lane *lane, const MazeScene *scene)
{
  int scale = gtk_widget_get_scale_factor (lane->picture);
  gboolean is_full = gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (lane->picture)));

  return maze_view_fit_grid (scene->grid, gtk_widget_get_width (lane->picture) * scale,
                             gtk_widget_get_height (lane->picture) * scale, MARGIN * scale,
                             is_full ? MAZE_MAX_TILE_PIXELS : LARGEST_TILE * scale);
}

static void
draw_lane (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MazeRaceWindow *self = MAZE_RACE_WINDOW (gtk_widget_get_root (GTK_WIDGET (area)));
  const Lane *lane = data;
  MazeScene scene = maze_race_get_scene (self->race, lane - self->lanes);
  MazeView view = fit_view (lane, &scene);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));

  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  maze_renderer_draw (lane->renderer, &scene, &view, cr);
}

gboolean
maze_race_window_shows_numbers (MazeRaceWindow *self)
{
  MazeScene scene = maze_race_get_scene (self->race, 0);
  MazeView view = fit_view (&self->lanes[0], &scene);

  return maze_scene_shows_numerals (&scene, &view);
}

MazeRace *
maze_race_window_get_race (MazeRaceWindow *self)
{
  return self->race;
}

void
maze_race_window_notify (MazeRaceWindow *self, const char *sentence)
{
  maze_notice_show_in_passing (self->notice, sentence);
}

static void
toggle_fullscreen (GtkWidget *self, const char *action, GVariant *unused)
{
  maze_projector_toggle (GTK_WINDOW (self));
}

static gboolean
is_busy (MazeRaceWindow *self, MazeJob *job)
{
  return job != NULL;
}

static void
cancel (MazeRaceWindow *self)
{
  maze_tasks_cancel (self->tasks);
}

static void
on_saved (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeRaceWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = maze_tasks_export_finish (MAZE_TASKS (tasks), result, &error);

  if (bytes == NULL)
    maze_alert_show_error (GTK_WINDOW (self), _ ("Could not save the table"), error->message);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  MazeRaceWindow *self = MAZE_RACE_WINDOW (window);
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file != NULL)
    maze_tasks_export_async (self->tasks, maze_race_tabulate (self->race), file, on_saved,
                             g_object_ref (self));
}

static void
save (MazeRaceWindow *self)
{
  maze_file_chooser_save_async (GTK_WINDOW (self), self->near, _ ("solvers.csv"), on_file_chosen,
                                NULL);
}

static void
add_headings (MazeRaceWindow *self, const MazeGrid *grid)
{
  for (int column = 0; column < MAZE_N_RESULTS; column++)
    {
      GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label",
                                         maze_race_name_result (grid, column), "xalign", 1.0, NULL);

      gtk_widget_add_css_class (heading, "strong");
      gtk_grid_attach (self->table, heading, FIRST_RESULT_COLUMN + column, 0, 1, 1);
    }
}

static void
add_lane (MazeRaceWindow *self, int i, const char *solver)
{
  MazeChoices *choices = maze_race_get_choices (self->race);
  Lane *lane = &self->lanes[i];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  lane->playback = maze_race_get_playback (self->race, i);
  lane->renderer = maze_renderer_new ();
  lane->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "content-height", 120, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (lane->picture), draw_lane, lane, NULL);
  lane->caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (lane->caption));
  gtk_box_append (GTK_BOX (box), lane->picture);
  gtk_box_append (self->pictures, box);

  lane->choice = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  MAZE_DROP_DOWN_FILL (lane->choice, maze_solvers, maze_n_solvers);
  maze_drop_down_excuse_rows (lane->choice, maze_excuse_solver, choices);
  if (i >= N_REQUIRED_LANES)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (lane->choice)), _ ("None"));
  gtk_drop_down_set_selected (lane->choice, solver != NULL
                                                ? (guint) (maze_solver_find (solver) - maze_solvers)
                                                : maze_n_solvers);
  gtk_accessible_update_property (GTK_ACCESSIBLE (lane->choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Solver"), -1);
  maze_listen (lane->choice, "notify::selected", on_solver_chosen, self);
  gtk_grid_attach (self->table, GTK_WIDGET (lane->choice), 0, i + 1, 1, 1);
  lane->heuristic = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  MAZE_DROP_DOWN_FILL (lane->heuristic, maze_heuristics, MAZE_N_HEURISTICS);
  maze_drop_down_excuse_rows (lane->heuristic, maze_excuse_heuristic, choices);
  gtk_accessible_update_property (GTK_ACCESSIBLE (lane->heuristic), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Heuristic"), -1);
  maze_listen (lane->heuristic, "notify::selected", on_solver_chosen, self);
  gtk_grid_attach (self->table, GTK_WIDGET (lane->heuristic), 1, i + 1, 1, 1);

  for (int column = 0; column < MAZE_N_RESULTS; column++)
    {
      lane->results[column] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, NULL);
      gtk_grid_attach (self->table, GTK_WIDGET (lane->results[column]),
                       FIRST_RESULT_COLUMN + column, i + 1, 1, 1);
    }

  maze_listen (lane->playback, "notify::caption", on_lane_moved, self);
  maze_listen (lane->playback, "notify::job", on_lane_moved, self);
  on_solver_chosen (self, NULL, lane->choice);
}

static void
maze_race_window_finalize (GObject *object)
{
  MazeRaceWindow *self = MAZE_RACE_WINDOW (object);

  for (Lane *lane = self->lanes; lane < self->lanes + MAZE_N_LANES; lane++)
    maze_renderer_free (lane->renderer);
  G_OBJECT_CLASS (maze_race_window_parent_class)->finalize (object);
}

static void
maze_race_window_class_init (MazeRaceWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_race_window_finalize;
  maze_class_add_stored (klass, "race", MAZE_TYPE_RACE, MazeRaceWindow, race);
  maze_class_add_stored (klass, "tasks", MAZE_TYPE_TASKS, MazeRaceWindow, tasks);
  maze_class_add_stored (klass, "near", G_TYPE_FILE, MazeRaceWindow, near);

  g_type_ensure (MAZE_TYPE_LEGEND);
  g_type_ensure (MAZE_TYPE_NOTICE);
  g_type_ensure (MAZE_TYPE_STEP_BAR);
  maze_class_set_template (klass, "dialogs/maze-race-window.ui");
  maze_class_bind (klass, MazeRaceWindow, pictures);
  maze_class_bind (klass, MazeRaceWindow, table);
  maze_class_bind (klass, MazeRaceWindow, step_bar);
  maze_class_bind (klass, MazeRaceWindow, legend);
  maze_class_bind (klass, MazeRaceWindow, notice);

  maze_class_bind_callback (klass, save);
  maze_class_bind_callback (klass, is_busy);
  maze_class_bind_callback (klass, cancel);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "race.fullscreen", NULL,
                                   toggle_fullscreen);
}

static void
maze_race_window_init (MazeRaceWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_projector_attach (GTK_WINDOW (self));
}

MazeRaceWindow *
maze_race_window_new (MazeRace *race, MazeTasks *tasks, GFile *near)
{
  static const char *const solvers[MAZE_N_LANES] = { "bfs", "dfs", "astar", NULL };
  MazeRaceWindow *self =
      g_object_new (MAZE_TYPE_RACE_WINDOW, "race", race, "tasks", tasks, "near", near, NULL);
  MazePlayback *playbacks[MAZE_N_LANES];

  add_headings (self, maze_race_get_scene (race, 0).grid);
  for (int i = 0; i < MAZE_N_LANES; i++)
    add_lane (self, i, solvers[i]);
  for (int i = 0; i < MAZE_N_LANES; i++)
    {
      playbacks[i] = self->lanes[i].playback;
      maze_listen (self->lanes[i].playback, "notify::job", show_lanes, self);
      maze_listen (self->lanes[i].playback, "notify::solved", show_lanes, self);
    }
  show_lanes (self);
  maze_legend_bind (self->legend, playbacks, MAZE_N_LANES, maze_race_get_choices (race));
  maze_step_bar_bind (self->step_bar, MAZE_TIMELINE (race), maze_race_get_choices (race));
  maze_step_bar_add_keys (self->step_bar, GTK_WIDGET (self));
  maze_widget_animate_while (GTK_WIDGET (self), advance, race, "playing");
  return self;
}
