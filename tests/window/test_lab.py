"""Watching algorithms, comparing them and marking answers, in the real window."""
import tap
from driver import APP_ID, WindowCase, run

RINGS = "S....\n.#.#.\n....G\n"


class Lab(WindowCase):
    def test_pseudocode_and_queue_follow_the_step(self):
        self.start_with(RINGS)
        self.click("Algorithm")
        self.act("solver", "<'bfs'>")
        self.click("Solve")
        self.expect("Search result", "*6 steps*")
        self.key("Home", "Right", "Right", "Right")
        self.expect("Current line", "add its unseen neighbours*")
        self.expect("Size of the list", "Queue, front first: 2")
        self.expect("Entries of the list", "(1,2)  g=1\n(2,1)  g=1")
        self.quit()

    def test_order_of_neighbours_and_the_shortest(self):
        self.start_with(RINGS)
        self.click("Algorithm")
        self.act("solver", "<'dfs'>")
        self.fill("text:Order of neighbours", "NSEW")
        self.click("Solve")
        self.expect("Search result", "*10 steps*may not be the shortest")
        self.click("Show Shortest")

    def test_a_student_compares_a_textbook_maze(self):
        maze = self.write("a.txt", "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n")
        self.start(maze)
        self.find("The entrance was put at 2,2 and the exit at 4,4.")
        self.click("Count from 0, as textbooks do*")
        self.find("The entrance was put at 1,1 and the exit at 3,3.")
        for action, state in ("wall-style", "<'blocks'>"), ("snap", "<false>"):
            self.assertIn(state, run("gdbus", "call", "--session", "-d", APP_ID, "-o",
                                     f"/{APP_ID.replace('.', '/')}/window/1", "-m",
                                     "org.gtk.Actions.Describe", action))
        self.act("mode", "<'auto'>")
        self.act("path-order", "<'depth-first'>")
        self.fill("text:Depth-first order", "北东南西")
        self.click("Export Paths…")
        self.wait_for_window("Export Paths")
        self.expect("Preview", "1,1 RRDD")
        self.key("Return")
        self.choose_file("Save As", self.folder / "out.csv")
        self.wait((self.folder / "out.csv").exists, "the table")
        self.assertEqual((self.folder / "out.csv").read_text(),
                         'number,steps,path,cost\n1,4,"1,1 RRDD",4\n2,4,"1,1 DDRR",4\n')

        self.click("Algorithm")
        self.act("solver", "<'dfs'>")
        self.click("Solve")
        self.expect("Search result", "*4 steps*")
        self.key("Home", "Right", "Right")
        self.expect("Entries of the list", "(1,2)  next: N\n(1,1)  next: S")

    def test_a_g_is_lowered(self):
        self.start_with("maze 2\ndiagonals: octile\n\nS..G\n.9..\n")
        self.click("Algorithm")
        self.act("solver", "<'dijkstra'>")
        self.click("Solve")
        self.expect("Search result", "*3 steps*")
        self.key("Home", *["Right"] * 5)
        self.expect("Current line", "lower the g*")
        self.expect("Entries of the list", "(2,1)  g=1\n(2,2)  g=12.73→10")

    def test_watch_a_generator(self):
        self.start_with(RINGS)
        self.key("ctrl+g")
        self.wait_for_window("Generate a Maze")
        self.key("alt+h")
        self.expect("Search result", "Backtracker · step *")
        self.wait_for_window("• Untitled*")
        self.key("Home", "Right")
        self.expect("Search result", "Backtracker · step 1 of *")

    def test_facts_and_marking(self):
        self.start_with(RINGS)
        self.click("Facts")
        self.find("*.? of 10")
        self.click("Answer")
        run("xdotool", "type", "RD")
        self.expect("Marking", "Wrong at step 2, to row 2, column 2: it walks into a wall.")
        self.key("BackSpace")
        run("xdotool", "type", "RRRDD")
        self.expect("Marking", "Right: a shortest path, of 6 steps.")
        self.expect_color((1, 4), "#0072B2")
        self.quit()

    def test_compare_and_save(self):
        self.start_with(RINGS)
        self.resize(800, 560)
        self.wait(lambda: self.place("Maze")[2] < 600, "the window to shrink")
        self.act("compare")
        self.wait_for_window("Compare Solvers")
        self.find("13")
        self.assert_fits()
        self.click("Save as CSV…")
        path = self.folder / "race.csv"
        self.choose_file("Save As", path)
        self.wait(path.exists, "the table")
        self.assertEqual([line.split(",")[:2] for line in path.read_text().splitlines()],
                         [["solver", "steps"], ["bfs", "6"], ["dfs", "6"], ["astar", "6"]])


if __name__ == "__main__":
    tap.main()
