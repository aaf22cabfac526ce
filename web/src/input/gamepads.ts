// Gamepads, which a browser has no events for: they are read once a frame.
import { Control, PAD_CONTROLS } from "./codes.ts";
import { NO_TILT, type Tilt } from "./controls.ts";

/** A worn stick neither comes back to the middle nor reaches the rim. */
const DEAD_ZONE = 0.2;
const FULL_TILT = 0.95;
const PRESS_POINT = 0.25;
/** In a menu, a direction that is held repeats as a key does. */
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

export interface PadListener {
  press(control: number, isRepeat: boolean): void;
  release(control: number): void;
}

/** The program's own response: a round dead zone, then gentle for aiming, and 1 at the rim. */
function tiltOf(x = 0, y = 0): Tilt {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return NO_TILT;
  const travel = Math.min((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
  const response = (travel * (1 + 3 * travel)) / 4;
  return { right: (x / length) * response, up: (-y / length) * response };
}

function directionOf({ right, up }: Tilt): number[] {
  if (Math.hypot(right, up) < PRESS_POINT) return [];
  if (Math.abs(up) >= Math.abs(right)) return [up > 0 ? Control.padUp : Control.padDown];
  return [right > 0 ? Control.padRight : Control.padLeft];
}

/** Empty where a browser lacks the API, or refuses it to an embedded page. */
function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    return [];
  }
}

const firstTilt = (tilts: Tilt[]) => tilts.find((tilt) => tilt !== NO_TILT) ?? NO_TILT;
const isDirection = (control: number) => control >= Control.padUp && control <= Control.padRight;

export class Gamepads {
  /** Each control that is down, with the time of its next repeat. */
  private readonly held = new Map<number, number>();

  constructor(private readonly listener: PadListener) {}

  /** Returns the sticks. In a menu the left one acts as the direction pad. */
  poll(now: number, isInMenu: boolean): { walk: Tilt; aim: Tilt } {
    const pads = standardPads();
    const walk = firstTilt(pads.map(({ axes }) => tiltOf(axes[0], axes[1])));
    const aim = firstTilt(pads.map(({ axes }) => tiltOf(axes[2], axes[3])));
    const down = PAD_CONTROLS.filter((_, i) =>
      pads.some(({ buttons }) => (buttons[i]?.value ?? 0) >= PRESS_POINT),
    );
    if (isInMenu) down.push(...directionOf(walk));
    for (const control of this.held.keys()) {
      if (down.includes(control)) continue;
      this.held.delete(control);
      this.listener.release(control);
    }
    for (const control of down) {
      const due = this.held.get(control);
      if (due !== undefined && (now < due || !isDirection(control))) continue;
      this.held.set(control, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      this.listener.press(control, due !== undefined);
    }
    return { walk, aim };
  }
}
