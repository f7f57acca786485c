/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-changes.h"

#include <string.h>

/* The side of the squares of pixels that are drawn again as one. */
#define PATCH 16

/* A change to a cell's walls or its path also shows in its neighbours, and at the far end of a
 * tunnel. That is up to this many tiles from its centre. */
#define FAR_REACH 5.6

#define BLOCK 64

/* Past this many, it is quicker to draw all again than to find where they are. */
#define MAX_CHANGES 60000

enum
{
  PLANE_TILES,
  PLANE_SEEN,
  PLANE_TINTS,
  PLANE_PRINTS,
  PLANE_ARROWS,
  PLANE_NEXT_MOVES,
  PLANE_G,
  PLANE_H,
  PLANE_ARMS,
  N_PLANES = PLANE_ARMS + MAZE_N_TRAILS,
};

struct _MazeCellChanges
{
  const MazeBoard *board;
  guint8 *copies[N_PLANES]; /* NULL for all zeros */
};

typedef struct
{
  const MazeGrid *grid;
  const MazeView *view;
  const GArray *areas; /* in sight */
  int cell_size;       /* in the bytes of the plane at hand */
  double reach;        /* in pixels */
  int levels;          /* on how many above and below a change shows too, as stairs */
  int n_across;
  int n_down;
  guint8 *patches; /* whether each is out of date */
  guint n_changes;
} Search;

MazeCellChanges *
maze_cell_changes_new (void)
{
  return g_new0 (MazeCellChanges, 1);
}

static void
forget (MazeCellChanges *self)
{
  for (int plane = 0; plane < N_PLANES; plane++)
    g_clear_pointer (&self->copies[plane], g_free);
}

void
maze_cell_changes_free (MazeCellChanges *self)
{
  forget (self);
  g_free (self);
}

static int
find_patch (double pixels, int n_patches)
{
  return (int) CLAMP (pixels / PATCH, 0, n_patches);
}

static void
mark_cell (Search *self, MazePosition cell)
{
  MazePoint at = maze_view_to_pixels (self->view, maze_board_get_centre (self->grid->board, cell));
  int left = find_patch (at.x - self->reach, self->n_across);
  int right = find_patch (at.x + self->reach + PATCH, self->n_across);
  int bottom = find_patch (at.y + self->reach + PATCH, self->n_down);

  for (int row = find_patch (at.y - self->reach, self->n_down); row < bottom; row++)
    for (int column = left; column < right; column++)
      self->patches[row * self->n_across + column] = TRUE;
}

static void
mark_change (Search *self, MazePosition cell)
{
  self->n_changes++;
  for (int level = -self->levels; level <= self->levels; level++)
    {
      MazePosition at = { cell.row + level * self->grid->board->size.rows, cell.column };

      if (maze_board_has_cell (self->grid->board, at))
        mark_cell (self, at);
    }
}

/* The bytes of a row of cells that begins at first. now may be NULL, for zeros. */
static void
compare_row (Search *self, const guint8 *now, guint8 *copy, MazePosition first, int length)
{
  static const guint8 zeros[BLOCK];

  if (now != NULL && memcmp (now, copy, length) == 0)
    return;
  for (int start = 0; start < length; start += BLOCK)
    {
      const guint8 *block = now != NULL ? now + start : zeros;
      int size = MIN (BLOCK, length - start);

      if (memcmp (block, copy + start, size) == 0)
        continue;
      for (int i = 0; i < size && self->n_changes < MAX_CHANGES; i++)
        if (block[i] != copy[start + i])
          mark_change (self,
                       (MazePosition){ first.row, first.column + (start + i) / self->cell_size });
      memcpy (copy + start, block, size);
    }
}

/* shift leads from a cell to its byte, which is another for a door. */
static void
compare_areas (Search *self, const guint8 *now, guint8 *copy, gsize shift)
{
  const MazeBoard *board = self->grid->board;

  for (guint i = 0; i < self->areas->len; i++)
    for (int level = -self->levels; level <= self->levels; level++)
      {
        MazeArea area = g_array_index (self->areas, MazeArea, i);
        MazePosition first = { area.first.row + level * board->size.rows, area.first.column };

        area = maze_area_move_to (area, first);
        for (; maze_board_has_cell (board, first) && first.row < area.end.row; first.row++)
          {
            gsize index = (maze_grid_index (self->grid, first) + shift) * self->cell_size;

            compare_row (self, now != NULL ? now + index : NULL, copy + index, first,
                         maze_area_get_columns (area) * self->cell_size);
          }
      }
}

