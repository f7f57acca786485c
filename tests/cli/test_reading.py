"""Files as people have them: every family, and every way of saving."""
import csv
import io
import json
import os
import resource
import struct
import subprocess
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

import tap
from command import run

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
SAMPLES = Path(os.environ.get("MAZE_SAMPLES", "missing"))

MAZE = ["#########",
        "S...#...#",
        "###.#.#.#",
        "#.....#.#",
        "#.#####.#",
        "#...#...G",
        "#########"]


def spell(symbols, between="", before="", after="", rows=MAZE):
    """symbols stand for #, ., S and G."""
    table = dict(zip("#.SG", symbols))
    return "".join(before + between.join(table[tile] for tile in row) + after + "\n"
                   for row in rows)


def write_art(post="+", pitch=4, bar="|", dash="-"):
    def draw(tile, row, column):
        stroke = bar if row % 2 else dash if column % 2 else post
        text = {"#": stroke, ".": " "}.get(tile, " ")
        return text * (pitch - 1 if column % 2 else 1)
    return "".join("".join(draw(tile, row, column) for column, tile in enumerate(tiles)) + "\n"
                   for row, tiles in enumerate(MAZE))


def png(width, height, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I",
                                                                        zlib.crc32(kind + data))
    return (b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
            + chunk(b"IEND", b""))


def picture(wall, corridor, margin=0, shades=(0, 255)):
    def stretch(items):
        return [item for i, item in enumerate(items) for _ in range(corridor if i % 2 else wall)]
    rows = [bytes([255] * margin + stretch([shades[tile != "#"] for tile in row]) + [255] * margin)
            for row in stretch(MAZE)]
    blank = [b"\xff" * len(rows[0])] * margin
    return png(len(rows[0]), len(rows) + 2 * margin, blank + rows + blank)


def magick(data, *options):
    return subprocess.run(["convert", "png:-", *options], input=data, capture_output=True,
                          check=True).stdout


FAMILIES = {
    "maze": "maze 1\nsize: 7x9\n\n" + spell("#.SG"),
    "hash and dot": spell("#.SE"),
    "hash and space": spell("# AB"),
    "crosses": spell("XOSF"),
    "stars": spell("*0@E"),
    "spaced apart": spell("# SE", " "),
    "squares": spell("■□入出"),
    "squares and two spaces": spell(["■", "  ", "S ", "E "]),
    "double blocks": spell(["██", "  ", "  ", "  "]),
    "packed digits": spell("1000"),
    "matrix": spell("1000", " "),
    "matrix with a size": "7 9\n" + spell("1023", " "),
    "zero is the wall": spell("0111", " "),
    "minus one": spell(["-1", "0", "0", "0"], " "),
    "floats": spell(["1.0", "0.0", "0.0", "0.0"], ","),
    "exponents": spell(["1E+00", "0E+00", "0E+00", "0E+00"], ","),
    "csv": spell("1000", ","),
    "csv with empty floor": spell(["#", "", "S", "G"], ","),
    "pacman": spell("% P."),
    "line art": write_art(),
    "narrow line art": write_art(pitch=2),
    "line art of pitch 3": write_art("o", 3),
    "box drawing": write_art("┼", 4, "│", "─"),
}

