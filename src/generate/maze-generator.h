/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "core/maze-lesson.h"
#include "core/maze-progress.h"
#include "core/maze-trace.h"

typedef struct _MazeLattice MazeLattice;
typedef struct _MazeFilling MazeFilling;
typedef struct _MazeRecipe MazeRecipe;

/* A generator has one of the two functions. Either fails only when it is cancelled. */
typedef struct
{
  const char *name;  /* as scripts spell it */
  const char *title; /* for people; translate it with _() */
  const MazeLesson *lesson;

  /* Opens doors until there is one way between any two cells. */
  gboolean (*carve) (MazeLattice *lattice, MazeProgress *progress, GError **error);

  /* Lays floor inside the frame of a grid of walls. */
  gboolean (*fill) (MazeFilling *self, GError **error);

  gboolean follows_shapes; /* it needs only neighbours, so it runs on every board too */
  gboolean takes_density;
  gboolean may_have_no_path;
  gboolean has_one_path; /* so it has one entrance and one exit, at the two ends of that */
} MazeGenerator;

typedef enum
{
  MAZE_ENDS_USUAL,
  MAZE_ENDS_BORDER,
  MAZE_ENDS_RANDOM,
  MAZE_ENDS_FARTHEST,
  MAZE_N_ENDS,
} MazeEnds;

/* As scripts spell them. */
static const char *const maze_ends_names[MAZE_N_ENDS] = { "usual", "border", "random", "farthest" };

/* All zeros for the whole rectangle. The strings are interned, so that a recipe can be copied. */
typedef struct
{
  const char *option; /* of `generate`, that takes the argument */
  const char *argument;

  /* A tile for each cell, which is floor inside the shape. */
  MazeGrid *(*make_mask) (const char *argument, int rows, int columns, GError **error);
} MazeShape;

static inline gboolean
maze_shape_is_text (const MazeShape *self)
{
  return g_strcmp0 (self->option, "--shape-text") == 0;
}

/* All that decides a generated maze. */
struct _MazeRecipe
{
  const MazeGenerator *generator;
  int rows;
  int columns;
  guint64 seed;
  guint loops;   /* for generators that carve; they add as many of these as fit */
  guint density; /* for those that fill: the percentage of walls */
  guint entrances;
  guint exits;
  guint monsters;
  guint time_limit; /* in seconds; 0 for none. With either of these the maze is winnable, or refused
                     */
  guint braid; /* for generators that carve: the percentage of dead ends that are given another door
                */
  MazeEnds ends;
  MazeShape shape;

  /* Neither moves a wall or an end. */
  MazeDiagonals diagonals;
  guint ground; /* the percentage of the open tiles that lie in patches of costly ground */

  /* On any but squares, rows and columns count cells; the rows of a circle are its rings. */
  MazeBoardKind board;
  int levels;
};

#define MAZE_MIN_GENERATED_SIDE 3
#define MAZE_MAX_GENERATED_ENDS 10000

extern const MazeGenerator maze_generators[];
extern const guint maze_n_generators;

/* NULL for an unknown name. */
const MazeGenerator *maze_generator_find (const char *name);

/* A small maze with no loops. */
MazeRecipe maze_recipe_default (void);

typedef enum
{
  MAZE_PRESET_EASY,
  MAZE_PRESET_NORMAL,
  MAZE_PRESET_HARD,
  MAZE_PRESET_EXPERT,
  MAZE_N_PRESETS,
} MazePreset;

/* base, with the size and the loops of a difficulty on its board. */
MazeRecipe maze_recipe_preset (MazePreset preset, MazeRecipe base);

/* base on another board, in that board's usual size, and without what it cannot have. */
MazeRecipe maze_recipe_for_board (MazeBoardKind board, MazeRecipe base);

/* Why the generator cannot run on a board, to translate with _(); or NULL. */
const char *maze_generator_explain_refusal (const MazeGenerator *self, MazeBoardKind board);

/* Enlarges a size at which the shape could not be made out. */
void maze_recipe_make_room_for_shape (MazeRecipe *self);

/* A seed that nobody chose, short enough to read out to a class. */
guint64 maze_recipe_pick_seed (void);

/* How many loops fit in a maze of the recipe's size. */
guint maze_recipe_get_max_loops (const MazeRecipe *self);

/* Never MAZE_ENDS_USUAL. */
MazeEnds maze_recipe_get_ends (const MazeRecipe *self);

/* The same maze as maze_generate() gives. The last step of the trace, whose line is 0, has the
 * loops and the ends. */
MazeDocument *maze_generate_traced (const MazeRecipe *recipe, MazeTrace *trace,
                                    MazeProgress *progress, GError **error);

/* The same recipe gives the same maze, on every machine and in every release. */
MazeDocument *maze_generate (const MazeRecipe *recipe, MazeProgress *progress, GError **error);
