/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-scores.h"

#include "model/play/maze-record-file.h"

#define FILE_NAME "scores.ini"
#define GROUP "Best times"

static const char *const keys[] = { "easy", "normal", "hard" };

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static GArray *
read_times (GKeyFile *file, MazeDifficulty difficulty)
{
  g_autofree char *value = g_key_file_get_value (file, GROUP, keys[difficulty], NULL);
  g_auto (GStrv) words = g_strsplit (value != NULL ? value : "", ";", 0);
  GArray *times = g_array_new (FALSE, FALSE, sizeof (int));
  guint64 time;

  for (guint i = 0; words[i] != NULL && times->len < MAZE_N_SCORES; i++)
    if (g_ascii_string_to_unsigned (words[i], 10, 1, G_MAXINT, &time, NULL))
      g_array_append_vals (times, &(int){ (int) time }, 1);
  g_array_sort (times, compare_times);
  return times;
}

GArray *
maze_scores_list (MazeDifficulty difficulty)
{
  g_autoptr (GKeyFile) file = maze_record_file_load (FILE_NAME, GROUP);

  return read_times (file, difficulty);
}

guint
maze_scores_add (MazeDifficulty difficulty, gint64 milliseconds, GError **error)
{
  g_autoptr (GKeyFile) file = maze_record_file_load (FILE_NAME, GROUP);
  g_autoptr (GArray) times = read_times (file, difficulty);
  int time = (int) CLAMP (milliseconds, 1, G_MAXINT);
  guint place = 0;

  while (place < times->len && g_array_index (times, int, place) <= time)
    place++;
  if (place == MAZE_N_SCORES)
    return 0;

  g_array_insert_val (times, place, time);
  g_key_file_set_integer_list (file, GROUP, keys[difficulty], &g_array_index (times, int, 0),
                               MIN (times->len, MAZE_N_SCORES));
  maze_record_file_save (file, FILE_NAME, error);
  return place + 1;
}
