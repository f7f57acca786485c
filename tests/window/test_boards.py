"""Making and editing mazes on the boards of cells, in the real window."""
import math
import re

import pyatspi

import tap
from driver import MARGIN, MAX_TILE, WindowCase, look_for, run


def is_sensitive(node):
    node.clearCache()
    return node.getState().contains(pyatspi.STATE_SENSITIVE)


class Boards(WindowCase):
    def point(self, width, height, x, y):
        """On the screen, for a point that is counted from the middle of a picture, in tiles."""
        left, top, room_across, room_down = self.place("Maze")
        tile = min((room_across - 2 * MARGIN) // width, (room_down - 2 * MARGIN) // height,
                   MAX_TILE)
        return int(left + room_across / 2 + x * tile), int(top + room_down / 2 + y * tile)

    def test_carve_a_circle_by_pointer_and_keys(self):
        self.start()
        self.click("New")
        self.wait_for_window("New Maze")
        self.click("Circle")
        run("xdotool", "mousemove", 0, 0)
        self.find("with the middle")
        self.fill("spin button:Rings", 3)
        self.key("alt+r")
        self.expect("Size", "3 rings")
        self.wait_for_window("Untitled*")
        self.expect("Path count", "No path")

        # From the entrance, just left of the top, straight to the middle.
        entrance = self.point(14, 14, -5 * math.sin(math.pi / 12), -5 * math.cos(math.pi / 12))
        run("xdotool", "mousemove", *entrance, "mousedown", 1, "sleep", 0.2,
            "mousemove", *self.point(14, 14, 0, 0), "sleep", 0.2, "mouseup", 1)
        self.expect("Path count", "Exactly one path")
        self.expect("Position", "Ring 1, place 1*")

        self.key("Left")
        self.find("Ring 1, place 1, outwards: a wall.")
        self.key("space")
        self.find("Ring 1, place 1, outwards: no wall.")
        self.key("1", "space")
        self.find("Ring 1, place 1, outwards: a wall.")
        self.key("ctrl+z")
        self.find("Ring 1, place 1, outwards: no wall.")
        self.key("t")
        self.find("label:That needs square tiles*")

        self.act("mode", "<'play'>")
        self.act("mode", "<'edit'>")
        self.wait(lambda: is_sensitive(self.find("Wall")), "the tools to come back")
        self.assertFalse(is_sensitive(self.find("Ground")))

    def test_generate_resize_and_recover_levels(self):
        self.start()
        self.act("generator", "<'eller'>")
        self.key("ctrl+g")
        self.wait_for_window("Generate a Maze")
        self.click("Levels")
        run("xdotool", "mousemove", 0, 0)  # GTK 4.8 warns of a tooltip behind a dialog.
        self.fill("spin button:Levels", 2)
        self.expect("Preview result", "*Shortest*")
        self.key("alt+g")
        self.expect("Size", "2 levels of *")
        self.wait_for_window("*Mazewright")
        self.expect("Path count", "[1-9]* paths")

        self.act("resize")
        self.wait_for_window("Resize")
        self.fill("spin button:Levels", 4)
        self.key("alt+s")
        self.expect("Size", "4 levels of *")

        # Unsaved work on a board outlives the program.
        self.wait(lambda: any("levels: 4" in draft.read_text()
                              for draft in self.folder.rglob("*.maze")), "a draft")
        self.stop()
        self.start()
        self.expect("Notice", "This unsaved work was recovered*")
        self.expect("Size", "4 levels of *")

    def lightest_colour(self, name):
        x, y, width, height = self.place(name)
        pixels = run("import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}", "-depth", 8,
                     "txt:-")
        return max(map(bytes.fromhex, re.findall(r"#(\w{6})", pixels)), key=sum)

    def test_the_window_speaks_of_the_board_that_it_has(self):
        path = self.folder / "heart.maze"
        self.cli("generate", "--board", "hex", "--size", "11x13", "--shape", "heart", "-o", path)
        n_cells = re.search(r"Open cells: (\d+)", self.cli("info", path))[1]
        self.start(path, title="heart.maze *", GTK_THEME="Adwaita:dark")
        self.assertLess(int(n_cells), 11 * 13)
        self.find(f"label:{n_cells} cells")

        self.act("order", "<'NESW'>")
        self.act("solver", "<'dfs'>")
        self.click("*:Algorithm")
        self.expect("Each move of this board once*", "R31L79")
        self.fill("Each move of this board once*", "97l13r")
        self.act("solve")
        self.act("go-last")
        self.click("*:All Paths")
        self.find(self.cli("solve", path, "--algorithm", "dfs", "--order", "97L13R").split("\n")[0])

        self.click("combo box:Solver")
        self.find("That needs square tiles*")
        self.key("Escape")
        run("xdotool", "mousemove", 0, 0)

        self.act("compare")
        self.find("label:Cells visited")
        self.key("Escape")
        self.wait_for_window("heart.maze *")

        self.act("export")
        self.wait_for_window("Export")
        self.find("spin button:Pixels a half cell")
        self.assertIsNone(look_for("combo box:Walls"))
        self.click("combo box:Format")
        self.key("End", "Up", "Return")
        self.expect("Preview result", "This format holds only squares*")
        self.wait(lambda: (colour := self.lightest_colour("Preview result"))[0] > 200 and
                  80 < colour[1] < 160, "a red that can be read on the dark ground")
        self.key("Escape")
        self.wait_for_window("heart.maze *")

        self.act("open-example", "<'garden'>")
        self.click("*:Algorithm")
        self.expect("Each direction once*", "NESW")


if __name__ == "__main__":
    tap.main()
