"""Solvers for the judge to try, some of them wrong. The argument names one; "8" adds diagonals."""
import sys

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
if "8" in sys.argv:
    MOVES += [(1, 1), (1, -1), (-1, 1), (-1, -1)]

TILES = {(row, column): tile for row, line in enumerate(sys.stdin.read().split()[2:], 1)
         for column, tile in enumerate(line, 1) if tile != "#"}
START, GOAL = (next(at for at in TILES if TILES[at] == end) for end in "SG")


def neighbours(at):
    return [there for down, right in MOVES if (there := (at[0] + down, at[1] + right)) in TILES]


def relax(cost_of):
    best = {START: (0, [START])}
    queue = [START]
    for here in queue:
        for there in neighbours(here):
            cost = best[here][0] + cost_of(TILES[there])
            if there not in best or cost < best[there][0]:
                best[there] = (cost, best[here][1] + [there])
                queue.append(there)
    return [best[GOAL][1]] if GOAL in best else []


def bfs():
    return relax(lambda tile: 1)


def backtrack(path, marked, unmarks):
    if path[-1] == GOAL:
        yield path
        return
    marked.add(path[-1])
    for there in neighbours(path[-1]):
        if there not in marked:
            yield from backtrack(path + [there], marked, unmarks)
    if unmarks:
        marked.remove(path[-1])


def show(paths):
    return "\n".join(" ".join(f"({a},{b})" for a, b in path) for path in paths) or "no path"


print({
    "bfs": lambda: show(bfs()),
    "swapped": lambda: show([[at[::-1] for at in path] for path in bfs()]),
    "from-0": lambda: show([[(row - 1, column - 1) for row, column in path] for path in bfs()]),
    "cheapest": lambda: show(relax(lambda tile: int(tile) if tile.isdigit() else 1)),
    "dfs": lambda: show(list(backtrack([START], set(), False))[:1]),
    "all": lambda: show(backtrack([START], set(), True)),
    "never-unmarks": lambda: show(backtrack([START], set(), False)),
    "count": lambda: len(list(backtrack([START], set(), True))),
    "steps": lambda: len((bfs() or [[]])[0]) - 1,
    "tiles": lambda: len((bfs() or [[]])[0]) or -1,
}[sys.argv[1]]())
