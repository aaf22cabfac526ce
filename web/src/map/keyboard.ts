// Painting by keyboard: the arrows move a cursor, and Space or Enter stands for the mouse's button.
import type { Brush } from "./brush.ts";
import type { MapCanvas } from "./canvas.ts";
import type { Cell } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";

const STEPS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class MapKeyboard {
  /** It outlasts the focus, and only a click takes it elsewhere. Null means the top left cell. */
  cursor: Cell | null = null;

  constructor(
    private readonly mapCanvas: MapCanvas,
    private readonly map: SceneMap,
    private readonly brush: Brush,
    private readonly announce: (cell: Cell) => void,
  ) {
    const { canvas } = mapCanvas;
    canvas.onfocus = () => canvas.matches(":focus-visible") && this.showCursor();
    canvas.onblur = () => {
      mapCanvas.cursor = null;
      brush.cancel();
    };
    canvas.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.obey(event)) return;
      event.preventDefault();
      this.showCursor();
      mapCanvas.redraw();
    };
  }

  private showCursor(): void {
    this.mapCanvas.cursor = this.cursor ??= this.map.grid.origin;
    this.mapCanvas.redrawOverlay();
    this.announce(this.cursor);
  }

  /** False if the key means nothing here. */
  private obey({ key, shiftKey }: KeyboardEvent): boolean {
    const { camera } = this.mapCanvas;
    const cursor = (this.cursor ??= this.map.grid.origin);
    const step = STEPS[key];
    if (step) {
      const stride = shiftKey ? 10 : 1;
      this.cursor = { x: cursor.x + step.x * stride, y: cursor.y + step.y * stride };
      camera.reveal(this.cursor);
      this.brush.extend(this.cursor);
    } else if (key === " " || key === "Enter") this.press(cursor);
    else if (key === "Escape") this.brush.cancel();
    else if (key === "+" || key === "=") camera.zoom(1.5);
    else if (key === "-") camera.zoom(1 / 1.5);
    else return false;
    return true;
  }

  private press(cursor: Cell): void {
    const { brush } = this;
    this.mapCanvas.camera.reveal(cursor);
    if (brush.isDown) return brush.end();
    brush.begin(cursor);
    if (brush.tool === "pencil" || brush.tool === "fill") brush.end();
  }
}
