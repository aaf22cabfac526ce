"""cub3D new: the maps and textures that it makes, and the files that it leaves alone."""

import hashlib
import re
import resource
from concurrent.futures import ThreadPoolExecutor

from harness import ProgramTest, main

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def rows_of(path):
    return path.read_text().split("\n\n")[-1].splitlines()


def floor_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "1"}


class NewTest(ProgramTest):
    def files(self):
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for path in self.folder.rglob("*") if path.is_file()}

    def check(self, *paths, **options):
        result = self.cub3d("check", "--rules", "subject", "--deny", "warnings", *paths, **options)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_every_size_is_exact_closed_and_connected(self):
        sizes = [(3, 3), (4, 3), (3, 4), (4, 4), (5, 6), (14, 15), (16, 23), (3, 40), (41, 4),
                 (64, 64), (65536, 3), (4, 65536)]
        for kind in ("maze", "rooms"):
            for width, height in sizes:
                name = f"{kind}-{width}x{height}.cub"
                self.succeed("new", name, "--kind", kind, "--cells", f"{width}x{height}",
                             "--seed", str(height % 3))
                self.assertEqual([len(row) for row in rows_of(self.folder / name)],
                                 [width] * height)
        self.check(".")

    def test_a_maze_fills_its_map_and_has_no_loop(self):
        self.succeed("new", "a.cub", "--cells", "31x21", "--seed", "5")
        floor = floor_of(rows_of(self.folder / "a.cub"))
        joins = sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor)
        self.assertEqual((len(floor), joins), (2 * 15 * 10 - 1, len(floor) - 1))

    def test_the_player_looks_down_a_view(self):
        for seed, kind in enumerate(("maze", "rooms") * 3):
            self.succeed("new", f"{seed}.cub", "--kind", kind, "--seed", str(seed))
            rows = rows_of(self.folder / f"{seed}.cub")
            (x, y), = [(x, y) for x, y in floor_of(rows) if rows[y][x] != "0"]
            dx, dy = STEPS[rows[y][x]]
            self.assertEqual([rows[y + i * dy][x + i * dx] for i in range(1, 5)], ["0"] * 4)

    def test_the_printed_seed_makes_the_same_scene_again(self):
        seed = re.search(r"--seed (\d+)", self.succeed("new", "a.cub").stdout)[1]
        before = self.files()
        self.succeed("new", "b.cub", "--seed", seed)
        self.assertEqual(self.files(), {**before, "b.cub": before["a.cub"]})

    def test_a_seed_gives_the_same_bytes_with_every_compiler(self):
        self.succeed("new", "a.cub", "--seed", "1")
        self.succeed("new", "b.cub", "--seed", "4294967295", "--kind", "rooms", "--cells", "40x30")
        everything = b"".join(content for _, content in sorted(self.files().items()))
        self.assertEqual(hashlib.sha256(everything).hexdigest()[:16], "0402df03dfa7abe4")

    def test_textures_are_plain_xpm_and_all_different(self):
        self.succeed("new", "a.cub", "--seed", "1")
        self.succeed("new", "b.cub", "--seed", "2")
        pictures = set()
        for path in self.folder.glob("*.xpm"):
            header, *lines = re.findall(r'"(.*)"', path.read_text())
            width, height, count, letters = map(int, header.split())
            self.assertLessEqual(letters, 2)
            for line in lines[:count]:
                self.assertRegex(line, r"\A\w+ c #[0-9A-F]{6}\Z")
            self.assertEqual([len(line) for line in lines[count:]], [width * letters] * height)
            pictures.add("".join(lines[count:]))
        self.assertEqual(len(pictures), 8)

    def test_any_place_passes_from_here_and_plays_from_elsewhere(self):
        elsewhere = self.folder / "x/y/z"
        here = self.folder / "here"
        for folder in (elsewhere, here):
            folder.mkdir(parents=True)
        names = ["my maze.cub", "maps/a.cub", "maps/my maps/b.cub", "1/2/3/4/c.cub",
                 "1/2/3/4/5/d.cub", "../e.cub", "../far away/f.cub", str(here / "maps/g.cub")]
        for seed, name in enumerate(names):
            with self.subTest(name):
                (here / name).parent.mkdir(parents=True, exist_ok=True)
                self.succeed("new", name, "--seed", str(seed), cwd=here)
                self.check(name, cwd=here)
                self.succeed("render", here / name, "-o", "a.ppm", "--size", "8x8", cwd=elsewhere)

    def test_it_says_when_no_path_can_avoid_a_space(self):
        here = self.write("my work/here/note", "").parent
        self.assertIn("scene's folder", self.succeed("new", "../a.cub", cwd=here).stdout)
        self.check("a.cub", cwd=here.parent)

    def test_nothing_is_overwritten(self):
        self.write("a.cub", "mine")
        self.write("north-1.xpm", "mine too")
        (self.folder / "link.cub").symlink_to("nowhere.cub")
        before = self.files()
        for name in ("a.cub", "link.cub"):
            self.assertIn("already exists", self.refuse(1, "new", name, "--seed", "1"))
        self.assertEqual(self.files(), before)
        self.succeed("new", "b.cub", "--seed", "1")
        self.assertEqual(self.files()["north-1.xpm"], b"mine too")
        self.check("b.cub")

    def test_one_of_many_racers_wins(self):
        with ThreadPoolExecutor(6) as pool:
            results = pool.map(lambda i: self.cub3d("new", "a.cub", "--seed", str(i % 2)), range(6))
        self.assertEqual(sorted(result.returncode for result in results), [0] + [1] * 5)
        self.assertEqual(len(self.files()), 5)
        self.check("a.cub")

    def test_a_failure_leaves_nothing(self):
        def allow_the_scene_but_no_texture():
            resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

        self.assertIn("too large",
                      self.refuse(1, "new", "a.cub", preexec_fn=allow_the_scene_but_no_texture))
        self.assertIn("No such file", self.refuse(1, "new", "missing/a.cub"))
        with open("/dev/full", "w") as full:
            self.refuse(1, "new", "a.cub", stdout=full)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_wrong_calls(self):
        for call in ([], ["a.txt"], [".cub"], ["a\n.cub"], ["a.cub", "--kind", "cave"],
                     ["a.cub", "--cells", "2x9"], ["a.cub", "--cells", "65537x3"],
                     ["a.cub", "--cells", "8000x8001"], ["a.cub", "--seed", "4294967296"]):
            self.refuse(2, "new", *call)
        self.assertEqual(self.files(), {})


if __name__ == "__main__":
    main()
