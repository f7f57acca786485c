/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)

gpointer
maze_allocate_scattered (gsize n_items, gsize item_size)
{
  char *memory = g_malloc0_n (n_items, item_size);

#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (n_items * item_size >= skipped + HUGE_PAGE)
    madvise (memory + skipped, (n_items * item_size - skipped) / HUGE_PAGE * HUGE_PAGE,
             MADV_HUGEPAGE);
#endif
  return memory;
}
