"""Judging programs: right ones, the usual mistakes, and ones that misbehave."""
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import tap
from command import run

ROOT = Path(__file__).resolve().parents[2]
PYTHON = [sys.executable, "-ES"]
BUILT = Path(os.environ["MAZE_BUILD"]) / "tests"


def solver(*words):
    return [*PYTHON, ROOT / "tests/support/solver.py", *words]


def script(text):
    return ["sh", "-c", text]


def is_alive(number):
    try:
        return Path(f"/proc/{number}/cmdline").read_bytes() != b""
    except OSError:
        return False


class JudgeCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def judge(self, program, *options):
        """With time to spare, unless the options say otherwise."""
        result = run("judge", "--json", "--seconds", 60, *options, "--", *program, cwd=self.folder)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        verdict = json.loads(result.stdout)
        self.assertEqual(result.returncode, int(verdict["failed"] > 0))
        return verdict

    def assert_passes(self, program, *options, count=40):
        verdict = self.judge(program, "--count", count, *options)
        self.assertEqual((verdict["passed"], verdict["reason"]), (count, None), verdict)

    def assert_caught(self, program, reason, *options):
        verdict = self.judge(program, *options)
        rows, columns = map(int, verdict["input"].split()[:2])
        self.assertEqual(verdict["reason"], reason, verdict)
        self.assertLessEqual(rows * columns, 16, verdict)
        return verdict

    def wait(self, check):
        deadline = time.monotonic() + 60
        while not check():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)


class Right(JudgeCase):
    def test_the_examples_pass(self):
        for form in "grid", "matrix":
            self.assert_passes([BUILT / f"example-{form}"], "--input", form, count=200)
            self.assert_passes([*PYTHON, ROOT / f"data/programs/{form}.py"], "--input", form,
                               count=20)
        for program in [BUILT / "example-matrix"], [*PYTHON, ROOT / "data/programs/matrix.py"]:
            self.assert_passes(program, "--input", "matrix", "--corners", count=10)

    def test_each_expectation(self):
        for name, expect in [("dfs", "path"), ("cheapest", "cheapest"), ("all", "all"),
                             ("steps", "steps"), ("count", "count")]:
            self.assert_passes(solver(name), "--expect", expect)
        self.assert_passes(solver("count", "8"), "--expect", "count", "--diagonals", "free")

    def test_what_is_assumed_is_said(self):
        result = run("judge", "--count", 4, "--seconds", 60, "--", *solver("from-0"))
        self.assertEqual(result.stdout.decode().splitlines(),
                         ["Passed on all 4 mazes", "Rows and columns were counted from 0."])
        self.assertGreater(self.judge(solver("from-0"), "--count", 4, "--strict")["failed"], 0)

    def test_numbers_as_programs_print_them(self):
        near, sealed = self.write("near.txt", "S.G\n"), self.write("sealed.txt", "S#G\n")
        for maze, output, passes in [
                (near, "Size (1-99)?\\nSteps: 2.", True), (near, "最短路径长度：２", True),
                (near, "2.0", True), (near, "2.5", False), (near, "1 2", False),
                (near, "-2", False), (near, "", False), (near, "no path", False),
                (near, "地图（0 是路，1 是墙）：需走2步", True),
                (sealed, "Map (1 is a wall): no path", True),
                (sealed, "No path!", True), (sealed, "0", False), (sealed, "", False)]:
            program = script(f"printf -- '{output}'")
            with self.subTest(output):
                result = run("judge", maze, "--expect", "steps", "--", *program, cwd=self.folder)
                self.assertEqual(result.returncode, int(not passes), result.stdout)

    def test_no_path_may_end_with_an_error(self):
        maze = self.write("sealed.txt", "S#G\n")
        self.assertEqual(self.judge(script("echo no path; exit 1"), maze)["passed"], 1)
        self.assertEqual(self.judge(script("exit 1"), maze, "--expect", "all")["passed"], 0)


