"""`check`: its formats, its folders and its exit status."""

import json
import os
import unittest

from harness import ELEMENTS, ROOM, ProgramTest, main

FAULTY = ELEMENTS.replace("10,20,30", "255,256,0")
SARIF_SCHEMA = os.environ.get("CUB3D_SARIF_SCHEMA")


class Formats(ProgramTest):
    def test_text_reads_like_a_compiler(self):
        result = self.cub3d("check", self.scene(elements=FAULTY, rows="1111\n1N01\n1101\n"))
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        self.assertEqual(result.stdout, """\
room.cub:5:7: error[color-range]: green is 256, but the largest value is 255
   5 | F 255,256,0
     |       ^^^ use a number from 0 to 255

room.cub:10:3: error[map-open]: the player can walk out of the map here
   8 | 1111
   9 | 1N·1
  10 | 11·1
     |   ^ nothing lies south of this floor: make it a wall (1)

room.cub: invalid under default, with 2 errors
  --guess would play it as it is, and say what it guessed
""")

    def test_a_valid_scene_says_who_would_reject_it(self):
        scene = self.scene(elements=ELEMENTS.replace("10,20", "10, 20"))
        self.assertEqual(self.succeed("check", scene).stdout, """\
room.cub: valid under default
  strict would reject it:
    line 5: the colour has spaces in it [color-spaces]
  flood would reject it:
    line 5: the colour has spaces in it [color-spaces]
  subject would accept it
""")

    def test_short_is_a_line_a_finding(self):
        self.assertEqual(self.succeed("check", "--format", "short", self.scene()).stdout, "")
        self.assertEqual(
            self.cub3d("check", "--format", "short", self.scene(elements=FAULTY)).stdout,
            "room.cub:5:7: error[color-range]: green is 256, but the largest value is 255\n")

    def test_json(self):
        result = self.cub3d("check", "--format", "json", self.scene("good.cub"),
                            self.scene(elements=FAULTY))
        self.assertEqual(json.loads(result.stdout), {"files": [
            {"path": "good.cub", "valid": True, "diagnostics": [], "omitted": 0},
            {"path": "room.cub", "valid": False, "omitted": 0, "diagnostics": [{
                "code": "color-range", "severity": "error", "file": "room.cub", "line": 5,
                "column": 7, "message": "green is 256, but the largest value is 255",
                "help": "use a number from 0 to 255"}]}]})

    def sarif(self):
        scene = self.scene("my maps/é#1.cub", elements=FAULTY + "{0}[a](b)\n")
        return json.loads(self.cub3d("check", "--format", "sarif", scene, "absent.cub").stdout)

    def test_sarif(self):
        log = self.sarif()
        run = log["runs"][0]
        colour, unknown, absent = run["results"]
        self.assertEqual(log["version"], "2.1.0")
        self.assertEqual(run["tool"]["driver"]["rules"][colour["ruleIndex"]]["id"], "color-range")
        self.assertEqual(colour["locations"][0]["physicalLocation"], {
            "artifactLocation": {"uri": "my%20maps/%C3%A9%231.cub"},
            "region": {"startLine": 5, "startColumn": 7, "endLine": 5, "endColumn": 10}})
        self.assertIn(r"'{{0}}\[a\](b)'", unknown["message"]["text"])
        self.assertEqual((absent["ruleId"], absent["level"]), ("scene-unreadable", "error"))

    @unittest.skipUnless(SARIF_SCHEMA, "CUB3D_SARIF_SCHEMA names no copy of OASIS's schema")
    def test_sarif_fits_its_schema(self):
        import jsonschema
        with open(SARIF_SCHEMA, encoding="utf-8") as schema:
            jsonschema.validate(self.sarif(), json.load(schema))

    def test_play_and_render_print_the_same_findings(self):
        scene = self.scene(elements=FAULTY, rows="111\n1N0\n111\n")
        findings = self.cub3d("check", scene).stdout.rpartition("\nroom.cub: invalid")[0]
        findings += "\nhelp: --guess would play it as it is, and say what it guessed\n"
        self.assertEqual(self.refuse(1, scene), findings)
        self.assertEqual(self.refuse(1, "render", scene, "-o", "frame.png"), findings)

    def test_findings_past_a_hundred_are_counted(self):
        scene = self.scene(elements="junk\n" * 250 + ELEMENTS)
        self.assertIn("150 more findings", self.cub3d("check", scene).stdout)
        found = json.loads(self.cub3d("check", "--format", "json", scene).stdout)["files"][0]
        self.assertEqual((len(found["diagnostics"]), found["omitted"]), (100, 150))

    def test_control_bytes_never_reach_the_terminal(self):
        name = self.scene("\x1b[2J\udcff.cub", elements=ELEMENTS + "\x1b]0;\x07\u009b\u202e\n",
                          rows=ROOM + "1\x1b\x7f\n")
        for form in ("text", "short", "json", "sarif"):
            with self.subTest(form):
                shown = self.cub3d("check", "--format", form, name).stdout
                self.assertIn("map-character", shown)
                self.assertTrue(shown.replace("\n", "").isprintable(), shown)


class Choices(ProgramTest):
    def severities(self, *options):
        scene = self.scene(elements=ELEMENTS.replace("10,20", "10, 20"))
        result = self.cub3d("check", "--format", "json", *options, scene)
        found = [d["severity"] for d in json.loads(result.stdout)["files"][0]["diagnostics"]]
        self.assertEqual(result.returncode, "error" in found)
        return found

    def test_levels(self):
        self.assertEqual(self.severities(), [])
        self.assertEqual(self.severities("--rules", "subject"), ["warning"])
        self.assertEqual(self.severities("--deny", "warnings", "--rules", "subject"), ["error"])
        self.assertEqual(self.severities("--warn", "color-spaces"), ["warning"])
        self.assertEqual(self.severities("--rules", "strict", "--allow", "color-spaces"), [])

    def test_folders_are_searched_in_order(self):
        for name in ("maps/b.cub", "maps/deep/er/c.cub", "maps/a.cub", "maps/D.CUB"):
            self.scene(name)
        (self.folder / "maps/x.cub").mkdir()
        (self.folder / "maps/loop").symlink_to(".")
        files = json.loads(self.cub3d("check", "--format", "json", "maps/").stdout)["files"]
        self.assertEqual([(f["path"], f["valid"]) for f in files], [
            ("maps/D.CUB", False), ("maps/a.cub", True), ("maps/b.cub", True),
            ("maps/deep/er/c.cub", True), ("maps/x.cub", False)])
        self.assertIn("is a folder", files[-1]["diagnostics"][0]["message"])
        self.assertIn("5 scenes: 3 valid, 2 invalid", self.cub3d("check", "maps").stdout)

    def test_wrong_calls(self):
        self.assertIn("no .cub file", self.refuse(2, "check", "."))
        self.assertIn("scene or folder", self.refuse(2, "check"))
        self.assertIn("sarif", self.refuse(2, "check", "--format", "xml", self.scene()))


if __name__ == "__main__":
    main()
