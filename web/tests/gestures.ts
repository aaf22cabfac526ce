// What a person does that Playwright has no call for in both browsers.
import type { Page } from "playwright-core";
import { chromiumDriver } from "./driver-chromium.ts";
import { firefoxDriver } from "./driver-firefox.ts";
import type { Point, TouchPhase } from "./driver.ts";
import { isFirefox } from "./launch.ts";

export type { Point };

const driver = isFirefox ? firefoxDriver : chromiumDriver;

async function middleOf(page: Page, selector: string): Promise<Point> {
  const target = page.locator(selector);
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${selector} is not on show`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drops files and folders of the disk on an element. */
export async function dropOn(page: Page, selector: string, ...files: string[]): Promise<void> {
  await driver.drop(page, await middleOf(page, selector), files);
}

export const drop = (page: Page, ...files: string[]) => dropOn(page, "h1", ...files);

/** Puts fingers down, moves them, or lifts them all. */
export const touch = (page: Page, phase: TouchPhase, ...points: Point[]) =>
  driver.touch(page, phase, points);

export async function tap(page: Page, selector: string): Promise<void> {
  if (!isFirefox) return page.tap(selector);
  await touch(page, "touchStart", await middleOf(page, selector));
  await touch(page, "touchEnd");
}

/** Puts text in the element that has the focus, all at once, as an input method would. */
export const insertText = (page: Page, text: string) => driver.insertText(page, text);

/** Pastes into the element that has the focus. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData }));
  }, text);
}

/** The file that `act` makes the page download. */
export const downloaded = (page: Page, act: () => Promise<unknown>) => driver.downloaded(page, act);

/** Opens a folder through its dialog. BiDi cannot answer that dialog, so Firefox gets a drop. */
export const chooseFolder = (page: Page, folder: string) =>
  isFirefox ? drop(page, folder) : page.setInputFiles("#folder-input", folder);
