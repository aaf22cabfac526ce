"""A finding names the mistake that was made, and its advice leads to no new one."""

import json
import re

from harness import ELEMENTS, ROOM, ProgramTest, main, plain_xpm

RULE_SETS = ("default", "subject", "strict", "flood")
NO_FLOOR = ELEMENTS.replace("F 10,20,30\n", "")


class AdviceTest(ProgramTest):
    def findings(self, *options, **scene):
        result = self.cub3d("check", "--format", "json", *options, self.scene(**scene))
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def only(self, code, *options, **scene):
        found = self.findings(*options, **scene)
        self.assertEqual([finding["code"] for finding in found], [code], found)
        return found[0]


class MapStart(AdviceTest):
    def test_walls_of_an_undeclared_character_are_one_finding(self):
        for wall in "2#X*~`|wO_\u2588":
            for rows in ("111\n1N1\n111\n", ROOM, "  111\n11101\n1N001\n11111\n",
                         "1 1 1\n1 N 1\n1 1 1\n"):
                with self.subTest(wall, rows=rows):
                    finding = self.only("map-character", rows=rows.replace("1", wall))
                    self.assertEqual(finding["line"], 8)
                    self.assertIn(f"'{wall}'", finding["message"])
                    self.assertRegex(finding["help"], r"wall \(1\)|wall is the digit 1")

    def test_so_are_some_of_the_walls(self):
        for rows in ("22222\n1N001\n11111\n", "111\n2N2\n222\n", "22222\n20002\n10N01\n22222\n"):
            with self.subTest(rows):
                self.only("map-character", rows=rows)

    def test_also_where_unknown_lines_are_skipped(self):
        self.only("map-character", "--allow", "element-unknown", rows="222\n2N2\n222\n")

    def test_a_line_that_starts_with_a_digit_need_not_be_a_row(self):
        lines = ("0_SPEED 3", "0_SPEED=10", "1st_floor ./a.xpm", "1 ./wall.xpm", "2 sprite.xpm",
                 "1920 1080", "0,32,32 F", "1. The walls", "-----")
        for line in lines:
            for before in ("NO", "F", "\n11111\n10001\n10N", "11111\n10001\n10N"):
                with self.subTest(line, before=before):
                    text = f"{ELEMENTS}\n{ROOM}".replace(before, f"{line}\n{before}", 1)
                    self.only("element-unknown", elements="", rows=text)

    def test_a_faulty_first_row_still_starts_the_map(self):
        for row in ("1X111", "1XXX1", "1ABC1", "11111#"):
            with self.subTest(row):
                found = self.findings(rows=ROOM.replace("11111", row, 1))
                self.assertEqual({(f["code"], f["line"]) for f in found}, {("map-character", 8)})

    def test_a_map_in_a_comment_stays_a_comment(self):
        for joint in ("", "\n"):
            self.assertEqual(self.findings(rows=f"#####\n#N00#\n#####\n{joint}{ROOM}"), [])

    def test_looking_ahead_does_not_hang(self):
        count = 400_000
        for lines in ("1 x\n" * count + " " * count, "22\n22\n1 x\n" * count,
                      "TILE x wall " + "a=b\u00a0" * count):
            self.assertIn(len(self.findings(rows=lines)), range(1, 101))


