/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-support.h"
#include "test-workspace.h"

#include "export/maze-gif.h"
#include "model/output/maze-export-plan.h"

#include <gif_lib.h>
#include <string.h>

#define RINGS "S....\n.#.#.\n....G\n"
#define SIDE 24

static MazeExportPlan *
plan_for (MazeWorkspace *workspace, MazeShow *show)
{
  return maze_export_plan_new (maze_picture_new (maze_model_get_document (workspace->model)), show,
                               MAZE_EXPORT_GIF, NULL);
}

static cairo_surface_t *
draw (MazeScene scene)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  MazeView view = maze_renderer_measure (scene.grid, 40);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  cairo_t *cr = cairo_create (surface);

  scene.palette = &maze_palette_light;
  scene.wall_style = MAZE_WALLS_BLOCKS;
  scene.shows_grid = FALSE;
  maze_renderer_draw (renderer, &scene, &view, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static void
assert_replays_the_screen (MazeWorkspace *workspace, guint step)
{
  maze_playback_seek (workspace->playback, step);

  g_autoptr (MazeShow) show = maze_show_new_for_playback (workspace->playback, workspace->choices);
  g_autoptr (MazeExportPlan) plan = plan_for (workspace, show);
  g_autoptr (MazeReplay) replay = maze_export_plan_replay (plan, NULL, NULL);
  g_autofree char *caption = test_dup_text (workspace->playback, "caption");
  cairo_surface_t *screen = draw (maze_scene_source_get (workspace->scene));
  cairo_surface_t *figure = draw (replay->illustration->panels[0].scene);
  int size = cairo_image_surface_get_stride (screen) * cairo_image_surface_get_height (screen);

  g_assert_cmpstr (replay->illustration->panels[0].caption, ==, caption);
  g_assert_cmpmem (cairo_image_surface_get_data (figure), size,
                   cairo_image_surface_get_data (screen), size);
  cairo_surface_destroy (screen);
  cairo_surface_destroy (figure);
}

static void
test_figure_is_the_screen (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new (RINGS);

  for (guint i = 0; i < maze_n_solvers; i++)
    {
      g_object_set (workspace->choices, "solver", maze_solvers[i].name, NULL);
      maze_workspace_solve (workspace);
      test_settle ();
      assert_replays_the_screen (workspace, 4);
      assert_replays_the_screen (workspace, G_MAXUINT);
      g_object_set (workspace->choices, "show-shortest", TRUE, NULL);
      assert_replays_the_screen (workspace, G_MAXUINT);
    }
  maze_workspace_generate (workspace, TRUE);
  test_settle ();
  assert_replays_the_screen (workspace, 9);
  assert_replays_the_screen (workspace, G_MAXUINT);
  test_settle ();
}

static void
test_race_heeds_the_weight (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("maze 2\n\nS99G\n....\n");
  g_autoptr (MazeRace) race = maze_race_new (workspace->model, workspace->choices);
  const guint steps[] = { 5, 3 };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_object_set (workspace->choices, "weight", i == 0 ? 1.0 : 50.0, NULL);
      maze_race_set_solver (race, 0, maze_solver_find ("astar"), MAZE_HEURISTIC_AUTOMATIC);
      test_settle ();
      maze_timeline_go (MAZE_TIMELINE (race), MAZE_GO_LAST);
      g_assert_cmpuint (maze_playback_get_solution (maze_race_get_playback (race, 0))->path->steps,
                        ==, steps[i]);
    }
  test_workspace_click (workspace, MAZE_TILE_WALL, 1, 1);
  g_assert_null (maze_show_new_for_race (race, workspace->choices));
  g_clear_object (&race);
  test_settle ();
}

static void
test_tour_holds_the_selected_path (void)
{
  g_autoptr (MazeWorkspace) workspace = test_workspace_new ("S...\n....\n....\n...G\n");

  maze_path_selection_select (workspace->selection, 7);
  test_settle ();

  g_autoptr (MazeShow) show =
      maze_show_new_for_selection (workspace->selection, workspace->choices);

  g_assert_cmpuint (show->tour->len, ==, MAZE_MAX_TOUR);
  g_assert_cmpuint (mpz_get_ui (maze_path_item_get_number (show->tour->pdata[0])), ==, 8);
}

static int
read_bytes (GifFileType *file, GifByteType *data, int size)
{
  return (int) g_input_stream_read (file->UserData, data, size, NULL, NULL);
}

static void
lay_frame (const SavedImage *frame, MazeColor *pixels)
{
  const GifImageDesc *place = &frame->ImageDesc;

  for (int i = 0; i < place->Width * place->Height; i++)
    {
      GifColorType color = place->ColorMap->Colors[frame->RasterBits[i]];

      if (frame->RasterBits[i] != 0)
        pixels[(place->Top + i / place->Width) * SIDE + place->Left + i % place->Width] =
            color.Red << 16 | color.Green << 8 | color.Blue;
    }
}

/* A frame changes a few pixels, none, or as many colours as it can hold. */
static void
test_gif_gives_its_frames_back (void)
{
  static const int n_changes[] = { 0, 1, 0, 2, 3, 255, 17, 0, 128 };
  MazeColor frames[G_N_ELEMENTS (n_changes)][SIDE * SIDE] = { { 0 } };
  MazeColor shown[SIDE * SIDE];
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MazeGif) gif = maze_gif_new (SIDE, SIDE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (n_changes); i++)
    {
      if (i > 0)
        memcpy (frames[i], frames[i - 1], sizeof frames[i]);
      for (int n = 0; n < n_changes[i]; n++)
        frames[i][g_rand_int_range (random, 0, SIDE * SIDE)] = g_rand_int (random) >> 8;

      cairo_surface_t *frame = cairo_image_surface_create_for_data (
          (guchar *) frames[i], CAIRO_FORMAT_RGB24, SIDE, SIDE, SIDE * sizeof (MazeColor));

      g_assert_true (maze_gif_add (gif, frame, 0.1, NULL));
      cairo_surface_destroy (frame);
    }

  g_autoptr (GBytes) bytes = maze_gif_finish (gif);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GifFileType *file = DGifOpen (stream, read_bytes, NULL);

  g_assert_cmpint (DGifSlurp (file), ==, GIF_OK);
  g_assert_cmpint (file->ImageCount, ==, G_N_ELEMENTS (n_changes));
  memset (shown, 0xff, sizeof shown);
  for (int i = 0; i < file->ImageCount; i++)
    {
      lay_frame (&file->SavedImages[i], shown);
      g_assert_cmpmem (shown, sizeof shown, frames[i], sizeof frames[i]);
    }
  DGifCloseFile (file, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/show/figure-is-the-screen", test_figure_is_the_screen);
  g_test_add_func ("/show/race-heeds-the-weight", test_race_heeds_the_weight);
  g_test_add_func ("/show/tour-holds-the-selected-path", test_tour_holds_the_selected_path);
  g_test_add_func ("/show/gif-gives-its-frames-back", test_gif_gives_its_frames_back);
  return g_test_run ();
}
