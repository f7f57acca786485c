/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/maze-legend.h"

#include "formats/text/maze-cost-legend.h"

#include <glib/gi18n.h>
#include <string.h>

#define STROKES "+-|"
#define ARROWS "><V^"

/* How odd it is that line art, which has a reader of its own, should be read a tile a character. */
#define STROKES_ODDNESS 5

/* NULL if the symbols are not those of dialect. */
static MazeProposal *
follow_dialect (const MazeProposal *base, const GArray *symbols, const MazeDialect *dialect)
{
  g_autoptr (MazeProposal) self = maze_roles_begin (base, symbols);

  for (const char *needed = dialect->needs; *needed != '\0'; needed++)
    if (maze_roles_count_undecided (self, (char[]){ *needed, '\0' }) == 0)
      return NULL;
  if (maze_roles_count_undecided (self, dialect->forbids) > 0)
    return NULL;
  maze_roles_note_wall (self, maze_roles_decide (self, dialect->wall, MAZE_TILE_WALL), TRUE);
  maze_roles_decide (self, dialect->outside, MAZE_TILE_OUTSIDE);
  maze_roles_decide (self, dialect->floor, MAZE_TILE_FLOOR);
  maze_roles_decide (self, dialect->entrance, MAZE_TILE_ENTRANCE);
  maze_roles_decide_first (self, dialect->exits, G_MAXUINT, MAZE_TILE_EXIT);

  gboolean has_others = maze_roles_count_tiles (self, MAZE_UNDECIDED) > 0;

  if (has_others && dialect->forbids == NULL)
    return NULL;
  maze_roles_decide_rest (self, dialect->others);
  if (dialect->format != NULL)
    self->reading->format = dialect->format;
  if (dialect->note != NULL && maze_roles_count_tiles (self, MAZE_TILE_EXIT) > 0)
    maze_reading_note_text (self->reading, dialect->note);
  if (has_others && dialect->others == MAZE_TILE_WALL)
    maze_reading_note (self->reading, N_ ("Symbols with no other meaning were taken as wall."));
  return g_steal_pointer (&self);
}

static MazeSymbol *
find_commonest_undecided (const MazeProposal *self)
{
  MazeSymbol *best = NULL;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && (best == NULL || symbol->count > best->count))
      best = symbol;
  return best;
}

static void
decide_walls (MazeProposal *self, const MazeSymbol *wall)
{
  g_autofree char *either_case = g_utf8_strup (wall->text, -1);

  self->flaws[MAZE_FLAW_ODD_ROLE] += maze_symbol_rate_as_wall (wall->text);
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED &&
        (g_str_equal (symbol->text, wall->text) ||
         (g_unichar_isalpha (g_utf8_get_char (wall->text)) && symbol->count > 1 &&
          maze_symbol_is_among (symbol->text, either_case)) ||
         (symbol->count > 1 && maze_symbol_rate_as_wall (symbol->text) == MAZE_ROLE_SURE)))
      symbol->tile = MAZE_TILE_WALL;
  if (maze_symbol_is_among (wall->text, STROKES) && maze_roles_count_undecided (self, " ") > 0 &&
      maze_roles_decide (self, STROKES, MAZE_TILE_WALL) != NULL)
    self->flaws[MAZE_FLAW_ODD_ROLE] = STROKES_ODDNESS;
}

/* All that surely is floor; or else the likeliest symbol. Returns how odd that is. */
static int
decide_floor (MazeProposal *self)
{
  MazeSymbol *best = NULL;
  int least = MAZE_ROLE_SURE;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && !maze_roles_is_mark (symbol))
      {
        int oddness = maze_symbol_rate_as_floor (symbol->text);

        if (oddness == MAZE_ROLE_SURE)
          symbol->tile = MAZE_TILE_FLOOR;
        if (best == NULL || (oddness <= MAZE_ROLE_USUAL && oddness < least) ||
            ((least > MAZE_ROLE_USUAL || oddness == least) && symbol->count > best->count))
          {
            best = symbol;
            least = oddness;
          }
      }
  if (best != NULL)
    best->tile = MAZE_TILE_FLOOR;
  return least;
}

/* Nobody agrees on these: the highest is taken for the exit, and the lowest for the entrance. */
static void
decide_digits (MazeProposal *self)
{
  gboolean has_lone_one = maze_roles_count_undecided (self, "1") == 1;
  MazeSymbol *mark = NULL;
  guint n_kinds = 0;

  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    n_kinds += symbol->tile == MAZE_UNDECIDED && g_ascii_isdigit (*symbol->text);
  if (n_kinds > MAZE_MAX_MARKING_DIGITS)
    return;
  if (maze_roles_is_sought (self, MAZE_TILE_EXIT) &&
      (mark = maze_roles_decide_first (self, has_lone_one ? "98765432" : "9876543", MAZE_MAX_MARKS,
                                       MAZE_TILE_EXIT)) != NULL)
    maze_roles_note_mark (self, mark);
  if (maze_roles_is_sought (self, MAZE_TILE_ENTRANCE) &&
      (mark = maze_roles_decide_first (self, mark != NULL ? "12345678" : "2345678", 1,
                                       MAZE_TILE_ENTRANCE)) != NULL)
    maze_roles_note_mark (self, mark);
}

