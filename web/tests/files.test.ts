// Files in and out, links, and work that must not be lost.
import assert from "node:assert/strict";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { choose, openFiles, opened, setText, settled, textOf } from "./browser.ts";
import { downloaded, drop } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, fullPageTest, pageTest, shows, site } from "./harness.ts";
import { bundled, folderOf } from "./native.ts";
import {
  answer,
  dropFiles,
  listed,
  ownListed,
  sceneWith,
  typeAtStart,
  wallColor,
  xpm,
} from "./projects.ts";

async function shareLink(page: Page): Promise<string> {
  await page.click("#share");
  await page.waitForSelector("#share-dialog[open]");
  const link = await page.inputValue("#share-link");
  await page.keyboard.press("Escape");
  return link;
}

pageTest(
  "a dropped folder is a project with its own scenes, and survives a reload",
  async (page) => {
    const scene = HEADER.replace(/\w+\.xpm/g, "pavé.xpm") + ROOM;
    const folder = folderOf({
      "maps/a.cub": scene,
      "maps/b.cub": HEADER + ROOM,
      "textures/pavé.xpm": bundled("textures/east.xpm"),
    });
    await drop(page, folder);
    await opened(page, "maps/a.cub");
    await page.reload();
    await opened(page, "maps/a.cub");
    assert.equal(await textOf(page), scene);
    await assertNativeFrame(page, folder, "maps/a.cub");
    // The page's own textures of these names must not stand in for the project's.
    await choose(page, "maps/b.cub");
    await shows(page, "#text-panel #findings, #absent", "textures/north.xpm");
  },
);

pageTest(
  "a dropped texture goes where the scene looks, and only a download takes it along",
  async (page) => {
    await shareLink(page);
    assert.equal(await page.textContent("#share-warning"), "");
    await setText(page, HEADER.replace("./textures/north", "art/mine") + ROOM);
    await drop(page, join(folderOf({ "mine.xpm": bundled("textures/west.xpm") }), "mine.xpm"));
    await shows(page, "#summary", "The scene is valid");
    await shareLink(page);
    await shows(page, "#share-warning", /cannot travel.*art\/mine.xpm/);

    const zip = await downloaded(page, () => page.click("#download"));
    const folder = folderOf(unzipSync(zip.bytes));
    await assertNativeFrame(page, join(folder, "courtyard"), "courtyard.cub");
  },
);

pageTest(
  "a project names the stock, replaces its lines, and downloads without it",
  async (page) => {
    const walls = ["NO", "SO", "WE", "EA"]
      .map((side) => `${side} stock:sample/east.xpm\n`)
      .join("");
    const folder = folderOf({
      "base.legend": `USE stock:citadel/citadel.legend\n${walls}F 1,2,3\nC 4,5,6\n`,
      "a.cub":
        "USE base.legend\nTILE 9 wall texture=stock:citadel/wall_books.png\n" +
        "12931\n10f01\n10N01\n11111\n",
    });
    await drop(page, folder);
    await opened(page, "a.cub");
    await assertNativeFrame(page, folder, "a.cub");
    const zip = await downloaded(page, () => page.click("#download"));
    const names = Object.keys(unzipSync(zip.bytes));
    assert.deepEqual(names.sort(), ["a/a.cub", "a/base.legend"]);

    const north = page.locator("[data-element=NO] input");
    assert.equal(await north.getAttribute("placeholder"), "in base.legend");
    await north.fill("stock:citadel/wal_ivy.png");
    await shows(page, "#findings", /did you mean 'stock:citadel\/wall_ivy.png'/);
    await north.fill("stock:citadel/wall_ivy.png");
    await shows(page, "#summary", "The scene is valid");
  },
);

pageTest("work survives a reload, a link and a revert", async (page) => {
  const [theirs, mine] = [`TITLE Thé\n${HEADER}${ROOM}`, `TITLE Mine\n${HEADER}${ROOM}`];
  await setText(page, theirs);
  const link = await shareLink(page);
  await setText(page, mine);
  await page.reload();
  assert.equal(await textOf(page), mine);
  await page.goto(link);
  await shows(page, "#messages", "The link's scene is open");
  assert.equal(await textOf(page), theirs);
  assert.deepEqual(await ownListed(page), [
    "Your scenes: courtyard.cub",
    "Examples that you edited: courtyard.cub",
  ]);
  await page.click("nav >> text=Courtyard");
  await shows(page, ".cm-line", "TITLE Mine");
  await answer(page, "#revert", "Revert");
  await shows(page, ".cm-line", "A Courtyard at Dusk");
  await page.click("#undo");
  assert.equal(await textOf(page), mine);
});

fullPageTest("a damaged link gives a message, and the usual scene", async (page) => {
  const link = (text: string) => `#v1.${deflateSync(text).toString("base64url")}`;
  for (const [fragment, message] of [
    [link(`a.cub\n${ROOM}`).slice(0, -6), "damaged"],
    ["#v1.%%%", "damaged"],
    [link(`../a.cub\n${ROOM}`), "damaged"],
    ["#section", "ends in #section, which is not a scene"],
    ["#v2.abc", "newer playground"],
    [link(`a.cub\n${"1".repeat(20 << 20)}`), "larger than 16 MiB"],
  ]) {
    await page.goto(`${site.url}icon.svg`);
    await page.goto(site.url + fragment);
    await shows(page, "#messages", message);
    await opened(page, "courtyard.cub");
  }
});

