"""The drawing kit and exports, in the real window."""
import os
import subprocess

import tap
from driver import WITH_CHOOSER, WindowCase, run

ROOM = "S....\n" + ".....\n" * 3 + "....G\n"


class Drawing(WindowCase):
    def test_figures_and_mirror_are_one_step_each(self):
        path = self.start_with(ROOM)
        self.click("Rectangle")
        self.drag((2, 2), (3, 3), (4, 4))
        self.assertEqual(self.saved_tiles(path), ["S....", ".###.", ".#.#.", ".###.", "....G"])
        self.key("f")
        self.drag((3, 3))
        self.assertEqual(self.saved_tiles(path)[2], ".###.")
        self.key("ctrl+z", "ctrl+z", "i", "m")
        self.drag((2, 1), (3, 1))
        self.assertEqual(self.saved_tiles(path), ["S....", "#...#", "#...#", ".....", "....G"])

    def test_select_copy_move_and_paste(self):
        path = self.start_with("S....\n.##..\n.#...\n.....\n....G\n")
        self.key("s")
        self.drag((2, 2), (3, 3))
        self.key("ctrl+c")
        self.wait(lambda: self.clipboard() == b"##\n#.\n", "the copy")
        self.drag((2, 2), (2, 3), (2, 4))
        self.key("t")
        self.assertEqual(self.saved_tiles(path), ["S....", "...##", "....#", ".....", "....G"])
        self.drag((4, 1), (5, 2))
        self.key("ctrl+v")
        self.assertEqual(self.saved_tiles(path)[3:], ["##...", "#...G"])

    def test_repair_and_resize(self):
        path = self.start_with("S##G\n####\n#.##\n")
        self.key("ctrl+r")
        self.expect("Repair", "Removing 2 walls makes a path.*")
        self.click("Remove")
        self.expect("Repair", "There is a path. 1 tile cannot be reached.")
        self.click("Fill In")
        self.assertEqual(self.saved_tiles(path), ["S..G", "####", "####"])
        self.key("ctrl+shift+r")
        self.wait_for_window("Resize")
        self.key("ctrl+a", "2", "Return")
        self.expect("Size", "5 × 4*")


class Publishing(WindowCase):
    def test_copy_as_a_picture(self):
        self.start_with(ROOM)
        self.key("ctrl+alt+c")
        self.expect("Notice", "Copied.")
        self.assertTrue(self.clipboard("image/png").startswith(b"\x89PNG"))

    def test_export_and_book(self):
        self.start(self.write("a.maze", ROOM), title="a.maze*", **WITH_CHOOSER)
        self.key("ctrl+e")
        self.wait_for_window("Export")
        self.key("alt+e")
        self.choose_file("Save As", self.folder / "picture")
        self.expect("Notice", "Saved as “picture.png”.")
        self.assertIn('"rows":5', self.cli("info", self.folder / "picture.png", "--json"))

        self.wait_for_window("a.maze*")
        self.key("ctrl+b")
        self.wait_for_window("Puzzle Book")
        self.click("Save…")
        self.choose_file("Save As", self.folder / "book.pdf")
        self.expect("Notice", "Saved as “book.pdf”.")
        self.assertIn("Answers", run("pdftotext", self.folder / "book.pdf", "-"))

    def test_export_spares_a_maze_behind_a_link(self):
        path = self.write("a.maze", ROOM)
        (self.folder / "link.png").symlink_to(path)
        self.start(path, title="a.maze*", **WITH_CHOOSER)
        self.key("ctrl+e")
        self.wait_for_window("Export")
        self.key("alt+e")
        self.choose_file("Save As", self.folder / "link.png")
        self.find("*link to a maze*")
        self.assertEqual(path.read_text(), ROOM)

    def test_print_to_a_file(self):
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        self.start(self.write("a.maze", ROOM), title="a.maze*", HOME=str(self.folder),
                   XDG_CONFIG_HOME=str(self.folder), **WITH_CHOOSER)
        self.key("ctrl+p")
        self.wait_for_window("Print")
        self.click("Print to File")
        self.key("alt+p")

        def describe():
            return subprocess.run(["pdfinfo", *self.folder.glob("*.pdf")], capture_output=True,
                                  env={**os.environ, "LC_ALL": "C"}).stdout.split()
        self.wait(lambda: b"Pages:" in describe(), "the printed file")


if __name__ == "__main__":
    tap.main()
