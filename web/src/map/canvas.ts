// The canvas that shows the map, in two layers: the cells, which seldom change, and the overlay.
import { contextOf, element } from "../dom.ts";
import { Camera } from "./camera.ts";
import { drawCells, drawStroke } from "./draw-cells.ts";
import {
  ERROR_COLOR,
  drawCellBorder,
  drawCursor,
  drawLeak,
  drawPlayer,
  type Player,
} from "./draw-overlay.ts";
import type { Cell } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { TileIcons } from "./tile-icons.ts";

function blank(canvas: HTMLCanvasElement, camera: Camera): CanvasRenderingContext2D {
  canvas.width = Math.round(camera.width * devicePixelRatio);
  canvas.height = Math.round(camera.height * devicePixelRatio);
  const context = contextOf(canvas);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

export class MapCanvas {
  readonly camera = new Camera();
  icons = new TileIcons([]);
  player: Player | null = null;
  leaks: Cell[][] = [];
  findings: { cell: Cell; isError: boolean }[] = [];
  /** The cell under the pointer, or the keyboard's, whichever was used last. */
  cursor: Cell | null = null;
  /** A stroke that is not yet in the text. */
  pending: { cells: Cell[]; character: string } | null = null;

  private readonly cells = element("canvas");
  private cellsAreStale = true;
  private isScheduled = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly map: SceneMap,
  ) {
    map.changed.listen(() => this.redraw());
    new ResizeObserver(() => {
      this.camera.width = canvas.clientWidth;
      this.camera.height = canvas.clientHeight;
      if (this.camera.isFitting) this.fit();
      else this.redraw();
    }).observe(canvas);
  }

  fit(): void {
    this.camera.fit(this.map.grid);
    this.redraw();
  }

  /** Call this when the camera has moved, or the icons have changed. */
  redraw(): void {
    this.cellsAreStale = true;
    this.redrawOverlay();
  }

  redrawOverlay(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame(() => {
      this.isScheduled = false;
      if (this.camera.width > 0 && this.camera.height > 0) this.draw();
    });
  }

  private draw(): void {
    const { camera, icons } = this;
    if (this.cellsAreStale) drawCells(blank(this.cells, camera), camera, this.map.grid, icons);
    this.cellsAreStale = false;
    const context = blank(this.canvas, camera);
    context.drawImage(this.cells, 0, 0, camera.width, camera.height);
    if (this.pending) drawStroke(context, camera, icons, this.pending);
    for (const path of this.leaks) drawLeak(context, camera, path);
    for (const { cell, isError } of this.findings) {
      drawCellBorder(context, camera, cell, isError ? ERROR_COLOR : "#f5b73d");
    }
    if (this.player) drawPlayer(context, camera, this.player);
    if (this.cursor) drawCursor(context, camera, this.cursor);
  }
}
