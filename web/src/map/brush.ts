// One stroke at a time, from the pointer or the keyboard. The text changes when the stroke ends.
import type { Editor } from "../editor/editor.ts";
import { isPlayer } from "../engine/results.ts";
import type { MapCanvas } from "./canvas.ts";
import type { Cell } from "./grid.ts";
import { line, rectangle, floodFill } from "./shapes.ts";

export type Tool = "pencil" | "outline" | "rectangle" | "fill" | "pan";

export class Brush {
  tool: Tool = "pencil";
  character = "1";
  private anchor: Cell | null = null;

  constructor(
    private readonly mapCanvas: MapCanvas,
    private readonly editor: Editor,
  ) {}

  get isDown(): boolean {
    return this.anchor !== null;
  }

  begin(cell: Cell): void {
    const fills = this.tool === "fill" && !isPlayer(this.character);
    this.anchor = cell;
    this.show(fills ? floodFill(this.mapCanvas.grid, cell) : [cell]);
  }

  extend(cell: Cell): void {
    if (!this.anchor) return;
    if (isPlayer(this.character)) {
      this.show([cell]);
    } else if (this.tool === "pencil") {
      this.show([...(this.mapCanvas.pending?.cells ?? []), ...line(this.anchor, cell).slice(1)]);
      this.anchor = cell;
    } else if (this.tool !== "fill") {
      this.show(rectangle(this.anchor, cell, this.tool === "outline"));
    }
  }

  end(): void {
    const { grid, camera, pending, cursor } = this.mapCanvas;
    this.cancel();
    if (!pending) return;
    const strokes = pending.cells.map((cell): [Cell, string] => [cell, pending.character]);
    const { changes, shift } = grid.paint(strokes.concat(this.erasedPlayers(pending.cells[0])));
    camera.pan(-shift.x * camera.scale, -shift.y * camera.scale);
    if (cursor) this.mapCanvas.cursor = { x: cursor.x + shift.x, y: cursor.y + shift.y };
    this.editor.change(changes);
  }

  cancel(): void {
    this.anchor = this.mapCanvas.pending = null;
    this.mapCanvas.redrawOverlay();
  }

  private show(cells: Cell[]): void {
    this.mapCanvas.pending = { cells, character: this.character };
    this.mapCanvas.redrawOverlay();
  }

  /** A scene has one player, so painting a player turns the old one into floor. */
  private erasedPlayers(target: Cell | undefined): [Cell, string][] {
    const { grid } = this.mapCanvas;
    const strokes: [Cell, string][] = [];
    for (let y = 0; y < grid.height && isPlayer(this.character); y++) {
      for (let x = 0; x < grid.width; x++) {
        const isTarget = x === target?.x && y === target.y;
        if (!isTarget && isPlayer(grid.at(x, y))) strokes.push([{ x, y }, "0"]);
      }
    }
    return strokes;
  }
}
