"""What editors, chat programs and web pages do to a file is named once, and `--fix` undoes it."""

import io
import json
import zipfile

from harness import ELEMENTS, ProgramTest, main, plain_xpm

ROWS = " 1111\n110011\n10N001\n111111\n"
TILES = 'TILE 2 wall texture="no.xpm" glow\nTILE 3 floor light=9,9,9\nFOG 1,2,3 4\n'
CLEAN = f"{ELEMENTS}{TILES}\n{ROWS}"
DEMO = "cub3D-demo 1\nscene room.cub\n60 forward turn=-1\n30 back\n"

# What is replaced, by what, and the words that must name it.
PASTED = [
    (" 1111\n", "\u00a01111\n", "no-break space (U+00A0)"),
    (" ", "\u00a0", "like 9 other lines"),
    (" ", "\u202f", "narrow no-break space"),
    (" ", "\u3000", "U+3000"),
    ("so.xpm", "so.xpm\u00a0", "no-break space"),
    ("so.xpm", "\u200bso.xpm", "zero-width space"),
    ("so.xpm", "so.x\u00adpm", "invisible character (U+00AD)"),
    ("\n", "\u200b\n", "zero-width space"),
    ("10N0", "10\u2060N0", "U+2060"),
    ("WE", "\ufeffWE", "U+FEFF"),
    ("we.xpm", "\u201cwe.xpm\u201d", "curly quote"),
    ("we.xpm", "\u2018we.xpm\u2019", "curly quote"),
    ("we.xpm", '"we.xpm"', "in quotes"),
    ("we.xpm", "`we.xpm`", "in quotes"),
    ("we.xpm", "\u00ab we.xpm \u00bb", "angle quote"),
    ('"no.xpm"', "\u201cno.xpm\u201d", "curly quote"),
    ('"no.xpm"', "'no.xpm'", "in quotes"),
    (",", "\uff0c", "full-width character (U+FF0C)"),
    ("1", "\uff11", "full-width"),
    ("C 200", "\u0421 200", "Cyrillic"),
]
FENCED = [f"```\n{CLEAN}```\n", f"```cub\n{CLEAN}```", f"~~~\n{CLEAN}~~~\n", f"{CLEAN}```\n",
          f"````text\n{CLEAN}", CLEAN.replace(ROWS, f"```\n{ROWS}```\n")]


def zipped(text):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as out:
        out.writestr("word/document.xml", text)
    return archive.getvalue()


def other_formats(text):
    yield "RTF", "{\\rtf1\\ansi\\cocoartf2761\n\\f0\\fs24 " + text.replace("\n", "\\\n") + "}"
    yield "HTML", f"\n\n<!DOCTYPE html>\n<html><pre>\n{text}</pre></html>\n"
    yield "PDF", f"%PDF-1.4\n1 0 obj\n({text})\n"
    yield ".docx", zipped(text)
    for bits in (16, 32):
        for order in ("le", "be"):
            for mark in ("", "\ufeff"):
                yield f"UTF-{bits}", (mark + text).encode(f"utf-{bits}-{order}")


