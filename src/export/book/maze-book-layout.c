/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-layout.h"

#define HEADER_HEIGHT 30
#define FOOTER_HEIGHT 16
#define GAP 16

MazeFrame
maze_book_get_body (const MazeBook *self, guint page)
{
  return (MazeFrame){ self->margin + (page % 2 == 0 ? self->gutter : 0), self->margin,
                      self->paper.width - 2 * self->margin - self->gutter,
                      self->paper.height - 2 * self->margin };
}

static MazeFrame
shorten (MazeFrame frame, double top, double bottom)
{
  return (MazeFrame){ frame.x, frame.y + top, frame.width, frame.height - top - bottom };
}

static MazeFrame
get_slot (MazeFrame whole, guint n_slots, guint n_across, guint slot)
{
  guint n_down = (n_slots + n_across - 1) / n_across;
  guint row = slot / n_across;
  double width = (whole.width + GAP) / n_across;
  double height = (whole.height + GAP) / n_down;

  return (MazeFrame){ whole.x + slot % n_across * width, whole.y + row * height, width - GAP,
                      height - GAP };
}

/* The arrangement in which mazes of that proportion come out largest. */
static guint
count_across (MazeFrame whole, guint n_slots, double proportion)
{
  guint best = 1;
  double widest = 0;

  for (guint n_across = 1; n_across <= n_slots; n_across++)
    {
      MazeFrame slot = get_slot (whole, n_slots, n_across, 0);
      double width = MIN (slot.width, slot.height / proportion);

      if (width > widest)
        {
          widest = width;
          best = n_across;
        }
    }
  return best;
}

static MazeFrame
get_usual_body (const MazeBook *self)
{
  return (MazeFrame){ .width = self->paper.width - 2 * MAZE_USUAL_BOOK_MARGIN,
                      .height = self->paper.height - 2 * MAZE_USUAL_BOOK_MARGIN - HEADER_HEIGHT };
}

static MazeFrame
get_puzzle_slot (const MazeBook *self, MazeFrame whole, guint slot)
{
  return get_slot (whole, self->per_page, count_across (get_usual_body (self), self->per_page, 1),
                   slot);
}

static MazeFrame
get_room (const MazeBook *self, guint page, gboolean has_header)
{
  return shorten (maze_book_get_body (self, page), has_header ? HEADER_HEIGHT : 0,
                  self->has_page_numbers ? FOOTER_HEIGHT : 0);
}

MazeFrame
maze_book_get_puzzle_frame (const MazeBook *self, guint page, guint slot)
{
  gboolean has_header = self->has_name_line || maze_book_get_running_title (self) != NULL;

  return shorten (get_puzzle_slot (self, get_room (self, page, has_header), slot),
                  MAZE_CAPTION_HEIGHT, self->has_recipes ? MAZE_SMALL_PRINT_HEIGHT : 0);
}

MazeFrame
maze_book_get_answer_frame (const MazeBook *self, guint page, guint slot, guint per_page)
{
  MazeFrame room = get_room (self, page, TRUE);
  double proportion = self->fills_frame ? maze_book_get_proportion (self) : 1;

  return shorten (get_slot (room, per_page, count_across (room, per_page, proportion), slot),
                  MAZE_CAPTION_HEIGHT, 0);
}

double
maze_book_get_proportion (const MazeBook *self)
{
  MazeFrame slot = get_puzzle_slot (self, get_usual_body (self), 0);
  double height = slot.height - MAZE_CAPTION_HEIGHT - 2 * MAZE_LABEL_BAND;

  return CLAMP (height / MAX (slot.width, 1), 0.25, 4);
}
