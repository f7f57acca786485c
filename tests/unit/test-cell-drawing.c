/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-boards.h"
#include "test-support.h"

#include "core/boards/maze-boards.h"
#include "core/boards/maze-cell-geometry.h"
#include "core/maze-doors.h"
#include "export/maze-png.h"
#include "formats/maze-reader.h"
#include "game/maze-game.h"
#include "render/art/maze-art.h"
#include "render/maze-renderer.h"
#include "render/maze-vector.h"
#include "solve/maze-solver.h"

#include <math.h>
#include <string.h>

#define TILE 20

/* By how much Cairo shades an edge differently where it is clipped. */
#define ROUNDING 8

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* renderer is NULL for the drawing that goes on paper. */
static cairo_surface_t *
draw (MazeRenderer *renderer, const MazeScene *scene, const MazeView *view)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
  cairo_t *cr = cairo_create (surface);

  if (renderer != NULL)
    maze_renderer_draw (renderer, scene, view, cr);
  else
    {
      maze_set_color (cr, scene->palette->backdrop);
      cairo_paint (cr);
      cairo_scale (cr, view->tile, view->tile);
      maze_vector_draw (scene, &(MazePen){ 0.34, 0.5, TRUE }, maze_view_get_visible (view), cr);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_surface_t *
draw_whole (const MazeScene *scene, gboolean is_on_paper)
{
  g_autoptr (MazeRenderer) renderer = is_on_paper ? NULL : maze_renderer_new ();
  MazeView view = maze_renderer_measure (scene->grid, TILE);

  return draw (renderer, scene, &view);
}

static const MazeColor *
get_pixels (cairo_surface_t *surface)
{
  return (const MazeColor *) (gpointer) cairo_image_surface_get_data (surface);
}

static MazeColor
get_color (cairo_surface_t *surface, MazePoint point)
{
  return get_pixels (surface)[(int) (point.y * TILE) * cairo_image_surface_get_width (surface) +
                              (int) (point.x * TILE)] &
         0xffffff;
}

/* In any channel of any pixel. */
static int
measure_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  int n_pixels = cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a);
  const MazeColor *first = get_pixels (a);
  const MazeColor *second = get_pixels (b);
  int most = 0;

  for (int i = 0; i < n_pixels; i++)
    for (int shift = 0; shift < 24 && first[i] != second[i]; shift += 8)
      most = MAX (most, ABS ((int) (first[i] >> shift & 0xff) - (int) (second[i] >> shift & 0xff)));
  return most;
}

static MazeDocument *
generate (MazeBoardKind kind, guint64 seed)
{
  MazeRecipe recipe =
      test_recipe_for (maze_board_get (kind, maze_board_types[kind]->usual_size, NULL), seed);

  return maze_generate (&recipe, NULL, NULL);
}

static MazePath *
solve (const MazeGrid *grid)
{
  MazePath *path = NULL;

  maze_find_cheapest_path (grid, &path, NULL, NULL);
  return path;
}

/* A weave has its walls a little inside the cell. */
static void
check_walls (const MazeScene *scene, cairo_surface_t *picture, MazePosition cell)
{
  const MazeGrid *grid = scene->grid;
  MazeIndex index = maze_grid_index (grid, cell);
  gboolean is_weave = grid->board->kind == MAZE_BOARD_WEAVE;
  MazePoint centre = maze_board_get_centre (grid->board, cell);
  MazeSide sides[MAZE_MAX_CELL_SIDES];
  guint n_sides = maze_board_get_outline (grid->board, cell, sides);
  guint n_gaps = 0;
  guint n_on_rim = 0;

  for (const MazeSide *side = sides; side < sides + n_sides; side++)
    {
      MazePoint at = maze_board_halve_side (grid->board, side);

      if (is_weave)
        at = (MazePoint){ at.x * 0.7 + centre.x * 0.3, at.y * 0.7 + centre.y * 0.3 };

      gboolean shows_wall = get_color (picture, at) == scene->palette->wall;

      if (side->move == MAZE_NO_MOVE)
        {
          n_on_rim++;
          n_gaps += !shows_wall;
        }
      else
        g_assert_cmpint (
            shows_wall, ==,
            !maze_grid_can_step (grid, index, side->move) &&
                !(is_weave && maze_grid_can_step (grid, index, maze_tunnel_towards (side->move))));
    }
  g_assert_cmpuint (n_gaps, ==, n_on_rim > 0 && grid->tiles[index] != MAZE_TILE_FLOOR);
}

