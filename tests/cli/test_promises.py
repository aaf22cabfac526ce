"""What worked with the first release still does. It is built from the history, and run beside us.

The playground's tests open its links and its storage.
"""

import json
import random
import re
import subprocess
import unittest
from pathlib import Path

import random_scenes
from harness import (CORPUS, ELEMENTS, FULL, PROGRAM, ROOT, SANITIZED, SKIPPED, ProgramTest,
                     environment, main, needs_corpus)

CASES = 300 if FULL and not SANITIZED else 20
COMMANDS = ("", "campaign", "check", "explain", "render", "replay", "bench", "new", "test")


class Promises(ProgramTest):
    @classmethod
    def setUpClass(cls):
        built = subprocess.run([ROOT / "tools/build-release"], capture_output=True, text=True)
        if built.returncode == SKIPPED:
            raise unittest.SkipTest(built.stderr)
        assert built.returncode == 0, built.stderr
        cls.release = Path(built.stdout.strip())

    def call(self, *command, **variables):
        return subprocess.run(command, cwd=self.folder, env=environment(**variables),
                              stdin=subprocess.DEVNULL, capture_output=True)

    def both(self, *arguments):
        """What the release prints, and what we do. The exit status must be the same."""
        old = self.call(self.release / "bin/cub3D", *arguments)
        new = self.call(PROGRAM, *arguments)
        self.assertEqual(new.returncode, old.returncode, (arguments, old.stderr, new.stderr))
        self.assertTrue(old.stdout, (arguments, old.stderr))
        return old.stdout, new.stdout

    def write_textures(self, rng):
        for name, text in random_scenes.textures(rng).items():
            self.write(name, text)

    def assert_holds(self, new, old):
        """JSON may gain members, but keeps those that it had, with their types."""
        self.assertIs(type(new), type(old))
        if isinstance(old, dict):
            for name in old:
                self.assert_holds(new[name], old[name])
        elif isinstance(old, list) and old:
            self.assert_holds(new[0], old[0])

    def assert_same_frames(self, *arguments):
        old, new = self.both("render", *arguments, "--filter", "nearest", "-o", "/dev/stdout",
                             "--format", "ppm")
        self.assertTrue(old == new, arguments)

    def assert_same_ending(self, demo):
        old, new = map(json.loads, self.both("replay", demo, "--json"))
        self.assertEqual({name: new.get(name) for name in old}, old, demo)
        return old

    @unittest.skipIf(SANITIZED, "a sanitized library is never installed")
    def test_programs_built_on_its_header_run_on_our_library(self):
        rng = random.Random(1)
        self.write_textures(rng)
        kinds = (random_scenes.classic, random_scenes.world)
        scenes = [self.write(f"{n}.cub", kinds[n % 2](rng)) for n in range(CASES)]
        scenes += [self.write("faulty.cub", ELEMENTS + "F 1,2\r\n111\n1N0\n111"), "absent.cub"]
        ours = self.folder / "installed"
        self.call("cmake", "--install", PROGRAM.parent, "--prefix", ours).check_returncode()

        def output(source, header, library, arguments):
            self.call("cc", source, "-I", header / "include", "-L", header / "lib", "-lcub3d",
                      "-o", "program").check_returncode()
            found = {"LD_LIBRARY_PATH": str(library / "lib")}
            self.assertIn(bytes(library), self.call("ldd", "./program", **found).stdout)
            result = self.call("./program", *arguments, **found)
            self.assertEqual(result.returncode, 0, result.stderr)
            return result.stdout.decode().splitlines()

        examples = self.release / "source/examples"
        plain = [self.release / "source/assets/sample/maze.cub"]
        for source, arguments in ((ROOT / "tests/promises/client.c", scenes),
                                  (examples / "step.c", plain), (examples / "check.c", plain)):
            with self.subTest(source.name):
                expected = output(source, self.release, self.release, arguments)
                self.assertEqual(output(source, self.release, ours, arguments), expected)
                self.assertEqual(output(source, ours, ours, arguments), expected)

    def test_its_options_and_codes_remain(self):
        for command in COMMANDS:
            old, new = self.both(*command.split(), "--help")
            options = re.findall(rb"(?m)^ +(?:-\w, +)?--[a-z-]+", old)
            self.assertTrue(options)
            self.assertEqual([option for option in options if option not in new], [], command)
        old, new = (re.findall(rb"(?m)^([a-z0-9-]+) +((?:[EW-] ){4})", page)
                    for page in self.both("explain"))
        self.assertGreater(len(old), 40)
        self.assertEqual(set(old) - set(new), set())
        old, new = (set(names.split()) for names in self.both("test", "any", "--list"))
        self.assertEqual(old - new, set())

    def test_its_json_remains(self):
        self.scene()
        self.write("faulty.cub", ELEMENTS + "111\n1N0\n111")
        for arguments in (("check", "faulty.cub", "--format", "json"),
                          ("check", "faulty.cub", "--format", "sarif"),
                          ("bench", "room.cub", "--size", "16x16", "--rounds", "1", "--json")):
            old, new = map(json.loads, self.both(*arguments))
            self.assert_holds(new, old)

    def test_its_demos_replay_with_their_hashes(self):
        demos = sorted((self.release / "source").glob("**/fixtures/**/*.demo"))
        self.assertGreater(len(demos), 1)
        for demo in demos:
            self.assert_same_ending(demo)
        campaign = self.release / "source/assets/campaign.demo"
        self.assertTrue(self.assert_same_ending(campaign)["finished"])
        # A user's recording names the levels that are installed, which are now ours.
        (self.folder / "campaign").symlink_to(ROOT / "assets/campaign")
        self.succeed("replay", self.write("campaign.demo", campaign.read_bytes()))

    def test_random_games_play_tick_for_tick(self):
        endings = []
        for seed in range(CASES):
            rng = random.Random(seed)
            self.write_textures(rng)
            self.write("a.cub", random_scenes.game(rng, "b.cub"))
            self.write("b.cub", random_scenes.game(rng, "a.cub"))
            demo = "cub3D-demo 1\nscene a.cub\n"
            for _ in range(3):
                demo += random_scenes.inputs(rng, 40)
                endings.append(self.assert_same_ending(self.write(f"{seed}.demo", demo)))
                demo += f"hash {endings[-1]['hash']}\n"
        for name in ("score", "keys", "armour", "dead"):
            self.assertTrue(any(ending[name] for ending in endings), f"no game tried {name}")
        self.assertGreater(max(ending["level"] for ending in endings), 2)

    def test_its_nearest_pixels_stand(self):
        for seed in range(2 * CASES):
            rng = random.Random(seed)
            self.write_textures(rng)
            text = (random_scenes.world if seed % 2 else random_scenes.classic)(rng)
            rows = re.findall(r"(?m)^1.*", text)
            x, y = rng.choice([(x + rng.random(), y + rng.random()) for y, row in enumerate(rows)
                               for x, cell in enumerate(row) if cell not in "12"])
            self.assert_same_frames(
                self.write(f"{seed}.cub", text), "--pose", f"{x},{y},{rng.uniform(0, 360)}",
                "--size", f"{rng.randint(1, 400)}x{rng.randint(1, 300)}",
                "--fov", str(rng.randint(30, 140)), "--faces", rng.choice(("inward", "outward")))

    @needs_corpus
    def test_the_real_scenes_that_it_accepts_still_open(self):
        for rules in ("default", "subject", "strict", "flood") if FULL else ("default",):
            reports = self.both("check", CORPUS, "--format", "json", "--rules", rules)
            old, new = ({each["path"] for each in json.loads(report)["files"] if each["valid"]}
                        for report in reports)
            self.assertEqual(old - new, set(), rules)
            if rules == "default":
                for scene in random.Random(1).sample(sorted(old), min(CASES, len(old))):
                    self.assert_same_frames(scene, "--size", "160x90")


if __name__ == "__main__":
    main()