class Advice(AdviceTest):
    def test_a_player_in_lower_case(self):
        for row in ("1Ns1", "1sN1", "1eW1"):
            finding = self.only("map-character", rows=f"1111\n{row}\n1111\n")
            self.assertIn("already a player on line 9", finding["help"])
        self.assertIn("write W", self.only("map-character", rows="111\n1w1\n111\n")["help"])
        helps = [f["help"] for f in self.findings(rows="1111\n1ns1\n1111\n")]
        self.assertEqual(sum("upper case" in each for each in helps), 1)

    def test_a_path_is_not_taken_for_a_colour(self):
        for value, words in (("floor.tga", "does not end in .xpm, .xpm42, .png, .jpg or .bmp"),
                             ("./tex/floor", "the path"),
                             ("64.gif", "the path"), ("my floor.webp", "the path"),
                             ("no.xpm 64", "'64' follows"), ("no.xpm 1,2,3", "'1,2,3' follows")):
            with self.subTest(value):
                finding = self.only("color-syntax", elements=f"{NO_FLOOR}F {value}\n")
                self.assertIn(words, finding["message"])

    def test_no_advice_makes_a_duplicate(self):
        for line in ("FLOOR no.xpm\n", "f 1,2,3\n", "F:1,2,3\n", "junk\n"):
            for elements in (line + ELEMENTS, ELEMENTS + line):
                with self.subTest(elements):
                    finding = self.only("element-unknown", elements=elements)
                    self.assertRegex(finding["help"], "^delete this line(: F is already given)?$")

    def test_of_two_near_misses_only_one_is_mended(self):
        first, second = self.findings(elements=f"{NO_FLOOR}FLOOR 1,2,3\nfloor 1,2,3\n")
        self.assertIn("did you mean F?", first["help"])
        self.assertIn("delete", second["help"])

    def test_a_guess_is_an_element_that_takes_the_value(self):
        for line in ("FO no.xpm", "S1 no.xpm", "D_d no.xpm", "r 1"):
            finding = self.only("element-unknown", elements=f"{ELEMENTS}{line}\n")
            self.assertEqual(finding["help"], "delete this line")

    def test_advice_asks_only_for_what_the_rules_accept(self):
        self.write("brick.png", plain_xpm((0, 0, 0)))
        scenes = [{"rows": ROOM.replace("N0", f"N{c}")} for c in "2X"]
        scenes += [{"rows": ROOM + "# the end\n"},
                   {"elements": ELEMENTS.replace("no.xpm", "brick.xpm")}]
        scenes += [{"elements": f"{NO_FLOOR}{line}\n"}
                   for line in ("F floor.tga", "F no.xpm 2", "FLOOR no.xpm", "F 1,2,3 # red")]
        scenes += [{"elements": f"{ELEMENTS}{line}\n"}
                   for line in ("// note", "door no.xpm", "tile 2 wall", "s no.xpm", "SKY:no.xpm")]
        extension = re.compile(r"TILE|S \./|comment (starts|needs|must)|PNG|one path|"
                               r"did you mean (?!NO|SO|WE|EA)|space after")
        for scene in scenes:
            for rules in RULE_SETS:
                with self.subTest(rules, **scene):
                    found = self.findings("--rules", rules, **scene)
                    advice = " ".join(finding["help"] for finding in found)
                    accepted = rules == "default" or (rules == "flood" and ".png" in advice)
                    self.assertEqual(bool(extension.search(advice)), accepted, advice)

    def test_png_is_advised_only_where_it_is_accepted(self):
        self.write("photo.xpm", b"\x89PNG\r\n\x1a\n")
        for name, code in ("no.tga", "texture-extension"), ("photo.xpm", "texture-invalid"):
            elements = ELEMENTS.replace("no.xpm", name)
            self.assertIn("png", self.only(code, elements=elements)["help"].lower())
            strict = self.only(code, "--rules", "strict", elements=elements)
            self.assertNotIn("png", strict["help"].lower())

    def test_each_folder_is_listed_once(self):
        self.scene("maps/room.cub", elements=ELEMENTS.replace("no.xpm", "lost.xpm"))
        maps = self.folder / "maps"
        for path in ("room.cub", "./room.cub", "../maps/room.cub", maps / "room.cub"):
            with self.subTest(path):
                said = self.cub3d("check", "--format", "short", path, cwd=maps).stdout
                names = said.strip().split(" in any of ")[1].split(", ")
                folders = [(maps / name).resolve() for name in names]
                self.assertEqual(len(set(folders)), len(folders), names)
                self.assertIn(maps.resolve(), folders)

    def test_no_word_of_a_long_tile_line_is_skipped_in_silence(self):
        line = "TILE 2 wall" + " glow" * 70 + " texture=lost.xpm\n"
        self.assertIn("given twice", self.findings(elements=ELEMENTS + line)[0]["message"])


