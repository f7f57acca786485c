/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/maze-palette.h"

typedef struct
{
  const char *name;                 /* as the settings spell it */
  const char *title;                /* for people; translate it with _() */
  const MazePalette *palette;       /* NULL to follow the desktop */
  const MazePalette *night_palette; /* on a dark desktop; NULL for the same */
} MazeTheme;

extern const MazeTheme maze_themes[];
extern const guint maze_n_themes;

/* Beside the plain palette of the desktop, which high contrast keeps. */
const MazePalette *maze_theme_choose_palette (const MazeTheme *self, const MazePalette *plain);

/* The plain theme for an unknown name. */
const MazeTheme *maze_theme_find (const char *name);
