/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/analysis/maze-repair.h"

#include "core/maze-flood.h"
#include "core/maze-numbers.h"

#include "model/maze-object.h"
#include "solve/maze-breach.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

typedef struct
{
  MazeGrid *grid; /* only while it is worked out */
  GArray *walls;
  guint8 *tints;
  guint n_unreachable;
  gboolean has_path;
} Diagnosis;

struct _MazeRepair
{
  MazeAnalysis parent_instance;

  Diagnosis diagnosis;
};

G_DEFINE_FINAL_TYPE (MazeRepair, maze_repair, MAZE_TYPE_ANALYSIS)

static void
diagnosis_clear (Diagnosis *self)
{
  g_clear_pointer (&self->grid, maze_grid_unref);
  g_clear_pointer (&self->walls, g_array_unref);
  g_free (self->tints);
  *self = (Diagnosis){ NULL };
}

static void
diagnosis_free (gpointer data)
{
  diagnosis_clear (data);
  g_free (data);
}

static gboolean
diagnose (gpointer data, MazeJob *job, GError **error)
{
  Diagnosis *self = data;
  g_autoptr (MazeGrid) grid = g_steal_pointer (&self->grid);
  g_autoptr (MazePath) shortest = NULL;

  if (!maze_find_shortest_path (grid, &shortest, maze_job_get_progress (job), error))
    return FALSE;

  self->walls = maze_find_breach (grid, maze_job_get_progress (job), error);
  if (self->walls == NULL)
    return FALSE;
  self->has_path = shortest != NULL;
  self->tints = maze_find_unreachable (grid);
  for (gsize i = 0; i < grid->n_indices; i++)
    {
      self->n_unreachable += self->tints[i];
      self->tints[i] *= MAZE_MARK_ABANDONED;
    }
  return TRUE;
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  MazeRepair *self = owner;

  self->diagnosis = *(Diagnosis *) data;
  *(Diagnosis *) data = (Diagnosis){ NULL };
  maze_analysis_announce (self);
}

static gboolean
has_both_ends (MazeRepair *self)
{
  const MazeGrid *grid = maze_model_get_grid (maze_analysis_get_model (self));

  return grid->entrances->len > 0 && grid->exits->len > 0;
}

static void
forget (MazeAnalysis *analysis)
{
  diagnosis_clear (&MAZE_REPAIR (analysis)->diagnosis);
}

static void
start (MazeAnalysis *analysis, const MazeDocument *document)
{
  static const MazeJobKind diagnosing = { diagnose, finish, diagnosis_free };

  if (has_both_ends (MAZE_REPAIR (analysis)))
    maze_job_start (maze_analysis_get_slot (analysis), &diagnosing,
                    g_memdup2 (&(Diagnosis){ maze_grid_ref (document->grid) }, sizeof (Diagnosis)),
                    analysis);
}

static gboolean
has_walls (MazeRepair *self)
{
  return self->diagnosis.walls != NULL && self->diagnosis.walls->len > 0;
}

static gboolean
has_unreachable (MazeRepair *self)
{
  return self->diagnosis.n_unreachable > 0;
}

static char *
describe (MazeRepair *self)
{
  guint n_walls = has_walls (self) ? self->diagnosis.walls->len : 0;
  guint n_tiles = self->diagnosis.n_unreachable;
  g_autofree char *walls = maze_format_count (n_walls);
  g_autofree char *tiles = maze_format_count (n_tiles);

  if (!has_both_ends (self))
    return g_strdup (_ ("Place an entrance and an exit first."));
  if (self->diagnosis.walls == NULL)
    return g_strdup (_ ("Working it out…"));

  GString *text = g_string_new (NULL);

  if (n_walls > 0)
    g_string_printf (
        text,
        ngettext ("Removing %s wall makes a path.", "Removing %s walls makes a path.", n_walls),
        walls);
  else
    g_string_assign (text, self->diagnosis.has_path ? _ ("There is a path.")
                                                    : _ ("The ends are in separate shapes."));
  g_string_append_c (text, ' ');
  if (n_tiles > 0 && !maze_model_is_square (maze_analysis_get_model (self)))
    g_string_append_printf (
        text, ngettext ("%s cell cannot be reached.", "%s cells cannot be reached.", n_tiles),
        tiles);
  else if (n_tiles > 0)
    g_string_append_printf (
        text, ngettext ("%s tile cannot be reached.", "%s tiles cannot be reached.", n_tiles),
        tiles);
  else
    g_string_append (text, _ ("No area is cut off."));
  return g_string_free (text, FALSE);
}

void
maze_repair_fill_scene (MazeRepair *self, MazeScene *scene)
{
  scene->cuts = self->diagnosis.walls;
  if (self->diagnosis.n_unreachable > 0)
    scene->tints = self->diagnosis.tints;
}

static void
maze_repair_class_init (MazeRepairClass *klass)
{
  MAZE_ANALYSIS_CLASS (klass)->forget = forget;
  MAZE_ANALYSIS_CLASS (klass)->start = start;
  maze_class_add_computed (klass, "description", G_TYPE_STRING, describe);
  maze_class_add_computed (klass, "has-walls", G_TYPE_BOOLEAN, has_walls);
  maze_class_add_computed (klass, "has-unreachable", G_TYPE_BOOLEAN, has_unreachable);
}

static void
maze_repair_init (MazeRepair *self)
{
}
