/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-header.h"

#include "core/boards/maze-boards.h"
#include "core/maze-numbers.h"
#include "core/maze-step.h"
#include "formats/text/maze-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "maze"
#define WIDE_COLON "："
#define MAX_LINES 100000

typedef struct
{
  MazePosition position;
  guint ground;
  guint line;
} GroundLine;

typedef gboolean (*ValueReader) (MazeHeader *self, char *value, guint line, GError **error);

static gboolean
read_size (MazeHeader *self, char *value, guint line, GError **error)
{
  if (!maze_parse_pair (value, "xX×", &self->rows, &self->columns))
    return maze_fail_at_line (error, line, _ ("The size must be rows and columns, such as 21x31"));
  return maze_grid_check_size (self->rows, self->columns, error) ||
         maze_error_add_place (error, line, 0);
}

static gboolean
read_title (MazeHeader *self, char *value, guint line, GError **error)
{
  self->properties->title = *value != '\0' ? g_strdup (value) : NULL;
  return TRUE;
}

static gboolean
read_recipe (MazeHeader *self, char *value, guint line, GError **error)
{
  self->properties->recipe = *value != '\0' ? g_strdup (value) : NULL;
  return TRUE;
}

static gboolean
read_time_limit (MazeHeader *self, char *value, guint line, GError **error)
{
  guint64 seconds;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &seconds, NULL))
    return maze_fail_at_line (error, line,
                              _ ("The time limit must be a whole number of seconds, at least 1"));
  self->properties->time_limit = seconds;
  return TRUE;
}

static gboolean
read_board (MazeHeader *self, char *value, guint line, GError **error)
{
  self->kind_line = line;
  return maze_board_kind_parse (value, &self->kind, error) || maze_error_add_place (error, line, 0);
}

static gboolean
read_count (int *count, char *value, guint line, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &number, NULL))
    return maze_fail_at_line (error, line, _ ("This must be a whole number, at least 1"));
  *count = (int) number;
  return TRUE;
}

static gboolean
read_rings (MazeHeader *self, char *value, guint line, GError **error)
{
  return read_count (&self->rings, value, line, error);
}

static gboolean
read_levels (MazeHeader *self, char *value, guint line, GError **error)
{
  return read_count (&self->levels, value, line, error);
}

/* Returns what follows a position at the start of value, or NULL if there is none. */
static const char *
read_position (const MazeBoard *board, char *value, MazePosition *position)
{
  return maze_board_parse_position (board, g_strdelimit (value, ";", ','), 1, position);
}

static gboolean
read_diagonals (MazeHeader *self, char *value, guint line, GError **error)
{
  return maze_diagonals_parse (value, &self->diagonals, error) ||
         maze_error_add_place (error, line, 0);
}

static gboolean
read_ground (MazeHeader *self, char *value, guint line, GError **error)
{
  GroundLine entry = { .line = line };
  const char *rest = read_position (maze_square_boards, value, &entry.position);
  guint64 ground;

  if (rest == NULL || *rest == '\0')
    return maze_fail_at_line (error, line,
                              _ ("Ground must be a position and its cost, such as 3,7 5"));
  if (!g_ascii_string_to_unsigned (rest, 10, 1, MAZE_MAX_GROUND, &ground, NULL))
    return maze_fail_at_line (error, line,
                              _ ("The cost of ground must be a whole number from 1 to 9"));
  entry.ground = ground;
  g_array_append_val (self->grounds, entry);
  return TRUE;
}

static gboolean
read_monster (MazeHeader *self, char *value, guint line, GError **error)
{
  g_ptr_array_add (self->routes, g_strdup (value));
  g_array_append_val (self->monster_lines, line);
  return TRUE;
}

static gboolean
read_routes (MazeHeader *self, GError **error)
{
  for (guint i = 0; i < self->routes->len; i++)
    {
      MazePosition start;
      const char *moves = read_position (self->board, self->routes->pdata[i], &start);
      MazePath *route =
          moves != NULL ? maze_path_new_from_letters (self->board, start, moves) : NULL;

      if (route == NULL)
        return maze_fail_at_line (
            error, g_array_index (self->monster_lines, guint, i),
            _ ("A monster must be a position and its moves, such as 4,4 RRD"));
      g_ptr_array_add (self->properties->monsters, route);
    }
  return TRUE;
}

