// Playing, on a desktop and on a phone.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PHONE, openFiles, opened, setText, settled } from "./browser.ts";
import { tap, touch } from "./gestures.ts";
import { HEADER, ROOM, frameOf, pageTest, shows } from "./harness.ts";

/** The exit lies north of the player, behind a door. */
const GAME = `${HEADER}TILE X exit next=classic.cub\n111\n1X1\n1D1\n1N1\n111`;

async function frameChanges(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = await page.$eval("#view", (canvas: HTMLCanvasElement) => canvas.toDataURL());
  await act();
  await page.waitForFunction(
    (old) => document.querySelector("canvas#view" as "canvas")?.toDataURL() !== old,
    before,
  );
}

pageTest("a click captures the mouse, which turns; an edit keeps the place", async (page) => {
  await setText(page, HEADER + ROOM);
  const atSpawn = await frameOf(page);
  await page.click("#view");
  await page.waitForFunction(() => document.pointerLockElement?.id === "view");
  await frameChanges(page, () => page.mouse.move(1200, 260, { steps: 3 }));
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => document.pointerLockElement === null);
  await setText(page, `TITLE Turned\n${HEADER}${ROOM}`);
  assert.notDeepEqual(await frameOf(page), atSpawn);
  await page.click("#restart");
  assert.deepEqual(await frameOf(page), atSpawn);
});

pageTest("keys open a door and walk to the next level, which the editor follows", async (page) => {
  await openFiles(page, { "game.cub": GAME });
  await page.focus("#play");
  await page.keyboard.press("Enter");
  await page.keyboard.press("e");
  await page.keyboard.down("w");
  await opened(page, "classic.cub");
  await page.keyboard.up("w");
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "play");
});

pageTest("the campaign is one click away, with its music and sounds", async (page) => {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const seconds = this.buffer?.duration ?? 0;
      document.body.toggleAttribute(this.loop ? (seconds > 10 ? "music" : "hum") : "sound", true);
      start.call(this);
    };
  });
  await page.click("text=Campaign");
  await opened(page, "campaign/1-gate.cub");
  await page.click("#play");
  await page.waitForSelector("body[music][hum]");
  await page.keyboard.down("w");
  await page.waitForSelector("body[sound]");
  await page.keyboard.up("w");
});

pageTest(
  "a phone has no sideways scroll, and plays by touch",
  async (page) => {
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
    await openFiles(page, { "game.cub": GAME });
    await tap(page, "#play");
    await tap(page, "#touch >> text=Open");
    const stick = await page.locator("#stick").boundingBox();
    assert(stick);
    await touch(page, "touchStart", { x: stick.x + stick.width / 2, y: stick.y + 5 });
    await opened(page, "classic.cub");
    await touch(page, "touchEnd");
    await tap(page, "#pause");
    await tap(page, "#restart");
    await tap(page, "#play");
    await frameChanges(page, async () => {
      await touch(page, "touchStart", { x: 200, y: 200 });
      await touch(page, "touchMove", { x: 260, y: 200 });
      await touch(page, "touchEnd");
    });
    await tap(page, "#pause");
  },
  PHONE,
);

pageTest("the page follows the light or dark scheme", async (page) => {
  const brightness = async (colorScheme: "light" | "dark") => {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    const color = await page.$eval(
      "#text-panel",
      (panel) => getComputedStyle(panel).backgroundColor,
    );
    return Number(/\d+/.exec(color));
  };
  assert((await brightness("light")) > 200);
  assert((await brightness("dark")) < 50);
  await shows(page, "#summary", "valid");
});
