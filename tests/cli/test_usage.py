"""Help, the version, and every kind of wrong call."""

import re

from harness import ProgramTest, main

RENDER = ("render", "room.cub", "-o", "out.png")


class Help(ProgramTest):
    def test_version(self):
        self.assertRegex(self.succeed("--version").stdout, r"\Acub3D \d+\.\d+\.\d+\n\Z")

    def test_every_listed_command_has_help_that_fits_a_terminal(self):
        overview = self.succeed("--help").stdout
        commands = re.findall(r"^  ([a-z]+) ", overview, re.MULTILINE)
        self.assertLessEqual({"render", "bench"}, set(commands))
        self.assertLessEqual(max(map(len, overview.splitlines())), 80)
        for command in commands:
            with self.subTest(command):
                text = self.succeed(command, "-h").stdout
                self.assertTrue(text.startswith(f"Usage: cub3D {command} "), text)
                self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_help_lists_own_and_shared_options(self):
        text = self.succeed("render", "--help").stdout
        for option in "-o, --output FILE", "--pose X,Y,HEADING", "--deny CODE", "--size WxH":
            self.assertIn(option, text)
        self.assertNotIn("--rounds", text)

    def test_lost_output_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("No space left", self.refuse(1, "--help", stdout=full))


class WrongCalls(ProgramTest):
    def test_the_play_form_exits_1(self):
        self.assertIn("no scene", self.refuse(1))
        self.assertIn("'b.cub'", self.refuse(1, "a.cub", "b.cub"))
        self.assertIn("'--nosuch'", self.refuse(1, "a.cub", "--nosuch"))
        self.assertIn("--size", self.refuse(1, "a.cub", "--size", "0x0"))

    def test_subcommands_exit_2(self):
        for arguments, cause in ((["render"], "no scene"), (["bench"], "no scene"),
                                 (["render", "room.cub"], "-o"),
                                 ([*RENDER, "more.cub"], "'more.cub'"),
                                 ([*RENDER, "-x"], "no option '-x'"),
                                 ([*RENDER, "--rounds", "1"], "no option '--rounds'"),
                                 ([*RENDER, "--size"], "--size needs a value"),
                                 ([*RENDER, "-o"], "--output needs a value"),
                                 (["bench", "room.cub", "--json=1"], "--json takes no value")):
            with self.subTest(arguments):
                self.assertIn(cause, self.refuse(2, *arguments))

    def test_bad_values_are_named(self):
        for option, values in {
            "--size": ["", "64", "64x", "0x1", "-1x1", "1x16385", "4294967297x1", "1x1x1"],
            "--fov": ["0", "0.5", "180", "nan", "90°"],
            "--threads": ["0", "257", "+1", "1.5"],
            "--pose": ["1,2", "1,2,3,4", "1,,3", "inf,1,1"],
            "--filter": ["linear"], "--faces": ["in"], "--simd": ["mmx"], "--rules": ["lax"],
            "--format": ["gif"], "--depth": ["room.cub"],
        }.items():
            for value in values:
                with self.subTest(option=option, value=value):
                    self.assertRegex(self.refuse(2, *RENDER, option, value),
                                     f"^{option} takes .*, not '{re.escape(value)}'")

    def test_slips_get_suggestions(self):
        for status, arguments, meant in ((1, ["rendr", "room.cub"], "render"),
                                         (1, ["help"], "--help"),
                                         (2, [*RENDER, "--fliter=nearest"], "--filter"),
                                         (2, [*RENDER, "--filter", "neares"], "nearest"),
                                         (2, [*RENDER, "--allow", "map-tabs"], "map-tab"),
                                         (2, [*RENDER, "--deny", "warning"], "warnings")):
            with self.subTest(arguments):
                self.assertIn(f"did you mean '{meant}'?", self.refuse(status, *arguments))

    def test_an_always_error_cannot_be_lowered(self):
        for option in "--allow", "--warn":
            self.assertIn("always an error", self.refuse(2, *RENDER, option, "map-open"))
        self.scene()
        self.succeed(*RENDER, "--deny", "map-open")

    def test_arguments_stay_text(self):
        self.assertIn(r"'--\x1b[2j\xff'", self.refuse(1, b"--\x1b[2J\xff").lower())


if __name__ == "__main__":
    main()
