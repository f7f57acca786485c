/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze-window-files.h"

#include "formats/maze-file.h"
#include "model/maze-examples.h"
#include "model/maze-recents.h"
#include "ui/maze-dialogs.h"
#include "ui/maze-new-dialog.h"
#include "ui/maze-window-private.h"

#include <glib/gi18n.h>

#define EXTENSION ".maze"

static MazeModel *
get_model (MazeWindow *self)
{
  return maze_workspace_get_model (self->workspace);
}

static MazeErrands *
get_errands (MazeWindow *self)
{
  return maze_workspace_get_errands (self->workspace);
}

static GFile *
dup_last_file (void)
{
  g_auto (GStrv) uris = maze_recents_list ();

  return uris[0] != NULL ? g_file_new_for_uri (uris[0]) : NULL;
}

static GFile *
dup_nearby_file (MazeWindow *self)
{
  GFile *file = maze_model_get_file (get_model (self));

  return file != NULL ? g_object_ref (file) : dup_last_file ();
}

static void
take_next_step (MazeWindow *self)
{
  MazeWindowStep step = self->next_step;

  self->next_step = NULL;
  if (step != NULL)
    step (self);
}

static void
on_saved (gpointer data, GFile *file, const GError *error)
{
  MazeWindow *self = data;
  g_autofree char *name = maze_file_get_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could not save “%s”"), name);

  if (error != NULL)
    maze_dialog_show_error (GTK_WINDOW (self), heading, error->message);
  else
    maze_recents_add (file);

  /* Also after a success, if the maze was edited while it was being saved. */
  if (error != NULL || maze_model_is_modified (get_model (self)))
    self->next_step = NULL;
  take_next_step (self);
}

static void
on_chosen_to_save (GtkWindow *window, GFile *file)
{
  MazeWindow *self = MAZE_WINDOW (window);

  if (file == NULL)
    {
      self->next_step = NULL;
      return;
    }

  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = g_strconcat (uri, EXTENSION, NULL);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);

  /* The chooser has asked about replacing only the very name that was typed. */
  if (strchr (name, '.') == NULL && g_file_is_native (file) && !g_file_query_exists (file, NULL) &&
      !g_file_query_exists (longer, NULL))
    file = longer;
  maze_errands_save (get_errands (self), file, on_saved, self);
}

static void
choose_and_save (MazeWindow *self)
{
  g_autoptr (GFile) near = dup_nearby_file (self);
  g_autofree char *name = g_strdelimit (maze_model_dup_name (get_model (self)), "/", '-');
  g_autofree char *suggestion =
      g_strconcat (name, g_str_has_suffix (name, EXTENSION) ? "" : EXTENSION, NULL);

  maze_dialog_choose_to_save (GTK_WINDOW (self), near, suggestion, on_chosen_to_save);
}

static void
save (MazeWindow *self)
{
  GFile *file = maze_model_get_file (get_model (self));

  if (file != NULL)
    maze_errands_save (get_errands (self), file, on_saved, self);
  else
    choose_and_save (self);
}

void
maze_window_save (MazeWindow *self)
{
  self->next_step = NULL;
  save (self);
}

void
maze_window_save_as (MazeWindow *self)
{
  self->next_step = NULL;
  choose_and_save (self);
}

static void
on_answered (GtkWindow *window, MazeDecision answer)
{
  MazeWindow *self = MAZE_WINDOW (window);

  if (answer == MAZE_DECISION_SAVE)
    save (self);
  else if (answer == MAZE_DECISION_DISCARD)
    take_next_step (self);
  else
    self->next_step = NULL;
}

static void
keep_work_then (MazeWindow *self, MazeWindowStep step)
{
  g_autofree char *name = maze_model_dup_name (get_model (self));

  maze_model_end_stroke (get_model (self));
  self->next_step = step;
  if (maze_model_is_modified (get_model (self)))
    maze_dialog_ask_to_save (GTK_WINDOW (self), name, on_answered);
  else
    take_next_step (self);
}

