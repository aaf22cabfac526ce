"""However cub3D was installed, it finds the stock, the player, the tester and its two libraries."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from desktop import CLOSE_WINDOW, TOOLS, Desktop, Game, stop
from harness import FULL, PROGRAM, ROOT, SANITIZED, environment, main
from test_tester_memory import ALLOCATIONS, place
from tester import TesterTest

BUILD = PROGRAM.parent


@unittest.skipIf(SANITIZED, "a sanitized build is never installed")
@unittest.skipUnless(CLOSE_WINDOW and all(map(shutil.which, TOOLS)), "it needs SDL2 and Xvfb")
class Parts(TesterTest):
    def call(self, *command):
        # A make that started the tests must not pass its options on.
        result = subprocess.run(command, cwd=self.folder, env=environment(MAKEFLAGS=None),
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def assert_plays_with(self, player):
        desktop = Desktop(self.addCleanup)
        process = subprocess.Popen(
            [self.executable, "stock:sample/maze.cub", "--size", "320x200"], cwd=self.folder,
            env=environment(**desktop.variables, SDL_FRAMEBUFFER_ACCELERATION="0"),
            stderr=subprocess.PIPE)
        self.addCleanup(stop, process)
        game = Game(desktop, process)
        mapped = Path(f"/proc/{process.pid}/maps").read_text()
        self.assertEqual(set(re.findall(r"/.*cub3D-play.*", mapped)), {str(player)})
        desktop.xdotool("key", "Escape")
        self.assertEqual(game.ending(), (0, b""))

    def assert_finds(self, stock, parts):
        self.assertIn(f"{stock}/showcase.cub: valid",
                      self.succeed("check", "stock:showcase.cub").stdout)
        self.assert_plays_with(parts / "cub3D-play.so")
        # One library fails the allocation, and the other finds the line that then crashes.
        self.expect("allocation-unchecked", ALLOCATIONS, "fail",
                    place("use_unchecked_block", "malloc"))
        self.assertEqual(self.report["causes"][0]["cause"],
                         "SIGSEGV in " + place("use_unchecked_block", "*block = 0"))

    def assert_installed_in(self, prefix, executable=None):
        self.executable = executable or prefix / "bin/cub3D"
        self.assert_finds(prefix / "share/cub3D", prefix / "libexec/cub3D")

    def test_a_prefix_that_was_moved_and_is_reached_through_a_link(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved here")
        link = self.folder / "cub3D"
        link.symlink_to(prefix / "bin/cub3D")
        self.assert_installed_in(prefix, link)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps") and shutil.which("scdoc"),
                         "it needs dpkg-dev and scdoc")
    def test_the_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("*.deb")
        self.call("dpkg-deb", "--extract", package, "root")
        self.assert_installed_in(self.folder / "root/usr")

    @unittest.skipUnless(FULL, "it builds everything again, so only `make test-all` runs it")
    @unittest.skipUnless((ROOT / ".git").exists(), "this copy has no history")
    def test_a_clone_and_what_it_installs(self):
        clone, prefix = self.folder / "clone", self.folder / "prefix"
        self.call("git", "clone", "--depth", "1", ROOT.as_uri(), clone)
        for name in ".conda", ".deps":
            if (ROOT / name).exists():
                os.symlink(ROOT / name, clone / name)
        self.call("make", "-C", clone, "install", f"PREFIX={prefix}")
        self.executable = clone / "cub3D"
        self.assert_finds(clone / "assets", clone)
        shutil.rmtree(clone)
        self.assert_installed_in(prefix)


if __name__ == "__main__":
    main()
