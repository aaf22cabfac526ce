// Painting heights: seeded strokes against plain tables, and then once in the page.
import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { redo, undo } from "@codemirror/commands";
import type { LayerName } from "../src/engine/results.ts";
import type { Layout } from "../src/map/grid.ts";
import { SceneMap } from "../src/map/scene-map.ts";
import { rectangle } from "../src/map/shapes.ts";
import { openFiles, settled, textOf } from "./browser.ts";
import { HEADER, pageTest, shows } from "./harness.ts";
import { plainEditor, randomIntegers } from "./plain-editor.ts";
import { colorAt, drag, pointOf } from "./map-gestures.ts";

const SEEDS = env.CUB3D_FULL ? 1000 : 15;
const MAP = ["11111", "10001", "10N01", "11111"];
const FORMS = [
  { name: "no layers", lines: MAP },
  { name: "short layers", lines: [...MAP, "", "CEILINGS 1", "", " 9", "", "FLOORS 0.5", "1", ""] },
  {
    name: "CR LF",
    lines: [...MAP, "FLOORS 1", ".....", ".12..", "C 1,2,3", ".", "z"],
    end: "\r\n",
  },
  { name: "spaced", lines: [" 1 1 1", " 1 N 1", " 1 1 1", "FLOORS 1", " . 2", " 3"], step: 2 },
];

/** Reads a text afresh, as the format says: its layout, and each part's cells by "PART x,y". */
function read(lines: string[], step: number) {
  const layout: Required<Layout> = {
    rowLines: [],
    firstColumn: step - 1,
    columnStep: step,
    layers: [],
  };
  lines.forEach((text, i) => {
    const [, name, size] = /^(FLOORS|CEILINGS) (.*)/.exec(text) ?? [];
    const layer = layout.layers.at(-1);
    if (name)
      layout.layers.push({
        name: name as LayerName,
        headingLine: i + 1,
        step: +size,
        rowLines: [],
      });
    else if (!/^(NO|C) \D*[,.]|^C 1,/.test(text) && (layer || text.trim()))
      (layer ?? layout).rowLines.push(i + 1);
  });
  for (const { rowLines } of layout.layers) {
    while (lines[(rowLines.at(-1) ?? 0) - 1]?.trim() === "") rowLines.pop();
    assert(rowLines.length <= layout.rowLines.length, "a layer has too many rows");
  }
  const cells = new Map<string, string>();
  for (const { name, rowLines } of [{ ...layout, name: "MAP" }, ...layout.layers]) {
    rowLines.forEach((line, row) => {
      const y = layout.rowLines[row] - layout.rowLines[0];
      for (const { 0: cell, index } of lines[line - 1].matchAll(/[^ .]/g)) {
        cells.set(`${name} ${(index - layout.firstColumn) / step},${y}`, cell);
      }
    });
  }
  return { layout, cells };
}

for (const { name, lines, end = "\n", step = 1 } of FORMS) {
  test(`each height stays with its cell through any strokes: ${name}`, () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = randomIntegers(seed);
      const editor = plainEditor(["NO a.xpm", ...lines].join(end));
      const now = () => read(editor.state.doc.toString().split(end), step);
      const map = new SceneMap(editor, () => true);
      map.follow(now().layout);
      const onCanvas = () => {
        const { x, y } = map.grid.origin;
        const move = (_: string, a: string, b: string) => `${+a + x},${+b + y}`;
        return new Map([...now().cells].map(([at, c]) => [at.replace(/(\d+),(\d+)/, move), c]));
      };
      for (let turn = 0; turn < 25; turn++) {
        const where = `seed ${seed}, turn ${turn}`;
        const [before, text] = [onCanvas(), editor.state.doc.toString()];
        const layer = ([undefined, undefined, "FLOORS", "CEILINGS"] as const)[random(4)];
        const character = layer ? ".05z"[random(4)] : "10 "[random(3)];
        const [from, to] = [0, 1].map(() => ({ x: random(9) - 2, y: random(8) - 2 }));
        const cells = rectangle(from, to, false);
        map.stroke(cells, character, layer);

        const want = new Map(before);
        for (const { x, y } of cells) {
          if (!layer || before.has(`MAP ${x},${y}`))
            want.set(`${layer ?? "MAP"} ${x},${y}`, character);
        }
        for (const [at, c] of want) if (" .".includes(c)) want.delete(at);
        // A height over void means nothing, and may be kept or dropped.
        const overMap = (all: Map<string, string>) =>
          new Map([...all].filter(([at]) => want.has(at.replace(/\w+/, "MAP"))));
        assert.deepEqual(overMap(onCanvas()), overMap(want), where);
        const byName = ({ layers = [] }: Layout) => new Map(layers.map((l) => [l.name, l]));
        assert.deepEqual(byName(map.grid.layout), byName(now().layout), where);
        for (const at of now().cells.keys())
          assert(Number(/ (\d+),/.exec(at)?.[1]) < map.grid.width, where);

        const painted = editor.state.doc.toString();
        if (painted !== text && random(4) === 0) {
          undo(editor);
          assert.deepEqual([map.grid.text, onCanvas()], [text, before], where);
          redo(editor);
          assert.equal(map.grid.text, painted, where);
        }
      }
    }
  });
}

pageTest(
  "heights are painted, shown, and kept over a growing map; links are drawn",
  async (page) => {
    const tiles = "TILE t floor teleport=red\n";
    const room = "1111111\n1t000t1\n1000001\n100S001\n1111111";
    const body = async () =>
      (await textOf(page)).slice((HEADER + tiles).length).replaceAll("\n", "/");
    await openFiles(page, { "a.cub": HEADER + tiles + room });
    const [red, green] = (await colorAt(page, 3.2, 1)).split(",").map(Number);
    assert(red > 200 && green < 120, "the pair's line has the colour of its name");
    const plain = await colorAt(page, 1, 2);

    await page.selectOption("#layer", "FLOORS");
    await drag(page, "Rectangle", "height 0.5", [1, 2], [2, 3]);
    const floors = "FLOORS 0.25/......./......./.22..../.22..../.......";
    assert.equal(await body(), `${room.replaceAll("\n", "/")}//${floors}`);
    await page.selectOption("#layer", "CEILINGS");
    await drag(page, "Fill", "height 2", [4, 2]);
    assert.match(await body(), /CEILINGS 0.25\/\.{7}(\/\.88888\.){3}\/\.{7}$/);
    await page.click("#undo");
    await page.selectOption("#layer", "");
    assert.notEqual(await colorAt(page, 1, 2), plain);

    await drag(page, "Pencil", "wall 1", [-1, -1]);
    assert.equal(
      await body(),
      "1/ 1111111/ 1t000t1/ 1000001/ 100S001/ 1111111//" +
        "FLOORS 0.25/......../......../......../..22..../..22..../........",
    );
    await settled(page);
    await page.mouse.move(...(await pointOf(page, 2, 2)));
    await shows(page, "#map-caption", "Column 4, row 4: floor 0, floor at 0.5");
  },
);
