// Painting on the map, and what is drawn over it.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PHONE, choose, opened, openFiles, setText, settled, textOf } from "./browser.ts";
import { tap, touch } from "./gestures.ts";
import { HEADER, ROOM, frameOf, fullPageTest, pageTest, shows } from "./harness.ts";
import { isFirefox } from "./launch.ts";
import { SCALE, colorAt, drag, pointOf } from "./map-gestures.ts";

const [PLAYER, LEAK] = ["110,231,200", "255,59,92"];

const mapOf = async (page: Page) =>
  (await textOf(page))
    .split("\n")
    .filter((line) => !/^(NO|SO|WE|EA|F|C|TILE) \S/.test(line))
    .join("/");

pageTest(
  "each tool paints the scene's own tiles, and a stroke is one step of the text's undo",
  async (page) => {
    await openFiles(page, { "a.cub": `${HEADER}TILE x wall\n${ROOM}` });
    await drag(page, "Pencil", "wall x", [1, 1], [4, 1]);
    assert.equal(await mapOf(page), "1111111/1xxxx01/1000001/100N001/1111111");
    await drag(page, "Rectangle", "wall 1", [4, 1], [5, 3]);
    assert.equal(await mapOf(page), "1111111/1xxx111/1000111/100N111/1111111");
    await drag(page, "Fill", "floor 0", [2, 1]);
    await drag(page, "Outline", "wall x", [0, 0], [6, 4]);
    await drag(page, "Pencil", "player E", [1, 1]);
    assert.equal(await mapOf(page), "xxxxxxx/xE0011x/x00011x/x00011x/xxxxxxx");
    await page.keyboard.press("Control+z");
    await page.click("#undo");
    await page.focus(".cm-content");
    await page.keyboard.press("Control+z");
    assert.equal(await mapOf(page), "1111111/1xxx111/1000111/100N111/1111111");
  },
);

pageTest("the map pans, zooms, and grows where it is painted", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  await drag(page, "Pan", "wall 1", [3, 2], [4, 2]);
  await drag(page, "Pencil", "wall 1", [2, 1]);
  assert.equal(await mapOf(page), "1111111/1100001/1000001/100N001/1111111");
  // The middle of the canvas is now on cell 2, and a cell is 60 pixels wide.
  await page.click("#zoom-in");
  await drag(page, "Pencil", "wall 1", [7.5, 2]);
  assert.equal(await mapOf(page), "1111111/1100001/1000011/100N001/1111111");
  await page.click("#fit");
  await settled(page);
  await drag(page, "Pencil", "wall 1", [-1, 2]);
  assert.equal(await mapOf(page), " 1111111/ 1100001/11000011/ 100N001/ 1111111");
});

pageTest("the player, the rays and a leak's path are drawn", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  assert.equal(await colorAt(page, 3, 3), PLAYER);
  const floor = await colorAt(page, 1, 3);
  assert.equal(await colorAt(page, 5, 3), floor);
  assert.notEqual(await colorAt(page, 3, 2.3), floor);
  await drag(page, "Pencil", "floor 0", [6, 3]);
  assert.equal(await colorAt(page, 5, 3), LEAK);
  assert.equal(await colorAt(page, 1, 3), floor);
});

pageTest("the keyboard alone reaches everything, and paints", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  const reached = new Set<string>();
  for (let i = 0; i < 45; i++) {
    await page.keyboard.press("Tab");
    const focus = await page.evaluate(() => {
      const { id, name, className } = document.activeElement as HTMLInputElement;
      return id || name || className;
    });
    if (focus === "map" && !reached.has(focus)) {
      for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
      await settled(page);
    }
    reached.add(focus);
  }
  const needed = [
    "open-files",
    "share",
    "scenes",
    "cm-content",
    "rules",
    "play",
    "tool",
    "tile",
    "trial",
  ];
  assert.deepEqual(
    needed.filter((each) => !reached.has(each)),
    [],
  );
  assert.equal(await mapOf(page), "1111111/1100001/1000001/100N001/1111111");
});

