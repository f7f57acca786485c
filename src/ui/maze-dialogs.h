/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The file chooser and the alerts, whose interfaces differ between versions of GTK. All are modal,
 * and go away with their parent. */

typedef enum
{
  MAZE_DECISION_CANCEL,
  MAZE_DECISION_DISCARD,
  MAZE_DECISION_SAVE,
} MazeDecision;

typedef void (*MazeDecided) (GtkWindow *parent, MazeDecision answer);

/* file is NULL if the person cancelled. */
typedef void (*MazeFileChosen) (GtkWindow *parent, GFile *file);

/* Shows a window as a dialog that Escape closes. */
void maze_dialog_present (GtkWindow *dialog, GtkWindow *parent);

void maze_dialog_show_error (GtkWindow *parent, const char *heading, const char *detail);
void maze_dialog_ask_to_save (GtkWindow *parent, const char *name, MazeDecided answered);

/* The chooser begins in the folder of near, which may be NULL. */
void maze_dialog_choose_to_open (GtkWindow *parent, GFile *near, MazeFileChosen chosen);
void maze_dialog_choose_to_save (GtkWindow *parent, GFile *near, const char *name,
                                 MazeFileChosen chosen);
