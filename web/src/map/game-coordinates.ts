// Converts between the canvas's cells and the 3D view's. The game has no blank rows, and in a
// faulty scene it has only the rows that guessing takes for the map.
import type { Outlined } from "../check/live-check.ts";
import { playerOffset } from "./align.ts";
import type { Point } from "./camera.ts";
import type { Cell, Grid } from "./grid.ts";
import { PLAYERS } from "./tile-groups.ts";

export class GameCoordinates {
  /** The canvas's y for each of the game's rows. */
  private readonly rows: number[];

  constructor(
    private readonly grid: Grid,
    { guesses }: Pick<Outlined, "guesses">,
  ) {
    const lines = guesses.rowLines.length > 0 ? guesses.rowLines : grid.layout.rowLines;
    const shown = lines.map((line) => grid.yOfLine(line));
    // Guessing may also take a line that the canvas lacks. It lies next to its neighbour.
    const first = shown.findIndex((y) => y !== undefined);
    let last = (shown[first] ?? grid.origin.y) - Math.max(first, 0) - 1;
    this.rows = shown.map((y) => (last = y ?? last + 1));
  }

  toCanvas({ x, y }: Point): Point {
    const nearest = Math.max(Math.min(Math.floor(y), this.rows.length - 1), 0);
    return { x: this.grid.origin.x + x, y: (this.rows[nearest] ?? 0) + y - nearest };
  }

  /** How far the game's player must move, to stand in this map where they stood in `old`. */
  shiftFrom(old: GameCoordinates, eye: Point): Cell {
    const was = { x: Math.floor(eye.x), y: Math.floor(eye.y) };
    const cell = old.toCanvas(was);
    const moved = this.startMovedWithRow(old.grid);
    const is = this.toGame({ x: cell.x + moved.x, y: cell.y + moved.y });
    return { x: is.x - was.x, y: is.y - was.y };
  }

  /** A row that the game lacks counts as the next one. */
  private toGame({ x, y }: Cell): Cell {
    const row = this.rows.findIndex((each) => each >= y);
    return { x: x - this.grid.origin.x, y: row < 0 ? this.rows.length : row };
  }

  /**
   * Typing moves a map one row at a time. The player goes along when their letter's row does,
   * since the view would otherwise take the letter to have been moved, and start again from it.
   */
  private startMovedWithRow(old: Grid): Cell {
    const rowOfStart = (grid: Grid) =>
      grid.rows[(grid.find(PLAYERS)[0]?.y ?? NaN) - grid.origin.y]?.line.text.trim();
    const offset = playerOffset(old, this.grid);
    const hasMoved = offset && (offset.y === 0 || old.height !== this.grid.height);
    return hasMoved && rowOfStart(old) === rowOfStart(this.grid) ? offset : { x: 0, y: 0 };
  }
}