pageTest("when an edge changes, the canvas and the walker stay where they are", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  const start = await frameOf(page);
  await page.focus("#play:enabled");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#view-panel.playing");
  await page.keyboard.down("w");
  await page.waitForFunction((scale) => {
    const canvas = document.querySelector("canvas#map" as "canvas");
    const at = [(canvas?.width ?? 0) / 2, (canvas?.height ?? 0) / 2 - 1.3 * scale] as const;
    return canvas?.getContext("2d")?.getImageData(...at, 1, 1).data[1] === 231;
  }, SCALE);
  await page.keyboard.up("w");
  await page.keyboard.press("Escape");
  /** The pixels of the room's floor, which has the walker and their rays on it. */
  const floor = async () => {
    await settled(page);
    return page.$eval("#map", (canvas: HTMLCanvasElement) => {
      const [x, y] = [canvas.width / 2 - 90, canvas.height / 2 - 50];
      return canvas.getContext("2d")?.getImageData(x, y, 180, 100).data.join();
    });
  };
  const walked = await floor();
  assert.notEqual((await frameOf(page)).hash, start.hash);
  const stays = async (map: string) => {
    assert.equal(await mapOf(page), map);
    assert((await floor()) === walked, `the room or the walker has moved in ${map}`);
  };
  const [plain, indented] = [ROOM.replaceAll("\n", "/"), ROOM.replace(/^/gm, " ")];

  await drag(page, "Pencil", "wall 1", [-1, -1], [0, -1]);
  const grown = `11/${indented.replaceAll("\n", "/")}`;
  await stays(grown);
  await page.click("#undo");
  await stays(plain);
  await page.click("#redo");
  await stays(grown);
  await drag(page, "Pencil", "void", [-1, -1], [0, -1]);
  await stays(plain);
  // The 3D view leaves out a row that stands apart.
  await drag(page, "Pencil", "wall 1", [0, -1.6]);
  await stays(`1//${plain}`);
  await drag(page, "Pencil", "wall 1", [0, -1]);
  await stays(`1/1/${plain}`);
  await setText(page, HEADER + indented);
  await stays(indented.replaceAll("\n", "/"));
  await page.keyboard.press("Control+End");
  for (const key of [...Array<string>(5).fill("ArrowUp"), "End", "Enter", "1"]) {
    await page.keyboard.press(key);
  }
  await stays(`1/${indented.replaceAll("\n", "/")}`);
  await drag(page, "Pencil", "wall 1", [1, 1]);
  assert.equal(await mapOf(page), "1/ 1111111/ 1100001/ 1000001/ 100N001/ 1111111");
});

pageTest("a blank row moves neither a leak, a finding nor the player", async (page) => {
  await openFiles(page, { "a.cub": `${HEADER}1111111\n1000001\n\n100N000\n1111111` });
  assert.equal(await colorAt(page, 3, 3), PLAYER);
  assert.equal(await colorAt(page, 5, 3), LEAK);
  assert.equal(await colorAt(page, 6, 2.5), LEAK);
  assert.notEqual(await colorAt(page, 5, 2), LEAK);
});

fullPageTest("a painted row stays a row, and an emoji is one cell", async (page) => {
  const room = ROOM.replace("1000001", "1😀😀q001");
  await openFiles(page, { "a.cub": `${HEADER}TILE F wall\nTILE # wall\n${room}` });
  for (const [tile, rows] of [
    ["wall F", "  F1"],
    ["wall #", "  #1"],
    ["player S", "  S1"],
    ["floor q", "  1/  q"],
  ]) {
    await drag(page, "Pencil", tile, [2, -1]);
    assert((await mapOf(page)).startsWith(`${rows}/1111111/`), tile);
    await shows(page, "#map-caption", "A wall was added");
    // The library agrees that the new line is a row.
    await drag(page, "Pencil", "wall 1", [2, -1]);
    assert((await mapOf(page)).startsWith(`${rows.replace(/[F#Sq]/, "1")}/1111111/`), tile);
    await page.click("#undo", { clickCount: 2 });
  }
  await drag(page, "Pencil", "floor 0", [2, 1], [3, 1]);
  assert.equal(await mapOf(page), "1111111/1😀00001/1000001/100N001/1111111");
});

pageTest("the keyboard's cursor outlasts the focus, the mouse and a new row", async (page) => {
  await openFiles(page, { "a.cub": HEADER + ROOM });
  await page.focus("#map");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await setText(page, `${HEADER}1\n${ROOM}`);
  await page.mouse.move(...(await pointOf(page, 5, 3)));
  await page.mouse.move(0, 0);
  await page.focus("#map");
  await page.keyboard.press("Space");
  assert.equal(await mapOf(page), "1/1111111/1010001/1000001/100N001/1111111");
  await shows(page, "#map-status", "Column 3, row 3: wall 1");
});

