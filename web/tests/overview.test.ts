// The overview of a folder.
import assert from "node:assert/strict";
import { env } from "node:process";
import type { Page } from "playwright-core";
import { PHONE, opened, setText } from "./browser.ts";
import { drop, tap } from "./gestures.ts";
import { HEADER, ROOM, fullPageTest, pageTest, shows } from "./harness.ts";
import { bundled, folderOf } from "./native.ts";
import { xpm } from "./projects.ts";

const OWN_HEADER = HEADER.replace(/\w+\.xpm/g, "red.xpm");
const OPEN_ROOM = ROOM.replace("1000001", "100000");

const card = (path: string) => `#overview-cards [data-path="${path}"]`;
const filled = (page: Page) => page.waitForSelector("#overview[open][aria-busy=false]");
const listed = (page: Page) => page.locator("#overview-cards li:visible .name").allTextContents();

pageTest("a folder opens on a verdict and a thumbnail for each scene", async (page) => {
  const folder = folderOf({
    "absent.cub": HEADER + ROOM,
    "bad/<b>empty.cub": "",
    "bad/open.cub": HEADER + OPEN_ROOM,
    "good.cub": OWN_HEADER + ROOM,
    "textures/red.xpm": xpm("red"),
  });
  await drop(page, folder);
  await filled(page);
  await shows(
    page,
    "#overview-total",
    /^4 scenes.*1 valid, 1 valid but for absent files, 2 faulty/,
  );
  await shows(page, card("good.cub"), "Valid");
  await shows(page, card("absent.cub"), /4 files absent.*north.xpm/);
  await shows(page, card("bad/open.cub"), /\d errors? 4 files absent.*Line 8: .*walk out/);
  await shows(page, card("bad/<b>empty.cub"), /No map to draw.*<b>empty.cub.*1 error/);
  assert.equal(await page.locator("#overview-cards img").count(), 3);
  const [red, green] = await page.$eval(
    `${card("good.cub")} img`,
    async (img: HTMLImageElement) => {
      await img.decode();
      const context = new OffscreenCanvas(9, 9).getContext("2d");
      context?.drawImage(img, 0, 0, 9, 9);
      return [...(context?.getImageData(4, 4, 1, 1).data ?? [])];
    },
  );
  assert(red > 200 && green < 50, "the wall in the thumbnail is red");

  await page.check("#overview-kinds [value=faulty]");
  assert.deepEqual(await listed(page), ["<b>empty.cub", "open.cub"]);
  await page.fill("#overview-search", "WALK bad/");
  assert.deepEqual(await listed(page), ["open.cub"]);
  await page.click(`${card("bad/open.cub")} button`);
  await opened(page, "bad/open.cub");
  assert(await page.isHidden("#overview"));

  await setText(page, OWN_HEADER + ROOM);
  await page.click("#overview-open");
  await shows(page, "#overview-total", /2 valid, 1 valid but for absent files, 1 faulty/);
  await page.waitForSelector("#overview-empty");
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "overview-open");
});

fullPageTest(
  "many scenes fill in one by one, and fit the smallest phone",
  async (page) => {
    const count = env.CUB3D_FULL ? 600 : 60;
    const scenes = Array.from({ length: count }, (_, i) => [
      `${i}-${"long".repeat(12)}.cub`,
      OWN_HEADER + (i % 3 ? ROOM : OPEN_ROOM),
    ]);
    const texture = { "textures/red.xpm": bundled("textures/east.xpm") };
    await page.$eval("#overview-total", (total: HTMLElement) => {
      new MutationObserver(() => {
        if (/^Checked [1-9]/.test(total.textContent ?? "")) total.dataset.progressed = "";
      }).observe(total, { childList: true });
    });
    await drop(page, folderOf({ ...Object.fromEntries(scenes), ...texture }));
    await filled(page);
    await shows(page, "#overview-total[data-progressed]", `valid, ${count / 3} faulty`);
    assert.equal(await page.locator("#overview-cards img").count(), count);
    assert.equal(await page.$eval("#overview", (overview) => overview.scrollWidth), 320);
    const [last] = scenes[count - 1];
    await tap(page, `${card(last)} button`);
    await opened(page, last);
  },
  { ...PHONE, viewport: { width: 320, height: 568 } },
);
