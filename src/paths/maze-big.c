/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paths/maze-big.h"

#include <math.h>
#include <string.h>

char *
maze_big_to_digits (const mpz_t number)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (number, 10) + 2), 10, number);
}

gboolean
maze_big_parse (mpz_t number, const char *text)
{
  g_autoptr (GRegex) shape = g_regex_new (
      "^\\s*([0-9]+|[0-9]{1,3}(?:([,. '_’])[0-9]{3})(?:\\2[0-9]{3})*)(?:([eE^])([0-9]{1,5}))?\\s*$",
      0, 0, NULL);
  g_autofree char *plain =
      g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : NULL;
  g_auto (GStrv) parts = plain != NULL ? g_regex_split (shape, plain, 0) : NULL;

  if (parts == NULL || g_strv_length (parts) < 3)
    return FALSE;

  g_autoptr (GString) digits = g_string_new (parts[1]);
  gboolean has_power = g_strv_length (parts) > 5;
  gulong exponent = has_power ? g_ascii_strtoull (parts[4], NULL, 10) : 0;
  g_auto (MazeBig) power = maze_big_new ();

  /* "1.234e5" is no grouped number, and 123456789^99999 is no path's. */
  if (has_power && (*parts[2] != '\0' || (*parts[3] == '^' && digits->len > 3)))
    return FALSE;
  if (*parts[2] != '\0')
    g_string_replace (digits, parts[2], "", 0);
  mpz_set_str (number, digits->str, 10);

  mpz_ui_pow_ui (power.value, 10, exponent);
  if (has_power && *parts[3] == '^')
    mpz_pow_ui (number, number, exponent);
  else
    mpz_mul (number, number, power.value);
  return TRUE;
}

void
maze_big_pick (mpz_t number, const mpz_t most)
{
  gmp_randstate_t random;

  gmp_randinit_default (random);
  gmp_randseed_ui (random, g_random_int ());
  mpz_urandomm (number, random, most);
  mpz_add_ui (number, number, 1);
  gmp_randclear (random);
}

double
maze_big_log10 (const mpz_t number)
{
  long exponent;
  double fraction = mpz_get_d_2exp (&exponent, number);

  return log10 (fraction) + (double) exponent * G_LOG_2_BASE_10;
}
