// Nothing that the user typed or dropped goes without their say, or without a way back.
import assert from "node:assert/strict";
import { env } from "node:process";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { choose, opened, setText, settled, textOf } from "./browser.ts";
import { downloaded, drop, paste } from "./gestures.ts";
import { HEADER, ROOM, pageTest, shows, site } from "./harness.ts";
import { bundled, folderOf } from "./native.ts";
import {
  answer,
  chooseListed,
  dropFiles,
  inFiles,
  ownListed,
  sceneWith,
  typeAtStart,
  undoEdit,
  wallColor,
  xpm,
} from "./projects.ts";

async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  await settled(tab);
  return tab;
}

/** From now on the page's writes to IndexedDB never end, or fail as if the disk were full. */
function breakDatabase(page: Page, how: "stall" | "full"): Promise<void> {
  return page.evaluate((mode) => {
    const { put } = IDBObjectStore.prototype;
    addEventListener("mend", () => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = function (...values) {
      if (mode === "full") throw new DOMException("", "QuotaExceededError");
      const keepOpen = () => (this.count(0).onsuccess = keepOpen);
      keepOpen();
      return put.apply(this, values);
    };
  }, how);
}

const warnsOnLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

pageTest("each loose scene keeps its own textures, and a replaced one comes back", async (page) => {
  const scene = sceneWith("./textures/north.xpm");
  await dropFiles(page, { "a.cub": scene, "north.xpm": xpm("red") });
  await dropFiles(page, { "b.cub": scene, "north.xpm": xpm("blue") });
  assert.equal(await wallColor(page), "blue");
  await choose(page, "classic.cub");
  assert.equal(await wallColor(page), "other");
  await choose(page, "a.cub");
  assert.equal(await wallColor(page), "red");

  assert.match(await dropFiles(page, { "a.cub": `${scene}\n` }), /a.cub \(2\).*its own copy/);
  assert.equal(await wallColor(page), "red");
  assert.match(await dropFiles(page, { "north.xpm": xpm("green") }), /Replaced textures\/north/);
  await page.reload();
  assert.equal(await wallColor(page), "green");
  await inFiles(page, "Restore: textures/north.xpm");
  assert.equal(await wallColor(page), "red");
  await inFiles(page, "Restore: textures/north.xpm");
  assert.equal(await wallColor(page), "green");
});

pageTest("Revert asks, restores textures too, and can be undone", async (page) => {
  const original = bundled("classic.cub").toString();
  await choose(page, "classic.cub");
  await dropFiles(page, { "north.xpm": xpm("red"), "south.xpm": xpm("red") });
  await typeAtStart(page, "#\n");
  await answer(page, "#revert", "Cancel");
  assert.deepEqual([await textOf(page), await wallColor(page)], [`#\n${original}`, "red"]);
  await answer(page, "#revert", "Revert");
  assert.deepEqual([await textOf(page), await wallColor(page)], [original, "other"]);
  assert.deepEqual(await ownListed(page), []);
  await page.click("#messages >> text=Undo");
  assert.deepEqual([await textOf(page), await wallColor(page)], [`#\n${original}`, "red"]);
  assert.deepEqual(await ownListed(page), ["Examples that you edited: classic.cub"]);

  await answer(page, "#revert", "Keep a copy and revert");
  await page.reload();
  assert.deepEqual([await textOf(page), await wallColor(page)], [original, "other"]);
  await chooseListed(page, "my classic.cub");
  assert.deepEqual([await textOf(page), await wallColor(page)], [`#\n${original}`, "red"]);
});

pageTest("a scene pasted over an example becomes the user's own", async (page) => {
  const scene = sceneWith("art/wall.xpm");
  await dropFiles(page, { "wall.xpm": xpm("cyan") });
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await paste(page, scene);
  await opened(page, "pasted.cub");
  assert.deepEqual([await textOf(page), await wallColor(page)], [scene, "cyan"]);
  await page.keyboard.press("Control+a");
  await paste(page, HEADER + ROOM);
  await inFiles(page, "Restore: pasted.cub");
  assert.equal(await textOf(page), scene);

  if (!env.CUB3D_FULL) return;
  // A level of the campaign, changed elsewhere, still finds its neighbours.
  await choose(page, "campaign/1-gate.cub");
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await settled(page);
  await paste(page, `# mine\n${bundled("campaign/1-gate.cub").toString()}`);
  await opened(page, "campaign/pasted.cub");
  await shows(page, "#summary", "The scene is valid");
  await page.reload();
  await opened(page, "campaign/pasted.cub");
  assert.deepEqual(await ownListed(page), [
    "Your scenes: pasted.cub",
    "Your scenes: pasted.cub (2)",
  ]);
});

pageTest(
  "Remove takes a scene or its folder, and each file keeps its undo history",
  async (page) => {
    const [a, b] = [sceneWith("wall.xpm"), `# b\n${sceneWith("wall.xpm")}`];
    await dropFiles(page, { "maze/a.cub": a, "maze/b.cub": b, "maze/wall.xpm": xpm("red") });
    await page.click("#overview-close");
    await typeAtStart(page, "\n");
    await choose(page, "b.cub");
    await answer(page, "#remove", "Remove this scene");
    await opened(page, "a.cub");
    assert.deepEqual(await ownListed(page), ["maze: a.cub"]);
    await page.click("#messages >> text=Undo");
    await opened(page, "b.cub");
    assert.equal(await textOf(page), b);

    await answer(page, "#remove", "Remove all 3 files");
    await opened(page, "courtyard.cub");
    assert.deepEqual(await ownListed(page), []);
    await inFiles(page, "Undo: Removed the folder maze");
    await choose(page, "a.cub");
    assert.deepEqual([await textOf(page), await wallColor(page)], [`\n${a}`, "red"]);
    await undoEdit(page);
    assert.equal(await textOf(page), a);
  },
);

pageTest("two tabs follow each other, and neither overwrites the other", async (page) => {
  const [first, second] = [`# first\n${HEADER}${ROOM}`, `# second\n${HEADER}${ROOM}`];
  const tab = await secondTab(page);
  await dropFiles(tab, { "a.cub": first });
  await page.bringToFront();
  await shows(page, "#scenes option", "a.cub");
  await dropFiles(page, { "a.cub": second });
  await tab.bringToFront();
  await tab.reload();
  assert.equal(await textOf(tab), first);
  await chooseListed(tab, "a.cub (2)");
  await typeAtStart(tab, "#1");
  await shows(page, ".cm-line", "#1# second");

  // Two edits at the same moment: the first tab has not heard of the second's.
  await tab.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => void (document.title = "stored");
  });
  await typeAtStart(tab, "#");
  await tab.waitForFunction(() => document.title === "stored");
  await tab.close();
  await page.bringToFront();
  await typeAtStart(page, " ");
  await shows(
    page,
    "#messages",
    "Another tab changed a.cub too, and its version is kept as a-2.cub",
  );
  await page.reload();
  assert.equal(await textOf(page), ` #1${second}`);
  await choose(page, "a-2.cub");
  assert.equal(await textOf(page), `##1${second}`);
});

