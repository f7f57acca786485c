"""The solve command with costs, heuristics and MovingAI scenarios."""
import json
import math
import os
import tempfile
import unittest
from pathlib import Path

import tap
from command import run

MOVINGAI = Path(os.environ["MAZE_MOVINGAI"])

SWAMP = "maze 2\n\nS99G\n....\n"
OCTILE = "maze 2\ndiagonals: octile\n\nS..\n...\n..G\n"
MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n"
QUERIES = [["0", "my maps/a.map", "5", "3", "0", "0", "2", "1", "3"],
           ["0", "my maps/a.map", "5", "3", "4", "2", "4", "2", "0.00"],
           ["1", "my maps/a.map", "5", "3", "2", "2", "0", "0", "4.009"]]


def scenario(rows, separator="\t"):
    return "version 1\n" + "".join(separator.join(row) + "\n" for row in rows)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


class Textbook(unittest.TestCase):
    def test_paths_in_depth_first_order(self):
        for order in "ESWN", "东南西北", "右下左上", "rdlu":
            result = run("paths", "-", "--order", order, "--json", data="S.\nG.\n")
            self.assertEqual([(path["number"], path["moves"]) for path in answers(result)],
                             [("1", "RDL"), ("2", "D")])

    def test_eight_directions(self):
        result = run("paths", "-", "--order", "ESWN", "--diagonals", "free", "--json",
                     data="S.\n.G\n")
        self.assertEqual([path["moves"] for path in answers(result)],
                         ["RD", "R1R", "3", "DR", "D9D"])

    def test_a_wrong_order_is_named(self):
        result = run("paths", "-", "--order", "ESWW", data="SG\n")
        self.assertEqual(result.returncode, 2)
        self.assertIn("“ESWW”", result.stderr.decode())

    def test_backtracking_counts_tiles_and_steps_apart(self):
        answer, = answers(run("solve", "-", "--algorithm", "backtracking", "--json",
                              data="S.\n..\n#G\n"))
        self.assertEqual([answer[key] for key in ("tiles_visited", "steps_taken", "visited")],
                         [5, 8, 9])


class Costs(unittest.TestCase):
    def solve(self, maze, options, *keys):
        result = run("solve", "-", "--json", *options.split(), data=maze)
        self.assertEqual(result.returncode, 0, result.stderr)
        return tuple(answers(result)[0][key] for key in keys)

    def test_cheapest_is_not_shortest(self):
        keys = "moves", "cost", "surely_cheapest", "surely_shortest"
        for options in ("", "--algorithm dijkstra", "--heuristic zero --weight 3", "--weight .5"):
            self.assertEqual(self.solve(SWAMP, options, *keys), ("DRRRU", 5, True, False))
        self.assertEqual(self.solve(SWAMP, "--algorithm bfs", *keys), ("RRR", 19, False, True))
        self.assertEqual(self.solve(SWAMP, "--weight 20", *keys), ("RRR", 19, False, False))

    def test_octile(self):
        for name in ("astar", "dijkstra", "jump-point"):
            moves, cost = self.solve(OCTILE, f"--algorithm {name}", "moves", "cost")
            self.assertEqual(moves, "33")
            self.assertAlmostEqual(cost, 2 * math.sqrt(2), 12)
        self.assertIn(b"Cost: 2.83\n", run("solve", "-", data=OCTILE).stdout)

    def test_says_why_it_is_unsure(self):
        result = run("solve", "-", "--heuristic", "manhattan", data=OCTILE)
        self.assertIn(b"Surely the cheapest: no", result.stdout)
        self.assertIn(b"overestimates a diagonal", result.stderr)

    def test_says_why_it_cannot(self):
        result = run("solve", "-", "--json", "--algorithm", "jump-point", data=SWAMP)
        self.assertEqual((result.returncode, answers(result)[0]["found"]), (3, None))
        self.assertIn(b"needs even ground", result.stderr)

    def test_order_applies_to_bfs(self):
        for options, moves in (("", "RD"), ("--order SENW", "DR")):
            found, = self.solve("S.\n.G\n", "--algorithm bfs " + options, "moves")
            self.assertEqual(found, moves)

    def test_bad_options(self):
        for options in ("--heuristic taxi", "--weight -1", "--weight nan", "--weight 1,5",
                        "--weight 1e9", "--weight=", "--weight 2 --algorithm greedy",
                        "--heuristic zero --algorithm bfs", "--order ESWN"):
            result = run("solve", "-", *options.split(), data=SWAMP)
            self.assertEqual((result.returncode, result.stdout), (2, b""), options)
            self.assertIn(options.split()[0].rstrip("=").encode(), result.stderr)


