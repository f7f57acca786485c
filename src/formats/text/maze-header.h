/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "formats/text/maze-text.h"

#define MAZE_FORMAT_VERSION 2

/* The lines of a .maze file before its tiles. */
typedef struct
{
  guint version;
  int rows; /* 0 if no size is given */
  int columns;
  MazeDiagonals diagonals;
  const MazeBoard *board;
  MazeProperties *properties;

  /*< private >*/
  MazeBoardKind kind;
  guint kind_line;
  int rings;
  int levels;
  GArray *grounds;       /* what the "ground" lines say */
  GPtrArray *routes;     /* what the "monster" lines say, which depends on the board */
  GArray *monster_lines; /* for each monster, the number of its line */
} MazeHeader;

/* Moves on to the first line of a header, past any title. Fails if there is none. */
gboolean maze_header_find (MazeLines *lines);

/* Reads up to the blank line that ends the header. self starts as all zeros. */
gboolean maze_header_read (MazeHeader *self, MazeLines *lines, GError **error);

/* Gives grid its rule and the ground under its ends. Fails if ground or a monster's route does not
 * fit the tiles. */
gboolean maze_header_apply (const MazeHeader *self, MazeGrid *grid, GError **error);

void maze_header_clear (MazeHeader *self);

/* Appends the header of document, in the lowest version that holds it, and a blank line. */
void maze_header_write (const MazeDocument *document, GString *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeHeader, maze_header_clear)
