/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-floors.h"

#include "game/maze-game.h"
#include "render/art/maze-art.h"
#include "render/cells/maze-cell-paths.h"
#include "render/cells/maze-cell-weave.h"

#define DIAMOND_RADIUS 0.62
#define CROSS_RADIUS 0.17
#define FOOTPRINT_SIZE 1.25

/* Under a sign of its colour, a cell has this much of it, in 256ths. */
#define WASH 56

MazeColor
maze_cell_get_shade_color (const MazeCellPainter *self, guint shade)
{
  const MazePalette *palette = self->scene->palette;
  guint strength = self->style->has_signs ? WASH : 256;

  switch (shade)
    {
    case MAZE_MARK_FRONTIER:
      return maze_color_mix (palette->paper, palette->frontier, strength);
    case MAZE_SHADE_ENTRANCE:
      return palette->entrance;
    case MAZE_SHADE_EXIT:
      return palette->exit;
    case MAZE_SHADE_SOLID:
      return maze_cell_get_wall_color (self->scene);
    case MAZE_SHADE_NOTHING:
      return palette->backdrop;
    default:
      return maze_look_get_color ((MazeLook){ .tile = MAZE_TILE_FLOOR, .tint = shade },
                                  self->scene);
    }
}

static void
fill_shade (MazeCellPainter *self, guint shade)
{
  double tolerance = maze_ink_get_tolerance (&self->ink);
  MazePoint corners[MAZE_MAX_FLOOR_CORNERS];

  maze_ink_begin_fills (&self->ink, maze_cell_get_shade_color (self, shade));
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (maze_cell_get_shade (self, cell->index) == shade)
      maze_ink_add_polygon (
          &self->ink, corners,
          self->style->inset > 0
              ? maze_weave_flatten (self, cell, corners)
              : maze_cell_flatten (self->grid->board, cell->position, tolerance, corners));
  maze_ink_end (&self->ink);
}

/* Whether the cells cover all of the box. No gap in a board is narrower than this step. */
static gboolean
is_inland (const MazeCellPainter *self)
{
  const MazeBox *box = &self->box;
  int n_steps = 1 + (int) MAX (box->end.x - box->first.x, box->end.y - box->first.y);

  for (int i = 0; i <= n_steps; i++)
    {
      MazePoint at = maze_point_mix (box->first, box->end, (double) i / n_steps);
      const MazePoint edges[] = { { at.x, box->first.y - 1 },
                                  { at.x, box->end.y + 1 },
                                  { box->first.x - 1, at.y },
                                  { box->end.x + 1, at.y } };

      for (guint edge = 0; edge < G_N_ELEMENTS (edges); edge++)
        if (maze_board_locate (self->grid->board, edges[edge]).row < 0)
          return FALSE;
    }
  return TRUE;
}

void
maze_cell_draw_floors (MazeCellPainter *self)
{
  const MazePalette *palette = self->scene->palette;
  gboolean is_inset = self->style->inset > 0;
  guint shades = 0;

  for (guint i = 0; i < self->n_cells; i++)
    shades |= 1 << maze_cell_get_shade (self, self->cells[i].index);

  /* Most of a large maze is bare floor, or verges, which can be laid all at once. */
  if (self->ink.raster != NULL && (shades & 1 << MAZE_SHADE_NOTHING) == 0 && is_inland (self))
    {
      maze_raster_clear (self->ink.raster,
                         is_inset ? maze_weave_get_verge_color (self->scene) : palette->paper);
      shades &= is_inset ? ~0U : ~(1U << MAZE_MARK_NONE);
    }
  else
    {
      if (self->ink.raster != NULL)
        maze_raster_clear (self->ink.raster, palette->backdrop);
      else if (!is_inset && palette->backdrop == palette->paper)
        shades &= ~(1U << MAZE_MARK_NONE);
      if (is_inset)
        maze_weave_draw_verges (self);
    }
  for (guint shade = 0; shade < MAZE_SHADE_NOTHING; shade++)
    if (shades & 1 << shade)
      fill_shade (self, shade);
}

