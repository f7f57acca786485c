/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/actions/maze-clipboard-actions.h"

#include "formats/maze-file.h"
#include "marking/maze-answer-guess.h"
#include "model/document/maze-clipping.h"
#include "model/maze-object.h"
#include "ui/actions/maze-commands.h"
#include "ui/actions/maze-open-actions.h"

#include <glib/gi18n.h>

#define PNG_TYPE "image/png"

static GBytes *
load_stream (GObject *stream)
{
  GBytes *bytes = maze_stream_load (G_INPUT_STREAM (stream), NULL, NULL);

  return bytes != NULL ? bytes : g_bytes_new (NULL, 0);
}

static GBytes *
encode_texture (GObject *texture)
{
  return gdk_texture_save_to_png_bytes (GDK_TEXTURE (texture));
}

/* NULL if value holds nothing. */
static MazeSource *
source_from_value (const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) == NULL
                                   : g_value_get_object (value) == NULL)
    return NULL;

  MazeSource *source =
      maze_source_new (G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL);

  if (G_VALUE_HOLDS_STRING (value))
    source->bytes = g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value)));
  else if (source->origin.file == NULL)
    {
      source->object = g_value_dup_object (value);
      source->encode = encode_texture;
    }
  return source;
}

/* It may have been closed, or begun other work, while the clipboard was read. */
static gboolean
can_open (MazeWindow *window)
{
  return gtk_widget_get_visible (GTK_WIDGET (window)) &&
         !maze_tasks_is_busy (maze_window_get_workspace (window)->tasks);
}

static gboolean
open_value (MazeWindow *window, const GValue *value)
{
  MazeSource *source = can_open (window) ? source_from_value (value) : NULL;

  if (source != NULL)
    maze_open_source (window, source);
  return source != NULL;
}

static void
on_picture_offered (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream == NULL || !can_open (window))
    return;

  MazeSource *source = maze_source_new (NULL);

  source->object = G_OBJECT (g_steal_pointer (&stream));
  source->encode = load_stream;
  maze_open_source (window, source);
}

static void
tell_of_nothing (MazeWindow *window)
{
  maze_workspace_notify (maze_window_get_workspace (window),
                         _ ("The clipboard has no text, picture or file."));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeArea *selection = maze_drag_state_get_selection (workspace->drag);
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const char *text =
      value != NULL && G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (text != NULL && selection != NULL)
    maze_drag_state_operate (workspace->drag, maze_clipping_paste (text, selection->first));
  else if (text != NULL && can_open (window) &&
           maze_text_seems_answer (text, maze_model_get_grid (workspace->model)))
    {
      g_object_set (workspace->facts, "answer", text, NULL);
      g_object_set (workspace->choices, "show-panel", TRUE, "panel-page", "facts", NULL);
    }
  else if (value == NULL || !open_value (window, value))
    tell_of_nothing (window);
}

/* A file manager offers text beside its files, and a spreadsheet a picture beside its text. */
static void
paste (MazeWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  GType type = gdk_content_formats_contain_gtype (formats, G_TYPE_FILE) ? G_TYPE_FILE
               : !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
                       gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE)
                   ? GDK_TYPE_TEXTURE
                   : G_TYPE_STRING;

  /* GTK leaks a read that fails. */
  if (!gdk_content_formats_contain_gtype (formats, type))
    {
      tell_of_nothing (window);
      return;
    }

  /* As it is, since a texture would lose the text chunks, and be unpacked whatever its size. */
  if (type == GDK_TYPE_TEXTURE && gdk_content_formats_contain_mime_type (formats, PNG_TYPE))
    gdk_clipboard_read_async (clipboard, (const char *[]){ PNG_TYPE, NULL }, G_PRIORITY_DEFAULT,
                              NULL, on_picture_offered, g_object_ref (window));
  else
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (window));
}

