"""Scenes as editors save them draw the same frame as clean ones, and `--fix` makes them clean."""

from harness import ELEMENTS, ProgramTest, main

ROWS = "11111\n10011\n10N01\n11111\n"
CLEAN = f"{ELEMENTS}\n{ROWS}"
SPACED = "".join(" ".join(row) + "\n" for row in ROWS.splitlines())

# What --fix corrects, with the words that it says so in.
MENDABLE = [
    (CLEAN.replace("\n", "\r\n"), "line ends"),
    (CLEAN.replace("\n", "\r"), "line ends"),
    (CLEAN.replace("\n", "\r\r\n", 3), "line ends"),
    ("\ufeff" + CLEAN, "byte order mark"),
    (CLEAN.replace("10,20,30", "10 ,\t20, 30"), "line 5: changed"),
    (CLEAN.replace("we.xpm", "WE.Xpm"), "'WE.Xpm' to 'we.xpm'"),
    (CLEAN.replace(ROWS, SPACED), "lines 8 to 11"),
    ("\ufeff" + CLEAN.replace(ROWS, SPACED).replace(",", ", ").replace("\n", "\r\n"), "line 6"),
]
HARMLESS = [CLEAN.rstrip(), CLEAN + "\n\n \n", "\n" + CLEAN, CLEAN.replace("\n", "  \n"),
            CLEAN.replace(" ", "\t"), "".join(f"  {line}\n" for line in CLEAN.splitlines())]


class Fix(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scene()

    def frame(self, text):
        self.write("room.cub", text)
        self.succeed("render", "room.cub", "--size", "48x32", "-o", "frame.ppm")
        return (self.folder / "frame.ppm").read_bytes()

    def test_every_form_draws_the_same_frame(self):
        expected = self.frame(CLEAN)
        for text in HARMLESS + [text for text, _ in MENDABLE]:
            with self.subTest(text):
                self.assertEqual(self.frame(text), expected)

    def test_it_mends_says_so_and_then_has_nothing_to_do(self):
        for text, words in MENDABLE:
            with self.subTest(text):
                path = self.write("room.cub", text)
                path.chmod(0o640)
                self.assertIn(words, self.succeed("check", "--fix", path).stdout)
                self.assertEqual(path.read_bytes().decode(), CLEAN)
                before = path.stat()
                self.assertEqual(before.st_mode & 0o777, 0o640)
                self.assertNotIn("fixed", self.succeed("check", "--fix", path).stdout)
                self.assertEqual(path.stat().st_ino, before.st_ino)

    def test_it_leaves_what_has_no_single_meaning(self):
        doubtful = CLEAN.replace("NO", "no").replace("10,20", "10; 20").replace("N0", "NO")
        cases = [("room.cub", doubtful.encode()), ("room.cub", CLEAN.encode("utf-16")),
                 ("notes.txt", b"one\r\ntwo\r\n")]
        for name, content in cases:
            path = self.write(name, content)
            self.assertEqual(self.cub3d("check", "--fix", name).returncode, 1)
            self.assertEqual(path.read_bytes(), content)

    def test_it_mends_a_scene_that_has_other_faults_too(self):
        faulty = CLEAN.replace("200,", "300,")
        path = self.write("room.cub", faulty.replace("\n", "\r\n"))
        result = self.cub3d("check", "--fix", "--format", "json", path)
        self.assertEqual(path.read_bytes().decode(), faulty)
        self.assertEqual((result.returncode, result.stdout[0]), (1, "{"))
        self.assertIn("line ends", result.stderr)

    def test_utf16_is_named(self):
        for encoding in ("utf-16", "utf-16-le", "utf-16-be"):
            self.write("room.cub", CLEAN.encode(encoding))
            self.assertIn("saved as UTF-16", self.refuse(1, "room.cub"))


if __name__ == "__main__":
    main()
