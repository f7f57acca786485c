/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/maze-keys.h"

#include "ui/dialogs/maze-dialog.h"

#include <glib/gi18n.h>

#define MAX_TRIGGERS 4

typedef struct
{
  const char *title;
  const char *action;                     /* NULL for keys that the drawing area handles */
  const char *triggers[MAX_TRIGGERS + 1]; /* none for a heading; the first is the one shown */
  gboolean yields;                        /* to an entry that has the focus, as plain keys do */
  gboolean needs_squares;                 /* so on another board it says why it does nothing */
} Key;

static const Key keys[] = {
  { N_ ("Files") },
  { N_ ("New maze"), "win.new", { "<Control>n" } },
  { N_ ("Open"), "win.open", { "<Control>o" } },
  { N_ ("Save"), "win.save", { "<Control>s" } },
  { N_ ("Save as"), "win.save-as", { "<Control><Shift>s" } },
  { N_ ("Export"), "win.export", { "<Control>e" } },
  { N_ ("Print"), "win.print", { "<Control>p" } },
  { N_ ("Puzzle Book"), "win.book", { "<Control>b" } },
  { N_ ("Copy as a picture"), "win.copy-picture", { "<Control><Alt>c" } },
  { N_ ("New window"), "app.new-window", { "<Control><Shift>n" } },
  { N_ ("Close the window"), "window.close", { "<Control>w" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },

  { N_ ("Drawing") },
  { N_ ("Wall"), "win.tool::wall", { "1" } },
  { N_ ("Floor"), "win.tool::floor", { "2" } },
  { N_ ("Entrance"), "win.tool::entrance", { "3" } },
  { N_ ("Exit"), "win.tool::exit", { "4" } },
  { N_ ("Monster"), "win.tool::monster", { "5" } },
  { N_ ("Ground; again for the next cost"), "win.next-ground", { "6" } },
  { N_ ("Move the cursor"), NULL, { "Left Up Down Right" } },
  { N_ ("Paint; hold to draw a line"), NULL, { "space" } },
  { N_ ("Add an entrance or exit"), NULL, { "<Shift>space" } },
  { N_ ("Erase"), NULL, { "Delete" } },
  { N_ ("Undo"), "win.undo", { "<Control>z" } },
  { N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { N_ ("Generate"), "win.generate", { "<Control>g" } },
  { N_ ("Generate another like the last"), "win.generate-again", { "<Control><Shift>g" } },

  { N_ ("Figures and Brush") },
  { N_ ("Freehand"), "win.figure::freehand", { "p" } },
  { N_ ("Line"), "win.figure::line", { "i" } },
  { N_ ("Rectangle"), "win.figure::rectangle", { "o" } },
  { N_ ("Filled Rectangle"), "win.figure::filled-rectangle", { "b" } },
  { N_ ("Flood Fill"), "win.figure::fill", { "f" } },
  { N_ ("Select"), "win.figure::select", { "s" } },
  { N_ ("Draw the Solution"), "win.figure::solution", { "d" } },
  { N_ ("Smaller brush"), "win.smaller-brush", { "comma" } },
  { N_ ("Larger brush"), "win.larger-brush", { "period" } },
  { N_ ("Snap to the lattice"), "win.snap", { "k" } },
  { N_ ("Mirror left and right"), "win.mirror-across", { "m" } },
  { N_ ("Mirror top and bottom"), "win.mirror-down", { "v" } },

  { N_ ("The Selection, or the Whole Maze") },
  { N_ ("Select all"), "win.select-all", { "<Control>a" }, .yields = TRUE, .needs_squares = TRUE },
  { N_ ("Cut"), "win.cut", { "<Control>x" }, .yields = TRUE },
  { N_ ("Copy"), "win.copy", { "<Control>c" }, .yields = TRUE },
  { N_ ("Paste"), "win.paste", { "<Control>v" }, .yields = TRUE },
  { N_ ("Clear"), "win.clear", { "Delete" } },
  { N_ ("Flip left to right"), "win.flip-across", { "x" }, .needs_squares = TRUE },
  { N_ ("Flip top to bottom"), "win.flip-down", { "y" }, .needs_squares = TRUE },
  { N_ ("Rotate"), "win.rotate", { "t" }, .needs_squares = TRUE },
  { N_ ("Invert"), "win.invert", { "<Control>i" }, .needs_squares = TRUE },
  { N_ ("Generate inside"), "win.generate-inside", { "g" }, .needs_squares = TRUE },
  { N_ ("Resize"), "win.resize", { "<Control><Shift>r" } },
  { N_ ("Add a frame"), "win.add-frame", { "<Control><Shift>f" }, .needs_squares = TRUE },
  { N_ ("Repair"), "win.repair", { "<Control>r" } },
  { N_ ("Remove the fewest walls"), "win.remove-walls", { "<Control>k" } },
  { N_ ("Fill in what cannot be reached"),
    "win.fill-unreachable",
    { "<Control>u" },
    .yields = TRUE },

  { N_ ("Play") },
  { N_ ("Play mode"), "win.mode::play", { "<Alt>3" } },
  { N_ ("Walk, as do the arrows"), NULL, { "w a s d" } },
  { N_ ("Diagonal: two arrows at once"), NULL, { "Up Right" } },
  { N_ ("Diagonal, on the number pad"), NULL, { "7 9 1 3" } },
  { N_ ("Up the stairs"), NULL, { "e Page_Up" } },
  { N_ ("Down the stairs"), NULL, { "c Page_Down" } },
  { N_ ("Step back"), NULL, { "z" } },
  { N_ ("Hint"), NULL, { "h" } },
  { N_ ("Walk it for me"), NULL, { "g" } },
  { N_ ("There is no path"), NULL, { "0" } },
  { N_ ("Show the way after a loss"), NULL, { "v" } },
  { N_ ("Go on to the next maze"), NULL, { "Return" } },
  { N_ ("Pause"), NULL, { "p" } },
  { N_ ("Restart"), NULL, { "r" } },
  { N_ ("New Game"), NULL, { "n" } },
  { N_ ("Leave"), NULL, { "q Escape" } },

  { N_ ("Searches and Paths") },
  { N_ ("Edit mode"), "win.mode::edit", { "<Alt>1" } },
  { N_ ("Auto mode"), "win.mode::auto", { "<Alt>2" } },
  { N_ ("Solve"), "win.solve", { "F5", "<Control>Return" } },
  { N_ ("Play or pause"), "win.play-pause", { "space" } },
  { N_ ("Previous path or step"), "win.go-previous", { "Left", "Page_Up" } },
  { N_ ("Next path or step"), "win.go-next", { "Right", "Page_Down" } },
  { N_ ("First path or step"), "win.go-first", { "Home" } },
  { N_ ("Last path or step"), "win.go-last", { "End" } },
  { N_ ("Go to a path by its number"), "win.ask-for-number", { "<Control>l" } },
  { N_ ("Random path"), "win.go-random", { "r" } },
  { N_ ("Heat map"), "win.heat-map", { "h" } },
  { N_ ("Copy the path as moves"), "win.copy-path::moves", { "<Control><Shift>c" } },
  { N_ ("Slower"), "win.slower", { "bracketleft" } },
  { N_ ("Faster"), "win.faster", { "bracketright" } },
  { N_ ("Cancel, or put the search away"), "win.cancel", { "Escape" } },

  { N_ ("View") },
  { N_ ("Zoom in"), "win.zoom-in", { "plus", "equal", "KP_Add", "<Control>plus" } },
  { N_ ("Zoom out"), "win.zoom-out", { "minus", "KP_Subtract", "<Control>minus" } },
  { N_ ("Fit the maze in the window"), "win.zoom-fit", { "0", "<Control>0" } },
  { N_ ("Pan"), NULL, { "<Control>Left <Control>Right" } },
  { N_ ("Switch the wall style"), "win.switch-wall-style", { "l" } },
  { N_ ("Show or hide the paths"), "win.show-panel", { "F9" } },
  { N_ ("Full screen"), "win.fullscreen", { "F11" } },
  { N_ ("Help"), "app.help", { "F1" } },
  { N_ ("This list"), "app.keys", { "<Control>question" } },
};

static gboolean
is_plain (const Key *key, const char *trigger)
{
  return key->yields || (trigger[0] != '<' && trigger[0] != 'F');
}

void
maze_keys_install_accelerators (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *accelerators[MAX_TRIGGERS + 1] = { NULL };
      guint n_accelerators = 0;

      for (const char *const *trigger = keys[i].triggers; *trigger != NULL; trigger++)
        if (!is_plain (&keys[i], *trigger))
          accelerators[n_accelerators++] = *trigger;
      if (keys[i].action != NULL && n_accelerators > 0)
        gtk_application_set_accels_for_action (application, keys[i].action, accelerators);
    }
}

static GtkShortcut *
new_shortcut (const char *trigger, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);

  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (name));

  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

