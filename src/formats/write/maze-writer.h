/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"

/* A format that other programs read. */
typedef struct
{
  const char *name;      /* as scripts spell it */
  const char *title;     /* for people; translate it with _() */
  const char *extension; /* with its dot */
  gboolean (*write) (const MazeDocument *document, GString *text, GError **error);
  gboolean has_cells;   /* so it holds only lattice mazes */
  gboolean is_enclosed; /* the programs that read it need a frame with no gaps */
  gboolean takes_any_board;
  gboolean is_for_others; /* so it is not read back, and what it lacks is plain */

  /* For a format that is only walls and floor: a form of it that also says where the ends are. */
  gboolean (*write_with_ends) (const MazeDocument *document, GString *text, GError **error);
} MazeWriter;

extern const MazeWriter maze_writers[];
extern const guint maze_n_writers;

/* Refuses a maze whose walls the format cannot hold. If loss is given, it is set to a translated
 * sentence or two about what else the result lacks or has changed, or to NULL. */
GBytes *maze_writer_write (const MazeWriter *self, const MazeDocument *document, char **loss,
                           GError **error);
