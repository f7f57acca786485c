"""The total, the histogram, jumps, the heat map, copying and exporting, in the real window."""
import tap
from driver import WindowCase, run


def room(side):
    return "S" + "\n".join(["." * side] * side)[1:-1] + "G\n"


class Counting(WindowCase):
    def paste_into_entry(self):
        self.key("ctrl+l", "ctrl+v")

    def test_total_and_jumps(self):
        self.start_with(room(8))
        self.expect("Path count", "789,360,053,252 paths")
        self.expect("Path lengths", "Shortest: 14 steps (3,432 paths) · longest:?62")
        self.click("Auto")
        self.key("ctrl+l")
        self.key("1", "e", "9", "Return")
        self.expect("Now showing", "Path 1,000,000,000 of 789,360,053,252")
        self.click("Previous Path")
        self.expect("Now showing", "Path 999,999,999 of *")
        self.click("Last")
        self.expect("Now showing", "Path 789,360,053,252 of *")
        self.click("Random")
        self.wait(lambda: not self.text("Now showing").startswith("Path 789,360,053,252"), "a path")

        x, y, width, height = self.place("Histogram")
        run("xdotool", "mousemove", x + width * 4 // 50, y + height // 2, "click", 1)
        self.expect("Now showing", "Path 3,433 of *")
        self.act("go-to", "<'1e13'>")
        self.expect("Notice", "No path has that number")
        self.quit()

    def test_heat_map(self):
        self.start_with("S....\n.#.##\n...##\n")
        self.key("4")
        self.drag((1, 5))
        self.expect("Path count", "2 paths")
        self.click("View")
        self.find_in_menu("Heat Map")
        self.key("Down", "Down", "Return")
        self.expect_color((2, 1), "#F39B59")
        self.find("on every path")
        run("xdotool", "mousemove", *self.locate((1, 4))[0])
        self.expect("Position", "*on every path")
        run("xdotool", "mousemove", *self.locate((3, 2))[0])
        self.expect("Position", "*on 50.0% of paths")

    def test_copying(self):
        self.start_with(room(8))
        self.expect("Path count", "789,*")
        self.click("All Digits")
        self.find("All 12 digits")
        self.find("Copy the Number").queryAction().doAction(0)
        self.expect("Notice", "Copied.")
        self.paste_into_entry()
        self.expect("Go to path", "789360053252")

        self.click("Path 1")
        self.expect_color((2, 1), "#0072B2")
        self.act("copy-path", "<'triples'>")
        self.paste_into_entry()
        self.expect("Go to path", "(1,1,2) (2,1,2) * (8,7,1) (8,8,0)")

    def test_export_shows_how_positions_count(self):
        self.start_with("S.\n.G\n")
        self.expect("Path count", "2 paths")
        self.act("export-paths")
        self.wait_for_window("Export Paths")
        self.expect("Preview", "1,1 DR")
        self.key("alt+0")
        self.expect("Preview", "0,0 DR")

    def test_export(self):
        maze = self.start_with(room(6))
        self.expect("Path count", "1,262,816 paths")
        self.click("Export Paths…")
        self.wait_for_window("Export Paths")
        self.fill("text:From path", "1,000,000")
        self.find("Give two path numbers*")
        self.fill("text:To path", 1000004)
        self.key("Return")
        self.choose_file("Save As", self.folder / "out.txt")
        self.expect("Notice", "*out.txt*")
        self.assertEqual((self.folder / "out.txt").read_text(),
                         self.cli("paths", maze, "--number", 1000000, "--limit", 5))

    def test_counting_longer_can_be_cancelled(self):
        self.start_with(room(18))
        self.expect("Path count", "*at least *")
        self.click("Count Longer")
        self.click("push button:Cancel")
        self.expect("Out of reach", "The exact count*")
        self.drag((1, 2), (2, 2), (2, 1))
        self.expect("Path count", "No path")


if __name__ == "__main__":
    tap.main()
