"""A private X display with a window manager, and the means to play on it as a person would."""

import functools
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import DEADLINE, ROOT, ProgramTest, environment
from pictures import read_ppm, read_xwd

CLOSE_WINDOW = os.environ.get("CUB3D_CLOSE_WINDOW")
SCREEN = (1400, 800)
MAZE = ROOT / "assets/sample/maze.cub"
SMALL = ("--size", "320x200")
TEXTURES = "".join(f"{side[:2].upper()} {MAZE.parent}/{side}.xpm\n"
                   for side in ("north", "south", "west", "east"))
TOOLS = ("Xvfb", "openbox", "xdotool", "xwd", "setxkbmap")


def wait_for(what, attempt):
    """Polls until `attempt` returns something true, and returns that."""
    deadline = time.monotonic() + DEADLINE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


def stop(process):
    process.terminate()
    try:
        process.communicate(timeout=DEADLINE)
    finally:
        process.kill()


class Desktop:
    def __init__(self, add_cleanup, depth=24, screen=SCREEN):
        home = tempfile.TemporaryDirectory(prefix="cub3D-desktop-")
        add_cleanup(home.cleanup)
        self.home = Path(home.name)
        self.add_cleanup = add_cleanup
        self.variables = {"HOME": home.name, "SDL_AUDIODRIVER": "dummy"}
        self.server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                 "-screen", "0", "%dx%dx%d" % (*screen, depth))
        self.variables["DISPLAY"] = f":{int(self.server.stdout.readline())}"
        self.start("openbox", "--sm-disable", "--startup", "touch ready")
        wait_for("the window manager", (self.home / "ready").exists)
        # The window manager needs the system's settings, but cub3D must not see them.
        self.variables["XDG_CONFIG_DIRS"] = str(self.home / "system")

    def start(self, *command, **variables):
        process = subprocess.Popen(command, env=environment(**self.variables, **variables),
                                   cwd=self.home, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL)
        self.add_cleanup(stop, process)
        return process

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=environment(**self.variables),
                              capture_output=True, check=check, timeout=DEADLINE).stdout

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments).decode().strip()

    def find(self, *criteria):
        """The id of a visible window, or an empty string."""
        found = self.run("xdotool", "search", "--onlyvisible", *criteria, check=False)
        return found.decode().partition("\n")[0]

    def screenshot(self, window):
        """None while the window is changing shape."""
        dump = self.run("xwd", "-silent", "-nobdrs", "-id", window, check=False)
        return read_xwd(dump) if len(dump) > 1 << 12 else None


