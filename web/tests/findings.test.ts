// Absent files, guesses, legends, and what is shown when there is no verdict.
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { openFiles, opened, setText, settled, textOf } from "./browser.ts";
import { chooseFolder } from "./gestures.ts";
import { HEADER, ROOM, fullPageTest, pageTest, shows } from "./harness.ts";
import { bundled, folderOf } from "./native.ts";

const STOCK_HEADER = HEADER.replaceAll("./textures/", "stock:sample/");
const OWN_HEADER = HEADER.replaceAll("./textures/", "art/");

const textsOf = (page: Page, selector: string) => page.locator(selector).allTextContents();

async function assertSummary(page: Page, expected: string): Promise<void> {
  await settled(page);
  assert.equal(await page.textContent("#summary"), expected);
}

pageTest("files that are not on the page are told apart from faults", async (page) => {
  await setText(page, `${OWN_HEADER}${ROOM}`);
  await assertSummary(page, "No faults. 4 textures are not on this page");
  assert.deepEqual(await textsOf(page, "#rules small"), Array(4).fill("no faults"));
  assert.deepEqual(await textsOf(page, "#elements .absent"), Array(4).fill("no file"));
  assert.equal(await page.locator(".cm-lintRange-info").count(), 4);
  assert.equal(await page.locator(".cm-lintRange-error, #findings li").count(), 0);

  const folder = folderOf({ "any name.xpm": bundled("textures/north.xpm") });
  await page.getByLabel("Choose a file for art/south.xpm").dispatchEvent("click");
  await page.setInputFiles("#absent-input", join(folder, "any name.xpm"));
  await shows(page, "#summary", "3 textures");
  const left = ["art/north.xpm", "art/west.xpm", "art/east.xpm"];
  assert.deepEqual(await textsOf(page, "#absent code"), left);

  const faulty = "NO a.txt\nSO art.xpm/\nWE\nEA art\\e.xpm\nF 1,2,3\nC a.png\nMUSIC m.ogg\n";
  await setText(page, `${faulty}${ROOM}`);
  await assertSummary(page, "4 errors. 1 texture and 1 sound are not on this page");

  await setText(page, `USE mine.legend\n${ROOM}`);
  await assertSummary(page, "No faults so far. 1 legend is not on this page");
  assert.deepEqual(await textsOf(page, "#elements small"), Array(6).fill("unknown"));

  // More of them than a report keeps must not crowd out the hole in the map.
  const sides = (c: string) => ["north", "south", "west", "east"].map((s) => `${s}=${c}${s}.xpm`);
  const tiles = Array.from(
    "abcdefghijklmnopqrstuvwxyz",
    (c) => `TILE ${c} wall ${sides(c).join(" ")}\n`,
  );
  await setText(page, `${STOCK_HEADER}${tiles.join("")}${ROOM.replace("N001", "N000")}`);
  await assertSummary(page, "1 error. At least 100 textures are not on this page");
  assert.deepEqual(await textsOf(page, "#findings summary"), ["map-open"]);
});

