// Download and Share: what they hold, and what they say that the receiver will lack.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { layOutZip } from "../src/export/zip-layout.ts";
import { choose, opened, setText } from "./browser.ts";
import { downloaded, drop } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, pageTest, shows } from "./harness.ts";
import { bundled, folderOf } from "./native.ts";
import { dropFiles } from "./projects.ts";

const unzipped = async (page: Page, button: string) =>
  unzipSync((await downloaded(page, () => page.click(button))).bytes);

/** Each note's heading, without its count, and its files. */
function notesIn(page: Page, selector: string) {
  return page.$$eval(`${selector} .export-note`, (notes) =>
    Object.fromEntries(
      notes.map((note) => [
        note.querySelector("h3")?.textContent?.split(":")[0],
        [...note.querySelectorAll("li")].map((item) => item.textContent),
      ]),
    ),
  );
}

async function notesOnLink(page: Page) {
  await page.click("#share");
  await page.waitForSelector("#share-dialog[open]");
  const notes = await notesIn(page, "#share-warning");
  await page.keyboard.press("Escape");
  return notes;
}

test("no entry of a zip leads out of its folder, or lands on another", () => {
  const paths = ["a", "../a", "../../a", "../project/a", "/a", "..\\a", ".stock/a", "stock/a"];
  const { entries, root, moved } = layOutZip("maps/...cub", paths);
  assert.equal(root, "scene/project-2/project-2/");
  assert.deepEqual(
    [...entries.values()],
    [
      `${root}a`,
      "scene/project-2/a",
      "scene/a",
      "scene/project-2/project/a",
      "scene/absolute/a",
      `${root}.._a`,
      `${root}stock-2/a`,
      `${root}stock/a`,
    ],
  );
  assert.deepEqual(moved, ["/a", "..\\a"]);
});

pageTest(
  "Download and Share name what is missing, and a path above the root works",
  async (page) => {
    const header = HEADER.replace("./textures/north.xpm", "../art/mine.png")
      .replace("./textures/south.xpm", "gone.xpm")
      .replace("./textures/west.xpm", "stock:sample/west.xpm");
    await choose(page, "classic.cub");
    await setText(page, header + ROOM);
    await dropFiles(page, { "mine.png": bundled("citadel/wall_ivy.png") });
    const borrowed = { "From the playground": ["textures/east.xpm"] };
    assert.deepEqual(await notesOnLink(page), {
      "Left behind": ["../art/mine.png"],
      Missing: ["gone.xpm"],
      ...borrowed,
    });
    await page.click("#download");
    await page.waitForSelector("#export-dialog[open]");
    assert.deepEqual(await notesIn(page, "#export-notes"), {
      Missing: ["gone.xpm"],
      ...borrowed,
      "Left out as stock": ["stock:sample/west.xpm"],
    });
    assert.deepEqual(Object.keys(await unzipped(page, "#export-confirm")).sort(), [
      "classic/art/mine.png",
      "classic/project/classic.cub",
      "classic/project/textures/east.xpm",
    ]);

    await setText(page, header.replace("gone.xpm", "../art/mine.png") + ROOM);
    const folder = folderOf(await unzipped(page, "#download"));
    await shows(
      page,
      "#messages",
      /from classic\/project\/.*textures\/east.xpm.*stock:sample\/west/,
    );
    await assertNativeFrame(page, join(folder, "classic/project"), "classic.cub");
  },
);

pageTest("an edited legend differs in a link, and downloads with its scene", async (page) => {
  await choose(page, "courtyard.legend");
  const legend = `# Mine\n${bundled("courtyard.legend").toString()}`;
  await setText(page, legend);
  assert.deepEqual(await notesOnLink(page), { "Will differ": ["courtyard.legend"] });
  const files = await unzipped(page, "#download");
  assert.equal(Buffer.from(files["courtyard/courtyard.legend"]).toString(), legend);
  await assertNativeFrame(page, join(folderOf(files), "courtyard"), "courtyard.cub");
});

pageTest("a folder downloads whole, and its link warns of the page's textures", async (page) => {
  const files = {
    "maps/a.cub": HEADER + ROOM,
    "maps/b.cub": "",
    "notes.txt": "x".repeat(1 << 20),
    "textures/north.xpm": bundled("textures/east.xpm").toString(),
    "textures/south.xpm": bundled("textures/south.xpm").toString(),
  };
  await drop(page, folderOf(files));
  await page.click("#overview-download");
  await page.waitForSelector("#export-dialog[open]");
  const absent = ["textures/east.xpm", "textures/west.xpm"];
  assert.deepEqual(await notesIn(page, "#export-notes"), { Missing: absent });
  const entries = Object.entries(await unzipped(page, "#export-confirm"));
  const texts = entries.map(([name, bytes]) => [name.slice(8), Buffer.from(bytes).toString()]);
  assert.deepEqual(Object.fromEntries(texts), files);

  await page.click("#overview-close");
  await opened(page, "maps/a.cub");
  const differing = [...absent, "textures/north.xpm"].sort();
  assert.deepEqual(await notesOnLink(page), { "Will differ": differing });
});

pageTest("without a network, Download still gives the user's files", async (page) => {
  await setText(page, `# Mine\n${HEADER}${ROOM}`);
  await page.evaluate(() => {
    // This is all that a worker does if its script cannot be fetched.
    Worker.prototype.postMessage = function () {
      this.dispatchEvent(new Event("error"));
    };
  });
  await page.click("#download");
  await shows(page, "#export-dialog[open]", /could not be listed.*worker could not be started/s);
  const files = await unzipped(page, "#export-confirm");
  assert.match(Buffer.from(files["courtyard/courtyard.cub"]).toString(), /^# Mine/);
});

pageTest(
  "if the code for zips cannot be fetched, Download says so and can be tried again",
  async (page) => {
    let isDown = true;
    await page.route("**/zip-library.js*", (route) => (isDown ? route.abort() : route.continue()));
    await page.click("#download");
    await shows(page, "#messages", "zip-library.js could not be fetched");
    isDown = false;
    assert.notDeepEqual(await unzipped(page, "#download"), {});
  },
);

pageTest("the code for zips is fetched as work begins, before Download needs it", async (page) => {
  const fetched = page.waitForEvent("requestfinished", (request) =>
    /zip-library/.test(request.url()),
  );
  await page.click("#summary");
  await fetched;
  await page.route("**/zip-library.js*", (route) => route.abort());
  assert.notDeepEqual(await unzipped(page, "#download"), {});
});
