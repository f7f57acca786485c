"""No work is lost: to a kill, a failed write or another program."""
import os
import shutil
import time
from pathlib import Path

import tap
from driver import APP_ID, WindowCase, run

RING = "S..\n.#.\n..G\n"
STORED = Path(__file__).resolve().parents[1] / "fixtures/stored-1"


class Keeping(WindowCase):
    def drafts(self):
        return sorted((self.folder / "state/mazewright/drafts").glob("*.maze"))

    def wait_for_drafts(self, *texts):
        def are_written():
            written = [path.read_text() for path in self.drafts()]
            return all(any(text in draft for draft in written) for text in texts)
        self.wait(are_written, "the drafts")

    def test_killed_while_editing_two_windows(self):
        path = self.start_with(RING)
        self.drag((1, 2))
        self.key("ctrl+shift+n")
        self.wait_for_window("Untitled*")
        self.key("ctrl+shift+f")
        self.wait_for_drafts("S#.\n", "\n####")
        self.stop()

        self.start()
        self.expect("Notice", "This unsaved work was recovered*")
        self.wait(lambda: len(self.titles()) == 2 and all("•" in t for t in self.titles()), "both")
        self.assertEqual(path.read_text(), RING)
        self.stop()

        # Recovered work is still unsaved, so it outlives a second kill.
        next(d for d in self.drafts() if "S#.\n" not in d.read_text()).unlink()
        self.start(title="• a.maze*")
        self.assertEqual(self.saved_tiles(path), ["S#.", ".#.", "..G"])
        self.quit()
        self.assertEqual(self.drafts(), [])

    def test_killed_while_saving(self):
        path = self.folder / "big.maze"
        self.cli("generate", "--algorithm", "binary-tree", "--size", "3001x3001", "-o", path)
        old = path.read_text()
        self.start(path, title="big.maze*")
        self.act("show-panel")
        self.act("add-frame")
        self.wait_for_drafts("size: 3003x3003")
        self.act("save")
        deadline = time.monotonic() + 10
        while len(list(self.folder.glob("*big*")) + list(self.folder.glob(".go*"))) < 2:
            if path.stat().st_size != len(old) or time.monotonic() > deadline:
                break
        self.stop()

        self.assertIn('"solvable":true', self.cli("info", path, "--json"))
        if path.read_text() == old:
            self.start(title="• big.maze*")
        else:
            self.start(path)
        self.expect("Size", "3*003 × 3*003*")

    def test_damaged_draft_is_set_aside(self):
        self.start_with(RING)
        self.drag((1, 2))
        self.wait_for_drafts("S#.\n")
        self.stop()
        draft, = self.drafts()
        draft.write_text(draft.read_text()[:-6])
        self.start()
        self.expect("Notice", "A draft is damaged*")

    def test_change_by_another_program_is_noticed(self):
        path = self.start_with(RING)
        self.drag((1, 2))
        path.write_text("SG\n")
        self.key("ctrl+s")
        self.find("Another program has changed “a.maze”")
        self.wait_for_window("")
        self.assertEqual(path.read_text(), "SG\n")
        self.key("alt+o")
        self.expect("Name of the maze", "a.maze")
        self.assertIn("S#.\n", path.read_text())

    def test_name_that_is_not_utf8_through_a_link(self):
        path = self.write(os.fsdecode(b"\xc3\xd4 1.maze"), RING)
        link = self.folder / os.fsdecode("迷宫".encode() + b"\xff.maze")
        link.symlink_to(path)
        self.start(link)
        self.expect("Name of the maze", "迷宫*")
        self.drag((1, 2))
        self.expect("Name of the maze", "• *")
        self.key("ctrl+s")
        self.expect("Name of the maze", "迷宫*")
        self.assertTrue(link.is_symlink())
        self.assertIn("S#.\n", path.read_text())

    def test_what_the_first_release_stored(self):
        for name, place in {"draft.maze": "state/mazewright/drafts/1.maze",
                            "recent.ini": "state/mazewright/recent.ini",
                            "scores.ini": "data/mazewright/scores.ini",
                            "settings.ini": "config/glib-2.0/settings/keyfile"}.items():
            (self.folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(STORED / name, self.folder / place)
        self.start(title="• lesson.maze*", GSETTINGS_BACKEND="keyfile",
                   XDG_CONFIG_HOME=str(self.folder / "config"))

        self.assertIn("1000x640", run("xdotool", "getactivewindow", "getwindowgeometry"))
        for name in ("Trémaux*", "Kruskal*", "Open tiles"):
            self.find(name)
        self.act("copy")
        self.expect("Notice", "Copied.")
        self.assertEqual(self.clipboard().decode(),
                         (STORED / "draft.maze").read_text().split("\n\n")[1])
        self.act("mode", "<'auto'>")
        self.expect("Path as text", "1,1 *")
        self.assertAlmostEqual(self.find("slider:Speed").queryValue().currentValue, 0.6)
        self.click("Recent Files")
        self.find_in_menu("lesson.maze")
        self.key("Escape")

        self.act("new-game")
        self.wait_for_window("New Game")
        self.expect("text:Game code", "H-*")
        self.click("Best Times")
        self.find("0:05.3")

        # The rest are preferences, which the application's actions show.
        states = run("gdbus", "call", "--session", "-d", APP_ID, "-o",
                     "/" + APP_ID.replace(".", "/"), "-m", "org.gtk.Actions.DescribeAll")
        for name, value in {"timed": "false", "rulers": "true", "fog": "true", "run": "true",
                            "color-scheme": "'dark'", "theme": "'dungeon'",
                            "difficulty": "'hard'"}.items():
            self.assertRegex(states, rf"'{name}': \(true, [^<]*<{value}>")


if __name__ == "__main__":
    tap.main()
