/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-resize-dialog.h"

#include "core/maze-limits.h"
#include "generate/maze-lattice.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAZE_TYPE_RESIZE_DIALOG (maze_resize_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeResizeDialog, maze_resize_dialog, MAZE, RESIZE_DIALOG, GtkWindow)

struct _MazeResizeDialog
{
  GtkWindow parent_instance;
  int rows; /* 0 until the dialog is ready */
  int columns;
  gboolean is_lattice;

  GtkWidget *sides;
  GtkSpinButton *top;
  GtkSpinButton *bottom;
  GtkSpinButton *left;
  GtkSpinButton *right;
  GtkLabel *result;
  GtkWidget *resize_button;
};

G_DEFINE_FINAL_TYPE (MazeResizeDialog, maze_resize_dialog, GTK_TYPE_WINDOW)

static MazeArea
read_area (MazeResizeDialog *self)
{
  return (MazeArea){ { -maze_spin_button_read (self->top), -maze_spin_button_read (self->left) },
                     { self->rows + maze_spin_button_read (self->bottom),
                       self->columns + maze_spin_button_read (self->right) } };
}

static void
update (MazeResizeDialog *self)
{
  if (self->rows == 0)
    return;

  g_autoptr (GError) error = NULL;
  MazeArea area = read_area (self);
  int rows = maze_area_get_rows (area);
  int columns = maze_area_get_columns (area);
  gboolean keeps_cells = self->is_lattice && area.first.row % 2 == 0 && area.first.column % 2 == 0;

  if (!maze_grid_check_size (rows, columns, &error))
    gtk_label_set_label (self->result, error->message);
  else if (keeps_cells)
    maze_label_printf (self->result, _ ("%d × %d tiles\n%d × %d cells"), rows, columns,
                       maze_lattice_count_cells (rows), maze_lattice_count_cells (columns));
  else
    maze_label_printf (self->result, _ ("%d × %d tiles"), rows, columns);
  maze_widget_set_css_class (GTK_WIDGET (self->result), "error", error != NULL);
  gtk_widget_set_sensitive (self->resize_button, error == NULL);
}

static void
resize (MazeResizeDialog *self)
{
  MazeArea area = read_area (self);

  maze_dialog_answer (self, g_memdup2 (&area, sizeof area), g_free);
}

static void
maze_resize_dialog_class_init (MazeResizeDialogClass *klass)
{
  maze_class_set_template (klass, "dialogs/create/maze-resize-dialog.ui");
  maze_class_bind (klass, MazeResizeDialog, sides);
  maze_class_bind (klass, MazeResizeDialog, top);
  maze_class_bind (klass, MazeResizeDialog, bottom);
  maze_class_bind (klass, MazeResizeDialog, left);
  maze_class_bind (klass, MazeResizeDialog, right);
  maze_class_bind (klass, MazeResizeDialog, result);
  maze_class_bind (klass, MazeResizeDialog, resize_button);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, resize);
}

static void
maze_resize_dialog_init (MazeResizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The maze is not mirrored where text runs from right to left. */
  gtk_widget_set_direction (self->sides, GTK_TEXT_DIR_LTR);
}

void
maze_resize_dialog_choose_async (GtkWindow *parent, const MazeGrid *grid, MazeArea scope,
                                 GAsyncReadyCallback callback, gpointer user_data)
{
  MazeResizeDialog *self = g_object_new (MAZE_TYPE_RESIZE_DIALOG, NULL);

  maze_spin_button_set_up (self->top, -grid->rows, MAZE_MAX_SIDE, -scope.first.row);
  maze_spin_button_set_up (self->bottom, -grid->rows, MAZE_MAX_SIDE, scope.end.row - grid->rows);
  maze_spin_button_set_up (self->left, -grid->columns, MAZE_MAX_SIDE, -scope.first.column);
  maze_spin_button_set_up (self->right, -grid->columns, MAZE_MAX_SIDE,
                           scope.end.column - grid->columns);
  self->is_lattice = maze_grid_is_lattice (grid);
  self->rows = grid->rows;
  self->columns = grid->columns;
  update (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

gboolean
maze_resize_dialog_choose_finish (GAsyncResult *result, MazeArea *area, GError **error)
{
  return maze_dialog_ask_finish_value (result, area, sizeof *area, error);
}
