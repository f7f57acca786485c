/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/tiles/maze-stamps.h"

#include "render/maze-look.h"
#include "render/maze-numerals.h"

#include <string.h>

#define STEPS_PER_ARROW 4
#define RECENT_BITS 9

/* Ground, tints and diagonals combine into more looks than are worth keeping. */
#define MAX_KEPT_BYTES (32 << 20)

typedef struct
{
  guint64 key;
  const MazeColor *stamp;
} Recent;

struct _MazeStamps
{
  GHashTable *by_look;
  Recent recent[1 << RECENT_BITS]; /* spares most calls into the table */

  /* What the stamps were drawn for. */
  int size;
  MazeScene style;
};

MazeStamps *
maze_stamps_new (void)
{
  MazeStamps *self = g_new0 (MazeStamps, 1);

  self->by_look = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  return self;
}

void
maze_stamps_free (MazeStamps *self)
{
  g_hash_table_unref (self->by_look);
  g_free (self);
}

static void
set_style (MazeStamps *self, const MazeScene *scene, int size)
{
  if (size == self->size && scene->palette == self->style.palette &&
      scene->wall_style == self->style.wall_style && scene->shows_grid == self->style.shows_grid &&
      scene->is_thumbnail == self->style.is_thumbnail &&
      (gsize) g_hash_table_size (self->by_look) * size * size * sizeof (MazeColor) <=
          MAX_KEPT_BYTES)
    return;

  g_hash_table_remove_all (self->by_look);
  memset (self->recent, 0, sizeof self->recent);
  self->size = size;
  self->style = (MazeScene){ NULL, scene->palette, scene->wall_style, scene->shows_grid,
                             scene->is_thumbnail };
}

static const MazeColor *
find_or_draw_stamp (MazeStamps *self, MazeLook look)
{
  MazeColor *stamp = g_hash_table_lookup (self->by_look, &look.key);

  if (stamp != NULL)
    return stamp;

  stamp = g_new (MazeColor, (gsize) self->size * self->size);

  cairo_surface_t *surface =
      cairo_image_surface_create_for_data ((guchar *) stamp, CAIRO_FORMAT_RGB24, self->size,
                                           self->size, self->size * (int) sizeof *stamp);
  cairo_t *cr = cairo_create (surface);

  maze_look_draw (look, &self->style, self->size, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_hash_table_insert (self->by_look, g_memdup2 (&look.key, sizeof look.key), stamp);
  return stamp;
}

static inline const MazeColor *
get_stamp (MazeStamps *self, MazeLook look)
{
  Recent *recent =
      &self->recent[look.key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - RECENT_BITS)];

  if (G_UNLIKELY (recent->key != look.key || recent->stamp == NULL))
    *recent = (Recent){ look.key, find_or_draw_stamp (self, look) };
  return recent->stamp;
}

static inline MazeLook *
find_look (MazeLook *looks, const MazeArea *area, MazePosition position)
{
  return &looks[(gsize) (position.row - area->first.row) * (area->end.column - area->first.column) +
                position.column - area->first.column];
}

static inline void
add_arm (MazeLook *looks, const MazeArea *area, MazePosition position, MazeDirection move,
         gboolean is_previous, gboolean has_arrow)
{
  if (!maze_area_is_near (area, position, 0))
    return;

  MazeLook *look = find_look (looks, area, position);

  (is_previous ? &look->previous : &look->path)->arms |= 1 << move;
  if (has_arrow)
    look->arrow = move + 1;
}

/* A diagonal from one tile to another is wider than the corner, and shows on the two beside it. */
static void
add_grazes (MazeLook *looks, const MazeArea *area, MazePosition from, MazePosition to,
            gboolean is_previous)
{
  const MazePosition sides[] = { { from.row, to.column }, { to.row, from.column } };
  MazeDirection corner;

  for (int i = 0; i < 2; i++)
    if (maze_area_is_near (area, sides[i], 0) &&
        maze_direction_find_towards (sides[i], sides[1 - i], &corner))
      {
        MazeLook *look = find_look (looks, area, sides[i]);

        (is_previous ? &look->previous : &look->path)->grazes |= 1 << corner;
      }
}

static void
add_path (MazeLook *looks, const MazeArea *area, const MazePath *path, gboolean is_previous)
{
  for (guint first = 0; path != NULL && first < path->steps; first += MAZE_PATH_MILESTONE_STEPS)
    {
      MazePosition position = path->milestones[first / MAZE_PATH_MILESTONE_STEPS];

      if (!maze_area_is_near (area, position, MAZE_PATH_MILESTONE_STEPS))
        continue;

      for (guint step = first; step < MIN (first + MAZE_PATH_MILESTONE_STEPS, path->steps); step++)
        {
          MazeDirection move = path->moves[step];

          add_arm (looks, area, position, move, is_previous,
                   !is_previous && step % STEPS_PER_ARROW == MIN (2, path->steps - 1));
          if (maze_direction_is_diagonal (move))
            add_grazes (looks, area, position, maze_position_step (position, move), is_previous);
          position = maze_position_step (position, move);
          add_arm (looks, area, position, maze_direction_opposite (move), is_previous, FALSE);
        }
    }
}

