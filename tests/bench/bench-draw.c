/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A 4001×4001 maze at 1280×800, at every zoom, beside one Cairo fill a wall; and then a million
 * cells of each other board, beside their drawing through Cairo. */

#include "test-boards.h"
#include "test-support.h"

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-geometry.h"
#include "render/maze-renderer.h"
#include "render/maze-vector.h"
#include "solve/maze-solver.h"

#include <time.h>

#define SIDE 4001
#define WIDTH 1280
#define HEIGHT 800
#define N_FRAMES 9

/* With smaller tiles it takes seconds. */
#define LEAST_TILE_FOR_CAIRO 4

/* So that a whole search takes ten seconds. */
#define ANIMATION_FRAMES 600

/* The processor's time, in milliseconds. */
static double
get_time (void)
{
  return 1e3 * (double) clock () / CLOCKS_PER_SEC;
}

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
  double times[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++, view.x += 7)
    {
      double start = get_time ();

      maze_renderer_draw (renderer, scene, &view, cr);
      times[frame] = get_time () - start;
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

/* g may be NULL. */
static void
replay (const MazeTrace *trace, guint first, guint end, guint8 *marks, MazeAmount *g)
{
  for (guint i = first; i < MIN (end, trace->events->len); i++)
    {
      MazeEvent event = g_array_index (trace->events, MazeEvent, i);

      if (event.aspect == MAZE_ASPECT_MARK)
        marks[event.index] = event.value;
      else if (event.aspect == MAZE_ASPECT_G && g != NULL)
        g[event.index] = event.value;
    }
}

static void
time_squares (cairo_t *cr)
{
  g_autoptr (MazeDocument) document = test_generate ("backtracker", SIDE, SIDE, 1, 0);
  g_autoptr (MazeTrace) trace = maze_trace_new (G_MAXUINT);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("bfs"), document->grid, trace, NULL, NULL);
  g_autofree guint8 *marks = g_malloc0 (document->grid->n_indices);
  MazeScene plain = { document->grid, &maze_palette_light, MAZE_WALLS_LINES };
  MazeScene solved = plain;
  MazeView view = maze_view_fit (SIDE, SIDE, WIDTH, HEIGHT, 0, 1);
  double slowest = 0;

  replay (trace, 0, G_MAXUINT, marks, NULL);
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
}

/* The median frame from the middle of a search, with the place where it is in the middle of the
 * view. */
static double
time_animation (MazeScene scene, const MazeTrace *trace, MazeView view, cairo_t *cr)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autofree guint8 *marks = g_malloc0 (scene.grid->n_indices);
  g_autofree MazeAmount *g = g_new0 (MazeAmount, scene.grid->n_indices);
  guint pace = trace->events->len / ANIMATION_FRAMES;
  guint done = trace->events->len / 2;
  MazePosition cell = maze_grid_position (
      scene.grid, g_array_index (trace->events, MazeEvent, done + N_FRAMES / 2 * pace).index);
  MazePoint middle = maze_board_get_centre (scene.grid->board, cell);
  double times[N_FRAMES];

  if (view.columns * view.tile > WIDTH || view.rows * view.tile > HEIGHT)
    maze_view_move_to (&view, WIDTH / 2.0 - middle.x * view.tile,
                       HEIGHT / 2.0 - middle.y * view.tile);
  scene.tints = marks;
  scene.g = g;
  replay (trace, 0, done, marks, g);
  for (int frame = 0; frame < N_FRAMES; frame++, done += pace)
    {
      double start = get_time ();

      maze_renderer_draw (renderer, &scene, &view, cr);
      times[frame] = get_time () - start;
      replay (trace, done, done + pace, marks, g);
    }
  qsort (times, N_FRAMES, sizeof *times, compare_times);
  return times[N_FRAMES / 2];
}

/* The slowest frame from a notch of zoom until the picture is finished, and how many they are. */
static double
time_zoom (MazeRenderer *renderer, const MazeScene *scene, const MazeView *view, int *n_frames,
           cairo_t *cr)
{
  gboolean is_finished = FALSE;
  double slowest = 0;

  for (*n_frames = 0; !is_finished; (*n_frames)++)
    {
      double start = get_time ();

      is_finished = maze_renderer_draw_frame (renderer, scene, view, cr);
      slowest = MAX (slowest, get_time () - start);
    }
  return slowest;
}

static double
time_vector (const MazeScene *scene, const MazeView *view, cairo_t *cr)
{
  double start = get_time ();

  cairo_save (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->tile, view->tile);
  maze_vector_draw (scene, &(MazePen){ 0.34, 0.5 }, maze_view_get_visible (view), cr);
  cairo_restore (cr);
  return get_time () - start;
}

static void
time_cells (MazeBoardKind kind, cairo_t *cr)
{
  MazeRecipe recipe = test_recipe_for (maze_board_get (kind, test_million_cells[kind], NULL), 1);
  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  g_autoptr (MazeTrace) trace = maze_trace_new (G_MAXUINT);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solver_find ("bfs"), document->grid, trace, NULL, NULL);
  g_autofree guint8 *marks = g_malloc0 (document->grid->n_indices);
  MazeScene plain = { document->grid, &maze_palette_light, MAZE_WALLS_LINES };
  MazeScene solved = plain;
  MazeView view = maze_view_fit_grid (document->grid, WIDTH, HEIGHT, 0, 1);
  double slowest = 0;
  g_autoptr (MazeRenderer) zoomed = maze_renderer_new ();

  replay (trace, 0, G_MAXUINT, marks, NULL);
  solved.tints = marks;
  solved.path = solution->path;
  g_print ("\n%s\npixels a tile  panning   with a path   animation   zooming (frames)   Cairo\n",
           maze_board_types[kind]->name);
  maze_renderer_draw (zoomed, &solved, &view, cr);
  maze_view_zoom (&view, -1, WIDTH / 2.0, HEIGHT / 2.0);
  maze_renderer_draw_frame (zoomed, &solved, &view, cr);
  maze_view_zoom (&view, -99, WIDTH / 2.0, HEIGHT / 2.0);
  for (gboolean is_last = FALSE; !is_last; maze_view_zoom (&view, 1, WIDTH / 2.0, HEIGHT / 2.0))
    {
      int n_frames;
      double zoom = time_zoom (zoomed, &solved, &view, &n_frames, cr);
      double walls = time_renderer (&plain, view, cr);
      double all = time_renderer (&solved, view, cr);
      double animation = time_animation (plain, trace, view, cr);

      g_print ("%10.3f %8.2f ms %8.2f ms %8.2f ms %8.2f ms (%2d)", view.tile, walls, all, animation,
               zoom, n_frames);
      if (view.tile >= LEAST_TILE_FOR_CAIRO)
        g_print (" %8.1f ms", time_vector (&plain, &view, cr));
      g_print ("\n");
      is_last = view.tile == MAZE_MAX_TILE_PIXELS;
      slowest = MAX (MAX (slowest, MAX (animation, zoom)), MAX (walls, all));
    }
  g_print ("Slowest: %.2f ms\n", slowest);
}

/* It may be given the name of one board. */
int
main (int argc, char **argv)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  for (MazeBoardKind kind = 0; kind < MAZE_N_BOARD_KINDS; kind++)
    if (argc < 2 || g_str_equal (argv[1], maze_board_types[kind]->name))
      {
        if (kind == MAZE_BOARD_SQUARE)
          time_squares (cr);
        else
          time_cells (kind, cr);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