class OtherNotations(AdviceTest):
    """Maps as other games write them."""

    def helps(self, rows):
        return [(f["code"], f["help"]) for f in self.findings(rows=rows.replace("/", "\n"))]

    def test_walls_of_a_players_letter_are_one_finding(self):
        for rows in ("WWWWW/W0N0W/WWWWW", "WWWWW/W0W0W/WWWWW", "EEEEE/E0E0E/E0S0E/EEEEE",
                     "11111/10N01/WWWWW"):
            with self.subTest(rows):
                self.assertEqual(self.helps(rows),
                                 [("player-multiple", "a wall is the digit 1 (one)")])

    def test_letters_that_look_like_digits_are_still_a_map(self):
        for rows in ("lllll/lONOl/lllll", "lllllllll/lOOONOOOl/lllllllll"):
            self.assertEqual(self.helps(rows), [
                ("map-character", "a wall is the digit 1 (one)"),
                ("map-character", "this is the letter O: floor is the digit 0 (zero)")])

    def test_the_advised_tiles_make_a_valid_scene(self):
        rows = "#####\n#.N.#\n#####\n"
        tiles = [re.search("TILE .*", f["help"])[0] for f in self.findings(rows=rows)]
        self.assertEqual(tiles, ["TILE # wall", "TILE . floor"])
        self.assertEqual(self.findings(rows="\n".join([*tiles, rows])), [])

    def test_a_lone_character_in_a_map_without_a_player(self):
        for rows, player in (("1111/1P01/1111", "P"), ("#####/#.@.#/#####", "@"),
                             ("1111/1+P1/1111", "P")):
            with self.subTest(rows):
                helps = self.helps(rows)
                self.assertIn(("player-missing",
                               f"write N, S, E or W in place of the '{player}' on line 9"), helps)
                self.assertIn("the player is N, S, E or W", str(helps))
                self.assertNotIn(f"TILE {player}", str(helps))

    def test_commas_between_cells(self):
        for comma in (",", ", "):
            rows = "1,1,1\n1,N,1\n1,1,1\n".replace(",", comma)
            self.assertIn("delete the commas", self.only("map-character", rows=rows)["help"])


class Causes(AdviceTest):
    def test_a_sound_that_needs_no_converting(self):
        pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
        for name, content, words in (("op.opus", "OggS", "rename it to end in .ogg"),
                                     ("v.oga", "OggS", "rename it to end in .ogg"),
                                     ("a.wav", "OggS" + "." * 40, "rename it to end in .ogg"),
                                     ("a.ogg", "RIFF....WAVE", "rename it to end in .wav"),
                                     ("a.wav", "", "is empty"), ("a.ogg", "", "is empty"),
                                     ("a.wav", pointer, "Git LFS pointer")):
            with self.subTest(name, content=content):
                self.write(name, content)
                found = self.only("value-invalid", elements=f"{ELEMENTS}MUSIC {name}\n")
                self.assertIn(words, found["message"] + found["help"])
                self.assertNotIn("convert", found["help"])

    def test_a_word_in_place_of_a_colour(self):
        for word in ("red", "cl\u00e9"):
            for rules, verdict in (("default", "neither a colour nor a path"),
                                   ("subject", "not a colour")):
                found = self.only("color-syntax", "--rules", rules,
                                  elements=f"{NO_FLOOR}F {word}\n")
                self.assertEqual(found["message"], f"'{word}' is {verdict}")

    def test_levels_behind_a_misspelt_next_are_not_judged_alone(self):
        tiles = f"{ELEMENTS}TILE k item key=red texture=no.xpm\nTILE r door key=red\n"
        self.scene("1.cub", "11111\n1NkX1\n11111\n", f"{tiles}TILE X exit next=2\n")
        self.scene("2.cub", "11111\n1NrX1\n11111\n", f"{tiles}TILE X exit next=3.cub\n")
        self.scene("3.cub", "11111\n1NrX1\n11111\n", f"{tiles}TILE X exit\n")
        files = json.loads(self.cub3d("check", "--format", "json", ".").stdout)["files"]
        self.assertEqual([[f["code"] for f in each["diagnostics"]] for each in files],
                         [["value-invalid"], [], []])

    def test_the_findings_of_legends_are_in_line_order(self):
        self.write("a.legend", "WHAT\nUSE b.legend\nTILE s sprite size=x\n")
        self.write("b.legend", "WHY\nAMBIENT 1\n")
        found = self.findings(elements=f"{ELEMENTS}USE a.legend\n")
        self.assertEqual([(f["file"][-8:], f["line"], f["column"]) for f in found],
                         [("a.legend", 1, 1), ("a.legend", 3, 8), ("a.legend", 3, 20),
                          ("b.legend", 1, 1), ("b.legend", 2, 10)])


class Sarif(ProgramTest):
    def test_it_has_what_github_asks_for(self):
        self.scene(rows="1111\n1N21\n1111\n")
        (run,) = json.loads(self.cub3d("check", "--format", "sarif", ".").stdout)["runs"]
        self.assertEqual(run["results"][0]["locations"][0]["physicalLocation"], {
            "artifactLocation": {"uri": "room.cub"},
            "region": {"startLine": 9, "startColumn": 3, "endLine": 9, "endColumn": 4}})
        for rule in run["tool"]["driver"]["rules"]:
            for name in ("shortDescription", "fullDescription", "help"):
                self.assertIn(len(rule[name]["text"]), range(1, 1025))


if __name__ == "__main__":
    main()
