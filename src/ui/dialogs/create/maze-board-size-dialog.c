/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-board-size-dialog.h"

#include "core/boards/maze-boards.h"
#include "ui/dialogs/create/maze-size-chooser.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAZE_TYPE_BOARD_SIZE_DIALOG (maze_board_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeBoardSizeDialog, maze_board_size_dialog, MAZE, BOARD_SIZE_DIALOG,
                      GtkWindow)

struct _MazeBoardSizeDialog
{
  GtkWindow parent_instance;
  MazeBoardKind kind;

  MazeSizeChooser *size;
  GtkLabel *remark;
  GtkWidget *resize_button;
};

G_DEFINE_FINAL_TYPE (MazeBoardSizeDialog, maze_board_size_dialog, GTK_TYPE_WINDOW)

static const MazeBoard *
read_board (MazeBoardSizeDialog *self, GError **error)
{
  return maze_board_get (self->kind, maze_size_chooser_get (self->size), error);
}

static void
update (MazeBoardSizeDialog *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (self->resize_button, read_board (self, &error) != NULL);
  maze_widget_set_css_class (GTK_WIDGET (self->remark), "error", error != NULL);
  gtk_label_set_label (self->remark,
                       error != NULL ? error->message
                       : maze_board_types[self->kind]->has_rings
                           ? _ ("Rings are added or cut off at the rim.")
                           : _ ("Cells are added or cut off on the right and below."));
}

static void
resize (MazeBoardSizeDialog *self)
{
  maze_dialog_answer (self, (gpointer) read_board (self, NULL), NULL);
}

static void
maze_board_size_dialog_class_init (MazeBoardSizeDialogClass *klass)
{
  g_type_ensure (MAZE_TYPE_SIZE_CHOOSER);
  maze_class_set_template (klass, "dialogs/create/maze-board-size-dialog.ui");
  maze_class_bind (klass, MazeBoardSizeDialog, size);
  maze_class_bind (klass, MazeBoardSizeDialog, remark);
  maze_class_bind (klass, MazeBoardSizeDialog, resize_button);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, resize);
}

static void
maze_board_size_dialog_init (MazeBoardSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
maze_board_size_dialog_choose_async (GtkWindow *parent, const MazeBoard *board,
                                     GAsyncReadyCallback callback, gpointer user_data)
{
  MazeBoardSizeDialog *self = g_object_new (MAZE_TYPE_BOARD_SIZE_DIALOG, NULL);

  self->kind = board->kind;
  maze_size_chooser_set (self->size, board->kind, board->size);
  maze_size_chooser_focus (self->size);
  update (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

const MazeBoard *
maze_board_size_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
