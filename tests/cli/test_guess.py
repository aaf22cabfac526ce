"""--guess makes of a faulty scene the world that its author would have got by mending it."""

import json
import random

from harness import ELEMENTS, FULL, ROOM, ROOT, WALLS, ProgramTest, main, plain_xpm
from pictures import read_ppm

PINK, TEAL, OLIVE = (250, 100, 200), (0, 128, 128), (128, 128, 0)
HALL = "1111111\n1000001\n1E00X01\n1000001\n1111111\n"
GATE = "1111111\n1001001\n1E0X001\n1001001\n1111111\n"


def shape_xpm(color, background="None"):
    """A block in the middle of a background."""
    rows = ["      "] * 2 + [" .... "] * 4
    return ('"6 6 2 1",\n". c #%02X%02X%02X",\n' % color + f'"  c {background}",\n'
            + "".join(f'"{row}",\n' for row in rows))


def strip_xpm(colors):
    """A row of frames, each one pixel."""
    keys = "abcdefgh"[:len(colors)]
    return (f'"{len(keys)} 1 {len(keys)} 1",\n'
            + "".join(f'"{key} c #%02X%02X%02X",\n' % color for key, color in zip(keys, colors))
            + f'"{keys}"\n')


class GuessTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, color in ("pink", PINK), ("teal", TEAL), ("olive", OLIVE):
            self.write(f"{name}.xpm", plain_xpm(color))
        self.write("shape.xpm", shape_xpm(PINK))
        self.write("keyed.xpm", shape_xpm(PINK, "#000000"))

    def frame(self, scene, *options):
        return read_ppm(self.succeed("render", scene, "--size", "96x64", "--fov", "120", "--format",
                                     "ppm", "-o", "/dev/stdout", *options, binary=True).stdout)

    def findings(self, scene, *options):
        found = json.loads(self.succeed("check", "--guess", "--format", "json", scene,
                                        *options).stdout)["files"][0]["diagnostics"]
        self.assertEqual({d["severity"] for d in found} - {"warning"}, set())
        return found

    def assert_guess(self, faulty, mended, *places):
        """Each scene is (elements, rows). `places` are the guesses' (code, line, column)."""
        self.scene("faulty.cub", faulty[1], faulty[0])
        self.scene("mended.cub", mended[1], mended[0])
        self.assertEqual(self.cub3d("check", "faulty.cub").returncode, 1)
        self.assertEqual(self.frame("faulty.cub", "--guess"), self.frame("mended.cub"))
        found = [d for d in self.findings("faulty.cub") if "; guess: " in d["message"]]
        self.assertTrue(found)
        if places:
            self.assertEqual([(d["code"], d["line"], d["column"]) for d in found], list(places))

    def assert_map(self, faulty, mended, *places):
        self.assert_guess((ELEMENTS, faulty), (ELEMENTS, mended), *places)

    def assert_lines(self, faulty, mended, rows, mended_rows=None):
        self.assert_guess((ELEMENTS + faulty, rows), (ELEMENTS + mended, mended_rows or rows))

    def end_of(self, scene, inputs, *options):
        self.write("walk.demo", f"cub3D-demo 2\nscene {scene}\nguess\n{inputs}")
        return json.loads(self.succeed("replay", "--json", "walk.demo", *options).stdout)


