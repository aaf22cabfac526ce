"""cub3D bench: the shape of its reports. How fast anything is, is no matter for a test."""

import json
import os

from harness import ELEMENTS, ProgramTest, main

QUICK = ("--size", "64x48", "--rounds", "2", "--threads", "1", "--simd", "scalar")


class Bench(ProgramTest):
    def test_json(self):
        names = [self.scene(), self.scene('a "naïve" one.cub')]
        result = self.succeed("bench", *names, *QUICK, "--json")
        report = json.loads(result.stdout)
        scenes = report.pop("scenes")
        self.assertEqual(report,
                         {"width": 64, "height": 48, "simd": "scalar", "threads": 1, "rounds": 2})
        self.assertEqual([scene["path"] for scene in scenes], names)
        for scene in scenes:
            self.assertGreater(scene["frame_ms"], 0)
            self.assertGreater(scene["memset_ms"], 0)
        self.assertEqual(result.stderr, "")

    def test_json_escapes_a_path_that_is_not_utf8(self):
        name = self.scene(os.fsdecode(b"caf\xe9/room.cub"))
        report = json.loads(self.succeed("bench", name, *QUICK, "--json").stdout)
        self.assertEqual(report["scenes"][0]["path"].lower(), r"caf\xe9/room.cub")

    def test_table(self):
        text = self.succeed("bench", self.scene("a.cub"), self.scene("b.cub"), *QUICK).stdout
        title, _, heading, *rows = text.splitlines()
        self.assertEqual(title, "64x48, scalar kernel, 1 thread, best of 2")
        self.assertRegex(heading, "frame ms +frames/s +memset ms +memsets +scene")
        self.assertEqual([row.split()[4] for row in rows], ["a.cub", "b.cub", "(mean)"])
        for row in rows:
            frame_ms, rate = map(float, row.split()[:2])
            self.assertLess(1000 / (rate + 1) - 0.001, frame_ms)
            self.assertGreater(1000 / (rate - 1) + 0.001, frame_ms)

    def test_five_rounds_by_default_and_never_none(self):
        self.assertIn("best of 5", self.succeed("bench", self.scene(), "--size", "8x8").stdout)
        self.assertIn("--rounds", self.refuse(2, "bench", "room.cub", "--rounds", "0"))

    def test_progress_shows_on_a_terminal(self):
        self.assertIn("Round: 2 of 2", self.on_terminal("bench", self.scene(), *QUICK))

    def test_no_warning_comes_before_error(self):
        call = ("bench", *QUICK, "--warn", "bom", self.scene(elements="\ufeff" + ELEMENTS))
        self.assertIn("warning[bom]", self.succeed(*call).stderr)
        self.assertIn("scene-unreadable", self.refuse(1, *call, "nosuch.cub"))
        with open("/dev/full", "wb") as full:
            for form in (), ("--json",):
                self.assertIn("standard output", self.refuse(1, *call, *form, stdout=full))


if __name__ == "__main__":
    main()
