"""`cub3D test FOLDER` on a small project, whose Makefile and sources each case changes."""

import os
import shutil
import unittest

from harness import FULL, main
from tester import SPECIMEN, TesterTest

MAKEFILE = """\
NAME = cub3D
CFLAGS = -Wall -Wextra -Werror -O2 -I include
all: $(NAME)
$(NAME): main.o libft/libft.a graphics/libmlx.a
\t@cc $^ -lm -o $@
%.o: %.c
\t@cc $(CFLAGS) -c $< -o $@
libft/libft.a: libft/used.o libft/unused.o
\t@ar rc $@ $^
graphics/libmlx.a:
\t@cd graphics && cc -c *.c && ar rc libmlx.a *.o
clean:
\t@rm -f *.o libft/*.o
fclean: clean
\t@rm -f $(NAME) libft/libft.a
re: fclean all
.PHONY: all clean fclean re
"""

# An optimiser makes puts of this printf, and memset of the structure and of the loop in libft.
MAIN = """\
#include "cub.h"
int main(int argc, char **argv) {
    struct { char cells[4096]; } map = {{0}};
    ft_bzero(map.cells, argc);
    printf("Error\\n");
    /* call */
    return mlx_init(argv[0]) + map.cells[argc] + (int)floor(tan(argc));
}
"""

SOURCES = {
    "main.c": MAIN,
    "include/cub.h": "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                     "#include <string.h>\n#include <unistd.h>\n"
                     "void ft_bzero(char *bytes, int count);\nint mlx_init(char *name);\n",
    "libft/used.c": "void ft_bzero(char *bytes, int count) { while (count--) *bytes++ = 0; }\n",
    "libft/unused.c": "#include <unistd.h>\nvoid ft_nap(void) { sleep(1); }\n",
    "graphics/mlx_int_anti_resize_win.c":
        "#include <stdlib.h>\nint mlx_init(char *name) { return !getenv(name); }\n",
}


@unittest.skipUnless(shutil.which("make") and shutil.which("cc"), "needs make and cc")
class ProjectTest(TesterTest):
    def project(self, old="", new="", call=""):
        self.assertIn(old, MAKEFILE)
        shutil.rmtree(self.folder / "my project", ignore_errors=True)
        for name, text in {**SOURCES, "Makefile": MAKEFILE.replace(old, new)}.items():
            (self.folder / "my project" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"my project/{name}", text.replace("/* call */", call))
        return self.folder / "my project"

    def verdict(self, name, result, words, *options, **variables):
        self.expect("", f"project/{name}", result, words, *options, program="my project",
                    **variables)

    def contents(self, folder):
        return {path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes())
                for path in [folder, *folder.rglob("*")]}


