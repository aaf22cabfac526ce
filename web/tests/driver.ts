// What Playwright cannot do in the same way in both browsers.
import type { Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

export type TouchPhase = "touchStart" | "touchMove" | "touchEnd";

export interface Download {
  name: string;
  bytes: Buffer;
}

export interface Driver {
  drop(page: Page, at: Point, files: string[]): Promise<void>;
  touch(page: Page, phase: TouchPhase, points: Point[]): Promise<void>;
  insertText(page: Page, text: string): Promise<void>;
  downloaded(page: Page, act: () => Promise<unknown>): Promise<Download>;
}
