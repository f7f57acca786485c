/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-preview.h"

#include "model/maze-captions.h"
#include "render/maze-renderer.h"

#include <glib/gi18n.h>

typedef struct
{
  MazeRecipe recipe;
  const MazePalette *palette;
  int size;
  MazePreviewDone done;
  cairo_surface_t *picture;
  guint shortest_steps; /* 0 for no path */
} Preview;

static void
preview_free (gpointer data)
{
  Preview *self = data;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self);
}

static gboolean
run_preview (gpointer data, MazeJob *job, GError **error)
{
  Preview *self = data;
  MazeProgress *progress = maze_job_get_progress (job);
  g_autoptr (MazeDocument) document = maze_generate (&self->recipe, progress, error);
  g_autoptr (MazeSolution) solution =
      document != NULL
          ? maze_solver_run (maze_solver_find ("bfs"), document->grid, NULL, progress, error)
          : NULL;

  if (solution == NULL)
    return FALSE;

  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  MazeScene scene = { document->grid, self->palette, maze_wall_style_suiting (document->grid),
                      .monsters = document->properties->monsters };

  self->picture = maze_renderer_make_thumbnail (renderer, &scene, self->size);
  self->shortest_steps = solution->path != NULL ? solution->path->steps : 0;
  return TRUE;
}

static void
finish_preview (gpointer owner, gpointer data, const GError *error)
{
  Preview *self = data;
  g_autofree char *steps = maze_caption_steps (self->shortest_steps);
  g_autofree char *shortest = g_strdup_printf (_ ("Shortest: %s"), steps);

  if (error != NULL)
    self->done (owner, NULL, error->message);
  else
    self->done (owner, self->picture, self->shortest_steps > 0 ? shortest : _ ("No path"));
}

void
maze_preview_start (MazeJob **slot, const MazeRecipe *recipe, const MazePalette *palette, int size,
                    MazePreviewDone done, gpointer owner)
{
  static const MazeJobKind previewing = { run_preview, finish_preview, preview_free };
  Preview preview = { *recipe, palette, size, done };

  maze_job_start (slot, &previewing, g_memdup2 (&preview, sizeof preview), owner);
}
