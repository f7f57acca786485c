/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 key;
  gpointer item;
} MazeHeapEntry;

/* A priority queue, lowest key first. It starts as all zeros, and does not own its items. */
typedef struct
{
  GCompareFunc break_tie; /* nullable: orders the items of equal keys */
  MazeHeapEntry *entries;
  gsize length;
  gsize capacity;
} MazeHeap;

void maze_heap_push (MazeHeap *self, guint64 key, gpointer item);
MazeHeapEntry maze_heap_pop (MazeHeap *self);
void maze_heap_clear (MazeHeap *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeHeap, maze_heap_clear)
