/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/game/maze-game-dialog.h"

#include "generate/maze-generator.h"
#include "generate/maze-populate.h"
#include "model/play/maze-kept-game.h"
#include "model/play/maze-play-captions.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/game/maze-journey-map.h"
#include "ui/dialogs/game/maze-score-table.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define CUSTOM MAZE_N_DIFFICULTIES

#define MAZE_TYPE_GAME_DIALOG (maze_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeGameDialog, maze_game_dialog, MAZE, GAME_DIALOG, GtkWindow)

/* The code and the other fields say the same thing, and each follows the other. */
struct _MazeGameDialog
{
  GtkWindow parent_instance;

  MazeDeal deal;
  gboolean has_bad_code;
  gboolean is_updating;
  MazeDeal kept;

  GtkStack *pages;
  MazeJourneyMap *map;
  GtkButton *resume_button;
  GtkWidget *levels; /* its children are toggle buttons: by MazeDifficulty, and then CUSTOM */
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *monsters;
  GtkCheckButton *challenge;
  GtkCheckButton *timed;
  GtkEditable *code;
  GtkLabel *remark;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (MazeGameDialog, maze_game_dialog, GTK_TYPE_WINDOW)

static gboolean
is_on_page (MazeGameDialog *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), name) == 0;
}

static void
update_start (MazeGameDialog *self)
{
  if (!self->is_updating)
    gtk_widget_set_sensitive (self->start_button,
                              is_on_page (self, "journey") ||
                                  (is_on_page (self, "single") && !self->has_bad_code));
}

static void
show_deal (MazeGameDialog *self, gboolean in_fields, gboolean in_code)
{
  const MazeDeal *deal = &self->deal;
  g_autofree char *code = maze_deal_to_code (deal);
  GtkWidget *button = gtk_widget_get_first_child (self->levels);

  self->is_updating = TRUE;
  for (guint level = 0; level <= CUSTOM; level++, button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  level == (deal->is_custom ? CUSTOM : deal->difficulty));
  if (in_fields)
    {
      gtk_spin_button_set_value (self->rows, deal->rows);
      gtk_spin_button_set_value (self->columns, deal->columns);
      gtk_spin_button_set_value (self->monsters, deal->monsters);
      gtk_check_button_set_active (self->challenge, deal->is_challenge);
    }
  if (in_code)
    gtk_editable_set_text (self->code, code);
  gtk_label_set_label (self->remark, deal->is_custom ? _ ("Custom games set no record.") : "");
  self->is_updating = self->has_bad_code = FALSE;
  update_start (self);
}

static void
on_level_clicked (MazeGameDialog *self, GtkWidget *button)
{
  guint level = maze_widget_get_place (button);

  if (level == CUSTOM)
    self->deal.is_custom = TRUE;
  else
    self->deal = maze_deal_preset (level, self->deal.is_challenge, self->deal.seed);
  show_deal (self, TRUE, TRUE);
}

static void
on_field_changed (MazeGameDialog *self)
{
  MazeDeal old = self->deal;
  MazeDeal *deal = &self->deal;

  if (self->is_updating)
    return;

  deal->rows = maze_spin_button_read (self->rows);
  deal->columns = maze_spin_button_read (self->columns);
  deal->monsters = maze_spin_button_read (self->monsters);
  deal->is_challenge = gtk_check_button_get_active (self->challenge);
  deal->is_custom |=
      deal->rows != old.rows || deal->columns != old.columns || deal->monsters != old.monsters;
  show_deal (self, FALSE, TRUE);
}

static void
on_code_changed (MazeGameDialog *self)
{
  MazeDeal deal;

  if (self->is_updating)
    return;

  if (maze_deal_from_code (&deal, gtk_editable_get_text (self->code)) && deal.level == 0)
    {
      self->deal = deal;
      show_deal (self, TRUE, FALSE);
      return;
    }
  gtk_label_set_label (self->remark, _ ("That is not a game code. One looks like N-48213."));
  self->has_bad_code = TRUE;
  update_start (self);
}

