/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/output/maze-class-work.h"

#include "model/analysis/maze-verdict-scene.h"
#include "render/maze-renderer.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *mazes;
  GFile *answers;
  MazeMarkingRules rules;
  MazeMarkSheetDone done;
  MazeMarkSheet *sheet;
} Marking;

static char *
write_set (gpointer data, GFile *folder, const char *name, MazeProgress *progress, GError **error)
{
  const MazeClassSet *set = data;
  g_autofree char *loss = NULL;

  if (!maze_class_set_write (set, folder, &loss, progress, error))
    return NULL;

  g_autofree char *saved = g_strdup_printf (
      ngettext ("Saved %u maze in “%s”, with the answer in its folder “%s”.",
                "Saved %u mazes in “%s”, with the answers in its folder “%s”.", set->count),
      set->count, name, MAZE_KEY_FOLDER);

  return g_strjoin (" ", saved, loss, NULL);
}

MazeFolderWriter
maze_folder_writer_class_set (const MazeClassSet *set)
{
  return (MazeFolderWriter){ write_set, g_memdup2 (set, sizeof *set), g_free };
}

static void
marking_free (gpointer data)
{
  Marking *self = data;

  g_object_unref (self->mazes);
  g_object_unref (self->answers);
  g_clear_pointer (&self->sheet, maze_mark_sheet_free);
  g_free (self);
}

static gboolean
run_marking (gpointer data, MazeJob *job, GError **error)
{
  Marking *self = data;

  self->sheet = maze_mark_sheet_new (self->mazes, self->answers, self->rules, maze_load_for_marking,
                                     NULL, maze_job_get_progress (job), error);
  return self->sheet != NULL;
}

static void
finish_marking (gpointer owner, gpointer data, const GError *error)
{
  Marking *self = data;

  self->done (owner, g_steal_pointer (&self->sheet), error);
}

void
maze_mark_sheet_start (MazeJob **slot, GFile *mazes, GFile *answers, MazeMarkingRules rules,
                       MazeMarkSheetDone done, gpointer owner)
{
  static const MazeJobKind kind = { run_marking, finish_marking, marking_free };
  Marking marking = { g_object_ref (mazes), g_object_ref (answers), rules, done };

  maze_job_start (slot, &kind, g_memdup2 (&marking, sizeof marking), owner);
}

static cairo_surface_t *
draw (MazeScene *scene, const MazeGrid *grid, int size)
{
  g_autoptr (MazeRenderer) renderer = maze_renderer_new ();

  scene->grid = grid;
  scene->wall_style = maze_wall_style_suiting (grid);
  return maze_renderer_make_thumbnail (renderer, scene, size);
}

typedef struct
{
  MazeClassSet set;
  const MazePalette *palette;
} FirstMaze;

static cairo_surface_t *
make_of_set (gpointer data, int size, char **caption, MazeProgress *progress, GError **error)
{
  FirstMaze *self = data;
  g_autoptr (MazeDocument) document = maze_class_set_make_first (&self->set, progress, error);
  g_autofree char *loss = NULL;

  if (document == NULL)
    return NULL;
  if (self->set.target >= MAZE_TARGET_FIRST_WRITER)
    {
      g_autoptr (GBytes) file = maze_export_with_ends (document, self->set.target, &loss, error);

      if (file == NULL)
        return NULL;
    }
  if (loss != NULL)
    *caption = g_steal_pointer (&loss);
  else if (self->set.target == maze_target_find ("matrix"))
    *caption = g_strdup (_ ("The first maze. The last line of its file has the row and column of "
                            "the entrance and of the exit, counted from 1."));
  else
    *caption = g_strdup (_ ("The first maze"));
  return draw (&(MazeScene){ .palette = self->palette }, document->grid, size);
}

MazePreview
maze_preview_class_set (const MazeClassSet *set, const MazePalette *palette)
{
  return (MazePreview){ make_of_set, g_memdup2 (&(FirstMaze){ *set, palette }, sizeof (FirstMaze)),
                        g_free };
}

typedef struct
{
  GFile *maze;
  MazePath *path;
  MazePosition wrong_tile;
  gboolean has_wrong_tile;
  char *caption;
  const MazePalette *palette;
} MarkedMaze;

static void
marked_maze_free (gpointer data)
{
  MarkedMaze *self = data;

  g_object_unref (self->maze);
  g_clear_pointer (&self->path, maze_path_unref);
  g_free (self->caption);
  g_free (self);
}

static cairo_surface_t *
make_of_row (gpointer data, int size, char **caption, MazeProgress *progress, GError **error)
{
  MarkedMaze *self = data;
  g_autoptr (MazeReading) reading = maze_load_for_marking (self->maze, NULL, error);
  const MazeDocument *document = reading != NULL ? reading->document : NULL;
  MazeScene scene = { .palette = self->palette };

  if (document == NULL)
    return NULL;

  /* The file may have changed since it was marked. */
  if (self->path != NULL &&
      maze_path_count_open_tiles (self->path, document->grid) > self->path->steps)
    scene.path = self->path;
  scene.wrong_tile = self->has_wrong_tile ? &self->wrong_tile : NULL;
  *caption = g_steal_pointer (&self->caption);
  return draw (&scene, document->grid, size);
}

MazePreview
maze_preview_mark_row (const MazeMarkRow *row, const MazePalette *palette)
{
  MarkedMaze *self = g_new0 (MarkedMaze, 1);
  g_autofree char *of_answer =
      row->verdict != NULL ? maze_verdict_caption_scene (row->verdict) : g_strdup ("");
  MazeScene scene = { NULL };

  if (row->verdict != NULL)
    maze_verdict_fill_scene (row->verdict, &scene);
  self->maze = g_object_ref (row->pair->maze);
  self->path = scene.path != NULL ? maze_path_ref ((MazePath *) scene.path) : NULL;
  self->has_wrong_tile = scene.wrong_tile != NULL;
  if (self->has_wrong_tile)
    self->wrong_tile = *scene.wrong_tile;
  self->caption = g_strstrip (g_strjoin ("\n", of_answer, row->maze_notes, NULL));
  self->palette = palette;
  return (MazePreview){ make_of_row, self, marked_maze_free };
}
