"""Setting mazes for a class and marking what comes back, from the command line."""
import csv
import io
import json
import os
import tempfile
import unittest
from pathlib import Path

import tap
from command import run

ANSWERS = Path(__file__).resolve().parents[1] / "fixtures/answers"
RING = "S..\n.#.\n..G\n"
BOARDS = ("hex", "triangle", "circle", "weave", "levels")
MARSH = "maze 2\n\nS9G\n...\n"


def read_table(data):
    assert data.startswith(b"\xef\xbb\xbf"), data
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def succeed(self, *arguments, **options):
        result = run(*arguments, cwd=self.folder, **options)
        self.assertEqual(result.returncode, 0, result.stderr + result.stdout)
        return result.stdout

    def check(self, maze, answer, *options):
        result = run("check", maze, "--answer", "-", "--json", *options, data=answer,
                     cwd=self.folder)
        verdict = json.loads(result.stdout)
        self.assertEqual(result.returncode, 0 if verdict["valid"] else 1, result.stderr)
        return verdict

    def write(self, files):
        for name, data in files.items():
            path = self.folder / name
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)


class Check(Case):
    def test_known_answers(self):
        with open(ANSWERS / "manifest.tsv", encoding="utf-8") as manifest:
            rows = list(csv.DictReader(manifest, delimiter="\t"))
        self.assertGreater(len(rows), 10)
        for row in rows:
            text = (ANSWERS / row["answer"]).read_text("utf-8")
            for data in text.encode(), text.replace("\n", "\r\n").encode("gb18030"):
                with self.subTest(row["answer"]):
                    verdict = self.check(ANSWERS / row["maze"], data,
                                         *{row["options"]} - {"-"})
                    self.assertEqual(verdict["valid"], row["valid"] == "true")
                    if row["steps"] != "-":
                        self.assertEqual(verdict["steps"], int(row["steps"]))

    def test_notes_and_strict(self):
        maze, answer = ANSWERS / "textbook.maze", (ANSWERS / "positions-from-0.txt").read_bytes()
        self.assertEqual(self.check(maze, answer)["notes"],
                         ["Rows and columns were counted from 0."])
        self.assertFalse(self.check(maze, answer, "--strict")["valid"])
        self.assertEqual(self.check(maze, answer, "--strict", "--origin", 0)["notes"], [])

    def test_own_output(self):
        chinese = {**os.environ, "LANGUAGE": "zh_CN"}
        for recipe in ("--loops 3", "--size 9x9 --loops 1 --diagonals octile --ground 50",
                       "--size 7x7 --diagonals free", "--size 91x91 --entrances 2",
                       *(f"--board {board} --loops 2" for board in BOARDS)):
            self.succeed("generate", "--seed", 1, *recipe.split(), "-o", "a.maze")
            for form in ("--as=moves", "--as=tiles", "--as=triples", "--as=grid", "--json"):
                with self.subTest(f"{recipe} {form}"):
                    for env in None, chinese:
                        printed = self.succeed("solve", "a.maze", form, env=env)
                        self.assertTrue(self.check("a.maze", printed, "--expect=cheapest")["valid"])
                    printed = self.succeed("paths", "a.maze", form, "--limit", 50)
                    self.assertTrue(self.check("a.maze", printed, "--expect=shortest")["valid"])
                    if form != "--as=grid":
                        printed = self.succeed("paths", "a.maze", form, "--limit", 0)
                        self.assertTrue(self.check("a.maze", printed, "--all")["valid"])

    def test_own_word_that_there_is_no_path(self):
        for language in "en", "zh_CN", "zh_TW":
            result = run("solve", ANSWERS / "sealed.maze", "--json",
                         env={**os.environ, "LANGUAGE": language})
            for printed in result.stdout, result.stderr:
                self.assertTrue(self.check(ANSWERS / "sealed.maze", printed)["valid"], printed)

    def test_a_changed_move_is_wrong_on_every_board(self):
        for board in BOARDS:
            self.succeed("generate", "--board", board, "--count", 1, "--seed", 2, "-o", board)
            maze = f"{board}/01.maze"
            moves = json.loads(self.succeed("solve", maze, "--json"))["moves"]
            other = next(letter for letter in moves if letter.upper() != moves[2].upper())
            self.assertTrue(self.check(maze, f"Moves: {moves}")["valid"], board)
            self.assertFalse(self.check(maze, moves[:2] + other + moves[3:])["valid"], board)
            tiles = (self.folder / board / "key/01.txt").read_text().split()
            self.assertIn("backwards", self.check(maze, "\n".join(tiles[::-1]))["notes"][0])
            self.assertEqual(self.check(maze, " ".join(tiles[:3] + tiles[4:]))["first_wrong_step"],
                             3)

    def test_list_is_tallied(self):
        self.write({"a.maze": RING})
        verdict = self.check("a.maze", "RRDD\nRD\nRRDD\n", "--all")
        self.assertEqual([verdict[key] for key in ("listed", "wrong", "repeated", "missing")],
                         ["3", "1", "1", "1"])
        self.assertEqual((verdict["first_wrong"], verdict["first_repeated"],
                          verdict["first_missing"]["moves"]), (2, 3, "DDRR"))

    def test_the_output_of_an_endless_loop_is_refused(self):
        self.write({"a.maze": RING})
        self.assertIn("far more lines", self.check("a.maze", "(1,1)\n(1,2)\n" * 60000)["reason"])
        self.assertTrue(self.check("a.maze", "1\t4\t1,1 RRDD\n" * 120000)["valid"])

    def test_cheapest_cost(self):
        self.write({"a.maze": MARSH})
        verdict = self.check("a.maze", "RR")
        self.assertEqual((verdict["cost"], verdict["cheapest_cost"]), (10, 4))
        self.assertIn(b"costs 10, and the cheapest costs 4",
                      self.succeed("check", "a.maze", "--moves", "RR"))
        self.assertFalse(self.check("a.maze", "RR", "--expect=cheapest")["valid"])
        self.assertFalse(self.check("a.maze", "DRRU", "--expect=shortest")["valid"])