static void
test_walls_stand_where_doors_are_shut (MazeBoardKind kind)
{
  g_autoptr (MazeDocument) document = generate (kind, 3);
  const MazeBoard *board = document->grid->board;
  MazeScene scene = { document->grid, &maze_palette_light };

  for (int is_on_paper = 0; is_on_paper < 2; is_on_paper++)
    {
      g_autoptr (cairo_surface_t) picture = draw_whole (&scene, is_on_paper);

      for (MazePosition at = { 0 }; at.row < board->rows; at.row++)
        for (at.column = 0; maze_board_has_cell (board, at); at.column++)
          check_walls (&scene, picture, at);
    }
}

static void
test_path_goes_through_its_doors (MazeBoardKind kind)
{
  g_autoptr (MazeDocument) document = generate (kind, 4);
  g_autoptr (MazePath) path = solve (document->grid);
  MazeScene scene = { document->grid, &maze_palette_light, .path = path };

  for (int is_on_paper = 0; is_on_paper < 2; is_on_paper++)
    {
      g_autoptr (cairo_surface_t) picture = draw_whole (&scene, is_on_paper);

      for (guint step = 0; step < path->steps; step++)
        {
          MazeSide sides[MAZE_MAX_CELL_SIDES];
          guint n_sides =
              maze_board_get_outline (path->board, maze_path_get_position (path, step), sides);

          for (guint i = 0; i < n_sides; i++)
            if (sides[i].move == path->moves[step])
              g_assert_cmphex (get_color (picture, maze_board_halve_side (path->board, &sides[i])),
                               ==, scene.palette->path);
        }
    }
}

static MazeIndex
pick_cell (MazeRandom *random, const MazeGrid *grid)
{
  int row = (int) maze_random_below (random, grid->board->rows);

  return maze_grid_index (
      grid, (MazePosition){ row, (int) maze_random_below (
                                     random, maze_board_count_places (grid->board, row)) });
}

static void
change_something (MazeRandom *random, MazeGrid *grid, guint8 *tints, guint8 *seen, guint8 *prints,
                  MazeAmount *g)
{
  MazeIndex cell = pick_cell (random, grid);
  MazeIndex door =
      maze_grid_get_door (grid, cell, maze_random_below (random, grid->board->n_moves));

  switch (maze_random_below (random, 7))
    {
    case 0:
      tints[cell] = maze_random_below (random, MAZE_N_TINTS);
      break;
    case 1:
      seen[cell] ^= 1;
      break;
    case 2:
      prints[cell] = MAZE_PRINT_ONWARD | maze_random_below (random, grid->board->n_moves);
      break;
    case 3:
      maze_grid_set (grid, cell, maze_random_below (random, MAZE_N_TILES));
      break;
    case 4:
      g[cell] = maze_random_below (random, 1 << 16);
      break;
    default:
      if (door != MAZE_NOWHERE)
        maze_grid_set (grid, door,
                       grid->tiles[door] == MAZE_TILE_WALL ? MAZE_TILE_DOORWAY : MAZE_TILE_WALL);
    }
}

static void
test_kept_picture_equals_a_new_one (MazeBoardKind kind)
{
  static const double tiles[] = { 0.6, 2, 5, 9, 14 };
  MazeRandom random = { kind };

  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_autoptr (MazeDocument) document = generate (kind, i);
      g_autoptr (MazeRenderer) kept = maze_renderer_new ();
      MazeGrid *grid = document->grid;
      g_autofree guint8 *tints = g_malloc0 (grid->n_indices);
      g_autofree guint8 *prints = g_malloc0 (grid->n_indices);
      g_autofree guint8 *seen = memset (g_malloc (grid->n_indices), 1, grid->n_indices);
      g_autofree MazeAmount *g = g_new0 (MazeAmount, grid->n_indices);
      g_autoptr (MazePath) whole = solve (grid);
      MazeView view = maze_view_fit_grid (grid, 280, 170, 0, 1);

      view.tile = tiles[i];
      for (int frame = 0; frame < 30; frame++)
        {
          g_autoptr (MazeRenderer) fresh = maze_renderer_new ();
          g_autoptr (MazePath) path =
              maze_path_new_beginning (whole, maze_random_below (&random, whole->steps));
          MazeScene scene = { grid,
                              i == 4 ? &maze_palette_garden : &maze_palette_dark,
                              .tints = frame % 7 < 6 ? tints : NULL,
                              .prints = prints,
                              .g = g,
                              .seen = seen,
                              .path = frame % 5 < 4 ? path : NULL };

          for (int change = 0; change < 3; change++)
            change_something (&random, grid, tints, seen, prints, g);
          if (frame % 3 == 0)
            maze_view_move_to (&view, view.x + (int) maze_random_below (&random, 81) - 48,
                               view.y + (int) maze_random_below (&random, 81) - 48);

          g_autoptr (cairo_surface_t) updated = draw (kept, &scene, &view);
          g_autoptr (cairo_surface_t) expected = draw (fresh, &scene, &view);

          g_assert_cmpint (measure_difference (updated, expected), <=, ROUNDING);
        }
    }
}

