/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs/mouse/maze-mouse-picture.h"

#include "render/art/maze-mouse-art.h"

#include <math.h>
#include <string.h>

#define MARGIN 8
#define LARGEST_CELL 96
#define LEAST_FONT 6
#define LARGEST_FONT 18
#define LEAST_MOUSE 16

/* Of a character of a monospace font, by its size. */
#define ADVANCE 0.6

/* In the order of MAZE_MOUSE_COLOR_LETTERS. */
static const MazeColor colors[] = { 0x000000, 0x4d94ff, 0xa8a8a8, 0x30e0e8, 0x4fdc4f, 0xffa030,
                                    0xff5c54, 0xffffff, 0xffe81a, 0x0a2ab8, 0x00767e, 0x4a4a50,
                                    0x0c7a18, 0xb85400, 0xb00c14, 0x6a14b0, 0x9c8400 };

/* Of 256. The rest is the paper's, so that the walls stand out on every colour. */
#define COLOR_SHARE 150

G_STATIC_ASSERT (G_N_ELEMENTS (colors) == sizeof MAZE_MOUSE_COLOR_LETTERS - 1);

typedef enum
{
  WALL_UNMARKED, /* it is there, and the program has not set it */
  WALL_MARKED,
  WALL_IMAGINED, /* it is set, and not there */
  WALL_NONE,
} Wall;

typedef struct
{
  const MazeMousePicture *picture;
  double mouse_x; /* in cells */
  double mouse_y;
  double heading; /* in eighths */
  double cell;    /* the rest is in pixels */
  double line;
  double left;
  double bottom;
  MazeSpot first; /* the cells in sight */
  MazeSpot last;
} Layout;

static void
place_mouse (Layout *self)
{
  const MazeMousePicture *picture = self->picture;
  guint step = (guint) picture->step;
  MazePose from = maze_mouse_record_get_state (picture->record, step).pose;
  MazeSimulator to = maze_mouse_record_get_state (picture->record, step + 1);
  double share = to.last_move == MAZE_MOUSE_RESET ? 0 : picture->step - step;

  self->mouse_x = (from.spot.x + share * (to.pose.spot.x - from.spot.x)) / 2;
  self->mouse_y = (from.spot.y + share * (to.pose.spot.y - from.spot.y)) / 2;
  self->heading =
      from.heading + share * remainder (to.pose.heading - from.heading, MAZE_N_HEADINGS);
}

/* Where a maze of that length begins, to lie in the middle or to keep the mouse there. */
static double
find_offset (double room, double length, double mouse)
{
  if (length <= room - 2 * MARGIN)
    return floor ((room - length) / 2);
  return floor (CLAMP (room / 2 - mouse, room - length - MARGIN, MARGIN));
}

static MazeSpot
find_cell (const Layout *self, double x, double y)
{
  return (MazeSpot){ (int) floor ((x - self->left) / self->cell),
                     (int) floor ((self->bottom - y) / self->cell) };
}

static Layout
lay_out (const MazeMousePicture *picture)
{
  const MazeArena *arena = picture->arena;
  int fitting = MIN ((picture->width - 2 * MARGIN) / arena->width,
                     (picture->height - 2 * MARGIN) / arena->height);
  Layout self = { picture, .cell = MAX (MIN (fitting, LARGEST_CELL), picture->least_cell) };

  place_mouse (&self);
  self.line = self.cell < 16 ? 1 : self.cell < 48 ? 2 : 3;
  self.left = find_offset (picture->width, self.cell * arena->width, self.cell * self.mouse_x);
  self.bottom = picture->height -
                find_offset (picture->height, self.cell * arena->height, self.cell * self.mouse_y);

  MazeSpot first = find_cell (&self, 0, picture->height);
  MazeSpot last = find_cell (&self, picture->width, 0);

  self.first = (MazeSpot){ MAX (first.x, 0), MAX (first.y, 0) };
  self.last = (MazeSpot){ MIN (last.x, arena->width - 1), MIN (last.y, arena->height - 1) };
  return self;
}

static double
get_x (const Layout *self, double cells)
{
  return self->left + cells * self->cell;
}