static void
compare_plane (Search *self, const guint8 *now, guint8 **copy, gboolean has_doors)
{
  const MazeGrid *grid = self->grid;
  MazePosition end =
      has_doors ? (MazePosition){ grid->rows, grid->columns } : (MazePosition){ 1, 1 };

  if (now == NULL && *copy == NULL)
    return;
  if (*copy == NULL)
    *copy =
        g_malloc0 (has_doors ? grid->n_indices : maze_count_cell_indices (grid) * self->cell_size);
  for (int row = 0; row < end.row; row += grid->board->rows)
    for (int column = 0; column < end.column; column += grid->board->columns)
      compare_areas (self, now, *copy, (gsize) row * grid->stride + column);
  if (now == NULL)
    g_clear_pointer (copy, g_free);
}

static cairo_region_t *
join_patches (const Search *self)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));

  for (int row = 0; row < self->n_down; row++)
    for (int column = 0, length = 0; column <= self->n_across; column++)
      if (column < self->n_across && self->patches[row * self->n_across + column])
        length++;
      else if (length > 0)
        {
          cairo_rectangle_int_t run = { (column - length) * PATCH, row * PATCH, length * PATCH,
                                        PATCH };

          g_array_append_val (runs, run);
          length = 0;
        }

  cairo_region_t *region = cairo_region_create_rectangles (
      (cairo_rectangle_int_t *) (gpointer) runs->data, (int) runs->len);

  cairo_region_intersect_rectangle (
      region, &(cairo_rectangle_int_t){ 0, 0, self->view->width, self->view->height });
  return region;
}

cairo_region_t *
maze_cell_changes_find (MazeCellChanges *self, const MazeCellPainter *painter, const MazeView *view,
                        gboolean is_all_stale)
{
  const MazeScene *scene = painter->scene;
  const MazeTrails *trails = painter->trails;
  const MazeCellStyle *style = painter->style;
  const void *planes[N_PLANES] = {
    [PLANE_TILES] = scene->grid->tiles,
    [PLANE_SEEN] = scene->seen,
    [PLANE_TINTS] = scene->tints,
    [PLANE_PRINTS] = scene->prints,
    [PLANE_ARROWS] = style->has_signs ? trails->arrows : NULL,
    [PLANE_NEXT_MOVES] = style->has_next_moves ? scene->next_moves : NULL,
    [PLANE_G] = style->has_numerals ? scene->g : NULL,
    [PLANE_H] = style->has_numerals ? scene->h : NULL,
    [PLANE_ARMS + MAZE_TRAIL_MONSTERS] = trails->arms[MAZE_TRAIL_MONSTERS],
    [PLANE_ARMS + MAZE_TRAIL_PREVIOUS] = trails->arms[MAZE_TRAIL_PREVIOUS],
    [PLANE_ARMS + MAZE_TRAIL_PATH] = trails->arms[MAZE_TRAIL_PATH],
  };
  double spill = style->path * view->tile / 2 + 1;
  double margin = FAR_REACH * view->tile + spill;
  g_autoptr (GArray) areas = maze_board_list_visible (
      scene->grid->board,
      (MazeBox){ maze_view_to_tiles (view, -margin, -margin),
                 maze_view_to_tiles (view, view->width + margin, view->height + margin) });
  int n_across = view->width / PATCH + 1;
  int n_down = view->height / PATCH + 1;
  g_autofree guint8 *patches = g_malloc0_n (n_across, n_down);
  Search search = { scene->grid,
                    view,
                    areas,
                    .n_across = n_across,
                    .n_down = n_down,
                    .patches = patches,
                    .n_changes = is_all_stale ? MAX_CHANGES : 0 };

  if (self->board != scene->grid->board)
    forget (self);
  self->board = scene->grid->board;
  for (int plane = 0; plane < N_PLANES; plane++)
    {
      gboolean is_far = plane <= PLANE_SEEN || plane >= PLANE_ARMS;

      search.cell_size = plane == PLANE_G || plane == PLANE_H ? sizeof (MazeAmount) : 1;
      search.levels = plane == PLANE_TILES && scene->grid->board->type->has_levels;
      search.reach =
          (is_far ? FAR_REACH : maze_cell_get_reach (scene->grid->board)) * view->tile + spill;
      compare_plane (&search, planes[plane], &self->copies[plane], plane == PLANE_TILES);
    }
  if (search.n_changes == MAX_CHANGES)
    memset (patches, TRUE, (gsize) n_across * n_down);
  return join_patches (&search);
}
