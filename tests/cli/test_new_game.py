"""cub3D new --kind game: its games are sound, fair and varied, and it overwrites nothing."""

import hashlib
import json
import os
import re
import resource
import shlex
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness import FULL, SANITIZED, ProgramTest, main

THOROUGH = FULL and not SANITIZED

WALLS = " 1HOIiLPM"
SOLID = "tVufopT#n"
FLOORS = "0%=~^.,;-w_!|@"
LIFTS = {"!": 4, "|": 8}
ITEMS = "xz+haA$?rky"
ENEMY_HEALTH = {"g": 70, "b": 20, "m": 40, "e": 50, "F": 45}
BOLT_DAMAGE = 26
SOLVE_SECONDS = 300  # a game takes a few, unless the machine is very busy


def beside(x, y):
    return (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)


class Level:
    def __init__(self, path):
        self.path = path
        self.text = path.read_text()
        self.head, self.map, floors, _ = self.text.rsplit("\n\n", 3)
        self.rows = self.map.splitlines()
        self.cells = {(x, y): c for y, row in enumerate(self.rows) for x, c in enumerate(row)}
        self.floors = {(x, y): 0 if c in ". " else int(c, 36)
                       for y, row in enumerate(floors.splitlines()[1:]) for x, c in enumerate(row)}

    def find(self, characters):
        return [at for at, c in self.cells.items() if c in characters]

    def walk(self, barriers=""):
        """The cells that one can walk to, with every door open, no jump and no step into lava."""
        reached = set(self.find("NESW"))
        warps = self.find("@") + [at for portal in self.find("P") for at in beside(*portal)
                                  if self.cells[at] not in WALLS]
        todo = list(reached)
        while todo:
            here = todo.pop()
            highest = self.floors[here] + LIFTS.get(self.cells[here], 0) + 1
            steps = [at for at in beside(*here) if self.floors[at] <= highest]
            for at in steps + (warps if here in warps else []):
                if at not in reached and self.cells[at] not in WALLS + SOLID + "^" + barriers:
                    reached.add(at)
                    todo.append(at)
        return reached