class Mazes(JudgeCase):
    def received(self, *options):
        """One input a file, since two programs run at once."""
        with tempfile.TemporaryDirectory() as folder:
            self.judge(script(f"cat > {folder}/$$; {BUILT}/example-grid < {folder}/$$"), *options)
            return sorted(path.read_text() for path in Path(folder).iterdir())

    def test_they_are_of_many_kinds(self):
        mazes = [text.split()[2:] for text in self.received("--count", 60)]
        for maze in mazes:
            self.assertEqual(sorted("".join(maze).replace("#", "").replace(".", "")), ["G", "S"])
        for kind in [lambda maze: len(maze) == 1, lambda maze: len(maze[0]) == 1,
                     lambda maze: len(maze) > 4 and "#" not in "".join(maze),
                     lambda maze: set(maze[0]) == {"#"}, lambda maze: "SG" in "\n".join(maze)]:
            self.assertTrue(any(map(kind, mazes)))
        self.assertGreaterEqual(self.judge(script("echo no path"), "--count", 60)["passed"], 6)

    def test_ends_in_the_corners(self):
        for text in self.received("--count", 20, "--corners"):
            self.assertRegex(text, r"^\d+ \d+\nS[.#\n]*G\n$")
        verdict = self.assert_caught(solver("dfs"), "it is not a shortest path", "--count", 30,
                                     "--corners")
        self.assertRegex(verdict["input"], r"^\d \d\nS[.#\n]*G\n$")

    def test_the_seed_and_the_recipe(self):
        self.assertEqual(self.received("--count", 5), self.received("--count", 5))
        self.assertNotEqual(self.received("--count", 5), self.received("--count", 5, "--seed", 2))
        made = self.received("--count", 3, "--size", "9x13")
        self.assertEqual([text.split()[:2] for text in set(made)], [["9", "13"]] * 3)

    def test_the_forms_of_input(self):
        maze = self.write("a.maze", "maze 2\n\nS#\n7G\n")
        for options, text in [([], "2 2\nS#\n.G\n"), (["--expect", "cheapest"], "2 2\nS#\n7G\n"),
                              (["--input", "matrix"], "2 2\n0 1\n0 0\n1 1 2 2\n"),
                              (["--input", "matrix", "--corners"], "2 2\n0 1\n0 0\n"),
                              (["--input", "matrix", "--origin", 0], "2 2\n0 1\n0 0\n0 0 1 1\n")]:
            self.judge(script("cat > seen; echo DR"), maze, *options)
            self.assertEqual((self.folder / "seen").read_text(), text)

    def test_what_is_sent_can_be_opened(self):
        def tiles_of(text, origin):
            lines = text.splitlines()[1:]
            if "S" in text:
                return lines
            *rows, ends = [line.split() for line in lines]
            rows = [[{"0": ".", "1": "#"}.get(tile, tile) for tile in row] for row in rows]
            for tile, row, column in zip("SG", ends[::2], ends[1::2]):
                rows[int(row) - origin][int(column) - origin] = tile
            return ["".join(row) for row in rows]

        for form in "grid", "matrix":
            for expect in "shortest", "cheapest":
                self.judge(script("cat > sent-$$; echo no path"), "--count", 20, "--input", form,
                           "--expect", expect)
        sent = {path.read_text() for path in self.folder.iterdir()}
        self.assertIn("1 2\nGS\n", sent)
        for text, origin in [*((text, 1) for text in sent), ("2 1\n0\n0\n1 0 0 0\n", 0),
                             ("3 3\n0 0 1\n1 0 1\n0 1 1\n0 0 1 1\n", 0)]:
            result = run("convert", "-", "-", "--to", "maze", data=text)
            self.assertEqual(result.stdout.decode().partition("\n\n")[2].split(),
                             tiles_of(text, origin), (text, result.stderr))

    def test_refusals(self):
        two = self.write("two.maze", "maze 1\n\nS.G.G\n")
        self.write("my solver", "")
        for arguments, message in [
                ([], "Name the program"), (["--", "./absent"], "no program"),
                (["--", "./my", "solver"], "in quotation marks"),
                (["--expect", "best", "--", "true"], "takes one of"),
                ([two, "--input", "matrix", "--", "true"], "two.maze: A matrix has room"),
                (["--board", "hex", "--", "true"], "only on mazes of square tiles"),
                ([two, "--size", "9x9", "--", "true"], "not both"),
                ([two, "-o", two, "--", "true"], "two.maze")]:
            result = run("judge", *arguments, cwd=self.folder)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr.decode())


