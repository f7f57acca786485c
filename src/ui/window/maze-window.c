/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/maze-window.h"

#include "model/play/maze-play-captions.h"
#include "ui/canvas/maze-canvas-input.h"
#include "ui/canvas/maze-drawing-bar.h"
#include "ui/canvas/maze-repair-bar.h"
#include "ui/canvas/maze-transport.h"
#include "ui/desktop/maze-theme.h"
#include "ui/panels/maze-side-panel.h"
#include "ui/play/maze-play-page.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-column.h"
#include "ui/widgets/maze-notice.h"
#include "ui/widgets/maze-projector.h"
#include "ui/widgets/maze-widgets.h"
#include "ui/window/maze-keys.h"
#include "ui/window/maze-recent-menu.h"
#include "ui/window/maze-status-bar.h"
#include "ui/window/maze-toolbar.h"
#include "ui/window/maze-window-state.h"

#include <glib/gi18n.h>

struct _MazeWindow
{
  GtkApplicationWindow parent_instance;

  MazeWorkspace *workspace;
  MazeDraft *draft;
  MazePlayPage *play_page; /* NULL until it is first shown */

  GtkMenuButton *recent_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  MazeToolbar *toolbar;
  MazeColumn *play_column;

  MazeColumn *repair_column;
  MazeDrawingBar *drawing_bar;
  MazeCanvas *canvas;
  MazeNotice *notice;
  MazeNotice *announcement;
  MazeColumn *transport_column;
  GtkWidget *panel_column;
  MazeSidePanel *panel;
  MazeStatusBar *status_bar;
};

G_DEFINE_FINAL_TYPE (MazeWindow, maze_window, GTK_TYPE_APPLICATION_WINDOW)

static char *
get_name (MazeWindow *self)
{
  const MazeDeal *deal = maze_play_get_deal (self->workspace->play);

  /* A narrow window has room for no more. */
  if (deal != NULL)
    return maze_caption_deal_briefly (deal);

  g_autofree char *name = maze_model_dup_name (self->workspace->model);

  return g_strconcat (maze_model_is_modified (self->workspace->model) ? "• " : "", name, NULL);
}

static char *
get_whole_name (MazeWindow *self)
{
  const MazeDeal *deal = maze_play_get_deal (self->workspace->play);
  g_autofree char *name = deal != NULL ? maze_caption_deal (deal) : get_name (self);

  return g_strconcat (name, " – Mazewright", NULL);
}

static void
build_play_page (MazeWindow *self)
{
  if (self->play_page != NULL)
    return;
  self->play_page = maze_column_build_child (self->play_column, MAZE_TYPE_PLAY_PAGE);
  maze_play_page_bind (self->play_page, self->workspace->play, self->workspace->choices);
}

static void
build_repair_bar (MazeWindow *self)
{
  MazeRepairBar *bar = maze_column_build_child (self->repair_column, MAZE_TYPE_REPAIR_BAR);

  if (bar != NULL)
    g_object_set (bar, "repair", self->workspace->repair, NULL);
}

static void
build_transport (MazeWindow *self)
{
  MazeTransport *transport = maze_column_build_child (self->transport_column, MAZE_TYPE_TRANSPORT);

  if (transport != NULL)
    maze_transport_bind (transport, self->workspace->animator, self->workspace->playback,
                         self->workspace->choices);
}

static gboolean
shows_game (MazeWindow *self)
{
  return self->workspace->choices->mode == MAZE_MODE_PLAY && self->play_page != NULL;
}

/* The keys of a mode are its drawing area's. */
static void
focus_maze (MazeWindow *self)
{
  gtk_widget_grab_focus (shows_game (self) ? GTK_WIDGET (self->play_page)
                                           : GTK_WIDGET (self->canvas));
}

/* GTK 4.8 would wait for a frame to move the focus, and leaks a column that is hidden twice by
 * then. */
static void
on_column_hidden (MazeWindow *self, GtkWidget *column)
{
  if (gtk_widget_get_focus_child (column) != NULL)
    focus_maze (self);
}

static gboolean
rescue_focus (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    focus_maze (MAZE_WINDOW (window));
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 leaves the focus inside a menu that has shown a submenu, and then no key works. */
static void
on_menu_closed (MazeWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), rescue_focus, NULL, NULL);
}

