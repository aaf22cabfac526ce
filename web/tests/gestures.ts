// What a person does that Playwright has no call for in every browser.
import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

const sessions = new WeakMap<Page, CDPSession>();

async function devTools(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  return session;
}

async function middleOf(page: Page, selector: string): Promise<Point> {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not on show`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drops files and folders of the disk on an element. */
export async function dropOn(page: Page, selector: string, ...files: string[]): Promise<void> {
  const data = { items: [], files, dragOperationsMask: 1 };
  const at = await middleOf(page, selector);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await (await devTools(page)).send("Input.dispatchDragEvent", { type, ...at, data });
  }
}

export const drop = (page: Page, ...files: string[]) => dropOn(page, "h1", ...files);

/** Puts fingers down, moves them, or lifts them all. */
export async function touch(
  page: Page,
  type: "touchStart" | "touchMove" | "touchEnd",
  ...touchPoints: Point[]
): Promise<void> {
  await (await devTools(page)).send("Input.dispatchTouchEvent", { type, touchPoints });
}

export const tap = (page: Page, selector: string) => page.tap(selector);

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
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
