/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/export/maze-export-dialog.h"

#include "edit/maze-operation.h"
#include "render/stage/maze-themes.h"
#include "ui/desktop/maze-settings.h"
#include "ui/dialogs/export/maze-remembered.h"
#include "ui/dialogs/maze-dialog.h"
#include "ui/dialogs/maze-file-chooser.h"
#include "ui/dialogs/maze-preview-pane.h"
#include "ui/widgets/maze-row-excuses.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  PATH_NONE,
  PATH_SHORTEST,
  PATH_ON_SHOW,
};

/* The themes follow, but for the first, which is the plain one. */
enum
{
  LOOK_COLOUR,
  LOOK_BLACK_ON_WHITE,
};

#define MAZE_TYPE_EXPORT_DIALOG (maze_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeExportDialog, maze_export_dialog, MAZE, EXPORT_DIALOG, GtkWindow)

struct _MazeExportDialog
{
  GtkWindow parent_instance;
  MazeExportPlan *screen; /* NULL until the dialog is ready */
  GPtrArray *shows;
  int suggested_tile;
  GFile *near;
  char *stem;

  GtkDropDown *format;
  GtkDropDown *subject;
  GtkWidget *look_grid;
  GtkCheckButton *search;
  GtkDropDown *path;
  GtkDropDown *look;
  GtkDropDown *walls;
  GtkSpinButton *thickness;
  GtkLabel *tile_label;
  GtkSpinButton *tile;
  GtkDropDown *paper;
  GtkCheckButton *heat;
  GtkCheckButton *transparent;
  GtkCheckButton *rulers;
  GtkCheckButton *grid;
  GtkCheckButton *numbers;
  GtkCheckButton *captions;
  MazePreviewPane *preview;
  GtkWidget *copy_button;
};

G_DEFINE_FINAL_TYPE (MazeExportDialog, maze_export_dialog, GTK_TYPE_WINDOW)

static const MazePalette *
get_theme (guint look)
{
  for (guint i = 0; i < maze_n_themes; i++)
    if (maze_themes[i].palette != NULL && look-- == LOOK_BLACK_ON_WHITE + 1)
      return maze_themes[i].palette;
  return NULL;
}

static MazeShow *
read_show (MazeExportDialog *self, guint type)
{
  if (maze_export_type_needs_show (type))
    return self->shows->pdata[gtk_drop_down_get_selected (self->subject)];
  return type < MAZE_EXPORT_FIRST_WRITER && gtk_check_button_get_active (self->search)
             ? self->screen->show
             : NULL;
}

static MazeExportPlan *
read_plan (MazeExportDialog *self)
{
  const MazePicture *shown = self->screen->picture;
  MazePicture *picture = maze_picture_new (shown->document);
  guint type = gtk_drop_down_get_selected (self->format);
  guint path = gtk_drop_down_get_selected (self->path);
  guint look = gtk_drop_down_get_selected (self->look);

  picture->wants_solution = path == PATH_SHORTEST;
  picture->path = path == PATH_ON_SHOW ? maze_path_ref (shown->path) : NULL;
  picture->tints = shown->tints != NULL && gtk_check_button_get_active (self->heat)
                       ? g_bytes_ref (shown->tints)
                       : NULL;
  picture->theme = get_theme (look);
  picture->is_black_on_white = look == LOOK_BLACK_ON_WHITE;
  picture->wall_style = maze_grid_is_square (shown->document->grid)
                            ? gtk_drop_down_get_selected (self->walls)
                            : MAZE_WALLS_LINES;
  picture->thickness = maze_spin_button_read (self->thickness) / 100.0;
  picture->tile = maze_spin_button_read (self->tile);
  picture->is_transparent = gtk_check_button_get_active (self->transparent);
  picture->has_rulers = gtk_check_button_get_active (self->rulers);
  picture->has_grid = gtk_check_button_get_active (self->grid);
  picture->has_numbers = gtk_check_button_get_active (self->numbers);
  picture->has_captions = gtk_check_button_get_active (self->captions);
  picture->origin = shown->origin;
  return maze_export_plan_new (picture, read_show (self, type), type,
                               &maze_papers[gtk_drop_down_get_selected (self->paper)]);
}

static gboolean
is_race (const MazeShow *show)
{
  return show != NULL && show->n_algorithms > 1;
}

