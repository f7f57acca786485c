/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze-scene-source.h"

#include "model/maze-captions.h"
#include "model/maze-object.h"

struct _MazeSceneSource
{
  GObject parent_instance;

  MazeChoices *choices;
  MazePathSelection *selection;
  MazePlayback *playback;
  MazeCheapestPath *cheapest;
  MazeFactsReport *facts;
  MazeRepair *repair;
  MazeDragState *drag;
};

G_DEFINE_FINAL_TYPE (MazeSceneSource, maze_scene_source, G_TYPE_OBJECT)

static guint changed_signal;

MazeModel *
maze_scene_source_get_model (MazeSceneSource *self)
{
  return maze_playback_get_model (self->playback);
}

MazeScene
maze_scene_source_get (MazeSceneSource *self)
{
  const MazeDocument *document = maze_model_get_document (maze_scene_source_get_model (self));
  const MazePath *shortest = maze_playback_get_shortest (self->playback);
  MazeScene scene = {
    .grid = document->grid,
    .palette = self->choices->palette,
    .wall_style = self->choices->wall_style,
    .monsters = document->properties->monsters,
    .shows_grid = self->choices->mode == MAZE_MODE_EDIT,
  };

  maze_path_selection_fill_scene (self->selection, &scene);
  maze_playback_fill_scene (self->playback, &scene);
  if (shortest != NULL && self->choices->shows_shortest)
    {
      scene.previous_path = scene.path;
      scene.path = shortest;
    }

  if (!maze_playback_is_open (self->playback))
    {
      if (self->choices->shows_heat && self->choices->shows_panel)
        scene.tints = maze_path_stats_get_tints (maze_path_selection_get_stats (self->selection));
      if (self->choices->shows_cheapest)
        maze_cheapest_path_fill_scene (self->cheapest, &scene);
      maze_facts_report_fill_scene (self->facts, &scene);
    }

  /* A maze that is still being generated is not the one that was marked. */
  if (scene.grid == document->grid)
    maze_facts_report_draw_answer (self->facts, &scene);
  if (!maze_playback_is_open (self->playback))
    maze_repair_fill_scene (self->repair, &scene);
  maze_drag_state_fill_scene (self->drag, &scene);
  return scene;
}

char *
maze_scene_source_describe (MazeSceneSource *self, MazePosition tile)
{
  const MazeGrid *grid = maze_model_get_grid (maze_scene_source_get_model (self));
  const float *shares =
      maze_path_stats_get_shares (maze_path_selection_get_stats (self->selection));
  int origin = maze_choices_get_origin (self->choices);
  g_autofree char *place = maze_caption_position (grid->board, tile, origin);
  guint ground = maze_grid_get_ground (grid, maze_grid_index (grid, tile));
  g_autofree char *cost = ground > 1 ? maze_caption_cost (ground * MAZE_COST_ONE) : NULL;
  g_autofree char *share = NULL;

  if (shares != NULL && self->choices->shows_heat && maze_tile_is_open (maze_grid_get (grid, tile)))
    share = maze_caption_share (shares[maze_grid_index (grid, tile)]);
  return g_strjoin (MAZE_SEPARATOR, place, cost != NULL ? cost : share, cost != NULL ? share : NULL,
                    NULL);
}

static void
announce (MazeSceneSource *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
maze_scene_source_class_init (MazeSceneSourceClass *klass)
{
  changed_signal = maze_signal_new (klass, "changed");
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeSceneSource, choices);
  maze_class_add_stored (klass, "selection", MAZE_TYPE_PATH_SELECTION, MazeSceneSource, selection);
  maze_class_add_stored (klass, "playback", MAZE_TYPE_PLAYBACK, MazeSceneSource, playback);
  maze_class_add_stored (klass, "cheapest", MAZE_TYPE_CHEAPEST_PATH, MazeSceneSource, cheapest);
  maze_class_add_stored (klass, "facts", MAZE_TYPE_FACTS_REPORT, MazeSceneSource, facts);
  maze_class_add_stored (klass, "repair", MAZE_TYPE_REPAIR, MazeSceneSource, repair);
  maze_class_add_stored (klass, "drag", MAZE_TYPE_DRAG_STATE, MazeSceneSource, drag);
}

static void
maze_scene_source_init (MazeSceneSource *self)
{
}

MazeSceneSource *
maze_scene_source_new (MazeChoices *choices, MazePathSelection *selection, MazePlayback *playback,
                       MazeCheapestPath *cheapest, MazeFactsReport *facts, MazeRepair *repair,
                       MazeDragState *drag)
{
  MazeSceneSource *self = g_object_new (MAZE_TYPE_SCENE_SOURCE, "choices", choices, "selection",
                                        selection, "playback", playback, "cheapest", cheapest,
                                        "facts", facts, "repair", repair, "drag", drag, NULL);

  maze_listen (maze_playback_get_model (playback), "edited", announce, self);
  maze_listen (choices, "notify", announce, self);
  maze_listen (selection, "notify", announce, self);
  maze_listen (selection, "moved", announce, self);
  maze_listen (maze_path_selection_get_stats (selection), "changed", announce, self);
  maze_listen (playback, "notify", announce, self);
  maze_listen (cheapest, "changed", announce, self);
  maze_listen (facts, "changed", announce, self);
  maze_listen (repair, "changed", announce, self);
  maze_listen (drag, "changed", announce, self);
  return self;
}
