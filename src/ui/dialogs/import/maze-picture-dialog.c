/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/import/maze-picture-dialog.h"

#include "core/maze-limits.h"
#include "ui/dialogs/import/maze-picture-view.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#define MAZE_TYPE_PICTURE_DIALOG (maze_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazePictureDialog, maze_picture_dialog, MAZE, PICTURE_DIALOG, GtkWindow)

struct _MazePictureDialog
{
  GtkWindow parent_instance;
  MazePictureImport *import;
  gboolean is_showing; /* the reader's numbers, which are not to be taken for the person's */

  MazePictureView *view;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkLabel *row_unit;
  GtkLabel *column_unit;
  GtkRange *threshold;
  GtkDropDown *diagonals;
};

G_DEFINE_FINAL_TYPE (MazePictureDialog, maze_picture_dialog, GTK_TYPE_WINDOW)

static void
show_side (GtkSpinButton *spin, GtkLabel *unit, int tiles, gboolean has_cells)
{
  if (tiles != gtk_spin_button_get_value_as_int (spin))
    gtk_spin_button_set_value (spin, tiles);
  gtk_spin_button_set_increments (spin, has_cells ? 2 : 1, 10);
  maze_label_set_side (unit, tiles, has_cells);
}

static void
show_reading (MazePictureDialog *self)
{
  const MazePictureImport *import = self->import;
  const MazeGrid *grid = import->grid;

  if (import->job != NULL || grid == NULL)
    return;

  gboolean has_cells = import->reading->tiling.has_thin_walls || maze_grid_is_lattice (grid);

  self->is_showing = TRUE;
  show_side (self->rows, self->row_unit, grid->rows, has_cells);
  show_side (self->columns, self->column_unit, grid->columns, has_cells);
  gtk_range_set_value (self->threshold, import->reading->threshold);
  self->is_showing = FALSE;
}

static void
set_size (MazePictureDialog *self)
{
  if (!self->is_showing)
    maze_picture_import_set_size (self->import, gtk_spin_button_get_value_as_int (self->rows),
                                  gtk_spin_button_get_value_as_int (self->columns));
}

static void
set_threshold (MazePictureDialog *self)
{
  if (!self->is_showing)
    maze_picture_import_set_threshold (self->import, (int) gtk_range_get_value (self->threshold));
}

static void
swap (MazePictureDialog *self)
{
  maze_picture_import_swap (self->import);
}

static void
reset (MazePictureDialog *self)
{
  maze_picture_import_reset (self->import);
}

/* So that the arrow keys work at once. */
static void
focus_view (MazePictureDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* A number that was typed and not yet entered is first read, and shown. */
static void
import (MazePictureDialog *self)
{
  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->columns);
  if (self->import->is_reading)
    return;

  MazeSource *source = maze_picture_import_accept (self->import);

  source->diagonals = gtk_drop_down_get_selected (self->diagonals);
  maze_dialog_answer (self, source, (GDestroyNotify) maze_source_free);
}

static void
maze_picture_dialog_class_init (MazePictureDialogClass *klass)
{
  maze_class_add_stored (klass, "import", MAZE_TYPE_PICTURE_IMPORT, MazePictureDialog, import);
  g_type_ensure (MAZE_TYPE_PICTURE_VIEW);
  maze_class_set_template (klass, "dialogs/import/maze-picture-dialog.ui");
  maze_class_bind (klass, MazePictureDialog, view);
  maze_class_bind (klass, MazePictureDialog, rows);
  maze_class_bind (klass, MazePictureDialog, columns);
  maze_class_bind (klass, MazePictureDialog, row_unit);
  maze_class_bind (klass, MazePictureDialog, column_unit);
  maze_class_bind (klass, MazePictureDialog, threshold);
  maze_class_bind (klass, MazePictureDialog, diagonals);
  maze_class_bind_callback (klass, set_size);
  maze_class_bind_callback (klass, set_threshold);
  maze_class_bind_callback (klass, swap);
  maze_class_bind_callback (klass, reset);
  maze_class_bind_callback (klass, focus_view);
  maze_class_bind_callback (klass, import);
}

static void
maze_picture_dialog_init (MazePictureDialog *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_drop_down_fill_with_diagonals (self->diagonals, NULL);
  maze_spin_button_set_up (self->rows, 3, MAZE_MAX_SIDE, 21);
  maze_spin_button_set_up (self->columns, 3, MAZE_MAX_SIDE, 21);
  gtk_range_set_adjustment (self->threshold, gtk_adjustment_new (128, 1, 255, 1, 16, 0));
  self->is_showing = FALSE;

  g_autoptr (GPropertyAction) tool = g_property_action_new ("tool", self->view, "tool");

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (tool));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picture", G_ACTION_GROUP (actions));
}

void
maze_picture_dialog_choose_async (GtkWindow *parent, const MazeSource *source,
                                  GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (MazePictureImport) import = maze_picture_import_new (source);
  MazePictureDialog *self = g_object_new (MAZE_TYPE_PICTURE_DIALOG, "import", import, NULL);

  maze_dialog_size_like (GTK_WINDOW (self), parent);
  gtk_drop_down_set_selected (self->diagonals, source->diagonals);
  maze_picture_view_set_import (self->view, import);
  maze_listen (import, "changed", show_reading, self);
  focus_view (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

MazeSource *
maze_picture_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
