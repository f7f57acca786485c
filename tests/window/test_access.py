"""For those who use a screen reader, the keyboard alone, or another language."""
import re

import pyatspi
import tap
from driver import WindowCase, active_title, children, look_for, windows

RING = "S..\n.#.\n..G\n"
CONTROLS = {"push button", "button", "toggle button", "check box", "radio button", "combo box",
            "slider", "spin button", "text", "entry", "page tab", "menu item"}

# Action, and the title of the window that it opens.
DIALOGS = {"new": "New Maze", "generate": "Generate*", "resize": "Resize", "export": "Export",
           "export-paths": "Export*", "book": "Puzzle Book", "compare": "Compare*",
           "properties": "Properties", "examples": "Examples", "new-game": "New Game"}


def is_named(node):
    """GTK falls back on the name of the class, and may keep the mark of a mnemonic."""
    return bool(node.name) and not re.search(r"(Gtk|Maze)[A-Z]|_", node.name)


def find_unnamed(node, trail=()):
    role = node.getRoleName()
    if role in CONTROLS and not is_named(node):
        return [(*trail[-2:], role, node.name, node.description)]
    if role in CONTROLS - {"combo box"}:
        return []
    return [found for child in children(node) for found in find_unnamed(child, (*trail, node.name))]


class Access(WindowCase):
    def assert_all_named(self, what):
        with self.subTest(what):
            self.assertEqual(self.wait(lambda: [find_unnamed(windows()[0])], what)[0], [])

    def test_every_control_has_a_name(self):
        self.start_with(RING)
        self.act("repair")
        self.act("solve")
        for page in ("All Paths", "Algorithm", "Facts"):
            self.click("page tab:" + page)
            self.assert_all_named(page)
        for action, title in DIALOGS.items():
            self.act(action)
            self.wait_for_window(title)
            self.wait(lambda: len(windows()) == 2, title)
            self.assert_all_named(action)
            self.key("Escape")
            self.wait_for_window("a.maze*")
            self.wait(lambda: len(windows()) == 1, "the dialog to go")
        for mode in ("auto", "play"):
            self.act("mode", f"<'{mode}'>")
            self.assert_all_named(mode)

    def test_maze_tells_where_the_cursor_and_the_player_are(self):
        self.start_with(RING)
        self.key("Right", "Right")
        self.wait(lambda: look_for("Row ?, column ?*Open*"), "the cursor to be told")
        self.key("alt+3", "Down")
        self.wait(lambda: look_for("Row 2, column 1*down, up*"), "the player to be told")

    def test_keys_work_after_a_submenu(self):
        self.start_with(RING)
        self.key("F10")
        self.find_in_menu("Preferences")
        self.key("alt+r")
        self.find_in_menu("Rulers")
        self.key("Escape")
        self.wait(lambda: self.key("F1") or active_title() == "Help", "F1 to work")

    def test_tab_leaves_the_list_of_paths(self):
        self.start_with("S.....\n" + "......\n" * 4 + ".....G\n")
        self.click("Path 2")
        self.find("Path as text")
        self.wait(lambda: self.find("Zoom Out").getState().contains(pyatspi.STATE_FOCUSED)
                  or self.key("Tab"), "focus")

    def test_help_opens_a_guide_that_can_be_followed(self):
        self.start_with(RING)
        self.key("F1")
        self.wait_for_window("Help")
        self.find("Each part of this guide is one task*")
        self.click("label:Open a matrix")
        self.find("To follow this guide*")
        self.click("*button:Copy")
        self.act("paste")
        self.expect("Path count", "4 paths")

    def test_window_and_choices_are_remembered(self):
        kept = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.folder / "config")}
        self.start(**kept)
        self.resize(900, 600)
        self.act("solver", "<'tremaux'>")
        self.key("F9")
        self.wait(lambda: look_for("Path count") is None, "the panel to close")
        place = self.place("Maze")[2:]
        self.quit()
        self.start(**kept)
        self.find("Trémaux*")
        self.assertEqual(self.place("Maze")[2:], place)

    def test_traditional_chinese(self):
        self.start(self.write("a.maze", RING), title="a.maze*", LANGUAGE="zh_TW")
        self.find("2 條路徑")


if __name__ == "__main__":
    tap.main()
