/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-program-window.h"

#include "model/programs/maze-program-choice.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/dialogs/maze-help.h"
#include "ui/programs/maze-judge-page.h"
#include "ui/programs/maze-mouse-page.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeProgramWindow
{
  GtkWindow parent_instance;

  MazeProgramChoice *solver;
  MazeProgramChoice *mouse;
  GBindingGroup *entries; /* to the program of the page on show */

  GtkEditable *command;
  GtkEditable *folder;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (MazeProgramWindow, maze_program_window, GTK_TYPE_WINDOW)

static guint open_maze_signal;

static void
on_folder_chosen (GObject *window, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GFile) folder = maze_file_chooser_finish (result, NULL);
  g_autofree char *name = folder != NULL ? g_file_get_parse_name (folder) : NULL;

  if (name != NULL)
    gtk_editable_set_text (MAZE_PROGRAM_WINDOW (window)->folder, name);
}

static void
choose_folder (MazeProgramWindow *self)
{
  const char *typed = gtk_editable_get_text (self->folder);
  g_autoptr (GFile) near = *typed != '\0' ? g_file_parse_name (typed) : NULL;

  maze_file_chooser_folder_async (GTK_WINDOW (self), _ ("The Program’s Folder"), near,
                                  on_folder_chosen, NULL);
}

static void
pass_maze_on (MazeProgramWindow *self, MazeGrid *grid)
{
  g_signal_emit (self, open_maze_signal, 0, grid);
}

static gboolean
shows_mouse (MazeProgramWindow *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), "mouse") == 0;
}

static void
follow_page (MazeProgramWindow *self)
{
  g_binding_group_set_source (self->entries, shows_mouse (self) ? self->mouse : self->solver);
}

/* A command is the same in every language of the guide. */
static void
show_help (GtkWidget *self, const char *action, GVariant *unused)
{
  maze_help_show (GTK_WINDOW (self), shows_mouse (MAZE_PROGRAM_WINDOW (self))
                                         ? "mazewright-cli mouse"
                                         : "mazewright-cli judge");
}

static MazeProgramChoice *
recall_program (const char *command_key, const char *folder_key)
{
  MazeProgramChoice *program = maze_program_choice_new ();

  g_settings_bind (maze_settings_get (), command_key, program, "command", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (maze_settings_get (), folder_key, program, "folder", G_SETTINGS_BIND_DEFAULT);
  return program;
}

static void
maze_program_window_class_init (MazeProgramWindowClass *klass)
{
  maze_class_add_stored (klass, "solver", MAZE_TYPE_PROGRAM_CHOICE, MazeProgramWindow, solver);
  maze_class_add_stored (klass, "mouse", MAZE_TYPE_PROGRAM_CHOICE, MazeProgramWindow, mouse);
  maze_class_add_stored (klass, "entries", G_TYPE_BINDING_GROUP, MazeProgramWindow, entries);
  open_maze_signal = maze_signal_new_with (klass, "open-maze", G_TYPE_POINTER);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "program.help", NULL, show_help);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_F1, 0, "program.help",
                                       NULL);

  maze_class_set_template (klass, "programs/maze-program-window.ui");
  maze_class_bind (klass, MazeProgramWindow, command);
  maze_class_bind (klass, MazeProgramWindow, folder);
  maze_class_bind (klass, MazeProgramWindow, pages);

  maze_class_bind_callback (klass, choose_folder);
}

static void
maze_program_window_init (MazeProgramWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MazeProgramWindow *
maze_program_window_new (MazeModel *model, MazeChoices *choices)
{
  g_autoptr (MazeProgramChoice) solver = recall_program ("program-command", "program-folder");
  g_autoptr (MazeProgramChoice) mouse = recall_program ("mouse-command", "mouse-folder");
  g_autoptr (GObject) entries = G_OBJECT (g_binding_group_new ());
  MazeProgramWindow *self = g_object_new (MAZE_TYPE_PROGRAM_WINDOW, "solver", solver, "mouse",
                                          mouse, "entries", entries, NULL);
  g_autoptr (MazeSolverTest) test = maze_solver_test_new (solver, model);
  GtkWidget *judge_page = maze_judge_page_new (test, choices);

  maze_listen (judge_page, "open-maze", pass_maze_on, self);
  gtk_stack_add_titled (self->pages, judge_page, "judge", _ ("Maze Solver"));
  gtk_stack_add_titled (self->pages, maze_mouse_page_new (model, choices, mouse), "mouse",
                        _ ("Micromouse"));
  g_settings_bind (maze_settings_get (), "program-page", self->pages, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);

  g_binding_group_bind (self->entries, "command", self->command, "text", G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind (self->entries, "folder", self->folder, "text", G_BINDING_BIDIRECTIONAL);
  maze_listen (self->pages, "notify::visible-child", follow_page, self);
  follow_page (self);
  return self;
}
