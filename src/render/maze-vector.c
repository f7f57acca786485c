/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-vector.h"

#include "render/art/maze-art.h"
#include "render/cells/maze-cells.h"
#include "render/maze-ground.h"

#define STEPS_PER_ARROW 6
#define GRID_WIDTH 0.03
#define NUMERAL_SIZE 0.56
#define RIBBON_NUMERAL_SIZE 0.46

typedef struct
{
  const MazeScene *scene;
  MazeArea area;
  guint8 tint;
  guint ground;
} Search;

/* Whether the tile at index belongs to a run. */
typedef gboolean Test (const Search *self, MazeIndex index);

static gboolean
is_wall (const Search *self, MazeIndex index)
{
  return self->scene->grid->tiles[index] == MAZE_TILE_WALL;
}

static gboolean
joins_right (const Search *self, MazeIndex index)
{
  return is_wall (self, index) && is_wall (self, index + 1);
}

static gboolean
joins_down (const Search *self, MazeIndex index)
{
  return is_wall (self, index) && is_wall (self, index + self->scene->grid->stride);
}

static gboolean
is_solid (const Search *self, MazeIndex index)
{
  return joins_down (self, index) && joins_down (self, index + 1);
}

static gboolean
is_alone (const Search *self, MazeIndex index)
{
  return is_wall (self, index) && !joins_right (self, index) && !is_wall (self, index - 1) &&
         !joins_down (self, index) && !is_wall (self, index - self->scene->grid->stride);
}

static gboolean
is_inside (const Search *self, MazeIndex index)
{
  return self->scene->grid->tiles[index] != MAZE_TILE_OUTSIDE;
}

static gboolean
has_tint (const Search *self, MazeIndex index)
{
  return self->scene->tints[index] == self->tint;
}

static gboolean
has_ground (const Search *self, MazeIndex index)
{
  const MazeGrid *grid = self->scene->grid;

  return grid->ground[index] == self->ground && maze_tile_is_open (grid->tiles[index]);
}

/* Adds each run along way to the path: as a rectangle if it has a breadth, or else as a line. x and
 * y are added to the corner of its first tile. */
static void
trace_runs (const Search *self, Test *test, MazeDirection way, double offset, double breadth,
            cairo_t *cr)
{
  const MazeGrid *grid = self->scene->grid;
  gboolean is_down = way == MAZE_DOWN;
  int n_lines = is_down ? maze_area_get_columns (self->area) : maze_area_get_rows (self->area);
  int length = is_down ? maze_area_get_rows (self->area) : maze_area_get_columns (self->area);

  for (int line = 0; line < n_lines; line++)
    for (int i = 0, run = 0; i <= length; i++)
      {
        MazePosition at = { self->area.first.row + (is_down ? i : line),
                            self->area.first.column + (is_down ? line : i) };

        if (i < length && test (self, maze_grid_index (grid, at)))
          {
            run++;
            continue;
          }
        if (run > 0 && breadth > 0)
          cairo_rectangle (cr, at.column - run + offset, at.row + offset, run - 1 + breadth,
                           breadth);
        else if (run > 0)
          {
            cairo_move_to (cr, at.column + offset, at.row + offset);
            cairo_rel_line_to (cr, is_down ? 0 : -run, is_down ? -run : 0);
          }
        run = 0;
      }
}

/* Not quite of no length, which some programs would leave out. */
static void
trace_dots (const Search *self, cairo_t *cr)
{
  for (MazePosition at = self->area.first; at.row < self->area.end.row; at.row++)
    for (at.column = self->area.first.column; at.column < self->area.end.column; at.column++)
      if (is_alone (self, maze_grid_index (self->scene->grid, at)))
        {
          cairo_move_to (cr, at.column + 0.5, at.row + 0.5);
          cairo_rel_line_to (cr, 1.0 / 64, 0);
        }
}

