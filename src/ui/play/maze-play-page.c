/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/maze-play-page.h"

#include "generate/maze-journey.h"
#include "model/maze-captions.h"
#include "model/play/maze-play-captions.h"
#include "render/art/maze-art.h"
#include "render/stage/maze-themes.h"
#include "ui/play/maze-play-view.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-notice.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>

#define HURRY_MILLISECONDS 10000
#define MAX_LISTED_ENTRANCES 30

struct _MazePlayPage
{
  GtkBox parent_instance;

  MazeChoices *choices;
  MazePlay *play;

  GtkMenuButton *start_button;
  GtkMenuButton *options_button;
  GtkLabel *clock;
  GMenu *themes;
  MazeNotice *notice;
  MazePlayView *view;
  GtkDrawingArea *walk_swatch;
  GtkDrawingArea *shortest_swatch;
  GtkDrawingArea *cut_swatch;
};

G_DEFINE_FINAL_TYPE (MazePlayPage, maze_play_page, GTK_TYPE_BOX)

static const MazeGame *
get_game (MazePlayPage *self)
{
  return maze_play_get_game (self->play);
}

static gboolean
is_over (MazePlayPage *self)
{
  return maze_play_get_state (self->play) >= MAZE_PLAY_OVER;
}

static char *
get_clock (MazePlayPage *self)
{
  return get_game (self) != NULL ? maze_caption_clock (get_game (self)) : NULL;
}

static char *
get_steps (MazePlayPage *self)
{
  return get_game (self) != NULL ? maze_caption_distance (get_game (self)) : NULL;
}

static char *
get_outcome (MazePlayPage *self)
{
  return is_over (self) ? maze_caption_outcome (self->play) : NULL;
}

static char *
get_result (MazePlayPage *self)
{
  return is_over (self) ? maze_caption_result (self->play) : NULL;
}

static char *
get_replay_label (MazePlayPage *self)
{
  return g_strdup (maze_play_get_state (self->play) == MAZE_PLAY_REPLAYING ? _ ("Stop")
                                                                           : _ ("Replay"));
}

static gboolean
is_urgent (MazePlayPage *self)
{
  const MazeGame *game = get_game (self);

  return game != NULL && game->is_timed &&
         (gint64) game->round->seconds * 1000 - game->milliseconds <= HURRY_MILLISECONDS;
}

static gboolean
is_dealt (MazePlayPage *self)
{
  return maze_play_get_deal (self->play) != NULL;
}

static gboolean
is_journey (MazePlayPage *self)
{
  return maze_play_get_level (self->play) > 0;
}

static gboolean
is_briefing (MazePlayPage *self)
{
  return is_journey (self) && !is_over (self);
}

static const char *
find_lesson (MazePlayPage *self)
{
  return is_journey (self) ? maze_journey_get_level (maze_play_get_level (self->play))->lesson
                           : NULL;
}

static gboolean
has_lesson (MazePlayPage *self)
{
  return find_lesson (self) != NULL;
}

static char *
get_lesson (MazePlayPage *self)
{
  return has_lesson (self) ? g_strdup (_ (find_lesson (self))) : NULL;
}

static char *
get_level_name (MazePlayPage *self)
{
  return is_journey (self) ? maze_caption_deal (maze_play_get_deal (self->play)) : NULL;
}

static char *
get_goals (MazePlayPage *self)
{
  return is_journey (self) ? maze_caption_goals (self->play) : NULL;
}

static gboolean
is_won (MazePlayPage *self)
{
  return maze_play_get_sequel (self->play) != MAZE_SEQUEL_SAME_AGAIN;
}

static gboolean
has_stars (MazePlayPage *self)
{
  return maze_play_get_stars (self->play) != 0;
}

static char *
get_stars (MazePlayPage *self)
{
  return maze_caption_stars (maze_play_get_stars (self->play));
}

