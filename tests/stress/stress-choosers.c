/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stress-choosers.h"

#include <dlfcn.h>

static GList *shown;
static const char *print_paths[2];

G_DEFINE_FINAL_TYPE_WITH_CODE (StressChooser, stress_chooser, GTK_TYPE_NATIVE_DIALOG,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_FILE_CHOOSER, NULL))

static void
show (GtkNativeDialog *self)
{
  shown = g_list_prepend (shown, self);
}

static void
hide (GtkNativeDialog *self)
{
  shown = g_list_remove (shown, self);
}

static void
stress_chooser_finalize (GObject *object)
{
  g_free (STRESS_CHOOSER (object)->name);
  g_object_unref (STRESS_CHOOSER (object)->files);
  G_OBJECT_CLASS (stress_chooser_parent_class)->finalize (object);
}

/* The interface's properties must exist, though nothing uses them. */
static void
stress_chooser_class_init (StressChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  guint n_properties;
  g_autofree GParamSpec **properties = g_object_interface_list_properties (
      g_type_default_interface_ref (GTK_TYPE_FILE_CHOOSER), &n_properties);

  object_class->finalize = stress_chooser_finalize;
  object_class->get_property = G_OBJECT_CLASS (stress_chooser_parent_class)->get_property;
  object_class->set_property = G_OBJECT_CLASS (stress_chooser_parent_class)->set_property;
  for (guint i = 0; i < n_properties; i++)
    g_object_class_override_property (object_class, i + 1, properties[i]->name);
  GTK_NATIVE_DIALOG_CLASS (klass)->show = show;
  GTK_NATIVE_DIALOG_CLASS (klass)->hide = hide;
}

static void
stress_chooser_init (StressChooser *self)
{
  self->files = g_list_store_new (G_TYPE_FILE);
}

StressChooser *
stress_chooser_get_shown (void)
{
  return shown != NULL ? shown->data : NULL;
}

void
stress_chooser_answer (StressChooser *self, const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    g_list_store_append (self->files, file);
  gtk_native_dialog_hide (GTK_NATIVE_DIALOG (self));
  g_signal_emit_by_name (self, "response",
                         file != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
}

GtkFileChooserNative *
gtk_file_chooser_native_new (const char *title, GtkWindow *parent, GtkFileChooserAction action,
                             const char *accept_label, const char *cancel_label)
{
  StressChooser *self = g_object_new (STRESS_TYPE_CHOOSER, "title", title, NULL);

  self->action = action;
  return (GtkFileChooserNative *) self;
}

void
gtk_file_chooser_set_current_name (GtkFileChooser *chooser, const char *name)
{
  STRESS_CHOOSER (chooser)->name = g_strdup (name);
}

GListModel *
gtk_file_chooser_get_files (GtkFileChooser *chooser)
{
  return G_LIST_MODEL (g_object_ref (STRESS_CHOOSER (chooser)->files));
}

gboolean
gtk_file_chooser_set_current_folder (GtkFileChooser *chooser, GFile *file, GError **error)
{
  return TRUE;
}

void
gtk_file_chooser_set_select_multiple (GtkFileChooser *chooser, gboolean select_multiple)
{
}

void
gtk_file_chooser_add_filter (GtkFileChooser *chooser, GtkFileFilter *filter)
{
}

/* GTK 4.8 leaks the list of types. */
void
gtk_file_filter_add_pixbuf_formats (GtkFileFilter *filter)
{
}

void
stress_print_to (const char *good_path, const char *bad_path)
{
  print_paths[0] = g_intern_string (good_path);
  print_paths[1] = g_intern_string (bad_path);
}

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op, GtkPrintOperationAction action, GtkWindow *parent,
                         GError **error)
{
  static guint n_runs;
  __typeof__ (gtk_print_operation_run) *run = dlsym (RTLD_NEXT, G_STRFUNC);

  g_object_set (op, "export-filename", print_paths[n_runs++ % 2], "show-progress", FALSE, NULL);
  return run (op, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error);
}