class Mistakes(JudgeCase):
    def test_a_dfs_that_claims_to_be_shortest(self):
        verdict = self.assert_caught(solver("dfs"), "it is not a shortest path", "--count", 30,
                                     "-o", "small.maze")
        marked = json.loads(run("check", "small.maze", "--json", "--moves", verdict["output"],
                                cwd=self.folder).stdout)
        self.assertGreater(marked["steps"], marked["shortest_steps"])

    def test_rows_and_columns_swapped(self):
        verdict = self.judge(solver("swapped"), "--count", 20)
        self.assertLessEqual(len("".join(verdict["input"].split()[2:])), 16)
        report = run("judge", "--count", 20, "--seconds", 60, "--", *solver("swapped")).stdout
        self.assertIn(b"column before the row", report)

    def test_the_wrong_form_of_input(self):
        for program, is_asked in [([BUILT / "example-matrix"], True),
                                  (script("echo no path"), False)]:
            report = run("judge", "--count", 20, "--seconds", 60, "--", *program).stdout
            self.assertEqual(b"Does it read this form of input" in report, is_asked, report)

    def test_a_tile_that_is_never_unmarked(self):
        self.assert_caught(solver("never-unmarks"), "it leaves out a path", "--count", 30,
                           "--expect", "all")

    def test_ground_ignored_and_tiles_counted(self):
        self.assert_caught(solver("bfs"), "it is not a cheapest path", "--count", 30, "--expect",
                           "cheapest")
        verdict = self.assert_caught(solver("tiles"), "its number is too high", "--count", 4,
                                     "--expect", "steps")
        self.assertEqual((verdict["output"], verdict["expected"]), ("2\n", "1"))

    def test_large_mazes_shrink(self):
        self.judge(script("echo >> runs; echo no path"), "--count", 1, "--size", "201x201")
        self.assertLess(len((self.folder / "runs").read_text()), 150)

        large = ["--count", 2, "--size", "21x31", "--loops", 8]
        self.assert_caught(solver("dfs"), "it is not a shortest path", *large)
        self.assert_caught(solver("never-unmarks"), "it leaves out a path", *large, "--expect",
                           "all")


class Misbehaviour(JudgeCase):
    def children(self):
        return [path.name for path in self.folder.iterdir() if path.name.isdigit()]

    def assert_no_children(self):
        self.assertTrue(self.children())
        self.wait(lambda: not any(map(is_alive, self.children())))

    def test_a_hang_ends_the_judging_early(self):
        verdict = self.assert_caught(script("sleep 100 & : > $!; wait"), "it is too slow",
                                     "--seconds", 0.1)
        self.assertGreater(verdict["untried"], 180)
        self.assert_no_children()

    def test_a_flood(self):
        verdict = self.assert_caught(["yes"], "it prints too much", "--count", 1)
        self.assertLess(len(verdict["output"]), 20000)

    def test_output_that_is_cut_off_in_a_character(self):
        for encoding in "utf-8", "gbk":
            (self.folder / "half").write_bytes("1 请输入迷宫的行数".encode(encoding)[:-1])
            verdict = self.judge(script("cat half; kill -SEGV $$"), "--count", 1)
            self.assertEqual(verdict["output"], "1 请输入迷宫的行")

    def test_a_crash_and_an_error(self):
        self.assert_caught(script("kill -SEGV $$"), "it crashes", "--count", 2)
        verdict = self.assert_caught(script("echo oh dear >&2; exit 3"), "it ends with an error",
                                     "--count", 2)
        self.assertEqual(verdict["log"], "oh dear\n")

    def test_input_that_is_never_read(self):
        maze = self.write("wide.maze", "maze 1\n\nSG" + "." * 498 + ("\n" + "." * 500) * 500)
        self.assertEqual(self.judge(script("echo R"), maze)["passed"], 1)
        for program, is_told in [("echo R", True), ("sleep 100", True), ("read a; echo R", False),
                                 ("exit 3", False)]:
            report = run("judge", "--count", 1, "--seconds", 0.3 if "sleep" in program else 60,
                         "--size", "3x5", "--", *script(program)).stdout
            self.assertEqual(b"never read the maze" in report, is_told, report)

    def test_children_that_are_left(self):
        result = run("judge", "--count", 4, "--seconds", 60, "--",
                     *script(f"sleep 100 & : > $!; exec {BUILT}/example-grid"), cwd=self.folder)
        self.assertEqual(result.stdout.decode().splitlines(), [
            "Passed on all 4 mazes",
            "The program left other processes behind, and they were killed."])
        self.assert_no_children()

    def test_nothing_outlives_an_interrupt(self):
        for number in signal.SIGINT, signal.SIGTERM:
            known = len(self.children())
            with subprocess.Popen(
                    [os.environ["MAZEWRIGHT_CLI"], "judge", "--seconds", "100", "--",
                     *script("sleep 100 & : > $!; wait")], cwd=self.folder,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as judge:
                self.wait(lambda: len(self.children()) == known + 2)
                judge.send_signal(number)
            self.assertEqual(judge.returncode, -number)
            self.assert_no_children()

    def test_output_cannot_steer_the_terminal(self):
        result = run("judge", "--count", 1, "--", *script(r"printf '\033[2J\377'"))
        self.assertEqual(result.returncode, 1)
        self.assertNotIn("\033", result.stdout.decode())


if __name__ == "__main__":
    tap.main()
