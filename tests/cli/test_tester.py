"""The tester's reports, and its care for the machine that it runs on."""

import base64
import os
import re
import shlex
import shutil
import signal
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from desktop import TOOLS, Desktop, stop, wait_for
from harness import DEADLINE, ELEMENTS, PROGRAM, environment, main
from tester import SPECIMEN, TesterTest

HOSTILE = "<script>&\"'\033]0;title\007"


class ReportTest(TesterTest):
    def test_text_ends_with_the_causes_the_gravest_first(self):
        run = self.run_tester("silent colour-256 empty-file-crashes", "--only",
                              "parse/scene-name/extension,parse/color-range,parse/crlf,"
                              "parse/scene-empty/no-bytes")
        self.assertEqual(run.returncode, 1)
        ending = run.stdout.partition("\nFailures\n")[2]
        self.assertEqual(re.findall(r"^  \d\. .* \[(\w+)\]$", ending, re.MULTILINE),
                         ["crash", "wrong", "wording"])
        self.assertIn("Also fails parse/color-range/ceiling, parse/color-range/overflow.", ending)
        self.assertIn('The subject: "R,G,B colors in range [0,255]"', ending)
        self.assertEqual(ending.splitlines()[-2], "0 passed, 5 failed, 1 noted, 0 skipped.")
        self.assertRegex(ending.splitlines()[-1], "^Nearest rule set: strict")

    def test_json_gives_each_failure_one_cause(self):
        checks = self.checks("silent colour-256", "--only", "parse/color-range")
        self.assertEqual([(one["gravity"], one["checks"]) for one in self.report["causes"]],
                         [("wrong", list(checks)[:1]), ("wording", list(checks)[1:])])

    def test_a_group_that_was_not_judged_is_no_success(self):
        run = self.run_tester("", "--only", "call,keys", PATH="/nonexistent")
        self.assertEqual(run.returncode, 3)
        self.assertEqual(re.findall(r"^Not judged: (\w+) .*Xvfb", run.stdout, re.MULTILINE),
                         ["keys"])

    def test_the_page_marks_the_faulty_line(self):
        self.run_tester("colour-256", "--only", "parse/color-range/256", "--report", "out")
        page = (self.folder / "out/index.html").read_text()
        self.assertEqual(re.findall("<mark>(.*) </mark>", page), ["F 85,256,50"])

    def test_the_printed_command_reruns_the_failure(self):
        program = self.folder / "it's $HOME"
        program.symlink_to(SPECIMEN)
        shown = self.run_tester("colour-256", "--only", "parse/color-range", program=program).stdout
        words = shlex.split(re.search(r"^  cub3D (test .*)$", shown, re.MULTILINE)[1])
        words[words.index("--keep") + 1] = "kept"
        again = self.cub3d(*words, env={"SPECIMEN": "colour-256"})
        self.assertIn("0 passed, 1 failed", again.stdout)
        scene, = self.folder.glob("kept/*/parse/color-range/256/scene.cub")
        self.assertIn("F 85,256,50\n", scene.read_text())

    def test_junit_holds_what_a_program_said_as_text(self):
        program = self.script("rude", f"printf %s {shlex.quote(HOSTILE)}; printf '\\377'")
        run = self.run_tester("", "--format", "junit", "--only", "parse/valid/plain,exit",
                              program=program)
        suite = ElementTree.fromstring(run.stdout).find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "skipped")],
                         ["3", "1", "2"])
        self.assertIn("<script>&\"'", suite.find("testcase/failure").get("message"))
        self.assertRegex(suite.find("testcase/failure").text, "(?s)<script>&.*The subject: ")

    def test_the_page_stands_alone_and_shows_both_frames(self):
        program = self.script("<b>", f'echo {shlex.quote(HOSTILE)}; exec "{SPECIMEN}" "$@"')
        self.run_tester("fisheye", "--only", "picture/straight-walls", "--report", "out",
                        program=program)
        self.assertEqual(os.listdir(self.folder / "out"), ["index.html"])
        page = (self.folder / "out/index.html").read_text()
        for absent in ("<script", "\033", "\007", "<code>%s" % program, "href", "url("):
            self.assertNotIn(absent, page)
        self.assertIn("--only picture/straight-walls", page)
        self.assertIn("F 85,120,50", page)
        frames = [base64.b64decode(source.removeprefix("data:image/png;base64,"), validate=True)
                  for source in re.findall(r'src="([^"]*)"', page)]
        self.assertEqual([frame[1:4] for frame in frames], [b"PNG", b"PNG"])
        self.assertNotEqual(*frames)

    def test_wrong_calls_are_refused(self):
        self.write("plain", "no program")
        self.assertIn("No such file", self.refuse(2, "test", "absent"))
        self.assertIn("Permission denied", self.refuse(2, "test", "plain"))
        self.assertIn("has no Makefile", self.refuse(2, "test", "."))
        self.assertIn("no check 'nosuch'", self.refuse(2, "test", SPECIMEN, "--only", "nosuch"))
        self.assertIn("a click", self.refuse(2, "test", SPECIMEN, "--start", "no-such-key"))
        self.assertIn("a report", self.refuse(2, "test", SPECIMEN, "--report", "plain/out"))

    def test_every_rule_of_a_plain_scene_has_a_case(self):
        listed = self.succeed("test", SPECIMEN, "--list").stdout.split()
        tried = {name.split("/")[1] for name in listed if name.startswith("parse/")}
        codes = set(re.findall(r"^ *([a-z]+(?:-[a-z0-9]+)+|bom|crlf|limit) ",
                               self.succeed("explain").stdout, re.MULTILINE))
        # The first needs a file in the user's folder, the next three are about the graphics library
        # and not the program, and the rest are about our own extensions.
        self.assertEqual(codes - tried, {"path-ambiguous", "texture-minilibx", "texture-xpm42",
                                         "texture-jpeg-bmp", "value-invalid",
                                         "exit-unreachable", "key-missing", "glyph-missing",
                                         "sound-invalid", "demo-invalid", "demo-differs",
                                         "save-invalid", "save-differs", "settings-invalid",
                                         "layer-heading",
                                         "layer-size", "layer-character", "layer-shifted",
                                         "ceiling-low", "cell-buried", "pit-inescapable",
                                         "portal-sides", "pair-incomplete", "channel-unmatched",
                                         "proof-abandoned", "story-unused"})


