/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-new-dialog.h"

#include "core/boards/maze-boards.h"
#include "core/maze-doors.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/create/maze-board-chooser.h"
#include "ui/dialogs/create/maze-size-chooser.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#define MAZE_TYPE_NEW_DIALOG (maze_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeNewDialog, maze_new_dialog, MAZE, NEW_DIALOG, GtkWindow)

struct _MazeNewDialog
{
  GtkWindow parent_instance;

  MazeBoardChooser *board;
  MazeSizeChooser *size;
  GtkWidget *for_squares;
  GtkCheckButton *thin_walls;
  GtkCheckButton *blocks;
  GtkWidget *diagonals_label;
  GtkDropDown *diagonals;
  GtkLabel *meaning;
  GtkCheckButton *all_walls;
  GtkLabel *fault;
  GtkWidget *create_button;
};

G_DEFINE_FINAL_TYPE (MazeNewDialog, maze_new_dialog, GTK_TYPE_WINDOW)

/* NULL for squares, too. */
static const MazeBoard *
read_board (MazeNewDialog *self, GError **error)
{
  MazeBoardKind kind = maze_board_chooser_get (self->board);

  return kind != MAZE_BOARD_SQUARE
             ? maze_board_get (kind, maze_size_chooser_get (self->size), error)
             : NULL;
}

static void
check_size (MazeNewDialog *self)
{
  g_autoptr (GError) error = NULL;

  read_board (self, &error);
  gtk_label_set_label (self->fault, error != NULL ? error->message : NULL);
  gtk_widget_set_sensitive (self->create_button, error == NULL);
}

static void
change_board (MazeNewDialog *self)
{
  MazeBoardKind kind = maze_board_chooser_get (self->board);

  maze_size_chooser_set (self->size, kind, maze_board_types[kind]->usual_size);
  gtk_widget_set_visible (self->for_squares, kind == MAZE_BOARD_SQUARE);
  check_size (self);
}

static void
change_walls (MazeNewDialog *self)
{
  maze_size_chooser_set_sizing (self->size, gtk_check_button_get_active (self->thin_walls)
                                                ? MAZE_SIZING_WHOLE_CELLS
                                                : MAZE_SIZING_TILES);
}

static void
add_posts (MazeGrid *grid)
{
  guint8 *posts = maze_grid_row (grid, 2);

  for (int column = 2; column < grid->columns; column += 2)
    posts[column] = MAZE_TILE_WALL;
  for (int row = 4; row < grid->rows - 1; row += 2)
    memcpy (maze_grid_row (grid, row), posts, grid->columns);
}

static MazeGrid *
make_room (MazeNewDialog *self)
{
  MazeBoardSize size = maze_size_chooser_get (self->size);
  MazeGrid *grid = maze_grid_new_room (size.rows, size.columns);

  if (gtk_check_button_get_active (self->thin_walls))
    add_posts (grid);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ 1, 0 }), MAZE_TILE_ENTRANCE);
  maze_grid_set (grid, maze_grid_index (grid, (MazePosition){ grid->rows - 2, grid->columns - 1 }),
                 MAZE_TILE_EXIT);
  maze_grid_set_diagonals (grid, gtk_drop_down_get_selected (self->diagonals));
  return grid;
}

static MazeGrid *
make_cells (MazeNewDialog *self, const MazeBoard *board)
{
  MazeGrid *grid = gtk_check_button_get_active (self->all_walls) ? maze_grid_new_cells (board)
                                                                 : maze_grid_new_open_cells (board);
  MazeIndex first = maze_grid_index (grid, (MazePosition){ 0, 0 });
  MazeIndex last = maze_grid_index (grid, (MazePosition){ board->rows - 1, board->columns - 1 });

  maze_grid_set (grid, board->type->has_rings ? first : last, MAZE_TILE_EXIT);
  maze_grid_set (grid, board->type->has_rings ? last : first, MAZE_TILE_ENTRANCE);
  return grid;
}

static void
create (MazeNewDialog *self)
{
  const MazeBoard *board = read_board (self, NULL);
  MazeGrid *grid = board != NULL ? make_cells (self, board) : make_room (self);

  maze_dialog_answer (self, maze_document_new (grid), (GDestroyNotify) maze_document_free);
}

static void
maze_new_dialog_class_init (MazeNewDialogClass *klass)
{
  g_type_ensure (MAZE_TYPE_BOARD_CHOOSER);
  g_type_ensure (MAZE_TYPE_SIZE_CHOOSER);
  maze_class_set_template (klass, "dialogs/create/maze-new-dialog.ui");
  maze_class_bind (klass, MazeNewDialog, board);
  maze_class_bind (klass, MazeNewDialog, size);
  maze_class_bind (klass, MazeNewDialog, for_squares);
  maze_class_bind (klass, MazeNewDialog, thin_walls);
  maze_class_bind (klass, MazeNewDialog, blocks);
  maze_class_bind (klass, MazeNewDialog, diagonals_label);
  maze_class_bind (klass, MazeNewDialog, diagonals);
  maze_class_bind (klass, MazeNewDialog, meaning);
  maze_class_bind (klass, MazeNewDialog, all_walls);
  maze_class_bind (klass, MazeNewDialog, fault);
  maze_class_bind (klass, MazeNewDialog, create_button);
  maze_class_bind_callback (klass, check_size);
  maze_class_bind_callback (klass, change_board);
  maze_class_bind_callback (klass, change_walls);
  maze_class_bind_callback (klass, create);
}

static void
maze_new_dialog_init (MazeNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_drop_down_fill_with_diagonals (self->diagonals, self->meaning);
  maze_size_chooser_align (self->size, self->diagonals_label);
  g_settings_bind (maze_settings_get (), "new-has-blocks", self->blocks, "active",
                   G_SETTINGS_BIND_DEFAULT);
  change_walls (self);
}

void
maze_new_dialog_choose_async (GtkWindow *parent, MazeBoardKind board, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  MazeNewDialog *self = g_object_new (MAZE_TYPE_NEW_DIALOG, NULL);

  maze_board_chooser_set (self->board, board);
  change_board (self);
  maze_size_chooser_focus (self->size);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

MazeDocument *
maze_new_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