OTHERS = {
    "C": "#include <stdio.h>\nint way[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint main(void) {\n"
         "  int m[7][9] = { /* 迷宫 */\n" + spell("1000", ", ", "    {", "}, // row") + "  };\n}\n",
    "flat C": "int m[7][9] = {" + spell("1000", ",", after=",").replace("\n", "") + "};",
    "C strings": "char m[][10] = {\n" + spell("# SG", "", '"', '",') + "};\n",
    "C characters": "char m[7][9] = {\n" + spell(["'#'", "' '", "'S'", "'G'"], ",", "{", "},")
                    + "};",
    "Python": "maze = [  # the map\n" + spell("1000", ", ", "    [", "],") + "]\nstart = (1, 0)\n",
    "JSON": '{"maze": [' + spell("1000", ",", "[", "],").replace("\n", "")[:-1] + "]}",
    "NumPy": "[" + spell(["1.", "0.", "0.", "0."], " ", " [", "]").strip() + "]",
    "MATLAB": "m = [" + spell("1000", " ", after=";").replace("\n", " ") + "];",
    "pandas": ",0,1,2,3,4,5,6,7,8\n" + "".join(
        f"{i},{row}\n" for i, row in enumerate(spell("1000", ",").split())),
    "quoted csv": spell(['"1"', '"0"', '"0"', '"0"'], ","),
    "answer below": spell("#.SE") + "\nThe answer is 22 steps:\n" + spell("#*SE"),
    "words below": spell("1000", " ") + "Good luck!\n",
    "title like a header": "Maze 2\n" + spell("1000", " "),
    "Java": "int[][] map = new int[][] {\n" + spell("1000", ", ", "  new int[] {", "},") + "};",
    "Python tuples": "grid = [\n" + spell(["True", "False", "False", "False"], ", ", "(", "),")
                     + "]",
    "long Python with a string": "import sys\n" * 40 + 'MAZE = """\n' + spell("# SE") + '"""\n',
    "JSON in one list": json.dumps({"width": 9, "tiles": [int(c) for c in spell("1000").replace(
        "\n", "")]}),
    "JSON in one string": json.dumps({"name": "a", "maze": spell("# SE")}),
    "JSON tiles": json.dumps([[{"wall": tile == "#", "isStart": tile == "S"} for tile in row]
                              for row in MAZE]),
    "JSON words": json.dumps({"path": [[1, 0], [1, 1], [1, 2]], "grid": [
        [dict(zip("#.SG", ["wall", "path", "start", "end"]))[tile] for tile in row]
        for row in MAZE]}),
    "letters above the columns": "A,B,C,D,E,F,G,H,I\n" + spell("1000", ","),
    "two mazes": spell("1023", " ") + "\n" + spell("1023", " "),
    "two of our own": spell("#.SG") + "\n" + spell("#.SG"),
    "cases of an exercise": "2\n7 9\n" + spell("#.ST") + "7 9\n" + spell("#.ST") + "0 0\n",
    "underscores for floor": spell("#_SG"),
    "Pacman with a longer row": spell("% P.").replace("% %\n", "% %  G.\n", 1),
    "one pixel a tile": picture(1, 1),
    "thin walls": picture(2, 14, 5),
    "hair lines": picture(1, 9),
    "blocks": picture(12, 12, 20),
    "pale": picture(3, 12, 4, (150, 240)),
}


def widen(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text[:-1],
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16BE": lambda text: text.encode("utf-16-be"),
    "GBK": lambda text: ("我的迷宫\n" + text).encode("gbk"),
    "Big5": lambda text: ("我的迷宮\n" + text).encode("big5"),
    "Windows-1252": lambda text: ("Labyrinthe d'été\n" + text).encode("cp1252", "ignore")
    if text.isascii() else text,
    "full width": widen,
    "tabs": lambda text: text.replace(",", "\t"),
    "semicolons": lambda text: text.replace(",", ";"),
    "lower case": str.lower,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "".join("    " + line for line in text.splitlines(True)),
    "title": lambda text: "Homework 3: the maze of 10 doors\n\n" + text,
}


class Case(unittest.TestCase):
    def read(self, data, *options):
        result = run("convert", "-", "-", "--to", "grid", *options, data=data)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout.decode().split()

    def info(self, data, *options):
        return json.loads(run("info", "-", "--json", *options, data=data).stdout)

    def solve(self, data, *options):
        return json.loads(run("solve", "-", "--json", *options, data=data).stdout)["steps"]

    def assert_refused(self, data, *words):
        result = run("info", "-", data=data)
        self.assertEqual((result.returncode, result.stdout), (2, b""))
        for word in words:
            self.assertIn(word, result.stderr.decode())


