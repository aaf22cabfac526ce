// The page against the native program, which is run afresh for each comparison.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { encode, type ImageData } from "fast-png";
import type { Page } from "playwright-core";
import { RULE_SETS, type Finding } from "../src/engine/results.ts";
import { choose, opened } from "./browser.ts";
import { chooseFolder } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, fullPageTest, pageTest } from "./harness.ts";
import { FILES, bundle, bundled, cub3D, folderOf } from "./native.ts";

const TEXTURES = Object.fromEntries(
  ["north", "south", "west", "east"]
    .map((side) => `textures/${side}.xpm`)
    .map((path) => [path, bundled(path)]),
);

pageTest("frames are the native program's, pixel for pixel", async (page) => {
  const levels = ["campaign/1-gate.cub", "campaign/7-forge.cub", "aerie/1-ascent.cub"];
  for (const scene of [
    "courtyard.cub",
    "classic.cub",
    "textures/maze.cub",
    "showcase.cub",
    "towers.cub",
    ...levels,
  ]) {
    await choose(page, scene);
    await assertNativeFrame(page, FILES, scene);
  }
});

pageTest("every kind of image gives the native pixels", async (page) => {
  const size = { width: 13, height: 9 };
  const noise = (length: number) =>
    Array.from({ length }, (_, i) => (i * 40503 + i * i * 97) % 65536);
  const pictures: ImageData[] = [1, 2, 3, 4].flatMap((channels) => [
    { ...size, channels, depth: 8, data: Uint8Array.from(noise(117 * channels)) },
    { ...size, channels, depth: 16, data: Uint16Array.from(noise(117 * channels)) },
  ]);
  for (const depth of [1, 2, 4] as const) {
    const packed = {
      ...size,
      channels: 1,
      depth,
      data: Uint8Array.from(noise(Math.ceil((13 * depth) / 8) * 9)),
    };
    const palette = noise(2 ** depth).map((n, i) => [n & 255, n >> 8, i * 16]);
    pictures.push(packed, { ...packed, palette });
  }
  // The fuzzer's seeds add JPEG, BMP, XPM42 and interlaced PNG.
  const seeds = "../tests/fuzz/seeds/image";
  const files: Record<string, Uint8Array> = Object.fromEntries([
    ...pictures.map((image, i) => [`${i}.png`, encode(image)] as const),
    ...readdirSync(seeds).map((name) => [name, readFileSync(`${seeds}/${name}`)] as const),
  ]);
  const names = Object.keys(files);
  const cells = "abcdefghijklmnopqrstuvwxyz".slice(0, names.length);
  const tiles = names.map((name, i) => `TILE ${cells[i]} wall texture=${name}\n`).join("");
  const row = `1${"0".repeat(cells.length)}1\n`;
  const start = row.slice(0, row.length / 2) + "N" + row.slice(row.length / 2 + 1);
  const folder = folderOf({
    ...TEXTURES,
    ...files,
    "a.cub": `${HEADER}${tiles}1${cells}1\n${row.repeat(cells.length)}${start}${"1".repeat(row.length - 1)}\n`,
  });
  await chooseFolder(page, folder);
  await opened(page, "a.cub");
  await page.keyboard.press("Escape");
  await assertNativeFrame(page, folder, "a.cub");
});

async function assertNativeEnd(page: Page, folder: string, names: string[]): Promise<void> {
  const [demo] = names;
  const native = JSON.parse(cub3D(folder, "replay", demo, "--json"));
  assert(native.finished, demo);
  await page.addScriptTag({ url: "probe.js" });
  const texts = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  const given = [bundle(), Object.fromEntries(texts), demo] as const;
  const ours = await page.evaluate((values) => probe.replay(...values), given);
  assert.deepEqual(ours, { hash: native.hash, ticks: native.ticks }, demo);
}

pageTest("the campaign's demo ends in the native program's state", (page) =>
  assertNativeEnd(page, "../assets", ["campaign.demo"]),
);

async function assertSolved(page: Page, scene: string, files: Record<string, string> = {}) {
  const folder = folderOf(files);
  mkdirSync(folder, { recursive: true });
  for (const difficulty of ["easy", "normal", "hard"]) {
    const demo = `${difficulty}.demo`;
    cub3D(folder, "solve", scene, "--difficulty", difficulty, "-o", demo);
    await assertNativeEnd(page, folder, [demo, ...Object.keys(files)]);
  }
}

pageTest("solve's demos of a fight end in the native state, at each difficulty", (page) => {
  const tiles = "USE stock:campaign/campaign.legend\nTILE X exit\n";
  const map = "11111\n10X01\n11g11\n10001\n10001\n10001\n10N01\n11111";
  const walls = HEADER.replaceAll("./textures", "stock:sample");
  return assertSolved(page, "fight.cub", { "fight.cub": walls + tiles + map });
});

for (const first of ["campaign/1-gate.cub", "aerie/1-ascent.cub"]) {
  fullPageTest(`solve's demos from ${first} end in the native state, at each difficulty`, (page) =>
    assertSolved(page, `stock:${first}`),
  );
}

pageTest("findings are those of check, under every rule set", async (page) => {
  const scenes = {
    "a-many.cub": bundled("faults.cub"),
    "b-windows.cub": `\uFEFF${HEADER}${ROOM}`.replaceAll("\n", "\r\n"),
    "c-bytes.cub": Buffer.from(`${HEADER}\xFF\xFE x\n${ROOM}`, "latin1"),
    "d-empty.cub": "",
    "e-late.cub": `${HEADER}${ROOM}\n\n1😀01\nF 1,2,3\n`,
    "f-texture.cub": `${HEADER.replace("./textures/north", "broken")}USE bad.legend\n${ROOM}`,
    "maps/g-spaced.cub": `${HEADER}1 1 1 1\n1 N S 0\n1 1 1 1\n`,
  };
  const others = { "broken.xpm": '/* XPM */\n{"2 2 1 1",', "bad.legend": "TILE x wal\n" };
  const folder = folderOf({ ...TEXTURES, ...scenes, ...others });
  await chooseFolder(page, folder);
  await opened(page, "a-many.cub");
  await page.keyboard.press("Escape");
  for (const rules of RULE_SETS) {
    await page.check(`#rules [value=${rules}]`);
    for (const scene of Object.keys(scenes)) {
      await choose(page, scene);
      const report = JSON.parse(
        cub3D(folder, "check", scene, "--rules", rules, "--format", "json"),
      );
      const all: Finding[] = report.files[0].diagnostics;
      const placeOf = (f: Finding) =>
        `${f.file === scene ? "" : `${f.file}:`}${f.line}:${f.column}`;
      const isAbsence = (f: Finding) => f.message.startsWith("there is no");
      const absent = await page.$$eval("#absent li", (items) =>
        items.map((item) => [
          item.querySelector(".place")?.textContent,
          item.querySelector("code")?.title,
        ]),
      );
      assert.deepEqual(
        absent,
        all.filter(isAbsence).map((f) => [placeOf(f), f.message]),
      );
      const expected = all
        .filter((f) => !isAbsence(f))
        .map((f) => [
          f.severity,
          placeOf(f),
          f.message,
          f.help.replace(", or run check --fix", ""),
          f.code,
        ]);
      const shown = await page.$$eval("#findings li", (items) =>
        items.map((item) => [
          item.className,
          ...[...item.querySelectorAll(".place, b, p, summary")].map((part) => part.textContent),
        ]),
      );
      assert.deepEqual(shown, expected, `${scene} under ${rules}`);
    }
  }
});
