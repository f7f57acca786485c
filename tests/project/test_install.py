"""What `meson install` gives, checked by each format's own validator. No network is used."""
import json
import os
import re
import shlex
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[2]
APP_ID = "org.mazewright.Mazewright"


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        subprocess.run(["meson", "install", "-C", os.environ["MAZE_BUILD"], "--no-rebuild",
                        "--quiet", "--destdir", cls.folder], check=True)
        cls.cli = next(cls.folder.rglob("bin/mazewright-cli"))
        cls.share = cls.cli.parents[1] / "share"

    def check(self, *command, **variables):
        result = subprocess.run(command, capture_output=True, text=True,
                                env={**os.environ, **variables})
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def commands(self):
        return re.findall(r"^  ([a-z]+) ", self.check(self.cli, "--help"), re.MULTILINE)

    def test_programs_icons_and_translations(self):
        self.assertIn("mazewright ", self.check(self.cli.with_name("mazewright"), "--version"))
        self.assertEqual(len(list(self.share.glob(f"icons/hicolor/*/apps/{APP_ID}*.svg"))), 2)
        self.assertEqual(sorted(path.parts[-3] for path in self.share.rglob("mazewright.mo")),
                         (ROOT / "po/LINGUAS").read_text().split())

    def test_desktop_file_and_schema(self):
        desktop = self.share / f"applications/{APP_ID}.desktop"
        self.assertEqual(self.check("desktop-file-validate", desktop), "")
        self.check("glib-compile-schemas", "--strict", "--dry-run", self.share / "glib-2.0/schemas")

    def test_appstream(self):
        path = self.share / f"metainfo/{APP_ID}.metainfo.xml"
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", path],
                                capture_output=True, text=True).stdout
        # The project has no web address.
        self.assertEqual(re.findall(r"^[EW]: (?!.*url-homepage-missing).*", report, re.M), [])
        self.assertIn("Validation", report)
        version = self.check(self.cli, "--version").split()[1]
        self.assertIn(f'<release version="{version}"', path.read_text())

    def test_maze_files_are_known_and_get_thumbnails(self):
        known = {"XDG_DATA_DIRS": str(self.share), "XDG_DATA_HOME": str(self.share)}
        self.check("update-mime-database", self.share / "mime", **known)
        entry = (self.share / "thumbnailers/mazewright.thumbnailer").read_text()
        for name, size in (("small.maze", "9x15"), ("no-extension", "1001x2001")):
            maze, picture = self.folder / name, self.folder / "thumbnail"
            self.check(self.cli, "generate", "--size", size, "-o", maze)
            self.assertIn("text/x-maze", self.check("gio", "info", "-a", "standard::content-type",
                                                    maze, **known))
            words = shlex.split(re.search("^Exec=(.*)", entry, re.M)[1])[1:]
            self.check(self.cli, *({"%s": "128", "%i": maze, "%o": picture}.get(word, word)
                                   for word in words))
            self.assertTrue(64 < max(struct.unpack(">II", picture.read_bytes()[16:24])) <= 128)

    def test_manual_pages(self):
        for name in ("mazewright", "mazewright-cli"):
            page = self.check("groff", "-man", "-ww", "-Tascii", "-P-cbou",
                              self.share / f"man/man1/{name}.1")
        for command in self.commands():
            self.assertRegex(page, rf"\n +{command}\b")

    def test_manual_has_every_option(self):
        own_pages = {"judge": ["programs.md"], "mouse": ["micromouse.md"]}
        for command in self.commands():
            manual = "".join((ROOT / "docs" / page).read_text()
                             for page in ["command-line.md", *own_pages.get(command, [])])
            options = re.findall(r"^  (--[a-z-]+)", self.check(self.cli, command, "--help"), re.M)
            self.assertEqual([option for option in options if option not in manual], [])

    def complete(self, *words):
        script = '. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); ' \
                 '_mazewright_cli "$1"; echo "${COMPREPLY[@]}"'
        return self.check("bash", "-c", script, "-",
                          self.share / "bash-completion/completions/mazewright-cli", self.cli,
                          *words).split()

    def test_completion(self):
        self.assertEqual(self.complete("co"), ["count", "convert"])
        self.assertEqual(self.complete("paths", "--l"), ["--limit"])
        self.assertEqual(self.complete("solve", "--algorithm", "bi"), ["bidirectional"])
        self.assertEqual(self.complete("paths", "--as", "=", "t"), ["tiles", "triples"])
        self.assertEqual(self.complete("solve", ""), [])

    def test_flatpak_manifest_fits_the_build(self):
        manifest = json.loads((ROOT / f"build-aux/{APP_ID}.json").read_text())
        self.assertTrue(self.cli.with_name(manifest["command"]).exists())
        self.assertTrue((self.share / f"applications/{manifest['id']}.desktop").exists())
        for path in manifest["cleanup"]:
            self.assertTrue(Path(f"{self.share.parent}{path}").exists(), path)


if __name__ == "__main__":
    tap.main()
