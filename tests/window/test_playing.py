"""Play mode, in the real window."""
import re

import tap
from driver import APP_ID, WindowCase, look_for, run

BEND = "S...\n###.\nG...\n"


class Playing(WindowCase):
    def play(self, maze):
        path = self.start_with(maze)
        self.click("Play")
        self.expect("Steps taken", "0 steps")
        return path

    def test_win_by_keys(self):
        self.play(BEND)
        self.assertIsNone(look_for("Path count"))
        self.assertIsNone(look_for("Solve"))
        self.key("Right", "d", "z", "D", "Right", "s", "Down", "a", "Left", "Left")
        self.expect("Outcome", "You win: you reached the exit")
        self.expect("Result", "* · 10 steps · shortest: 8 steps")
        self.click("Replay")
        self.key("q")
        self.expect("Path count", "Exactly one path")
        self.expect("Name of the maze", "a.maze")
        self.quit()

    def test_win_by_no_path(self):
        self.play("S.#.G\n")
        self.click("There is no path")
        self.expect("Outcome", "You win: there is no path")
        self.find("Wall in the way")

    def test_lose_by_a_wrong_claim_and_restart(self):
        self.play(BEND)
        self.key("Right")
        self.click("There is no path")
        self.expect("Outcome", "You lose: there is a path")
        self.key("r")
        self.expect("Steps taken", "0 steps")

    def test_lose_by_time(self):
        self.play("maze 1\ntime-limit: 1\n\n" + BEND)
        self.key("x", "Right")
        self.expect("Outcome", "You lose: time ran out")
        self.assertIsNone(look_for("Shortest path"))
        self.click("Show the Way")
        self.find("Shortest path")
        self.key("Return")
        self.expect("Steps taken", "0 steps")

    def test_held_key_click_and_help(self):
        self.play(BEND)
        run("xdotool", "keydown", "Right")
        self.expect("Steps taken", "3 steps")
        run("xdotool", "keyup", "Right")
        self.drag((3, 4))
        self.expect("Steps taken", "5 steps")
        self.click("Walk it for me")
        self.expect("Outcome", "You win, with help*")

    def test_diagonals_by_two_arrows_and_the_number_pad(self):
        self.play("maze 2\ndiagonals: free\n\nS###\n#.##\n##3#\n#.##\n##G#\n")
        run("xdotool", "keydown", "Down", "keydown", "Right", "keyup", "Down", "keyup", "Right")
        self.expect("Steps taken", "1 step")
        self.key("KP_Next", "KP_End")
        self.expect("Steps taken", "3 steps")
        self.key("KP_3")
        self.expect("Result", "* · 4 steps · cost 6, cheapest 6")

    def test_new_game_pauses_and_deals(self):
        self.play(BEND)
        self.key("n")
        self.wait_for_window("New Game")
        self.find("Paused")
        self.click("Single Game")
        self.click("*button:Hard")
        self.expect("text:Game code", "H-*")
        self.fill("text:Game code", "ec-12")
        self.click("push button:*Start")
        self.expect("Position", "Game code EC-12 *")
        self.expect("Size", "13 × 19 tiles")
        self.wait_for_window("Game EC-12*")
        self.key("Escape")
        self.expect("Size", "3 × 4 tiles")
        self.wait_for_window("a.maze*")

    def test_journey_goes_on_and_survives_quitting(self):
        self.play(BEND)
        self.key("n")
        self.wait_for_window("New Game")
        self.key("Return")
        self.wait_for_window("Level 1: *")
        self.expect("Name of the maze", "Level 1")
        self.assertIsNone(look_for("There is no path"))
        self.key("g")
        self.expect("Stars", "★☆☆")
        self.key("Return")
        self.wait_for_window("Level 2: *")
        self.key("Left", "Up", "Right", "Down")
        self.expect("Steps taken", "[1-9]*")
        self.key("Escape")
        self.click("Play")
        self.wait_for_window("Level 2: *")
        self.key("r")
        self.expect("Steps taken", "0 steps")
        self.key("Left", "Up", "Right", "Down", "p")
        self.find("Paused")
        steps = self.text("Steps taken")
        self.quit()

        self.start_with(BEND)
        self.click("Play")
        self.expect("Steps taken", steps)
        self.key("n")
        self.find("Level 2: * · 1 of 72 stars")

    def test_editing_choices_are_disabled(self):
        def expect_tool(pattern):
            self.wait(lambda: re.search(pattern, run(
                "gdbus", "call", "--session", "-d", APP_ID, "-o",
                f"/{APP_ID.replace('.', '/')}/window/1", "-m", "org.gtk.Actions.Describe", "tool")),
                pattern)

        self.play(BEND)
        self.act("tool", "<'exit'>")
        expect_tool("false.*wall")
        self.key("Escape")
        expect_tool("true.*wall")
        self.key("4")
        expect_tool("true.*exit")

    def test_choice_of_entrance(self):
        self.play("S.#SG\n")
        self.click("Start At")
        self.find_in_menu("Entrance at Row 1, Column 4")
        self.key("Down", "Return")
        self.wait(lambda: self.key("Right") or look_for("Outcome"), "the exit")


class Monsters(WindowCase):
    def test_monster_and_time_limit_are_saved(self):
        path = self.start_with("S.....G\n###.###\n###.###\n###.###\n")
        self.click("Monster")
        self.drag((1, 4), (4, 4))
        self.expect("Verdict", "Winnable")
        self.click("Verdict")
        self.wait_for_window("Properties")
        self.key("Tab", "1", "Return")
        self.expect("Verdict", "Not winnable · 0:01")
        self.wait_for_window("• a.maze*")
        self.saved_tiles(path)
        self.assertIn("time-limit: 1\nmonster: 1,4 DDD\n", path.read_text())

    def test_examples_open_from_the_welcome(self):
        self.start()
        self.click("Examples…")
        self.wait_for_window("Examples")
        _, _, width, height = self.place("Examples")
        self.assertTrue(width <= 800 and height <= 560, (width, height))
        self.click("push button:The Sentry")
        self.expect("Name of the maze", "The Sentry")
        self.expect("Verdict", "Winnable*")


if __name__ == "__main__":
    tap.main()
