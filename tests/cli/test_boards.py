"""Boards other than squares, on the command line."""
import itertools
import json
import random
import unittest
from pathlib import Path

import tap
from command import run

FIXTURES = Path(__file__).parent.parent / "fixtures"
SIZES = {"square": ("--size", "7x9"), "hex": ("--size", "3x4"), "triangle": ("--size", "4x7"),
         "circle": ("--rings", 3), "weave": ("--size", "5x5"),
         "levels": ("--size", "2x3", "--levels", 3)}
USUAL_ORDERS = {"hex": "R31L79", "triangle": "RDLU", "circle": "COPAI", "weave": "RDLU",
                "levels": "RDBLUA"}


def generate(board, *options):
    return run("generate", "--board", board, *SIZES[board], "--seed", 4, *options).stdout


def ask(command, *options, maze):
    result = run(command, "-", "--json", *options, data=maze)
    return [json.loads(line) for line in result.stdout.splitlines()]


def walk_graph(graph):
    """Every path of node-link JSON, as (steps, start, moves), in path order."""
    nodes = {node["id"]: node for node in graph["nodes"]}
    ways = {number: [] for number in nodes}
    for edge in graph["edges"]:
        ways[edge["source"]].append(edge)

    def walk(trodden, moves):
        if nodes[trodden[-1]]["kind"] == "exit":
            yield len(moves), nodes[trodden[0]]["position"], moves
            return
        for edge in ways[trodden[-1]]:
            if edge["target"] not in trodden and nodes[edge["target"]]["kind"] != "entrance":
                yield from walk(trodden + [edge["target"]], moves + edge["move"])

    return sorted(path for number, node in nodes.items() if node["kind"] == "entrance"
                  for path in walk([number], ""))


class Boards(unittest.TestCase):
    def test_paths_are_those_of_the_graph(self):
        for board in SIZES:
            with self.subTest(board):
                maze = generate(board, "--loops", 6, "--entrances", 2)
                graph = json.loads(run("convert", "-", "-", "--to", "graph", data=maze).stdout)
                expected = walk_graph(graph)
                listed = ask("paths", "--limit", 100000, maze=maze)
                self.assertGreater(len(expected), 2)
                self.assertEqual([(p["steps"], p["start"], p["moves"]) for p in listed], expected)
                self.assertEqual(ask("count", maze=maze)[0]["count"], str(len(expected)))
                self.assertEqual(ask("info", maze=maze)[0]["board"], board)
                self.assertTrue(graph["directed"])

    def test_an_order_is_written_with_the_moves_of_the_board(self):
        chance = random.Random(1)
        for board, usual in USUAL_ORDERS.items():
            size = ("--rings", 5) if board == "circle" else SIZES[board]
            for seed in range(6):
                maze = run("generate", "--board", board, *size, "--seed", seed, "--loops", 8).stdout
                graph = json.loads(run("convert", "-", "-", "--to", "graph", data=maze).stdout)
                order = "".join(chance.sample(usual, len(usual))) if seed > 0 else usual
                turns = order + "123456"
                expected = sorted((moves for _, _, moves in walk_graph(graph)),
                                  key=lambda moves: [turns.index(m) for m in moves.upper()])
                shortest = min(expected, key=len)
                option = ("--order", ", ".join(order.lower())) if seed > 0 else ()
                with self.subTest(board=board, seed=seed, order=order):
                    listed = ask("paths", "--limit", 100000, "--order", order, maze=maze)
                    self.assertEqual([path["moves"] for path in listed], expected)
                    for solver, moves in (("dfs", expected[0]), ("bfs", shortest),
                                          ("backtracking", shortest)):
                        found = ask("solve", "--algorithm", solver, *option, maze=maze)[0]
                        self.assertEqual(found["moves"], moves, solver)

            refusal = run("paths", "-", "--order", usual[1:] + usual[1], data=maze)
            self.assertEqual(refusal.returncode, 2)
            self.assertIn(f"such as {usual},", refusal.stderr.decode())

    def test_cells_are_not_called_tiles(self):
        maze = generate("hex")
        for words in (("info", "-"), ("solve", "-"),
                      *(("convert", "-", "-", "--to", "steps", "--search", solver)
                        for solver in ("bfs", "astar,tremaux,dead-end-filling"))):
            with self.subTest(words):
                text = run(*words, data=maze).stdout.decode().lower()
                self.assertIn("cells", text)
                self.assertNotIn("tile", text)

    def test_graph_has_costs(self):
        graph = json.loads(run("convert", "-", "-", "--to", "graph",
                               data="maze 2\ndiagonals: octile\n\nS.\n.3\nG#\n").stdout)
        costs = {(edge["source"], edge["move"]): edge["cost"] for edge in graph["edges"]}
        self.assertAlmostEqual(costs[0, "3"], 3 * 2 ** 0.5)
        self.assertEqual((costs[1, "D"], costs[3, "U"]), (3, 1))

    def test_the_recipe_makes_the_maze_again(self):
        for board in SIZES:
            maze = generate(board, "--braid", 50, "--algorithm", "prim", "--ends", "farthest")
            recipe, = (line for line in maze.decode().splitlines() if line.startswith("recipe:"))
            self.assertEqual(run("generate", *recipe.split()[1:]).stdout, maze)

    def test_a_circle_is_left_in_the_middle(self):
        info, = ask("info", maze=generate("circle"))
        self.assertEqual((info["entrances"][0][0], info["exits"], info["rings"]), (3, [[1, 1]], 3))

    def test_ends_are_given_as_the_board_counts(self):
        maze = generate("levels", "--loops", 99)
        solution, = ask("solve", "--from", "3,1,1", "--goal", "1,1,2", maze=maze)
        self.assertEqual((solution["start"], solution["steps"]), ([3, 1, 1], 3))
        for position, cause in (("1,1", b"a level, a row"), ("1,3,1", b"outside the maze")):
            self.assertIn(cause, run("solve", "-", "--from", position, data=maze).stderr)

    def test_what_does_not_apply_says_why(self):
        for options, cause in ((("--board", "cube"), b"hex, triangle"),
                               (("--board", "hex", "--algorithm", "eller"), b"rows and columns"),
                               (("--board", "hex", "--rings", 4), b"--board circle"),
                               (("--board", "circle", "--size", "4x4"), b"--rings"),
                               (("--board", "weave", "--shape", "heart"), b"hexagons"),
                               (("--board", "hex", "--ground", 20), b"squares alone"),
                               (("--board", "hex", "--size", "2000x2000"), b"at most")):
            result = run("generate", *options)
            self.assertEqual(result.stdout, b"")
            self.assertIn(cause, result.stderr)
        maze = generate("hex")
        for command, cause in ((("convert", "-", "-", "--to", "csv"), b"only squares"),
                               (("count", "-", "--diagonals", "free"), b"squares alone")):
            result = run(*command, data=maze)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertIn(cause, result.stderr)

    def test_stored_files_open_whole(self):
        for board in list(SIZES)[1:]:
            stored = (FIXTURES / "version-2" / f"{board}.maze").read_bytes()
            typed = b"\xef\xbb\xbf" + stored.replace(b"\n", b" \r\n").replace(b"  ", b"\t")
            for data in (stored, typed):
                self.assertEqual(run("convert", "-", "-", "--to", "maze", data=data).stdout, stored)


