/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/maze-clipping.h"

#include "core/maze-error.h"
#include "core/maze-step.h"
#include "formats/maze-format.h"
#include "formats/maze-reader.h"
#include "formats/text/maze-tile-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  MazeGrid *grid;
  MazeArea area;
} Clipping;

static void
clipping_free (gpointer data)
{
  maze_grid_unref (((Clipping *) data)->grid);
  g_free (data);
}

static GBytes *
write_clipping (gpointer data, MazeProgress *progress, GError **error)
{
  const Clipping *self = data;

  if (!maze_grid_is_square (self->grid))
    {
      g_autoptr (MazeDocument) whole = maze_document_new (maze_grid_ref (self->grid));

      return maze_format_write (whole);
    }
  if ((gint64) maze_area_get_rows (self->area) * maze_area_get_columns (self->area) >
      MAZE_MAX_COPIED_TILES)
    {
      g_set_error (error, MAZE_ERROR, MAZE_ERROR_TOO_LARGE,
                   _ ("At most %d million tiles can be copied. Export the maze to a file instead."),
                   MAZE_MAX_COPIED_TILES / 1000000);
      return NULL;
    }

  g_autoptr (MazeDocument) piece = maze_document_new (maze_grid_copy_area (self->grid, self->area));

  /* Bare rows have no place for the rule, and their digits could mean anything. */
  if (!maze_grid_is_plain (piece->grid) || maze_grid_has_ground (piece->grid))
    return maze_format_write (piece);

  GString *text = g_string_new (NULL);

  maze_tile_text_write (piece->grid, MAZE_TILE_SYMBOLS, text);
  return g_string_free_to_bytes (text);
}

MazeProduct
maze_clipping_copy (MazeGrid *grid, MazeArea area)
{
  Clipping clipping = { maze_grid_ref (grid), area };

  return (MazeProduct){ write_clipping, g_memdup2 (&clipping, sizeof clipping), clipping_free };
}

/* A piece of a maze has the ends that it has: none are guessed for one that was copied here. */
static gboolean
read_and_paste (MazeOperation *self, GError **error)
{
  MazeLines lines = maze_lines_begin (self->text);

  self->piece = maze_tile_text_read (&lines, 0, 0, NULL, NULL);
  if (self->piece != NULL)
    return maze_operate_paste (self, error);

  g_autoptr (MazeReading) reading = maze_read (self->text, NULL, error);

  if (reading != NULL && reading->doubt != NULL)
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID, reading->doubt);
  else if (reading != NULL && !maze_grid_is_square (reading->document->grid))
    g_set_error_literal (error, MAZE_ERROR, MAZE_ERROR_INVALID,
                         _ ("That maze is on another board. Press Esc, and paste it as a whole."));
  else if (reading != NULL)
    self->piece = maze_grid_ref (reading->document->grid);
  return self->piece != NULL && maze_operate_paste (self, error);
}

MazeOperation
maze_clipping_paste (const char *text, MazePosition position)
{
  return (MazeOperation){ read_and_paste, .position = position,
                          .text = g_bytes_new (text, strlen (text)) };
}
