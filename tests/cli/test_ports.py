"""Other processors draw the same frames and play the same game as this one.

Each runs the two programs of tests/cross/ in an emulator: `kernels` compares its kernels with the
scalar one on random input, and `hashes` plays whole scenes.
"""

import os
import platform
import random
import shutil
import struct
import subprocess
import unittest
import zlib

from harness import PROGRAM, ROOT, SANITIZED, ProgramTest, main

NATIVE = PROGRAM.parent
PICTURES = {"north": (64, 64), "south": (37, 91), "west": (5, 3), "east": (120, 120),
            "tiles": (48, 31), "strip": (72, 24), "holes": (32, 32), "sky": (200, 50)}
WALLS = "NO north.png\nSO south.png\nWE west.png\nEA east.xpm\n"
CLASSIC = WALLS + """F 60,50,40
C 90,140,220

111111111111111111111111111111111111
100000000000000000000000000000000001
100010000000000100000000000001000001
100000000000000000000000000000000001
10N000001111111111111111111111111111
1111111111
"""
WORLD = WALLS + """F tiles.png
C south.png
SKY sky.png
FOG 40,20,70 14
AMBIENT 110,100,140
TILE 2 wall texture=strip.png frames=3 fps=7
TILE , floor floor=strip.png ceiling=sky frames=3
TILE b door texture=holes.png opens=rise jamb=tiles.png
TILE t sprite texture=holes.png size=0.7 light=255,170,80 radius=5
TILE w item texture=holes.png weapon=bow view=holes.png ammo=50 damage=20 reload=0.3 spread=4
TILE g enemy texture=holes.png health=30 score=100 missile=holes.png damage=5 speed=1
TILE h enemy texture=holes.png health=500 damage=1

1111222211111
1t,,g,,,,,,h1
1,,,,,,2,,,,1
1,,,,,t,,,,,1
10000000000t1
1111b111D1111
1t000000001
1000w000001
1000N00t001
11111111111
"""
BROKEN = "NO cut.png\nSO huge.png\nWE boastful.png\nEA empty.png\n" + CLASSIC.removeprefix(WALLS)


def png(width, height, rows):
    """Stored as one block with no compression, which is all that stored_png.c can read."""
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    block = b"\x78\x01\x01" + struct.pack("<HH", len(rows), len(rows) ^ 0xFFFF) + rows
    return (b"\x89PNG\r\n\x1a\n" + chunk(struct.pack(">4sIIBBxxx", b"IHDR", width, height, 8, 6)) +
            chunk(b"IDAT" + block + struct.pack(">I", zlib.adler32(rows))) + chunk(b"IEND"))


def noise_png(name):
    width, height = PICTURES[name]
    dice = random.Random(name)
    rows = [bytearray(dice.randbytes(4 * width)) for _ in range(height)]
    for row in rows if name != "holes" else []:
        row[3::4] = b"\xff" * width
    return png(width, height, b"".join(b"\0" + row for row in rows))


def noise_xpm(side):
    dice = random.Random(side)
    lines = [f"{side} {side} 6 1", *(f"{key} c #{dice.getrandbits(24):06X}" for key in "abcdef"),
             *("".join(dice.choices("abcdef", k=side)) for _ in range(side))]
    return '/* XPM */\nstatic char *noise[] = {\n"%s"\n};\n' % '",\n"'.join(lines)


def needs(*tools):
    return unittest.skipUnless(all(map(shutil.which, tools)), "it needs " + " and ".join(tools))


@unittest.skipIf(SANITIZED, "an emulator cannot run the sanitizers")
class Ports(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in PICTURES:
            self.write(f"{name}.png", noise_png(name))
        self.write("east.xpm", noise_xpm(300))
        self.write("cut.png", noise_png("north")[:5000])
        self.write("huge.png", png(20000, 1, b""))
        self.write("boastful.png", png(4000, 4000, b""))
        self.write("empty.png", png(0, 0, b""))
        self.scenes = {"classic.cub": CLASSIC, "world.cub": WORLD, "broken.cub": BROKEN}
        for name, text in self.scenes.items():
            self.write(name, text)

    def output(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def build(self, preset):
        folder = NATIVE / preset
        self.output("cmake", "-S", ROOT, "--preset", preset, "-B", folder, "-DCUB3D_TESTS=ON")
        self.output("cmake", "--build", folder, "--parallel", str(os.cpu_count()))
        return folder

    def hashes(self, build, *emulator):
        """Returns the findings, and the results for each pair of a kernel and a thread count."""
        findings, results = [], {}
        for line in self.output(*emulator, build / "tests/cross/hashes", *self.scenes).splitlines():
            if ".cub:" in line:
                findings.append(line)
            else:
                kernel, threads, result = line.split(" ", 2)
                results.setdefault((kernel, int(threads)), set()).add(result)
        return findings, results

    def compare(self, build, emulator, kernel, thread_counts):
        self.assertIn("passed", self.output(*emulator, build / "tests/cross/kernels"))
        native_findings, native = self.hashes(NATIVE)
        findings, results = self.hashes(build, *emulator)
        self.assertEqual(findings, native_findings)
        self.assertEqual(next(iter(results))[0], kernel, "the first kernel is the one chosen")
        self.assertEqual(results, {(name, threads): native["scalar", 1]
                                   for name in (kernel, "scalar") for threads in thread_counts})

    def test_this_processor(self):
        findings, results = self.hashes(NATIVE)
        self.assertEqual([finding.split()[-1] for finding in findings],
                         ["texture-invalid", "limit", "texture-invalid", "texture-invalid"])
        scalar = results["scalar", 1]
        self.assertEqual(results, dict.fromkeys(results, scalar))
        self.assertEqual(len({result.split()[-1] for result in scalar}), 4, "frames that differ")
        # That takes the bow, an open door and a dead enemy.
        self.assertEqual({result.split()[2] for result in scalar}, {"score=0", "score=100"})

    @needs("qemu-x86_64")
    @unittest.skipUnless(platform.machine() == "x86_64", "it runs this processor's own build")
    def test_x86_before_avx(self):
        # Any AVX instruction ends the program with SIGILL there.
        self.compare(NATIVE, ["qemu-x86_64", "-cpu", "Nehalem"], "sse41", (1, 3))

    @needs("aarch64-linux-gnu-gcc", "qemu-aarch64")
    def test_arm64(self):
        self.compare(self.build("arm64"), ["qemu-aarch64"], "neon", (1, 3))

    @needs("wasm-ld", "node")
    @unittest.skipUnless(os.path.isdir("/usr/include/wasm32-wasi"), "it needs wasi-libc")
    def test_webassembly(self):
        node = ["node", "--experimental-wasi-unstable-preview1", ROOT / "tests/cross/wasi.mjs"]
        self.compare(self.build("wasm"), node, "wasm", (1,))


if __name__ == "__main__":
    main()