pageTest(
  "a click changes no text while a scene loads, or while a legend is edited",
  async (page) => {
    await choose(page, "courtyard.cub");
    const before = await textOf(page);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/classic.cub", (route) => released.then(() => route.continue()));
    await page.selectOption("#scenes", { label: "classic.cub" });
    await shows(page, "#map-caption", "Loading");
    await page.click("#map", { position: { x: 5, y: 5 } });
    assert.equal((await page.locator(".cm-line").allTextContents()).join("\n"), before);
    release();
    await opened(page, "classic.cub");
    await choose(page, "courtyard.cub");
    assert.equal(await textOf(page), before);

    const pixels = () => page.$eval("#map", (canvas: HTMLCanvasElement) => canvas.toDataURL());
    await page.mouse.move(0, 0);
    await settled(page);
    const scene = await pixels();
    await choose(page, "courtyard.legend");
    await shows(page, "#map-caption", "Read-only while a legend is edited");
    assert((await pixels()) === scene, "the scene's map stays on show");
    const legend = await textOf(page);
    await page.click("#map");
    await page.keyboard.press("Space");
    assert.equal(await textOf(page), legend);
    await choose(page, "courtyard.cub");
    assert.equal(await textOf(page), before);
  },
);

fullPageTest(
  "the campaign's tiles are grouped, searched, and marked on a small map",
  async (page) => {
    await choose(page, "campaign/2-halls.cub");
    await page.click("#zoom-out");
    await settled(page);
    const colors = await page.$eval("#map", (canvas: HTMLCanvasElement) => {
      const { data = [] } = canvas.getContext("2d")?.getImageData(0, 0, 2000, 1000) ?? {};
      const seen = new Set<string>();
      for (let i = 0; i < data.length; i += 4) seen.add(`${data[i]},${data[i + 1]},${data[i + 2]}`);
      return [...seen];
    });
    const marks = ["77,178,255", "255,225,77", "255,107,107", "125,255,92", PLAYER];
    assert.deepEqual(
      marks.filter((color) => !colors.includes(color)),
      [],
    );

    assert((await page.locator("#palette input").count()) <= 14);
    await page.click("#all-tiles");
    assert.equal(await page.locator("#tile-list button").count(), 91);
    assert.deepEqual(await page.locator("#tile-list h3").allTextContents(), [
      "Basic",
      "Player",
      "Doors",
      "Items",
      "Enemies",
      "Exits",
      "Walls",
      "Floors",
      "Sprites",
    ]);
    const search = async (words: string) => {
      await page.focus("#tile-search");
      await page.keyboard.press("Control+a");
      await page.keyboard.type(words);
    };
    await search("RED key");
    assert.deepEqual(await page.locator("#tile-list button").allTextContents(), ["rred key"]);
    await search("<b>");
    await shows(page, "#tile-list", "No tile matches “<b>”");
    await search("k");
    await page.keyboard.press("Enter");
    assert.equal(await page.getAttribute("#palette :checked:focus", "aria-label"), "item k");
    await page.click("#all-tiles");
    await search("enemies");
    for (const key of ["Tab", "Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.getAttribute("#palette :checked:focus", "aria-label"), "enemy b");
  },
);

pageTest(
  "a finger scrolls the page, and paints only once that is turned on",
  async (page) => {
    await openFiles(page, { "a.cub": HEADER + ROOM });
    const swipe = async (from: number[], to: number[]) => {
      const [[x, y], [, end]] = [
        await pointOf(page, from[0], from[1]),
        await pointOf(page, to[0], to[1]),
      ];
      await touch(page, "touchStart", { x, y });
      for (const part of [0.3, 0.6, 1])
        await touch(page, "touchMove", { x, y: y + (end - y) * part });
      await touch(page, "touchEnd");
    };
    await page.locator("#map-panel").scrollIntoViewIfNeeded();
    await tap(page, "#map");
    await shows(page, "#map-caption", "turn on Paint by touch");
    // Two fingers zoom the map, and neither paints.
    const [x, y] = await pointOf(page, 3, 2);
    const spread = (by: number) => [
      { x, y: y - by },
      { x, y: y + by },
    ];
    const outside = await colorAt(page, 3, -1);
    await touch(page, "touchStart", ...spread(30));
    for (const by of [45, 60]) await touch(page, "touchMove", ...spread(by));
    await touch(page, "touchEnd");
    assert.notEqual(await colorAt(page, 3, -1), outside);
    await page.click("#fit");
    await tap(page, "#touch-paint");
    await swipe([1, 1], [1, 3]);
    const painted = "1111111/1100001/1100001/110N001/1111111";
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForSelector('#touch-paint[aria-pressed="false"]');
    assert.equal(await mapOf(page), painted);

    await page.locator("#map-panel").scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await swipe([5, 0], [5, 4]);
    // Firefox makes pointer events of WebDriver's touches, but does not scroll by them.
    if (!isFirefox) await page.waitForFunction((old) => scrollY < old - 50, top);
    assert.equal(await mapOf(page), painted);
  },
  PHONE,
);
