"""Real scenes from public projects get the verdicts that an independent model expects."""

import csv
import json
from collections import defaultdict

from harness import CORPUS, FULL, ProgramTest, main, needs_corpus


@needs_corpus
class CorpusScenes(ProgramTest):
    def rows(self):
        with open(CORPUS / "scenes.tsv", newline="", encoding="utf-8") as table:
            return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

    def results(self, rules, *options):
        """Yields each row with what `check` says of it, run from its project's root."""
        projects = defaultdict(list)
        for row in self.rows():
            projects[row["source"]].append(row)
        for source, rows in projects.items():
            result = self.cub3d("check", "--format", "json", "--rules", rules, *options, "--",
                                *(row["path"] for row in rows), cwd=CORPUS / source)
            self.assertIn(result.returncode, (0, 1), result.stderr)
            yield from zip(rows, json.loads(result.stdout)["files"], strict=True)

    def assert_share(self, least, outcomes):
        misses = [f"{row['source']}/{row['path']}" for row, agrees in outcomes if not agrees]
        print(f"{len(outcomes) - len(misses)} of {len(outcomes)} agree")
        self.assertGreaterEqual(1 - len(misses) / len(outcomes), least, misses)

    def test_verdicts(self):
        for rules in ("default", "subject"):
            with self.subTest(rules):
                self.assert_share(0.995, [(row, found["valid"] == (row[rules] == "valid"))
                                          for row, found in self.results(rules)
                                          if row[rules] != "-"])

    def test_faults_are_named(self):
        self.assert_share(0.97, [(row, row["fault"] in [d["code"] for d in found["diagnostics"]])
                                 for row, found in self.results("default")
                                 if row["fault"] not in ("", "-")])

    def test_guessing_opens_every_map_and_leaves_valid_scenes_alone(self):
        opened = []
        for (row, plain), (_, guessed) in zip(self.results("default"),
                                              self.results("default", "--guess")):
            codes = {d["code"] for d in plain["diagnostics"]}
            if plain["valid"]:
                self.assertEqual(guessed, plain)
            elif not codes & {"scene-empty", "scene-unreadable", "scene-not-text", "map-missing"}:
                opened.append((row, guessed["valid"]))
        self.assert_share(0.995, opened)
        for row, _ in [each for each in opened if each[1]][::1 if FULL else 60]:
            with self.subTest(row["source"], path=row["path"]):
                self.succeed("render", "--guess", "--size", "64x48", "-o",
                             self.folder / "frame.ppm",
                             "--", row["path"], cwd=CORPUS / row["source"])

    def test_valid_scenes_render(self):
        valid = [row for row, found in self.results("default") if found["valid"]]
        self.assertTrue(valid)
        for row in valid if FULL else valid[::20]:
            with self.subTest(row["source"], path=row["path"]):
                self.succeed("render", "--size", "64x48", "-o", self.folder / "frame.ppm", "--",
                             row["path"], cwd=CORPUS / row["source"])


if __name__ == "__main__":
    main()
