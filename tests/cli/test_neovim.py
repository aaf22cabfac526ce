"""The language server in Neovim, with the manual's lines for the version that is installed."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from editor import EditorTest, manual_blocks
from harness import ELEMENTS, main


@unittest.skipUnless(shutil.which("nvim"), "there is no nvim")
class Neovim(EditorTest):
    def setUp(self):
        super().setUp()
        about = subprocess.check_output(["nvim", "--version"], text=True, env={"HOME": self.folder},
                                        executable=shutil.which("nvim"))
        version = tuple(map(int, re.search(r"v(\d+)\.(\d+)", about).groups()))
        if version < (0, 7):
            self.skipTest("this Neovim is older than 0.7")
        self.init = manual_blocks("Neovim")[0 if version >= (0, 11) else 1]

    def run_lua(self, script):
        """Returns what the script returns. neovim.lua has the functions that it may call."""
        self.write(".config/nvim/init.lua", self.init)
        self.write("script.lua", script)
        shutil.copy(Path(__file__).with_name("neovim.lua"), self.folder)
        return self.run_editor("nvim", "--headless", "-n", "-c", "luafile neovim.lua", "-c",
                               "lua vim.schedule(function() Run('script.lua') end)")

    def test_findings_follow_the_typing(self):
        self.scene("my maps/é #1.cub")
        self.assertEqual(self.run_lua("""
            Open("my maps/é #1.cub")
            Type("12G0llr0")
            local places = Findings({"map-open"})
            Type("u")
            Findings({})
            return places"""), [[11, 2, 3]])

    def test_columns_are_right_after_wide_characters_in_a_dos_file(self):
        self.scene()
        shutil.copy(self.folder / "no.xpm", self.folder / "é😀.xpm")
        start = "TILE x floor floor=é😀.xpm light=25"
        self.write("a.legend", f"# tiles\r\n{start},0,0\r\n")
        end = len(start.encode()) + 1
        self.assertEqual(self.run_lua("""
            Open("a.legend")
            Type("2Gf,i6<Esc>")
            return Findings({"color-range"})"""), [[1, end - 3, end]])

    def test_the_rule_set_is_a_setting(self):
        self.scene(rows="1111\n1ND1\n1111\n")
        self.init = self.init.replace('"default"', '"subject"')
        self.assertEqual(self.run_lua('Open("room.cub") return Findings({"dialect-extended"})'),
                         [[8, 2, 3]])

    def test_a_demo_is_checked(self):
        self.write("a.demo", f"cub3D-demo 2\nscene {self.scene()}\n60 forwards\n")
        self.assertEqual(self.run_lua('Open("a.demo") return Findings({"demo-invalid"})'),
                         [[2, 3, 11]])

    def test_a_fix_is_applied(self):
        self.scene(elements=ELEMENTS.replace("no.xpm", "“no.xpm”"))
        self.assertEqual(self.run_lua("""
            Open("room.cub")
            vim.ui.select = function(actions, _, choose) choose(actions[1], 1) end
            Type("gra")
            vim.wait(60000, function() return vim.bo.modified end, 5)
            return vim.fn.getline(1)"""), "NO no.xpm")

    def test_a_cell_leads_to_its_legend_whose_unsaved_text_counts(self):
        self.write("a.legend", "# tiles\nTILE x floor\n")
        self.scene(elements=f"USE a.legend\n{ELEMENTS}", rows="1111\n1Nx1\n1111\n")
        self.assertEqual(self.run_lua("""
            Open("room.cub")
            local scene = vim.fn.bufnr()
            Type("10Gfx")
            local place = Jump()
            Type("0fxry")
            return {place, Findings({"map-character"}, scene)}"""), [["a.legend", 2], [[9, 2, 3]]])

    def test_hover_gives_coordinates_and_no_picture_as_text(self):
        self.scene()
        cell, texture = self.run_lua("""
            Open("room.cub")
            Type("9G0lll")
            local cell = Hover()
            Type("gg$")
            return {cell, Hover()}""")
        self.assertIn("x 3, y 1", cell)
        self.assertIn("no.xpm", texture)
        self.assertNotIn("base64", texture)

    def test_completion(self):
        self.scene()
        menus = self.run_lua("""
            Open("room.cub")
            return {Complete("ggOAMB"), Complete("ccSKY we"), Complete("ccTILE x door ja")}""")
        self.assertEqual(menus, [["AMBIENT"], ["we.xpm"], ["jamb="]])


if __name__ == "__main__":
    main()
