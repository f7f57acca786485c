/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/cells/maze-raster.h"

#include <math.h>
#include <string.h>

#define MAX_CROSSINGS 4

/* Points are rounded to this share of a pixel before they are moved, so that a shape has the same
 * pixels wherever the view and the clip are. */
#define FINENESS 64

/* In pixels from the corner of the clip. */
typedef struct
{
  float x;
  float y;
} Spot;

static inline Spot
place (const MazeRaster *self, MazePoint point, float shift)
{
  const MazeView *view = self->view;
  int x = (int) (point.x * view->tile * FINENESS + 0.5) + (view->x - self->clip.x) * FINENESS;
  int y = (int) (point.y * view->tile * FINENESS + 0.5) + (view->y - self->clip.y) * FINENESS;

  return (Spot){ (float) x / FINENESS + shift, (float) y / FINENESS + shift };
}

/* The first pixel whose middle lies past a place, from 0 to limit. */
static inline int
find_pixel (float place, int limit)
{
  return (int) CLAMP (place + 0.5F, 0, (float) limit);
}

static inline MazeColor *
get_row (const MazeRaster *self, int row)
{
  return self->pixels + (gsize) (self->clip.y + row) * self->view->width + self->clip.x;
}

static inline void
fill_span (MazeColor *row, int first, int end, MazeColor color)
{
  for (int x = first; x < end; x++)
    row[x] = color;
}

void
maze_raster_clear (MazeRaster *self, MazeColor color)
{
  fill_span (get_row (self, 0), 0, self->clip.width, color);
  for (int row = 1; row < self->clip.height; row++)
    memcpy (get_row (self, row), get_row (self, 0), self->clip.width * sizeof color);
}

void
maze_raster_begin (MazeRaster *self, MazeColor color, double width)
{
  int pixels = MAX ((int) (width * self->view->tile + 0.5), 1);

  self->color = color;
  self->radius = (float) pixels / 2;
  self->shift = (float) (pixels % 2) / 2;
  self->first_row = self->clip.height;
  self->end_row = 0;
}

static void
cover_line (MazeRaster *self, Spot from, Spot to)
{
  float outer = self->radius + 0.5F;
  Spot way = { to.x - from.x, to.y - from.y };
  float per_length = 1 / MAX (way.x * way.x + way.y * way.y, 1e-6F);
  int left = find_pixel (MIN (from.x, to.x) - outer, self->clip.width);
  int right = find_pixel (MAX (from.x, to.x) + outer - 1.0F / FINENESS, self->clip.width);
  int top = find_pixel (MIN (from.y, to.y) - outer, self->clip.height);
  int bottom = find_pixel (MAX (from.y, to.y) + outer - 1.0F / FINENESS, self->clip.height);

  if (left == right || top == bottom)
    return;
  self->first_row = MIN (self->first_row, top);
  self->end_row = MAX (self->end_row, bottom);
  for (int row = top; row < bottom; row++)
    {
      guint8 *coverage = self->coverage[row];
      float y = (float) row + 0.5F - from.y;

      for (int column = left; column < right; column++)
        {
          float x = (float) column + 0.5F - from.x;
          float share = (x * way.x + y * way.y) * per_length;

          share = share > 0 ? share : 0;
          share = share < 1 ? share : 1;

          Spot gap = { x - share * way.x, y - share * way.y };
          int cover = (int) (255 * (outer - sqrtf (gap.x * gap.x + gap.y * gap.y)));

          cover = MIN (cover, 255);
          coverage[column] = MAX (coverage[column], cover);
        }
    }
}

void
maze_raster_add_line (MazeRaster *self, MazePoint from, MazePoint to)
{
  cover_line (self, place (self, from, self->shift), place (self, to, self->shift));
}

typedef struct
{
  guint8 n_crossings[MAZE_RASTER_SIDE];
  gint16 crossings[MAZE_RASTER_SIDE][MAX_CROSSINGS]; /* from left to right */
  int first_row;
  int end_row;
} Scan;

static inline void
scan_edge (const MazeRaster *self, Scan *scan, Spot high, Spot low)
{
  int top = find_pixel (high.y, self->clip.height);
  int bottom = find_pixel (low.y, self->clip.height);
  float slope = top < bottom ? (low.x - high.x) / (low.y - high.y) : 0;

  scan->first_row = MIN (scan->first_row, top);
  scan->end_row = MAX (scan->end_row, bottom);
  for (int row = top; row < bottom; row++)
    {
      int aside = (int) (((float) row + 0.5F - high.y) * slope * FINENESS);
      int x = find_pixel (high.x + (float) aside / FINENESS, self->clip.width);
      gint16 *crossings = scan->crossings[row];
      int i = scan->n_crossings[row];

      if (i == MAX_CROSSINGS)
        continue;
      for (; i > 0 && crossings[i - 1] > x; i--)
        crossings[i] = crossings[i - 1];
      crossings[i] = (gint16) x;
      scan->n_crossings[row]++;
    }
}

void
maze_raster_add_polygon (MazeRaster *self, const MazePoint *corners, guint n_corners,
                         gboolean is_smooth)
{
  Spot to = place (self, corners[n_corners - 1], 0);
  Scan scan;

  memset (scan.n_crossings, 0, sizeof scan.n_crossings);
  scan.first_row = self->clip.height;
  scan.end_row = 0;
  for (guint i = 0; i < n_corners; i++)
    {
      Spot from = to;

      to = place (self, corners[i], 0);
      scan_edge (self, &scan, from.y < to.y ? from : to, from.y < to.y ? to : from);
      if (is_smooth && from.x != to.x && from.y != to.y)
        cover_line (self, from, to);
    }
  for (int row = scan.first_row; row < scan.end_row; row++)
    for (int i = 0; i + 1 < scan.n_crossings[row]; i += 2)
      fill_span (get_row (self, row), scan.crossings[row][i], scan.crossings[row][i + 1],
                 self->color);
}

void
maze_raster_end (MazeRaster *self)
{
  MazeColor color = self->color;

  for (int row = self->first_row; row < self->end_row; row++)
    {
      MazeColor *pixels = get_row (self, row);
      guint8 *coverage = self->coverage[row];

      for (int first = 0; first < self->clip.width; first += sizeof (guint64))
        {
          int end = MIN (first + (int) sizeof (guint64), self->clip.width);
          guint64 any;

          memcpy (&any, coverage + first, sizeof any);
          for (int x = first; any != 0 && x < end; x++)
            pixels[x] = maze_color_mix (pixels[x], color, coverage[x] + (coverage[x] >> 7));
        }
      memset (coverage, 0, self->clip.width);
    }
}