class Costs(Case):
    def rows(self, data, *options):
        result = run("convert", "-", "-", "--to", "maze", *options, data=data)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout.decode().split("\n\n")[1].split()

    def test_many_kinds_of_number_open_as_ground_with_a_note(self):
        for text in ("1, 2, -1, 3\n4, 2, 3, 4\n5, -1, 5, 1\n1, 1, 1, 1\n",
                     "12#3\n4234\n5#51\n1111\n",
                     "[[1,2,-1,3],[4,2,3,4],[5,-1,5,1],[1,1,1,1]]"):
            with self.subTest(text):
                self.assertEqual(self.rows(text), ["S2#3", "4234", "5#5.", "...G"])
                self.assertIn("costs of ground", " ".join(self.info(text)["notes"]))

    def test_what_may_be_costs_is_asked_about(self):
        for text, rows in (("1 1 5 1\n1 5 5 1\n5 1 1 1\n", ["S.5.", ".55.", "5..G"]),
                           ("1 1 1 1\n1 9 9 1\n1 1 1 1\n", ["S...", ".99.", "...G"]),
                           ("[[1,3,1],[1,5,1],[4,2,1]]", ["S3.", ".5.", "42G"]),
                           ("1 0 2 3\n4 0 2 3\n4 5 5 1\n1 1 1 1\n",
                            ["S#23", "4#23", "455.", "...G"])):
            with self.subTest(text):
                self.assert_refused(text, "not clear", "--costs")
                self.assertEqual(self.rows(text, "--costs"), rows)

    def test_named_walls(self):
        text = "3 99 5\n1 9 0\n2 1 4\n"
        self.assertEqual(self.rows(text, "--costs", "--wall", "99,9"), ["S#5", ".#.", "2.G"])
        answer = run("solve", "-", "--json", "--costs", "--wall", "99", data=text)
        self.assertEqual(json.loads(answer.stdout)["cost"], 8)
        self.assertIn(b"Line 1: A cost must be from 1 to 9, not 99",
                      run("info", "-", "--costs", data=text).stderr)

    def test_walls_alone_leave_plain_floor(self):
        data = (FIXTURES / "text" / "costs.txt").read_bytes()
        self.assertEqual(set("".join(self.rows(data, "--wall", "-1"))), set("#.SG"))


class Families(Case):
    def test_each_family_however_it_is_saved(self):
        for family, text in FAMILIES.items():
            for saving, save in {"clean": str, **SAVINGS}.items():
                with self.subTest(f"{family}, {saving}"):
                    self.assertEqual(self.read(save(text)), MAZE)

    def test_source_code_and_pictures(self):
        for name, data in OTHERS.items():
            with self.subTest(name):
                self.assertEqual(self.read(data), MAZE)

    def test_other_kinds_of_picture(self):
        for options in (["bmp:-"], ["gif:-"], ["-quality", "60", "jpg:-"],
                        ["-resize", "137%", "png:-"],
                        ["-fill", "blue", "-opaque", "black", "png24:-"],
                        ["-transparent", "white", "png32:-"],
                        ["-stroke", "red", "-strokewidth", "3", "-draw", "line 0,22 50,22",
                         "png24:-"]):
            with self.subTest(options):
                self.assertEqual(self.read(magick(picture(4, 18, 9), *options)), MAZE)

    def test_black_marks_that_stick_out_of_the_frame(self):
        maze = run("generate", "--size", "11x15", "--seed", 2).stdout
        drawn = run("convert", "-", "-", "--to", "png", "--black-on-white", data=maze).stdout
        inside = [row[1:-1] for row in self.read(magick(drawn, "-strip", "png:-"))]
        self.assertEqual(inside, [row[1:-1] for row in self.read(maze)])

    def test_formats_with_ends_of_their_own(self):
        for data, tiles in (
                ("-@-\n---\n@@-\n", ["S#.", "...", "##G"]),
                ("type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n", [".#.", "#.."]),
                ('  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
                 ["#####", "#G.S#", "#####"]),
                ("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
                 ["#####", "#G.G#", "#.#.#", "#S#G#", "#####"]),
                ("93\nEE\n\n(0, 1)\n(1, 1)\n", ["#####", "#...#", "#.#.#", "#S#G#", "#####"])):
            with self.subTest(data):
                self.assertEqual(self.read(data), tiles)

    def test_version_1_opens_whole(self):
        for path in (FIXTURES / "version-1").iterdir():
            result = run("convert", path, "-", "--to", "maze")
            self.assertEqual((result.stdout, result.stderr), (path.read_bytes(), b""))