/* Where no gap could be an end, as many lone symbols are left as ends are missing. One alone could
 * be anything, unless a frame shuts the maze in. */
static void
decide_last_marks (MazeProposal *self, gboolean is_shut)
{
  MazeSymbol *left[2] = { NULL };
  guint n_left = 0;
  guint n_sought =
      maze_roles_is_sought (self, MAZE_TILE_ENTRANCE) + maze_roles_is_sought (self, MAZE_TILE_EXIT);

  if (maze_roles_count_tiles (self, MAZE_UNDECIDED) != n_sought || (n_sought == 1 && !is_shut))
    return;
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && symbol->count == 1 &&
        maze_symbol_rate_as_wall (symbol->text) != MAZE_ROLE_SURE &&
        maze_symbol_rate_as_wall (symbol->text) != MAZE_ROLE_PUNCTUATION)
      left[n_left++] = symbol;
  if (n_left < n_sought)
    return;

  /* The lower is the entrance; but a letter such as o is more often the player than a sign is. */
  guint next = n_left == 2 && g_ascii_isalpha (*left[1]->text) && !g_ascii_isalpha (*left[0]->text);

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT; end++)
    if (maze_roles_is_sought (self, end))
      {
        left[next]->tile = end;
        maze_roles_note_mark (self, left[next]);
        next = !next;
      }
}

/* Beside both ends, a few things that cannot be in the way. */
static void
decide_items (MazeProposal *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (!maze_roles_has_both_ends (self) || maze_roles_count_tiles (self, MAZE_UNDECIDED) >
                                              maze_roles_count_tiles (self, MAZE_TILE_FLOOR))
    return;
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    if (symbol->tile == MAZE_UNDECIDED && maze_symbol_is_item (symbol->text))
      {
        symbol->tile = MAZE_TILE_FLOOR;
        g_string_append_printf (names, "%s“%s”", names->len > 0 ? ", " : "", symbol->text);
      }
  if (names->len == 0)
    return;
  self->flaws[MAZE_FLAW_ODD_ROLE]++;
  maze_reading_note (self->reading, N_ ("Taken as things that lie on the floor: %s."), names->str);
}

/* All but the walls. Returns how odd the floor is. */
static int
decide_open_tiles (MazeProposal *self)
{
  int oddness = decide_floor (self);

  for (MazeTile end = MAZE_TILE_ENTRANCE; end <= MAZE_TILE_EXIT; end++)
    if (maze_roles_is_sought (self, end))
      maze_roles_decide_letter (self, end);
  decide_digits (self);
  if (maze_roles_has_both_ends (self))
    maze_roles_decide (self, ARROWS, MAZE_TILE_FLOOR);
  return oddness;
}

/* wall is NULL for a room that has none. */
static MazeProposal *
guess (const MazeProposal *base, const GArray *symbols, const MazeSymbol *wall, MazeEdge edge)
{
  MazeProposal *self = maze_roles_begin (base, symbols);
  int wall_oddness = wall != NULL ? maze_symbol_rate_as_wall (wall->text) : MAZE_ROLE_USUAL;
  gboolean is_frame = wall != NULL && g_strcmp0 (wall->text, edge.frame) == 0;

  if (wall != NULL)
    {
      decide_walls (self, wall);
      maze_roles_note_wall (self, wall, edge.frame != NULL);
    }

  int floor_oddness = decide_open_tiles (self);

  if (is_frame ? !edge.has_gaps : wall_oddness == MAZE_ROLE_SURE)
    decide_last_marks (self, is_frame);
  decide_items (self);
  if (maze_roles_count_tiles (self, MAZE_UNDECIDED) > 0)
    maze_roles_ask_about (self, find_commonest_undecided (self));
  FOR_EACH_SYMBOL (symbol, self->reading->symbols)
    {
      if (symbol->tile == MAZE_UNDECIDED &&
          maze_symbol_rate_as_floor (symbol->text) == MAZE_ROLE_PUNCTUATION)
        self->flaws[MAZE_FLAW_ODD_ROLE] += MAZE_ROLE_REVERSED;
      if (symbol->tile != MAZE_TILE_WALL && wall != NULL &&
          g_strcmp0 (symbol->text, edge.frame) == 0)
        self->flaws[MAZE_FLAW_OPEN_EDGE] = 1;
    }
  maze_roles_decide_rest (self, MAZE_TILE_FLOOR);
  self->flaws[MAZE_FLAW_ODD_ROLE] += floor_oddness;
  self->flaws[MAZE_FLAW_UNCLEAR_WALL] =
      !is_frame && !self->flaws[MAZE_FLAW_UNKNOWN_SYMBOL] &&
      (wall_oddness == MAZE_ROLE_UNKNOWN
           ? floor_oddness > MAZE_ROLE_USUAL
           : floor_oddness == MAZE_ROLE_UNKNOWN && wall_oddness != MAZE_ROLE_SURE &&
                 !maze_roles_has_both_ends (self));
  return self;
}

