// The canvas that shows the map, in two parts: the cells, which seldom change, and the overlay.
import { contextOf, element } from "../dom.ts";
import type { LayerName } from "../engine/results.ts";
import { Camera } from "./camera.ts";
import { boxOf, drawCells, drawMarks, drawStroke } from "./draw-cells.ts";
import { drawFloors, drawHeight, drawLayer } from "./draw-heights.ts";
import {
  ERROR_COLOR,
  drawCellBorder,
  drawCursor,
  drawLeak,
  drawPlayer,
  type Player,
} from "./draw-overlay.ts";
import type { Cell, Grid } from "./grid.ts";
import { Layer } from "./layers.ts";
import { drawLink, findLinks, type Link } from "./links.ts";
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
  /** The one that is shown and painted, in place of the tiles. */
  layer: LayerName | undefined;
  player: Player | null = null;
  leaks: Cell[][] = [];
  findings: { cell: Cell; isError: boolean }[] = [];
  /** The cell under the pointer, or the keyboard's, whichever was used last. */
  cursor: Cell | null = null;
  /** A stroke that is not yet in the text. */
  pending: { cells: Cell[]; character: string } | null = null;

  private readonly cells = element("canvas");
  private links: { grid: Grid; icons: TileIcons; found: Link[] } | undefined;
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

  private drawMap(): void {
    const { camera, icons, layer } = this;
    const { grid } = this.map;
    const context = blank(this.cells, camera);
    drawCells(context, camera, grid, icons);
    if (layer) drawLayer(context, camera, grid, new Layer(grid, layer));
    else drawFloors(context, camera, grid, new Layer(grid, "FLOORS"));
    if (this.links?.grid !== grid || this.links.icons !== icons) {
      this.links = { grid, icons, found: findLinks(grid, icons.tiles) };
    }
    if (!layer) for (const link of this.links.found) drawLink(context, camera, link);
    drawMarks(context, camera, grid, icons);
  }

  private drawPending(context: CanvasRenderingContext2D): void {
    const { camera, icons, layer, pending } = this;
    if (!pending) return;
    if (!layer) return drawStroke(context, camera, icons, pending);
    const { step } = new Layer(this.map.grid, layer);
    for (const cell of pending.cells) {
      context.clearRect(...boxOf(camera, cell));
      drawHeight(context, boxOf(camera, cell), pending.character, step);
    }
  }

  private draw(): void {
    const { camera } = this;
    if (this.cellsAreStale) this.drawMap();
    this.cellsAreStale = false;
    const context = blank(this.canvas, camera);
    context.drawImage(this.cells, 0, 0, camera.width, camera.height);
    this.drawPending(context);
    for (const path of this.leaks) drawLeak(context, camera, path);
    for (const { cell, isError } of this.findings) {
      drawCellBorder(context, camera, cell, isError ? ERROR_COLOR : "#f5b73d");
    }
    if (this.player) drawPlayer(context, camera, this.player);
    if (this.cursor) drawCursor(context, camera, this.cursor);
  }
}
