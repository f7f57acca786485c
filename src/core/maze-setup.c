/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/maze-setup.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
maze_setup_find_in_build_tree (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL)
    return NULL;

  /* Programs are built two folders down, such as in src/ui. */
  g_autofree char *root = g_canonicalize_filename ("../../..", program);
  g_autofree char *marker = g_build_filename (root, "meson-info", NULL);

  return g_file_test (marker, G_FILE_TEST_IS_DIR) ? g_build_filename (root, name, NULL) : NULL;
}

void
maze_setup_locale (void)
{
  g_autofree char *built = maze_setup_find_in_build_tree ("po");

  /* Where the user's locale is not installed, plain C would turn all but ASCII into "?". */
  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
