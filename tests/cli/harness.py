"""Runs the program as a user would, in a folder that each test has to itself.

CUB3D names the program, and ctest sets it. To run one file: ctest --preset test -R test_usage
"""

import atexit
import os
import pty
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CUB3D", ROOT / "cub3D")).resolve()
CORPUS = Path(os.environ["CUB3D_CORPUS"]).resolve() if os.environ.get("CUB3D_CORPUS") else None
FULL = os.environ.get("CUB3D_FULL") == "1"
SANITIZED = bool(os.environ.get("CUB3D_SANITIZE"))

# Only a hang should ever reach this, however busy the machine is.
DEADLINE = 60
SKIPPED = 77

WALLS = {"NO": (255, 0, 0), "SO": (0, 255, 0), "WE": (0, 0, 255), "EA": (255, 255, 0)}
FLOOR = (10, 20, 30)
CEILING = (200, 210, 220)
ELEMENTS = "NO no.xpm\nSO so.xpm\nWE we.xpm\nEA ea.xpm\nF 10,20,30\nC 200,210,220\n"
ROOM = "11111\n10001\n10N01\n10001\n11111\n"

# No program that a test starts can reach the user's saves or settings, whatever starts it.
HOME = tempfile.TemporaryDirectory(prefix="cub3D-home-")
atexit.register(HOME.cleanup)
os.environ["HOME"] = HOME.name
os.environ.pop("XDG_STATE_HOME", None)
os.environ.pop("XDG_CONFIG_HOME", None)

only_full = unittest.skipUnless(FULL, "only with CUB3D_FULL=1")
needs_corpus = unittest.skipUnless(CORPUS and CORPUS.is_dir(), "CUB3D_CORPUS names no folder")


def environment(**changes):
    """This process's environment, without the user's display and settings. None unsets."""
    hidden = ("DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "SDL_", "NO_COLOR")
    result = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    # A sanitizer's own status would be 1, which is also the program's for a bad scene.
    result.update(TERM="xterm", ASAN_OPTIONS="exitcode=99", UBSAN_OPTIONS="exitcode=99")
    result.update(changes)
    return {name: value for name, value in result.items() if value is not None}


def plain_xpm(color):
    return '/* XPM */\nstatic char *t[] = {\n"1 1 1 1",\n". c #%02X%02X%02X",\n"."\n};\n' % color


class ProgramTest(unittest.TestCase):
    maxDiff = None
    executable = PROGRAM

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="cub3D-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        """Writes text or bytes exactly as given, and returns the path."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def scene(self, name="room.cub", rows=ROOM, elements=ELEMENTS):
        """Writes a scene, with a plain texture for each of WALLS beside it. Returns `name`."""
        for side, color in WALLS.items():
            self.write(Path(name).with_name(f"{side.lower()}.xpm"), plain_xpm(color))
        self.write(name, f"{elements}\n{rows}")
        return name

    def cub3d(self, *arguments, env=None, binary=False, **options):
        """Runs the program to its end. `options` go to subprocess.run."""
        defaults = {"cwd": self.folder, "stdin": subprocess.DEVNULL, "timeout": DEADLINE,
                    "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        result = subprocess.run([self.executable, *arguments], env=environment(**(env or {})),
                                **{**defaults, **options})
        # Decoded strictly, and with line ends left alone: all that it prints must be UTF-8.
        if result.stdout is not None and not binary:
            result.stdout = result.stdout.decode()
        if result.stderr is not None:
            result.stderr = result.stderr.decode()
        return result

    def succeed(self, *arguments, **options):
        result = self.cub3d(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def refuse(self, status, *arguments, **options):
        """Expects `Error` first and this exit status. Returns what follows `Error`."""
        result = self.cub3d(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertRegex(result.stderr, r"\AError\n\S")
        self.assertFalse(result.stdout)
        return result.stderr.removeprefix("Error\n")

    def on_terminal(self, *arguments, **options):
        """Returns what the program shows on a terminal. Keep it under the terminal's 4 KiB."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with open(theirs, "wb", buffering=0) as terminal:
            self.cub3d(*arguments, stdout=terminal, stderr=terminal, **options)
            terminal.write(b"\0")
            shown = b""
            while not shown.endswith(b"\0"):
                shown += os.read(ours, 4096)
        return shown[:-1].decode().replace("\r\n", "\n")


def main():
    """Runs a file's tests. If every one was skipped, its status tells ctest so."""
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful():
        sys.exit(1)
    sys.exit(SKIPPED if len(result.skipped) >= result.testsRun else 0)