static MazeProposal *
follow_hints (const MazeProposal *base, const GArray *symbols)
{
  MazeProposal *self = maze_roles_begin (base, symbols);

  /* The person may mean other rows of the text. */
  self->flaws[MAZE_FLAW_ODD_ROLE] =
      maze_roles_count_tiles (self, MAZE_TILE_WALL) == 0 ? MAZE_ROLE_ABSURD : 0;
  decide_open_tiles (self);
  maze_roles_decide_rest (self, MAZE_TILE_FLOOR);
  return self;
}

/* NULL if there is any other symbol. */
static MazeProposal *
read_ends_alone (const MazeProposal *base, const GArray *symbols)
{
  g_autoptr (MazeProposal) self = maze_roles_begin (base, symbols);

  maze_roles_decide (self, "S", MAZE_TILE_ENTRANCE);
  maze_roles_decide (self, "G", MAZE_TILE_EXIT);
  return maze_roles_has_both_ends (self) && maze_roles_count_tiles (self, MAZE_UNDECIDED) == 0
             ? g_steal_pointer (&self)
             : NULL;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const MazeSymbol *) b)->count - (int) ((const MazeSymbol *) a)->count;
}

/* What could be the wall, the commonest first. */
static GArray *
list_walls (const MazeProposal *base, const GArray *symbols, const char *frame)
{
  g_autoptr (MazeProposal) hinted = maze_roles_begin (base, symbols);
  GArray *walls = g_array_new (FALSE, FALSE, sizeof (MazeSymbol));
  guint place = 0;

  g_array_sort (hinted->reading->symbols, compare_counts);
  FOR_EACH_SYMBOL (symbol, hinted->reading->symbols)
    {
      int oddness = maze_symbol_rate_as_wall (symbol->text);

      if (symbol->tile != MAZE_UNDECIDED ||
          (maze_roles_is_mark (symbol) && oddness > MAZE_ROLE_USUAL))
        continue;
      if (oddness == MAZE_ROLE_SURE && symbol->count > 1)
        return g_array_append_vals (g_array_set_size (walls, 0), symbol, 1);
      if (place++ < 2 || oddness <= MAZE_ROLE_USUAL || g_strcmp0 (symbol->text, frame) == 0)
        g_array_append_vals (walls, symbol, 1);
    }
  return walls;
}

GPtrArray *
maze_propose_legends (const MazeProposal *base, const GArray *symbols, MazeEdge edge,
                      const MazeDialect **dialect)
{
  GPtrArray *legends = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_proposal_free);
  const MazeHints *hints = base->reading->hints;
  gboolean may_be_empty = TRUE;
  guint n_common = 0;

  *dialect = NULL;
  if (hints->has_costs || (hints->wall == NULL && (maze_symbols_look_like_costs (symbols) ||
                                                   maze_symbols_may_be_a_swamp (symbols, edge))))
    {
      g_ptr_array_add (legends, maze_propose_costs (base, symbols, edge));
      return legends;
    }
  if (hints->wall != NULL)
    {
      g_ptr_array_add (legends, follow_hints (base, symbols));
      return legends;
    }
  for (guint i = 0; i < maze_n_dialects && hints->entrance == NULL && hints->exit == NULL; i++)
    {
      MazeProposal *proposal = follow_dialect (base, symbols, &maze_dialects[i]);

      if (proposal != NULL)
        {
          *dialect = &maze_dialects[i];
          g_ptr_array_add (legends, proposal);
          return legends;
        }
    }

  MazeProposal *ends = read_ends_alone (base, symbols);

  if (ends != NULL)
    {
      g_ptr_array_add (legends, ends);
      return legends;
    }

  g_autoptr (GArray) walls = list_walls (base, symbols, edge.frame);

  FOR_EACH_SYMBOL (wall, walls)
    {
      g_ptr_array_add (legends, guess (base, symbols, wall, edge));
      may_be_empty &=
          maze_symbol_rate_as_wall (wall->text) > MAZE_ROLE_USUAL || maze_roles_is_mark (wall);
    }
  FOR_EACH_SYMBOL (symbol, symbols)
    n_common += symbol->count > 1 && !maze_roles_is_mark (symbol);
  if (may_be_empty && n_common <= 1)
    g_ptr_array_add (legends, guess (base, symbols, NULL, edge));
  return legends;
}
