/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze-job.h"

/* What fills a folder with files. It owns its data. */
typedef struct
{
  /* On another thread. Returns a sentence on what it wrote; name is the folder's, for that. */
  char *(*write) (gpointer data, GFile *folder, const char *name, MazeProgress *progress,
                  GError **error);
  gpointer data;
  GDestroyNotify free_data;
} MazeFolderWriter;

/* If it failed, sentence is NULL. */
typedef void (*MazeFolderDone) (gpointer owner, const char *sentence, const GError *error);

/* Writes into folder if that is empty, and else into a new one inside it. */
void maze_folder_work_start (MazeJob **slot, MazeFolderWriter writer, GFile *folder,
                             MazeFolderDone done, gpointer owner);
