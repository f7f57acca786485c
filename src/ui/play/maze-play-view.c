/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/maze-play-view.h"

#include "model/maze-captions.h"
#include "render/stage/maze-themes.h"
#include "ui/desktop/maze-settings.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-widgets.h"

/* In GTK's pixels. */
#define LEAST_TILE 16
#define MAP_SIZE 140

struct _MazePlayView
{
  GtkDrawingArea parent_instance;

  MazeChoices *choices;
  MazePlay *play;
  guint theme;
  MazeRenderer *renderer;
  MazeView view;
  char *description;

  cairo_surface_t *map;
  MazeRound *mapped_round;
  const MazePalette *mapped_palette;
};

G_DEFINE_FINAL_TYPE (MazePlayView, maze_play_view, GTK_TYPE_DRAWING_AREA)

const MazePalette *
maze_play_view_get_palette (MazePlayView *self)
{
  return maze_theme_choose_palette (&maze_themes[self->theme], self->choices->palette);
}

static void
forget_map (MazePlayView *self)
{
  g_clear_pointer (&self->map, cairo_surface_destroy);
  g_clear_pointer (&self->mapped_round, maze_round_unref);
}

static cairo_surface_t *
ensure_map (MazePlayView *self, const MazeStage *stage, int size)
{
  if (self->mapped_round != stage->game->round || self->mapped_palette != stage->palette)
    {
      forget_map (self);
      self->map = maze_stage_make_map (stage, size);
      self->mapped_round = maze_round_ref (stage->game->round);
      self->mapped_palette = stage->palette;
    }
  return self->map;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  MazePlayView *self = MAZE_PLAY_VIEW (area);
  MazePlayState state = maze_play_get_state (self->play);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (state == MAZE_PLAY_IDLE || state == MAZE_PLAY_PAUSED)
    {
      maze_set_color (cr, maze_play_view_get_palette (self)->backdrop);
      cairo_paint (cr);
      return;
    }

  MazeStage stage = maze_play_get_stage (self->play);

  stage.palette = maze_play_view_get_palette (self);
  self->view = maze_stage_get_view (&stage, width * scale, height * scale, LEAST_TILE * scale);
  if (maze_stage_needs_map (&self->view))
    stage.map = ensure_map (self, &stage, MAP_SIZE * scale);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  maze_stage_draw (&stage, self->renderer, &self->view, cr);
}

static void
advance (gpointer self, gint64 milliseconds)
{
  if (maze_play_advance (MAZE_PLAY_VIEW (self)->play, milliseconds))
    gtk_widget_queue_draw (self);
}

/* A screen reader speaks a description that changes while its widget has the focus. */
static void
describe_player (MazePlayView *self)
{
  const MazeGame *game = maze_play_get_game (self->play);
  g_autofree char *description =
      game != NULL ? maze_caption_tile (game->round->document->grid, game->position, 1) : NULL;

  if (description == NULL || g_strcmp0 (description, self->description) == 0)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_free (self->description);
  self->description = g_steal_pointer (&description);
}

