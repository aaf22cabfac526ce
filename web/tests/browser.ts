// What a person does with the page.
import type { Page } from "playwright-core";
import { insertText } from "./gestures.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Waits until the latest edit has been checked and drawn. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.body?.ariaBusy === "false");
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function opened(page: Page, path: string): Promise<void> {
  await page.waitForFunction((start) => document.title.startsWith(start), `${path} ·`);
  await settled(page);
}

export async function choose(page: Page, path: string): Promise<void> {
  await page.selectOption("#scenes", { label: path });
  await opened(page, path);
}

export async function setText(page: Page, text: string): Promise<void> {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await insertText(page, text);
  await settled(page);
}

/** Only for a text that is short enough to be shown whole. */
export async function textOf(page: Page): Promise<string> {
  await settled(page);
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const list = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  }));
  await page.evaluate(() => document.getElementById("messages")?.replaceChildren());
  await page.setInputFiles("#files-input", list);
  await page.waitForSelector("#messages .good");
  await settled(page);
}
