"""The mouse command, with small mice that behave and misbehave."""
import json
import os
import random
import re
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

import tap
from command import run

MANUAL = Path(__file__).resolve().parents[2] / "docs/micromouse.md"

# Three cells by three. The middle is reached by going north, then east.
SMALL = """\
#######
#.....#
#.###.#
#..G#.#
#.###.#
#S....#
#######
"""
SOLVE = ["moveForward", "turnRight", "moveForward"]

# Sends each argument, and logs the reply. Those that begin with "!" get none.
SCRIPTED = """
for line; do
  case $line in
    !*) printf '%s\\n' "${line#!}" ;;
    *) printf '%s\\n' "$line"; read -r reply; echo "= $reply" >&2 ;;
  esac
done
"""


def scripted(*lines, then=""):
    return ["sh", "-c", SCRIPTED + then, "sh", *lines]


def mouse(program, *options, maze=SMALL):
    result = run("mouse", "-", "--json", *options, "--", *program, data=maze)
    result.answer = json.loads(result.stdout or "null")
    result.said = result.stderr.decode()
    return result


def replies(*lines, maze=SMALL, options=()):
    said = mouse(scripted(*lines), "--log", *options, maze=maze).said
    return re.findall(r"^= (.*)", said, re.MULTILINE)


def generate(seed, *options):
    return run("generate", "--seed", seed, *options).stdout.decode()


