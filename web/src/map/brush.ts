// One stroke at a time, from the pointer or the keyboard. The text changes when the stroke ends.
import { isPlayer } from "../engine/results.ts";
import type { MapCanvas } from "./canvas.ts";
import type { Cell } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { line, rectangle, floodFill } from "./shapes.ts";
import { WALL } from "./tile-groups.ts";

export type Tool = "pencil" | "outline" | "rectangle" | "fill" | "pan";

export class Brush {
  tool: Tool = "pencil";
  character = WALL;
  private anchor: Cell | null = null;

  constructor(
    private readonly mapCanvas: MapCanvas,
    private readonly map: SceneMap,
  ) {}

  get isDown(): boolean {
    return this.anchor !== null;
  }

  get canPaint(): boolean {
    return this.tool !== "pan" && this.map.isEditable;
  }

  begin(cell: Cell): void {
    if (!this.canPaint) return;
    const fills = this.tool === "fill" && !isPlayer(this.character);
    this.anchor = cell;
    this.show(fills ? floodFill(this.map.grid, cell) : [cell]);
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
    const { pending, camera } = this.mapCanvas;
    this.cancel();
    if (!pending) return;
    camera.isFitting = false;
    this.map.stroke(pending.cells, pending.character);
  }

  cancel(): void {
    this.anchor = this.mapCanvas.pending = null;
    this.mapCanvas.redrawOverlay();
  }

  private show(cells: Cell[]): void {
    this.mapCanvas.pending = { cells, character: this.character };
    this.mapCanvas.redrawOverlay();
  }
}
