// The layers of heights that follow the map in the text. A layer has a row for each of the
// library's rows, and its cells stand in the map's columns.
import type { LayerLayout, LayerName } from "../engine/results.ts";
import { VOID, columnOfCharacter, columnsOf, isVoid, type Columns } from "./columns.ts";
import type { Cell, Grid } from "./grid.ts";

export const DEFAULT_HEIGHT = ".";
export const HEIGHTS = [..."0123456789abcdefghijklmnopqrstuvwxyz"];
/** The step of a layer that a stroke makes. A body walks up one such step. */
export const NEW_LAYER_STEP = 0.25;

/** In cells, without the noise of a product such as 3 × 0.1. Undefined for the default. */
export function heightOf(character: string, step: number): number | undefined {
  const steps = HEIGHTS.indexOf(character);
  return steps < 0 ? undefined : Number((steps * step).toFixed(6));
}

export class Layer {
  readonly layout: LayerLayout | undefined;
  /** By the canvas's y. */
  readonly rows = new Map<number, Columns>();

  /** If the scene has no such layer, every cell has the default. */
  constructor(
    private readonly grid: Grid,
    readonly name: LayerName,
  ) {
    this.layout = grid.layout.layers?.find((each) => each.name === name);
    this.layout?.rowLines.forEach((line, i) => {
      const y = grid.yOfLine(grid.layout.rowLines[i] ?? 0);
      if (y !== undefined) this.rows.set(y, columnsOf(grid.lines[line - 1]?.text ?? ""));
    });
  }

  get step(): number {
    return this.layout?.step ?? NEW_LAYER_STEP;
  }

  /** What is written for the cell, which is a space if nothing is. */
  written(x: number, y: number): string {
    const column = this.rows.get(y)?.[this.grid.columnOf(x)];
    return column === undefined || isVoid(column) ? VOID : column;
  }

  at(x: number, y: number): string {
    return this.written(x, y).trim() || DEFAULT_HEIGHT;
  }

  height(x: number, y: number): number | undefined {
    return heightOf(this.at(x, y), this.step);
  }

  /** As the grid's, for a line of this layer. */
  cellInText(line: number, character: number): Cell | undefined {
    const row = this.layout?.rowLines.indexOf(line) ?? -1;
    const y = this.grid.yOfLine(this.grid.layout.rowLines[row] ?? 0);
    if (y === undefined) return undefined;
    return { x: this.grid.xOf(columnOfCharacter(this.rows.get(y) ?? "", character - 1)), y };
  }
}

export const layersOf = (grid: Grid): Layer[] =>
  (grid.layout.layers ?? []).map(({ name }) => new Layer(grid, name));