class Guesses(Case):
    def test_guesses_are_noted_in_english(self):
        self.assertEqual(self.info(spell("#.SG"))["notes"], [])
        result = run("info", "-", "--json", data=spell("0111"),
                     env={**os.environ, "LANGUAGE": "zh_CN"})
        self.assertEqual(json.loads(result.stdout)["notes"],
                         ["“0” was taken as the wall.",
                          "Gaps in the frame were taken as the ends."])

    def test_field_with_an_open_edge_keeps_its_obstacles(self):
        self.assertEqual(self.read("0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n"),
                         ["S....", ".#.#.", "....G"])

    def test_matrix_of_zeros_is_an_empty_room(self):
        self.assertEqual(self.read("0 0 0\n0 0 0\n0 0 0\n"), ["S..", "...", "..G"])
        self.assertEqual(self.read("2 0 0\n0 0 0\n0 0 3\n"), ["S..", "...", "..G"])

    def test_closed_matrix_is_walked_between_its_inner_corners(self):
        self.assertEqual(self.read("1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n"),
                         ["####", "#S.#", "##G#", "####"])

    def test_ones_that_join_the_corners_may_be_the_way(self):
        rat = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n"
        self.assert_refused(rat, "whether 0 or 1", "--wall")
        self.assertEqual(self.read(rat, "--wall", 0), ["S###", "..#.", "#.##", "...G"])

    def test_doubts_name_the_option_that_settles_them(self):
        letters = "YNY\nYYN\nNYY\n"
        self.assert_refused(letters, "which symbol is the wall", "--wall", "“N”")
        self.assertEqual(self.read(letters, "--wall", "N"), ["S#.", "..#", "#.G"])
        self.assert_refused(spell("#.SG").replace("S..", "S.?"), "“?”", "--wall")
        grey = png(9, 7, [bytes(255 if tile != "#" else 60 + 20 * i for i, tile in enumerate(row))
                          for row in MAZE])
        self.assert_refused(grey, "greys", "--threshold")
        self.assertEqual(self.read(grey, "--threshold", 240), MAZE)

    def test_swap(self):
        self.assertEqual(self.read(spell(".#SG"), "--swap"), MAZE)
        self.assertEqual(self.read(picture(2, 9, 0, (255, 0)), "--swap"), MAZE)

    def test_damage_is_never_another_maze(self):
        matrix = spell("1000", " ")
        self.assert_refused(matrix[:-5], "Line 7", "length")
        self.assert_refused("7 9\n" + matrix[:-18], "cut off")
        self.assert_refused(matrix.replace("1 0 0 0 0", "1 0 oops 0 0"), "Line 4", "Value 3")
        self.assert_refused(matrix.replace("1 0 0 0 0", "1 0 0 0"), "Line 4")
        self.assert_refused("about " + matrix, "Line 1", "Value 1")
        self.assert_refused(write_art()[:-18], "Line 6", "cut off")
        self.assert_refused(picture(4, 18)[:-40], "cut off")
        bmp = magick(picture(4, 18), "-monochrome", "bmp3:-")
        self.assert_refused(bmp[:18] + struct.pack("<I", 4_000_000) + bmp[22:], "cut off")
        self.assert_refused("Dear all,\nthe lesson is on Monday.\nBring a pencil.\n", "not a maze")
        self.assert_refused(bytes(range(256)) * 3, "not a maze")


def list_cells():
    """The cells of MAZE, with whether there is a wall to the north, east, south and west."""
    return [(row // 2, column // 2, [MAZE[row + down][column + across] == "#" for down, across
                                     in ((-1, 0), (0, 1), (1, 0), (0, -1))])
            for row in (1, 3, 5) for column in (1, 3, 5, 7)]


