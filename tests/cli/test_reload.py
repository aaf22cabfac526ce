"""Saving a file reloads the scene in the running window."""

import shutil

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, PROGRAM, ROOT, main, plain_xpm

DEEPER = "11111\n10101\n10N01\n10001\n11111\n"


class Reload(WindowTest):
    def walk_in(self, *options):
        game = self.play(self.scene(), *SMALL, *options)
        game.wait_to_show(self.view("2.5,2.5,0", *options))
        game.tap("s")
        game.wait_to_show(self.view("2.5,2.55,0", *options))
        return game

    def test_scene_and_texture_keep_the_players_place(self):
        game = self.walk_in()
        self.write("room.cub", f"TITLE Deeper\n{ELEMENTS}\n{DEEPER}")
        game.wait_to_show(self.view("2.5,2.55,0"))
        game.wait_for_title("Deeper")
        self.write("fresh.xpm", plain_xpm((9, 99, 199))).rename(self.folder / "no.xpm")
        game.wait_to_show(self.view("2.5,2.55,0"))

    def test_a_scene_that_is_guessed_at(self):
        game = self.walk_in("--guess")
        self.scene(rows="11#11\n10#01\n10N01\n10001\n11111\n")
        game.hear("warning[map-character]")
        game.wait_to_show(self.rendered(self.scene("mended.cub", DEEPER), *SMALL,
                                        "--pose", "2.5,2.55,0"))

    def test_a_legend(self):
        self.write("mood.legend", "TITLE One\n")
        game = self.walk_in("--use", "mood.legend")
        self.write("mood.legend", "TITLE Two\n")
        game.hear("Reloaded.")
        game.wait_for_title("Two")

    def test_a_file_of_the_stock(self):
        self.executable = shutil.copy(PROGRAM, self.folder)
        shutil.copy(PROGRAM.with_name("cub3D-play.so"), self.folder)
        shutil.copytree(ROOT / "assets", self.folder / "assets")
        game = self.walk_in("--use", "stock:cast/cast.legend")
        self.write("assets/cast/cast.legend", "TITLE Two\n")
        game.hear("Reloaded.")
        game.wait_for_title("Two")

    def test_a_fault_shows_until_the_missing_file_appears(self):
        game = self.walk_in()
        old = game.screenshot()
        self.write("room.cub", f"{ELEMENTS.replace('no.xpm', 'later.xpm')}\n{DEEPER}")
        game.hear("room.cub:1:4: error[texture-unreadable]")
        game.wait_to_change(old)
        self.desktop.xdotool("key", "F12")
        game.hear("Saved cub3D-001.png")
        self.write("later.xpm", plain_xpm((9, 99, 199)))
        game.wait_to_show(self.view("2.5,2.55,0"))
        self.succeed("render", self.scene(), *SMALL, "--pose", "2.5,2.55,0", "-o", "old.png")
        self.assertEqual((self.folder / "cub3D-001.png").read_bytes(),
                         (self.folder / "old.png").read_bytes())

    def test_a_message_shows_above_the_faults(self):
        def foot(picture):
            return [picture.at(x, y) for y in range(440, 480) for x in range(640)]

        game = self.play(self.scene(), "--size", "640x480")
        clean = self.rendered("room.cub", "--size", "640x480")
        game.wait_to_show(clean)
        self.write("room.cub", f"{ELEMENTS.replace('.xpm', '.gone')}\n{DEEPER}")
        game.wait_to_change(clean)
        wait_for("rest", game.is_idle)
        faults = game.screenshot()
        self.desktop.xdotool("key", "F12")
        both = game.wait_to_change(faults)
        self.assertEqual(foot(both), foot(faults))
        self.assertNotEqual(foot(both), foot(clean))
        game.wait_to_show(faults)

    def test_not_while_recording(self):
        game = self.play(self.scene(), *SMALL, "--record", "walk.demo")
        old = self.view("2.5,2.5,0")
        game.wait_to_show(old)
        self.scene(rows=DEEPER)
        game.hear("nothing is reloaded during a recording")
        game.wait_to_show(old)


if __name__ == "__main__":
    main()
