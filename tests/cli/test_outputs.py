"""No output replaces an input or another output, loses a file's metadata, or is left half made."""

import errno
import os
import resource
import shutil
import signal
import struct
import subprocess
import threading
import unittest
import wave

from desktop import stop, wait_for
from harness import DEADLINE, ELEMENTS, PROGRAM, ROOM, ROOT, ProgramTest, environment, main
from test_io_errors import NOBODY, UNCOUNTED, needs_strace

SMALL = ("--size", "8x8")
FIXED = ELEMENTS + ROOM
CRLF = FIXED.replace("\n", "\r\n")
ACL = "system.posix_acl_access"
FATAL = [signal.Signals[f"SIG{name}"] for name in (
    "HUP INT QUIT ILL TRAP ABRT BUS FPE USR1 SEGV USR2 PIPE ALRM TERM XCPU VTALRM PROF IO PWR SYS "
    "RTMIN RTMAX").split()]

needs_root = unittest.skipUnless(os.geteuid() == 0, "only root can make files for another user")


def acl_for(user):
    """Linux's form of `user::rw-, user:USER:rw-, group::r--, mask::rw-, other::---`."""
    entries = (1, 6, -1), (2, 6, user), (4, 4, -1), (16, 6, -1), (32, 0, -1)
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


def like_a_foreground_job():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for number in FATAL:
        signal.signal(number, signal.SIG_DFL)


class OutputTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scene()
        self.write("walk.demo", "cub3D-demo 1\nscene room.cub\n30 forward\n")

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def keeps_all(self, words, *call, **options):
        before = self.files()
        self.assertIn(words, self.refuse(1, *call, **options))
        self.assertEqual(self.files(), before)


