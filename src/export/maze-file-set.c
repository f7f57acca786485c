/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/maze-file-set.h"

#include "formats/maze-file.h"

#include <glib/gi18n.h>

struct _MazeFileSet
{
  GPtrArray *made; /* GFile */
};

MazeFileSet *
maze_file_set_new (void)
{
  MazeFileSet *self = g_new (MazeFileSet, 1);

  self->made = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

void
maze_file_set_keep (MazeFileSet *self)
{
  g_ptr_array_set_size (self->made, 0);
}

void
maze_file_set_free (MazeFileSet *self)
{
  for (guint i = self->made->len; i > 0; i--)
    g_file_delete (self->made->pdata[i - 1], NULL, NULL);
  g_ptr_array_unref (self->made);
  g_free (self);
}

gboolean
maze_check_file_unused (GFile *file, GError **error)
{
  if (!g_file_query_exists (file, NULL))
    return TRUE;

  g_autofree char *name = maze_file_get_display_name (file);

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_EXISTS,
      _ ("The folder already has “%s”; choose a new folder, so that two sets are not mixed"), name);
  return FALSE;
}

gboolean
maze_file_set_make_folder (MazeFileSet *self, GFile *folder, GError **error)
{
  if (g_file_query_exists (folder, NULL))
    return TRUE;
  if (!g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;
  g_ptr_array_add (self->made, g_object_ref (folder));
  return TRUE;
}

gboolean
maze_file_set_put (MazeFileSet *self, GFile *folder, const char *stem, const char *extension,
                   GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) contents = bytes;
  g_autofree char *name = g_strconcat (stem, extension, NULL);
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GOutputStream) stream =
      contents != NULL && maze_check_file_unused (file, error)
          ? G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, error))
          : NULL;

  if (stream == NULL)
    return FALSE;
  g_ptr_array_add (self->made, g_steal_pointer (&file));
  return g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL),
                                    g_bytes_get_size (contents), NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error);
}

GFile *
maze_find_empty_folder (GFile *chosen)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      chosen, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GFileInfo) first =
      children != NULL ? g_file_enumerator_next_file (children, NULL, NULL) : NULL;

  if (first == NULL)
    return g_object_ref (chosen);
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", _ ("Mazes"), number);
      g_autoptr (GFile) folder = g_file_get_child (chosen, name);

      if (!g_file_query_exists (folder, NULL))
        return g_steal_pointer (&folder);
    }
}
