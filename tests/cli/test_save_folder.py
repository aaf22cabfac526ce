"""What a game saves by itself, where, and what can never be lost."""

import resource
import shutil
import signal
import unittest

from desktop import SMALL, Desktop, wait_for
from harness import ELEMENTS, FULL, PROGRAM, ROOT, main, only_full
from playthrough import PlaythroughTest
from test_io_errors import UNCOUNTED


class SaveFolder(PlaythroughTest):
    def setUp(self):
        super().setUp()
        self.write_game()

    @only_full
    def test_each_way_of_ending_saves(self):
        for number, status in ((signal.SIGTERM, 0), (signal.SIGINT, 0),
                               (signal.SIGHUP, -signal.SIGHUP)):
            # A program inherits a signal that is ignored, as in a background job, but no handler.
            self.addCleanup(signal.signal, number,
                            signal.signal(number, signal.default_int_handler))
            game = self.begin_game()
            self.step_back(game)
            save = self.wait_for_save("auto", lambda: game.process.send_signal(number))
            self.assertEqual((game.ending(), self.state(save)["x"]), ((status, ""), 2.45))
        for folder in save.parents[:4]:
            self.assertEqual(folder.stat().st_mode & 0o777, 0o700)

    @only_full
    def test_a_lost_display_saves(self):
        self.desktop = Desktop(self.addCleanup)
        game = self.begin_game()
        self.step_back(game)
        save = self.wait_for_save("auto", self.desktop.server.terminate)
        self.assertEqual(self.state(save)["x"], 2.45)

    @only_full
    def test_a_look_at_a_game_a_scene_or_a_demo_saves_nothing(self):
        game = self.begin_game()
        game.wait_for_frames(3)
        self.assertEqual(game.close(), (0, ""))
        self.write("a.demo", "cub3D-demo 2\nscene one.cub\n60 forward\n")
        for name, title in ("a.demo", "Two"), (self.scene(), "room"):
            game = self.play(name, *SMALL)
            game.wait_for_title(title)
            self.desktop.xdotool("key", "w", "F5", "Escape")
            self.assertEqual(game.ending(), (0, ""))
        self.assertEqual(list(self.home.glob(".local/*")), [])

    @only_full
    def test_a_new_game_leaves_the_earlier_playthrough(self):
        game = self.begin_game()
        self.walk_to_level_two(game)
        game.close()
        earlier = self.contents()
        self.assertEqual([self.state(path)["level"] for path in earlier], [1, 2, 2])
        for _ in range(12):
            game = self.begin_game()
            self.step_back(game)
            game.close()
        for path in list(earlier)[1:]:
            self.assertEqual(path.read_bytes(), earlier[path])
        self.assertLessEqual(len(self.saves()), 3 + 2 * 9)
        self.assertEqual(len(list(path.parent.glob("*.ppm"))), len(self.saves()))

    def test_a_full_disk_is_told_and_leaves_the_save_before(self):
        game = self.begin_game(**UNCOUNTED)
        self.step_back(game)
        folder = self.quick_save().parent
        game.press("Escape")
        before = self.contents(), set(folder.iterdir())
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        game.choose("Quit")
        game.wait_for_title("Cannot save the game: File too large. Choose again")
        game.hear(f"cannot save the game in '{folder}': File too large")
        game.press("Escape")
        self.desktop.xdotool("key", "F5")
        game.hear("File too large")
        self.assertEqual(game.close()[0], 0)
        self.assertEqual((self.contents(), set(folder.iterdir())), before)

    @unittest.skipUnless(shutil.which("strace"), "needs strace")
    def test_a_kill_at_any_step_of_a_save_leaves_a_whole_one(self):
        game = self.begin_game()
        self.step_back(game)
        self.quick_save()
        game.process.kill()
        before = self.contents()
        # A save syncs its bytes, takes its name, and syncs that. Then its picture takes a name.
        steps = ("fsync", 1, 0), ("linkat", 2, 0), ("fsync", 2, 1), ("linkat", 4, 1)
        for call, nth, added in steps if FULL else steps[:1]:
            self.executable = "strace"
            count = len(self.saves())
            process = self.launch("-o", "/dev/null", "-e", f"trace={call}", "-e",
                                  f"inject={call}:signal=KILL:when={nth}", PROGRAM, "one.cub",
                                  *SMALL)
            wait_for("the kill",
                     lambda: process.poll() is not None or self.desktop.xdotool("key", "F5"))
            self.executable = PROGRAM
            self.assertEqual(len(self.saves()), count + added)
            self.assertLessEqual(before.items(), self.contents().items())
            self.assertEqual(self.state(self.saves()[-1])["level"], 1)

    def test_two_copies_of_one_playthrough_keep_their_own_saves(self):
        first = self.begin_game()
        self.step_back(first)
        theirs = self.quick_save()
        # More runs than a playthrough keeps saves of, so only the lock spares the first.
        for _ in range(4 if FULL else 1):
            second = self.play(theirs, *SMALL)
            self.quick_save()
            self.walk_to_level_two(second)
            own = self.quick_save()
            second.close()
        self.assertEqual(self.saves("quick")[::len(self.saves("quick")) - 1], [theirs, own])
        # The oldest of the four is kept too if its walk happened to take the most ticks.
        self.assertIn(len(self.saves("quick")), (4, 5) if FULL else (2,))
        first.focus()
        expected = theirs.read_bytes()
        again = self.wait_for_save("quick", lambda: first.tap("F9", "F5"))
        self.assertEqual(again.read_bytes(), expected)

    def test_a_game_is_known_by_its_first_level_however_that_is_named(self):
        self.write_game("other")
        (self.folder / "link").symlink_to(self.folder)
        folders = [self.first_quick_save(name).parent
                   for name in ("one.cub", "link/other/../one.cub", "other/one.cub")]
        self.assertEqual([folders.index(folder) for folder in folders], [0, 0, 2])

    def test_an_episode_stays_in_its_game_however_the_list_changes(self):
        one, road = "EPISODE one.cub Keep\n", "EPISODE road.cub Road\n"
        self.write_game(extra=one + road)
        self.scene("road.cub", "111111\n10E0X1\n111111\n",
                   ELEMENTS + "GAME Other\nTITLE Far\nTILE X exit\n")
        game = self.begin_game()
        first = self.quick_save()
        game.press("Escape")
        game.choose("New game", "Road", "Normal")
        # F9 leaves the other episode's quick save alone.
        second = self.wait_for_save("quick", lambda: game.tap("F9", "F5"))
        self.assertIn("road.cub", second.read_text())
        self.assertGreater(second.name, first.name)
        game.press("Escape")
        game.choose("Title")
        game.wait_for_title("Trial: Continue, Far")
        game.close()
        self.write_game(extra="EPISODE two.cub New\n" + road + one)
        game = self.begin_game("--title")
        game.choose("Continue, Far")
        game.press("Escape")
        game.choose("Load", "One")
        self.assertEqual(game.title(), "One")

    def first_quick_save(self, scene):
        game = self.begin_game(scene=scene)
        save = self.quick_save()
        game.close()
        return save

    @only_full
    def test_the_stock_game_has_one_folder_on_every_machine(self):
        (self.folder / "link").symlink_to(ROOT / "assets")
        for scene in "link/campaign/1-gate.cub", "stock:campaign/1-gate.cub":
            save = self.first_quick_save(scene)
            self.assertEqual(save.parent.name, "1-gate-3a7337229a4d3b0d")
            self.assertRegex(save.read_text(), "\nscene stock:")

    def test_a_damaged_or_newer_save_is_listed_and_left_alone(self):
        game = self.begin_game()
        start = self.step_back(game)
        quick = self.quick_save()
        game.process.kill()
        start.write_bytes(start.read_bytes().replace(b"cub3D-save 1", b"cub3D-save 9"))
        quick.write_bytes(quick.read_bytes()[:-30])
        spoilt = self.contents()
        game = self.begin_game("--title")
        game.hear("cannot read the latest save")
        game.wait_for_title("New game The latest save cannot be read")
        game.choose("Load")
        game.wait_for_title("Cannot be loaded")
        game.press("Down")
        self.assertRegex(game.title(), "Cannot be loaded.*reads saves of version 1")
        game.press("Escape")
        game.choose("New game", "Normal")
        self.desktop.xdotool("key", "F9")
        game.hear("save-invalid")
        self.step_back(game)
        self.quick_save()
        self.assertEqual(game.close()[0], 0)
        self.assertLessEqual(spoilt.items(), self.contents().items())

    @only_full
    def test_a_dead_player_cannot_save_and_continues_alive(self):
        self.scene("pit.cub", "111111\n1e0E01\n1X1111\n111111\n", ELEMENTS + "TILE X exit\n"
                   "TILE e enemy texture=no.xpm speed=0 range=9 windup=0.05 damage=200\n")
        game = self.begin_game("--record", "a.demo", scene="pit.cub")
        game.tap("f")
        wait_for("death",
                 lambda: '"dead": true' in self.cub3d("replay", "a.demo", "--json").stdout)
        game.tap("F5")
        game.close()
        self.assertEqual(self.saves("quick"), [])
        state = self.state(*self.saves("auto"))
        self.assertEqual((state["dead"], state["health"]), (False, 100))

    def test_without_a_home_play_works_and_says_so_once(self):
        homes = [None, "relative", str(self.folder / "one.cub")]
        for home in homes if FULL else homes[1:2]:
            game = self.begin_game(HOME=home, XDG_STATE_HOME="state")
            self.walk_to_level_two(game)
            status, errors = game.close()
            self.assertEqual(status, 0)
            self.assertRegex(errors, r"\Awarning: cannot save the game[^\n]*\n\Z")
        self.assertEqual([path for path in self.folder.iterdir() if path.is_dir()], [])

    @only_full
    def test_xdg_state_home_comes_before_home(self):
        game = self.begin_game(XDG_STATE_HOME=str(self.folder / "state"))
        game.tap("F5")
        wait_for("the save", lambda: list(self.folder.glob("state/cub3D/one-*/*.save")))
        self.assertEqual(self.saves(), [])


if __name__ == "__main__":
    main()
