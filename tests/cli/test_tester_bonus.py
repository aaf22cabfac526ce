"""`cub3D test --bonus`: each bonus of the specimen is found, and each of its faults is named."""

import shlex
import unittest

from harness import FULL, main
from tester import TesterTest

full = unittest.skipUnless(FULL, "the whole matrix needs CUB3D_FULL=1")
NAMED_DOOR = "--door", "D", "--door-key", "e"


class BonusTest(TesterTest):
    def bonus(self, traits, check, result, words, *options):
        with self.subTest(traits=traits, options=options):
            self.expect(traits, f"bonus/{check}", result, words, "--bonus", *options)


class Options(BonusTest):
    def test_the_group_runs_only_when_it_is_asked_for(self):
        self.assertNotIn("bonus/", self.run_tester("", "--list").stdout)
        for options in (["--bonus"], ["--door", "D"], ["--minimap-key", "tab"]):
            self.assertIn("bonus/door\n", self.run_tester("", "--list", *options).stdout)

    def test_wrong_values_are_refused(self):
        for option, value in (("--door", "1"), ("--door", ""), ("--sprite", "a b"),
                              ("--door-key", "no-such-key"), ("--minimap-key", "walk"),
                              ("--header", "two\nlines")):
            run = self.run_tester("", option, value)
            self.assertEqual(run.returncode, 2)
            self.assertIn(f"{option} takes ", run.stderr)
        run = self.run_tester("", *["--header", "R 1 1"] * 33)
        self.assertEqual(run.returncode, 2)
        self.assertIn("more than 32 times", run.stderr)

    def test_the_command_that_reruns_a_check_keeps_them(self):
        options = ["--start", "p", "--door", "*", "--door-key", "u", "--sprite", "Z",
                   "--minimap-key", "n", "--header", "DO it's.xpm"]
        run = self.run_tester("door-element mouse mouse-reversed", "--only", "bonus/mouse",
                              *options)
        line = next(line for line in run.stdout.splitlines() if " --door-key " in line)
        words = shlex.split(line[line.index("cub3D test"):])
        self.assertEqual(words[3:3 + len(options)], options)


class Collisions(BonusTest):
    def test_a_gap_at_a_corner_fails(self):
        checks = self.checks("tests-only-the-goal", "--bonus", "--only", "bonus/collision")
        self.assertEqual([result for result, _ in checks.values()], ["pass", "fail"])

    def test_none_at_all_are_a_note(self):
        checks = self.checks("no-collisions", "--bonus", "--only", "bonus/collision")
        self.assertEqual([result for result, _ in checks.values()], ["note", "note"])

    @full
    def test_any_speed_and_view_will_do(self):
        for traits in ("", "slow", "fov-110 weapon", "fov-45 minimap shading",
                       "moves-on-key-events"):
            self.bonus(traits, "collision/corner", "pass", "stops")
            self.bonus(f"{traits} no-collisions", "collision/wall", "note", "walks through")

    @full
    def test_a_player_who_turns_away_from_the_corner_does_not_fail(self):
        self.bonus("a-and-d-turn", "collision/corner", "skip", "not seen to walk straight")

    @full
    def test_a_player_too_slow_to_arrive_is_skipped(self):
        self.bonus("sluggish", "collision/wall", "skip", "not seen to walk")


class Mouse(BonusTest):
    def test_it_turns_the_right_way(self):
        self.bonus("mouse-polled", "mouse", "pass", "left and right")

    @full
    def test_the_other_kinds(self):
        self.bonus("mouse", "mouse", "pass", "left and right")
        self.bonus("mouse east-for-west weapon", "mouse", "pass", "left and right")
        self.bonus("mouse mouse-after-click", "mouse", "pass", "once the left button")
        self.bonus("mouse-polled mouse-reversed", "mouse", "fail", "right turns the view left")
        self.bonus("mouse-polled mouse-crashes", "mouse", "fail", "SIGSEGV")
        self.bonus("", "mouse", "note", "absent")


