/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-mouse-page.h"

#include "core/maze-numbers.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-column.h"
#include "ui/widgets/maze-step-bar.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

/* The least pixels to a cell: where walls can still be told apart, and where all text is read. */
#define FAR_CELL 8
#define CLOSE_CELL 64

struct _MazeMousePage
{
  GtkBox parent_instance;

  MazeMouseSession *session;

  GtkWidget *run_button;
  GtkWidget *picture;
  GtkCheckButton *close_up;
  GtkWidget *marked_ends;
  GtkLabel *score;
  GtkLabel *crashes;
  GtkGrid *table;
  GtkLabel *stats[MAZE_N_SPANS][MAZE_N_MEASURES];
  GtkTextView *log;
  GtkTextMark *log_end;
  MazeStepBar *step_bar;
};

G_DEFINE_FINAL_TYPE (MazeMousePage, maze_mouse_page, GTK_TYPE_BOX)

static gboolean
get_picture (MazeMousePage *self, MazeMousePicture *picture)
{
  picture->width = gtk_widget_get_width (self->picture);
  picture->height = gtk_widget_get_height (self->picture);
  picture->least_cell = gtk_check_button_get_active (self->close_up) ? CLOSE_CELL : FAR_CELL;
  return maze_mouse_session_fill_picture (self->session, picture);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  MazeMousePicture picture;

  if (get_picture (self, &picture))
    maze_mouse_picture_draw (&picture, cr);
}

static gboolean
describe_cell (MazeMousePage *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MazeMousePicture picture;
  MazeSpot cell;

  if (by_keyboard || !get_picture (self, &picture) ||
      !maze_mouse_picture_locate (&picture, x, y, &cell))
    return FALSE;

  MazeMouseMarks marks = maze_mouse_record_get_marks (picture.record, cell);
  g_autofree char *text = g_strdup_printf ("x=%d, y=%d\n%s", cell.x, cell.y, marks.text);

  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return TRUE;
}

static void
show_state (MazeMousePage *self)
{
  MazeSimulator state = maze_mouse_session_get_state (self->session);
  g_autofree char *score = maze_mouse_format_stat (maze_simulator_get_score (&state));
  g_autofree char *crashes = maze_format_count (state.n_crashes);

  maze_label_printf (self->score, _ ("Score %s"), score);
  maze_label_printf (self->crashes,
                     state.is_solved ? _ ("Goal reached · crashes: %s")
                                     : _ ("Goal not reached · crashes: %s"),
                     crashes);
  for (MazeScoreSpan span = 0; span < MAZE_N_SPANS; span++)
    for (MazeMeasure measure = 0; measure < MAZE_N_MEASURES; measure++)
      {
        g_autofree char *stat = maze_mouse_format_stat (state.stats[span][measure]);

        gtk_label_set_label (self->stats[span][measure],
                             maze_simulator_has_span (&state, span) ? stat : "–");
      }
}

static void
show_end_of_log (MazeMousePage *self)
{
  gtk_text_view_scroll_to_mark (self->log, self->log_end, 0, TRUE, 0, 1);
}

static void
advance (gpointer self, gint64 milliseconds)
{
  maze_mouse_session_advance (MAZE_MOUSE_PAGE (self)->session, (double) milliseconds / 1000);
}

static void
run (MazeMousePage *self)
{
  maze_mouse_session_run (self->session);

  /* So that Space pauses, and does not start it again. */
  gtk_widget_grab_focus (self->picture);
}

static void
stop (MazeMousePage *self)
{
  maze_mouse_session_stop (self->session);
}

static void
reset (MazeMousePage *self)
{
  maze_mouse_session_reset (self->session);
}

static void
become_default (MazeMousePage *self)
{
  gtk_window_set_default_widget (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                 self->run_button);
}

static void
maze_mouse_page_class_init (MazeMousePageClass *klass)
{
  maze_class_add_stored (klass, "session", MAZE_TYPE_MOUSE_SESSION, MazeMousePage, session);

  g_type_ensure (MAZE_TYPE_COLUMN);
  g_type_ensure (MAZE_TYPE_MOUSE_SESSION);
  g_type_ensure (MAZE_TYPE_STEP_BAR);
  maze_class_set_template (klass, "programs/maze-mouse-page.ui");
  maze_class_bind (klass, MazeMousePage, run_button);
  maze_class_bind (klass, MazeMousePage, picture);
  maze_class_bind (klass, MazeMousePage, close_up);
  maze_class_bind (klass, MazeMousePage, marked_ends);
  maze_class_bind (klass, MazeMousePage, score);
  maze_class_bind (klass, MazeMousePage, crashes);
  maze_class_bind (klass, MazeMousePage, table);
  maze_class_bind (klass, MazeMousePage, log);
  maze_class_bind (klass, MazeMousePage, step_bar);

  maze_class_bind_callback (klass, become_default);
  maze_class_bind_callback (klass, describe_cell);
  maze_class_bind_callback (klass, reset);
  maze_class_bind_callback (klass, run);
  maze_class_bind_callback (klass, stop);
}

static void
maze_mouse_page_init (MazeMousePage *self)
{
  GtkTextIter end;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  maze_text_view_mend_layout (self->log);
  gtk_text_buffer_get_end_iter (gtk_text_view_get_buffer (self->log), &end);
  self->log_end = gtk_text_buffer_create_mark (gtk_text_iter_get_buffer (&end), NULL, &end, FALSE);
  for (MazeScoreSpan span = 0; span < MAZE_N_SPANS; span++)
    for (MazeMeasure measure = 0; measure < MAZE_N_MEASURES; measure++)
      {
        self->stats[span][measure] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
        gtk_grid_attach (self->table, GTK_WIDGET (self->stats[span][measure]), (int) span + 1,
                         (int) measure + 1, 1, 1);
      }
}

GtkWidget *
maze_mouse_page_new (MazeModel *model, MazeChoices *choices, MazeProgramChoice *program)
{
  g_autoptr (MazeMouseSession) session = maze_mouse_session_new (model, choices, program);
  MazeMousePage *self = g_object_new (MAZE_TYPE_MOUSE_PAGE, "session", session, NULL);

  g_object_bind_property (self->marked_ends, "active", session, "marked-ends", G_BINDING_DEFAULT);
  g_object_bind_property (session, "log", gtk_text_view_get_buffer (self->log), "text",
                          G_BINDING_DEFAULT);
  maze_listen (session, "notify::log", show_end_of_log, self);
  maze_listen (session, "notify::step", show_state, self);
  maze_listen (session, "changed", gtk_widget_queue_draw, self->picture);
  maze_listen (self->close_up, "toggled", gtk_widget_queue_draw, self->picture);
  maze_step_bar_bind (self->step_bar, MAZE_TIMELINE (session), choices);
  maze_step_bar_add_keys (self->step_bar, GTK_WIDGET (self));
  maze_widget_animate_while (GTK_WIDGET (self), advance, session, "playing");
  show_state (self);
  return GTK_WIDGET (self);
}
