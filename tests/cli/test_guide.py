"""The guide that Help opens must be true of the program, in every language."""
import gettext
import os
import re
import shlex
import tempfile
import unittest
from pathlib import Path

import tap
from command import run

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()

# How a guide sets off the words that the window shows.
QUOTED = re.compile(r"\*\*(.+?)\*\*|“(.+?)”|「(.+?)」")


def catalogue_of(language):
    found = gettext.translation("mazewright", Path(os.environ["MAZE_BUILD"], "po"), [language])
    return {key: text for key, text in found._catalog.items() if isinstance(key, str)}


def guides():
    """The name and text of each, with all that the window can show in its language."""
    shown = {"guide.md": catalogue_of(LANGUAGES[0]).keys()}
    for catalogue in map(catalogue_of, LANGUAGES):
        shown[catalogue["guide.md"]] = catalogue.values()
    return [(name, (ROOT / "docs" / name).read_text(), texts) for name, texts in shown.items()]


def code_of(guide):
    return re.findall(r"^    (.+)", guide, re.MULTILINE)


class Guide(unittest.TestCase):
    def test_quoted_labels_are_those_of_the_window(self):
        for name, guide, texts in guides():
            labels = {re.sub(r"\(_.\)|_", "", text) for text in texts}
            quoted = {"".join(groups) for groups in QUOTED.findall(guide.replace("\n", " "))}
            with self.subTest(name):
                self.assertGreater(len(quoted), 50)
                self.assertEqual(quoted - labels, set())

    def test_links_lead_to_pages_that_are_built_in(self):
        resources = (ROOT / "src/ui/maze.gresource.xml").read_text()
        for name, guide, _ in guides():
            for page in name, *re.findall(r"\]\(([^)#]+)", guide):
                self.assertIn(f">docs/{page}<", resources)

    def test_commands_and_sample_answers_work(self):
        for name, guide, _ in guides():
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                code = code_of(guide)
                rows = [line for line in code if re.fullmatch("[01 ]+", line)]
                Path(folder, "maze.txt").write_text("\n".join(rows))
                Path(folder, "answers").symlink_to("mazes/key")

                # Those with "--" need the reader's own program.
                commands = [shlex.split(line)[1:] for line in code
                            if line.startswith("mazewright-cli") and " -- " not in line]
                answers = [["check", "maze.txt", "--moves", line] for line in code
                           if re.match(r"\(|\w+$", line)]
                self.assertEqual(len(answers), 3)
                for words in commands + answers:
                    result = run(*words, cwd=folder)
                    self.assertEqual(result.returncode, 0, (words, result.stdout, result.stderr))


if __name__ == "__main__":
    tap.main()
