// Playing, on a desktop and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { nameTouchButtons } from "../src/input/hints.ts";
import { DESKTOP, PHONE, choose, openFiles, opened, setText, settled } from "./browser.ts";
import { tap, touch } from "./gestures.ts";
import { HEADER, ROOM, frameOf, fullPageTest, pageTest, shows } from "./harness.ts";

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

async function walkUntil(page: Page, arrives: () => Promise<unknown>): Promise<void> {
  await page.focus("#play");
  await page.keyboard.press("Enter");
  await page.keyboard.press("e");
  await page.keyboard.down("w");
  await arrives();
  await page.keyboard.up("w");
  await page.keyboard.press("p");
}

pageTest("any click captures the mouse; edits keep the place, even faulty ones", async (page) => {
  // Older Firefox and Safari have no pointerType on a click.
  await page.evaluate(() => {
    const strip = (click: Event) => Object.defineProperty(click, "pointerType", {});
    addEventListener("click", strip, true);
  });
  await setText(page, HEADER + ROOM);
  const atSpawn = await frameOf(page);
  await page.click("#view");
  await page.waitForFunction(() => document.pointerLockElement?.id === "view");
  await frameChanges(page, () => page.mouse.move(1200, 260, { steps: 3 }));
  assert(await page.isVisible("#key-help"));
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => document.pointerLockElement === null);
  const turned = await frameOf(page);
  assert.notDeepEqual(turned, atSpawn);
  assert(await page.isHidden("#view-guessed"));

  await setText(page, HEADER + ROOM.replace("N", "0"));
  assert(await page.isVisible("#view-guessed"));
  assert.deepEqual(await frameOf(page), turned, "without a player");
  await setText(page, HEADER + ROOM.replace("100N001", "10N00"));
  await setText(page, HEADER);
  await shows(page, "#view-notice", /nothing to show: .*map/);
  assert(await page.isDisabled("#play"));
  await setText(page, HEADER + ROOM);
  assert.deepEqual(await frameOf(page), turned, "after the faults");

  await setText(page, HEADER + ROOM.replace("N", "E"));
  await setText(page, HEADER + ROOM);
  assert.deepEqual(await frameOf(page), atSpawn, "after the player was moved");
});

pageTest("a restart keeps the key from level 1, and an exit to nothing says so", async (page) => {
  const key = "TILE k item key=red texture=textures/north.xpm";
  const two = `${HEADER}TILE R door key=red\nTILE X exit next=3.cub\n111\n1X1\n1R1\n1N1\n111`;
  const one = `${HEADER}${key}\nTILE X exit next=2.cub\n111\n1X1\n1k1\n1N1\n111`;
  await openFiles(page, { "1.cub": one, "2.cub": two, "3.cub": HEADER });
  await choose(page, "1.cub");
  await walkUntil(page, () => opened(page, "2.cub"));
  const meetsNoMap = () => shows(page, "#view-notice", /leads to 3\.cub.*map/);
  await page.click("#restart");
  await walkUntil(page, meetsNoMap);
  await page.click("#view-action");

  // The first of these edits leaves no game, and the second moves the spawn.
  await setText(page, two.replaceAll("TILE", "TIL"));
  await setText(page, two.replaceAll("\n1", "\n11").replace("3.cub", "absent.cub"));
  await page.click("#restart");
  await walkUntil(page, () => shows(page, "#view-notice", /leads to absent\.cub/));
});

pageTest("keys open a door and walk to the next level, which the editor follows", async (page) => {
  await openFiles(page, { "game.cub": GAME });
  await walkUntil(page, () => opened(page, "classic.cub"));
  assert.equal(await page.evaluate(() => document.activeElement?.id), "play");
});

fullPageTest("the campaign is one click away, with its music and sounds", async (page) => {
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
  "a phone plays by touch",
  async (page) => {
    await openFiles(page, { "game.cub": GAME });
    await tap(page, "#play");
    await tap(page, "#touch >> text=Use");
    const stick = await page.locator("#stick").boundingBox();
    assert(stick);
    await touch(page, "touchStart", { x: stick.x + stick.width / 2, y: stick.y + 5 });
    await opened(page, "classic.cub");
    await touch(page, "touchEnd");
    await tap(page, "#pause");
    await tap(page, "#restart");
    await tap(page, "#play");
    for (const name of ["Map", "Crouch"]) {
      await frameChanges(page, () => tap(page, `#touch >> text=${name}`));
    }
    await tap(page, "#touch >> text=Run");
    const latched = await page.locator("#touch [aria-pressed=true]").allTextContents();
    assert.deepEqual(latched, ["Map", "Run", "Crouch"]);
    await tap(page, "#pause");
    await tap(page, "#restart");
    await tap(page, "#play");
    await frameChanges(page, async () => {
      await touch(page, "touchStart", { x: 200, y: 300 });
      await touch(page, "touchMove", { x: 260, y: 300 });
      await touch(page, "touchEnd");
    });
    await tap(page, "#pause");
  },
  PHONE,
);

pageTest(
  "the controls and the hint follow what the player uses, mouse or touch",
  async (page) => {
    const frameWith = async (hint: string, press: (selector: string) => Promise<void>) => {
      await setText(page, `HINT ${hint}\n${GAME}`);
      await press("#restart");
      await settled(page);
      return frameOf(page);
    };
    const byTouch = (selector: string) => tap(page, selector);
    const byMouse = (selector: string) => page.click(selector);
    assert.deepEqual(await frameWith("Press E.", byTouch), await frameWith("Tap Use.", byTouch));
    await tap(page, "#view");
    await page.waitForSelector("#stick");
    assert.equal(await page.evaluate(() => document.pointerLockElement), null);
    await tap(page, "#pause");
    assert.notDeepEqual(await frameWith("Tap Use.", byMouse), await frameWith("Press E.", byMouse));
    await page.click("#play");
    await page.waitForSelector("#stop");
    assert(await page.isHidden("#stick"));
  },
  { ...DESKTOP, hasTouch: true },
);

test("a hint's keys become touch buttons, and its other words stay", () => {
  const hints = {
    "Follow the gold. Press E to open a door.": "Follow the gold. Tap Use to open a door.",
    "Click to swing, or hit the space bar.": "Tap Fire to swing, or tap Jump.",
    "WASD to walk, [M] to see the map, right-click to open":
      "The stick to walk, Map to see the map, tap Use to open",
    "Hold Shift and press the F key": "Tap Run and tap Fire",
  };
  for (const [keys, buttons] of Object.entries(hints))
    assert.equal(nameTouchButtons(keys), buttons);
  for (const plain of ["Press on from C to D.", "Use the space well.", "Listen for a click."]) {
    assert.equal(nameTouchButtons(plain), plain);
  }
});

pageTest("a scene whose textures cannot be fetched is not shown until they are", async (page) => {
  await page.evaluate(() => {
    const online = fetch;
    window.fetch = () => {
      window.fetch = online;
      return Promise.reject(new TypeError("offline"));
    };
  });
  await setText(page, HEADER.replace("./textures/north.xpm", "stock:citadel/door_red.png") + ROOM);
  await shows(page, "#view-notice", /could not be fetched/);
  assert(await page.isDisabled("#play"));
  await page.click("#view-action");
  await page.waitForSelector("#play:enabled");
});
