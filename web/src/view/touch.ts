// Touch controls: a stick to walk with, a drag anywhere else to look, and a few buttons.
import { byId } from "../dom.ts";
import type { Controls } from "./controls.ts";

/** A finger travels less far than a mouse. */
const DRAG_GAIN = 3.5;

function attachStick(stick: HTMLElement, controls: Controls): void {
  const push = (sidestep: number, down: number) => {
    controls.stick = { sidestep, advance: -down };
    stick.style.setProperty("--push", `${sidestep * 60}% ${down * 60}%`);
  };
  stick.onpointerdown = stick.onpointermove = (event) => {
    if (event.buttons === 0) return;
    const radius = stick.clientWidth / 2;
    const [x, y] = [event.offsetX - radius, event.offsetY - radius];
    const reach = Math.max(Math.hypot(x, y), radius * 0.7);
    push(x / reach, y / reach);
  };
  stick.onpointerup = stick.onpointercancel = () => push(0, 0);
}

/** It also serves a mouse that the browser would not capture. */
function attachDrag(canvas: HTMLElement, controls: Controls): void {
  let last: PointerEvent | undefined;
  canvas.onpointerdown = (event) => (last = event);
  canvas.onpointermove = (event) => {
    if (last?.pointerId !== event.pointerId || !event.buttons || document.pointerLockElement)
      return;
    controls.aim((event.x - last.x) * DRAG_GAIN, ((event.y - last.y) * DRAG_GAIN) / 2);
    last = event;
  };
}

export function attachTouch(canvas: HTMLElement, controls: Controls): void {
  attachStick(byId("stick", HTMLElement), controls);
  attachDrag(canvas, controls);
  for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
    const code = button.dataset.key ?? "";
    button.onpointerdown = () => controls.press(code);
    button.onpointerup = button.onpointercancel = () => controls.release(code);
  }
  // The focus stays with the view, or the game would pause.
  const overlay = byId("touch", HTMLElement);
  overlay.onmousedown = overlay.oncontextmenu = (event: Event) => event.preventDefault();
}