static void
draw_walls (const Search *self, double thickness, cairo_t *cr)
{
  gboolean is_blocks = self->scene->wall_style == MAZE_WALLS_BLOCKS;
  double width = is_blocks ? 1 : thickness;

  /* The fills lie under strokes along all their edges, so they leave no seam either. */
  maze_set_color (cr, self->scene->palette->wall);
  trace_runs (self, is_solid, MAZE_RIGHT, 0.5, 1, cr);
  if (is_blocks)
    trace_runs (self, is_alone, MAZE_RIGHT, 0, 1, cr);
  cairo_fill (cr);
  if (!is_blocks)
    trace_dots (self, cr);
  trace_runs (self, joins_right, MAZE_RIGHT, 0.5, 0, cr);
  trace_runs (self, joins_down, MAZE_DOWN, 0.5, 0, cr);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, is_blocks ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_tints (Search *self, cairo_t *cr)
{
  for (self->tint = MAZE_MARK_NONE + 1; self->tint < MAZE_N_TINTS; self->tint++)
    {
      maze_set_color (
          cr, maze_look_get_color ((MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = self->tint },
                                   self->scene));
      trace_runs (self, has_tint, MAZE_RIGHT, 0, 1, cr);
      cairo_fill (cr);
    }
}

/* Along the top and the left of each tile, as on the screen. */
static void
draw_grid (const Search *self, cairo_t *cr)
{
  maze_set_color (cr, self->scene->palette->grid_line);
  trace_runs (self, is_inside, MAZE_RIGHT, 0, 0, cr);
  trace_runs (self, is_inside, MAZE_DOWN, 0, 0, cr);
  cairo_set_line_width (cr, GRID_WIDTH);
  cairo_stroke (cr);
}

static void
draw_ground (Search *self, cairo_t *cr)
{
  for (self->ground = 2; self->ground <= MAZE_MAX_GROUND; self->ground++)
    {
      maze_set_color (cr, maze_ground_get_color (self->scene->palette, self->ground));
      trace_runs (self, has_ground, MAZE_RIGHT, 0, 1, cr);
      cairo_fill (cr);
    }
}

static void
hatch_ground (Search *self, cairo_t *cr)
{
  MazeArea area = self->area;

  for (self->ground = 2; self->ground <= MAZE_MAX_GROUND; self->ground++)
    {
      cairo_save (cr);
      trace_runs (self, has_ground, MAZE_RIGHT, 0, 1, cr);
      cairo_clip (cr);
      maze_ground_trace_hatches (cr, maze_ground_count_hatches (self->ground), area.first.column,
                                 area.first.row, maze_area_get_columns (area),
                                 maze_area_get_rows (area));
      maze_set_color (
          cr, maze_ground_get_ink (maze_ground_get_color (self->scene->palette, self->ground)));
      cairo_set_line_width (cr, 0.04);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
}

/* The tiles of the path that lie in the area, as a set of MazeIndex. */
static GHashTable *
collect_path (const Search *self)
{
  const MazePath *path = self->scene->path;
  GHashTable *tiles = g_hash_table_new (NULL, NULL);

  for (guint step = 0; path != NULL && step <= path->steps; step++)
    {
      MazePosition at = maze_path_get_position (path, step);

      if (maze_area_is_near (&self->area, at, 0))
        g_hash_table_add (tiles, GUINT_TO_POINTER (maze_grid_index (self->scene->grid, at)));
    }
  return tiles;
}

static void
number_ground (const Search *self, cairo_t *cr)
{
  const MazeScene *scene = self->scene;
  g_autoptr (GHashTable) on_path = collect_path (self);

  for (MazePosition at = self->area.first; at.row < self->area.end.row; at.row++)
    for (at.column = self->area.first.column; at.column < self->area.end.column; at.column++)
      {
        MazeIndex index = maze_grid_index (scene->grid, at);
        MazeLook look = { .tile = scene->grid->tiles[index],
                          .tint = scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE,
                          .ground = scene->grid->ground[index] };

        if (look.ground < 2 || !maze_tile_is_open (look.tile))
          continue;

        gboolean is_on_path = g_hash_table_contains (on_path, GUINT_TO_POINTER (index));

        maze_set_color (cr, is_on_path ? scene->palette->glyph
                                       : maze_ground_get_ink (maze_look_get_color (look, scene)));
        if (look.tile != MAZE_TILE_FLOOR)
          maze_ground_draw_badge (cr, scene->palette, look.ground, at.column, at.row);
        else
          maze_ground_draw_numeral (cr, look.ground, at.column + 0.5, at.row + 0.5,
                                    is_on_path ? RIBBON_NUMERAL_SIZE : NUMERAL_SIZE);
      }
}

/* Clears the way for each diagonal in the area. Returns the corners that two pass, each as the
 * MazePosition of the tile whose top left it is. */
static GArray *
clear_corners (const Search *self, cairo_t *cr)
{
  const MazeScene *scene = self->scene;
  g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (MazePosition));
  MazePosition to = scene->path->start;

  for (guint step = 0; step < scene->path->steps; step++)
    {
      MazePosition from = to;

      to = maze_position_step (from, scene->path->moves[step]);
      if (!maze_direction_is_diagonal (scene->path->moves[step]) ||
          !maze_area_is_near (&self->area, to, 0))
        continue;

      const MazePosition sides[] = { { from.row, to.column }, { to.row, from.column } };
      MazePosition corner = { MAX (from.row, to.row), MAX (from.column, to.column) };

      for (int i = 0; i < 2; i++)
        if (maze_grid_get (scene->grid, sides[i]) == MAZE_TILE_WALL &&
            scene->wall_style == MAZE_WALLS_BLOCKS)
          maze_ribbon_clear_way (cr, scene->palette, corner.column, corner.row,
                                 sides[i].column - sides[1 - i].column,
                                 sides[i].row - sides[1 - i].row);
      if (!g_hash_table_add (passed, GUINT_TO_POINTER (maze_grid_index (scene->grid, corner))))
        g_array_append_val (crossings, corner);
    }
  return crossings;
}

static void
trace_path (const MazePath *path, const MazeArea *area, cairo_t *cr)
{
  MazePosition at = path->start;
  gboolean is_drawing = FALSE;

  for (guint step = 0; step <= path->steps; step++)
    {
      gboolean is_near = maze_area_is_near (area, at, 0);

      if (is_near && !is_drawing)
        cairo_move_to (cr, at.column + 0.5, at.row + 0.5);
      else if (is_drawing &&
               (!is_near || step == path->steps || path->moves[step] != path->moves[step - 1]))
        cairo_line_to (cr, at.column + 0.5, at.row + 0.5);
      is_drawing = is_near;
      if (step < path->steps)
        at = maze_position_step (at, path->moves[step]);
    }
}

static gboolean
is_costly (const MazeGrid *grid, MazePosition at)
{
  return maze_grid_contains (grid, at) &&
         maze_grid_get_ground (grid, maze_grid_index (grid, at)) > 1;
}

/* Beside a numeral, an arrow would read as "greater than". */
static void
trace_arrows (const Search *self, gboolean has_numerals, cairo_t *cr)
{
  const MazeGrid *grid = self->scene->grid;
  const MazePath *path = self->scene->path;

  for (guint step = 2; step < path->steps; step += STEPS_PER_ARROW)
    {
      MazePosition at = maze_path_get_position (path, step);

      if (!maze_area_is_near (&self->area, at, 0) ||
          (has_numerals &&
           (is_costly (grid, at) || is_costly (grid, maze_position_step (at, path->moves[step])))))
        continue;
      cairo_save (cr);
      cairo_translate (cr, at.column + 0.5, at.row + 0.5);
      maze_art_face (cr, path->moves[step]);
      cairo_move_to (cr, maze_direction_is_diagonal (path->moves[step]) ? 0.33 : 0.43, -0.13);
      cairo_rel_line_to (cr, 0.14, 0.13);
      cairo_rel_line_to (cr, -0.14, 0.13);
      cairo_restore (cr);
    }
}

static void
draw_path (const Search *self, const MazePen *pen, cairo_t *cr)
{
  const MazeScene *scene = self->scene;
  g_autoptr (GArray) crossings = clear_corners (self, cr);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  maze_set_color (cr, scene->palette->path);
  cairo_set_line_width (cr, pen->even_path_width > 0 ? pen->even_path_width
                            : pen->has_arrows        ? MAZE_RIBBON_WIDTH
                                                     : 0.7);
  trace_path (scene->path, &self->area, cr);
  cairo_stroke (cr);
  if (!pen->has_arrows)
    return;
  for (guint i = 0; i < crossings->len; i++)
    maze_ribbon_draw_bridge (cr, scene->palette, g_array_index (crossings, MazePosition, i).column,
                             g_array_index (crossings, MazePosition, i).row);
  maze_set_color (cr, scene->palette->glyph);
  cairo_set_line_width (cr, 0.07);
  trace_arrows (self, pen->has_numerals, cr);
  cairo_stroke (cr);
}

/* A mark that is larger than its tile stands outside the outer wall, and so hides no corridor. */
static void
draw_end (const MazeScene *scene, MazeTile kind, MazePosition end, double radius, cairo_t *cr)
{
  MazePosition way = { 0, 0 };

  for (MazeDirection move = 0; move < MAZE_N_SIDES; move++)
    if (maze_grid_get (scene->grid, maze_position_step (end, move)) == MAZE_TILE_OUTSIDE)
      way = maze_position_step ((MazePosition){ 0, 0 }, move);
  maze_draw_end (cr, scene->palette, kind, end.column + 0.5 + way.column * (radius - 0.5),
                 end.row + 0.5 + way.row * (radius - 0.5), radius);
}

void
maze_vector_measure (const MazeGrid *grid, double *width, double *height)
{
  *width = maze_grid_get_extent (grid).column;
  *height = maze_grid_get_extent (grid).row;
}

void
maze_vector_draw (const MazeScene *scene, const MazePen *pen, MazeArea area, cairo_t *cr)
{
  if (!maze_grid_is_square (scene->grid))
    {
      MazeCellStyle style =
          maze_cell_style_for_paper (scene, pen->thickness, pen->end_radius, pen->has_arrows);

      style.font = pen->font;
      if (pen->even_path_width > 0)
        {
          style.wall = style.rim = pen->thickness;
          style.path = pen->even_path_width;
          style.end_radius = pen->end_radius;
          style.has_bare_ends = TRUE;
        }
      maze_cells_draw (
          scene, &style,
          (MazeBox){ { area.first.column, area.first.row }, { area.end.column, area.end.row } },
          cr);
      return;
    }

  MazeArea wider = { { area.first.row - 1, area.first.column - 1 },
                     { area.end.row + 1, area.end.column + 1 } };
  Search search = { scene, maze_area_intersect (wider, maze_grid_get_area (scene->grid)) };
  gboolean has_plane = scene->grid->ground != NULL;

  cairo_save (cr);
  if (has_plane)
    draw_ground (&search, cr);
  if (scene->tints != NULL)
    draw_tints (&search, cr);
  if (has_plane && !pen->has_numerals && pen->has_hatching)
    hatch_ground (&search, cr);
  if (scene->shows_grid)
    draw_grid (&search, cr);
  draw_walls (&search, pen->thickness, cr);
  if (scene->path != NULL)
    draw_path (&search, pen, cr);
  for (MazeTile kind = MAZE_TILE_ENTRANCE; kind <= MAZE_TILE_EXIT; kind++)
    for (guint i = 0; i < maze_grid_ends (scene->grid, kind)->len; i++)
      {
        MazePosition end = maze_grid_position (
            scene->grid, g_array_index (maze_grid_ends (scene->grid, kind), MazeIndex, i));

        if (maze_area_is_near (&search.area, end, (int) pen->end_radius))
          draw_end (scene, kind, end, pen->end_radius, cr);
      }
  if (has_plane && pen->has_numerals)
    number_ground (&search, cr);
  cairo_restore (cr);
}
