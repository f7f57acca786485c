/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/maze-drag-state.h"

#include "edit/maze-trail.h"
#include "model/maze-captions.h"
#include "model/maze-object.h"

#include <glib/gi18n.h>

struct _MazeDragState
{
  GObject parent_instance;
  MazeModel *model;
  MazeTasks *tasks;
  MazeArea selection; /* empty for none */

  gboolean is_dragging;
  MazeDrag drag;
  MazePosition first;
  MazePosition last;
  gboolean has_moved;
  MazeArea lifted; /* the selection that is being moved; or empty */
  GArray *areas;

  /* The solution. */
  MazeTrail *trail;
  MazePath *path;
  gboolean has_grown; /* a maze around it */
  gboolean is_growing;
};

G_DEFINE_FINAL_TYPE (MazeDragState, maze_drag_state, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

static void
announce (MazeDragState *self)
{
  maze_object_update (self);
  g_signal_emit (self, changed_signal, 0);
}

static MazeArea
get_whole (MazeDragState *self)
{
  return maze_grid_get_area (maze_model_get_grid (self->model));
}

static void
drop_drag (MazeDragState *self)
{
  if (!maze_area_is_empty (self->lifted))
    self->selection = self->lifted;
  self->lifted = (MazeArea){ { 0 } };
  self->is_dragging = FALSE;
  g_clear_pointer (&self->areas, g_array_unref);
}

static void
drop_solution (MazeDragState *self)
{
  g_clear_pointer (&self->trail, maze_trail_free);
  g_clear_pointer (&self->path, maze_path_unref);
  self->has_grown = self->is_growing = FALSE;
}

static void
on_edited (MazeDragState *self)
{
  drop_drag (self);
  if (!self->is_growing)
    drop_solution (self);
  self->selection = maze_area_intersect (self->selection, get_whole (self));
  announce (self);
}

static void
drop_selection (MazeDragState *self)
{
  self->selection = (MazeArea){ { 0 } };
  announce (self);
}

void
maze_drag_state_begin (MazeDragState *self, const MazeDrag *drag, MazePosition position)
{
  const MazeGrid *grid = maze_model_get_grid (self->model);

  drop_drag (self);
  if (maze_tasks_will_replace (self->tasks))
    return;
  if (drag->figure == MAZE_FIGURE_FREEHAND || !maze_grid_is_square (grid) ||
      (!maze_tool_paints (drag->tool) && drag->figure < MAZE_FIGURE_SELECT))
    {
      self->drag = *drag;
      self->first = position;
      self->has_moved = FALSE;
      maze_model_begin_stroke (self->model, drag->tool, &drag->brush, drag->adds_end, position);
      return;
    }

  self->is_dragging = TRUE;
  self->has_moved = FALSE;
  self->drag = *drag;
  self->drag.brush = maze_brush_suit (drag->brush, grid);
  self->first = position;
  if (drag->figure == MAZE_FIGURE_SELECT && maze_area_is_near (&self->selection, position, 0))
    self->lifted = self->selection;
  if (drag->figure == MAZE_FIGURE_SOLUTION && self->trail == NULL)
    self->trail = maze_trail_new (grid, position);
  maze_drag_state_move (self, position);
}

static MazeArea
drag_selection (MazeDragState *self, MazePosition to)
{
  MazeArea whole = get_whole (self);
  MazeArea lifted = self->lifted;

  if (maze_area_is_empty (lifted))
    return maze_area_intersect (maze_area_span (self->first, to), whole);
  return maze_area_move_to (
      lifted, (MazePosition){ CLAMP (lifted.first.row + to.row - self->first.row, 0,
                                     whole.end.row - maze_area_get_rows (lifted)),
                              CLAMP (lifted.first.column + to.column - self->first.column, 0,
                                     whole.end.column - maze_area_get_columns (lifted)) });
}

/* What the figure would cover with a tool; for a fill, where it begins. */
static GArray *
cover (MazeDragState *self, MazeTool tool)
{
  const MazeBrush *brush = &self->drag.brush;

  if (self->drag.figure == MAZE_FIGURE_FILL)
    return maze_brush_cover (&(MazeBrush){ 1, FALSE, brush->mirrors_across, brush->mirrors_down },
                             get_whole (self), tool, MAZE_FIGURE_LINE, self->last, self->last);
  return maze_brush_cover (brush, get_whole (self), tool, self->drag.figure, self->first,
                           self->last);
}

void
maze_drag_state_move (MazeDragState *self, MazePosition position)
{
  MazeDrag *drag = &self->drag;

  maze_model_move_stroke (self->model, position);
  self->has_moved |= !maze_position_equal (position, self->first);
  if (!self->is_dragging)
    return;

  self->last = position;
  g_clear_pointer (&self->areas, g_array_unref);
  g_clear_pointer (&self->path, maze_path_unref);

  if (drag->figure == MAZE_FIGURE_SELECT)
    self->selection = drag_selection (self, position);
  else if (drag->figure == MAZE_FIGURE_SOLUTION && self->trail != NULL)
    {
      maze_trail_extend (self->trail, position);
      self->path = maze_trail_build_path (self->trail);
    }
  else if (drag->figure != MAZE_FIGURE_SOLUTION)
    self->areas = cover (self, drag->tool);
  announce (self);
}

MazeTrowel
maze_drag_get_trowel (const MazeDrag *self)
{
  if (self->tool == MAZE_TILE_WALL)
    return self->adds_end ? MAZE_TROWEL_FILL : MAZE_TROWEL_BUILD;
  if (self->erases)
    return MAZE_TROWEL_ERASE;
  return self->adds_end ? MAZE_TROWEL_CARVE_DOWN : MAZE_TROWEL_CARVE;
}

MazeDeed
maze_drag_foresee (const MazeDrag *self, const MazeGrid *grid, MazeSite site)
{
  return self->tool <= MAZE_TILE_FLOOR && !maze_grid_is_square (grid)
             ? maze_deed_foresee (grid, maze_drag_get_trowel (self), site)
             : MAZE_DEED_NONE;
}

void
maze_drag_state_begin_at_site (MazeDragState *self, const MazeDrag *drag, MazeSite site)
{
  if (drag->tool > MAZE_TILE_FLOOR)
    maze_drag_state_begin (self, drag, site.cell);
  else if (!maze_tasks_will_replace (self->tasks))
    maze_model_begin_wall_stroke (self->model, maze_drag_get_trowel (drag), site);
}

void
maze_drag_state_move_to_site (MazeDragState *self, MazeSite site)
{
  maze_model_move_stroke_to_site (self->model, site);
}

static MazeOperation
conclude_figure (MazeDragState *self)
{
  MazeTool tool = self->drag.tool;
  MazeOperation operation = { self->drag.figure == MAZE_FIGURE_FILL ? maze_operate_fill
                                                                    : maze_operate_paint,
                              .ground = maze_brush_get_ground (&self->drag.brush, tool) };

  if (tool != MAZE_TOOL_GROUND)
    {
      operation.tile = tool;
      operation.areas = g_array_ref (self->areas);
    }
  if (operation.ground > 0)
    operation.patches = cover (self, MAZE_TOOL_GROUND);
  return operation;
}

/* With no function, if the drag comes to nothing. */
static MazeOperation
conclude (MazeDragState *self)
{
  if (self->areas != NULL)
    return conclude_figure (self);
  if (self->path != NULL && self->path->steps > 0)
    return (MazeOperation){ maze_operate_grow, .path = maze_path_ref (self->path),
                            .recipe.seed = maze_recipe_pick_seed (),
                            .makes_new_maze = !self->has_grown };
  if (!maze_area_is_empty (self->lifted) && self->has_moved)
    return (MazeOperation){ maze_operate_move, self->lifted, self->selection.first };
  return (MazeOperation){ NULL };
}

/* Which does nothing, and so needs a word. */
static gboolean
is_snapped_click_on_a_cell (MazeDragState *self)
{
  return maze_model_is_in_stroke (self->model) && !self->has_moved &&
         self->drag.tool == MAZE_TILE_WALL && self->drag.brush.snaps &&
         maze_model_is_lattice (self->model) && self->first.row % 2 == 1 &&
         self->first.column % 2 == 1 &&
         maze_tile_is_open (maze_grid_get (maze_model_get_grid (self->model), self->first));
}

void
maze_drag_state_end (MazeDragState *self)
{
  if (is_snapped_click_on_a_cell (self))
    g_signal_emit (
        self, notice_signal, 0,
        _ ("Walls go between the cells: click there, or drag. Press K to draw solid blocks."));

  MazeDeed deed = maze_model_release_stroke (self->model);

  if (deed >= MAZE_DEED_SPARE_RIM)
    g_signal_emit (self, notice_signal, 0, maze_caption_deed (deed));
  if (!self->is_dragging)
    return;

  MazeOperation operation = conclude (self);

  /* A click beside the selection lets go of it. */
  if (self->drag.figure == MAZE_FIGURE_SELECT && !self->has_moved &&
      maze_area_is_empty (self->lifted))
    drop_selection (self);
  drop_drag (self);
  if (operation.run == NULL)
    drop_solution (self);
  announce (self);

  if (operation.run != NULL)
    maze_drag_state_operate (self, operation);
  else if (self->drag.figure == MAZE_FIGURE_SOLUTION)
    g_signal_emit (
        self, notice_signal, 0,
        _ ("Drag out the way from the entrance to the exit, and a new maze grows around it."));
}

gboolean
maze_drag_state_is_dragging (MazeDragState *self)
{
  return self->is_dragging || maze_model_is_in_stroke (self->model);
}

gboolean
maze_drag_state_put_away (MazeDragState *self)
{
  if (!self->is_dragging && self->trail == NULL && maze_area_is_empty (self->selection))
    return FALSE;
  if (maze_area_is_empty (self->lifted))
    drop_selection (self);
  drop_drag (self);
  drop_solution (self);
  announce (self);
  return TRUE;
}

const MazeArea *
maze_drag_state_get_selection (MazeDragState *self)
{
  return maze_area_is_empty (self->selection) ? NULL : &self->selection;
}

void
maze_drag_state_select (MazeDragState *self, MazeArea area)
{
  drop_drag (self);
  if (maze_model_is_square (self->model))
    self->selection = maze_area_intersect (area, get_whole (self));
  announce (self);
}

MazeArea
maze_drag_state_get_scope (MazeDragState *self)
{
  return maze_area_is_empty (self->selection) ? get_whole (self) : self->selection;
}

static void
on_operated (MazeDragState *self, const MazeOperation *operation)
{
  gboolean is_first_growth = self->is_growing && !self->has_grown;

  self->has_grown = self->is_growing;
  self->is_growing = FALSE;
  if (is_first_growth)
    g_signal_emit (self, notice_signal, 0,
                   _ ("Drag again to lead the solution on, or back along it to shorten it. Esc "
                      "ends it, and Undo brings back the old maze."));
  if (!maze_area_is_empty (self->selection))
    maze_drag_state_select (self, operation->area);
}

static void
on_operation_finished (GObject *tasks, GAsyncResult *result, gpointer data)
{
  g_autoptr (MazeDragState) self = data;
  g_autoptr (GError) error = NULL;

  if (maze_tasks_finish (MAZE_TASKS (tasks), result, &error))
    return;
  drop_solution (self);
  announce (self);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, notice_signal, 0, error->message);
}

