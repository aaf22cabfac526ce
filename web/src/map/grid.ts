// The map in one version of a scene's text. A cell's coordinates are the canvas's: they stay the
// same when the map grows or shrinks at its top or left, and `origin` changes instead.
import type { Outline } from "../engine/results.ts";
import {
  VOID,
  columnOfCharacter,
  columnsOf,
  isVoid,
  trimmedLength,
  type Columns,
} from "./columns.ts";

export interface Cell {
  x: number;
  y: number;
}

export type Layout = Pick<Outline, "rowLines" | "firstColumn" | "columnStep"> &
  Partial<Pick<Outline, "layers">>;

export const NO_MAP: Layout = { rowLines: [], firstColumn: 0, columnStep: 1 };

export interface Line {
  text: string;
  /** LF, CR LF or CR. Empty for the last line. */
  ending: string;
  /** Counts from 1. */
  number: number;
  /** Its offset in the text. */
  from: number;
}

export interface Row {
  line: Line;
  columns: Columns;
}

function linesOf(text: string): Line[] {
  let from = text.startsWith("\uFEFF") ? 1 : 0;
  const parts = text.slice(from).split(/(\r\n?|\n)/);
  const lines: Line[] = [];
  for (let i = 0; i < parts.length; i += 2) {
    const line = { text: parts[i] ?? "", ending: parts[i + 1] ?? "", number: i / 2 + 1, from };
    lines.push(line);
    from += line.text.length + line.ending.length;
  }
  return lines;
}

export class Grid {
  /** The top left cell. It is set once, when the grid is lined up with the one before it. */
  origin: Cell = { x: 0, y: 0 };
  readonly width: number;
  readonly lines: Line[];
  /** The library's rows and the blank lines between them, which it skips. */
  readonly rows: Row[] = [];
  private readonly rowOfLine = new Map<number, number>();

  constructor(
    readonly text: string,
    readonly layout: Layout,
  ) {
    const { rowLines, firstColumn, columnStep } = layout;
    const isRow = new Set(rowLines);
    this.lines = linesOf(text);
    for (const line of this.lines.slice((rowLines[0] ?? 1) - 1, rowLines.at(-1) ?? 0)) {
      if (!isRow.has(line.number) && trimmedLength(line.text) > 0) continue;
      this.rowOfLine.set(line.number, this.rows.length);
      this.rows.push({ line, columns: columnsOf(line.text) });
    }
    const longest = this.rows.reduce((most, row) => Math.max(most, trimmedLength(row.columns)), 0);
    this.width = Math.max(Math.ceil((longest - firstColumn) / columnStep), 0);
  }

  get height(): number {
    return this.rows.length;
  }

  at(x: number, y: number): string {
    const column = this.rows[y - this.origin.y]?.columns[this.columnOf(x)];
    return column === undefined || isVoid(column) ? VOID : column;
  }

  contains(x: number, y: number): boolean {
    const { origin, width, height } = this;
    return x >= origin.x && y >= origin.y && x < origin.x + width && y < origin.y + height;
  }

  /** The cells that hold any of these characters, in reading order. */
  find(characters: Iterable<string>): Cell[] {
    const cells: Cell[] = [];
    const wanted = [...characters];
    this.rows.forEach(({ columns }, row) => {
      for (const character of wanted) {
        for (let at = -1; (at = columns.indexOf(character, at + 1)) >= 0;) {
          cells.push({ x: this.xOf(at), y: this.origin.y + row });
        }
      }
    });
    return cells.sort((a, b) => a.y - b.y || a.x - b.x);
  }

  columnOf(x: number): number {
    return this.layout.firstColumn + (x - this.origin.x) * this.layout.columnStep;
  }

  xOf(column: number): number {
    return this.origin.x + Math.floor((column - this.layout.firstColumn) / this.layout.columnStep);
  }

  /** The cell at a line and character of the text, which count from 1. */
  cellInText(line: number, character: number): Cell | undefined {
    const row = this.rowOfLine.get(line);
    const columns = this.rows[row ?? -1]?.columns;
    if (row === undefined || columns === undefined) return undefined;
    return { x: this.xOf(columnOfCharacter(columns, character - 1)), y: this.origin.y + row };
  }

  /** The cell of a row's character, where both count from 0 as the outline counts them. */
  cellInOutline(x: number, y: number): Cell | undefined {
    const { rowLines, firstColumn, columnStep } = this.layout;
    return this.cellInText(rowLines[y] ?? 0, firstColumn + x * columnStep + 1);
  }

  yOfLine(line: number): number | undefined {
    const row = this.rowOfLine.get(line);
    return row === undefined ? undefined : this.origin.y + row;
  }
}