class Cells(Case):
    def test_bits_in_any_usual_order(self):
        for bits, are_doors in (((1, 2, 4, 8), False), ((2, 4, 8, 1), False), ((1, 4, 2, 8), True)):
            values = [sum(bit for bit, wall in zip(bits, walls) if wall != are_doors)
                      for _, _, walls in list_cells()]
            text = "3 4\n" + "".join(" ".join(map(str, values[i:i + 4])) + "\n" for i in (0, 4, 8))
            self.assertEqual(self.read(text), MAZE)

    def test_json_in_any_convention(self):
        sides = ("top", "right", "bottom", "left")
        for name, cells in {
            "walls": [{"x": x, "y": y, "walls": walls} for y, x, walls in list_cells()],
            "from 1": [{"row": y + 1, "col": x + 1, **dict(zip(sides, walls))}
                       for y, x, walls in list_cells()],
            "doors, y up": [{"x": x, "y": 2 - y, **dict(zip("NESW", [not wall for wall in walls]))}
                            for y, x, walls in list_cells()],
            "columns first": [[{"walls": dict(zip(sides, walls))} for _, x, walls in list_cells()
                               if x == column] for column in range(4)],
        }.items():
            with self.subTest(name):
                self.assertEqual(self.read(json.dumps({"cells": cells})), MAZE)
        self.assert_refused(json.dumps([{"x": x, "y": y, "walls": walls}
                                        for y, x, walls in list_cells()][1:]), "11 cells")

    def test_a_small_matrix_of_tiles_is_no_bits(self):
        self.assertEqual(self.read("2 2\n0 1\n0 0\n"), ["S#", ".G"])
        self.assertEqual(self.read("0 0 0 0\n1 1 1 0\n0 0 0 0\n"), ["S...", "###.", "...G"])

    def test_underscores(self):
        self.assertEqual(self.read(" _______\n _  |   |\n|  ___| |\n|___|___\n"), MAZE)

    def test_a_matrix_for_each_direction(self):
        self.assertEqual(self.read("2 2\n0 1\n1 1\n\n0 0\n1 1\n"),
                         ["#####", "#...#", "#.#.#", "#.#.#", "#####"])


