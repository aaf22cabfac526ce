"""The title and the menu, in the real window."""

import json
import re

from desktop import SMALL, wait_for
from harness import ELEMENTS, ProgramTest, main, only_full
from playthrough import PlaythroughTest


class Menus(PlaythroughTest):
    def test_from_the_title_to_level_two_and_on_after_starting_again(self):
        self.write_game(extra="OPENING It was a dark night.\n")
        game = self.begin_game("--title")
        wait_for("an idle title", game.is_idle)
        game.choose("New game", "Hard")
        game.wait_for_title("It was a dark night.")
        game.press("Return")
        self.walk_to_level_two(game)
        game.press("Escape")
        game.choose("Journal")
        game.press("Escape")
        game.select("Quit")
        self.desktop.xdotool("key", "Return")
        self.assertEqual(game.ending(), (0, ""))
        (left,) = self.saves("auto")
        state = self.state(left)
        self.assertEqual([state[name] for name in ("level", "keys", "score", "difficulty")],
                         [2, ["red"], 7, "hard"])

        game = self.begin_game("--title")
        game.wait_for_title("Continue, Two")
        # With the program stopped, no tick comes between the two keys.
        again = self.wait_for_save("quick", lambda: game.tap("Return", "F5"))
        self.assertEqual(again.read_bytes(), left.read_bytes())

    @only_full
    def test_the_campaign_opens_on_its_title_and_a_named_scene_starts_at_once(self):
        game = self.play("campaign", *SMALL)
        game.wait_for_title(": New game")
        self.assertEqual((game.close(), list(self.home.glob(".local/*"))), ((0, ""), []))
        game = self.begin_game(scene=self.write_game(extra="OPENING It was a dark night.\n"))
        self.assertEqual(game.title(), "One")
        game.press("j")
        game.wait_for_title("It was a dark night.")

    @only_full
    def test_the_menu_stops_the_ticks_and_keeps_its_keys_from_the_game(self):
        game = self.begin_game("--record", "a.demo", scene=self.write_game())
        game.press("Escape")
        wait_for("rest", game.is_idle)
        recorded = (self.folder / "a.demo").read_text()
        game.press("s")
        game.press("w")
        self.assertEqual((self.folder / "a.demo").read_text(), recorded)
        self.hold("space")
        game.wait_for_title("One")
        game.wait_for_frames(6)
        self.assertEqual((game.close(), self.recorded_words("a.demo")), ((0, ""), []))

    @only_full
    def test_the_mouse_chooses(self):
        game = self.begin_game("--title", scene=self.write_game())
        for y in range(40, 200, 6):
            self.desktop.xdotool("mousemove", "--window", game.window, 160, y)
            if "Settings" in game.title():
                break
        self.addCleanup(self.desktop.xdotool, "mousemove", 0, 0)
        game.wait_for_title("Settings")
        self.desktop.xdotool("click", 1)
        game.wait_for_title("Settings: ")
        self.desktop.xdotool("click", 3)
        game.wait_for_title("Trial: ")

    def test_esc_closes_the_full_map_before_it_opens_the_menu(self):
        game = self.begin_game(scene=self.write_game())
        self.wait_for_save("quick", lambda: game.tap("n", "Escape", "F5"))
        game.press("Escape")
        game.wait_for_title("Resume")

    def confirm(self, game, key):
        for each in key, "Down", "Return":
            game.press(each)

    @only_full
    def test_a_manual_save_is_made_replaced_loaded_and_deleted(self):
        game = self.begin_game(scene=self.write_game(), TZ="<+0530>-5:30")
        first = self.save_in_menu(game)
        minute = int(first.stat().st_mtime + 5.5 * 3600) // 60 % (24 * 60)
        game.wait_for_title(f"{minute // 60:02}:{minute % 60:02}")
        second = self.wait_for_save("manual", lambda: self.confirm(game, "Return"))
        wait_for("the first to go", lambda: self.saves() == [second])
        game.press("Escape")
        game.press("Escape")
        self.walk_to_level_two(game)
        game.press("Escape")
        game.choose("Load")
        game.press("End")
        game.press("Return")
        self.assertEqual(game.title(), "One")
        self.assertEqual(self.state(self.saves("auto")[0])["level"], 2)
        game.press("Escape")
        game.choose("Save")
        game.select("One")
        self.confirm(game, "Delete")
        self.assertEqual(list(second.parent.glob("*-manual-*")), [])

    @only_full
    def test_the_ending_leads_back_to_the_title_and_an_episode_is_another_campaign(self):
        episodes = "EPISODE one.cub First\nEPISODE b.cub Second\n"
        self.scene("b.cub", "1111\n1EX1\n1111\n",
                   ELEMENTS + "GAME Trial\nTITLE Bee\nTILE X exit\n" + episodes)
        game = self.begin_game("--title", scene=self.write_game(extra=episodes))
        game.choose("New game", "Second", "Easy")
        self.assertEqual(game.title(), "Bee")
        self.hold("w")
        wait_for("the title",
                 lambda: "Trial: " in game.title() or self.desktop.xdotool("key", "e"))
        (last,) = self.saves("auto")
        self.assertTrue(self.state(last)["finished"])
        self.assertRegex(last.parent.name, r"\Ab-[0-9a-f]{16}\Z")

    def test_a_recording_ends_whole_when_another_game_takes_over(self):
        game = self.begin_game("--record", "a.demo", scene=self.write_game())
        self.quick_save()
        self.walk_to_level_two(game)
        game.press("F9")
        game.hear("The recording is saved, and ends here")
        self.assertEqual(game.title(), "One")
        recorded = (self.folder / "a.demo").read_text()
        game.tap("d")
        self.assertEqual(game.close(), (0, ""))
        self.assertEqual((self.folder / "a.demo").read_text(), recorded)
        ending = json.loads(self.succeed("replay", "a.demo", "--json").stdout)
        self.assertEqual((ending["level"], recorded.split()[-1]), (2, ending["hash"]))

    @only_full
    def test_a_loaded_game_is_still_reloaded_and_its_options_do_not_pile_up(self):
        self.write("my.legend", "TILE q sprite texture=no.xpm\n")
        game = self.begin_game("--use", "my.legend", "--allow", "bom", scene=self.write_game())
        self.quick_save()
        self.desktop.xdotool("key", "F9")
        self.assertEqual(len(re.findall(r"(?m)^(legend|allow) ", self.quick_save().read_text())), 2)
        scene = self.folder / "one.cub"
        scene.write_text(scene.read_text().replace("TITLE One", "TITLE Edited"))
        game.wait_for_title("Edited")


