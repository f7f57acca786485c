/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/programs/maze-program-choice.h"

#include "model/maze-object.h"

struct _MazeProgramChoice
{
  GObject parent_instance;

  char *command;
  char *folder;
};

G_DEFINE_FINAL_TYPE (MazeProgramChoice, maze_program_choice, G_TYPE_OBJECT)

static void
maze_program_choice_class_init (MazeProgramChoiceClass *klass)
{
  maze_class_add_stored (klass, "command", G_TYPE_STRING, MazeProgramChoice, command);
  maze_class_add_stored (klass, "folder", G_TYPE_STRING, MazeProgramChoice, folder);
}

static void
maze_program_choice_init (MazeProgramChoice *self)
{
}

MazeProgramChoice *
maze_program_choice_new (void)
{
  return g_object_new (MAZE_TYPE_PROGRAM_CHOICE, "command", "", "folder", "", NULL);
}

MazeProgram *
maze_program_choice_parse (MazeProgramChoice *self, GError **error)
{
  return maze_program_parse (self->command, *self->folder != '\0' ? self->folder : "~", error);
}
