"""What the game plays, read back from SDL's disk driver: 16-bit stereo at 44,100 Hz."""

import math
import os
import unittest
from array import array
from pathlib import Path

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, SANITIZED, main, only_full
from sound_files import (FLOAT, lasting, ms_adpcm, needs_encoders, opus, pcm, silent_opus, sine,
                         steady_wavs, vorbis, wav)

RATE = 44100
HALL = "111111111\n100000001\n1{}00N00{}1\n100000001\n111111111\n"
HUM = "TILE h sprite texture=no.xpm sound=tone.wav\n"
FORTY = "abcdefghijklmnopqrstuvwxyzABCFGHIJKLMOPQ"
TONE = sine(100, RATE // 2)


def loudness(samples):
    return math.sqrt(sum(s * s for s in samples) / max(len(samples), 1))


def level_of(samples):
    """The mean, which a steady sound keeps through any encoding."""
    return sum(samples) / max(len(samples), 1)


def peak_memory(game):
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) << 10


@unittest.skipUnless(os.environ.get("CUB3D_MIXER"), "needs SDL2_mixer")
class Sound(WindowTest):
    def setUp(self):
        super().setUp()
        self.mixed = self.folder / "mixed.raw"
        self.write_sound("tone.wav", TONE)

    def write_sound(self, name, samples):
        self.write(name, pcm(samples))

    def hall(self, elements, left="0", right="0", name="room.cub"):
        return self.scene(name, HALL.format(left, right), ELEMENTS + elements)

    def listen(self, *arguments):
        return self.play(*arguments, *SMALL, SDL_AUDIODRIVER="disk",
                         SDL_DISKAUDIOFILE=str(self.mixed))

    def ears(self):
        """All that the left and the right have heard."""
        data = self.mixed.read_bytes() if self.mixed.exists() else b""
        samples = array("h", data[:len(data) // 4 * 4])
        return samples[0::2], samples[1::2]

    def wait_to_hear(self, what, test):
        """`test` is given the loudness in each ear over the latest tenth of a second."""
        wait_for(what, lambda: test(*(loudness(ear[-RATE // 10:]) for ear in self.ears())))

    def heard(self, count):
        """The first frames at the left ear, from where the silence ends."""
        def attempt():
            left = self.ears()[0]
            start = next((i for i, sample in enumerate(left) if sample), len(left))
            return len(left) >= start + count and left[start:start + count].tolist()
        return wait_for("enough sound", attempt)

    def wait_for_level(self, level):
        wait_for(f"a level of {level}",
                 lambda: abs(level_of(self.ears()[0][-1000:]) - level) <= abs(level) / 40)

    def quit(self, game):
        status, errors = game.close()
        self.assertEqual(status, 0, errors)
        return errors

    def test_a_source_on_the_left_is_louder_on_the_left(self):
        game = self.listen(self.hall(HUM, left="h"))
        self.wait_to_hear("the left", lambda left, right: left > 3 * right > 0)
        self.assertEqual(self.quit(game), "")
        left, right = self.ears()
        self.assertGreater(max(left), 3 * max(right))

    def test_a_source_on_the_right_changes_sides_as_the_player_turns(self):
        self.listen(self.hall(HUM, right="h"))
        self.wait_to_hear("the right", lambda left, right: right > 3 * left > 0)
        self.hold("Left")
        self.wait_to_hear("the left", lambda left, right: left > 2 * right > 0)

    def test_a_demo_plays_a_door_once_and_on_its_side(self):
        self.scene(rows="11111\n10001\n11D11\n10W01\n11111\n",
                   elements=ELEMENTS + "TILE D door texture=no.xpm sound=tone.wav\n")
        self.listen(self.write("door.demo", "cub3D-demo 1\nscene room.cub\n1 turn=70\n1 use\n"))
        wait_for("the door", lambda: any(self.ears()[1]))
        self.wait_to_hear("silence", lambda left, right: left == right == 0)
        left, right = self.ears()
        self.assertGreater(max(right), 1.2 * max(left))
        self.assertEqual(sum(map(bool, right)), sum(map(bool, TONE)))

    def test_the_menu_holds_the_sounds_but_plays_the_music_at_its_volume(self):
        self.write_sound("steady.wav", [8000] * RATE)
        game = self.listen(self.hall(HUM + "MUSIC steady.wav\nTILE X exit\n", "h", "X"))
        self.wait_to_hear("the hum", lambda left, right: left > 1.05 * right > 0)
        game.press("Escape")
        self.wait_to_hear("only the music", lambda left, right: left == right == 4000)
        game.choose("Settings")
        game.select("Music volume")
        game.press("Left")
        self.wait_to_hear("quieter music", lambda left, right: left == right == 3800)

    @only_full
    def test_the_volume_of_sounds_is_a_setting(self):
        peaks = []
        for volume in 100, 25:
            self.write(self.home / ".config/cub3D/settings.txt",
                       f"cub3D-settings 1\nsound-volume {volume}\n")
            self.mixed.unlink(missing_ok=True)
            game = self.listen(self.hall(HUM, left="h"))
            peaks.append(max(self.heard(RATE // 20)))
            self.quit(game)
        self.assertAlmostEqual(peaks[1] / peaks[0], 0.25, delta=0.01)

    def test_a_pause_is_silent(self):
        self.listen(self.hall("MUSIC tone.wav\n"))
        self.wait_to_hear("music", lambda left, right: left == right > 1000)
        self.desktop.xdotool("key", "p")
        self.wait_to_hear("silence", lambda left, right: left == right == 0)
        self.desktop.xdotool("key", "p")
        self.wait_to_hear("music", lambda left, right: left == right > 1000)

    def test_music_plays_on_through_a_reload(self):
        # It rises for longer than the test takes, so a gap or a fresh start would be a fall.
        self.write_sound("ramp.wav", (1000 + i // 100 for i in range(60 * RATE)))
        game = self.listen(self.hall("MUSIC ramp.wav\n"))
        wait_for("music", lambda: self.ears()[0] and self.ears()[0][-1] > 600)
        self.hall("MUSIC ./ramp.wav\nTITLE Second\n")
        wait_for("the reload", lambda: self.desktop.find("--name", "Second"))
        later = len(self.ears()[0]) + RATE // 4
        wait_for("more music", lambda: len(self.ears()[0]) > later)
        heard = self.ears()[0].tolist()
        self.assertTrue(heard == sorted(heard), "the music was broken")
        self.assertEqual(self.quit(game), "Reloaded.\n")

    def test_the_next_level_brings_its_title_its_sounds_and_its_files(self):
        self.hall(HUM + "TITLE Second\n", left="h", name="second.cub")
        self.listen(self.hall("TILE X exit next=second.cub\n", right="X"))
        self.hold("d")
        wait_for("the next level", lambda: self.desktop.find("--name", "Second"))
        self.desktop.xdotool("keyup", "d")
        self.wait_to_hear("the left", lambda left, right: left > 3 * right > 0)
        self.hall("TITLE Third\n", name="second.cub")
        wait_for("the reload", lambda: self.desktop.find("--name", "Third"))

    def test_a_sound_that_cannot_be_decoded_is_a_finding_and_the_rest_plays(self):
        self.write("bad.wav", (self.folder / "tone.wav").read_bytes()[:20] + bytes(100))
        elements = "SOUND start bad.wav\nSOUND step bad.wav\nMUSIC tone.wav\n"
        game = self.listen(self.hall(elements))
        self.wait_to_hear("music", lambda left, right: left > 1000)
        self.hall(elements + "TITLE Second\n")
        wait_for("the reload", lambda: self.desktop.find("--name", "Second"))
        errors = self.quit(game)
        self.assertRegex(errors, r"warning\[sound-invalid\]: 'bad.wav'")
        self.assertNotIn("cannot decode", errors)

    def test_every_encoding_plays_as_music_and_as_a_hum(self):
        # Music plays at 1/2. A hum one cell ahead has 4/5 * 23/24 of 3/4.
        for name, content in steady_wavs().items():
            with self.subTest(name):
                self.write("a.wav", content)
                game = self.listen(self.scene(rows="111\n1h1\n1N1\n111\n", elements=(
                    ELEMENTS + "MUSIC a.wav\n" + HUM.replace("tone", "a"))))
                self.wait_for_level(8000 * (1 / 2 + 4 / 5 * 23 / 24 * 3 / 4))
                self.assertEqual(self.quit(game), "")
                self.mixed.unlink()

    def test_a_damaged_adpcm_block_does_not_stop_the_rest(self):
        content = bytearray(ms_adpcm(8000, 100))
        content[-100 * 256] = 200
        self.write("a.wav", content)
        self.listen(self.hall("MUSIC a.wav\n"))
        self.wait_for_level(4000)

    def test_floats_out_of_range_are_clipped(self):
        self.write("a.wav", wav(array("f", [1e9] * 999 + [math.nan]).tobytes(), FLOAT, 32))
        self.listen(self.hall("MUSIC a.wav\n"))
        self.wait_for_level(32767 / 2)

    def test_music_loops_without_a_gap(self):
        for frames in (1, 777, 40001):
            with self.subTest(frames):
                halves = [1 + i % 9973 for i in range(frames)]
                self.write_sound("a.wav", (2 * half for half in halves))
                game = self.listen(self.hall("MUSIC a.wav\n"))
                count = 2 * frames + 5000
                self.assertTrue(self.heard(count) == [halves[i % frames] for i in range(count)])
                self.quit(game)
                self.mixed.unlink()

    def assert_hears_a_sine(self, seconds, tolerance):
        """It is 400 Hz at a peak of 4500, in one phase from beginning to end."""
        heard = self.heard(round(seconds * RATE))[1000:]
        turns = [2 * math.pi * 400 * i / RATE for i in range(len(heard))]
        phase = math.atan2(sum(s * math.cos(t) for s, t in zip(heard, turns)),
                           sum(s * math.sin(t) for s, t in zip(heard, turns)))
        error = max(abs(s - 4500 * math.sin(t + phase)) for s, t in zip(heard, turns))
        self.assertLess(error, tolerance)

    def test_resampled_music_has_no_click(self):
        self.write("a.wav", pcm(sine(120, 36000), rate=48000))
        self.listen(self.hall("MUSIC a.wav\n"))
        self.assert_hears_a_sine(1.7, 20)

    @needs_encoders
    def test_vorbis_music_loops_through_a_chain_of_two_rates(self):
        self.write("a.ogg", vorbis(pcm(sine(120, 36000), rate=48000))
                   + vorbis(pcm(sine(110.25, 22050)), serial=2))
        self.listen(self.hall("MUSIC a.ogg\n"))
        self.assert_hears_a_sine(2.7, 900)

    @needs_encoders
    def test_opus_music_loops(self):
        self.write("a.ogg", opus(pcm(sine(120, 36000), rate=48000)))
        self.listen(self.hall("MUSIC a.ogg\n"))
        self.assert_hears_a_sine(1.7, 900)

    @needs_encoders
    def test_what_there_is_of_a_cut_ogg_plays_as_an_effect(self):
        self.write("a.ogg", vorbis(pcm(sine(100, 20 * RATE)))[:-10])
        game = self.listen(self.hall("SOUND start a.ogg\n"))
        self.wait_to_hear("the tone", lambda left, right: left > 4000)
        self.assertIn("only part of it plays", self.quit(game))

    def test_music_plays_on_into_the_next_level(self):
        self.write_sound("ramp.wav", (1000 + i // 100 for i in range(60 * RATE)))
        self.hall("MUSIC ../ramp.wav\nTITLE Second\n", name="more/second.cub")
        self.listen(self.hall("MUSIC ramp.wav\nTILE X exit next=more/second.cub\n", right="X"))
        self.hold("d")
        wait_for("the next level", lambda: self.desktop.find("--name", "Second"))
        heard = self.heard(len(self.ears()[0]) + RATE // 4)
        self.assertTrue(heard == sorted(heard), "the music was broken")

    def test_music_survives_whatever_is_done_to_its_file(self):
        path = self.write("a.wav", pcm([8000] * 30 * RATE))
        game = self.listen(self.hall("MUSIC a.wav\n"))
        self.wait_for_level(4000)
        self.write("a.wav", wav(b"\x60" * 3 * RATE, bits=8))
        self.wait_for_level(-4096)
        os.truncate(path, 20)
        self.wait_for_level(0)
        self.write_sound("a.wav", [2000] * 3 * RATE)
        self.wait_for_level(1000)
        self.quit(game)
        self.assertLess(max(map(abs, self.ears()[0])), 4800, "there was noise")

    @unittest.skipIf(SANITIZED, "the sanitizers hold on to memory")
    def test_the_memory_for_music_does_not_depend_on_its_length(self):
        def peak(name):
            game = self.listen(self.hall(f"MUSIC {name}\nSOUND start tone.wav\n"))
            self.heard(RATE // 2)
            result = peak_memory(game)
            self.assertEqual(self.quit(game), "")
            self.mixed.unlink()
            return result

        size = 100 * 60 * 8000 * 2
        os.truncate(self.write("long.wav", wav(b"", rate=8000, size=size)), 44 + size)
        self.write("long.ogg", silent_opus(3600))
        self.write("slow.wav", lasting(10**6))
        short = peak("tone.wav")
        for name in ("long.wav", "long.ogg", "slow.wav"):
            with self.subTest(name):
                self.assertLess(peak(name), short + (8 << 20))

    @unittest.skipIf(SANITIZED, "the sanitizers hold on to memory")
    def test_an_effect_that_is_longer_than_its_headers_say_stops_at_the_limit(self):
        self.write("a.ogg", silent_opus(3 * 3600, start=48000, frames_a_page=1))
        game = self.listen(self.hall("SOUND start a.ogg\nMUSIC tone.wav\n"))
        self.heard(1)
        self.assertLess(peak_memory(game), 30 * 60 * RATE * 4 + (100 << 20))
        self.assertIn("'a.ogg', so it is silent: it lasts longer than the limit", self.quit(game))

    def test_six_hundred_copies_of_one_effect_do_not_cut_another(self):
        self.write_sound("level.wav", [8000] * 60 * RATE)
        self.write_sound("quiet.wav", [0] * 60 * RATE)
        self.write_sound("step.wav", [4000] * 10 * RATE)
        self.hall("SOUND start level.wav\nSOUND step step.wav\nTILE X exit\n"
                  "TILE w item held weapon=gun reload=0.01 cost=0 attack-sound=quiet.wav\n",
                  right="X")
        self.listen(self.write("a.demo", "cub3D-demo 1\nscene room.cub\n600 fire\n"
                                         "50 left\n"))
        wait_for("the step", lambda: max(self.ears()[0][-1000:], default=0) > 2000 + 6000)

    def test_forty_hums_are_all_heard_and_never_start_again(self):
        elements = "".join(f"TILE {t} sprite texture=no.xpm sound={n}.wav\n"
                           for n, t in enumerate(FORTY))
        rows = ["1" * 12, *(f"1{FORTY[at:at + 10]}1" for at in range(0, 40, 10)), "10000N000001"]
        scene = self.scene(rows="\n".join(rows + rows[:1]), elements=ELEMENTS + elements)
        # Each has a pulse in a tenth of a second of its own.
        for n in range(len(FORTY)):
            self.write_sound(f"{n}.wav", [0] * 4410 * n + [9000] * 441 + [0] * 4410 * (50 - n))
        self.listen(scene)
        heard = self.heard(45 * 4410)
        self.assertEqual(sum(map(bool, heard)), 40 * 441)

    def test_forty_effects_of_one_tick_are_all_heard(self):
        elements = "".join(f"TILE {t} enemy texture=no.xpm sight=0 speed=0 damage=0 hearing=20 "
                           f"alert-sound={n}.wav\n" for n, t in enumerate(FORTY))
        rows = ["1" * 12, "10000N000001", *(f"1{FORTY[at:at + 10]}1" for at in range(0, 40, 10))]
        self.scene(rows="\n".join(rows + rows[:1]), elements=ELEMENTS + elements)
        for n in range(len(FORTY)):
            self.write_sound(f"{n}.wav", [0] * 4410 * (n + 1) + [9000] * 441)
        self.listen(self.write("shot.demo", "cub3D-demo 1\nscene room.cub\n30 fire\n"))
        self.assertEqual(sum(map(bool, self.heard(45 * 4410))), 40 * 441)

    def assert_plays_in_silence(self, game):
        game.tap("Right")
        game.wait_to_show(self.view("4.5,2.5,2.5"))
        wait_for("rest", game.is_idle)
        self.assertEqual(self.quit(game), "")
        self.assertFalse(self.mixed.exists())

    def test_with_no_device_it_plays_and_says_nothing(self):
        self.assert_plays_in_silence(self.play(self.hall("MUSIC tone.wav\n"), *SMALL,
                                               SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-device"))

    def test_mute_opens_no_device(self):
        self.assert_plays_in_silence(self.listen(self.hall("MUSIC tone.wav\n"), "--mute"))

    def test_a_scene_without_sounds_opens_no_device(self):
        self.assert_plays_in_silence(self.listen(self.hall("")))


if __name__ == "__main__":
    main()