fullPageTest(
  "a huge file is refused, a large one can be edited, and a faulty texture is named",
  async (page) => {
    await drop(page, join(folderOf({ "huge.cub": "1".repeat(17 << 20) }), "huge.cub"));
    await shows(page, "#messages", /huge.cub is left out.*16 MiB/);

    const wall = `${"1".repeat(1500)}\n`;
    const row = `1${"0".repeat(1498)}1\n`;
    await openFiles(page, {
      "large.cub": HEADER + wall + row.replace("0", "S") + row.repeat(1500) + wall,
    });
    await shows(page, "#summary", "The scene is valid");
    await page.focus(".cm-content");
    await page.keyboard.type("xy");
    await shows(page, "#findings", "'xyNO' is not an element");

    const cut = bundled("citadel/wall_ivy.png").subarray(0, 3000);
    await openFiles(page, {
      "a.cub": HEADER.replace("./textures/north.xpm", "cut.png") + ROOM,
      "cut.png": cut,
    });
    await shows(page, "#findings", /cut.png.*cut short/);
  },
);

pageTest("a file that cannot be fetched gives a message, and can be tried again", async (page) => {
  await page.route("**/north.xpm", (route) => route.abort(), { times: 1 });
  await page.click("text=Classic");
  await shows(page, "#messages", "textures/north.xpm could not be fetched");
  await page.click("text=Classic");
  await settled(page);
  await page.waitForSelector("#play:enabled");
  assert.equal(await page.textContent("#messages"), "");
});

pageTest("a texture goes to every path that names it, even above the root", async (page) => {
  const walls = ["../textures/w.xpm", "/home/me/w.xpm", "my art/W.XPM", "w.xpm"];
  const header = HEADER.replace(/\.\/textures.*/g, () => walls.shift() ?? "");
  await dropFiles(page, { "a.cub": header + ROOM });
  await dropFiles(page, { "w.xpm": xpm("red") });
  await page.reload();
  await shows(page, "#summary", "The scene is valid");
  assert.equal(await wallColor(page), "red");

  // Of two files with one name, each goes where its folder is named.
  const both = { "art/old/w.xpm": xpm("green"), "art/new/w.xpm": xpm("blue") };
  await dropFiles(page, { "b.cub": sceneWith("../../new/w.xpm"), ...both });
  assert.equal(await wallColor(page), "blue");
});

fullPageTest("a file that is no scene is called what it is, and a zip opens", async (page) => {
  const text = (value: string) => new TextEncoder().encode(value);
  for (const [name, bytes, message] of [
    ["subject.pdf", "%PDF-1.7", /left out. It is a PDF document/],
    ["walk.demo", "cub3D-demo 1\n", /left out. It is a demo/],
    ["cub3D", "\x7fELF", /left out. It is a compiled program/],
    ["wall.gif", "GIF89a", /left out. It is an image, but not XPM/],
    ["cut.zip", "PK\x03\x04", /cut.zip cannot be unpacked/],
    ["big.zip", zipSync({ "big.cub": new Uint8Array(17 << 20) }), /big.cub is left out.*16 MiB/],
    ["wall.xpm", xpm("red"), /an image that courtyard.cub does not name/],
    ["map.txt", HEADER + ROOM, /It is text, but a scene's name ends in .cub/],
  ] as const) {
    assert.match(await dropFiles(page, { [name]: bytes }), message);
  }
  await page.click("text=Open as a scene");
  await opened(page, "map.cub");
  assert.equal(await textOf(page), HEADER + ROOM);

  await dropFiles(page, { "a.cub": sceneWith("../w.xpm"), "w.xpm": xpm("yellow") });
  const zip = await downloaded(page, () => page.click("#download"));
  await answer(page, "#remove", "Remove");
  await dropFiles(page, { [zip.name]: zip.bytes });
  assert.equal(await wallColor(page), "yellow");
  const flat = zipSync({ "b.cub": text(HEADER + ROOM), "__MACOSX/b.cub": text("") });
  assert.match(await dropFiles(page, { "flat.zip": flat }), /^Added flat\.$/);
});

pageTest("a new scene is valid, and its dropped legend can be edited", async (page) => {
  await page.click("#new-scene");
  await opened(page, "new.cub");
  assert.equal(await page.locator("#rules .valid").count(), 4);
  await setText(page, `USE parts/walls.legend\n${ROOM}`);
  const legend = sceneWith("red.xpm", "");
  await dropFiles(page, { "walls.legend": legend, "red.xpm": xpm("red") });
  assert.equal(await wallColor(page), "red");
  assert((await listed(page)).includes("Examples: courtyard.legend"));

  // The scene on show becomes one that uses the legend.
  await choose(page, "classic.cub");
  await choose(page, "parts/walls.legend");
  assert.deepEqual([await textOf(page), await wallColor(page)], [legend, "red"]);
  await setText(page, sceneWith("blue.xpm", ""));
  await dropFiles(page, { "blue.xpm": xpm("blue") });
  await typeAtStart(page, "#\n");
  await page.reload();
  await opened(page, "parts/walls.legend");
  assert.equal(await wallColor(page), "blue");
  await shows(page, ".cm-line", /^#$/);
});

pageTest("a folder shows progress while it is read, and can be cancelled", async (page) => {
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    const released = new Promise((resolve) => addEventListener("release", resolve));
    File.prototype.arrayBuffer = async function () {
      if (this.name === "39.cub") await released;
      return read.call(this);
    };
  });
  const scenes = Array.from({ length: 40 }, (_, i) => [`${i}.cub`, ROOM] as const);
  await drop(page, folderOf(Object.fromEntries(scenes)));
  await shows(page, "#messages .progress", /\d+ of 40/);
  await page.click("#messages >> text=Cancel");
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await page.waitForSelector("#messages .progress", { state: "detached" });
  assert.deepEqual(await ownListed(page), []);
});
