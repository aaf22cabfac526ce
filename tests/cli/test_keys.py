"""The keyboard. Each expected picture is `render` at a pose worked out from the game's speeds."""

from desktop import MAZE, SMALL, WindowTest, wait_for
from harness import main


class Keys(WindowTest):
    def test_a_tap_between_ticks_counts_for_one(self):
        game = self.begin()
        for key, pose in (("w", "2.5,2.45,0"), ("d", "2.55,2.45,0"), ("s", "2.55,2.5,0"),
                          ("a", "2.5,2.5,0"), ("Up", "2.5,2.45,0"), ("Down", "2.5,2.5,0"),
                          ("Right", "2.5,2.5,2.5"), ("Left", "2.5,2.5,0")):
            game.tap(key)
            game.wait_to_show(self.view(pose))

    def test_shift_runs(self):
        game = self.begin()
        game.tap("shift+w")
        game.wait_to_show(self.view("2.5,2.4,0"))

    def test_a_held_key_walks_up_to_the_wall(self):
        game = self.begin()
        self.hold("s")
        game.wait_to_show(self.view("2.5,3.8,0"))

    def test_looking_and_crouching(self):
        game = self.begin()
        game.tap("Prior")
        game.wait_to_show(self.after("1 look=1"))
        game.tap("Next")
        game.wait_to_show(self.view("2.5,2.5,0"))
        for key in "c", "Control_L":
            self.hold(key)
            game.wait_to_show(self.after("60 crouch"))
            self.desktop.xdotool("keyup", key)
            game.wait_to_show(self.view("2.5,2.5,0"))

    def test_overlays_come_and_go(self):
        game = self.begin()
        plain = game.screenshot()
        for key in "m", "F1", "F3":
            self.desktop.xdotool("key", key)
            game.wait_to_change(plain)
            self.desktop.xdotool("key", key)
            game.wait_to_show(plain)

    def test_the_map_zooms(self):
        game = self.begin()
        plain = game.screenshot()
        self.desktop.xdotool("key", "m")
        game.wait_to_change(plain)
        wait_for("rest", game.is_idle)
        usual = game.screenshot()
        self.desktop.xdotool("key", "plus")
        game.wait_to_change(usual)
        self.desktop.xdotool("mousemove", "--window", game.window, 9, 9, "click", 5)
        game.wait_to_show(usual)

    def test_a_screenshot_overwrites_nothing(self):
        taken = self.write("cub3D-001.png", "mine")
        game = self.begin()
        self.desktop.xdotool("key", "F12", "Escape")
        self.assertEqual(game.ending(), (0, "Saved cub3D-002.png\n"))
        self.succeed("render", "room.cub", *SMALL, "-o", "expected.png")
        self.assertEqual((self.folder / "cub3D-002.png").read_bytes(),
                         (self.folder / "expected.png").read_bytes())
        self.assertEqual(taken.read_text(), "mine")

    def test_azerty_moves_by_position(self):
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        # The server takes up the layout of a keyboard when it is first used, so use it first.
        self.desktop.xdotool("key", "shift")
        self.desktop.run("setxkbmap", "fr")
        game = self.begin()
        game.tap("z")
        game.wait_to_show(self.view("2.5,2.45,0"))
        game.tap("q")
        game.wait_to_show(self.view("2.45,2.45,0"))

    def test_keys_do_not_stick_when_focus_is_lost(self):
        game = self.begin()
        self.hold("Right")
        wait_for("the turn", lambda: not game.is_idle())
        self.play(MAZE, *SMALL)
        wait_for("the player to stop", game.is_idle)
        self.desktop.xdotool("keyup", "Right")
        game.focus()
        wait_for("the player to stay still", game.is_idle)


if __name__ == "__main__":
    main()
