/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-cell-changes.h"

#include <string.h>

/* The side of the squares of pixels that are drawn again as one. */
#define PATCH 16

/* How far from its centre a change to a cell can show, in tiles: one to its colour, and one to its
 * walls or its path, which also change those of its neighbours and may be those of a tunnel. */
#define NEAR_REACH 2.7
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
  double reach;        /* in pixels */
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
  self->n_changes++;

  MazePoint at = maze_view_to_pixels (self->view, maze_board_get_centre (self->grid->board, cell));
  int left = find_patch (at.x - self->reach, self->n_across);
  int right = find_patch (at.x + self->reach + PATCH, self->n_across);
  int bottom = find_patch (at.y + self->reach + PATCH, self->n_down);

  for (int row = find_patch (at.y - self->reach, self->n_down); row < bottom; row++)
    for (int column = left; column < right; column++)
      self->patches[row * self->n_across + column] = TRUE;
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
          mark_cell (self, (MazePosition){ first.row, first.column + start + i });
      memcpy (copy + start, block, size);
    }
}

/* shift leads from a cell to its byte, which is another for a door. */
static void
compare_areas (Search *self, const guint8 *now, guint8 *copy, gsize shift)
{
  for (guint i = 0; i < self->areas->len; i++)
    {
      MazeArea area = g_array_index (self->areas, MazeArea, i);

      for (MazePosition first = area.first; first.row < area.end.row; first.row++)
        {
          gsize index = maze_grid_index (self->grid, first) + shift;

          compare_row (self, now != NULL ? now + index : NULL, copy + index, first,
                       maze_area_get_columns (area));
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
    *copy = g_malloc0 (has_doors ? grid->n_indices : maze_count_cell_indices (grid));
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
  const guint8 *planes[N_PLANES] = { scene->grid->tiles, scene->seen,    scene->tints,
                                     scene->prints,      trails->arrows, trails->arms[0],
                                     trails->arms[1],    trails->arms[2] };
  double spill = painter->style->path * view->tile / 2 + 1;
  double margin = FAR_REACH * view->tile + spill;
  g_autoptr (GArray) areas = maze_board_list_visible (
      scene->grid->board,
      (MazeBox){ maze_view_to_tiles (view, -margin, -margin),
                 maze_view_to_tiles (view, view->width + margin, view->height + margin) });
  int n_across = view->width / PATCH + 1;
  int n_down = view->height / PATCH + 1;
  g_autofree guint8 *patches = g_malloc0_n (n_across, n_down);
  Search search = { scene->grid, view,   areas,   0,
                    n_across,    n_down, patches, is_all_stale ? MAX_CHANGES : 0 };

  if (self->board != scene->grid->board)
    forget (self);
  self->board = scene->grid->board;
  for (int plane = 0; plane < N_PLANES; plane++)
    {
      gboolean is_far = plane <= PLANE_SEEN || plane >= PLANE_ARMS;

      search.reach = (is_far ? FAR_REACH : NEAR_REACH) * view->tile + spill;
      compare_plane (&search, planes[plane], &self->copies[plane], plane == PLANE_TILES);
    }
  if (search.n_changes == MAX_CHANGES)
    memset (patches, TRUE, (gsize) n_across * n_down);
  return join_patches (&search);
}
