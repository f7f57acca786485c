/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a reading of the best candidate: its ends, and what a person must be told. */

#include "formats/maze-end-guess.h"
#include "formats/maze-readers.h"
#include "formats/picture/maze-marks.h"
#include "formats/picture/maze-own-picture.h"
#include "formats/picture/maze-picture-file.h"
#include "formats/picture/maze-picture-search.h"

#define SMALL_SIDE 128

static const char *const doubts[] = {
  [MAZE_FAULT_ONE_OF_SEVERAL] = N_ ("The picture has more than one maze in it"),
  [MAZE_FAULT_GREYS] = N_ ("It is not clear which greys of the picture are walls"),
  [MAZE_FAULT_UNCLEAR_TILES] =
      N_ ("In some places the picture does not match the grid that fits it best"),
  [MAZE_FAULT_NO_FRAME] = N_ ("It is not clear where the maze in the picture ends"),
  [MAZE_FAULT_UNLIKE_A_MAZE] = N_ ("The grid that fits the picture best does not look like a maze"),
};

static gboolean
check_crop (GdkPixbuf *picture, MazeArea crop, GError **error)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);

  if (crop.end.column <= width && crop.end.row <= height)
    return TRUE;
  g_set_error (error, MAZE_ERROR, MAZE_ERROR_INVALID,
               _ ("The crop reaches outside the picture, which is %d pixels wide and %d high"),
               width, height);
  return FALSE;
}

/* Whoever gives the size has looked at the picture; and so has whoever gives a threshold. */
static gboolean
check_candidate (MazeReading *self, const MazeCandidate *candidate, GError **error)
{
  const MazeHints *hints = self->hints;

  if (candidate == NULL && hints->rows > 0)
    g_set_error (error, MAZE_ERROR, MAZE_ERROR_NO_GRID,
                 _ ("The picture does not show as many as %d by %d tiles"), hints->rows,
                 hints->columns);
  else if (candidate == NULL || (candidate->fault == MAZE_FAULT_NO_GRID && hints->rows == 0))
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_NO_GRID,
                         _ ("The picture shows no grid of walls and floor. Round, freehand and "
                            "other mazes that are no grid cannot be read"));
  else
    {
      if (candidate->fault > MAZE_FAULT_UNUSUAL && hints->rows == 0 && hints->threshold == 0 &&
          !hints->is_checked)
        maze_reading_doubt (self, "%s", _ (doubts[candidate->fault]));
      return TRUE;
    }
  return FALSE;
}

static void
note_guesses (MazeReading *self, const MazeCandidate *candidate)
{
  maze_reading_note (self, N_ ("The picture was read as %d by %d tiles."), candidate->grid->rows,
                     candidate->grid->columns);
  if (candidate->has_light_walls && !self->hints->swaps)
    maze_reading_note (self, N_ ("Its light parts were taken as the walls."));
  if (candidate->match.lacks_frame)
    maze_reading_note (self, N_ ("Its edge was taken as a wall."));
  if (candidate->match.n_unclear > 0)
    maze_reading_note (self, N_ ("Tiles that differ from the picture: %u."),
                       candidate->match.n_unclear);
}

static guint
count_gaps (const MazeGrid *grid)
{
  guint n_gaps = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns;
         column += row == 0 || row == grid->rows - 1 ? 1 : MAX (grid->columns - 1, 1))
      n_gaps += maze_grid_row (grid, row)[column] == MAZE_TILE_FLOOR;
  return n_gaps;
}

/* Two marks are the ends. One is an end only if the frame has no two gaps to offer. */
static void
guess_ends (MazeReading *self, GdkPixbuf *picture, MazeCandidate *candidate)
{
  MazeGrid *grid = candidate->grid;
  MazeMark marks[2];
  guint n_marks = maze_marks_find (picture, &candidate->tiling, grid, marks);

  if (n_marks == 2 && maze_guess_ends_at (self, grid, marks[0].tile, marks[1].tile))
    return;
  if (n_marks == 1 && count_gaps (grid) < 2)
    {
      maze_grid_set (grid, maze_grid_index (grid, marks[0].tile),
                     marks[0].is_red ? MAZE_TILE_EXIT : MAZE_TILE_ENTRANCE);
      maze_reading_note_positions (self, N_ ("The mark at %d,%d was taken as an end."),
                                   &marks[0].tile, 1);
    }
  maze_guess_ends (self, grid, maze_grid_has_frame (grid) || maze_grid_is_lattice (grid));
}

