"""What `cub3D test` writes: it replaces only its own report, and a signal leaves nothing."""

import os
import signal
import subprocess
from pathlib import Path

from desktop import stop, wait_for
from harness import DEADLINE, PROGRAM, environment, main
from test_outputs import like_a_foreground_job
from tester import SPECIMEN, TesterTest

QUICK = ("--only", "call/no-argument")
# How the reports of release 0.1.0 begin.
RELEASED = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cub3D test</title>
<style>
:root { color-scheme: light dark; --page: #f6f5f2; --card: #fff; --ink: #22232a;
"""


class Outputs(TesterTest):
    def setUp(self):
        super().setUp()
        self.program = self.script("program", "touch ran; echo Error; exit 1")

    def test_another_page_is_kept_and_nothing_is_run(self):
        for text in "<h1>My site</h1>", "", RELEASED.replace("cub3D test", "cub3D test notes"):
            page = self.write("site/index.html", text)
            self.assertIn("not a report", self.refuse(2, "test", self.program, "--report", "site"))
            self.assertEqual(page.read_text(), text)
            self.assertEqual(os.listdir(page.parent), ["index.html"])
        self.assertFalse((self.folder / "ran").exists())

    def test_so_is_one_that_appears_during_the_run(self):
        program = self.script("builder", "echo mine > site/index.html; echo Error; exit 1")
        result = self.run_tester("", *QUICK, "--report", "site", program=program)
        self.assertEqual(result.returncode, 1)
        self.assertIn("not a report", result.stderr)
        self.assertEqual((self.folder / "site/index.html").read_text(), "mine\n")

    def test_a_report_of_ours_is_replaced(self):
        page = self.write("out/index.html", RELEASED)
        for name in "call/no-argument", "parse/map-open/top":
            self.run_tester("", "--only", name, "--report", "out", program=self.program)
            self.assertIn(name, page.read_text())

    def test_standard_output_is_neither_the_program_nor_the_report(self):
        page = self.write("out/index.html", RELEASED)
        for path, words in (self.program, "reads"), (page, "the same file"):
            before = path.read_bytes()
            with path.open("ab") as out:
                self.assertIn(words,
                              self.refuse(2, "test", self.program, "--report", "out", stdout=out))
            self.assertEqual(path.read_bytes(), before)

    def test_a_closed_standard_error_loses_no_report(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        result = self.cub3d("test", self.program, *QUICK, "--report", "out", "--keep", "kept",
                            stderr=writer)
        self.assertIn("0 failed", result.stdout)
        self.assertIn("call/no-argument", (self.folder / "out/index.html").read_text())

    def test_no_signal_leaves_a_file_or_a_process(self):
        def is_running(pid):
            try:
                return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
            except (FileNotFoundError, ProcessLookupError):
                return False

        temporary = self.folder / "tmp"
        temporary.mkdir()
        program = self.script("lingerer", "sleep 600 & echo $! $$ > new; mv new ids; wait")
        for number in signal.SIGUSR1, signal.SIGALRM, signal.SIGRTMAX, signal.SIGABRT:
            (self.folder / "ids").unlink(missing_ok=True)
            tester = subprocess.Popen([PROGRAM, "test", program, "--report", temporary / "out"],
                                      cwd=self.folder, env=environment(TMPDIR=str(temporary)),
                                      preexec_fn=like_a_foreground_job)
            self.addCleanup(stop, tester)
            wait_for("the program", (self.folder / "ids").exists)
            ids = (self.folder / "ids").read_text().split()
            ids += Path(f"/proc/{tester.pid}/task/{tester.pid}/children").read_text().split()
            tester.send_signal(number)
            self.assertEqual(tester.wait(DEADLINE), -number)
            wait_for("its children to end", lambda: not any(map(is_running, ids)))
            self.assertEqual(os.listdir(temporary), [])


class Limits(TesterTest):
    def test_error_counts_after_much_other_output(self):
        program = self.script("talker", f'seq 100000; seq 100000 >&2; exec "{SPECIMEN}" "$@"')
        self.expect("", "parse/map-open/top", "pass", "rejected", program=program)

    def test_a_long_working_directory(self):
        deep = self.write("/".join(["folder" * 10] * 6) + "/note", "").parent
        result = self.cub3d("test", SPECIMEN, "--only", "parse/valid", cwd=deep)
        self.assertRegex(result.stdout, r" 0 failed.* 0 skipped")


if __name__ == "__main__":
    main()
