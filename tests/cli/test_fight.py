"""The controls that a game adds: weapons, and the pause."""

from desktop import SMALL, WindowTest, wait_for
from harness import ELEMENTS, main

GAME = ELEMENTS + "TILE X exit\n"
ROOM = "11111\n10001\n10N01\n1X001\n11111\n"


class Fight(WindowTest):
    def begin_game(self):
        self.scene(rows=ROOM, elements=GAME)
        return self.play("room.cub", *SMALL, "--record", "played.demo")

    def pause_and_quit(self, game):
        """Returns the words of input that were recorded, in order."""
        self.desktop.xdotool("key", "p")
        wait_for("the pause", game.is_idle)
        self.assertEqual(game.close(), (0, ""))
        return self.recorded_words("played.demo")

    def test_keys_fire_and_choose_weapons(self):
        game = self.begin_game()
        for key in "f", "q", "1", "2", "3", "4":
            self.desktop.xdotool("key", key)
        game.wait_for_frames(12)
        self.assertCountEqual(set(self.pause_and_quit(game)), [
            "fire", "next-weapon", "weapon-1", "weapon-2", "weapon-3", "weapon-4"])

    def test_each_notch_of_the_wheel_is_a_weapon_unless_the_map_is_shown(self):
        game = self.begin_game()
        self.desktop.xdotool("mousemove", "--window", game.window, 160, 100)
        self.desktop.xdotool("click", "--repeat", 2, "--delay", 1, 5, "key", "m", "click", 4)
        game.wait_for_frames(12)
        self.assertEqual(self.pause_and_quit(game), ["next-weapon", "next-weapon"])

    def test_a_pause_shows_a_panel_and_takes_no_input(self):
        game = self.begin_game()
        self.desktop.xdotool("key", "p")
        wait_for("the pause", game.is_idle)
        paused = game.screenshot()
        self.desktop.xdotool("key", "w", "key", "p")
        game.wait_to_change(paused)
        game.wait_for_frames(12)
        self.assertEqual(self.pause_and_quit(game), [])

    def test_a_game_pauses_when_it_loses_the_focus(self):
        game = self.begin_game()
        game.wait_for_frames(12)
        other = self.play(self.scene("other.cub"), *SMALL)
        wait_for("the pause", game.is_idle)
        other.process.terminate()
        game.focus()
        wait_for("the pause to last", game.is_idle)
        self.desktop.xdotool("key", "p")
        game.wait_for_frames(12)


if __name__ == "__main__":
    main()