class Sets(Case):
    def test_the_key_is_right_for_the_files_of_each_format(self):
        for number, (name, recipe) in enumerate(
                [(name, "--size 9x11 --ends random") for name in
                 ("maze", "grid", "matrix", "csv", "c-array", "line-art", "micromouse", "num",
                  "png")]
                + [(name, "--size 9x9 --exits 2") for name in ("matrix", "c-array")]):
            with self.subTest(f"{name} {recipe}"):
                self.succeed("generate", "--count", 12, "--to", name, "--seed", 1, *recipe.split(),
                             "-o", number)
                marks = read_table(self.succeed("mark", number, f"{number}/key", "--strict",
                                                "--expect=shortest"))
                self.assertEqual([(row["name"], row["valid"]) for row in marks],
                                 [(f"{n:02}", "true") for n in range(1, 13)])

    def test_a_map_has_its_ends_in_a_scenario(self):
        self.succeed("generate", "--count", 1, "--to", "movingai", "-o", "set")
        self.succeed("solve", "set/01.map", "--scenario", "set/01.map.scen")

    def test_noise_is_solvable_and_not_trivial(self):
        noise = ("generate", "--algorithm", "noise", "--seed", 1, "--ends", "random", "--count", 40)
        self.succeed(*noise, "-o", "any")
        self.succeed(*noise, "--solvable", "-o", "sure")
        for name, has_all in ("any", False), ("sure", True):
            steps = [row["shortest_steps"] for row in read_table(self.succeed("mark", name, name))]
            self.assertEqual(all(steps), has_all)
            self.assertGreaterEqual(min(int(each) for each in steps if each), 10)
            key = read_table((self.folder / name / "key/key.csv").read_bytes())
            self.assertEqual([row["shortest_steps"] for row in key], steps)
            marks = read_table(self.succeed("mark", name, f"{name}/key"))
            self.assertEqual({row["valid"] for row in marks}, {"true"})

    def test_all_differ_or_nothing_is_left(self):
        self.succeed("generate", "--size", "5x7", "--algorithm", "wilson", "--count", 10, "-o", "a")
        tiles = {path.read_text().split("\n\n")[1] for path in self.folder.glob("a/*.maze")}
        self.assertEqual(len(tiles), 10)
        result = run("generate", "--size", "5x5", "--count", 99, "-o", self.folder / "b")
        self.assertIn(b"that many different", result.stderr)
        self.assertEqual((result.returncode, (self.folder / "b").exists()), (2, False))

    def test_no_file_is_replaced(self):
        self.write({"a/02.maze": RING})
        self.assertEqual(run("generate", "--count", 3, "-o", self.folder / "a").returncode, 2)
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.glob("a/*")],
                         [("02.maze", RING)])


