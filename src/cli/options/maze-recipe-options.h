/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "generate/maze-generator.h"

/* The options that describe a maze to generate. It starts as all zeros. */
typedef struct
{
  char *board;
  char *algorithm;
  char *size;
  char *rings;
  char *levels;
  char *seed;
  char *loops;
  char *density;
  char *entrances;
  char *exits;
  char *braid;
  char *ends;
  char *diagonals;
  char *ground;
  char *monsters;
  char *time_limit;
  char *shape;
  char *shape_text;

  const char *seed_help; /* for a command whose seed is not random; nullable */

  /*< private >*/
  char *algorithm_help;
  char *shape_help;
} MazeRecipeOptions;

void maze_recipe_options_add (MazeRecipeOptions *self, GOptionContext *context);

/* Changes recipe by what was given, and says which options have no effect. */
gboolean maze_recipe_options_read (const MazeRecipeOptions *self, MazeRecipe *recipe,
                                   GError **error);
void maze_recipe_options_clear (MazeRecipeOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeRecipeOptions, maze_recipe_options_clear)