/* On a maze that is large enough for bare floor to be laid all at once. */
static void
test_panning_leaves_no_seams (MazeBoardKind kind)
{
  MazeRecipe recipe =
      test_recipe_for (maze_board_get (kind, (MazeBoardSize){ 2, 40, 60 }, NULL), 1);
  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  g_autoptr (MazePath) path = solve (document->grid);
  g_autoptr (MazeRenderer) kept = maze_renderer_new ();
  g_autoptr (MazeRenderer) fresh = maze_renderer_new ();
  MazeScene scene = { document->grid, &maze_palette_light, .shows_grid = TRUE, .path = path };
  MazeView view = maze_view_fit_grid (document->grid, 600, 400, 0, 1);

  view.tile = 8;
  for (view.x = view.y = -300; view.x < 0; view.x += 31, view.y += 29)
    cairo_surface_destroy (draw (kept, &scene, &view));

  g_autoptr (cairo_surface_t) updated = draw (kept, &scene, &view);
  g_autoptr (cairo_surface_t) expected = draw (fresh, &scene, &view);

  g_assert_cmpint (measure_difference (updated, expected), <=, ROUNDING);
}

static void
test_frames_finish_a_zoom (MazeBoardKind kind)
{
  MazeRecipe recipe =
      test_recipe_for (maze_board_get (kind, (MazeBoardSize){ 2, 70, 90 }, NULL), 1);
  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  g_autoptr (MazeRenderer) kept = maze_renderer_new ();
  g_autoptr (MazeRenderer) fresh = maze_renderer_new ();
  MazeScene scene = { document->grid, &maze_palette_light };
  MazeView view = maze_view_fit_grid (document->grid, 500, 400, 0, 2);
  g_autoptr (cairo_surface_t) updated = draw (kept, &scene, &view);
  cairo_t *cr = cairo_create (updated);

  maze_view_zoom (&view, 3, 250, 200);
  while (!maze_renderer_draw_frame (kept, &scene, &view, cr))
    view.y++;
  cairo_destroy (cr);
  cairo_surface_flush (updated);

  g_autoptr (cairo_surface_t) expected = draw (fresh, &scene, &view);

  g_assert_cmpint (measure_difference (updated, expected), <=, ROUNDING);
}

static void
test_fog_hides_all (MazeBoardKind kind)
{
  g_autoptr (MazeDocument) first = generate (kind, 1);
  g_autoptr (MazeDocument) second = generate (kind, 2);
  g_autofree guint8 *seen = g_malloc0 (first->grid->n_indices);
  g_autoptr (cairo_surface_t) a =
      draw_whole (&(MazeScene){ first->grid, &maze_palette_light, .seen = seen }, FALSE);
  g_autoptr (cairo_surface_t) b =
      draw_whole (&(MazeScene){ second->grid, &maze_palette_light, .seen = seen }, FALSE);

  g_assert_cmpint (measure_difference (a, b), ==, 0);
}

/* Tunnels and stairs too. */
static void
test_every_door_can_be_marked (MazeBoardKind kind)
{
  const MazeBoard *board = maze_board_get (kind, (MazeBoardSize){ 2, 3, 3 }, NULL);
  g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);
  g_autoptr (GArray) cuts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MazeIndex)), 1);
  g_autoptr (GArray) sketch = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MazeArea)), 1);
  g_autoptr (cairo_surface_t) bare = draw_whole (&(MazeScene){ grid, &maze_palette_light }, FALSE);

  for (MazeDirection move = 0; move < board->n_moves; move++)
    {
      MazeIndex door = maze_grid_find_door (grid, (MazeDoor){ { 0, 0 }, move });

      if (door == MAZE_NOWHERE)
        continue;
      g_array_index (cuts, MazeIndex, 0) = door;
      g_array_index (sketch, MazeArea, 0) =
          maze_area_span (maze_grid_position (grid, door), maze_grid_position (grid, door));

      g_autoptr (cairo_surface_t) cut =
          draw_whole (&(MazeScene){ grid, &maze_palette_light, .cuts = cuts }, FALSE);
      g_autoptr (cairo_surface_t) opened =
          draw_whole (&(MazeScene){ grid, &maze_palette_light, .sketch = sketch,
                                    .sketch_tile = MAZE_TILE_DOORWAY },
                      FALSE);

      g_assert_cmpint (measure_difference (bare, cut), >, 50);
      g_assert_cmpint (measure_difference (bare, opened), >, 50);
    }
}

