/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stress.h"

#include "ui/desktop/maze-settings.h"

/* The controls of one window that can be used now. */
typedef struct
{
  Stress *stress;
  GtkWindow *window;
  GPtrArray *widgets;
  GPtrArray *goals;
} Controls;

static void
controls_clear (Controls *self)
{
  g_ptr_array_unref (self->widgets);
  g_ptr_array_unref (self->goals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Controls, controls_clear)

static gboolean
is_own (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Maze");
}

/* The ID that a template gives it, or NULL. */
static const char *
get_id (GtkWidget *widget)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  return id != NULL && !g_str_has_prefix (id, "___") ? id : NULL;
}

/* Those with no name of any kind, such as the levels of the Journey, count as one. */
static char *
name_control (GtkWindow *window, GtkWidget *widget)
{
  GtkWidget *owner = widget;
  const char *name = get_id (widget);

  if (name == NULL && GTK_IS_BUTTON (widget))
    name = gtk_button_get_label (GTK_BUTTON (widget)) != NULL
               ? gtk_button_get_label (GTK_BUTTON (widget))
               : gtk_button_get_icon_name (GTK_BUTTON (widget));
  if (name == NULL && GTK_IS_CHECK_BUTTON (widget))
    name = gtk_check_button_get_label (GTK_CHECK_BUTTON (widget));
  if (name == NULL && GTK_IS_EXPANDER (widget))
    name = gtk_expander_get_label (GTK_EXPANDER (widget));
  while (!is_own (owner) && !GTK_IS_WINDOW (owner))
    owner = gtk_widget_get_parent (owner);
  return g_strdup_printf ("%s: %s %s %s", stress_get_window_name (window),
                          GTK_IS_WINDOW (owner) ? "its" : G_OBJECT_TYPE_NAME (owner),
                          G_OBJECT_TYPE_NAME (widget), name != NULL ? name : "");
}

static GtkEventController *
find_keys (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        return GTK_EVENT_CONTROLLER (controller);
    }
  return NULL;
}

/* Only our own handlers may follow a link: GTK's would start a browser. */
static const char *
find_link (GtkWidget *widget)
{
  guint signal = g_signal_lookup ("activate-link", GTK_TYPE_LABEL);

  return GTK_IS_LABEL (widget) && g_signal_has_handler_pending (widget, signal, 0, FALSE)
             ? strstr (gtk_label_get_label (GTK_LABEL (widget)), "href=\"")
             : NULL;
}

static gboolean
is_simple_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_EDITABLE (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget) || GTK_IS_LIST_VIEW (widget) ||
         GTK_IS_COLUMN_VIEW (widget) || GTK_IS_STACK_SIDEBAR (widget) || find_link (widget) != NULL;
}

static void
add_control (Controls *self, GtkWidget *widget, gboolean is_usable)
{
  g_autofree char *goal = name_control (self->window, widget);

  /* Compare's notices have no choice and no button but the one that closes them. */
  if (!MAZE_IS_WINDOW (self->window) && !g_str_has_prefix (goal, "MazeRaceWindow: MazeNotice"))
    stress_expect (self->stress, goal);
  if (is_usable && gtk_widget_is_sensitive (widget))
    {
      g_ptr_array_add (self->widgets, widget);
      g_ptr_array_add (self->goals, g_steal_pointer (&goal));
    }
}

static void
collect (Controls *self, GtkWidget *widget, gboolean is_shown) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_POPOVER_MENU (widget))
    return;
  if (!GTK_IS_POPOVER (widget))
    is_shown = is_shown && gtk_widget_get_visible (widget) && gtk_widget_get_child_visible (widget);
  if (is_simple_control (widget) || GTK_IS_EXPANDER (widget) ||
      (is_own (widget) && !GTK_IS_WINDOW (widget) && find_keys (widget) != NULL))
    add_control (self, widget, is_shown);

  if (GTK_IS_MENU_BUTTON (widget))
    {
      GtkPopover *popover = gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget));

      if (popover != NULL)
        collect (self, GTK_WIDGET (popover), is_shown);
    }
  else if (!is_simple_control (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      collect (self, child, is_shown);
}

static Controls
find_controls (Stress *stress, GtkWindow *window)
{
  Controls self = { stress, window, g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free) };

  collect (&self, GTK_WIDGET (window), TRUE);
  return self;
}

