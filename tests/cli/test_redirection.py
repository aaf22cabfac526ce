"""No command prints into a file that it reads, as `cub3D check c.cub >> c.cub` would."""

import subprocess

from harness import DEADLINE, ELEMENTS, PROGRAM, ROOM, ProgramTest, environment, main, plain_xpm


class RedirectionTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scene()
        self.write("last.xpm", plain_xpm((1, 2, 3)))
        others = [line for line in ELEMENTS.splitlines(True) if not line.startswith("NO")]
        self.write("z.cub", "NO last.xpm\n" + "".join(others) + ROOM)

    def append_to(self, name, *call):
        with open(self.folder / name, "ab") as output:
            return subprocess.run([PROGRAM, *call], cwd=self.folder, env=environment(), text=True,
                                  stdout=output, stderr=subprocess.PIPE, timeout=DEADLINE)

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refuses(self, name, *call):
        before = self.files()
        result = self.append_to(name, *call)
        self.assertEqual(result.returncode, 1, call)
        self.assertRegex(result.stderr, f"^Error\n.*{name}', which this command reads")
        self.assertEqual(self.files(), before, call)

    def test_check_keeps_the_scene_in_every_format(self):
        for form in "text", "short", "json", "sarif":
            self.refuses("room.cub", "check", "room.cub", "--format", form)

    def test_check_keeps_the_inputs_of_the_last_scene(self):
        self.refuses("z.cub", "check", ".")
        self.refuses("last.xpm", "check", "z.cub")
        self.refuses("last.xpm", "check", "room.cub", "z.cub")

    def test_nothing_is_fixed_before_the_refusal(self):
        self.write("crlf.cub", (ELEMENTS + ROOM).replace("\n", "\r\n"))
        self.refuses("last.xpm", "check", "--fix", "crlf.cub", "z.cub")

    def test_fix_may_print_to_another_file(self):
        scene = self.write("crlf.cub", (ELEMENTS + ROOM).replace("\n", "\r\n"))
        log = self.write("log", "before\n")
        self.assertEqual(self.append_to("log", "check", "--fix", ".").returncode, 0)
        self.assertEqual(scene.read_bytes(), (ELEMENTS + ROOM).encode())
        self.assertRegex(log.read_text(), "^before\n.*crlf.cub: fixed")

    def test_bench_and_replay_keep_their_inputs(self):
        self.write("walk.demo", "cub3D-demo 1\nscene z.cub\n3 forward\n")
        self.refuses("last.xpm", "bench", "room.cub", "z.cub", "--size", "8x8", "--rounds", "1")
        self.refuses("last.xpm", "replay", "walk.demo")

    def test_new_keeps_a_texture_that_it_shares(self):
        self.assertEqual(self.append_to("log", "new", "a.cub", "--seed", "7").returncode, 0)
        self.refuses("north-7.xpm", "new", "b.cub", "--seed", "7")


if __name__ == "__main__":
    main()
