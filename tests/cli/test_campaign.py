"""The campaign: its levels are sound, and its demo plays them to the end."""

import json

from harness import ROOT, ProgramTest, main

ASSETS = ROOT / "assets"
LEVELS = sorted((ASSETS / "campaign").glob("*.cub"))

# People's demos name these levels, so they play tick for tick as they always have.
FINAL_HASH = "c1490a75ec1c7c40"


class Campaign(ProgramTest):
    def test_the_demo_finishes_the_last_level(self):
        end = json.loads(self.succeed("replay", "--json", ASSETS / "campaign.demo").stdout)
        self.assertEqual((end["level"], end["finished"], end["hash"]), (8, True, FINAL_HASH))

    def test_no_level_has_a_warning(self):
        self.assertEqual(len(LEVELS), 8)
        self.succeed("check", "--deny", "warnings", *LEVELS)

    def test_the_assets_stay_small(self):
        size = sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file())
        self.assertLess(size, 7_000_000)


if __name__ == "__main__":
    main()
