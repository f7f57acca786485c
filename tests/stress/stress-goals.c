/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stress.h"

static guint
count (Stress *self, const char *goal)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->goals, goal));
}

void
stress_expect (Stress *self, const char *goal)
{
  if (!g_hash_table_contains (self->goals, goal))
    g_hash_table_insert (self->goals, g_strdup (goal), NULL);
}

void
stress_reach (Stress *self, const char *goal)
{
  g_hash_table_insert (self->goals, g_strdup (goal), GUINT_TO_POINTER (count (self, goal) + 1));
  g_free (self->doing);
  self->doing = g_strdup (goal);
  if (g_getenv ("STRESS_TRACE") != NULL)
    g_printerr ("# %d %s\n", self->n_done, goal);
}

guint
stress_pick_rarest (Stress *self, GPtrArray *goals)
{
  guint rarest = 0;
  guint n_equals = 1;

  for (guint i = 1; i < goals->len; i++)
    {
      guint least = count (self, goals->pdata[rarest]);
      guint times = count (self, goals->pdata[i]);

      if (times < least)
        n_equals = 0;
      if (times <= least && stress_pick (self, ++n_equals) == 0)
        rarest = i;
    }
  return rarest;
}

gboolean
stress_misses (Stress *self, const char *prefix)
{
  GHashTableIter iter;
  gpointer goal, times;

  g_hash_table_iter_init (&iter, self->goals);
  while (g_hash_table_iter_next (&iter, &goal, &times))
    if (times == NULL && g_str_has_prefix (goal, prefix))
      return TRUE;
  return FALSE;
}

const char *
stress_pick_way (Stress *self, const char *what, const char *const *ways)
{
  guint turn = count (self, what);

  stress_reach (self, what);
  return ways[turn % g_strv_length ((char **) ways)];
}

guint
stress_report_missed (Stress *self)
{
  g_autoptr (GList) goals =
      g_list_sort (g_hash_table_get_keys (self->goals), (GCompareFunc) strcmp);
  guint n_missed = 0;

  for (GList *link = goals; link != NULL; link = link->next)
    if (count (self, link->data) == 0)
      {
        g_print ("# never reached: %s\n", (char *) link->data);
        n_missed++;
      }
  return n_missed;
}
