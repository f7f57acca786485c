/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/programs/maze-program-window.h"

#include "model/programs/maze-program-choice.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/programs/maze-judge-page.h"
#include "ui/programs/maze-mouse-page.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeProgramWindow
{
  GtkWindow parent_instance;

  MazeProgramChoice *program;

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
pass_maze_on (MazeProgramWindow *self, GBytes *bytes)
{
  g_signal_emit (self, open_maze_signal, 0, bytes);
}

static void
remember (MazeProgramWindow *self, const char *key, GtkEditable *entry, const char *property)
{
  g_settings_bind (maze_settings_get (), key, entry, "text", G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (entry, "text", self->program, property,
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static void
maze_program_window_class_init (MazeProgramWindowClass *klass)
{
  maze_class_add_stored (klass, "program", MAZE_TYPE_PROGRAM_CHOICE, MazeProgramWindow, program);
  open_maze_signal = maze_signal_new_with (klass, "open-maze", G_TYPE_BYTES);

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
  g_autoptr (MazeProgramChoice) program = maze_program_choice_new ();
  MazeProgramWindow *self = g_object_new (MAZE_TYPE_PROGRAM_WINDOW, "program", program, NULL);
  g_autoptr (MazeSolverTest) test = maze_solver_test_new (program, model);
  GtkWidget *judge_page = maze_judge_page_new (test, choices);

  remember (self, "program-command", self->command, "command");
  remember (self, "program-folder", self->folder, "folder");
  maze_listen (judge_page, "open-maze", pass_maze_on, self);
  gtk_stack_add_titled (self->pages, judge_page, "judge", _ ("Maze Solver"));
  gtk_stack_add_titled (self->pages, maze_mouse_page_new (model, choices, program), "mouse",
                        _ ("Micromouse"));
  return self;
}
