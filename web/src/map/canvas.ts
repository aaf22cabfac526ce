// The canvas that shows the map, and all that is drawn on it.
import { contextOf, element } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { outlineField } from "../editor/outline.ts";
import type { Finding, ViewCone } from "../engine/results.ts";
import { Camera } from "./camera.ts";
import { drawCells, drawCellBorder, drawLeak, drawViewCone, drawIcon } from "./draw.ts";
import { Grid, type Cell } from "./grid.ts";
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
  viewCone: ViewCone | null = null;
  findings: Finding[] = [];
  cursor: Cell | null = null;
  /** A stroke that is not yet in the text. */
  pending: { cells: Cell[]; character: string } | null = null;

  private readonly cells = element("canvas");
  private cellsAreStale = true;
  private isScheduled = false;
  private latest: Grid | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly editor: Editor,
  ) {
    new ResizeObserver(() => {
      this.camera.width = canvas.clientWidth;
      this.camera.height = canvas.clientHeight;
      this.redraw();
    }).observe(canvas);
  }

  get grid(): Grid {
    return (this.latest ??= new Grid(this.editor.state));
  }

  /** Call this when the text has changed, but drawing can wait. */
  invalidateGrid(): void {
    this.latest = undefined;
  }

  /** Call this when the text or its outline has changed. */
  reread(): void {
    this.invalidateGrid();
    this.redraw();
  }

  /** Call this when the camera has moved. */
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
    const { camera, grid, icons, pending } = this;
    if (this.cellsAreStale) {
      if (camera.isFitting) camera.fit(grid);
      drawCells(blank(this.cells, camera), camera, grid, icons);
      this.cellsAreStale = false;
    }
    const context = blank(this.canvas, camera);
    context.drawImage(this.cells, 0, 0, camera.width, camera.height);
    if (pending) {
      for (const cell of pending.cells) {
        const { x, y } = camera.pointOf(cell.x, cell.y);
        context.clearRect(x, y, camera.scale, camera.scale);
        drawIcon(context, camera, cell, icons.of(pending.character));
      }
    }
    if (this.viewCone) drawViewCone(context, camera, this.viewCone);
    for (const leakPath of this.editor.state.field(outlineField).outline?.leaks ?? []) {
      drawLeak(context, camera, leakPath);
    }
    for (const { line, column, severity } of this.findings) {
      const cell = grid.cellAt(line, column);
      if (!grid.contains(cell.x, cell.y)) continue;
      drawCellBorder(context, camera, cell, severity === "error" ? "#ff3b5c" : "#f5b73d");
    }
    if (this.cursor) drawCellBorder(context, camera, this.cursor, "#5aa2ff");
  }
}