class Judging(Case):
    def test_other_text_is_no_maze(self):
        for text in ('{"name": "a",\n "scripts": {\n  "b": {\n   "c": 1\n  }\n }\n}\n',
                     "class A {\n  void b() {\n    c();\n    }\n  }\n}\n",
                     "int steps[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n" + "call (steps);\n" * 9,
                     "+----+-------+\n| id | name  |\n+----+-------+\n| 1  | apple |\n"
                     "+----+-------+\n",
                     "year,count\n" + "".join(f"{i},{i * i}\n" for i in range(20)),
                     "A line of a long report.\n" * 20 + "#####\n#   #\n#####\n",
                     "2 3\n1 1\n0 2\n__7\n*_7\n",
                     "int maze[4][4] = {" + "{0,0,0,0}," * 4 + "};\n" + "fill (maze);\n" * 20,
                     "[" * 100_000 + "]" * 100_000):
            with self.subTest(text[:30]):
                self.assert_refused(text, "not a maze")

    def test_a_maze_in_a_long_text_is_asked_about(self):
        text = "A line of a long report.\n" * 40 + spell("#.SE")
        self.assert_refused(text, "lines 41 to 47", "--wall")
        self.assertEqual(self.read(text, "--wall", "#"), MAZE)

    def test_rows_that_do_not_add_up(self):
        rows = spell("# SE").splitlines(True)
        self.assert_refused("".join(rows[:5] + ["see over\n"] + rows[5:]), "line 7", "belong")
        self.assert_refused("5 9\n" + spell("1000", " "), "7x9", "another size")
        self.assert_refused("".join(rows[:3] + ["#     # ##\n"] + rows[4:]), "Line 4", "longer")
        self.assert_refused("int maze[7][9] = {\n" + spell("1000", ",", "{", "},")[:-22],
                            "not closed")

    def test_cut_off_micromouse(self):
        maze = run("generate", "--size", "33x33", "--seed", 3).stdout
        text = run("convert", "-", "-", "--to", "micromouse", data=maze).stdout.decode()
        lines = text.replace("S", " ").splitlines(True)
        for n_lines in range(4, 33):
            with self.subTest(n_lines):
                self.assert_refused("".join(lines[:n_lines]), "cut off")

    def test_a_flaw_does_not_hand_the_win_to_the_swapped_maze(self):
        self.assert_refused(spell("1000", " ", rows=MAZE[:4]), "Line 4", "cut off")
        field = "int a[4][5] = {{0,0,0,0,0},{0,1,0,1,0},{0,0,1,0,0},{0,0,0,0,0}};\n"
        self.assert_refused(field + "walk (a);\n" * 20, "array of 4x5")

    def test_small_exercises(self):
        for text, rows in (
                ("3 4 5\nS.X.\n..XD\n....\n3 4 5\nS.X.\n..X.\n...D\n0 0 0\n",
                 ["S.#.", "..#G", "...."]),
                ("2\n3\n.##\n..#\n#..\n1 0 2 2\n3\n...\n##.\n...\n0 0 2 0\n",
                 [".##", "S.#", "#.G"]),
                ("0 0\n2 3\n0 0 1 0\n1 0 0 1\n0 1 0 0\n", ["S.#.", "#..#", ".#.G"]),
                ("┌───┬───┐\n│ S │   │\n│   ╵   │\n│     G │\n└───────┘\n",
                 ["#####", "#S#.#", "#.#.#", "#..G#", "#####"])):
            with self.subTest(text):
                self.assertEqual(self.read(text), rows)
        self.assert_refused("3 3\n.##\n..#\n#..\n1 1 0 2\n", "not on the floor")

    def test_records_are_asked_about(self):
        self.assert_refused("id,a,b,c\n1,0,1,0\n2,1,1,0\n3,0,0,1\n4,1,0,0\n", "lines 2 to 5")
        self.assert_refused("0 1 1 0 0\n1 0 0 1 0\n1 0 0 1 1\n0 1 1 0 1\n0 0 1 1 0\n",
                            "lines 1 to 5")
        self.assert_refused("3 3\n0 0\n2 2\n__7\n|_*\n*_7\n", "“|”")
        self.assert_refused("0 0 0 1\n0 1 0 0\n" * 128, "lines 1 to 256")

    def test_two_lone_symbols_are_the_ends(self):
        for symbols in ("#.o*", "X +-", ["1", "0", "200", "201"]):
            self.assertEqual(self.read(spell(symbols, ",")), MAZE)
        self.assert_refused(spell("#.o.").replace("#...#...", "#.*.#..."), "not clear what")

    def test_json_as_it_is_pasted(self):
        text = json.dumps({"maze": [{"row": row} for row in MAZE]})
        self.assertEqual(self.read(f"```json\n{text}\n```\n"), MAZE)
        self.assertEqual(self.read(json.dumps([[1 if tile == "#" else None for tile in row]
                                               for row in MAZE])), MAZE)
        self.assert_refused(text[:-9], "JSON", "cut off")

    def test_things_on_the_floor(self):
        gold = ["#########", "S.G.#.G.#", "###.#G#.#", "#..C..#G#", "#.#####.#", "#G..#...E",
                "#########"]
        self.assertEqual(self.read("\n".join(gold)), MAZE)
        self.assertEqual(self.info("\n".join(gold))["notes"],
                         ["Taken as things that lie on the floor: “C”, “G”."])

    def test_no_path_opens_and_says_if_the_swap_has_one(self):
        self.assertEqual(self.info("#####\n#S#E#\n#####\n")["notes"], [])
        self.assertEqual(self.read("2 0 1 0\n0 0 0 1\n0 0 1 3\n"), ["S.#.", "...#", "..#G"])
        self.assertIn("if wall and floor are swapped", self.info("S**\n..*\n.*E\n")["notes"][-1])

    def test_ends_with_labels(self):
        for label in ("start = (1, 1)\nend = (5, 7)\n", "入口：2 2\n出口：6 8\n",
                      "start: {x: 1, y: 1}, exit: {x: 7, y: 5}\n"):
            with self.subTest(label):
                found = self.info(label + spell("1011", " "))
                self.assertEqual((found["entrances"], found["exits"]), ([[2, 2]], [[6, 8]]))

    def test_one_row_or_column_reads_back(self):
        for rows in (["S..G"], ["#.#.."], list("S.#.G"), ["#"], ["."]):
            maze = "maze 1\n\n" + "\n".join(rows)
            for name in ("matrix", "csv", "c-array"):
                with self.subTest(f"{rows} as {name}"):
                    text = run("convert", "-", "-", "--to", name, data=maze).stdout
                    self.assertEqual([[tile == "#" for tile in row] for row in self.read(text)],
                                     [[tile == "#" for tile in row] for row in rows])


