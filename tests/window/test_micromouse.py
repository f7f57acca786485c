"""Running a mouse in the real window."""
import tap
from driver import WindowCase

MAZE = "#######\n#.....#\n#.###.#\n#..G#.#\n#.###.#\n#S....#\n#######\n"
MOUSE = """\
ask() { echo "$1"; read -r reply; }
for move in moveForward turnRight moveForward; do
  ask $move
  echo "did $move" >&2
done
until ask wasReset; [ "$reply" = true ]; do :; done
ask ackReset
"""
STATUS = "How the mouse is doing"


class Micromouse(WindowCase):
    def test_run_rewind_and_reset(self):
        self.write("mouse.sh", MOUSE)
        self.start_with(MAZE)
        self.act("test-program")
        self.wait_for_window("Test a Program")
        self.click("page tab:Micromouse")
        self.fill("text:*Command*", "sh mouse.sh")
        self.fill("text:*Folder*", self.folder)
        self.key("Return")
        self.expect("Score", "Score 5.5")
        self.expect("text:Log", "did moveForward\ndid turnRight\ndid moveForward\n")

        self.key("Home", "Right")
        self.expect(STATUS, "Move 1 · *paused")
        self.expect("Score", "Score 2000")
        self.expect("text:Log", "did moveForward\n")

        self.click("*button:Reset")
        self.expect(STATUS, "Move 3 · *ackReset")
        self.click("Next Step")
        self.expect(STATUS, "Move 4 of 4 · The program has ended")

        self.act("invert")
        self.expect("Why no mouse can run", "*post at 1,1 is missing")
        self.key("Escape")
        self.wait_for_window("• a.maze *")
        self.act("undo")
        self.expect("Name of the maze", "a.maze")

        self.act("test-program")
        self.wait_for_window("Test a Program")
        self.expect("text:Command", "sh mouse.sh")
        self.key("F1")
        self.wait_for_window("Help")
        self.find("*mazewright-cli mouse*")
        self.key("ctrl+w")
        self.wait_for_window("Test a Program")
        self.click("page tab:Maze Solver")
        self.expect("text:Command", "")
        self.quit()


if __name__ == "__main__":
    tap.main()
