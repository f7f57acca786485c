/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-replay.h"

#include "core/maze-error.h"
#include "export/maze-gif.h"
#include "model/animation/maze-race-captions.h"
#include "model/maze-captions.h"
#include "model/maze-pace.h"
#include "model/paths/maze-path-captions.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_FRAMES 600

/* Browsers and slide programs slow down much shorter frames. */
#define LEAST_FRAME_SECONDS 0.06

#define FIRST_SECONDS 0.6
#define PATH_SECONDS 1.0
#define LAST_SECONDS 3.0

/* A search stops for each path that it finds on its way, unless there are more than this. */
#define MAX_FINDS 50

G_STATIC_ASSERT (MAZE_N_LANES <= MAZE_MAX_PANELS);

MazeReplay *
maze_replay_new (const MazeShow *show, const MazePicture *picture, MazeProgress *progress,
                 GError **error)
{
  g_autoptr (MazeReplay) self = g_new0 (MazeReplay, 1);

  self->show = show;
  self->illustration = maze_illustration_new (picture, MAX (show->n_algorithms, 1));
  for (guint i = 0; i < show->n_algorithms; i++)
    {
      self->playbacks[i] = maze_playback_new_recorded (&show->algorithms[i],
                                                       picture->document->grid, progress, error);
      if (self->playbacks[i] == NULL)
        return NULL;
    }
  for (MazeMark mark = MAZE_MARK_FRONTIER; mark < MAZE_N_MARKS; mark++)
    self->illustration->legend[mark] =
        maze_race_name_mark (self->playbacks, show->n_algorithms, mark);
  maze_replay_go (self, (MazeMoment){ .step = show->tour != NULL ? G_MAXUINT : show->step });
  return g_steal_pointer (&self);
}

void
maze_replay_free (MazeReplay *self)
{
  for (guint i = 0; i < MAZE_N_LANES; i++)
    g_clear_object (&self->playbacks[i]);
  maze_illustration_free (self->illustration);
  g_clear_pointer (&self->path, maze_path_unref);
  g_free (self);
}

guint
maze_replay_count_steps (const MazeReplay *self)
{
  guint n_steps = 0;

  for (guint i = 0; i < self->show->n_algorithms; i++)
    n_steps = MAX (n_steps, maze_playback_get_n_steps (self->playbacks[i]));
  return n_steps;
}

gboolean
maze_replay_check_steps (const MazeReplay *self, GError **error)
{
  for (guint i = 0; i < self->show->n_algorithms; i++)
    if (maze_playback_get_cursor (self->playbacks[i])->trace->overflowed)
      {
        g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                     _ ("%s takes too many steps on this maze to replay them"),
                     maze_playback_get_title (self->playbacks[i]));
        return FALSE;
      }
  return TRUE;
}

static void
go_in_tour (MazeReplay *self, MazeMoment moment)
{
  MazePathItem *item = self->show->tour->pdata[moment.path];

  if (self->path == NULL || self->path_number != moment.path)
    {
      g_clear_pointer (&self->path, maze_path_unref);
      self->path = maze_compact_path_expand (maze_path_item_get_path (item));
      self->path_number = moment.path;
    }

  g_autofree char *name = maze_caption_path (item);
  g_autofree char *steps = maze_caption_steps (self->path->steps);
  MazeScene *scene = maze_illustration_begin_panel (
      self->illustration, 0, g_strconcat (name, MAZE_SEPARATOR, steps, NULL));

  scene->path = self->path;
  scene->shows_marker = moment.step < self->path->steps;
  scene->marker = moment.step;
}

static void
go_in_lane (MazeReplay *self, guint lane, guint step)
{
  MazePlayback *playback = self->playbacks[lane];
  char *caption = NULL;

  maze_playback_seek (playback, step);
  if (self->show->n_algorithms > 1)
    caption = maze_race_caption_lane (playback);
  else
    g_object_get (playback, "caption", &caption, NULL);

  MazeScene *scene = maze_illustration_begin_panel (self->illustration, lane, caption);
  const MazePath *shortest = maze_playback_get_shortest (playback);

  maze_playback_fill_scene (playback, scene);
  if (shortest != NULL && self->show->shows_shortest)
    {
      scene->previous_path = scene->path;
      scene->path = shortest;
    }
}

