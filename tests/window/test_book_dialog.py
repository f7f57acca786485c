"""Making a puzzle book in the real window."""
import tap
from driver import WITH_CHOOSER, WindowCase, has_text, run, windows

RING = "S..\n.#.\n..G\n"


class Book(WindowCase):
    def open_dialog(self):
        self.wait_for_window("a.maze*")
        self.act("book")
        self.wait_for_window("Puzzle Book")

    def save(self, name):
        suggestion = self.text("text:Title") + ".pdf"
        self.click("Save…")
        self.wait_for_window("Save As")
        self.wait(lambda: has_text(windows()[0], suggestion), suggestion)
        self.choose_file("Save As", self.folder / name)
        self.expect("Notice", f"Saved as “{name}”.")
        return run("pdftotext", self.folder / name, "-")

    def test_mending_a_typo_gives_the_same_book(self):
        self.start(self.write("a.maze", RING), title="a.maze*", **WITH_CHOOSER)
        self.open_dialog()
        self.fill("text:Title", "Mazse")
        self.key("alt+h", "ctrl+a", "8")
        self.expect("Page on show", "Page 1 of 10")
        self.click("Next Page")
        self.expect("Page on show", "Page 2 of 10")
        self.key("alt+i", "Page_Down", "Page_Down", "Page_Up")
        self.expect("Page on show", "Page 3 of 10")
        first = self.save("first.pdf")
        self.assertNotIn("--seed", first)

        self.open_dialog()
        self.expect("text:Title", "Mazse")
        self.fill("text:Title", "Mazes")
        self.assertEqual(self.save("second.pdf").split(), first.replace("Mazse", "Mazes").split())

    def test_a_maze_with_no_path_is_reported_and_pictures_are_saved(self):
        self.start(self.write("a.maze", "S#G\n"), title="a.maze*", **WITH_CHOOSER)
        self.open_dialog()
        self.click("From Files…")
        self.choose_file("Open the Mazes of the Book", self.folder / "a.maze")
        self.expect("Preview result", "1 maze has no path: number 1 (a.maze)")
        self.expect("Page on show", "Page 1 of 2")

        (self.folder / "out").mkdir()
        self.click("label:Separate Pictures")
        self.click("Save Pictures…")
        self.choose_file("Choose a Folder for the Mazes", self.folder / "out")
        self.expect("Saved pictures", "Saved 1 puzzle and its answer in “out”.")
        self.assertCountEqual([path.name for path in (self.folder / "out").iterdir()],
                              ["puzzle-01.png", "answer-01.png"])


if __name__ == "__main__":
    tap.main()
