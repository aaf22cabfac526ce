"""`replay`. Expected poses come from the game's speeds: 3 cells and 150 degrees a second."""

import json

from harness import CEILING, ELEMENTS, ROOM, ROOT, ProgramTest, main


class Replay(ProgramTest):
    def demo(self, body):
        self.scene("maps/room.cub")
        self.write("demos/walk.demo", f"cub3D-demo 1\nscene ../maps/room.cub\n{body}")
        return "demos/walk.demo"

    def ending(self, *arguments):
        return json.loads(self.succeed("replay", "--json", *arguments).stdout)

    def test_json(self):
        ending = self.ending(self.demo("20 forward\n5\n36 turn-left\n9 left right\n10 back\n"))
        self.assertRegex(ending["hash"], r"\A[0-9a-f]{16}\Z")
        expected = {"ticks": 80, "x": 3, "y": 1.5, "z": 0, "heading": 270, "finished": False}
        self.assertEqual({key: ending[key] for key in expected}, expected)

    def test_a_jump_lifts_the_feet(self):
        self.assertTrue(0 < self.ending(self.demo("15 jump\n"))["z"] < 0.5)

    def test_no_hud_shows_a_game_as_the_same_room_without_one(self):
        demo = self.demo("2\n")

        def outputs(*options):
            common = ("--size", "160x90", *options)
            self.succeed("render", "maps/room.cub", "-o", "a.ppm", *common)
            self.succeed("replay", demo, "-o", "b.ppm", "--video", "c.y4m", *common)
            return {(self.folder / name).read_bytes() for name in ("a.ppm", "b.ppm", "c.y4m")}

        plain = outputs()
        item_behind = ROOM.replace("N01\n10001", "N01\n10k01")
        self.scene("maps/room.cub", item_behind, ELEMENTS + "TILE k item texture=no.xpm score=1\n")
        self.assertFalse(outputs() & plain)
        self.assertTrue(outputs("--no-hud") == plain)

    def test_summary(self):
        self.assertRegex(self.succeed("replay", self.demo("300 forward")).stdout,
                         r"\A300 ticks \(5.0 s\), ending at 2.5,1.2,0 with the hash \w{16}\n\Z")

    def test_last_frame(self):
        self.succeed("replay", self.demo("10 forward\n4 turn-right\n"), "-o", "last.ppm")
        self.succeed("render", "maps/room.cub", "--pose", "2.5,2,10", "-o", "pose.ppm")
        self.assertEqual((self.folder / "last.ppm").read_bytes(),
                         (self.folder / "pose.ppm").read_bytes())

    def test_video(self):
        call = ("replay", self.demo("3\n"), "--size", "33x63", "--video")
        video = self.succeed(*call, "-", binary=True).stdout
        self.succeed(*call, "walk.y4m")
        self.assertEqual((self.folder / "walk.y4m").read_bytes(), video)
        header, *frames = video.split(b"FRAME\n")
        self.assertEqual(header, b"YUV4MPEG2 W33 H63 F60:1 Ip A1:1 C420jpeg\n")
        self.assertEqual([len(frame) for frame in frames], [33 * 63 + 2 * 17 * 32] * 3)
        red, green, blue = CEILING
        self.assertEqual(frames[0][0],
                         round(16 + (.299 * red + .587 * green + .114 * blue) * 219 / 255))
        middle = 33 * 63 + 15 * 17 + 8
        pure_red = (81, 90, 240)
        self.assertEqual((frames[0][31 * 33 + 16], frames[0][middle], frames[0][middle + 17 * 32]),
                         pure_red)

    def test_a_fault_is_located(self):
        self.assertEqual(self.refuse(1, "replay", self.demo("60 forwrd\n")),
                         "demos/walk.demo:3:4: error[demo-invalid]: there is no input 'forwrd'\n"
                         "   3 | 60 forwrd\n"
                         "     |    ^^^^^^ did you mean 'forward'?\n")

    def test_a_difference_says_where_and_leaves_no_file(self):
        good = self.ending(self.demo("7 forward\n"))["hash"]
        demo = self.demo(f"7 forward\nhash {good}\n5 back\nhash {good}\n")
        errors = self.refuse(1, "replay", demo, "--video", "walk.y4m", "--size", "8x8")
        self.assertIn("walk.demo:6:6: error[demo-differs]", errors)
        self.assertIn("between ticks 7 and 12", errors)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["demos", "maps"])
        self.assertEqual(self.ending(demo, "--warn", "demo-differs")["ticks"], 12)

    def test_another_scene_is_noticed(self):
        self.assertIn("the scene is not the one",
                      self.refuse(1, "replay", self.demo("scene-hash 0123456789abcdef\n")))

    def test_wrong_calls(self):
        for options in (("--json", "--video", "-"), ("--watch", "--json"), ("-o", "room.cub"),
                        ("--video", "other.demo")):
            self.refuse(2, "replay", self.demo(""), *options)

    def test_a_recording_of_the_first_format_still_replays(self):
        demo = ROOT / "tests/fixtures/demo-1/walk.demo"
        self.assertEqual(demo.read_text().split()[-2:], ["hash", self.ending(demo)["hash"]])

    def test_scenes_and_a_legend_of_the_first_format_still_mean_the_same(self):
        ending = self.ending(ROOT / "tests/fixtures/scene-1/game.demo")
        # A kill, the key that it drops, and the key that lay there; the exit takes keys away.
        self.assertEqual([ending[key] for key in ("finished", "level", "score", "keys", "hash")],
                         [True, 2, 70 + 50 + 50, [], "feedc2b2d8fa2a03"])


if __name__ == "__main__":
    main()