class CareTest(TesterTest):
    def test_nothing_is_left_after_ctrl_c(self):
        (self.folder / "tmp").mkdir()
        program = self.script("lingerer", "sleep 600 & echo $! $$ > new; mv new ids; wait")
        tester = subprocess.Popen([PROGRAM, "test", program], cwd=self.folder,
                                  env=environment(TMPDIR=str(self.folder / "tmp")))
        self.addCleanup(stop, tester)
        wait_for("the program", (self.folder / "ids").exists)
        children = Path(f"/proc/{tester.pid}/task/{tester.pid}/children").read_text().split()
        self.assertEqual(len(children), 2, "Xvfb and the program")
        self.assertNotEqual(os.listdir(self.folder / "tmp"), [])
        tester.send_signal(signal.SIGINT)
        self.assertEqual(tester.wait(DEADLINE), -signal.SIGINT)
        ids = (self.folder / "ids").read_text().split() + children
        self.assertEqual([one for one in ids if Path("/proc", one).exists()], [])
        self.assertEqual(os.listdir(self.folder / "tmp"), [])

    def test_endless_output_is_cut_short(self):
        self.expect("", "parse/valid/plain", "fail", "hung, printing more than",
                    program=self.script("flood", "exec yes"))

    def test_the_program_runs_here_and_never_sees_the_user_s_display(self):
        program = self.script("spy", 'echo "[$DISPLAY] [$WAYLAND_DISPLAY]" >> seen')
        self.checks("", "--only", "call", program=program, DISPLAY=":4242", WAYLAND_DISPLAY="mine")
        self.assertNotRegex((self.folder / "seen").read_text(), "4242|mine")

    def test_xvfb_starts_where_its_sockets_folder_is_read_only(self):
        """As it is under WSL."""
        inside = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                  'mkdir -p "$0" && mount -t tmpfs -o ro,mode=777 none "$0" && exec "$@"',
                  "/tmp/.X11-unix"]
        if not shutil.which("unshare") or subprocess.run([*inside, "true"]).returncode != 0:
            self.skipTest("needs a mount namespace")
        run = subprocess.run([*inside, PROGRAM, "test", SPECIMEN, "--only", "exit/escape"],
                             cwd=self.folder, env=environment(), capture_output=True, text=True)
        self.assertIn("1 passed", run.stdout)

    def test_without_xvfb_it_runs_what_it_can(self):
        checks = self.checks("colour-256 argc-unchecked", PATH="/nonexistent")
        self.assertEqual(checks["parse/map-open/top"][0], "pass")
        self.assertEqual(list(self.named(checks, "fail")), ["call/no-argument"])
        for name in ("parse/color-range/256", "picture/floor-color", "keys/w"):
            self.assertEqual(checks[name][0], "skip")
            self.assertIn("Xvfb is not installed", checks[name][1])

    @unittest.skipUnless(all(map(shutil.which, TOOLS)), f"needs {', '.join(TOOLS)}")
    def test_on_a_borrowed_display_keys_go_to_the_program_alone(self):
        desktop = Desktop(self.addCleanup)
        scene = self.folder / self.scene(elements=re.sub(r"(\w+\.xpm)", rf"{self.folder}/\1",
                                                         ELEMENTS))
        # It is larger than the window under test, and Esc would end it.
        bystander = desktop.start(SPECIMEN, scene, SPECIMEN="tall")
        wait_for("the bystander", lambda: b"400x600" in desktop.run(
            "xdotool", "getwindowfocus", "getwindowgeometry", check=False))
        checks = self.checks("", "--display", desktop.variables["DISPLAY"],
                             "--only", "parse/valid/plain,keys/w,exit", PATH="/nonexistent")
        self.assertEqual(len(self.named(checks, "pass")), 4, checks)
        self.assertIn("400 by 300", checks["parse/valid/plain"][1])
        self.assertIsNone(bystander.poll())


if __name__ == "__main__":
    main()
