"""cub3D solve: what it finishes, what it says when it cannot, and what it does to files."""

import json
import os
import signal
import subprocess

from harness import (DEADLINE, ELEMENTS, FULL, PROGRAM, ROOT, SANITIZED, ProgramTest, environment,
                     main)

ASSETS = ROOT / "assets"
TILES = ELEMENTS + "TILE X exit\nTILE R door key=red\nTILE r item texture=no.xpm key=red\n"
EASY = "1111111\n1Nr0RX1\n1111111\n"
LOCKED = "111111111\n1N000RrX1\n111111111\n"
LONG_ENOUGH = ("--time-limit", "600")


class Solve(ProgramTest):
    def ending(self, demo):
        return json.loads(self.succeed("replay", "--json", demo).stdout)

    def finish(self, scene, demo, *options):
        """Returns how many levels the demo has."""
        self.succeed("solve", scene, "-o", demo, *LONG_ENOUGH, *options, timeout=600)
        end = self.ending(demo)
        self.assertTrue(end["finished"])
        return end["level"]

    def give_up(self, *arguments):
        result = self.cub3d("solve", *arguments)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, r"\AError\n")
        return result.stderr

    def endless_game(self):
        """Twenty lifts that can be set in a million ways, none of which helps."""
        switches, lifts = "abcdefghijklmnopqstu", "ABCFGHIJKLMOPQTUVYZ#"
        tiles = "".join(f"TILE {s} switch sends={s}\n"
                        f"TILE {f} floor rises=0.1 speed=8 receives={s}\n"
                        for s, f in zip(switches, lifts))
        rows = f"1{switches}{'1' * 12}\n1N{'0' * 19}{'^' * 10}X1\n1{lifts}{'1' * 12}\n{'1' * 33}\n"
        return self.scene("endless.cub", rows, TILES + tiles + "TILE ^ floor damage=9999\n")

    def test_the_demo_finishes_the_game_and_is_always_the_same(self):
        scene = self.scene("levels/easy.cub", EASY, TILES)
        said = self.succeed("solve", scene, "-o", "a.demo", "--difficulty", "hard").stdout
        self.assertRegex(said, r"\ALevel 1: .*\na.demo finishes the game: 1 level in 0:0\d of play")
        self.assertTrue(self.ending("a.demo")["finished"])
        first = (self.folder / "a.demo").read_text()
        self.assertIn("\ndifficulty hard\n", first)
        self.succeed("solve", scene, "-o", "a.demo", "--difficulty", "hard")
        self.assertEqual((self.folder / "a.demo").read_text(), first)

    def test_a_terminal_shows_progress_on_one_line(self):
        shown = self.on_terminal("solve", self.scene(rows=EASY, elements=TILES), "-o", "a.demo")
        self.assertIn("\r\033[KLevel 1, attempt 1", shown)
        self.assertRegex(shown, r"\r\033\[Ka.demo finishes the game[^\n]*\n\Z")

    def test_a_failure_names_the_obstacle_and_the_demo_walks_up_to_it(self):
        said = self.give_up(self.scene(rows=LOCKED, elements=TILES), "-o", "a.demo")
        self.assertIn("the door 'R' at 5,1 needs the key 'red'", said)
        self.assertRegex(said, r"as far as 4\.\d,1\.5 in level 1, room.cub")
        end = self.ending("a.demo")
        self.assertEqual((end["finished"], int(end["x"])), (False, 4))

    def test_a_failure_at_a_gate_names_the_cause(self):
        tiles = TILES + "TILE L switch sends=gate\nTILE G door receives=gate wait=0.5\n"
        rows = f"1L{'1' * 20}\n1E{'0' * 17}GX1\n{'1' * 22}\n"
        self.assertIn("the door 'G' at 19,1 opens for the channel 'gate', but shuts again",
                      self.give_up(self.scene(rows=rows, elements=tiles), "-o", "a.demo"))
        tiles = TILES + ("TILE K enemy texture=no.xpm sends=b speed=0\nTILE G door receives=b\n"
                         "TILE s item texture=no.xpm weapon=sword damage=9 range=1 cost=0 held "
                         "view=no.xpm\n")
        rows = "111111111\n1E00100K1\n1G1111111\n1X1\n111\n"
        self.assertIn("reaches the enemy 'K' at 7,1, which must die to send to the channel 'b'",
                      self.give_up(self.scene(rows=rows, elements=tiles), "-o", "b.demo"))

    def test_it_names_the_episode_that_it_finished_and_the_others(self):
        tiles = TILES + "EPISODE a.cub The Keep\nEPISODE b.cub The Road\n"
        self.scene("a.cub", EASY, tiles)
        said = self.succeed("solve", self.scene("b.cub", EASY, tiles), "-o", "b.demo").stdout
        self.assertIn("b.demo finishes episode 2, The Road: 1 level", said)
        self.assertIn("\nEpisode 1, The Keep, was not played. It begins at a.cub\n", said)

    def test_the_word_campaign_gets_the_path_of_each_stock_episode(self):
        said = self.give_up("campaign", "-o", "a.demo")
        listed = (ASSETS / "campaign/episodes.legend").read_text().splitlines()
        paths = [line.split()[1] for line in listed if line.startswith("EPISODE")]
        self.assertGreater(len(paths), 1)
        for path in paths:
            self.assertIn("stock:" + os.path.normpath("campaign/" + path), said)

    def test_a_partial_demo_replaces_a_file_only_when_forced(self):
        scene = self.scene(rows=LOCKED, elements=TILES)
        old = self.write("a.demo", "precious")
        for name in ("a.partial.demo", "a.partial-2.demo"):
            self.assertIn(f"'{name}' has the play so far", self.give_up(scene, "-o", "a.demo"))
            self.assertFalse(self.ending(name)["finished"])
        self.assertEqual(old.read_text(), "precious")
        self.give_up(scene, "-o", "a.demo", "--force")
        self.assertFalse(self.ending("a.demo")["finished"])
        self.assertEqual(len(list(self.folder.glob("*.demo"))), 3)
        self.assertEqual(list(self.folder.glob(".*")), [])

    def test_a_scene_with_no_exit_has_nothing_to_finish(self):
        self.assertIn("'room.cub' has no exit", self.give_up(self.scene(), "-o", "a.demo"))
        self.assertFalse((self.folder / "a.demo").exists())

    def test_a_level_past_the_limit_is_refused(self):
        side = 1003
        rows = ["1" * side, "1NX" + "0" * (side - 4) + "1"]
        rows += ["1" + "0" * (side - 2) + "1"] * (side - 3) + ["1" * side]
        scene = self.scene(rows="\n".join(rows) + "\n", elements=TILES)
        self.assertIn("more than 1000000 cells", self.give_up(scene, "-o", "a.demo"))

    def test_wrong_calls(self):
        scene = self.scene(rows=EASY, elements=TILES)
        self.assertIn("-o FILE.demo", self.refuse(2, "solve", scene))
        self.assertIn(".demo", self.refuse(2, "solve", "-o", scene, scene))
        self.assertIn("time-limit", self.refuse(2, "solve", scene, "-oa.demo", "--time-limit=0"))
        self.assertIn("cannot write", self.refuse(1, "solve", scene, "-o", "none/a.demo"))

    def test_the_time_limit_ends_the_search(self):
        said = self.give_up(self.endless_game(), "-o", "a.demo", "--time-limit", "1")
        self.assertIn("the time limit of 1 s ran out", said)

    def test_ctrl_c_ends_it_cleanly(self):
        old = self.write("a.demo", "precious")
        call = [PROGRAM, "solve", self.endless_game(), "-o", "a.demo", *LONG_ENOUGH]
        with subprocess.Popen(call, cwd=self.folder, env=environment(), text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as p:
            assert p.stdout
            self.assertIn("Level 1", p.stdout.readline())
            p.send_signal(signal.SIGINT)
            said = p.communicate(timeout=DEADLINE)[1]
        self.assertEqual(p.returncode, -signal.SIGINT)
        self.assertIn("the search was interrupted", said)
        self.assertEqual(old.read_text(), "precious")
        self.assertEqual(list(self.folder.glob(".*")), [])

    def test_the_first_episode_s_boss_falls_to_what_its_level_holds(self):
        self.finish(next((ASSETS / "campaign").glob("8-*.cub")), "a.demo", "--difficulty", "hard")

    def test_the_second_episode_s_demo_finishes_it(self):
        end = self.ending(ASSETS / "aerie.demo")  # after a change to a level, run `make demo`
        self.assertEqual((end["level"], end["finished"]), (6, True))

    def test_both_episodes_at_each_difficulty(self):
        if SANITIZED or not FULL:
            self.skipTest("only in the full, optimised run")
        for folder, levels in (("campaign", 8), ("aerie", 6)):
            first = next((ASSETS / folder).glob("1-*.cub"))
            for difficulty in ("easy", "normal", "hard"):
                with self.subTest(episode=folder, difficulty=difficulty):
                    played = self.finish(first, "a.demo", "--difficulty", difficulty)
                    self.assertEqual(played, levels)


if __name__ == "__main__":
    main()
