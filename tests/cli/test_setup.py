"""tools/setup and tools/progress, in a clone of their own. apt, sudo, brew and conda are mocks."""

import io
import os
import pty
import shutil
import subprocess
import tarfile
import unittest

from harness import DEADLINE, PROGRAM, ROOT, ProgramTest, main

# The PATH of a test has only these and its mocks, so it can reach no real package manager.
UTILITIES = """awk basename cat chmod cp cut dirname echo env find fold grep gzip head ln mkdir
               mktemp mv readlink realpath rm sed sort stty tail tar tee touch tr xargs""".split()

# An archive of packages, each made when it is asked for.
APT_GET = r"""
lists=system
[ "$1" != --config-file ] ||
    { lists=$(sed -n 's/^Dir::State::Lists "\(.*\)";/\1/p' "$2"); shift 2; }
action=$1; shift
if [ $action = update ]; then
    [ "$lists" = system ] || find "$lists" -type f -delete
    exit
fi
[ "$lists" != system ] || [ -z "$STALE" ] || { echo 'E: 404 Not Found'; exit 100; }
for name; do
    [ "$name" != "$BROKEN" ] || { echo "E: Unable to locate package $name"; exit 100; }
done
case "$action $1" in
'install --simulate')
    printf 'Inst %s\n' 'libnew1 (2 Debian)' 'libold1 [1] (2 Debian)' 'dbus (2 Debian)' ;;
install*)
    for name; do echo "Setting up $name"; echo "$name" >>"$HOME/installed"; done ;;
download*)
    for name; do
        tree=$HOME/tree/$name; lib=$tree/usr/lib/cpu-linux-gnu
        mkdir -p "$lib/pkgconfig" "$tree/usr/bin" "$tree/usr/share/doc"
        case $name in
        xvfb) printf 'a\0/usr/bin\0/usr/bin/b\0' >"$tree/usr/bin/Xvfb" ;;
        valgrind) mkdir -p "$tree/usr/libexec/valgrind"
                  touch "$tree/usr/bin/valgrind" "$tree/usr/libexec/valgrind/helgrind-cpu-linux" \
                        "$tree/usr/libexec/valgrind/memcheck-cpu-linux"
                  printf '#!/bin/sh\nprintf "%%s\\n" "$VALGRIND_LIB" "$@"' \
                      >"$tree/usr/bin/valgrind.bin"
                  chmod +x "$tree"/usr/bin/* ;;
        libc6-dbg=*) [ -z "$OLD_LIBC" ] || exit 100
                     name=libc6-dbg; touch "$lib/ab.debug" ;;
        libc6) touch "$lib/ld-linux.so.1" ;;
        libc6-dbg) touch "$lib/cd.debug" ;;
        *-dev) ln -sf "/usr/lib/cpu-linux-gnu/$name.so.1.2.3" "$lib/$name.so"
               printf 'libdir=/usr/lib/cpu-linux-gnu\nRequires.private: x\n' \
                   >"$lib/pkgconfig/$name.pc" ;;
        esac
        tar -cf "${name}_2.deb" -C "$tree" .
    done ;;
esac
"""

DPKG_QUERY = """
case $* in
*Version*) echo 1 ;;
*) sed 's/^/installed cpu /' "$HOME/installed" ;;
esac
"""

BREW = """
case $1 in
list) grep -x "$3" "$HOME/installed" ;;
install) shift
         [ "$1" != "$BROKEN" ] || { echo "Error: no bottle for $1"; exit 1; }
         printf '%s\\n' "$@" >>"$HOME/installed" ;;
--cache) echo "$HOME/mlpack.tar.gz" ;;
esac
"""

CONDA = """
case " $* " in
*" $BROKEN "*) exit 1 ;;
*mlpack=*) mkdir -p "$4/include/mlpack/core/stb/bundled"
           echo stb >"$4/include/mlpack/core/stb/bundled/stb_image.h" ;;
*) mkdir -p "$4/bin"
   case $* in *xvfb*) set -- "$4/bin/Xvfb" ;; *valgrind) set -- "$4/bin/valgrind" ;; *) exit ;; esac
   touch "$1" && chmod +x "$1" ;;
esac
"""


