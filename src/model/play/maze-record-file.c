/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-record-file.h"

#include <glib/gstdio.h>

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "mazewright", name, NULL);
}

/* Returns the text of a file that is damaged; else NULL. */
static char *
load_whole (GKeyFile *file, const char *path)
{
  g_autofree char *text = NULL;
  gsize length;

  return g_file_get_contents (path, &text, &length, NULL) &&
                 !g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL)
             ? g_steal_pointer (&text)
             : NULL;
}

GKeyFile *
maze_record_file_load (const char *name, const char *group)
{
  GKeyFile *file = g_key_file_new ();
  g_autofree char *path = build_path (name);
  g_autofree char *damaged = load_whole (file, path);
  g_auto (GStrv) lines = g_strsplit (damaged != NULL ? damaged : "", "\n", 0);

  for (char **line = lines; *line != NULL; line++)
    {
      char *sign = *line + strspn (*line, G_CSET_a_2_z G_CSET_DIGITS "-");

      if (sign == *line || *sign != '=' || !g_str_is_ascii (sign))
        continue;
      *sign = '\0';
      g_key_file_set_value (file, group, *line, sign + 1);
    }
  return file;
}

gboolean
maze_record_file_save (GKeyFile *file, const char *name, GError **error)
{
  g_autoptr (GKeyFile) old = g_key_file_new ();
  g_autofree char *path = build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *damaged = load_whole (old, path);

  g_mkdir_with_parents (folder, 0700);
  if (damaged != NULL)
    g_rename (path, aside);
  return g_key_file_save_to_file (file, path, error);
}
