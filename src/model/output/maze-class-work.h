/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-class-set.h"
#include "marking/maze-mark-sheet.h"
#include "model/output/maze-folder-work.h"
#include "model/output/maze-preview.h"

/* A teacher's two jobs, and what their dialogs show of them. */

MazeFolderWriter maze_folder_writer_class_set (const MazeClassSet *set);

/* The owner takes sheet, which is NULL if it failed. */
typedef void (*MazeMarkSheetDone) (gpointer owner, MazeMarkSheet *sheet, const GError *error);

void maze_mark_sheet_start (MazeJob **slot, GFile *mazes, GFile *answers, MazeMarkingRules rules,
                            MazeMarkSheetDone done, gpointer owner);

/* The first maze; and the maze of a row, with its answer on it. */
MazePreview maze_preview_class_set (const MazeClassSet *set, const MazePalette *palette);
MazePreview maze_preview_mark_row (const MazeMarkRow *row, const MazePalette *palette);
