/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "marking/maze-pairing.h"

#include "core/maze-error.h"
#include "formats/maze-file.h"
#include "formats/write/maze-csv.h"

#include <glib/gi18n.h>
#include <string.h>

/* The key and the marks, which may be kept among the mazes. */
#define TABLE_START MAZE_CSV_START "name,"

#define DIGITS "0123456789"
#define MAX_DIGITS 6

typedef struct
{
  GFile *file;
  char *name;
  char *stem;  /* without the extension, and in the form in which names are compared */
  char *order; /* for strcmp() */
  gboolean is_folder;
} Entry;

/* A pair, and how well its answers fit so far. */
typedef struct
{
  MazePair *pair;
  guint fit;
} Match;

static void
entry_free (gpointer data)
{
  Entry *self = data;

  g_object_unref (self->file);
  g_free (self->name);
  g_free (self->stem);
  g_free (self->order);
  g_free (self);
}

static void
pair_free (gpointer data)
{
  MazePair *self = data;

  g_free (self->name);
  g_object_unref (self->maze);
  g_ptr_array_unref (self->answers);
  g_ptr_array_unref (self->answer_names);
  g_free (self);
}

static const char *
find_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL ? dot : name + strlen (name);
}

static gboolean
has_extension (const Entry *self, const char *extension)
{
  return g_ascii_strcasecmp (find_extension (self->name), extension) == 0;
}

/* A name from a Chinese Windows often comes out of its ZIP file in GBK. */
static char *
decode_name (const char *name)
{
  char *converted = g_utf8_validate (name, -1, NULL)
                        ? NULL
                        : g_convert (name, -1, "UTF-8", "GB18030", NULL, NULL, NULL);

  return converted != NULL ? converted : g_utf8_make_valid (name, -1);
}

static Entry *
entry_new (GFile *folder, const char *name, gboolean is_folder)
{
  Entry *self = g_new (Entry, 1);

  self->file = g_file_get_child (folder, name);
  self->is_folder = is_folder;
  self->name = decode_name (name);
  self->order = g_utf8_collate_key_for_filename (self->name, -1);

  g_autofree char *folded =
      g_utf8_casefold (self->name, is_folder ? -1 : find_extension (self->name) - self->name);

  self->stem = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
  return self;
}

static gboolean
is_own_table (const Entry *self)
{
  g_autoptr (GFileInputStream) stream =
      has_extension (self, ".csv") ? g_file_read (self->file, NULL, NULL) : NULL;
  char start[sizeof TABLE_START] = "";

  return stream != NULL &&
         g_input_stream_read (G_INPUT_STREAM (stream), start, sizeof start - 1, NULL, NULL) > 0 &&
         g_str_equal (start, TABLE_START);
}

static gboolean
is_clutter (const Entry *self)
{
  return *self->name == '.' || g_str_has_prefix (self->name, "~$") ||
         g_str_equal (self->name, "__MACOSX") || g_str_has_suffix (self->name, "~") ||
         has_extension (self, ".scen") || has_extension (self, ".ini") ||
         has_extension (self, ".db") || is_own_table (self);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(Entry *const *) a)->order, (*(Entry *const *) b)->order);
}

static GPtrArray *
list_folder (GFile *folder, gboolean takes_folders, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, error))
    {
      if (info == NULL)
        {
          g_ptr_array_sort (entries, compare_entries);
          return g_steal_pointer (&entries);
        }

      GFileType type = g_file_info_get_file_type (info);

      if (type != G_FILE_TYPE_REGULAR && !(takes_folders && type == G_FILE_TYPE_DIRECTORY))
        continue;

      Entry *entry = entry_new (folder, g_file_info_get_name (info), type == G_FILE_TYPE_DIRECTORY);

      if (is_clutter (entry))
        entry_free (entry);
      else
        g_ptr_array_add (entries, entry);
    }
  return NULL;
}

/* Of several files with one name, a .maze is the maze, or else the first. */
static GHashTable *
match_mazes (const GPtrArray *entries, GPtrArray *pairs)
{
  GHashTable *matches = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = entries->pdata[i];
      Match *match = g_hash_table_lookup (matches, entry->stem);

      if (match == NULL)
        {
          match = g_new0 (Match, 1);
          match->pair = g_new0 (MazePair, 1);
          match->pair->name = g_strndup (entry->name, find_extension (entry->name) - entry->name);
          match->pair->answers = g_ptr_array_new_with_free_func (g_object_unref);
          match->pair->answer_names = g_ptr_array_new_with_free_func (g_free);
          g_ptr_array_add (pairs, match->pair);
          g_hash_table_insert (matches, entry->stem, match);
        }
      if (match->pair->maze == NULL || has_extension (entry, ".maze"))
        g_set_object (&match->pair->maze, entry->file);
    }
  return matches;
}

static gboolean
is_word_break (const char *at)
{
  return *at == '\0' || !g_ascii_isalnum (at[-1]) || !g_ascii_isalnum (*at);
}