static void
ask_for_size (MazeWindow *self)
{
  maze_dialog_present (GTK_WINDOW (maze_new_dialog_new (self->workspace)), GTK_WINDOW (self));
}

void
maze_window_start_new (MazeWindow *self)
{
  keep_work_then (self, ask_for_size);
}

static void
on_opened (gpointer data, GFile *file, const GError *error)
{
  g_autofree char *name = maze_file_get_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could not open “%s”"), name);

  if (error == NULL)
    maze_recents_add (file);
  else
    maze_dialog_show_error (data, heading, error->message);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    maze_recents_remove (file);
}

static void
open_chosen_file (MazeWindow *self)
{
  maze_errands_open (get_errands (self), self->file_to_open, on_opened, self);
}

void
maze_window_open (MazeWindow *self, GFile *file)
{
  g_set_object (&self->file_to_open, file);
  keep_work_then (self, open_chosen_file);
}

static void
on_chosen_to_open (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    maze_window_open (MAZE_WINDOW (window), file);
}

void
maze_window_choose_and_open (MazeWindow *self)
{
  g_autoptr (GFile) near = dup_nearby_file (self);

  maze_dialog_choose_to_open (GTK_WINDOW (self), near, on_chosen_to_open);
}

static void
open_chosen_example (MazeWindow *self)
{
  maze_model_load (get_model (self), g_steal_pointer (&self->example_to_open), NULL);
}

void
maze_window_open_example (MazeWindow *self, const char *name)
{
  MazeDocument *example = maze_example_load (name);

  if (example == NULL)
    return;

  g_clear_pointer (&self->example_to_open, maze_document_free);
  self->example_to_open = example;
  keep_work_then (self, open_chosen_example);
}

static void
welcome (MazeWindow *self, const char *sentence)
{
  maze_window_open_example (self, maze_examples[0].name);
  maze_notice_show_welcome (self->notice, sentence);
}

static void
on_last_opened (gpointer data, GFile *file, const GError *error)
{
  MazeWindow *self = data;

  if (error == NULL)
    return;

  g_autofree char *name = maze_file_get_display_name (file);
  /* Translators: a file's name, and the cause */
  g_autofree char *sentence =
      g_strdup_printf (_ ("Your last maze, “%s”, could not be opened, so here is the example. %s"),
                       name, error->message);

  welcome (self, sentence);
}

void
maze_window_open_last (MazeWindow *self)
{
  g_autoptr (GFile) file = dup_last_file ();

  if (file != NULL)
    {
      maze_errands_open (get_errands (self), file, on_last_opened, self);
      return;
    }

  welcome (self, _ ("Welcome! Drag to draw walls. Solve shows a search, Auto steps through every "
                    "path, and in Play you walk the maze yourself."));
}

static void
destroy (MazeWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

gboolean
maze_window_may_close (MazeWindow *self)
{
  if (!maze_errands_is_saving (get_errands (self)))
    maze_errands_cancel (get_errands (self));
  maze_model_end_stroke (get_model (self));

  if (maze_errands_get_job (get_errands (self), NULL) != NULL)
    self->next_step = destroy;
  else if (!maze_model_is_modified (get_model (self)))
    return TRUE;
  else if (self->next_step != destroy || gtk_window_is_active (GTK_WINDOW (self)))
    keep_work_then (self, destroy);
  return FALSE;
}

GMenuModel *
maze_window_build_recent_menu (void)
{
  g_auto (GStrv) uris = maze_recents_list ();
  GMenu *menu = g_menu_new ();

  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = maze_file_get_display_name (file);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

      /* In a menu, one underscore marks a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      g_menu_item_set_label (item, label->str);
      g_menu_item_set_action_and_target (item, "win.open-recent", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("Mazes that you open or save are listed here"), "win.none");
  return G_MENU_MODEL (menu);
}
