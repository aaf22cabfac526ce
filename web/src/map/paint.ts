// Writes painted cells into a scene's text. The layers follow the map, and other lines stay.
import { VOID, indentOf, setColumn, shiftColumns, trimmedLength, type Columns } from "./columns.ts";
import { Grid, type Cell, type Line } from "./grid.ts";
import { alignLayers, shiftLayers } from "./paint-layers.ts";

export type Painted = [cell: Cell, character: string];

/** A line of the new text. `y` is absent if it is no row. */
type NewLine = Pick<Line, "text" | "ending"> & { y?: number };

const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);

/** The x of the new left edge. The map keeps its indent when its leftmost cells are erased. */
function leftEdge(grid: Grid, cells: Painted[]): number {
  const erased = new Set(cells.filter(([, c]) => c === VOID).map(([{ x, y }]) => `${x},${y}`));
  const starts = grid.rows.map(({ columns }) => grid.xOf(indentOf(columns)));
  const remaining = starts.map((start, row) => {
    const y = grid.origin.y + row;
    for (let x = start; grid.contains(x, y); x++) {
      if (grid.at(x, y) !== VOID && !erased.has(`${x},${y}`)) return x;
    }
    return Infinity;
  });
  const before = least(starts);
  const after = least(remaining.concat(cells.filter(([, c]) => c !== VOID).map(([{ x }]) => x)));
  if (after === Infinity) return grid.origin.x;
  if (before === Infinity || after < grid.origin.x) return after;
  return grid.origin.x + Math.max(after - before, 0);
}

/** `shift` is how many columns the row moves to the right. */
function paintRow(grid: Grid, old: Columns, cells: Painted[], shift: number): string {
  const margin = Math.max(shift, 0);
  let columns = margin > 0 ? shiftColumns(old, margin) : Array.from(old);
  for (const [{ x }, character] of cells) setColumn(columns, grid.columnOf(x) + margin, character);
  if (shift < 0) columns = shiftColumns(columns, shift);
  const length = trimmedLength(columns);
  const wasPadded = trimmedLength(old) < old.length && trimmedLength(old) > 0;
  return (wasPadded && length > 0 ? columns : columns.slice(0, length)).join("");
}

/** The map's lines from its new first row to its new last. */
function paintLines(grid: Grid, cells: Painted[], left: number): NewLine[] {
  const shift = (grid.origin.x - left) * grid.layout.columnStep;
  const byRow = new Map<number, Painted[]>();
  let top = grid.height > 0 ? grid.origin.y : Infinity;
  let bottom = grid.height > 0 ? grid.origin.y + grid.height - 1 : -Infinity;
  for (const painted of cells) {
    const { y } = painted[0];
    if (!byRow.get(y)?.push(painted)) byRow.set(y, [painted]);
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const lines: NewLine[] = [];
  for (let y = top; y <= bottom; y++) {
    const [above, row] = [grid.rows[y - grid.origin.y - 1], grid.rows[y - grid.origin.y]];
    if (above && row) lines.push(...grid.lines.slice(above.line.number, row.line.number - 1));
    const text =
      shift !== 0 || byRow.has(y)
        ? paintRow(grid, row?.columns ?? "", byRow.get(y) ?? [], shift)
        : (row?.line.text ?? "");
    lines.push({ text, ending: row?.line.ending ?? "", y });
  }
  const hasText = ({ text }: NewLine) => trimmedLength(text) > 0;
  return lines.slice(Math.max(lines.findIndex(hasText), 0), lines.findLastIndex(hasText) + 1);
}

/** The grid of the text in which these cells are painted. */
export function paint(grid: Grid, strokes: Painted[]): Grid {
  const cells = strokes.filter(([{ x, y }, character]) => character !== grid.at(x, y));
  const [first, last] = [grid.rows[0]?.line, grid.rows.at(-1)?.line];
  const end = grid.lines.at(-1);
  if (cells.length === 0 || !end) return grid;
  const left = leftEdge(grid, cells);
  const lines = paintLines(grid, cells, left);
  const usual = first?.ending || grid.lines[0]?.ending || "\n";
  const map = lines.map(({ text, ending }, i) =>
    i < lines.length - 1 ? text + (ending || usual) : text,
  );
  // A scene's first row goes on a line of its own at the end.
  const gap = !first && end.text !== "" ? usual : "";
  const firstLine = first?.number ?? end.number + (gap ? 1 : 0);
  const before = first ? grid.text.slice(0, first.from) : grid.text + gap;
  const after = last ? grid.text.slice(last.from + last.text.length) : "";
  const rows = lines.flatMap(({ text, y }, i) =>
    y !== undefined && trimmedLength(text) > 0 ? [{ y, line: firstLine + i }] : [],
  );
  const added = Math.max(lines.length, 1) - ((last?.number ?? 0) - (first?.number ?? 0) + 1);
  const layers = shiftLayers(grid.layout.layers, 0, added);
  const layout = { ...grid.layout, rowLines: rows.map(({ line }) => line), layers };
  const painted = new Grid(before + map.join("") + after, layout);
  painted.origin = { x: left, y: rows[0]?.y ?? grid.origin.y };
  return alignLayers(grid, painted);
}
