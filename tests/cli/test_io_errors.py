"""A full disk, a read-only folder, a closed pipe or a kill loses nothing that was there before.

Afterwards each file is as it was, or else just what an undisturbed run would have made of it.
"""

import itertools
import os
import resource
import shutil
import signal
import subprocess
import unittest

from desktop import WindowTest
from harness import DEADLINE, ELEMENTS, PROGRAM, ROOM, SANITIZED, ProgramTest, environment, main

NOBODY = 65534
SMALL = ("--size", "40x32")
WRITERS = [
    ("check", "--fix", "crlf.cub"),
    ("render", "room.cub", *SMALL, "-o", "old.ppm", "--depth", "old.pfm"),
    ("replay", "old.demo", *SMALL, "--video", "old.y4m", "-o", "old.png"),
    ("room.cub", *SMALL, "--save"),
    ("new", "new.cub", "--seed", "1"),
]
RECORDER = ("room.cub", "--record", "old.demo")
# `make coverage` would have the program write its counts, where it can write nothing.
UNCOUNTED = {"LLVM_PROFILE_FILE": os.devnull}


def can_trace():
    probe = ["strace", "-o", os.devnull, "true"]
    return shutil.which("strace") and subprocess.run(probe, capture_output=True).returncode == 0


needs_strace = unittest.skipIf(SANITIZED or not can_trace(), "it needs strace, and no sanitizer")


class IoErrorTest(ProgramTest):
    def furnish(self):
        """Starts again with files for each command to replace, and returns them."""
        for path in self.folder.iterdir():
            path.unlink()
        self.scene()
        self.write("crlf.cub", (ELEMENTS + ROOM).replace("\n", "\r\n"))
        self.write("old.demo", "cub3D-demo 1\nscene room.cub\n2 forward\n")
        for name in ("old.ppm", "old.pfm", "old.y4m", "old.png", "cub3D.bmp"):
            self.write(name, "precious")
        return self.files()

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def undisturbed(self, call):
        """The files before and after."""
        before = self.furnish()
        self.succeed(*call)
        after = self.files()
        self.assertNotEqual(before, after)
        return before, after

    def assert_whole(self, before, after, may_litter=False):
        now = self.files()
        self.assertLessEqual(before.keys(), now.keys())
        for name, content in now.items():
            if not (may_litter and name.startswith(".cub3D-")):
                self.assertIn(content, (before.get(name), after.get(name)), name)

    def test_a_full_disk(self):
        def allow_50_bytes():
            resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

        before = self.furnish()
        for call in (*WRITERS, RECORDER):
            with self.subTest(call):
                result = self.cub3d(*call, preexec_fn=allow_50_bytes, env=UNCOUNTED)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, r"\AError\ncannot write '.*': File too large\n")
                self.assertEqual(self.files(), before)

    def test_a_read_only_folder(self):
        # Root may write anywhere, and nobody else may be able to reach the build's folder.
        stranger = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
        self.furnish()
        program = shutil.copy(PROGRAM, self.folder / "program")
        before = self.files()
        for path in self.folder.iterdir():
            path.chmod(0o777)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o700)
        for call in (*WRITERS, RECORDER):
            with self.subTest(call):
                result = self.cub3d(*call, executable=program, env=UNCOUNTED, **stranger)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, r"\AError\ncannot write '.*': Permission denied\n")
                self.assertEqual(self.files(), before)

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for call in WRITERS:
            with self.subTest(call):
                before, after = self.undisturbed(call)
                self.furnish()
                result = self.cub3d(*call, stdout=writer, stderr=writer)
                self.assertIn(result.returncode, (0, -signal.SIGPIPE))
                self.assert_whole(before, after)

        before = self.furnish()
        result = self.cub3d("render", "room.cub", "-o", "/dev/stdout", "--format", "ppm",
                            "--depth", "old.pfm", stdout=writer)
        self.assertEqual(result.returncode, -signal.SIGPIPE)
        self.assertEqual(self.files(), before)

    def disturbed(self, call, system_calls, fault):
        """Injects `fault` into the first such system call, then the second, and so on until the
        program makes no more. Yields its result each time."""
        for turn in itertools.count(1):
            self.furnish()
            result = subprocess.run(
                ["strace", "-o", "/dev/stdout", "-e", f"trace={system_calls}",
                 "-e", f"inject={system_calls}:{fault}:when={turn}", PROGRAM, *call],
                env=environment(**UNCOUNTED), cwd=self.folder, capture_output=True, text=True,
                timeout=DEADLINE)
            if result.returncode == 0:
                self.assertNotIn("INJECTED", result.stdout, "a failure went unnoticed")
                self.assertGreater(turn, 1)
                return
            yield result

    @needs_strace
    def test_a_kill_at_any_moment(self):
        for call in WRITERS:
            before, after = self.undisturbed(call)
            for system_calls in ("write", "/^(rename|link)"):
                for result in self.disturbed(call, system_calls, "signal=KILL"):
                    self.assertEqual(result.returncode, -signal.SIGKILL, result.stderr)
                    self.assert_whole(before, after, may_litter=True)

    @needs_strace
    def test_a_disk_that_fills_at_any_moment(self):
        for call in WRITERS:
            before, after = self.undisturbed(call)
            for system_calls in ("write", "fsync", "/^(rename|link)"):
                for result in self.disturbed(call, system_calls, "error=ENOSPC"):
                    self.assertEqual(result.returncode, 1, result.stderr)
                    self.assertRegex(result.stderr, r"\AError\ncannot write ")
                    self.assert_whole(before, after)

    @needs_strace
    def test_a_disk_that_will_not_begin_early(self):
        call = ("render", "room.cub", "--size", "1024x768", "-o", "old.ppm")
        _, after = self.undisturbed(call)
        self.furnish()
        trace = ("strace", "-e", "inject=sync_file_range:error=ENOSYS")
        result = subprocess.run([*trace, PROGRAM, *call], cwd=self.folder, env=environment(),
                                capture_output=True, text=True, timeout=DEADLINE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("INJECTED", result.stderr)
        self.assertEqual(self.files(), after)


class Recording(WindowTest):
    """Until a tick has been recorded, the older demo stays."""

    def setUp(self):
        super().setUp()
        self.route = {**self.route, **UNCOUNTED}
        self.demo = self.write("old.demo", "precious")
        self.game = self.begin("--record", self.demo)

    def test_a_kill(self):
        self.game.process.kill()
        self.assertEqual(self.game.ending()[0], -signal.SIGKILL)
        self.assertEqual(self.demo.read_text(), "precious")

    def test_a_disk_that_fills_during_play(self):
        resource.prlimit(self.game.process.pid, resource.RLIMIT_FSIZE, (1, 1))
        self.desktop.xdotool("key", "w")
        self.assertEqual(self.game.ending(),
                         (1, f"Error\ncannot write '{self.demo}': File too large\n"))
        self.assertEqual(self.demo.read_text(), "precious")
        self.assertEqual(list(self.folder.glob(".cub3D-*")), [])


if __name__ == "__main__":
    main()