/* As a named action, its menu item would show one of the keys. */
static gboolean
explain_board (GtkWidget *window, GVariant *arguments, gpointer unused)
{
  gboolean applies = g_action_group_get_action_enabled (G_ACTION_GROUP (window), "explain-board");

  return applies && gtk_widget_activate_action (window, "win.explain-board", NULL);
}

static gboolean
to_phase (GBinding *binding, const GValue *is_on, GValue *phase, gpointer unused)
{
  g_value_set_enum (phase, g_value_get_boolean (is_on) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  return TRUE;
}

void
maze_keys_install_plain (GtkWidget *window, gpointer object, const char *property)
{
  GtkEventController *most = gtk_shortcut_controller_new ();
  GtkEventController *escape = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    for (const char *const *trigger = keys[i].triggers; *trigger != NULL; trigger++)
      if (keys[i].action != NULL && is_plain (&keys[i], *trigger))
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (g_str_equal (*trigger, "Escape") ? escape : most),
            new_shortcut (*trigger, keys[i].action));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].needs_squares)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (most),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].triggers[0]),
                            gtk_callback_action_new (explain_board, NULL, NULL)));
  g_object_bind_property_full (object, property, most, "propagation-phase", G_BINDING_SYNC_CREATE,
                               to_phase, NULL, NULL, NULL);
  gtk_widget_add_controller (window, most);
  gtk_widget_add_controller (window, escape);
}