static gboolean
find_board (MazeHeader *self, GError **error)
{
  const MazeBoardType *type = maze_board_types[self->kind];
  MazeBoardSize size = { self->levels, type->has_rings ? self->rings : self->rows, self->columns };

  self->board = &maze_square_boards[self->diagonals];
  if (self->kind == MAZE_BOARD_SQUARE)
    return TRUE;

  if (type->has_rings != (self->rings > 0) || type->has_rings == (self->rows > 0) ||
      type->has_levels != (self->levels > 0))
    return maze_fail_at_line (error, self->kind_line,
                              _ ("The size of this board is given by %s, and by nothing else"),
                              type->has_rings    ? "rings:"
                              : type->has_levels ? "size: + levels:"
                                                 : "size:");
  if (self->diagonals != MAZE_DIAGONALS_NONE || self->grounds->len > 0)
    return maze_fail_at_line (error, self->kind_line,
                              _ ("Diagonals and ground are for squares alone"));
  self->board = maze_board_get (self->kind, size, error);
  return self->board != NULL || maze_error_add_place (error, self->kind_line, 0);
}

static const struct
{
  const char *name;
  ValueReader read;
  gboolean repeats;
  gboolean is_prose; /* so its full-width characters stay as they are */
  guint since;       /* in a file of an earlier version it is an unknown key */
} keys[] = {
  { "size", read_size },
  { "board", read_board, .since = 2 },
  { "rings", read_rings, .since = 2 },
  { "levels", read_levels, .since = 2 },
  { "diagonals", read_diagonals, .since = 2 },
  { "ground", read_ground, .repeats = TRUE, .since = 2 },
  { "title", read_title, .is_prose = TRUE },
  { "recipe", read_recipe, .is_prose = TRUE },
  { "time-limit", read_time_limit },
  { "monster", read_monster, .repeats = TRUE },
};

/* The row of keys[] for a line with a colon, or -1. value is set to what follows the colon. */
static int
find_key (char *text, guint version, char **value)
{
  char *colon = text;

  while (*colon != '\0' && maze_character_fold (g_utf8_get_char (colon)) != ':')
    colon = g_utf8_next_char (colon);

  g_autofree char *key = g_strstrip (maze_string_fold (text, colon - text));

  *value = *colon != '\0' ? g_utf8_next_char (colon) : colon;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (version >= keys[i].since && g_ascii_strcasecmp (key, keys[i].name) == 0)
      return (int) i;
  return -1;
}

static gboolean
read_entry (MazeHeader *self, MazeLine line, gboolean *seen, GError **error)
{
  g_autofree char *text = g_strndup (line.start, line.length);
  char *value;
  int i = find_key (text, self->version, &value);

  if (i < 0)
    {
      g_ptr_array_add (self->properties->other_lines, g_steal_pointer (&text));
      return TRUE;
    }
  if (seen[i] && !keys[i].repeats)
    return maze_fail_at_line (error, line.number, _ ("“%s” is given twice"), keys[i].name);
  seen[i] = TRUE;

  g_autofree char *folded = maze_string_fold (value, strlen (value));

  return keys[i].read (self, g_strstrip (keys[i].is_prose ? value : folded), line.number, error);
}

/* 0 unless the line is "maze" and a number. */
static guint
read_version (MazeLine line)
{
  g_autofree char *folded = maze_string_fold (line.start, line.length < 100 ? line.length : 0);
  char *text = g_strstrip (g_strdelimit (folded, ",;\"", ' '));
  guint64 version = 0;

  if (g_ascii_strncasecmp (text, MAGIC, strlen (MAGIC)) == 0)
    g_ascii_string_to_unsigned (g_strchug (text + strlen (MAGIC)), 10, 1, G_MAXUINT, &version,
                                NULL);
  return version;
}