def count_steps(size, solid):
    level = {(0, 0, 0)}
    unseen = set(itertools.product(*map(range, size))) - solid - level
    for steps in itertools.count():
        if not level or tuple(n - 1 for n in size) in level:
            return steps if level else None
        level = {cell for cell in unseen for at in level
                 if sum(abs(a - b) for a, b in zip(at, cell)) == 1}
        unseen -= level


class TextOfLevels(unittest.TestCase):
    def test_the_exercise(self):
        text = (FIXTURES / "text" / "levels.txt").read_text()
        self.assertEqual(ask("solve", maze=text)[0]["steps"], 9)
        info, = ask("info", maze=text + text)
        self.assertEqual((info["board"], info["levels"], info["exits"]), ("levels", 2, [[2, 3, 1]]))
        self.assertIn("line 11", info["notes"][-1])

    def test_as_people_write_them(self):
        chance = random.Random(1)
        for form in range(24):
            size = levels, rows, columns = [chance.randint(2, 5) for _ in range(3)]
            cells = list(itertools.product(*map(range, size)))
            solid = {cell for cell in cells[1:-1] if chance.random() < 0.35}
            head, symbols, between, above = (
                (f"{levels} {rows} {columns}\n", ".#SE", "", "\n"),
                (f"1\n{levels} {rows} {columns} 20\n", "0100", " ", ""),
                (f"{levels} {rows} {columns}\n", ".#SG", "", "第 1 层\n"),
                (f"Dungeon\n{rows} {columns} {levels}\n", ".#SE", " ", "\n"))[form % 4]
            tiles = [symbols[2], *(symbols[cell in solid] for cell in cells[1:-1]), symbols[3]]
            text = head + "".join(
                above * (row % rows == 0) + between.join(tiles[row * columns:][:columns]) + "\r\n"
                for row in range(levels * rows))
            with self.subTest(text):
                self.assertEqual(ask("solve", maze=text)[0]["steps"], count_steps(size, solid))

    def test_a_damaged_level_is_not_read_as_a_flat_maze(self):
        result = run("info", "-", data="2 3 4\nS...\n###.\n##..\n\n####\nE..#\n")
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"Line 6", result.stderr)


if __name__ == "__main__":
    tap.main()
