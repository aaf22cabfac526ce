// Gestures through the DevTools protocol.
import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "playwright-core";
import type { Driver } from "./driver.ts";

const sessions = new WeakMap<Page, CDPSession>();

async function devTools(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  return session;
}

export const chromiumDriver: Driver = {
  async drop(page, at, files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await (await devTools(page)).send("Input.dispatchDragEvent", { type, ...at, data });
    }
  },

  async touch(page, type, touchPoints) {
    await (await devTools(page)).send("Input.dispatchTouchEvent", { type, touchPoints });
  },

  insertText: (page, text) => page.keyboard.insertText(text),

  async downloaded(page, act) {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  },
};
