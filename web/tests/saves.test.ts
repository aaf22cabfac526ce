// Saves: what is kept, what never replaces what, and what happens when the store fails.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { choose, opened, settled } from "./browser.ts";
import { downloaded } from "./gestures.ts";
import { shows, site } from "./harness.ts";
import {
  TINY,
  chooseInMenu,
  fullMenuTest,
  holdKey,
  menuCloses,
  menuShows,
  menuTest,
  openTiny,
  passTicks,
  pressInMenu,
  quickLoad,
  quickSave,
  selectInMenu,
  startNewGame,
  stopTime,
  storedSaves,
} from "./menus.ts";
import { cub3D, folderOf } from "./native.ts";
import { typeAtStart } from "./projects.ts";
import { published, withHost } from "./published.ts";

const kindsStored = async (page: Page) =>
  (await storedSaves(page)).map(({ kind, level }) => `${kind} ${level}`);

/** By the keyboard, so that the pointer stays free. */
async function press(page: Page, button: string): Promise<void> {
  await page.focus(button);
  await page.keyboard.press("Enter");
}

async function playTiny(page: Page): Promise<void> {
  await openTiny(page);
  await stopTime(page);
  await press(page, "#menu");
  await startNewGame(page, { episode: "The first" });
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await settled(page);
  await stopTime(page);
}

menuTest("from the title to level 2, a reload and Continue give the same state", async (page) => {
  await openTiny(page);
  await stopTime(page);
  await press(page, "#menu");
  await menuShows(page, "Tiny: New game");
  await startNewGame(page, { episode: "The first", difficulty: "Hard" });
  await holdKey(page, "w", 20);
  await opened(page, "2.cub");
  const quick = await quickSave(page);
  await holdKey(page, "ArrowLeft", 9);

  await reload(page);
  await press(page, "#menu");
  await menuShows(page, "Tiny: Continue, Two");
  const kinds = ["levelStart 1.cub", "levelStart 2.cub", "quick 2.cub", "automatic 2.cub"];
  assert.deepEqual(await kindsStored(page), kinds);
  const atClose = (await storedSaves(page))[3].text;
  assert.notEqual(atClose, quick);
  assert.match(atClose, /^scene 1.cub$.*^difficulty hard$.*^level 2.cub$/ms);
  await chooseInMenu(page, "Continue");
  assert.equal(await quickSave(page), atClose);
  await holdKey(page, "w", 5);
  await page.keyboard.press("Escape");
  await chooseInMenu(page, "Load", /Quick save/);
  assert.equal(await quickSave(page), atClose);

  // The program plays on from the same text.
  const folder = folderOf({ ...TINY, "a.save": atClose });
  writeFileSync(join(folder, "a.demo"), "cub3D-demo 2\nfrom a.save\n");
  const { x, y, heading } = JSON.parse(cub3D(folder, "replay", "a.demo", "--json"));
  assert(x === 3.5 && y < 5.6 && heading > 300, `at ${x}, ${y}, ${heading}`);
});

fullMenuTest("a published game keeps its saves, apart from another in its folder", async (page) => {
  await openTiny(page);
  const { site: first, paths } = await published(page);
  assert.deepEqual(
    paths.filter((path) => path.endsWith(".cub")),
    Object.keys(TINY),
  );
  const zip = unzipSync((await downloaded(page, () => page.click("#download"))).bytes);
  assert.equal(Object.keys(zip).filter((name) => name.endsWith(".cub")).length, 4, "Download");
  const site = { ...first };
  await withHost(site, async (url) => {
    await page.goto(url);
    await settled(page);
    await stopTime(page);
    await chooseInMenu(page, "New game", "The second", "Easy");
    await menuShows(page, "The second: It is dark.");
    await pressInMenu(page, "Enter");
    await holdKey(page, "w", 20);
    // The level may still be on its way.
    while (!(await kindsStored(page)).includes("levelStart more/2.cub")) await passTicks(page, 1);
    await holdKey(page, "d", 5);
    const before = await quickSave(page);
    await reload(page);
    await menuShows(page, "Tiny: Continue, Last");
    await chooseInMenu(page, "Continue");
    assert.equal(await quickSave(page), before);

    const html = Buffer.from(first["index.html"]).toString();
    site["index.html"] = Buffer.from(html.replace('"title":"Tiny"', '"title":"Another"'));
    await reload(page);
    await menuShows(page, "Tiny: New game");
  });
});

