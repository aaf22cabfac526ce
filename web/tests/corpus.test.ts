// Real students' scenes, pasted as text alone. CUB3D_CORPUS names their folder, and SCREENSHOTS a
// folder for a picture of each.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { DESKTOP, PHONE, settled } from "./browser.ts";
import { paste, tap, touch } from "./gestures.ts";
import { frameOf, pageTest } from "./harness.ts";

const PROJECTS = 10;
const PHONES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 667, height: 325 },
];

/** A scene of middling size from each of several projects. Every second one is a bonus map. */
function sample(corpus: string): string[] {
  const projects = new Map<string, string[]>();
  for (const row of readFileSync(join(corpus, "scenes.tsv"), "utf8").split("\n").slice(1)) {
    const [source, path, label] = row.split("\t");
    if (label !== "valid") continue;
    projects.set(source, [...(projects.get(source) ?? []), join(corpus, source, path)]);
  }
  const all = [...projects.values()];
  const withBonus = all.filter((paths) => paths.some((path) => /bonus/i.test(path)));
  const without = all.filter((paths) => !withBonus.includes(paths));
  return Array.from({ length: PROJECTS }, (_, i) => {
    const group = i % 2 ? withBonus : without;
    const paths = group[Math.floor((i * group.length) / PROJECTS)];
    const kind = paths.filter((path) => /bonus/i.test(path) === Boolean(i % 2));
    const bySize = kind.sort((a, b) => statSync(a).size - statSync(b).size);
    return bySize[bySize.length >> 1];
  });
}

/** Starts a movement, and waits until the picture shows it. */
type ChangesFrame = (move: () => Promise<unknown>) => Promise<void>;

async function walkByKeys(page: Page, changes: ChangesFrame): Promise<void> {
  await page.click("#view");
  await page.waitForSelector("#view-panel.playing");
  await changes(() => Promise.all(["w", "d"].map((key) => page.keyboard.down(key))));
  for (const key of ["w", "d"]) await page.keyboard.up(key);
}

async function walkByTouch(page: Page, changes: ChangesFrame): Promise<void> {
  await tap(page, "#view");
  await page.waitForSelector("#view-panel.playing");
  const stick = await page.locator("#stick").boundingBox();
  assert(stick);
  await changes(() =>
    touch(page, "touchStart", { x: stick.x + stick.width * 0.7, y: stick.y + 8 }),
  );
  await touch(page, "touchEnd");
}

async function pasteAndWalk(page: Page, scenes: string[], walk: typeof walkByKeys): Promise<void> {
  for (const [i, path] of scenes.entries()) {
    await page.focus(".cm-content");
    await page.keyboard.press("Control+a");
    await paste(page, readFileSync(path, "utf8"));
    await settled(page);
    await walk(page, async (move) => {
      const { hash } = await frameOf(page);
      await move();
      for (let tries = 0; (await frameOf(page)).hash === hash; tries++) {
        assert(tries < 500, `the player cannot move in ${path}`);
      }
    });
    if (env.SCREENSHOTS) {
      await page.screenshot({
        path: join(env.SCREENSHOTS, `${page.viewportSize()?.width}-${i}.png`),
      });
    }
    await page.keyboard.press("Escape");
  }
}

if (!env.CUB3D_CORPUS) {
  test("real scenes can be walked in", { skip: "CUB3D_CORPUS is not set" });
} else {
  const scenes = sample(env.CUB3D_CORPUS);
  pageTest(
    "ten projects' scenes, pasted as text, can be walked in after one click",
    (page) => pasteAndWalk(page, scenes, walkByKeys),
    DESKTOP,
  );
  for (const viewport of env.CUB3D_FULL ? PHONES : []) {
    pageTest(
      `and after one tap, at ${viewport.width} x ${viewport.height}`,
      (page) => pasteAndWalk(page, scenes, walkByTouch),
      { ...PHONE, viewport },
    );
  }
}
