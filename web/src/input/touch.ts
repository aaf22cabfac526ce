// Touch controls: a stick to walk with, a drag anywhere else to look, and buttons for the actions.
import { byId } from "../dom.ts";
import type { Action } from "../engine/settings.ts";
import type { Controls } from "./controls.ts";

/** A finger travels less far than a mouse. */
const DRAG_GAIN = 3.5;

/** Tells whether each press on the page is a touch. A click does not say so in every browser. */
export function watchForTouch(onPress: (isTouch: boolean) => void): void {
  const pad = byId("touch", HTMLElement);
  const options = { capture: true, passive: true };
  const onPointerDown = ({ target, pointerType }: PointerEvent) => {
    if (target instanceof Node && pad.contains(target)) return;
    onPress(pointerType === "touch" || pointerType === "pen");
  };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("touchstart", () => onPress(true), options);
}

const actionOf = (button: HTMLElement) => button.dataset.action as Action;

export class TouchControls {
  private readonly pad = byId("touch", HTMLElement);
  private readonly stick = byId("stick", HTMLElement);
  private readonly buttons = this.pad.querySelectorAll<HTMLElement>("[data-action]");

  private readonly mapButton = byId("touch-map", HTMLElement);

  constructor(
    panel: HTMLElement,
    private readonly controls: Controls,
    onMenu: () => void,
  ) {
    byId("touch-menu", HTMLElement).onpointerdown = onMenu;
    this.mapButton.onpointerdown = () => {
      controls.showNextMap();
      this.showState();
    };
    this.attachStick();
    this.attachDrag(panel);
    for (const button of this.buttons) this.attachButton(button);
    // The focus stays with the view, or the game would pause.
    this.pad.onmousedown = this.pad.oncontextmenu = (event: Event) => event.preventDefault();
  }

  /** Call this after the controls have changed in another way. */
  showState(): void {
    const { controls } = this;
    const { right, up } = controls.touchStick;
    this.stick.style.setProperty("--push", `${right * 60}% ${up * -60}%`);
    this.mapButton.setAttribute("aria-pressed", String(controls.map !== "none"));
    for (const button of this.buttons) {
      button.setAttribute("aria-pressed", String(controls.isHeld(actionOf(button))));
    }
  }

  // Not by clicks, since a second finger makes none. Running and crouching latch, as both thumbs
  // are busy walking and looking.
  private attachButton(button: HTMLElement): void {
    const action = actionOf(button);
    const hold = (isHeld: boolean) => {
      if (isHeld) this.controls.press(action, action);
      else this.controls.release(action);
      this.showState();
    };
    if ("latches" in button.dataset) {
      button.onpointerdown = () => hold(!this.controls.isHeld(action));
    } else {
      button.onpointerdown = () => hold(true);
      button.onpointerup = button.onpointercancel = button.onpointerleave = () => hold(false);
    }
  }

  private attachStick(): void {
    const { stick } = this;
    const push = (right: number, down: number) => {
      this.controls.touchStick = { right, up: -down };
      this.showState();
    };
    stick.onpointerdown = stick.onpointermove = (event) => {
      event.stopPropagation();
      if (event.buttons === 0) return;
      const radius = stick.clientWidth / 2;
      const [x, y] = [event.offsetX - radius, event.offsetY - radius];
      const reach = Math.max(Math.hypot(x, y), radius * 0.7);
      push(x / reach, y / reach);
    };
    stick.onpointerup = stick.onpointercancel = stick.onpointerleave = () => push(0, 0);
  }

  /** It may start on a button, to aim while firing. It also serves a mouse that is not captured. */
  private attachDrag(panel: HTMLElement): void {
    const drags = new Map<number, PointerEvent>();
    panel.onpointerdown = (event) => drags.set(event.pointerId, event);
    panel.onpointerup = panel.onpointercancel = (event) => drags.delete(event.pointerId);
    panel.onpointermove = (event) => {
      const last = drags.get(event.pointerId);
      if (!last || !event.buttons || document.pointerLockElement) return;
      this.controls.aim((event.x - last.x) * DRAG_GAIN, ((event.y - last.y) * DRAG_GAIN) / 2);
      drags.set(event.pointerId, event);
    };
  }
}
