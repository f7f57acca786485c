from collections import deque

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

rows, columns = map(int, input().split())
tiles = set()
for row in range(rows):
    for column, tile in enumerate(input()):
        if tile != "#":
            tiles.add((row, column))
        if tile == "S":
            start = (row, column)
        if tile == "G":
            goal = (row, column)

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
