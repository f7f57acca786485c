/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/book/maze-book-form.h"

#include "core/boards/maze-boards.h"
#include "core/maze-shorten.h"
#include "export/book/maze-lengths.h"
#include "export/maze-shapes.h"
#include "formats/maze-file.h"
#include "model/output/maze-book-choices.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/widgets/maze-check-list.h"
#include "ui/widgets/maze-setting-widgets.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

/* Each has a widget with that id. */
static const char *const keys[] = {
  "title", "count",          "boards",       "first-size",       "last-size",  "seed",
  "paper", "per-page",       "answers",      "algorithms",       "shapes",     "shape-text",
  "ends",  "order",          "file-order",   "answers-per-page", "margin",     "gutter",
  "font",  "title-page",     "page-numbers", "name-line",        "difficulty", "recipes",
  "dpi",   "picture-format",
};

struct _MazeBookForm
{
  GtkBox parent_instance;
  GSettings *settings;
  gboolean is_usable;

  GtkToggleButton *generated_button;
  GtkToggleButton *files_button;
  GtkDropDown *usual_paper;
  GtkButton *picture_button;
};

G_DEFINE_FINAL_TYPE (MazeBookForm, maze_book_form, GTK_TYPE_BOX)

static guint changed_signal;
static guint save_pictures_signal;

GSettings *
maze_book_form_get_settings (MazeBookForm *self)
{
  return self->settings;
}

static gpointer
get_widget (MazeBookForm *self, const char *key)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), MAZE_TYPE_BOOK_FORM, key);
}

static GtkWindow *
get_window (MazeBookForm *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
show_what_applies (MazeBookForm *self)
{
  g_auto (GStrv) files = g_settings_get_strv (self->settings, "files");
  g_autofree char *format = g_settings_get_string (self->settings, "picture-format");
  g_autofree char *uri = g_settings_get_string (self->settings, "shape-picture");
  g_autoptr (GFile) picture = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *name = picture != NULL ? maze_file_get_display_name (picture) : NULL;

  gtk_toggle_button_set_active (self->generated_button, files[0] == NULL);
  gtk_toggle_button_set_active (self->files_button, files[0] != NULL);
  gtk_widget_set_visible (get_widget (self, "shape-text"),
                          maze_book_settings_have_shape (self->settings, MAZE_BOOK_TEXT));
  gtk_widget_set_visible (GTK_WIDGET (self->picture_button),
                          maze_book_settings_have_shape (self->settings, MAZE_BOOK_PICTURE));
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (self->picture_button)),
                       name != NULL ? name : _ ("Choose a Picture…"));
  gtk_widget_set_visible (get_widget (self, "dpi"), g_str_equal (format, "png"));
}

static void
on_changed (MazeBookForm *self)
{
  show_what_applies (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
pick_seed (MazeBookForm *self)
{
  gtk_spin_button_set_value (get_widget (self, "seed"), (double) maze_recipe_pick_seed ());
}

static void
forget_files (MazeBookForm *self)
{
  g_settings_reset (self->settings, "files");
  show_what_applies (self);
}

static void
on_files_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeBookForm) self = data;
  g_autoptr (GListModel) files = maze_file_chooser_open_several_finish (result, NULL);
  g_autoptr (GPtrArray) uris = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (files == NULL)
    return;
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      g_ptr_array_add (uris, g_file_get_uri (file));
    }
  g_settings_set_strv (self->settings, "files", (const char *const *) uris->pdata);
}

static void
choose_files (MazeBookForm *self)
{
  show_what_applies (self);
  maze_file_chooser_open_several_async (get_window (self), _ ("Open the Mazes of the Book"),
                                        MAZE_FILES_MAZES, NULL, on_files_chosen,
                                        g_object_ref (self));
}

static void
on_picture_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeBookForm) self = data;
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    g_settings_set_string (self->settings, "shape-picture", uri);
}

static void
choose_picture (MazeBookForm *self)
{
  maze_file_chooser_open_async (get_window (self), _ ("Open a Picture"), MAZE_FILES_PICTURES, NULL,
                                on_picture_chosen, g_object_ref (self));
}

static void
ask_for_pictures (MazeBookForm *self)
{
  g_signal_emit (self, save_pictures_signal, 0);
}

/* The row after the usual papers shows an entry for any other. */
static void
on_paper_selected (MazeBookForm *self)
{
  guint row = gtk_drop_down_get_selected (self->usual_paper);

  gtk_widget_set_visible (get_widget (self, "paper"), row == maze_n_book_papers);
  if (row < maze_n_book_papers)
    g_settings_set_string (self->settings, "paper", maze_book_papers[row].name);
}

static void
fill_papers (MazeBookForm *self)
{
  g_autofree char *paper = g_settings_get_string (self->settings, "paper");
  const char *local =
      g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? "letter" : "a4";
  guint row = 0;

  MAZE_DROP_DOWN_FILL (self->usual_paper, maze_book_papers, maze_n_book_papers);
  maze_drop_down_append (self->usual_paper, _ ("Another Size"));
  while (row < maze_n_book_papers &&
         !g_str_equal (maze_book_papers[row].name, *paper != '\0' ? paper : local))
    row++;
  gtk_drop_down_set_selected (self->usual_paper, row);
  on_paper_selected (self);
  maze_listen (self->usual_paper, "notify::selected", on_paper_selected, self);
}

static int
compare_families (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (pango_font_family_get_name (*(PangoFontFamily *const *) a),
                         pango_font_family_get_name (*(PangoFontFamily *const *) b));
}

