"""Other people's mazes, opened and pasted in the real window."""
from pathlib import Path

import pyatspi
import tap
from driver import WITH_CHOOSER, WindowCase, run

MATRIX = "0 0 0\n0 1 0\n0 0 0\n"
PICTURES = Path(__file__).parent.parent / "fixtures" / "pictures"

# Around the picture in the import dialog.
PADDING = 12


class Importing(WindowCase):
    def test_paste_a_matrix_and_change_the_guess(self):
        self.start()
        self.set_clipboard(MATRIX.encode())
        self.key("ctrl+v")
        self.expect("Path count", "2 paths")
        self.expect("Notice", "*The entrance was put at 1,1 and the exit at 3,3.")
        self.click("Change…")
        self.wait_for_window("Import")
        self.click("Swap Wall and Floor")
        self.key("alt+i")
        self.expect("Path count", "No *")

    def test_paste_nothing(self):
        self.start()
        self.act("paste")
        self.find("The clipboard has no text, picture or file.")
        self.quit()

    def test_paste_a_picture(self):
        path = self.write("a.maze", "#####\nS...G\n#####\n")
        self.cli("convert", path, self.folder / "a.png", "--black-on-white", "--walls", "blocks")
        self.start()
        self.set_clipboard((self.folder / "a.png").read_bytes(), "image/png")
        self.key("ctrl+v")
        self.expect("Size", "3 × 5*")

    def test_unclear_file_asks_first(self):
        self.start(self.write("a.txt", "YNY\nYYN\nNYY\n"), title="Import")
        self.expect("What is unclear", "It is not clear which symbol is the wall*")
        self.click("Swap Wall and Floor")
        self.key("alt+i")
        self.expect("Path count", "Exactly one path")

    def test_save_never_overwrites_an_import(self):
        path = self.write("homework.txt", MATRIX)
        self.start(path, title="homework*", **WITH_CHOOSER)
        self.key("ctrl+s")
        self.choose_file("Save As", self.folder / "mine")
        self.expect("Name of the maze", "mine.maze")
        self.assertEqual(path.read_text(), MATRIX)


class Pictures(WindowCase):
    def open_dialog(self, name):
        self.start(PICTURES / name, title=f"{Path(name).stem}*")
        self.click("Change…")
        self.wait_for_window("Import")
        self.expect("Preview result", "Entrance*")

    def open_two_mazes(self):
        """Side by side, in a picture of 2 by 1: one of 11 by 11 tiles, and one of 13 by 13."""
        run("convert", PICTURES / "blue-red-ends.png", PICTURES / "wide-corridors.jpg", "-resize",
            "204x204", "-bordercolor", "white", "-border", 30, "+append", self.folder / "two.png")
        self.start(self.folder / "two.png", title="Import")
        self.expect("What is unclear", "The picture has more than one maze*")

    def point(self, across, down, aspect=1):
        """From shares of what is shown, whose width is aspect times its height."""
        x, y, width, height = self.place("Picture")
        shown = min((width - 2 * PADDING) / aspect, height - 2 * PADDING)
        return (round(x + width / 2 + (across - 0.5) * shown * aspect),
                round(y + height / 2 + (down - 0.5) * shown))

    def drag_between(self, start, end):
        run("xdotool", "mousemove", *start, "mousedown", 1, "sleep", 0.1, "mousemove", *end,
            "sleep", 0.1, "mouseup", 1)

    def import_it(self, size):
        self.wait(lambda: self.find("*button:Import").getState().contains(pyatspi.STATE_SENSITIVE),
                  "the reading")
        self.key("alt+i")
        self.expect("Size", size)

    def test_crop_with_the_pointer(self):
        self.open_two_mazes()
        self.drag_between(self.point(0.47, 0.95, 2), self.point(0.03, 0.05, 2))
        self.expect("What is unclear", "Check the preview*")
        self.expect("Preview result", "*Shortest: 36 steps")
        self.drag_between(self.point(0.47, 0.5, 2), self.point(0.98, 0.5, 2))
        self.expect("What is unclear", "The picture has more than one maze*")
        self.drag_between(self.point(0.03, 0.5, 2), self.point(0.5, 0.5, 2))
        self.expect("Preview result", "*Shortest: 54 steps")
        self.expect("What is unclear", "Check the preview*")
        self.import_it("13 × 13*")

    def test_crop_with_the_keys(self):
        self.open_two_mazes()
        self.key(*["shift+Left"] * 26)
        self.expect("What is unclear", "Check the preview*")
        self.expect("Preview result", "*Shortest: 36 steps")
        self.key("alt+o")
        self.expect("What is unclear", "The picture has more than one maze*")

    def test_ends_by_pointer_and_keys(self):
        self.open_dialog("blue-red-ends.png")
        self.key("alt+e")
        run("xdotool", "mousemove", *self.point(0.1, 0.9), "click", 1)
        self.expect("Preview result", "Entrance 10,2 · Exit 10,10*")
        self.key("alt+x", "Up", "Up")
        self.expect("Preview result", "Entrance 10,2 · Exit 8,10*")
        steps = self.text("Preview result").split()[-2]
        self.assertIn(f"Steps: {steps}\n", self.cli("solve", PICTURES / "blue-red-ends.png",
                                                    "--from", "10,2", "--goal", "8,10"))
        self.import_it("11 × 11*")
        self.click("Change…")
        self.expect("Preview result", "Entrance 10,2 · Exit 8,10*")

    def test_a_doubt_can_be_accepted(self):
        self.start(PICTURES / "freehand.png", title="Import")
        self.expect("Preview result", "*Rings mark what is unclear")
        self.import_it("29 × 29*")

    def test_no_grid_is_said_and_a_size_can_be_given(self):
        self.start(PICTURES / "circular.jpg", title="Import")
        self.expect("What is unclear", "The picture shows no grid*")
        self.key("alt+i")
        self.assertIn("Import", self.titles())
        self.key("alt+r", "ctrl+a", "3", "0", "alt+l", "ctrl+a", "4", "0", "Tab")
        self.expect("What is unclear", "Check the preview*")
        self.import_it("30 × 40*")


if __name__ == "__main__":
    tap.main()
