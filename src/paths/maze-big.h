/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <gmp.h>

/* A whole number of any size that frees itself: g_auto (MazeBig) n = maze_big_new (); n.value. */
typedef struct
{
  mpz_t value;
} MazeBig;

static inline MazeBig
maze_big_new (void)
{
  MazeBig self;

  mpz_init (self.value);
  return self;
}

static inline void
maze_big_clear (MazeBig *self)
{
  mpz_clear (self->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeBig, maze_big_clear)

/* Plain decimal digits, from g_malloc(). */
char *maze_big_to_digits (const mpz_t number);

/* Reads a whole number as people type one: "1,000,000", "1 000 000", "1e6" or "10^6", with digits
 * of any width. */
gboolean maze_big_parse (mpz_t number, const char *text);

/* Any number from 1 to most, each as likely as any other. */
void maze_big_pick (mpz_t number, const mpz_t most);

double maze_big_log10 (const mpz_t number);
