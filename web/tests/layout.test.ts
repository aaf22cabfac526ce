// Whether the page can be read and reached: its contrast, and its layout on small screens.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { DESKTOP, PHONE, opened, setText, settled } from "./browser.ts";
import { faintText } from "./contrast.ts";
import { drop, tap } from "./gestures.ts";
import { HEADER, ROOM, pageTest } from "./harness.ts";
import { folderOf } from "./native.ts";

const PHONE_SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 667, height: 325 },
];
const FAULTY = `# A comment\nTILE x door\n${HEADER.replace("220,", "2200,").replace("east", "absent")}FOO 1\n${ROOM.replace("100001", "10k00 ")}`;

/** Controls of the page that are cut off at a side, or are under WCAG's 24 pixels. */
function unreachable(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
    for (const control of document.querySelectorAll("button, select, input, summary")) {
      if (!control.checkVisibility()) continue;
      const box = (control.closest("label") ?? control).getBoundingClientRect();
      const panel = (control.closest("section, dialog") ?? document.body).getBoundingClientRect();
      const name = control.id || control.getAttribute("aria-label") || control.textContent;
      // The palette scrolls.
      const isInside =
        control.closest("#palette") ??
        (box.left >= Math.max(panel.left, 0) && box.right <= Math.min(panel.right, clientWidth));
      if (!isInside) faults.push(`${name} is cut off`);
      const isInText = control.localName === "summary";
      if (!isInText && Math.min(box.width, box.height) < 24) faults.push(`${name} is small`);
    }
    return faults;
  });
}

/** The title card, the HUD and the minimap are in the frame, so nothing may overlap any of it. */
function misplacedInView(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const least = matchMedia("(pointer: coarse)").matches ? 40 : 24;
    const parts = document.querySelectorAll(
      "#view-panel :is(canvas, button, label, li, #stick, #view-guessed)",
    );
    const shown = [...parts].filter((part) => part.checkVisibility());
    return shown.flatMap((part, i) => {
      const a = part.getBoundingClientRect();
      const name = part.id || part.textContent;
      const faults = shown.slice(0, i).flatMap((other) => {
        const b = other.getBoundingClientRect();
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return Math.min(width, height) > 0.5
          ? `${name} covers ${other.id || other.textContent}`
          : [];
      });
      const margin = Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom);
      if (margin < -0.5) faults.push(`${name} is off the screen`);
      const wanted = part.matches("canvas") ? 150 : part.matches("button, label") ? least : 0;
      if (Math.min(a.width, a.height) < wanted) faults.push(`${name} is small`);
      return faults;
    });
  });
}

pageTest(
  "on a phone every control is within reach, and none covers the game",
  async (page) => {
    // As on an iPhone.
    await page.evaluate(() => Reflect.deleteProperty(Element.prototype, "requestFullscreen"));
    await setText(page, FAULTY);
    await tap(page, "#restart");
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      await page.waitForFunction((width) => innerWidth === width, size.width);
      await page.evaluate(() => scrollTo(0, 0));
      assert.deepEqual(await unreachable(page), [], `${size.width} wide`);
      for (const button of ["#play", "#pause", "#full-screen", "#play", "#pause", "#full-screen"]) {
        assert.deepEqual(await misplacedInView(page), [], `${size.width} wide, at ${button}`);
        await tap(page, button);
        await page.waitForSelector(button === "#play" ? "#pause" : "#play");
      }
    }
    await tap(page, "#full-screen");
    const box = await page.locator("#view-panel.full-screen").boundingBox();
    assert.deepEqual(box, { x: 0, y: 0, ...PHONE_SIZES.at(-1) });
    await tap(page, "#play");
    assert.deepEqual(await faintText(page), []);
  },
  PHONE,
);

pageTest("on a desktop the keys' help and the buttons lie beside the game", async (page) => {
  await setText(page, FAULTY);
  const ids = await page.$$eval("[id]", (all) => all.map(({ id }) => id));
  assert.deepEqual(
    ids.filter((id, i) => ids.indexOf(id) !== i),
    [],
    "ids that two panels share",
  );
  for (const width of [500, 800, 1100, 1440]) {
    await page.setViewportSize({ width, height: 720 });
    await page.evaluate(() => scrollTo(0, 0));
    assert(await page.isVisible("#key-help"));
    const faults = [...(await unreachable(page)), ...(await misplacedInView(page))];
    assert.deepEqual(faults, [], `${width} wide`);
  }
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement?.id === "view-panel");
  assert.deepEqual(await misplacedInView(page), []);
  await page.click("#full-screen");
  await page.waitForFunction(() => !document.fullscreenElement);
});

pageTest("all text has a contrast of 4.5 to 1, and every dialog fits a phone", async (page) => {
  const openDialog = async (button: string) => {
    await page.click(button);
    await page.waitForSelector("dialog[open]");
  };
  const states: Record<string, () => Promise<unknown>> = {
    "a game": async () => {
      await page.click("nav >> text=Campaign");
      await opened(page, "campaign/1-gate.cub");
    },
    "the tiles": () => page.click("#all-tiles"),
    "faults, and a tooltip": async () => {
      await setText(page, FAULTY);
      await page.fill("#trial", "F 1,2");
      await page.hover(".cm-lintRange-error >> nth=0");
      await page.waitForSelector(".cm-tooltip");
    },
    Share: () => openDialog("#share"),
    Publish: () => openDialog("#publish"),
    Files: () => openDialog("#files-open"),
    Revert: () => openDialog("#revert"),
    "no map, and a completion": async () => {
      await setText(page, "\n");
      await page.keyboard.press("Control+Space");
      await page.waitForSelector(".cm-tooltip-autocomplete");
    },
    "a folder": async () => {
      await drop(page, folderOf({ "a.cub": HEADER + ROOM, "b.cub": FAULTY, "c.cub": "" }));
      await page.waitForSelector("#overview-cards img >> nth=1");
    },
  };
  const faults: string[] = [];
  for (const [name, enter] of Object.entries(states)) {
    await enter();
    await settled(page);
    const found = await faintText(page);
    if (await page.isVisible("dialog[open]")) {
      await page.setViewportSize({ width: 320, height: 325 });
      found.push(...(await unreachable(page)));
      await page.keyboard.press("Escape");
      await page.setViewportSize(DESKTOP.viewport);
    }
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});