static void
test_missing_stairs_hide_no_end (void)
{
  const MazeBoard *board = maze_board_get (MAZE_BOARD_LEVELS, (MazeBoardSize){ 2, 3, 3 }, NULL);
  const MazePosition ends[] = { { 1, 1 }, { 4, 1 } };
  g_autoptr (MazeGrid) grid = maze_grid_new_cells (board);
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (MazeIndex));
  MazeIndex stairs = maze_grid_find_door (grid, (MazeDoor){ ends[0], MAZE_UPSTAIRS });

  grid->tiles[maze_grid_index (grid, ends[0])] = MAZE_TILE_ENTRANCE;
  grid->tiles[maze_grid_index (grid, ends[1])] = MAZE_TILE_EXIT;
  maze_grid_find_ends (grid);
  g_array_append_val (cuts, stairs);

  g_autoptr (cairo_surface_t) bare = draw_whole (&(MazeScene){ grid, &maze_palette_light }, FALSE);
  g_autoptr (cairo_surface_t) cut =
      draw_whole (&(MazeScene){ grid, &maze_palette_light, .cuts = cuts }, FALSE);

  g_assert_cmpint (measure_difference (bare, cut), >, 50);
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      MazePoint at = maze_board_get_centre (board, ends[i]);

      at.y += 0.25; /* Clear of the white bar of the mark. */
      g_assert_cmphex (get_color (cut, at), ==, get_color (bare, at));
    }
}

static void
test_png_opens_as_the_same_maze (MazeBoardKind kind)
{
  MazeRandom random = { kind };

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (MazeDocument) document = maze_document_new (test_random_cells (&random, kind, 60));
      g_autoptr (MazePicture) picture = maze_picture_new (document);

      picture->tile = 1 + 3 * i;
      picture->theme = i == 3 ? &maze_palette_dungeon : NULL;

      g_autoptr (GBytes) bytes = maze_png_write (picture, NULL, NULL);
      g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);

      g_assert_nonnull (reading);
      g_assert_true (maze_grid_equal (reading->document->grid, document->grid));
    }
}

static void
test_stairs_stand_out_in_the_dark (void)
{
  const MazePalette *palettes[] = { &maze_palette_dungeon, &maze_palette_night_garden };
  const MazeBoard *board = maze_board_get (MAZE_BOARD_LEVELS, (MazeBoardSize){ 2, 8, 8 }, NULL);
  MazeRecipe recipe = test_recipe_for (board, 1);
  g_autoptr (MazeDocument) document = maze_generate (&recipe, NULL, NULL);
  const MazeGrid *grid = document->grid;
  MazeIndex stairs = 0;

  while (grid->tiles[stairs] != MAZE_TILE_FLOOR ||
         !maze_grid_can_step (grid, stairs, MAZE_UPSTAIRS))
    stairs++;

  MazePoint centre = maze_board_get_centre (board, maze_grid_position (grid, stairs));
  MazePoint beside_letter = { centre.x + 0.48, centre.y };

  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autoptr (cairo_surface_t) surface =
          draw_whole (&(MazeScene){ grid, palettes[i], MAZE_WALLS_LINES }, FALSE);

      g_assert_cmpuint (get_color (surface, beside_letter) >> 8 & 0xff, >, 0xa0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_each_board ("/cell-drawing/walls", test_walls_stand_where_doors_are_shut);
  test_add_for_each_board ("/cell-drawing/path", test_path_goes_through_its_doors);
  test_add_for_each_board ("/cell-drawing/kept", test_kept_picture_equals_a_new_one);
  test_add_for_each_board ("/cell-drawing/panning", test_panning_leaves_no_seams);
  test_add_for_each_board ("/cell-drawing/zoom", test_frames_finish_a_zoom);
  test_add_for_each_board ("/cell-drawing/fog", test_fog_hides_all);
  test_add_for_each_board ("/cell-drawing/marks", test_every_door_can_be_marked);
  test_add_for_each_board ("/cell-drawing/png", test_png_opens_as_the_same_maze);
  g_test_add_func ("/cell-drawing/dark-stairs", test_stairs_stand_out_in_the_dark);
  g_test_add_func ("/cell-drawing/missing-stairs-hide-no-end", test_missing_stairs_hide_no_end);
  return g_test_run ();
}