class Characters(GuessTest):
    def test_one_that_touches_void_anywhere_is_a_wall_everywhere(self):
        self.assert_map("111X111\n1000001\n1E00X01\n1111111\n",
                        "1111111\n1000001\n1E00101\n1111111\n", ("map-character", 8, 4))

    def test_walls_of_any_character(self):
        for wall in "#", "2", "W", "D", "█", "@":
            with self.subTest(wall):
                self.assert_map(ROOM.replace("1", wall), ROOM)

    def test_signs_for_everything(self):
        self.assert_map("#######\n#.....#\n#@....#\n#######\n",
                        "1111111\n1000001\n1E00001\n1111111\n")

    def test_any_other_is_floor_with_a_marker_that_shows_it(self):
        empty = self.frame(self.scene(rows=HALL.replace("X", "0")), "--pose", "3.5,2.5,90")
        seen = {self.frame(self.scene(rows=HALL.replace("X", c)), "--guess", "--pose", "3.5,2.5,90")
                for c in "XQ_é"}  # X, Q and _ have one colour
        self.assertEqual(len(seen | {empty}), 5)
        self.assertEqual(self.end_of(self.scene(rows=HALL), "200 forward")["x"], 5.8)

    def test_a_doorway_alone_makes_no_door(self):
        self.assertEqual(self.end_of(self.scene(rows=GATE), "200 forward")["x"], 5.8)

    def test_a_doorway_and_a_second_sign_make_one(self):
        door = GATE.replace("X", "D")
        self.assert_map(GATE.replace("X", "d"), door)
        self.assert_lines("DO pink.xpm\n", "DO pink.xpm\n", GATE, door)
        self.assert_lines("DOOR pink.xpm\n", "DO pink.xpm\n", GATE, door)

    def test_a_named_door_is_not_given_to_what_stands_in_the_open(self):
        self.scene(rows=HALL, elements=ELEMENTS + "DO pink.xpm\n")
        self.assertEqual(self.end_of("room.cub", "200 forward")["x"], 5.8)

    def test_lines_that_name_a_wall(self):
        for line in "X pink.xpm", "W_X pink.xpm", "WALL_X: pink.xpm", "TEX X pink.xpm":
            with self.subTest(line):
                side = "west" if line.startswith("W_") else "texture"
                self.assert_lines(line + "\n", f"TILE X wall {side}=pink.xpm\n", HALL)
        for c in "2x":
            self.assert_lines(f"W{c} pink.xpm\n", f"TILE {c} wall texture=pink.xpm\n",
                              HALL.replace("X", c))

    def test_lines_that_name_a_sprite(self):
        self.write("xylophone.xpm", shape_xpm(PINK))
        for line in ("X shape.xpm", "XY shape.xpm", "SPRITE shape.xpm", "Q1 xylophone.xpm",
                     "X keyed.xpm", "SP keyed.xpm"):
            with self.subTest(line):
                self.assert_lines(line + "\n", "TILE X sprite texture=shape.xpm\n", HALL)

    def test_more_sprites_of_2020_follow_the_digits(self):
        self.write("other.xpm", shape_xpm(TEAL))
        self.assert_lines("S keyed.xpm\nSA gone.xpm\nSU other.xpm\n",
                          "S shape.xpm\nTILE 4 sprite texture=other.xpm\n",
                          "1111111\n1000201\n1E00001\n1000401\n1111111\n")

    def test_a_floor_and_a_door_of_its_own(self):
        self.assert_lines("F_X pink.xpm\nC_X teal.xpm\n",
                          "TILE X floor floor=pink.xpm ceiling=teal.xpm\n", HALL)
        self.assert_lines("DOOR_X pink.xpm\n", "TILE X door texture=pink.xpm\n", GATE)

    def test_a_side_with_several_paths_numbers_the_walls(self):
        rows = "11111\n10002\n1E003\n11111\n"
        self.assert_guess((ELEMENTS.replace("ea.xpm", "ea.xpm pink.xpm teal.xpm"), rows),
                          (ELEMENTS + "TILE 2 wall east=pink.xpm\nTILE 3 wall east=teal.xpm\n",
                           rows))

    def test_a_folder_gives_its_first_frame(self):
        self.write("fire/10.xpm", plain_xpm(TEAL))
        self.write("fire/9.xpm", plain_xpm(PINK))
        self.assert_lines("X ./fire/ speed=3\n", "TILE X wall texture=pink.xpm\n", HALL)

    def test_a_row_of_frames_is_an_animation(self):
        self.write("strip.xpm", strip_xpm([PINK, TEAL, OLIVE] * 2))
        self.assert_lines("X strip.xpm\n", "TILE X wall texture=pink.xpm\n", HALL)
        self.assert_guess((ELEMENTS.replace("no.xpm", "strip.xpm") + "MM OFF\n", ROOM),
                          (ELEMENTS.replace("no.xpm", "pink.xpm"), ROOM))

    def test_a_legend_is_obeyed(self):
        self.write("mine.legend", "TILE X wall texture=teal.xpm\n")
        self.scene(rows=HALL, elements=ELEMENTS + "X pink.xpm\n")
        self.assertEqual(self.frame("room.cub", "--guess", "--use", "mine.legend").at(48, 32), TEAL)


