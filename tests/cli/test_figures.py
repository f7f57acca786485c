"""Searches as figures, animations and tables, read back by other programs."""
import collections
import csv
import json
import random
import re
import tempfile
import unittest
from pathlib import Path

import tap
from command import run
from test_pictures import PATH_BLUE, Raster, output_of

RINGS = "S....\n.#.#.\n....G\n"
PAPER, FRONTIER, VISITED = (255, 253, 247), (230, 159, 0), (179, 220, 245)
TILE = 20
BARE = ("--tile", TILE, "--no-caption", "--walls", "blocks")


def convert(maze, kind, *options):
    result = run("convert", "-", "-", "--to", kind, *options, data=maze)
    assert result.returncode == 0, result.stderr
    return result.stdout


def colours(picture, rows, columns):
    """Of the middle of each tile, in a figure with nothing around its maze."""
    left = (picture.width - columns * TILE) // 2
    top = (picture.height - rows * TILE) // 2
    return {(row, column): picture.at(left + (column - 0.5) * TILE, top + (row - 0.5) * TILE)
            for row in range(1, rows + 1) for column in range(1, columns + 1)}


def table(maze, *options):
    data = convert(maze, "steps", *options)
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\n") == data.count(b"\r\n")
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


def tiles(cell):
    return [tuple(map(int, pair)) for pair in re.findall(r"\((\d+),(\d+)\)", cell)]


def frames(gif):
    with tempfile.TemporaryDirectory() as folder:
        output_of("convert", "gif:-", "-coalesce", f"{folder}/%04d.ppm", data=gif)
        return [path.read_bytes() for path in sorted(Path(folder).iterdir())]


def queues(rows, start):
    """Each state of the queue of a plain breadth-first search, with no exit to stop it."""
    queue, seen, states = collections.deque([start]), {start}, [[start]]
    while queue:
        row, column = queue.popleft()
        states.append(list(queue))
        for near in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
            if (near not in seen and 0 < near[0] <= len(rows) and 0 < near[1] <= len(rows[0])
                    and rows[near[0] - 1][near[1] - 1] != "#"):
                seen.add(near)
                queue.append(near)
        if states[-1] != list(queue):
            states.append(list(queue))
    return states


class Figures(unittest.TestCase):
    def test_a_step_shows_what_the_search_knew(self):
        shown = colours(Raster(convert(RINGS, "png", "--search", "bfs", "--step", 5, *BARE)), 3, 5)
        self.assertEqual([shown[tile] for tile in ((1, 2), (2, 1), (1, 3), (1, 4), (3, 1))],
                         [VISITED, FRONTIER, FRONTIER, PAPER, PAPER])

    def test_svg_and_pdf_have_the_same_figure(self):
        options = ("--search", "bfs", "--step", 5, *BARE)
        svg = output_of("rsvg-convert", data=convert(RINGS, "svg", *options))
        self.assertEqual(colours(Raster(svg), 3, 5)[1, 3], FRONTIER)
        pdf = convert(RINGS, "pdf", "--search", "astar", "--step", 3, "--numbers", "--rulers")
        text = output_of("pdftotext", "-", "-", data=pdf).decode()
        for words in ("step 3 of", "Open list", "1+5"):
            self.assertIn(words, text)
        self.assertNotIn(b"1+5", output_of("pdftotext", "-", "-", data=convert(
            RINGS, "pdf", "--search", "astar", "--step", 3)))

    def test_a_comparison_has_its_table(self):
        pdf = convert(RINGS, "pdf", "--search", "bfs,astar", "--weight", 2)
        text = output_of("pdftotext", "-layout", "-", "-", data=pdf).decode()
        self.assertRegex(text, r"Breadth-first +6 +6 +1 +13")
        self.assertRegex(text, r"A\* · weight 2 +6 +6")

    def test_rulers_and_grid_leave_the_maze_readable(self):
        plain = convert(RINGS, "png", "--tile", 40)
        for option in ("--rulers", "--grid"):
            picture = convert(RINGS, "png", "--tile", 40, option)
            self.assertNotEqual(Raster(picture).pixels, Raster(plain).pixels)
            self.assertEqual(convert(picture, "maze"), convert(plain, "maze"))
        text = output_of("pdftotext", "-", "-", data=convert(RINGS, "pdf", "--rulers"))
        self.assertEqual(sorted(text.decode().split()), sorted("12345123"))

    def test_options_that_cannot_be_met(self):
        for kind, options, words in (
                ("png", "--search bfs --step 999", "ends at step"),
                ("png", "--step 3", "needs --search"),
                ("png", "--search bsf", "bsf"),
                ("png", "--search bfs,bfs,bfs,bfs,bfs", "one to four"),
                ("png", "--search bfs --transparent", "--transparent"),
                ("png", "--tour 2", "--tour"),
                ("matrix", "--search bfs", "--search is for"),
                ("gif", "--search bfs --weight 2", "--weight")):
            result = run("convert", "-", "-", "--to", kind, *options.split(), data=RINGS)
            self.assertEqual((result.returncode, result.stdout), (2, b""), options)
            self.assertIn(words, result.stderr.decode())

    def test_numbers_that_do_not_fit_are_told_of(self):
        result = run("convert", "-", "-", "--to", "png", "--search", "bfs", "--numbers",
                     "--tile", 8, data=RINGS)
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"too small for numbers", result.stderr)