static GtkWidget *
new_key_caps (const char *triggers)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  g_auto (GStrv) words = g_strsplit (triggers, " ", 0);

  for (guint i = 0; words[i] != NULL; i++)
    {
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (words[i], &keyval, &modifiers);

      gboolean is_arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
      g_autofree char *label = gtk_accelerator_get_label (
          is_arrow ? g_utf8_get_char (arrows[keyval - GDK_KEY_Left]) | 0x1000000 : keyval,
          modifiers);
      GtkWidget *cap = gtk_label_new (label);

      gtk_widget_add_css_class (cap, "key-cap");
      gtk_box_append (GTK_BOX (box), cap);
    }
  gtk_widget_set_halign (box, GTK_ALIGN_END);
  return box;
}

/* For the keys under a heading. */
static GtkWidget *
new_group (const Key *heading)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 12, NULL);

  for (const Key *key = heading;
       key == heading || (key < keys + G_N_ELEMENTS (keys) && key->triggers[0] != NULL); key++)
    {
      GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (key->title), "xalign", 0.0,
                                       "hexpand", TRUE, NULL);
      int row = (int) (key - heading);

      gtk_grid_attach (GTK_GRID (grid), title, 0, row, 1, 1);
      if (key == heading)
        gtk_widget_add_css_class (title, "key-heading");
      else
        gtk_grid_attach (GTK_GRID (grid), new_key_caps (key->triggers[0]), 1, row, 1, 1);
    }
  return grid;
}

void
maze_keys_show (GtkWindow *parent)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 32);
  GtkWidget *columns[] = { gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                           gtk_box_new (GTK_ORIENTATION_VERTICAL, 0) };
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", page, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "child",
                                    scroller, "default-height", 540, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].triggers[0] == NULL)
      gtk_box_append (GTK_BOX (columns[i >= G_N_ELEMENTS (keys) / 2]), new_group (&keys[i]));
  gtk_box_append (GTK_BOX (page), columns[0]);
  gtk_box_append (GTK_BOX (page), columns[1]);

  gtk_widget_add_css_class (page, "key-list");
  gtk_window_set_titlebar (window, gtk_header_bar_new ());
  maze_dialog_present (window, parent);
}
