// Painting, panning and zooming by mouse, pen and fingers.
import type { Brush } from "./brush.ts";
import type { Point } from "./camera.ts";
import type { MapCanvas } from "./canvas.ts";
import type { Cell } from "./grid.ts";
import type { TouchSwitch } from "./touch-switch.ts";

export interface PointerListener {
  /** Null when the pointer leaves the map. */
  onHover(cell: Cell | null): void;
  /** `isTap` is for a finger or a pen that was not allowed to paint. */
  onClick(cell: Cell, isTap: boolean): void;
}

/** In CSS pixels. A finger that moves further has swiped. */
const MAX_TAP_DISTANCE = 10;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function attachPointer(
  mapCanvas: MapCanvas,
  brush: Brush,
  touchSwitch: TouchSwitch,
  listener: PointerListener,
): void {
  const { canvas, camera } = mapCanvas;
  const held = new Map<number, Point>();
  /** Where on the screen the only pointer went down. */
  let pressed: Point | null = null;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** Browsers scroll by a pen as they do by a finger. */
  const scrolls = ({ pointerType }: PointerEvent) =>
    pointerType !== "mouse" && !touchSwitch.isOn && brush.tool !== "pan";
  const hover = (cell: Cell | null) => {
    mapCanvas.cursor = cell;
    mapCanvas.redrawOverlay();
    listener.onHover(cell);
  };
  const drag = (id: number, from: Point, to: Point) => {
    const other = [...held].find(([each]) => each !== id)?.[1];
    if (other) {
      camera.zoom(distance(to, other) / Math.max(distance(from, other), 1), {
        x: (from.x + other.x) / 2,
        y: (from.y + other.y) / 2,
      });
    }
    camera.pan((to.x - from.x) / held.size, (to.y - from.y) / held.size);
    mapCanvas.redraw();
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    pressed = held.size === 1 && event.button === 0 ? { x: event.x, y: event.y } : null;
    if (!pressed || scrolls(event)) brush.cancel();
    else brush.begin(camera.cellAt(pointOf(event)));
  };
  canvas.onpointermove = (event) => {
    const from = held.get(event.pointerId);
    const to = pointOf(event);
    if (!from || brush.isDown) hover(camera.cellAt(to));
    if (!from) return;
    held.set(event.pointerId, to);
    if (brush.isDown) brush.extend(camera.cellAt(to));
    else if (held.size > 1 || !scrolls(event)) drag(event.pointerId, from, to);
  };
  canvas.onpointerup = (event) => {
    held.delete(event.pointerId);
    const isClick = pressed && (brush.isDown || distance(pressed, event) <= MAX_TAP_DISTANCE);
    if (isClick) listener.onClick(camera.cellAt(pointOf(event)), scrolls(event));
    pressed = null;
    brush.end();
  };
  canvas.onpointercancel = (event) => {
    held.delete(event.pointerId);
    pressed = null;
    brush.cancel();
  };
  canvas.onpointerleave = () => hover(null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  // Two fingers move the map even while one scrolls the page.
  const keepPinch = (event: TouchEvent) => {
    if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchmove", keepPinch, { passive: false });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / (event.deltaMode === 0 ? 400 : 12)), pointOf(event));
    mapCanvas.redraw();
  });
}
