/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-levels.h"

#include "render/art/maze-art.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* I and O would be taken for digits. */
#define LETTERS "ABCDEFGHJKLMNPQRSTUVWXYZ"
#define N_LETTERS (sizeof LETTERS - 1)
#define MAX_LETTERED (9 * N_LETTERS)

#define MAX_CELLS_TO_SEARCH 20000
#define LEAST_CELLS_PER_STAIRS 5
#define MAX_LEAPS 12

/* Text is laid out at this size, and scaled. */
#define FONT_UNITS 20

static gboolean
leads (const MazeGrid *grid, MazeIndex index, MazeDirection move)
{
  return maze_tile_is_open (grid->tiles[index]) && maze_grid_can_step (grid, index, move);
}

/* The lower cell of each staircase, in reading order; or NULL if they are too many. */
static GArray *
list_all_stairs (const MazeGrid *grid)
{
  const MazeBoard *board = grid->board;
  g_autoptr (GArray) stairs = g_array_new (FALSE, FALSE, sizeof (MazeIndex));

  if (board->n_cells > MAX_CELLS_TO_SEARCH)
    return NULL;
  for (MazePosition at = { 0 }; at.row < board->rows; at.row++)
    for (at.column = 0; at.column < board->columns; at.column++)
      {
        MazeIndex index = maze_grid_index (grid, at);

        if (leads (grid, index, MAZE_UPSTAIRS))
          g_array_append_val (stairs, index);
      }
  return stairs->len <= CLAMP (board->n_cells / LEAST_CELLS_PER_STAIRS, 8, MAX_LETTERED)
             ? g_steal_pointer (&stairs)
             : NULL;
}

gboolean
maze_levels_have_few_stairs (const MazeGrid *grid)
{
  g_autoptr (GArray) stairs = list_all_stairs (grid);

  return stairs != NULL;
}

/* The same for those that a path takes, in its order; none if they are too many. */
static GArray *
list_taken_stairs (const MazeGrid *grid, const MazePath *path)
{
  GArray *stairs = g_array_new (FALSE, FALSE, sizeof (MazeIndex));

  for (guint step = 0; path != NULL && step < path->steps; step++)
    {
      MazeDirection move = path->moves[step];

      if (move != MAZE_UPSTAIRS && move != MAZE_DOWNSTAIRS)
        continue;
      if (stairs->len == MAX_LETTERED)
        return g_array_set_size (stairs, 0);

      MazeDoor door = { maze_path_get_position (path, step + (move == MAZE_DOWNSTAIRS)),
                        MAZE_UPSTAIRS };

      if (maze_grid_find_door (grid, door) != MAZE_NOWHERE)
        g_array_append_vals (stairs, &(MazeIndex){ maze_grid_index (grid, door.cell) }, 1);
    }
  return stairs;
}

/* Up is in the top right corner of its cell, and down in the bottom left. */
static MazePoint
get_nook (MazePoint centre, MazeDirection move, double reach)
{
  return maze_point_add (centre, (MazePoint){ 1, -1 }, move == MAZE_UPSTAIRS ? reach : -reach);
}

void
maze_levels_draw_plain_stairs (MazeCellPainter *self)
{
  static const MazeDirection moves[] = { MAZE_UPSTAIRS, MAZE_DOWNSTAIRS };
  const MazeScene *scene = self->scene;
  double size = self->style->has_few_stairs ? 0.45 : 0.28;

  maze_ink_begin_fills (
      &self->ink, maze_color_mix (scene->palette->paper, maze_cell_get_wall_color (scene), 150));
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
      if (leads (self->grid, cell->index, moves[i]) &&
          maze_cell_get_shown_tile (scene, cell->index) != MAZE_TILE_OUTSIDE)
        {
          MazePoint at = get_nook (maze_board_get_centre (self->grid->board, cell->position),
                                   moves[i], 0.64 - size);
          double rise = moves[i] == MAZE_UPSTAIRS ? size : -size;

          maze_ink_add_polygon (&self->ink,
                                (MazePoint[]){ { at.x, at.y - rise },
                                               { at.x + rise, at.y + rise },
                                               { at.x - rise, at.y + rise } },
                                3);
        }
  maze_ink_end (&self->ink);
}

