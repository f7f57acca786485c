/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/maze-examples.h"

#include "formats/maze-reader.h"
#include "model/maze-example-files.h"

#include <glib/gi18n.h>

const MazeExample maze_examples[] = {
  { "garden", N_ ("Garden") },
  { "first-steps", N_ ("First Steps") },
  { "textbook", N_ ("Textbook Exercise") },
  { "empty-room", N_ ("Empty Room") },
  { "spiral", N_ ("Spiral") },
  { "three-doors", N_ ("Three Doors") },
  { "rubble", N_ ("Rubble") },
  { "sealed", N_ ("Is There a Way?") },
  { "eight-ways", N_ ("Eight Ways") },
  { "marsh", N_ ("Round the Marsh") },
  { "open-field", N_ ("Open Field") },
  { "sentry", N_ ("The Sentry") },
  { "roundabouts", N_ ("Roundabouts") },
  { "night-watch", N_ ("Night Watch") },
  { "long-march", N_ ("Long March") },
  { "honeycomb", N_ ("Honeycomb") },
  { "shards", N_ ("Shards") },
  { "rose-window", N_ ("Rose Window") },
  { "flyovers", N_ ("Flyovers") },
  { "tower", N_ ("The Tower") },
};

const guint maze_n_examples = G_N_ELEMENTS (maze_examples);

MazeDocument *
maze_example_load (const char *name)
{
  for (guint i = 0; i < maze_n_examples; i++)
    if (g_str_equal (maze_examples[i].name, name))
      {
        g_autofree char *path =
            g_strconcat ("/org/mazewright/Mazewright/examples/", name, ".maze", NULL);
        g_autoptr (GBytes) bytes =
            g_resource_lookup_data (maze_example_get_resource (), path, 0, NULL);
        g_autoptr (MazeReading) reading = maze_read (bytes, NULL, NULL);
        MazeDocument *document = g_steal_pointer (&reading->document);

        document->properties->title = g_strdup (_ (maze_examples[i].title));
        return document;
      }
  return NULL;
}
