"""Pictures and pages, as librsvg and Poppler show them."""
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from command import run

PATH_BLUE = (0, 114, 178)
CORRIDOR = "#######\nS.....G\n#######\n"


def output_of(*command, data=None):
    return subprocess.run(list(map(str, command)), input=data, capture_output=True,
                          check=True).stdout


class Raster:
    def __init__(self, png):
        data = output_of("convert", "-", "-background", "white", "-flatten", "-depth", 8, "ppm:-",
                         data=png)
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        self.width, self.height = map(int, header.groups())
        self.pixels = data[header.end():]

    def at(self, x, y):
        place = 3 * (int(y) * self.width + int(x))
        return tuple(self.pixels[place:place + 3])

    def is_dark(self, x, y):
        return max(self.at(x, y)) < 128

    def find_long_lines(self):
        """The left, top, right and bottom of the ink that is not lettering."""
        ink = self.pixels[::3].translate(bytes(35 if shade < 128 else 32 for shade in range(256)))
        rows = [y for y in range(self.height)
                if b"#" * 60 in ink[y * self.width:(y + 1) * self.width]]
        top = ink[rows[1] * self.width:(rows[1] + 1) * self.width]
        return top.index(b"#"), rows[0], top.rindex(b"#") + 1, rows[-1] + 1


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def make(self, *arguments, data=b""):
        result = run(*arguments, data=data, cwd=self.folder)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout

    def convert(self, maze, to, *options):
        return self.make("convert", "-", "-", "--to", to, *options, data=maze)

    def text_of(self, pdf):
        """A string for each page."""
        return output_of("pdftotext", "-", "-", data=pdf).decode().split("\f")[:-1]


class Pictures(Case):
    def test_paper_names_the_rule_for_diagonals(self):
        rule = ("--diagonals", "free")
        self.assertIn("Eight directions", self.text_of(self.convert(CORRIDOR, "pdf", *rule))[0])
        self.assertNotIn("directions", self.text_of(self.convert(CORRIDOR, "pdf"))[0])
        book = self.make("book", "--count", 1, *rule, "-o", "-")
        self.assertIn("Free Diagonals", self.text_of(book)[0])

    def test_solution_shows_in_every_renderer(self):
        options = ("--solution", "--tile", 20)
        for png in (self.convert(CORRIDOR, "png", *options),
                    output_of("rsvg-convert", data=self.convert(CORRIDOR, "svg", *options)),
                    output_of("pdftoppm", "-png", data=self.convert(CORRIDOR, "pdf", *options))):
            raster = Raster(png)
            middle = [raster.at(raster.width * 0.42, y) for y in range(raster.height)]
            self.assertIn(PATH_BLUE, middle)

    def test_svg_needs_no_more_than_the_simplest_renderer_has(self):
        svg = self.convert(CORRIDOR, "svg", "--solution").decode()
        self.assertLessEqual(set(re.findall(r"<(\w+)", svg)), {"svg", "g", "path", "rect"})

    def test_blocks_have_no_seams(self):
        svg = self.convert("maze 1\n\n" + "#########\n" * 4 + "#######.#\n" + "#########\n" * 4,
                           "svg", "--walls", "blocks", "--black-on-white")
        raster = Raster(output_of("rsvg-convert", "--zoom", 1.37, data=svg))
        inside = range(raster.width // 4, raster.width * 2 // 3)
        self.assertEqual({raster.at(x, y) for x in inside for y in inside}, {(0, 0, 0)})

    def test_ground_and_the_rule_come_back_from_a_png(self):
        maze = self.make("generate", "--algorithm", "noise", "--density", 20, "--seed", 1,
                         "--ground", 60, "--diagonals", "free")
        expected = re.sub(rb"recipe:.*\n", b"", maze)
        for options in ([], ["--black-on-white", "--solution"], ["--tile", 7], ["--tile", 1]):
            with self.subTest(options):
                png = self.convert(maze, "png", *options)
                self.assertEqual(self.convert(png, "maze"), expected)

    def test_the_solution_goes_round_costly_ground(self):
        raster = Raster(self.convert("maze 2\nsize: 2x3\n\nS9G\n...\n", "png", "--solution"))
        self.assertEqual(raster.at(8 + 16 + 2, 8 + 16 + 8), PATH_BLUE)

    def test_paper_has_the_numerals_of_ground(self):
        pdf = self.convert("maze 2\nsize: 1x5\n\nS2.9G\n", "pdf", "--black-on-white")
        self.assertEqual(re.findall(r"\b[29]\b", " ".join(self.text_of(pdf))), ["2", "9"])

    def test_transparent_background(self):
        for options, opaque in (([], b"true"), (["--transparent"], b"false")):
            png = self.convert(CORRIDOR, "png", *options)
            self.assertEqual(output_of("identify", "-format", "%[opaque]", "-", data=png).lower(),
                             opaque)

    def test_shape_stays_blank_through_a_file(self):
        maze = self.make("generate", "--shape", "circle", "--size", "41x41", "--seed", 1)
        raster = Raster(self.convert(maze, "png", "--walls", "blocks", "--black-on-white"))
        self.assertIn(b"\n___", maze)
        self.assertEqual({raster.at(x, x) for x in range(raster.width // 10)}, {(255, 255, 255)})

    def test_silhouette_of_two_pieces_is_bridged(self):
        (self.folder / "two.png").write_bytes(output_of(
            "convert", "-size", "200x100", "xc:white", "-draw", "circle 40,50 40,15",
            "-draw", "circle 160,50 160,15", "png:-"))
        maze = self.make("generate", "--shape", "two.png", "--size", "31x61")
        info = json.loads(self.make("info", "-", "--json", data=maze))
        self.assertEqual((info["solvable"], info["unreachable"], info["loops"]), (True, 0, 0))
        self.assertLess(info["entrances"][0][1] + 40, info["exits"][0][1])


class Pages(Case):
    def test_every_wall_shows_on_a4_at_150_dpi(self):
        for size in ("101x101", "15x151"):
            maze = self.make("generate", "--size", size, "--seed", 1)
            rows = maze.decode().split("\n\n")[1].split()
            pdf = self.convert(maze, "pdf", "--black-on-white")
            self.assertEqual(len(self.text_of(pdf)), 1)
            raster = Raster(output_of("pdftoppm", "-r", 150, "-png", data=pdf))
            left, top, right, bottom = raster.find_long_lines()
            tile = (right - left) / (len(rows[0]) - 1 + 0.34)
            self.assertAlmostEqual((bottom - top) / tile, len(rows) - 1 + 0.34, delta=0.4)
            for row, tiles in enumerate(rows):
                for column, symbol in enumerate(tiles):
                    x, y = left + (column + 0.17) * tile, top + (row + 0.17) * tile
                    if symbol == "#" or 1 < column < len(tiles) - 2:
                        self.assertEqual(raster.is_dark(x, y), symbol == "#", (size, row, column))

    def test_fine_maze_is_tiled_with_marks(self):
        pages = self.text_of(self.convert(self.make("generate", "--size", "301x301"), "pdf"))
        self.assertGreater(len(pages), 1)
        self.assertEqual(len(set(pages)), len(pages))


if __name__ == "__main__":
    tap.main()