class InClone(ProgramTest):
    def setUp(self):
        super().setUp()
        self.clone = self.folder.resolve() / "clone"
        self.deps = self.clone / ".deps"
        shutil.copytree(ROOT / "tools/setup.d", self.clone / "tools/setup.d")
        for name in ("setup", "progress"):
            shutil.copy(ROOT / "tools" / name, self.clone / "tools")
        self.write("installed", "")
        self.write("calls", "")
        self.mock("id", 'case $1 in -u) echo "${USER_ID-1000}" ;; *) echo "student $GROUP" ;; esac')
        self.mock("uname", "echo Linux")
        self.mock("cc", "echo cpu-linux-gnu")
        for name in UTILITIES:
            (self.folder / "bin" / name).symlink_to(shutil.which(name))

    def mock(self, name, script):
        text = f'#!/bin/sh\necho "{name} $*" >>"$HOME/calls"\n{script}\n'
        self.write(f"bin/{name}", text).chmod(0o755)

    def calls(self, start):
        lines = (self.folder / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]

    def call(self, *command, status=0, terminal=False, **variables):
        stdin = subprocess.DEVNULL
        if terminal:
            ours, stdin = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, stdin)
        env = {"PATH": self.folder / "bin", "HOME": self.folder, "TMPDIR": self.folder,
               "BROKEN": "nothing", **variables}
        result = subprocess.run(command, env=env, stdin=stdin, stdout=subprocess.PIPE, text=True,
                                stderr=subprocess.STDOUT, timeout=DEADLINE)
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def setup(self, goal="build", **options):
        return self.call(self.clone / "tools/setup", goal, **options)


@unittest.skipUnless(os.uname().sysname == "Linux", "it needs GNU tar and sed")
class Debian(InClone):
    def setUp(self):
        super().setUp()
        self.mock("apt-get", APT_GET)
        self.mock("apt-cache", "echo 'Depends: libnew1 (= 2), libother-dev (= 2), libloose1'")
        self.mock("apt-config", "")
        self.mock("dpkg", "echo cpu")
        self.mock("dpkg-query", DPKG_QUERY)
        self.mock("dpkg-deb", 'cat "$2"')
        self.mock("patchelf", "exit 1")
        self.mock("sudo", "exit 1")

    def unpacked(self):
        return (self.deps / "packages").read_text().split()

    def test_root_installs_only_what_is_missing(self):
        self.write("installed", "cmake\n")
        shown = self.setup(USER_ID="0")
        self.assertNotIn("Setting up", shown)
        self.assertIn(" libsdl2-dev", self.calls("apt-get install")[0])
        self.assertNotIn("cmake", "".join(self.calls("apt-get")))
        self.assertEqual((self.calls("sudo"), self.deps.exists()), ([], False))
        self.assertEqual(self.setup(), "")
        self.assertEqual(self.calls("sudo"), [])

    def test_root_goes_on_without_an_optional_package_except_for_the_tests(self):
        self.assertIn("Going on without scdoc.", self.setup(USER_ID="0", BROKEN="scdoc"))
        self.assertIn("xvfb\n", (self.folder / "installed").read_text())
        self.assertIn("E: Unable to locate package scdoc",
                      self.setup("test", USER_ID="0", BROKEN="scdoc", status=100))

    def test_only_an_administrator_at_a_terminal_is_asked_for_a_password(self):
        for group, terminal, asked in (("sudo-less", True, 0), ("sudo", False, 0),
                                       ("sudo", True, 1)):
            self.write("calls", "")
            shutil.rmtree(self.deps, ignore_errors=True)
            self.setup(GROUP=group, terminal=terminal)
            self.assertEqual(len(self.calls("sudo")) - len(self.calls("sudo -n ")), asked)
            self.assertIn("libsdl2-dev", self.unpacked())

    def test_sudo_is_used_where_it_works(self):
        self.mock("sudo", '[ "$1" = -n ] || "$@"')
        self.setup()
        self.assertIn("libsdl2-dev\n", (self.folder / "installed").read_text())
        self.assertFalse(self.deps.exists())

    def test_without_root_only_missing_libraries_are_downloaded_and_only_once(self):
        self.write("installed", "libpng-dev\n")
        self.assertLess(len(self.setup().splitlines()), 10)
        self.assertEqual({"libnew1"}, {"libnew1", "libold1", "dbus", "libpng-dev", "libother-dev"}
                         & set(self.unpacked()))
        self.assertEqual(self.calls("apt-get --config-file"), [])
        self.write("calls", "")
        self.assertEqual((self.setup(), self.calls("apt-get"), self.calls("sudo")), ("", [], []))

    def test_stale_lists_are_fetched_once_into_a_private_folder(self):
        self.setup(STALE="yes")
        self.assertEqual(sum(call.endswith(" update") for call in self.calls("apt-get")), 1)
        self.assertEqual(self.calls("apt-get update"), [])
        self.assertIn("valgrind", self.unpacked())

    def test_without_root_only_a_required_package_stops_it(self):
        self.assertIn("E: Unable to locate package libstb-dev",
                      self.setup(BROKEN="libstb-dev", status=1))
        self.assertIn("Going on without Xvfb.", self.setup(BROKEN="xvfb"))
        self.assertEqual({"valgrind"}, {"xvfb", "valgrind"} & set(self.unpacked()))

    def test_nothing_unpacked_points_at_usr(self):
        self.setup()
        self.assertEqual(os.readlink(self.deps / "lib/libpng-dev.so"), "libpng-dev.so.1")
        self.assertEqual((self.deps / "lib/pkgconfig/libpng-dev.pc").read_text(),
                         "libdir=${pcfiledir}/../../lib\n")
        self.assertEqual((self.deps / "libexec/Xvfb").read_bytes(), b"a\0\0usr/bin\0/usr/bin/b\0")
        self.assertEqual(os.listdir(self.deps / "libexec/valgrind"), ["memcheck-cpu-linux"])
        self.assertEqual(len(list(self.deps.glob("debug/**/cpu-linux-gnu/ab.debug"))), 1)

    def test_valgrind_gets_the_archives_libc_if_the_systems_has_no_symbols(self):
        self.setup(OLD_LIBC="yes")
        libc = self.deps / "libc/lib"
        self.assertTrue((libc / "cd.debug").exists())
        self.assertEqual(self.call(self.deps / "bin/valgrind", "-q", "./a", "b c").splitlines(),
                         [f"{self.deps}/libexec/valgrind",
                          f"--extra-debuginfo-path={self.deps}/debug", "-q",
                          f"{libc}/ld-linux.so.1", "--library-path", str(libc), "./a", "b c"])

    def test_no_compiler_is_explained(self):
        (self.folder / "bin/cc").unlink()
        self.assertIn("There is no C compiler", self.setup(status=1))