static double
get_y (const Layout *self, double cells)
{
  return self->bottom - cells * self->cell;
}

static void
add_square (const Layout *self, MazeSpot cell, double inset, cairo_t *cr)
{
  cairo_rectangle (cr, get_x (self, cell.x) + inset, get_y (self, cell.y + 1) + inset,
                   self->cell - 2 * inset, self->cell - 2 * inset);
}

static MazeColor
choose_ink (MazeColor ground)
{
  guint lightness = 3 * (ground >> 16) + 6 * (ground >> 8 & 0xff) + (ground & 0xff);

  return lightness > 1280 ? 0x14171f : 0xffffff;
}

/* As large as its length allows, on one row or two. */
static void
draw_text (const Layout *self, MazeSpot cell, const char *text, cairo_t *cr)
{
  int length = (int) strlen (text);
  int n_rows = length > MAZE_MOUSE_TEXT_COLUMNS ? 2 : 1;
  int n_columns = MIN (length, MAZE_MOUSE_TEXT_COLUMNS);
  double fitting = (self->cell - 2 * self->line) / (MAX (n_columns, 3.5) * ADVANCE);
  double size = floor (MIN (fitting, LARGEST_FONT));

  if (size < LEAST_FONT)
    return;
  cairo_set_font_size (cr, size);
  for (int row = 0; row < n_rows; row++, text += n_columns)
    {
      g_autofree char *part = g_strndup (text, n_columns);

      cairo_move_to (cr, round (get_x (self, cell.x + 0.5) - n_columns * ADVANCE * size / 2),
                     round (get_y (self, cell.y + 0.5) + (row - n_rows / 2.0 + 0.86) * size));
      cairo_show_text (cr, part);
    }
  cairo_new_path (cr);
}

/* The start is ringed and the goal framed, so that both show over any colour. */
static void
draw_end (const Layout *self, MazeSpot cell, cairo_t *cr)
{
  const MazeMousePicture *picture = self->picture;
  gboolean is_goal = maze_arena_is_goal (picture->arena, cell);

  if (is_goal)
    add_square (self, cell, self->line + 0.5, cr);
  else if (maze_spot_equal (cell, picture->arena->start))
    cairo_arc (cr, get_x (self, cell.x + 0.5), get_y (self, cell.y + 0.5),
               self->cell / 2 - self->line, 0, 2 * G_PI);
  else
    return;
  maze_set_color (cr, is_goal ? picture->palette->exit : picture->palette->entrance);
  cairo_stroke (cr);
}

static void
draw_cell (const Layout *self, MazeSpot cell, cairo_t *cr)
{
  MazeMouseMarks marks = maze_mouse_record_get_marks (self->picture->record, cell);
  const MazePalette *palette = self->picture->palette;
  MazeColor ground = palette->paper;

  if (marks.color != '\0')
    {
      gsize color = strcspn (MAZE_MOUSE_COLOR_LETTERS, (char[]){ marks.color, '\0' });

      ground = maze_color_mix (ground, colors[color], COLOR_SHARE);
    }
  else if (maze_arena_is_goal (self->picture->arena, cell))
    ground = maze_color_mix (ground, palette->exit, COLOR_SHARE / 3);
  if (ground != palette->paper)
    {
      maze_set_color (cr, ground);
      add_square (self, cell, 0, cr);
      cairo_fill (cr);
    }
  draw_end (self, cell, cr);
  if (*marks.text != '\0')
    {
      maze_set_color (cr, choose_ink (ground));
      draw_text (self, cell, marks.text, cr);
    }
}

