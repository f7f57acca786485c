/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/panels/maze-lesson-page.h"

#include "core/maze-numbers.h"
#include "ui/panels/maze-order-entry.h"
#include "ui/widgets/maze-bindings.h"
#include "ui/widgets/maze-row-excuses.h"
#include "ui/widgets/maze-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ENTRIES 24
#define INDENT_PIXELS 7

struct _MazeLessonPage
{
  GtkBox parent_instance;

  MazePlayback *playback;
  MazeChoices *choices;
  const MazeLesson *lesson;
  guint line;

  GtkLabel *title;
  GtkLabel *description;
  GtkWidget *heuristic_row;
  GtkDropDown *heuristic;
  GtkWidget *weight_row;
  GtkAdjustment *weight;
  GtkWidget *order_row;
  GtkEntry *order;
  GtkBox *code;
  GtkLabel *list_title;
  GtkLabel *entries;
  GtkWidget *closed_list;
  GtkLabel *closed_title;
  GtkLabel *closed_entries;
};

G_DEFINE_FINAL_TYPE (MazeLessonPage, maze_lesson_page, GTK_TYPE_BOX)

static void
show_lesson (MazeLessonPage *self, const MazeLesson *lesson)
{
  g_auto (GStrv) lines = g_strsplit (_ (lesson->pseudocode), "\n", 0);
  GtkWidget *old;

  self->lesson = lesson;
  self->line = 0;
  gtk_label_set_label (self->description, _ (lesson->description));
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->code))) != NULL)
    gtk_box_remove (self->code, old);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      int indent = (int) strspn (lines[i], " ");
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", lines[i] + indent, "margin-start",
                                       indent * INDENT_PIXELS, "xalign", 0.0, "wrap", TRUE,
                                       "max-width-chars", 1, NULL);

      maze_widget_set_css_class (label, "indented", indent > 0);
      gtk_box_append (self->code, label);
    }
}

static void
light_line (MazeLessonPage *self, guint line)
{
  guint number = 1;

  if (line == self->line)
    return;
  self->line = line;

  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->code)); label != NULL;
       label = gtk_widget_get_next_sibling (label), number++)
    {
      maze_widget_set_css_class (label, "current", number == line);
      gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      number == line ? _ ("Current line") : "", -1);
    }
}

/* Takes first, the beginning of a list of length entries. title has a %s for that length. */
static void
show_entries (MazeLessonPage *self, GtkLabel *title_label, const char *title, GtkLabel *label,
              GArray *first, guint length)
{
  const MazeGrid *grid = maze_model_get_grid (maze_playback_get_model (self->playback));
  g_autofree char *count = maze_format_count (length);
  g_autoptr (GString) heading = g_string_new (title);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < first->len; i++)
    maze_trace_cursor_write_entry (maze_playback_get_cursor (self->playback), self->lesson->list,
                                   grid, g_array_index (first, MazeIndex, i),
                                   maze_choices_get_origin (self->choices),
                                   g_string_append (text, i > 0 ? "\n" : ""));
  g_string_append (text, length > first->len ? "\n…" : "");
  g_string_replace (heading, "%s", count, 1);
  gtk_label_set_label (title_label, heading->str);
  gtk_label_set_label (label, text->str);
  g_array_unref (first);
}

static void
show_lists (MazeLessonPage *self, const MazeTraceCursor *cursor)
{
  static const char *const titles[] = {
    [MAZE_LIST_IS_QUEUE] = N_ ("Queue, front first: %s"),
    [MAZE_LIST_IS_STACK] = N_ ("Stack, top first: %s"),
    [MAZE_LIST_IS_HEAP] = N_ ("Open list, lowest first: %s"),
    [MAZE_LIST_IS_SET] = N_ ("List, newest first: %s"),
  };
  MazeListKind kind = self->lesson->list;
  guint max = kind == MAZE_LIST_IS_HEAP ? MAX_ENTRIES / 2 : MAX_ENTRIES;
  guint length;
  GArray *first = maze_trace_cursor_list (cursor, kind, max, &length);

  show_entries (self, self->list_title, _ (titles[kind]), self->entries, first, length);
  if (kind != MAZE_LIST_IS_HEAP)
    return;

  first = maze_trace_cursor_list_closed (cursor, max, &length);
  show_entries (self, self->closed_title, _ ("Closed list, newest first: %s"), self->closed_entries,
                first, length);
}

