"""An installation, used after it has been moved: the program, the library and the package."""

import os
import re
import shutil
import subprocess
import unittest

from desktop import CLOSE_WINDOW, TOOLS, Desktop, Game, stop, wait_for
from harness import ELEMENTS, FULL, PROGRAM, ROOT, SANITIZED, WALLS, ProgramTest, environment, main
from test_manual import Tutorials

BUILD = PROGRAM.parent


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"there is no {tool}")


@unittest.skipIf(SANITIZED, "a sanitized build is never installed")
class Installed(Tutorials, ProgramTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "moved"
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        (self.folder / "first").rename(self.prefix)
        self.executable = self.prefix / "bin/cub3D"
        self.docs = self.prefix / "share/doc/cub3d/docs"

    def call(self, *command):
        env = environment(PKG_CONFIG_PATH=f"{self.prefix}/lib/pkgconfig",
                          PATH=f"{self.prefix}/bin:{os.environ['PATH']}")
        result = subprocess.run(command, cwd=self.folder, env=env, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout.decode("latin-1")

    def build_example(self, name):
        """Builds it with the packages that its first comment names."""
        source = ROOT / "examples" / f"{name}.c"
        text = source.read_text()
        self.assertLess(len(text.splitlines()), 170)
        query = re.search(rf"cc {name}\.c \$\((pkg-config .*)\) -o {name} ", text)[1]
        self.call("cc", source, *self.call(*query.split()).split(), "-o", name)
        return self.folder / name

    def example(self, name):
        return self.call(self.build_example(name), self.scene())

    def two_levels(self):
        """An item and an exit, and then an enemy that cannot be passed and the last exit."""
        self.scene("last.cub", "11111111\n1E000gX1\n11111111\n",
                   ELEMENTS + "TILE g enemy texture=no.xpm speed=0 health=15\nTILE X exit\n")
        return self.scene("first.cub", "111111\n1E0+X1\n111111\n", ELEMENTS +
                          "TILE + item texture=no.xpm score=1\nTILE X exit next=last.cub\n")

    def test_the_campaign_comes_along(self):
        self.call(self.executable, "campaign", "--save", "--size", "32x20")
        first_level = ROOT / "assets/campaign/1-gate.cub"
        self.succeed("render", first_level, "--size", "32x20", "-o", "a.bmp")
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("cub3D.bmp", "a.bmp")))
        self.assertNotIn("libcub3d", self.call("ldd", self.executable))

    def test_the_manual_comes_along_with_all_that_it_links_to(self):
        top = self.docs.parent
        links = [page.parent / link for page in top.rglob("*.md")
                 for link in re.findall(r"\]\(([\w/.-]+)[#)]", page.read_text("utf-8"))]
        self.assertLess({self.docs / "images/stock.png", top / "LICENSE"}, set(links))
        self.assertEqual([link for link in links if not link.exists()], [])

    def test_an_embedder_finds_the_stock(self):
        self.write("a.cub", "USE stock:citadel/citadel.legend\n" +
                   re.sub(r"\w+\.xpm", "stock:sample/east.xpm", ELEMENTS) + "191\n1N1\n111\n")
        self.assertIn(" at ", self.call(self.build_example("step"), "a.cub"))
        folder = self.call("pkg-config", "--variable=stockdir", "cub3d").strip()
        self.assertTrue(os.path.samefile(folder, self.prefix / "share/cub3D"))

    @unittest.skipUnless((BUILD / "cub3D-test").exists(), "it needs Xlib")
    def test_the_tester_comes_along(self):
        self.assertIn("keys/w\n", self.call("cub3D", "test", "any", "--list"))

    def test_the_examples(self):
        self.assertEqual(sorted(path.stem for path in (ROOT / "examples").glob("*.c")),
                         ["agent", "check", "draw", "step", "window"])
        self.assertEqual(self.example("check"), "valid\n")
        self.succeed("render", "room.cub", "--size", "640x360", "-o", "a.ppm")
        self.assertEqual(self.example("draw").encode("latin-1")[-640 * 360 * 3:],
                         (self.folder / "a.ppm").read_bytes()[-640 * 360 * 3:])
        self.assertEqual(re.findall(r"at (\S+)", self.example("step")),
                         ["2.5,1.2", "3.8,1.2", "3.8,3.8", "1.2,3.8"])

    def test_the_agent_wins_both_episodes(self):
        reward = 10 + 100 + 1 + 20 + 100  # The item, an exit, a hit, a kill and an exit.
        self.assertEqual(self.call(self.build_example("agent"), self.two_levels()).splitlines(),
                         [f"episode {n}: won in level 2, reward {reward}" for n in (1, 2)])

    @unittest.skipUnless(CLOSE_WINDOW and all(map(shutil.which, TOOLS)), "it needs SDL2 and Xvfb")
    def test_the_window_shows_a_ball_until_it_is_collected(self):
        desktop = Desktop(self.addCleanup)
        process = subprocess.Popen(
            [self.build_example("window"), self.scene()], cwd=self.folder, stderr=subprocess.PIPE,
            env=environment(**desktop.variables, SDL_FRAMEBUFFER_ACCELERATION="0"))
        self.addCleanup(stop, process)
        game = Game(desktop, process)

        # The ball is 1 cell ahead and 0.24 below the eye. A cell there is 480 / tan(40) pixels.
        def colour_at_the_ball():
            picture = game.screenshot()
            return picture and picture.at(480, 270 + round(0.24 * 572))

        wait_for("the ball", lambda: colour_at_the_ball() == (255, 220, 64))
        desktop.xdotool("keydown", "w")
        wait_for("the wall behind it", lambda: colour_at_the_ball() == WALLS["NO"])
        desktop.xdotool("keyup", "w", "key", "Escape")
        self.assertEqual(game.ending(), (0, b""))

    def test_the_samples_of_the_manual_record_save_and_replay_a_game(self):
        samples = re.findall(r"(?s)```c\n(.*?)```", (ROOT / "docs/embedding.md").read_text())
        self.write("samples.c", "".join(samples) + """
#include <assert.h>
int main(void) {
    cub_campaign *campaign;
    cub_game *game;
    cub_demo *demo;
    cub_input inputs[100];
    for (int i = 0; i < 100; i++) inputs[i] = (cub_input){.buttons = CUB_FORWARD};
    FILE *file = fopen("a.demo", "wb");
    assert(!cub_campaign_load("first.cub", NULL, NULL, &campaign));
    assert(!cub_campaign_start(campaign, &game) && !is_aiming_at_enemy(game));
    assert(record(game, inputs, 100, "a.demo", file) && !fclose(file));
    assert(is_aiming_at_enemy(game) && save_game(game, "a.save"));
    assert(!cub_demo_load("a.demo", NULL, NULL, &demo));
    assert(!cub_demo_start(demo, campaign, NULL, &game) && !replay(demo, game, NULL));
    assert(cub_game_hash(game) == cub_game_hash(restore_game("a.save", campaign, NULL)));
}
""")
        flags = self.call("pkg-config", "--cflags", "--libs", "cub3d").split()
        self.call("cc", "-Wall", "-Wextra", "-Werror", "samples.c", *flags, "-o", "samples")
        self.two_levels()
        self.call("./samples")

    @needs("c++")
    def test_the_cmake_package_serves_cpp(self):
        self.write("user/main.cpp", "#include <cub3d.h>\nint main() { cub_scene *s;\n"
                   "cub_scene_options options{}; options.stock = STOCK;\n"
                   'return cub_scene_load("stock:showcase.cub", &options, nullptr, &s); }\n')
        self.write("user/CMakeLists.txt", """\
cmake_minimum_required(VERSION 3.22)
project(user CXX)
find_package(cub3d 0.1 REQUIRED)
add_compile_options(-Wall -Wextra -Wpedantic -Werror -DSTOCK="${cub3d_STOCK_DIR}")
foreach(kind cub3d static)
    add_executable(with-${kind} main.cpp)
    target_link_libraries(with-${kind} cub3d::${kind})
endforeach()
""")
        self.call("cmake", "-S", "user", "-B", "built", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.call("cmake", "--build", "built")
        self.call("built/with-cub3d")
        self.call("built/with-static")

    def test_the_libraries_have_the_public_names_and_no_others(self):
        headers = "".join(path.read_text() for path in self.prefix.glob("include/cub3d/*.h"))
        declared = set(re.findall(r"\b(cub_\w+)\(", re.sub(r"//.*", "", headers)))
        self.assertIn("cub_scene_load", declared)
        for option, library in (("--dynamic", "libcub3d.so"), ("--extern-only", "libcub3d.a")):
            listed = self.call("nm", "--defined-only", option, self.prefix / "lib" / library)
            self.assertEqual(set(re.findall(r"(?m)^\w+ \w (\S+)$", listed)), declared)

    def commands(self):
        listed = self.call(self.executable, "--help").split("\nCommands")[1].split("\n\n")[0]
        return re.findall(r"(?m)^  (\w+)", listed)

    @needs("scdoc")
    def test_the_manual_page_has_every_command_and_option(self):
        page = (self.prefix / "share/man/man6/cub3D.6").read_text().replace("\\-", "-")
        for command in self.commands():
            self.assertIn(f"\\fB{command}\\fR", page)
            usage = self.call(self.executable, command, "--help")
            for option in re.findall(r"  (--[a-z-]+)", usage):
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
        self.call("dpkg-deb", "--extract", package, "root")
        self.assertTrue((self.folder / "root/usr/share/doc/cub3d/docs/worlds.md").exists())
        self.assertRegex(self.call("dpkg-deb", "--field", package, "Depends"), "jansson.*png")
        if (BUILD / "cub3D-play.so").exists():
            self.assertIn("libsdl2", self.call("dpkg-deb", "--field", package, "Depends"))
        if FULL:
            self.call("lintian", "--fail-on", "error", package)


if __name__ == "__main__":
    main()
