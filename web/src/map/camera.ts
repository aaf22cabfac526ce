// Which part of the map is shown. Points are in CSS pixels from the canvas's top left.
import type { Cell, Grid } from "./grid.ts";

export interface Point {
  x: number;
  y: number;
}

const MIN_SCALE = 0.25;
const MAX_SCALE = 96;
const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export class Camera {
  width = 0;
  height = 0;
  /** Pixels per cell. */
  scale = 16;
  /** Where the top left corner of cell (0, 0) is. */
  origin: Point = { x: 0, y: 0 };
  /** Whether to zoom to fit when the canvas is resized. A pan, a zoom or a stroke clears it. */
  isFitting = true;

  fit(grid: Grid): void {
    const whole = Math.min(this.width / (grid.width + 1), this.height / (grid.height + 1));
    this.scale = clamp(whole, MIN_SCALE, 40);
    this.origin = {
      x: this.width / 2 - (grid.origin.x + grid.width / 2) * this.scale,
      y: this.height / 2 - (grid.origin.y + grid.height / 2) * this.scale,
    };
    this.isFitting = true;
  }

  /** By how many cells the map reaches beyond the canvas, on its worst side. */
  overflow({ origin, width, height }: Grid): number {
    const first = this.pointOf(origin.x, origin.y);
    const last = this.pointOf(origin.x + width, origin.y + height);
    return Math.max(-first.x, -first.y, last.x - this.width, last.y - this.height) / this.scale;
  }

  pan(x: number, y: number): void {
    this.origin = { x: this.origin.x + x, y: this.origin.y + y };
    this.isFitting = false;
  }

  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const growth = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE) / this.scale;
    this.scale *= growth;
    this.pan((this.origin.x - about.x) * (growth - 1), (this.origin.y - about.y) * (growth - 1));
  }

  reveal(cell: Cell): void {
    const { x, y } = this.pointOf(cell.x, cell.y);
    const right = clamp(x, 0, this.width - this.scale) - x;
    const down = clamp(y, 0, this.height - this.scale) - y;
    if (right !== 0 || down !== 0) this.pan(right, down);
  }

  pointOf(x: number, y: number): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  cellAt({ x, y }: Point): Cell {
    return {
      x: Math.floor((x - this.origin.x) / this.scale),
      y: Math.floor((y - this.origin.y) / this.scale),
    };
  }
}
