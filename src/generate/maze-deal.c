/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "generate/maze-deal.h"

#include "core/maze-stack.h"
#include "generate/maze-generator.h"
#include "generate/maze-journey.h"
#include "generate/maze-populate.h"
#include "solve/maze-solver.h"

#include <stdlib.h>
#include <string.h>

/* Every dealt maze is two large halves with one door between them, and loops only inside a half. A
 * game with no path differs from one with a path in that door alone, so nothing else can give it
 * away. */

#define DIFFICULTY_LETTERS "ENH"
#define JOURNEY_PREFIX "J-"
#define DOOR_TRIES 12
#define CELLS_PER_LOOP 30
#define PERCENT_WITHOUT_PATH 35

MazeDeal
maze_deal_preset (MazeDifficulty difficulty, gboolean is_challenge, guint seed)
{
  static const MazeDeal presets[] = {
    [MAZE_DIFFICULTY_EASY] = { .rows = 13, .columns = 19, .monsters = 0 },
    [MAZE_DIFFICULTY_NORMAL] = { .rows = 21, .columns = 31, .monsters = 2 },
    [MAZE_DIFFICULTY_HARD] = { .rows = 31, .columns = 49, .monsters = 5 },
  };
  MazeDeal self = presets[difficulty];

  self.difficulty = difficulty;
  self.is_challenge = is_challenge;
  self.seed = seed;
  return self;
}

char *
maze_deal_to_code (const MazeDeal *self)
{
  if (self->level > 0)
    return g_strdup_printf (JOURNEY_PREFIX "%u", self->level);

  g_autofree char *custom =
      self->is_custom ? g_strdup_printf ("-%dx%d-%u", self->rows, self->columns, self->monsters)
                      : g_strdup ("");

  return g_strdup_printf ("%c%s%s-%u", DIFFICULTY_LETTERS[self->difficulty],
                          self->is_challenge ? "C" : "", custom, self->seed);
}

gboolean
maze_deal_from_code (MazeDeal *self, const char *code)
{
  static const char letters[] = DIFFICULTY_LETTERS;
  guint64 level;

  if (g_str_has_prefix (code, JOURNEY_PREFIX) &&
      g_ascii_string_to_unsigned (code + strlen (JOURNEY_PREFIX), 10, 1, MAZE_N_JOURNEY_LEVELS,
                                  &level, NULL))
    {
      *self = (MazeDeal){ .level = level };
      return TRUE;
    }

  g_autofree char *plain =
      g_utf8_validate (code, -1, NULL) ? g_utf8_normalize (code, -1, G_NORMALIZE_NFKC) : NULL;
  g_auto (GStrv) parts = g_regex_split_simple (
      "^\\s*([" DIFFICULTY_LETTERS
      "])(C?)(?:-([0-9]{1,4})x([0-9]{1,4})-([0-9]{1,3}))?[- ]?(?<![0-9])([0-9]{1,9})\\s*$",
      plain != NULL ? plain : "", G_REGEX_CASELESS, 0);

  if (g_strv_length (parts) < 7)
    return FALSE;

  *self = maze_deal_preset (strchr (letters, g_ascii_toupper (*parts[1])) - letters,
                            *parts[2] != '\0', strtoul (parts[6], NULL, 10));
  if (*parts[3] != '\0')
    {
      self->is_custom = TRUE;
      self->rows = (int) strtol (parts[3], NULL, 10);
      self->columns = (int) strtol (parts[4], NULL, 10);
      self->monsters = strtoul (parts[5], NULL, 10);
    }
  return MIN (self->rows, self->columns) >= MAZE_MIN_DEALT_SIDE &&
         MAX (self->rows, self->columns) <= MAZE_MAX_DEALT_SIDE &&
         self->monsters <= MAZE_MAX_GENERATED_MONSTERS;
}