static char *
get_sequel (MazePlayPage *self)
{
  static const char *const labels[] = {
    [MAZE_SEQUEL_SAME_AGAIN] = N_ ("Try Again"),
    [MAZE_SEQUEL_NEXT_LEVEL] = N_ ("Next Level"),
    [MAZE_SEQUEL_NEXT_MAZE] = N_ ("Next Maze"),
    [MAZE_SEQUEL_NONE] = N_ ("New Game…"),
  };

  return g_strdup (_ (labels[maze_play_get_sequel (self->play)]));
}

static gboolean
has_cut (MazePlayPage *self)
{
  return maze_play_shows_solution (self->play) && get_game (self)->round->cuts->len > 0;
}

static gboolean
has_way (MazePlayPage *self)
{
  return maze_play_shows_solution (self->play) && get_game (self)->round->shortest != NULL;
}

static char *
get_way_name (MazePlayPage *self)
{
  if (has_cut (self))
    return g_strdup (_ ("Way without that wall"));
  return g_strdup (has_way (self) && get_game (self)->round->has_costs ? _ ("Cheapest path")
                                                                       : _ ("Shortest path"));
}

void
maze_play_page_notify (MazePlayPage *self, const char *sentence)
{
  maze_notice_show_in_passing (self->notice, sentence);
}

static void
append_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
fill_starts (GtkMenuButton *button, gpointer data)
{
  MazePlayPage *self = data;

  if (get_game (self) == NULL)
    return;

  const MazeGrid *grid = get_game (self)->round->document->grid;
  int origin = maze_choices_get_origin (self->choices);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < MIN (grid->entrances->len, MAX_LISTED_ENTRANCES); i++)
    {
      MazePosition entrance =
          maze_grid_position (grid, g_array_index (grid->entrances, MazeIndex, i));
      g_autofree char *place = maze_board_format_position (grid->board, entrance, origin);
      g_autofree char *label =
          maze_grid_is_square (grid)
              ? g_strdup_printf (_ ("Entrance at Row %d, Column %d"), entrance.row + origin,
                                 entrance.column + origin)
              : g_strdup_printf (_ ("Entrance at %s"), place);

      append_item (menu, label, "win.start-at", g_variant_new_uint32 (i + 1));
    }
  append_item (menu, _ ("A Random Place"), "win.start-at", g_variant_new_uint32 (0));
  gtk_menu_button_set_menu_model (self->start_button, G_MENU_MODEL (menu));
}

static gboolean
take_focus (GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_grab_focus (view);
  return G_SOURCE_REMOVE;
}

/* A menu leaves the focus on its button, where the keys would not reach the game. Later versions of
 * GTK put it there after this signal. */
static void
focus_maze_again (MazePlayPage *self, GParamSpec *pspec, GtkToggleButton *toggle)
{
  if (!gtk_toggle_button_get_active (toggle))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->view), take_focus, NULL, NULL);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MazePlayPage *self = data;
  const MazePalette *palette = maze_play_view_get_palette (self->view);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width, height);
  if (area == self->cut_swatch)
    {
      cairo_scale (cr, 0.65, 0.65);
      maze_draw_cut (cr, palette);
    }
  else if (area == self->walk_swatch)
    maze_art_paint_box (cr, palette->frontier, -0.5, -0.1, 1, 0.2);
  else
    maze_art_paint_box (cr, palette->path, -0.5, -0.22, 1, 0.44);
}

void
maze_play_page_bind (MazePlayPage *self, MazePlay *play, MazeChoices *choices)
{
  g_object_set (self, "play", play, "choices", choices, NULL);
  maze_play_view_bind (self->view, play, choices);
  gtk_menu_button_set_create_popup_func (self->start_button, fill_starts, self, NULL);
  gtk_drawing_area_set_draw_func (self->walk_swatch, draw_swatch, self, NULL);
  gtk_drawing_area_set_draw_func (self->shortest_swatch, draw_swatch, self, NULL);
  gtk_drawing_area_set_draw_func (self->cut_swatch, draw_swatch, self, NULL);
  maze_listen (choices, "notify::palette", gtk_widget_queue_draw, self->walk_swatch);
  maze_listen (choices, "notify::palette", gtk_widget_queue_draw, self->shortest_swatch);
  maze_listen (self->view, "notify::theme", gtk_widget_queue_draw, self->walk_swatch);
  maze_listen (self->view, "notify::theme", gtk_widget_queue_draw, self->shortest_swatch);
  maze_widget_bind_css_class (GTK_WIDGET (self->clock), "error", self, "urgent");
  maze_follow (play, "changed", self);
  maze_object_update (self);
}