class Elements(GuessTest):
    def test_unknown_ones_are_skipped(self):
        self.assert_guess((ELEMENTS + "MU tune.wav\nSPEED 3\n> Once upon\n> there was\n", ROOM),
                          (ELEMENTS, ROOM), ("element-unknown", 7, 1), ("element-unknown", 8, 1),
                          ("element-unknown", 9, 1))

    def test_words_right_above_the_map_are_no_rows(self):
        for words in "MAP", "MM OFF", "0_SPEED 3", "// the map", "```":
            with self.subTest(words):
                self.assert_guess((ELEMENTS, f"{words}\n{ROOM}"), (ELEMENTS, ROOM))

    def test_floor_and_ceiling(self):
        self.write("my_floor_2.xpm", plain_xpm(PINK))
        mended = ELEMENTS.replace("10,20,30", "pink.xpm").replace("200,210,220", "teal.xpm")
        for lines in ("FL pink.xpm\nCE teal.xpm\n", "FLOOR_TEXTURE pink.xpm\nceiling: teal.xpm\n",
                      "ZZ my_floor_2.xpm\nSKYBOX teal.xpm\n"):
            with self.subTest(lines):
                self.assert_guess((ELEMENTS + lines, ROOM), (mended, ROOM))

    def test_a_wide_sky(self):
        self.write("wide.xpm", strip_xpm([PINK, TEAL]))
        self.assert_lines("SKYBOX wide.xpm\n", "SKY wide.xpm\n", ROOM)

    def test_other_spellings_of_a_side(self):
        self.write("pictures/my no.xpm", plain_xpm(WALLS["NO"]))
        self.write("disguised.png", plain_xpm(WALLS["NO"]))
        for line in ("NO no.xpm 64", "NO./no.xpm", "NORTH no.xpm", "N no.xpm", "no no.xpm",
                     "NO 255,0,0", "NO #FF0000", "NO no.png", "NO disguised.png", "W1 no.xpm",
                     "NO /home/someone/cub3d/no.xpm", "NO pictures\\my no.xpm 2", 'NO "no.xpm" 1'):
            with self.subTest(line):
                self.assert_guess((ELEMENTS.replace("NO no.xpm", line), ROOM), (ELEMENTS, ROOM))

    def test_other_spellings_of_a_colour(self):
        for typed, meant in (("0x0a,0x14,0x1e", "10,20,30"), ("10 20 30", "10,20,30"),
                             ("10,20,30,255", "10,20,30"), ("300,20,30", "255,20,30"),
                             ("#0A141E", "10,20,30"), ("red", "255,0,0"),
                             ("pink.xpm 4", "pink.xpm")):
            with self.subTest(typed):
                self.assert_guess((ELEMENTS.replace("10,20,30", typed), ROOM),
                                  (ELEMENTS.replace("10,20,30", meant), ROOM))

    def test_the_first_of_two_counts_and_a_late_one_too(self):
        self.assert_guess((ELEMENTS + "F 1,2,3\n", ROOM), (ELEMENTS, ROOM))
        self.assert_guess((ELEMENTS.replace("F 10,20,30\n", ""), ROOM + "F 10,20,30\n"),
                          (ELEMENTS, ROOM), ("element-after-map", 12, 1))

    def test_each_side_has_a_stand_in_of_its_own(self):
        self.write("broken.xpm", "no picture")
        self.write("bare.cub", ROOM)
        self.write("broken.cub", f"NO gone.xpm\nSO broken.xpm\nWE\nEA what\nF nothing\n{ROOM}")
        frames = [[self.frame(name, "--guess", "--pose", f"2.5,2.5,{heading}")
                   for heading in range(0, 360, 90)] for name in ("bare.cub", "broken.cub")]
        self.assertEqual(frames[0], frames[1])
        self.assertEqual(len({frame.at(48, 32) for frame in frames[0]}), 4)
        self.assertEqual([d["code"] for d in self.findings("bare.cub")], ["element-missing"] * 6)

    def test_a_tile_keeps_its_kind_without_its_picture(self):
        self.scene(rows=HALL, elements=ELEMENTS + "TILE X item texture=gone.png score=7\n")
        self.assertEqual(self.end_of("room.cub", "200 forward")["score"], 7)

    def test_what_the_rules_refuse_is_accepted_with_a_warning(self):
        self.scene(rows=GATE.replace("X", "D"))
        self.assertEqual([d["code"] for d in self.findings("room.cub", "--rules", "subject")],
                         ["dialect-extended"])
        self.assertEqual(self.frame("room.cub", "--guess", "--rules", "subject"),
                         self.frame("room.cub"))


