"""`cub3D test` finds faults of memory, and says where in the student's code they are."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import main
from tester import SPECIMEN, TesterTest

FULL = bool(os.environ.get("CUB3D_FULL"))
SOURCES = Path(__file__).resolve().parents[1] / "specimen"
BAD_SCENE, ALLOCATIONS = "parse/map-open/top", "allocations/valid-scene"
BAD_SCENE_IN_VALGRIND, ESCAPE_IN_VALGRIND = "memory/map-open/top", "memory/exit/escape"

CRASHING = """\
static void parse_map(int *cell) {
    *cell = 1;
}
int main(int argc, char **argv) {
    parse_map(argv && argc > 1 ? (int[1]){0} : 0);
    return 1;
}
"""


def needs(*tools):
    return unittest.skipUnless(all(map(shutil.which, tools)), f"needs {' and '.join(tools)}")


def place(function, statement):
    """Where the statement is in the specimen's faults.c, as the tester should write it."""
    lines = (SOURCES / "faults.c").read_text().splitlines()
    start = next(i for i, line in enumerate(lines) if f" {function}(" in line and line[0] != " ")
    number = next(i for i in range(start + 1, len(lines)) if statement in lines[i]) + 1
    return f"{function} (faults.c:{number})"


class MemoryTest(TesterTest):
    def cause(self, traits, only, *options, **more):
        """The one cause of every failure in the run."""
        checks = self.checks(traits, "--only", only, *options, **more)
        self.assertEqual(len(self.report["causes"]), 1, checks)
        return self.report["causes"][0]

    def compile(self, compiler, *options, sources=(CRASHING,)):
        files = [self.write(f"map{i or ''}.c", text) for i, text in enumerate(sources)]
        program = files[0].with_name("student")
        subprocess.run([compiler, *options, "-o", program, *files], check=True)
        return program


class BacktraceTest(MemoryTest):
    def test_crashes_at_one_place_have_one_cause(self):
        cause = self.cause("error-writes-null", "parse/map-open")
        site = place("write_through_null", "*block = 0")
        self.assertEqual((cause["cause"], cause["gravity"]), (f"SIGSEGV in {site}", "crash"))
        self.assertGreater(len(cause["checks"]), 3)
        frames = cause["backtrace"].splitlines()
        self.assertEqual(frames[:2], [site, place("faults_on_bad_scene", "write_through_null")])
        self.assertRegex(frames[-1], r"^main \(main\.c:\d+\)$")

    def test_each_kind_of_crash_has_its_place(self):
        for traits, name, words in [
            ("error-frees-twice", BAD_SCENE, "SIGABRT in free_twice (faults.c:"),
            ("error-recurses", BAD_SCENE, "SIGSEGV in recurse (faults.c:"),
            ("key-hook-crashes", "exit/escape", "SIGSEGV in write_through_null (faults.c:"),
        ]:
            with self.subTest(traits):
                cause = self.cause(traits, name)
                self.assertIn(words, cause["cause"])
                self.assertNotIn("glfw", cause["backtrace"])

    @unittest.skipUnless(os.uname().machine == "x86_64", "needs x86-64")
    def test_a_call_through_null_is_placed_at_the_call(self):
        self.assertEqual(self.cause("error-calls-null", BAD_SCENE)["cause"],
                         "SIGSEGV in " + place("faults_on_bad_scene", "no_function()"))

    def test_a_hang_is_placed_in_its_loop(self):
        for traits in "error-spins", "error-floods":
            with self.subTest(traits):
                cause = self.cause(traits, BAD_SCENE, "--timeout", "1")
                self.assertEqual((cause["cause"], cause["gravity"]),
                                 ("a hang in spin (faults.c)", "hang"))
                self.assertIn(place("faults_on_bad_scene", "spin("), cause["backtrace"])

    def test_a_program_that_does_not_quit_shows_where_it_is(self):
        cause = self.cause("escape-ignored", "exit/escape", "--timeout", "1")
        self.assertIn("main (main.c:", cause["backtrace"])

    @needs("cc")
    def test_a_build_that_lacks_names_or_lines_is_told_how_to_get_them(self):
        for option, title, advice in [("-g0", "SIGSEGV in parse_map", "with -g"),
                                      ("-s", "SIGSEGV", "do not strip")]:
            with self.subTest(option):
                cause = self.cause("", "call/no-argument", program=self.compile("cc", option))
                self.assertEqual(cause["cause"], title)
                self.assertIn(advice, cause["backtrace"])

    @needs("cc", "gdb", "addr2line")
    def test_either_tool_gives_the_line_and_gdb_reads_no_init_file(self):
        program = self.compile("cc", "-g")
        home = self.write(".gdbinit", "quit\n").parent
        for tools in ["addr2line"], ["gdb"], []:
            with self.subTest(tools):
                folder = home / "-".join(["bin", *tools])
                folder.mkdir()
                for tool in ["Xvfb", *tools]:
                    (folder / tool).symlink_to(shutil.which(tool))
                cause = self.cause("", "call/no-argument", program=program, PATH=str(folder),
                                   HOME=str(home))
                self.assertIn("parse_map (map.c:2)\nmain (map.c:5)" if tools else
                              "install binutils or gdb", cause["backtrace"])

    @needs("gcc")
    def test_a_sanitized_program_still_runs_and_its_report_is_placed(self):
        program = self.compile("gcc", "-g", "-fsanitize=address")
        self.assertEqual(self.cause("", "call/no-argument", program=program)["cause"],
                         "SEGV in parse_map (map.c:2)")

    def test_the_probe_is_loaded_from_a_folder_with_a_space_in_its_name(self):
        folder = self.write("a b/empty", "").parent
        for name in "cub3D-test", "cub3D-backtrace.so":
            shutil.copy(Path(os.environ["CUB3D"]).with_name(name), folder)
        run = subprocess.run([folder / "cub3D-test", SPECIMEN, "--only", BAD_SCENE], text=True,
                             capture_output=True, cwd=folder, check=False,
                             env={**os.environ, "SPECIMEN": "error-writes-null"})
        self.assertIn(place("write_through_null", "*block = 0"), run.stdout)


