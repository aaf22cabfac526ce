// The 3D view's canvas, its keyboard focus and its pointer lock.
import { byId, contextOf } from "../dom.ts";
import { watchForTouch } from "../input/touch.ts";
import { attachFullScreen } from "./full-screen.ts";

/** In pixels. A larger canvas is stretched. */
const MAX_SIDE = 1920;

export interface ViewportHost {
  onPlay(): void;
  onPause(): void;
  onResize(): void;
  /** The player has changed from a mouse to touch, or back. */
  onDeviceChange(): void;
  /** The browser has freed the pointer. It does that for Esc, and keeps the key to itself. */
  onPointerFreed(): void;
}

/** A button under a notice. */
export interface NoticeAction {
  label: string;
  act: () => void;
}

export class Viewport {
  /** It has the keyboard, for the game or for the menu. */
  isPlaying = false;
  isTouch = matchMedia("(pointer: coarse)").matches;
  readonly panel = byId("view-panel", HTMLElement);
  readonly canvas = byId("view", HTMLCanvasElement);
  private readonly playButton = byId("play", HTMLButtonElement);
  private isInMenu = false;
  /** The player aims with the mouse, so it is captured whenever the game goes on. */
  private usesMouse = false;
  private isCaptured = false;
  private lastKey = "";
  private loadingCount = 0;

  constructor(private readonly host: ViewportHost) {
    new ResizeObserver(() => host.onResize()).observe(this.canvas);
    this.panel.classList.toggle("touch", this.isTouch);
    watchForTouch((isTouch) => this.setTouch(isTouch));
    attachFullScreen(this.panel, byId("full-screen", HTMLButtonElement));
    this.playButton.onclick = this.canvas.onclick = (event) => this.play(event);
    this.canvas.onblur = () => this.pause();
    this.canvas.addEventListener("keydown", ({ code }) => (this.lastKey = code));
    document.onpointerlockchange = () => this.followPointerLock();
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
    for (const id of ["play", "menu", "restart"]) {
      byId(id, HTMLButtonElement).disabled = notice !== "";
    }
    if (notice !== "") this.pause();
  }

  showLoadingDuring(task: Promise<unknown>): void {
    const count = (change: number) => {
      this.loadingCount += change;
      byId("view-loading", HTMLElement).hidden = this.loadingCount === 0;
    };
    count(1);
    void Promise.allSettled([task]).then(() => count(-1));
  }

  setGuessed(isGuessed: boolean): void {
    byId("view-guessed", HTMLElement).hidden = !isGuessed;
  }

  /** Only a game has a menu. */
  setGame(isGame: boolean): void {
    this.panel.classList.toggle("game", isGame);
  }

  /** The menu needs the pointer. False if nothing changes. */
  setInMenu(isInMenu: boolean): boolean {
    if (isInMenu === this.isInMenu) return false;
    this.isInMenu = isInMenu;
    this.panel.classList.toggle("in-menu", isInMenu);
    if (isInMenu) this.freePointer();
    // A browser would free the pointer again as Esc comes up.
    else if (this.isPlaying && this.lastKey !== "Escape") this.capturePointer();
    return true;
  }

  /** Takes the keyboard. After a mouse's click it takes the pointer too, unless a menu is coming. */
  play(click?: MouseEvent, opensMenu = false): void {
    if (this.playButton.disabled) return;
    // A click that a key made has no count.
    this.usesMouse = !this.isTouch && (click?.detail ?? 0) > 0;
    this.lastKey = "";
    if (!opensMenu) this.capturePointer();
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.canvas.focus({ preventScroll: true });
    this.panel.classList.add("playing");
    this.panel.scrollIntoView({ block: "nearest" });
    this.host.onPlay();
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.isPlaying = false;
    this.panel.classList.remove("playing");
    this.freePointer();
    if (document.activeElement === this.canvas) this.playButton.focus({ preventScroll: true });
    this.host.onPause();
  }

  private setTouch(isTouch: boolean): void {
    if (isTouch === this.isTouch) return;
    this.isTouch = isTouch;
    this.usesMouse = false;
    this.panel.classList.toggle("touch", isTouch);
    this.host.onDeviceChange();
  }

  // If the browser refuses, dragging and the keys still turn.
  private capturePointer(): void {
    if (!this.usesMouse || this.isInMenu) return;
    if (!("pointerLockElement" in document) || document.pointerLockElement) return;
    Promise.resolve(this.canvas.requestPointerLock()).catch(() => undefined);
  }

  private freePointer(): void {
    this.isCaptured = false;
    if (document.pointerLockElement) document.exitPointerLock();
  }

  private followPointerLock(): void {
    const wasCaptured = this.isCaptured;
    this.isCaptured = document.pointerLockElement === this.canvas;
    // The lock is granted late, perhaps after a menu has opened.
    if (this.isCaptured && (this.isInMenu || !this.isPlaying)) this.freePointer();
    else if (wasCaptured && !this.isCaptured) this.host.onPointerFreed();
  }
}
