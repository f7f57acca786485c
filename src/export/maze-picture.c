/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-picture.h"

#include "render/maze-numerals.h"
#include "render/maze-renderer.h"
#include "render/maze-vector.h"
#include "solve/maze-solver.h"

#include <math.h>

#define USUAL_THICKNESS 0.34
#define USUAL_TILE 16
#define USUAL_MOST_PIXELS 4000
#define LEAST_TILE_FOR_ARROWS 8
#define LEAST_TILE_FOR_GRID 7

/* Of 256 from the paper to the walls. The screen's grid is too faint to survive printing. */
#define GRID_DARKNESS 44

/* The text of rulers: in pixels, and as a share of a tile and of the maze. */
#define LEAST_RULER_SIZE 11
#define RULER_SHARE_OF_TILE 0.34
#define RULER_LEAST_SHARE 0.016
#define RULER_MOST_SHARE 0.026

/* Rulers are laid out in whole pixels, of which their text gets this many. */
#define RULER_PIXELS 64

/* For ground: in pixels, and in the points of paper or of an SVG, which are sharp at any size. */
#define LEAST_PIXELS_FOR_NUMERALS 12
#define LEAST_PIXELS_FOR_HATCHING 6
#define LEAST_POINTS_FOR_NUMERALS 7

/* A theme is made of pixels, of which a tile gets this many on paper. */
#define THEME_TILE 48
#define MAX_THEME_SIDE 6000

/* Past this many tiles a pixel, a preview is drawn as the screen is. */
#define MAX_PREVIEWED_TILES 0.5

/* In tiles. */
static double
get_longer_side (const MazePicture *self)
{
  double width;
  double height;

  maze_vector_measure (self->document->grid, &width, &height);
  return MAX (width, height);
}

double
maze_picture_fit_tile (const MazePicture *self, double pixels, double most)
{
  double tile = MIN (pixels / get_longer_side (self), most);

  return tile > 1 ? floor (tile) : tile;
}

MazePicture *
maze_picture_new (const MazeDocument *document)
{
  MazePicture *self = g_new0 (MazePicture, 1);
  const MazeGrid *grid = document->grid;

  self->document = maze_document_copy (document);
  self->wall_style = maze_wall_style_suiting (grid);
  self->thickness = USUAL_THICKNESS;
  self->tile = MAX ((int) maze_picture_fit_tile (self, USUAL_MOST_PIXELS, USUAL_TILE), 1);
  self->origin = 1;
  return self;
}

void
maze_picture_free (MazePicture *self)
{
  maze_document_free (self->document);
  g_clear_pointer (&self->path, maze_path_unref);
  g_clear_pointer (&self->tints, g_bytes_unref);
  g_free (self);
}

gboolean
maze_picture_solve (MazePicture *self, MazeProgress *progress, GError **error)
{
  if (!self->wants_solution || self->path != NULL)
    return TRUE;

  return maze_find_cheapest_path (self->document->grid, &self->path, progress, error);
}

double
maze_picture_get_ruler_size (const MazePicture *self, double tile)
{
  double side = get_longer_side (self);
  double size =
      tile * CLAMP (RULER_SHARE_OF_TILE, side * RULER_LEAST_SHARE, side * RULER_MOST_SHARE);

  return self->has_rulers ? floor (MAX (size, LEAST_RULER_SIZE)) : 0;
}

int
maze_picture_get_ruler_room (const MazePicture *self, double tile)
{
  /* The row of numbers above is about as tall as two digits are wide. */
  return (int) maze_measure_rulers (MAX (maze_picture_get_area (self).end.row, 10),
                                    maze_picture_get_ruler_size (self, tile));
}

int
maze_picture_get_margin (const MazePicture *self)
{
  return MAX (self->tile / 2, maze_picture_get_ruler_room (self, self->tile));
}

void
maze_picture_get_size (const MazePicture *self, gint64 *width, gint64 *height)
{
  double across;
  double down;

  maze_vector_measure (self->document->grid, &across, &down);
  *width = (gint64) ceil (across * self->tile) + 2 * (gint64) maze_picture_get_margin (self);
  *height = (gint64) ceil (down * self->tile) + 2 * (gint64) maze_picture_get_margin (self);
}

MazePalette
maze_picture_get_palette (const MazePicture *self)
{
  MazePalette palette = self->theme != NULL       ? *self->theme
                        : self->is_black_on_white ? maze_palette_ink
                                                  : maze_palette_light;

  palette.backdrop = self->theme != NULL ? maze_palette_ink.paper : palette.paper;
  palette.grid_line = maze_color_mix (palette.paper, palette.wall, GRID_DARKNESS);
  return palette;
}

void
maze_picture_draw_paper (const MazePicture *self, cairo_t *cr)
{
  if (self->is_transparent)
    return;
  maze_set_color (cr, maze_picture_get_palette (self).backdrop);
  cairo_paint (cr);
}

static MazeScene
get_scene (const MazePicture *self, const MazePalette *palette)
{
  return (
      MazeScene){ self->document->grid,
                  palette,
                  self->wall_style,
                  .tints = self->tints != NULL ? g_bytes_get_data (self->tints, NULL) : NULL,
                  .path = self->path,
                  .monsters = self->theme != NULL ? self->document->properties->monsters : NULL };
}