static void
show_what_applies (MazeExportDialog *self, const MazeExportPlan *plan)
{
  MazeBoardKind board = plan->picture->document->grid->board->kind;
  gboolean is_plain = plan->show == NULL;
  gboolean is_pdf = plan->type == MAZE_EXPORT_PDF;
  gboolean is_whole = maze_export_type_needs_show (plan->type);
  const struct
  {
    gpointer widget;
    gboolean applies;
  } rules[] = {
    { self->subject, is_whole },
    { self->look_grid, plan->type <= MAZE_EXPORT_GIF },
    { self->search, !is_whole && self->screen->show != NULL && !is_race (self->screen->show) },
    { self->path, is_plain },
    { self->walls, board == MAZE_BOARD_SQUARE },
    { self->thickness, is_plain },
    { self->tile, !is_pdf },
    { self->paper, is_pdf },
    { self->heat, is_plain },
    { self->transparent, is_plain && !is_pdf },
    { self->numbers, !is_plain && maze_show_is_search (plan->show) },
    { self->captions, !is_plain },
    { self->copy_button,
      !is_pdf && !is_whole && !g_str_equal (maze_export_type_get_names (plan->type).name, "maz") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    gtk_widget_set_visible (rules[i].widget, rules[i].applies);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rulers), board != MAZE_BOARD_CIRCLE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->thickness),
                            plan->picture->wall_style == MAZE_WALLS_LINES &&
                                plan->picture->theme == NULL);
}

/* The size follows the other choices, until the person sets it. */
static void
suggest_tile (MazeExportDialog *self)
{
  g_autoptr (MazeExportPlan) plan = read_plan (self);
  int tile = maze_export_plan_suggest_tile (plan);

  if (tile == self->suggested_tile ||
      (self->suggested_tile != 0 && !maze_remembered_is_untouched (self->tile)))
    return;
  self->suggested_tile = tile;
  maze_remembered_offer (self->tile, tile);
}

static void
update (MazeExportDialog *self)
{
  if (self->screen == NULL)
    return;
  suggest_tile (self);

  MazeExportPlan *plan = read_plan (self);

  show_what_applies (self, plan);
  maze_preview_pane_show (self->preview, maze_preview_export (plan));
}

static const char *
get_extension (MazeExportDialog *self)
{
  return maze_export_type_get_names (gtk_drop_down_get_selected (self->format)).extension;
}

/* file is NULL for the clipboard. */
static void
finish (MazeExportDialog *self, GFile *file)
{
  MazeExportPlan *plan = read_plan (self);
  gpointer choices[] = { self->path,   self->look,  self->walls,   self->thickness,
                         self->tile,   self->paper, self->heat,    self->transparent,
                         self->rulers, self->grid,  self->numbers, self->captions };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    maze_remembered_keep (choices[i]);
  g_settings_set_string (maze_settings_get (), "export-format",
                         maze_export_type_get_names (plan->type).name);
  maze_export_answer (self, maze_export_plan_to_product (plan), file);
}

/* The extension that was typed decides the format. */
static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer unused)
{
  MazeExportDialog *self = MAZE_EXPORT_DIALOG (dialog);
  g_autoptr (GFile) file = maze_file_chooser_finish (result, NULL);

  if (file == NULL)
    return;

  g_autofree char *name = g_file_get_basename (file);
  guint typed = maze_export_type_find_for_file (name);
  gboolean has_show = read_show (self, gtk_drop_down_get_selected (self->format)) != NULL;

  /* Several formats share an extension. */
  if (typed < maze_count_export_types () &&
      !g_str_equal (maze_export_type_get_names (typed).extension, get_extension (self)))
    gtk_drop_down_set_selected (self->format, typed == maze_export_type_find ("csv") && has_show
                                                  ? MAZE_EXPORT_STEPS
                                                  : typed);
  finish (self, file);
}

static void
copy (MazeExportDialog *self)
{
  finish (self, NULL);
}

static void
choose_file (MazeExportDialog *self)
{
  const char *extension = get_extension (self);
  g_autofree char *own = self->near != NULL ? g_file_get_basename (self->near) : NULL;
  g_autofree char *usual = g_strconcat (self->stem, extension, NULL);
  g_autofree char *name =
      g_strconcat (self->stem, g_strcmp0 (usual, own) == 0 ? "-2" : "", extension, NULL);

  maze_file_chooser_export_async (GTK_WINDOW (self), self->near, name, on_file_chosen, NULL);
}

static void
maze_export_dialog_dispose (GObject *object)
{
  MazeExportDialog *self = MAZE_EXPORT_DIALOG (object);

  g_clear_pointer (&self->screen, maze_export_plan_free);
  g_clear_pointer (&self->shows, g_ptr_array_unref);
  g_clear_object (&self->near);
  g_clear_pointer (&self->stem, g_free);
  G_OBJECT_CLASS (maze_export_dialog_parent_class)->dispose (object);
}

static void
maze_export_dialog_class_init (MazeExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_export_dialog_dispose;
  g_type_ensure (MAZE_TYPE_PREVIEW_PANE);
  maze_class_set_template (klass, "dialogs/export/maze-export-dialog.ui");
  maze_class_bind (klass, MazeExportDialog, format);
  maze_class_bind (klass, MazeExportDialog, look_grid);
  maze_class_bind (klass, MazeExportDialog, path);
  maze_class_bind (klass, MazeExportDialog, look);
  maze_class_bind (klass, MazeExportDialog, walls);
  maze_class_bind (klass, MazeExportDialog, thickness);
  maze_class_bind (klass, MazeExportDialog, tile_label);
  maze_class_bind (klass, MazeExportDialog, tile);
  maze_class_bind (klass, MazeExportDialog, paper);
  maze_class_bind (klass, MazeExportDialog, heat);
  maze_class_bind (klass, MazeExportDialog, transparent);
  maze_class_bind (klass, MazeExportDialog, subject);
  maze_class_bind (klass, MazeExportDialog, search);
  maze_class_bind (klass, MazeExportDialog, rulers);
  maze_class_bind (klass, MazeExportDialog, grid);
  maze_class_bind (klass, MazeExportDialog, numbers);
  maze_class_bind (klass, MazeExportDialog, captions);
  maze_class_bind (klass, MazeExportDialog, preview);
  maze_class_bind (klass, MazeExportDialog, copy_button);
  maze_class_bind_callback (klass, update);
  maze_class_bind_callback (klass, copy);
  maze_class_bind_callback (klass, choose_file);
}

