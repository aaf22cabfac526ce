// Seeded play in many tabs and playthroughs, against what the store promises. It needs no browser.
import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { SLOT_KINDS } from "../src/engine/menu.ts";
import type { SaveRecord } from "../src/saves/database.ts";
import { MAX_PLAYTHROUGHS, MAX_TABS, surplusSaves } from "../src/saves/retention.ts";
import { randomIntegers } from "./plain-editor.ts";

const SEEDS = env.CUB3D_FULL ? 200 : 4;
const LEVELS = 3;
/** For each playthrough and tab: a quick save, an automatic one, and the start of each level. */
const MOST_KEPT = (MAX_PLAYTHROUGHS + 1) * MAX_TABS * (2 + LEVELS) + LEVELS;

test("the store is bounded, and keeps manual saves, levels reached and other tabs' saves", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = randomIntegers(seed);
    const [tabs, playthroughs] = seed % 2 ? [MAX_TABS, MAX_PLAYTHROUGHS] : [50, 12];
    const made: SaveRecord[] = [];
    let kept: SaveRecord[] = [];
    for (let time = 0; time < 600; time++) {
      const levelNumber = 1 + random(LEVELS);
      const save = {
        kind: SLOT_KINDS[random(SLOT_KINDS.length)],
        playthrough: `p${random(playthroughs)}`,
        tab: `t${random(tabs)}`,
        level: `${levelNumber}.cub`,
        ...{ levelNumber, time, text: "", picture: "" },
      };
      made.unshift(save);
      const surplus = surplusSaves([save, ...kept]);
      assert(!surplus.includes(save));
      // Within the limits, a save is replaced only by its like from its own tab and playthrough.
      for (const old of tabs === MAX_TABS ? surplus : []) {
        assert.deepEqual(
          [old.tab, old.playthrough, old.kind],
          [save.tab, save.playthrough, save.kind],
        );
      }
      kept = [save, ...kept].filter((each) => !surplus.includes(each));
      assert(kept.filter(({ kind }) => kind !== "manual").length <= MOST_KEPT);
    }
    const manual = (saves: SaveRecord[]) => saves.filter(({ kind }) => kind === "manual");
    const reached = (saves: SaveRecord[]) =>
      new Set(saves.filter(({ kind }) => kind === "levelStart").map(({ level }) => level));
    assert.deepEqual(manual(kept), manual(made));
    assert.deepEqual(reached(kept), reached(made));
  }
});

test("no number of new games removes the playthrough that has got furthest", () => {
  const saveOf = (time: number, levelNumber: number): SaveRecord => ({
    ...{ kind: "automatic", playthrough: `p${time}`, tab: "t", level: `${levelNumber}.cub` },
    ...{ levelNumber, time, text: "", picture: "" },
  });
  const newGames = Array.from({ length: 20 }, (_, i) => saveOf(20 - i, 1));
  assert.deepEqual(surplusSaves([...newGames, saveOf(0, 5)]), newGames.slice(MAX_PLAYTHROUGHS));
});
