"""Every example that `explain` prints does what it says, and docs/rules.md is up to date."""

import json
import random
import re
import subprocess

from harness import PROGRAM, ROOT, ProgramTest, environment, main, plain_xpm

SETS = ("default", "subject", "strict", "flood")
PLAIN = ("north.xpm", "south.xpm", "west.xpm", "east.xpm", "old wall.xpm", "north.txt",
         "brick.XPM", "maps/stone.xpm", "maps/east.xpm")


class Explain(ProgramTest):
    def lay_out_setting(self):
        for name in PLAIN:
            self.write(name, plain_xpm((1, 2, 3)))
        self.write("broken.xpm", '"1 2 1 1", ". c red", "."')
        self.write("huge.xpm", '"20000 1 1 1", ". c red"')
        self.write("short.xpm", plain_xpm((255, 0, 0)).replace("#FF0000", "#F00"))
        tune = (ROOT / "assets/sound").glob("**/*.wav")
        self.write("cut.wav", self.write("tune.wav", min(tune).read_bytes()).read_bytes()[:30])
        self.write("north.xpm42", "!XPM42\n1 1 1 1 c\n. #FF0000FF\n.\n")
        for name in ("north.png", "north.bmp"):
            self.succeed("render", self.scene(), "--size", "2x2", "-o", name)

    def findings(self, page, verdict, rules, *options):
        """Writes the example as printed, and returns the severity of each code found in it."""
        name, lines = re.search(rf"^{verdict}: ([^,\n]+).*\n((?:  \|.*\n)*)", page, re.M).groups()
        if lines:
            text = re.sub(r"(?m)^  \| ?", "", lines)
            self.write(name, text.encode().decode("unicode_escape").encode("latin-1"))
        if name.endswith(".demo"):
            self.scene("maze.cub")
            result = self.cub3d("replay", "--rules", rules, *options, name)
            found = re.findall(r"(?m)^walk.demo:\d+:\d+: (\w+)\[(.+?)\]", result.stderr)
            return {code: severity for severity, code in found}
        result = self.cub3d("check", "--format", "json", "--rules", rules, *options, name)
        found = json.loads(result.stdout)["files"][0]["diagnostics"]
        return {d["code"]: d["severity"] for d in found}

    def test_examples(self):
        self.lay_out_setting()
        codes = re.findall(r"(?m)^([a-z0-9-]+) +(?:[EW-] ){4}", self.succeed("explain").stdout)
        self.assertGreaterEqual(len(codes), 40)
        # The examples about saves are run by tests/unit/save_test.c, which can write those files.
        # Those about settings are run by tests/unit/settings_test.c.
        # That of proof-abandoned is too slow to run under each rule set.
        elsewhere = ("save-", "settings-", "proof-")
        for code in (code for code in codes if not code.startswith(elsewhere)):
            with self.subTest(code):
                page = self.succeed("explain", code).stdout
                for rules in SETS:
                    level = re.search(rf"(?m)^  {rules} +(\w+)$", page)[1]
                    self.assertEqual(self.findings(page, "Bad", rules).get(code, "allowed"), level)
                self.assertEqual(self.findings(page, "Bad", "default", "--deny", code),
                                 {code: "error"})
                self.assertEqual(self.findings(page, "Good", "default", "--deny", code), {})

    def test_a_search_that_gives_up_says_so(self):
        self.lay_out_setting()
        side, heights = 400, random.Random(1)
        rows = ["1" * side] + ["1" + "0" * (side - 2) + "1"] * (side - 2) + ["1" * side]
        rows[1] = "1NX" + rows[1][3:]
        floors = ["".join(heights.choices("0123456789abcdefghijklmnopqrstuvwxyz", k=side))
                  for _ in rows]
        floors[1:3] = ["z" * side] * 2
        header = ["NO north.xpm", "SO south.xpm", "WE west.xpm", "EA east.xpm", "F 0,0,0",
                  "C 0,0,0", "TILE X exit"]
        self.write("rough.cub", "\n".join(header + rows + ["FLOORS 0.25"] + floors + ["CEILINGS 1"]
                                          + ["z" * side] * side + [""]))
        page = self.succeed("explain", "proof-abandoned").stdout
        self.assertEqual(self.findings(page, "Bad", "default"), {"proof-abandoned": "warning"})
        self.assertEqual(self.findings(page, "Good", "default"), {})

    def test_a_misspelt_code(self):
        self.assertIn("did you mean 'map-open'?", self.refuse(2, "explain", "map_open"))

    def test_the_page_of_rules_is_current(self):
        page = subprocess.run([PROGRAM.parent / "tools/cub3d-rules-page"], env=environment(),
                              stdout=subprocess.PIPE, check=True).stdout
        self.assertEqual((ROOT / "docs/rules.md").read_text("utf-8"), page.decode(),
                         "run `make docs`")


if __name__ == "__main__":
    main()