/* Marks what the entrance reaches without passing door, and returns how much that is. */
static gsize
mark_near_half (const MazeGrid *grid, MazeIndex door, guint8 *is_near)
{
  g_auto (MazeStack) reached = { 0 };

  memset (is_near, FALSE, grid->n_indices);
  maze_stack_push (&reached, g_array_index (grid->entrances, MazeIndex, 0));
  is_near[reached.items[0]] = TRUE;
  for (gsize i = 0; i < reached.length; i++)
    for (int move = 0; move < MAZE_N_SIDES; move++)
      {
        MazeIndex next = reached.items[i] + grid->offsets[move];

        if (next != door && !is_near[next] && maze_tile_is_open (grid->tiles[next]))
          {
            is_near[next] = TRUE;
            maze_stack_push (&reached, next);
          }
      }
  return reached.length;
}

/* A door in the middle third of the path, with halves as even as a few tries find. */
static MazeIndex
choose_door (const MazeGrid *grid, const MazePath *path, MazeRandom *random, guint8 *is_near)
{
  gint64 half = (gint64) grid->rows * grid->columns / 4;
  gint64 least_imbalance = G_MAXINT64;
  MazeIndex best = 0;

  for (int try = 0; try < DOOR_TRIES; try++)
    {
      /* The entrance is in the frame, so doors come at even steps. */
      guint step = (path->steps / 3 + maze_random_below (random, path->steps / 3 + 1)) & ~1U;
      MazeIndex door = maze_grid_index (grid, maze_path_get_position (path, step));
      gint64 imbalance = (gint64) mark_near_half (grid, door, is_near) - half;

      if (ABS (imbalance) < least_imbalance)
        {
          least_imbalance = ABS (imbalance);
          best = door;
        }
    }
  mark_near_half (grid, best, is_near);
  return best;
}

static void
add_loops (MazeGrid *grid, const guint8 *is_near, MazeRandom *random)
{
  int cell_rows = (grid->rows - 1) / 2;
  int cell_columns = (grid->columns - 1) / 2;

  /* About half of the tries meet a door that is open already. */
  for (int try = 0; try < 2 * cell_rows * cell_columns / CELLS_PER_LOOP; try++)
    {
      int row = 1 + 2 * (int) maze_random_below (random, cell_rows - 1);
      int column = 1 + 2 * (int) maze_random_below (random, cell_columns - 1);
      int offset = grid->offsets[maze_random_below (random, 2) ? MAZE_RIGHT : MAZE_DOWN];
      MazeIndex cell = maze_grid_index (grid, (MazePosition){ row, column });

      if (is_near[cell] == is_near[cell + 2 * offset])
        maze_grid_set (grid, cell + offset, MAZE_TILE_FLOOR);
    }
}

MazeRound *
maze_deal (const MazeDeal *self, MazeProgress *progress, GError **error)
{
  if (self->level > 0)
    return maze_journey_deal (self->level, progress, error);

  MazeRandom random = { (guint64) self->seed << 8 | self->is_challenge << 2 | self->difficulty };
  MazeRecipe recipe = { maze_generator_find (
                            self->difficulty == MAZE_DIFFICULTY_EASY ? "backtracker" : "kruskal"),
                        self->rows,
                        self->columns,
                        maze_random_next (&random),
                        .entrances = 1,
                        .exits = 1 };
  g_autoptr (MazeDocument) document = maze_generate (&recipe, progress, error);
  g_autoptr (MazePath) shortest = NULL;

  if (document == NULL || !maze_find_shortest_path (document->grid, &shortest, progress, error))
    return NULL;

  g_autofree guint8 *is_near = g_malloc (document->grid->n_indices);
  MazeIndex door = choose_door (document->grid, shortest, &random, is_near);

  add_loops (document->grid, is_near, &random);
  g_clear_pointer (&document->properties->recipe, g_free);
  if (!maze_populate (document, self->monsters, recipe.seed, door, progress, error))
    return NULL;

  MazeRound *round = maze_round_new (document, shortest->start, self->difficulty, progress, error);

  if (round != NULL && self->is_challenge &&
      maze_random_below (&random, 100) < PERCENT_WITHOUT_PATH)
    maze_round_cut (round, door);
  return round;
}