/* The maze with the longest name that the answer's begins with, as "01" for "01 张三" or "01.txt".
 * Chinese has no spaces, so there a name must not run on: "张三丰" is not "张三". */
static Match *
find_match (GHashTable *matches, const Entry *answer, gboolean *is_exact)
{
  g_autofree char *stem = g_strdup (answer->stem);
  char *end = stem + strlen (stem);

  for (*is_exact = TRUE; end > stem; end = g_utf8_prev_char (end), *is_exact = FALSE)
    {
      gboolean may_end = is_word_break (end) && ((guint8) end[-1] < 0x80 || (guint8) *end < 0x80);
      char cut = *end;

      *end = '\0';

      Match *match = may_end ? g_hash_table_lookup (matches, stem) : NULL;

      if (match != NULL)
        return match;
      *end = cut;
    }
  return NULL;
}

/* The maze whose name is this number, with any zeros before it, unless there are two. */
static Match *
find_numbered (GHashTable *matches, const char *digits)
{
  g_autofree char *number = g_strndup (digits, strspn (digits, DIGITS));
  g_autoptr (GString) stem = g_string_new (number + strspn (number, "0"));
  Match *found = NULL;

  for (; stem->len <= MAX_DIGITS; g_string_prepend_c (stem, '0'))
    {
      Match *match = g_hash_table_lookup (matches, stem->str);

      if (match != NULL && found != NULL)
        return NULL;
      if (match != NULL)
        found = match;
    }
  return found;
}

/* For "7 张三" and "张三-07", where the maze is "07". A number that is one of several, or part of a
 * word as in "lab07", may mean anything; and so may that of "homework 7". */
static Match *
find_by_number (GHashTable *matches, const Entry *answer)
{
  const char *start = answer->stem + strcspn (answer->stem, DIGITS);
  const char *end = start + strspn (start, DIGITS);

  if (start == end || strpbrk (end, DIGITS) != NULL)
    return NULL;
  if (start == answer->stem)
    return is_word_break (end) ? find_numbered (matches, start) : NULL;
  return *end == '\0' && strchr (" -_", start[-1]) != NULL ? g_hash_table_lookup (matches, start)
                                                           : NULL;
}

/* What a program printed beats the program itself, and then the very name beats a longer one. */
static void
offer (Match *match, const Entry *answer, const char *name, gboolean is_exact)
{
  gboolean is_text = has_extension (answer, ".txt") || has_extension (answer, ".out") ||
                     has_extension (answer, ".ans") || has_extension (answer, ".json");
  guint fit = 1 + 2 * is_text + is_exact;

  if (fit < match->fit || maze_file_is_same (answer->file, match->pair->maze))
    return;
  if (fit > match->fit)
    {
      g_ptr_array_set_size (match->pair->answers, 0);
      g_ptr_array_set_size (match->pair->answer_names, 0);
    }
  match->fit = fit;
  g_ptr_array_add (match->pair->answers, g_object_ref (answer->file));
  g_ptr_array_add (match->pair->answer_names, g_strdup (name));
}

/* A student's own folder, whose files may have any names. Fails if it has none. */
static gboolean
offer_folder (Match *match, const Entry *folder, gboolean is_exact)
{
  g_autoptr (GPtrArray) entries = list_folder (folder->file, FALSE, NULL);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const Entry *answer = entries->pdata[i];
      g_autofree char *name = g_build_filename (folder->name, answer->name, NULL);

      offer (match, answer, name, is_exact);
    }
  return entries != NULL && entries->len > 0;
}

GPtrArray *
maze_pair_folders (GFile *mazes, GFile *answers, GPtrArray *strays, GError **error)
{
  g_autoptr (GPtrArray) of_mazes = list_folder (mazes, FALSE, error);
  g_autoptr (GPtrArray) of_answers =
      of_mazes != NULL ? list_folder (answers, !maze_file_is_same (mazes, answers), error) : NULL;

  if (of_answers == NULL)
    return NULL;
  if (of_mazes->len == 0)
    {
      g_autofree char *name = maze_file_get_display_name (mazes);

      g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("There are no mazes in “%s”"), name);
      return NULL;
    }

  GPtrArray *pairs = g_ptr_array_new_with_free_func (pair_free);
  g_autoptr (GHashTable) matches = match_mazes (of_mazes, pairs);

  for (guint i = 0; i < of_answers->len; i++)
    {
      const Entry *answer = of_answers->pdata[i];
      gboolean is_exact;
      Match *match = find_match (matches, answer, &is_exact);

      if (match == NULL)
        match = find_by_number (matches, answer);
      if (match != NULL && !answer->is_folder)
        offer (match, answer, answer->name, is_exact);
      else if (match == NULL || !offer_folder (match, answer, is_exact))
        g_ptr_array_add (strays, g_strdup (answer->name));
    }
  return pairs;
}
