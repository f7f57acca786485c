"""Every answer of the alerts, the choosers and the dialogs, in the real window."""
import json
import os
import tempfile
from pathlib import Path

import pyatspi
import tap
from driver import WITH_CHOOSER, WindowCase, has_text, look_for, run, windows

RING = "S..\n.#.\n..G\n"
EDITED = "S#.\n"
LONG_TITLE = "迷宫W" * 3333 + "!"

# Action, and the title of the window that it opens.
DIALOGS = {"new": "New Maze", "generate": "Generate a Maze", "resize": "Resize",
           "export": "Export", "export-paths": "Export Paths", "book": "Puzzle Book",
           "properties": "Properties", "examples": "Examples", "new-game": "New Game"}


class DialogCase(WindowCase):
    def open(self, maze=RING, **variables):
        """Memory that is used after it is freed then holds nonsense, also without a sanitizer."""
        self.path = self.write("a.maze", maze)
        self.start(self.path, title="a.maze*", G_SLICE="always-malloc", MALLOC_PERTURB_="165",
                   **variables)
        self.expect("Path count", "*path*")

    def edit(self):
        self.drag((1, 2))
        self.expect("Name of the maze", "• *")

    def show(self, action):
        self.act(action)
        self.wait_for_window(DIALOGS[action])

    def answer(self, heading, button):
        """button may be the key Escape."""
        self.find(heading)
        self.wait_for_window("")
        self.assert_fits()
        if button == "Escape":
            self.key(button)
        else:
            self.click("*button:" + button)

    def expect_alone(self, title="*Mazewright"):
        self.wait(lambda: len(windows()) == 1, "the dialogs to go")
        run("xdotool", "search", "--onlyvisible", "--name", "Mazewright$", "windowactivate")
        self.wait_for_window(title)

    def dismiss_chooser(self, title, how):
        self.wait_for_window(title)
        if how == "Escape":
            self.find("*button:*Cancel*")
            self.key(how)
        else:
            self.click("*button:*Cancel*")
        self.wait(lambda: title not in self.titles(), "the chooser to close")

    def files(self):
        return {path.name for path in self.folder.iterdir() if path.is_file()}


class Alerts(DialogCase):
    QUESTION = "Save the changes to *"
    CONFLICT = "Another program has changed *"

    def test_close_and_discard(self):
        self.open()
        self.edit()
        for button in ("Cancel", "Escape"):
            self.key("ctrl+w")
            self.answer(self.QUESTION, button)
            self.expect_alone("• a.maze*")
        self.key("alt+F4")
        self.answer(self.QUESTION, "Discard")
        self.wait_for_exit()
        self.assertEqual(self.path.read_text(), RING)

    def test_close_and_save(self):
        self.open()
        self.edit()
        self.key("ctrl+q")
        self.answer(self.QUESTION, "Save")
        self.wait_for_exit()
        self.assertIn(EDITED, self.path.read_text())

    def test_close_and_save_under_a_new_name(self):
        self.start(self.write("a.txt", "0 0 0\n0 1 0\n0 0 0\n"), title="a.txt*",
                   MALLOC_PERTURB_="165", **WITH_CHOOSER)
        self.edit()
        self.key("ctrl+w")
        self.answer(self.QUESTION, "Save")
        self.dismiss_chooser("Save As", "Cancel")
        self.expect_alone("• a.txt*")
        self.key("ctrl+w")
        self.answer(self.QUESTION, "Save")
        self.wait_for_window("Save As")
        self.wait(lambda: self.key("Return") or "a.maze" in self.files(), "the file", may_end=True)
        self.wait_for_exit()
        self.assertIn(EDITED, (self.folder / "a.maze").read_text())

    def test_change_by_another_program(self):
        self.open(**WITH_CHOOSER)
        self.edit()
        self.path.write_text("SG\n")
        for button in ("Cancel", "Escape"):
            self.key("ctrl+s")
            self.answer(self.CONFLICT, button)
            self.expect_alone("• a.maze*")
        self.key("ctrl+s")
        self.answer(self.CONFLICT, "Save As…")
        self.choose_file("Save As", self.folder / "b.maze")
        self.expect_alone("b.maze*")
        self.assertEqual(self.path.read_text(), "SG\n")

        self.drag((2, 1))
        self.expect("Name of the maze", "• b.maze")
        other = self.write("b.maze", "SG\n")
        self.key("ctrl+s")
        self.answer(self.CONFLICT, "Overwrite")
        self.expect_alone("b.maze*")
        self.assertIn(EDITED, other.read_text())

    def test_error_about_a_long_name(self):
        self.open()
        for button in ("OK", "Escape"):
            self.act("open-recent", f"<'{(self.folder / ('W' * 250)).as_uri()}'>")
            self.answer("Could not open *", button)
            self.expect_alone("a.maze*")
        self.quit()

    def test_print_states_its_limit(self):
        self.open(self.cli("generate", "--size", "2001x2001", "--seed", 1))
        self.key("ctrl+p")
        self.answer("This maze takes * pages, and Print can do 50.*", "OK")
        self.expect_alone()
        self.quit()


