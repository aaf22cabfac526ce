"""What `check` says of the contents of a texture."""

import json
import re
import struct

from harness import ProgramTest, main, plain_xpm
from pictures import read_ppm

SUBJECT = ("--rules", "subject", "--deny", "warnings")


def xpm_with(definition):
    return plain_xpm((0, 0, 0)).replace("c #000000", definition)


class Textures(ProgramTest):
    def findings(self, north, *options):
        scene = self.scene()
        self.write("no.xpm", north)
        result = self.cub3d("check", "--format", "json", *options, scene)
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def test_subject_warns_of_what_minilibx_misreads_and_its_advice_mends_it(self):
        for definition in ("c #F00", "c #FFFF00000000", "c #FF0000FF", "c red m white",
                           "c silver", "g gray50", "c MediumForestGreen", "c transparent"):
            with self.subTest(definition):
                self.assertEqual(self.findings(xpm_with(definition)), [])
                [found] = self.findings(xpm_with(definition), *SUBJECT)
                self.assertEqual(found["code"], "texture-minilibx")
                self.assertIn("no.xpm', line 4: MiniLibX", found["message"])
                mended = re.match(r'write "\. (.+?)"', found["help"])[1]
                self.assertEqual(self.findings(xpm_with(mended), *SUBJECT), [])

    def test_a_surplus_colour_line_is_named(self):
        [found] = self.findings(xpm_with('c red",\n"b c blue'))
        self.assertIn("line 5: the header promises 1 colour, but this line defines colour 2",
                      found["message"])
        self.assertEqual(found["help"], 'change the header, on line 3, to "1 1 2 1"')

    def test_another_format_is_named_with_its_article(self):
        for start, name in (("!XPM42", "an XPM42"), ("! XPM2", "an XPM2"), ("GIF8", "a GIF")):
            [found] = self.findings(start)
            self.assertIn(f"it is {name} file", found["message"])


def segment(marker, data):
    return struct.pack(">BBH", 0xFF, marker, 2 + len(data)) + data


# One grey block. Its two codes are a bit each: a DC of 0, which means 128, and the block's end.
JPEG = b"".join((b"\xFF\xD8", segment(0xDB, b"\0" + b"\1" * 64),
                 segment(0xC0, b"\x08\0\1\0\1\1\1\x11\0"),
                 *(segment(0xC4, bytes([table, 1]) + bytes(16)) for table in (0, 0x10)),
                 segment(0xDA, b"\1\1\0\0\x3F\0"), b"\x3F\xFF\xD9"))
BMP = struct.pack("<2s8xIIiiHH24x3Bx", b"BM", 54, 40, 1, 1, 1, 24, 128, 128, 128)
XPM42 = "!XPM42\n1 1 1 1 c\n. #808080FF\n.\n"
GREY = {"a.xpm42": XPM42, "a.jpg": JPEG, "a.jpeg": JPEG, "a.bmp": BMP, "B.JPG": JPEG}


class Formats(ProgramTest):
    def scene_with(self, name, contents):
        if contents is not None:
            self.write(name, contents)
        walls = "".join(f"{side} {name}\n" for side in ("NO", "SO", "WE", "EA"))
        self.write("a.cub", walls + "F 1,2,3\nC 4,5,6\n\n111\n1N1\n111\n")
        return "a.cub"

    def findings(self, name, contents, rules="default"):
        scene = self.scene_with(name, contents)
        result = self.cub3d("check", "--format", "json", "--rules", rules, scene)
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def verdict(self, *arguments):
        return {(found["severity"], found["code"]) for found in self.findings(*arguments)}

    def test_each_is_drawn(self):
        for name, contents in GREY.items():
            with self.subTest(name):
                self.assertEqual(self.findings(name, contents), [])
                self.succeed("render", "a.cub", "--size", "8x8", "-o", "out.ppm")
                picture = read_ppm((self.folder / "out.ppm").read_bytes())
                self.assertEqual(picture.at(4, 4), (128, 128, 128))

    def test_the_rule_sets(self):
        for rules in ("subject", "strict", "flood"):
            level = "warning" if rules == "subject" else "error"
            self.assertEqual(self.verdict("a.xpm42", XPM42, rules), {(level, "texture-xpm42")})
            for name in ("a.jpg", "a.bmp"):
                self.assertEqual(self.verdict(name, GREY[name], rules),
                                 {("error", "texture-jpeg-bmp")})

    def test_flood_reads_xpm_and_nothing_else_by_any_name(self):
        for name in (*GREY, "a.txt"):
            self.assertEqual(self.verdict(name, plain_xpm((1, 2, 3)), "flood"), set())
        self.assertEqual(self.verdict("a.txt", JPEG, "flood"), {("error", "texture-invalid")})

    def test_contents_that_contradict_the_name(self):
        for name, contents, message, advice in (
                ("a.png", JPEG, "not PNG: it is a JPEG file", "rename it to end in .jpg, or"),
                ("a.jpg", BMP, "not JPEG: it is a BMP file", "rename it to end in .bmp, or"),
                ("a.xpm", XPM42, "not XPM: it is an XPM42 file", "rename it to end in .xpm42"),
                ("a.xpm42", plain_xpm((1, 2, 3)), "it is an XPM file", "rename it to end in .xpm,"),
                ("a.jpg", b"\0\0\0\x18ftypheic", "HEIC file", "convert the picture to JPEG")):
            found = self.findings(name, contents)[0]
            self.assertEqual(found["code"], "texture-invalid")
            self.assertIn(message, found["message"])
            self.assertTrue(found["help"].startswith(advice), found["help"])
        self.assertEqual(self.findings("a.xpm", JPEG, "strict")[0]["help"],
                         "convert the picture to XPM")

    def test_a_near_name_is_suggested_only_in_an_allowed_format(self):
        self.write("wall.jpg", JPEG)
        for typed in ("wall.jpeg", "wall.xpm"):
            self.assertIn("did you mean 'wall.jpg'", self.findings(typed, None)[0]["help"])
        self.assertIn("convert it", self.findings("wall.xpm", None, "strict")[0]["help"])


if __name__ == "__main__":
    main()
