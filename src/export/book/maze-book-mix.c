/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/book/maze-book-mix.h"

#include "core/boards/maze-boards.h"
#include "export/book/maze-book-layout.h"
#include "generate/maze-lattice.h"

#include <math.h>

/* About how much of its square an outline covers, and the cells with which it can be made out. */
#define SHAPE_SHARE 0.6
#define LEAST_SHAPE_CELLS 400

/* Two levels, or four, leave no corner of the frame empty. */
#define LEAST_CELLS_FOR_FOUR_LEVELS 160

#define LEAST_CELLS_ACROSS 2

/* Rows for each column of a level, beyond which it is a strip and no floor plan. */
#define MOST_LEVEL_PROPORTION 3

/* The tiles of a board's width or height that a book trims off. */
#define BOARD_MARGINS 2

struct _MazeBookMix
{
  const MazeBook *book;
  guint n_dealt;
  MazeRandom random;

  /* How often each of the book's has been dealt. */
  guint *shape_uses;
  guint *generator_uses;
  guint *ends_uses;
};

MazeBookMix *
maze_book_mix_new (const MazeBook *book)
{
  MazeBookMix *self = g_new0 (MazeBookMix, 1);

  self->book = book;
  self->random = (MazeRandom){ book->recipe.seed };
  self->shape_uses = g_new0 (guint, book->shapes->len);
  self->generator_uses = g_new0 (guint, book->generators->len);
  self->ends_uses = g_new0 (guint, book->ends->len);
  return self;
}

void
maze_book_mix_free (MazeBookMix *self)
{
  g_free (self->shape_uses);
  g_free (self->generator_uses);
  g_free (self->ends_uses);
  g_free (self);
}

gboolean
maze_recipe_measure (const MazeRecipe *recipe, MazePosition *extent, GError **error)
{
  *extent = (MazePosition){ recipe->rows, recipe->columns };
  if (recipe->board == MAZE_BOARD_SQUARE)
    return TRUE;

  const MazeBoard *board = maze_board_get (
      recipe->board, (MazeBoardSize){ recipe->levels, recipe->rows, recipe->columns }, error);

  if (board != NULL)
    *extent = (MazePosition){ board->height, board->width };
  return board != NULL;
}

static double
count_cells (const MazeRecipe *recipe)
{
  if (recipe->board == MAZE_BOARD_SQUARE)
    return (double) maze_lattice_count_cells (recipe->rows) *
           maze_lattice_count_cells (recipe->columns);

  const MazeBoard *board = maze_board_get (
      recipe->board, (MazeBoardSize){ recipe->levels, recipe->rows, recipe->columns }, NULL);

  return board != NULL ? board->n_cells : MAZE_MAX_BOARD_CELLS;
}

static void
choose_rings (MazeRecipe *recipe, double n_cells)
{
  double before = 0;

  for (recipe->rows = 3; recipe->rows < MAZE_MAX_RINGS; recipe->rows++)
    {
      double count = count_cells (recipe);

      if (count >= n_cells)
        {
          recipe->rows -= before > 0 && n_cells - before < count - n_cells;
          break;
        }
      before = count;
    }
}

/* Of the ways to lay out about so many cells, takes the one that covers most of a frame. */
static void
choose_sides (MazeRecipe *recipe, double n_cells, double proportion)
{
  gboolean is_square = recipe->board == MAZE_BOARD_SQUARE;
  double per_level = CLAMP (n_cells, 1, MAZE_MAX_BOARD_CELLS) / recipe->levels;
  double guess = sqrt (per_level * proportion);
  MazeRecipe trial = *recipe;
  double most = 0;

  for (int rows = MAX ((int) (guess / 2), LEAST_CELLS_ACROSS); rows <= 2 * guess + 2; rows++)
    {
      int columns = MAX ((int) lround (per_level / rows), LEAST_CELLS_ACROSS);
      MazePosition extent;

      trial.rows = is_square ? 2 * rows + 1 : rows;
      trial.columns = is_square ? 2 * columns + 1 : columns;
      if ((recipe->levels > 1 && rows > MOST_LEVEL_PROPORTION * columns) ||
          !maze_recipe_measure (&trial, &extent, NULL))
        continue;

      int margins = is_square ? 0 : BOARD_MARGINS;
      double tile = MIN (1.0 / (extent.column - margins), proportion / (extent.row - margins));
      double covered = tile * tile * rows * columns;

      if (covered > most)
        {
          most = covered;
          *recipe = trial;
        }
    }
}