/* bytes are PNG, SVG or text. */
static void
offer (MazeWindow *window, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *type = *data == '\x89' ? PNG_TYPE : *data == '<' ? "image/svg+xml" : NULL;
  g_autofree char *text = type == NULL ? g_strndup (data, size) : NULL;
  g_autoptr (GdkContentProvider) content =
      type != NULL ? gdk_content_provider_new_for_bytes (type, bytes)
                   : gdk_content_provider_new_typed (G_TYPE_STRING, text);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);
  maze_workspace_notify (maze_window_get_workspace (window), _ ("Copied."));
}

static gboolean
finish_copying (MazeWindow *window, GAsyncResult *result)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = maze_tasks_export_finish (workspace->tasks, result, &error);

  if (bytes != NULL)
    offer (window, bytes);
  else
    maze_workspace_report (workspace, error);
  return bytes != NULL;
}

static void
on_copied (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeWindow) window = data;

  finish_copying (window, result);
}

void
maze_copy_product (MazeWindow *window, MazeProduct product)
{
  maze_tasks_export_async (maze_window_get_workspace (window)->tasks, product, NULL, on_copied,
                           g_object_ref (window));
}

static MazeProduct
clip (MazeWorkspace *workspace)
{
  return maze_clipping_copy (maze_model_get_grid (workspace->model),
                             maze_drag_state_get_scope (workspace->drag));
}

static void
copy (MazeWindow *window)
{
  maze_copy_product (window, clip (maze_window_get_workspace (window)));
}

typedef struct
{
  MazeWindow *window;
  MazeArea area;
} Cut;

static void
on_copied_to_cut (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autofree Cut *cut = data;
  g_autoptr (MazeWindow) window = cut->window;
  MazeWorkspace *workspace = maze_window_get_workspace (window);

  if (finish_copying (window, result))
    maze_drag_state_operate (
        workspace->drag,
        (MazeOperation){ maze_operate_clear,
                         maze_area_intersect (cut->area, maze_grid_get_area (maze_model_get_grid (
                                                             workspace->model))) });
}

static void
cut (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  Cut what = { g_object_ref (window), maze_drag_state_get_scope (workspace->drag) };

  maze_tasks_export_async (workspace->tasks, clip (workspace), NULL, on_copied_to_cut,
                           g_memdup2 (&what, sizeof what));
}

static void
copy_path (MazeWindow *window, GVariant *name)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeNotation *notation = maze_notation_find (g_variant_get_string (name, NULL));

  if (notation == NULL)
    return;
  if (maze_shown_path_get (workspace->shown_path) == NULL &&
      !maze_playback_is_open (workspace->playback))
    maze_path_selection_await_first (workspace->selection);
  maze_copy_product (window, maze_shown_path_copy (workspace->shown_path, notation));
}

static void
copy_count (MazeWindow *window)
{
  g_auto (MazeBig) total = maze_big_new ();

  maze_path_stats_get_total (maze_window_get_workspace (window)->stats, total.value);

  g_autofree char *digits = maze_big_to_digits (total.value);
  g_autoptr (GBytes) bytes = g_bytes_new (digits, strlen (digits));

  offer (window, bytes);
}

static void
accept_drops (MazeWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, GDK_TYPE_TEXTURE, G_TYPE_STRING }, 3);
  maze_listen (target, "drop", open_value, window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

void
maze_clipboard_actions_add (MazeWindow *window)
{
  MazeWorkspace *workspace = maze_window_get_workspace (window);
  const MazeCommand commands[] = {
    { "paste", G_CALLBACK (paste), window, workspace, "can-operate" },
    { "copy", G_CALLBACK (copy), window, workspace, "in-workshop" },
    { "cut", G_CALLBACK (cut), window, workspace, "can-cut" },
    { "copy-path", G_CALLBACK (copy_path), window, workspace, "in-workshop", "s" },
    { "copy-count", G_CALLBACK (copy_count), window, workspace->stats, "exact" },
  };

  maze_commands_add (window, commands, G_N_ELEMENTS (commands));
  accept_drops (window);
}
