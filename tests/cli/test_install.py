"""An installation, used after it has been moved: the program, the library and the package."""

import os
import re
import shutil
import subprocess
import unittest

from harness import FULL, PROGRAM, ROOT, SANITIZED, ProgramTest, environment, main

BUILD = PROGRAM.parent


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"there is no {tool}")


@unittest.skipIf(SANITIZED, "a sanitized build is never installed")
class Installed(ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "moved"
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        (self.folder / "first").rename(self.prefix)
        self.program = self.prefix / "bin/cub3D"

    def call(self, *command):
        env = environment(PKG_CONFIG_PATH=f"{self.prefix}/lib/pkgconfig",
                          PATH=f"{self.prefix}/bin:{os.environ['PATH']}")
        result = subprocess.run(command, cwd=self.folder, env=env, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout.decode("latin-1")

    def example(self, name):
        source = ROOT / "examples" / f"{name}.c"
        self.assertLess(len(source.read_text().splitlines()), 80)
        flags = self.call("pkg-config", "--cflags", "--libs", "cub3d").split()
        self.call("cc", source, *flags, "-o", name)
        return self.call(f"./{name}", self.scene())

    def test_the_campaign_comes_along(self):
        self.call(self.program, "campaign", "--save", "--size", "32x20")
        first_level = ROOT / "assets/campaign/1-gate.cub"
        self.succeed("render", first_level, "--size", "32x20", "-o", "a.bmp")
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("cub3D.bmp", "a.bmp")))
        self.assertNotIn("libcub3d", self.call("ldd", self.program))

    @unittest.skipUnless((BUILD / "cub3D-test").exists(), "it needs Xlib")
    def test_the_tester_comes_along(self):
        self.assertIn("keys/w\n", self.call("cub3D", "test", "any", "--list"))

    def test_the_examples(self):
        self.assertEqual(sorted(path.stem for path in (ROOT / "examples").glob("*.c")),
                         ["check", "draw", "step"])
        self.assertEqual(self.example("check"), "valid\n")
        self.succeed("render", "room.cub", "--size", "640x360", "-o", "a.ppm")
        self.assertEqual(self.example("draw").encode("latin-1")[-640 * 360 * 3:],
                         (self.folder / "a.ppm").read_bytes()[-640 * 360 * 3:])
        self.assertEqual(re.findall(r"at (\S+)", self.example("step")),
                         ["2.5,1.2", "3.8,1.2", "3.8,3.8", "1.2,3.8"])

    @needs("c++")
    def test_the_cmake_package_serves_cpp(self):
        self.write("user/main.cpp", "#include <cub3d.h>\nint main() { cub_scene *s;\n"
                   'return cub_scene_load("room.cub", nullptr, nullptr, &s); }\n')
        self.write("user/CMakeLists.txt", """\
cmake_minimum_required(VERSION 3.22)
project(user CXX)
find_package(cub3d 0.1 REQUIRED)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
foreach(kind cub3d static)
    add_executable(with-${kind} main.cpp)
    target_link_libraries(with-${kind} cub3d::${kind})
endforeach()
""")
        self.call("cmake", "-S", "user", "-B", "built", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.call("cmake", "--build", "built")
        self.scene()
        self.call("built/with-cub3d")
        self.call("built/with-static")

    def test_the_libraries_have_the_public_names_and_no_others(self):
        promised = set(re.findall(r"(?m)^\w+", (ROOT / "packaging/exports.txt").read_text()))
        headers = "".join(path.read_text() for path in self.prefix.glob("include/cub3d/*.h"))
        declared = re.findall(r"\b(cub_\w+)\(", re.sub(r"//.*", "", headers))
        self.assertEqual(set(declared), promised)
        for option, library in (("--dynamic", "libcub3d.so"), ("--extern-only", "libcub3d.a")):
            listed = self.call("nm", "--defined-only", option, self.prefix / "lib" / library)
            self.assertEqual(set(re.findall(r"(?m)^\w+ \w (\S+)$", listed)), promised)

    def commands(self):
        listed = self.call(self.program, "--help").split("\nCommands")[1].split("\n\n")[0]
        return re.findall(r"(?m)^  (\w+)", listed)

    @needs("scdoc")
    def test_the_manual_page_has_every_command_and_option(self):
        page = (self.prefix / "share/man/man6/cub3D.6").read_text().replace("\\-", "-")
        for command in self.commands():
            self.assertIn(f"\\fB{command}\\fR", page)
            for option in re.findall(r"  (--[a-z-]+)", self.call(self.program, command, "--help")):
                self.assertIn(option, page)

    def test_bash_completion(self):
        self.scene()
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_cub3D cub3D "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        for words, expected in (("r", "render replay room.cub"), ("check --fi", "--fix"),
                                ("check --deny map-o", "map-open map-open-unreachable"),
                                ("explain cr", "crlf"), ("room.cub --rules f", "flood")):
            offered = self.call("bash", "-c", script,
                                self.prefix / "share/bash-completion/completions/cub3D", "cub3D",
                                *words.split())
            self.assertEqual(offered.strip(), expected)

    @needs("zsh")
    def test_zsh_completion(self):
        # Outside a line editor, these stand in for zsh's own and print what they are offered.
        script = ('compadd() { print -rl -- $@ }; _describe() { print -rl -- ${(P)2} }; '
                  '_files() { :; }; words=($@); CURRENT=$#; PREFIX=$words[-1]; '
                  'autoload _cub3D; _cub3D')
        functions = self.prefix / "share/zsh/site-functions"
        for words, expected in (("r", "render:Draw"), ("check --", "--fix:first"),
                                ("check --deny m", "map-open\n")):
            self.assertIn(expected, self.call("zsh", "-fc", f"fpath=({functions}); {script}", "zsh",
                                              "cub3D", *words.split()))

    def test_uninstalling_leaves_only_what_the_user_added(self):
        mine = self.write("moved/share/cub3D/campaign/mine.cub", "")
        self.call(ROOT / "tools/uninstall", BUILD, self.prefix)
        self.assertEqual([path for path in self.prefix.rglob("*") if not path.is_dir()], [mine])

    @needs("lintian")
    def test_the_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("*.deb")
        self.assertIn("./usr/bin/cub3D\n", self.call("dpkg-deb", "--contents", package))
        self.assertRegex(self.call("dpkg-deb", "--field", package, "Depends"), "jansson.*png")
        if FULL:
            self.call("lintian", "--fail-on", "error", package)


if __name__ == "__main__":
    main()
