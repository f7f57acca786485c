/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK's dialogs for files and for printing leak by themselves, and would let a random hand loose on
 * the disk and the printers. The functions that make them are replaced at link time. */

#pragma once

#include <gtk/gtk.h>

#define STRESS_TYPE_CHOOSER (stress_chooser_get_type ())
G_DECLARE_FINAL_TYPE (StressChooser, stress_chooser, STRESS, CHOOSER, GtkNativeDialog)

struct _StressChooser
{
  GtkNativeDialog parent_instance;
  GtkFileChooserAction action;
  char *name; /* the one that is suggested for saving */
  GListStore *files;
};

/* NULL if none is shown. */
StressChooser *stress_chooser_get_shown (void);

/* NULL cancels. */
void stress_chooser_answer (StressChooser *self, const char *path);

/* Printing goes to these files, by turns. */
void stress_print_to (const char *good_path, const char *bad_path);
