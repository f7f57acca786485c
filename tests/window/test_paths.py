"""Solving, the list of paths and Auto mode, in the real window."""
import tap
from driver import WindowCase, look_for, run

RINGS = "S....\n.#.#.\n....G\n"
PATH_BLUE = "#0072B2"
PAPER = "#FFFDF7"


class Auto(WindowCase):
    def test_step_through_all_paths(self):
        self.start_with(RINGS)
        self.click("Auto")
        self.expect("Now showing", "Path 1 of 4")
        self.expect_color((2, 1), PATH_BLUE)
        for number in (2, 3, 4):
            self.click("Next Path")
            self.expect("Now showing", f"Path {number} of 4")
        self.click("Previous Path")
        self.expect("Now showing", "Path 3 of 4")
        self.expect_color((1, 4), PATH_BLUE)
        self.key("Home")
        self.expect("Now showing", "Path 1 of 4")
        self.key("Right")
        self.expect("Now showing", "Path 2 of 4")

        self.key("space")
        self.expect("Now showing", "Path 4 of 4")
        self.find("Play All Paths")
        self.quit()

    def test_wall_across_the_path(self):
        self.start_with(RINGS)
        self.click("Auto")
        self.expect_color((3, 2), PATH_BLUE)
        self.click("Wall")
        self.drag((2, 1))
        self.expect_color((3, 2), PAPER)
        self.click("Auto")
        self.expect("Now showing", "Path 1 of 2")


class Panel(WindowCase):
    def test_selecting_a_row_draws_it(self):
        self.start_with(RINGS)
        self.expect("Path count", "4 paths")
        self.find("10 steps · 4 turns")
        self.expect_color((1, 4), PAPER)
        self.click("Path 3")
        self.expect_color((1, 4), PATH_BLUE)

    def test_list_goes_on_as_it_is_scrolled(self):
        self.start_with("S" + "." * 49 + "\n" + ("." * 50 + "\n") * 48 + "." * 49 + "G\n")
        self.click("Path 2")
        self.wait(lambda: self.key("End") or look_for("Path 2,000"), "the list to go on")


class Solving(WindowCase):
    def test_search_plays_and_steps_both_ways(self):
        self.start_with(RINGS)
        self.act("solver", "<'dfs'>")
        self.click("Solve")
        self.expect("Search result", "Depth-first · 6 steps · 7 tiles visited · *")
        self.expect_color((1.5, 5), PATH_BLUE)  # Between the numbers of two tiles.
        self.key("Left", "Left")
        self.expect("Search result", "Depth-first · step 5 of 7")
        self.click("Next Step")
        self.expect("Search result", "* step 6 of 7")
        self.key("Escape")
        self.expect_color((1, 4), PAPER)

    def test_no_path_and_no_entrance(self):
        self.start_with("S.#G\n")
        self.key("F5")
        self.expect("Search result", "*No path*")
        self.drag((1, 1))
        self.key("F5")
        self.expect("Notice", "There is no entrance*")


class Looks(WindowCase):
    def test_chinese_and_dark(self):
        self.start(self.write("a.maze", RINGS), LANGUAGE="zh_CN", GTK_THEME="Default:dark")
        self.expect("路径总数", "4 条路径")
        x, y, _, _ = self.place("迷宫")
        self.wait(lambda: "#1C1D21" in run("import", "-window", "root", "-crop",
                                           f"1x1+{x + 9}+{y + 9}", "-depth", 8, "txt:-"), "dark")

    def test_fits_a_small_screen(self):
        self.start_with(RINGS)
        self.key("F5")
        run("xdotool", "getactivewindow", "windowsize", 800, 560)
        self.wait(lambda: self.place("Wall")[2] < 50, "the tools to drop their names")
        self.assertIn("800x560", run("xdotool", "getactivewindow", "getwindowgeometry"))

    def test_toolbar_settles_at_every_width(self):
        self.start_with(RINGS)
        for width in range(1010, 900, -12):
            run("xdotool", "getactivewindow", "windowsize", "--sync", width, 560)
            self.wait(lambda: sum(self.place("Side Panel")[::2]) < sum(self.place("Fit")[::2]) + 40
                      and len({self.place("Wall") for _ in range(4)}) == 1, f"rest at {width}")

    def test_about_and_keys(self):
        self.start()
        self.key("ctrl+question")
        self.find("Move the cursor")
        self.wait_for_window("Keyboard Shortcuts")
        self.key("Escape")
        self.wait_for_window("Garden*")
        self.key("F10", "Up", "Return")
        self.wait_for_window("About Mazewright")
        self.quit()


if __name__ == "__main__":
    tap.main()
