// What a player does with a game's menu, and a small game to do it in.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { StoredSave } from "../src/saves/database.ts";
import { opened } from "./browser.ts";
import { chooseFolder } from "./gestures.ts";
import { HEADER, fullPageTest, pageTest, shows } from "./harness.ts";
import { folderOf } from "./native.ts";

const WALLS = HEADER.replace(/\.\/textures/g, "stock:sample");
const EPISODES = "GAME Tiny\nEPISODE 1.cub The first\nEPISODE more/1.cub The second\n";
const HALL = "1111111\n1X00001\n1111101\n1000001\n1000001\n100N001\n1111111";

/** Walking north leads from its first level to its second. */
export const TINY = {
  "1.cub": `TITLE One\n${EPISODES}${WALLS}TILE X exit next=2.cub\n111\n1X1\n1N1\n111`,
  "2.cub": `TITLE Two\nHINT Press E to open.\n${WALLS}TILE X exit\n${HALL}`,
  "more/1.cub":
    EPISODES.replace(" 1.cub", " ../1.cub").replace("more/", "") +
    `TITLE Other\nOPENING It is dark.\n${WALLS}TILE X exit next=2.cub\n111\n1X1\n1N1\n111`,
  "more/2.cub": `TITLE Last\n${WALLS}TILE X exit\n${HALL}`,
};

/** A small frame is quick to draw. */
const SMALL = { viewport: { width: 640, height: 640 } };
export const menuTest: typeof pageTest = (name, body) => pageTest(name, body, SMALL);
export const fullMenuTest: typeof pageTest = (name, body) => fullPageTest(name, body, SMALL);

export async function openTiny(page: Page, more: Record<string, string> = {}): Promise<void> {
  await chooseFolder(page, folderOf({ ...TINY, ...more }));
  await page.click("#overview[open] [data-path='1.cub'] button");
  await opened(page, "1.cub");
}

const description = async (page: Page) => (await page.textContent("#menu-status")) ?? "";

/** The menu is drawn on the canvas, so the tests hear it as a screen reader would. */
export const menuShows = (page: Page, words: string | RegExp) => shows(page, "#menu-status", words);
export const menuCloses = (page: Page) => page.waitForSelector("#view-panel:not(.in-menu)");

export async function pressInMenu(page: Page, key: string): Promise<void> {
  const before = await description(page);
  await page.keyboard.press(key);
  await page.waitForFunction(
    (old) => document.getElementById("menu-status")?.textContent !== old,
    before,
  );
}

/** Moves to the next item whose description starts like this. */
export async function selectInMenu(page: Page, item: string | RegExp): Promise<void> {
  await menuShows(page, /./);
  const isItem = (line: string) =>
    typeof item === "string" ? line.startsWith(item) : item.test(line);
  const seen = new Set<string>();
  for (;;) {
    const words = await description(page);
    if (
      words
        .replace(/^.*?: /, "")
        .split("\n")
        .some(isItem)
    )
      return;
    assert(!seen.has(words), `the menu has no ${item}, but ${[...seen].join("; ")}`);
    seen.add(words);
    await pressInMenu(page, "ArrowDown");
  }
}

export async function chooseInMenu(page: Page, ...items: (string | RegExp)[]): Promise<void> {
  for (const item of items) {
    await selectInMenu(page, item);
    await pressInMenu(page, "Enter");
  }
}

export async function startNewGame(
  page: Page,
  { episode = "", difficulty = "Normal", hasOpening = false } = {},
): Promise<void> {
  await menuShows(page, /./);
  // A title may have a colon in it.
  if (!(await description(page)).endsWith(": New game")) await selectInMenu(page, "New game");
  await pressInMenu(page, "Enter");
  await chooseInMenu(page, ...(episode ? [episode] : []), difficulty);
  if (hasOpening) await pressInMenu(page, "Enter");
  await menuCloses(page);
}

/** From now on the game moves only by `passTicks`, however busy the machine is. */
export function stopTime(page: Page): Promise<void> {
  return page.evaluate(() => {
    const request = requestAnimationFrame;
    document.body.dataset.now = "0";
    window.requestAnimationFrame = (callback) =>
      request(() => callback(Number(document.body.dataset.now)));
  });
}

export function passTicks(page: Page, count: number): Promise<void> {
  return page.evaluate(async (ticks) => {
    const { dataset } = document.body;
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    // A frame catches up by no more than a quarter of a second.
    for (let left = ticks; left > 0; left -= 14) {
      dataset.now = String(Number(dataset.now) + (Math.min(left, 14) * 1000) / 60 + 1e-6);
      await frame();
    }
  }, count);
}

export async function holdKey(page: Page, key: string, ticks: number): Promise<void> {
  await page.keyboard.down(key);
  await passTicks(page, ticks);
  await page.keyboard.up(key);
}

/** The oldest first. With `replacement`, it first stores that. */
export function storedSaves(page: Page, replacement?: [StoredSave["key"], unknown]) {
  return page.evaluate(async (put) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("cub3D-saves");
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
    const store = (await done(opening)).transaction("saves", "readwrite").objectStore("saves");
    if (put) store.put(put[1], put[0]);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const saves = values.map((value, i) => ({ ...value, key: keys[i] }) as StoredSave);
    return saves.sort((a, b) => a.time - b.time);
  }, replacement);
}

/** Presses F5, and gives the text of the save. */
export async function quickSave(page: Page): Promise<string> {
  await page.$eval("#view-status", (status) => status.replaceChildren());
  await page.keyboard.press("F5");
  await shows(page, "#view-status", "Saved.");
  return (await storedSaves(page)).findLast(({ kind }) => kind === "quick")?.text ?? "";
}

export async function quickLoad(page: Page): Promise<void> {
  await page.keyboard.press("F9");
  await shows(page, "#view-status", /^Loaded: .+\.$/);
}
