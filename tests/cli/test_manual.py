"""The tutorials do what their pages say, in an empty folder. test_install.py follows them too."""

import json
import re
import shlex

from harness import ROOT, ProgramTest, main


class Tutorials:
    """For a ProgramTest, whose `docs` is the folder of the pages."""

    def section(self, page, heading):
        text = (self.docs / page).read_text("utf-8")
        return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]

    def test_each_step_of_worlds_changes_the_frame(self):
        elements = ""
        frames = set()
        page = self.section("worlds.md", "Step by step")
        for more, rows in re.findall(r"(?s)```\n(.*?)\n\n(.*?)```", page):
            elements += more + "\n"
            self.write("yard.cub", elements + rows)
            self.succeed("render", "yard.cub", "--deny", "warnings", "--size", "64x36",
                         "-o", "a.ppm")
            frames.add((self.folder / "a.ppm").read_bytes())
        self.assertEqual(len(frames), 6)

    def solve_at_each_difficulty(self, scene):
        for difficulty in ("easy", "normal", "hard"):
            self.succeed("solve", scene, "-o", "solved.demo", "--difficulty", difficulty)

    def steps(self, page, heading):
        """The scene after each step. Elements add up, and a map or a layer replaces the last."""
        elements, grids = [], {}
        for block in self.section(page, heading).split("```\n")[1::2]:
            if block.startswith("cub3D-demo"):
                continue
            for paragraph in block.strip("\n").split("\n\n"):
                word = paragraph.split()[0]
                if word in ("USE", "TILE"):
                    elements.append(paragraph)
                else:
                    grids[word if word.isalpha() else "map"] = paragraph
            yield "\n\n".join([*elements, *grids.values()]) + "\n"

    def ending(self, demo):
        self.write("a.demo", demo)
        return json.loads(self.succeed("replay", "a.demo", "--json").stdout)

    def test_each_step_of_the_castle_changes_the_view_outside_or_inside(self):
        views = set()
        for scene in self.steps("worlds.md", "Building upwards"):
            self.write("castle.cub", scene)
            frames = []
            for pose in "5.5,12.5,330", "3.5,3.5,60":
                self.succeed("render", "castle.cub", "--deny", "warnings", "--size", "64x36",
                             "--pose", pose, "-o", "a.ppm")
                frames.append((self.folder / "a.ppm").read_bytes())
            views.add(tuple(frames))
        self.assertEqual(len(views), 6)

    def test_the_portal_and_the_lift_of_the_castle_lead_to_its_balcony(self):
        self.write("castle.cub", list(self.steps("worlds.md", "Building upwards"))[-1])
        ending = self.ending("cub3D-demo 2\nscene castle.cub\n80 left\n35 forward\n"
                             "1 turn=-90\n60 forward\n90\n30 forward\n")
        self.assertEqual((int(ending["x"]), int(ending["y"]), ending["z"]), (8, 1, 2))

    def test_the_heist_is_won_by_the_lever_and_the_death_of_the_king(self):
        for scene in self.steps("games.md", "The heist"):
            self.write("heist.cub", scene)
            self.succeed("check", "--deny", "warnings", "heist.cub")
        demo = self.section("games.md", "The heist").split("```\n")[-2]
        ending = self.ending(demo)
        self.assertEqual((ending["finished"], ending["enemies"]), (True, 0))
        self.assertLess(self.ending(demo.replace("1 use", "1"))["x"], 4)
        self.solve_at_each_difficulty("heist.cub")
        self.write("heist.cub", scene.replace("sends=king", ""))
        self.assertIn("waits for the channel king", self.cub3d("check", "heist.cub").stdout)
        ending = self.ending(demo)
        self.assertEqual((ending["finished"], ending["enemies"]), (False, 0))

    def test_the_game_in_two_levels_can_be_won(self):
        page = self.section("games.md", "A game in two levels")
        files = re.findall(r"(?s)`(\w+\.\w+)`[^`]*(?:`next`[^`]*)?```\n(.*?)```", page)
        for name, content in files:
            self.write(name, content)
        self.succeed("check", "--deny", "warnings", "cellar.cub")
        ending = json.loads(self.succeed("replay", "win.demo", "--json").stdout)
        self.assertEqual((ending["level"], ending["finished"], ending["keys"]),
                         (2, True, ["red", "blue"]))
        self.solve_at_each_difficulty("cellar.cub")

    def test_the_duel_is_won_with_one_blow(self):
        page = self.section("games.md", "With the campaign's tiles")
        self.write("duel.cub", page.split("```\n")[1])
        self.succeed("check", "--deny", "warnings", "duel.cub")
        self.write("a.demo", "cub3D-demo 2\nscene duel.cub\n120\n1 fire\n300 forward use\n")
        ending = json.loads(self.succeed("replay", "a.demo", "--json").stdout)
        self.assertEqual((ending["finished"], ending["keys"]), (True, ["red"]))
        self.solve_at_each_difficulty("duel.cub")

    def test_the_sounds_in_the_example_exist_and_play(self):
        walls = self.section("worlds.md", "Step by step").split("```\n")[1].split("\n\n")[0]
        sounds = self.section("sound.md", "Adding sound to a scene").split("```\n")[1]
        self.write("yard.cub", f"{walls}\n{sounds}\n1111\n1Nf1\n1111\n")
        self.succeed("check", "--deny", "warnings", "yard.cub")

    def test_a_new_scene_takes_the_legend(self):
        page = (self.docs / "new-scenes.md").read_text("utf-8")
        self.succeed(*shlex.split(page.split("```\n")[1].splitlines()[0])[1:])
        maze = (self.folder / "maze.cub").read_text()
        self.write("maze.cub", re.search("`(USE .*?)`", page)[1] + "\n" + maze.replace("11", "19"))
        self.succeed("check", "--deny", "warnings", "maze.cub")

    def test_what_the_pages_name_in_the_stock_is_there(self):
        text = "".join(page.read_text("utf-8") for page in self.docs.glob("*.md"))
        commands = set(re.findall(r"`cub3D (stock(?: [^`]*)?)`", text))
        paths = set(re.findall(r"(?<!/)stock:[a-z][\w/.-]*", text))
        self.assertGreater(min(len(commands), len(paths)), 5)
        for words in [*map(str.split, commands), *(["stock", path] for path in paths)]:
            self.assertTrue(self.succeed(*words).stdout, words)


class Manual(Tutorials, ProgramTest):
    docs = ROOT / "docs"


if __name__ == "__main__":
    main()