class Inputs(OutputTest):
    def test_a_texture_and_the_scene_itself(self):
        shutil.copy(ROOT / "assets/citadel/sprite_portal.png", self.folder / "wall.png")
        self.scene(elements=ELEMENTS.replace("no.xpm", "wall.png"))
        self.keeps_all("wall.png', which this command reads", "render", "room.cub", "-owall.png")
        self.keeps_all("reads", "render", "room.cub", "-o", "room.cub", "--format", "png")

    def test_a_texture_that_is_named_but_not_needed(self):
        shutil.copy(ROOT / "assets/citadel/sprite_portal.png", self.folder / "spare.png")
        self.write("tiles.legend", "TILE 2 wall texture=spare.png\n")
        self.scene(elements=ELEMENTS + "USE tiles.legend\n")
        self.keeps_all("spare.png", "render", "room.cub", "-o", "spare.png")

    def test_every_kind_of_input_by_every_kind_of_name(self):
        with wave.open(str(self.folder / "tune.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(1600))
        self.write("tiles.legend", "TILE X exit next=more/two.cub\nMUSIC tune.wav\n")
        self.scene(elements=ELEMENTS + "USE tiles.legend\n", rows="1111\n1NX1\n1111\n")
        self.scene("more/two.cub")
        self.succeed("replay", "walk.demo")
        link = self.folder / "link.png"
        for name in ("walk.demo", "room.cub", "tiles.legend", "so.xpm", "tune.wav", "more/two.cub",
                     "more/we.xpm"):
            for make in link.symlink_to, link.hardlink_to:
                with self.subTest(name=name, link=make.__name__):
                    link.unlink(missing_ok=True)
                    make(self.folder / name)
                    self.keeps_all("reads", "replay", "walk.demo", "-o", "./more/../link.png")

    def test_every_option_that_writes(self):
        for name, call in (("z.pfm", ("render", "room.cub", "-o", "a.png", "--depth", "z.pfm")),
                           ("v.y4m", ("replay", "walk.demo", "--video", "v.y4m")),
                           ("cub3D.bmp", ("room.cub", "--save")),
                           ("a.demo", ("room.cub", "--record", "a.demo"))):
            with self.subTest(name):
                (self.folder / name).symlink_to("ea.xpm")
                self.keeps_all("reads", *call)

    def test_a_redirection(self):
        self.write("room.cub", CRLF)
        for call in (("render", "room.cub", "-o", "/dev/stdout", "--format", "png"),
                     ("replay", "walk.demo", "--video", "-"), ("replay", "walk.demo"),
                     ("bench", "room.cub", *SMALL)):
            with self.subTest(call), (self.folder / "room.cub").open("ab") as scene:
                self.keeps_all("reads", *call, stdout=scene)

    def test_a_file_that_was_not_read_is_replaced(self):
        spare = self.write("spare.xpm", "old")
        self.succeed("render", "room.cub", *SMALL, "-o", spare, "--format", "ppm")
        self.assertEqual(spare.read_bytes()[:2], b"P6")


class OtherOutputs(OutputTest):
    def test_one_file_by_two_names_whether_or_not_it_exists(self):
        (self.folder / "here").symlink_to(".")
        (self.folder / "link.png").symlink_to("z.pfm")
        for _ in "missing", "there":
            for name in "z.pfm", "here/./z.pfm", "link.png", self.folder / "z.pfm":
                self.keeps_all("the same file", "render", "room.cub", "-o", name,
                               "--format", "png", "--depth", "z.pfm")
            self.write("z.pfm", "precious")

    def test_a_video_and_a_last_frame(self):
        (self.folder / "v.y4m").symlink_to("last.png")
        self.keeps_all("the same file", "replay", "walk.demo", "--video", "v.y4m", "-olast.png")

    def test_standard_output_counts(self):
        with self.write("last.png", "").open("ab") as out:
            for option in ("--json",), ("--video", "-"):
                self.keeps_all("the same file", "replay", "walk.demo", *option, "-olast.png",
                               stdout=out)

    def test_dev_null_takes_any_number(self):
        (self.folder / "z.pfm").symlink_to(os.devnull)
        self.succeed("render", "room.cub", "-o", os.devnull, "--format=ppm", "--depth", "z.pfm")

    def test_named_pipes_may_be_read_one_after_the_other(self):
        pipes, starts = (self.folder / "a.ppm", self.folder / "z.pfm"), []
        for pipe in pipes:
            os.mkfifo(pipe)
        reader = threading.Thread(daemon=True,
                                  target=lambda: starts.extend(p.read_bytes()[:2] for p in pipes))
        reader.start()
        self.succeed("render", "room.cub", "-o", "a.ppm", "--depth", "z.pfm")
        reader.join(DEADLINE)
        self.assertEqual(starts, [b"P6", b"Pf"])


class Metadata(OutputTest):
    def set_attribute(self, path, name, value):
        try:
            os.setxattr(path, name, value)
        except OSError as error:
            if error.errno != errno.ENOTSUP:
                raise
            self.skipTest(f"this file system has no {name}")

    def test_a_second_hard_link_is_refused(self):
        os.link(self.write("crlf.cub", CRLF), self.folder / "other")
        before = self.files()
        for call in ("check", "--fix"), ("render", "room.cub", "--format", "png", "-o"):
            result = self.cub3d(*call, "crlf.cub")
            self.assertEqual(result.returncode, 1)
            self.assertIn("2 hard links", result.stderr)
            self.assertEqual(self.files(), before)

    def test_an_acl_and_attributes_are_kept(self):
        path = self.write("crlf.cub", CRLF)
        attributes = {ACL: acl_for(NOBODY), "user.note": b"mine", "user.empty": b""}
        for name, value in attributes.items():
            self.set_attribute(path, name, value)
        self.succeed("check", "--fix", path)
        self.assertEqual(path.read_bytes().decode(), FIXED)
        self.assertEqual({name: os.getxattr(path, name) for name in attributes}, attributes)
        self.assertEqual(path.stat().st_mode & 0o7777, 0o660)

    def test_only_a_new_file_inherits_its_folders_acl(self):
        old = self.write("old.png", "old")
        self.set_attribute(self.folder, "system.posix_acl_default", acl_for(NOBODY))
        self.succeed("render", "room.cub", *SMALL, "-o", old, "--depth", "new.pfm")
        self.assertNotIn(ACL, os.listxattr(old))
        self.assertEqual(os.getxattr(self.folder / "new.pfm", ACL), acl_for(NOBODY))

    @needs_root
    def test_root_keeps_the_owner(self):
        path = self.write("crlf.cub", CRLF)
        os.chown(path, 1234, 5678)
        path.chmod(0o2750)
        self.succeed("check", "--fix", path)
        now = path.stat()
        self.assertEqual(path.read_bytes().decode(), FIXED)
        self.assertEqual((now.st_uid, now.st_gid, now.st_mode & 0o7777), (1234, 5678, 0o2750))

    @needs_root
    def test_another_user_is_refused(self):
        program = shutil.copy(PROGRAM, self.folder / "program")
        self.folder.chmod(0o777)
        path = self.write("crlf.cub", CRLF)
        path.chmod(0o666)
        before = self.files()
        for lost, owner in ("owner", (1234, NOBODY)), ("group", (NOBODY, 5678)):
            os.chown(path, *owner)
            result = self.cub3d("check", "--fix", path, executable=program, env=UNCOUNTED,
                                user=NOBODY, group=NOBODY, extra_groups=[])
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"keep its {lost}", result.stderr)
            self.assertEqual(self.files(), before)


class Signals(OutputTest):
    def start_video(self, prepare):
        self.write("long.demo", "cub3D-demo 1\nscene room.cub\n5000000 turn-left\n")
        self.before = self.files()
        process = subprocess.Popen([PROGRAM, "replay", "long.demo", *SMALL, "--video", "v.y4m"],
                                   cwd=self.folder, env=environment(), preexec_fn=prepare)
        self.addCleanup(stop, process)
        self.wait_for_more_video(process)
        return process

    def wait_for_more_video(self, process):
        def written():
            self.assertIsNone(process.poll())
            with open(f"/proc/{process.pid}/io") as counts:
                return int(dict(map(str.split, counts))["wchar:"])

        goal = written() + 20000
        wait_for("some video", lambda: written() > goal)

    def test_nothing_stays_of_a_video(self):
        for number in signal.SIGINT, signal.SIGHUP, signal.SIGRTMIN:
            process = self.start_video(like_a_foreground_job)
            process.send_signal(number)
            self.assertEqual(process.wait(DEADLINE), -number)
            self.assertEqual(self.files(), self.before)

    def test_nor_after_sigkill(self):
        try:
            os.close(os.open(self.folder, os.O_TMPFILE | os.O_WRONLY))
        except OSError:
            self.skipTest("this file system has no O_TMPFILE")
        process = self.start_video(None)
        process.kill()
        process.wait(DEADLINE)
        self.assertEqual(self.files(), self.before)

    def test_an_ignored_signal_stays_ignored(self):
        process = self.start_video(lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        process.send_signal(signal.SIGHUP)
        self.wait_for_more_video(process)


@needs_strace
class WithoutHardLinks(OutputTest):
    """As on FAT. A temporary file then has a name, and only a signal handler can remove it."""

    def run_there(self, *call, also=()):
        return subprocess.run(
            ["strace", "-o", "/dev/stderr", "-e", "inject=/^link:error=EPERM", *also, PROGRAM,
             *call], cwd=self.folder, env=environment(**UNCOUNTED), capture_output=True, text=True,
            timeout=DEADLINE, preexec_fn=like_a_foreground_job)

    def test_new_works_and_still_overwrites_nothing(self):
        before = self.files()
        for name, status in ("maze.cub", 0), ("room.cub", 1):
            self.assertEqual(self.run_there("new", name, "--seed", "1").returncode, status)
        self.succeed("check", "--rules", "subject", "--deny", "warnings", "maze.cub")
        self.assertLessEqual(before.items(), self.files().items())
        self.assertEqual(len(self.files()), len(before) + 5)

    def test_every_signal_removes_the_temporary_files(self):
        self.write("v.y4m", "precious")
        before = self.files()
        for number in FATAL:
            with self.subTest(number):
                # The video must be larger than three buffers.
                result = self.run_there("replay", "walk.demo", "--size", "640x480", "--video=v.y4m",
                                        "-olast.png",
                                        also=("-e", f"inject=write:signal={number:d}:when=3"))
                self.assertRegex(result.stderr, r'"\.cub3D-[-\d]+", O_WRONLY\|O_CREAT')
                self.assertEqual(result.returncode, -number)
                self.assertEqual(self.files(), before)


class Streams(OutputTest):
    def test_closed_descriptors_do_not_become_outputs(self):
        self.scene(elements="\ufeff" + ELEMENTS)
        call = ("replay", "walk.demo", "--warn", "bom", *SMALL, "--video", "v.y4m", "-o", "a.ppm")
        self.assertIn("warning[bom]", self.succeed(*call).stderr)
        expected = self.files()
        for first in range(3):
            (self.folder / "v.y4m").write_text("old")
            self.succeed(*call, preexec_fn=lambda: os.closerange(first, 3))
            self.assertEqual(self.files(), expected)

    def test_output_to_a_closed_descriptor_fails(self):
        self.keeps_all("cannot write", "replay", "walk.demo", "--video", "-", "-o", "a.ppm",
                       preexec_fn=lambda: os.close(1))

    def test_standard_error_is_appended_to(self):
        with self.write("log", "before\n").open("ab") as log:
            self.succeed("render", "room.cub", "-o", "/dev/stderr", "--format", "ppm", stderr=log)
        self.assertEqual((self.folder / "log").read_bytes()[:9], b"before\nP6")

    def test_the_cause_follows_a_name_of_any_length(self):
        errors = self.refuse(1, "render", "room.cub", "-o", "a/" * 9000 + "a.png")
        self.assertTrue(errors.endswith("a.png': File name too long\n"), errors[-80:])


if __name__ == "__main__":
    main()
