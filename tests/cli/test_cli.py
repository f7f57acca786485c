"""The command line, as a script sees it."""
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

RING = "S..\n.#.\n..G\n"
BLOCKED = "S#G\n"


def room(side):
    return "S" + "\n".join(["." * side] * side)[1:-1] + "G\n"


def run(*arguments, maze="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([os.environ["MAZEWRIGHT_CLI"], *map(str, arguments)], input=maze,
                          stderr=subprocess.PIPE, encoding="utf-8", **options)


class Case(unittest.TestCase):
    def answers(self, *arguments, maze, status=0):
        result = run(*arguments, "-", "--json", maze=maze)
        self.assertEqual(result.returncode, status, result.stderr)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def assert_refused(self, arguments, words, maze=RING):
        result = run(*arguments.split(), maze=maze)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn(words, result.stderr)


class Generate(Case):
    def test_recipe_gives_the_same_bytes(self):
        for algorithm in ("backtracker", "prim", "kruskal", "noise"):
            first = run("generate", "--algorithm", algorithm, "--size", "14x31", "--loops", 3,
                        "--entrances", 2, "--exits", 3, "--density", 25).stdout
            recipe = first.split("recipe: ")[1].split("\n")[0]
            self.assertEqual(run("generate", *recipe.split()).stdout, first)

    def test_no_loops_unless_asked(self):
        info, = self.answers("info", maze=run("generate", "--size", "10x11").stdout)
        self.assertEqual((info["rows"], info["columns"], info["loops"]), (10, 11, 0))
        self.assertEqual((info["entrances"], info["exits"]), ([[2, 1]], [[8, 11]]))

    def test_writes_a_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "迷宫 1.maze")
            self.assertEqual(run("generate", "--seed", 5, "-o", path).stdout, "")
            self.assertEqual(path.read_text(), run("generate", "--seed", 5).stdout)
            self.assertEqual(run("solve", path).returncode, 0)

    def test_monsters_leave_it_winnable(self):
        maze = run("generate", "--monsters", 3, "--time-limit", 80, "--seed", 1).stdout
        self.assertEqual(maze.count("monster:"), 3)
        self.assertIs(self.answers("info", maze=maze)[0]["winnable"], True)
        self.assertEqual(run("generate", *maze.split("recipe: ")[1].split("\n")[0].split()).stdout,
                         maze)
        self.assert_refused("generate --time-limit 1", "at least")
        self.assertEqual(run("generate", "--size", "3x41", "--monsters", 1).returncode, 3)

    def test_says_when_loops_do_not_fit(self):
        self.assertIn("is 1", run("generate", "--size", "5x5", "--loops", 9).stderr)


class Info(Case):
    def test_every_key(self):
        self.assertEqual(self.answers("info", maze="S..#.\n.#...\n..G#.\n"), [{
            "format": "grid", "board": "square",
            "rows": 3, "columns": 5, "open_tiles": 12, "entrances": [[1, 1]],
            "exits": [[3, 3]], "dead_ends": 2, "loops": 1, "solvable": True, "winnable": True,
            "forks": 2, "unreachable": 0, "diagonals": "none", "costly_tiles": 0, "notes": []}])

    def test_time_limit_decides_winnable(self):
        for floor, winnable in ((3, True), (4, False)):
            info, = self.answers("info", maze=f"maze 1\ntime-limit: 1\n\nS{'.' * floor}G\n")
            self.assertIs(info["winnable"], winnable)

    def test_monster_in_the_way(self):
        info, = self.answers("info", maze="maze 1\nmonster: 1,4 R\n\nS.....G\n")
        self.assertEqual((info["solvable"], info["winnable"]), (True, False))

    def test_named_symbols(self):
        info, = self.answers("info", "--wall", "1", "--entrance", "A", "--exit", "B",
                             maze="A01\n10B\n")
        self.assertEqual((info["open_tiles"], info["solvable"]), (4, True))


