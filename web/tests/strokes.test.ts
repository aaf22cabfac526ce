// Seeded random strokes, undos and redos, against a plain table of cells. It needs no browser.
import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { redo, undo } from "@codemirror/commands";
import { SceneMap } from "../src/map/scene-map.ts";
import { line, rectangle } from "../src/map/shapes.ts";
import { plainEditor, randomIntegers } from "./plain-editor.ts";

/** From "x,y" to the cell's character. Void is left out. */
type Model = Map<string, string>;

const SEEDS = env.CUB3D_FULL ? 2000 : 40;
const HEAD = ["NO a.xpm", "# 😀", ""];
const FORMS = [
  { name: "plain", rows: ["11111", "10001", "10N01", "11111"] },
  { name: "indented", rows: ["    111  ", "  11101", "", "  1N001 ", "  11111"], tail: ["", ""] },
  { name: "CR LF", rows: ["1111", "1N01", "1111"], ending: "\r\n", tail: [""] },
  { name: "CR", rows: ["1111", "1N01", "1111"], ending: "\r", tail: ["", "C 1,2,3"] },
  { name: "tabs", rows: ["\t111\t1", " \t1N1", "1\t111"] },
  { name: "emoji", rows: ["111111", "1😀N😀é1", "111111"] },
  { name: "spaced", rows: [" 1 1 1 1", " 1 N 0 1", " 1 1 1 1"], firstColumn: 1, columnStep: 2 },
  { name: "empty", rows: [], tail: [""] },
];

function readCells(rows: string[], firstColumn: number, step: number, left = 0, top = 0): Model {
  const cells: Model = new Map();
  rows.forEach((row, y) => {
    let column = 0;
    for (const character of row) {
      const x = left + (column - firstColumn) / step;
      if (!" \t".includes(character)) cells.set(`${x},${top + y}`, character);
      column += character === "\t" ? 4 - (column % 4) : 1;
    }
  });
  return cells;
}

for (const { name, rows, ending = "\n", tail = [], firstColumn = 0, columnStep = 1 } of FORMS) {
  test(`strokes change their own cells and nothing else: ${name}`, () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = randomIntegers(seed);
      const editor = plainEditor([...HEAD, ...rows, ...tail].join(ending));
      const map = new SceneMap(editor, () => true);
      const rowLines = rows.flatMap((row, y) => (row ? [HEAD.length + y + 1] : []));
      map.follow({ rowLines, firstColumn, columnStep });
      const versions = [readCells(rows, firstColumn, columnStep)];
      let now = 0;
      let hasExtraWall = false;
      map.wallAdded.listen(() => (hasExtraWall = true));

      for (let step = 0; step < 25; step++) {
        const choice = random(10);
        const where = `seed ${seed}, step ${step}`;
        let model = versions[now];
        hasExtraWall = false;
        if (choice < 2) now -= Number(undo(editor));
        else if (choice < 3) now += Number(redo(editor));
        else {
          const character = "10 xF# N"[random(8)];
          const [from, to] = [0, 1].map(() => ({ x: random(11) - 3, y: random(9) - 3 }));
          const shapes = [[from], line(from, to), rectangle(from, to, false)];
          const cells = shapes[character === "N" ? 0 : random(3)];
          model = new Map(
            [...model].map(([at, c]) => [at, c === "N" && c === character ? "0" : c]),
          );
          for (const { x, y } of cells) model.set(`${x},${y}`, character);
          model = new Map([...model].filter(([, c]) => c !== " "));
          const { doc } = editor.state;
          map.stroke(cells, character);
          if (doc !== editor.state.doc) versions.splice(++now, Infinity, model);
        }
        if (choice < 3) model = versions[now];

        const lines = editor.state.doc.toString().split(ending);
        const { origin, height, layout } = map.grid;
        const first = (layout.rowLines[0] ?? HEAD.length + 1) - 1;
        const written = lines.splice(first, height);
        const cells = readCells(written, firstColumn, columnStep, origin.x, origin.y);
        if (hasExtraWall) {
          const extra = [...cells].filter(([at]) => !model.has(at));
          assert.deepEqual(extra.map(([, c]) => c).join(""), "1", where);
          model.set(...extra[0]);
        }
        assert.deepEqual(cells, model, where);
        for (const [at, character] of model) {
          assert.equal(map.grid.at(...(at.split(",").map(Number) as [0, 0])), character, where);
        }
        assert.deepEqual(lines.filter(Boolean), [...HEAD, ...tail].filter(Boolean), where);
        assert.doesNotMatch(written[0] ?? "1", /^\s*([F#](\s|$)|$)/, where);
      }
    }
  });
}
