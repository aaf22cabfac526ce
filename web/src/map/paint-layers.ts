// Writes heights into a scene's text, and keeps its layers over the map when that changes shape.
import type { LayerLayout, LayerName } from "../engine/results.ts";
import { VOID, trimmedLength } from "./columns.ts";
import { Grid, type Cell } from "./grid.ts";
import { DEFAULT_HEIGHT, Layer, NEW_LAYER_STEP, layersOf } from "./layers.ts";

/** The y of each row that the library reads. It skips the blank ones. */
const rowsOf = (grid: Grid) => grid.layout.rowLines.flatMap((line) => grid.yOfLine(line) ?? []);

const lineEnding = (grid: Grid) => grid.lines[0]?.ending || "\n";

function rowText({ layout, origin }: Grid, width: number, at: (x: number) => string): string {
  const cells = Array.from({ length: width }, (_, i) => at(origin.x + i));
  // A blank line at either end of a layer would not count as a row.
  const text = cells.join(VOID.repeat(layout.columnStep - 1)).trimEnd() || DEFAULT_HEIGHT;
  return VOID.repeat(layout.firstColumn) + text;
}

/** What is written, with dots from the row's end on. So spaces within it stay spaces. */
function padded(grid: Grid, layer: Layer, y: number): (x: number) => string {
  const end = grid.xOf(trimmedLength(layer.rows.get(y) ?? "") - 1);
  return (x) => (x < grid.origin.x || x > end ? DEFAULT_HEIGHT : layer.written(x, y));
}

/** The layers of a text in which `count` lines were added after line `after`. */
export function shiftLayers(layers: LayerLayout[] = [], after: number, count: number) {
  const shift = (line: number) => (line > after ? line + count : line);
  return layers.map((each) => ({
    ...each,
    headingLine: shift(each.headingLine),
    rowLines: each.rowLines.map(shift),
  }));
}

/** `edit` gives the lines that take each line's place. None of the map's may move. */
function editLines(grid: Grid, layers: LayerLayout[], edit: Map<number, string[]>): Grid {
  const usual = lineEnding(grid);
  const lines = grid.lines.flatMap(({ text, ending, number }) =>
    (edit.get(number) ?? [text]).map((each) => ({ text: each, ending: ending || usual })),
  );
  const body = lines.map(({ text, ending }, i) => (i < lines.length - 1 ? text + ending : text));
  const mark = grid.text.slice(0, grid.lines[0]?.from);
  const next = new Grid(mark + body.join(""), { ...grid.layout, layers });
  next.origin = grid.origin;
  return next;
}

/** Puts `rows` in the place of the layer's first `count`. Any other lines among those stay. */
function replaceRows(grid: Grid, name: LayerName, count: number, rows: string[]): Grid {
  const layer = grid.layout.layers?.find((each) => each.name === name);
  if (!layer) return grid;
  const old = layer.rowLines.slice(0, count);
  const edit = new Map(old.map((line, i) => [line, rows.slice(i, i + 1)]));
  const last = old.at(-1) ?? layer.headingLine;
  const added = rows.slice(old.length);
  edit.set(last, (edit.get(last) ?? [grid.lines[last - 1]?.text ?? ""]).concat(added));
  const layers = shiftLayers(grid.layout.layers, last, rows.length - old.length).map((each) => {
    if (each.name !== name) return each;
    const lines = rows.map((_, i) => old[i] ?? last + 1 + i - old.length);
    return { ...each, rowLines: lines.concat(each.rowLines.slice(old.length)) };
  });
  return editLines(grid, layers, edit);
}

/** With the heading of an empty layer, after a blank line at the end. */
function addLayer(grid: Grid, name: LayerName): Grid {
  const last = grid.lines.findLast(({ text }) => trimmedLength(text) > 0);
  if (!last) return grid;
  const layer = { name, headingLine: last.number + 2, step: NEW_LAYER_STEP, rowLines: [] };
  const lines = [last.text, "", `${name} ${NEW_LAYER_STEP}`];
  return editLines(grid, [...(grid.layout.layers ?? []), layer], new Map([[last.number, lines]]));
}

/** The grid of the text in which these cells have this height. Only cells of the map have one. */
export function paintHeights(grid: Grid, name: LayerName, cells: Cell[], height: string): Grid {
  const layer = new Layer(grid, name);
  const rows = new Map(rowsOf(grid).map((y) => [y, new Set<number>()]));
  for (const { x, y } of cells) {
    if (grid.at(x, y) !== VOID && layer.at(x, y) !== height) rows.get(y)?.add(x);
  }
  if ([...rows.values()].every((painted) => painted.size === 0)) return grid;
  const texts = [...rows].map(([y, painted]) => {
    const old = layer.rows.get(y) ?? "";
    if (painted.size === 0 && trimmedLength(old) > 0 && typeof old === "string") return old;
    const at = padded(grid, layer, y);
    const width = Math.max(grid.width, grid.xOf(trimmedLength(old) - 1) + 1 - grid.origin.x);
    return rowText(grid, width, (x) => (painted.has(x) ? height : at(x)));
  });
  return replaceRows(layer.layout ? grid : addLayer(grid, name), name, rows.size, texts);
}

/** `next`, whose map is a stroke later than `old`'s, with each height over the cell that had it. */
export function alignLayers(old: Grid, next: Grid): Grid {
  const layers = next.layout.layers ?? [];
  if (layers.length === 0) return next;
  const [before, after] = [rowsOf(old), rowsOf(next)];
  if (after.length === 0) {
    const lines = layers.flatMap(({ headingLine, rowLines }) => [headingLine, ...rowLines]);
    return editLines(next, [], new Map(lines.map((line) => [line, []])));
  }
  const isAsWide = old.origin.x === next.origin.x && old.width === next.width;
  if (isAsWide && String(before) === String(after)) return next;
  return layersOf(old).reduce((grid, layer) => {
    const texts = after.map((y) => rowText(next, next.width, padded(old, layer, y)));
    return replaceRows(grid, layer.name, before.length, texts);
  }, next);
}
