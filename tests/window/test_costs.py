"""Diagonals and costly ground, in the real window."""
import time

import tap
from driver import WITH_CHOOSER, WindowCase, look_for

SQUEEZE = "S#.\n#.#\n.#G\n"
SWAMP = "maze 2\nsize: 3x5\n\nS999G\n.###.\n.....\n"
OCTILE = "maze 2\nsize: 3x5\ndiagonals: octile\n\nS....\n.....\n....G\n"
PATH_BLUE = "#0072B2"


class Costs(WindowCase):
    def pick(self, name, *keys):
        self.click(name)
        self.find("list item:*")
        self.key(*keys, "Return")

    def test_no_path_offers_diagonals(self):
        path = self.start_with(SQUEEZE)
        self.expect("Path lengths", "There would be one with free diagonals*")
        self.click("Allow Diagonals")
        self.expect("Path count", "Exactly one path")
        self.expect("Rule for diagonals", "Free Diagonals")
        self.click("Auto")
        self.expect("Path as text", "1,1 33")
        self.saved_tiles(path)
        self.assertIn("diagonals: free\n", path.read_text())
        self.key("ctrl+z")
        self.expect("Path count", "No path")

    def test_rule_in_new_and_in_the_properties(self):
        self.start()
        self.key("ctrl+n")
        self.wait_for_window("New Maze")
        self.pick("combo box:Diagonals", "End")
        self.click("*button:Create")
        self.expect("Rule for diagonals", "Octile Diagonals")
        self.act("properties")
        self.wait_for_window("Properties")
        self.pick("combo box:Diagonals", "Home", "Down")
        self.click("*button:Apply")
        self.expect("Rule for diagonals", "Free Diagonals")

    def test_rule_and_costs_in_the_import_dialog(self):
        self.start(self.write("a.txt", "1 -1 5 7\n-1 3 -1 2\n4 -1 9 1\n7 5 3 1\n"), title="*")
        self.wait(lambda: self.act("change-import") or "Import" in self.titles() or time.sleep(1),
                  "the dialog")
        self.pick("combo box:Diagonals", "Home", "Down")
        self.click("*button:Import")
        self.expect("Rule for diagonals", "Free Diagonals")
        self.expect("Cheapest path", "* steps · cost *")

    def test_ticking_costs_makes_every_digit_one(self):
        self.start(self.write("a.csv", "1,3,1\n1,5,1\n4,2,1\n"), title="*")
        self.wait(lambda: self.act("change-import") or "Import" in self.titles() or time.sleep(1),
                  "the dialog")
        self.click("check box:*costs*")
        self.click("*button:Import")
        self.expect("Cheapest path", "4 steps · cost 6 · no path has fewer steps")
        self.assertIsNone(look_for("Path with the fewest steps"))

    def test_search_on_show_follows_the_weight(self):
        self.start_with(SWAMP)
        self.key("F5")
        self.expect("Search result", "*8 steps · cost 8*")
        self.act("weight", "<50.0>")
        self.expect("Search result", "*4 steps · cost 28*")

    def test_ground_tool_paints_and_erases(self):
        path = self.start_with("S....\n.....\n....G\n")
        self.click("Ground")
        self.key("6", "6", "b")
        self.drag((1, 2), (2, 4), pause=0.3)
        self.key("p")
        self.drag((1, 3), button=3)
        self.assertEqual(self.saved_tiles(path), ["S7.7.", ".777.", "....G"])

    def test_cheapest_path_stands_beside_the_shortest(self):
        self.start_with(SWAMP)
        self.expect("Path with the fewest steps", "4 steps · cost 28")
        self.expect("Cheapest path", "8 steps · cost 8")
        self.click("*button:Cheapest")
        self.expect("Path as text", "1,1 DDRRRRUU")
        self.expect_color((3, 2), PATH_BLUE)
        self.click("*button:Fewest Steps")
        self.expect("Path as text", "1,1 RRRR")
        self.act("solver", "<'bfs'>")
        self.key("F5")
        self.expect("Search result", "*4 steps · cost 28*may not be the cheapest")
        self.find("Show Cheapest")

    def test_heuristic_that_overestimates_says_so(self):
        self.start_with(OCTILE)
        self.click("Algorithm")
        self.find("Weight")
        self.assertIsNone(look_for("Caveat"))
        self.pick("combo box:Heuristic", "Down")
        self.expect("Caveat", "This heuristic overestimates*")
        self.act("heuristic", "<'octile'>")
        self.wait(lambda: look_for("Caveat") is None, "the caveat to go")
        self.act("weight", "<2.0>")
        self.expect("Caveat", "With a weight above 1*")

    def test_race_of_heuristics(self):
        self.start(self.write("a.maze", OCTILE), title="a.maze*", **WITH_CHOOSER)
        self.act("weight", "<1.1>")
        self.act("compare")
        self.wait_for_window("Compare Solvers")
        self.pick("combo box:Solver", "Down", "Down")
        self.pick("combo box:Heuristic", "End")
        self.click("Save as CSV…")
        path = self.folder / "race.csv"
        self.choose_file("Save As", path)
        self.wait(path.exists, "the table")
        blind, _, guided = [line.split(",") for line in path.read_text().splitlines()[1:]]
        self.assertEqual((blind[0], blind[6], guided[0]), ("astar", "zero", "astar"))
        self.assertGreater(int(blind[3]), int(guided[3]))
        self.assertAlmostEqual(float(guided[7]), 2 + 2 * 2 ** 0.5)
        self.assertEqual(guided[8], "1.1")


if __name__ == "__main__":
    tap.main()
