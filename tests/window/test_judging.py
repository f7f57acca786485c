"""Testing a maze solver, in the real window."""
import shlex
import sys
from pathlib import Path

import tap
from driver import WindowCase

SOLVER = Path(__file__).resolve().parents[1] / "support/solver.py"


def is_alive(number):
    try:
        return Path(f"/proc/{number}/cmdline").read_bytes() != b""
    except OSError:
        return False


class Judging(WindowCase):
    def open_tester(self):
        self.act("test-program")
        self.wait_for_window("Test a Program")

    def run_program(self, command):
        self.fill("text:Command", command)
        self.key("alt+m", "Return")

    def use_own_maze(self):
        self.click("More options")
        self.find("*Use Only the Maze*")
        self.key("alt+e", "Escape")

    def test_from_the_example_to_the_smallest_maze(self):
        self.start_with("S....\n.#.#.\n.#.#.\nG....\n")
        self.open_tester()
        self.expect("Sample input", "3 4\nS...\n.#..\n#..G")
        self.write("example.py", self.text("Example program"))
        self.fill("text:Folder", self.folder)
        self.use_own_maze()
        self.run_program("./a.out")
        self.expect("Details", f"*no program*{self.folder}*")
        self.run_program("example.py")
        self.expect("Details", "*cannot be run as it is*")
        self.run_program(shlex.join([sys.executable, "example.py"]))
        self.expect("Progress", "Passed on 1 maze")

        command = shlex.join([sys.executable, "-ES", str(SOLVER), "dfs"])
        self.run_program(command)
        self.expect("Cause", "*3 steps, but the shortest has 1*")
        self.expect("text:Smallest maze", "2 2\nS.\nG.")
        self.click("Open in the Editor")
        self.wait_for_window("*Mazewright")
        self.expect("Size", "2 × 2*")
        self.expect("Name of the maze", "Smallest maze")

        self.open_tester()
        self.key("Escape")
        self.wait(lambda: "Test a Program" not in self.titles(), "the window to close")
        self.open_tester()
        self.expect("text:Command", command)
        self.expect("text:Folder", str(self.folder))
        self.quit()

    def test_nothing_outlives_cancel_or_the_window(self):
        def children():
            return [path.name for path in self.folder.iterdir() if path.name.isdigit()]

        self.start_with("S.G\n")
        self.open_tester()
        self.fill("text:Folder", self.folder)
        for stop in [lambda: self.click("Cancel"), lambda: self.key("Escape"),
                     lambda: self.key("ctrl+q")]:
            known = len(children())
            self.open_tester()
            self.run_program("sh -c 'sleep 100 & : > $!; wait'")
            self.wait(lambda: len(children()) >= known + 2, "the programs to start")
            stop()
            self.wait(lambda: not any(map(is_alive, children())), "them to end", may_end=True)
            self.assertLess(len(children()), known + 10, "they ended only at their time limit")
        self.wait_for_exit()


if __name__ == "__main__":
    tap.main()
