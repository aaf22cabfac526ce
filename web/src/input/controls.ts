// Collects what the player does between two ticks.
import { Button, type Input, type MapView } from "../engine/game.ts";
import type { Action, Settings } from "../engine/settings.ts";

const DEGREES_PER_PIXEL = 0.1;
const LOOK_PER_TICK = 1.5;
/** At a stick's full tilt. */
const PAD_TURN_PER_TICK = 210 / 60;
const PAD_LOOK_PER_TICK = 90 / 60;
const MAX_TURN = 180;

const BUTTONS: Partial<Record<Action, number>> = Button;
const NEXT_MAP = { none: "minimap", minimap: "full", full: "none" } as const;

/** Each part is from -1 to 1. */
export interface Tilt {
  right: number;
  up: number;
}

export const NO_TILT: Tilt = { right: 0, up: 0 };

/** A `cub_control`, or the action of a touch button. */
export type Source = number | Action;

const limited = (value: number, most: number) => Math.min(Math.max(value, -most), most);

export class Controls {
  touchStick = NO_TILT;
  padSticks = { walk: NO_TILT, aim: NO_TILT };
  map: MapView = "none";
  private readonly held = new Map<Source, Action>();
  /** Pressed since the last tick, so that the briefest tap counts. */
  private readonly tapped = new Set<Action>();
  private motion = { turn: 0, look: 0 };

  constructor(private readonly settings: Settings) {}

  press(source: Source, action: Action): void {
    this.held.set(source, action);
    this.tapped.add(action);
  }

  release(source: Source): void {
    this.held.delete(source);
  }

  isHeld(source: Source): boolean {
    return this.held.has(source);
  }

  releaseAll(): void {
    this.held.clear();
    this.touchStick = NO_TILT;
    this.take();
  }

  toggleMap(map: MapView): void {
    this.map = this.map === map ? "none" : map;
  }

  /** False if it is not open. */
  closeFullMap(): boolean {
    if (this.map !== "full") return false;
    this.map = "none";
    return true;
  }

  /** For a device that has one button for both maps. */
  showNextMap(): void {
    this.map = NEXT_MAP[this.map];
  }

  aim(right: number, down: number): void {
    const degrees = DEGREES_PER_PIXEL * this.settings.values.sensitivity;
    this.motion.turn += right * degrees;
    this.motion.look -= down * degrees;
  }

  take(): Input {
    const actions = new Set([...this.held.values(), ...this.tapped]);
    const { walk, aim } = this.padSticks;
    const lookKeys = Number(actions.has("lookUp")) - Number(actions.has("lookDown"));
    const look = this.motion.look + aim.up * PAD_LOOK_PER_TICK;
    const input = {
      buttons: [...actions].reduce((all, action) => all | (BUTTONS[action] ?? 0), 0),
      turn: limited(this.motion.turn + aim.right * PAD_TURN_PER_TICK, MAX_TURN),
      look: limited(
        (this.settings.values.invertsLook ? -look : look) + lookKeys * LOOK_PER_TICK,
        MAX_TURN,
      ),
      advance: limited(this.touchStick.up + walk.up, 1),
      sidestep: limited(this.touchStick.right + walk.right, 1),
    };
    this.tapped.clear();
    this.motion = { turn: 0, look: 0 };
    return input;
  }
}