static MazePoint
get_centre (const MazeGrid *grid, MazeIndex index)
{
  return maze_board_get_centre (grid->board, maze_grid_position (grid, index));
}

/* The walls of a theme may be too dim on a dark floor to write with. */
static MazeColor
get_lettering_color (const MazePalette *palette)
{
  gboolean is_floor_dark = (palette->paper >> 8 & 0xff) < 0x80;

  return is_floor_dark ? maze_color_mix (palette->wall, 0xffffff, 150) : palette->wall;
}

static PangoFontDescription *
describe_font (const MazeCellPainter *self)
{
  PangoFontDescription *font =
      pango_font_description_from_string (self->style->font != NULL ? self->style->font : "Sans");

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, FONT_UNITS * PANGO_SCALE);
  return font;
}

/* One unit is about half its width. */
static void
trace_sign (cairo_t *cr, double rise)
{
  cairo_move_to (cr, 0, -1.15 * rise);
  cairo_line_to (cr, 0.9, -0.3 * rise);
  cairo_line_to (cr, 0.9, 0.9 * rise);
  cairo_line_to (cr, -0.9, 0.9 * rise);
  cairo_line_to (cr, -0.9, -0.3 * rise);
  cairo_close_path (cr);
}

static void
draw_sign (MazeCellPainter *self, MazeIndex index, MazeDirection move, const char *label)
{
  const MazePalette *palette = self->scene->palette;
  guint arms = maze_trails_get_arms (self->trails, MAZE_TRAIL_PATH, index);
  gboolean is_up = move == MAZE_UPSTAIRS;
  gboolean is_taken = (arms & 1 << move) != 0;
  gboolean has_numerals = self->style->has_numerals && self->scene->g[index] != MAZE_AMOUNT_NONE;
  gboolean shares_cell =
      has_numerals || self->grid->tiles[index] != MAZE_TILE_FLOOR ||
      (self->style->has_few_stairs ? leads (self->grid, index, maze_direction_opposite (move))
                                   : (arms & 1 << maze_direction_opposite (move)) != 0);
  MazeColor color = is_taken ? maze_color_mix (palette->path, palette->wall, 100)
                             : maze_color_mix (palette->paper, get_lettering_color (palette), 215);
  MazePoint at =
      get_nook (get_centre (self->grid, index), move, has_numerals ? 0.68 : shares_cell * 0.46);
  cairo_t *cr = self->ink.cr;
  cairo_text_extents_t extents;

  if (!maze_box_is_near (&self->box, at, 1) ||
      maze_cell_get_shown_tile (self->scene, index) == MAZE_TILE_OUTSIDE)
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, shares_cell ? 0.44 : 0.58, shares_cell ? 0.44 : 0.58);
  cairo_new_path (cr);
  trace_sign (cr, is_up ? 1 : -1);
  maze_set_color (cr, is_up ? color : palette->paper);
  cairo_fill_preserve (cr);
  maze_set_color (cr, color);
  cairo_set_line_width (cr, 0.18);
  cairo_stroke (cr);

  maze_set_color (cr, is_up ? palette->paper : color);
  cairo_set_font_size (cr, label[1] == '\0' ? 1.45 : 1.05);
  cairo_text_extents (cr, label, &extents);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2,
                 (is_up ? 0.15 : -0.15) - extents.y_bearing / 2);
  cairo_show_text (cr, label);
  cairo_restore (cr);
}

