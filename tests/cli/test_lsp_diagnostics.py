"""The language server's findings: on unsaved text, in the right file, at the right place."""

import json
import random

from harness import ELEMENTS, ROOM, main, plain_xpm
from lsp_client import CODECS, SCENE, ServerTest, framed, position_of, range_of, span

USES_LEGEND = f"USE tiles.legend\n{ELEMENTS}\n{ROOM.replace('10001', '10201', 1)}"
DEMO = "cub3D-demo 2\nscene room.cub\n60 forward\n"


class Findings(ServerTest):
    def test_a_fault_appears_as_it_is_typed_and_goes_when_mended(self):
        editor = self.start("--stdio")
        editor.open("room.cub", SCENE)
        self.assertEqual(editor.diagnostics("room.cub"), [])
        editor.change("room.cub", "300", span(4, 5, 7))
        self.assertEqual(editor.diagnostics("room.cub"), [{
            "range": span(4, 5, 8), "severity": 1, "code": "color-range", "source": "cub3D",
            "message": "green is 300, but the largest value is 255\nuse a number from 0 to 255"}])
        self.assertEqual(editor.sent("textDocument/publishDiagnostics")[-1]["version"], 2)
        editor.change("room.cub", "", span(4, 7, 8))
        self.assertEqual(editor.diagnostics("room.cub"), [])

    def test_they_are_those_of_check(self):
        text = "NO no.xpm\nNO so.xpm\nWE We.xpm\nF 1,2\nXX\n\n111\n1?1\n101\n"
        self.write("bad.cub", text)
        checked = json.loads(self.cub3d("check", "--format", "sarif", "bad.cub").stdout)
        expected = [(r["ruleId"], r["locations"][0]["physicalLocation"]["region"]["startLine"])
                    for r in checked["runs"][0]["results"]]
        editor = self.start()
        editor.open("bad.cub", text)
        self.assertGreater(len(expected), 5)
        self.assertEqual([(each["code"], each["range"]["start"]["line"] + 1)
                          for each in editor.diagnostics("bad.cub")], expected)

    def test_closing_clears_them(self):
        editor = self.start()
        editor.open("room.cub", "")
        self.assertEqual(editor.codes("room.cub"), ["scene-empty"])
        editor.close("room.cub")
        self.assertEqual(editor.codes("room.cub"), [])

    def test_those_past_the_limit_are_counted(self):
        editor = self.start()
        editor.open("many.legend", "USE x\n" * 3 + "F 1,2,3\n" * 131)
        found = editor.diagnostics("many.legend")
        self.assertEqual((len(found), found[-1]["message"]),
                         (101, "findings that are not shown: 33"))

    def test_a_leak_lists_its_path(self):
        editor = self.start()
        editor.open("room.cub", f"{ELEMENTS}\n11111\n1N001\n11101\n11101\n")
        [leak] = editor.diagnostics("room.cub")
        self.assertEqual([(each["location"]["range"], each["message"])
                          for each in leak["relatedInformation"]],
                         [(span(8, 1, 2), "the player starts here and goes east"),
                          (span(8, 3, 4), "turns south here"),
                          (span(10, 3, 4), "and leaves the map here")])

    def test_a_winding_leak_lists_its_last_turns(self):
        rows = ["1" * (y + 1) + "00" + "1" * (30 - y) for y in range(30)]
        editor = self.start()
        editor.open("room.cub", ELEMENTS + "\n".join(["1" * 33, *rows]).replace("0", "N", 1))
        places = editor.diagnostics("room.cub")[0]["relatedInformation"]
        self.assertEqual((len(places), places[0]["message"]),
                         (32, "the player starts here, goes east, and after turn 27"))

    def test_a_demo(self):
        editor = self.start()
        editor.open("walk.demo", DEMO)
        self.assertEqual(editor.codes("walk.demo"), [])
        text = DEMO.replace("room", "new").replace("forward", "forwrd")
        editor.change("walk.demo", text)
        self.assertEqual([each["range"] for each in editor.diagnostics("walk.demo")],
                         [range_of(text, "new.cub"), range_of(text, "forwrd")])
        editor.open("new.cub", SCENE)
        self.assertEqual(editor.codes("walk.demo"), ["demo-invalid"])

    def test_a_burst_of_edits_is_checked_once(self):
        editor = self.start()
        editor.open("room.cub", SCENE)
        editor.settle()
        editor.received.clear()
        # A pipe passes one write of this size whole.
        editor.write(b"".join(framed(editor.edit("room.cub", "1", span(4, 2, 2), version))
                              for version in range(2, 12)))
        editor.settle()
        [only] = editor.sent("textDocument/publishDiagnostics")
        self.assertEqual(only["version"], 11)


