"""`replay --write-save`, and going on from a save in another process."""

import json

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, FULL, ROOT, SANITIZED, ProgramTest, main

GAME = ELEMENTS + "TILE k item texture=no.xpm key=red score=7\nTILE X exit next=two.cub\n"
SECOND = "1111111\n1E000X1\n1111111\n"


def write_game(test):
    """Two levels, and a save from a cell and a half into the second. Returns how the demo ends."""
    test.scene("one.cub", "11111\n1EkX1\n11111\n", GAME)
    test.scene("two.cub", SECOND, ELEMENTS + "TILE X exit\n")
    test.write("walk.demo", "cub3D-demo 2\nscene one.cub\n60 forward\n")
    result = test.succeed("replay", "walk.demo", "--json", "--write-save", "a.save")
    return json.loads(result.stdout)


class Saves(ProgramTest):
    def ending(self, header, inputs="", *options):
        self.write("part.demo", f"cub3D-demo 2\n{header}\n{inputs}")
        return json.loads(self.succeed("replay", "part.demo", "--json", *options).stdout)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def test_the_campaign_goes_on_through_a_chain_of_saves(self):
        (self.folder / "campaign").symlink_to(ROOT / "assets/campaign")
        lines = [line.split() for line in (ROOT / "assets/campaign.demo").read_text().splitlines()]
        ticks = [f"1 {' '.join(words[1:])}\n" for words in lines if words and words[0].isdigit()
                 for _ in range(int(words[0]))]
        header = "scene campaign/1-gate.cub"
        expected = self.ending(header, "".join(ticks))
        self.assertTrue(expected["finished"])
        # Each process loads the campaign again. save_test.c tries every 100th tick in one process.
        step = 700 if FULL and not SANITIZED else 4300
        for start in range(0, len(ticks), step):
            ending = self.ending(header, "".join(ticks[start:start + step]),
                                 "--write-save", f"{start}.save")
            header = f"from {start}.save"
        self.assertEqual({**ending, "ticks": len(ticks)}, expected)

    def test_the_first_frame_of_a_save_is_the_last_of_its_demo(self):
        write_game(self)
        self.succeed("replay", "walk.demo", *SMALL, "-o", "last.bmp")
        self.assertEqual(self.succeed("a.save", "--save", *SMALL).stderr, "")
        self.assertEqual(self.read("cub3D.bmp"), self.read("last.bmp"))

    def test_an_edited_level_starts_afresh_and_says_so(self):
        self.assertGreater(write_game(self)["x"], 2)
        self.scene("two.cub", SECOND.replace("0X", "X0"), ELEMENTS + "TILE X exit\n")
        ending = self.ending("from a.save")
        self.assertEqual([ending[name] for name in ("level", "x", "keys")], [2, 1.5, ["red"]])
        for call in (("replay", "part.demo"), ("a.save", "--save", *SMALL)):
            self.assertRegex(self.succeed(*call).stderr,
                             r"warning\[save-differs\]: 'two.cub' has been edited .* afresh")

    def test_a_damaged_or_newer_save_is_an_error_and_is_never_overwritten(self):
        write_game(self)
        good = self.read("a.save")
        for bad in (good[:len(good) // 2], good.replace(b"state 0: ", b"state 0: 1"),
                    good.replace(b"cub3D-save 1", b"cub3D-save 2"), b"my notes\n", b""):
            self.write("bad.save", bad)
            self.assertRegex(self.refuse(1, "bad.save", "--save"), r"\Abad.save:.*\[save-invalid\]")
            self.assertIn("will not overwrite 'bad.save'",
                          self.refuse(1, "replay", "walk.demo", "--write-save", "bad.save"))
            self.assertEqual(self.read("bad.save"), bad)

    def test_a_good_save_is_replaced_unless_it_is_an_input(self):
        write_game(self)
        old = self.read("a.save")
        self.write("on.demo", "cub3D-demo 2\nfrom a.save\n1 back\n")
        self.assertIn("which this command reads",
                      self.refuse(1, "replay", "on.demo", "--write-save", "a.save"))
        self.assertEqual(self.read("a.save"), old)
        self.ending("scene one.cub", "", "--write-save", "a.save")
        self.assertEqual(self.ending("from a.save")["level"], 1)

    def test_a_save_finds_its_game_from_a_linked_or_absolute_folder(self):
        expected = write_game(self)["hash"]
        (self.folder / "deep/down").mkdir(parents=True)
        (self.folder / "link").symlink_to("deep/down")
        for name in ("link/b.save", self.folder / "deep/down/b.save"):
            self.succeed("replay", "walk.demo", "--write-save", name)
            self.assertEqual(self.ending("from deep/down/b.save")["hash"], expected)

    def test_a_save_that_is_copied_into_a_moved_game_plays_it(self):
        self.scene("old/one.cub", "11111\n1EkX1\n11111\n", GAME.replace("two", "more/two"))
        self.scene("old/more/two.cub", SECOND, ELEMENTS + "TILE X exit\n")
        self.write("old/extra.legend", "TILE q floor\n")
        expected = self.ending("scene old/one.cub\nlegend old/extra.legend", "60 forward\n",
                               "--write-save", "a.save")
        (self.folder / "old").rename(self.folder / "new")
        self.assertIn("copy the save into the folder of its first level",
                      self.refuse(1, "a.save", "--save"))
        self.write("new/a.save", self.read("a.save"))
        ending = self.ending("from new/a.save")
        self.assertEqual((ending["level"], ending["hash"]), (2, expected["hash"]))

    def test_wrong_calls(self):
        write_game(self)
        for name in ("one.cub", "bare", "-"):
            self.assertIn(".save", self.refuse(2, "replay", "walk.demo", "--write-save", name))
        for name, kind in (("a.save", "save"), ("walk.demo", "demo")):
            said = self.refuse(1, "render", name, "-o", "frame.png")
            self.assertIn(f"this is a {kind}, not a scene", said)
            self.assertNotRegex(said, "delete|rename")
        self.refuse(2, "replay", "walk.demo", "--watch", "--write-save", "b.save")


class SaveInWindow(WindowTest):
    def test_play_goes_on_and_is_recorded_from_the_save(self):
        saved = write_game(self)
        (self.folder / "out").mkdir()
        game = self.play("a.save", *SMALL, "--record", "out/on.demo")
        self.hold("s")
        wait_for("a step", lambda: "back" in self.recorded_words("out/on.demo"))
        self.desktop.xdotool("keyup", "s")
        self.assertEqual(game.close(), (0, ""))
        self.assertEqual((self.folder / "out/on.demo").read_text().splitlines()[:2],
                         ["cub3D-demo 2", "from ../a.save"])
        ending = json.loads(self.succeed("replay", "out/on.demo", "--json").stdout)
        self.assertEqual((ending["level"], ending["keys"]), (2, ["red"]))
        self.assertLess(ending["x"], saved["x"])


if __name__ == "__main__":
    main()
