"""Recording in the window, and watching there."""

import json
import os

from desktop import SMALL, WindowTest, wait_for
from harness import main


class Record(WindowTest):
    def test_a_recording_replays_to_what_the_window_showed(self):
        game = self.begin("--record", "walk.demo")
        self.desktop.xdotool("mousemove", "--window", game.window, 160, 100, "click", 1,
                             "keydown", "w", "sleep", 0.2, "mousemove_relative", 17, 5,
                             "key", "space", "sleep", 0.2, "keyup", "w", "key", "Prior")
        wait_for("rest", game.is_idle)
        shown = game.screenshot()
        self.assertEqual(self.replayed("walk.demo"), shown)
        self.desktop.xdotool("key", "Escape")
        self.assertEqual(game.ending(), (0, ""))
        ending = json.loads(self.succeed("replay", "walk.demo", "--json").stdout)
        self.assertEqual((self.folder / "walk.demo").read_text().split()[-2:],
                         ["hash", ending["hash"]])
        self.assertLess(ending["y"], 2.5)
        self.assertEqual(self.replayed("walk.demo"), shown)

    def test_choices_and_odd_paths_travel_with_it(self):
        scene = self.scene('a "b" \\#\n/room.cub')
        self.write("my tiles.legend", "TITLE Odd\n")
        (self.folder / "out").mkdir()
        game = self.play(scene, *SMALL, "--record", "out/odd.demo", "--rules", "strict",
                         "--allow", "dialect-extended", "--allow", "path-not-from-cwd",
                         "--use", "my tiles.legend")
        self.desktop.xdotool("key", "Escape")
        self.assertEqual(game.ending(), (0, ""))
        self.assertEqual((self.folder / "out/odd.demo").read_text().splitlines()[1:5],
                         [r'scene "../a \x22b\x22 \x5C#\x0A/room.cub"',
                          'legend "../my tiles.legend"', "rules strict", "allow dialect-extended"])
        self.succeed("replay", self.folder / "out/odd.demo", cwd="/")

    def test_guessing_travels_with_it(self):
        game = self.play(self.scene(rows="11X11\n10n01\n11111\n"), *SMALL, "--guess", "--record",
                         "a.demo")
        self.desktop.xdotool("key", "Escape")
        self.assertEqual(game.ending()[0], 0)
        self.assertIn("guess", (self.folder / "a.demo").read_text().splitlines())
        self.succeed("replay", "a.demo")

    def test_a_file_that_cannot_be_written_stops_play_at_once(self):
        self.scene()
        self.scene("other.cub")
        before = sorted(os.listdir(self.folder))
        for name, words in (("nowhere/a.demo", "No such file"), ("/dev/full", "No space"),
                            ("other.cub", "would overwrite"), ("a.demo", "cannot open a window")):
            self.assertIn(words, self.refuse(1, "--record", name, "room.cub"))
        self.assertEqual(sorted(os.listdir(self.folder)), before)

    def test_watching_ends_on_the_last_frame(self):
        self.textured_room()
        self.write("walk.demo", "cub3D-demo 1\nscene room.cub\n10 forward\n4 turn-right\n")
        for call in ("walk.demo",), ("replay", "--watch", "walk.demo"):
            game = self.play(*call, *SMALL)
            game.wait_to_show(self.view("2.5,2,10"))
            self.desktop.xdotool("key", "Escape")
            self.assertEqual(game.ending(), (0, ""))


if __name__ == "__main__":
    main()
