/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze-document.h"
#include "formats/picture/maze-tiling.h"

/* What a person says about a file. It starts as all zeros, which leaves all to the reader. */
typedef struct
{
  /* Each is characters, or a list with commas for longer symbols such as -1. Once the walls are
   * named, a symbol that is neither named nor a usual mark is floor. */
  char *wall;
  char *entrance;
  char *exit;
  gboolean swaps;     /* wall and floor */
  gboolean has_costs; /* the numbers that are not walls are ground; else naming the walls makes them
                         plain floor */
  int threshold;      /* pixels whose largest channel is below it are walls */

  /* For pictures. */
  gboolean has_dark_walls; /* the opposite of swaps; with neither, the picture tells */
  MazeArea crop;           /* in pixels */
  int rows;                /* of tiles; both or neither */
  int columns;
  MazePosition from; /* tiles in place of the guessed ends, counted from 1 */
  MazePosition goal;
  gboolean is_checked; /* the person has seen the result, so nothing is in doubt */
} MazeHints;

MazeHints maze_hints_copy (const MazeHints *self);
void maze_hints_clear (MazeHints *self);

/* Moves the ends to from and goal, where those are open tiles. */
void maze_hints_place_ends (const MazeHints *self, MazeGrid *grid);

/* Whether one of the three texts of the hints, which may be NULL, names a symbol. */
gboolean maze_hint_names (const char *hint, const char *symbol);

typedef struct
{
  char text[8];
  guint count;
  MazeTile tile;
  guint ground; /* from 1 for a number that was read as a cost; or else 0 */
} MazeSymbol;

/* Scripts get a note in English, and people in their language. */
typedef struct
{
  char *english;
  char *translated;
  char *from_zero; /* translated, with its positions counted from 0; NULL if it has none */
} MazeNote;

static inline const char *
maze_note_get_text (const MazeNote *self, int origin)
{
  return origin == 0 && self->from_zero != NULL ? self->from_zero : self->translated;
}

/* A maze from a file, and how it was made out. */
typedef struct
{
  MazeDocument *document;
  const char *format;
  GArray *notes;     /* MazeNote: what had to be guessed */
  char *doubt;       /* nullable: why the document is only a proposal, which hints must settle */
  GArray *symbols;   /* MazeSymbol; empty unless hints can give them another meaning */
  int threshold;     /* that was used; 0 unless it is a picture */
  gboolean is_plain; /* a .maze file, with or without its header */

  /* For a picture that had to be made out. */
  MazeTiling tiling;
  GArray *unclear; /* MazePosition: the first few tiles that do not match it */
  gboolean has_light_walls;
  gboolean is_threshold_checked; /* as a hint, it gives a faultless maze */

  /* For readers. */
  const MazeHints *hints;
  MazeProperties *properties;
} MazeReading;

MazeReading *maze_reading_new (const MazeHints *hints);
void maze_reading_free (MazeReading *self);

/* Mark format with N_(). */
void maze_reading_note (MazeReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a note whose format has "%d,%d" for each of one or two positions. Mark it with N_(). */
void maze_reading_note_positions (MazeReading *self, const char *format,
                                  const MazePosition *positions, guint n_positions);

/* For a note with nothing to fill in. Mark it with N_(). */
void maze_reading_note_text (MazeReading *self, const char *english);
void maze_reading_copy_notes (MazeReading *self, const MazeReading *other);

/* format is translated already. The first doubt stands. */
void maze_reading_doubt (MazeReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Whether numbers were read as costs, on a hint or a guess. */
gboolean maze_reading_has_costs (const MazeReading *self);

/* The translated notes, one after another. */
char *maze_reading_join_notes (const MazeReading *self, int origin);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeHints, maze_hints_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeReading, maze_reading_free)
