/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/create/maze-board-chooser.h"

#include "core/boards/maze-boards.h"
#include "generate/maze-generator.h"
#include "render/maze-renderer.h"
#include "ui/desktop/maze-theme.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 44

struct _MazeBoardChooser
{
  GtkBox parent_instance;

  MazeBoardKind board;
  GtkToggleButton *buttons[MAZE_N_BOARD_KINDS];
};

G_DEFINE_FINAL_TYPE (MazeBoardChooser, maze_board_chooser, GTK_TYPE_BOX)

static guint changed_signal;

/* With few enough cells that their shape shows, and for the weave a seed that gives a crossing. */
static MazeDocument *
make_sample (MazeBoardKind board)
{
  static const struct
  {
    MazeBoardSize size;
    guint64 seed;
  } samples[MAZE_N_BOARD_KINDS] = {
    [MAZE_BOARD_SQUARE] = { { 1, 9, 9 }, 1 },   [MAZE_BOARD_HEX] = { { 1, 4, 3 }, 1 },
    [MAZE_BOARD_TRIANGLE] = { { 1, 3, 5 }, 1 }, [MAZE_BOARD_CIRCLE] = { { 1, 3, 0 }, 1 },
    [MAZE_BOARD_WEAVE] = { { 1, 3, 3 }, 2 },    [MAZE_BOARD_LEVELS] = { { 2, 3, 2 }, 1 },
  };
  MazeRecipe recipe = maze_recipe_for_board (board, maze_recipe_default ());

  recipe.levels = samples[board].size.levels;
  recipe.rows = samples[board].size.rows;
  recipe.columns = samples[board].size.columns;
  recipe.seed = samples[board].seed;
  return maze_generate (&recipe, NULL, NULL);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sample)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();
  MazeScene scene = { ((MazeDocument *) sample)->grid, maze_theme_get_palette (GTK_WIDGET (area)),
                      MAZE_WALLS_LINES };
  cairo_surface_t *picture = maze_renderer_make_thumbnail (renderer, &scene, width * scale);

  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (picture);
}

static void
on_toggled (MazeBoardChooser *self, GtkToggleButton *button)
{
  MazeBoardKind board = maze_widget_get_place (GTK_WIDGET (button));

  if (!gtk_toggle_button_get_active (button) || board == self->board)
    return;
  self->board = board;
  g_signal_emit (self, changed_signal, 0);
}

static GtkToggleButton *
new_button (MazeBoardKind board)
{
  const MazeBoardType *type = maze_board_types[board];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkDrawingArea *picture = g_object_new (
      GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height", PICTURE_SIZE,
      "halign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                          "tooltip-text", _ (type->description), NULL);

  gtk_drawing_area_set_draw_func (picture, draw_sample, make_sample (board),
                                  (GDestroyNotify) maze_document_free);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (type->title)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (type->title), -1);
  return button;
}

MazeBoardKind
maze_board_chooser_get (MazeBoardChooser *self)
{
  return self->board;
}

void
maze_board_chooser_set (MazeBoardChooser *self, MazeBoardKind board)
{
  self->board = board;
  gtk_toggle_button_set_active (self->buttons[board], TRUE);
}

static void
maze_board_chooser_class_init (MazeBoardChooserClass *klass)
{
  changed_signal = maze_signal_new (klass, "changed");
}

static void
maze_board_chooser_init (MazeBoardChooser *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "boards");
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  for (MazeBoardKind board = 0; board < MAZE_N_BOARD_KINDS; board++)
    {
      self->buttons[board] = new_button (board);
      gtk_toggle_button_set_group (self->buttons[board], board > 0 ? self->buttons[0] : NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[board]));
      maze_listen (self->buttons[board], "toggled", on_toggled, self);
    }
  maze_board_chooser_set (self, MAZE_BOARD_SQUARE);
}