class Game:
    """The program, playing."""

    def __init__(self, desktop, process):
        self.desktop = desktop
        self.process = process
        self.window = wait_for("the window", self.find_window)
        self.focus()

    def find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.desktop.find("--pid", self.process.pid)

    def focus(self):
        ask = ("xdotool", "windowactivate", self.window, "getwindowfocus", "-f")
        wait_for("the focus",
                 lambda: self.desktop.run(*ask, check=False).decode().strip() == self.window)

    def screenshot(self):
        return self.desktop.screenshot(self.window)

    def title(self):
        """In a menu, it says what the menu shows."""
        return self.desktop.xdotool("getwindowname", self.window).removesuffix(" - cub3D")

    def wait_for_title(self, words):
        wait_for(f"'{words}' in the title", lambda: words in self.title())

    def select(self, label, step=None):
        """Goes down the menu to the first item that begins so, and then stays there."""
        seen = []
        while not (now := self.title()).partition(": ")[2].startswith(label):
            assert now not in seen, f"no '{label}' among {seen}"
            seen.append(now)
            step() if step else self.desktop.xdotool("key", "Down")
            wait_for(f"an item after {seen}", lambda: self.title() != now)

    def press(self, key):
        """Presses a key that changes the title."""
        before = self.title()
        self.desktop.xdotool("key", key)
        wait_for(f"{key} to leave '{before}'", lambda: self.title() != before)

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("Return")

    def close(self):
        """Closes the window, which quits a game as well as a scene. Returns the `ending`."""
        self.desktop.run(CLOSE_WINDOW, self.window)
        return self.ending()

    def wait_to_show(self, picture):
        wait_for(f"the window to show {picture}", lambda: self.screenshot() == picture)

    def wait_to_change(self, picture):
        """Returns the picture that takes its place."""
        return wait_for("another picture", lambda: (now := self.screenshot()) != picture and now)

    def hear(self, *phrases):
        """Reads standard error until it has said all of these."""
        heard = b""
        while not all(phrase.encode() in heard for phrase in phrases):
            assert select.select([self.process.stderr], [], [], DEADLINE)[0], heard
            more = self.process.stderr.buffer.raw.read(4096)
            assert more, heard
            heard += more

    def threads(self):
        """For each thread, its state, and how often it has left the processor."""
        result = []
        for path in sorted(Path(f"/proc/{self.process.pid}/task").glob("*/status")):
            status = dict(line.split(":", 1) for line in path.read_text().splitlines())
            result.append((status["State"].split()[0], int(status["voluntary_ctxt_switches"])))
        return result

    def is_idle(self, wakes=2):
        """True if, in what would be fifteen frames, it wakes only to look at its files."""
        before = sum(switches for _, switches in self.threads())
        time.sleep(0.25)
        after = self.threads()
        return (sum(switches for _, switches in after) - before <= wakes
                and all(state == "S" for state, _ in after))

    def wait_for_frames(self, count):
        """It sleeps after each frame, and not for long unless it is idle."""
        wait_for("play", lambda: not self.is_idle())
        goal = self.threads()[0][1] + count
        wait_for("some frames", lambda: self.threads()[0][1] >= goal)

    def tap(self, *keys):
        """Presses and releases keys with the program stopped, and so between two ticks."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            wait_for("the stop", lambda: all(state == "T" for state, _ in self.threads()))
            self.desktop.xdotool("key", *keys)
        finally:
            self.process.send_signal(signal.SIGCONT)

    def ending(self):
        """The exit status and standard error. A leak shows in both, under the sanitizers."""
        errors = self.process.communicate(timeout=DEADLINE)[1]
        return self.process.returncode, errors


@unittest.skipUnless(CLOSE_WINDOW and all(map(shutil.which, TOOLS)),
                     f"needs SDL2, Xlib and {', '.join(TOOLS)}")
class WindowTest(ProgramTest):
    # Keeps the tests off OpenGL, and its leaks, on a machine that has a graphics card.
    route = {"SDL_FRAMEBUFFER_ACCELERATION": "0"}

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop(cls.addClassCleanup)

    @functools.cached_property
    def home(self):
        """Each test has saves and settings of its own."""
        home = tempfile.TemporaryDirectory(prefix="cub3D-home-")
        self.addCleanup(home.cleanup)
        return Path(home.name)

    def launch(self, *arguments, **variables):
        env = environment(**{**self.desktop.variables, "HOME": str(self.home), **self.route,
                             **variables})
        process = subprocess.Popen([self.executable, *arguments], cwd=self.folder, env=env,
                                   stderr=subprocess.PIPE, text=True)
        self.addCleanup(stop, process)
        return process

    def play(self, *arguments, **variables):
        return Game(self.desktop, self.launch(*arguments, **variables))

    def hold(self, key):
        self.addCleanup(self.desktop.xdotool, "keyup", key)
        self.desktop.xdotool("keydown", key)

    def rendered(self, *arguments):
        self.succeed("render", *arguments, "-o", "expected.ppm")
        return read_ppm((self.folder / "expected.ppm").read_bytes())

    def replayed(self, demo):
        self.succeed("replay", demo, *SMALL, "-o", "expected.ppm")
        return read_ppm((self.folder / "expected.ppm").read_bytes())

    def recorded_words(self, demo):
        """The words of a demo's lines of input, in order and without their counts."""
        lines = map(str.split, (self.folder / demo).read_text().splitlines())
        return [word for words in lines if words and words[0].isdigit() for word in words[1:]]

    def textured_room(self):
        """Unlike plain walls, these show the smallest step."""
        return self.scene(elements=TEXTURES + "F 1,2,3\nC 4,5,6\n")

    def begin(self, *options):
        game = self.play(self.textured_room(), *SMALL, *options)
        game.wait_to_show(self.view("2.5,2.5,0"))
        return game

    def view(self, pose, *options):
        return self.rendered("room.cub", *SMALL, "--pose", pose, *options)

    def after(self, inputs):
        """The picture after these lines of a demo."""
        return self.replayed(self.write("expected.demo", f"cub3D-demo 1\nscene room.cub\n{inputs}"))