class Solve(Case):
    def test_every_key(self):
        answer, = self.answers("solve", "--algorithm", "dfs", maze=RING)
        self.assertGreaterEqual(answer.pop("seconds"), 0)
        self.assertEqual(answer, {"found": True, "start": [1, 1], "moves": "RRDD", "steps": 4,
                                  "turns": 1, "visited": 5, "tiles_visited": 5,
                                  "surely_shortest": False, "cost": 4,
                                  "surely_cheapest": False})

    def test_no_path(self):
        for maze in (BLOCKED, "S..\n", "..G\n"):
            answer, = self.answers("solve", maze=maze, status=1)
            self.assertEqual((answer["found"], answer["moves"]), (False, None))

    def test_giving_up_is_not_no_path(self):
        answer, = self.answers("solve", "--algorithm", "wall-follower", "--goal", "3,3",
                               maze=room(5), status=3)
        self.assertIsNone(answer["found"])

    def test_from_goal_and_origin(self):
        answer, = self.answers("solve", "--from", "0,2", "--goal", "1,0", "--origin", 0, maze=RING)
        self.assertEqual((answer["start"], answer["moves"]), ([0, 2], "LLD"))


class Paths(Case):
    def test_lists_in_order(self):
        self.assertEqual(self.answers("paths", maze=RING), [
            {"number": "1", "steps": 4, "start": [1, 1], "moves": "DDRR", "cost": 4},
            {"number": "2", "steps": 4, "start": [1, 1], "moves": "RRDD", "cost": 4}])

    def test_says_so_only_when_it_stops_short(self):
        result = run("paths", "-", maze=room(5))
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (0, 1000))
        self.assertIn("--number 1001", result.stderr)
        self.assertEqual(len(self.answers("paths", "--limit", 0, maze=room(5))), 8512)
        self.assertEqual(run("paths", "-", "--limit", 2, maze=RING).stderr, "")

    def test_number(self):
        result = run("paths", "-", "--number", 2, "--as", "triples", maze=RING)
        self.assertEqual(result.stdout, "2\t4\t(1,1,1) (1,2,1) (1,3,2) (2,3,2) (3,3,0)\n")
        self.assertEqual(self.answers("paths", "--number", 3, maze=RING, status=1), [])
        self.assertEqual(self.answers("paths", maze=BLOCKED, status=1), [])


class Count(Case):
    def test_every_key(self):
        self.assertEqual(self.answers("count", "--by-length", maze=room(3)), [{
            "exact": True, "count": "12", "shortest_steps": 4, "shortest_count": "6",
            "longest_steps": 8, "by_length": {"4": "6", "6": "4", "8": "2"}}])

    def test_no_path(self):
        answer, = self.answers("count", "--by-length", maze=BLOCKED, status=1)
        self.assertEqual(answer, {"exact": True, "count": "0", "shortest_steps": None,
                                  "shortest_count": "0", "longest_steps": None, "by_length": {}})

    def test_estimate_is_not_called_exact(self):
        answer, = self.answers("count", "--seconds", 2, maze=room(24))
        self.assertEqual((answer["exact"], "count" in answer), (False, False))
        self.assertEqual(answer["shortest_count"], str(math.comb(46, 23)))
        self.assertLessEqual(int(answer["shortest_count"]), int(answer["at_least"]))
        self.assertLessEqual(int(answer["at_least"]), float(answer["estimate"] or "inf"))

    def test_lengths_out_of_reach(self):
        answer, = self.answers("count", "--by-length", "--seconds", 0, maze=room(70), status=3)
        self.assertIsNone(answer["by_length"])


class FarPaths(Case):
    def test_last_of_the_shortest(self):
        path, = self.answers("paths", "--number", math.comb(138, 69), "--limit", 1, maze=room(70))
        self.assertEqual(path["moves"], "R" * 69 + "D" * 69)

    def test_number_out_of_reach(self):
        self.assertEqual(self.answers("paths", "--number", "1e60", maze=room(70), status=3),
                         [{"number": str(10**60), "steps": None, "start": None, "moves": None,
                           "cost": None}])

    def test_list_ends_at_the_last_path(self):
        paths = self.answers("paths", "--number", 575780560, maze=room(7))
        self.assertEqual([path["steps"] for path in paths], [48] * 5)
        self.assertEqual(self.answers("paths", "--number", 575780565, maze=room(7), status=1), [])


