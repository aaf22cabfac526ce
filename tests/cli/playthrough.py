"""A small game, played in the window, and the folder of saves that it leaves."""

import json

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS

FIRST = ELEMENTS + """\
GAME Trial
TITLE One
TILE k item texture=no.xpm key=red score=7
TILE X exit next=two.cub
"""
SECOND = ELEMENTS + "TITLE Two\nTILE X exit\n"


class PlaythroughTest(WindowTest):
    def write_game(self, folder=".", extra=""):
        """Walking forwards takes a key and leads to level 2, whose exit is to the right."""
        self.scene(f"{folder}/two.cub", "11111\n1E001\n111X1\n11111\n", SECOND)
        return self.scene(f"{folder}/one.cub", "111111\n10EkX1\n111111\n", FIRST + extra)

    def begin_game(self, *options, scene="one.cub", **variables):
        game = self.play(scene, *SMALL, *options, **variables)
        game.wait_for_title("Trial: " if "--title" in options else "")
        return game

    def saves(self, kind="*"):
        """The oldest first."""
        return sorted(self.home.glob(f".local/state/cub3D/*/*-{kind}-*.save"))

    def contents(self):
        return {path: path.read_bytes() for path in self.saves()}

    def state(self, save, inputs=""):
        self.write("state.demo", f'cub3D-demo 2\nfrom "{save}"\n{inputs}')
        return json.loads(self.succeed("replay", "state.demo", "--json").stdout)

    def wait_for_save(self, kind, act):
        before = self.saves(kind)
        act()
        # The picture is written last.
        return wait_for(f"a new {kind} save", lambda: [
            path for path in self.saves(kind)
            if path not in before and path.with_suffix(".ppm").exists()])[-1]

    def quick_save(self):
        return self.wait_for_save("quick", lambda: self.desktop.xdotool("key", "F5"))

    def step_back(self, game):
        """The first input of a new game, which saves its start."""
        return self.wait_for_save("level", lambda: game.tap("s"))

    def walk_to_level_two(self, game):
        self.hold("w")
        wait_for("level 2", lambda: game.title() == "Two")
        self.desktop.xdotool("keyup", "w")

    def save_in_menu(self, game):
        game.press("Escape")
        return self.wait_for_save("manual", lambda: game.choose("Save", "New save"))