class Minimap(BonusTest):
    def test_it_follows_the_map_and_the_player(self):
        self.bonus("map", "minimap", "pass", "and the player")

    def test_a_named_one_must_show_the_map(self):
        self.bonus("map map-on-n map-blank weapon-sways", "minimap", "fail", "nothing in the",
                   "--minimap-key", "n")

    @full
    def test_the_other_kinds(self):
        self.bonus("minimap", "minimap", "pass", "and the player")
        self.bonus("map map-on-tab", "minimap", "pass", "shown by Tab")
        self.bonus("map map-on-n", "minimap", "skip", "--minimap-key")
        self.bonus("map map-on-n", "minimap", "pass", "shown by n", "--minimap-key", "n")
        self.bonus("map map-without-player", "minimap", "note", "not seen to follow")
        self.bonus("weapon-sways", "minimap", "skip", "no minimap")


class Doors(BonusTest):
    def test_the_character_the_element_and_the_key_are_found(self):
        checks = self.checks("doors door-is-2 door-element door-key-space", "--bonus", "--only",
                             "bonus/characters,bonus/door")
        self.assertIn("it plays 2 with the element DO", checks["bonus/characters"][1])
        self.assertEqual(checks["bonus/door"], ("pass", "the door 2 opens with space, lets the "
                                                "player through, and closes with space"))

    def test_a_named_one_must_be_played(self):
        self.bonus("", "door", "fail", "--header", "--door", "D")

    def test_a_character_must_not_crash(self):
        self.bonus("digit-crashes", "characters", "fail", "with 2 in the map")

    @full
    def test_the_other_kinds(self):
        for traits in ("door-slides", "slow", "fast", "fov-110 weapon weapon-sways", "fov-45 map",
                       "moves-on-key-events", "starts-off-centre"):
            self.bonus(f"doors {traits}", "door", "pass", "opens with e")
        self.bonus("doors door-click", "door", "pass", "opens with click")
        self.bonus("doors door-automatic", "door", "pass", "as the player walks up")
        self.bonus("doors door-is-star door-key-u", "door", "pass", "the door * opens with u",
                   "--door", "*", "--door-key", "u")

    @full
    def test_an_absent_or_unknown_one_does_not_fail(self):
        self.bonus("sprites", "door", "skip", "--door names")
        self.bonus("doors door-key-u", "door", "skip", "D stops the player but did not open")
        self.bonus("doors door-key-u", "door", "note", "--door-key names", "--door", "D")
        self.bonus("doors door-never-closes", "door", "note", "does not close")

    @full
    def test_each_fault(self):
        self.bonus("doors door-not-solid", "door", "fail", "walks through D", *NAMED_DOOR)
        self.bonus("doors door-never-opens", "door", "fail", "does not open with e", *NAMED_DOOR)
        self.bonus("doors door-never-closes", "door", "fail", "does not close", *NAMED_DOOR)
        self.bonus("doors door-always-solid", "door", "fail", "still stops the player")
        self.bonus("doors door-crashes", "door", "fail", "SIGSEGV")


class Sprites(BonusTest):
    def test_an_animated_one_is_found(self):
        self.bonus("sprites weapon-sways", "sprite", "pass", "3 is animated")

    @full
    def test_a_named_one_must_be_animated(self):
        self.bonus("sprites sprite-is-z", "sprite", "pass", "Z is animated", "--sprite", "Z")
        for traits, words in (("sprite-still weapon-sways", "did not change"),
                              ("sprite-flickers", "did not change"),
                              ("sprite-invisible", "nothing is drawn")):
            self.bonus(f"sprites {traits}", "sprite", "fail", words, "--sprite", "3")

    @full
    def test_an_absent_one_does_not_fail(self):
        self.bonus("sprites sprite-still", "sprite", "skip", "--sprite names")
        self.bonus("weapon-sways", "sprite", "note", "animated weapon")


if __name__ == "__main__":
    main()
