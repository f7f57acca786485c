/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/import/maze-import-dialog.h"

#include "core/maze-numbers.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define MAZE_TYPE_IMPORT_DIALOG (maze_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeImportDialog, maze_import_dialog, MAZE, IMPORT_DIALOG, GtkWindow)

struct _MazeImportDialog
{
  GtkWindow parent_instance;
  MazeSource *source;
  const MazePalette *palette;
  GArray *found; /* MazeSymbol, each with a row in symbols */

  GtkLabel *cause;
  GtkGrid *symbols;
  GtkCheckButton *costs;
  GtkCheckButton *from_zero;
  GtkDropDown *diagonals;
  MazePreviewPane *preview;
};

enum
{
  MEANS_WALL,
  MEANS_FLOOR,
  MEANS_ENTRANCE,
  MEANS_EXIT,
  N_MEANINGS,
};

G_DEFINE_FINAL_TYPE (MazeImportDialog, maze_import_dialog, GTK_TYPE_WINDOW)

static GtkDropDown *
get_meaning (MazeImportDialog *self, guint symbol)
{
  return GTK_DROP_DOWN (gtk_grid_get_child_at (self->symbols, 2, (int) symbol));
}

static guint
find_meaning (const MazeSymbol *symbol)
{
  return maze_tile_is_open (symbol->tile) ? MEANS_FLOOR + symbol->tile - MAZE_TILE_FLOOR
                                          : MEANS_WALL;
}

static char *
list_symbols (MazeImportDialog *self, guint meaning)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < self->found->len; i++)
    if (gtk_drop_down_get_selected (get_meaning (self, i)) == meaning)
      g_string_append_printf (list, "%s,", g_array_index (self->found, MazeSymbol, i).text);
  return g_string_free (list, FALSE);
}

static MazeSource *
read_source (MazeImportDialog *self)
{
  MazeSource *source = maze_source_copy (self->source);

  maze_hints_clear (&source->hints);
  source->hints = (MazeHints){ list_symbols (self, MEANS_WALL), list_symbols (self, MEANS_ENTRANCE),
                               list_symbols (self, MEANS_EXIT),
                               .has_costs = gtk_check_button_get_active (self->costs) };
  source->diagonals = gtk_drop_down_get_selected (self->diagonals);
  return source;
}

static void
update (MazeImportDialog *self)
{
  if (self->source != NULL)
    maze_preview_pane_show (self->preview, maze_preview_source (read_source (self), self->palette));
}

static void
swap (MazeImportDialog *self)
{
  for (guint i = 0; i < self->found->len; i++)
    {
      guint meaning = gtk_drop_down_get_selected (get_meaning (self, i));

      if (meaning <= MEANS_FLOOR)
        gtk_drop_down_set_selected (get_meaning (self, i), MEANS_FLOOR - meaning);
    }
  update (self);
}

/* Whatever was guessed of a digit, it is now a cost. */
static void
on_costs_toggled (MazeImportDialog *self)
{
  for (guint i = 0; self->source != NULL && i < self->found->len; i++)
    {
      const MazeSymbol *symbol = &g_array_index (self->found, MazeSymbol, i);
      int cost = symbol->text[1] == '\0' ? g_ascii_digit_value (symbol->text[0]) : -1;

      if (cost >= 0)
        gtk_drop_down_set_selected (get_meaning (self, i),
                                    !gtk_check_button_get_active (self->costs)
                                        ? find_meaning (symbol)
                                    : cost > 0 ? MEANS_FLOOR
                                               : MEANS_WALL);
    }
  update (self);
}

static void
import (MazeImportDialog *self)
{
  maze_dialog_answer (self, read_source (self), (GDestroyNotify) maze_source_free);
}