static void
add_walls (const Layout *self, MazeSpot cell, Wall kind, cairo_t *cr)
{
  const MazeArena *arena = self->picture->arena;
  guint8 marked = maze_mouse_record_get_marks (self->picture->record, cell).walls;

  /* The south and west walls are those of a neighbour, but at the edge. */
  const gboolean is_own[] = { TRUE, TRUE, cell.y == self->first.y, cell.x == self->first.x };

  for (int side = 0; side < MAZE_N_SIDES; side++)
    {
      MazePose edge =
          maze_pose_advance ((MazePose){ { 2 * cell.x + 1, 2 * cell.y + 1 }, 2 * side }, 1);
      gboolean is_real = maze_arena_is_wall (arena, edge.spot);
      Wall wall = marked & 1 << side ? (is_real ? WALL_MARKED : WALL_IMAGINED)
                                     : (is_real ? WALL_UNMARKED : WALL_NONE);

      if (!is_own[side] || wall != kind)
        continue;

      MazeSpot a = maze_pose_advance (maze_pose_turn (edge, 2), 1).spot;
      MazeSpot b = maze_pose_advance (maze_pose_turn (edge, -2), 1).spot;
      double shift = fmod (cairo_get_line_width (cr) / 2, 1); /* onto whole pixels */

      cairo_move_to (cr, get_x (self, a.x / 2.0) + shift, get_y (self, a.y / 2.0) + shift);
      cairo_line_to (cr, get_x (self, b.x / 2.0) + shift, get_y (self, b.y / 2.0) + shift);
    }
}

static void
draw_walls (const Layout *self, Wall kind, cairo_t *cr)
{
  const MazePalette *palette = self->picture->palette;
  const double dashes[] = { self->line, 3 * self->line };

  maze_set_faint_color (cr, kind == WALL_IMAGINED ? palette->exit : palette->wall,
                        kind == WALL_UNMARKED ? 0.55 : 1);
  cairo_set_line_width (cr, kind == WALL_UNMARKED ? self->line : self->line + 1);
  cairo_set_dash (cr, dashes, kind == WALL_IMAGINED ? G_N_ELEMENTS (dashes) : 0, 0);
  for (int y = self->first.y; y <= self->last.y; y++)
    for (int x = self->first.x; x <= self->last.x; x++)
      add_walls (self, (MazeSpot){ x, y }, kind, cr);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* A cross at the mouse's nose. */
static void
draw_crash (const Layout *self, double angle, cairo_t *cr)
{
  double x = get_x (self, self->mouse_x + cos (angle) / 2);
  double y = get_y (self, self->mouse_y - sin (angle) / 2);
  double reach = MAX (self->cell / 6, 3);

  for (int way = -1; way <= 1; way += 2)
    {
      cairo_move_to (cr, x - reach, y - way * reach);
      cairo_line_to (cr, x + reach, y + way * reach);
    }
  maze_set_color (cr, self->picture->palette->exit);
  cairo_stroke (cr);
}

void
maze_mouse_picture_draw (const MazeMousePicture *self, cairo_t *cr)
{
  Layout layout = lay_out (self);
  double angle = (layout.heading - 2) * 2 * G_PI / MAZE_N_HEADINGS;

  cairo_save (cr);
  maze_set_color (cr, self->palette->backdrop);
  cairo_paint (cr);
  maze_set_color (cr, self->palette->paper);
  cairo_rectangle (cr, layout.left, layout.bottom, layout.cell * self->arena->width,
                   -layout.cell * self->arena->height);
  cairo_fill (cr);

  cairo_select_font_face (cr, "monospace", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_line_width (cr, layout.line < 3 ? 1 : 3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  for (int y = layout.first.y; y <= layout.last.y; y++)
    for (int x = layout.first.x; x <= layout.last.x; x++)
      draw_cell (&layout, (MazeSpot){ x, y }, cr);
  for (Wall kind = 0; kind < WALL_NONE; kind++)
    draw_walls (&layout, kind, cr);

  maze_draw_mouse (cr, self->palette, get_x (&layout, layout.mouse_x),
                   get_y (&layout, layout.mouse_y), MAX (layout.cell, LEAST_MOUSE), angle);
  if (maze_mouse_record_get_state (self->record, (guint) self->step).has_just_crashed)
    draw_crash (&layout, angle, cr);
  cairo_restore (cr);
}

gboolean
maze_mouse_picture_locate (const MazeMousePicture *self, double x, double y, MazeSpot *cell)
{
  Layout layout = lay_out (self);

  *cell = find_cell (&layout, x, y);
  return maze_arena_contains (self->arena, *cell);
}
