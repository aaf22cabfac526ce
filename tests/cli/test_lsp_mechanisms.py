"""The language server's answers about layers, channels and pairs."""

from harness import ELEMENTS, main
from lsp_client import ServerTest, position_of, range_of

MAP = "11s111\n1N0GtP\n1t00L1\n111P11\n"
FLOORS = "FLOORS 0.25\n......\n..2...\n"
CEILINGS = "CEILINGS 0.5\n6.....\n..a...\n"
SCENE = ("USE tiles.legend\nTILE s switch texture=no.xpm sends=Gate\n"
         "TILE L floor rises=1 receives=gate\nTILE t floor teleport=north\n"
         f"TILE P portal link=blue\n{ELEMENTS}\n{MAP}\n{CEILINGS}\n{FLOORS}")
LEGEND = "TILE G door receives=gate\n"


class Mechanisms(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("tiles.legend", LEGEND)
        self.editor = self.start()

    def ask(self, method, marked, text=SCENE):
        """`marked` is a part of the text, with a | where the cursor is."""
        at = text.index(marked.replace("|", "")) + marked.index("|")
        self.editor.open("a.cub", text)
        return self.editor.ask(method, "a.cub", position=position_of(text, at))

    def hover(self, marked):
        return self.ask("hover", marked)["contents"]["value"].split("\n\n")

    def labels(self, marked, text):
        return [each["label"] for each in self.ask("completion", marked, text)["items"]]

    def cells(self, locations):
        """Each as its character and its place in the map."""
        top = position_of(SCENE, SCENE.index(MAP))["line"]
        starts = (each["range"]["start"] for each in locations)
        return [(MAP.split()[at["line"] - top][at["character"]], at["character"], at["line"] - top)
                for at in starts]

    def test_a_layers_cell_gives_its_heights_and_its_tile(self):
        self.assertEqual(self.hover("..|2...")[:2],
                         ["FLOORS over cell x 2, y 1: floor at 0.5, ceiling at 5", "0: floor"])
        self.assertEqual(self.hover("|6.....")[0], "CEILINGS over cell x 0, y 0: top at 3")
        self.assertEqual(self.hover("1|N0")[0], "Cell x 1, y 1: floor at 0, ceiling at 1")
        self.assertEqual(self.cells([self.ask("definition", "..|a...")]), [("0", 2, 1)])

    def test_words_are_explained_and_links_are_listed(self):
        self.assertIn("height of each cell's floor", self.hover("FLO|ORS")[0])
        self.assertIn("lift", self.hover("rises=|1")[0])
        self.assertIn("Gate is received by the door G, the floor L", self.hover("sends=G|ate"))
        self.assertIn("gate is sent by the switch s", self.hover("0|Gt"))

    def test_a_missing_layer_completes_below_the_map(self):
        room = f"{ELEMENTS}\n111\n1N1\n111\n"
        self.assertEqual(self.labels("111\n\n|", room + "\n"), ["FLOORS", "CEILINGS"])
        self.assertEqual(self.labels("\nCE|", room + "\nCE"), ["CEILINGS"])
        self.assertEqual(self.labels("..2...\n\n|", f"{room}\n{FLOORS}\n"), ["CEILINGS"])
        self.assertEqual(self.labels("..|2", f"{room}\n{FLOORS}"), [])

    def test_names_complete_once_each_and_only_for_their_own_kind_of_link(self):
        for line, names in (("TILE k floor sends=g", ["gate"]), ("TILE k door receives=", ["Gate"]),
                            ("TILE k portal link=", ["blue"]),
                            ("TILE k floor teleport=n", ["north"])):
            self.assertEqual(self.labels(f"{line}|", f"{line}\n{SCENE}"), names)

    def test_a_name_leads_to_its_other_ends(self):
        self.assertEqual(self.ask("definition", "sends=Ga|te"), [
            {"uri": self.editor.uri("tiles.legend"), "range": range_of(LEGEND, "receives")},
            {"uri": self.editor.uri("a.cub"), "range": range_of(SCENE, "receives")}])
        self.assertEqual(self.cells(self.ask("definition", "link=|blue")),
                         [("P", 5, 1), ("P", 3, 3)])

    def test_references_are_the_cells_at_the_other_end(self):
        for marked, cells in (("11|s1", [("G", 3, 1), ("L", 4, 2)]), ("0|L1", [("s", 2, 0)]),
                              ("Gt|P", [("P", 3, 3)]), ("G|tP", [("t", 1, 2)]),
                              ("receives=g|ate", [("s", 2, 0)]), ("1N|0", [])):
            self.assertEqual(self.cells(self.ask("references", marked)), cells)

    def test_layers_are_highlighted_in_the_order_of_the_file(self):
        self.editor.open("a.cub", SCENE)
        types = self.editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        data = self.editor.ask("semanticTokens/full", "a.cub")["data"]
        found = [f"{length}:{types[kind]}" for _, _, length, kind, _ in zip(*[iter(data)] * 5)]
        self.assertEqual(" ".join(found[-13:]),
                         "8:keyword 3:number 1:number 5:comment 2:comment 1:number 3:comment "
                         "6:keyword 4:number 6:comment 2:comment 1:number 3:comment")


if __name__ == "__main__":
    main()
