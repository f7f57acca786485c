"""Figures for a report and a screen for a lecture, in the real window."""
import subprocess

import pyatspi
import tap
from driver import WITH_CHOOSER, WindowCase, place_of

RINGS = "S....\n.#.#.\n....G\n"


class Report(WindowCase):
    def start_search(self, **variables):
        self.path = self.write("a.maze", RINGS)
        self.start(self.path, title="a.maze*", **variables)
        self.act("solver", "<'bfs'>")
        self.act("solve")
        self.expect("Search result", "Breadth-first*[0-9]*")
        self.key("Home", "Right", "Right", "Right")
        self.expect("Search result", "*step 3 of*")

    def test_copy_export_and_remember(self):
        self.start_search(**WITH_CHOOSER)
        self.key("ctrl+alt+c")
        self.expect("Notice", "Copied.")
        figure = self.folder / "figure.png"
        self.cli("convert", self.path, figure, "--search", "bfs", "--step", 3, "--numbers",
                 "--grid")
        self.assertEqual(self.clipboard("image/png"), figure.read_bytes())

        self.key("ctrl+e")
        self.wait_for_window("Export")
        self.key("alt+r")
        self.key("alt+e")
        self.choose_file("Save As", self.folder / "slide.gif")
        self.expect("Notice", "Saved as “slide.gif”.")
        self.assertTrue((self.folder / "slide.gif").read_bytes().startswith(b"GIF89a"))
        self.act("export")
        self.expect("Preview result", "* frames in *")
        self.assertTrue(self.find("Rulers").getState().contains(pyatspi.STATE_CHECKED))

    def test_lecture(self):
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        self.start_search(HOME=str(self.folder), XDG_CONFIG_HOME=str(self.folder), **WITH_CHOOSER)
        self.click("Algorithm")
        line = self.find("Current line")
        usual = self.wait(lambda: place_of(line)[3], "the pseudocode")
        self.key("F11")
        self.wait(lambda: place_of(line)[3] > usual, "larger pseudocode")
        self.key("Escape", "Escape")
        self.wait(lambda: self.place("Save")[2] > 0, "the header bar")

        self.act("compare")
        self.wait_for_window("Compare Solvers")
        self.find("Depth-first · step *")
        self.key("Home", "Right", "Right")
        self.find("Depth-first · step 2 of *")
        self.key("ctrl+p")
        self.wait_for_window("Print")
        self.click("Print to File")
        self.key("alt+p")
        self.wait(lambda: b"step 2 of" in subprocess.run(
            ["pdftotext", *self.folder.glob("*.pdf"), "-"], input=b"", capture_output=True).stdout,
            "the printed comparison")


if __name__ == "__main__":
    tap.main()
