"""The settings file, and what the window makes of it."""

from desktop import SMALL, wait_for
from harness import ROOT, main, only_full
from playthrough import PlaythroughTest

FIRST_LINE = "cub3D-settings 1\n"


class Settings(PlaythroughTest):
    def setUp(self):
        super().setUp()
        self.write_game()
        self.file = self.home / ".config/cub3D/settings.txt"

    def set(self, text):
        self.write(self.file, FIRST_LINE + text)

    def open_settings(self, *options, **variables):
        game = self.begin_game("--title", *options, **variables)
        game.choose("Settings")
        return game

    def lower(self, game, label):
        game.select(label)
        game.press("Left")

    def stored(self):
        """Each line's words, without comments."""
        lines = self.file.read_text().splitlines() if self.file.exists() else []
        return [" ".join(line.partition("#")[0].split()) for line in lines]

    @only_full
    def test_bindings_drive_the_game_and_its_panel(self):
        game = self.begin()
        self.desktop.xdotool("key", "F1")
        usual = game.wait_to_change(self.view("2.5,2.5,0"))
        game.close()
        self.set("bind forward i wheel-up\nbind map w\n")
        game = self.begin()
        game.tap("i")
        game.wait_to_show(self.view("2.5,2.45,0"))
        self.desktop.xdotool("mousemove", "--window", game.window, 9, 9, "click", 4)
        game.wait_to_show(self.view("2.5,2.4,0"))
        game.tap("s")
        game.wait_to_show(self.view("2.5,2.45,0"))
        game.tap("s")
        game.wait_to_show(plain := self.view("2.5,2.5,0"))
        game.tap("w")
        game.wait_to_change(plain)
        game.tap("w", "Up", "m")
        game.wait_to_show(plain)
        game.tap("F1")
        self.assertNotEqual(game.wait_to_change(plain), usual)

    def test_a_key_that_is_bound_in_the_menu_works_at_once_and_is_stored(self):
        game = self.begin_game("--record", "a.demo")
        game.press("Escape")
        game.choose("Settings", "Keyboard and mouse", "Back")
        game.press("k")
        for _ in range(3):
            game.press("Escape")
        self.wait_for_save("level", lambda: game.tap("s", "k"))
        self.assertEqual((game.close(), self.recorded_words("a.demo")), ((0, ""), ["back"]))
        self.assertRegex(self.file.read_text(), r"(?m)^bind back +(k pad-down|pad-down k)$")

    @only_full
    def test_the_view_and_the_mouse_obey_and_options_win(self):
        self.set("fov 100\nsensitivity 2\ninverted-look on\nless-flashing on\nless-bobbing on\n")
        game = self.play(self.textured_room(), *SMALL, "--mouse", "follow", "--record", "a.demo")
        game.wait_to_show(self.view("2.5,2.5,0", "--fov", "100"))
        self.desktop.xdotool("mousemove", "--window", game.window, 160, 100, "click", 1,
                             "mousemove_relative", 10, 5)
        wait_for("the turn", lambda: self.recorded_words("a.demo") == ["turn=2", "look=1"])
        game.close()
        self.play("room.cub", *SMALL, "--fov", "60").wait_to_show(
            self.view("2.5,2.5,0", "--fov", "60"))

    def test_nothing_but_the_window_obeys(self):
        self.set("fov 100\nnonsense\n")
        self.write("a.demo", f"cub3D-demo 2\nscene {self.textured_room()}\n")
        for call in (("render", "room.cub", "-o", "cub3D.bmp"), ("room.cub", "--save"),
                     ("replay", "a.demo", "-o", "cub3D.bmp")):
            frames = set()
            for env in {}, {"HOME": str(self.home)}:
                self.assertEqual(self.succeed(*call, *SMALL, env=env).stderr, "")
                frames.add((self.folder / "cub3D.bmp").read_bytes())
            self.assertEqual(len(frames), 1)

    @only_full
    def test_options_are_not_stored_and_other_edits_are_kept(self):
        first = self.open_settings("--fov", "60", "--sensitivity", "3")
        second = self.open_settings()
        self.lower(second, "Sound volume")
        wait_for("the file", lambda: "sound-volume 95" in self.stored())
        by_hand = "# Mine.\n" + self.file.read_text().replace("bobbing  off", "bobbing on")
        self.file.write_text(by_hand)
        first.focus()
        self.lower(first, "Music volume")
        self.assertEqual((first.close(), second.close()), ((0, ""), (0, "")))
        self.assertEqual(self.file.read_text(),
                         by_hand.replace("music-volume  100", "music-volume  95"))
        self.assertLessEqual({"fov 80", "sensitivity 1", "less-bobbing on"}, set(self.stored()))

    def test_a_damaged_file_is_told_and_left_alone_until_it_is_mended(self):
        self.set("fov wide\nmusic-volume 50\n")
        damaged = self.file.read_text()
        game = self.begin_game("--title")
        game.hear("settings.txt:2:5: error[settings-invalid]")
        game.wait_for_title("The settings file has faults")
        game.choose("Settings")
        self.lower(game, "Music volume")
        game.wait_for_title("45%")
        wait_for("rest", game.is_idle)
        self.assertEqual(self.file.read_text(), damaged)
        self.set("fov 90\n")
        self.lower(game, "Sound volume")
        game.close()
        self.assertEqual(self.stored()[1:], ["fov 90", "sound-volume 95", "music-volume 45"])

    @only_full
    def test_full_screen_is_kept_unless_a_size_is_given(self):
        def is_full(game):
            return "1400x800" in self.desktop.xdotool("getwindowgeometry", game.window)

        game = self.begin()
        self.desktop.xdotool("key", "F11")
        wait_for("the file", lambda: "full-screen on" in self.stored())
        game.close()
        game = self.play("room.cub")
        wait_for("the full screen", lambda: is_full(game))
        game.close()
        self.assertFalse(is_full(self.begin()))

    @only_full
    def test_the_file_of_the_system_serves_until_the_user_has_one(self):
        self.write("system/cub3D/settings.txt", FIRST_LINE + "music-volume 50\n")
        game = self.open_settings(XDG_CONFIG_DIRS=f"relative:{ROOT}:{self.folder}/system",
                                  XDG_CONFIG_HOME=str(self.folder / "mine"))
        self.lower(game, "Sound volume")
        game.close()
        self.file = self.folder / "mine/cub3D/settings.txt"
        self.assertLessEqual({"sound-volume 95", "music-volume 50"}, set(self.stored()))


if __name__ == "__main__":
    main()
