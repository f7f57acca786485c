/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/maze-palette.h"

/* The strong colours are those of Okabe and Ito, which stay apart for colour-blind eyes. */

const MazePalette maze_palette_light = {
  .art = &maze_art_plain,
  .monster = 0x8e3bb0,
  .backdrop = 0xebe8e3,
  .paper = 0xfffdf7,
  .grid_line = 0xf3f0e7,
  .wall = 0x27324a,
  .faint_wall = 0xb9bdc4,
  .entrance = 0x009e73,
  .exit = 0xd55e00,
  .path = 0x0072b2,
  .previous_path = 0xc9e0ec,
  .glyph = 0xffffff,
  .frontier = 0xe69f00,
  .visited = 0xb3dcf5,
  .abandoned = 0xe4dfd6,
  .heats = { 0xfdf0c6, 0xfce29d, 0xfacf7b, 0xf7b764, 0xf39b59, 0xec7e5a, 0xde6164, 0xc74a73 },
  .unavoidable = 0x8e2f8a,
  .grounds = { 0xe9efcb, 0x8bab5e },
};

const MazePalette maze_palette_dark = {
  .art = &maze_art_plain,
  .monster = 0xc779e6,
  .backdrop = 0x1c1d21,
  .paper = 0x272b36,
  .grid_line = 0x2f3441,
  .wall = 0xbcc6db,
  .faint_wall = 0x5d6579,
  .entrance = 0x2fc79b,
  .exit = 0xff8a3d,
  .path = 0x56b4e9,
  .previous_path = 0x34516a,
  .glyph = 0x14171f,
  .frontier = 0xf0b429,
  .visited = 0x23557a,
  .abandoned = 0x43444b,
  .heats = { 0x3d3454, 0x543965, 0x703e72, 0x8f4476, 0xaf4e71, 0xcd6065, 0xe47b57, 0xf39d4f },
  .unavoidable = 0xffe08a,
  .grounds = { 0x2d3a35, 0x527540 },
};

const MazePalette maze_palette_stark_light = {
  .art = &maze_art_plain,
  .monster = 0x6a008a,
  .backdrop = 0xe0e0e0,
  .paper = 0xffffff,
  .grid_line = 0xd0d0d0,
  .wall = 0x000000,
  .faint_wall = 0x909090,
  .entrance = 0x00654a,
  .exit = 0xa63c00,
  .path = 0x0038c0,
  .previous_path = 0xa8bce8,
  .glyph = 0xffffff,
  .frontier = 0xc77800,
  .visited = 0x8cc8f0,
  .abandoned = 0xc8c8c8,
  .heats = { 0xfff0b0, 0xffdc80, 0xffc455, 0xfca63c, 0xf2842f, 0xe0602f, 0xc43c38, 0xa01c48 },
  .unavoidable = 0x500a60,
  .grounds = { 0xe4f0b8, 0x78a840 },
};

const MazePalette maze_palette_stark_dark = {
  .art = &maze_art_plain,
  .monster = 0xe6a0ff,
  .backdrop = 0x202020,
  .paper = 0x000000,
  .grid_line = 0x383838,
  .wall = 0xffffff,
  .faint_wall = 0x808080,
  .entrance = 0x40f0b8,
  .exit = 0xffa050,
  .path = 0x70ccff,
  .previous_path = 0x305878,
  .glyph = 0x000000,
  .frontier = 0xffd020,
  .visited = 0x1c5c94,
  .abandoned = 0x484848,
  .heats = { 0x382858, 0x58307a, 0x803890, 0xa84090, 0xd05080, 0xec6c68, 0xfc9050, 0xffb848 },
  .unavoidable = 0xffff90,
  .grounds = { 0x14280c, 0x407820 },
};

/* All but the walls and the ends is lighter than half, so that a picture can be read back. */
const MazePalette maze_palette_ink = {
  .art = &maze_art_plain,
  .backdrop = 0xffffff,
  .paper = 0xffffff,
  .path = 0x8c8c8c,
  .previous_path = 0xc4c4c4,
  .glyph = 0xffffff,
  .frontier = 0xa0a0a0,
  .visited = 0xdadada,
  .abandoned = 0xf0f0f0,
  .heats = { 0xf4f4f4, 0xebebeb, 0xe2e2e2, 0xd9d9d9, 0xd0d0d0, 0xc7c7c7, 0xbebebe, 0xb5b5b5 },
  .unavoidable = 0xa0a0a0,
  .grounds = { 0xf0f0f0, 0xb8b8b8 },
};
