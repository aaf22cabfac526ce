"""Huge and hostile files, in 2 GiB of address space and a 256 KiB stack."""

import json
import os
import resource
import struct
import zlib

from harness import ELEMENTS, FULL, SANITIZED, ProgramTest, main


def confine():
    resource.setrlimit(resource.RLIMIT_STACK, (256 << 10, 256 << 10))
    if not SANITIZED:  # ASan reserves terabytes
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def room(width, height, floor="0"):
    inside = (floor * width)[:width - 2]
    return f"{'1' * width}\n1N{inside[1:]}1\n" + f"1{inside}1\n" * (height - 3) + "1" * width


def black_png(side):
    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(bytes((side // 8 + 1) * side)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)


class Limits(ProgramTest):
    def findings(self, scene, *options):
        result = self.cub3d("check", "--format", "json", *options, scene, preexec_fn=confine)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def assert_refused(self, scene, code, words):
        (finding,) = self.findings(scene)
        self.assertEqual(finding["code"], code)
        self.assertIn(words, finding["message"])

    def test_a_large_room_is_valid(self):
        side = 6000 if FULL else 2000
        scene = self.scene(rows=room(side, side))
        self.assertEqual(self.findings(scene, "--rules", "strict"), [])
        self.succeed("render", scene, "--size", "32x32", "-o", "frame.ppm", preexec_fn=confine)

    def test_the_sides_of_a_map(self):
        self.assertEqual(self.findings(self.scene(rows=room(65536, 3))), [])
        self.assertEqual(self.findings(self.scene(rows=room(3, 65536))), [])
        self.assert_refused(self.scene(rows=room(65537, 3)), "limit", "65536")
        self.assert_refused(self.scene(rows=room(3, 65537)), "limit", "65536")
        self.assert_refused(self.scene(rows=room(3, 1000) + "1" * 65000), "limit", "64 million")

    def test_the_way_on_a_large_map_is_cropped(self):
        scene = self.scene(rows=room(3000, 500)[:-9] + "0" + "1" * 8)
        lines = self.cub3d("check", scene).stdout.splitlines()
        self.assertLess(len(lines), 25)
        self.assertLess(max(len(line) for line in lines if "^" not in line), 90)
        caret = next(i for i, line in enumerate(lines) if "^" in line)
        self.assertEqual(lines[caret - 1][lines[caret].index("^")], "·")

    def test_a_map_of_nothing_but_faults(self):
        for floor in ("é1", "0  ", "N", "\t0"):
            with self.subTest(floor):
                scene = self.scene(rows=room(60000, 300 if FULL else 10, floor))
                self.assertIn(len(self.findings(scene, "--rules", "subject")), range(1, 101))

    def test_a_line_repeated_without_end(self):
        self.write("a.legend", "")
        count = 9_000_000 if FULL and not SANITIZED else 20_000
        for lines in ("USE a.legend\n" * count, "x\n" * count, "TILE x wall" + " y" * count + "\n"):
            with self.subTest(lines[:14]):
                self.assertIn(len(self.findings(self.scene(elements=ELEMENTS + lines))),
                              range(1, 101))

    def test_the_size_of_a_file(self):
        os.truncate(self.folder / self.scene(), (128 << 20) + 1)
        self.assert_refused("room.cub", "limit", "128 MiB")
        self.scene()
        os.truncate(self.folder / "no.xpm", 1 << 40)
        self.assert_refused("room.cub", "limit", "128 MiB")

    def test_the_size_of_a_texture(self):
        scene = self.scene()
        self.write("no.xpm", '"16385 1 1 1", ". c red"')
        self.assert_refused(scene, "limit", "16384")
        self.write("no.xpm", '"16001 16000 1 1", ". c red"')
        self.assert_refused(scene, "limit", "256 million")

    def test_pixels_add_up_over_a_scene(self):
        self.scene(elements=ELEMENTS.replace("ea.xpm", "ea.png"))
        self.write("ea.png", black_png(16000))
        self.assert_refused("room.cub", "limit", "256 million")

    def test_what_is_not_a_regular_file_is_refused_at_once(self):
        os.mkfifo(self.folder / "pipe.cub")
        (self.folder / "zero.cub").symlink_to("/dev/zero")
        for name in ("pipe.cub", "zero.cub"):
            self.assert_refused(name, "scene-unreadable", "pipe, a socket or a device")
        scene = self.scene(elements=ELEMENTS.replace("no.xpm", "pipe.xpm"))
        os.mkfifo(self.folder / "pipe.xpm")
        self.assert_refused(scene, "texture-unreadable", "pipe")


if __name__ == "__main__":
    main()
