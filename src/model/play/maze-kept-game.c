/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/maze-kept-game.h"

#include <glib/gstdio.h>

#define GROUP "Game"

MazeFingerprint
maze_fingerprint_take (const MazeDocument *document)
{
  const MazeGrid *grid = document->grid;
  const GPtrArray *monsters = document->properties->monsters;
  const guint rules[] = { grid->board->kind, grid->board->diagonals, grid->columns,
                          document->properties->time_limit };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  MazeFingerprint self;

  g_checksum_update (sum, (const guchar *) rules, sizeof rules);
  g_checksum_update (sum, grid->tiles, (gssize) grid->n_indices);
  if (maze_grid_has_ground (grid))
    g_checksum_update (sum, grid->ground, (gssize) grid->n_indices);
  for (guint i = 0; i < monsters->len; i++)
    {
      const MazePath *route = monsters->pdata[i];

      g_checksum_update (sum, (const guchar *) &route->start, sizeof route->start);
      g_checksum_update (sum, route->moves, route->steps);
    }
  g_strlcpy (self.digits, g_checksum_get_string (sum), sizeof self.digits);
  return self;
}

static char *
build_path (gboolean is_dealt)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright",
                           is_dealt ? "dealt-game.ini" : "own-game.ini", NULL);
}

static gboolean
write_file (GKeyFile *file, gboolean is_dealt, GError **error)
{
  g_autofree char *path = build_path (is_dealt);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  return g_key_file_save_to_file (file, path, error);
}

gboolean
maze_kept_game_save (const MazeGame *game, const MazeGameNotes *notes, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autofree char *code = notes->is_dealt ? maze_deal_to_code (&notes->deal) : g_strdup ("");

  /* Each move is its time, and then one digit for its direction. */
  for (guint i = 0; i < game->moves->len; i++)
    g_string_append_printf (moves, "%" G_GINT64_FORMAT "%u;",
                            g_array_index (game->move_times, gint64, i), game->moves->data[i]);

  g_key_file_set_string (file, GROUP, "code", code);
  g_key_file_set_string (file, GROUP, "open-maze", notes->open_maze.digits);
  g_key_file_set_integer (file, GROUP, "row", game->round->start.row);
  g_key_file_set_integer (file, GROUP, "column", game->round->start.column);
  g_key_file_set_integer (file, GROUP, "difficulty", game->round->difficulty);
  g_key_file_set_boolean (file, GROUP, "timed", game->is_timed);
  g_key_file_set_boolean (file, GROUP, "helped", notes->was_helped);
  g_key_file_set_boolean (file, GROUP, "second-go", notes->is_second_go);
  g_key_file_set_int64 (file, GROUP, "milliseconds", game->milliseconds);
  g_key_file_set_value (file, GROUP, "moves", moves->str);
  return write_file (file, notes->is_dealt, error);
}

MazeKeptGame *
maze_kept_game_load (gboolean is_dealt)
{
  g_autoptr (MazeKeptGame) self = g_new0 (MazeKeptGame, 1);
  g_autofree char *path = build_path (is_dealt);
  GKeyFile *file = self->file = g_key_file_new ();

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return NULL;

  g_autofree char *code = g_key_file_get_string (file, GROUP, "code", NULL);
  g_autofree char *open_maze = g_key_file_get_string (file, GROUP, "open-maze", NULL);
  guint difficulty = g_key_file_get_integer (file, GROUP, "difficulty", NULL);

  if (code == NULL || open_maze == NULL || difficulty >= MAZE_N_DIFFICULTIES ||
      (is_dealt && !maze_deal_from_code (&self->notes.deal, code)))
    return NULL;

  g_strlcpy (self->notes.open_maze.digits, open_maze, sizeof self->notes.open_maze.digits);
  self->notes.is_dealt = is_dealt;
  self->notes.was_helped = g_key_file_get_boolean (file, GROUP, "helped", NULL);
  self->notes.is_second_go = g_key_file_get_boolean (file, GROUP, "second-go", NULL);
  self->start.row = g_key_file_get_integer (file, GROUP, "row", NULL);
  self->start.column = g_key_file_get_integer (file, GROUP, "column", NULL);
  self->difficulty = difficulty;
  return g_steal_pointer (&self);
}

void
maze_kept_game_free (MazeKeptGame *self)
{
  g_key_file_unref (self->file);
  g_free (self);
}

gboolean
maze_kept_game_matches (const MazeKeptGame *self, const MazeGameNotes *notes)
{
  if (!self->notes.is_dealt || !notes->is_dealt)
    return g_str_equal (self->notes.open_maze.digits, notes->open_maze.digits);

  g_autofree char *kept = maze_deal_to_code (&self->notes.deal);
  g_autofree char *code = maze_deal_to_code (&notes->deal);

  return g_str_equal (kept, code);
}

void
maze_kept_game_discard (const MazeGameNotes *notes)
{
  g_autoptr (MazeKeptGame) kept = maze_kept_game_load (notes->is_dealt);
  g_autofree char *path = build_path (notes->is_dealt);

  if (kept != NULL && maze_kept_game_matches (kept, notes))
    g_remove (path);
}

void
maze_kept_game_put_dealt_aside (void)
{
  g_autoptr (MazeKeptGame) kept = maze_kept_game_load (TRUE);

  if (kept == NULL || kept->notes.open_maze.digits[0] == '\0')
    return;
  g_key_file_set_string (kept->file, GROUP, "open-maze", "");
  write_file (kept->file, TRUE, NULL);
}

MazeGame *
maze_kept_game_resume (const MazeKeptGame *self, MazeRound *round)
{
  g_autoptr (MazeGame) game =
      maze_game_new (round, g_key_file_get_boolean (self->file, GROUP, "timed", NULL));
  g_autofree char *moves = g_key_file_get_value (self->file, GROUP, "moves", NULL);
  int milliseconds = g_key_file_get_integer (self->file, GROUP, "milliseconds", NULL);

  for (char *at = moves; at != NULL && *at != '\0'; at++)
    {
      gint64 move = g_ascii_strtoll (at, &at, 10);

      if (*at != ';' || move < 0 || move % 10 >= MAZE_MAX_MOVES || move / 10 > milliseconds)
        return NULL;
      maze_game_wait_until (game, move / 10);
      if (!maze_game_move (game, move % 10))
        return NULL;
    }
  maze_game_wait_until (game, milliseconds);
  return game->outcome == MAZE_OUTCOME_NONE ? g_steal_pointer (&game) : NULL;
}