class AllocationTest(MemoryTest):
    def test_checked_allocations_pass_and_a_library_s_own_are_not_failed(self):
        self.expect("library-allocation-unchecked", ALLOCATIONS, "pass", "no crash and no hang")

    def test_an_unchecked_allocation_is_found_at_the_start_and_during_play(self):
        for traits in "allocation-unchecked", "frame-allocation-unchecked":
            with self.subTest(traits):
                checks = self.checks(traits, "--only", ALLOCATIONS)
                self.assertRegex(checks[ALLOCATIONS][1], r"^1 of \d+ allocations")
                self.assertIn(place("use_unchecked_block", "malloc"), checks[ALLOCATIONS][1])
                self.assertEqual(self.report["causes"][0]["cause"],
                                 "SIGSEGV in " + place("use_unchecked_block", "*block = 0"))

    def test_a_hang_for_want_of_memory_fails(self):
        checks = self.checks("no-memory-hangs", "--only", "allocations", "--timeout", "1")
        self.assertEqual(checks[ALLOCATIONS][0], "fail")
        self.assertEqual(self.report["causes"][0]["cause"], "a hang in hang (main.c)")


@needs("valgrind")
class ValgrindTest(MemoryTest):
    def test_each_fault_is_charged_to_its_place(self):
        for traits, name, cause in [
            ("leak-in-dl-function", BAD_SCENE_IN_VALGRIND,
             "a leak in " + place("ft_dl_add", "malloc")),
            ("writes-freed-block", BAD_SCENE_IN_VALGRIND,
             "an invalid access in " + place("write_freed_block", "write(sink")),
            ("keeps-inner-pointer", BAD_SCENE_IN_VALGRIND,
             "a leak in " + place("allocate_block", "malloc")),
            ("key-hook-reads-freed", ESCAPE_IN_VALGRIND,
             "an invalid access in " + place("read_freed_block", "(void)*")),
            ("error-writes-null", BAD_SCENE_IN_VALGRIND,
             "SIGSEGV in " + place("write_through_null", "*block = 0")),
            ("leak-on-error", BAD_SCENE_IN_VALGRIND, "a leak in "),
            ("leak-on-exit", "memory/exit/close", "a leak in "),
            ("read-past-block", ESCAPE_IN_VALGRIND, "an invalid access in main (main.c:"),
        ][:None if FULL else 4]:
            with self.subTest(traits):
                self.assertIn(cause, self.cause(traits, name, "--valgrind")["cause"])

    def test_a_library_s_leak_passes(self):
        self.expect("library-leaks", ESCAPE_IN_VALGRIND, "pass", "apart from the graphics",
                    "--valgrind")

    def test_memory_that_is_still_reachable_is_a_note(self):
        self.expect("keeps-block", BAD_SCENE_IN_VALGRIND, "note", "not freed", "--valgrind")

    @needs("clang")
    def test_a_leak_never_passes_for_debug_information_that_valgrind_cannot_read(self):
        sources = ["#include <stdlib.h>\nint main(void) { return malloc(9) != 0; }\n",
                   "int one(void) { return 1; }\n", "int two(void) { return 2; }\n"]
        name = "memory/call/no-argument"
        program = self.compile("clang", "-gdwarf-5", sources=sources)
        result, detail = self.checks("", "--only", name, "--valgrind", program=program)[name]
        # Valgrind reads it from version 3.20 on.
        self.assertIn({"skip": "-gdwarf-4", "fail": "a leak"}[result], detail)
        program = self.compile("clang", "-gdwarf-4", sources=sources)
        self.expect("", name, "fail", "in main (map.c:2)", "--valgrind", program=program)


if __name__ == "__main__":
    main()