class Check(Case):
    def test_right_answers_in_every_notation(self):
        for text in ("RRDD", "e e s s", "1,1 rrdd", "右右下下", "(1,1)->(1,2)->(1,3)->(2,3)->(3,3)",
                     "（1，1）→（1，2）→（1，3）→（2，3）→（3，3）", "1 1\n1 2\n1 3\n2 3\n3 3",
                     "1.0,1.0\n1.0,2.0\n1.0,3.0\n2.0,3.0\n3.0,3.0",
                     "(1,1,1) (1,2,1) (1,3,2) (2,3,2) (3,3,0)", "(1,1,1) (1,2,1) (1,3,2) (2,3,2)"):
            with self.subTest(text.replace("\n", " ")):
                self.assertEqual(self.answers("check", "--moves", text, maze=RING), [{
                    "valid": True, "steps": 4, "shortest_steps": 4, "first_wrong_step": None,
                    "reason": None, "cost": 4, "cheapest_cost": 4, "notes": []}])

    def test_first_wrong_step(self):
        for text, step, word in (("RD", 2, "wall"), ("U", 1, "leaves"), ("RL", 2, "twice"),
                                 ("RR", 3, "stops"), ("RRDDL", 5, "after"), ("1,2 RDD", 0, "start"),
                                 ("(1,1) (1,3)", 1, "neighbour"), ("(1,1,2) (1,2,1)", 1, "direct")):
            answer, = self.answers("check", "--moves", text, maze=RING, status=1)
            self.assertEqual((answer["valid"], answer["first_wrong_step"]), (False, step))
            self.assertIn(word, answer["reason"])
        self.answers("check", "--moves", "hello", maze=RING, status=2)

    def test_in_bulk(self):
        with tempfile.TemporaryDirectory() as folder:
            texts = ["(0,0) (1,0) (2,0) (2,1) (2,2)\r\n".encode("utf-16"), b"", b"DD"]
            options = []
            for number, text in enumerate(texts):
                Path(folder, str(number)).write_bytes(text)
                options += ["--answer", Path(folder, str(number))]
            answers = self.answers("check", "--origin", 0, *options, maze=RING, status=1)
        self.assertEqual([answer["valid"] for answer in answers], [True, False, False])


class Usage(Case):
    def test_help(self):
        commands = [line.split()[0] for line in run("--help").stdout.splitlines()
                    if line.startswith("  ")]
        self.assertIn("paths", commands)
        for command in commands:
            self.assertIn(f"mazewright-cli {command}", run(command, "--help").stdout)

    def test_refusals_name_the_cause(self):
        for arguments, words in (
                ("", "Usage"), ("dance", "“dance”"), ("info", "one file"),
                ("info - -", "one file"), ("info - --what", "--what"),
                ("info missing.maze", "missing.maze: No such file"), ("info .", "directory"),
                ("info - --origin 2", "--origin"), ("info - --from 2,2", "wall"),
                ("info - --goal 9,1", "outside"), ("info - --from 1,2 --goal 1,2", "different"),
                ("solve - --algorithm luck", "bfs, dfs"), ("paths - --as art", "moves, tiles"),
                ("paths - --number 0", "from 1"), ("paths - --limit -1", "--limit"),
                ("generate --size 10002x5", "10001"), ("generate --size big", "--size"),
                ("count - --seconds nan", "--seconds"), ("count - --seconds -1", "--seconds"),
                ("generate --seed x", "--seed"), ("generate out.maze", "-o"),
                ("generate -o missing/a.maze", "No such file")):
            with self.subTest(arguments):
                self.assert_refused(arguments, words)

    def test_cut_off_file(self):
        self.assert_refused("info -", "Line 4", maze="maze 1\nsize: 2x2\n\nSG\n")

    def test_file_past_the_limit(self):
        with tempfile.NamedTemporaryFile() as huge:
            huge.truncate(1 << 32)
            self.assert_refused(f"info {huge.name}", "256 MiB")

    def test_failed_write(self):
        with open("/dev/full", "w") as full:
            for command in (["generate"], ["paths", "-"]):
                self.assertEqual(run(*command, maze=RING, stdout=full).returncode, 2)

    def test_chinese_leaves_json_alone(self):
        chinese = {**os.environ, "LANGUAGE": "zh_CN"}
        result = run("solve", "-", "--json", maze=BLOCKED, env=chinese)
        self.assertIn("路径", result.stderr)
        self.assertIs(json.loads(result.stdout)["found"], False)


if __name__ == "__main__":
    tap.main()
