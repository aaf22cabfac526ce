"""Every compiler, processor and count of threads draws the same frames and plays the same game.

Each runs the two programs of tests/cross/: `kernels` compares its kernels with the scalar one on
random input, and `hashes` plays whole scenes, to the hashes in tests/cross/hashes.txt.
A game's hash must never change. If frames change on purpose, copy in what the failure shows.
"""

import itertools
import os
import platform
import random
import shutil
import struct
import subprocess
import unittest
import zlib

from harness import FULL, PROGRAM, ROOT, SANITIZED, ProgramTest, main

NATIVE = PROGRAM.parent
PINNED = (ROOT / "tests/cross/hashes.txt").read_text().splitlines()
EVERY_THREAD_COUNT = range(1, 17)
EMULATED_THREAD_COUNTS = EVERY_THREAD_COUNT if FULL else [3]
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
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (b"\x89PNG\r\n\x1a\n" + chunk(struct.pack(">4sIIBBxxx", b"IHDR", width, height, 8, 6)) +
            chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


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
    if SANITIZED:
        return unittest.skip("another build or an emulator has no use for the sanitizers")
    return unittest.skipUnless(all(map(shutil.which, tools)), "it needs " + " and ".join(tools))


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

    def build(self, preset, *settings, name=None):
        folder = NATIVE / (name or preset)
        self.output("cmake", "-S", ROOT, "--preset", preset, "-B", folder, "-DCUB3D_TESTS=ON",
                    "-DCUB3D_LIBRARY_ONLY=ON", *settings)
        self.output("cmake", "--build", folder, "--parallel", str(os.cpu_count()))
        return folder

    def assert_pinned(self, build, threads, emulator=()):
        """Returns the kernels that it tried, best first."""
        findings, results = [], {}
        call = (*emulator, build / "tests/cross/hashes", str(threads), *self.scenes)
        for line in self.output(*call).splitlines():
            if ".cub:" in line:
                findings.append(line.split()[-1])
            else:
                kernel, threads_used, result = line.split(" ", 2)
                self.assertEqual(int(threads_used), threads)
                results.setdefault(kernel, []).append(result)
        self.assertEqual(findings, ["texture-invalid", "limit", *["texture-invalid"] * 2])
        self.assertEqual(results, dict.fromkeys({*results, "scalar"}, PINNED))
        return list(results)

    def compare(self, build, emulator, kernels, thread_counts):
        """`kernels` are the vector kernels that the processor must be found to have."""
        if kernels:
            self.assertIn("passed", self.output(*emulator, build / "tests/cross/kernels"))
        for threads in thread_counts:
            self.assertEqual(self.assert_pinned(build, threads, emulator), [*kernels, "scalar"])

    def test_the_hashes_come_from_real_play(self):
        self.assertEqual(len({result.split()[-1] for result in PINNED}), 4, "frames that differ")
        # That takes the bow, an open door and a dead enemy.
        self.assertEqual({result.split()[2] for result in PINNED}, {"score=0", "score=100"})

    def test_this_build(self):
        for threads in EVERY_THREAD_COUNT if FULL else [1, 2, 16]:
            self.assert_pinned(NATIVE, threads)

    @needs("gcc", "clang")
    @unittest.skipUnless(FULL, "four more builds need CUB3D_FULL=1")
    def test_compilers_and_optimisation(self):
        for compiler, level in itertools.product(("gcc", "clang"), ("-O0", "-O3")):
            with self.subTest(compiler=compiler, level=level):
                build = self.build("release", f"-DCMAKE_C_COMPILER={compiler}",
                                   f"-DCMAKE_C_FLAGS_RELEASE={level}", name=compiler + level)
                for threads in EVERY_THREAD_COUNT:
                    self.assert_pinned(build, threads)

    @needs("qemu-x86_64")
    @unittest.skipUnless(platform.machine() == "x86_64", "it runs this processor's own build")
    def test_old_x86(self):
        # An instruction that a model lacks ends the program with SIGILL. The last has AVX alone.
        for model, simd in ("Opteron_G1", []), ("Nehalem", ["sse41"]), ("SandyBridge", ["sse41"]):
            with self.subTest(model=model):
                self.compare(NATIVE, ["qemu-x86_64", "-cpu", model], simd, EMULATED_THREAD_COUNTS)

    @needs("aarch64-linux-gnu-gcc", "qemu-aarch64")
    def test_arm64(self):
        self.compare(self.build("arm64"), ["qemu-aarch64"], ["neon"], EMULATED_THREAD_COUNTS)

    @needs("wasm-ld", "node")
    @unittest.skipUnless(os.path.isdir("/usr/include/wasm32-wasi"), "it needs wasi-libc")
    @unittest.skipUnless(FULL, "in a quick run, the playground's tests compare its frames")
    def test_webassembly(self):
        node = ["node", "--experimental-wasi-unstable-preview1", ROOT / "tests/cross/wasi.mjs"]
        self.compare(self.build("wasm"), node, ["wasm"], [1])


if __name__ == "__main__":
    main()