static void
fill_fonts (GtkDropDown *drop_down)
{
  g_autofree PangoFontFamily **families = NULL;
  int n_families;

  pango_font_map_list_families (pango_cairo_font_map_get_default (), &families, &n_families);
  qsort ((gpointer) families, n_families, sizeof (gpointer), compare_families);
  maze_drop_down_add_named (drop_down, "", _ ("Default"));
  for (int i = 0; i < n_families; i++)
    maze_drop_down_add_named (drop_down, pango_font_family_get_name (families[i]),
                              pango_font_family_get_name (families[i]));
}

static void
fill_mixes (MazeBookForm *self)
{
  const char *const ends[MAZE_N_ENDS] = { [MAZE_ENDS_BORDER] = _ ("In the outer wall"),
                                          _ ("Anywhere"),
                                          _ ("Far apart") };
  MazeCheckList *shapes = get_widget (self, "shapes");

  for (guint i = 0; i < MAZE_N_BOARD_KINDS; i++)
    maze_check_list_add (get_widget (self, "boards"), maze_board_types[i]->name,
                         _ (maze_board_types[i]->title));
  for (guint i = 0; i < maze_n_generators; i++)
    maze_check_list_add (get_widget (self, "algorithms"), maze_generators[i].name,
                         _ (maze_generators[i].title));
  for (guint i = MAZE_ENDS_BORDER; i < MAZE_N_ENDS; i++)
    maze_check_list_add (get_widget (self, "ends"), maze_ends_names[i], ends[i]);
  maze_check_list_add (shapes, MAZE_BOOK_RECTANGLE, _ ("Rectangle"));
  for (guint i = 0; i < maze_n_outlines; i++)
    maze_check_list_add (shapes, maze_outlines[i].name, _ (maze_outlines[i].title));
  maze_check_list_add (shapes, MAZE_BOOK_TEXT, _ ("Text"));
  maze_check_list_add (shapes, MAZE_BOOK_PICTURE, _ ("Picture"));
}

static void
fill_drop_downs (MazeBookForm *self)
{
  const char *const orders[MAZE_N_BOOK_ORDERS] = { _ ("By difficulty"), _ ("By size"),
                                                   _ ("Unsorted") };
  const char *const answers[] = { "1", "2", "4", "6", "9", "12" };

  for (guint i = 0; i < MAZE_N_BOOK_ORDERS; i++)
    {
      maze_drop_down_add_named (get_widget (self, "order"), maze_book_order_names[i], orders[i]);
      maze_drop_down_add_named (get_widget (self, "file-order"), maze_book_order_names[i],
                                orders[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (maze_book_layout_names); i++)
    maze_drop_down_add_named (get_widget (self, "per-page"), maze_book_layout_names[i],
                              maze_book_layout_names[i]);
  maze_drop_down_add_named (get_widget (self, "answers-per-page"), "0", _ ("Automatic"));
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    maze_drop_down_add_named (get_widget (self, "answers-per-page"), answers[i], answers[i]);
  maze_drop_down_add_named (get_widget (self, "picture-format"), "png", "PNG");
  maze_drop_down_add_named (get_widget (self, "picture-format"), "svg", "SVG");
  fill_fonts (get_widget (self, "font"));
  fill_papers (self);
}

static void
maze_book_form_dispose (GObject *object)
{
  MazeBookForm *self = MAZE_BOOK_FORM (object);

  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (maze_book_form_parent_class)->dispose (object);
}

static void
maze_book_form_class_init (MazeBookFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_book_form_dispose;
  changed_signal = maze_signal_new (klass, "changed");
  save_pictures_signal = maze_signal_new (klass, "save-pictures");
  maze_class_add_stored (klass, "usable", G_TYPE_BOOLEAN, MazeBookForm, is_usable);
  g_type_ensure (MAZE_TYPE_CHECK_LIST);
  maze_class_set_template (klass, "dialogs/book/maze-book-form.ui");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (klass), keys[i], FALSE, 0);
  maze_class_bind (klass, MazeBookForm, generated_button);
  maze_class_bind (klass, MazeBookForm, files_button);
  maze_class_bind (klass, MazeBookForm, usual_paper);
  maze_class_bind (klass, MazeBookForm, picture_button);
  maze_class_bind_callback (klass, pick_seed);
  maze_class_bind_callback (klass, forget_files);
  maze_class_bind_callback (klass, choose_files);
  maze_class_bind_callback (klass, choose_picture);
  maze_class_bind_callback (klass, ask_for_pictures);
}

static void
maze_book_form_init (MazeBookForm *self)
{
  self->settings = g_settings_get_child (maze_settings_get (), "book");

  g_autoptr (GVariant) seed = g_settings_get_user_value (self->settings, "seed");

  if (seed == NULL)
    {
      g_settings_set_int (self->settings, "seed", (int) maze_recipe_pick_seed ());
      g_settings_set_string (self->settings, "title", _ ("Mazes"));
    }
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (get_widget (self, "title"), MAZE_MAX_TYPED_TITLE);
  fill_mixes (self);
  fill_drop_downs (self);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    maze_widget_bind_setting (get_widget (self, keys[i]), self->settings, keys[i]);
  gtk_spin_button_set_increments (get_widget (self, "first-size"), 2, 10);
  gtk_spin_button_set_increments (get_widget (self, "last-size"), 2, 10);
  gtk_editable_set_width_chars (get_widget (self, "first-size"), 3);
  gtk_editable_set_width_chars (get_widget (self, "last-size"), 3);
  maze_listen (self->settings, "changed", on_changed, self);
  show_what_applies (self);
}
