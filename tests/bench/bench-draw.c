/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A 4001×4001 maze at 1280×800, at every zoom, beside one Cairo fill a wall. */

#include "test-support.h"

#include "render/maze-renderer.h"
#include "solve/maze-solver.h"

#define SIDE 4001
#define WIDTH 1280
#define HEIGHT 800
#define N_FRAMES 9

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The median, in milliseconds. */
static double
time_renderer (const MazeScene *scene, MazeView view, cairo_t *cr)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (GTimer) timer = g_timer_new ();
  double times[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++, view.x += 7)
    {
      g_timer_start (timer);
      maze_renderer_draw (renderer, scene, &view, cr);
      times[frame] = g_timer_elapsed (timer, NULL) * 1e3;
    }
  qsort (times, N_FRAMES, sizeof *times, compare_times);
  return times[N_FRAMES / 2];
}

static double
time_plain_cairo (const MazeGrid *grid, const MazeView *view, cairo_t *cr)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  MazeArea area = maze_view_get_visible (view);

  cairo_paint (cr);
  for (int row = area.first.row; row < area.end.row; row++)
    for (int column = area.first.column; column < area.end.column; column++)
      if (maze_grid_row (grid, row)[column] == MAZE_TILE_WALL)
        {
          cairo_rectangle (cr, view->x + column * view->tile, view->y + row * view->tile,
                           view->tile, view->tile);
          cairo_fill (cr);
        }
  return g_timer_elapsed (timer, NULL) * 1e3;
}

int
main (void)
{
  g_autoptr (MazeDocument) document = test_generate ("backtracker", SIDE, SIDE, 1, 0);
  g_autoptr (MazeTrace) trace = maze_trace_new (G_MAXUINT);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("bfs"), document->grid, trace, NULL, NULL);
  g_autofree guint8 *marks = g_malloc0 (document->grid->n_indices);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  MazeScene plain = { document->grid, &maze_palette_light, MAZE_WALLS_LINES };
  MazeScene solved = plain;
  MazeView view = maze_view_fit (SIDE, SIDE, WIDTH, HEIGHT, 0, 1);
  double slowest = 0;

  for (guint i = 0; i < trace->events->len; i++)
    if (g_array_index (trace->events, MazeEvent, i).aspect == MAZE_ASPECT_MARK)
      marks[g_array_index (trace->events, MazeEvent, i).index] =
          g_array_index (trace->events, MazeEvent, i).value;
  solved.tints = marks;
  solved.path = solution->path;

  g_print ("pixels a tile    walls   with a search and its %u-step path   plain Cairo\n",
           solution->path->steps);
  maze_view_zoom (&view, -99, WIDTH / 2.0, HEIGHT / 2.0);
  for (gboolean is_last = FALSE; !is_last; maze_view_zoom (&view, 1, WIDTH / 2.0, HEIGHT / 2.0))
    {
      double walls = time_renderer (&plain, view, cr);
      double all = time_renderer (&solved, view, cr);

      g_print ("%10.3f %8.2f ms %8.2f ms %10.1f ms\n", view.tile, walls, all,
               time_plain_cairo (document->grid, &view, cr));
      is_last = view.tile == MAZE_MAX_TILE_PIXELS;
      slowest = MAX (slowest, MAX (walls, all));
    }
  g_print ("Slowest: %.2f ms\n", slowest);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
