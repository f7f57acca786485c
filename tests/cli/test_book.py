"""Puzzle books, as Poppler shows them."""
import re
import resource
import struct

import tap
from command import run
from test_pictures import CORRIDOR, Case, output_of

BOARDS = "square hex triangle circle weave levels".split()
MIXED = ("--board", ",".join(BOARDS), "--paper", "6x9in", "--seed", 3)
BARE = ("--no-name-line", "--no-recipe", "--no-difficulty", "--no-page-numbers")


def option(recipe, name):
    found = re.search(rf"--{name} (\S+)", recipe)
    return found and found[1]


def ink_of(pdf):
    """For each page, the left, top, right and bottom of what is printed, in points."""
    data = output_of("pdftoppm", "-gray", "-r", 72, "-", data=pdf)
    while data:
        header = re.match(rb"P5\s(\d+)\s(\d+)\s255\s", data)
        width, height = map(int, header.groups())
        rows = [data[header.end() + y * width:][:width] for y in range(height)]
        used = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
        yield (min(width - len(row.lstrip(b"\xff")) for row in rows), used[0],
               max(len(row.rstrip(b"\xff")) for row in rows), used[-1] + 1)
        data = data[header.end() + width * height:]


class Books(Case):
    def book(self, *options):
        self.make("book", "-o", "b.pdf", *options)
        return (self.folder / "b.pdf").read_bytes()

    def test_pages_and_answers(self):
        for per_page, n_pages in ((1, 12), (2, 6), (4, 3), (6, 2)):
            pages = self.text_of(self.book("--count", 12, "--per-page", per_page))
            self.assertEqual(len(pages), n_pages)
        pages = self.text_of(self.book("--count", 12, "--per-page", 4, "--answers"))
        self.assertEqual(["Answers" in page for page in pages[2:4]], [False, True])
        self.assertEqual(["Name" in page for page in pages[2:4]], [True, False])

    def test_small_print_gives_each_maze_and_all_differ(self):
        text = "".join(self.text_of(self.book("--count", 30, "--size", "15x15", "--seed", 5)))
        recipes = re.findall(r"--algorithm.*", text)
        mazes = {self.make("generate", *recipe.split()).split(b"\n\n")[1] for recipe in recipes}
        self.assertEqual(len(mazes), 30)

    def test_titles_stay_text(self):
        for title in ("三年级迷宫练习", "<b>A & B</b> %s %n"):
            self.assertIn(title, self.text_of(self.book("--count", 1, "--title", title))[0])

    def test_letter_paper_and_files(self):
        (self.folder / "mine.maze").write_text(CORRIDOR)
        pdf = self.book("--paper", "letter", "mine.maze")
        self.assertIn(b"612 x 792", output_of("pdfinfo", "-", data=pdf))
        self.assertIn("mine.maze", self.text_of(pdf)[0])

    def test_failure_leaves_no_half_file(self):
        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
        for options in ({"preexec_fn": fill_the_disk}, {}):
            files = [] if options else ["missing.maze"]
            result = run("book", "-o", "b.pdf", *files, cwd=self.folder, **options)
            self.assertEqual((result.returncode, list(self.folder.iterdir())), (2, []))

    def recipes(self, *options):
        pages = self.text_of(self.book(*options))
        return [" ".join(re.search(r"--.*(\n.*)?", page)[0].split()) for page in pages]

    def test_a_released_command_line_keeps_its_mazes(self):
        recipes = self.recipes("--count", 4, "--seed", 5, "--no-page-numbers")
        self.assertCountEqual(recipes, [
            f"--algorithm backtracker --size {side}x{side} --seed {seed}"
            for seed, side in enumerate((15, 23, 31, 41), 5)])

    def test_trim_sizes(self):
        for paper, size in (("6x9in", "432 x 648"), ("8.5 × 11 IN", "612 x 792"),
                            ("A5", "419.528 x 595.276"), ("210x210mm", "595.276 x 595.276")):
            pdf = self.book("--count", 1, "--paper", paper)
            self.assertIn(size, output_of("pdfinfo", "-", data=pdf).decode())

    def test_ink_keeps_to_the_margins_and_the_gutter_is_mirrored(self):
        pdf = self.book(*MIXED, "--count", 6, "--margin", "0.5in", "--gutter", "0.25in",
                        "--answers", "--title", "Title " * 30)
        for page, (left, top, right, bottom) in enumerate(ink_of(pdf)):
            self.assertAlmostEqual(left, (54, 36)[page % 2], delta=2)
            self.assertAlmostEqual(right, (396, 378)[page % 2], delta=2)
            self.assertTrue(36 <= top and bottom <= 612, (page, top, bottom))

    def test_mazes_fill_their_frame_with_walls_of_one_thickness(self):
        self.make("book", "--board", "square,hex,triangle,weave", "--paper", "6x9in", "--count", 8,
                  "--pictures", "svg", "-o", "out", *BARE)
        thicknesses = set()
        for path in self.folder.glob("out/puzzle-*.svg"):
            for line in re.findall(r"<path [^>]*stroke[:=\"]+rgb\(0%[^>]*>", path.read_text()):
                width = re.search(r'stroke-width[:="]+([0-9.]+)', line)[1]
                scale = re.search(r"matrix\(([0-9.]+)", line)[1]
                thicknesses.add(round(float(width) * float(scale), 2))
            sizes = output_of("convert", "png:-", "-format", "%w %h %@", "info:",
                              data=output_of("rsvg-convert", path))
            width, height, across, down = map(int, re.findall(rb"\d+", sizes)[:4])
            self.assertGreater(across * down / (width * height), 0.75, path.name)
        self.assertEqual(len(thicknesses), 1, thicknesses)

    def test_every_maze_names_its_ends(self):
        pdf = self.book(*MIXED, "--count", 12, "--shape", "none,heart", "--ends", "border,random")
        for page in self.text_of(pdf):
            self.assertEqual((page.count("START"), page.count("FINISH")), (1, 1))

    def test_ends_at_random_are_far_apart(self):
        def count_steps(recipe):
            solved = self.make("solve", "-", data=self.make("generate", *recipe.split()))
            return int(re.search(rb"Steps: (\d+)", solved)[1])

        words = ("--count", 10, "--size", "21x21", "--seed", 1, "--algorithm", "prim", "--ends",
                 "random", "--no-page-numbers")
        released = self.recipes(*words)
        self.assertCountEqual([int(option(recipe, "seed")) for recipe in released], range(1, 11))
        self.assertLess(min(map(count_steps, released)), 14)
        self.assertGreaterEqual(min(map(count_steps, self.recipes(*words, "--fill"))), 14)

    def test_a_long_recipe_breaks_between_options(self):
        for margin in range(18, 38, 4):
            text = self.text_of(self.book(
                "--count", 1, "--per-page", 4, "--board", "hex", "--algorithm", "growing-tree",
                "--shape", "heart", "--loops", 3, "--ends", "farthest", "--seed", 1,
                "--margin", f"{margin}mm"))[0]
            lines = [line.strip() for line in text.splitlines() if "--" in line]
            self.assertEqual(len(lines), 2, text)
            for line in lines:
                self.assertRegex(line, r"^(--\w+ \w\S*\w? ?)+$")

    def test_a_square_maze_keeps_its_caption_and_recipe_near(self):
        boxes = output_of("pdftotext", "-bbox", "-", "-", data=self.book("--count", 1)).decode()
        top = {word: float(y) for y, word in re.findall(r'yMin="([0-9.]+)".*>(.+)</word>', boxes)}
        self.assertLess(top["START"] - top["Maze"], 50)
        self.assertLess(top["--algorithm"] - top["FINISH"], 50)

    def test_levels_are_no_strips(self):
        for recipe in self.recipes("--board", "levels", "--paper", "6x9in", "--count", 20):
            rows, columns = map(int, option(recipe, "size").split("x"))
            self.assertLessEqual(rows, 3 * columns, recipe)

    def test_levels_are_lettered_in_the_font(self):
        pdf = self.book("--count", 1, "--board", "levels", "--font", "Serif", "--answers")
        self.assertNotIn(b"Sans", output_of("pdffonts", "-", data=pdf))

    def test_what_does_not_apply_is_passed_over(self):
        recipes = self.recipes(*MIXED, "--count", 24, "--algorithm", "eller,prim,wilson",
                               "--shape", "none, star", "--ends", "border,farthest")
        self.assertCountEqual([option(recipe, "board") or "square" for recipe in recipes],
                              BOARDS * 4)
        for name, wanted in (("algorithm", {"eller", "prim", "wilson"}), ("shape", {None, "star"}),
                             ("ends", {"border", "farthest"})):
            self.assertEqual({option(recipe, name) for recipe in recipes}, wanted)

    def test_other_boards_get_about_as_many_cells(self):
        for recipe in self.recipes(*MIXED, "--count", 6, "--size", "41x41", "--no-page-numbers"):
            if option(recipe, "board"):
                graph = self.convert(self.make("generate", *recipe.split()), "graph")
                self.assertAlmostEqual(graph.count(b'"position"'), 400, delta=50, msg=recipe)

    def test_sizes_of_one_board(self):
        for options, name, size in ((("circle", "--rings", 5), "rings", "5"),
                                    (("square,circle", "--rings", 5), "rings", "5"),
                                    (("hex", "--size", "7x8"), "size", "7x8"),
                                    (("levels", "--levels", 3), "levels", "3")):
            recipes = self.recipes("--count", 4, "--board", *options)
            self.assertEqual({option(recipe, name) for recipe in recipes} - {None}, {size})

    def test_orders(self):
        shrinking = ("--count", 5, "--size", "31x31", "--last-size", "15x15", "--seed", 1)
        for order, seeds in (("none", "12345"), ("size", "54321")):
            recipes = self.recipes(*shrinking, "--sort", order)
            self.assertEqual("".join(option(recipe, "seed") for recipe in recipes), seeds)
        ratings = re.findall(r"Difficulty (\S+)", "".join(self.text_of(self.book(*MIXED))))
        self.assertEqual((len(ratings), ratings), (10, sorted(ratings, key=float)))

    def test_lettering_and_margins_change_no_maze(self):
        self.assertEqual(
            self.recipes(*MIXED, "--no-page-numbers"),
            self.recipes(*MIXED, "--no-page-numbers", "--no-name-line", "--margin", "1in"))

    def test_title_page_font_and_what_is_left_out(self):
        pdf = self.book("--count", 9, "--title", "迷宫", "--title-page", "--font", "Serif",
                        "--answers-per-page", 9, *BARE)
        pages = self.text_of(pdf)
        self.assertEqual((len(pages), pages[0].split()[0]), (11, "迷宫"))
        self.assertCountEqual(pages[1].split(), ["Maze", "1", "START", "FINISH"])
        fonts = output_of("pdffonts", "-", data=pdf).decode()
        self.assertIn("Serif", fonts)
        self.assertNotIn(" no ", fonts)

    def test_a_maze_with_no_path_is_reported(self):
        (self.folder / "open.maze").write_text(CORRIDOR)
        (self.folder / "shut.maze").write_text(CORRIDOR.replace("...", ".#.", 1))
        result = run("book", "open.maze", "shut.maze", "-o", "b.pdf", cwd=self.folder)
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"no path: number 2 (shut.maze)", result.stderr)

    def test_pictures_have_their_resolution_and_replace_nothing(self):
        words = ("book", "--count", 2, "--pictures", "png", "--dpi", 100, "-o", "out")
        self.make(*words)
        files = {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}
        self.assertCountEqual(files, [f"{kind}-0{n}.png" for kind in ("puzzle", "answer")
                                      for n in (1, 2)])
        for png in files.values():
            self.assertEqual(struct.unpack_from(">I", png, png.index(b"pHYs") + 4), (3937,))
        (self.folder / "out/puzzle-01.png").unlink()
        self.assertEqual(run(*words, cwd=self.folder).returncode, 2)
        self.assertEqual(len(list((self.folder / "out").iterdir())), 3)

    def test_mistakes_are_named(self):
        for words, cause in (("--paper 6x9", "--paper"), ("--paper 1x1mm", "50"),
                             ("--margin 12", "unit"), ("--margin 5in", "no room"),
                             ("--font Nonesuch", "Nonesuch"), ("--board hex,oct", "oct"),
                             ("--board hex --algorithm eller", "eller"), ("--rings 4", "circle"),
                             ("--sort age", "age"), ("--dpi 300", "--pictures"),
                             ("--size 2001x2001", "too fine"),
                             ("--board circle --size 9x9", "rings")):
            result = run("book", "-o", "b.pdf", *words.split(), cwd=self.folder)
            self.assertEqual((result.returncode, list(self.folder.iterdir())), (2, []), words)
            self.assertIn(cause, result.stderr.decode())


if __name__ == "__main__":
    tap.main()