static void
on_menu_built (MazeWindow *self)
{
  if (gtk_menu_button_get_popover (self->menu_button) != NULL)
    maze_listen (gtk_menu_button_get_popover (self->menu_button), "closed", on_menu_closed, self);
}

static void
show_notice (MazeWindow *self, const char *sentence)
{
  if (shows_game (self))
    maze_play_page_notify (self->play_page, sentence);
  else
    maze_notice_show_in_passing (self->notice, sentence);
}

void
maze_window_announce (MazeWindow *self, const char *sentence, const char *button,
                      const char *action)
{
  maze_notice_show (self->announcement, sentence, button, action);
}

void
maze_window_offer (MazeWindow *self, const char *label, const char *action)
{
  maze_notice_offer (self->announcement, label, action);
}

void
maze_window_reword (MazeWindow *self, const char *sentence, const char *replacement)
{
  maze_notice_reword (self->announcement, sentence, replacement);
}

void
maze_window_close_notices (MazeWindow *self)
{
  maze_notice_close (self->notice);
  maze_notice_close (self->announcement);
}

void
maze_window_ask_for_number (MazeWindow *self)
{
  g_object_set (self->workspace->choices, "show-panel", TRUE, "panel-page", "paths", NULL);
  maze_side_panel_ask_for_number (self->panel);
}

MazeWorkspace *
maze_window_get_workspace (gpointer self)
{
  return MAZE_WINDOW (self)->workspace;
}

MazeCanvas *
maze_window_get_canvas (MazeWindow *self)
{
  return self->canvas;
}

MazeDraft *
maze_window_get_draft (MazeWindow *self)
{
  return self->draft;
}

static void
advance (gpointer self, gint64 milliseconds)
{
  maze_animator_advance (MAZE_WINDOW (self)->workspace->animator, (double) milliseconds / 1000);
}

/* A class should see the pseudocode. */
static void
on_fullscreened (MazeWindow *self)
{
  MazeChoices *choices = self->workspace->choices;

  maze_notice_close (self->notice);
  if (!gtk_window_is_fullscreen (GTK_WINDOW (self)))
    return;
  if (choices->mode == MAZE_MODE_EDIT || maze_playback_is_open (self->workspace->playback))
    g_object_set (choices, "show-panel", TRUE, "panel-page", "algorithm", NULL);
  show_notice (self, _ ("Press F11 to leave the full screen."));
}