class NewGameTest(ProgramTest):
    def game(self, seed, *options):
        """Writes a game in a folder of its own, and returns its levels."""
        folder = self.folder / "_".join([str(seed), *options])
        folder.mkdir()
        self.succeed("new", folder / "a.cub", "--kind", "game", "--seed", str(seed), *options)
        count = len(list(folder.glob("*.cub")))
        return [Level(folder / ("a.cub" if i == 1 else f"a-{i}.cub")) for i in range(1, count + 1)]

    def findings(self, path):
        report = json.loads(self.cub3d("check", "--format", "json", path).stdout)
        return [finding["code"] for file in report["files"] for finding in file["diagnostics"]]

    def for_each(self, work, cases):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(work, cases))

    def test_check_finds_nothing(self):
        def check(seed):
            self.assertEqual(self.findings(self.game(seed)[0].path), [], f"seed {seed}")

        self.for_each(check, [*range(200 if THOROUGH else 3), 2**32 - 1])

    def test_solve_finishes_every_game(self):
        def solve(seed):
            first = self.game(seed, *([] if THOROUGH else ["--levels", "2"]))[0].path
            demo = first.with_suffix(".demo")
            difficulty = ("hard", "normal", "hard", "easy")[seed % 4]
            result = self.cub3d("solve", first, "-o", demo, "--difficulty", difficulty,
                                "--time-limit", str(SOLVE_SECONDS), timeout=SOLVE_SECONDS + 60)
            if result.returncode != 0:
                return f"seed {seed}, {difficulty}: {result.stderr}"
            ending = json.loads(self.succeed("replay", demo, "--json").stdout)
            return None if ending["finished"] else f"seed {seed}: the demo does not finish"

        failures = self.for_each(solve, range(100 if THOROUGH else 2))
        self.assertEqual(list(filter(None, failures)), [])

    def test_extreme_sizes_are_sound_and_within_their_bounds(self):
        def check(case):
            seed, (width, height, count) = case
            levels = self.game(seed, "--cells", f"{width}x{height}", "--levels", str(count))
            self.assertEqual(len(levels), count)
            self.assertEqual(len({re.search("TITLE .*", level.head)[0] for level in levels}), count)
            for level in levels:
                self.assertLessEqual(max(map(len, level.rows)), width, case)
                self.assertLessEqual(len(level.rows), height, case)
            self.assertEqual(self.findings(levels[0].path), [], case)

        sizes = [(35, 35, 1), (35, 35, 20), (35, 95, 2), (95, 35, 2), (49, 64, 2), (95, 95, 1)]
        self.for_each(check, enumerate(sizes * (5 if THOROUGH else 1)))

    def test_everything_can_be_walked_to_and_stands_on_dry_ground(self):
        for seed in range(40 if THOROUGH else 4):
            for level in self.game(seed):
                reached = level.walk()
                for at in level.find(ITEMS + "XK" + "".join(ENEMY_HEALTH)):
                    self.assertIn(at, reached, level.path)
                    # A sprite's cell shows the floor that is most common beside it.
                    floors = Counter(level.cells[cell] for cell in beside(*at))
                    self.assertLess(max(floors[c] for c in "~^w"),
                                    max(1, *(floors[c] for c in FLOORS if c not in "~^w")),
                                    (level.path, at))

    def test_no_lock_can_be_avoided(self):
        for seed in range(10 if THOROUGH else 2):
            level, = self.game(seed, "--levels", "1")
            for opener in level.find("rkyLK"):
                character = level.cells[opener]
                without = level.map.replace(character, "1" if character == "L" else "0")
                level.path.write_text(level.text.replace(level.map, without))
                self.assertIn("exit-unreachable", self.findings(level.path), (seed, character))

    def test_no_enemy_can_see_or_reach_the_start(self):
        for seed in range(40 if THOROUGH else 4):
            for level in self.game(seed):
                inside = level.walk(barriers="DRBYZ")
                near = {level.cells[at] for here in inside for at in beside(*here)}
                self.assertFalse(near & {*ENEMY_HEALTH, *"K#GU@P"}, level.path)

    def test_fights_grow_and_the_ammunition_is_enough(self):
        for seed in range(40 if THOROUGH else 4):
            levels = self.game(seed)
            legend = levels[0].path.with_suffix(".legend").read_text()
            healths = {**ENEMY_HEALTH, "K": int(re.search(r"boss=.* health=(\d+)", legend)[1])}
            needed, found = [], 0
            for level in levels:
                count = Counter(level.cells[at] for at in level.walk(barriers="Z"))
                needed.append(sum(count[c] * -(-healths[c] // BOLT_DAMAGE) for c in healths))
                found += 6 * (count["a"] + count["m"]) + 10 * (count["x"] + count["z"])
                self.assertGreater(found, 1.3 * sum(needed), level.path)
            self.assertLess(needed[0], needed[3], seed)
            self.assertLess(needed[1], needed[4], seed)

    def test_seeds_differ_and_use_the_whole_engine(self):
        games = [self.game(seed) for seed in range(10)]
        maps = [level.map for levels in games for level in levels]
        self.assertEqual(len(set(maps)), len(maps))
        self.assertLessEqual(set("RBYGLU_Z!P@#nM^~wgbmeFxz"), set("".join(maps)))
        for levels in games:
            self.assertEqual(["K" in level.map for level in levels], [False] * 4 + [True])
            self.assertRegex(levels[0].head, r"\nOPENING \w")
            self.assertRegex(levels[-1].head, r"\nENDING \w")

    def test_a_seed_gives_the_same_game_on_every_machine(self):
        self.succeed("new", "a.cub", "--kind", "game", "--seed", "7")
        files = b"".join(path.read_bytes() for path in sorted(self.folder.iterdir()))
        self.assertEqual(hashlib.sha256(files).hexdigest()[:16], "33734c06f27a0b91")

    def test_the_options_that_it_prints_make_the_same_game(self):
        for folder in "ab":
            (self.folder / folder).mkdir()
        said = self.succeed("new", "a/x.cub", "--kind", "game").stdout
        self.succeed("new", "b/x.cub", *re.search(r"\((--kind .*)\)", said)[1].split())
        for path in (self.folder / "a").iterdir():
            self.assertIn(f"a/{path.name}\n", said)
            self.assertEqual(path.read_text(), (self.folder / "b" / path.name).read_text())

    def test_an_odd_name_works_in_the_files_and_in_the_printed_command(self):
        for name in (" it's 100%s", "stock:a", "-é#"):
            said = self.succeed("new", "--kind", "game", "--levels", "2", "--cells", "35x35",
                                "--seed", "1", "--", f"{name}.cub").stdout
            _, path = shlex.split(re.search(r"cub3D (check .*)", said)[1])
            self.assertEqual(self.findings(path), [], name)

    def test_a_taken_name_stops_it_and_nothing_is_written(self):
        for name in ("a.cub", "a-2.cub", "a-5.cub", "a.legend"):
            (self.folder / name).symlink_to("nowhere")
            self.assertIn(f"'{name}' already exists",
                          self.refuse(1, "new", "a.cub", "--kind", "game"))
            self.assertEqual([path.name for path in self.folder.iterdir()], [name])
            (self.folder / name).unlink()

    def test_a_failure_leaves_nothing(self):
        sizes = [len(level.text) for level in self.game(1)]
        self.assertLess(sizes[0], max(sizes))

        def allow_only_the_first_level():
            resource.setrlimit(resource.RLIMIT_FSIZE, (sizes[0], sizes[0]))

        call = ("--kind", "game", "--seed", "1")
        self.assertIn("too large",
                      self.refuse(1, "new", "a.cub", *call, preexec_fn=allow_only_the_first_level))
        self.assertIn("No such file", self.refuse(1, "new", "missing/a.cub", *call))
        self.assertIn("too long", self.refuse(1, "new", "a" * 251 + ".cub", *call))
        with open("/dev/full", "w") as full:
            self.refuse(1, "new", "a.cub", *call, stdout=full)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["1"])

    def test_wrong_calls_name_their_cause(self):
        for cause, *call in (("35x35 to 95x95", "a.cub", "--cells", "34x50"),
                             ("35x35 to 95x95", "a.cub", "--cells", "50x96"),
                             ("--levels", "a.cub", "--levels", "0"),
                             ("--levels", "a.cub", "--levels", "21"),
                             ("double quote", 'a".cub')):
            self.assertIn(cause, self.refuse(2, "new", *call, "--kind", "game"))
        self.assertIn("--kind game", self.refuse(2, "new", "a.cub", "--levels", "2"))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    main()