def cap_resources():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if not os.environ.get("MAZE_SANITIZED"):  # The sanitizers reserve terabytes.
        resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))


class Limits(unittest.TestCase):
    def assert_limit(self, words, *arguments, **options):
        result = run("info", *arguments, preexec_fn=cap_resources, **options)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertIn(words, result.stderr.decode())

    def test_huge_claims(self):
        for data in ("maze 1\nsize: 900000x900000\n\n#\n",
                     "type octile\nheight 99999\nwidth 9\nmap\n",
                     "900000 900000\n1 0 1 1\n0 0 0 1\n", "0 0 1 1 1 1\n0 999999 1 1 1 1\n" * 5,
                     "#" * 20_000_000, "1," * 10_000_000, "#.\n" * 5_000_000):
            with self.subTest(data[:30]):
                self.assert_limit("10001", "-", data=data)

    def test_small_file_of_billions_of_pixels(self):
        gif = b"GIF89a" + struct.pack("<HH", 65535, 65535) + bytes(40)
        jpeg = bytearray(magick(picture(4, 18), "jpg:-"))
        frame = jpeg.index(b"\xff\xc0")
        jpeg[frame + 5:frame + 9] = struct.pack(">HH", 60000, 60000)
        for data in (png(90000, 90000, [bytes(90000)]), gif, bytes(jpeg)):
            self.assert_limit("400 million", "-", data=data)

    def test_endless_stream_and_sparse_file(self):
        self.assert_limit("256 MiB", "/dev/zero")
        with tempfile.NamedTemporaryFile() as file:
            file.truncate(1 << 32)
            self.assert_limit("256 MiB", file.name)


class Manifest(Case):
    """Small files, each of a kind that is easy to misread, with their answers."""

    def test_each_kind(self):
        with open(FIXTURES / "text" / "manifest.tsv", encoding="utf-8") as manifest:
            for row in csv.DictReader(manifest, delimiter="\t"):
                with self.subTest(row["file"]):
                    data = (FIXTURES / "text" / row["file"]).read_bytes()
                    options = ("--wall", row["wall"]) if row["wall"] else ()
                    if options:
                        self.assert_refused(data, "not clear", "--wall")
                    found = self.info(data, *options)
                    found["steps"] = self.solve(data, *options)
                    keys = ("rows", "columns", "open_tiles", "steps")
                    self.assertEqual([found[key] for key in keys], [int(row[key]) for key in keys])

    def test_what_cannot_be_read_is_named(self):
        for part in ("xl/workbook.xml", "word/document.xml"):
            file = io.BytesIO()
            with zipfile.ZipFile(file, "w") as archive:
                archive.writestr(part, "<a/>")
            self.assert_refused(file.getvalue(),
                                *(["spreadsheet", "CSV"] if "xl" in part else ["not a maze"]))


@unittest.skipUnless(SAMPLES.is_dir(), "no samples")
class Samples(unittest.TestCase):
    def check(self, row):
        result = run("info", SAMPLES / row["file"], "--json")
        if row["expect"] == "refuse" or (row["expect"] == "ask" and result.returncode == 2):
            self.assertEqual(result.returncode, 2)
            self.assertIn("not a maze" if row["expect"] == "refuse" else " --",
                          result.stderr.decode())
            return
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        info = json.loads(result.stdout)
        keys = ("rows", "columns", "open_tiles")
        self.assertEqual([info[key] for key in keys], [int(row[key]) for key in keys])
        if row["expect"] == "exact":
            steps = json.loads(run("solve", SAMPLES / row["file"], "--json").stdout)["steps"]
            self.assertEqual(str(steps).lower(), row["shortest_steps"])

    def test_manifest(self):
        with open(SAMPLES / "manifest.tsv", encoding="utf-8") as manifest:
            for row in csv.DictReader(manifest, delimiter="\t"):
                with self.subTest(row["file"]):
                    self.check(row)


if __name__ == "__main__":
    tap.main()