fullPageTest("a click declares a guessed character as any kind", async (page) => {
  const kinds = ["wall", "floor", "door", "sprite", "item", "enemy", "exit"];
  const map = "111111111\n100000001\n1abcdefg1\n1000N0001\n1111h1111";
  await setText(page, `${STOCK_HEADER.replace("220,", "300,")}\n${map}`);
  await shows(page, "#findings li:first-child .guess", /The view's guess: .*255,100,0/);
  const buttons = (c: string) => page.getByLabel(`Declare ${c} as`).getByRole("button");
  assert.deepEqual((await buttons("a").allTextContents()).slice(0, 2), ["floor", "wall"]);
  await shows(page, "#results .guess", "a wall, because it touches void");
  await buttons("h").first().click();
  for (const [i, kind] of kinds.entries()) {
    await settled(page);
    await buttons("abcdefg"[i]).getByText(kind).click();
  }
  await settled(page);
  await page.getByLabel("Floor", { exact: true }).fill("1,2,3");
  await assertSummary(page, "The scene is valid");
  const declared = (await textOf(page)).match(/^TILE . \w+/gm);
  assert.deepEqual(declared, ["TILE h wall", ...kinds.map((k, i) => `TILE ${"abcdefg"[i]} ${k}`)]);
});

pageTest("findings of other files lead there, and a legend is edited in place", async (page) => {
  const scene = `${STOCK_HEADER.replace(/F .*\n/, "")}USE ../lib/a.legend\nTILE X exit next=b.cub\n${ROOM.replace("N0", "NX")}`;
  const folder = folderOf({
    "maps/a.cub": scene,
    "maps/b.cub": `${OWN_HEADER.replace("225,", "999,")}TILE X exit\n${ROOM.replace("N0", "NX")}`,
    "lib/a.legend": "F 1,2,3\nTILE w wall texture=W.xpm\nTILE x wal\n",
    "lib/w.xpm": bundled("textures/west.xpm"),
  });
  await chooseFolder(page, folder);
  await opened(page, "maps/a.cub");
  await page.keyboard.press("Escape");
  await assertSummary(page, "4 textures are not in this folder. 2 other errors, 1 warning");
  await shows(page, "#absent", "cub3D check calls each an error");
  assert.deepEqual(await textsOf(page, ".cm-line:has(.cm-lintRange)"), [
    "USE ../lib/a.legend",
    "TILE X exit next=b.cub",
  ]);

  await page.click("#findings >> text=lib/a.legend:3:8");
  await opened(page, "lib/a.legend");
  assert.deepEqual(await textsOf(page, ".cm-lintRange-error"), ["wal"]);
  await shows(page, ".token-property", "texture");
  await page.keyboard.type("spr");
  await page.locator(".cm-completionLabel").getByText("sprite").click();
  await page.keyboard.type(" texture=w.xpm");
  await settled(page);
  await page.click("#findings .fix");
  await shows(page, ".cm-line", "wall texture=w.xpm");
  await settled(page);
  assert(await page.isDisabled("[aria-label='North wall']"));
  await page.getByLabel("Floor", { exact: true }).fill("4,5,6");
  await page.fill("#trial", "TILE w door");
  await shows(page, "#trial-result", "Use replaces line 2 of lib/a.legend");
  await page.click("#trial-use");
  assert.equal(await textOf(page), "F 4,5,6\nTILE w door\nTILE x sprite texture=w.xpm\n");

  await page.fill("#trial", "SKY ../../sky.png");
  await shows(page, "#trial-result", "lacks a file../sky.png is not on this page");

  await page.click("#header-scene");
  await opened(page, "maps/a.cub");
  assert.equal(await textOf(page), scene);
  await page.click("#findings button >> text=maps/b.cub:6:3");
  await opened(page, "maps/b.cub");
  assert.equal(
    await page.evaluate(() =>
      String(getSelection()?.focusNode?.parentElement?.closest(".cm-line")?.textContent),
    ),
    "C 999,230,255",
  );
});

pageTest("no verdict outlasts a failure to fetch, and it can be tried again", async (page) => {
  await openFiles(page, { "a.cub": `${OWN_HEADER}x\n${ROOM}` });
  for (const [file, summary] of [
    ["classic.cub", "classic.cub could not be opened"],
    ["north.xpm", "classic.cub could not be checked"],
  ]) {
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.click(
      file === "classic.cub" ? "text=Classic" : "#summary-actions >> text=Try again",
    );
    await shows(page, "#summary", summary);
    assert.deepEqual(await textsOf(page, "#rules small"), Array(4).fill("not checked"));
    assert.deepEqual(await textsOf(page, "#elements small"), Array(6).fill(""));
    assert.equal(await page.locator("#results li, .cm-lintRange").count(), 0);
  }
  await page.click("#summary-actions >> text=Try again");
  await shows(page, "#summary", "The scene is valid");
});
