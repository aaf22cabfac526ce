// Scenes with walls of one colour, and what a person does with the page's projects.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { settled } from "./browser.ts";
import { drop } from "./gestures.ts";
import { ROOM } from "./harness.ts";
import { folderOf } from "./native.ts";

export const COLORS = {
  red: "FF0000",
  green: "00FF00",
  blue: "0000FF",
  yellow: "FFFF00",
  cyan: "00FFFF",
  magenta: "FF00FF",
};
export type Color = keyof typeof COLORS;

export const xpm = (color: Color) =>
  `/* XPM */\nstatic char *wall[] = {\n"1 1 1 1",\n". c #${COLORS[color]}",\n"."\n};\n`;

export const sceneWith = (wall: string, map = ROOM) =>
  ["NO", "SO", "WE", "EA"].map((side) => `${side} ${wall}\n`).join("") + `F 9,9,9\nC 9,9,9\n${map}`;

/** The colour of the wall ahead in the 3D view, however it is shaded. "other" for any texture. */
export async function wallColor(page: Page): Promise<string> {
  await settled(page);
  const pixel = await page.$eval("#view", ({ width, height }: HTMLCanvasElement) => {
    const context = document.querySelector<HTMLCanvasElement>("#view")?.getContext("2d");
    // Beside the middle, where a crosshair may be.
    return [...(context?.getImageData(width * 0.46, height * 0.48, 1, 1).data ?? [])];
  });
  const hex = pixel.slice(0, 3).map((value) => (value > 4 ? "FF" : "00"));
  return Object.entries(COLORS).find(([, each]) => each === hex.join(""))?.[0] ?? "other";
}

export async function dismissToasts(page: Page): Promise<void> {
  await page.evaluate(() => document.getElementById("messages")?.replaceChildren());
}

/** Drops the files side by side, and gives what the page says about them. */
export async function dropFiles(
  page: Page,
  files: Record<string, string | Uint8Array>,
): Promise<string> {
  const folder = folderOf(files);
  const tops = new Set(Object.keys(files).map((path) => path.split("/")[0]));
  await dismissToasts(page);
  await drop(page, ...[...tops].map((name) => join(folder, name)));
  await page.waitForSelector("#messages :is(.good, .bad)");
  await settled(page);
  return (await page.locator("#messages span").allTextContents()).join(" ");
}

/** Clicks a button that asks a question, and then an answer. */
export async function answer(page: Page, button: string, label: string): Promise<void> {
  await dismissToasts(page);
  await page.click(button);
  await page.locator("#question").getByRole("button", { name: label, exact: true }).click();
  if (label !== "Cancel") await page.waitForSelector("#messages .good");
  await settled(page);
}

/** Clicks a button of the Files dialog, by the start of its name. */
export async function inFiles(page: Page, name: string): Promise<void> {
  await page.click("#files-open");
  await page.locator(`#files-dialog [aria-label^="${name}"]`).first().click();
  await page.click("#files-close");
  await settled(page);
}

/** The list of scenes, as "group: scene". */
export const listed = (page: Page): Promise<string[]> =>
  page.$$eval("#scenes option", (options) =>
    options.map(
      (each) => `${(each.parentElement as HTMLOptGroupElement).label}: ${each.textContent}`,
    ),
  );

/** The user's work alone. */
export const ownListed = async (page: Page) =>
  (await listed(page)).filter((each) => !each.startsWith("Examples: "));

/** Chooses by the label in the list, which for a scene of the user's may have a number. */
export async function chooseListed(page: Page, label: string): Promise<void> {
  await page.evaluate(() => (document.title = ""));
  await page.selectOption("#scenes", { label });
  await page.waitForFunction(() => document.title !== "");
  await settled(page);
}

/** Types at the start of the text, and does not wait for anything. */
export async function typeAtStart(page: Page, text: string): Promise<void> {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+Home");
  await page.keyboard.type(text);
}

export async function undoEdit(page: Page): Promise<void> {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+z");
}