static void
maze_export_dialog_init (MazeExportDialog *self)
{
  g_autofree char *last = g_settings_get_string (maze_settings_get (), "export-format");

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint type = 0; type < maze_count_export_types (); type++)
    maze_drop_down_append (self->format, _ (maze_export_type_get_names (type).title));
  maze_drop_down_append (self->path, _ ("None"));
  maze_drop_down_append (self->walls, _ ("Blocks"));
  maze_drop_down_append (self->walls, _ ("Lines"));
  maze_drop_down_append (self->look, _ ("Colour"));
  maze_drop_down_append (self->look, _ ("Black on white"));
  for (guint i = 0; i < maze_n_themes; i++)
    if (maze_themes[i].palette != NULL)
      maze_drop_down_append (self->look, _ (maze_themes[i].title));
  maze_drop_down_fill_with_papers (self->paper);
  gtk_drop_down_set_selected (self->format,
                              maze_export_type_find (last) % maze_count_export_types ());
}

static const char *
excuse_format_on_cells (gpointer unused, guint type)
{
  return type >= MAZE_EXPORT_FIRST_WRITER &&
                 !maze_writers[type - MAZE_EXPORT_FIRST_WRITER].takes_any_board
             ? maze_explain_need_for_squares ()
             : NULL;
}

static void
offer_choices (MazeExportDialog *self, const MazePicture *shown, gboolean shows_heat)
{
  maze_spin_button_set_up (self->thickness, 5, 100, 100);
  maze_spin_button_set_up (self->tile, 1, MAZE_MAX_EXPORTED_TILE, 1);
  maze_remembered_offer (self->path, shown->path != NULL ? PATH_ON_SHOW : PATH_NONE);
  maze_remembered_offer (self->look, LOOK_COLOUR);
  maze_remembered_offer (self->walls, shown->wall_style);
  maze_remembered_offer (self->thickness, (int) lround (shown->thickness * 100));
  maze_remembered_offer (self->paper, (int) gtk_drop_down_get_selected (self->paper));
  maze_remembered_offer (self->transparent, FALSE);
  maze_remembered_offer (self->rulers, shown->has_rulers);
  maze_remembered_offer (self->grid, shown->has_grid);
  maze_remembered_offer (self->numbers, shown->has_numbers);
  maze_remembered_offer (self->captions, TRUE);
  if (shown->tints != NULL)
    maze_remembered_offer (self->heat, shows_heat);
}

void
maze_export_dialog_choose_async (GtkWindow *parent, MazeExportOffer offer,
                                 GAsyncReadyCallback callback, gpointer user_data)
{
  MazeExportDialog *self = g_object_new (MAZE_TYPE_EXPORT_DIALOG, NULL);
  const MazePicture *shown = offer.screen->picture;

  maze_drop_down_append (self->path, maze_grid_has_costs (shown->document->grid)
                                         ? _ ("The cheapest")
                                         : _ ("The shortest"));
  if (shown->path != NULL)
    maze_drop_down_append (self->path, _ ("The one on show"));
  for (guint i = 0; i < offer.shows->len; i++)
    {
      g_autofree char *title = maze_show_dup_title (offer.shows->pdata[i]);

      maze_drop_down_append (self->subject, title);
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->heat), shown->tints != NULL);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->heat),
      shown->tints != NULL ? NULL : _ ("It needs the paths to be counted, in the side panel"));
  offer_choices (self, shown, offer.shows_heat);
  if (!maze_grid_is_square (shown->document->grid))
    {
      maze_drop_down_excuse_rows (self->format, excuse_format_on_cells, NULL);
      gtk_label_set_label (self->tile_label, _ ("Pi_xels a half cell"));
    }

  /* A format for the maze alone would lose what the person is looking at. */
  if (offer.screen->show != NULL &&
      gtk_drop_down_get_selected (self->format) >= MAZE_EXPORT_FIRST_WRITER)
    gtk_drop_down_set_selected (self->format, MAZE_EXPORT_PNG);

  self->screen = offer.screen;
  self->shows = offer.shows;
  self->stem = g_strdup (offer.stem);
  g_set_object (&self->near, offer.near);
  update (self);
  maze_dialog_ask_async (self, parent, callback, user_data);
}
