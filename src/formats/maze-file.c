/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-file.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "platform/maze-file-identity.h"
#include "platform/maze-file-write.h"

#include <errno.h>
#include <glib/gi18n.h>

#define FIRST_BYTES (1 << 16)

static gboolean
check_size (guint64 n_bytes, GError **error)
{
  if (n_bytes > MAZE_MAX_FILE_BYTES)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE, _ ("A maze file can have at most %d MiB"),
                 (int) (MAZE_MAX_FILE_BYTES >> 20));
  return n_bytes <= MAZE_MAX_FILE_BYTES;
}

GBytes *
maze_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  /* Never room for much more than the limit, which an endless stream would fill. */
  for (gsize room = 0; size == room;)
    {
      gsize n_read;

      room = MIN (MAX (2 * room, FIRST_BYTES), MAZE_MAX_FILE_BYTES + 1);
      data = g_realloc (data, room);
      if (!g_input_stream_read_all (stream, data + size, room - size, &n_read, cancellable,
                                    error) ||
          !check_size (size + n_read, error))
        return NULL;
      size += n_read;
    }
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

/* GIO's messages repeat the whole path. */
static void
shorten_message (GError **error)
{
  static const int usual_causes[] = { ENOENT, EACCES, EISDIR, ENOTDIR };

  for (gsize i = 0; error != NULL && i < G_N_ELEMENTS (usual_causes); i++)
    if (g_error_matches (*error, G_IO_ERROR, g_io_error_from_errno (usual_causes[i])))
      {
        g_free ((*error)->message);
        (*error)->message = g_strdup (g_strerror (usual_causes[i]));
      }
}

GBytes *
maze_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    {
      shorten_message (error);
      return NULL;
    }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL &&
      !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return maze_stream_load (G_INPUT_STREAM (stream), cancellable, error);
}

/* Closing the stream is what replaces the file, unless that is cancelled. */
static gboolean
save_remote_file (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GCancellable) abandoning = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, cancellable, error) &&
      !g_cancellable_set_error_if_cancelled (cancellable, error))
    return g_output_stream_close (stream, NULL, error);

  g_cancellable_cancel (abandoning);
  g_output_stream_close (stream, abandoning, NULL);
  return FALSE;
}

static gboolean
save (GFile *file, GBytes *bytes, MazeWriteMode mode, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  return path != NULL ? maze_write_local_file (path, bytes, mode, cancellable, error)
                      : save_remote_file (file, bytes, cancellable, error);
}

gboolean
maze_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  return save (file, bytes, MAZE_WRITE_BESIDE, cancellable, error);
}

gboolean
maze_file_save_in_place (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  return save (file, bytes, MAZE_WRITE_IN_PLACE, cancellable, error);
}

/* NULL unless it is a regular file. */
static GFileInfo *
query_regular_file (GFile *file, const char *attributes)
{
  g_autofree char *all = g_strconcat (G_FILE_ATTRIBUTE_STANDARD_TYPE ",", attributes, NULL);
  g_autoptr (GFileInfo) info = g_file_query_info (file, all, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
             ? g_steal_pointer (&info)
             : NULL;
}

gboolean
maze_file_is_same (GFile *a, GFile *b)
{
  g_autoptr (GFileInfo) of_a = query_regular_file (a, G_FILE_ATTRIBUTE_ID_FILE);
  g_autoptr (GFileInfo) of_b = query_regular_file (b, G_FILE_ATTRIBUTE_ID_FILE);

  if (of_a == NULL || of_b == NULL)
    return FALSE;

  const char *id = g_file_info_get_attribute_string (of_a, G_FILE_ATTRIBUTE_ID_FILE);

  return id != NULL
             ? g_strcmp0 (id, g_file_info_get_attribute_string (of_b, G_FILE_ATTRIBUTE_ID_FILE)) ==
                   0
             : g_file_equal (a, b);
}

static gboolean
has_maze_extension (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name != NULL ? name : "", -1);

  return g_str_has_suffix (lower, ".maze");
}

static gboolean
begins_as_maze (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  char start[sizeof "maze "] = "";

  return stream != NULL &&
         g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start - 1, NULL, NULL,
                                  NULL) &&
         g_str_equal (start, "maze ");
}

gboolean
maze_file_is_native (GFile *file)
{
  g_autoptr (GFileInfo) info =
      query_regular_file (file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_UNIX_NLINK);
  const char *path = g_file_peek_path (file);
  int descriptor;
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *target = path != NULL ? maze_follow_links (path, &descriptor) : NULL;

  if (info == NULL || g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) == 0)
    return FALSE;

  /* The other names of a hard link cannot be looked up, so there the contents decide. */
  return has_maze_extension (name) || has_maze_extension (target) ||
         (g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) > 1 &&
          begins_as_maze (file));
}

char *
maze_file_query_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info =
      query_regular_file (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE);

  if (info == NULL)
    return NULL;

  const char *tag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);

  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT, tag != NULL ? tag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

char *
maze_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

gboolean
maze_fail_file_too_large (GError **error)
{
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE, _ ("The file would be larger than %d MiB"),
               (int) (MAZE_MAX_FILE_BYTES >> 20));
  return FALSE;
}
