/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"

#include "render/art/maze-art.h"
#include "render/maze-renderer.h"
#include "solve/maze-solver.h"

#include <math.h>

static cairo_surface_t *
draw (MazeRenderer *renderer, const MazeScene *scene, const MazeView *view)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
  cairo_t *cr = cairo_create (picture);

  maze_renderer_draw (renderer, scene, view, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static MazeColor
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guchar *line =
      cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture);

  return ((const MazeColor *) (gconstpointer) line)[x] & 0xffffff;
}

static MazeGrid *
new_grid_without_ends (MazeRandom *random)
{
  MazeGrid *grid = test_random_grid (random, 40);

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT; end++)
    while (maze_grid_ends (grid, end)->len > 0)
      maze_grid_set (grid, g_array_index (maze_grid_ends (grid, end), MazeIndex, 0),
                     MAZE_TILE_FLOOR);
  return grid;
}

static void
test_every_pixel_of_blocks (void)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  MazeRandom random = { 9 };

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (MazeGrid) grid = new_grid_without_ends (&random);
      const MazePalette *palette = round % 3 ? &maze_palette_light : &maze_palette_dark;
      MazeView view = { 90,
                        70,
                        grid->rows,
                        grid->columns,
                        1 + round / 2 % 13,
                        100 - (int) maze_random_below (&random, 250),
                        80 - (int) maze_random_below (&random, 200) };
      cairo_surface_t *picture = draw (renderer, &(MazeScene){ grid, palette }, &view);

      for (int y = 0; y < view.height; y++)
        for (int x = 0; x < view.width; x++)
          {
            const MazeColor expected[] = { palette->wall, palette->backdrop, palette->paper };

            g_assert_cmphex (get_pixel (picture, x, y), ==,
                             expected[maze_grid_get (grid, maze_view_locate (&view, x, y))]);
          }
      cairo_surface_destroy (picture);
    }
}

static void
test_path_shows_at_every_zoom (void)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazeDocument) document = test_generate ("backtracker", 201, 301, 1, 0);
  g_autoptr (MazeSolution) solution =
      maze_solver_run (maze_solvers, document->grid, NULL, NULL, NULL);
  MazeScene scene = { document->grid, &maze_palette_light, MAZE_WALLS_LINES,
                      .path = solution->path };
  MazePosition middle = maze_path_get_position (solution->path, solution->path->steps / 8 * 4);

  for (MazeView view = maze_view_fit (201, 301, 100, 100, 0, 1); view.tile < MAZE_MAX_TILE_PIXELS;
       maze_view_zoom (&view, 1, 0, 0))
    {
      maze_view_move_to (&view, 50 - (middle.column + 0.5) * view.tile,
                         50 - (middle.row + 0.5) * view.tile);

      cairo_surface_t *picture = draw (renderer, &scene, &view);

      g_assert_cmphex (get_pixel (picture, (int) (view.x + (middle.column + 0.5) * view.tile),
                                  (int) (view.y + (middle.row + 0.5) * view.tile)),
                       ==, maze_palette_light.path);
      cairo_surface_destroy (picture);
    }
}

static guint
count_colors (cairo_surface_t *picture, int size)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < size * size; i++)
    g_hash_table_add (colors, GUINT_TO_POINTER (get_pixel (picture, i % size, i / size)));
  return g_hash_table_size (colors);
}

/* No two costs look alike; and where there is room, colour is not all. */
static void
test_ground_shows_everywhere (void)
{
  const MazePalette *palettes[] = { &maze_palette_light,       &maze_palette_dark,
                                    &maze_palette_stark_light, &maze_palette_stark_dark,
                                    &maze_palette_ink,         &maze_palette_garden,
                                    &maze_palette_dungeon };
  const double sizes[] = { 0.5, 1, 3, 4, 9, 13, 26, 64 };
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();

  for (guint i = 0; i < G_N_ELEMENTS (palettes) * G_N_ELEMENTS (sizes) * 2; i++)
    {
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
      const MazePalette *palette = palettes[i / 2 % G_N_ELEMENTS (palettes)];
      double tile = sizes[i / 2 / G_N_ELEMENTS (palettes)];
      int size = (int) ceil (tile);

      for (guint ground = 1; ground <= MAZE_MAX_GROUND && (i % 2 == 0 || palette->visited != 0);
           ground++)
        {
          g_autoptr (MazeGrid) grid = maze_grid_new (2, 2);
          g_autofree guint8 *tints =
              memset (g_malloc (grid->n_indices), i % 2 * MAZE_MARK_VISITED, grid->n_indices);

          for (int row = 0; row < 2; row++)
            memset (maze_grid_row (grid, row), MAZE_TILE_FLOOR, 2);
          maze_grid_set_ground (grid, maze_grid_index (grid, (MazePosition){ 0, 0 }), ground);

          cairo_surface_t *picture = draw (renderer, &(MazeScene){ grid, palette, .tints = tints },
                                           &(MazeView){ size, size, 2, 2, tile });

          g_assert_true (
              g_hash_table_add (seen, g_bytes_new (cairo_image_surface_get_data (picture),
                                                   sizeof (MazeColor) * size * size)));
          g_assert_true (ground == 1 || size < 4 || count_colors (picture, size) > 1);
          cairo_surface_destroy (picture);
        }
    }
}