void
maze_drag_state_operate (MazeDragState *self, MazeOperation operation)
{
  drop_drag (self);
  self->is_growing = operation.run == maze_operate_grow;
  maze_tasks_operate_async (self->tasks, operation, on_operation_finished, g_object_ref (self));
}

void
maze_drag_state_fill_scene (MazeDragState *self, MazeScene *scene)
{
  scene->selection = maze_drag_state_get_selection (self);
  scene->sketch = self->areas;
  scene->sketch_tile = self->drag.tool == MAZE_TILE_WALL ? MAZE_TILE_WALL : MAZE_TILE_FLOOR;
  scene->sketch_ground = maze_brush_get_ground (&self->drag.brush, self->drag.tool);

  /* Between drags, the maze's own path also shows how the ends leave the frame. */
  if (self->path == NULL || (!self->is_dragging && scene->path != NULL))
    return;
  scene->path = self->path;
  scene->previous_path = NULL;
  scene->shows_marker = self->is_dragging;
  scene->marker = self->path->steps;
  scene->path_crosses_walls = TRUE;
}

static void
maze_drag_state_finalize (GObject *object)
{
  MazeDragState *self = MAZE_DRAG_STATE (object);

  drop_drag (self);
  drop_solution (self);
  G_OBJECT_CLASS (maze_drag_state_parent_class)->finalize (object);
}

static gboolean
has_selection (MazeDragState *self)
{
  return !maze_area_is_empty (self->selection);
}

static void
maze_drag_state_class_init (MazeDragStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_drag_state_finalize;
  changed_signal = maze_signal_new (klass, "changed");
  notice_signal = maze_signal_new_with (klass, "notice", G_TYPE_STRING);
  maze_class_add_stored (klass, "model", MAZE_TYPE_MODEL, MazeDragState, model);
  maze_class_add_stored (klass, "tasks", MAZE_TYPE_TASKS, MazeDragState, tasks);
  maze_class_add_computed (klass, "has-selection", G_TYPE_BOOLEAN, has_selection);
}

static void
maze_drag_state_init (MazeDragState *self)
{
}

MazeDragState *
maze_drag_state_new (MazeModel *model, MazeTasks *tasks)
{
  MazeDragState *self = g_object_new (MAZE_TYPE_DRAG_STATE, "model", model, "tasks", tasks, NULL);

  maze_listen (tasks, "operated", on_operated, self);
  maze_listen (model, "edited", on_edited, self);
  maze_listen (model, "replaced", drop_selection, self);
  return self;
}
