/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-size-chooser.h"

#include "core/boards/maze-boards.h"
#include "generate/maze-generator.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

struct _MazeSizeChooser
{
  GtkGrid parent_instance;

  MazeBoardKind board;
  MazeSizing sizing;
  gboolean is_being_set;

  GtkSizeGroup *labels;
  GtkLabel *rows_label;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *levels;
  GtkLabel *rows_unit;
  GtkLabel *columns_unit;
};

G_DEFINE_FINAL_TYPE (MazeSizeChooser, maze_size_chooser, GTK_TYPE_GRID)

static guint changed_signal;

static gboolean
is_odd (MazeSizeChooser *self)
{
  return self->board == MAZE_BOARD_SQUARE && self->sizing == MAZE_SIZING_WHOLE_CELLS;
}

MazeBoardSize
maze_size_chooser_get (MazeSizeChooser *self)
{
  return (MazeBoardSize){ maze_spin_button_read (self->levels),
                          maze_spin_button_read (self->rows) | is_odd (self),
                          maze_spin_button_read (self->columns) | is_odd (self) };
}

static void
show_units (MazeSizeChooser *self)
{
  MazeBoardSize size = maze_size_chooser_get (self);

  if (self->board == MAZE_BOARD_SQUARE)
    {
      maze_label_set_side (self->rows_unit, size.rows, self->sizing != MAZE_SIZING_TILES);
      maze_label_set_side (self->columns_unit, size.columns, self->sizing != MAZE_SIZING_TILES);
      return;
    }
  gtk_label_set_label (self->rows_unit, maze_board_types[self->board]->has_rings
                                            /* Translators: it follows a number of rings */
                                            ? _ ("with the middle")
                                            : _ ("cells"));
  gtk_label_set_label (self->columns_unit, _ ("cells"));
}

static void
on_changed (MazeSizeChooser *self)
{
  if (self->is_being_set)
    return;
  show_units (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_side (MazeSizeChooser *self, GtkSpinButton *spin, int value)
{
  if (self->board == MAZE_BOARD_SQUARE)
    gtk_spin_button_set_range (spin, MAZE_MIN_GENERATED_SIDE, MAZE_MAX_SIDE);
  else if (maze_board_types[self->board]->has_rings)
    gtk_spin_button_set_range (spin, 2, MAZE_MAX_RINGS);
  else
    gtk_spin_button_set_range (spin, 1, MAZE_MAX_BOARD_SIDE);
  gtk_spin_button_set_increments (spin, is_odd (self) ? 2 : 1, 10);
  gtk_spin_button_set_value (spin, value | is_odd (self));
}

void
maze_size_chooser_set (MazeSizeChooser *self, MazeBoardKind board, MazeBoardSize size)
{
  const MazeBoardType *type = maze_board_types[board];

  self->board = board;
  self->is_being_set = TRUE;
  set_side (self, self->rows, size.rows);
  set_side (self, self->columns, size.columns);
  gtk_spin_button_set_value (self->levels, type->has_levels ? size.levels : 1);
  self->is_being_set = FALSE;

  gtk_label_set_label (self->rows_label, type->has_rings ? _ ("Rings") : _ ("R_ows"));
  gtk_widget_set_visible (GTK_WIDGET (self->columns), !type->has_rings);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), type->has_levels);
  show_units (self);
}

void
maze_size_chooser_set_sizing (MazeSizeChooser *self, MazeSizing sizing)
{
  gboolean was_odd = is_odd (self);
  MazeBoardSize size = maze_size_chooser_get (self);

  self->sizing = sizing;
  if (is_odd (self) != was_odd)
    maze_size_chooser_set (self, self->board, size);
  show_units (self);
}

void
maze_size_chooser_align (MazeSizeChooser *self, GtkWidget *label)
{
  gtk_size_group_add_widget (self->labels, label);
}

void
maze_size_chooser_focus (MazeSizeChooser *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)),
                      GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->rows))));
  gtk_editable_select_region (GTK_EDITABLE (self->rows), 0, -1);
}

static void
maze_size_chooser_class_init (MazeSizeChooserClass *klass)
{
  changed_signal = maze_signal_new (klass, "changed");
  maze_class_set_template (klass, "dialogs/create/maze-size-chooser.ui");
  maze_class_bind (klass, MazeSizeChooser, labels);
  maze_class_bind (klass, MazeSizeChooser, rows_label);
  maze_class_bind (klass, MazeSizeChooser, rows);
  maze_class_bind (klass, MazeSizeChooser, columns);
  maze_class_bind (klass, MazeSizeChooser, levels);
  maze_class_bind (klass, MazeSizeChooser, rows_unit);
  maze_class_bind (klass, MazeSizeChooser, columns_unit);
  maze_class_bind_callback (klass, on_changed);
}

static void
maze_size_chooser_init (MazeSizeChooser *self)
{
  self->is_being_set = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_spin_button_set_up (self->rows, 1, 1, 1);
  maze_spin_button_set_up (self->columns, 1, 1, 1);
  maze_spin_button_set_up (self->levels, 1, MAZE_MAX_LEVELS, 1);
  maze_size_chooser_set (self, MAZE_BOARD_SQUARE, maze_board_types[MAZE_BOARD_SQUARE]->usual_size);
}
