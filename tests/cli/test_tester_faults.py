"""Each of the specimen's faults is caught by the check that names it."""

from harness import FULL, SANITIZED, main
from tester import TesterTest

SEGFAULT = "crashed with SIGSEGV (signal 11"

# The trait, the check, and words of its detail.
FAULTS = [
    ("fisheye", "picture/straight-walls", "looks bent"),
    ("textures-mirrored", "picture/texture-not-mirrored", "looking south (SO), west (WE):"),
    ("texture-upside-down", "picture/texture-upright", "upside down, looking west (WE):"),
    ("digits-joined", "picture/floor-color", "but the scene says 85,120,50"),
    ("textures-sideways", "picture/texture-not-sideways", "x and y are exchanged"),
    ("east-for-west", "picture/texture-sides", "looking east (WE), west (EA):"),
    ("one-texture", "picture/texture-sides", "the wrong texture"),
    ("view-mirrored", "picture/view-not-mirrored", "the whole view is mirrored"),
    ("starts-east-for-west", "picture/start/east", "does not start facing east"),
    ("black-is-clear", "picture/black-texels", "transparent"),
    ("floor-for-ceiling", "picture/floor-color", "F and C are exchanged"),
    ("red-for-blue", "picture/ceiling-color", "is 180,60,80, but the scene says 80,60,180"),
    ("textures-64", "parse/valid/texture-3x5", SEGFAULT),
    ("texture-row-masked", "picture/texture-size/100x100", "garbled"),
    ("textures-square", "picture/texture-size/128x32", "garbled"),
    ("sizes-from-north", "picture/texture-size/mixed", "garbled"),
    ("divides-by-zero", "parse/valid/plain", "SIGFPE (signal 8"),
    ("fill-recurses", "picture/large-map", SEGFAULT),
    ("no-collisions rays-unbounded", "walk/into-wall", SEGFAULT),
    ("tests-only-the-goal fast rays-unbounded", "picture/corner-gap-map", SEGFAULT),
    ("w-for-s", "keys/w", "moves backwards, but should move forwards"),
    ("a-for-d", "keys/d", "steps left, but should step right"),
    ("a-and-d-turn", "keys/a", "turns left, but should step left"),
    ("left-for-right", "keys/right", "turns left, but should turn right"),
    ("arrows-dead", "keys/left", "does nothing"),
    ("keys-stick", "keys/release", "goes on turning"),
    ("escape-ignored", "exit/escape", "hung"),
    ("escape-aborts", "exit/escape", "SIGABRT (signal 6"),
    ("close-ignored", "exit/close", "hung"),
    ("close-crashes", "exit/close", SEGFAULT),
    ("argc-unchecked", "call/no-argument", SEGFAULT),
    ("display-unchecked", "call/no-display", SEGFAULT),
    ("silent", "parse/map-open/top", "rejected in silence"),
    ("folder-hangs", "parse/scene-unreadable/folder", "hung"),
    ("crlf-hangs", "parse/crlf/every-line", "hung"),
    ("one-row-crashes", "parse/map-open/player-alone", SEGFAULT),
    ("colour-atoi", "parse/color-syntax/space-in-number", "played"),
    ("empty-file-crashes", "parse/scene-empty/no-bytes", SEGFAULT),
    ("extension-anywhere", "parse/scene-name/inside", "played"),
    ("first-dot", "parse/valid/dots-in-name", "must end in .cub"),
    ("last-one-wins", "parse/element-duplicate/texture", "played"),
    ("ceiling-optional", "parse/element-missing/ceiling", "played"),
    ("colour-256", "parse/color-range/256", "played"),
    ("number-wraps", "parse/color-range/overflow", "played"),
    ("colour-tail-ignored", "parse/color-syntax/four-numbers", "played"),
    ("texture-unchecked", "parse/texture-unreadable/absent", SEGFAULT),
    ("short-xpm-crashes", "parse/texture-invalid/short", SEGFAULT),
    ("players-uncounted", "parse/player-multiple/same", "played"),
    ("last-row-unchecked", "parse/map-open/last-row-no-newline", "played"),
    ("blank-line-skipped", "parse/map-blank-line/middle", "This rule is disputed"),
    ("doors-are-walls", "parse/dialect-extended/door", "disputed"),
]


class FaultsTest(TesterTest):
    def test_each_fault_is_caught(self):
        for traits, name, words in FAULTS[::5 if SANITIZED and not FULL else 1]:
            with self.subTest(traits):
                self.expect(traits, name, "fail", words, "--timeout", "2")

    def test_stretched_walls_are_noted_since_their_height_is_open(self):
        self.expect("stretched", "picture/proportions", "note", "stretched")

    def test_rules_change_what_is_demanded(self):
        blank, corner = "parse/map-blank-line/middle", "parse/corner-gap/corner"
        self.expect("blank-line-skipped", blank, "pass", "played", "--allow", "map-blank-line")
        self.expect("", corner, "note", "played")
        self.expect("corners-needed", corner, "note", "rejected properly")
        self.expect("", corner, "fail", "disputed", "--deny", "corner-gap")
        self.expect("", "parse/crlf/every-line", "pass", "rejected properly", "--rules", "strict")
        self.expect("doors-are-walls", "parse/dialect-extended/door", "note", "played", "--bonus")

    def test_a_rejection_proves_nothing_if_the_twin_is_rejected_too(self):
        program = self.script("refuser", "printf 'Error\\nno textures\\n'; exit 1")
        checks = self.checks("", "--only", "parse", program=program)
        self.assertEqual(self.named(checks, "pass", "note"), {})
        self.assertEqual(list(self.named(checks, "fail")), ["parse/valid/plain"])
        self.assertIn("no textures", checks["parse/valid/plain"][1])


if __name__ == "__main__":
    main()