static void
update (MazeLessonPage *self)
{
  MazePlayback *playback = self->playback;
  const MazeSolver *solver = maze_choices_get_solver (self->choices);
  const MazeTraceCursor *cursor = maze_playback_get_cursor (playback);
  const MazeLesson *lesson =
      maze_playback_is_open (playback) ? maze_playback_get_lesson (playback) : solver->lesson;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (lesson != self->lesson)
    show_lesson (self, lesson);
  gtk_label_set_label (self->title, maze_playback_is_open (playback)
                                        ? maze_playback_get_title (playback)
                                        : _ (solver->title));
  gtk_widget_set_visible (self->order_row, lesson == solver->lesson && solver->takes_order);
  gtk_widget_set_visible (self->heuristic_row, lesson == solver->lesson && solver->takes_heuristic);
  gtk_widget_set_visible (self->weight_row, lesson == solver->lesson && solver->takes_weight);
  light_line (self, cursor != NULL ? maze_trace_cursor_get_line (cursor) : 0);
  gtk_widget_set_visible (self->closed_list, cursor != NULL && lesson->list == MAZE_LIST_IS_HEAP);
  if (cursor != NULL && lesson->list != MAZE_LIST_IS_NONE)
    {
      show_lists (self, cursor);
      return;
    }
  gtk_label_set_label (
      self->list_title,
      cursor == NULL ? _ ("Press Solve to watch it, or Watch in the Generate dialog.") : "");
  gtk_label_set_label (self->entries, "");
}

/* That a solver takes any path is no news where there are no costs. */
static char *
get_caveat (MazeLessonPage *self)
{
  const MazeSolver *solver = maze_choices_get_solver (self->choices);
  const MazeGrid *grid = maze_model_get_grid (maze_playback_get_model (self->playback));
  const char *caveat = maze_solver_explain_refusal (solver, grid);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (maze_playback_is_open (self->playback) &&
       maze_playback_get_lesson (self->playback) != solver->lesson))
    return NULL;
  if (caveat == NULL && (solver->aim == MAZE_AIM_CHEAPEST || maze_grid_has_costs (grid)))
    caveat = maze_solver_explain_doubt (solver, grid, &self->choices->solver_options);
  return caveat != NULL ? g_strdup (_ (caveat)) : NULL;
}

void
maze_lesson_page_bind (MazeLessonPage *self, MazePlayback *playback, MazeChoices *choices)
{
  g_object_set (self, "playback", playback, "choices", choices, NULL);
  maze_listen (playback, "notify::caption", update, self);
  maze_listen (choices, "notify::solver", update, self);
  maze_listen (choices, "notify::count-from-zero", update, self);
  maze_order_entry_bind (self->order, choices);
  maze_drop_down_excuse_rows (self->heuristic, maze_excuse_heuristic, choices);
  maze_object_bind_row (choices, "heuristic", self->heuristic, "selected");
  g_object_bind_property (choices, "weight", self->weight, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  maze_follow (choices, "notify", self);
  maze_follow (playback, "notify::open", self);
  maze_follow (maze_playback_get_model (playback), "edited", self);
  maze_follow (self, "map", self);
  maze_object_update (self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
}

static void
maze_lesson_page_class_init (MazeLessonPageClass *klass)
{
  maze_class_add_stored (klass, "playback", MAZE_TYPE_PLAYBACK, MazeLessonPage, playback);
  maze_class_add_stored (klass, "choices", MAZE_TYPE_CHOICES, MazeLessonPage, choices);

  maze_class_add_computed (klass, "caveat", G_TYPE_STRING, get_caveat);
  maze_class_set_template (klass, "panels/maze-lesson-page.ui");
  maze_class_bind (klass, MazeLessonPage, title);
  maze_class_bind (klass, MazeLessonPage, description);
  maze_class_bind (klass, MazeLessonPage, heuristic_row);
  maze_class_bind (klass, MazeLessonPage, heuristic);
  maze_class_bind (klass, MazeLessonPage, weight_row);
  maze_class_bind (klass, MazeLessonPage, weight);
  maze_class_bind (klass, MazeLessonPage, order_row);
  maze_class_bind (klass, MazeLessonPage, order);
  maze_class_bind (klass, MazeLessonPage, code);
  maze_class_bind (klass, MazeLessonPage, list_title);
  maze_class_bind (klass, MazeLessonPage, entries);
  maze_class_bind (klass, MazeLessonPage, closed_list);
  maze_class_bind (klass, MazeLessonPage, closed_title);
  maze_class_bind (klass, MazeLessonPage, closed_entries);
  maze_class_bind_predicates (klass);
}

static void
maze_lesson_page_init (MazeLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  MAZE_DROP_DOWN_FILL (self->heuristic, maze_heuristics, MAZE_N_HEURISTICS);
}
