#include <stdio.h>

/* Tile (r, c) is r * SIDE + c, from 1. Walls lie all round. */
#define SIDE 100

/* The number of the first row and column in the input. */
const int FIRST = 1;

int is_open[SIDE * SIDE], next[SIDE * SIDE], queue[SIDE * SIDE];

int
main (void)
{
  const int moves[] = { -SIDE, SIDE, -1, 1 };
  int rows, columns, start = 0, goal = 0, n = 0;

  if (scanf ("%d %d", &rows, &columns) != 2)
    return 1;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++)
      {
        int tile;

        if (scanf ("%d", &tile) != 1)
          return 1;
        is_open[r * SIDE + c] = tile != 1;
      }

  int r1, c1, r2, c2;

  /* If no ends are given, they are the corners. */
  start = SIDE + 1;
  goal = rows * SIDE + columns;
  if (scanf ("%d %d %d %d", &r1, &c1, &r2, &c2) == 4)
    {
      start = (r1 - FIRST + 1) * SIDE + c1 - FIRST + 1;
      goal = (r2 - FIRST + 1) * SIDE + c2 - FIRST + 1;
    }

  /* A breadth-first search, back from the exit. */
  next[goal] = queue[n++] = goal;
  for (int i = 0; i < n; i++)
    for (int m = 0; m < 4; m++)
      {
        int tile = queue[i] + moves[m];

        if (is_open[tile] && !next[tile])
          {
            next[tile] = queue[i];
            queue[n++] = tile;
          }
      }

  if (!next[start])
    {
      puts ("no path");
      return 0;
    }
  for (int tile = start; tile != goal; tile = next[tile])
    printf ("(%d,%d) ", tile / SIDE, tile % SIDE);
  printf ("(%d,%d)\n", goal / SIDE, goal % SIDE);
  return 0;
}
