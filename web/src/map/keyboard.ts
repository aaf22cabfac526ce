// Painting by keyboard: the arrows move a cursor, and Space or Enter stands for the mouse's button.
import type { MapCanvas } from "./canvas.ts";
import type { Brush } from "./brush.ts";
import type { Cell } from "./grid.ts";

const STEPS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function attachKeys(
  mapCanvas: MapCanvas,
  brush: Brush,
  announce: (cell: Cell) => void,
): void {
  const { canvas, camera } = mapCanvas;

  const press = (cursor: Cell) => {
    if (brush.isDown) return brush.end();
    if (brush.tool === "pan") return;
    brush.begin(cursor);
    if (brush.tool === "pencil" || brush.tool === "fill") brush.end();
  };

  canvas.onfocus = () => {
    if (canvas.matches(":focus-visible")) mapCanvas.cursor ??= { x: 0, y: 0 };
    mapCanvas.redrawOverlay();
  };
  canvas.onblur = () => {
    mapCanvas.cursor = null;
    brush.cancel();
  };
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = (mapCanvas.cursor ??= { x: 0, y: 0 });
    const step = STEPS[event.key];
    if (step) {
      const stride = event.shiftKey ? 10 : 1;
      mapCanvas.cursor = { x: cursor.x + step.x * stride, y: cursor.y + step.y * stride };
      camera.reveal(mapCanvas.cursor);
      brush.extend(mapCanvas.cursor);
    } else if (event.key === " " || event.key === "Enter") press(cursor);
    else if (event.key === "Escape") brush.cancel();
    else if (event.key === "+" || event.key === "=") camera.zoom(1.5);
    else if (event.key === "-") camera.zoom(1 / 1.5);
    else return;
    event.preventDefault();
    announce(mapCanvas.cursor);
    mapCanvas.redraw();
  };
}
