// Collects keyboard and mouse input between two ticks. The bindings are the native program's.
import { Button, type Input } from "../engine/game.ts";

const DEGREES_PER_PIXEL = 0.1;
const LOOK_PER_TICK = 1.5;
const MAX_TURN = 180;

const BINDINGS: Record<string, number> = {
  KeyW: Button.forward,
  ArrowUp: Button.forward,
  KeyS: Button.back,
  ArrowDown: Button.back,
  KeyA: Button.left,
  KeyD: Button.right,
  ArrowLeft: Button.turnLeft,
  ArrowRight: Button.turnRight,
  ShiftLeft: Button.run,
  ShiftRight: Button.run,
  Space: Button.jump,
  KeyC: Button.crouch,
  KeyE: Button.use,
  Mouse2: Button.use,
  KeyF: Button.fire,
  Mouse0: Button.fire,
  KeyQ: Button.nextWeapon,
  WheelUp: Button.previousWeapon,
  WheelDown: Button.nextWeapon,
  Digit1: Button.weapon1,
  Digit2: Button.weapon2,
  Digit3: Button.weapon3,
  Digit4: Button.weapon4,
  KeyM: 0,
  PageUp: 0,
  PageDown: 0,
};

const limited = (angle: number) => Math.min(Math.max(angle, -MAX_TURN), MAX_TURN);

export class Controls {
  stick = { advance: 0, sidestep: 0 };
  showsMinimap = false;
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that the briefest tap counts. */
  private readonly tapped = new Set<string>();
  private motion = { turn: 0, look: 0 };

  /** False if the key means nothing to the game. */
  press(code: string): boolean {
    if (code === "KeyM" && !this.held.has(code)) this.showsMinimap = !this.showsMinimap;
    this.held.add(code);
    this.tapped.add(code);
    return code in BINDINGS;
  }

  release(code: string): void {
    this.held.delete(code);
  }

  isHeld(code: string): boolean {
    return this.held.has(code);
  }

  releaseAll(): void {
    this.held.clear();
    this.stick = { advance: 0, sidestep: 0 };
    this.take();
  }

  aim(right: number, down: number): void {
    this.motion.turn += right * DEGREES_PER_PIXEL;
    this.motion.look -= down * DEGREES_PER_PIXEL;
  }

  take(): Input {
    const codes = new Set([...this.held, ...this.tapped]);
    const lookKeys = Number(codes.has("PageUp")) - Number(codes.has("PageDown"));
    const input = {
      buttons: [...codes].reduce((all, code) => all | (BINDINGS[code] ?? 0), 0),
      turn: limited(this.motion.turn),
      look: limited(this.motion.look + lookKeys * LOOK_PER_TICK),
      ...this.stick,
    };
    this.tapped.clear();
    this.motion = { turn: 0, look: 0 };
    return input;
  }
}
