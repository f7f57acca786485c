"""A teacher's jobs: setting mazes, marking a folder, and checking one answer."""
from pathlib import Path

import tap
from driver import WITH_CHOOSER, WindowCase

ANSWERS = Path(__file__).resolve().parents[1] / "fixtures/answers"
PATH_COLOR = "#0072B2"


class Teacher(WindowCase):
    def test_set_and_mark(self):
        mazes = self.folder / "mazes"
        mazes.mkdir()
        self.start(**WITH_CHOOSER)
        self.act("class-set")
        self.wait_for_window("Mazes for a Class")
        self.fill("spin button:How many", 3)
        self.click("Save…")
        self.choose_file("Choose a Folder for the Mazes", mazes)
        self.find("Saved 3 mazes in “mazes”*")

        (mazes / "key/02.txt").write_text("没有通路")
        (mazes / "key/03.txt").unlink()
        (mazes / "key/03.maze").unlink()
        self.act("mark-answers")
        self.wait_for_window("Mark Answers")
        self.click("The folder of mazes")
        self.choose_file("Choose the Folder of Mazes", mazes)
        self.click("The folder of answers")
        self.choose_file("Choose the Folder of Answers", mazes / "key")
        self.expect("Marks", "1 right, 1 wrong, 1 not marked")
        self.find("label:02.txt")
        self.click("Wrong: it says that there is no path*")
        self.expect("Preview result", "The maze shows a path that the answer lacks.*")
        self.click("Save the Table…")
        table = self.folder / "marks.csv"
        self.choose_file("Save As", table)
        self.wait(table.exists, "the table")
        self.assertEqual([line.split(",")[:2] for line in table.read_text().splitlines()[1:]],
                         [["01", "true"], ["02", "false"], ["03", "false"]])
        self.quit()

    def test_an_answer_pasted_over_its_maze_is_marked(self):
        self.start(ANSWERS / "textbook.maze", title="*– Mazewright", **WITH_CHOOSER)
        self.find("8 paths")
        self.set_clipboard((ANSWERS / "from-the-exit.txt").read_bytes())
        self.key("ctrl+v")
        self.expect("Marking", "Right: a path of 19 steps*")

    def test_set_hexagons_with_a_key_from_zero(self):
        mazes = self.folder / "mazes"
        mazes.mkdir()
        self.start(**WITH_CHOOSER)
        self.act_on_app("count-from-zero")
        self.act("class-set")
        self.wait_for_window("Mazes for a Class")
        self.fill("spin button:How many", 2)
        self.click("Hexagons")
        self.expect("Preview result", "The first maze")
        self.click("Save…")
        self.choose_file("Choose a Folder for the Mazes", mazes)
        self.find("Saved 2 mazes in “mazes”*")
        self.assertIn("board: hex", (mazes / "02.maze").read_text())
        marks = self.cli("mark", mazes, mazes / "key", "--strict", "--origin=0")
        self.assertEqual([line.split(",")[1] for line in marks.splitlines()[1:]], ["true"] * 2)

    def test_pasted_answers_are_drawn_over_a_search(self):
        self.start_with((ANSWERS / "textbook.maze").read_text())
        self.act("solve")
        self.click("Facts")
        self.fill("Answer", (ANSWERS / "from-the-exit.txt").read_text())
        self.expect("Marking", "Right: a path of 19 steps*")
        self.expect("What was assumed", "*backwards*")
        self.expect_color((2, 2), PATH_COLOR)

        self.fill("Answer", (ANSWERS / "all-but-one.txt").read_text())
        self.expect("Marking", "Wrong: 7 listed, 0 wrong, 0 repeated, 1 missing.*")
        self.expect_color((4, 6), PATH_COLOR)
        self.click("It should list all paths")
        self.expect("Marking", "Right: a path of 19 steps*")
        self.quit()


if __name__ == "__main__":
    tap.main()