class Verdicts(ProjectTest):
    def test_a_right_project_passes_and_is_not_changed(self):
        folder = self.project()
        before = self.contents(folder)
        checks = self.checks("", "--only", "project", program="my project")
        checks.pop("project/norm")
        self.assertEqual(self.named(checks, "fail", "note", "skip"), {})
        self.assertEqual(len(checks), 10)
        self.assertIn("all 3 source files", checks["project/flags"][1])
        self.assertEqual(self.contents(folder), before)

    def test_each_fault_of_a_makefile(self):
        cases = [
            ("-Wextra ", "", "flags", "fail", "libft/unused.c is compiled without -Wextra"),
            ("NAME = cub3D", "NAME = cub3d", "name", "fail", "called cub3d"),
            (".PHONY:", ".PHONY: $(NAME)", "no-relink", "fail", "links the program again"),
            ("\nre: fclean all\n.PHONY: all clean fclean re", "", "rule/re", "fail", "no rule"),
            ("re: fclean all", "re: all", "rule/re", "fail", "does not build"),
            ("-O2", "-Wno-unused", "flags", "note", "-Wno-unused"),
            (" libft/*.o", "", "rule/clean", "note", "leaves libft/used.o"),
            ("rm -f $(NAME)", "rm -f", "rule/fclean", "note", "leaves cub3D"),
            ("rm -f *.o", "rm absent *.o", "rule/clean", "fail", "absent"),
            ("@cc $(CFLAGS)", f"@{shutil.which('cc')} $(CFLAGS)", "flags", "skip", "not seen"),
            ("all: $(NAME)\n$(NAME): main.o libft/libft.a graphics/libmlx.a\n\t@cc $^ -lm -o $@",
             "all: main.o libft/libft.a graphics/libmlx.a\n\t@cc $^ -lm -o $(NAME)",
             "rule/name", "fail", "no rule 'cub3D'"),
        ]
        for old, new, *expected in cases if FULL else cases[:5]:
            with self.subTest(new):
                self.project(old, new)
                self.verdict(*expected)

    def test_functions_are_judged_as_they_were_written(self):
        cases = [("usleep(1);", "fail", "usleep (main.c)"),
                 ("map.cells[0] = (char)strlen(\"folded\");", "fail", "strlen (main.c)"),
                 ("memset(&map, 1, 2);", "fail", "memset (main.c)"),
                 ("sscanf(argv[0], \"%d\", &argc);", "fail", "calls sscanf"),
                 ("argc = abs(argc);", "note", "abs (main.c)")]
        for call, result, words in cases if FULL else cases[:2]:
            with self.subTest(call):
                self.project(call=call)
                self.verdict("functions", result, words)

    def test_a_warning_fails_the_build_and_the_rest_is_still_judged(self):
        self.project(call="int unused;")
        checks = self.checks("", "--only", "project/build,project/name", program="my project")
        self.assertRegex(checks["project/build"][1], "main.c:6:.*unused")
        self.assertEqual([result for result, _ in checks.values()], ["fail", "pass"])

    def test_a_failed_build_is_reported_whatever_was_asked_for(self):
        self.project(call="not C")
        run = self.run_tester("", "--only", "picture", program="my project")
        self.assertEqual(run.returncode, 1)
        self.assertIn("the project does not build [blocking]", run.stdout)
        self.assertIn("not C", run.stdout)

    def test_the_bonus_rule(self):
        call = '\n#ifdef BONUS\nusleep(1);\n#endif\n'
        self.project(call=call)
        self.verdict("rule/bonus", "fail", "no rule 'bonus'", "--bonus")
        self.project("clean:\n", "bonus: CFLAGS += -DBONUS\nbonus: all\nclean:\n", call)
        self.verdict("rule/bonus", "note", "until make clean", "--bonus")
        self.project("clean:\n", "bonus: all\nclean:\n", "usleep(1);")
        self.verdict("functions", "note", "usleep", "--bonus")

    def test_norminette_gets_the_student_s_own_files(self):
        self.project()
        (self.folder / "bin").mkdir()
        search = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        self.script("bin/norminette", 'test "$*" = "./include/cub.h ./libft/unused.c ./libft/used.c'
                    ' ./main.c"')
        self.verdict("norm", "pass", "all 4 files", PATH=search)
        self.script("bin/norminette", r"printf 'cub.h: OK!\nmain.c: Error!\nError: TOO_MANY_LINES "
                    r"(line: 30, col: 1):\tFunction has more than 25 lines\n'; exit 1")
        self.verdict("norm", "fail", "main.c: Error: TOO_MANY_LINES (line: 30", PATH=search)


class Copying(ProjectTest):
    def test_full_paths_and_links_lead_into_the_copy(self):
        folder = self.project("clean:\n", f"clean:\n\trm '{self.folder}/my project/notes'\n"
                                          "\ttouch link/made\n")
        self.write("my project/notes", "mine")
        (folder / "link").symlink_to(folder / "libft")
        before = self.contents(folder)
        self.verdict("rule/clean", "pass", "removes the objects")
        self.assertEqual(self.contents(folder), before)

    def test_what_an_earlier_build_left_is_built_again(self):
        self.project(call="usleep(1);")
        for name in "main.o", "libft/used.o", "libft/unused.o":
            self.write(f"my project/{name}", "stale")
        self.verdict("functions", "fail", "usleep")

    def test_the_program_runs_in_the_copy_and_the_report_goes_where_it_was_asked(self):
        folder = self.project("@cc $^ -lm -o $@", f"@cp '{SPECIMEN}' $@")
        before = self.contents(folder)
        self.expect("", "exit/escape", "pass", "Esc ends it", "--report", "out", program=folder)
        self.assertEqual(os.listdir(self.folder / "out"), ["index.html"])
        self.assertEqual(self.contents(folder), before)

    def test_a_huge_folder_is_refused(self):
        with open(self.project() / "film", "wb") as film:
            film.truncate(3 << 30)
        self.assertIn("too large to copy", self.refuse(2, "test", "my project"))


if __name__ == "__main__":
    main()
