// Takes each press of a key, a mouse, a gamepad or a touch button to the menu or to the game.
import type { Action, Settings } from "../engine/settings.ts";
import { Control, controlOfKey, controlOfMouse } from "./codes.ts";
import { Controls } from "./controls.ts";
import { Gamepads } from "./gamepads.ts";
import { attachMenuPointer, type PointerMenu } from "./menu-pointer.ts";
import { TouchControls } from "./touch.ts";

/** A touchpad sends many small turns of the wheel. A menu moves once for this many pixels. */
const WHEEL_STEP = 40;

/** The actions that are no part of a tick. `escape` is Esc, the pad's Start and the Menu button. */
export type Command = "escape" | Extract<Action, "journal" | "pause" | "quickSave" | "quickLoad">;

export interface DeviceHost {
  isPlaying(): boolean;
  /** False if this scene has no use for it. With `isRepeat` it only answers. */
  onCommand(command: Command, isRepeat: boolean): boolean;
}

export class Devices {
  readonly controls: Controls;
  private readonly touch: TouchControls;
  private readonly pads = new Gamepads({
    press: (control, isRepeat) => {
      // What is held as a menu closes, such as the stick, must not act in the game.
      if (!isRepeat || this.menu.isOpen) this.press(control, isRepeat);
    },
    release: (control) => this.controls.release(control),
  });

  constructor(
    panel: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly settings: Settings,
    private readonly menu: PointerMenu,
    private readonly host: DeviceHost,
  ) {
    this.controls = new Controls(settings);
    this.touch = new TouchControls(panel, this.controls, () => this.press(Control.escape));
    attachMenuPointer(canvas, menu);
    this.attachKeys();
    this.attachMouse();
    this.attachWheel();
  }

  /** Call this once a frame. */
  poll(now: number): void {
    this.controls.padSticks = this.pads.poll(now, this.menu.isOpen);
  }

  releaseAll(): void {
    this.controls.releaseAll();
    this.touch.showState();
  }

  /** False if it is not open. */
  closeFullMap(): boolean {
    const wasOpen = this.controls.closeFullMap();
    this.touch.showState();
    return wasOpen;
  }

  /** False if the control means nothing here. */
  private press(control: number, isRepeat = false): boolean {
    const { controls, menu } = this;
    const action = this.settings.actionOf(control);
    if (menu.isOpen) {
      // A key that has opened the menu, or has chosen a page, must not act again while it is held.
      const isArrow = control >= Control.right && control <= Control.up;
      if (!isRepeat || isArrow || control >= Control.padUp) menu.press(control);
      return true;
    }
    if (control === Control.escape || (control === Control.padStart && action === "pause")) {
      return this.host.onCommand("escape", isRepeat);
    }
    switch (action) {
      case undefined:
        return false;
      case "journal":
      case "pause":
      case "quickSave":
      case "quickLoad":
        return this.host.onCommand(action, isRepeat);
      case "map":
      case "fullMap":
        if (isRepeat) break;
        if (action === "map" && control === Control.padBack) controls.showNextMap();
        else controls.toggleMap(action === "map" ? "minimap" : "full");
        break;
      default:
        controls.press(control, action);
    }
    this.touch.showState();
    return true;
  }

  private attachKeys(): void {
    this.canvas.onkeydown = (event) => {
      const control = controlOfKey(event.code);
      if (!this.host.isPlaying() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (control !== undefined && this.press(control, event.repeat)) event.preventDefault();
    };
    this.canvas.onkeyup = ({ code }) => this.controls.release(controlOfKey(code) ?? 0);
  }

  private get isCaptured(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private attachMouse(): void {
    const { canvas, controls } = this;
    canvas.oncontextmenu = (event) => {
      if (this.host.isPlaying()) event.preventDefault();
    };
    canvas.onmouseup = (event) => {
      controls.release(controlOfMouse(event.button));
      // The side buttons would leave the page.
      if (this.host.isPlaying() && event.button > 2) event.preventDefault();
    };
    canvas.onmousedown = ({ button }) => {
      if (this.isCaptured && !this.menu.isOpen) this.press(controlOfMouse(button));
    };
    canvas.onmousemove = (event) => {
      if (this.isCaptured) controls.aim(event.movementX, event.movementY);
    };
  }

  private attachWheel(): void {
    let turned = 0;
    this.canvas.addEventListener("wheel", (event) => {
      if (event.ctrlKey || (!this.isCaptured && !this.menu.isOpen)) return;
      event.preventDefault();
      turned += event.deltaY;
      if (turned === 0 || (this.menu.isOpen && Math.abs(turned) < WHEEL_STEP)) return;
      const control = turned < 0 ? Control.wheelUp : Control.wheelDown;
      turned = 0;
      this.press(control);
      this.controls.release(control);
    });
  }
}
