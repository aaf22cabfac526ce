"""The tables of `make bench`: their rows and their columns, and never a time."""

import re
import subprocess
import sys

from harness import FULL, PROGRAM, ROOT, SKIPPED, ProgramTest, environment, main

CASE_WIDTH = 50
FIGURE = re.compile(r"\d+(\.\d+)?")


class Tables(ProgramTest):
    def script(self, name, build, *more):
        return subprocess.run([sys.executable, ROOT / "bench" / name, build, "--quick", *more],
                              cwd=self.folder, env=environment(), capture_output=True, text=True)

    def rows(self, name, *more):
        """The title, and each row's case with its cells."""
        result = self.script(name, PROGRAM.parent, *more)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
        title, *lines = filter(None, result.stdout.splitlines())
        return title, [(line[:CASE_WIDTH].strip(), line[CASE_WIDTH:].split()) for line in lines]

    def assert_shape(self, rows, expected):
        """A number stands for that many figures, and text for the columns' headings."""
        self.assertEqual(
            [(case, len(cells) if all(map(FIGURE.fullmatch, cells)) else " ".join(cells))
             for case, cells in rows], expected)

    def test_against_the_release(self):
        built = subprocess.run([ROOT / "tools/build-release"], capture_output=True, text=True)
        if built.returncode == SKIPPED:
            self.skipTest(built.stderr)
        engine = ROOT / "build/wasm/web/engine/engine.wasm"
        browser = ["--engine", engine] if FULL and engine.exists() else []
        title, rows = self.rows("versus.py", *browser)
        self.assertIn("96x54", title)
        self.assert_shape(rows, [
            ("Case", "Release Now memset Faster"),
            ("Six plain scenes", 4),
            ("The same with --filter nearest", 4),
            ("The first episode, turning at each spawn", 4),
            ("The same at 84x84", 4),
            ("The first episode's busiest view", 4),
            ("Walking through it: mean frame", 4),
            ("Walking through it: 99th percentile", 4),
            ("Walking through it: worst frame", 4),
            *([("Six plain scenes, ready for a browser's canvas", 3),
               ("The sample likewise", 3)] if browser else []),
            ("Process for the campaign's first frame, as PPM", 3),
            ("Process for the campaign's first frame, as PNG", 3),
            ("Process to check a small scene", 3),
            ("Loading two tiles of the stock legends", 3),
            ("The memory that it takes, in MB", 3),
        ])
        for case, (release, now, *_, faster) in rows[1:]:
            ratio = float(release) / float(now)
            self.assertAlmostEqual(float(faster), ratio, delta=0.01 + ratio / 50, msg=case)

    def test_todays_build_alone(self):
        title, rows = self.rows("today.py")
        self.assertRegex(title, r"96x54.* \w+ kernel")
        self.assert_shape(rows, [
            ("Frames", "ms memset"),
            ("Six plain scenes", 2),
            ("With textures of odd sizes", 2),
            ("On two threads", 2),
            ("At 192x108", 2),
            ("By the textbook raycaster", 2),
            ("With a textured floor and ceiling, and fog", 2),
            ("An empty map, 40x40", 2),
            ("Walking through episode 2: mean frame", 2),
            ("Walking through episode 2: 99th percentile", 2),
            ("Walking through episode 2: worst frame", 2),
            ("A hall's frames, in ms", "Textured Plain"),
            ("Flat", 2),
            ("With heights", 2),
            ("Of mirrors", 2),
            ("Every cell at its own height", 2),
            ("Playing", "us memset"),
            ("A tick with 1,000 awake enemies", 1),
            ("A tick with 40 items", 1),
            ("A tick with 400 items", 1),
            ("A tick with 10 sleepers", 1),
            ("A tick with 100 sleepers", 1),
            ("Copying a game", 2),
            ("Loading", "ms MB"),
            ("Process for one frame of the empty map", 2),
            ("Four XPM files of 32 px", 2),
        ])

    def test_a_folder_with_no_build_is_named(self):
        result = self.script("today.py", self.folder)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\AThe benchmark stopped: .*cub3D-test-.*\n\Z")


if __name__ == "__main__":
    main()