static void
start (MazeGameDialog *self)
{
  MazeDeal deal = is_on_page (self, "journey")
                      ? (MazeDeal){ .level = maze_journey_map_get_level (self->map) }
                      : self->deal;
  g_autofree char *code = maze_deal_to_code (&deal);

  g_settings_set_string (maze_settings_get (), "last-game", code);
  g_settings_set_boolean (maze_settings_get (), "timed", gtk_check_button_get_active (self->timed));
  maze_dialog_answer (self, g_memdup2 (&deal, sizeof deal), g_free);
}

static void
resume (MazeGameDialog *self)
{
  maze_dialog_answer (self, g_memdup2 (&self->kept, sizeof self->kept), g_free);
}

static void
offer_kept_game (MazeGameDialog *self)
{
  g_autoptr (MazeKeptGame) kept = maze_kept_game_load (TRUE);

  if (kept == NULL)
    return;

  g_autofree char *name = maze_caption_deal (&kept->notes.deal);
  g_autofree char *label = g_strdup_printf (_ ("Continue “%s”"), name);

  self->kept = kept->notes.deal;
  gtk_button_set_label (self->resume_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->resume_button), TRUE);
}

static void
maze_game_dialog_dispose (GObject *object)
{
  MazeGameDialog *self = MAZE_GAME_DIALOG (object);

  self->is_updating = TRUE;
  G_OBJECT_CLASS (maze_game_dialog_parent_class)->dispose (object);
}

static void
maze_game_dialog_class_init (MazeGameDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_game_dialog_dispose;
  g_type_ensure (MAZE_TYPE_JOURNEY_MAP);
  g_type_ensure (MAZE_TYPE_SCORE_TABLE);
  maze_class_set_template (klass, "dialogs/game/maze-game-dialog.ui");
  maze_class_bind (klass, MazeGameDialog, pages);
  maze_class_bind (klass, MazeGameDialog, map);
  maze_class_bind (klass, MazeGameDialog, resume_button);
  maze_class_bind (klass, MazeGameDialog, levels);
  maze_class_bind (klass, MazeGameDialog, rows);
  maze_class_bind (klass, MazeGameDialog, columns);
  maze_class_bind (klass, MazeGameDialog, monsters);
  maze_class_bind (klass, MazeGameDialog, challenge);
  maze_class_bind (klass, MazeGameDialog, timed);
  maze_class_bind (klass, MazeGameDialog, code);
  maze_class_bind (klass, MazeGameDialog, remark);
  maze_class_bind (klass, MazeGameDialog, start_button);
  maze_class_bind_callback (klass, on_level_clicked);
  maze_class_bind_callback (klass, on_field_changed);
  maze_class_bind_callback (klass, on_code_changed);
  maze_class_bind_callback (klass, update_start);
  maze_class_bind_callback (klass, resume);
  maze_class_bind_callback (klass, start);
}

static void
maze_game_dialog_init (MazeGameDialog *self)
{
  g_autofree char *last = g_settings_get_string (maze_settings_get (), "last-game");

  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_spin_button_set_up (self->rows, MAZE_MIN_DEALT_SIDE, MAZE_MAX_DEALT_SIDE, 0);
  maze_spin_button_set_up (self->columns, MAZE_MIN_DEALT_SIDE, MAZE_MAX_DEALT_SIDE, 0);
  maze_spin_button_set_up (self->monsters, 0, MAZE_MAX_GENERATED_MONSTERS, 0);
  gtk_check_button_set_active (self->timed, g_settings_get_boolean (maze_settings_get (), "timed"));

  if (maze_deal_from_code (&self->deal, last) && self->deal.level == 0)
    gtk_stack_set_visible_child_name (self->pages, "single");
  else
    self->deal = maze_deal_preset (MAZE_DIFFICULTY_NORMAL, FALSE, 0);
  self->deal.seed = maze_recipe_pick_seed ();
  show_deal (self, TRUE, TRUE);
  offer_kept_game (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->start_button);
}

void
maze_game_dialog_choose_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer user_data)
{
  maze_dialog_ask_async (g_object_new (MAZE_TYPE_GAME_DIALOG, NULL), parent, callback, user_data);
}

gboolean
maze_game_dialog_choose_finish (GAsyncResult *result, MazeDeal *deal, GError **error)
{
  return maze_dialog_ask_finish_value (result, deal, sizeof *deal, error);
}