class Pasted(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scene()

    def findings(self, *options):
        result = self.cub3d("check", "--format", "json", *options, "room.cub")
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def assert_named_once(self, words):
        (finding,) = self.findings()
        self.assertIn(words, finding["message"])
        self.assertEqual(finding["severity"], "error")
        return finding

    def assert_fixed(self, text, expected):
        path = self.write("room.cub", text)
        self.assertIn("fixed", self.cub3d("check", "--fix", path).stdout)
        self.assertEqual(path.read_bytes().decode(), expected)
        self.assertNotIn("fixed", self.cub3d("check", "--fix", path).stdout)

    def test_a_look_alike_is_named_once_and_fixed(self):
        for plain, pasted, words in PASTED:
            with self.subTest(ascii(pasted)):
                text = CLEAN.replace(plain, pasted)
                self.write("room.cub", text)
                self.assertIn("--fix", self.assert_named_once(words)["help"])
                self.assert_fixed(text, CLEAN)

    def test_fences_are_named_once_and_deleted(self):
        for text in FENCED:
            with self.subTest(text):
                self.write("room.cub", text)
                self.assert_named_once("Markdown code fence")
                self.assert_fixed(text, CLEAN)

    def test_one_run_fixes_a_fault_that_another_hid(self):
        spaced = "".join(" ".join(row) + "\n" for row in ROWS.splitlines())
        text = CLEAN.replace(ROWS, spaced).replace("10,20", "10, 20")
        text = text.replace("ea.xpm", "\u201cEA.xpm\u201d").replace(" ", "\u00a0")
        self.assert_fixed(f"```\n{text}```\n".replace("\n", "\r\n"), CLEAN)

    def test_what_is_valid_is_left_alone(self):
        for name in ("a\u00a0b.xpm", "\u201cq\u201d.xpm", "\u200bno.xpm", "l\u2019\u0153il.xpm"):
            with self.subTest(ascii(name)):
                self.write(name, plain_xpm((1, 2, 3)))
                text = (f"# \u201cOne\u201d\u00a0!\nTITLE \u00ab\u00a0Deux\u00a0\u00bb\n"
                        f"TILE ' item texture={name}\nTILE = enemy drops=' texture=\"{name}\"\n"
                        + CLEAN.replace("NO no.xpm", f"NO {name}"))
                path = self.write("room.cub", text)
                self.assertEqual(self.findings("--fix"), [])
                self.assertEqual(path.read_bytes().decode(), text)
                self.assert_fixed(text.replace(f"NO {name}", f"NO\u00a0'{name}'\u00a0"), text)

    def test_the_name_of_a_missing_file_is_kept(self):
        text = CLEAN.replace("so.xpm", "l\u2019eau.xpm")
        path = self.write("room.cub", text)
        (finding,) = self.findings("--fix")
        self.assertIn("U+2019", finding["help"])
        self.assertEqual(path.read_bytes().decode(), text)

    def test_a_skipped_line_stays_skipped(self):
        for line in ("NO\u00a0so.xpm", "\u00a01111", "<pre>", "```", "222\n2N2\n222"):
            with self.subTest(ascii(line)):
                self.write("room.cub", f"{line}\n{CLEAN}")
                self.assertEqual(self.findings("--allow", "element-unknown", "--fix"), [])

    def test_a_legend_is_reported_and_not_changed(self):
        self.scene(elements="USE a.legend\n", rows=ROWS)
        for text, words in ((ELEMENTS.replace(" ", "\u00a0"), "no-break"),
                            (f"```\n{ELEMENTS}```\n", "fence")):
            path = self.write("a.legend", text)
            self.assertNotIn("--fix", self.assert_named_once(words)["help"])
            self.findings("--fix")
            self.assertEqual(path.read_bytes().decode(), text)

    def test_another_format_is_named_and_kept(self):
        for name, content in other_formats(CLEAN):
            with self.subTest(name):
                before = self.write("room.cub", content).read_bytes()
                self.assertEqual(self.assert_named_once(name)["code"], "scene-not-text")
                self.findings("--fix")
                self.assertEqual((self.folder / "room.cub").read_bytes(), before)

    def test_another_format_of_a_legend_is_named(self):
        self.scene(elements="USE a.legend\n")
        for name, content in other_formats(ELEMENTS):
            with self.subTest(name):
                self.write("a.legend", content)
                self.assert_named_once(name)

    def test_the_cause_in_a_demo_is_named_once(self):
        cases = [*other_formats(DEMO), ("no-break space", DEMO.replace(" ", "\u00a0")),
                 ("zero-width", DEMO.replace("scene", "\u200bscene")),
                 ("no-break space", DEMO.replace(".cub", ".cub\u00a0")),
                 ("curly quote", DEMO.replace("room.cub", "\u201croom.cub\u201d")),
                 ("double quotes", DEMO.replace("room.cub", "'room.cub'")),
                 ("dash", DEMO.replace("=-", "=\u2212")), ("fence", f"```\n{DEMO}```\n")]
        for words, content in cases:
            with self.subTest(words):
                said = self.refuse(1, "replay", self.write("walk.demo", content))
                self.assertIn(words, said)
                self.assertEqual(said.count("error["), 1, said)

    def test_a_demo_may_have_any_character_in_a_path_or_a_comment(self):
        name = self.scene("a\u00a0b.cub")
        text = DEMO.replace("room.cub", name) + "1 use # \u201cnow\u201d\n"
        self.succeed("replay", self.write("walk.demo", text))


if __name__ == "__main__":
    main()
