/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-shown-path.h"

#include "core/maze-error.h"
#include "core/maze-limits.h"
#include "model/maze-object.h"

#include <glib/gi18n.h>

#define MAX_READ_STEPS 600

struct _MazeShownPath
{
  GObject parent_instance;

  MazePlayback *playback;
  MazePathSelection *selection;
  MazeCheapestPath *cheapest;
  MazeChoices *choices;
};

typedef struct
{
  MazeGrid *grid;
  MazePath *path; /* nullable, as is the next */
  MazeCompactPath *compact;
  const MazeNotation *notation;
  int origin;
} Copy;

G_DEFINE_FINAL_TYPE (MazeShownPath, maze_shown_path, G_TYPE_OBJECT)

MazePath *
maze_shown_path_get (MazeShownPath *self)
{
  const MazeSolution *solution = maze_playback_get_solution (self->playback);

  if (solution != NULL)
    return solution->path;
  return self->choices->shows_cheapest ? maze_cheapest_path_get (self->cheapest)
                                       : maze_path_selection_get_path (self->selection);
}

MazeCheapestPath *
maze_shown_path_get_cheapest (MazeShownPath *self)
{
  return self->cheapest;
}

static char *
write_beginning (MazeShownPath *self)
{
  MazeScene scene = { .path = maze_shown_path_get (self) };

  /* While the next path is on its way, the last one is still drawn. */
  if (scene.path == NULL)
    maze_path_selection_fill_scene (self->selection, &scene);
  if (scene.path == NULL)
    return NULL;

  guint steps = MIN (scene.path->steps, MAX_READ_STEPS);
  g_autoptr (MazePath) beginning = maze_path_new_beginning (scene.path, steps);
  GString *text = g_string_new (NULL);

  maze_choices_get_notation (self->choices)
      ->write (beginning, maze_model_get_grid (maze_playback_get_model (self->playback)),
               maze_choices_get_origin (self->choices), text);
  if (steps < scene.path->steps)
    {
      const char *last_tile = strrchr (text->str, '(');

      /* A triple would call it the end. */
      g_string_truncate (text, last_tile != NULL ? (gsize) (last_tile - text->str) : text->len);
      g_string_append (text, _ ("… Copy gives all of it."));
    }
  return g_string_free (text, FALSE);
}

static gboolean
is_shown (MazeShownPath *self)
{
  return maze_shown_path_get (self) != NULL ||
         maze_path_selection_get_item (self->selection) != NULL;
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  maze_grid_unref (copy->grid);
  g_clear_pointer (&copy->path, maze_path_unref);
  g_clear_pointer (&copy->compact, maze_compact_path_unref);
  g_free (copy);
}

static gboolean
check_length (guint steps, GError **error)
{
  if (steps > MAZE_MAX_COPIED_STEPS)
    g_set_error (
        error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
        _ ("At most %d million steps can be copied. Export Paths writes longer paths to a file."),
        MAZE_MAX_COPIED_STEPS / 1000000);
  return steps <= MAZE_MAX_COPIED_STEPS;
}

/* Any shortest path tells the length, much sooner than the first is found. */
static gboolean
find_first (Copy *copy, MazeProgress *progress, GError **error)
{
  g_autoptr (MazePath) shortest = NULL;
  g_autoptr (MazeDistanceTree) tree = NULL;

  if (!maze_find_shortest_path (copy->grid, &shortest, progress, error))
    return FALSE;
  if (shortest == NULL)
    {
      g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, _ ("There is no path to copy."));
      return FALSE;
    }
  if (!check_length (shortest->steps, error) ||
      !maze_distance_tree_find (copy->grid, MAZE_BACKGROUND_BYTES, &tree, progress, error))
    return FALSE;
  copy->compact = maze_compact_path_new_first (tree);
  return TRUE;
}

static GBytes *
write_copy (gpointer data, MazeProgress *progress, GError **error)
{
  Copy *copy = data;

  if (copy->path == NULL && copy->compact == NULL && !find_first (copy, progress, error))
    return NULL;
  if (!check_length (copy->path != NULL ? copy->path->steps : copy->compact->steps, error))
    return NULL;

  GString *text = g_string_new (NULL);

  if (copy->path == NULL)
    copy->path = maze_compact_path_expand (copy->compact);
  copy->notation->write (copy->path, copy->grid, copy->origin, text);
  return g_string_free_to_bytes (text);
}

MazeProduct
maze_shown_path_copy (MazeShownPath *self, const MazeNotation *notation)
{
  MazePath *path = maze_shown_path_get (self);
  MazePathItem *item = maze_path_selection_get_item (self->selection);
  Copy copy = { maze_grid_ref (maze_model_get_grid (maze_playback_get_model (self->playback))),
                path != NULL ? maze_path_ref (path) : NULL,
                item != NULL ? maze_compact_path_ref (maze_path_item_get_path (item)) : NULL,
                notation, maze_choices_get_origin (self->choices) };

  return (MazeProduct){ write_copy, g_memdup2 (&copy, sizeof copy), copy_free };
}

static void
maze_shown_path_class_init (MazeShownPathClass *klass)
{
  maze_class_add_stored (klass, "playback", MAZE_TYPE_PLAYBACK, MazeShownPath, playback);
  maze_class_add_stored (klass, "selection", MAZE_TYPE_PATH_SELECTION, MazeShownPath, selection);
  maze_class_add_stored (klass, "cheapest", MAZE_TYPE_CHEAPEST_PATH, MazeShownPath, cheapest);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeShownPath, choices);
  maze_class_add_computed (klass, "text", G_TYPE_STRING, write_beginning);
  maze_class_add_computed (klass, "shown", G_TYPE_BOOLEAN, is_shown);
}

static void
maze_shown_path_init (MazeShownPath *self)
{
}

MazeShownPath *
maze_shown_path_new (MazePlayback *playback, MazePathSelection *selection,
                     MazeCheapestPath *cheapest, MazeChoices *choices)
{
  MazeShownPath *self = g_object_new (MAZE_TYPE_SHOWN_PATH, "playback", playback, "selection",
                                      selection, "cheapest", cheapest, "choices", choices, NULL);

  maze_follow (playback, "notify::solved", self);
  maze_follow (selection, "notify", self);
  maze_follow (cheapest, "changed", self);
  maze_follow (choices, "notify::show-cheapest", self);
  maze_follow (choices, "notify::notation", self);
  maze_follow (choices, "notify::count-from-zero", self);
  return self;
}
