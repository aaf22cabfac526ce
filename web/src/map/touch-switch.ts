// The switch that lets a finger paint. While it is off, a swipe over the map scrolls the page.
import { byId } from "../dom.ts";

/** With less of the map on the screen than this, the user has moved on to another panel. */
const MIN_VISIBLE = 0.3;

export class TouchSwitch {
  private readonly button = byId("touch-paint", HTMLButtonElement);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.button.hidden = !matchMedia("(any-pointer: coarse)").matches;
    this.button.onclick = () => this.set(!this.isOn);
    canvas.addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType !== "mouse") this.button.hidden = false;
    });
    // Otherwise a swipe would paint when the user next scrolls past the map.
    const onScroll: IntersectionObserverCallback = (entries) => {
      if (entries.some((entry) => entry.intersectionRatio < MIN_VISIBLE)) this.set(false);
    };
    new IntersectionObserver(onScroll, { threshold: MIN_VISIBLE }).observe(canvas);
  }

  get isOn(): boolean {
    return this.canvas.classList.contains("takes-touch");
  }

  set(isOn: boolean): void {
    this.canvas.classList.toggle("takes-touch", isOn);
    this.button.setAttribute("aria-pressed", String(isOn));
  }

  setEnabled(isEnabled: boolean): void {
    this.button.disabled = !isEnabled;
    if (!isEnabled) this.set(false);
  }
}