class OtherFiles(ServerTest):
    def test_a_fault_in_a_legend_is_shown_there_once(self):
        legend = "# \U0001F600\r\nTILE 2 wall fps=99\r\n"
        self.write("tiles.legend", "\ufeffTILE 2 wall fps=99\n")
        editor = self.start("--allow", "crlf", "--allow", "bom")
        editor.open("a.cub", USES_LEGEND)
        editor.open("b.cub", USES_LEGEND)
        [note] = editor.diagnostics("a.cub")
        self.assertIn("line 1 of a file that this one uses has an error", note["message"])
        self.assertEqual([each["range"] for each in editor.diagnostics("tiles.legend")],
                         [span(0, 16, 18)])
        editor.open("tiles.legend", legend)
        self.assertEqual([each["range"] for each in editor.diagnostics("tiles.legend")],
                         [span(1, 16, 18)])
        for name in ("tiles.legend", "a.cub"):
            editor.close(name)
        self.assertEqual(editor.codes("tiles.legend"), ["value-invalid"])
        editor.change("b.cub", SCENE)
        self.assertEqual(editor.codes("tiles.legend"), [])

    def test_an_unsaved_legend_counts_until_it_is_closed(self):
        self.write("real.legend", "TILE 2 wall\n")
        (self.folder / "tiles.legend").symlink_to("real.legend")
        editor = self.start()
        editor.open("room.cub", USES_LEGEND)
        editor.open("real.legend", "TILE 2 wall\n")
        self.assertEqual(editor.codes("room.cub"), [])
        editor.change("real.legend", "3", span(0, 5, 6))
        self.assertEqual(editor.codes("room.cub"), ["map-character"])
        editor.close("real.legend")
        self.assertEqual(editor.codes("room.cub"), [])

    def test_an_unsaved_next_level_counts(self):
        editor = self.start()
        editor.open("room.cub", USES_LEGEND.replace("USE tiles.legend", "TILE 2 exit next=two.cub"))
        editor.open("two.cub", USES_LEGEND.replace("USE tiles.legend", "TILE 2 exit"))
        self.assertEqual(editor.codes("room.cub"), [])
        editor.change("two.cub", "0", span(10, 2, 3))
        self.assertIn("the map has no player", editor.diagnostics("room.cub")[0]["message"])

    def test_a_change_on_disk_is_noticed_without_being_told(self):
        editor = self.start()
        editor.open("room.cub", SCENE)
        self.assertEqual(editor.codes("room.cub"), [])
        self.write("no.xpm", "no picture")
        [found] = editor.wait_for("textDocument/publishDiagnostics")["params"]["diagnostics"]
        self.assertEqual(found["code"], "texture-invalid")
        self.write("no.xpm", plain_xpm((1, 2, 3)))
        editor.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.assertEqual(editor.codes("room.cub"), [])

    def test_the_workspace_folder_is_the_working_directory(self):
        self.scene("project/textures/unused.cub")
        project = {"uri": (self.folder / "project").as_uri(), "name": "project"}
        editor = self.start("--rules", "flood", workspaceFolders=[project])
        editor.open("project/maps/a.cub", SCENE.replace(" ", " textures/", 4))
        self.assertEqual(editor.codes("project/maps/a.cub"), [])
        editor.notify("workspace/didChangeWorkspaceFolders",
                      {"event": {"added": [], "removed": [project]}})
        self.assertEqual(set(editor.codes("project/maps/a.cub")), {"path-not-from-cwd"})

    def test_use_starts_from_where_the_server_was_started(self):
        self.write("tiles.legend", "TILE 2 wall\n")
        self.scene("project/a.cub")
        editor = self.start("--use", "tiles.legend", rootUri=(self.folder / "project").as_uri())
        editor.open("project/a.cub", USES_LEGEND.removeprefix("USE tiles.legend\n"))
        editor.open("tiles.legend", "TILE 2 wall\n")
        self.assertEqual(editor.codes("project/a.cub") + editor.codes("tiles.legend"), [])

    def test_uris(self):
        folder = "a b#?%41+\u00e9"
        self.scene(f"{folder}/room.cub")
        self.write(f"{folder}/tiles.legend", "TILE 2 wal\n")
        editor = self.start("--allow", "path-ambiguous")
        uri = editor.uri(f"{folder}/room.cub").replace("file://", "FILE://localhost")
        editor.open(uri.replace("%C3%A9", "%c3%a9"), USES_LEGEND.replace("tiles", "./tiles"))
        editor.settle()
        self.assertEqual({each["uri"] for each in editor.sent("textDocument/publishDiagnostics")},
                         {uri.replace("%C3%A9", "%c3%a9"), editor.uri(f"{folder}/tiles.legend")})
        editor.change(f"{folder}/room.cub", SCENE)
        self.assertEqual(editor.codes(uri), [])

    def test_untitled_files_go_by_their_language(self):
        editor = self.start()
        for language, text in (("cub", SCENE), ("cub-legend", "TILE 2 wall"), ("cub-demo", DEMO)):
            editor.open(f"untitled:{len(text)}", text, language)
            self.assertEqual(editor.codes(f"untitled:{len(text)}"), [])


