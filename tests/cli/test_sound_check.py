"""What `check` says of sound files."""

import json
import resource
import struct
import unittest

from harness import ELEMENTS, SANITIZED, ProgramTest, main
from sound_files import (FLOAT, MP3, MS_ADPCM, chunk, extensible, ima_adpcm, lasting, ms_adpcm,
                         needs_encoders, ogg_page, opus, pages_of, pcm, silent_opus, sine,
                         steady_wavs, vorbis, wav)

DATA = bytes(4000)
THEORA = ogg_page([b"\x80theora" + bytes(35)])


class SoundCheck(ProgramTest):
    def findings(self, elements, **options):
        scene = self.scene(elements=ELEMENTS + elements)
        report = json.loads(self.cub3d("check", "--format", "json", scene, **options).stdout)
        return [f"{f['severity']}[{f['code']}] {f['message']}; {f['help']}"
                for f in report["files"][0]["diagnostics"]]

    def assert_says(self, pattern, name, content, uses=("MUSIC", "SOUND step")):
        """One finding that matches, or none if `pattern` is None."""
        self.write(name, content)
        for use in uses:
            found = self.findings(f"{use} {name}\n")
            self.assertEqual(len(found), 1 if pattern else 0, found)
            if pattern:
                self.assertRegex(found[0], pattern)

    def assert_warns(self, name, cases):
        for number, (pattern, content) in enumerate(cases):
            with self.subTest(pattern, number=number):
                self.assert_says(rf"^warning\[sound-invalid\] '{name}' .*{pattern}", name, content)

    def test_every_wav_that_plays_passes(self):
        for name, content in steady_wavs().items():
            with self.subTest(name):
                self.assert_says(None, "a.wav", content)

    def test_a_wav_that_cannot_be_played_gets_a_warning_with_the_cause(self):
        self.assert_warns("a.wav", [
            ("64-bit floats.*silent", wav(DATA, FLOAT, 64)),
            ("64-bit floats", extensible(DATA, FLOAT, 64)),
            ("12-bit PCM", wav(DATA, bits=12, block=2)),
            ("MPEG", wav(DATA, MP3, 0, block=1)),
            ("encoding 0x0161", wav(DATA, 0x161)),
            ("RF64", b"RF64" + wav(DATA)[4:]),
            ("big-endian", b"RIFX" + wav(DATA)[4:]),
            ("9 channels", wav(DATA, channels=9)),
            ("0 channels", wav(DATA, channels=0, block=2)),
            ("rate of 0 Hz", wav(DATA, rate=0)),
            ("rate of 4294967295 Hz", wav(DATA, rate=2**32 - 1)),
            ("damaged header", wav(DATA, block=0)),
            ("damaged header", wav(DATA, MS_ADPCM, 4, block=256)),
            ("damaged header", ima_adpcm(0, 4).replace(struct.pack("<H", 505), b"\xFF\xFF")),
            ("damaged header", chunk(b"RIFF", b"WAVE" + chunk(b"data", DATA))),
            ("ends before its samples", wav(DATA)[:30]),
            ("ends before its samples", wav(DATA, before=chunk(b"note", b"", 0xFFFFFFF0))),
            ("no samples", wav(b"")),
            ("no samples, according to its header", wav(DATA, size=0)),
            ("0 of its 4000 bytes.*silent", wav(DATA)[:44]),
            ("1000 of its 4000 bytes.*only part of it plays", wav(DATA)[:1044]),
        ])

    def test_what_is_not_a_sound_at_all_is_an_error(self):
        self.assert_says(r"^error\[value-invalid\].*not a WAV", "a.wav", silent_opus(1))
        self.assert_says(r"^error\[value-invalid\].*not an Ogg", "a.ogg", wav(DATA))
        self.assert_says(r"^error\[value-invalid\].*is empty", "a.wav", b"")

    @needs_encoders
    def test_whole_ogg_files_pass(self):
        source = pcm(sine(100, 44100))
        first, *others = pages_of(vorbis(source))
        for name, content in {"vorbis": vorbis(source), "opus": opus(source),
                              "chained": vorbis(source) + vorbis(pcm([0] * 99, rate=8000), 2),
                              "with video": THEORA + first + b"".join(others),
                              "with a tag": vorbis(source) + b"TAG" + bytes(125)}.items():
            with self.subTest(name):
                self.assert_says(None, "a.ogg", content)

    @needs_encoders
    def test_a_faulty_ogg_gets_a_warning_with_the_cause(self):
        tune = vorbis(pcm(sine(100, 10 * 44100)))
        seconds = pages_of(silent_opus(70))
        self.assert_warns("a.ogg", [
            ("FLAC.*silent", ogg_page([b"\x7FFLAC" + bytes(46)])),
            ("Theora video", THEORA),
            ("damaged header", THEORA + THEORA + tune),
            ("neither Vorbis nor Opus", b"OggS" + bytes(100)),
            ("inside its header.*silent", tune[:1000]),
            ("(damaged|inside its) header.*silent", tune[:200] + b"x" + tune[201:]),
            ("9 channels", vorbis(wav(bytes(1800), channels=9))),
            ("no samples", vorbis(wav(b""))),
            ("cut short at.*only part", tune[:-10]),
            ("cut short at 1:05", b"".join(seconds[:2 + 65])),
            ("missing at 0:30", b"".join(seconds[:32] + [seconds[32][:-1] + b"x"] + seconds[33:])),
            ("changes its codec.* at 0:10", tune + silent_opus(1)),
        ])

    def test_a_sound_may_last_thirty_minutes_however_small_its_file(self):
        effect = ["SOUND step"]
        too_long = r"^error\[limit\] .* lasts {}, but the limit is 30 minutes"
        self.assert_says(None, "a.wav", lasting(1800), effect)
        self.assert_says(too_long.format("30:01"), "a.wav", lasting(1801), effect)
        self.assert_says(too_long.format("33:40"), "a.wav", ima_adpcm(0, 40, rate=10), effect)
        self.assert_says(too_long.format("33:20"), "a.wav", ms_adpcm(0, 40, rate=10), effect)
        self.assert_says(None, "a.ogg", silent_opus(1800), effect)
        self.assert_says(too_long.format("30:01"), "a.ogg", silent_opus(1800) + silent_opus(1),
                         effect)

    def test_a_header_is_believed_only_as_far_as_the_file_bears_it_out(self):
        effect = ["SOUND step"]
        self.assert_says("^warning.*cut short", "a.wav", wav(DATA, rate=100, size=10**9), effect)
        self.assert_says(None, "a.ogg", silent_opus(5, start=48000 * 10**6), effect)

    def test_the_sounds_of_a_scene_may_last_an_hour_together(self):
        for name, seconds in {"a": 1800, "b": 1799, "c": 1, "d": 1, "music": 6000}.items():
            self.write(f"{name}.wav", lasting(seconds))
        full = ("MUSIC music.wav\nSOUND step a.wav\nSOUND hurt ./a.wav\nSOUND start b.wav\n"
                "SOUND death c.wav\n")
        self.assertEqual(self.findings(full), [])
        [found] = self.findings(full + "TILE D door texture=no.xpm sound=d.wav\n")
        self.assertRegex(found, r"^error\[limit\] 'd.wav' .* limit of 60 minutes")

    def test_each_scene_of_a_run_has_its_own_hour(self):
        for name in "abc":
            self.write(f"{name}.wav", lasting(1500))
        self.scene("1.cub", elements=ELEMENTS + "SOUND step a.wav\nSOUND hurt b.wav\n")
        self.scene("2.cub", elements=ELEMENTS + "SOUND step c.wav\nSOUND hurt b.wav\n")
        self.succeed("check", "1.cub", "2.cub")
        self.scene("3.cub", elements=ELEMENTS + "SOUND step a.wav\nSOUND hurt b.wav\n"
                                                "SOUND start c.wav\n")
        self.assertIn("error[limit]", self.cub3d("check", "1.cub", "2.cub", "3.cub").stdout)

    def test_music_that_is_also_an_effect_has_the_limit_of_an_effect(self):
        self.write("a.wav", lasting(6000))
        [found] = self.findings("MUSIC a.wav\nSOUND step a.wav\n")
        self.assertRegex(found, r"^error\[limit\] 'a.wav' lasts 100:00")

    @unittest.skipIf(SANITIZED, "the sanitizers need more address space")
    def test_long_music_is_checked_in_less_memory_than_its_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (48 << 20, 48 << 20))

        size = 100 * 60 * 8000 * 2
        for name, start in {"a.wav": wav(b"", rate=8000, size=size),
                            "a.ogg": silent_opus(1)}.items():
            with self.subTest(name), open(self.write(name, start), "ab") as file:
                file.truncate(len(start) + size)
                self.assertEqual(self.findings(f"MUSIC {name}\n", preexec_fn=limit), [])


if __name__ == "__main__":
    main()
