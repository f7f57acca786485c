/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "stress.h"

#include "model/document/maze-examples.h"

/* An action that takes a parameter, and has none here, is never reached. */
static const char *const parameters[][2] = {
  { "board", "square square hex triangle circle weave levels" },
  { "brush-size", "1 1 2 15" },
  { "color-scheme", "light dark" },
  { "copy-path", "moves tiles triples" },
  { "deal", "E-7 E-8 J-1 J-2 J-3 J-7 J-10 J-15 J-21 J-25 J-30" },
  { "diagonals", "none none free octile" },
  { "difficulty", "easy normal hard" },
  { "figure", "freehand line rectangle filled-rectangle fill select solution" },
  { "go-to", "1 2 1000 x" },
  { "ground", "2 9" },
  { "mode", "edit edit edit auto play" },
  { "notation", "moves tiles triples" },
  { "order", "ESWN NWSE" },
  { "path-order", "shortest depth-first" },
  { "start-at", "0 1 2" },
  { "theme", "plain garden dungeon" },
  { "tool", "wall floor entrance exit monster ground" },
  { "wall-style", "lines blocks" },
  { "weight", "1.0 2.5" },
};

static char *
pick_parameter (Stress *self, const char *action)
{
  if (g_str_equal (action, "solver"))
    return g_strdup (maze_solvers[stress_pick (self, maze_n_solvers)].name);
  if (g_str_equal (action, "generator"))
    return g_strdup (maze_generators[stress_pick (self, maze_n_generators)].name);
  if (g_str_equal (action, "heuristic"))
    return g_strdup (maze_heuristics[stress_pick (self, MAZE_N_HEURISTICS)].name);
  if (g_str_equal (action, "open-example"))
    return g_strdup (maze_examples[stress_pick (self, maze_n_examples)].name);
  if (g_str_equal (action, "open-recent"))
    return stress_pick_uri (self);

  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    if (g_str_equal (action, parameters[i][0]))
      {
        g_auto (GStrv) words = g_strsplit (parameters[i][1], " ", -1);

        return g_strdup (words[stress_pick (self, g_strv_length (words))]);
      }
  return NULL;
}

static GActionGroup *
find_group (Stress *self, const char *action)
{
  return g_action_group_has_action (G_ACTION_GROUP (self->window), action)
             ? G_ACTION_GROUP (self->window)
             : G_ACTION_GROUP (self->application);
}

gboolean
stress_is_enabled (Stress *self, const char *action)
{
  return g_action_group_get_action_enabled (find_group (self, action), action);
}

static GPtrArray *
list_actions (Stress *self, gboolean only_enabled)
{
  gpointer groups[] = { self->window, self->application };
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_auto (GStrv) names = g_action_group_list_actions (groups[i]);

      for (char **name = names; *name != NULL; name++)
        if (!only_enabled || stress_is_enabled (self, *name))
          g_ptr_array_add (actions, g_strdup (*name));
    }
  return actions;
}

void
stress_expect_actions (Stress *self)
{
  g_autoptr (GPtrArray) actions = list_actions (self, FALSE);

  for (guint i = 0; i < actions->len; i++)
    stress_expect (self, actions->pdata[i]);
}

void
stress_activate (Stress *self, const char *action, const char *parameter)
{
  GActionGroup *group = find_group (self, action);
  const GVariantType *type = g_action_group_get_action_parameter_type (group, action);
  g_autofree char *text = parameter != NULL ? g_strdup (parameter) : pick_parameter (self, action);
  g_autoptr (GVariant) value = NULL;

  if (!stress_is_enabled (self, action) || (type != NULL && text == NULL))
    return;
  if (type != NULL)
    value = g_variant_type_equal (type, G_VARIANT_TYPE_STRING)
                ? g_variant_ref_sink (g_variant_new_string (text))
                : g_variant_parse (type, text, NULL, NULL, NULL);
  stress_reach (self, action);
  g_action_group_activate_action (group, action, value);
}

void
stress_activate_any (Stress *self)
{
  g_autoptr (GPtrArray) actions = list_actions (self, TRUE);
  guint place = stress_pick (self, 3) == 0 ? stress_pick_rarest (self, actions)
                                           : (guint) stress_pick (self, actions->len);

  stress_activate (self, actions->pdata[place], NULL);
}