class Maps(GuessTest):
    def test_players(self):
        row = "111111\n1{}{}{}01\n111111\n".format
        self.assert_map(row(0, "w", 0), row(0, "W", 0), ("map-character", 9, 3))
        self.assert_map(row("P", 0, 0), row("E", 0, 0))
        self.assert_map(row(0, 0, 0), row("E", 0, 0), ("player-missing", 9, 2))
        self.assert_map(row("E", "W", "N"), row("E", 0, 0), ("player-multiple", 9, 3),
                        ("player-multiple", 9, 4))

    def test_a_start_that_does_not_serve_is_passed_over(self):
        self.assert_map("1111111\n1N10E01\n1111111\n", "1111111\n1010E01\n1111111\n")
        self.assert_map("1111111\n1010001\n1111111\n", "1111111\n101E001\n1111111\n")

    def test_holes(self):
        self.assert_map("11011\n10001\n10N01\n10001\n11111\n", ROOM, ("map-open", 8, 3))
        self.assert_map("11 11\n10001\n10N01\n10001\n11111\n", ROOM, ("map-open", 9, 3))
        self.assert_map("10001\n10001\n10N01\n10001\n11111\n", ROOM, ("map-open", 8, 2))
        self.assert_map("11111\n10 01\n10N01\n11111\n", "11111\n10101\n10N01\n11111\n")
        self.assert_map("N\n", "111\n1N1\n111\n")

    def test_floor_beside_a_pillar_of_spaces_stays(self):
        rows = "111111111\n1000 0001\n1000 0001\n100000001\n1000N0001\n111111111\n"
        self.assert_map(rows, rows.replace(" ", "1"))

    def test_an_identifier_that_is_misspelt_or_joined_to_a_quoted_path(self):
        for faulty in "N0 pink.xpm", "ON pink.xpm", 'NO: "pink.xpm"':
            others = ELEMENTS.partition("\n")[2]
            self.assert_guess((f"{faulty}\n{others}", ROOM), (f"NO pink.xpm\n{others}", ROOM))

    def test_nobody_walks_out(self):
        generator = random.Random(42)
        for _ in range(200 if FULL else 12):
            rows = ["".join(generator.choices("000001 XN", k=generator.randint(3, 6)))
                    for _ in range(5)]
            self.scene(rows="\n".join(["1011", *rows]))
            turns = [generator.randint(-4, 4) for _ in range(8)]
            end = self.end_of("room.cub", "".join(f"40 run forward turn={t}\n" for t in turns))
            self.assertTrue(0.2 <= end["x"] <= 5.8 and 0.2 <= end["y"] <= 5.8, (rows, end))

    def test_spaces_for_floor(self):
        self.assert_map(ROOM.replace("0", " "), ROOM)
        self.assert_map("11 11\n1   1\n1 N 1\n1   1\n11111\n", ROOM)

    def test_blank_lines_tabs_and_separators(self):
        self.assert_map(ROOM.replace("N01\n", "N01\n\n"), ROOM, ("map-blank-line", 12, 1))
        self.assert_map("\t111\n1111101\n1E00001\n1111111\n",
                        "    111\n1111101\n1E00001\n1111111\n", ("map-tab", 8, 1))
        for sign in ",", " ":
            rows = "".join(sign.join(row) + "\n" for row in ROOM.replace("N", "n").split())
            self.assert_map(rows, ROOM)

    def test_layers_and_banners_are_skipped(self):
        banner = "@@@@@@@@@@@@\n@  N  ##   @\n@@@@@@@@@@@@\n"
        self.assert_guess((banner + ELEMENTS, ROOM + "\naaaaaaaaa\nabbbbbbba\naaaaaaaaa\n"),
                          (ELEMENTS, ROOM))

    def test_any_name(self):
        self.scene("map.txt")
        self.assertEqual(self.frame("map.txt", "--guess"), self.frame(self.scene()))