class Scenarios(unittest.TestCase):
    def solve(self, text, *options):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "a.map")
            path.write_text(MAP)
            return run("solve", path, "--scenario", "-", *options, data=text)

    def test_as_people_save_it(self):
        plain = scenario(QUERIES)
        for text in (plain, scenario(QUERIES, " "), scenario(QUERIES, ","), plain.encode("utf-16"),
                     scenario(QUERIES, ";").replace(".00", ",00"), plain.replace("\n", "\r\n")):
            result = self.solve(text, "--json", "--algorithm", "jump-point")
            self.assertEqual(result.returncode, 0, result.stderr)
            rows = [(row["line"], row["cost"], row["expected"]) for row in answers(result)]
            self.assertEqual(rows, [(2, 3, 3), (3, 0, 0), (4, 4, 4.009)])

    def test_a_difference_is_status_1(self):
        for ending, row in ((["2", "1", "3.02"], b"5\t3.000000\t3.020000\t"),
                            (["4", "0", "4"], b"5\t-\t4.000000\t")):
            result = self.solve(scenario([*QUERIES, QUERIES[0][:6] + ending]))
            self.assertEqual(result.returncode, 1)
            self.assertTrue(result.stdout.splitlines()[3].startswith(row), result.stdout)
            self.assertIn(b"1 of 4, the first on line 5", result.stderr)

    def test_bad_queries(self):
        for line, words in (("0 a 5 3 0 0 2 1", "Line 2: A query has nine columns"),
                            ("0 a 3 5 0 0 2 1 3", "Line 2: This query is for a map 3 wide"),
                            ("0 a 5 3 0 0 3 1 3", "Line 2: x 3, y 1 is a wall"),
                            ("0 a 5 3 0 3 2 1 3", "Line 2: x 0, y 3 is outside"),
                            ("0 a 5 3 -1 0 2 1 3", "Line 2: “-1” is not a size"),
                            ("0 a 5 3 0 0.5 2 1 3", "Line 2: “0.5” is not a size"),
                            ("0 a 5 3 0 0 2 1 nan", "Line 2: “nan” is not a length"),
                            ("", "no queries")):
            result = self.solve("version 1\n" + line)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertIn(words, result.stderr.decode())

    def test_options_that_it_would_ignore(self):
        for options in (["--from", "1,1"], ["--goal", "1,1"], ["--diagonals", "free"]):
            result = self.solve(scenario(QUERIES), *options)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertIn(b"--scenario", result.stderr)

    @unittest.skipUnless(MOVINGAI.is_dir(), "the benchmarks are not here")
    def test_movingai(self):
        """A* takes minutes over them all, so it gets one query in forty."""
        paths = sorted(MOVINGAI.glob("*.map.scen"))
        self.assertTrue(paths)
        for path in paths:
            queries = path.read_text().splitlines()[1:]
            for name, some in (("jump-point", queries), ("astar", queries[::40])):
                result = run("solve", path.with_suffix(""), "--scenario", "-", "--algorithm", name,
                             "--json", data="\n".join(some))
                self.assertEqual((result.returncode, len(answers(result))), (0, len(some)))
                for answer, query in zip(answers(result), some):
                    self.assertAlmostEqual(answer["cost"], float(query.split()[-1]), delta=0.01)


if __name__ == "__main__":
    tap.main()
