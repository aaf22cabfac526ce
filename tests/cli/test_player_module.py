"""Only playing loads SDL, through cub3D-play.so."""

import re
import shutil
import subprocess
import unittest

from harness import PROGRAM, ProgramTest, main

PLAYER = PROGRAM.with_name("cub3D-play.so")


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def exported(*files):
    listed = output_of("nm", "--dynamic", "--defined-only", *files)
    return set(re.findall(r"(?m)^\w+ [A-Za-z] ([A-Za-z]\w*)", listed))


@unittest.skipUnless(PLAYER.exists(), "it needs SDL2")
class PlayerModule(ProgramTest):
    def setUp(self):
        super().setUp()
        self.executable = shutil.copy(PROGRAM, self.folder)
        self.scene()

    def take_sdl_away(self):
        """The player now asks for a library that no system has."""
        self.write(PLAYER.name, PLAYER.read_bytes().replace(b"libSDL2-2.0", b"libSDL0-0.0"))

    def test_only_the_player_needs_sdl(self):
        self.assertNotRegex(output_of("ldd", PROGRAM), "SDL|X11|vorbis|opus")
        self.assertIn("libSDL2", output_of("ldd", PLAYER))

    def test_without_sdl_all_but_the_window_works(self):
        self.take_sdl_away()
        self.assertIn("room.cub: valid", self.succeed("check", "room.cub").stdout)
        self.succeed("room.cub", "--save", "--size", "32x20")
        self.assertIn("Keys", self.succeed("--help").stdout)
        self.assertIn("map-open", self.refuse(1, self.scene("open.cub", "111\n1N0\n111\n")))

    def test_without_sdl_playing_names_the_library(self):
        self.take_sdl_away()
        self.assertRegex(self.refuse(1, "room.cub", "--record", "a.demo"),
                         r"cannot load the player: libSDL0-0\.0\.so.*\n.*make setup")
        self.assertFalse((self.folder / "a.demo").exists())

    def test_a_missing_player_is_named(self):
        self.assertIn(f"the player, cub3D-play.so, is neither in '{self.folder}' nor in",
                      self.refuse(1, "room.cub"))

    def test_a_damaged_player_is_named(self):
        self.write(PLAYER.name, "text")
        self.assertIn(f"cannot load the player: {self.folder / PLAYER.name}",
                      self.refuse(1, "room.cub"))

    def test_no_function_of_ours_replaces_one_in_a_library_of_sdl(self):
        def libraries(file):
            return set(re.findall(r"=> (/\S+)", output_of("ldd", file)))

        # A sanitizer in the program replaces functions of the C library on purpose.
        theirs = exported(*libraries(PLAYER) - libraries(PROGRAM))
        theirs -= exported(*libraries(PROGRAM))
        self.assertIn("SDL_Init", theirs)
        self.assertIn("cub_game_step", exported(PROGRAM))
        self.assertEqual(exported(PROGRAM) & theirs, set())


if __name__ == "__main__":
    main()
