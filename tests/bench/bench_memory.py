"""The window's memory with a 4001×4001 maze, beside the same window with the example."""
import re
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "window"))

import tap  # noqa: E402
from driver import WindowCase  # noqa: E402

RECIPES = ("backtracker", "kruskal --loops 5000", "kruskal --loops 2000000", "noise --density 10")


class Memory(WindowCase):
    def report(self, what):
        """Prints the peak since the last report, once the app has gone idle."""
        process = Path(f"/proc/{self.app.pid}")
        times = [None, ""]
        while times[-1] != times[-2]:
            time.sleep(1)
            times.append((process / "stat").read_text().split()[13:15])
        sizes = dict(re.findall(r"(Vm\w+):\s+(\d+) kB", (process / "status").read_text()))
        print(f"# {what:58} peak {int(sizes['VmHWM']) * 1024 // 10**6:4} MB, "
              f"then {int(sizes['VmRSS']) * 1024 // 10**6:4} MB", flush=True)
        (process / "clear_refs").write_text("5")

    def test_memory(self):
        path = self.folder / "large.maze"
        for recipe in RECIPES:
            self.cli("generate", "--size", "4001x4001", "--seed", 1, "-o", path, "--algorithm",
                     *recipe.split())
            self.start(XDG_STATE_HOME=str(self.folder / recipe), G_SLICE="")
            self.key("F9")
            self.report("the example")
            self.act("open-recent", f"<'{path.as_uri()}'>")
            self.expect("Size", "4001*")
            self.report(f"{recipe}, panel closed")
            self.key("F5", "End")
            self.report(f"{recipe}, panel closed, after Solve")
            self.key("Escape", "F9")
            self.report(f"{recipe}, panel open")
            self.key("F9")
            self.report(f"{recipe}, panel closed again")
            self.stop()

    def test_largest(self):
        path = self.folder / "largest.maze"
        self.start(G_SLICE="", GSETTINGS_BACKEND="memory")
        self.key("F9", "ctrl+g")
        self.wait_for_window("Generate a Maze")
        for side in ("Rows", "Columns"):
            self.fill("spin button:" + side, 10001)
        self.key("alt+g")
        self.expect("Size", "10001*")
        self.report("10001×10001, generated")
        self.key("ctrl+s")
        self.choose_file("Save As", path)
        self.expect("Name of the maze", path.name)
        self.report("10001×10001, saved")
        self.act("open-recent", f"<'{path.as_uri()}'>")
        self.report("10001×10001, opened over itself")
        self.act("solve")
        self.expect("Search result", "*too long to replay")
        self.report("10001×10001, solved")


if __name__ == "__main__":
    tap.main()