class Mark(Case):
    def test_every_maze_is_a_row(self):
        names = ["1", "2", "3", "4", "5", "10", "=1+1", "张三", "张三丰", 'a,"b"']
        self.write({f"mazes/{name}.maze": RING for name in names})
        self.write({"answers/1.txt": "RRDD", "answers/1.c": "int main;", "answers/2.txt": "",
                    "answers/3.txt": bytes(range(256)) + b"\nRRDD",
                    "answers/4 Ann.txt": "RD", "answers/5a.txt": "R",
                    "answers/10.txt": "R", "answers/10.out": "R", "answers/=1+1.TXT.txt": "DDRR",
                    "answers/张三丰.txt": "路径：下下右右".encode("gbk")})
        result = run("mark", "mazes", "answers", "-o", "answers/marks.csv", cwd=self.folder)
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"no maze: 5a.txt", result.stderr)
        table = (self.folder / "answers/marks.csv").read_bytes()
        rows = {row["name"]: row for row in read_table(table)}
        self.assertEqual([name for name in rows if name.isdigit()], names[:6])
        self.assertEqual({name for name in rows if rows[name]["valid"] == "true"},
                         {"1", "'=1+1", "张三丰"})
        for name, word in (("2", "empty"), ("3", "cannot be read"), ("4", "wall"), ("5", "missing"),
                           ("10", "Both"), ("张三", "missing"), ('a,"b"', "missing")):
            self.assertIn(word, rows[name]["reason"])
            self.assertEqual((rows[name]["valid"], rows[name]["shortest_steps"]), ("false", "4"))
        self.assertIn("left out", rows["张三丰"]["notes"])
        self.assertEqual(self.succeed("mark", "mazes", "answers"), table)

    def test_answers_as_a_class_names_them(self):
        self.write({f"mazes/{number:02}.maze": RING for number in range(1, 10)})
        names = ["1.txt", "2 张三.txt", "李四-03.txt", "04 王五/output.txt", "=A_05.txt"]
        strays = ["实验06.txt", "homework 6.txt", "Ann (7).txt", "8 lab 9.txt", "Bob/08.txt"]
        (self.folder / "answers").mkdir()
        self.write({f"answers/{name}": "RRDD" for name in names + strays})
        self.write({"answers/04 王五/main.c": "int main;",
                    "answers/" + os.fsdecode("09 赵六.txt".encode("gbk")): "DDRR"})
        result = run("mark", "mazes", "answers", cwd=self.folder)
        self.assertEqual([(row["answer"], row["valid"]) for row in read_table(result.stdout)],
                         [(name, "true") for name in names[:4] + ["'=A_05.txt"]]
                         + [("", "false")] * 3 + [("09 赵六.txt", "true")])
        for name in strays:
            self.assertIn(name.split("/")[0].encode(), result.stderr)

    def test_guessed_ends_are_noted(self):
        self.write({"mazes/1.txt": "0 0 0\n1 1 0\n0 0 0\n", "answers/1.txt": "RRDD"})
        row, = read_table(self.succeed("mark", "mazes", "answers"))
        self.assertEqual(row["valid"], "true")
        self.assertIn("entrance was put at 1,1", row["notes"])
        row, = read_table(self.succeed("mark", "mazes", "answers", "--origin=0"))
        self.assertIn("entrance was put at 0,0 and the exit at 2,2", row["notes"])
        self.assertIn(b"put at 0,0", run("solve", "mazes/1.txt", "--origin=0",
                                         cwd=self.folder).stderr)

    def test_a_bad_maze_is_not_held_against_its_answer(self):
        self.write({"mazes/1.maze": "maze 1\nsize: 9x9\n\nSG\n", "answers/1.txt": "R"})
        result = run("mark", "mazes", "answers", cwd=self.folder)
        self.assertEqual((result.returncode, read_table(result.stdout)[0]["valid"]), (2, ""))

    def test_refusals(self):
        self.write({"mazes/1.txt": RING, "answers/1.txt": "RRDD"})
        for arguments, words in (("mazes", b"folder of answers"), ("mazes none", b"No such file"),
                                 (". answers", b"no mazes"),
                                 ("mazes answers -o answers/1.txt", b"destroy")):
            result = run("mark", *arguments.split(), cwd=self.folder)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)


if __name__ == "__main__":
    tap.main()