pageTest("the last keystrokes in a large scene survive a reload and a closed tab", async (page) => {
  const firstLine = async (tab: Page) => (await textOf(tab)).split("\n")[0];
  const row = (inside: string) => `1${inside.repeat(998)}1\n`;
  const map = row("1") + row("0").replace("0", "S") + row("0").repeat(600) + row("1");
  await dropFiles(page, { "large.cub": `\n${HEADER}${map}` });
  await typeAtStart(page, "# one");
  await page.reload();
  assert.equal(await firstLine(page), "# one");

  const tab = await secondTab(page);
  await breakDatabase(tab, "stall");
  await typeAtStart(tab, "# two ");
  await settled(tab);
  await typeAtStart(tab, "# three ");
  assert.equal(await warnsOnLeaving(tab), false);
  await tab.close();
  await page.bringToFront();
  await shows(page, ".cm-line", "# three # two # one");
  await page.reload();
  assert.equal(await firstLine(page), "# three # two # one");
});

pageTest("full or refused storage is reported, and holds the page open", async (page) => {
  await breakDatabase(page, "full");
  await setText(page, HEADER + ROOM);
  await shows(page, "#messages", "storage is full");
  assert(await page.isVisible("#unsaved"));
  assert.equal(await warnsOnLeaving(page), true);
  await page.evaluate(() => dispatchEvent(new Event("mend")));
  await shows(page, "#messages", "saved again");
  assert.equal(await warnsOnLeaving(page), false);
  await page.reload();
  assert.equal(await textOf(page), HEADER + ROOM);

  // A browser that blocks a site's data throws at the first touch of it.
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await page.reload();
  await shows(page, "#messages", "will not keep your work");
  await settled(page);
  await dropFiles(page, { "a.cub": sceneWith("wall.xpm"), "wall.xpm": xpm("red") });
  await opened(page, "a.cub");
  assert.deepEqual([await wallColor(page), await warnsOnLeaving(page)], ["red", true]);
});

pageTest("a scene that is not UTF-8 is kept as it came", async (page) => {
  const bytes = Buffer.from(`# caf\xe9\n${HEADER}${ROOM}`, "latin1");
  await dropFiles(page, { "a.cub": bytes });
  await typeAtStart(page, "#");
  await shows(page, "#messages", "not UTF-8");
  await page.reload();
  await settled(page);
  await inFiles(page, "Restore: a.cub");
  const zip = await downloaded(page, () => page.click("#download"));
  assert.deepEqual(Buffer.from(unzipSync(zip.bytes)["a/a.cub"]), bytes);
});

pageTest("copies are told apart, and a backup is announced but never suggested", async (page) => {
  await setText(page, `TITLE Mine\n${HEADER}${ROOM}`);
  await page.click("#revert");
  await page.click("#question >> text=Keep a copy");
  await shows(page, "#scenes", "my courtyard.cub");

  await drop(page, folderOf({ "a.cub": `USE my.legend\n${HEADER}${ROOM}`, "my.legend.~1~": "" }));
  await opened(page, "a.cub");
  await shows(page, "#absent-files", "my.legend");
  assert.doesNotMatch((await page.textContent("#results")) ?? "", /~1~/);
  await shows(page, "#project-name:not([hidden])", "project");
  await page.keyboard.press("Escape");
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await paste(page, `USE a.legend\n${HEADER}${ROOM}`);
  await shows(page, "#messages", "kept under Files");
});
