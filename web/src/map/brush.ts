// One stroke at a time, from the pointer or the keyboard. The text changes when the stroke ends.
import { isPlayer } from "../engine/results.ts";
import type { MapCanvas } from "./canvas.ts";
import type { Cell } from "./grid.ts";
import { Layer } from "./layers.ts";
import type { SceneMap } from "./scene-map.ts";
import { line, rectangle, floodFill } from "./shapes.ts";
import { WALL } from "./tile-groups.ts";

export type Tool = "pencil" | "outline" | "rectangle" | "fill" | "pan";

/** The kinds of tile that bound a room. */
const PARTS: Record<string, string> = {
  void: "void",
  wall: "wall",
  switch: "wall",
  portal: "wall",
  door: "opening",
  window: "opening",
};

export class Brush {
  tool: Tool = "pencil";
  character = WALL;
  /** What it paints in a layer. */
  height = "1";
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
    const fills = this.tool === "fill" && !this.movesPlayer;
    this.anchor = cell;
    this.show(fills ? this.fill(cell) : [cell]);
  }

  extend(cell: Cell): void {
    if (!this.anchor) return;
    if (this.movesPlayer) {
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
    this.map.stroke(pending.cells, pending.character, this.mapCanvas.layer);
  }

  cancel(): void {
    this.anchor = this.mapCanvas.pending = null;
    this.mapCanvas.redrawOverlay();
  }

  private get movesPlayer(): boolean {
    return !this.mapCanvas.layer && isPlayer(this.character);
  }

  /** In a layer a fill stays within a room, or within the walls, as well as at one height. */
  private fill(start: Cell): Cell[] {
    const { grid } = this.map;
    const { layer: name, icons } = this.mapCanvas;
    if (!name) return floodFill(grid, start);
    const layer = new Layer(grid, name);
    const partOf = (x: number, y: number) => PARTS[icons.tile(grid.at(x, y))?.kind ?? ""] ?? "room";
    return floodFill(grid, start, (x, y) => layer.at(x, y) + partOf(x, y));
  }

  private show(cells: Cell[]): void {
    const character = this.mapCanvas.layer ? this.height : this.character;
    this.mapCanvas.pending = { cells, character };
    this.mapCanvas.redrawOverlay();
  }
}
