/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-random.h"
#include "ui/maze-application.h"

typedef struct
{
  GtkApplication *application;
  MazeWindow *window;
  MazeRandom random;
  int largest_side;
  char *folder;          /* nothing is written anywhere else */
  const char *extension; /* that the last file to be saved should have */
  char *doing;
  int patience;     /* how many milliseconds to wait, once, for the work that is under way */
  const char *next; /* nullable: the action to go on with */

  GHashTable *goals;       /* how often each was reached */
  GHashTable *first_texts; /* of the entries, by their goals */
  int n_done;
} Stress;

static inline int
stress_pick (Stress *self, guint bound)
{
  return (int) maze_random_below (&self->random, bound);
}

#define STRESS_PICK_FROM(self, array) ((array)[stress_pick (self, G_N_ELEMENTS (array))])

/* stress-goals.c: what a long run must reach. */
void stress_expect (Stress *self, const char *goal);
void stress_reach (Stress *self, const char *goal);

/* Follows what is in each window from when that closes. */
void stress_watch_leftovers (Stress *self);
guint stress_count_leftovers (void);
void stress_report_leftovers (void);

/* Whether a goal that begins so is still to be reached. */
gboolean stress_misses (Stress *self, const char *prefix);

/* One of the ways to do something, each as often as the others. */
const char *stress_pick_way (Stress *self, const char *what, const char *const *ways);

/* The place of one of those that were reached least. */
guint stress_pick_rarest (Stress *self, GPtrArray *goals);

/* Lists those that were never reached, and returns how many they are. */
guint stress_report_missed (Stress *self);

/* stress-actions.c: the actions of a window and of the application. */
void stress_expect_actions (Stress *self);
gboolean stress_is_enabled (Stress *self, const char *action);

/* parameter is in the text form of a GVariant, but a string needs no quotes. */
void stress_activate (Stress *self, const char *action, const char *parameter);
void stress_activate_any (Stress *self);

/* stress-mazes.c: what takes more than one action. */
void stress_generate (Stress *self);
void stress_drag (Stress *self);
void stress_solve (Stress *self);
void stress_play (Stress *self);
void stress_count_too_much (Stress *self);
void stress_print_too_much (Stress *self);

/* stress-controls.c: buttons, entries and the like, as they are found in a window. */
void stress_use_control (Stress *self, GtkWindow *window);

/* Returns FALSE if the default button cannot be clicked now. */
gboolean stress_confirm (Stress *self, GtkWindow *dialog);

/* stress-dialogs.c */
void stress_expect_dialogs (Stress *self);
const char *stress_get_window_name (GtkWindow *window);

/* Returns FALSE if it is the main window's turn. */
gboolean stress_use_dialog (Stress *self);

/* stress-files.c: files good and bad, and the choice of them. */
void stress_make_files (Stress *self);
char *stress_pick_uri (Stress *self);
void stress_open (Stress *self);
void stress_save_over_a_change (Stress *self);
void stress_paste_text (Stress *self);

/* Returns whether one was open. */
gboolean stress_answer_chooser (Stress *self);