static void
add_sign (MazeInk *ink, guint tint, MazePoint at)
{
  double x = at.x;
  double y = at.y;

  if (tint == MAZE_MARK_FRONTIER)
    maze_ink_add_polygon (ink,
                          (MazePoint[]){ { x, y - DIAMOND_RADIUS },
                                         { x + DIAMOND_RADIUS, y },
                                         { x, y + DIAMOND_RADIUS },
                                         { x - DIAMOND_RADIUS, y } },
                          4);
  else if (tint == MAZE_TINT_UNAVOIDABLE)
    maze_ink_add_dot (ink, at);
  else
    for (int slope = -1; slope <= 1; slope += 2)
      maze_ink_add_line (ink, (MazePoint){ x - CROSS_RADIUS, y - slope * CROSS_RADIUS },
                         (MazePoint){ x + CROSS_RADIUS, y + slope * CROSS_RADIUS });
}

/* A small sign would only peep out from under the path. */
static void
finish_signs (MazeCellPainter *self, guint tint)
{
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (maze_cell_get_shade (self, cell->index) == tint &&
        self->grid->tiles[cell->index] == MAZE_TILE_FLOOR &&
        (tint == MAZE_MARK_FRONTIER ||
         maze_trails_get_arms (self->trails, MAZE_TRAIL_PATH, cell->index) == 0))
      add_sign (&self->ink, tint, maze_board_get_centre (self->grid->board, cell->position));
  maze_ink_end (&self->ink);
}

void
maze_cell_draw_tint_signs (MazeCellPainter *self)
{
  const MazePalette *palette = self->scene->palette;

  maze_ink_begin_fills (&self->ink, palette->frontier);
  finish_signs (self, MAZE_MARK_FRONTIER);
  maze_ink_begin_strokes (&self->ink, maze_color_mix (palette->abandoned, palette->wall, 96), 0.08);
  finish_signs (self, MAZE_MARK_ABANDONED);
  maze_ink_begin_strokes (&self->ink, palette->paper, 0.36);
  finish_signs (self, MAZE_TINT_UNAVOIDABLE);
}

/* Near the cell's side, clear of its number. */
void
maze_cell_draw_next_moves (MazeCellPainter *self)
{
  maze_ink_begin_fills (&self->ink, self->scene->palette->wall);
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (self->scene->next_moves[cell->index] != 0)
      {
        MazeRay ray = maze_cell_face (self->grid->board, cell->position,
                                      self->scene->next_moves[cell->index] - 1);
        MazePoint foot = maze_point_add (ray.at, ray.way, 0.68);
        MazePoint aside = maze_point_turn_right (ray.way);

        maze_ink_add_polygon (&self->ink,
                              (MazePoint[]){ maze_point_add (foot, ray.way, 0.32),
                                             maze_point_add (foot, aside, 0.2),
                                             maze_point_add (foot, aside, -0.2) },
                              3);
      }
  maze_ink_end (&self->ink);
}

/* Where the player doubled back there are two sets, one each way. */
static void
draw_prints (MazeCellPainter *self, MazePosition cell, guint print)
{
  const MazePalette *palette = self->scene->palette;
  gboolean is_doubled = (print & MAZE_PRINT_DOUBLED_BACK) != 0;
  MazeRay ray = maze_cell_face (self->grid->board, cell, print & MAZE_PRINT_DIRECTION);
  cairo_t *cr = self->ink.cr;

  cairo_save (cr);
  cairo_translate (cr, ray.at.x, ray.at.y);
  cairo_scale (cr, FOOTPRINT_SIZE, FOOTPRINT_SIZE);
  cairo_rotate (cr, atan2 (ray.way.y, ray.way.x));
  maze_set_faint_color (cr, is_doubled ? palette->frontier : palette->wall,
                        is_doubled ? 0.8 : 0.55);
  palette->art->draw_footprints (cr);
  cairo_scale (cr, -1, 1);
  if (is_doubled)
    palette->art->draw_footprints (cr);
  cairo_restore (cr);
}

void
maze_cell_draw_footprints (MazeCellPainter *self)
{
  for (const MazeCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (self->scene->prints[cell->index] != 0 &&
        maze_cell_get_shown_tile (self->scene, cell->index) == MAZE_TILE_FLOOR &&
        maze_trails_get_arms (self->trails, MAZE_TRAIL_PATH, cell->index) == 0)
      draw_prints (self, cell->position, self->scene->prints[cell->index]);
}
