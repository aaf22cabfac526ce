"""A program that refuses the plain scene is judged in a form that it plays."""

import os
import time

from harness import FULL, main
from tester import SPECIMEN, TesterTest

FORM = "parse/valid/plain,parse/form"

# The traits, the one check that does not pass, its result, and what it says the program needs.
DEMANDS = [
    ("final-newline-refused", "final-newline", "fail", "no newline after the last row"),
    ("textures-128", "texture-size", "fail", "textures of 128 by 128"),
    ("draws-128", "texture-size", "fail", "textures of 128 by 128"),
    ("path-lower-case path-no-hyphen", "scene-path", "fail",
     "no hyphen in the scene's path, no capital in the scene's path"),
    ("texture-dot-dir-file", "texture-path", "fail", "texture paths like ./textures/north.xpm"),
    ("texture-dot-slash", "texture-path", "note", "texture paths like ./north.xpm"),
    ("final-newline-hangs", "final-newline", "fail", "no newline after the last row"),
    ("no-blank-between", "blank-lines", "fail", "no blank line between the elements"),
    ("clockwise", "element-order", "fail", "the order NO, EA, SO, WE"),
    ("square-maps-only", "map-shape", "fail", "a square map"),
    ("textures-128-checked", "texture-size", "note", "textures of 128 by 128"),
    ("needs-blank-after-map", "final-newline", "fail", "a blank line after the map"),
    ("no-blank-before-map", "blank-lines", "fail", "no blank line before the map"),
    ("east-before-west", "element-order", "fail", "the order NO, SO, EA, WE"),
    ("colours-first", "element-order", "fail", "the colours before the textures"),
    ("needs-door-line", "six-elements", "fail", "a D line for a door's texture"),
    ("elements-2020", "six-elements", "fail", "an R line and an S line"),
    ("large-maps-only", "map-shape", "fail", "a map of 16 by 16 cells"),
    ("path-no-digit", "scene-path", "fail", "no digit in the scene's path"),
    ("path-buffer-32", "scene-path", "fail",
     "the scene given as maps/NAME.cub, a short path to the scene"),
    ("scene-in-maps", "scene-path", "fail", "the scene given as maps/NAME.cub"),
    ("scene-in-this-folder", "scene-path", "fail", "the scene given as NAME.cub"),
    ("xpm-two-characters", "texture-encoding", "note", "two characters for each XPM pixel"),
]

# The specimen's traits, and a case that they answer in a way that some evaluator would accept.
OPEN = [
    ("extension-anywhere", "parse/scene-name/no-stem", "played"),
    ("no-indent", "parse/valid/indented-element", "rejected"),
    ("no-leading-zeros", "parse/valid/color-leading-zeros", "rejected"),
    ("any-texture-name", "parse/texture-extension/txt", "played"),
    ("extra-argument-ignored", "call/two-arguments", "played"),
]


class FormsTest(TesterTest):
    def test_each_demand_is_found_and_nothing_else(self):
        for traits, fault, result, needs in DEMANDS[:None if FULL else 7]:
            with self.subTest(traits):
                checks = self.checks(traits, "--only", FORM, "--timeout", "3")
                name = f"parse/form/{fault}"
                self.assertEqual(set(self.named(checks, "fail", "note", "skip")),
                                 {"parse/valid/plain", name})
                self.assertEqual(checks[name][0], result, checks[name][1])
                self.assertEqual(checks["parse/valid/plain"][0], "note")
                self.assertIn(f"only with {needs}. ", checks["parse/valid/plain"][1])

    def test_several_demands_fail_once_each_and_the_rest_is_judged(self):
        for name in ("own/font", "textures/gun", "textures/north.png", "maps/mine.cub"):
            (self.folder / name).parent.mkdir(exist_ok=True)
            self.write(name, "the user's")
        before = self.snapshot()
        checks = self.checks("png final-newline-refused textures-128 path-lower-case "
                             "texture-dot-dir-file needs-own-files colour-256",
                             "--only", "parse,picture/texture-size,picture/start/east,exit/escape")
        self.assertEqual(list(self.named(checks, "fail")), [
            "parse/form/final-newline", "parse/form/scene-path", "parse/form/texture-path",
            "parse/form/texture-size", "parse/color-range/256"])
        for name in ("parse/map-open/bottom", "picture/start/east", "exit/escape"):
            self.assertEqual(checks[name][0], "pass", checks[name][1])
        for name, why in self.named(checks, "skip").items():
            self.assertTrue(name.endswith("/forbidden") or "as parse/form reports" in why, name)
        self.assertEqual(self.snapshot(), before)

    def snapshot(self):
        return {path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes())
                for path in (self.folder, *self.folder.rglob("*"))}

    def test_a_scene_in_the_mirror_is_kept_under_its_check_s_name(self):
        program = os.path.relpath(SPECIMEN, self.folder)
        self.run_tester("scene-in-maps", "--only", "parse/color-range/256", "--keep", "kept",
                        program=program)
        scene, = self.folder.glob("kept/*/parse/color-range/256/scene.cub")
        self.assertIn("F 85,256,50\n", scene.read_text())
        self.assertEqual(scene.resolve().parent.name, "maps")

    def test_the_search_ends_soon_when_every_attempt_hangs(self):
        started = time.monotonic()
        self.expect("", "parse/valid/plain", "fail", "other forms played", "--timeout", "1",
                    program=self.script("sleeper", "exec sleep 600"))
        self.assertLess(time.monotonic() - started, 40)

    def test_extra_elements_are_in_every_scene_and_are_no_fault(self):
        checks = self.checks("needs-ammo", "--header", "AMMO 50%",
                             "--only", "parse/valid/plain,parse/color-range,picture/floor-color")
        self.assertEqual(self.named(checks, "fail", "note", "skip"), {})


class WordingTest(TesterTest):
    def test_what_the_assignment_leaves_open_is_a_note(self):
        for traits, name, words in OPEN:
            with self.subTest(traits):
                self.expect(traits, name, "note", words)

    def test_the_user_s_rules_decide_what_is_open(self):
        name = "parse/texture-extension/txt"
        self.expect("any-texture-name", name, "fail", "played", "--deny", "texture-extension")
        self.expect("any-texture-name", name, "fail", "played", "--rules", "strict")

    def test_a_wrong_error_is_described_as_it_is(self):
        for said, words in (("Error: too red", "no newline straight after 'Error'"),
                            ("ERROR\\ntoo red", "'ERROR' in place of 'Error' (it says \"too red"),
                            ("too red", "lacks 'Error' (it says \"too red"),
                            ("Error", "'Error' alone")):
            with self.subTest(said):
                program = self.script("wrapper", f'grep -q ,256, "$1" || exec "{SPECIMEN}" "$1"\n'
                                                 f"printf '{said}\\n'; exit 1")
                self.expect("", "parse/color-range/256", "fail", words, program=program)

    def test_a_slow_reader_has_not_hung(self):
        self.expect("reads-slowly", "parse/limit/wide-map", "note", "still busy",
                    "--timeout", "1")

    def test_right_pictures_pass_at_every_size_of_texture(self):
        checks = self.checks("shading weapon minimap fov-45", "--only", "picture/texture-size")
        self.assertEqual(len(self.named(checks, "pass")), 3, checks)


if __name__ == "__main__":
    main()
