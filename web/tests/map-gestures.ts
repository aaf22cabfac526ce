// Points at, paints and reads the cells of a map that is the size of ROOM.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { settled } from "./browser.ts";

/** ROOM is 7 by 5, so it is shown in the middle at the largest scale that fitting gives. */
export const SCALE = 40;

export async function pointOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator("#map").boundingBox();
  assert(box);
  return [box.x + box.width / 2 + (x - 3) * SCALE, box.y + box.height / 2 + (y - 2) * SCALE];
}

export async function drag(page: Page, tool: string, tile: string, from: number[], to = from) {
  await settled(page);
  await page.getByLabel(tool, { exact: true }).check();
  await page.getByLabel(tile, { exact: true }).check();
  await page.mouse.move(...(await pointOf(page, from[0], from[1])));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to[0], to[1])));
  await page.mouse.up();
}

export async function colorAt(page: Page, x: number, y: number): Promise<string> {
  await settled(page);
  return page.$eval(
    "#map",
    (canvas: HTMLCanvasElement, [right, down]) => {
      const ratio = devicePixelRatio;
      const at = [canvas.width / 2 + right * ratio, canvas.height / 2 + down * ratio] as const;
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