/* Near the least, or near where it was, so that the work stays small. */
static void
spin (Stress *self, GtkSpinButton *button)
{
  double least, step;

  gtk_spin_button_get_range (button, &least, NULL);
  gtk_spin_button_get_increments (button, &step, NULL);
  if (least >= 0 && stress_pick (self, 2))
    gtk_spin_button_set_value (button, least + step * stress_pick (self, 8));
  else
    gtk_spin_button_set_value (button, gtk_spin_button_get_value (button) +
                                           step * (stress_pick (self, 7) - 3));
}

static void
type (Stress *self, GtkEditable *entry, const char *goal)
{
  static const char *const texts[] = { "",
                                       "1",
                                       "3",
                                       "12",
                                       "-1",
                                       "NWSE",
                                       "a5",
                                       "8mm",
                                       "AB",
                                       "E-7",
                                       "J-1",
                                       "迷宫 <b>%s&",
                                       "99999999999999999999999" };

  if (!g_hash_table_contains (self->first_texts, goal))
    g_hash_table_insert (self->first_texts, g_strdup (goal),
                         g_strdup (gtk_editable_get_text (entry)));
  gtk_editable_set_text (entry, STRESS_PICK_FROM (self, texts));
  if (MAZE_IS_WINDOW (gtk_widget_get_root (GTK_WIDGET (entry))))
    g_signal_emit_by_name (entry, "activate");
}

/* What is typed here is run, so it is never random: it is one of the project's examples. */
static void
name_programs (Stress *self)
{
  static const char *const solvers[] = { "'" EXAMPLE_GRID "'", "'" EXAMPLE_MATRIX "'" };

  g_settings_set_string (maze_settings_get (), "program-command", STRESS_PICK_FROM (self, solvers));
  g_settings_set_string (maze_settings_get (), "mouse-command", "python3 mouse.py");
  g_settings_set_string (maze_settings_get (), "mouse-folder", self->folder);
}

static void
slide (Stress *self, GtkRange *range)
{
  GtkAdjustment *adjustment = gtk_range_get_adjustment (range);
  double least = gtk_adjustment_get_lower (adjustment);
  double length = gtk_adjustment_get_upper (adjustment) - least;
  gboolean is_handled;

  g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP,
                         least + length * stress_pick (self, 11) / 10, &is_handled);
}

static void
select_any (Stress *self, GtkSelectionModel *rows)
{
  guint n_rows = rows != NULL ? g_list_model_get_n_items (G_LIST_MODEL (rows)) : 0;

  if (n_rows > 0)
    gtk_selection_model_select_item (rows, stress_pick (self, MIN (n_rows, 50)), TRUE);
}

static void
turn_page (Stress *self, GtkStackSidebar *sidebar)
{
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (gtk_stack_sidebar_get_stack (sidebar));

  select_any (self, pages);
}

static void
drop_down (Stress *self, GtkDropDown *list)
{
  guint n_rows = g_list_model_get_n_items (gtk_drop_down_get_model (list));

  if (n_rows > 0)
    gtk_drop_down_set_selected (list, stress_pick (self, n_rows));
}

static void
follow_link (GtkWidget *label)
{
  const char *start = strchr (find_link (label), '"') + 1;
  g_autofree char *target = g_strndup (start, strcspn (start, "\""));
  gboolean is_handled;

  g_signal_emit_by_name (label, "activate-link", target, &is_handled);
}

