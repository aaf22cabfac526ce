"""The committed sounds are what tools/sound makes, and they neither clip nor click."""

import subprocess
import tempfile
import unittest
import wave
from array import array
from pathlib import Path

from harness import DEADLINE, PROGRAM, ROOT, environment, main

SOUNDS = ROOT / "assets" / "sound"
SYNTHESISER = PROGRAM.parent / "tools" / "sound" / "cub3d-sound"


def read(path):
    with wave.open(str(path)) as file:
        return file.getparams(), array("h", file.readframes(file.getnframes()))


class Synthesiser(unittest.TestCase):
    @unittest.skipUnless(SYNTHESISER.is_file(), "cub3d-sound is not built")
    def test_it_makes_the_committed_sounds(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([SYNTHESISER, folder], env=environment(), check=True,
                           timeout=5 * DEADLINE)
            made = sorted(Path(folder, "sound").iterdir())
            self.assertEqual([p.name for p in made], sorted(p.name for p in SOUNDS.iterdir()))
            for path in made:
                (form, fresh), (old_form, old) = read(path), read(SOUNDS / path.name)
                self.assertEqual(form, old_form, path.name)
                # Maths libraries may differ in the last bit.
                self.assertLessEqual(max(abs(a - b) for a, b in zip(fresh, old)), 1, path.name)

    def test_no_sound_clips_or_clicks(self):
        self.assertTrue(any(SOUNDS.iterdir()))
        for path in SOUNDS.iterdir():
            with self.subTest(path.name):
                samples = read(path)[1]
                self.assertTrue(3000 < max(map(abs, samples)) < 30000)
                # A player that resamples takes a file to lie between silences, even if it loops.
                edge = 300 if path.name.startswith(("music-", "hum-")) else 0
                self.assertLessEqual(max(abs(samples[0]), abs(samples[-1])), edge)


if __name__ == "__main__":
    main()
