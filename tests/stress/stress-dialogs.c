/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "stress.h"

#define DISMISS "Escape"

/* An alert that is not here ends the run, so that none goes without all of its answers. */
static const struct
{
  const char *parent;
  const char *text; /* the heading, a slash, and the detail */
  const char *buttons;
} alerts[] = {
  { "MazeWindow", "Save the changes to *", "_Cancel,_Discard,_Save" },
  { "MazeWindow", "Another program has changed *", "_Cancel,_Overwrite,Save _As…" },
  { "MazeWindow", "Could not open *", "_OK" },
  { "MazeWindow", "Could not make a maze of that/*", "_OK" },
  { "MazeWindow", "Could not save *Your maze is still open*", "_OK" },
  { "MazeRaceWindow", "Could not save the table/*", "_OK" },
  { "MazeWindow", "Could not save *", "_OK" },
  { "*", "Cannot save as *writes no format*", "_OK" },
  { "*", "Cannot save as *stands for another format*", "_OK" },
  { "*", "Nothing was exported/*", "_OK" },
  { "*", "Could not print/This maze takes *", "_OK" },
  { "*", "Could not print/*", "_OK" },
  { "MazeClassDialog", "No mazes were saved/*", "_OK" },
  { "MazeBookDialog", "No mazes were saved/*", "_OK" },
};

/* The others are found by their templates. */
static const char *const plain_dialogs[] = { "About Mazewright", "Examples", "Help",
                                             "Keyboard Shortcuts" };

const char *
stress_get_window_name (GtkWindow *window)
{
  const char *type = G_OBJECT_TYPE_NAME (window);

  return g_str_has_prefix (type, "Maze") ? type : gtk_window_get_title (window);
}

/* Each is the alert, a tab, and the answer. */
static GPtrArray *
list_answers (guint alert)
{
  g_autofree char *all = g_strconcat (alerts[alert].buttons, "," DISMISS, NULL);
  g_auto (GStrv) answers = g_strsplit (all, ",", -1);
  GPtrArray *goals = g_ptr_array_new_with_free_func (g_free);

  for (char **answer = answers; *answer != NULL; answer++)
    g_ptr_array_add (
        goals, g_strdup_printf ("%s: %s\t%s", alerts[alert].parent, alerts[alert].text, *answer));
  return goals;
}

static void
expect_templates (Stress *self, const char *folder) /* NOLINT(misc-no-recursion) */
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      if (g_str_has_suffix (path, "/"))
        expect_templates (self, path);
      else if (g_str_has_suffix (path, ".ui"))
        {
          g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
          g_auto (GStrv) parts =
              g_regex_split_simple ("<template class=\"(\\w+)\" parent=\"GtkWindow\"",
                                    g_bytes_get_data (bytes, NULL), 0, 0);

          if (parts[1] != NULL)
            stress_expect (self, parts[1]);
        }
    }
}

void
stress_expect_dialogs (Stress *self)
{
  expect_templates (self, MAZE_RESOURCES "/");
  for (guint i = 0; i < G_N_ELEMENTS (plain_dialogs); i++)
    stress_expect (self, plain_dialogs[i]);
  for (guint i = 0; i < G_N_ELEMENTS (alerts); i++)
    {
      g_autoptr (GPtrArray) goals = list_answers (i);

      for (guint j = 0; j < goals->len; j++)
        stress_expect (self, goals->pdata[j]);
    }
}

static guint
identify_alert (GtkWindow *alert)
{
  const char *parent = stress_get_window_name (gtk_window_get_transient_for (alert));
  g_autofree char *heading = NULL;
  g_autofree char *detail = NULL;

  g_object_get (alert, "text", &heading, "secondary-text", &detail, NULL);

  g_autofree char *text = g_strconcat (heading, "/", detail, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (alerts); i++)
    if (g_pattern_match_simple (alerts[i].parent, parent) &&
        g_pattern_match_simple (alerts[i].text, text))
      return i;
  g_error ("%s shows an alert that is not listed: %s", parent, text);
}

static void
answer_alert (Stress *self, GtkWindow *alert)
{
  g_autoptr (GPtrArray) goals = list_answers (identify_alert (alert));
  const char *goal = goals->pdata[stress_pick_rarest (self, goals)];
  const char *answer = strchr (goal, '\t') + 1;
  GtkWidget *row = gtk_widget_get_parent (gtk_window_get_default_widget (alert));
  GtkWidget *chosen = NULL;
  guint n_buttons = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button), n_buttons++)
    if (g_str_equal (gtk_button_get_label (GTK_BUTTON (button)), answer))
      chosen = button;
  g_assert_cmpuint (n_buttons + 1, ==, goals->len);
  g_assert_true (chosen != NULL || g_str_equal (answer, DISMISS));

  stress_reach (self, goal);
  self->patience = self->next != NULL ? 250 : 0;
  if (chosen != NULL)
    g_signal_emit_by_name (chosen, "clicked");
  else
    gtk_window_close (alert);
}

/* The modal window that is over all the others; or else any that is not a main window. */
static GtkWindow *
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *found = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)) && !MAZE_IS_WINDOW (window) &&
          (found == NULL || gtk_window_get_modal (window)))
        found = window;
    }
  return found;
}

gboolean
stress_use_dialog (Stress *self)
{
  if (stress_answer_chooser (self))
    return TRUE;

  GtkWindow *found = find_dialog ();

  if (found == NULL || (!gtk_window_get_modal (found) && stress_pick (self, 4) == 0))
    return FALSE;

  g_autoptr (GtkWindow) dialog = g_object_ref (found);
  gboolean is_plain = !g_str_has_prefix (G_OBJECT_TYPE_NAME (dialog), "Maze");

  if (GTK_IS_MESSAGE_DIALOG (dialog))
    {
      answer_alert (self, dialog);
      return TRUE;
    }

  guint length = stress_misses (self, stress_get_window_name (dialog)) ? 80 : 20;

  /* All that is in About is GTK's, and its links lead to the web. */
  stress_reach (self, stress_get_window_name (dialog));
  if (GTK_IS_ABOUT_DIALOG (dialog) || stress_pick (self, is_plain ? 4 : length) == 0)
    gtk_window_close (dialog);
  else if (stress_pick (self, length / 2) > 0 || !stress_confirm (self, dialog))
    stress_use_control (self, dialog);
  return TRUE;
}
