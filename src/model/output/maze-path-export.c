/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-path-export.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "paths/maze-pager.h"

#include <glib/gi18n.h>
#include <math.h>

#define SAMPLE_STEPS 100

typedef struct
{
  const MazePathExport *export;
  GString *text;
} Writing;

MazePathExport *
maze_path_export_new (MazeDistanceTree *tree, MazePathSet *path_set, const mpz_t first,
                      guint n_paths, const MazeNotation *notation)
{
  MazePathExport *self = g_new (MazePathExport, 1);

  *self = (MazePathExport){ maze_distance_tree_ref (tree),
                            path_set != NULL ? maze_path_set_ref (path_set) : NULL,
                            .n_paths = n_paths, .notation = notation, .origin = 1 };
  mpz_init_set (self->first, first);
  return self;
}

void
maze_path_export_free (MazePathExport *self)
{
  maze_distance_tree_unref (self->tree);
  g_clear_pointer (&self->path_set, maze_path_set_unref);
  mpz_clear (self->first);
  g_free (self);
}

static void
write_row (const MazePathExport *self, const char *number, const MazePath *path, GString *text)
{
  const MazeGrid *grid = self->tree->graph->grid;
  char cost[G_ASCII_DTOSTR_BUF_SIZE];

  /* No notation has a quotation mark, or begins as a formula does. */
  g_string_append_printf (text, "%s,%u,\"", number, path->steps);
  self->notation->write (path, grid, self->origin, text);
  g_string_append_printf (text, "\",%s\r\n",
                          g_ascii_formatd (cost, sizeof cost, "%.10g",
                                           maze_cost_to_double (maze_path_get_cost (path, grid))));
}

static gboolean
write_path (const mpz_t number, MazeCompactPath *compact, gpointer data, GError **error)
{
  const MazePathExport *self = ((Writing *) data)->export;
  GString *text = ((Writing *) data)->text;
  g_autofree char *digits = maze_big_to_digits (number);
  g_autoptr (MazePath) path = maze_compact_path_expand (compact);

  if (self->is_csv)
    write_row (self, digits, path, text);
  else
    maze_notation_write_entry (self->notation, digits, path, self->tree->graph->grid, self->origin,
                               text);
  if (text->len > MAZE_MAX_FILE_BYTES)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                 _ ("These paths take more than %d MiB. Export fewer, or use mazewright-cli."),
                 (int) (MAZE_MAX_FILE_BYTES >> 20));
  return text->len <= MAZE_MAX_FILE_BYTES;
}

static GBytes *
write_paths (gpointer data, MazeProgress *progress, GError **error)
{
  const MazePathExport *self = data;
  g_autoptr (MazePager) pager =
      maze_pager_new (self->tree, MAZE_REQUESTED_BYTES - MAZE_MAX_FILE_BYTES);
  g_autoptr (GString) text = g_string_new (self->is_csv ? "number,steps,path,cost\r\n" : NULL);
  g_auto (MazeBig) number = maze_big_new ();

  maze_pager_set_order (pager, self->is_depth_first ? &self->order : NULL);
  maze_pager_use_path_set (pager, self->path_set);
  mpz_set (number.value, self->first);
  if (!maze_pager_foreach (pager, number.value, self->n_paths, INFINITY, write_path,
                           &(Writing){ self, text }, progress, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

MazeProduct
maze_path_export_to_product (MazePathExport *self)
{
  return (MazeProduct){ write_paths, self, (GDestroyNotify) maze_path_export_free };
}

typedef struct
{
  MazeDistanceTree *tree;
  MazeBeginningFound found;
  gboolean is_depth_first;
  MazeNeighbourOrder order;
  MazePath *beginning;
} Sampling;

static void
sampling_free (gpointer data)
{
  Sampling *self = data;

  maze_distance_tree_unref (self->tree);
  g_clear_pointer (&self->beginning, maze_path_unref);
  g_free (self);
}

static gboolean
find_beginning (gpointer data, MazeJob *job, GError **error)
{
  Sampling *self = data;
  g_autoptr (MazePager) pager = maze_pager_new (self->tree, MAZE_REQUESTED_BYTES);
  g_auto (MazeBig) one = maze_big_new ();

  mpz_set_ui (one.value, 1);
  maze_pager_set_order (pager, self->is_depth_first ? &self->order : NULL);

  g_autoptr (GPtrArray) paths =
      maze_pager_get (pager, one.value, 1, maze_job_get_progress (job), error);

  if (paths != NULL && paths->len > 0)
    {
      g_autoptr (MazePath) path = maze_compact_path_expand (paths->pdata[0]);
      guint steps = MIN (path->steps, SAMPLE_STEPS);

      self->beginning = maze_path_new_beginning (path, steps);
    }
  return paths != NULL;
}

static void
tell_beginning (gpointer owner, gpointer data, const GError *error)
{
  Sampling *self = data;

  if (self->beginning != NULL)
    self->found (owner, self->beginning);
}

void
maze_path_export_find_beginning (const MazePathExport *self, MazeJob **slot,
                                 MazeBeginningFound found, gpointer owner)
{
  static const MazeJobKind finding = { find_beginning, tell_beginning, sampling_free };
  Sampling sampling = { maze_distance_tree_ref (self->tree), found, self->is_depth_first,
                        self->order };

  maze_job_start (slot, &finding, g_memdup2 (&sampling, sizeof sampling), owner);
}
