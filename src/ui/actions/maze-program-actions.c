/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-program-actions.h"

#include "model/maze-object.h"
#include "ui/actions/maze-commands.h"
#include "ui/actions/maze-open-actions.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/programs/maze-program-window.h"

#include <glib/gi18n.h>

static void
open_maze (MazeWindow *window, MazeGrid *grid)
{
  MazeDocument *document = maze_document_new (maze_grid_ref (grid));

  document->properties->title = g_strdup (_ ("Smallest maze"));
  gtk_window_present (GTK_WINDOW (window));
  maze_open_document (window, document);
}

static GtkWindow *
find_program_window (MazeWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (MAZE_IS_PROGRAM_WINDOW (link->data) && g_object_get_data (link->data, "owner") == window)
      return link->data;
  return NULL;
}

static void
test_program (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  GtkWindow *tester = find_program_window (window);

  if (tester != NULL)
    {
      gtk_window_present (tester);
      return;
    }
  tester = GTK_WINDOW (maze_program_window_new (workspace->model, workspace->choices));
  g_object_set_data (G_OBJECT (tester), "owner", window);
  maze_listen (tester, "open-maze", open_maze, window);
  maze_dialog_present (tester, GTK_WINDOW (window));

  /* The two are used in turn, so either may be in front. */
  gtk_window_set_modal (tester, FALSE);
  gtk_window_set_transient_for (tester, NULL);
}

void
maze_program_actions_add (MazeWindow *window)
{
  const MazeCommand command = { "test-program", G_CALLBACK (test_program), window };

  maze_commands_add (window, &command, 1);
}
