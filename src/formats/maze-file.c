/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/maze-file.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FIRST_BYTES (1 << 16)

static gboolean
check_size (guint64 n_bytes, GError **error)
{
  if (n_bytes > MAZE_MAX_FILE_BYTES)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE, _ ("A maze file can have at most %d MiB"),
                 (int) (MAZE_MAX_FILE_BYTES >> 20));
  return n_bytes <= MAZE_MAX_FILE_BYTES;
}

static gboolean
fail_with_errno (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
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

/* GIO's messages for these two repeat the whole path. */
static gboolean
check_readable (const char *path, GError **error)
{
  if (g_access (path, R_OK) != 0)
    return fail_with_errno (errno, error);
  return !g_file_test (path, G_FILE_TEST_IS_DIR) || fail_with_errno (EISDIR, error);
}

GBytes *
maze_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path != NULL && !check_readable (path, error))
    return NULL;

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL &&
      !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return maze_stream_load (G_INPUT_STREAM (stream), cancellable, error);
}

static gboolean
write_all (int descriptor, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      gssize written = write (descriptor, data, left);

      if (written < 0 && errno != EINTR)
        return FALSE;
      data += MAX (written, 0);
      left -= MAX (written, 0);
    }
  return TRUE;
}

/* g_file_replace() writes in place when the file has other links or its folder is read-only, and
 * g_file_set_contents() cannot keep a file's permissions; so this is done by hand. */
static gboolean
replace_local_file (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".mazewright-XXXXXX", NULL);
  int failure = 0;

  if (old != NULL && g_access (path, W_OK) != 0)
    return fail_with_errno (errno, error);

  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);

  if (descriptor < 0)
    return fail_with_errno (errno, error);

  /* Some file systems have no permissions to keep. */
  if (old != NULL)
    fchmod (descriptor, old->st_mode & 0777);
  if (!write_all (descriptor, bytes) || fsync (descriptor) != 0)
    failure = errno;
  if (close (descriptor) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && g_rename (temporary, path) != 0)
    failure = errno;
  if (failure == 0)
    return TRUE;

  g_unlink (temporary);
  return fail_with_errno (failure, error);
}

/* A device or a pipe cannot be replaced, only written to. */
static gboolean
write_special_file (const char *path, GBytes *bytes, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return fail_with_errno (errno, error);

  gboolean done = write_all (descriptor, bytes) || fail_with_errno (errno, error);

  close (descriptor);
  return done;
}

gboolean
maze_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  GStatBuf old;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (path == NULL)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable, error);
  if (g_stat (path, &old) != 0)
    return replace_local_file (path, NULL, bytes, error);
  if (!S_ISREG (old.st_mode))
    return write_special_file (path, bytes, error);

  /* A symbolic link stays one. */
  g_autofree char *target = realpath (path, NULL);

  return replace_local_file (target != NULL ? target : path, &old, bytes, error);
}

char *
maze_file_query_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file,
                         G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE
                                                     "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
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
