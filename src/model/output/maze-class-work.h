/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/maze-class-set.h"
#include "marking/maze-mark-sheet.h"
#include "model/output/maze-preview.h"

/* A teacher's two jobs, and what their dialogs show of them. */

/* Unless it failed, sentence says what was written where. */
typedef void (*MazeClassSetDone) (gpointer owner, const char *sentence, const GError *error);

/* Writes into folder if that is empty, and else into a new one inside it. */
void maze_class_set_start (MazeJob **slot, const MazeClassSet *set, GFile *folder,
                           MazeClassSetDone done, gpointer owner);

/* The owner takes sheet, which is NULL if it failed. */
typedef void (*MazeMarkSheetDone) (gpointer owner, MazeMarkSheet *sheet, const GError *error);

void maze_mark_sheet_start (MazeJob **slot, GFile *mazes, GFile *answers, MazeMarkingRules rules,
                            MazeMarkSheetDone done, gpointer owner);

/* The first maze; and the maze of a row, with its answer on it. */
MazePreview maze_preview_class_set (const MazeClassSet *set, const MazePalette *palette);
MazePreview maze_preview_mark_row (const MazeMarkRow *row, const MazePalette *palette);
