// What people stored with the first release still opens: their links, and the browser's storage.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { choose, opened, settled, textOf } from "./browser.ts";
import { fullPageTest, pageTest, shows, site } from "./harness.ts";
import { inFiles, ownListed, typeAtStart, wallColor } from "./projects.ts";

interface Stored {
  localStorage: Record<string, string>;
  database: string;
  store: string;
  /** Those of storage 1 have no version. */
  records: { key: string[]; text: string; version?: [string, number] }[];
}

const fixture = (path: string) => readFileSync(`../tests/fixtures/${path}`, "utf8");

const RELEASE = "3afde14";
const git = (...words: string[]) => spawnSync("git", words, { cwd: "..", encoding: "utf8" });

/** Where the release's page had the files that a link may name. */
const BUNDLED = {
  "web/scenes": "",
  "assets/campaign": "campaign",
  "assets/cast": "cast",
  "assets/citadel": "citadel",
  "assets/sound": "sound",
  "assets/sample": "textures",
};

async function visit(page: Page, fragment: string): Promise<void> {
  await page.goto(`${site.url}icon.svg`);
  await page.goto(site.url + fragment);
}

pageTest("a link of version 1 opens", async (page) => {
  await visit(page, fixture("link-1/fragment.txt").trim());
  await opened(page, "room.cub");
  assert.equal(await textOf(page), fixture("link-1/room.cub"));
  await shows(page, "#summary", "The scene is valid");
});

if (git("cat-file", "-e", RELEASE).status !== 0) {
  test("links to the release's examples open", {
    skip: `this copy does not have the commit ${RELEASE}`,
  });
} else {
  test("every file that a link of the release may name is still there", () => {
    for (const [from, to] of Object.entries(BUNDLED)) {
      for (const name of git("ls-tree", "--name-only", `${RELEASE}:${from}`)
        .stdout.trim()
        .split("\n")) {
        assert(name && existsSync(join("dist/files", to, name)), join(to, name));
      }
    }
  });

  fullPageTest("links to the release's examples open", async (page) => {
    for (const [from, path] of [
      ["web/scenes/courtyard.cub", "shared.cub"],
      ["assets/campaign/7-forge.cub", "campaign/shared.cub"],
    ]) {
      const packed = deflateSync(`${path}\n${git("show", `${RELEASE}:${from}`).stdout}`);
      await visit(page, `#v1.${packed.toString("base64url")}`);
      await opened(page, path);
      await shows(page, "#summary", "The scene is valid");
      await page.waitForSelector("#play:enabled");
    }
  });
}

async function visitWith(page: Page, name: string): Promise<Stored> {
  const stored = JSON.parse(fixture(`${name}/storage.json`)) as Stored;
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async (kept) => {
    for (const [key, value] of Object.entries(kept.localStorage)) localStorage.setItem(key, value);
    indexedDB.deleteDatabase(kept.database);
    const opening = indexedDB.open(kept.database);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore(kept.store);
      for (const { key, text, version } of kept.records) {
        const bytes = new TextEncoder().encode(text);
        store.put(version ? { bytes, version } : bytes, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, stored);

  await page.goto(site.url);
  await settled(page);
  return stored;
}

pageTest("storage of version 1 opens", async (page) => {
  const stored = await visitWith(page, "storage-1");
  assert.equal(await textOf(page), stored.records[0].text);
  await shows(page, "#summary", "The scene is valid");
  await choose(page, "classic.cub");
  assert.equal(await textOf(page), stored.records[2].text);

  // An edit stores the file in today's layout, and is no conflict.
  await typeAtStart(page, "#");
  await page.reload();
  assert.equal(await textOf(page), `#${stored.records[2].text}`);
  assert.deepEqual(await ownListed(page), [
    "mine: maps/room.cub",
    "Examples that you edited: classic.cub",
  ]);
});

pageTest("storage of version 2 opens, with its journal and its backups", async (page) => {
  const stored = await visitWith(page, "storage-2");
  assert.equal(await textOf(page), `# typed last\n${stored.records[0].text}`);
  assert.deepEqual(await ownListed(page), [
    "Your scenes: room.cub",
    "maze: maps/a.cub",
    "Examples that you edited: classic.cub",
  ]);
  assert.equal(await wallColor(page), "blue");
  await inFiles(page, "Restore: ../wall.xpm");
  assert.equal(await wallColor(page), "red");
});
