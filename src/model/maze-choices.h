/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/maze-stroke.h"
#include "formats/maze-notation.h"
#include "generate/maze-generator.h"
#include "render/maze-scene.h"
#include "solve/maze-solver.h"

#include <glib-object.h>

#define MAZE_TYPE_CHOICES (maze_choices_get_type ())
G_DECLARE_FINAL_TYPE (MazeChoices, maze_choices, MAZE, CHOICES, GObject)

typedef enum
{
  MAZE_MODE_EDIT,
  MAZE_MODE_AUTO,
  MAZE_MODE_PLAY,
} MazeMode;

/* What the person has chosen in one window. The members are there to be read; they are set through
 * properties, which have the names of the window's actions and of the settings. */
struct _MazeChoices
{
  GObject parent_instance;

  MazeMode mode;
  MazeTool tool;
  MazeFigure figure;
  MazeBrush brush;
  MazeWallStyle wall_style;
  gboolean shows_panel;
  gboolean shows_heat;
  gboolean shows_shortest; /* beside a solver's path that may not be */
  gboolean shows_cheapest; /* in place of a path of the list */
  gboolean shows_rulers;
  gboolean is_square; /* the maze; else what needs tiles is turned down, with "refused" */
  const MazePalette *palette;
  double speed; /* of animations, from 0 to 1 */
  MazeSolverOptions solver_options;
  const MazeBoard *maze_board; /* that of the maze, for which the order of neighbours is written */
  const char *order;           /* on squares, as it was typed */
  const char *typed_order;     /* that in solver_options, on any board */

  /*< private >*/
  guint page;
  guint path_order;
  guint solver;
  guint generator;
  const char *board; /* the name of the recipe's */
  guint notation;
  gboolean counts_from_zero;
  MazeRecipe recipe;
};

MazeChoices *maze_choices_new (void);

/* For a new maze. Squares keep their order of neighbours, and another board starts with its usual.
 */
void maze_choices_set_maze_board (MazeChoices *self, const MazeBoard *board);

/* What positions count from. */
int maze_choices_get_origin (MazeChoices *self);

const MazeSolver *maze_choices_get_solver (MazeChoices *self);
const MazeNotation *maze_choices_get_notation (MazeChoices *self);

MazeRecipe maze_choices_get_recipe (MazeChoices *self);
void maze_choices_set_recipe (MazeChoices *self, const MazeRecipe *recipe);

/* That of the neighbours, if paths are listed depth first; or NULL. */
const MazeNeighbourOrder *maze_choices_get_path_order (MazeChoices *self);
