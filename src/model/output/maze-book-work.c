/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-book-work.h"

#include "export/book/maze-book-pages.h"
#include "export/book/maze-book-pictures.h"

#include <glib/gi18n.h>

/* Of the whole work. */
#define PLANNING_SHARE 0.1

typedef struct
{
  MazeBook *book;
  MazeBookPlanDone done;
  MazeBookPlan *plan;
} Planning;

static void
planning_free (gpointer data)
{
  Planning *self = data;

  maze_book_unref (self->book);
  g_clear_pointer (&self->plan, maze_book_plan_unref);
  g_free (self);
}

static gboolean
run_planning (gpointer data, MazeJob *job, GError **error)
{
  Planning *self = data;

  self->plan = maze_book_plan_new (self->book, maze_job_get_progress (job), error);
  return self->plan != NULL;
}

static void
finish_planning (gpointer owner, gpointer data, const GError *error)
{
  ((Planning *) data)->done (owner, ((Planning *) data)->plan, error);
}

void
maze_book_plan_start (MazeJob **slot, MazeBook *book, MazeBookPlanDone done, gpointer owner)
{
  static const MazeJobKind kind = { run_planning, finish_planning, planning_free,
                                    .is_chore = TRUE };
  Planning planning = { maze_book_ref (book), done };

  maze_job_start (slot, &kind, g_memdup2 (&planning, sizeof planning), owner);
}

typedef struct
{
  MazeBookPlan *plan;
  guint number;
} Page;

static void
page_free (gpointer data)
{
  maze_book_plan_unref (((Page *) data)->plan);
  g_free (data);
}

static cairo_surface_t *
make_of_page (gpointer data, int size, char **caption, MazeProgress *progress, GError **error)
{
  Page *self = data;

  return maze_progress_report (progress, 0, 0, error)
             ? maze_book_make_preview (self->plan, self->number, size)
             : NULL;
}

MazePreview
maze_preview_book_page (MazeBookPlan *plan, guint page)
{
  return (MazePreview){ make_of_page,
                        g_memdup2 (&(Page){ maze_book_plan_ref (plan), page }, sizeof (Page)),
                        page_free };
}

static MazeBookPlan *
plan_first (MazeBook *book, MazeProgress *progress, GError **error)
{
  maze_progress_begin_phase (progress, 0, PLANNING_SHARE);

  MazeBookPlan *plan = maze_book_plan_new (book, progress, error);

  maze_progress_begin_phase (progress, PLANNING_SHARE, 1);
  return plan;
}

static GBytes *
make_pdf (gpointer book, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeBookPlan) plan = plan_first (book, progress, error);

  return plan != NULL ? maze_book_write_pdf (plan, progress, error) : NULL;
}

MazeProduct
maze_product_book (MazeBook *book)
{
  return (MazeProduct){ make_pdf, maze_book_ref (book), (GDestroyNotify) maze_book_unref };
}

typedef struct
{
  MazeBook *book;
  guint dpi;
} Pictures;

static void
pictures_free (gpointer data)
{
  maze_book_unref (((Pictures *) data)->book);
  g_free (data);
}

static char *
write_pictures (gpointer data, GFile *folder, const char *name, MazeProgress *progress,
                GError **error)
{
  Pictures *self = data;
  g_autoptr (MazeBookPlan) plan = plan_first (self->book, progress, error);

  if (plan == NULL || !maze_book_write_pictures (plan, self->dpi, folder, progress, error))
    return NULL;

  return g_strdup_printf (ngettext ("Saved %u puzzle and its answer in “%s”.",
                                    "Saved %u puzzles and their answers in “%s”.",
                                    plan->puzzles->len),
                          plan->puzzles->len, name);
}

MazeFolderWriter
maze_folder_writer_book (MazeBook *book, guint dpi)
{
  Pictures pictures = { maze_book_ref (book), dpi };

  return (MazeFolderWriter){ write_pictures, g_memdup2 (&pictures, sizeof pictures),
                             pictures_free };
}
