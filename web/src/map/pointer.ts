// Painting, panning and zooming by mouse, pen and fingers.
import type { MapCanvas } from "./canvas.ts";
import type { Brush } from "./brush.ts";
import type { Point } from "./camera.ts";

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

export function attachPointer(mapCanvas: MapCanvas, brush: Brush): void {
  const { canvas, camera } = mapCanvas;
  const held = new Map<number, Point>();

  const drag = (id: number, from: Point, to: Point) => {
    const other = [...held].find(([each]) => each !== id)?.[1];
    if (other) camera.zoom(distance(to, other) / Math.max(distance(from, other), 1), to);
    camera.pan((to.x - from.x) / held.size, (to.y - from.y) / held.size);
    mapCanvas.redraw();
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    if (held.size > 1 || event.button !== 0 || brush.tool === "pan") brush.cancel();
    else brush.begin(camera.cellAt(pointOf(event)));
  };
  canvas.onpointermove = (event) => {
    const from = held.get(event.pointerId);
    const to = pointOf(event);
    mapCanvas.cursor = brush.tool === "pan" ? null : camera.cellAt(to);
    mapCanvas.redrawOverlay();
    if (!from) return;
    held.set(event.pointerId, to);
    if (brush.isDown) brush.extend(camera.cellAt(to));
    else drag(event.pointerId, from, to);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    held.delete(event.pointerId);
    if (event.type === "pointerup") brush.end();
    else brush.cancel();
  };
  canvas.onpointerleave = () => {
    mapCanvas.cursor = null;
    mapCanvas.redrawOverlay();
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / (event.deltaMode === 0 ? 400 : 12)), pointOf(event));
    mapCanvas.redraw();
  });
}
