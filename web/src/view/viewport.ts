// The 3D view's canvas, its keyboard focus and its pointer lock.
import { byId, contextOf } from "../dom.ts";
import { Controls } from "./controls.ts";
import { attachFullScreen } from "./full-screen.ts";
import { TouchControls, watchForTouch } from "./touch.ts";

/** In pixels. A larger canvas is stretched. */
const MAX_SIDE = 1920;

export interface ViewportHost {
  onPlay(): void;
  onPause(): void;
  onResize(): void;
  /** The player has changed from a mouse to touch, or back. */
  onDeviceChange(): void;
}

/** A button under a notice. */
export interface NoticeAction {
  label: string;
  act: () => void;
}

export class Viewport {
  readonly controls = new Controls();
  isPlaying = false;
  isTouch = matchMedia("(pointer: coarse)").matches;
  private readonly panel = byId("view-panel", HTMLElement);
  private readonly canvas = byId("view", HTMLCanvasElement);
  private readonly playButton = byId("play", HTMLButtonElement);
  private readonly touch = new TouchControls(this.panel, this.controls);

  constructor(private readonly host: ViewportHost) {
    new ResizeObserver(() => host.onResize()).observe(this.canvas);
    this.panel.classList.toggle("touch", this.isTouch);
    watchForTouch((isTouch) => this.setTouch(isTouch));
    attachFullScreen(this.panel, byId("full-screen", HTMLButtonElement));
    this.attachKeys();
    this.attachMouse();
    this.playButton.onclick = this.canvas.onclick = (event) => {
      // A click that a key made has no count.
      this.play(!this.isTouch && event.detail > 0);
    };
    this.canvas.onblur = () => this.pause();
    for (const button of [byId("stop", HTMLButtonElement), byId("pause", HTMLButtonElement)]) {
      button.onmousedown = (event) => event.preventDefault();
      button.onclick = () => this.pause();
    }
  }

  get size(): [width: number, height: number] {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height, 1));
    return [Math.max(Math.round(width * ratio), 1), Math.max(Math.round(height * ratio), 1)];
  }

  show(frame: ImageData): void {
    if (this.canvas.width !== frame.width) this.canvas.width = frame.width;
    if (this.canvas.height !== frame.height) this.canvas.height = frame.height;
    contextOf(this.canvas).putImageData(frame, 0, 0);
  }

  clear(): void {
    contextOf(this.canvas).clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** A notice says why the scene cannot be played. Empty if it can. */
  setNotice(notice: string, action?: NoticeAction): void {
    const button = byId("view-action", HTMLButtonElement);
    button.hidden = !action;
    button.textContent = action?.label ?? "";
    button.onclick = action?.act ?? null;
    byId("view-notice", HTMLElement).textContent = notice;
    this.panel.classList.toggle("stale", notice !== "");
    this.playButton.disabled = byId("restart", HTMLButtonElement).disabled = notice !== "";
    if (notice !== "") this.pause();
  }

  setGuessed(isGuessed: boolean): void {
    byId("view-guessed", HTMLElement).hidden = !isGuessed;
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.isPlaying = false;
    this.panel.classList.remove("playing");
    if (document.pointerLockElement) document.exitPointerLock();
    if (document.activeElement === this.canvas) this.playButton.focus({ preventScroll: true });
    this.host.onPause();
  }

  private setTouch(isTouch: boolean): void {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.panel.classList.toggle("touch", isTouch);
    this.releaseControls();
    this.host.onDeviceChange();
  }

  private releaseControls(): void {
    this.controls.releaseAll();
    this.touch.showState();
  }

  private play(capturesMouse: boolean): void {
    if (this.playButton.disabled) return;
    // If the browser refuses, dragging and the keys still turn.
    if (capturesMouse && "pointerLockElement" in document && !document.pointerLockElement) {
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => undefined);
    }
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.canvas.focus({ preventScroll: true });
    this.panel.classList.add("playing");
    this.panel.scrollIntoView({ block: "nearest" });
    this.releaseControls();
    this.host.onPlay();
  }

  private attachKeys(): void {
    this.canvas.onkeydown = (event) => {
      if (!this.isPlaying || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === "Escape" || event.code === "KeyP") this.pause();
      else if (!this.controls.press(event.code)) return;
      event.preventDefault();
      this.touch.showState();
    };
    this.canvas.onkeyup = (event) => this.controls.release(event.code);
  }

  private attachMouse(): void {
    const { canvas, controls } = this;
    const isCaptured = () => document.pointerLockElement === canvas;
    document.onpointerlockchange = () => isCaptured() || this.pause();
    canvas.oncontextmenu = (event) => {
      if (this.isPlaying) event.preventDefault();
    };
    canvas.onmouseup = (event) => controls.release(`Mouse${event.button}`);
    canvas.onmousedown = (event) => {
      if (isCaptured()) controls.press(`Mouse${event.button}`);
    };
    canvas.onmousemove = (event) => {
      if (isCaptured()) controls.aim(event.movementX, event.movementY);
    };
    canvas.addEventListener("wheel", (event) => {
      if (!isCaptured()) return;
      event.preventDefault();
      const code = event.deltaY < 0 ? "WheelUp" : "WheelDown";
      controls.press(code);
      controls.release(code);
    });
  }
}