class Animations(unittest.TestCase):
    def test_each_frame_is_the_figure_of_its_step(self):
        gif = convert(RINGS, "gif", "--search", "dfs", *BARE)
        shown = frames(gif)
        self.assertIn(b"NETSCAPE2.0", gif)
        self.assertEqual(len(shown), len(table(RINGS, "--search", "dfs")))
        for step in (0, 3, len(shown) - 1):
            still = convert(RINGS, "png", "--search", "dfs", "--step", step, *BARE)
            self.assertEqual(colours(Raster(shown[step]), 3, 5), colours(Raster(still), 3, 5))

    def test_a_tour_ends_on_its_last_path(self):
        last = colours(Raster(frames(convert(RINGS, "gif", "--tour", 3, *BARE))[-1]), 3, 5)
        listed = run("paths", "-", "--as", "tiles", data=RINGS).stdout.decode().splitlines()
        self.assertEqual({tile for tile, colour in last.items() if colour == PATH_BLUE}
                         | {(1, 1), (3, 5)} | {tiles(listed[2])[2]}, set(tiles(listed[2])))

    def test_a_long_search_is_thinned_out(self):
        maze = run("generate", "--size", "41x41", "--seed", 1).stdout
        gif = convert(maze, "gif", "--speed", 0, "--tile", 2, "--no-caption")
        self.assertIn(output_of("identify", "gif:-", data=gif).count(b"\n"), range(200, 603))


class Tables(unittest.TestCase):
    def test_queue_is_that_of_a_plain_search(self):
        chance = random.Random(1)
        for _ in range(10):
            rows = ["".join(chance.choices(".#", (3, 1), k=6)) for _ in range(5)]
            rows = ["S" + rows[0][1:], *rows[1:], "######", "G....."]
            steps = table("maze 1\n\n" + "\n".join(rows) + "\n", "--search", "bfs")
            self.assertEqual([tiles(row[5]) for row in steps[1:]], queues(rows, (1, 1)))

    def test_stack_ends_as_the_path(self):
        steps = table(RINGS, "--search", "dfs", "--order", "SENW")
        path = run("solve", "-", "--algorithm", "dfs", "--order", "SENW", "--as", "tiles",
                   data=RINGS).stdout.decode().splitlines()[0]
        self.assertEqual(tiles(steps[-1][5])[::-1], tiles(path))

    def test_a_table_gives_the_level_of_each_cell(self):
        maze = run("generate", "--board", "levels", "--size", "2x2", "--seed", 1).stdout
        path = run("solve", "-", "--as", "tiles", data=maze).stdout.decode().splitlines()[0]
        steps = table(maze, "--search", "dijkstra")
        changed = re.findall(r"\(.*?\)", "".join(row[3] for row in steps[1:]))
        closed = re.findall(r"\(.*?\)", steps[-1][6])
        self.assertLessEqual(set(path.split()), set(changed))
        self.assertLessEqual(set(path.split()[:-1]), set(closed))

    def test_every_solver_has_a_whole_table(self):
        complaint = run("solve", "-", "--algorithm", "x", data=RINGS).stderr.decode()
        for solver in re.findall(r"([a-z-]+), ", complaint[complaint.index("bfs"):])[:-1]:
            steps = table(RINGS, "--search", f"{solver},astar")
            self.assertEqual({len(row) for row in steps}, {8}, solver)

    def test_csv_is_the_maze_unless_a_search_is_named(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "a.csv")
            run("convert", "-", path, data=RINGS)
            self.assertEqual(json.loads(run("info", path, "--json").stdout)["rows"], 3)
            run("convert", "-", path, "--search", "bfs", data=RINGS)
            self.assertEqual(path.read_bytes(), convert(RINGS, "steps", "--search", "bfs"))

    def test_too_many_steps_are_refused(self):
        maze = run("generate", "--size", "601x601", "--seed", 1, "--ends", "farthest").stdout
        result = run("convert", "-", "-", "--to", "steps", "--search", "bfs", data=maze)
        self.assertEqual(result.stdout, b"")
        self.assertIn(b"a table can have", result.stderr)


if __name__ == "__main__":
    tap.main()
