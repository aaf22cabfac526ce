"""The campaign: its levels are sound, and its demo plays them to the end."""

import json
import subprocess

from harness import DEADLINE, PROGRAM, ROOT, ProgramTest, environment, main

BOT = PROGRAM.parent / "tools" / "bot" / "cub3d-bot"
ASSETS = ROOT / "assets"
LEVELS = sorted((ASSETS / "campaign").glob("*.cub"))

# After a change to a level or to the rules, run `make demo` and copy its last hash here.
FINAL_HASH = "c1490a75ec1c7c40"


class Campaign(ProgramTest):
    def test_the_demo_finishes_the_last_level(self):
        end = json.loads(self.succeed("replay", "--json", ASSETS / "campaign.demo").stdout)
        self.assertEqual((end["level"], end["finished"], end["hash"]), (8, True, FINAL_HASH))

    def test_the_bot_beats_the_boss_with_only_what_the_last_level_holds(self):
        played = subprocess.run([BOT, "average", LEVELS[-1]], capture_output=True, check=True,
                                cwd=self.folder, env=environment(), timeout=DEADLINE)
        demo = self.write("boss.demo", played.stdout)
        end = json.loads(self.succeed("replay", "--json", demo).stdout)
        self.assertEqual((end["level"], end["finished"]), (1, True))

    def test_no_level_has_a_warning(self):
        self.assertEqual(len(LEVELS), 8)
        self.succeed("check", "--deny", "warnings", *LEVELS)

    def test_the_assets_stay_small(self):
        size = sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file())
        self.assertLess(size, 7_000_000)


if __name__ == "__main__":
    main()
