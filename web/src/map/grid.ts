// Reads and edits the map's cells in the text: every line from its first row on.
import type { ChangeSpec, EditorState } from "@codemirror/state";
import { outlineField } from "../editor/outline.ts";
import { changeBetween } from "../editor/positions.ts";

export const VOID = " ";

export interface Cell {
  x: number;
  y: number;
}

export class Grid {
  readonly width: number;
  readonly height: number;
  /** The line of row 0. */
  readonly firstLine: number;
  private readonly rows: string[];
  private readonly start: number;
  private readonly firstColumn: number;
  private readonly step: number;

  constructor(private readonly state: EditorState) {
    const { outline, mapStart } = state.field(outlineField);
    this.start = mapStart ?? state.doc.length;
    this.firstLine = state.doc.lineAt(this.start).number;
    this.firstColumn = outline?.firstColumn ?? 0;
    this.step = outline?.columnStep ?? 1;
    this.rows = mapStart === null ? [] : [...state.doc.iterLines(this.firstLine)];
    while (this.rows.at(-1)?.trim() === "") this.rows.pop();
    this.height = this.rows.length;
    const columns = this.rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
    this.width = Math.ceil(columns / this.step);
  }

  at(x: number, y: number): string {
    const character = this.rows[y]?.[this.firstColumn + x * this.step] ?? VOID;
    return character === "\r" ? VOID : character;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The cell at a line and column of the text, which count from 1. */
  cellAt(line: number, column: number): Cell {
    return { x: Math.floor((column - 1) / this.step), y: line - this.firstLine };
  }

  /** Painting beyond the top or the left moves every cell by `shift`. */
  paint(strokes: [Cell, string][]): { changes: ChangeSpec; shift: Cell } {
    const kept = strokes.filter(([{ x, y }, character]) => character !== this.at(x, y));
    const shift = {
      x: kept.reduce((most, [{ x }]) => Math.max(most, -x), 0),
      y: kept.reduce((most, [{ y }]) => Math.max(most, -y), 0),
    };
    const margin = VOID.repeat(shift.x * this.step);
    const ending = this.rows[0]?.endsWith("\r") ? "\r" : "";
    const rows = [...Array<string>(shift.y).fill(ending), ...this.rows.map((row) => margin + row)];
    const opened = new Map<number, string[]>();
    for (const [{ x, y }, character] of kept) {
      const row = opened.get(y + shift.y) ?? (rows[y + shift.y] ?? "").trimEnd().split("");
      const column = this.firstColumn + (x + shift.x) * this.step;
      while (row.length < column) row.push(VOID);
      row[column] = character;
      opened.set(y + shift.y, row);
    }
    for (const [y, row] of opened) rows[y] = row.join("").trimEnd() + ending;
    const needsBreak = this.state.doc.lineAt(this.start).from !== this.start && kept.length > 0;
    const text = (needsBreak ? "\n" : "") + rows.join("\n");
    return { changes: changeBetween(this.rows.join("\n"), text, this.start), shift };
  }
}
