"""The mouse. A pixel turns the view by a tenth of a degree."""

from desktop import SMALL, WindowTest, wait_for
from harness import main


class Mouse(WindowTest):
    def click_in(self, *options):
        game = self.begin(*options)
        self.desktop.xdotool("mousemove", "--window", game.window, 160, 100, "click", 1)
        wait_for("rest", game.is_idle)
        return game

    def nudge(self, right, down):
        self.desktop.xdotool("mousemove_relative", "--", right, down)

    def pointer_x(self):
        return int(self.desktop.xdotool("getmouselocation").split()[0].removeprefix("x:"))

    def pointer_is_free(self):
        self.desktop.xdotool("mousemove", 1, 1)
        return self.pointer_x() == 1

    def comes_to_rest_at(self, game, picture):
        game.wait_to_show(picture)
        wait_for("rest", game.is_idle)
        self.assertEqual(game.screenshot(), picture)

    def test_nothing_turns_before_a_click(self):
        game = self.begin()
        self.desktop.xdotool("mousemove", "--window", game.window, 160, 100)
        self.nudge(30, 0)
        game.tap("w")
        self.comes_to_rest_at(game, self.view("2.5,2.45,0"))

    def test_ten_pixels_turn_once_and_keys_still_turn(self):
        for way in "capture", "follow":
            with self.subTest(way):
                game = self.click_in("--mouse", way)
                self.nudge(10, 0)
                self.comes_to_rest_at(game, self.view("2.5,2.5,1"))
                game.tap("Right")
                self.comes_to_rest_at(game, self.view("2.5,2.5,3.5"))
                self.desktop.xdotool("key", "Escape")
                self.assertEqual(game.ending(), (0, ""))

    def test_sensitivity_and_looking_up(self):
        game = self.click_in("--sensitivity", "2.5")
        self.nudge(-8, -20)
        self.comes_to_rest_at(game, self.after("1 turn=-2 look=5"))

    def test_places_reported_as_motion_do_not_spin_the_view(self):
        game = self.click_in()
        for x in 50, 51, 52:
            self.nudge(x, 33)
            wait_for("rest", game.is_idle)
        self.comes_to_rest_at(game, self.view("2.5,2.5,0"))
        # From now on places are followed. Moving to one sends no relative motion at all.
        self.desktop.xdotool("key", "Tab", "mousemove", "--window", game.window, 100, 100)
        self.desktop.xdotool("click", 1)
        wait_for("rest", game.is_idle)
        self.desktop.xdotool("mousemove", "--window", game.window, 110, 100)
        self.comes_to_rest_at(game, self.view("2.5,2.5,1"))

    def test_tab_frees_the_pointer(self):
        self.click_in()
        wait_for("the capture", lambda: not self.pointer_is_free())
        self.desktop.xdotool("key", "Tab")
        wait_for("a free pointer", self.pointer_is_free)

    def test_losing_focus_frees_the_pointer_for_good(self):
        game = self.click_in()
        wait_for("the capture", lambda: not self.pointer_is_free())
        self.play("room.cub", *SMALL)
        wait_for("a free pointer", self.pointer_is_free)
        game.focus()
        wait_for("rest", game.is_idle)
        self.assertTrue(self.pointer_is_free())

    def test_buttons_fire_and_use(self):
        game = self.click_in("--record", "clicks.demo")
        for button in 1, 3:
            self.desktop.xdotool("click", button)
            wait_for("rest", game.is_idle)
        self.desktop.xdotool("key", "Escape")
        self.assertEqual(game.ending(), (0, ""))
        self.assertRegex((self.folder / "clicks.demo").read_text(),
                         r"scene-hash \w+\n\d+ fire\n1\n\d+ use\n1\nhash")


if __name__ == "__main__":
    main()
