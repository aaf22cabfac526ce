"""The keyboard. Each expected picture is `render` at a pose worked out from the game's speeds."""

from desktop import MAZE, WindowTest, wait_for
from harness import main

SMALL = ("--size", "320x200")
TEXTURES = "".join(f"{side[:2].upper()} {MAZE.parent}/{side}.xpm\n"
                   for side in ("north", "south", "west", "east"))


class Keys(WindowTest):
    def begin(self):
        self.scene(elements=TEXTURES + "F 1,2,3\nC 4,5,6\n")
        game = self.play("room.cub", *SMALL)
        game.wait_to_show(self.view("2.5,2.5,0"))
        return game

    def view(self, pose):
        return self.rendered("room.cub", *SMALL, "--pose", pose)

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
