"""Titles and hints in other languages. Python's unicodedata is the reference."""

import subprocess
import sys
import unicodedata

from harness import ELEMENTS, ROOT, ProgramTest, main

GAME = "11111\n1N0X1\n11111\n"
FRENCH = "Trouvez la clé — « vite », l’œil ğ ключ"
PUNCTUATION = "‐‑‒–—―‘’‚“”„‹›†‡•…‰′″€₽₴₺₸₫₦₹№™\u2009\u202f\u2002"


def letters(*ranges):
    every = (chr(code) for first, last in ranges for code in range(first, last + 1))
    return "".join(c for c in every if unicodedata.category(c) in ("Lu", "Ll", "Lt"))


# Latin-1 and Extended-A, pinyin and Romanian, Extended Additional, Greek, and Cyrillic.
ALPHABETS = "".join(map(chr, range(0xA0, 0xC0))) + letters(
    (0xC0, 0x17F), (0x1C4, 0x1F5), (0x1F8, 0x21B), (0x1E00, 0x1E9B), (0x1E9E, 0x1E9E),
    (0x1EA0, 0x1EF9), (0x386, 0x3CE), (0x1F00, 0x1FFF), (0x400, 0x45F), (0x48A, 0x4FF))


def batches(text, size):
    return [text[start:start + size] for start in range(0, len(text), size)]


class Text(ProgramTest):
    def game(self, line, name="game.cub"):
        """`line` becomes line 7."""
        self.scene(name)
        line = line.encode() if isinstance(line, str) else line
        self.write(name, ELEMENTS.encode() + line + b"\nTILE X exit\n\n" + GAME.encode())
        return name

    def pixels(self, line):
        self.succeed("render", self.game(line), "--size", "400x300", "-o", "frame.ppm")
        return (self.folder / "frame.ppm").read_bytes()

    def warnings(self, *names):
        result = self.succeed("check", *names)
        lines = (result.stdout + result.stderr).splitlines()
        return [line for line in lines if "[glyph-missing]" in line]

    def test_the_font_has_these_letters_composed_or_not(self):
        text = FRENCH + ALPHABETS + PUNCTUATION
        hints = [unicodedata.normalize(form, batch)
                 for form in ("NFC", "NFD") for batch in batches(text, 25)] + batches(text, 80)
        names = [self.game(f"HINT {hint}", f"{i}.cub") for i, hint in enumerate(hints)]
        self.assertEqual(self.warnings(*names), [])

    def test_composed_and_decomposed_text_give_the_same_pixels(self):
        composed = "".join(c for c in ALPHABETS if unicodedata.normalize("NFD", c) != c)
        for text in [FRENCH, *batches(composed, 30)]:
            with self.subTest(text):
                apart = unicodedata.normalize("NFD", text)
                self.assertTrue(self.pixels(f"HINT {text}") == self.pixels(f"HINT {apart}"))

    def test_accents_are_drawn_and_letters_are_not_boxes(self):
        titles = ("cle", "clé", "clè", "CLE", "CLÉ", "ключ", "меч!", "鍵鍵鍵鍵")
        self.assertEqual(len({self.pixels(f"TITLE {title}") for title in titles}), len(titles))

    def test_each_run_of_missing_characters_is_named_at_its_place(self):
        first, second = self.warnings(self.game("HINT La clé 鍵 et مفتاح"))
        self.assertRegex(first, r"^game.cub:7:13: .*'鍵' \(U\+9375\)")
        self.assertRegex(second, r"^game.cub:7:18: .*'مفتاح' \(U\+0645 and more\)")

    def test_an_invisible_character_is_named(self):
        (warning,) = self.warnings(self.game('TITLE "The\u200bGate"'))
        self.assertRegex(warning, r"^game.cub:7:11: .*title.*U\+200B")

    def test_another_encoding_is_named_once(self):
        result = self.succeed("check", self.game("HINT Été, l’œil".encode("cp1252")))
        self.assertIn("Windows-1252", result.stdout + result.stderr)
        (warning,) = self.warnings("game.cub")
        self.assertRegex(warning, r"^game.cub:7:6: .*0xC9, which is not UTF-8")

    def test_a_game_without_a_title_shows_its_name(self):
        (warning,) = self.warnings(self.game("", "迷路.cub"))
        self.assertRegex(warning, "file's name has '迷路'")
        self.assertEqual(self.warnings(self.game("TITLE Maze", "迷路.cub")), [])

    def test_a_legend_gives_the_place_of_its_own_hint(self):
        self.write("words.legend", "HINT 🔑\n")
        (warning,) = self.warnings(self.game("USE words.legend"))
        self.assertRegex(warning, r"^words.legend:1:6: .*U\+1F511")

    def test_a_scene_that_is_no_game_draws_no_text(self):
        scene = self.scene("迷路.cub", elements=ELEMENTS + "TITLE 迷路\nHINT 鍵\n")
        self.assertEqual(self.warnings(scene), [])

    def test_the_table_is_what_its_generator_writes(self):
        written = subprocess.check_output([sys.executable, ROOT / "tools/decompositions.py"])
        self.assertEqual(written, (ROOT / "src/image/font/decompositions.c").read_bytes())


if __name__ == "__main__":
    main()