class Choosers(DialogCase):
    def expect_refusal(self, name):
        self.choose_file("Save As", self.folder / name)
        self.answer(f"Cannot save as “{name}”", "OK")
        self.wait_for_window("Save As")
        self.wait(lambda: has_text(windows()[0], name), "the name to come back")

    def export(self, path):
        self.show("export")
        self.key("alt+e")
        self.choose_file("Save As", path)
        self.expect("Notice", f"Saved as “{path.name}”.")
        self.expect_alone()
        return path.read_bytes()

    def test_cancelled_chooser_changes_nothing(self):
        self.open(**WITH_CHOOSER)
        for how in ("Cancel", "Escape"):
            for action, title in (("open", "Open a Maze"), ("save-as", "Save As")):
                self.act(action)
                self.dismiss_chooser(title, how)
                self.expect_alone("a.maze*")
        for action, button, title in (("export", "Export…", "Save As"),
                                      ("export-paths", "Export…", "Save As"),
                                      ("book", "Save…", "Save As"),
                                      ("book", "From Files…", "Open the Mazes of the Book")):
            self.show(action)
            self.click("*button:" + button)
            self.dismiss_chooser(title, "Cancel")
            self.wait_for_window(DIALOGS[action])
            self.key("Escape")
            self.expect_alone("a.maze*")
        self.assertEqual(self.files(), {"a.maze"})
        self.quit()

    def test_open_shows_only_what_may_be_a_maze(self):
        (self.folder / "mazes").mkdir()
        self.write("mazes/0.pdf", "%PDF-1.4\n")
        self.write("mazes/1.csv", "0,0\n0,0\n")
        self.start(self.write("mazes/a.maze", RING), title="a.maze*", **WITH_CHOOSER)
        self.expect("Path count", "2 paths")
        self.act("open")
        self.wait_for_window("Open a Maze")
        self.find("Mazes, text and pictures")

        # It selects the first file that it shows.
        self.wait(lambda: "Open a Maze" not in self.titles() or self.key("Return"), "a choice")
        self.expect("Name of the maze", "1.csv")

    def test_no_data_goes_under_the_extension_of_another_format(self):
        self.open(**WITH_CHOOSER)
        for action, key, name in (("export", "alt+e", "x.jpg"), ("book", "alt+s", "x.maze"),
                                  ("export-paths", "alt+e", "x.PNG")):
            self.show(action)
            self.key(key)
            self.expect_refusal(name)
            self.dismiss_chooser("Save As", "Cancel")
            self.wait_for_window(DIALOGS[action])
            self.key("Escape")
            self.expect_alone()
        self.act("save-as")
        self.expect_refusal("x.png")
        self.choose_file("Save As", self.folder / "level 1.5")
        self.expect("Name of the maze", "level 1.5.maze")
        self.assertEqual(self.files(), {"a.maze", "level 1.5.maze"})

    def test_export_follows_the_typed_extension(self):
        self.open(**WITH_CHOOSER)
        self.assertTrue(self.export(self.folder / "x.PDF").startswith(b"%PDF"))
        self.assertIn(b"<svg", self.export(self.folder / "x.svg"))
        self.assertEqual(self.export(self.folder / "x.csv").decode(),
                         self.cli("convert", self.path, "-", "--to", "csv"))

    def test_name_that_the_portal_granted_is_kept(self):
        documents = Path(os.environ["XDG_RUNTIME_DIR"], "doc")
        documents.mkdir(exist_ok=True)
        granted = Path(tempfile.mkdtemp(dir=documents), "mine")
        self.open(**WITH_CHOOSER)
        self.act("save-as")
        self.choose_file("Save As", granted)
        self.expect("Name of the maze", "mine")
        self.assertEqual(os.listdir(granted.parent), ["mine"])


