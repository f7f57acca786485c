/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* SplitMix64. It must never change: saved recipes rely on a seed giving the same maze on every
 * machine and in every release, which GRand does not promise. Start it as { seed }. */
typedef struct
{
  guint64 state;
} MazeRandom;

static inline guint64
maze_random_next (MazeRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Uniform from 0 to bound - 1. */
static inline guint32
maze_random_below (MazeRandom *self, guint32 bound)
{
  for (;;)
    {
      guint64 product = (maze_random_next (self) >> 32) * bound;
      guint32 remainder = (guint32) product;

      /* The few products that would favour small results are drawn again. */
      if (G_LIKELY (remainder >= bound) || remainder >= -bound % bound)
        return product >> 32;
    }
}