class Referee:
    """The rules once more, on a set of the open spots, with a list of costs for each run."""

    WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
    SIDES = ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"]
    TURNS = {"turnLeft": -2, "turnLeft90": -2, "turnLeft45": -1, "turnRight": 2, "turnRight90": 2,
             "turnRight45": 1}

    def __init__(self, maze):
        rows = maze.split("\n\n")[1].split()[::-1]
        self.open = {(x, y) for y in range(1, len(rows) - 1) for x in range(1, len(rows[0]) - 1)
                     if rows[y][x] != "#"}
        width, height = len(rows[0]) // 2, len(rows) // 2
        self.goal = {(x, y) for x in (width // 2, (width - 1) // 2)
                     for y in (height // 2, (height - 1) // 2)}
        self.spot, self.heading, self.penalty = (1, 1), 0, 0
        self.total, self.run, self.finished = [], None, []

    def way(self, turn, length):
        dx, dy = self.WAYS[(self.heading + turn) % 8]
        spots = [(self.spot[0] + dx * i, self.spot[1] + dy * i) for i in range(1, length + 1)]
        return spots[:([spot in self.open for spot in spots] + [False]).index(False)]

    def cell(self):
        return self.spot[0] // 2, self.spot[1] // 2

    def pay(self, cost):
        self.total.append(cost)
        if self.run is not None:
            self.run.append(cost)
            if self.cell() in self.goal:
                self.finished.append(sum(self.run))
        if self.cell() in self.goal | {(0, 0)}:
            self.run = None

    def move(self, length):
        way = self.way(0, length)
        if way:
            if self.cell() == (0, 0):
                self.run, self.penalty = [self.penalty], 0
                self.total += self.run
            self.spot = way[-1]
            self.pay(length if length <= 2 else length / 2 + 1)
        return "ack" if len(way) == length else "crash"

    def play(self, dice):
        """Returns a random command, and its reply."""
        kind, count = dice.random(), dice.choice([1, 1, 1, 2, 3])
        if kind < 0.15:
            turn = dice.randrange(8)
            is_free = len(self.way(turn, count)) == count
            return f"wall{self.SIDES[turn]} {count}", "false" if is_free else "true"
        if kind < 0.4:
            name = dice.choice(list(self.TURNS))
            self.heading += self.TURNS[name]
            self.pay(1)
            return name, "ack"
        if kind < 0.41:
            self.spot, self.heading, self.run, self.penalty = (1, 1), 0, None, 15
            return "ackReset", "ack"
        if kind < 0.5:
            score = min(self.finished) + sum(self.total) / 10 if self.finished else 2000
            return "getStat score", f"{score:g}"
        if kind < 0.75:
            return f"moveForwardHalf {count}", self.move(count)
        return f"moveForward {count}", self.move(2 * count)


class Protocol(unittest.TestCase):
    def test_random_mice_against_a_second_referee(self):
        n_solved = 0
        for seed in range(12):
            maze = generate(seed, "--size", f"{7 + seed % 2 * 2}x{7 + seed % 3 * 2}", "--loops", 3)
            referee, dice = Referee(maze), random.Random(seed)
            lines, expected = zip(*(referee.play(dice) for _ in range(700)))
            self.assertEqual(replies(*lines, maze=maze), list(expected), seed)
            n_solved += bool(referee.finished)
        self.assertGreater(n_solved, 6)

    def test_stats(self):
        names = [f"getStat {span}-{measure}" for span in ("total", "current-run", "best-run")
                 for measure in ("distance", "effective-distance", "turns")]
        self.assertEqual(replies("turnRight", "moveForward 5", *names)[1:],
                         "crash 10 6 1 10 6 0 -1 -1 -1".split())
        self.assertEqual(replies("ackReset", "ackReset", *SOLVE, *names)[5:],
                         "4 19 1".split() * 3)

    def test_driving_through_the_goal_does_not_count(self):
        corridor = "###\n" + "#.#\n" * 4 + "#G#\n" + "#.#\n" * 3 + "#S#\n###\n"
        for cells, reached in ((2, True), (3, False)):
            result = mouse(scripted(f"moveForward {cells}"), maze=corridor)
            self.assertEqual(result.answer["reached"], reached)

    def test_odd_counts(self):
        self.assertEqual(
            replies("moveForward 0", "moveForward -1", "moveForward x", "moveForward 99999999999",
                    "wallRight 0", "wallFront x", "wallFront 2147483647", "  mazeWidth \r",
                    "wasReset", "moveForward 2147483647", "getStat total-distance"),
            "crash crash crash crash false false true 3 false crash 4294967294".split())

    def test_drawing_and_other_lines_get_no_reply(self):
        drawing = ["setWall 0 0 n", "clearWall 9 -9 w", "setColor 1 1 V", "clearColor 1 1",
                   "clearAllColor", "setText 0 0 a  b", "clearText 0 0", "clearAllText"]
        invalid = ["", "moveforward", "mazeWidth 1", "turnLeft 2", "moveForward 1 1", "getStat",
                   "getStat speed", "setWall 0 0 x", "setWall 0 0", "setColor 0 0 K",
                   "setColor a 0 r", "clearAllText 1", "%s%n"]
        result = mouse(scripted(*("!" + line for line in drawing + invalid), "mazeHeight"), "--log")
        self.assertEqual(re.findall("^= (.*)", result.said, re.MULTILINE), ["3"])
        self.assertEqual(re.findall("Not a command: “(.*)”", result.said), invalid)
        self.assertEqual(result.answer["invalid_lines"], len(invalid))


class Mazes(unittest.TestCase):
    def test_the_manuals_mouse_over_a_folder(self):
        code = re.search(r"    import sys\n(\n|    .*\n)+", MANUAL.read_text())[0]
        program = [sys.executable, "-c", textwrap.dedent(code)]
        with tempfile.TemporaryDirectory() as folder:
            for seed in (10, 9):
                Path(folder, f"{seed}.maze").write_text(generate(seed, "--size", "11x15"))
            Path(folder, ".hidden").write_text("no maze")
            table = run("mouse", folder, "--", *program)
            Path(folder, "1.maze").write_text("S..\n..G\n")
            result = run("mouse", folder, "--json", "--", *program)
        answers = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual((table.returncode, result.returncode), (0, 2))
        rows = [(Path(row["maze"]).name, row["reached"], row["ended"]) for row in answers]
        self.assertEqual(rows, [("1.maze", None, None), ("9.maze", True, "exit"),
                                ("10.maze", True, "exit")])
        self.assertRegex(table.stdout.decode(), rf"9.maze +yes +{answers[1]['score']:.2f} ")
        self.assertIn(b"2 of 2", table.stdout)
        self.assertEqual(table.stderr.count(b"--marked-ends"), 1)

    def test_other_mazes_are_refused_with_the_place(self):
        for maze, cause in (("S..\n..G\n", "2x3"), (SMALL.replace("#S..", "#S.#"), "cell at 6,4"),
                            (SMALL.replace("#.###", "#..##", 1), "post at 3,3")):
            result = mouse(["true"], maze=maze)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.said)

    def test_marked_ends_and_a_gap_in_the_frame(self):
        maze = "#######\nS.....#\n#.###.#\n#...#.G\n#.###.#\n#.....#\n#######\n"
        way = ["turnRight", "moveForward 2", "turnRight", "moveForward"]
        self.assertFalse(mouse(scripted(*way), maze=maze).answer["reached"])
        self.assertTrue(mouse(scripted(*way), "--marked-ends", maze=maze).answer["reached"])
        self.assertTrue(mouse(scripted(*way), "--from", "6,2", "--goal", "6,6").answer["reached"])
        self.assertEqual(replies("wallLeft", maze=maze, options=["--marked-ends"]), ["true"])

    def test_bad_usage(self):
        for arguments in (["-"], ["--", "true"], ["-", "--moves", 0, "--", "true"],
                          ["-", "--", "./no-such-mouse"]):
            result = run("mouse", *arguments, data=SMALL)
            self.assertEqual((result.returncode, result.stdout), (2, b""))


class Endings(unittest.TestCase):
    def check(self, program, options, status, ended, cause=""):
        result = mouse(program, *options)
        self.assertEqual((result.returncode, result.answer["ended"]), (status, ended), result.said)
        self.assertIn(cause, result.said)
        return result.answer

    def test_a_mouse_may_go_on_for_ever(self):
        spinner = scripted(*SOLVE, then="while echo turnLeft; do read -r reply; done")
        answer = self.check(spinner, ["--moves", 13], 0, "moves")
        self.assertEqual((answer["moves"], answer["score"]), (13, 6.5))
        self.assertEqual(self.check(spinner, ["--stop-at-goal"], 0, "goal")["score"], 5.5)

    def test_a_score_has_no_more_digits_than_it_needs(self):
        result = mouse(scripted(*SOLVE, "turnLeft"))
        self.assertIn(b'"score":5.6,', result.stdout)
        self.assertIn(b'"total-turns":2.0,', result.stdout)

    def test_giving_up(self):
        answer = self.check(scripted("moveForward 3", "moveForward"), [], 1, "exit", "before")
        self.assertEqual((answer["reached"], answer["score"], answer["crashes"]), (False, 2000, 2))

    def test_hanging(self):
        self.check(["sleep", "60"], ["--seconds", 0.2], 1, "time", "flush")
        self.check(scripted("moveforward"), ["--seconds", 1], 1, "time", "“moveforward”")

    def test_crashing_fails_even_after_the_goal(self):
        self.check(scripted(*SOLVE, then="echo oops >&2; kill -TERM $$"), [], 1, "exit", "“oops”")
        self.check(scripted(*SOLVE, then="exit 3"), [], 1, "exit", "status 3")

    def test_flooding(self):
        self.check(["yes"], [], 1, "moves", "flood")
        self.check(["cat", "/dev/zero"], [], 1, "moves", "16 MB")
        self.check(["sh", "-c", "yes >&2"], ["--seconds", 0.2], 1, "time")
        self.check(["yes", "clearAllText"], ["--seconds", 0.2], 1, "time")

    def test_never_reading(self):
        self.check(["yes", "wallFront"], ["--seconds", 600], 1, "moves", "does not read")
        self.check(["printf", r"%s\n", *SOLVE], [], 0, "exit")

    @unittest.skipUnless(os.path.isdir("/proc/self"), "needs /proc")
    def test_children_do_not_outlive_it(self):
        result = mouse(scripted(*SOLVE, then="sleep 600 & echo child $! >&2"), "--log")
        self.assertIn("left other processes behind", result.said)
        command = Path("/proc", re.search(r"child (\d+)", result.said)[1], "cmdline")
        for _ in range(3000):
            try:
                if not command.read_bytes():
                    return
            except OSError:
                return
            time.sleep(0.01)
        self.fail("the child lives")


if __name__ == "__main__":
    tap.main()
