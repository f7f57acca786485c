/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "stress.h"

#include "stress-choosers.h"
#include "test-support.h"

#include "model/output/maze-file-name.h"

#include <glib/gstdio.h>

/* A file, so that nothing can be written inside it. */
#define JUNK "junk.txt"
#define UNWRITABLE "junk.txt/a"
#define MAZE_TEXT "#####\n#S..#\n#.#.#\n#..G#\n#####\n"

/* Where each fixture is copied. */
static const char *const copies[][2] = {
  { "answers/textbook.maze", "mazes/1.maze" },
  { "answers/textbook.maze", "mazes/2.maze" },
  { "answers/sealed.maze", "mazes/3.maze" },
  { "answers/heading.txt", "answers/1.txt" },
  { "answers/through-a-wall.txt", "answers/2.txt" },
  { "answers/no-path.txt", "answers/stray.txt" },
  { "answers/textbook.maze", "saved.maze" },
  { "pictures/blue-red-ends.png", "ends.png" },
  { "pictures/lines.svg", "lines.svg" },
  { "text/costs.txt", "costs.txt" },
  { "text/extra-symbols.ber", "symbols.ber" },
  { "text/zero-wall-no-frame.in", "matrix.in" },
};

static char *
dup_path (Stress *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

static void
write_file (Stress *self, const char *name, const char *contents, gssize length)
{
  g_autofree char *path = dup_path (self, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}

/* The one in the manual, where it is indented. */
static void
write_mouse (Stress *self)
{
  g_autoptr (GBytes) page = g_resources_lookup_data (MAZE_RESOURCES "/docs/micromouse.md", 0, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("(\n    import (?:.*\n+    )*.*\n)",
                                               g_bytes_get_data (page, NULL), 0, 0);
  g_autofree char *program = g_strconcat ("if True:", parts[1], NULL);

  g_assert_nonnull (parts[1]);
  write_file (self, "mouse.py", program, -1);
}

void
stress_make_files (Stress *self)
{
  g_autofree char *printed = dup_path (self, "printed.pdf");
  g_autofree char *unprinted = dup_path (self, JUNK "/printed.pdf");

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = g_build_filename (FIXTURES, copies[i][0], NULL);
      g_autofree char *contents = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
      write_file (self, copies[i][1], contents, (gssize) length);
    }
  write_file (self, JUNK, "", 0);
  write_file (self, "unclear.txt", "YNY\nYYN\nNYY\n", -1);
  write_mouse (self);
  stress_print_to (printed, unprinted);
}

static char *
pick_file (Stress *self)
{
  static const char *const names[] = { "saved.maze", "ends.png",     "lines.svg",
                                       "costs.txt",  "symbols.ber",  "matrix.in",
                                       JUNK,         "missing.maze", "unclear.txt" };

  return dup_path (self, STRESS_PICK_FROM (self, names));
}

char *
stress_pick_uri (Stress *self)
{
  g_autofree char *path = pick_file (self);

  return g_filename_to_uri (path, NULL, NULL);
}

void
stress_open (Stress *self)
{
  stress_activate (self, "open-recent", NULL);
  self->patience = 250;
  self->next = "change-import";
}

void
stress_save_over_a_change (Stress *self)
{
  GFile *file = maze_model_get_file (maze_window_get_workspace (self->window)->model);

  if (file != NULL)
    g_file_set_contents (g_file_peek_path (file), MAZE_TEXT, -1, NULL);
  stress_activate (self, "save", NULL);
}

void
stress_paste_text (Stress *self)
{
  static const char *const texts[] = { MAZE_TEXT, "0 1 0\n0 0 0\n1 1 0\n", "(1,1) (1,2)", "迷" };

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)),
                          STRESS_PICK_FROM (self, texts));
  stress_activate (self, "paste", NULL);
}

static char *
pick_folder (Stress *self, const char *what)
{
  static const char *const ways[] = { JUNK, JUNK, "", "", "", "", NULL };

  if (*stress_pick_way (self, what, ways) != '\0')
    return dup_path (self, JUNK);
  if (g_str_has_suffix (what, "of Mazes"))
    return dup_path (self, "mazes");
  if (g_str_has_suffix (what, "of Answers"))
    return dup_path (self, "answers");

  char *path = dup_path (self, "folder-XXXXXX");

  return g_mkdtemp (path);
}

/* Besides a good one: one that cannot be written, two with the wrong ends, and a link to a maze. */
static char *
pick_name (Stress *self, const char *what, const char *suggestion)
{
  static const char *const stems[] = { "saved",     "saved",      "saved", "saved",
                                       UNWRITABLE,  "wrong.docx", "link",  "saved",
                                       "wrong.csv", UNWRITABLE,   NULL };
  const char *stem = stress_pick_way (self, what, stems);

  /* After a refusal, the wrong name is suggested again. */
  if (!g_str_has_prefix (suggestion, "wrong."))
    self->extension = g_intern_string (maze_file_name_get_extension (suggestion));
  if (g_str_has_prefix (stem, "wrong."))
    return dup_path (self, stem);

  char *path = g_strconcat (self->folder, "/", stem, self->extension, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (g_str_equal (stem, "link"))
    g_file_make_symbolic_link (file, "saved.maze", NULL, NULL);
  return path;
}

gboolean
stress_answer_chooser (Stress *self)
{
  StressChooser *chooser = stress_chooser_get_shown ();

  if (chooser == NULL)
    return FALSE;

  const char *title = gtk_native_dialog_get_title (GTK_NATIVE_DIALOG (chooser));
  GtkWindow *parent = gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser));
  g_autofree char *what = g_strdup_printf ("%s: %s", stress_get_window_name (parent), title);
  g_autofree char *path = chooser->action == GTK_FILE_CHOOSER_ACTION_OPEN ? pick_file (self)
                          : chooser->action == GTK_FILE_CHOOSER_ACTION_SAVE
                              ? pick_name (self, what, chooser->name)
                              : pick_folder (self, what);

  stress_reach (self, title);
  self->patience = stress_pick (self, 2) * 250;
  stress_chooser_answer (chooser, stress_pick (self, 10) > 0 ? path : NULL);
  return TRUE;
}
