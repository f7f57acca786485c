/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-file-name.h"

#include "model/output/maze-export-type.h"

#include <string.h>

#define MAX_NAME_BYTES 255
#define FITTED_CHARS 50

const char *
maze_file_name_get_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_regex_match_simple ("^\\.[0-9]?[a-z][a-z0-9]{0,7}$", dot,
                                              G_REGEX_CASELESS | G_REGEX_RAW, 0)
             ? dot
             : "";
}

char *
maze_file_name_fit (const char *name)
{
  if (strlen (name) <= MAX_NAME_BYTES)
    return g_strdup (name);

  g_autofree char *beginning = g_utf8_substring (name, 0, FITTED_CHARS);

  return g_strconcat (beginning, maze_file_name_get_extension (name), NULL);
}

gboolean
maze_file_is_granted (GFile *file)
{
  g_autoptr (GFile) documents = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  const char *path = g_file_peek_path (file);

  /* A sandbox may have a runtime folder of its own. */
  return g_file_has_prefix (file, documents) ||
         (path != NULL &&
          g_regex_match_simple ("^/run/(flatpak|user/[0-9]+)/doc/", path, G_REGEX_RAW, 0));
}

/* The chooser has asked about replacing only the very name that was typed. */
static GFile *
add_extension (GFile *file, const char *extension)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = g_strconcat (uri, extension, NULL);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);
  gboolean is_free = g_file_is_native (file) && !maze_file_is_granted (file) &&
                     !g_file_query_exists (file, NULL) && !g_file_query_exists (longer, NULL);

  return g_object_ref (is_free ? longer : file);
}

GFile *
maze_file_settle_name (GFile *typed, const char *extension, gboolean takes_any_target)
{
  g_autofree char *name = g_file_get_basename (typed);
  const char *own = maze_file_name_get_extension (name);

  if (*own == '\0')
    return add_extension (typed, extension);
  if (g_ascii_strcasecmp (own, extension) == 0 ||
      (takes_any_target && maze_export_type_find_for_file (name) < maze_count_export_types ()))
    return g_object_ref (typed);
  return NULL;
}