static gboolean
maze_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MAZE_PLAY_PAGE (widget)->view));
}

static void
maze_play_page_class_init (MazePlayPageClass *klass)
{

  GTK_WIDGET_CLASS (klass)->grab_focus = maze_play_page_grab_focus;
  maze_class_add_stored (klass, "play", MAZE_TYPE_PLAY, MazePlayPage, play);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazePlayPage, choices);
  maze_class_add_computed (klass, "clock", G_TYPE_STRING, get_clock);
  maze_class_add_computed (klass, "steps", G_TYPE_STRING, get_steps);
  maze_class_add_computed (klass, "outcome", G_TYPE_STRING, get_outcome);
  maze_class_add_computed (klass, "result", G_TYPE_STRING, get_result);
  maze_class_add_computed (klass, "replay-label", G_TYPE_STRING, get_replay_label);
  maze_class_add_computed (klass, "way-name", G_TYPE_STRING, get_way_name);
  maze_class_add_computed (klass, "urgent", G_TYPE_BOOLEAN, is_urgent);
  maze_class_add_computed (klass, "dealt", G_TYPE_BOOLEAN, is_dealt);
  maze_class_add_computed (klass, "briefing", G_TYPE_BOOLEAN, is_briefing);
  maze_class_add_computed (klass, "has-lesson", G_TYPE_BOOLEAN, has_lesson);
  maze_class_add_computed (klass, "lesson", G_TYPE_STRING, get_lesson);
  maze_class_add_computed (klass, "level-name", G_TYPE_STRING, get_level_name);
  maze_class_add_computed (klass, "goals", G_TYPE_STRING, get_goals);
  maze_class_add_computed (klass, "won", G_TYPE_BOOLEAN, is_won);
  maze_class_add_computed (klass, "has-stars", G_TYPE_BOOLEAN, has_stars);
  maze_class_add_computed (klass, "stars", G_TYPE_STRING, get_stars);
  maze_class_add_computed (klass, "sequel", G_TYPE_STRING, get_sequel);
  maze_class_add_computed (klass, "has-cut", G_TYPE_BOOLEAN, has_cut);
  maze_class_add_computed (klass, "has-way", G_TYPE_BOOLEAN, has_way);

  g_type_ensure (MAZE_TYPE_NOTICE);
  g_type_ensure (MAZE_TYPE_PLAY_VIEW);
  maze_class_set_template (klass, "play/maze-play-page.ui");
  maze_class_bind (klass, MazePlayPage, start_button);
  maze_class_bind (klass, MazePlayPage, options_button);
  maze_class_bind (klass, MazePlayPage, clock);
  maze_class_bind (klass, MazePlayPage, themes);
  maze_class_bind (klass, MazePlayPage, notice);
  maze_class_bind (klass, MazePlayPage, view);
  maze_class_bind (klass, MazePlayPage, walk_swatch);
  maze_class_bind (klass, MazePlayPage, shortest_swatch);
  maze_class_bind (klass, MazePlayPage, cut_swatch);
}

static void
maze_play_page_init (MazePlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < maze_n_themes; i++)
    append_item (self->themes, _ (maze_themes[i].title), "app.theme",
                 g_variant_new_string (maze_themes[i].name));
  maze_listen (gtk_widget_get_first_child (GTK_WIDGET (self->start_button)), "notify::active",
               focus_maze_again, self);
  maze_listen (gtk_widget_get_first_child (GTK_WIDGET (self->options_button)), "notify::active",
               focus_maze_again, self);
}