static void
update (MazePlayView *self)
{
  describe_player (self);

  if (maze_play_get_state (self->play) == MAZE_PLAY_IDLE)
    forget_map (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* In lower case. With a layout that has no Latin letters, what the key is in one that has. */
static guint
read_key (MazePlayView *self, guint keyval, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (gdk_keyval_to_unicode (keyval) >= 0x80)
    gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), keycode, NULL, &keyvals,
                             &n_keyvals);
  for (int i = 0; i < n_keyvals; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return gdk_keyval_to_lower (keyval);
}

static gboolean
read_direction (guint key, MazeKey *move)
{
  /* The number pad has two sets of keys, with Num Lock and without. */
  static const guint keys[MAZE_N_KEYS][2] = {
    [MAZE_DOWN] = { GDK_KEY_KP_2, GDK_KEY_s },
    [MAZE_LEFT] = { GDK_KEY_KP_4, GDK_KEY_a },
    [MAZE_RIGHT] = { GDK_KEY_KP_6, GDK_KEY_d },
    [MAZE_UP] = { GDK_KEY_KP_8, GDK_KEY_w },
    [MAZE_DOWN_LEFT] = { GDK_KEY_KP_1, GDK_KEY_KP_End },
    [MAZE_DOWN_RIGHT] = { GDK_KEY_KP_3, GDK_KEY_KP_Page_Down },
    [MAZE_UP_LEFT] = { GDK_KEY_KP_7, GDK_KEY_KP_Home },
    [MAZE_UP_RIGHT] = { GDK_KEY_KP_9, GDK_KEY_KP_Page_Up },
    [MAZE_KEY_UPSTAIRS] = { GDK_KEY_Page_Up, GDK_KEY_e },
    [MAZE_KEY_DOWNSTAIRS] = { GDK_KEY_Page_Down, GDK_KEY_c },
  };

  for (*move = 0; *move < MAZE_N_KEYS; (*move)++)
    if (key == keys[*move][0] || key == keys[*move][1])
      return TRUE;
  return maze_read_arrow (key, move);
}

static gboolean
on_key_pressed (MazePlayView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  static const struct
  {
    guint key;
    const char *action;
  } commands[] = {
    { GDK_KEY_z, "win.step-back" },   { GDK_KEY_r, "win.restart" },
    { GDK_KEY_p, "win.pause" },       { GDK_KEY_space, "win.pause" },
    { GDK_KEY_q, "win.leave-game" },  { GDK_KEY_h, "win.hint" },
    { GDK_KEY_n, "win.new-game" },    { GDK_KEY_0, "win.claim-no-path" },
    { GDK_KEY_g, "win.walk-for-me" }, { GDK_KEY_v, "win.show-solution" },
    { GDK_KEY_Return, "win.go-on" },  { GDK_KEY_KP_Enter, "win.go-on" },
  };
  guint key = read_key (self, keyval, keycode);
  MazeKey move;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (read_direction (key, &move))
    {
      maze_play_press (self->play, move);
      return GDK_EVENT_STOP;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (key == commands[i].key)
      {
        gtk_widget_activate_action (GTK_WIDGET (self), commands[i].action, NULL);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (MazePlayView *self, guint keyval, guint keycode)
{
  MazeKey move;

  if (read_direction (read_key (self, keyval, keycode), &move))
    maze_play_release (self->play, move);
}

static void
on_pressed (MazePlayView *self, int n_presses, double x, double y)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->view.tile > 0)
    maze_play_point_at (self->play, (MazePoint){ (x * scale - self->view.x) / self->view.tile,
                                                 (y * scale - self->view.y) / self->view.tile });
}

void
maze_play_view_bind (MazePlayView *self, MazePlay *play, MazeChoices *choices)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set (self, "play", play, "choices", choices, NULL);
  maze_listen (keys, "key-pressed", on_key_pressed, self);
  maze_listen (keys, "key-released", on_key_released, self);
  maze_listen (focus, "leave", maze_play_release_all, self->play);
  maze_listen (click, "pressed", on_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);

  g_settings_bind (maze_settings_get (), "theme", self, "theme", G_SETTINGS_BIND_GET);
  g_object_bind_property (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations",
                          play, "smooth", G_BINDING_SYNC_CREATE);
  maze_widget_animate_while (GTK_WIDGET (self), advance, play, "needs-time");
  maze_listen (play, "changed", update, self);
  maze_listen (play, "notify::fog", gtk_widget_queue_draw, self);
  maze_listen (choices, "notify::palette", gtk_widget_queue_draw, self);
  g_signal_connect (self, "notify::theme", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

static void
maze_play_view_finalize (GObject *object)
{
  MazePlayView *self = MAZE_PLAY_VIEW (object);

  forget_map (self);
  maze_renderer_free (self->renderer);
  g_free (self->description);

  G_OBJECT_CLASS (maze_play_view_parent_class)->finalize (object);
}

static void
maze_play_view_class_init (MazePlayViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_play_view_finalize;
  maze_class_add_stored (klass, "play", MAZE_TYPE_PLAY, MazePlayView, play);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazePlayView, choices);
  maze_class_add_named (klass, "theme", MAZE_TABLE_NAMES (maze_themes, maze_n_themes), MazePlayView,
                        theme);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
maze_play_view_init (MazePlayView *self)
{
  self->renderer = maze_renderer_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