static void
show_workspace (MazeWindow *self, MazeWorkspace *workspace)
{
  MazeCanvasInput *input = maze_canvas_input_attach (self->canvas, workspace->drag,
                                                     workspace->animator, workspace->choices);

  maze_canvas_bind (self->canvas, workspace->scene, workspace->choices);
  maze_toolbar_bind (self->toolbar, workspace->choices);
  maze_drawing_bar_bind (self->drawing_bar, workspace->choices);
  maze_side_panel_bind (self->panel, workspace->selection, workspace->shown_path,
                        workspace->playback, workspace->facts, workspace->choices);
  maze_status_bar_bind (self->status_bar, workspace->winnable, workspace->play,
                        workspace->activity);
  g_object_bind_property (self->canvas, "position", self->status_bar, "position",
                          G_BINDING_DEFAULT);
  g_object_bind_property (workspace->choices, "show-panel", self->panel_column, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (workspace->repair, "wanted", self->repair_column, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (workspace->animator, "shown", self->transport_column, "visible",
                          G_BINDING_SYNC_CREATE);
  maze_listen (self->panel_column, "hide", on_column_hidden, self);
  maze_listen (self->repair_column, "hide", on_column_hidden, self);
  maze_listen (self->transport_column, "hide", on_column_hidden, self);
  maze_widget_animate_while (GTK_WIDGET (self), advance, workspace->animator, "playing");
  maze_follow (workspace->model, "notify", self);
  maze_follow (workspace->play, "changed", self);
  maze_object_update (self);

  /* After the bindings, which show the mode's page. */
  g_signal_connect_object (workspace->choices, "notify::mode", G_CALLBACK (focus_maze), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  maze_listen (workspace, "notice", show_notice, self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  maze_listen (input, "notice", show_notice, self);
  maze_listen (self->draft, "failed", show_notice, self);

  /* Whoever has begun to work has read a notice, or does not care to. */
  maze_listen (workspace->model, "edited", maze_window_close_notices, self);
  maze_listen (workspace->playback, "notify::open", maze_notice_close, self->announcement);
  maze_listen (workspace->selection, "notify::item", maze_notice_close, self->announcement);
}

static void
maze_window_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (maze_window_parent_class)->css_changed (widget, change);
  if (MAZE_WINDOW (widget)->workspace != NULL)
    g_object_set (MAZE_WINDOW (widget)->workspace->choices, "palette",
                  maze_theme_get_palette (widget), NULL);
}

/* Its work ends here, since a task may keep a closed window alive for a while. */
static void
maze_window_unrealize (GtkWidget *widget)
{
  maze_tasks_cancel (MAZE_WINDOW (widget)->workspace->tasks);
  g_clear_object (&MAZE_WINDOW (widget)->draft);
  GTK_WIDGET_CLASS (maze_window_parent_class)->unrealize (widget);
}

/* GTK's group of actions can outlive the window, and would go on telling it of their changes. */
static void
remove_actions (MazeWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), names[i]);
}

static void
maze_window_dispose (GObject *object)
{
  remove_actions (MAZE_WINDOW (object));
  g_clear_object (&MAZE_WINDOW (object)->draft);
  G_OBJECT_CLASS (maze_window_parent_class)->dispose (object);
}

static void
maze_window_class_init (MazeWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_window_dispose;
  GTK_WIDGET_CLASS (klass)->css_changed = maze_window_css_changed;
  GTK_WIDGET_CLASS (klass)->unrealize = maze_window_unrealize;

  maze_class_add_stored (klass, "workspace", MAZE_TYPE_WORKSPACE, MazeWindow, workspace);
  maze_class_add_computed (klass, "maze-name", G_TYPE_STRING, get_name);
  maze_class_add_computed (klass, "whole-name", G_TYPE_STRING, get_whole_name);

  g_type_ensure (MAZE_TYPE_CANVAS);
  g_type_ensure (MAZE_TYPE_COLUMN);
  g_type_ensure (MAZE_TYPE_DRAWING_BAR);
  g_type_ensure (MAZE_TYPE_NOTICE);
  g_type_ensure (MAZE_TYPE_SIDE_PANEL);
  g_type_ensure (MAZE_TYPE_STATUS_BAR);
  g_type_ensure (MAZE_TYPE_TOOLBAR);
  maze_class_set_template (klass, "window/maze-window.ui");
  maze_class_bind (klass, MazeWindow, recent_button);
  maze_class_bind (klass, MazeWindow, menu_button);
  maze_class_bind (klass, MazeWindow, main_menu);
  maze_class_bind (klass, MazeWindow, toolbar);
  maze_class_bind (klass, MazeWindow, play_column);
  maze_class_bind (klass, MazeWindow, repair_column);
  maze_class_bind (klass, MazeWindow, drawing_bar);
  maze_class_bind (klass, MazeWindow, canvas);
  maze_class_bind (klass, MazeWindow, notice);
  maze_class_bind (klass, MazeWindow, announcement);
  maze_class_bind (klass, MazeWindow, transport_column);
  maze_class_bind (klass, MazeWindow, panel_column);
  maze_class_bind (klass, MazeWindow, panel);
  maze_class_bind (klass, MazeWindow, status_bar);
  maze_class_bind_callback (klass, build_play_page);
  maze_class_bind_callback (klass, build_repair_bar);
  maze_class_bind_callback (klass, build_transport);
  maze_class_bind_callback (klass, on_menu_built);
}

static void
maze_window_init (MazeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_menu_button_set_model_lazily (self->menu_button, self->main_menu);
  maze_projector_attach (GTK_WINDOW (self));
  maze_recent_menu_attach (self->recent_button);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
  maze_widget_mend_accessible_names (GTK_WIDGET (self));
}

MazeWindow *
maze_window_new (GtkApplication *application)
{
  g_autoptr (MazeWorkspace) workspace = maze_workspace_new ();
  MazeWindow *self =
      g_object_new (MAZE_TYPE_WINDOW, "application", application, "workspace", workspace, NULL);

  self->draft = maze_draft_new (workspace->model);
  maze_window_state_remember (GTK_WINDOW (self), workspace->choices, workspace->play);
  maze_keys_install_plain (GTK_WIDGET (self), workspace, "in-workshop");
  show_workspace (self, workspace);
  return self;
}
