"""The rules of games, seen through `replay --json`."""

import json

from harness import ELEMENTS, ProgramTest, main

TILES = """\
TILE + item texture=no.xpm health=25
TILE A item texture=no.xpm armour=8
TILE a item texture=no.xpm ammo=7 score=3
TILE k item texture=no.xpm key=Red
TILE z item texture=no.xpm weapon=cannon damage=5 pellets=8 spread=40 cost=20 reload=1
TILE L door key=red
TILE % door secret
TILE X exit
TILE g enemy texture=no.xpm health=30
TILE t enemy texture=no.xpm speed=0 damage=0 drops=k
TILE h enemy texture=no.xpm sight=0
TILE e enemy texture=no.xpm speed=0 range=9 windup=1 damage=40 reload=60
TILE m enemy texture=no.xpm speed=0 missile=no.xpm missile-speed=4 damage=60 reload=0.5
"""


def walled(rows):
    rows = rows.split("|")
    width = max(map(len, rows))
    return "".join(f"1{row:1<{width}}1\n" for row in ["", *rows, ""])


class GameTest(ProgramTest):
    def level(self, rows, extra="", name="room.cub"):
        return self.scene(name, walled(rows), ELEMENTS + TILES + extra)

    def expect(self, rows, inputs, extra="", **expected):
        """Plays `inputs`, with `|` between lines, on a map that gets walls round it."""
        self.write("run.demo", f"cub3D-demo 1\nscene {self.level(rows, extra)}\n"
                   + inputs.replace("|", "\n"))
        ending = json.loads(self.succeed("replay", "run.demo", "--json").stdout)
        self.assertEqual({name: ending[name] for name in expected}, expected)
        return ending


class Items(GameTest):
    def test_they_are_taken_once_by_walking_onto_them(self):
        self.expect("E+Aak", "9 forward", health=100, armour=0, ammunition=50, score=0, keys=[])
        self.expect("E+Aak", "90 forward|90 back|90 forward",
                    health=125, armour=8, ammunition=57, score=3, keys=["red"], level=1)
        self.expect("E+++++", "120 forward", health=200)

    def test_a_lock_needs_its_key(self):
        self.expect("kE0LX", "200 forward use", x=3.8, finished=False)
        self.expect("kE0LX", "30 back|200 forward use", finished=True, keys=["red"])

    def test_a_secret_door_stays_open(self):
        self.expect("E%0X", "1 use|900|120 forward", finished=True)

    def test_held_items_replace_the_pistol(self):
        self.expect("E0X", "60 fire", "TILE i item held ammo=2\n", ammunition=2, weapon=None)


class Weapons(GameTest):
    def test_a_shot_costs_ammunition_and_takes_time(self):
        self.expect("E000t", "20 fire", ammunition=49, enemies=1)
        self.expect("E000t", "21 fire", ammunition=48, enemies=0, score=100)
        self.expect("E000t", "21 fire|120 forward", keys=["red"])
        self.expect("E0X", "2000 fire", ammunition=0)

    def test_the_nearest_enemy_takes_the_shot(self):
        self.expect("E0tt", "21 fire", enemies=1)

    def test_walls_and_doors_stop_shots(self):
        self.expect("E01t", "200 fire", enemies=1)
        self.expect("E0Dt", "200 fire", enemies=1)
        self.expect("tE", "200 fire", enemies=1)

    def test_a_part_open_door_stops_what_meets_its_panel(self):
        frail = "TILE f enemy texture=no.xpm health=1 speed=0\n"
        for opens, early, late in (("slide", 15, 25), ("rise", 15, 25), ("split", 0, 2)):
            with self.subTest(opens):
                extra = f"{frail}TILE D door opens={opens}\n"
                self.expect("ED0f", f"{early} use|1 fire" if early else "1 fire", extra, enemies=1)
                self.expect("ED0f", f"{late} use|1 fire", extra, enemies=0)

    def test_a_second_weapon(self):
        self.expect("Ezt", "30 forward|1 fire", weapon="cannon", ammunition=30, enemies=0)
        self.expect("Ez0000000t", "20 forward|1 fire", enemies=1)  # most pellets go wide
        self.expect("Ez0", "20 forward|1 next-weapon", weapon="pistol")
        self.expect("Ez0", "20 forward|1 weapon-1|1 weapon-2", weapon="cannon")
        self.expect("Ez0", "20 forward|121 fire", weapon="pistol", ammunition=10)