class Dialogs(DialogCase):
    def is_checked(self, name):
        return self.find(name).getState().contains(pyatspi.STATE_CHECKED)

    def test_each_fits_and_can_be_left(self):
        self.open()
        for action in DIALOGS:
            self.show(action)
            self.assert_fits()
            self.key("alt+F4" if action == "examples" else "alt+c")
            self.expect_alone("a.maze*")
        self.quit()

    def test_each_goes_with_its_window(self):
        for action in DIALOGS:
            self.open()
            self.show(action)
            self.act_on_app("quit")
            self.wait_for_exit()

    def test_chooser_and_alert_go_with_their_window(self):
        for name in (None, "x.jpg"):
            self.open(**WITH_CHOOSER)
            self.show("export")
            self.key("alt+e")
            self.wait_for_window("Save As")
            if name is not None:
                self.choose_file("Save As", self.folder / name)
                self.find("Cannot save as *")
            self.act_on_app("quit")
            self.wait_for_exit()
        self.assertEqual(self.files(), {"a.maze"})

    def test_new_with_thin_walls(self):
        self.open(**WITH_CHOOSER)
        self.show("new")
        self.key("7", "Tab", "4")
        self.find("tiles, 3 cells")
        self.find("tiles, 2 cells")
        self.key("Return")
        self.expect_alone("Untitled*")
        self.assertEqual(self.save_as_new(),
                         ["#####", "S...#", "#.#.#", "#...#", "#.#.#", "#...G", "#####"])

    def test_new_with_blocks(self):
        self.open(**WITH_CHOOSER)
        self.show("new")
        self.key("alt+b", "alt+o", "4", "Tab", "6", "Return")
        self.expect_alone("Untitled*")
        self.assertEqual(self.save_as_new(), ["######", "S....#", "#....G", "######"])
        self.show("new")
        self.assertTrue(self.is_checked("Blocks"))

    def save_as_new(self):
        self.act("save-as")
        self.choose_file("Save As", self.folder / "new.maze")
        self.expect_alone("new.maze*")
        return (self.folder / "new.maze").read_text().split("\n\n")[1].split()

    def test_generate_tells_the_number_of_paths(self):
        self.open()
        self.show("generate")
        self.assertIsNone(look_for("text:Seed"))
        self.find("tiles, 15 cells")
        self.key("alt+i")
        self.fill("text:Seed", 7)
        self.assert_fits()
        self.path.write_text(self.cli("generate", "--size", "21x31", "--loops", 10, "--seed", 7))
        count = int(json.loads(self.cli("count", self.path, "--json"))["count"])
        self.expect("Preview result", f"{count:,} paths · *")

        self.key("alt+x", "3", "alt+d", "5", "0", "alt+n")
        self.expect("Preview result", "1 path · *")
        self.click("Hard")
        self.find("tiles, 30 cells")
        self.assertTrue(self.is_checked("One solution"))
        self.key("alt+n")
        self.expect("Preview result", "* paths · *")
        self.key("alt+n", "alt+g")
        self.expect("Size", "41 × 61*")
        self.expect("Path count", "Exactly one path")

    def test_generate_tells_the_size_of_a_long_count(self):
        self.open()
        self.act("generator", "<'caves'>")
        self.show("generate")
        self.click("Expert")
        self.key("alt+i")
        self.fill("text:Seed", 211857)
        self.expect("Preview result", "a*10[¹²³⁴⁵⁶⁷⁸⁹][⁰¹²³⁴⁵⁶⁷⁸⁹]* paths · *")

    def test_long_title_is_kept_and_overgrows_nothing(self):
        self.open(f"maze 1\ntitle: {LONG_TITLE}\n\n{RING}")
        self.show("properties")
        self.assertEqual(len(self.text("text:Title")), 200)
        self.key("alt+t", "9", "Return")
        self.expect_alone("• *")
        self.saved_tiles(self.path)
        self.assertIn(f"title: {LONG_TITLE}\n", self.path.read_text())

        for action in ("properties", "book"):
            self.show(action)
            self.fill("text:Title", "x" * 10000)
            self.expect("text:Title", "x" * 200)
            self.assert_fits()
            self.key("Escape")
            self.expect_alone()

    def test_long_title_names_a_file_and_an_alert(self):
        self.open(**WITH_CHOOSER)
        self.set_clipboard(f"maze 1\ntitle: {LONG_TITLE}\n\n{RING}".encode())
        self.key("ctrl+v")
        self.expect("Name of the maze", "*迷宫W*")
        self.edit()
        self.key("ctrl+w")
        self.answer("Save the changes to *", "Save")
        self.wait_for_window("Save As")
        self.wait(lambda: self.key("Return") or len(self.files()) == 2, "the file", may_end=True)
        self.wait_for_exit()
        saved, = self.folder.glob("迷宫W*.maze")
        self.assertIn(LONG_TITLE, saved.read_text())

    def test_sample_of_a_long_path(self):
        self.open("S" + "." * 5000 + "G\n")
        self.show("export-paths")
        self.expect("Preview", "1,1 " + "R" * 100)

    def test_resize_keeps_left_and_right_where_text_runs_leftwards(self):
        self.open(GTK_DEBUG="invert-text-dir")
        self.show("resize")
        self.assertGreater(self.place("*button:Cancel")[0], self.place("*button:Resize")[0])
        self.assertLess(self.place("label:Left")[0], self.place("label:Right")[0])


if __name__ == "__main__":
    tap.main()
