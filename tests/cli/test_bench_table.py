"""The table of `make bench`: its rows and its columns, and never a time."""

import re
import subprocess
import sys

from harness import DEADLINE, PROGRAM, ROOT, ProgramTest, environment, main

ROW = re.compile(r"(?P<case>\S.*?)(?: +\d+\.\d\d +\d+\.\d{3})? +\d+\.\d\d +(?P<target>[\d.]+) "
                 r"(?P<unit>\S.*?) +(?:met|missed)(?P<textbook> +\d+\.\d)?")


class Table(ProgramTest):
    def table(self, build):
        return subprocess.run([sys.executable, ROOT / "bench/table.py", build, "--quick"],
                              cwd=self.folder, env=environment(), timeout=DEADLINE,
                              capture_output=True, text=True)

    def test_every_row_has_a_result_and_a_target(self):
        result = self.table(PROGRAM.parent)
        self.assertEqual(result.returncode, 0, result.stderr)
        title, _, headings, *lines = result.stdout.splitlines()
        self.assertRegex(title, r"^96x54, \w+ kernel")
        self.assertEqual(headings.split(),
                         ["Case", "ms", "memset", "Result", "Target", "Unit", "Textbook"])
        rows = [ROW.fullmatch(line) for line in lines]
        self.assertNotIn(None, rows, result.stdout)
        self.assertEqual([(r["case"], r["target"], r["unit"], bool(r["textbook"])) for r in rows], [
            ("Plain", "2.5", "memsets", True),
            ("Textures of odd sizes", "1.2", "x plain", False),
            ("Two threads", "0.65", "x plain", False),
            ("Filter nearest", "4", "memsets", True),
            ("Plain, 192x108", "1.2", "memsets", True),
            ("Textured floor and ceiling, fog", "10", "memsets", True),
            ("Empty map, 40x40", "4", "memsets", True),
            ("The campaign's mean view", "16", "memsets", False),
            ("The campaign's busiest view", "16", "memsets", False),
            ("A tick with 1,000 awake enemies", "2", "memsets", False),
            ("Copying a game, for its size", "10", "memsets", False),
            ("A hall with heights", "1.5", "x flat", False),
            ("A hall of mirrors", "5", "x flat", False),
            ("Every cell at its own height", "5", "x flat", False),
            ("A hall with heights, plain", "1.5", "x flat", False),
            ("A hall of mirrors, plain", "5", "x flat", False),
            ("Every cell at its own height, plain", "5", "x flat", False),
            ("A tick with 40 items", "20", "us", False),
            ("A tick with 400 items", "20", "us", False),
            ("A tick with 10 sleepers", "20", "us", False),
            ("A tick with 100 sleepers", "20", "us", False),
            ("Empty map, process for one frame", "300", "memsets", False),
            ("Empty map, peak memory", "6", "bytes/cell", False),
            ("Loading four 32 px XPM files", "100", "memsets", False),
        ])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_folder_with_no_build_is_named(self):
        result = self.table(self.folder)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\AThe benchmark stopped: .*cub3D-test-.*\n\Z")


if __name__ == "__main__":
    main()