static void
add_symbol (MazeImportDialog *self, const MazeSymbol *symbol, int row)
{
  const char *meanings[N_MEANINGS + 1] = { _ ("Wall"), _ ("Floor"), _ ("Entrance"), _ ("Exit") };
  const char *shown = g_str_equal (symbol->text, " ") ? _ ("Space") : symbol->text;
  g_autofree char *count = maze_format_count (symbol->count);
  g_autofree char *times = g_strconcat ("× ", count, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Meaning of %s"), shown);
  GtkWidget *cap = gtk_label_new (shown);
  GtkWidget *meaning = gtk_drop_down_new_from_strings (meanings);

  gtk_widget_add_css_class (cap, "key-cap");
  gtk_widget_set_valign (cap, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (meaning, TRUE);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (meaning), find_meaning (symbol));
  gtk_accessible_update_property (GTK_ACCESSIBLE (meaning), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  maze_listen (meaning, "notify::selected", update, self);
  gtk_grid_attach (self->symbols, cap, 0, row, 1, 1);
  gtk_grid_attach (self->symbols,
                   g_object_new (GTK_TYPE_LABEL, "label", times, "xalign", 0.0, NULL), 1, row, 1,
                   1);
  gtk_grid_attach (self->symbols, meaning, 2, row, 1, 1);
}

static void
maze_import_dialog_dispose (GObject *object)
{
  MazeImportDialog *self = MAZE_IMPORT_DIALOG (object);

  g_clear_pointer (&self->source, maze_source_free);
  g_clear_pointer (&self->found, g_array_unref);
  G_OBJECT_CLASS (maze_import_dialog_parent_class)->dispose (object);
}

static gboolean
has_costly_digits (const GArray *symbols)
{
  for (guint i = 0; i < symbols->len; i++)
    {
      const char *text = g_array_index (symbols, MazeSymbol, i).text;

      if (g_ascii_digit_value (text[0]) > 1 && text[1] == '\0')
        return TRUE;
    }
  return FALSE;
}

static void
maze_import_dialog_class_init (MazeImportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_import_dialog_dispose;
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  maze_class_set_template (klass, "dialogs/import/maze-import-dialog.ui");
  maze_class_bind (klass, MazeImportDialog, cause);
  maze_class_bind (klass, MazeImportDialog, symbols);
  maze_class_bind (klass, MazeImportDialog, costs);
  maze_class_bind (klass, MazeImportDialog, from_zero);
  maze_class_bind (klass, MazeImportDialog, diagonals);
  maze_class_bind (klass, MazeImportDialog, preview);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, on_costs_toggled);
  maze_class_bind_callback (klass, swap);
  maze_class_bind_callback (klass, import);
}

static void
maze_import_dialog_init (MazeImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  maze_drop_down_fill_with_diagonals (self->diagonals, NULL);
  g_settings_bind (maze_settings_get (), "count-from-zero", self->from_zero, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

void
maze_import_dialog_choose_async (GtkWindow *parent, const MazeSource *source,
                                 const MazePalette *palette, GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  MazeImportDialog *self = g_object_new (MAZE_TYPE_IMPORT_DIALOG, NULL);
  const MazeReading *reading = source->reading;

  self->found = g_array_ref (reading->symbols);
  for (guint i = 0; i < self->found->len; i++)
    add_symbol (self, &g_array_index (self->found, MazeSymbol, i), (int) i);
  if (reading->doubt != NULL)
    maze_label_printf (self->cause, _ ("%s. Check the preview, and correct what is wrong."),
                       reading->doubt);
  else
    gtk_label_set_label (self->cause, _ ("Check the preview, and correct what is wrong."));

  gtk_widget_set_visible (GTK_WIDGET (self->costs), has_costly_digits (self->found));
  gtk_check_button_set_active (self->costs, maze_reading_has_costs (reading));
  gtk_drop_down_set_selected (self->diagonals, source->diagonals);

  self->source = maze_source_copy (source);
  self->palette = palette;
  update (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}

MazeSource *
maze_import_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  return maze_dialog_ask_finish (result, error);
}
