/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-folder-work.h"

#include "export/maze-file-set.h"
#include "formats/maze-file.h"

typedef struct
{
  MazeFolderWriter writer;
  GFile *folder;
  MazeFolderDone done;
  char *sentence;
} Work;

static void
work_free (gpointer data)
{
  Work *self = data;

  self->writer.free_data (self->writer.data);
  g_object_unref (self->folder);
  g_free (self->sentence);
  g_free (self);
}

static gboolean
run (gpointer data, MazeJob *job, GError **error)
{
  Work *self = data;
  g_autoptr (GFile) folder = maze_find_empty_folder (self->folder);
  g_autofree char *name = maze_file_get_display_name (folder);

  self->sentence =
      self->writer.write (self->writer.data, folder, name, maze_job_get_progress (job), error);
  return self->sentence != NULL;
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  Work *self = data;

  self->done (owner, self->sentence, error);
}

void
maze_folder_work_start (MazeJob **slot, MazeFolderWriter writer, GFile *folder, MazeFolderDone done,
                        gpointer owner)
{
  static const MazeJobKind kind = { run, finish, work_free };
  Work work = { writer, g_object_ref (folder), done };

  maze_job_start (slot, &kind, g_memdup2 (&work, sizeof work), owner);
}