static gboolean
may_be_shrunk (GdkPixbuf *picture, const MazeHints *hints, const MazeCandidate *candidate)
{
  int side = MAX (gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture));

  return hints->threshold == 0 && hints->rows == 0 && candidate != NULL &&
         (candidate->fault == MAZE_FAULT_GREYS ||
          (candidate->fault == MAZE_FAULT_NO_GRID && side <= SMALL_SIDE));
}

/* Shrinking a maze to a pixel a tile leaves some wall in every grey. If a threshold makes a
 * faultless maze of them, the one that keeps the most walls becomes the candidate. */
static gboolean
try_thresholds (GdkPixbuf *picture, const MazeHints *hints, MazeCandidate **candidate)
{
  MazeHints trial = *hints;

  for (int step = 8; step < G_MAXUINT8; step *= 2)
    {
      trial.threshold = G_MAXUINT8 + 1 - step;

      g_autoptr (MazeCandidate) next = maze_picture_search (picture, &trial);

      if (next != NULL && next->fault == MAZE_FAULT_NONE && maze_grid_is_lattice (next->grid))
        {
          g_clear_pointer (candidate, maze_candidate_free);
          *candidate = g_steal_pointer (&next);
          (*candidate)->fault = MAZE_FAULT_GREYS;
          return TRUE;
        }
    }
  return FALSE;
}

static MazeGrid *
read_any_picture (MazeReading *self, GdkPixbuf *picture, GError **error)
{
  if (!check_crop (picture, self->hints->crop, error))
    return NULL;

  g_autoptr (MazeCandidate) candidate = maze_picture_search (picture, self->hints);

  if (may_be_shrunk (picture, self->hints, candidate))
    self->is_threshold_checked = try_thresholds (picture, self->hints, &candidate);
  if (!check_candidate (self, candidate, error))
    return NULL;

  note_guesses (self, candidate);
  if (self->hints->from.row == 0 || self->hints->goal.row == 0)
    guess_ends (self, picture, candidate);
  maze_hints_place_ends (self->hints, candidate->grid);
  g_array_append_vals (self->unclear, candidate->match.unclear,
                       MIN (candidate->match.n_unclear, MAZE_MAX_UNCLEAR));
  self->threshold = candidate->threshold;
  self->has_light_walls = candidate->has_light_walls;
  self->tiling = candidate->tiling;
  candidate->tiling = (MazeTiling){ NULL };
  return g_steal_pointer (&candidate->grid);
}

/* The pixels are never asked, as they could only be taken for squares. */
static MazeGrid *
read_recorded_cells (MazeReading *self, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  MazeGrid *grid = maze_read_native (self, bytes, NULL);

  self->format = "picture";
  self->is_plain = FALSE;
  if (grid == NULL)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("The picture is damaged or cut off"));
  return grid;
}

MazeGrid *
maze_read_picture (MazeReading *self, GBytes *data, GError **error)
{
  g_autoptr (GdkPixbuf) picture =
      maze_picture_file_recognize (data) ? maze_picture_file_decode (data, error) : NULL;

  if (picture == NULL)
    return NULL;

  const char *cells = gdk_pixbuf_get_option (picture, MAZE_PNG_CELLS_KEY);

  if (cells != NULL)
    return read_recorded_cells (self, cells, error);

  gboolean is_whole = maze_area_is_empty (self->hints->crop) && self->hints->rows == 0;
  MazeGrid *grid = is_whole ? maze_own_picture_read (picture) : NULL;

  self->format = "picture";
  return grid != NULL ? grid : read_any_picture (self, picture, error);
}