/* In steps of two, which keep an odd size odd. */
static int
grow (int first, int last, guint step, guint n_steps)
{
  return step == n_steps ? last
                         : first + (int) ((gint64) (last - first) / 2 * step / (int) n_steps * 2);
}

static void
choose_size (const MazeBook *book, guint number, MazeRecipe *recipe)
{
  const MazeBoardType *type = maze_board_types[recipe->board];
  guint n_steps = MAX (book->count, 2) - 1;
  MazeRecipe model = book->recipe;

  model.rows = grow (model.rows, book->last_rows, number, n_steps);
  model.columns = grow (model.columns, book->last_columns, number, n_steps);

  double n_cells = count_cells (&model);

  if (type->has_levels)
    recipe->levels = book->levels > 0                        ? (int) book->levels
                     : n_cells < LEAST_CELLS_FOR_FOUR_LEVELS ? 2
                                                             : 4;
  if (type->has_rings && book->rings > 0)
    recipe->rows = (int) book->rings;
  else if (type->has_rings)
    choose_rings (recipe, n_cells);
  else if (recipe->board == model.board && !book->fills_frame)
    {
      recipe->rows = model.rows;
      recipe->columns = model.columns;
      recipe->levels = model.levels;
    }
  else if (recipe->shape.option != NULL)
    {
      choose_sides (recipe, MAX (n_cells / SHAPE_SHARE, LEAST_SHAPE_CELLS), 1);
      if (maze_shape_is_text (&recipe->shape))
        maze_recipe_make_room_for_shape (recipe);
    }
  else
    choose_sides (recipe, n_cells, book->fills_frame ? maze_book_get_proportion (book) : 1);
}

/* Whether a recipe, as far as it is chosen, can have an item of a list. */
typedef gboolean Applies (const MazeRecipe *recipe, gconstpointer item);

static gboolean
shape_applies (const MazeRecipe *recipe, gconstpointer shape)
{
  return recipe->board == MAZE_BOARD_SQUARE || maze_board_types[recipe->board]->follows_shapes;
}

static gboolean
generator_applies (const MazeRecipe *recipe, gconstpointer item)
{
  const MazeGenerator *generator = *(const MazeGenerator *const *) item;

  return maze_generator_explain_refusal (generator, recipe->board) == NULL &&
         (recipe->shape.option == NULL || generator->follows_shapes);
}

/* Copies to choice one of the items that apply and have been used least, if there is any. */
static void
take_turn (MazeBookMix *self, GArray *items, guint *uses, Applies *applies,
           const MazeRecipe *recipe, gpointer choice)
{
  gsize size = g_array_get_element_size (items);
  guint n_tied = 0;
  guint best = 0;

  for (guint i = 0; i < items->len; i++)
    {
      if ((applies != NULL && !applies (recipe, items->data + i * size)) ||
          (n_tied > 0 && uses[i] > uses[best]))
        continue;
      n_tied = uses[i] < uses[best] ? 1 : n_tied + 1;
      best = maze_random_below (&self->random, n_tied) == 0 ? i : best;
    }
  if (n_tied == 0)
    return;
  uses[best]++;
  memcpy (choice, items->data + best * size, size);
}

static gboolean
is_mixed (const MazeBook *book)
{
  return book->boards->len > 1 || book->generators->len > 1 || book->shapes->len > 1;
}

MazeRecipe
maze_book_mix_deal (MazeBookMix *self)
{
  const MazeBook *book = self->book;
  guint number = self->n_dealt++;
  gboolean passes_over = is_mixed (book);
  MazeRecipe recipe = book->recipe;

  if (book->boards->len > 0)
    recipe.board = g_array_index (book->boards, MazeBoardKind, number % book->boards->len);
  if (passes_over)
    recipe = maze_recipe_for_board (recipe.board, recipe);
  take_turn (self, book->shapes, self->shape_uses, passes_over ? shape_applies : NULL, &recipe,
             &recipe.shape);
  take_turn (self, book->generators, self->generator_uses, passes_over ? generator_applies : NULL,
             &recipe, (gpointer) &recipe.generator);
  if (passes_over && !generator_applies (&recipe, (gconstpointer) &recipe.generator))
    recipe.generator = maze_recipe_default ().generator;
  take_turn (self, book->ends, self->ends_uses, NULL, &recipe, &recipe.ends);
  choose_size (book, number, &recipe);
  return recipe;
}
