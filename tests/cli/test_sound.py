"""What the game plays, read back from SDL's disk driver: 16-bit stereo at 44,100 Hz."""

import math
import os
import unittest
import wave
from array import array

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, main

RATE = 44100
HALL = "111111111\n100000001\n1{}00N00{}1\n100000001\n111111111\n"
HUM = "TILE h sprite texture=no.xpm sound=tone.wav\n"
TONE = [round(9000 * math.sin(2 * math.pi * i / 100)) for i in range(RATE // 2)]


def loudness(samples):
    return math.sqrt(sum(s * s for s in samples) / max(len(samples), 1))


@unittest.skipUnless(os.environ.get("CUB3D_MIXER"), "needs SDL2_mixer")
class Sound(WindowTest):
    def setUp(self):
        super().setUp()
        self.mixed = self.folder / "mixed.raw"
        self.write_sound("tone.wav", TONE)

    def write_sound(self, name, samples):
        with wave.open(str(self.folder / name), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", samples).tobytes())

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

    def quit(self, game):
        self.desktop.xdotool("key", "Escape")
        status, errors = game.ending()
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

    def test_a_sound_that_cannot_be_decoded_gets_one_warning(self):
        self.write("bad.wav", (self.folder / "tone.wav").read_bytes()[:20] + bytes(100))
        elements = "SOUND start bad.wav\nSOUND step bad.wav\nMUSIC tone.wav\n"
        game = self.listen(self.hall(elements))
        self.wait_to_hear("music", lambda left, right: left > 1000)
        self.hall(elements + "TITLE Second\n")
        wait_for("the reload", lambda: self.desktop.find("--name", "Second"))
        self.assertRegex(self.quit(game), r"\Awarning: cannot decode 'bad.wav'.*\nReloaded.\n\Z")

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
