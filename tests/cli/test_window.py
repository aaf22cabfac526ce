"""The window: its picture, its size, its rest and its end."""

import os
import shutil
import signal
import unittest

from desktop import CLOSE_WINDOW, MAZE, SCREEN, SMALL, Desktop, WindowTest, wait_for
from harness import ELEMENTS, FULL, main


class OnSurface(WindowTest):
    def test_first_frame_is_what_render_draws(self):
        others = ("--size", "333x211", "--fov", "110", "--filter", "nearest", "--faces", "outward")
        for options in (), others:
            with self.subTest(options):
                self.play(MAZE, *options).wait_to_show(self.rendered(MAZE, *options))

    def test_picture_follows_the_size(self):
        game = self.play(MAZE, *SMALL)
        for width, height in (640, 400), (101, 307):
            self.desktop.xdotool("windowsize", game.window, width, height)
            game.wait_to_show(self.rendered(MAZE, "--size", f"{width}x{height}"))

    def test_f11_fills_the_screen_and_gives_it_back(self):
        game = self.play(MAZE, *SMALL)
        self.desktop.xdotool("key", "F11")
        game.wait_to_show(self.rendered(MAZE, "--size", "%dx%d" % SCREEN))
        self.desktop.xdotool("key", "F11")
        game.wait_to_show(self.rendered(MAZE, *SMALL))

    def test_picture_returns_after_being_hidden(self):
        game = self.play(MAZE, *SMALL)
        self.desktop.xdotool("windowminimize", game.window)
        wait_for("the window to go", lambda: not game.find_window())
        game.focus()
        game.wait_to_show(self.rendered(MAZE, *SMALL))

    def test_it_sleeps_unless_something_moves(self):
        game = self.play(MAZE, *SMALL)
        wait_for("rest", game.is_idle)
        self.hold("Right")
        wait_for("work", lambda: not game.is_idle())
        self.desktop.xdotool("keyup", "Right")
        wait_for("rest", game.is_idle)

    def test_escape_quits(self):
        game = self.play(MAZE, *SMALL)
        self.desktop.xdotool("windowsize", game.window, 400, 300, "key", "w", "Escape")
        self.assertEqual(game.ending(), (0, ""))


class OnTexture(OnSurface):
    """The route that a graphics card takes, with SDL's software renderer standing in for one."""

    route = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_RENDER_DRIVER": "software"}


class Manners(WindowTest):
    def test_close_button_quits(self):
        game = self.play(MAZE, *SMALL)
        self.desktop.run(CLOSE_WINDOW, game.window)
        self.assertEqual(game.ending(), (0, ""))

    def test_interrupt_quits(self):
        game = self.play(MAZE, *SMALL)
        wait_for("rest", game.is_idle)
        game.process.send_signal(signal.SIGTERM)
        self.assertEqual(game.ending(), (0, ""))

    def test_title_holds_the_stem(self):
        game = self.play(self.scene("maps/old crypt.cub"), *SMALL)
        self.assertEqual(self.desktop.xdotool("getwindowname", game.window), "old crypt - cub3D")

    def test_warnings_are_printed(self):
        game = self.play(self.scene(elements="\ufeff" + ELEMENTS), "--warn", "bom", *SMALL)
        self.desktop.xdotool("key", "Escape")
        status, errors = game.ending()
        self.assertEqual(status, 0)
        self.assertRegex(errors, r"\Aroom.cub:1:1: warning\[bom\]")

    def test_r_line_sizes_the_window_up_to_the_display(self):
        for asked, size in ("300 200", "300x200"), ("99999 200", f"{SCREEN[0]}x200"):
            with self.subTest(asked):
                game = self.play(self.scene(elements=f"R {asked}\n{ELEMENTS}"))
                wait_for(f"a window of {size}", lambda: self.desktop.xdotool(
                    "getwindowgeometry", game.window).endswith(f" {size}"))


class SmallScreen(WindowTest):
    def test_the_default_window_fits_with_its_title_bar_and_keeps_its_shape(self):
        for screen in (1024, 768), (1366, 600):
            self.desktop = Desktop(self.addCleanup, screen=screen)
            game = self.play(MAZE)
            shown = wait_for("a picture", game.screenshot)
            # Openbox's title bar and borders take 2 by 25 pixels.
            self.assertLessEqual(shown.width + 2, screen[0])
            self.assertLessEqual(shown.height + 25, screen[1])
            self.assertGreater(max(shown.width / screen[0], shown.height / screen[1]), 0.85)
            self.assertAlmostEqual(shown.width * 9 / 16, shown.height, delta=1)


class OneCore(WindowTest):
    """Sharing a core with the X server brings out a race as the window closes, one time in 25."""

    @classmethod
    def setUpClass(cls):
        cores = os.sched_getaffinity(0)
        cls.addClassCleanup(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, {min(cores)})
        super().setUpClass()

    def test_quitting_from_rest_is_always_clean(self):
        expected = self.rendered(self.scene(), "--size", "64x64")
        for _ in range(200 if FULL else 25):
            game = self.play("room.cub", "--size", "64x64")
            game.wait_to_show(expected)
            self.desktop.xdotool("key", "Escape")
            self.assertEqual(game.ending(), (0, ""))


class SixteenBits(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(cls.addClassCleanup, depth=16)

    def test_colours_are_converted(self):
        game = self.play(self.scene(), *SMALL)
        red_wall = b"\x00\xf8" * 100
        wait_for("red", lambda: red_wall in self.desktop.run("xwd", "-id", game.window))


@unittest.skipUnless(shutil.which("weston"), "needs weston")
class DenseDisplay(WindowTest):
    """X11 has no scale, so a Wayland compositor that has one runs in a window of the X display."""

    def test_the_view_is_the_same_with_twice_the_pixels(self):
        sockets = {"XDG_RUNTIME_DIR": str(self.desktop.home)}
        self.desktop.start("weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                           "--shell=kiosk-shell.so", "--socket=dense", "--scale=2", "--width=320",
                           "--height=200", **sockets)
        output = wait_for("the compositor", lambda: self.desktop.find("--class", "Weston"))
        wait_for("its socket", (self.desktop.home / "dense").exists)
        self.launch(MAZE, *SMALL, **sockets, WAYLAND_DISPLAY="dense", SDL_VIDEODRIVER="wayland",
                    SDL_FRAMEBUFFER_ACCELERATION=None)
        expected = self.rendered(MAZE, "--size", "640x400")
        wait_for("the picture", lambda: self.desktop.screenshot(output) == expected)


if __name__ == "__main__":
    main()
