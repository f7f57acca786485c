/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-export-plan.h"

#include "core/maze-error.h"
#include "core/maze-numbers.h"
#include "model/output/maze-step-table.h"

#include <glib/gi18n.h>

/* The longer side of the maze: 10 cm at 300 dots an inch, most of the height of a slide, and a
 * third of its width. */
#define REPORT_PIXELS 1200
#define SLIDE_PIXELS 800
#define LANE_PIXELS 600
#define LARGEST_SUGGESTED_TILE 120

/* With room for f above g+h, for one number, and for the signs of a search. */
#define ROOMY_TILE 40
#define TIGHT_TILE 26
#define PLAIN_TILE 12

/* How far the longer side may grow for the sake of those, in sides of the usual size. */
#define GROWTH_FOR_ROOMY 2
#define GROWTH_FOR_TIGHT 2.5

#define MAX_STILL_PIXELS 64000000
#define MAX_FRAME_PIXELS 9000000

MazeExportPlan *
maze_export_plan_new (MazePicture *picture, MazeShow *show, guint type, const MazePaper *paper)
{
  MazeExportPlan self = { picture, show != NULL ? maze_show_ref (show) : NULL, type, paper };

  return g_memdup2 (&self, sizeof self);
}

void
maze_export_plan_free (gpointer data)
{
  MazeExportPlan *self = data;

  maze_picture_free (self->picture);
  g_clear_pointer (&self->show, maze_show_unref);
  g_free (self);
}

int
maze_export_plan_suggest_tile (const MazeExportPlan *self)
{
  g_autoptr (MazePicture) usual = maze_picture_new (self->picture->document);
  gboolean is_race = self->show != NULL && self->show->n_algorithms > 1;
  double pixels = is_race                         ? LANE_PIXELS
                  : self->type == MAZE_EXPORT_GIF ? SLIDE_PIXELS
                                                  : REPORT_PIXELS;
  int tile = MAX ((int) maze_picture_fit_tile (usual, pixels, LARGEST_SUGGESTED_TILE), 1);

  if (self->show == NULL)
    return MAX (tile, usual->tile);
  tile = MAX (tile, (int) maze_picture_fit_tile (usual, GROWTH_FOR_ROOMY * pixels, PLAIN_TILE));
  if (!self->picture->has_numbers || !maze_show_is_search (self->show) || tile >= ROOMY_TILE)
    return tile;
  if (maze_picture_fit_tile (usual, GROWTH_FOR_ROOMY * pixels, ROOMY_TILE) == ROOMY_TILE)
    return ROOMY_TILE;
  if (maze_picture_fit_tile (usual, GROWTH_FOR_TIGHT * pixels, TIGHT_TILE) == TIGHT_TILE)
    return MAX (tile, TIGHT_TILE);
  return tile;
}

static gboolean
check_step (const MazeReplay *replay, GError **error)
{
  guint n_steps = maze_replay_count_steps (replay);

  if (replay->show->step == G_MAXUINT || replay->show->step <= n_steps)
    return TRUE;

  g_autofree char *count = maze_format_count (n_steps);

  if (maze_replay_check_steps (replay, error))
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("This search ends at step %s"), count);
  return FALSE;
}

MazeReplay *
maze_export_plan_replay (const MazeExportPlan *self, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeReplay) replay = maze_replay_new (self->show, self->picture, progress, error);

  if (replay == NULL || !check_step (replay, error) ||
      (maze_export_type_needs_show (self->type) && !maze_replay_check_steps (replay, error)))
    return NULL;
  if (self->type != MAZE_EXPORT_STEPS &&
      !maze_illustration_check_size (
          replay->illustration, self->type == MAZE_EXPORT_GIF ? MAX_FRAME_PIXELS : MAX_STILL_PIXELS,
          error))
    return NULL;
  return g_steal_pointer (&replay);
}

GBytes *
maze_export_plan_write (MazeExportPlan *self, char **loss, MazeProgress *progress, GError **error)
{
  if (self->show == NULL || self->type >= MAZE_EXPORT_FIRST_WRITER)
    return maze_export (self->picture, maze_export_type_get_target (self->type), self->paper, loss,
                        progress, error);

  g_autoptr (MazeReplay) replay = maze_export_plan_replay (self, progress, error);

  if (replay == NULL)
    return NULL;
  if (self->type == MAZE_EXPORT_STEPS)
    return maze_step_table_write (replay, G_MAXUINT, progress, error);
  if (loss != NULL)
    *loss = maze_illustration_describe_loss (replay->illustration);
  if (self->type == MAZE_EXPORT_GIF)
    return maze_replay_write_gif (replay, progress, error);
  return maze_illustration_write (replay->illustration, self->type, self->paper, error);
}

static GBytes *
make_bytes (gpointer self, MazeProgress *progress, GError **error)
{
  return maze_export_plan_write (self, NULL, progress, error);
}

MazeProduct
maze_export_plan_to_product (MazeExportPlan *self)
{
  return (MazeProduct){ make_bytes, self, maze_export_plan_free };
}