class WithoutApt(InClone):
    def homebrew(self):
        self.mock("brew", BREW)
        with tarfile.open(self.folder / "mlpack.tar.gz", "w:gz") as archive:
            for name in ("stb_image_write.h", "stb_image.h"):
                member = tarfile.TarInfo(f"mlpack/src/bundled/{name}")
                member.size = len(name)
                archive.addfile(member, io.BytesIO(name.encode()))

    def test_homebrew_installs_what_is_missing_and_only_once(self):
        self.homebrew()
        self.write("installed", "cmake\nopusfile\n")
        self.assertIn("Going on without sdl2_mixer.", self.setup(BROKEN="sdl2_mixer"))
        self.assertEqual(self.calls("brew install"), [f"brew install {names}" for names in (
            "pkgconf libpng jansson sdl2", "sdl2_mixer", "libvorbis", "scdoc")])
        self.assertEqual((self.deps / "include/stb/stb_image.h").read_text(), "stb_image.h")
        self.assertEqual(self.setup(), "Installing sdl2_mixer\n")

    def test_a_failure_of_homebrew_shows_its_log(self):
        self.homebrew()
        self.assertIn("Error: no bottle for cmake", self.setup(BROKEN="cmake", status=1))

    def test_conda_brings_the_testers_tools_if_it_can(self):
        self.mock("micromamba", CONDA)
        self.assertIn("Going on without valgrind.", self.setup(BROKEN="valgrind"))
        self.assertEqual(os.listdir(self.deps / "bin"), ["Xvfb"])
        self.assertIn("Going on without zig", self.setup("macos", BROKEN="zig=0.15"))
        self.assertEqual((self.deps / "bin/valgrind").resolve(), self.clone / ".conda/bin/valgrind")

    def test_with_no_package_manager_it_names_the_packages(self):
        self.assertIn("libsdl2-dev", self.setup())

    def test_an_unknown_method(self):
        self.assertIn("must be apt, unpack, brew or conda", self.setup(METHOD="yum", status=2))


class Progress(InClone):
    def progress(self, script, **options):
        return self.call(self.clone / "tools/progress", "Step 1", "/bin/sh", "-c", script,
                         **options)

    def test_success_is_one_line(self):
        self.assertEqual(self.progress("echo a; echo b >&2"), "Step 1\n")
        self.assertEqual((self.clone / "build/logs/step-1.log").read_text(), "a\nb\n")
        self.assertEqual(self.progress("echo a", VERBOSE="1"), "a\n")

    def test_failure_shows_the_log_and_keeps_the_status(self):
        self.assertEqual(self.progress("echo why; echo '[ 50%] Built'; exit 7", status=7),
                         "Step 1\nwhy\nThat failed. The whole log is in "
                         f"{self.clone}/build/logs/step-1.log\n")

    def test_a_warning_is_not_hidden(self):
        self.assertEqual(self.progress("echo a.c:1:2: warning: x"), "Step 1\na.c:1:2: warning: x\n")


@unittest.skipUnless((PROGRAM.parent / "cub3D-test").exists(), "it needs Xlib")
class Tester(InClone):
    def test_it_finds_the_tools_beside_itself(self):
        tester = shutil.copy(PROGRAM.parent / "cub3D-test", self.clone)
        command = (tester, shutil.which("false"), "--valgrind", "--only", "memory/exit/close")
        self.assertIn("--valgrind needs valgrind", self.call(*command, status=2))
        self.mock("valgrind", "")
        (self.deps / "bin").mkdir(parents=True)
        (self.folder / "bin/valgrind").rename(self.deps / "bin/valgrind")
        self.assertNotIn("--valgrind needs valgrind", self.call(*command, status=3))


if __name__ == "__main__":
    main()