static gboolean
has_pixels (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

static void
draw_themed (const MazeScene *scene, MazeArea area, double tile, cairo_t *cr)
{
  int side = MAX (maze_area_get_rows (area), maze_area_get_columns (area));
  int pixels = has_pixels (cr) && tile == floor (tile)
                   ? (int) tile
                   : CLAMP (MAX_THEME_SIDE / side, 1, THEME_TILE);
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  MazeView view = { maze_area_get_columns (area) * pixels,
                    maze_area_get_rows (area) * pixels,
                    maze_grid_get_extent (scene->grid).row,
                    maze_grid_get_extent (scene->grid).column,
                    pixels,
                    -area.first.column * pixels,
                    -area.first.row * pixels };

  cairo_translate (cr, area.first.column, area.first.row);
  cairo_scale (cr, 1.0 / pixels, 1.0 / pixels);
  maze_renderer_draw (renderer, scene, &view, cr);
}

/* Whole pixels that lie in the very middle of a tile, so that walls are sharp. */
static double
snap_thickness (double thickness, double tile)
{
  return (tile - 2 * MIN (round (tile * (1 - thickness) / 2), floor ((tile - 1) / 2))) / tile;
}

void
maze_picture_draw (const MazePicture *self, MazeArea area, double tile, double least_end,
                   cairo_t *cr)
{
  MazePalette palette = maze_picture_get_palette (self);
  MazeScene scene = get_scene (self, &palette);
  MazePen pen = { self->thickness, MAX (least_end / tile, 1) / 2, tile >= LEAST_TILE_FOR_ARROWS,
                  .has_numerals = tile >= (has_pixels (cr) ? LEAST_PIXELS_FOR_NUMERALS
                                                           : LEAST_POINTS_FOR_NUMERALS),
                  .has_hatching = !has_pixels (cr) || tile >= LEAST_PIXELS_FOR_HATCHING };

  scene.is_for_file = TRUE;
  scene.counts_from_zero = self->has_rulers && self->origin == 0;
  scene.shows_grid = self->has_grid && tile >= LEAST_TILE_FOR_GRID;
  if (least_end == 0)
    pen.thickness = snap_thickness (pen.thickness, tile);
  if (pen.thickness == 1)
    scene.wall_style = MAZE_WALLS_BLOCKS;
  cairo_save (cr);
  cairo_scale (cr, tile, tile);
  if (self->theme != NULL)
    draw_themed (&scene, area, tile, cr);
  else
    maze_vector_draw (&scene, &pen, area, cr);
  cairo_restore (cr);
}

void
maze_picture_draw_rulers (const MazePicture *self, MazeArea area, double tile, double size,
                          cairo_t *cr)
{
  if (!self->has_rulers)
    return;

  double scale = RULER_PIXELS / size;
  MazeView view = maze_renderer_measure (self->document->grid, tile * scale);
  int room = (int) maze_measure_rulers (view.rows, RULER_PIXELS);
  int above = (int) maze_measure_rulers (1, RULER_PIXELS) + RULER_PIXELS / 6;

  /* A view that is scrolled to the area, and has its rulers along its own edges. */
  view.x = room - (int) (area.first.column * view.tile);
  view.y = above - (int) (area.first.row * view.tile);
  view.width = view.x + (int) (area.end.column * view.tile);
  view.height = view.y + (int) (area.end.row * view.tile);
  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_translate (cr, -view.x, -view.y);
  maze_set_color (cr, (self->is_black_on_white ? maze_palette_ink : maze_palette_light).wall);
  maze_draw_ruler_numbers (self->document->grid->board, &view, self->origin, RULER_PIXELS, cr);
  cairo_restore (cr);
}

cairo_surface_t *
maze_picture_make_preview (const MazePicture *self, int size)
{
  const MazeGrid *grid = self->document->grid;
  double margin = self->has_rulers ? (double) maze_picture_get_margin (self) / self->tile : 0.5;
  double tile = size / (get_longer_side (self) + 2 * margin);
  double width;
  double height;

  if (tile * MAX_PREVIEWED_TILES < 1)
    {
      g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
      MazePalette palette = maze_picture_get_palette (self);
      MazeScene scene = get_scene (self, &palette);

      return maze_renderer_make_thumbnail (renderer, &scene, size);
    }

  maze_vector_measure (grid, &width, &height);

  cairo_surface_t *preview =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) ((width + 2 * margin) * tile), 1),
                                  MAX ((int) ((height + 2 * margin) * tile), 1));
  cairo_t *cr = cairo_create (preview);

  maze_picture_draw_paper (self, cr);
  cairo_translate (cr, margin * tile, margin * tile);
  maze_picture_draw (self, maze_picture_get_area (self), tile, tile, cr);
  maze_picture_draw_rulers (self, maze_picture_get_area (self), tile,
                            maze_picture_get_ruler_size (self, self->tile) * tile / self->tile, cr);
  cairo_destroy (cr);
  cairo_surface_flush (preview);
  return preview;
}
