"""No work is lost: to a kill, a failed write or another program."""
import os
import time

import tap
from driver import WindowCase

RING = "S..\n.#.\n..G\n"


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


if __name__ == "__main__":
    tap.main()