static gboolean
has_key (MazeLine line)
{
  return memchr (line.start, ':', line.length) != NULL ||
         g_strstr_len (line.start, (gssize) line.length, WIDE_COLON) != NULL;
}

static gboolean
has_key_next (MazeLines lines)
{
  MazeLine line;

  return maze_lines_next_filled (&lines, &line) && has_key (line);
}

/* "Maze 2" is also what people write above a matrix, so more than that is asked for. */
gboolean
maze_header_find (MazeLines *lines)
{
  MazeLines rest = *lines;
  MazeLine line;
  MazeLine next;

  for (guint i = 0; i < MAZE_MAX_TITLE_LINES && maze_lines_next_filled (&rest, &line); i++)
    {
      MazeLines after = rest;

      if (read_version (line) > 0 &&
          (has_key_next (rest) || (*line.start == *MAGIC &&
                                   (!maze_lines_next_filled (&after, &next) ||
                                    (!g_ascii_isdigit (*next.start) && read_version (next) == 0)))))
        return TRUE;
      *lines = rest;
    }
  return FALSE;
}

gboolean
maze_header_read (MazeHeader *self, MazeLines *lines, GError **error)
{
  gboolean seen[G_N_ELEMENTS (keys)] = { FALSE };
  MazeLine line;

  self->properties = maze_properties_new ();
  self->monster_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->routes = g_ptr_array_new_with_free_func (g_free);
  self->grounds = g_array_new (FALSE, FALSE, sizeof (GroundLine));
  maze_lines_next_filled (lines, &line);
  self->version = read_version (line);
  if (self->version > MAZE_FORMAT_VERSION)
    return maze_fail_at_line (error, line.number,
                              _ ("The file has format version %u, which needs a newer Mazewright"),
                              self->version);

  /* No row of tiles has a colon, so stray or missing blank lines do no harm. */
  for (guint n_entries = 0; has_key_next (*lines); n_entries++)
    {
      maze_lines_next_filled (lines, &line);

      /* Any number of ends may stand on ground. */
      if (n_entries - self->grounds->len > MAX_LINES - 1)
        return maze_fail_at_line (error, line.number, _ ("A header can have at most %d lines"),
                                  MAX_LINES);
      if (!read_entry (self, line, seen, error))
        return FALSE;
    }

  /* The first letter of "size" would pass for an entrance. */
  if (self->rows == 0 && lines->end - lines->next == 1 && *lines->next == 's')
    return maze_fail_at_line (error, line.number + 1,
                              _ ("The file ends before its tiles; it may be cut off"));
  return find_board (self, error) && read_routes (self, error);
}

static gboolean
lay_ground (const MazeHeader *self, MazeGrid *grid, GError **error)
{
  for (guint i = 0; i < self->grounds->len; i++)
    {
      GroundLine entry = g_array_index (self->grounds, GroundLine, i);
      MazePosition at = entry.position;

      if (!maze_tile_is_open (maze_grid_get (grid, at)))
        return maze_fail_at_line (error, entry.line,
                                  _ ("There is no open tile at %d,%d to have ground"), at.row + 1,
                                  at.column + 1);

      guint before = maze_grid_get_ground (grid, maze_grid_index (grid, at));

      if (before != 1 && before != entry.ground)
        return maze_fail_at_line (error, entry.line, _ ("The tile at %d,%d already has ground %u"),
                                  at.row + 1, at.column + 1, before);
      maze_grid_set_ground (grid, maze_grid_index (grid, at), entry.ground);
    }
  return TRUE;
}

static gboolean
check_monsters (const MazeHeader *self, const MazeGrid *grid, GError **error)
{
  for (guint i = 0; i < self->properties->monsters->len; i++)
    {
      const MazePath *route = self->properties->monsters->pdata[i];
      guint n_open = maze_path_count_open_tiles (route, grid);

      if (n_open <= route->steps && !maze_grid_is_square (grid))
        return maze_fail_at_line (error, g_array_index (self->monster_lines, guint, i),
                                  _ ("The monster’s route meets a wall or the edge after %u steps"),
                                  MAX (n_open, 1) - 1);
      if (n_open <= route->steps)
        {
          MazePosition blocked = maze_path_get_position (route, n_open);

          return maze_fail_at_line (
              error, g_array_index (self->monster_lines, guint, i),
              maze_tile_is_open (maze_grid_get (grid, blocked))
                  ? _ ("The rule for diagonals forbids the monster’s move to %d,%d")
                  : _ ("The monster’s route meets a wall or the edge at %d,%d"),
              blocked.row + 1, blocked.column + 1);
        }
    }
  return TRUE;
}

