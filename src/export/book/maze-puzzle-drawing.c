/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-puzzle-drawing.h"

#include "export/book/maze-puzzle-fit.h"
#include "export/maze-lettering.h"
#include "render/maze-look.h"
#include "render/maze-vector.h"

#include <glib/gi18n.h>

#define KEY_SIGN " = "
#define ANSWER_WALL_COLOR 0xa0a0a0

/* Black blocks would swallow the marks of the ends, and much ink. */
#define BLOCK_COLOR 0x808080

/* In points. */
#define LEAST_LABEL_SIZE 7
#define MOST_LABEL_SIZE 10.5
#define LEAST_TILE_FOR_NUMERALS 7
#define MOST_ANSWER_END_RADIUS 5
#define PATH_WIDTH 3

/* Of the frame's width. */
#define LABEL_SHARE 0.027

/* Of a tile. */
#define MOST_PATH_SHARE 0.7

static void
draw_maze (const MazeScene *scene, const MazePuzzleFit *fit, double wall, const char *font,
           cairo_t *cr)
{
  MazePen pen = { .thickness = wall / fit->tile,
                  .end_radius = fit->end_radius,
                  .has_numerals = fit->tile >= LEAST_TILE_FOR_NUMERALS,
                  .has_hatching = TRUE,
                  .even_path_width = MIN (PATH_WIDTH / fit->tile, MOST_PATH_SHARE),
                  .font = font };

  cairo_save (cr);
  cairo_translate (cr, fit->origin.x, fit->origin.y);
  cairo_scale (cr, fit->tile, fit->tile);
  maze_vector_draw (scene, &pen, (MazeArea){ .end = maze_grid_get_extent (scene->grid) }, cr);
  cairo_restore (cr);
}

static MazeScene
make_scene (const MazePuzzle *self, const MazePalette *palette)
{
  const MazeGrid *grid = self->document->grid;

  return (MazeScene){ grid, palette, maze_wall_style_suiting (grid), .is_for_file = TRUE };
}

/* In the middle of place, and upwards if that is the narrow way. */
static void
write_label (const char *text, MazeLettering style, MazePoint size, MazeFrame place, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, place.x + place.width / 2, place.y + place.height / 2);
  if (place.width < size.x)
    cairo_rotate (cr, -G_PI / 2);
  maze_write_line (cr, text, style, -size.x / 2, 0);
  cairo_restore (cr);
}

/* Under the maze, it names the marks of the ends that have no label beside them. It is lettered
 * unlike a label, or it would be taken for the place to start. */
static void
draw_key (const MazeGrid *grid, const MazePuzzleFit *fit, const char *const *texts,
          MazeLettering style, cairo_t *cr)
{
  MazeFrame key = { .y = fit->bounds.y + fit->bounds.height + MAZE_LABEL_BAND - style.size - 1,
                    .height = style.size };
  double widths[G_N_ELEMENTS (fit->labels)] = { 0 };

  style.is_bold = FALSE;

  double sign = maze_measure_text (cr, KEY_SIGN, style);

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    if (fit->labels[i].width == 0 && maze_grid_ends (grid, MAZE_TILE_ENTRANCE + i)->len > 0)
      widths[i] = style.size + sign + maze_measure_text (cr, texts[i], style) + style.size;
  key.width = widths[0] + widths[1] - style.size;
  key = maze_puzzle_fit_place_key (fit, grid, key);

  double middle = key.y + style.size / 2;

  for (guint i = 0; i < G_N_ELEMENTS (widths); key.x += widths[i++])
    if (widths[i] > 0)
      {
        maze_draw_end (cr, &maze_palette_ink, MAZE_TILE_ENTRANCE + i, key.x + style.size / 2,
                       middle, style.size / 2);
        maze_write_line (cr, KEY_SIGN, style, key.x + style.size, middle);
        maze_write_line (cr, texts[i], style, key.x + style.size + sign, middle);
      }
}

MazeFrame
maze_puzzle_draw (const MazePuzzle *self, MazeFrame frame, double wall, const char *font,
                  cairo_t *cr)
{
  /* Translators: these two are printed beside the ends of a maze in a puzzle book */
  const char *const texts[] = { _ ("START"), _ ("FINISH") };
  MazeLettering style = { CLAMP (frame.width * LABEL_SHARE, LEAST_LABEL_SIZE, MOST_LABEL_SIZE),
                          .is_bold = TRUE, .font = font };
  const MazePoint sizes[] = { { maze_measure_text (cr, texts[0], style), style.size },
                              { maze_measure_text (cr, texts[1], style), style.size } };
  MazePalette palette = maze_palette_ink;
  MazeScene scene = make_scene (self, &palette);
  MazePuzzleFit fit = maze_puzzle_fit_with_labels (scene.grid, frame, sizes);

  if (scene.wall_style == MAZE_WALLS_BLOCKS)
    palette.wall = BLOCK_COLOR;
  draw_maze (&scene, &fit, wall, font, cr);
  for (guint i = 0; i < G_N_ELEMENTS (fit.labels); i++)
    if (fit.labels[i].width > 0)
      write_label (texts[i], style, sizes[i], fit.labels[i], cr);
  draw_key (scene.grid, &fit, texts, style, cr);
  fit.bounds.y -= MAZE_LABEL_BAND;
  fit.bounds.height += 2 * MAZE_LABEL_BAND;
  return fit.bounds;
}

MazeFrame
maze_puzzle_draw_answer (const MazePuzzle *self, MazeFrame frame, double wall, const char *font,
                         cairo_t *cr)
{
  MazePalette palette = maze_palette_ink;
  MazeScene scene = make_scene (self, &palette);
  MazePuzzleFit fit = maze_puzzle_fit (scene.grid, frame);

  fit.end_radius = MIN (fit.end_radius, MOST_ANSWER_END_RADIUS / fit.tile);
  palette.path = palette.wall;
  palette.wall = ANSWER_WALL_COLOR;
  scene.path = self->path;
  draw_maze (&scene, &fit, wall, font, cr);
  return fit.bounds;
}