class Options(ProgramTest):
    def test_the_title_needs_a_game_that_has_not_begun(self):
        self.assertIn("needs a game", self.refuse(1, self.scene(), "--title"))
        for call in ("a.save",), ("a.demo",):
            self.assertIn("not a scene", self.refuse(1, *call, "--title"))
            self.assertIn("has its own", self.refuse(1, *call, "--difficulty", "easy"))
        for option in ("--save",), ("--record", "a.demo"), ("--difficulty", "hard"):
            self.assertIn("no title", self.refuse(1, "room.cub", "--title", *option))
        self.assertIn("easy", self.refuse(1, "room.cub", "--difficulty", "brutal"))

    def test_replay_gives_the_difficulty_of_a_game_only(self):
        self.scene()
        self.scene("game.cub", "1111\n1EX1\n1111\n", ELEMENTS + "TILE X exit\n")
        for header, expected in (("scene room.cub", None), ("scene game.cub", "normal"),
                                 ("scene game.cub\ndifficulty easy", "easy")):
            self.write("a.demo", f"cub3D-demo 2\n{header}\n")
            ending = json.loads(self.succeed("replay", "a.demo", "--json").stdout)
            self.assertEqual(ending.get("difficulty"), expected)

    def test_a_save_from_replay_has_what_was_seen(self):
        self.scene("game.cub", "1111\n1EX1\n1111\n", ELEMENTS + "TILE X exit\n")
        self.write("a.demo", "cub3D-demo 2\nscene game.cub\n1\n")
        self.succeed("replay", "a.demo", "--write-save", "a.save")
        self.assertRegex((self.folder / "a.save").read_text(), r"(?m)^seen \d+: ")


if __name__ == "__main__":
    main()
