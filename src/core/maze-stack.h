/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Numbers on a stack, for loops that push once a tile, where a call into GArray would cost more
 * than the rest of the loop. It starts as all zeros. */
typedef struct
{
  guint32 *items;
  gsize length;
  gsize capacity;
} MazeStack;

static inline void
maze_stack_push (MazeStack *self, guint32 item)
{
  if (G_UNLIKELY (self->length == self->capacity))
    {
      self->capacity = MAX (2 * self->capacity, 64);
      self->items = g_renew (guint32, self->items, self->capacity);
    }
  self->items[self->length++] = item;
}

static inline guint32
maze_stack_pop (MazeStack *self)
{
  return self->items[--self->length];
}

static inline guint32 *
maze_stack_top (MazeStack *self)
{
  return &self->items[self->length - 1];
}

/* Removes an item from anywhere; the top one takes its place. */
static inline guint32
maze_stack_take (MazeStack *self, gsize place)
{
  guint32 item = self->items[place];

  self->items[place] = maze_stack_pop (self);
  return item;
}

/* For a search by levels: makes next_level the level, and leaves it empty. */
static inline void
maze_stack_trade (MazeStack *level, MazeStack *next_level)
{
  MazeStack finished = *level;

  *level = *next_level;
  *next_level = (MazeStack){ finished.items, 0, finished.capacity };
}

static inline void
maze_stack_clear (MazeStack *self)
{
  g_free (self->items);
  *self = (MazeStack){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeStack, maze_stack_clear)