static void
press_key (Stress *self, GtkEventController *controller)
{
  static const guint keys[] = { GDK_KEY_Up,    GDK_KEY_Down,    GDK_KEY_Left,
                                GDK_KEY_Right, GDK_KEY_space,   GDK_KEY_Return,
                                GDK_KEY_Home,  GDK_KEY_Page_Up, GDK_KEY_Page_Down };
  g_autoptr (GtkEventController) held = g_object_ref (controller);
  guint key = STRESS_PICK_FROM (self, keys);
  gboolean is_handled;

  g_signal_emit_by_name (held, "key-pressed", key, 0, 0, &is_handled);
  g_signal_emit_by_name (held, "key-released", key, 0, 0);
}

static void
use (Stress *self, GtkWidget *control, const char *goal)
{
  /* GTK holds these too, while it delivers an event. */
  g_autoptr (GtkRoot) window = g_object_ref (gtk_widget_get_root (control));
  g_autoptr (GtkWidget) widget = g_object_ref (control);

  stress_reach (self, goal);
  if (g_strcmp0 (get_id (widget), "run_button") == 0)
    {
      if (stress_pick (self, 4) > 0)
        name_programs (self);
      self->patience = 600;
    }
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_CHECK_BUTTON (widget) || GTK_IS_EXPANDER (widget))
    gtk_widget_activate (widget);
  else if (GTK_IS_SPIN_BUTTON (widget))
    spin (self, GTK_SPIN_BUTTON (widget));
  else if (GTK_IS_EDITABLE (widget) &&
           g_str_equal (G_OBJECT_TYPE_NAME (window), "MazeProgramWindow"))
    name_programs (self);
  else if (GTK_IS_EDITABLE (widget))
    type (self, GTK_EDITABLE (widget), goal);
  else if (GTK_IS_DROP_DOWN (widget))
    drop_down (self, GTK_DROP_DOWN (widget));
  else if (GTK_IS_SCALE (widget))
    slide (self, GTK_RANGE (widget));
  else if (GTK_IS_LIST_VIEW (widget))
    select_any (self, gtk_list_view_get_model (GTK_LIST_VIEW (widget)));
  else if (GTK_IS_COLUMN_VIEW (widget))
    select_any (self, gtk_column_view_get_model (GTK_COLUMN_VIEW (widget)));
  else if (GTK_IS_STACK_SIDEBAR (widget))
    turn_page (self, GTK_STACK_SIDEBAR (widget));
  else if (GTK_IS_LABEL (widget))
    follow_link (widget);
  else
    press_key (self, find_keys (widget));
}

void
stress_use_control (Stress *self, GtkWindow *window)
{
  g_auto (Controls) controls = find_controls (self, window);

  if (controls.widgets->len == 0)
    return;

  guint place = stress_pick (self, 2) ? stress_pick_rarest (self, controls.goals)
                                      : (guint) stress_pick (self, controls.goals->len);

  /* Second thoughts, or dialogs would be gone before much was tried. */
  if (strstr (controls.goals->pdata[place], "its GtkButton") != NULL && stress_pick (self, 3) > 0)
    place = stress_pick (self, controls.goals->len);
  use (self, controls.widgets->pdata[place], controls.goals->pdata[place]);
}

gboolean
stress_confirm (Stress *self, GtkWindow *dialog)
{
  g_auto (Controls) controls = find_controls (self, dialog);
  guint place;

  if (g_ptr_array_find (controls.widgets, gtk_window_get_default_widget (dialog), &place))
    {
      use (self, controls.widgets->pdata[place], controls.goals->pdata[place]);
      return TRUE;
    }

  /* Work that is under way may be why; or nonsense in an entry, which some dialogs remember. */
  self->patience = 1000;
  for (guint i = 0; i < controls.goals->len; i++)
    {
      const char *text = g_hash_table_lookup (self->first_texts, controls.goals->pdata[i]);

      if (text != NULL)
        gtk_editable_set_text (controls.widgets->pdata[i], text);
    }
  return FALSE;
}