/* A wall that has been seen does not reach out to those that have not. */
static MazeLook
tell_seen_from_unseen (MazeLook wall, const MazeScene *scene, MazeIndex index)
{
  wall.is_unseen = !scene->seen_walls[index];
  wall.solid_corners = 0;
  for (MazeDirection side = 0; side < MAZE_N_SIDES && !wall.is_unseen; side++)
    if (!scene->seen_walls[index + scene->grid->offsets[side]])
      wall.wall_arms &= ~(1 << side);
  return wall;
}

static inline MazeLook
complete_look (MazeLook look, const MazeScene *scene, gboolean has_numbers, MazeIndex index)
{
  const MazeGrid *grid = scene->grid;
  const guint8 *tile = grid->tiles + index;
  guint is_line = *tile == MAZE_TILE_WALL && scene->wall_style == MAZE_WALLS_LINES;
  guint joins[MAZE_N_SIDES];
  guint arms = 0;
  guint corners = 0;

  for (MazeDirection move = 0; move < MAZE_N_SIDES; move++)
    {
      joins[move] = is_line & (tile[grid->offsets[move]] == MAZE_TILE_WALL);
      arms |= joins[move] << move;
    }
  for (guint corner = 0; corner < G_N_ELEMENTS (maze_corners); corner++)
    {
      const MazeDirection *sides = maze_corners[corner];

      corners |= (joins[sides[0]] & joins[sides[1]] &
                  (tile[grid->offsets[sides[0]] + grid->offsets[sides[1]]] == MAZE_TILE_WALL))
                 << corner;
    }

  if (scene->seen != NULL && !scene->seen[index])
    return (MazeLook){ .tile = look.path.arms != 0 ? MAZE_TILE_FLOOR : MAZE_TILE_OUTSIDE,
                       .path = look.path };

  if (scene->path_crosses_walls && look.path.arms != 0)
    return (MazeLook){ .tile = MAZE_TILE_FLOOR, .arrow = look.arrow, .path = look.path };

  /* It would peep out from under the tile's number. */
  if (G_UNLIKELY (has_numbers) && (scene->g[index] != MAZE_AMOUNT_NONE ||
                                   (scene->h != NULL && scene->h[index] != MAZE_AMOUNT_NONE)))
    look.key &= ~(MazeLook){ .arrow = 15 }.key;

  /* Put together as numbers, since fields that are set one by one keep a look out of registers. */
  MazeLook rest = { .tile = *tile,
                    .tint = scene->tints != NULL ? scene->tints[index] : MAZE_MARK_NONE,
                    .wall_arms = arms,
                    .solid_corners = corners,
                    .print = scene->prints != NULL ? scene->prints[index] : 0 };

  if (G_UNLIKELY (scene->seen_walls != NULL) && *tile == MAZE_TILE_WALL)
    rest = tell_seen_from_unseen (rest, scene, index);
  if (G_UNLIKELY (grid->ground != NULL) && grid->ground[index] > 1 && maze_tile_is_open (*tile))
    rest.key |= (MazeLook){ .ground = grid->ground[index],
                            .has_numbers = has_numbers && scene->g[index] != MAZE_AMOUNT_NONE }
                    .key;
  return (MazeLook){ .key = look.key | rest.key };
}

/* In blocks of four pixels, which need no call; the last may overlap the one before. */
static inline void
copy_line (MazeColor *to, const MazeColor *from, int size)
{
  for (int x = 0; x < size - 4; x += 4)
    memcpy (to + x, from + x, 4 * sizeof *to);
  memcpy (to + size - 4, from + size - 4, 4 * sizeof *to);
}

void
maze_stamps_draw (MazeStamps *self, MazeColor *pixels, const MazeView *view, const MazeScene *scene)
{
  MazeArea area = maze_view_get_visible (view);
  int size = (int) view->tile;
  int n_columns = area.end.column - area.first.column;
  gboolean has_numbers = maze_scene_shows_numerals (scene, view);

  g_return_if_fail (size >= 4);
  if (n_columns == 0 || area.end.row == area.first.row)
    return;

  int left = view->x + area.first.column * size;
  int cut = MAX (-left, 0);
  int width = MIN (n_columns * size, view->width - left) - cut;
  g_autofree MazeLook *looks =
      g_new0 (MazeLook, (gsize) (area.end.row - area.first.row) * n_columns);
  g_autofree const MazeColor **stamps = g_new (const MazeColor *, n_columns);
  g_autofree MazeColor *line = g_new (MazeColor, (gsize) n_columns * size);

  set_style (self, scene, size);
  add_path (looks, &area, scene->previous_path, TRUE);
  add_path (looks, &area, scene->path, FALSE);

  for (MazePosition first = area.first; first.row < area.end.row; first.row++)
    {
      const MazeLook *row_looks = find_look (looks, &area, first);
      MazeIndex index = maze_grid_index (scene->grid, first);
      int top = view->y + first.row * size;

      for (int i = 0; i < n_columns; i++)
        stamps[i] = get_stamp (self, complete_look (row_looks[i], scene, has_numbers, index + i));
      for (int y = MAX (top, 0); y < MIN (top + size, view->height); y++)
        {
          for (int i = 0; i < n_columns; i++)
            copy_line (line + (gsize) i * size, stamps[i] + (gsize) (y - top) * size, size);
          memcpy (pixels + (gsize) y * view->width + left + cut, line + cut, width * sizeof *line);
        }
    }
}
