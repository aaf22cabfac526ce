"""The language server's answers: fixes, completion, hover, definitions, colours and tokens."""

import base64
import re
import subprocess
import sys
import zlib

from harness import DEADLINE, ELEMENTS, PROGRAM, ROOM, ROOT, environment, main
from lsp_client import SCENE, ServerTest, point, position_of, range_of, span

MARKDOWN = {"textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}}}
GAME = f"USE tiles.legend\nTILE X exit next=room.cub\n{ELEMENTS}\n11111\n12DX1\n10N01\n11111\n"


def applied(text, edit):
    start, end = (next(i for i in range(len(text) + 1) if position_of(text, i) == edit["range"][k])
                  for k in ("start", "end"))
    return text[:start] + edit["newText"] + text[end:]


class FeatureTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("tiles.legend", "# Tiles\n TILE 2 sprite texture=so.xpm\n")
        self.editor = self.start(capabilities=MARKDOWN)

    def at_cursor(self, method, marked, name="a.cub"):
        """The cursor is at the | in `marked`."""
        self.editor.open(name, marked.replace("|", ""))
        return self.editor.ask(method, name, position=position_of(marked, marked.index("|")))


class Fixes(FeatureTest):
    TEXT = "\ufeff" + SCENE.replace("so.xpm", "SO.xpm").replace("F 10", "F\u00a010")

    def actions(self, where, **context):
        self.editor.open("a.cub", self.TEXT)
        found = self.editor.ask("codeAction", "a.cub", range=where, context=context)
        uri = self.editor.uri("a.cub")
        return [(each["kind"], applied(self.TEXT, *each["edit"]["changes"][uri])) for each in found]

    def test_a_quick_fix_mends_its_own_line(self):
        self.editor = self.start("--warn", "bom")
        self.assertEqual(self.actions(span(1, 0, 0), only=["quickfix"]),
                         [("quickfix", self.TEXT.replace("SO.xpm", "so.xpm"))])
        self.assertEqual(self.actions(span(0, 0, 0), only=["quickfix"]),
                         [("quickfix", self.TEXT[1:])])

    def test_line_ends_are_left_to_the_editor(self):
        self.TEXT = SCENE.replace("\n", "\r\n")
        self.assertEqual(self.actions(span(1, 0, 0)), [])

    def test_fix_all_mends_every_line(self):
        self.assertEqual(self.actions(span(1, 0, 0), only=["source"]), [("source.fixAll", SCENE)])
        self.assertEqual(self.actions(span(8, 0, 0)), [("source.fixAll", SCENE)])
        self.assertEqual(self.actions(span(1, 0, 0), only=["refactor", "quick"]), [])


class Completion(FeatureTest):
    def labels(self, marked, name="a.cub"):
        return {each["label"] for each in self.at_cursor("completion", marked, name)["items"]}

    def accept(self, marked, label):
        [item] = [each for each in self.at_cursor("completion", marked)["items"]
                  if each["label"] == label]
        return applied(marked.replace("|", ""), item["textEdit"])

    def test_elements_are_offered_above_the_map_until_they_are_given(self):
        labels = self.labels(f"TILE 2 wall\nT|\n{SCENE}")
        self.assertLessEqual({"TILE", "TITLE", "USE"}, labels)
        self.assertNotIn("NO", labels)
        self.assertIn("SO", self.labels(f"NO no.xpm\nS|\n{ROOM}"))
        self.assertEqual(self.accept("\ufeffTI|", "TILE"), "\ufeffTILE")
        for marked in (SCENE.replace("N0", "N|0"), SCENE + "T|", "# T|", "TITLE a |", "TILE |"):
            self.assertEqual(self.labels(marked), set())

    def test_kinds_and_their_properties(self):
        self.assertEqual(self.labels("TILE 2 |"),
                         {"wall", "floor", "door", "sprite", "item", "enemy", "exit", "switch",
                          "portal", "window"})
        self.assertEqual(self.labels('TILE = wall texture="a north" glow f|'),
                         {"north", "south", "west", "east", "frames", "fps", "side", "says",
                          "mirror"})
        self.assertEqual(self.accept("TILE 2 wall f| glow", "fps"), "TILE 2 wall fps= glow")
        self.assertEqual(self.accept("TILE 2 wall |", "glow"), "TILE 2 wall glow")

    def test_keywords_are_those_that_the_parser_advises(self):
        for line in ("SOUND |?", "TILE 2 door opens=|?"):
            labels = self.labels(line, "a.legend")
            advice = self.editor.diagnostics("a.legend")[0]["message"].split("\nuse ")[1]
            self.assertEqual(labels, set(re.split(", | or ", advice)))
        self.assertIn("sky", self.labels("TILE 2 floor ceiling=|"))

    def test_paths_of_the_right_kind(self):
        for name in ("art/a b.png", "art/step.wav", "art/.hidden.png", "art/deep/x.png"):
            self.write(name, "")
        self.assertEqual(self.labels("USE |"), {"art/", "tiles.legend", "stock:"})
        self.assertEqual(self.labels("NO ./art/|"), {"a b.png", "deep/"})
        self.assertEqual(self.labels("SOUND step art/s|"), {"step.wav", "deep/"})
        self.assertIn("room.cub", self.labels("TILE X exit next=../|", "art/a.cub"))
        self.assertEqual(self.accept("NO art/a |", "a b.png"), "NO art/a b.png")
        for quote, end in (("", '"'), ('"', "")):
            self.assertEqual(self.accept(f"TILE 2 wall texture={quote}art/a|", "a b.png"),
                             f'TILE 2 wall texture="art/a b.png{end}')

    def test_stock_paths(self):
        self.assertIn("citadel/", self.labels("USE stock:|"))
        self.assertEqual(self.accept("USE stock:citadel/c|", "citadel.legend"),
                         "USE stock:citadel/citadel.legend")

    def test_a_demo(self):
        for line, some in (("|", "scene-hash"), ("60 run |", "turn-left"), ("rules |", "flood"),
                           ("allow |", "crlf"), ("deny |", "color-range"),
                           ('scene "|', "room.cub")):
            self.assertIn(some, self.labels(f"cub3D-demo 2\n{line}", "a.demo"))
        self.assertNotIn("color-range", self.labels("allow |", "a.demo"))
        for line in ("60 # |", "6|", "1 turn=|"):
            self.assertEqual(self.labels(line, "a.demo"), set())


class Hover(FeatureTest):
    def hover(self, marked, name="a.cub"):
        return self.at_cursor("hover", marked, name)["contents"]["value"]

    def first_pixel(self, markdown):
        png = base64.b64decode(re.search(r"\(data:image/png;base64,(.*)\)", markdown)[1])
        start = png.index(b"IDAT")
        rows = zlib.decompressobj().decompress(png[start + 4:], 4)
        return tuple(rows[1:4])  # no filter changes the first pixel

    def test_a_cell_shows_its_coordinates_its_tile_and_its_picture(self):
        shown = self.hover(GAME.replace("12DX", "1|2DX"))
        self.assertEqual(shown.split("\n\n")[:4],
                         ["Cell x 1, y 1", "`2`: sprite, declared on line 2 of `tiles.legend`",
                          "`2 sprite texture=so.xpm`", "`so.xpm`, 1 x 1 pixels"])
        self.assertEqual(self.first_pixel(shown), (0, 255, 0))
        self.assertEqual(self.hover(GAME.replace("0N0", "\u200b0|N0")),
                         "Cell x 2, y 2\n\n`N`: the player, facing north")

    def test_a_path_shows_its_picture_only_where_it_can_be_seen(self):
        marked = SCENE.replace("we.xpm", "we|.xpm")
        self.assertEqual(self.first_pixel(self.hover(marked)), (0, 0, 255))
        self.editor.notify("workspace/didChangeConfiguration", {"settings": {"pictures": False}})
        self.assertEqual(self.hover(marked), "`we.xpm`, 1 x 1 pixels")
        self.editor = self.start()
        self.assertEqual(self.at_cursor("hover", marked), {
            "contents": {"kind": "plaintext", "value": "we.xpm, 1 x 1 pixels"},
            "range": span(2, 3, 9)})

    def test_a_rule(self):
        summary = self.succeed("explain", "color-range").stdout.splitlines()[1]
        self.assertIn(f"`color-range`: {summary}", self.hover(SCENE.replace("F 10", "F 9|99")))
        self.assertIn("error under strict", self.hover("allow path-|case", "a.demo"))

    def test_a_users_text_stays_text(self):
        shown = self.hover("TILE |` item held key=``![x](y)\x1b\n", "a.legend")
        self.assertIn("\n``` ` item held key=``![x](y)\\x1B ```", shown)

    def test_nothing_is_said_of_nothing(self):
        for marked in (SCENE + "|", SCENE.replace("10N01", "10N01|"), "N|O no.xpm"):
            self.assertIsNone(self.at_cursor("hover", marked))


class Definitions(FeatureTest):
    def test_each_kind(self):
        for marked, name, target, where in (
                (GAME.replace("12DX", "1|2DX"), "a.cub", "tiles.legend", span(1, 1, 5)),
                (GAME.replace("DX", "D|X"), "a.cub", "a.cub", span(1, 0, 4)),
                (GAME.replace("tiles", "til|es"), "a.cub", "tiles.legend", span(0, 0, 0)),
                ("TILE X exit next=../room.cub|", "maps/a.legend", "room.cub", span(0, 0, 0)),
                ('cub3D-demo 2\nscene "ro|\\x6Fm.cub" # a', "a.demo", "room.cub", span(0, 0, 0))):
            (self.folder / "maps").mkdir(exist_ok=True)
            self.assertEqual(self.at_cursor("definition", marked, name),
                             {"uri": self.editor.uri(target), "range": where})
        self.assertIsNone(self.at_cursor("definition", "USE mis|sing.legend"))


class Highlighting(FeatureTest):
    def tokens(self, name, text, method="full", **params):
        self.editor.open(name, text)
        types = self.editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        data = self.editor.ask(f"semanticTokens/{method}", name, **params)["data"]
        found, line, start = [], 0, 0
        for down, right, length, kind, _ in zip(*[iter(data)] * 5):
            line, start = line + down, right + (0 if down else start)
            units = text.split("\n")[line].encode("utf-16-le")[2 * start:2 * (start + length)]
            found.append(f"{units.decode('utf-16-le')}:{types[kind]}")
        return " ".join(found)

    def test_colours(self):
        text = "F 255, 0,51\nC 1,2,999\nFOG 0,255,0 9\n"
        self.editor.open("a.legend", text)
        self.assertEqual(self.editor.ask("documentColor", "a.legend"), [
            {"range": range_of(text, written),
             "color": {"red": r, "green": g, "blue": b, "alpha": 1}}
            for written, r, g, b in (("255, 0,51", 1, 0, 0.2), ("0,255,0", 0, 1, 0))])
        picked = {"red": 1, "green": 0.5, "blue": 0.199, "alpha": 0.5}
        self.assertEqual(
            self.editor.ask("colorPresentation", "a.legend", color=picked, range=span(0, 2, 11)),
            [{"label": "255,128,51",
              "textEdit": {"range": span(0, 2, 11), "newText": "255,128,51"}}])

    def test_a_scene(self):
        text = "#\U0001F600\nTILE X exit size=2\n\n1111\n1N?0DX1\nF 1,2,3\n"
        self.assertEqual(self.tokens("a.cub", text),
                         "#\U0001F600:comment TILE:keyword X:macro exit:enumMember size:property "
                         "2:number 1111:type 1:type N:keyword 0:comment D:function X:macro 1:type "
                         "F:keyword 1,2,3:number")
        self.assertEqual(
            self.tokens("a.cub", text, "range", range={"start": point(3, 0), "end": point(4, 0)}),
            "1111:type")

    def test_a_demo(self):
        self.assertEqual(
            self.tokens("a.demo", "cub3D-demo 2\nscene a b # c\nrules flood\n9 run fly turn=1\n"),
            "cub3D-demo:keyword 2:number scene:keyword a b:string # c:comment rules:keyword "
            "flood:enumMember 9:number run:property turn:property 1:number")

    def test_a_map_with_too_many_is_highlighted_by_range_alone(self):
        text = ("10" * 300 + "\n") * 500
        self.assertEqual(self.tokens("a.cub", text, "range", range=span(9, 0, 2)),
                         "1:type 0:comment")
        self.assertIsNone(self.editor.ask("semanticTokens/full", "a.cub"))


class Benchmark(ServerTest):
    def test_every_edit_has_its_times(self):
        result = subprocess.run(
            [sys.executable, ROOT / "bench/editor.py", PROGRAM.parent, "--quick"],
            env=environment(), timeout=DEADLINE, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(len(re.findall(r"(?m)\d\.\d\d +\d+\.\d\d$", result.stdout)), 3)


if __name__ == "__main__":
    main()
