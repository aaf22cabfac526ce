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
  /** Where the map's top left corner is. */
  origin: Point = { x: 0, y: 0 };
  /** Whether to zoom to fit whenever the map or the canvas is resized. A pan or zoom clears it. */
  isFitting = true;

  fit(grid: Grid): void {
    const whole = Math.min(this.width / (grid.width + 1), this.height / (grid.height + 1));
    this.scale = clamp(whole, MIN_SCALE, 40);
    this.origin = {
      x: (this.width - grid.width * this.scale) / 2,
      y: (this.height - grid.height * this.scale) / 2,
    };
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
    this.pan(clamp(x, 0, this.width - this.scale) - x, clamp(y, 0, this.height - this.scale) - y);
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
