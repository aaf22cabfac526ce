"""The examples in docs/worlds.md, docs/games.md and docs/sound.md do what those pages say."""

import json
import re

from harness import ROOT, ProgramTest, main


def section(page, heading):
    return (ROOT / "docs" / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


class Manual(ProgramTest):
    def setUp(self):
        super().setUp()
        for folder in (ROOT / "assets").iterdir():
            (self.folder / folder.name).symlink_to(folder)

    def test_each_step_of_worlds_changes_the_frame(self):
        elements = ""
        frames = set()
        steps = re.findall(r"(?s)```\n(.*?)\n\n(.*?)```", section("worlds.md", "Step by step"))
        for more, rows in steps:
            elements += more + "\n"
            self.write("yard.cub", elements + rows)
            self.succeed("render", "yard.cub", "--deny", "warnings", "--size", "64x36",
                         "-o", "a.ppm")
            frames.add((self.folder / "a.ppm").read_bytes())
        self.assertEqual(len(frames), 4)

    def test_the_game_in_two_levels_can_be_won(self):
        page = section("games.md", "A game in two levels")
        files = re.findall(r"(?s)`(\w+\.\w+)`[^`]*(?:`next`[^`]*)?```\n(.*?)```", page)
        for name, content in files:
            self.write(f"mine/{name}", content)
        self.succeed("check", "--deny", "warnings", "mine")
        ending = json.loads(self.succeed("replay", "mine/win.demo", "--json").stdout)
        self.assertEqual((ending["level"], ending["finished"], ending["keys"]),
                         (2, True, ["red", "blue"]))

    def test_the_sounds_in_the_example_exist_and_play(self):
        walls = section("worlds.md", "Step by step").split("```\n")[1].split("\n\n")[0]
        sounds = section("sound.md", "Adding sound to a scene").split("```\n")[1]
        self.write("yard.cub", f"{walls}\n{sounds}\n1111\n1Nf1\n1111\n")
        self.succeed("check", "--deny", "warnings", "yard.cub")


if __name__ == "__main__":
    main()
