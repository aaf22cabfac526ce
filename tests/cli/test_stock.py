"""Paths that begin stock:, and the command that lists what they name."""

import json
import shutil

from harness import ELEMENTS, PROGRAM, ROOM, ROOT, ProgramTest, main

ASSETS = ROOT / "assets"
CAMPAIGN = "stock:campaign/campaign.legend"


class StockTest(ProgramTest):
    def frame(self, *arguments):
        self.succeed("render", *arguments, "--size", "64x36", "-o", "a.ppm")
        return (self.folder / "a.ppm").read_bytes()

    def findings(self, *arguments):
        shown = self.cub3d("check", "--format", "short", *arguments)
        return shown.stdout + shown.stderr

    def copy_program(self, prefix, with_stock=True):
        """From here on, the test runs a copy that is laid out as an installation is."""
        (self.folder / prefix / "bin").mkdir(parents=True)
        self.executable = shutil.copy(PROGRAM, self.folder / prefix / "bin")
        if with_stock:
            shutil.copytree(ASSETS, self.folder / prefix / "share/cub3D")


class Paths(StockTest):
    def test_a_scene_and_a_legend_on_the_command_line(self):
        self.assertEqual(self.frame("stock:showcase.cub"), self.frame(ASSETS / "showcase.cub"))
        self.scene(rows="1921\n1fN1\n1111\n")
        self.assertEqual(self.frame("room.cub", "--use", "stock:citadel/citadel.legend"),
                         self.frame("room.cub", "--use", ASSETS / "citadel/citadel.legend"))
        self.assertIn("8 scenes: 8 valid", self.succeed("check", "stock:campaign").stdout)

    def test_a_scene_that_replaces_draws_as_one_written_flat(self):
        own = ("TILE f sprite texture=stock:citadel/sprite_urn.png\nTILE , floor\n"
               "SKY stock:citadel/sky_dusk.png\n")
        rows = "19991\n10f01\n1,N,1\n11111\n"
        self.write("base.legend", f"{ELEMENTS}SKY gone.png\nTILE , floor ceiling=sky light=9,9,99\n"
                   "TILE 9 wall texture=stock:citadel/wall_ivy.png\nTILE f door\n")
        self.scene("flat.cub", rows,
                   f"{ELEMENTS}{own}TILE 9 wall texture={ASSETS}/citadel/wall_ivy.png\n")
        self.scene("room.cub", rows, f"{own}USE base.legend\n")
        self.assertEqual(self.frame("room.cub"), self.frame("flat.cub"))

    def test_it_is_an_extension(self):
        self.scene(elements=ELEMENTS.replace("no.xpm", "stock:sample/north.xpm"))
        self.succeed("check", "--deny", "warnings", "room.cub")
        self.assertRegex(self.findings("room.cub", "--rules", "subject"),
                         r"room.cub:1:4: error.*a stock path is an extension")

    def test_a_wrong_path_gets_the_right_one(self):
        for typed, cause in (("citadel/wal_ivy.png", "the stock has no 'citadel/wal_ivy.png'"),
                             ("Citadel/wall_ivy.png", "has no"), ("wall_ivy.png", "has no"),
                             ("citadel/wall_ivy.xpm", "has no"), ("cast/wall_ivy.png", "has no"),
                             ("/citadel/wall_ivy.png", "may neither start with /"),
                             ("../assets/citadel/wall_ivy.png", "nor have '..'")):
            with self.subTest(typed):
                self.scene(elements=ELEMENTS.replace("no.xpm", f"stock:{typed}"))
                said = self.refuse(1, "room.cub")
                self.assertIn(cause, said)
                self.assertIn("did you mean 'stock:citadel/wall_ivy.png'?", said)

    def test_every_kind_of_path_is_explained(self):
        self.write("a.demo", "cub3D-demo 2\nscene stock:showcas.cub\n")
        for words in (["stock:showcas.cub"], ["replay", "a.demo"], ["stock", "showcas.cub"],
                      [self.scene(elements=f"{ELEMENTS}TILE X exit next=stock:showcas.cub\n")]):
            self.assertIn("did you mean 'stock:showcase.cub'?", self.refuse(1, *words))
        self.assertIn("did you mean 'stock:cast/cast.legend'?",
                      self.refuse(1, self.scene(), "--use", "stock:cast.legend"))
        self.assertIn("is a folder", self.refuse(1, "stock:cast"))

    def test_absent_assets_get_the_places_that_were_tried(self):
        self.copy_program("bare", with_stock=False)
        data = {"XDG_DATA_DIRS": f"relative:{self.folder}/data"}
        said = self.refuse(1, "campaign", env=data)
        for folder in ("bare/share/cub3D/", "bare/bin/assets/", "data/cub3D/"):
            self.assertIn(f"{self.folder}/{folder}", said)
        self.assertNotIn("relative", said)
        shutil.copytree(ASSETS, self.folder / "data/cub3D")
        self.succeed("check", "stock:showcase.cub", env=data)

    def test_a_file_of_that_name_is_reached_by_a_dot(self):
        self.scene("stock:b.cub")
        self.scene("a.cub", "1111\n1EX1\n1111\n", f"{ELEMENTS}TILE X exit next=./stock:b.cub\n")
        self.write("a.demo", "cub3D-demo 2\nscene a.cub\n60 forward\n")
        self.succeed("replay", "a.demo", "--write-save", "a.save")
        self.assertIn("\nlevel ./stock:b.cub\n", (self.folder / "a.save").read_text())
        self.succeed("a.save", "--save")

    def test_a_save_and_its_demo_play_where_the_stock_is_elsewhere(self):
        self.scene("here/a.cub", "1111\n1EX1\n1111\n",
                   f"{ELEMENTS}TILE X exit next=stock:campaign/1-gate.cub\n")
        self.write("here/a.demo", f"cub3D-demo 2\nscene a.cub\nlegend {CAMPAIGN}\n60 forward\n")
        self.write("here/b.demo", "cub3D-demo 2\nfrom a.save\n60 forward\n")
        self.succeed("replay", "here/a.demo", "--write-save", "here/a.save")
        self.assertIn(f"scene a.cub\nlegend {CAMPAIGN}\nlevel stock:campaign/1-gate.cub\n",
                      (self.folder / "here/a.save").read_text())
        ending = json.loads(self.succeed("replay", "here/b.demo", "--json").stdout)
        self.copy_program("other prefix")
        (self.folder / "here").rename(self.folder / "other prefix/there")
        again = self.succeed("replay", "other prefix/there/b.demo", "--json")
        self.assertEqual(json.loads(again.stdout), ending)

    def test_no_output_replaces_a_stock_file_that_was_read(self):
        self.copy_program("prefix")
        sky = self.folder / "prefix/share/cub3D/citadel/sky_dusk.png"
        self.scene(elements=f"{ELEMENTS}SKY stock:citadel/sky_dusk.png\n")
        self.assertIn("sky_dusk.png", self.refuse(1, "render", "room.cub", "-o", sky))
        self.assertEqual(sky.read_bytes(), (ASSETS / "citadel/sky_dusk.png").read_bytes())


