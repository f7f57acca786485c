/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench-igraph.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_CHILD_BYTES ((rlim_t) 4 << 30)

void
bench_igraph_init (igraph_t *graph, const MazeGrid *grid)
{
  g_autofree igraph_integer_t *vertices = g_new (igraph_integer_t, grid->n_indices);
  igraph_integer_t n_vertices = 2;
  igraph_vector_int_t edges;

  igraph_vector_int_init (&edges, 0);
  for (MazeIndex index = 0; index < grid->n_indices; index++)
    {
      MazeTile tile = grid->tiles[index];

      if (!maze_tile_is_open (tile))
        continue;

      vertices[index] = tile == MAZE_TILE_FLOOR ? n_vertices++ : tile == MAZE_TILE_EXIT;
      for (MazeDirection move = MAZE_LEFT; move <= MAZE_UP; move += MAZE_UP - MAZE_LEFT)
        {
          MazeIndex earlier = index + grid->offsets[move];

          if (maze_tile_is_open (grid->tiles[earlier]) && vertices[earlier] != vertices[index])
            {
              igraph_vector_int_push_back (&edges, vertices[earlier]);
              igraph_vector_int_push_back (&edges, vertices[index]);
            }
        }
    }
  igraph_create (graph, &edges, n_vertices, IGRAPH_UNDIRECTED);
  igraph_vector_int_destroy (&edges);
}

double
bench_time_in_child (void (*work) (const igraph_t *graph), const igraph_t *graph, guint limit)
{
  double seconds = -1;
  int channel[2];

  g_assert_no_errno (pipe (channel));
  fflush (stdout);
  if (fork () == 0)
    {
      g_autoptr (GTimer) timer = g_timer_new ();

      setrlimit (RLIMIT_AS, &(struct rlimit){ MAX_CHILD_BYTES, MAX_CHILD_BYTES });
      alarm (limit);
      work (graph);
      seconds = g_timer_elapsed (timer, NULL);
      _exit (write (channel[1], &seconds, sizeof seconds) != sizeof seconds);
    }

  close (channel[1]);
  if (read (channel[0], &seconds, sizeof seconds) != sizeof seconds)
    seconds = -1;
  close (channel[0]);
  wait (NULL);
  return seconds;
}
