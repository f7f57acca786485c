/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-heap.h"

static inline gboolean
comes_before (const MazeHeap *self, MazeHeapEntry a, MazeHeapEntry b)
{
  if (a.key != b.key || self->break_tie == NULL)
    return a.key < b.key;
  return self->break_tie (a.item, b.item) < 0;
}

static inline void
rise (MazeHeap *self, gsize hole, MazeHeapEntry entry)
{
  while (hole > 0 && comes_before (self, entry, self->entries[(hole - 1) / 2]))
    {
      self->entries[hole] = self->entries[(hole - 1) / 2];
      hole = (hole - 1) / 2;
    }
  self->entries[hole] = entry;
}

void
maze_heap_push (MazeHeap *self, guint64 key, gpointer item)
{
  if (self->length == self->capacity)
    {
      self->capacity = MAX (2 * self->capacity, 64);
      self->entries = g_renew (MazeHeapEntry, self->entries, self->capacity);
    }
  rise (self, self->length++, (MazeHeapEntry){ key, item });
}

MazeHeapEntry
maze_heap_pop (MazeHeap *self)
{
  g_return_val_if_fail (self->length > 0, (MazeHeapEntry){ 0 });

  MazeHeapEntry first = self->entries[0];
  MazeHeapEntry last = self->entries[--self->length];
  gsize hole = 0;

  /* The last entry belongs near the bottom, so sinking the hole all the way saves comparisons. */
  for (gsize child = 1; child < self->length; child = 2 * hole + 1)
    {
      if (child + 1 < self->length)
        child += comes_before (self, self->entries[child + 1], self->entries[child]);
      self->entries[hole] = self->entries[child];
      hole = child;
    }
  if (self->length > 0)
    rise (self, hole, last);
  return first;
}

void
maze_heap_clear (MazeHeap *self)
{
  g_clear_pointer (&self->entries, g_free);
  self->length = self->capacity = 0;
}
