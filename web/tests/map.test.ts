// Painting on the map, and what is drawn over it.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { openFiles, settled, textOf } from "./browser.ts";
import { HEADER, ROOM, pageTest } from "./harness.ts";

/** ROOM is 7 by 5, so it is shown in the middle at the largest scale that fitting gives. */
const SCALE = 40;

async function pointOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator("#map").boundingBox();
  assert(box);
  return [box.x + box.width / 2 + (x - 3) * SCALE, box.y + box.height / 2 + (y - 2) * SCALE];
}

async function drag(page: Page, tool: string, tile: string, from: number[], to = from) {
  await page.getByLabel(tool, { exact: true }).check();
  await page.getByLabel(tile, { exact: true }).check();
  await page.mouse.move(...(await pointOf(page, from[0], from[1])));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to[0], to[1])));
  await page.mouse.up();
}

async function colorAt(page: Page, x: number, y: number): Promise<string> {
  await settled(page);
  return page.$eval(
    "#map",
    (canvas: HTMLCanvasElement, [right, down]) => {
      const at = [canvas.width / 2 + right, canvas.height / 2 + down] as const;
      return String(
        canvas
          .getContext("2d")
          ?.getImageData(...at, 1, 1)
          .data.slice(0, 3),
      );
    },
    [(x - 3) * SCALE, (y - 2) * SCALE],
  );
}

const mapOf = async (page: Page) => (await textOf(page)).split("\n").slice(-5).join("/");

pageTest(
  "each tool paints the scene's own tiles, and a stroke is one step of the text's undo",
  async (page) => {
    await openFiles(page, { "a.cub": `${HEADER}TILE x wall\n${ROOM}` });
    await drag(page, "Pencil", "wall x", [1, 1], [4, 1]);
    assert.equal(await mapOf(page), "1111111/1xxxx01/1000001/100N001/1111111");
    await drag(page, "Rectangle", "wall 1", [4, 1], [5, 3]);
    assert.equal(await mapOf(page), "1111111/1xxx111/1000111/100N111/1111111");
    await drag(page, "Fill", "floor 0", [2, 1]);
    await drag(page, "Outline", "wall x", [0, 0], [6, 4]);
    await drag(page, "Pencil", "player E", [1, 1]);
    assert.equal(await mapOf(page), "xxxxxxx/xE0011x/x00011x/x00011x/xxxxxxx");
    await page.keyboard.press("Control+z");
    await page.click("#undo");
    await page.focus(".cm-content");
    await page.keyboard.press("Control+z");
    assert.equal(await mapOf(page), "1111111/1xxx111/1000111/100N111/1111111");
  },
);

pageTest("the map pans, zooms, and grows where it is painted", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  await drag(page, "Pan", "wall 1", [3, 2], [4, 2]);
  await drag(page, "Pencil", "wall 1", [2, 1]);
  assert.equal(await mapOf(page), "1111111/1100001/1000001/100N001/1111111");
  // The middle of the canvas is now on cell 2, and a cell is 60 pixels wide.
  await page.click("#zoom-in");
  await drag(page, "Pencil", "wall 1", [7.5, 2]);
  assert.equal(await mapOf(page), "1111111/1100001/1000011/100N001/1111111");
  await page.click("#fit");
  await settled(page);
  await drag(page, "Pencil", "wall 1", [-1, 2]);
  assert.equal(await mapOf(page), " 1111111/ 1100001/11000011/ 100N001/ 1111111");
});

pageTest("the player, the rays and a leak's path are drawn", async (page) => {
  const [PLAYER, LEAK] = ["110,231,200", "255,59,92"];
  await openFiles(page, { "a.cub": HEADER + ROOM });
  assert.equal(await colorAt(page, 3, 3), PLAYER);
  const floor = await colorAt(page, 1, 3);
  assert.equal(await colorAt(page, 5, 3), floor);
  assert.notEqual(await colorAt(page, 3, 2.3), floor);
  await drag(page, "Pencil", "floor 0", [6, 3]);
  assert.equal(await colorAt(page, 5, 3), LEAK);
  assert.equal(await colorAt(page, 1, 3), floor);
});

pageTest("the keyboard alone reaches everything, and paints", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  const reached = new Set<string>();
  for (let i = 0; i < 45; i++) {
    await page.keyboard.press("Tab");
    const focus = await page.evaluate(() => {
      const { id, name, className } = document.activeElement as HTMLInputElement;
      return id || name || className;
    });
    if (focus === "map" && !reached.has(focus)) {
      for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
      await settled(page);
    }
    reached.add(focus);
  }
  const needed = [
    "open-files",
    "share",
    "scenes",
    "cm-content",
    "rules",
    "play",
    "tool",
    "tile",
    "trial",
  ];
  assert.deepEqual(
    needed.filter((each) => !reached.has(each)),
    [],
  );
  assert.equal(await mapOf(page), "1111111/1100001/1000001/100N001/1111111");
});
