"""Uses the window as a person does: real pointer and keys, and reading what is on the screen.

Widgets are found in the accessibility tree, by name or description. Run it under with-display.
"""
import os
import re
import subprocess
import tempfile
import time
import unittest
from fnmatch import fnmatchcase
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = int(os.environ.get("PATIENCE_SECONDS", 40))
APP_ID = "org.mazewright.Mazewright"

# GTK's file chooser leaks by itself.
WITH_CHOOSER = {"ASAN_OPTIONS": "detect_leaks=0"}

# How the drawing area fits a maze.
MARGIN = 14
MAX_TILE = 64


def run(*command):
    return subprocess.check_output([str(word) for word in command], text=True)


def active_title():
    result = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True,
                            text=True)
    return result.stdout.strip() if result.returncode == 0 else None


def children(node):
    return [child for child in node if child is not None]


def windows():
    """The newest comes first."""
    apps = children(pyatspi.Registry.getDesktop(0))
    return [window for app in apps for window in reversed(children(app))]


def look_for(name):
    for window in windows():
        queue = [window]  # Breadth first, as list rows are many and deep.
        for node in queue:
            own = node.name
            if any(word == name or fnmatchcase(word, name)
                   for word in (own, f"{node.getRoleName()}:{own}", node.description)):
                return node
            queue += children(node)
    return None


def text_of(node):
    try:
        content = node.queryText()
    except NotImplementedError:
        return node.name
    return content.getText(0, content.characterCount)  # GTK 4.8 gives "" for an end of -1.


def has_text(node, text):
    """Whether an entry in node holds text. Lists of files are slow to walk, and hold none."""
    role = node.getRoleName()
    if role in ("text", "entry"):
        return text_of(node) == text
    return role not in ("list", "table", "tree table") and any(
        has_text(child, text) for child in children(node))


def place_of(node):
    """The left, top, width and height on the screen."""
    # GTK 4 has no screen coordinates, and asking for them logs a warning.
    x, y, width, height = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    info = run("xwininfo", "-id", run("xdotool", "getactivewindow").strip())
    left, top = map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", info))
    # Later versions count from inside the window's border.
    while node.parent.getRole() != pyatspi.ROLE_APPLICATION:
        node = node.parent
    corner = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return left + x - corner.x, top + y - corner.y, width, height