class TheFlag(GuessTest):
    def test_a_valid_scene_is_left_alone(self):
        self.write("strip.xpm", strip_xpm([PINK, TEAL] * 4))
        self.scene(rows=HALL.replace("X", "2"),
                   elements=ELEMENTS.replace("ea.xpm", "strip.xpm") + "S keyed.xpm\n")
        for scene in "room.cub", ROOT / "assets/showcase.cub":
            self.assertEqual(self.frame(scene, "--guess"), self.frame(scene))
            self.assertEqual(self.findings(scene), [])

    def test_without_it_the_help_offers_it(self):
        self.scene(rows=HALL)
        self.assertIn("help: --guess would play it",
                      self.refuse(1, "render", "room.cub", "-o", "a.png"))
        self.assertIn("--guess would play it", self.cub3d("check", "room.cub").stdout)

    def test_what_has_no_map_stays_an_error(self):
        for content in "", ELEMENTS, ELEMENTS + "just some words\n", "\0", "1" * 70000:
            self.write("room.cub", content)
            for options in (), ("--guess",):
                self.assertNotIn("--guess",
                                 self.refuse(1, "render", "room.cub", "-o", "a.png", *options))

    def test_denying_warnings_refuses_a_guess(self):
        self.assertIn("error[map-character]", self.refuse(
            1, "render", self.scene(rows=HALL), "-o", "a.png", "--guess", "--deny", "warnings"))

    def test_render_warns_and_bench_runs(self):
        result = self.succeed("render", self.scene(rows=HALL), "--guess", "-o", "a.png")
        self.assertIn("room.cub:10:5: warning[map-character]: 'X' means nothing in a map; guess: "
                      "floor, with a marker", result.stderr)
        self.succeed("bench", "room.cub", "--guess", "--size", "32x32", "--rounds", "1")

    def test_fix_writes_no_guess(self):
        before = (self.folder / self.scene(rows=HALL)).read_bytes()
        self.succeed("check", "--fix", "--guess", "room.cub")
        self.assertEqual((self.folder / "room.cub").read_bytes(), before)

    def test_a_save_remembers_it(self):
        end = self.end_of(self.scene(rows=HALL), "20 forward", "--write-save", "a.save")
        self.write("on.demo", "cub3D-demo 2\nfrom a.save\n")
        self.assertEqual(json.loads(self.succeed("replay", "--json", "on.demo").stdout)["hash"],
                         end["hash"])

    def test_a_later_level_is_guessed_too(self):
        self.scene("two.cub", HALL)
        self.scene(rows=HALL, elements=ELEMENTS + "TILE X exit next=two.cub\n")
        self.assertEqual(self.end_of("room.cub", "70 forward\n100\n1 use\n100")["level"], 2)

    def test_a_stored_demo_of_a_guessed_scene_verifies(self):
        self.succeed("replay", ROOT / "tests/fixtures/demo-2/guessed.demo")


class Legend(GuessTest):
    def test_one_word_makes_a_door(self):
        self.scene(rows=GATE.replace("1001001\n1111111", "10YY001\n1111111"))
        self.succeed("legend", "room.cub", "-o", "room.legend")
        legend = (self.folder / "room.legend").read_text()
        self.assertIn("#     cub3D room.cub --use room.legend\n", legend)
        self.assertIn("# 'Y': 2 cells, the first at line 11, column 3.\nTILE Y floor\n", legend)
        self.write("room.legend", legend.replace("TILE X floor", "TILE X door"))
        self.assertEqual(self.frame("room.cub", "--use", "room.legend"), self.frame(
            self.scene("mended.cub", GATE.replace("X", "D").replace("1001001\n11", "1000001\n11"))))

    def test_it_shows_what_guessing_does_from_any_folder(self):
        self.write("art/old tree.xpm", shape_xpm(TEAL, "#FF00FF"))
        self.scene("maps/room.cub", "1111111\n1000#01\n1E00X0#\n1000001\n1111111\n",
                   ELEMENTS.replace("EA ", "EAST ")
                   + "X art/old tree.xpm\nW# pink.xpm\nFL olive.xpm\n")
        (self.folder / "far/off").mkdir(parents=True)
        self.succeed("legend", "maps/room.cub", "-o", "far/off/a.legend")
        self.assertIn("--use far/off/a.legend --guess\n",
                      (self.folder / "far/off/a.legend").read_text())
        self.assertEqual(
            self.frame("maps/room.cub", "--use", "far/off/a.legend", "--allow", "element-unknown"),
            self.frame("maps/room.cub", "--guess"))

    def test_it_supplies_missing_elements(self):
        self.write("bare.cub", ROOM)
        self.write("bare.legend", self.succeed("legend", "bare.cub").stdout)
        self.succeed("check", "bare.cub", "--use", "bare.legend", "--deny", "warnings")

    def test_a_valid_scene_has_nothing_to_guess(self):
        self.assertEqual(self.succeed("legend", self.scene()).stdout,
                         "# There is nothing to guess: room.cub is valid.\n")

    def test_corrections_are_never_overwritten(self):
        self.succeed("legend", self.scene(rows=HALL), "-o", "a.legend")
        self.succeed("legend", "room.cub", "-o", "a.legend")
        mine = self.write("a.legend", "TILE X door\n")
        self.assertIn("may hold corrections",
                      self.refuse(1, "legend", "room.cub", "-o", "a.legend"))
        self.assertEqual(mine.read_text(), "TILE X door\n")

    def test_a_file_without_a_map(self):
        self.assertIn("map-missing", self.refuse(1, "legend", self.scene(rows="")))


if __name__ == "__main__":
    main()
