"""Rules that the source tree must keep."""
import graphlib
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[2]
SOURCES = sorted(path for path in (ROOT / "src").rglob("*") if path.suffix in (".c", ".h", ".ui"))

# A folder may include only itself and the folders in earlier rows.
LAYERS = [["platform"], ["core"], ["solve", "paths"], ["game"], ["generate"],
          ["edit", "formats", "render"], ["export", "marking"], ["programs"], ["model"],
          ["cli", "ui"]]

# The same within two of them. A file at the top of its folder stands for itself.
INNER_LAYERS = {
    "model": [["maze-captions", "maze-job", "maze-object", "maze-pace", "maze-product",
               "maze-timeline"],
              ["maze-activity", "maze-choices"], ["document"], ["analysis"], ["paths"],
              ["animation", "play", "programs"], ["output"],
              ["maze-scene-source", "maze-shown-path"], ["maze-workspace"]],
    "ui": [["widgets"], ["desktop"], ["canvas", "dialogs", "panels", "play"], ["programs"],
           ["window"], ["actions"], ["maze-application"], ["main"]],
}
GENERATED = ["maze-example-files", "maze-resources"]


def output_of(*command):
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


class Layers(unittest.TestCase):
    def test_folders_include_only_earlier_rows(self):
        row_of = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
        for path in SOURCES:
            folder = path.relative_to(ROOT / "src").parts[0]
            for included in re.findall(r'#include "(\w+)/', path.read_text()):
                self.assertTrue(included == folder or row_of[included] < row_of[folder],
                                f"{path} includes {included}")

    def test_libraries_call_the_system_only_through_platform(self):
        portable = re.compile(r"(complex|errno|float|limits|locale|math|std\w+|string)\.h"
                              r"|\w+intrin\.h|(cairo|gdk-pixbuf|gif_lib"
                              r"|gmp|json-glib|leptonica|pango).*"
                              r"|glib(-object)?\.h|glib/g(i18n|stdio)\.h|gio/gio\.h")
        for path in SOURCES:
            if path.relative_to(ROOT / "src").parts[0] not in ("platform", "cli", "ui"):
                for header in re.findall(r"#include <(.*)>", path.read_text()):
                    self.assertTrue(portable.fullmatch(header), f"{path} includes {header}")

    def test_inner_folders_include_only_earlier_rows(self):
        for top, layers in INNER_LAYERS.items():
            row_of = {part: row for row, parts in enumerate(layers) for part in parts}
            for path in SOURCES:
                if path.is_relative_to(ROOT / "src" / top):
                    part = path.relative_to(ROOT / "src" / top).with_suffix("").parts[0]
                    for included in re.findall(rf'#include "{top}/([\w-]+)', path.read_text()):
                        self.assertTrue(included in (part, *GENERATED)
                                        or row_of[included] < row_of[part],
                                        f"{path} includes {included}")

    def test_no_widget_but_the_window_knows_the_workspace(self):
        users = {path.stem if path.parent.name != "actions" else "actions" for path in SOURCES
                 if "MazeWorkspace" in path.read_text()}
        self.assertEqual(users, {"maze-workspace", "maze-window", "actions"})

    def test_no_files_call_each_other_in_a_circle(self):
        build = Path(os.environ["MAZE_BUILD"])
        homes, needs = {}, {}
        for entry in json.loads((build / "compile_commands.json").read_text()):
            if entry["output"].startswith("src/"):
                symbols = [line.split()[-2:] for line in
                           output_of("nm", "-g", build / entry["output"]).splitlines()]
                homes.update({name: entry["file"] for kind, name in symbols if kind != "U"})
                needs[entry["file"]] = [name for kind, name in symbols if kind == "U"]
        calls = {file: {homes[name] for name in names if name in homes}
                 for file, names in needs.items()}

        self.assertGreater(sum(map(len, calls.values())), len(calls))
        graphlib.TopologicalSorter(calls).prepare()

    def test_only_the_window_includes_gtk(self):
        users = {path.relative_to(ROOT / "src").parts[0] for path in SOURCES
                 if re.search(r"#include <g[td]k/", path.read_text())}
        self.assertEqual(users, {"ui"})


class Templates(unittest.TestCase):
    def test_no_lookup_names_its_own_template(self):
        """GTK 4.8 may then warn when the widget goes. An empty lookup means the same."""
        for path in (path for path in SOURCES if path.suffix == ".ui"):
            for name in re.findall(r'<template class="(\w+)"', path.read_text()):
                self.assertNotIn(f">{name}</lookup>", path.read_text(), path.name)


class Translations(unittest.TestCase):
    def test_every_source_with_text_is_listed(self):
        marks = re.compile(r'\b(N?_|ngettext) \(\s*"|translatable="yes"')
        with_text = {str(path.relative_to(ROOT)) for path in SOURCES
                     if marks.search(path.read_text())}
        self.assertEqual(with_text - set((ROOT / "po/POTFILES").read_text().split()), set())

    def test_every_string_is_translated(self):
        languages = (ROOT / "po/LINGUAS").read_text().split()
        self.assertIn("zh_CN", languages)
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            output_of("xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_",
                      "--files-from=po/POTFILES", "-o", template.name)
            for language in languages:
                result = subprocess.run(["msgcmp", f"po/{language}.po", template.name], cwd=ROOT,
                                        capture_output=True, text=True)
                self.assertEqual(result.returncode, 0, result.stderr)
                output_of("msgfmt", "--check", "-o", os.devnull, f"po/{language}.po")


class Manual(unittest.TestCase):
    def test_links_lead_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")


if __name__ == "__main__":
    tap.main()