static void
tabulate (MazeReplay *self)
{
  const MazeGrid *grid = self->illustration->picture->document->grid;
  GPtrArray *table = self->illustration->table;
  GStrv headings = g_new0 (char *, MAZE_N_RESULTS + 2);

  headings[0] = g_strdup (_ ("Solver"));
  for (guint i = 0; i < MAZE_N_RESULTS; i++)
    headings[i + 1] = g_strdup (maze_race_name_result (grid, i));
  g_ptr_array_set_size (table, 0);
  g_ptr_array_add (table, headings);
  for (guint lane = 0; lane < self->show->n_algorithms; lane++)
    {
      GStrv row = g_new0 (char *, MAZE_N_RESULTS + 2);

      row[0] = maze_algorithm_dup_title (&self->show->algorithms[lane]);
      maze_race_describe_results (self->playbacks[lane], row + 1);
      g_ptr_array_add (table, row);
    }
}

void
maze_replay_go (MazeReplay *self, MazeMoment moment)
{
  if (self->show->tour != NULL)
    go_in_tour (self, moment);
  for (guint lane = 0; lane < self->show->n_algorithms; lane++)
    go_in_lane (self, lane, moment.step);
  if (self->show->n_algorithms > 1)
    tabulate (self);
}

static void
add_moment (GArray *moments, guint path, guint step, double seconds)
{
  g_array_append_val (moments, ((MazeMoment){ path, step, seconds }));
}

static void
add_run (GArray *moments, guint path, guint first, guint end, guint stride, double rate)
{
  for (guint step = first; step < end; step += stride)
    add_moment (moments, path, step, CLAMP (stride / rate, LEAST_FRAME_SECONDS, PATH_SECONDS));
}

/* How many steps a frame goes on by. */
static guint
choose_stride (guint n_steps, double rate, guint max_frames)
{
  return (guint) MAX (ceil (rate * LEAST_FRAME_SECONDS), ceil ((n_steps + 1.0) / max_frames));
}

static void
list_tour (const MazeShow *show, GArray *moments)
{
  for (guint i = 0; i < show->tour->len; i++)
    {
      guint n_steps = maze_path_item_get_path (show->tour->pdata[i])->steps;
      double rate = maze_pace_get_rate (show->speed, n_steps);

      add_run (moments, i, 0, n_steps, choose_stride (n_steps, rate, MAX_FRAMES / show->tour->len),
               rate);
      add_moment (moments, i, n_steps, i + 1 < show->tour->len ? PATH_SECONDS : LAST_SECONDS);
    }
}

static void
list_steps (const MazeReplay *self, GArray *moments)
{
  const GArray *finds = maze_playback_get_cursor (self->playbacks[0])->trace->finds;
  guint n_steps = maze_replay_count_steps (self);
  double rate = maze_pace_get_rate (self->show->speed, n_steps);
  guint stride = choose_stride (n_steps, rate, MAX_FRAMES);
  guint next = 1;

  if (n_steps > 0)
    add_moment (moments, 0, 0, MAX (FIRST_SECONDS, MIN (1 / rate, PATH_SECONDS)));
  for (guint i = 0; i < finds->len && finds->len <= MAX_FINDS && self->show->n_algorithms == 1; i++)
    {
      guint step = g_array_index (finds, MazeFind, i).step;

      if (step < next || step >= n_steps)
        continue;
      add_run (moments, 0, next, step, stride, rate);
      add_moment (moments, 0, step, PATH_SECONDS);
      next = step + 1;
    }
  add_run (moments, 0, next, n_steps, stride, rate);
  add_moment (moments, 0, n_steps, LAST_SECONDS);
}

GArray *
maze_replay_list_moments (const MazeReplay *self)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (MazeMoment));

  if (self->show->tour != NULL)
    list_tour (self->show, moments);
  else
    list_steps (self, moments);
  return moments;
}

static gboolean
add_frame (MazeReplay *self, MazeMoment moment, cairo_t *cr, MazeGif *gif, GError **error)
{
  maze_replay_go (self, moment);
  maze_illustration_draw (self->illustration, cr);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    return maze_fail_out_of_memory (error);
  cairo_surface_flush (cairo_get_target (cr));
  return maze_gif_add (gif, cairo_get_target (cr), moment.seconds, error);
}

GBytes *
maze_replay_write_gif (MazeReplay *self, MazeProgress *progress, GError **error)
{
  int width;
  int height;

  maze_illustration_get_size (self->illustration, &width, &height);

  g_autoptr (GArray) moments = maze_replay_list_moments (self);
  g_autoptr (MazeGif) gif = maze_gif_new (width, height, error);
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (frame);
  gboolean is_fine = gif != NULL;

  maze_progress_begin_phase (progress, 0, 1);
  for (guint i = 0; i < moments->len && is_fine; i++)
    is_fine = maze_progress_report (progress, i, moments->len, error) &&
              add_frame (self, g_array_index (moments, MazeMoment, i), cr, gif, error);
  cairo_destroy (cr);
  cairo_surface_destroy (frame);
  return is_fine ? maze_gif_finish (gif) : NULL;
}
