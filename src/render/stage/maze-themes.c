/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/stage/maze-themes.h"

#include "render/art/maze-art.h"

#include <glib/gi18n.h>

const MazeTheme maze_themes[] = {
  { "plain", N_ ("Plain") },
  { "garden", N_ ("Hedge Garden"), &maze_palette_garden, &maze_palette_night_garden },
  { "dungeon", N_ ("Dungeon"), &maze_palette_dungeon },
};

const guint maze_n_themes = G_N_ELEMENTS (maze_themes);

const MazePalette *
maze_theme_choose_palette (const MazeTheme *self, const MazePalette *plain)
{
  if (self->palette == NULL || plain == &maze_palette_stark_light ||
      plain == &maze_palette_stark_dark)
    return plain;
  return plain == &maze_palette_dark && self->night_palette != NULL ? self->night_palette
                                                                    : self->palette;
}

const MazeTheme *
maze_theme_find (const char *name)
{
  for (guint i = 0; i < maze_n_themes; i++)
    if (g_str_equal (maze_themes[i].name, name))
      return &maze_themes[i];
  return maze_themes;
}
