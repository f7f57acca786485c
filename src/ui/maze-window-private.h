/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze-canvas.h"
#include "ui/maze-facts-page.h"
#include "ui/maze-lesson-page.h"
#include "ui/maze-notice.h"
#include "ui/maze-paths-panel.h"
#include "ui/maze-play-page.h"
#include "ui/maze-status-bar.h"
#include "ui/maze-toolbar.h"
#include "ui/maze-transport.h"
#include "ui/maze-window.h"

typedef void (*MazeWindowStep) (MazeWindow *self);

struct _MazeWindow
{
  GtkApplicationWindow parent_instance;

  MazeWorkspace *workspace;

  /* What was asked for, while the person decides about unsaved work. */
  MazeWindowStep next_step;
  GFile *file_to_open;
  MazeDocument *example_to_open;

  MazeMode shown_mode;

  GtkLabel *name_label;
  GtkMenuButton *recent_button;
  MazeToolbar *toolbar;
  MazePlayPage *play_page;
  GtkWidget *workshop;
  MazeCanvas *canvas;
  MazeNotice *notice;
  MazeTransport *transport;
  GtkWidget *panel;
  GtkStack *pages;
  MazePathsPanel *paths_page;
  MazeLessonPage *lesson_page;
  MazeFactsPage *facts_page;
  MazeStatusBar *status_bar;
};

void maze_window_add_actions (MazeWindow *self);
void maze_window_add_play_actions (MazeWindow *self);

/* Adds an action that calls run with object. */
void maze_window_add_command (MazeWindow *self, const char *name, GCallback run, gpointer object);

/* The one place that decides which actions are enabled, and what state they show. */
void maze_window_update_actions (MazeWindow *self);