class Towers(StockTest):
    def test_the_demo_visits_every_part(self):
        parts = (ASSETS / "towers.demo").read_text().replace("scene ", "scene stock:").split("\n\n")
        places = []
        for count in range(2, len(parts) + 1):
            self.write("a.demo", "\n".join(parts[:count]) + "\n")
            ending = json.loads(self.succeed("replay", "a.demo", "--json").stdout)
            places.append((int(ending["x"]), int(ending["y"]), ending["z"]))
        terrace, west_door, east_door = (15, 35, 2), (5, 35, 2), (25, 35, 2)
        balcony, cavern, lookout = (18, 28, 3.5), (12, 5, 1), (27, 57, 5)
        self.assertEqual(places, [terrace, west_door, east_door, balcony, cavern, lookout])

    def test_the_legend_of_mechanisms_goes_with_the_citadel_and_the_cast(self):
        legends = "citadel/citadel", "citadel/mechanisms", "cast/cast"
        rows = '1B1Y1\\1M1w1\n1N000"000@1\n1G1#1R1!0@1\n10000`01111\n11111111\n'
        self.scene(rows=rows + "1B1Y1\n10001\n11111\n",
                   elements=ELEMENTS + "".join(f"USE stock:{name}.legend\n" for name in legends))
        self.succeed("check", "--deny", "warnings", "room.cub")


class Listing(StockTest):
    def test_a_legend_has_a_line_for_each_character(self):
        listed = self.succeed("stock", "cast/cast.legend").stdout
        lines = (ASSETS / "cast/cast.legend").read_text().splitlines()
        declared = [line.split()[1:3] for line in lines if line.startswith("TILE")]
        self.assertEqual([line.split()[:2] for line in listed.split("\n\n")[0].splitlines()],
                         sorted(declared))
        self.assertIn("Free characters: \" # X \\ `\n", self.succeed("stock", CAMPAIGN).stdout)

    def test_pasted_lines_mean_what_the_legend_does(self):
        listed = self.succeed("stock", CAMPAIGN).stdout.split("\n\n")[0].splitlines()
        lines = self.succeed("stock", CAMPAIGN, "--", "".join(line[0] for line in listed)).stdout
        rows = ROOM.replace("10001", "1gfr1", 1)
        elements = f"{ELEMENTS}SKY stock:citadel/sky_dusk.png\n"
        self.scene("pasted.cub", rows, elements + lines)
        self.scene("used.cub", rows, f"{elements}USE {CAMPAIGN}\n")
        self.assertEqual(self.frame("pasted.cub", "--no-hud"), self.frame("used.cub", "--no-hud"))

    def test_wrong_calls(self):
        self.assertIn("no TILE line for 'X'", self.refuse(1, "stock", CAMPAIGN, "X"))
        self.assertIn("one argument too many", self.refuse(2, "stock", "sound", "g"))
        self.assertIn("the stock has no 'music'", self.refuse(1, "stock", "music"))


if __name__ == "__main__":
    main()
