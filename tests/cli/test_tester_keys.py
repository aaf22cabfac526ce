"""Menus, keyboard layouts, things drawn over the walls, and what is done to a running game."""

from harness import FULL, main
from tester import TesterTest

KEYS = ["keys/w", "keys/s", "keys/a", "keys/d", "keys/left", "keys/right", "keys/release"]

# Traits, and the options that they need.
MENUS = [
    ("dimmed-menu", ()),
    ("title-screen starts-on-click", ()),
    ("title-screen slide-show", ()),
    ("dimmed-menu starts-on-f5", ("--start", "f5")),
    ("dimmed-menu starts-on-any-key", ()),
    ("dimmed-menu starts-on-click zqsd", ()),
    ("dimmed-menu starts-on-click", ("--start", "200,210")),
    ("title-screen starts-on-f5", ("--start", "F5")),
    ("title-screen sluggish", ()),
]

# Traits, the check that must fail, and words from its detail.
FAULTS = [
    ("expose-ignored", "live/minimised", "stays black"),
    ("other-keys-crash", "live/keys-mashed", "SIGSEGV"),
    ("grows-each-frame", "live/memory-growth", "memory grows by"),
    ("expose-ignored", "live/covered", "stays black"),
    ("minimising-crashes", "live/minimised", "SIGSEGV"),
    ("deaf-once-minimised", "live/minimised", "no key works"),
    ("other-keys-hang", "live/keys-mashed", "hung"),
    ("dimmed-menu w-for-s", "keys/w", "moves backwards"),
    ("zqsd a-for-d", "keys/a", "Q steps right"),
    ("ring a-and-d-turn", "keys/a", "turns left"),
    ("own-sky fisheye", "picture/straight-walls", "looks bent"),
]


class KeysTest(TesterTest):
    def assert_all_pass(self, traits, names, *options):
        checks = self.checks(traits, "--only", ",".join(names), *options)
        self.assertEqual(sorted(self.named(checks, "pass")), sorted(names), checks)
        return checks

    def test_a_menu_is_closed_before_anything_is_judged(self):
        for traits, options in MENUS[:None if FULL else 3]:
            with self.subTest(traits):
                checks = self.assert_all_pass(
                    traits, ["picture/floor-color", "keys/w", "exit/escape"], *options)
                # A dimmed floor would be called shaded.
                self.assertEqual(checks["picture/floor-color"][1], "the floor is 85,120,50")

    def test_keys_are_noted_where_the_textures_cannot_be_read(self):
        checks = self.checks("textures-halved", "--only", "picture/texture-not-sideways,keys/w")
        self.assertEqual([result for result, _ in checks.values()], ["fail", "note"], checks)
        self.assertIn("lower half", checks["picture/texture-not-sideways"][1])

    def test_a_menu_that_stays_is_a_reason_to_skip(self):
        names = ["keys/w", "walk/into-wall", "exit/escape", "live/covered"]
        run = self.run_tester("dimmed-menu starts-on-f5", "--only", ",".join(names),
                              "--timeout", "1")
        for name in names:
            self.assertRegex(run.stdout, f"skip +{name} +no key moves the player.*--start")
        self.assertEqual(run.returncode, 3)

    def test_dead_keys_fail_when_no_menu_is_shown(self):
        self.expect("keys-dead", "keys/w", "fail", "W does nothing", "--timeout", "1")

    def test_zqsd_is_accepted(self):
        checks = self.assert_all_pass("zqsd", ["keys/w", "keys/a"])
        self.assertEqual(checks["keys/w"][1], "Z moves forwards")
        self.assertEqual(checks["keys/a"][1], "Q steps left")

    def test_a_crosshair_and_a_sky_hide_nothing(self):
        starts = [f"picture/start/{side}" for side in ("north", "east", "south", "west")]
        for traits in ("ring own-sky", "green-ring weapon", "own-sky weapon faces-outward ring",
                       "green-ring own-sky shading")[:None if FULL else 1]:
            with self.subTest(traits):
                self.assert_all_pass(traits, starts + KEYS[:None if FULL else 3])

    def test_a_right_program_passes_while_it_runs(self):
        checks = self.checks("fills-a-cache", "--only", "live")
        rate = checks.pop("live/frame-rate")
        self.assertEqual(len(self.named(checks, "pass")), 4, checks)
        self.assertEqual(rate[0], "note")
        self.assertIn("at 400 by 300", rate[1])

    def test_the_frame_rate_is_counted(self):
        # It sleeps for a quarter of a second in each frame.
        detail = self.checks("sluggish", "--only", "live/frame-rate")["live/frame-rate"][1]
        self.assertRegex(detail, "^about [1-4] frames a second")

    def test_each_fault_is_found(self):
        for traits, name, words in FAULTS[:None if FULL else 3]:
            with self.subTest(traits):
                self.expect(traits, name, "fail", words, "--timeout", "2")


if __name__ == "__main__":
    main()
