/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/export/maze-print.h"

#include "core/maze-numbers.h"
#include "core/maze-shorten.h"
#include "export/maze-pages.h"
#include "export/maze-sheet.h"
#include "model/maze-job.h"
#include "ui/dialogs/maze-alert.h"

#include <glib/gi18n.h>

/* GTK has the pages drawn, and the file finished, on the main thread. */
#define MAX_PAGES 50
#define LONGEST_JOB_NAME 60

typedef struct
{
  GWeakRef parent;
  char *name;
  MazeExportPlan *plan;
  MazeJob *job;       /* plays the plan's show again */
  MazeReplay *replay; /* nullable */
  MazePages pages;
} Printing;

static void
printing_clear (gpointer data)
{
  Printing *self = data;

  g_weak_ref_clear (&self->parent);
  g_clear_pointer (&self->replay, maze_replay_free);
  maze_export_plan_free (self->plan);
  g_free (self->name);
}

static void
printing_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, printing_clear);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  self->pages =
      maze_pages_plan (self->plan->picture->document->grid, gtk_print_context_get_width (context),
                       gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation,
                                   self->replay != NULL ? 1 : maze_pages_count (&self->pages));
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int number, Printing *self)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  if (self->replay != NULL)
    maze_illustration_draw_page (self->replay->illustration, self->pages.width, self->pages.height,
                                 cr);
  else
    maze_pages_draw (&self->pages, self->plan->picture, number, cr);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Printing *self)
{
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&self->parent);
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL && parent != NULL)
    maze_alert_show_error (parent, _ ("Could not print"), error->message);
}

static void
refuse (GtkWindow *parent, int n_pages)
{
  g_autofree char *count = maze_format_count (n_pages);
  g_autofree char *detail = g_strdup_printf (_ ("This maze takes %s pages, and Print can do %d. "
                                                "Export it as a PDF document, and print that."),
                                             count, MAX_PAGES);

  maze_alert_show_error (parent, _ ("Could not print"), detail);
}

static void
ask (Printing *self, GtkWindow *parent)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  MazePages pages = maze_pages_plan_either_way (
      self->plan->picture->document->grid, gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
      gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS));

  if (self->replay == NULL && maze_pages_count (&pages) > MAX_PAGES)
    {
      refuse (parent, maze_pages_count (&pages));
      return;
    }
  if (self->replay != NULL ? maze_illustration_is_wide (self->replay->illustration)
                           : pages.width > pages.height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);

  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", self->name, "default-page-setup", setup,
                    "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                    "allow-async", TRUE, "show-progress", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "printing", g_atomic_rc_box_acquire (self),
                          printing_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), self);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), self);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

static gboolean
replay (gpointer data, MazeJob *job, GError **error)
{
  Printing *self = data;

  self->replay = maze_export_plan_replay (self->plan, maze_job_get_progress (job), error);
  return self->replay != NULL;
}

static void
on_replayed (gpointer owner, gpointer data, const GError *error)
{
  Printing *self = data;
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&self->parent);

  if (parent == NULL || !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;
  if (error != NULL)
    maze_alert_show_error (parent, _ ("Could not print"), error->message);
  else
    ask (self, parent);
}

void
maze_print (GtkWindow *parent, MazeExportPlan *plan, const char *job_name)
{
  static const MazeJobKind replaying = { replay, on_replayed, printing_unref };
  Printing *self = g_atomic_rc_box_new0 (Printing);

  g_weak_ref_init (&self->parent, parent);
  self->name = maze_shorten (job_name, LONGEST_JOB_NAME);
  self->plan = plan;
  if (plan->show != NULL)
    maze_job_start (&self->job, &replaying, self, self);
  else
    {
      ask (self, parent);
      printing_unref (self);
    }
}
