// Settings, and the menu by each device.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PHONE, choose, opened, setText, settled } from "./browser.ts";
import { tap, touch } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, frameOf, pageTest, shows } from "./harness.ts";
import {
  chooseInMenu,
  holdKey,
  menuCloses,
  menuShows,
  openTiny,
  passTicks,
  fullMenuTest,
  menuTest,
  pressInMenu,
  selectInMenu,
  stopTime,
} from "./menus.ts";
import { FILES } from "./native.ts";

const stored = (page: Page) => page.evaluate(() => localStorage.getItem("cub3D-settings"));

async function reloadWith(page: Page, text: string): Promise<void> {
  await page.evaluate((kept) => localStorage.setItem("cub3D-settings", kept), text);
  await page.reload();
  await settled(page);
}

async function openSettings(page: Page): Promise<void> {
  await page.focus("#menu");
  await page.keyboard.press("Enter");
  await chooseInMenu(page, "Settings");
}

menuTest(
  "a binding drives the input and the hints, and settings outlast a reload",
  async (page) => {
    await openTiny(page);
    await openSettings(page);
    await selectInMenu(page, "Field of view");
    await pressInMenu(page, "ArrowRight");
    await chooseInMenu(page, "Keyboard and mouse", "Forward");
    await pressInMenu(page, "i");
    await chooseInMenu(page, "Use");
    await pressInMenu(page, "u");
    await page.reload();
    await settled(page);
    await shows(page, "#key-help", /IASD walk.*U use.*Esc menu/);

    await stopTime(page);
    await page.focus("#play");
    await page.keyboard.press("Enter");
    await holdKey(page, "w", 28);
    assert.match(await page.title(), /^1.cub/);
    await holdKey(page, "i", 28);
    await opened(page, "2.cub");
    await page.keyboard.press("j");
    await menuShows(page, "Journal: Press U to open.");
    await choose(page, "classic.cub");
    await assertNativeFrame(page, FILES, "classic.cub", "--fov", "85");
  },
);

menuTest("damaged settings are reported, and replaced only on request", async (page) => {
  await openTiny(page);
  const damaged = "cub3D-settings 1\nfov 90\nsound-volume loud\n";
  await reloadWith(page, damaged);
  await shows(page, "#messages", /settings have a fault.*sound-volume/);
  await openSettings(page);
  await selectInMenu(page, "Field of view, 90");
  await pressInMenu(page, "ArrowRight");
  await menuShows(page, /95°.*lasts only until the page closes/s);
  assert.equal(await stored(page), damaged);
  await page.click("#messages >> text=Replace them");
  assert.match((await stored(page)) ?? "", /^fov +95 /m);
});

fullMenuTest(
  "less motion is where the settings start, if the browser asks for it",
  async (page) => {
    await page.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
    });
    await openTiny(page);
    await page.reload();
    await settled(page);
    await openSettings(page);
    await selectInMenu(page, "Less flashing, On");
    await selectInMenu(page, "Less bobbing, On");
    assert.equal(await stored(page), null);
  },
);

fullMenuTest("the volumes reach the sound and the music", async (page) => {
  await reloadWith(page, "cub3D-settings 1\nsound-volume 30\nmusic-volume 40\n");
  await page.evaluate(() => {
    const { connect } = GainNode.prototype;
    const outputs = new Set<GainNode>();
    Object.assign(window, { outputs });
    GainNode.prototype.connect = function (this: GainNode, ...values: [AudioNode]) {
      if (values[0] instanceof AudioDestinationNode) outputs.add(this);
      return Reflect.apply(connect, this, values);
    } as typeof connect;
  });
  await setText(page, `${HEADER}MUSIC stock:sound/hum-fire.wav\n${ROOM}`);
  await page.click("#play");
  const gains = await page.evaluate("[...outputs].map(({ gain }) => gain.value.toFixed(2))");
  assert.deepEqual(gains, ["0.20", "0.30"]);
});

fullMenuTest("a gamepad works the menu and plays, and steps through the maps", async (page) => {
  await openTiny(page);
  await stopTime(page);
  const hold = async (button: number, axes: number[], ticks = 1) => {
    await page.evaluate(
      ([down, tilts]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ value: Number(i === down) }));
        const pad = { mapping: "standard", buttons, axes: tilts } as unknown as Gamepad;
        navigator.getGamepads = () => [null, pad];
      },
      [button, axes] as const,
    );
    await passTicks(page, ticks);
  };
  const [A, BACK, START] = [0, 8, 9];
  const push = async (button: number, axes: number[] = [], ticks = 1) => {
    await hold(button, axes, ticks);
    await hold(-1, []);
  };
  await page.click("#menu");
  await menuShows(page, "Tiny: New game");
  await push(A);
  await push(A);
  await push(-1, [0, 1]);
  await menuShows(page, "Difficulty: Hard");
  await push(A);
  await menuCloses(page);
  await push(-1, [0, -1], 28);
  await opened(page, "2.cub");
  const frames = new Set<string>();
  await passTicks(page, 420); // until the title card has gone
  for (let i = 0; i < 6; i++) {
    await push(BACK);
    frames.add((await frameOf(page)).hash);
  }
  assert.equal(frames.size, 3);
  await push(START);
  await menuShows(page, "Paused: Resume");
});

fullMenuTest("the mouse works the menu, which a lost pointer lock opens", async (page) => {
  await openTiny(page);
  await page.click("#view");
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.press("ArrowLeft");
  await passTicks(page, 28);
  // As a browser does for Esc, whose key the page never gets.
  await page.evaluate(() => document.exitPointerLock());
  await menuShows(page, "Paused: Resume");
  const box = await page.locator("#view").boundingBox();
  assert(box);
  const pointAt = async (item: string) => {
    for (let y = box.y; !(await page.textContent("#menu-status"))?.endsWith(item); y += 12) {
      assert(y < box.y + box.height, `the pointer never meets ${item}`);
      await page.mouse.move(box.x + box.width / 2, y);
    }
  };
  await pointAt("Settings");
  await page.mouse.down();
  await page.mouse.up();
  await menuShows(page, /^Settings:/);
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await pointAt("Resume");
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction(() => document.pointerLockElement);
  await menuCloses(page);
});

pageTest(
  "a finger opens the menu, chooses in it and goes back",
  async (page) => {
    await openTiny(page);
    await tap(page, "#play");
    await passTicks(page, 28);
    await tap(page, "#touch-menu");
    await menuShows(page, "Paused: Resume");
    assert(await page.isHidden("#stick"));
    const box = await page.locator("#view").boundingBox();
    assert(box);
    await touch(page, "touchStart", { x: box.x + box.width / 2, y: box.y + box.height * 0.62 });
    await touch(page, "touchEnd");
    await menuShows(page, /^(Journal|Settings|Episode):/);
    await tap(page, "#touch-menu");
    await menuShows(page, /^Paused:/);
    await tap(page, "#touch-menu");
    await page.waitForSelector("#stick");
  },
  PHONE,
);
