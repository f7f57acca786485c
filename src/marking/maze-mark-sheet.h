/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/maze-reading.h"
#include "marking/maze-marker.h"
#include "marking/maze-pairing.h"

/* Reads the maze of a row, on the thread that marks. Its error need not name the file. */
typedef MazeReading *(*MazeLoadFunc) (GFile *file, gpointer data, GError **error);

/* With no hints. It refuses a maze that is in doubt. */
MazeReading *maze_load_for_marking (GFile *file, gpointer unused, GError **error);

typedef struct
{
  const MazePair *pair;
  gboolean has_maze;    /* that could be read */
  char *maze_notes;     /* what had to be guessed to read it, such as its ends */
  guint shortest_steps; /* 0 for no path */
  MazeVerdict *verdict; /* NULL if there was nothing to mark */
  char *obstacle;       /* then why not; translated */
} MazeMarkRow;

/* A folder of answers, marked against a folder of mazes. */
typedef struct
{
  GArray *rows;      /* MazeMarkRow, one for each maze */
  GPtrArray *strays; /* the names of the answers that belong to no maze */
  guint n_right;
  guint n_unmarked; /* for want of a maze or an answer */

  /*< private >*/
  GPtrArray *pairs;
} MazeMarkSheet;

/* A file that is missing or cannot be read is a row like any other. Fails as maze_pair_folders()
 * does, or when it is cancelled. It blocks. */
MazeMarkSheet *maze_mark_sheet_new (GFile *mazes, GFile *answers, MazeMarkingRules rules,
                                    MazeLoadFunc load, gpointer data, MazeProgress *progress,
                                    GError **error);
void maze_mark_sheet_free (MazeMarkSheet *self);

static inline gboolean
maze_mark_row_is_right (const MazeMarkRow *self)
{
  return self->verdict != NULL && self->verdict->fault == MAZE_FAULT_NONE;
}

/* The verdict's sentence, or the obstacle. */
const char *maze_mark_row_get_sentence (const MazeMarkRow *self);

/* Both are translated. The second is NULL if there are no strays. */
char *maze_mark_sheet_summarize (const MazeMarkSheet *self);
char *maze_mark_sheet_describe_strays (const MazeMarkSheet *self);

GBytes *maze_mark_sheet_to_csv (const MazeMarkSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeMarkSheet, maze_mark_sheet_free)
