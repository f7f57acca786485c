"""A GIF of A* on 41×41, beside ImageMagick repacking a few frames. The aim is 2 s and 2 MB."""
import os
import subprocess
import tempfile
import time
from pathlib import Path

CLI = os.environ["MAZEWRIGHT_CLI"]


def measure(name, gif, *command):
    before, start = os.times(), time.monotonic()
    subprocess.run(command, check=True)
    seconds, after = time.monotonic() - start, os.times()
    work = sum(after[2:4]) - sum(before[2:4])
    print(f"{name:32} {seconds:6.2f} s {work:6.2f} s of CPU {gif.stat().st_size / 1e6:6.2f} MB")


with tempfile.TemporaryDirectory() as folder:
    maze, ours, theirs = (Path(folder, name) for name in ("a.maze", "a.gif", "b.gif"))
    subprocess.run([CLI, "generate", "--size", "41x41", "--seed", "1", "--loops", "30", "-o", maze],
                   check=True)
    search = (CLI, "convert", maze, ours, "--search", "astar")
    measure("with numbers, rulers and grid", ours, *search, "--numbers", "--rulers", "--grid")
    measure("solved, drawn and packed", ours, *search)
    measure("ImageMagick, its first 10 frames", theirs, "convert", f"{ours}[0-9]",
            "-coalesce", theirs)
