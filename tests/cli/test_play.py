"""The play form without a window: --save, faulty scenes, and no display."""

import os
import unittest

from harness import ELEMENTS, ProgramTest, main
from pictures import read_bmp, read_ppm


class Save(ProgramTest):
    def saved(self, *arguments):
        self.succeed(*arguments, "--save")
        return read_bmp((self.folder / "cub3D.bmp").read_bytes())

    def test_it_is_the_frame_that_render_draws(self):
        self.succeed("render", self.scene(), "-o", "frame.ppm")
        saved = self.saved("room.cub")
        self.assertEqual(saved.size, (1280, 720))
        self.assertEqual(saved, read_ppm((self.folder / "frame.ppm").read_bytes()))

    def test_size_comes_from_the_option_then_the_r_line(self):
        self.scene(elements="R 33 21\n" + ELEMENTS)
        self.assertEqual(self.saved("room.cub").size, (33, 21))
        self.assertEqual(self.saved("room.cub", "--size", "5x7").size, (5, 7))

    def test_r_line_is_cut_down_to_the_limit(self):
        self.assertEqual(self.saved(self.scene(elements="R 99999 2\n" + ELEMENTS)).size, (16384, 2))


class NoDisplay(ProgramTest):
    def test_play_says_so_before_anything_else(self):
        scene = self.scene(elements="\ufeff" + ELEMENTS)
        self.assertIn("cannot open a window", self.refuse(1, scene, "--warn", "bom"))

    @unittest.skipUnless(os.environ.get("CUB3D_CLOSE_WINDOW"), "needs SDL2")
    def test_complaints_of_other_libraries_come_later(self):
        cause = self.refuse(1, self.scene(), env={"SDL_VIDEODRIVER": "wayland"})
        self.assertTrue(cause.startswith("cannot open a window"), cause)


class Findings(ProgramTest):
    def test_play_render_and_bench_print_the_same(self):
        self.scene(elements=ELEMENTS.replace("200,210", "255,256"))
        text = self.refuse(1, "room.cub")
        self.assertRegex(text, r"\Aroom.cub:6:7: error\[color-range\]: .+\n"
                               r"   6 \| C 255,256,220\n"
                               r"     \|       \^\^\^ \w.+\n"
                               r"\nhelp: --guess .+\n\Z")
        self.assertEqual(self.refuse(1, "room.cub", "--save"), text)
        self.assertEqual(self.refuse(1, "render", "room.cub", "-o", "out.png"), text)
        self.assertEqual(self.refuse(1, "bench", "room.cub"), text)
        self.assertEqual(list(self.folder.glob("*.bmp")) + list(self.folder.glob("*.png")), [])

    def test_help_has_its_own_line_where_there_is_no_excerpt(self):
        self.assertRegex(self.refuse(1, "nosuch.cub"),
                         r"\Anosuch.cub:1:1: error\[scene-unreadable\]: .+\nhelp: .+\n\Z")

    def test_those_past_a_hundred_are_counted(self):
        text = self.refuse(1, self.scene(elements=ELEMENTS + "what is this\n" * 130))
        self.assertEqual(text.count("error[element-unknown]"), 100)
        self.assertIn("and 30 more findings\n", text[-200:])

    def test_a_name_stays_text(self):
        self.assertNotIn("\x1b", self.refuse(1, self.scene("\x1b[2J/room.cub", rows="")))

    def test_colour_is_for_terminals_without_no_color(self):
        plain = self.cub3d("nosuch.cub").stderr
        self.assertNotIn("\x1b", plain)
        self.assertRegex(self.on_terminal("nosuch.cub"), r"\AError\n.*\x1b\[1;31merror")
        self.assertEqual(self.on_terminal("nosuch.cub", env={"NO_COLOR": "1"}), plain)

    def test_levels_follow_the_options(self):
        call = (self.scene(elements="\ufeff" + ELEMENTS), "--save", "--size", "8x8")
        self.assertEqual(self.succeed(*call).stderr, "")
        self.assertIn("warning[bom]", self.succeed(*call, "--warn", "bom").stderr)
        self.assertIn("error[bom]", self.refuse(1, *call, "--rules", "strict"))
        self.assertIn("error[bom]", self.refuse(1, *call, "--warn", "bom", "--deny", "warnings"))
        self.assertEqual(self.succeed(*call, "--rules", "strict", "--allow", "bom").stderr, "")


if __name__ == "__main__":
    main()
