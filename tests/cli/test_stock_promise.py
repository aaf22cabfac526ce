"""Released stock paths keep their meaning. tests/fixtures/stock.txt has what was promised.

A new file of the stock adds its lines there. No line of a released file may change.
"""

import hashlib
import struct

from harness import ROOT, ProgramTest, main

ASSETS = ROOT / "assets"


def meaning_of(path):
    """The lines that stand for one file: its name, with what an author can depend on."""
    name = path.relative_to(ASSETS).as_posix()
    if path.suffix == ".png":
        return ["%s %dx%d" % (name, *struct.unpack(">II", path.read_bytes()[16:24]))]
    if path.suffix not in (".legend", ".cub"):
        return [name]
    lines = [line for line in path.read_text().splitlines() if line and not line.startswith("# ")]
    if path.suffix == ".legend":
        return [f"{name} {line}" for line in lines]
    return [f"{name} " + hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]]


def meanings():
    return [line for path in ASSETS.rglob("*") if path.is_file() for line in meaning_of(path)]


class Promise(ProgramTest):
    promised = (ROOT / "tests/fixtures/stock.txt").read_text().splitlines()

    def test_nothing_is_removed_or_changed(self):
        self.assertEqual(sorted(set(self.promised) - set(meanings())), [])

    def test_nothing_is_added_without_a_promise(self):
        self.assertEqual(sorted(set(meanings()) - set(self.promised)), [])

    def test_the_program_lists_every_path(self):
        self.assertEqual(set(self.succeed("stock").stdout.split()),
                         {"stock:" + line.split()[0] for line in self.promised})


if __name__ == "__main__":
    main()
