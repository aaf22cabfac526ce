"""A next level that is faulty when the exit is reached: the game waits for it."""

import json

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, main

FIRST = ELEMENTS + """\
TILE k item texture=no.xpm key=red score=7
TILE X exit next=more/two.cub
"""
SECOND = ELEMENTS + "TITLE Two\nTILE X exit\n"
CORRIDOR = "111111\n1E00X1\n111111\n"


class NextLevel(WindowTest):
    def start(self, *options):
        self.scene("more/two.cub", CORRIDOR, SECOND)
        return self.play(self.scene("one.cub", "11111\n1EkX1\n11111\n", FIRST), *SMALL, *options)

    def reach_exit(self, game, finding):
        self.hold("w")
        game.hear("Waiting for the next level", finding)
        self.desktop.xdotool("keyup", "w")
        wait_for("rest", game.is_idle)

    def mend(self, game):
        self.scene("more/two.cub", CORRIDOR, SECOND)
        wait_for("the next level",
                 lambda: self.desktop.xdotool("getwindowname", game.window) == "Two - cub3D")

    def quit(self, game):
        self.assertEqual(game.close()[0], 0)

    def replayed_ending(self):
        ending = json.loads(self.succeed("replay", "run.demo", "--json").stdout)
        return ending["level"], ending["keys"], ending["score"]

    def test_it_shows_each_fault_until_the_level_is_mended(self):
        game = self.start()
        self.scene("more/two.cub", CORRIDOR.replace("X1", "X0"), SECOND)
        self.reach_exit(game, "error[map-open]")
        first = game.screenshot()
        self.scene("more/two.cub", CORRIDOR, SECOND.replace("200,", "300,"))
        game.hear("error[color-range]")
        game.wait_to_change(first)
        self.mend(game)
        self.quit(game)

    def test_a_recording_goes_on_with_all_that_the_player_had(self):
        game = self.start("--record", "run.demo")
        (self.folder / "more/two.cub").unlink()
        self.reach_exit(game, "two.cub")
        self.mend(game)
        self.quit(game)
        self.assertEqual(self.replayed_ending(), (2, ["red"], 7))
        (self.folder / "more/two.cub").unlink()
        self.refuse(1, "replay", "run.demo")

    def test_quitting_meanwhile_keeps_the_demo_up_to_the_exit(self):
        game = self.start("--record", "run.demo")
        self.write("more/no.xpm", "not a picture")
        self.reach_exit(game, "no.xpm")
        self.quit(game)
        self.scene("more/two.cub", CORRIDOR, SECOND)
        self.assertEqual(self.replayed_ending(), (1, ["red"], 7))


if __name__ == "__main__":
    main()
