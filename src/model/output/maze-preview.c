/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-preview.h"

#include "model/maze-captions.h"
#include "model/output/maze-export-preview.h"
#include "model/paths/maze-path-captions.h"
#include "paths/count/maze-count.h"
#include "render/maze-renderer.h"
#include "solve/maze-solver.h"

#include <glib/gi18n.h>

/* The picture waits for the count. */
#define COUNT_LIMITS ((MazeCountLimits){ .seconds = 0.25, .max_bytes = (gsize) 64 << 20 })

typedef struct
{
  MazePreview preview;
  int size;
  MazePreviewDone done;
  cairo_surface_t *picture;
  char *caption;
} Work;

static void
work_free (gpointer data)
{
  Work *self = data;

  self->preview.free_data (self->preview.data);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self->caption);
  g_free (self);
}

static gboolean
run (gpointer data, MazeJob *job, GError **error)
{
  Work *self = data;

  self->picture = self->preview.make (self->preview.data, self->size, &self->caption,
                                      maze_job_get_progress (job), error);
  return self->picture != NULL;
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  Work *self = data;

  self->done (owner, self->picture, error != NULL ? error->message : self->caption);
}

void
maze_preview_start (MazeJob **slot, MazePreview preview, int size, MazePreviewDone done,
                    gpointer owner)
{
  /* As chores, since each key in a dialog starts one, and some cannot be stopped at once. */
  static const MazeJobKind previewing = { run, finish, work_free, .is_chore = TRUE };

  maze_job_start (slot, &previewing, g_memdup2 (&(Work){ preview, size, done }, sizeof (Work)),
                  owner);
}

/* From the source, or else from the recipe. */
typedef struct
{
  MazeSource *source;
  MazeRecipe recipe;
  const MazePalette *palette;
} Subject;

static void
subject_free (gpointer data)
{
  g_clear_pointer (&((Subject *) data)->source, maze_source_free);
  g_free (data);
}

/* NULL for a maze that is too large to count at a glance. */
static char *
describe_count (MazeGrid *grid, MazeProgress *progress)
{
  g_autoptr (MazeDistanceTree) tree = NULL;

  if (!maze_distance_tree_find (grid, COUNT_LIMITS.max_bytes, &tree, progress, NULL) ||
      tree == NULL)
    return NULL;

  g_autoptr (MazeCount) count = maze_count_paths (tree, COUNT_LIMITS, progress, NULL);

  return count != NULL ? maze_caption_count (count) : NULL;
}

static char *
describe_size (const MazeGrid *grid)
{
  return maze_grid_is_square (grid) ? g_strdup_printf ("%d × %d", grid->rows, grid->columns)
                                    : maze_caption_size (grid);
}

static cairo_surface_t *
make_of_maze (gpointer data, int size, char **caption, MazeProgress *progress, GError **error)
{
  Subject *self = data;
  g_autoptr (MazeDocument) document = NULL;

  if (self->source == NULL)
    document = maze_generate (&self->recipe, progress, error);
  else if (maze_source_read (self->source, NULL, error))
    document = g_steal_pointer (&self->source->reading->document);

  g_autoptr (MazePath) path = NULL;

  if (document == NULL || !maze_find_shortest_path (document->grid, &path, progress, error))
    return NULL;

  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autofree char *steps = maze_caption_steps (path != NULL ? path->steps : 0);
  g_autofree char *shortest =
      path != NULL ? g_strdup_printf (_ ("Shortest: %s"), steps) : g_strdup (_ ("No path"));
  MazeScene scene = { document->grid, self->palette, maze_wall_style_suiting (document->grid),
                      .monsters = document->properties->monsters };
  g_autofree char *lead =
      self->source != NULL ? describe_size (scene.grid) : describe_count (document->grid, progress);

  *caption = lead != NULL ? g_strconcat (lead, MAZE_SEPARATOR, shortest, NULL)
                          : g_steal_pointer (&shortest);
  return maze_renderer_make_thumbnail (renderer, &scene, size);
}

MazePreview
maze_preview_recipe (const MazeRecipe *recipe, const MazePalette *palette)
{
  return (MazePreview){ make_of_maze,
                        g_memdup2 (&(Subject){ NULL, *recipe, palette }, sizeof (Subject)),
                        subject_free };
}

MazePreview
maze_preview_source (MazeSource *source, const MazePalette *palette)
{
  return (MazePreview){ make_of_maze,
                        g_memdup2 (&(Subject){ source, .palette = palette }, sizeof (Subject)),
                        subject_free };
}

MazePreview
maze_preview_export (MazeExportPlan *plan)
{
  return (MazePreview){ maze_export_plan_make_preview, plan, maze_export_plan_free };
}

typedef struct
{
  MazeCompactPath *compact;
  MazeScene scene;
} Thumbnail;

static void
thumbnail_free (gpointer data)
{
  maze_compact_path_unref (((Thumbnail *) data)->compact);
  g_free (data);
}

static cairo_surface_t *
make_of_path (gpointer data, int size, char **caption, MazeProgress *progress, GError **error)
{
  Thumbnail *self = data;
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazePath) path = maze_compact_path_expand (self->compact);
  MazeScene scene = self->scene;
  g_autofree char *steps = maze_caption_steps (path->steps);
  g_autofree char *more = maze_grid_has_costs (scene.grid)
                              ? maze_caption_cost (maze_path_get_cost (path, scene.grid))
                              : maze_caption_turns (path->turns);

  scene.path = path;
  *caption = g_strconcat (steps, MAZE_SEPARATOR, more, NULL);
  return maze_renderer_make_thumbnail (renderer, &scene, size);
}

MazePreview
maze_preview_path (MazeCompactPath *compact, const MazePalette *palette, MazeWallStyle wall_style)
{
  Thumbnail self = { maze_compact_path_ref (compact),
                     { compact->tree->graph->grid, palette, wall_style, .is_thumbnail = TRUE } };

  return (MazePreview){ make_of_path, g_memdup2 (&self, sizeof self), thumbnail_free };
}
