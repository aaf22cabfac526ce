"""Play with one of SDL's virtual gamepads, which is plugged in once the game has begun."""

import os
import unittest

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, main

VIRTUAL_GAMEPAD = os.environ.get("CUB3D_VIRTUAL_GAMEPAD")
FULL_TILT = 32767


@unittest.skipUnless(VIRTUAL_GAMEPAD, "needs SDL2")
class Gamepad(WindowTest):
    def plug_in(self, scene):
        self.orders = self.write("orders", "")
        self.game = self.play(scene, *SMALL, "--record", "played.demo",
                              LD_PRELOAD=VIRTUAL_GAMEPAD, CUB3D_GAMEPAD=str(self.orders))
        self.first = self.rendered(scene, *SMALL)
        self.game.wait_to_show(self.first)
        self.work(plug=0)

    def work(self, **controls):
        with self.orders.open("a") as orders:
            orders.writelines(f"{name} {value}\n" for name, value in controls.items())

    def press(self, *buttons):
        for button in buttons:
            self.work(**{button: 1})
            self.work(**{button: 0})

    def inputs(self):
        """Quits, and returns the words of input that were recorded."""
        self.desktop.xdotool("key", "Escape")
        self.assertEqual(self.game.ending(), (0, ""))
        return set(self.recorded_words("played.demo"))

    def test_the_stick_walks_to_the_wall_and_unplugging_lets_go(self):
        self.plug_in(self.textured_room())
        self.work(lefty=-FULL_TILT)
        self.game.wait_to_show(self.after("200 forward"))
        self.work(unplug=0)
        wait_for("rest", self.game.is_idle)
        self.assertIn("advance=1", self.inputs())

    def test_it_works_when_it_is_plugged_in_again(self):
        self.plug_in(self.textured_room())
        self.work(unplug=0, plug=0, leftx=FULL_TILT)
        self.game.wait_to_show(self.after("200 right"))
        self.assertIn("sidestep=1", self.inputs())

    def test_the_dead_zone_and_the_rates_of_turn(self):
        self.plug_in(self.textured_room())
        self.work(leftx=4000, lefty=-4000, rightx=-6000)
        self.press("back")
        small = self.game.wait_to_change(self.first)
        self.press("back")
        mapped = self.game.wait_to_change(small)
        self.assertNotEqual(mapped, self.first)
        self.press("back")
        self.game.wait_to_change(mapped)
        self.game.wait_to_show(self.first)
        self.work(rightx=FULL_TILT)
        self.game.wait_to_change(self.first)
        # 210 degrees a second, and nothing from the stick that is barely touched.
        self.assertEqual(self.inputs(), {"turn=3.5"})

    def test_the_buttons(self):
        self.plug_in(self.textured_room())
        self.press("a", "b", "x", "leftshoulder", "rightshoulder")
        self.work(lefttrigger=FULL_TILT, righttrigger=FULL_TILT, dpup=1)
        self.game.wait_to_show(self.after("200 forward"))
        self.assertEqual(self.inputs(), {"jump", "crouch", "use", "previous-weapon", "next-weapon",
                                         "run", "fire", "forward"})

    def test_start_pauses(self):
        self.plug_in(self.textured_room())
        self.press("start")
        self.game.wait_to_change(self.first)
        self.press("dpup", "start")
        self.game.wait_to_show(self.first)
        self.assertEqual(self.inputs(), set())

    def test_the_menus_from_the_title_to_quitting(self):
        self.scene(rows="11111\n1N0X1\n11111\n", elements=ELEMENTS + "TILE X exit\n")
        self.orders = self.write("orders", "plug 0\n")
        game = self.play("room.cub", *SMALL, "--title", LD_PRELOAD=VIRTUAL_GAMEPAD,
                         CUB3D_GAMEPAD=str(self.orders))
        game.wait_for_title("New game")
        self.press("a")
        game.wait_for_title("Difficulty")
        game.select("Hard", lambda: self.press("dpdown"))
        self.press("a")
        wait_for("the game", lambda: game.title() == "room")
        self.press("start")
        game.wait_for_title("Paused")
        game.select("Settings", lambda: (self.work(lefty=FULL_TILT), self.work(lefty=0)))
        self.press("a")
        game.wait_for_title("Settings: ")
        game.select("Music volume", lambda: self.press("dpdown"))
        # Each of the twenty steps but the first is a repeat.
        self.work(leftx=-FULL_TILT)
        game.wait_for_title("Music volume, 0%")
        self.work(leftx=0)
        self.press("b")
        game.wait_for_title("Paused")
        wait_for("one look at the pad in each frame", lambda: game.is_idle(wakes=20))
        game.select("Quit", lambda: self.press("dpup"))
        self.press("a")
        self.assertEqual(game.ending(), (0, ""))
        self.assertRegex((self.home / ".config/cub3D/settings.txt").read_text(),
                         r"music-volume +0 ")


if __name__ == "__main__":
    main()
