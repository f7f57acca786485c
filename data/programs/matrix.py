import sys
from collections import deque

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
FIRST = 1  # the number of the first row and column

rows, columns = map(int, input().split())
tiles = set()
for row in range(rows):
    for column, tile in enumerate(input().split()):
        if tile != "1":
            tiles.add((row + FIRST, column + FIRST))

# If no ends are given, they are the corners.
ends = tuple(map(int, sys.stdin.read().split()))
start = ends[:2] or (FIRST, FIRST)
goal = ends[2:] or (FIRST + rows - 1, FIRST + columns - 1)

# A breadth-first search, which keeps the way to each tile.
ways = {start: ""}
queue = deque([start])
while queue:
    here = queue.popleft()
    for move, (down, right) in MOVES.items():
        there = (here[0] + down, here[1] + right)
        if there in tiles and there not in ways:
            ways[there] = ways[here] + move
            queue.append(there)

print(ways.get(goal, "no path"))
