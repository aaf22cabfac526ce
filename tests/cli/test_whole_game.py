"""What `check` says of a game as a whole. Where it says nothing, a demo wins the game."""

import json
import os
import re
import shutil
import subprocess
import unittest

from harness import ELEMENTS, PROGRAM, ROOM, SANITIZED, ProgramTest, environment, main

TILES = """TILE R door key=red
TILE B door key=blue
TILE r item texture=no.xpm key=red
TILE b item texture=no.xpm key=blue
TILE + item texture=no.xpm ammo=4
TILE X exit
"""
ROW_LINE = 15  # of the corridor, in a level with no tiles of its own


def enemy(character, health, more=""):
    return f"TILE {character} enemy texture=no.xpm damage=0 health={health} {more}\n"


def onward(name, more="", character="Y"):
    return f"TILE {character} exit next={name} {more}\n"


class WholeGame(ProgramTest):
    def level(self, name, rows, tiles=""):
        """Rows are parted by |, and get walls all round."""
        width = max(map(len, rows.split("|")))
        lines = [f"1{row:1<{width}}1\n" for row in ["", *rows.split("|"), ""]]
        return self.scene(name, "".join(lines), ELEMENTS + TILES + tiles)

    def findings(self, *arguments):
        result = self.succeed("check", "--format", "json", *arguments)
        return [each for file in json.loads(result.stdout)["files"] for each in file["diagnostics"]]

    def assert_finding(self, scene, code, file, *words):
        (found,) = self.findings(scene)
        self.assertEqual((found["code"], found["severity"], found["file"]), (code, "warning", file))
        for each in words:
            self.assertIn(each, f"{found['message']}: {found['help']}")
        return found

    def play(self, scene, inputs, *options):
        self.write("a.demo", f"cub3D-demo 1\nscene {scene}\n{inputs}\n")
        result = self.succeed("replay", "a.demo", "--json", *options)
        return {**json.loads(result.stdout), "stderr": result.stderr}

    def assert_won(self, scene, inputs="900 forward use"):
        self.assertEqual(self.findings(scene), [])
        ending = self.play(scene, inputs, "--deny", "warnings")
        self.assertEqual((ending["finished"], ending["stderr"]), (True, ""))
        return ending

    def test_a_later_level_that_cannot_be_finished(self):
        self.level("b.cub", "E01X")
        first = self.level("a.cub", "EY", onward("b.cub"))
        found = self.assert_finding(first, "exit-unreachable", "b.cub", "walls")
        self.assertEqual((found["line"], found["column"]), (ROW_LINE, 5))
        self.assertIn("1E01X1", self.succeed("check", first).stdout)
        self.assertEqual(self.cub3d("check", first, "--deny", "warnings").returncode, 1)

    def test_the_other_warnings_of_later_levels_come_once(self):
        self.write("all.legend", "TILE q wall texture=NO.xpm\n")
        self.level("c.cub", "EX", "USE all.legend\nDO So.xpm\n")
        self.level("b.cub", "EY", "USE all.legend\n" + onward("c.cub"))
        first = self.level("a.cub", "EY", onward("b.cub"))
        self.assertEqual([(each["code"], each["file"]) for each in self.findings(first)],
                         [("path-case", "all.legend"), ("path-case", "c.cub")])
        self.assertEqual([each["file"] for each in self.findings(".")].count("./c.cub"), 1)

    def test_keys_are_carried_unless_they_are_left(self):
        self.level("c.cub", "ERX")
        self.level("b.cub", "EY", onward("c.cub"))
        self.assert_won(self.level("a.cub", "ErY", onward("b.cub")))
        self.assertEqual(self.findings("."), [])
        self.assertEqual(self.findings("c.cub", "b.cub", "a.cub"), [])
        self.assert_finding("c.cub", "exit-unreachable", "c.cub", "key red")

        self.level("b.cub", "EY", onward("c.cub", "leave-keys"))
        self.assert_finding("a.cub", "exit-unreachable", "c.cub", "leave-keys", "b.cub")
        self.assert_finding(".", "exit-unreachable", "./c.cub")

    def test_one_branch_is_enough_but_two_do_not_add_up(self):
        self.level("red.cub", "ErY", onward("end.cub"))
        self.level("blue.cub", "EbY", onward("end.cub"))
        first = self.level("a.cub", "ZEY", onward("red.cub") + onward("blue.cub", character="Z"))
        self.level("end.cub", "ERX")
        self.assert_won(first)
        self.level("end.cub", "ERBX")
        self.assert_finding(first, "exit-unreachable", "end.cub", "different routes")

    def test_a_ring_may_have_to_be_gone_round(self):
        self.level("a.cub", "ErY", onward("hub.cub"))
        hub = self.level("hub.cub", "XREY", onward("a.cub"))
        self.assert_won(hub, "80 forward\n72 turn-left\n200 forward use")
        self.assertEqual(self.findings("."), [])
        self.level("hub.cub", "EY", onward("a.cub"))
        self.assert_finding(hub, "exit-unreachable", "a.cub", "no exit finishes")

    def test_stairs_back_do_not_hide_a_fault_in_a_folder(self):
        self.level("3.cub", "YEX", onward("2.cub"))
        self.level("2.cub", "ZERY", onward("3.cub") + onward("1.cub", character="Z"))
        self.level("1.cub", "ErY", onward("2.cub"))
        self.assertEqual(self.findings("."), [])
        self.level("1.cub", "EYr", onward("2.cub"))
        self.assert_finding(".", "exit-unreachable", "./2.cub", "key red")

    def test_a_weapon_works_where_it_is_declared_and_a_held_one_is_loaded_once(self):
        guard = enemy("g", 30, "drops=r")
        first = self.level("a.cub", "EY", onward("b.cub") + "TILE s item held weapon=axe cost=0\n")
        self.level("b.cub", "EgRX", guard)
        self.assert_finding(first, "exit-unreachable", "b.cub", "axe works only in levels that")
        self.level("b.cub", "EgRX", guard + "TILE w item held weapon=gun ammo=10\n")
        self.assert_finding(first, "exit-unreachable", "b.cub", "only in a first level")
        self.assertFalse(self.play(first, "20 forward\n300 fire\n300 forward use")["finished"])

    def test_ammunition_from_a_ring_is_without_end(self):
        tiles = onward("a.cub") + enemy("g", 15 * 999, "drops=r sight=0")
        self.assertEqual(self.findings(self.level("a.cub", "Y+EgRX", tiles)), [])
        self.assert_finding(self.level("a.cub", "Y0EgRX", tiles), "exit-unreachable", "a.cub")

    def test_a_held_item_takes_the_pistol_away(self):
        guard = enemy("g", 30, "drops=r")
        self.assert_won(self.level("a.cub", "EgRX", guard), "100 fire\n300 forward use")
        self.assert_finding(self.level("a.cub", "EgRX", guard + "TILE a item held armour=50\n"),
                            "exit-unreachable", "a.cub", "no weapon", "'a' takes the place")
        harmless = "TILE a item held weapon=feather damage=0 cost=0\n"
        self.assert_finding(self.level("a.cub", "EgRX", guard + harmless), "exit-unreachable",
                            "a.cub", "no weapon")

    def test_the_damage_must_be_enough(self):
        shoot = "1500 fire\n300 forward use"
        self.assert_won(self.level("a.cub", "E0gRX", enemy("g", 750, "drops=r")), shoot)
        scene = self.level("a.cub", "E0gRX", enemy("g", 800, "drops=r"))
        self.assert_finding(scene, "exit-unreachable", scene, "800 health", "750 damage")
        self.assertFalse(self.play(scene, shoot)["finished"])
        self.assert_won(self.level("a.cub", "E+00gRX", enemy("g", 800, "drops=r")),
                        "20 forward\n" + shoot)

    def test_shots_are_whole_and_are_spent_for_good(self):
        self.level("b.cub", "EhBX", enemy("h", 376, "drops=b"))
        first = self.level("a.cub", "EgRY", enemy("g", 361, "drops=r") + onward("b.cub"))
        self.assert_finding(first, "exit-unreachable", "b.cub", "ammunition runs out", "'h'")
        self.level("a.cub", "EgRY", enemy("g", 360, "drops=r") + onward("b.cub"))
        self.assertEqual(self.findings(first), [])

    def test_an_enemy_that_cannot_move_may_fill_a_corridor(self):
        statue = enemy("t", 800, "speed=0")
        scene = self.level("a.cub", "E0t0X", statue)
        self.assert_finding(scene, "exit-unreachable", scene, "fills the corridor")
        self.assertFalse(self.play(scene, "1500 fire\n900 forward run")["finished"])
        self.assert_won(self.level("a.cub", "E0t0X|0000X", statue), "40 right\n300 forward")

    def test_an_enemy_brings_its_key_over_an_exit(self):
        self.level("b.cub", "ERX")
        tiles = enemy("g", 15, "drops=r range=0.5") + onward("b.cub")
        self.assert_won(self.level("a.cub", "E00Y0g", tiles), "400\n1 fire\n900 forward use")
        self.assert_finding(self.level("a.cub", "E00Y0r", tiles), "exit-unreachable", "b.cub")

    def test_a_step_can_cross_the_corner_between_two_exits(self):
        self.level("b.cub", "E0")
        self.assert_won(self.level("a.cub", "EY|YX", onward("b.cub")), "18 turn-right\n60 forward")

    def test_any_number_of_keys_and_weapons_is_carried(self):
        for n in range(7):
            tiles = "".join(f"TILE {c} item texture=no.xpm key={c}{n} weapon={c}{n}\n"
                            for c in "cdefg")
            tiles += f"TILE L door key=g{n}\n" + (onward(f"{n + 1}.cub") if n < 6 else "")
            self.level(f"{n}.cub", "EcdefgL" + ("Y" if n < 6 else "X"), tiles)
        ending = self.assert_won("0.cub", "2000 forward use")
        self.assertEqual((len(ending["keys"]), ending["weapon"]), (35, "g6"))

    def test_a_lock_without_a_key(self):
        slip = "TILE L door key=rde\n"
        found = self.assert_finding(self.level("a.cub", "LErX", slip), "key-missing", "a.cub",
                                    "did you mean red?")
        self.assertEqual(found["line"], 13)
        self.assert_finding(self.level("a.cub", "ErLX", slip), "exit-unreachable", "a.cub",
                            "did you mean red?")
        self.level("b.cub", "BEX")
        self.assert_finding(self.level("a.cub", "EY", onward("b.cub")), "key-missing", "b.cub")
        self.level("a.cub", "gEY", onward("b.cub") + enemy("g", 1, "drops=b"))
        self.assertEqual(self.findings("."), [])

    def test_a_search_that_is_too_long_gives_no_warning(self):
        # Each of 26 keys costs two of the 50 shots, and only trying every subset shows that.
        free = [c for c in map(chr, range(33, 127)) if c not in '01NSEWDRBXrb+"#=']
        triples = list(zip(free[0::3], free[1::3], free[2::3]))[:26]
        tiles = "".join(f"TILE {door} door key=k{n}\nTILE {key} item texture=no.xpm key=k{n}\n" +
                        enemy(guard, 30, f"drops={key}")
                        for n, (door, key, guard) in enumerate(triples))
        doors, _, guards = map("".join, zip(*triples))
        self.assertEqual(len(doors), 26)
        self.assertEqual(self.findings(self.level("a.cub", f"E{guards}{doors}X", tiles)), [])

    def test_levels_may_name_each_other_for_ever(self):
        gun = "TILE w item held weapon=gun view=no.xpm\n"
        self.level("one/level.cub", "EY", gun + onward("../two/level.cub"))
        self.level("two/level.cub", "EY", gun + onward("../one/./level.cub"))
        self.assertEqual(self.play("one/level.cub", "5000 forward run")["level"], 1001)
        os.symlink(".", self.folder / "again")
        self.level("a.cub", "EY", gun + onward("again/a.cub"))
        self.assertEqual(self.play("a.cub", "500 forward run")["level"], 101)

    def test_a_game_gets_one_line_on_the_other_rule_sets(self):
        self.assertEqual(self.succeed("check", self.level("a.cub", "ErRX")).stdout.splitlines()[1:],
                         ["  subject, strict and flood would reject it, since it uses extensions "
                          "[dialect-extended]"])

    def test_a_slip_is_found_among_thousands_of_names(self):
        for n in range(1000):
            self.write(f"{'abcdefghijklmnopqrstuvwxyz'[n % 26]}{n}.xpm", "")
        self.write("Marble.xpm", "")
        for typed in ("marbel.xpm", "zarble.xpm", "marble.png"):
            scene = self.scene(elements=ELEMENTS.replace("no.xpm", typed))
            self.assertIn("did you mean 'Marble.xpm'?", self.cub3d("check", scene).stdout)

    def system_calls(self, folder):
        subprocess.run(["strace", "-c", "-o", "calls", PROGRAM, "check", folder], cwd=self.folder,
                       env=environment(), stdout=subprocess.DEVNULL)
        table = (self.folder / "calls").read_text()
        return int(re.search(r"(\d+) +\d* +total", table)[1])

    @unittest.skipIf(SANITIZED or not shutil.which("strace"), "it counts calls with strace")
    def test_ten_times_the_scenes_take_ten_times_the_work(self):
        for count in (25, 250):
            for n in range(count):
                self.level(f"chain{count}/{n}.cub", "ErRY", onward(f"{n + 1}.cub"))
                self.write(f"missing{count}/{n}.cub", ELEMENTS.replace(".", f"{n}.") + ROOM)
            self.level(f"chain{count}/{count}.cub", "EX")
        for kind in ("chain", "missing"):
            self.assertLess(self.system_calls(f"{kind}250"), 10.5 * self.system_calls(f"{kind}25"))


if __name__ == "__main__":
    main()