static void
draw_signs (MazeCellPainter *self, const GArray *stairs)
{
  g_autoptr (PangoFontDescription) font = describe_font (self);
  const char *family = pango_font_description_get_family (font);

  cairo_select_font_face (self->ink.cr, family != NULL ? family : "Sans", CAIRO_FONT_SLANT_NORMAL,
                          CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_line_join (self->ink.cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < stairs->len; i++)
    {
      MazeIndex lower = g_array_index (stairs, MazeIndex, i);
      const char label[] = { LETTERS[i % N_LETTERS],
                             (char) (i < N_LETTERS ? 0 : '1' + i / N_LETTERS), 0 };

      draw_sign (self, lower, MAZE_UPSTAIRS, label);
      draw_sign (self, maze_grid_follow (self->grid, lower, MAZE_UPSTAIRS), MAZE_DOWNSTAIRS, label);
    }
}

/* Dotted arcs over the walls, which cannot be taken for corridors. */
static void
draw_leaps (MazeCellPainter *self, const GArray *stairs)
{
  cairo_t *cr = self->ink.cr;
  double width = self->style->path * 0.42;

  cairo_save (cr);
  maze_ink_begin_strokes (&self->ink, self->scene->palette->path, width);
  cairo_set_dash (cr, (double[]){ width / 16, width * 2 }, 2, 0);
  for (guint i = 0; i < stairs->len; i++)
    {
      MazeIndex lower = g_array_index (stairs, MazeIndex, i);
      MazePoint from = get_centre (self->grid, lower);
      MazePoint to = get_centre (self->grid, maze_grid_follow (self->grid, lower, MAZE_UPSTAIRS));
      MazePoint way = maze_point_aim (from, to);
      MazePoint rising = maze_point_add (way, maze_point_turn_right (way), -0.35);
      MazeCurve leap =
          maze_curve_reach ((MazeRay){ from, maze_point_aim ((MazePoint){ 0, 0 }, rising) }, to);

      maze_ink_add_curve (&self->ink, &leap);
    }
  maze_ink_end (&self->ink);
  cairo_restore (cr);
}

static void
write_name (MazeCellPainter *self, PangoLayout *layout, int level)
{
  const MazeBoard *board = self->grid->board;
  MazePoint first = maze_board_get_centre (board, (MazePosition){ level * board->size.rows, 0 });
  MazePoint foot = { first.x + board->columns - 1, first.y - 1 - self->style->rim };
  double scale = self->style->name_size / FONT_UNITS;
  cairo_t *cr = self->ink.cr;
  int width;
  int height;

  if (!maze_box_is_near (&self->box, foot, 6 * self->style->name_size))
    return;

  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level + !self->scene->counts_from_zero);

  pango_layout_set_text (layout, name, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  scale = MIN (scale, (2.0 * board->columns + 1.5) / width);
  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, scale, scale);

  /* Where it has been enlarged, it may stand on the level above. */
  if (self->style->name_size > 1.5)
    maze_art_paint_box (cr, self->scene->palette->backdrop, -width / 2.0 - 4, -height, width + 8,
                        height);
  maze_set_color (cr, get_lettering_color (self->scene->palette));
  cairo_move_to (cr, -width / 2.0, -height);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
write_names (MazeCellPainter *self)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = describe_font (self);

  pango_context_set_round_glyph_positions (context, FALSE);
  pango_layout_set_font_description (layout, font);
  for (int level = 0; level < self->grid->board->size.levels; level++)
    write_name (self, layout, level);
  g_object_unref (context);
}

void
maze_levels_draw_labels (MazeCellPainter *self)
{
  g_autoptr (GArray) taken = list_taken_stairs (self->grid, self->scene->path);
  g_autoptr (GArray) all = self->style->has_few_stairs ? list_all_stairs (self->grid) : NULL;

  cairo_save (self->ink.cr);
  if (self->style->name_size > 0)
    write_names (self);
  if (taken->len <= MAX_LEAPS && !self->scene->is_thumbnail &&
      self->grid->board->n_cells <= MAX_CELLS_TO_SEARCH)
    draw_leaps (self, taken);
  if (self->style->has_letters)
    draw_signs (self, all != NULL ? all : taken);
  cairo_restore (self->ink.cr);
}
