"""A right program never fails, whatever it has chosen where the assignment is open."""

import os
import shlex
import unittest

from desktop import CLOSE_WINDOW
from harness import FULL, PROGRAM, SANITIZED, main
from tester import TesterTest

# Between them, the first two have most of the choices.
CHOICES = [
    "png title-screen minimap weapon shading faces-outward fov-110 errors-on-stdout",
    "moves-on-key-events starts-off-centre tall red-errors no-collisions",
    "large stretched minimap",
    "fast weapon fov-45",
    "slow shading corners-needed",
]
SOME = "call,parse/valid/plain,parse/map-open/top,picture/start,picture/texture-sides,keys/a,exit"


class FairnessTest(TesterTest):
    def assert_passes(self, checks):
        self.assertEqual(self.named(checks, "fail"), {})
        # Only a file that may not be read can be impossible to make, and that only for root.
        skipped = [name for name in self.named(checks, "skip") if not name.endswith("/forbidden")]
        self.assertEqual(skipped, [])

    def test_the_specimen_passes_every_check(self):
        checks = self.checks("", *(("--only", "parse") if SANITIZED and not FULL else ()))
        self.assert_passes(checks)
        self.assertEqual([name for name in self.named(checks, "note")
                          if not name.startswith(("parse/", "live/frame-rate"))], [])
        self.assertEqual(self.report["nearest_rules"], "strict")
        if os.geteuid() != 0:
            self.assertEqual(self.named(checks, "skip"), {})

    def test_open_choices_are_accepted(self):
        for traits in CHOICES[:None if FULL else 1 if SANITIZED else 2]:
            with self.subTest(traits):
                checks = self.checks(traits, *(() if FULL else ("--only", SOME)))
                self.assertEqual(self.named(checks, "fail"), {})
                for name in ("picture/texture-sides", "keys/a", "exit/escape"):
                    self.assertEqual(checks[name][0], "pass", checks[name][1])

    def test_a_program_that_reads_only_xpm42_is_given_it(self):
        checks = self.checks("xpm42", "--only", "parse/valid/plain,parse/texture-invalid,"
                             "parse/extension-case,picture/texture-sides")
        self.assert_passes(checks)
        self.assertIn("with XPM42 textures", checks["parse/valid/plain"][1])
        for name in ("parse/texture-invalid/short", "picture/texture-sides"):
            self.assertEqual(checks[name][0], "pass", checks[name][1])

    def test_a_program_that_lags_behind_the_keyboard_has_no_stuck_key(self):
        self.expect("sluggish moves-on-key-events", "keys/release", "pass", "stops")

    @unittest.skipUnless(CLOSE_WINDOW, "needs SDL2")
    @unittest.skipIf(SANITIZED, "the wrapped program would be too slow to follow")
    def test_our_own_program_passes(self):
        for options in ("", "--faces outward", "--fov 60")[:None if FULL else 1]:
            with self.subTest(options):
                wrapper = self.script(
                    "ours", f'exec {shlex.quote(str(PROGRAM))} "$@" --rules subject {options}')
                checks = self.checks("", *(() if FULL else ("--only", SOME)), program=wrapper)
                self.assert_passes(checks)
                self.assertEqual(self.report["nearest_rules"], "subject" if FULL else None)


if __name__ == "__main__":
    main()