menuTest("two tabs, two projects and a new game leave each other's saves", async (page) => {
  await playTiny(page);
  await holdKey(page, "ArrowLeft", 5);
  const ours = await quickSave(page);

  const other = await page.context().newPage();
  await other.goto(site.url);
  await opened(other, "1.cub");
  await stopTime(other);
  await press(other, "#menu");
  await chooseInMenu(other, "Continue");
  await holdKey(other, "ArrowLeft", 5);
  await quickSave(other);
  await holdKey(other, "ArrowLeft", 5);
  const theirs = await quickSave(other);
  await other.keyboard.press("Escape");
  await startNewGame(other, { episode: "The first" });
  const fresh = await quickSave(other);
  await other.keyboard.press("Tab");
  await openTiny(other, { "2.cub": `# another project\n${TINY["2.cub"]}` });
  await press(other, "#menu");
  await menuShows(other, "Tiny: New game");
  const quick = (await storedSaves(other)).filter(({ kind }) => kind === "quick");
  assert.deepEqual(
    quick.map(({ text }) => text),
    [ours, theirs, fresh],
  );
  await other.close();

  await page.bringToFront();
  if (await page.isVisible("#play")) await press(page, "#play");
  await holdKey(page, "ArrowRight", 9);
  await quickLoad(page);
  assert.equal(await quickSave(page), ours);
});

menuTest("a damaged save is reported, and stays as it is", async (page) => {
  await playTiny(page);
  await quickSave(page);
  const { key, ...quick } = (await storedSaves(page))[1];
  const damaged = { ...quick, text: quick.text.replace("names", "games") };
  await storedSaves(page, [key, damaged]);
  await storedSaves(page, [[key[0], key[1], "odd"], { time: 1 }]);
  await page.keyboard.press("F9");
  await shows(page, "#view-status", /cannot be loaded: this save is damaged/);
  await quickSave(page);
  await page.keyboard.press("Escape");
  await shows(page, "#messages", /left as it is: this save is damaged: its checksum/);
  await shows(page, "#messages", /left as it is: this is not a save/);
  const saves = await storedSaves(page);
  assert.deepEqual(saves.length, 4);
  assert.deepEqual(saves[2], { ...damaged, key });
  await chooseInMenu(page, "Load");
  await selectInMenu(page, /^Cannot be loaded.*checksum/);
  await pressInMenu(page, "Delete");
  await chooseInMenu(page, "Delete");
  assert.deepEqual(await storedSaves(page), [saves[0], saves[1], saves[3]]);
});

fullMenuTest("slots are made and replaced, and a full store loses none", async (page) => {
  await playTiny(page);
  await page.keyboard.press("Escape");
  await chooseInMenu(page, "Save", "New save");
  await menuShows(page, /Save: One, .*Normal.*Saved, \d+ \w+ \d{4}, \d\d:\d\d/);
  const [, slot] = await storedSaves(page);
  assert.match(slot.picture, /^data:image\/jpeg/);
  await chooseInMenu(page, "One", "Replace");
  const saves = await storedSaves(page);
  assert.deepEqual(await kindsStored(page), ["levelStart 1.cub", "manual 1.cub"]);
  assert(saves[1].time > slot.time);

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await chooseInMenu(page, "One", "Replace");
  await menuShows(page, "The game was not saved: the browser's storage is full.");
  assert.deepEqual(await storedSaves(page), saves);
});

fullMenuTest("without storage a game is played, and says that it is not saved", async (page) => {
  await openTiny(page);
  await page.evaluate(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await press(page, "#menu");
  await startNewGame(page, { episode: "The first" });
  await shows(page, "#messages", "The game was not saved: the browser refuses its storage.");
  await page.keyboard.down("w");
  await opened(page, "2.cub");
});

fullMenuTest("an author meets no menu, and saves nothing unasked", async (page) => {
  await openTiny(page);
  await stopTime(page);
  await press(page, "#play");
  await holdKey(page, "ArrowLeft", 1);
  await page.keyboard.press("Escape");
  await menuShows(page, "Paused: Resume");
  await page.keyboard.press("Tab");
  await menuCloses(page);
  await typeAtStart(page, "# a note\n");
  await settled(page);
  await press(page, "#play");
  await holdKey(page, "w", 20);
  await opened(page, "2.cub");
  await quickSave(page);
  await passTicks(page, 5);
  await page.keyboard.press("Tab");
  await page.focus(".cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.type("1");
  await settled(page);
  await choose(page, "1.cub");
  assert.deepEqual(await kindsStored(page), ["quick 2.cub"]);
  await press(page, "#play");
  await page.keyboard.press("F9");
  await shows(page, "#view-status", "has been edited since the save");
  await opened(page, "2.cub");
});

menuTest("an episode stays in its game, F9 keeps to it, and Esc closes the map", async (page) => {
  await openTiny(page, { "more/1.cub": TINY["more/1.cub"].replace(/^(GAME|EPISODE).*\n/gm, "") });
  await stopTime(page);
  await press(page, "#menu");
  await startNewGame(page, { episode: "The first" });
  await quickSave(page);
  await page.keyboard.press("Escape");
  await startNewGame(page, { episode: "The second", hasOpening: true });
  await page.keyboard.press("n");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F9");
  await shows(page, "#view-status", "This episode has no quick save yet.");
  await page.keyboard.press("Escape");
  await chooseInMenu(page, "Title");
  await menuShows(page, /^Tiny: Continue, Other/);
});
