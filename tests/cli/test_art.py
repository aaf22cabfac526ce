"""The committed images are what tools/art paints, and the scenes that use them are valid."""

import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from harness import DEADLINE, PROGRAM, ROOT, environment, main
from pictures import predict, split

ASSETS = ROOT / "assets"
PAINTER = PROGRAM.parent / "tools" / "art" / "cub3d-art"


def content(path):
    """What an image shows. A PNG's bytes depend on the zlib that packed it, so it is unpacked."""
    data = path.read_bytes()
    if path.suffix != ".png":
        return data
    chunks, at = {}, 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        chunks[name] = chunks.get(name, b"") + data[at + 8:at + 8 + length]
        at += length + 12
    height, = struct.unpack_from(">I", chunks[b"IHDR"], 4)
    stored = zlib.decompress(chunks[b"IDAT"])
    rows = [bytes(len(stored) // height)]
    for line in split(stored, len(rows[0]), height):
        row, above = bytearray(1), rows[-1]
        if line[0] == 0:
            row += line[1:]
        for i in range(len(row), len(line)):
            row.append((line[i] + predict(line[0], row[i - 1], above[i], above[i - 1])) % 256)
        rows.append(row)
    return chunks[b"IHDR"], chunks[b"PLTE"], chunks.get(b"tRNS"), rows


def images_in(folder):
    return {p.relative_to(folder) for p in folder.rglob("*") if p.suffix in (".png", ".xpm")}


def run(*command):
    return subprocess.run(command, env=environment(), capture_output=True, text=True,
                          timeout=5 * DEADLINE)


class Art(unittest.TestCase):
    @unittest.skipUnless(PAINTER.is_file(), "cub3d-art is not built")
    def test_the_painter_paints_the_committed_images(self):
        with tempfile.TemporaryDirectory() as name:
            result = run(PAINTER, name)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            painted = images_in(Path(name))
            self.assertEqual(painted, images_in(ASSETS))
            stale = [str(p) for p in sorted(painted) if content(name / p) != content(ASSETS / p)]
            self.assertEqual(stale, [], "run cub3d-art assets")

    def test_the_scenes_have_no_warnings(self):
        result = run(PROGRAM, "check", "--deny", "warnings", ASSETS / "showcase.cub",
                     ASSETS / "towers.cub", ASSETS / "sample" / "maze.cub", ASSETS / "aerie")
        self.assertEqual(result.returncode, 0, result.stdout)


if __name__ == "__main__":
    main()