gboolean
maze_header_apply (const MazeHeader *self, MazeGrid *grid, GError **error)
{
  maze_grid_set_diagonals (grid, self->diagonals);
  return lay_ground (self, grid, error) && check_monsters (self, grid, error);
}

void
maze_header_clear (MazeHeader *self)
{
  g_clear_pointer (&self->properties, maze_properties_free);
  g_clear_pointer (&self->monster_lines, g_array_unref);
  g_clear_pointer (&self->routes, g_ptr_array_unref);
  g_clear_pointer (&self->grounds, g_array_unref);
}

static void
write_ground_of_ends (const MazeGrid *grid, const GArray *ends, GString *text)
{
  for (guint i = 0; i < ends->len; i++)
    {
      MazeIndex index = g_array_index (ends, MazeIndex, i);
      guint ground = maze_grid_get_ground (grid, index);

      if (ground > 1)
        {
          MazePosition at = maze_grid_position (grid, index);

          g_string_append_printf (text, "ground: %d,%d %u\n", at.row + 1, at.column + 1, ground);
        }
    }
}

static void
write_size (const MazeGrid *grid, GString *text)
{
  const MazeBoardType *type = grid->board->type;
  MazeBoardSize size =
      type != NULL ? grid->board->size : (MazeBoardSize){ 1, grid->rows, grid->columns };

  if (type != NULL)
    g_string_append_printf (text, "board: %s\n", type->name);
  if (type != NULL && type->has_rings)
    g_string_append_printf (text, "rings: %d\n", size.rows);
  else
    g_string_append_printf (text, "size: %dx%d\n", size.rows, size.columns);
  if (type != NULL && type->has_levels)
    g_string_append_printf (text, "levels: %d\n", size.levels);
}

void
maze_header_write (const MazeDocument *document, GString *text)
{
  const MazeProperties *properties = document->properties;
  const MazeGrid *grid = document->grid;
  MazeDiagonals diagonals = maze_grid_get_diagonals (grid);
  guint version = maze_grid_is_plain (grid) && !maze_grid_has_ground (grid) ? 1 : 2;

  g_string_append_printf (text, MAGIC " %u\n", version);
  write_size (grid, text);
  if (diagonals != MAZE_DIAGONALS_NONE)
    g_string_append_printf (text, "diagonals: %s\n", maze_diagonal_rules[diagonals].name);
  if (properties->title != NULL)
    g_string_append_printf (text, "title: %s\n", properties->title);
  if (properties->recipe != NULL)
    g_string_append_printf (text, "recipe: %s\n", properties->recipe);
  if (properties->time_limit > 0)
    g_string_append_printf (text, "time-limit: %u\n", properties->time_limit);
  write_ground_of_ends (grid, grid->entrances, text);
  write_ground_of_ends (grid, grid->exits, text);
  for (guint i = 0; i < properties->monsters->len; i++)
    {
      const MazePath *route = properties->monsters->pdata[i];
      g_autofree char *moves = maze_path_to_letters (route);

      maze_board_write_position (grid->board, route->start, 1, g_string_append (text, "monster: "));
      g_string_append_printf (text, "%s%s\n", route->steps > 0 ? " " : "", moves);
    }
  for (guint i = 0; i < properties->other_lines->len; i++)
    {
      char *line = properties->other_lines->pdata[i];
      char *value;

      /* A key that meant nothing in version 1 must not come to life. */
      if (find_key (line, version, &value) < 0)
        g_string_append_printf (text, "%s\n", line);
    }
  g_string_append_c (text, '\n');
}