class Enemies(GameTest):
    def assert_hurt(self, *play):
        self.assertLess(self.expect(*play)["health"], 100)

    def test_they_sleep_until_they_see_or_hear(self):
        self.assert_hurt("E0000g", "300")
        self.expect("W00|110|g00", "900", health=100)
        self.assert_hurt("W00|110|g00", "1 fire|400")
        self.expect("W0D0h", "1 fire|900", health=100)

    def test_they_open_doors_but_not_locks(self):
        bait = "20 back|20 forward|60 use|1 fire|1 use|900"
        self.assert_hurt("kED000000h", bait)
        self.expect("kEL000000h", bait, health=100)

    def test_armour_takes_half_and_cover_takes_all(self):
        self.expect("E0000e", "1400", health=60)
        self.expect("EA000e", "15 forward|1400", health=68, armour=0)
        self.expect("E0000e|0", "1220|30 right|200", health=100)

    def test_a_hit_interrupts_an_attack(self):
        self.expect("E0000e", "1220|1 fire|60", health=100)

    def test_missiles_take_time_and_can_be_dodged(self):
        self.expect("E00000m|0000000", "100", health=100)
        self.expect("E00000m|0000000", "130", health=40)
        self.expect("E00000m|0000000", "60|20 right|70", health=100)

    def test_they_block_the_way(self):
        self.assertLess(self.expect("E0t0", "90 forward")["x"], 3.1)

    def test_death_and_restart(self):
        self.expect("Ea000m", "20 forward|300 forward", dead=True, health=0, score=3)
        self.expect("Ea000m", "20 forward|300|1 use", dead=False, health=100, score=0, x=1.5)


class Levels(GameTest):
    def findings(self, scene):
        result = self.cub3d("check", "--format", "json", scene)
        return [(d["code"], d["line"], d["column"], d["message"] + d["help"])
                for d in json.loads(result.stdout)["files"][0]["diagnostics"]]

    def test_the_inventory_goes_along(self):
        self.level("ELaX", name="two/second.cub")
        onward = "TILE Y exit next=two/second.cub"
        self.expect("E+kzY", "70 forward", onward + "\n", level=2, x=1.5, health=125, keys=["red"],
                    weapon="cannon", finished=False)
        self.expect("E+kzY", "300 forward use", onward + "\n", level=2, finished=True, score=3)
        self.expect("E+kzY", "300 forward use", onward + " leave-keys\n", finished=False, keys=[])

    def test_whether_an_exit_can_be_reached(self):
        extra = ("TILE s sprite texture=no.xpm solid\nTILE B door key=blue\n"
                 "TILE b item texture=no.xpm key=blue\n")
        for rows in ("E%DX", "kELX", "tELX", "XBELb|11k", "EsX|000"):
            self.assertEqual(self.findings(self.level(rows, extra)), [], rows)
        for rows, words in (("E1X", "walls"), ("EsX", "solid"), ("ELkX", "key red"),
                            ("XbLEBk", "key")):
            ((code, _, column, said),) = self.findings(self.level(rows, extra))
            self.assertEqual((code, column), ("exit-unreachable", rows.index("X") + 2))
            self.assertIn(words, said)

    def test_later_levels_are_checked_with_the_first(self):
        first = self.level("EY", "TILE Y exit next=b.cub\n")
        self.assertEqual(self.findings(first)[0][:3], ("value-invalid", 20, 18))
        self.level("EY", "TILE Y exit next=c.cub\n", "b.cub")
        self.level("E?", name="c.cub")
        ((_, line, column, said),) = self.findings(first)
        self.assertEqual((line, column), (20, 18))
        self.assertIn("c.cub:22:3", said)
        self.level("XEY", "TILE Y exit next=room.cub\n", "c.cub")
        self.assertEqual(self.findings(first), [])

    def test_mistakes_in_traits_and_sounds(self):
        self.write("fake.wav", "not a sound at all")
        for line, words in (("TILE q item texture=no.xpm damage=3", "without weapon"),
                            ("TILE q enemy texture=no.xpm drops=1", "not an item"),
                            ("TILE q door key=ré", "cannot be named"),
                            ("TILE q item texture=no.xpm armor=1", "did you mean armour?"),
                            ("MUSIC fake.wav", "not a WAV"), ("MUSIC tune.mp3", ".ogg"),
                            ("SOUND hrut fake.wav", "did you mean hurt?")):
            ((code, _, _, said),) = self.findings(self.level("E0", line + "\n"))
            self.assertEqual(code, "value-invalid")
            self.assertIn(words, said)


if __name__ == "__main__":
    main()