/* In each of the four directions, between two walls: the ribbon has no waist at the corner. */
static void
test_diagonals_keep_their_width (void)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazeGrid) grid = test_grid_from_text (".#.\n#.#\n.#.\n");

  for (MazeDirection move = MAZE_N_SIDES; move < MAZE_MAX_MOVES; move++)
    {
      g_autoptr (MazePath) path = maze_path_new_take (maze_square_boards, (MazePosition){ 1, 1 },
                                                      g_memdup2 (&(guint8){ move }, 1), 1);
      MazePosition way = maze_position_step ((MazePosition){ 0, 0 }, move);
      cairo_surface_t *picture =
          draw (renderer, &(MazeScene){ grid, &maze_palette_light, .path = path },
                &(MazeView){ 300, 300, 3, 3, 100 });

      for (int side = -1; side <= 1; side += 2)
        {
          const MazeColor across[] = { maze_palette_light.path, maze_palette_light.paper,
                                       maze_palette_light.wall };

          for (int i = 0; i < 3; i++)
            g_assert_cmphex (get_pixel (picture, 150 + way.column * (50 + side * (13 + 6 * i)),
                                        150 + way.row * (50 - side * (13 + 6 * i))),
                             ==, across[i]);
        }
      cairo_surface_destroy (picture);
    }
}

static void
test_far_view_has_no_moire (void)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazeGrid) grid = maze_grid_new (900, 900);

  for (int row = 0; row < grid->rows; row += 2)
    memset (maze_grid_row (grid, row), MAZE_TILE_FLOOR, grid->columns);

  for (int size = 30; size < 900; size += 67)
    {
      MazeView view = maze_view_fit (900, 900, size, size, 0, 1);
      cairo_surface_t *picture = draw (renderer, &(MazeScene){ grid, &maze_palette_light }, &view);

      for (int y = 0; y < size - 1; y++)
        g_assert_cmphex (get_pixel (picture, size / 2, y), ==,
                         maze_color_mix (maze_palette_light.paper, maze_palette_light.wall, 128));
      cairo_surface_destroy (picture);
    }
}

static void
test_thumbnails_of_odd_shapes (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 1, 10001 }, { 10001, 1 }, { 3, 700 }, { 157, 157 } };
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MazeGrid) grid = maze_grid_new (sizes[i][0], sizes[i][1]);
      cairo_surface_t *picture =
          maze_renderer_make_thumbnail (renderer, &(MazeScene){ grid, &maze_palette_light }, 52);

      g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmphex (get_pixel (picture, 26, 26) | get_pixel (picture, 25, 25), !=, 0);
      cairo_surface_destroy (picture);
    }
}

static void
test_zoom_keeps_the_pointers_tile (void)
{
  MazeView view = maze_view_fit (301, 301, 800, 600, 10, 64);
  double x = view.x + 77.5 * view.tile;
  double y = view.y + 201.5 * view.tile;

  for (int notch = 0; notch < 30; notch++)
    {
      maze_view_zoom (&view, 1, x, y);
      g_assert_cmpfloat (view.tile, ==, floor (view.tile));
      g_assert_cmpint (maze_view_locate (&view, x, y).row, ==, 201);
      g_assert_cmpint (maze_view_locate (&view, x, y).column, ==, 77);
    }
  g_assert_cmpfloat (view.tile, ==, MAZE_MAX_TILE_PIXELS);
}

static void
test_maze_stays_in_sight (void)
{
  MazeView view = maze_view_fit (21, 21, 800, 600, 10, 64);

  maze_view_move_to (&view, 1e9, -1e9);

  MazeArea visible = maze_view_get_visible (&view);

  g_assert_true (maze_area_is_near (&visible, (MazePosition){ 20, 0 }, 0));
  g_assert_true (maze_view_reveal_point (&view, (MazePoint){ 20.5, 0.5 }, 0.5));
  g_assert_false (maze_view_reveal_point (&view, (MazePoint){ 20.5, 0.5 }, 0.5));
}

/* Few or many, each shows on its tile and along its route, and no other tile is touched. */
static void
test_every_monster_shows (void)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  g_autoptr (MazeGrid) grid = maze_grid_new_room (90, 90);
  MazeView view = { 900, 900, 90, 90, 16, -160, -160 };

  for (int spacing = 3; spacing <= 9; spacing += 6)
    {
      g_autoptr (GPtrArray) monsters =
          g_ptr_array_new_with_free_func ((GDestroyNotify) maze_path_unref);
      MazeScene scene = { grid, &maze_palette_light, .monsters = monsters };

      for (MazePosition at = { 9, 9 }; at.row < 85; at.row += spacing)
        for (at.column = 9; at.column < 85; at.column += spacing)
          g_ptr_array_add (monsters, maze_path_new_from_letters (maze_square_boards, at, "R"));

      cairo_surface_t *picture = draw (renderer, &scene, &view);
      MazeColor floor = get_pixel (picture, 8, 8);

      for (int row = 10; row < 65; row++)
        for (int column = 10; column < 65; column++)
          g_assert_cmpint (get_pixel (picture, column * 16 - 153, row * 16 - 152) != floor, ==,
                           row % spacing == 0 && column % spacing <= 1);
      cairo_surface_destroy (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/every-pixel-of-blocks", test_every_pixel_of_blocks);
  g_test_add_func ("/render/path-shows-at-every-zoom", test_path_shows_at_every_zoom);
  g_test_add_func ("/render/ground-shows-everywhere", test_ground_shows_everywhere);
  g_test_add_func ("/render/diagonals-keep-their-width", test_diagonals_keep_their_width);
  g_test_add_func ("/render/far-view-has-no-moire", test_far_view_has_no_moire);
  g_test_add_func ("/render/thumbnails-of-odd-shapes", test_thumbnails_of_odd_shapes);
  g_test_add_func ("/render/zoom-keeps-the-pointers-tile", test_zoom_keeps_the_pointers_tile);
  g_test_add_func ("/render/maze-stays-in-sight", test_maze_stays_in_sight);
  g_test_add_func ("/render/every-monster-shows", test_every_monster_shows);
  return g_test_run ();
}
