// A mouse or a finger on the menu. A finger also scrolls, so it presses only once it has shown
// which it means: by lifting, or by dragging sideways.
import { Control, controlOfMouse } from "./codes.ts";

/** In CSS pixels. */
const TAP_REACH = 10;
const SCROLL_STEP = 32;

export interface PointerMenu {
  readonly isOpen: boolean;
  press(control: number): void;
  /** In the frame's pixels. */
  point(x: number, y: number, isHeld: boolean): void;
}

interface Gesture {
  start: PointerEvent;
  kind: "undecided" | "drag" | "scroll";
  /** Where the last step of a scroll was. */
  y: number;
}

export function attachMenuPointer(canvas: HTMLCanvasElement, menu: PointerMenu): void {
  let gesture: Gesture | undefined;
  const point = ({ x, y }: PointerEvent, isHeld: boolean) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    menu.point(Math.floor((x - box.x) * scale), Math.floor((y - box.y) * scale), isHeld);
  };
  const pressAt = (event: PointerEvent) => {
    point(event, false);
    menu.press(controlOfMouse(event.button));
  };
  const follow = (finger: Gesture, event: PointerEvent) => {
    const [across, down] = [event.x - finger.start.x, event.y - finger.start.y];
    if (finger.kind === "undecided" && Math.hypot(across, down) > TAP_REACH) {
      finger.kind = Math.abs(across) > Math.abs(down) ? "drag" : "scroll";
      if (finger.kind === "drag") pressAt(finger.start);
    }
    if (finger.kind === "drag") point(event, true);
    while (finger.kind === "scroll" && Math.abs(event.y - finger.y) >= SCROLL_STEP) {
      menu.press(event.y > finger.y ? Control.wheelUp : Control.wheelDown);
      finger.y += Math.sign(event.y - finger.y) * SCROLL_STEP;
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!menu.isOpen || !event.isPrimary) return;
    const isMouse = event.pointerType === "mouse";
    gesture = { start: event, kind: isMouse ? "drag" : "undecided", y: event.y };
    if (isMouse) pressAt(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!menu.isOpen || !event.isPrimary) return;
    // Firefox reports a move as it frees the pointer. A mouse at rest must select nothing.
    if (event.pointerType === "mouse" && event.movementX === 0 && event.movementY === 0) return;
    if (event.pointerType === "mouse") point(event, gesture !== undefined && event.buttons === 1);
    else if (gesture) follow(gesture, event);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    if (menu.isOpen && gesture?.kind === "undecided") pressAt(gesture.start);
    else if (menu.isOpen && gesture?.kind === "drag") point(event, false);
    gesture = undefined;
  });
}
