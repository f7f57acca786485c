/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-journey-record.h"

#include "model/play/maze-record-file.h"

#define FILE_NAME "journey.ini"
#define GROUP "Journey"
#define ALL_STARS ((1U << MAZE_N_STARS) - 1)

static MazeJourneyRecord
read_record (GKeyFile *file)
{
  MazeJourneyRecord self = { 0 };

  for (guint level = 1; level <= MAZE_N_JOURNEY_LEVELS; level++)
    {
      g_autofree char *key = g_strdup_printf ("level-%u", level);
      gsize length = 0;
      g_autofree int *values = g_key_file_get_integer_list (file, GROUP, key, &length, NULL);

      if (values != NULL && length >= 2)
        {
          self.stars[level] = values[0] & ALL_STARS;
          self.best_times[level] = MAX (values[1], 0);
        }
    }
  return self;
}

MazeJourneyRecord
maze_journey_record_load (void)
{
  g_autoptr (GKeyFile) file = maze_record_file_load (FILE_NAME, GROUP);

  return read_record (file);
}

gboolean
maze_journey_record_add (guint level, guint stars, gint64 milliseconds, GError **error)
{
  g_autoptr (GKeyFile) file = maze_record_file_load (FILE_NAME, GROUP);
  g_autofree char *key = g_strdup_printf ("level-%u", level);
  MazeJourneyRecord old = read_record (file);
  int best = old.best_times[level];

  if (milliseconds > 0 && (best == 0 || milliseconds < best))
    best = (int) MIN (milliseconds, G_MAXINT);
  g_key_file_set_integer_list (file, GROUP, key, (int[]){ (int) (old.stars[level] | stars), best },
                               2);
  return maze_record_file_save (file, FILE_NAME, error);
}

guint
maze_journey_record_count_stars (const MazeJourneyRecord *self)
{
  guint count = 0;

  for (guint level = 1; level <= MAZE_N_JOURNEY_LEVELS; level++)
    for (guint star = 0; star < MAZE_N_STARS; star++)
      count += self->stars[level] >> star & 1;
  return count;
}

guint
maze_journey_record_find_next (const MazeJourneyRecord *self)
{
  guint level = 1;

  for (guint unwon = 1; unwon <= MAZE_N_JOURNEY_LEVELS; unwon++)
    if (self->stars[unwon] == 0)
      return unwon;
  while (level < MAZE_N_JOURNEY_LEVELS && self->stars[level] == ALL_STARS)
    level++;
  return level;
}
