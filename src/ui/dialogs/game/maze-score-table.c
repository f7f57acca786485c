/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/game/maze-score-table.h"

#include "model/play/maze-play-captions.h"
#include "model/play/maze-scores.h"

#include <glib/gi18n.h>

struct _MazeScoreTable
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (MazeScoreTable, maze_score_table, GTK_TYPE_GRID)

static void
put (MazeScoreTable *self, int row, int column, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", column > 0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);
}

static void
maze_score_table_class_init (MazeScoreTableClass *klass)
{
}

static void
maze_score_table_init (MazeScoreTable *self)
{
  static const char *const titles[] = { N_ ("Easy"), N_ ("Normal"), N_ ("Hard") };
  GtkWidget *note = g_object_new (
      GTK_TYPE_LABEL, "label", _ ("Reach the exit of a single game without help to set a time."),
      "wrap", TRUE, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, "margin-top", 6, NULL);

  gtk_grid_set_row_spacing (GTK_GRID (self), 14);
  for (int place = 1; place <= MAZE_N_SCORES; place++)
    put (self, place, 0, (char[]){ (char) ('0' + place), '\0' }, "dim-label");
  for (int difficulty = 0; difficulty < MAZE_N_DIFFICULTIES; difficulty++)
    {
      g_autoptr (GArray) times = maze_scores_list (difficulty);

      put (self, 0, difficulty + 1, _ (titles[difficulty]), "strong");
      for (int i = 0; i < MAZE_N_SCORES; i++)
        {
          g_autofree char *time = (guint) i < times->len
                                      ? maze_caption_time (g_array_index (times, int, i), TRUE)
                                      : NULL;

          put (self, i + 1, difficulty + 1, time != NULL ? time : "–",
               time != NULL ? "figures" : "dim-label");
        }
    }
  gtk_widget_add_css_class (note, "dim-label");
  gtk_grid_attach (GTK_GRID (self), note, 0, MAZE_N_SCORES + 1, MAZE_N_DIFFICULTIES + 1, 1);
}