class Positions(ServerTest):
    def start_in(self, encoding):
        editor = self.start(capabilities={"general": {"positionEncodings": ["ebcdic", encoding]}})
        self.assertEqual(editor.capabilities["positionEncoding"], encoding)
        return editor

    def test_a_range_covers_the_fault_whatever_stands_before_it(self):
        self.write("\u00e9\U0001F600.xpm", plain_xpm((0, 0, 0)))
        tile = "TILE 2 wall texture=\u00e9\U0001F600.xpm fps=99\n"
        cases = [(tile + SCENE, "99"), ("\ufeff" + tile + SCENE, "99"),
                 *((f"# a\n{tile}{SCENE}".replace("\n", end), "99")
                   for end in ("\r\n", "\r", "\r\r\n")),
                 ("TI\u200bLE\u00a02 wall\u200b fps=\u200b99\n" + SCENE, "99"),
                 ("TILE 2 wall texture='no.xpm' fps=99\n" + SCENE, "99"),
                 (SCENE.replace("F 10,20,30", "F \u201c10,999,30\u201d"), "999"),
                 (SCENE.replace("F 10,20", "F 10,\u200b20"), "\u200b"),
                 (SCENE.replace("10N01", "1\u200b0N?1"), "?")]
        for encoding in CODECS:
            editor = self.start_in(encoding)
            for text, fault in cases:
                with self.subTest(encoding=encoding, text=text):
                    editor.open("room.cub", text)
                    self.assertIn(range_of(text, fault, encoding),
                                  [each["range"] for each in editor.diagnostics("room.cub")])

    def test_random_edits_leave_the_same_text_as_in_the_editor(self):
        pieces = ["\n", "\r\n", "\r", "\U0001F600", "\u00e9", "\u20ac", "# ", "ab", ""]
        for seed, encoding in enumerate(CODECS):
            rng = random.Random(seed)
            editor = self.start_in(encoding)
            text = ""
            editor.open("a.demo", text)
            for _ in range(200):
                places = [i for i in range(len(text) + 1) if text[max(i - 1, 0):i + 1] != "\r\n"]
                first = rng.randrange(len(places))
                start, end = places[first], rng.choice(places[first:first + 3])
                new = "".join(rng.choices(pieces, k=3))
                editor.change("a.demo", new, {"start": position_of(text, start, encoding),
                                              "end": position_of(text, end, encoding)})
                text = text[:start] + new + text[end:]
            editor.open("b.demo", text)
            edited, fresh = (editor.ask("semanticTokens/full", name)
                             for name in ("a.demo", "b.demo"))
            self.assertGreater(len(fresh["data"]), 50)
            self.assertEqual(edited, fresh)

    def test_a_position_past_the_end_means_the_end(self):
        editor = self.start()
        editor.open("a.legend", "F 1,2,3\r\nC 1,2,3")
        editor.change("a.legend", "00", span(0, 99, 2 ** 40))
        editor.change("a.legend", "00", span(99, 0, 0))
        self.assertEqual([each["range"] for each in editor.diagnostics("a.legend")
                          if each["code"] == "color-range"], [span(0, 6, 9), span(1, 6, 9)])

    def test_half_a_surrogate_pair_is_one_unit(self):
        editor = self.start()
        editor.open("a.legend", "F \ud83d\\ud83d\udc00,2,3")
        editor.change("a.legend", "1", span(0, 2, 10))
        self.assertEqual(editor.codes("a.legend"), [])


class Settings(ServerTest):
    def is_strict(self, editor):
        editor.open("room.cub", "# a comment\n" + SCENE)
        return [each["severity"] for each in editor.diagnostics("room.cub")] == [1]

    def test_each_source_overrides_the_one_before(self):
        self.assertFalse(self.is_strict(self.start()))
        self.assertTrue(self.is_strict(self.start("--rules", "strict")))
        editor = self.start(initializationOptions={"cub3d": {"rules": "strict"}})
        self.assertTrue(self.is_strict(editor))
        editor = self.start("--rules", "strict", initializationOptions={"rules": "default"})
        self.assertFalse(self.is_strict(editor))
        for section, codes in (({"rules": "strict"}, ["dialect-extended"]), ({}, [])):
            editor.notify("workspace/didChangeConfiguration", {"settings": {"cub3d": section}})
            self.assertEqual(editor.codes("room.cub"), codes)

    def test_the_server_asks_a_client_that_can_answer(self):
        editor = self.start(capabilities={"workspace": {"configuration": True}})
        for rules in ("strict", "default"):
            question = editor.wait_for("workspace/configuration")
            self.assertEqual(question["params"], {"items": [{"section": "cub3d"}]})
            editor.write(framed({"id": question["id"], "result": [{"rules": rules}]}))
            self.assertEqual(self.is_strict(editor), rules == "strict")
            editor.notify("workspace/didChangeConfiguration", {"settings": None})

    def test_a_wrong_setting_is_named(self):
        editor = self.start(initializationOptions={"rules": "stict", "pictures": 1})
        self.assertFalse(self.is_strict(editor))
        self.assertEqual([each["message"] for each in editor.sent("window/showMessage")],
                         ["The setting cub3d.rules must be default, subject, strict or flood",
                          "The setting cub3d.pictures must be true or false"])


if __name__ == "__main__":
    main()