class WindowCase(unittest.TestCase):
    """Each test has a folder and a home of its own. A warning from the app fails it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(self.stop)
        self.folder = Path(folder.name)
        self.app = None

        # Left on a button, it would open a tooltip, and GTK 4.8 warns of one behind a dialog.
        run("xdotool", "mousemove", 0, 0)

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path

    def cli(self, *arguments):
        return run(os.environ["MAZEWRIGHT_CLI"], *arguments)

    def start(self, *arguments, title="*Mazewright", **variables):
        environment = {**os.environ, "G_DEBUG": "fatal-warnings", "GDK_DEBUG": "gl-disable",
                       "XDG_DATA_HOME": str(self.folder / "data"),
                       "XDG_STATE_HOME": str(self.folder / "state"), **variables}
        self.app = subprocess.Popen([os.environ["MAZEWRIGHT"], *arguments], env=environment,
                                    cwd=self.folder, stdout=2)
        self.wait_for_window(title)
        self.wait(windows, "the accessibility tree")

    def start_with(self, maze):
        path = self.write("a.maze", maze)
        self.start(path, title="a.maze *")
        self.expect("Name of the maze", "a.maze")
        return path

    def quit(self):
        self.key("ctrl+q")
        self.wait_for_exit()

    def wait_for_exit(self):
        self.assertEqual(self.app.wait(PATIENCE_SECONDS), 0)
        self.app = None

    def stop(self):
        if self.app is not None:
            status = self.app.poll()
            self.app.kill()
            self.app.wait()
            self.app = None
            self.assertIsNone(status, "the app ended by itself")

    def wait(self, check, what, may_end=False):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and (may_end or self.app.poll() is None):
            try:
                if result := check():
                    return result
            except (GLib.Error, subprocess.CalledProcessError):
                pass  # A widget or a window went away in the middle.
            time.sleep(0.05)
        self.fail(f"waited in vain for {what() if callable(what) else what}")

    def wait_for_window(self, title):
        self.wait(lambda: (active := active_title()) is not None and fnmatchcase(active, title),
                  f"the window {title}")

    def find(self, name):
        return self.wait(lambda: (node := look_for(name)) is not None and [node], name)[0]

    def find_in_menu(self, name):
        """GTK 4.22 gives the items of a menu no names."""
        self.wait(lambda: any(look_for(word) is not None for word in (name, "menu item:")), name)

    def text(self, name):
        return text_of(self.find(name))

    def expect(self, name, pattern):
        self.wait(lambda: fnmatchcase(self.text(name), pattern),
                  lambda: f"{name} to say {pattern!r}, not {self.text(name)!r}")

    def place(self, name):
        """Waits for the widget to stay still."""
        seen = [None]

        def is_still():
            seen.append(place_of(self.find(name)))
            return seen[-1] == seen[-2] and seen[-1][2] > 0
        self.wait(is_still, f"{name} to be laid out")
        return seen[-1]

    def click(self, name):
        x, y, width, height = self.place(name)
        run("xdotool", "mousemove", x + width // 2, y + height // 2, "click", 1)

    def fill(self, name, text):
        self.find(name).queryEditableText().setTextContents(str(text))

    def key(self, *keys):
        run("xdotool", "key", "--delay", 40, *keys)

    def act(self, action, argument=""):
        run("gdbus", "call", "--session", "-d", APP_ID, "-o",
            f"/{APP_ID.replace('.', '/')}/window/1", "-m", "org.gtk.Actions.Activate", action,
            f"[{argument}]", "{}")

    def act_on_app(self, action, argument=""):
        run("gdbus", "call", "--session", "-d", APP_ID, "-o", f"/{APP_ID.replace('.', '/')}", "-m",
            "org.gtk.Actions.Activate", action, f"[{argument}]", "{}")

    def titles(self):
        return [window.name for window in windows()]

    def resize(self, width, height):
        run("xdotool", "getactivewindow", "windowsize", "--sync", width, height)

    def assert_fits(self):
        size = run("xdotool", "getactivewindow", "getwindowgeometry").split()[-1]
        width, height = map(int, size.split("x"))
        self.assertTrue(width <= 800 and height <= 560, size)

    def clipboard(self, kind="UTF8_STRING"):
        return subprocess.check_output(["xclip", "-o", "-selection", "clipboard", "-t", kind])

    def set_clipboard(self, data, kind="UTF8_STRING"):
        """Only for this test, as GTK 4.8 leaks once another program holds the clipboard."""
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-t", kind],
                                 stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.kill)
        with owner.stdin:
            owner.stdin.write(data)
        self.wait(lambda: self.clipboard(kind) == data, "the clipboard")

    def locate(self, *tiles):
        """The middle of each (row, column), counted from 1, while the maze is fitted."""
        rows, columns = map(int, re.findall(r"\d+", self.text("Size")))
        x, y, width, height = self.place("Maze")
        size = min((width - 2 * MARGIN) // columns, (height - 2 * MARGIN) // rows, MAX_TILE)
        return [(int(x + width / 2 + (column - 0.5 - columns / 2) * size),
                 int(y + height / 2 + (row - 0.5 - rows / 2) * size)) for row, column in tiles]

    def drag(self, *tiles, button=1, pause=0):
        """Without a pause, GTK may take the moves as one."""
        first, *rest = self.locate(*tiles)
        moves = [word for point in rest for word in ("mousemove", *point, "sleep", pause)]
        run("xdotool", "mousemove", *first, "mousedown", button, *moves, "mouseup", button)

    def color_at(self, tile):
        (x, y), = self.locate(tile)
        return run("import", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", 8,
                   "txt:-").split()[-2]

    def expect_color(self, tile, color):
        self.wait(lambda: self.color_at(tile) == color,
                  lambda: f"{tile} to be {color}, not {self.color_at(tile)}")

    def choose_file(self, title, path):
        self.wait_for_window(title)
        self.find("*button:*Cancel*")

        # Pasted, as the chooser completes what is typed, and may get ahead of the keys.
        self.set_clipboard(os.fsencode(path))
        if title.startswith(("Open", "Choose")):
            self.key("ctrl+l")
        self.wait(lambda: has_text(windows()[0], str(path)) or self.key("ctrl+a", "ctrl+v"),
                  "the path to be pasted")

        # The chooser ignores Enter until it has looked at the folder.
        def is_accepted():
            if title not in self.titles():
                return True
            if active_title() in (title, ""):  # The second asks about replacing a file.
                self.key("Return")
            time.sleep(0.5)
        self.wait(is_accepted, "the chooser to close")

        # When a dialog closes with its chooser, Openbox may give the focus to neither's parent.
        if active_title() is None:
            run("xdotool", "search", "--onlyvisible", "--name", "Mazewright$", "windowactivate")

    def saved_tiles(self, path):
        self.expect("Name of the maze", "• *")
        self.key("ctrl+s")
        self.expect("Name of the maze", path.name)
        return path.read_text().split("\n\n")[1].split()
