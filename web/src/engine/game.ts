// The calls of engine/play.c, engine/draw.c and engine/listen.c.
import { RULE_SETS, type AudibleSounds, type RuleSet, type ViewCone } from "./results.ts";
import { normalizePath, type VirtualFileSystem } from "./file-system.ts";
import type { Engine } from "./engine.ts";

export const TICK_MS = 1000 / 60;

/** The library's `cub_button`. */
export const Button = {
  forward: 1 << 0,
  back: 1 << 1,
  left: 1 << 2,
  right: 1 << 3,
  turnLeft: 1 << 4,
  turnRight: 1 << 5,
  run: 1 << 6,
  use: 1 << 7,
  fire: 1 << 8,
  jump: 1 << 9,
  crouch: 1 << 10,
  nextWeapon: 1 << 11,
  previousWeapon: 1 << 12,
  weapon1: 1 << 13,
  weapon2: 1 << 14,
  weapon3: 1 << 15,
  weapon4: 1 << 16,
} as const;

/** Angles are in degrees, and the stick is from -1 to 1. */
export interface Input {
  buttons: number;
  turn: number;
  look: number;
  advance: number;
  sidestep: number;
}

export interface SoundPaths {
  effects: string[];
  music: string | undefined;
}

/** The cells that a map has gained at its left and top edges. Negative for a loss. */
export interface MapShift {
  columns: number;
  rows: number;
}

export const NO_SHIFT: MapShift = { columns: 0, rows: 0 };

/** Faulty scenes load too, by guessing. Call no other method until `load` has succeeded once. */
export class Game {
  /** Why the latest `load` or `travel` failed. The game before it goes on. */
  failure = "";
  private frame = { address: 0, width: 0, height: 0 };

  constructor(private readonly engine: Engine) {}

  /**
   * With `keepsPose` the scene is an edit of the one before, and the player stays in place unless
   * the spawn has moved. It fails if files are not fetched yet: they are then `pending`.
   */
  load(
    fileSystem: VirtualFileSystem,
    path: string,
    rules: RuleSet,
    keepsPose: boolean,
    { columns, rows } = NO_SHIFT,
  ): boolean {
    this.engine.fileSystem = fileSystem;
    if (!this.prepare(path, rules)) return false;
    return keepsPose ? this.attempt("reload", columns, rows) : this.attempt("start");
  }

  /** The next level's path, while the player waits at an exit. */
  destination(): string | null {
    const path = this.engine.string(this.engine.call("destination"));
    return path === "" ? null : normalizePath(path);
  }

  /** Enters the level at `destination`. It fails as `load` does. */
  travel(destination: string, rules: RuleSet): boolean {
    return this.prepare(destination, rules) && this.attempt("travel");
  }

  /** Starts the level again, with what the player carried into it. */
  restart(): void {
    this.engine.call("restart");
  }

  /** Makes the title card show `reword` of the level's hint, as the scene has it. */
  rewordHint(reword: (hint: string) => string): void {
    const hint = this.engine.string(this.engine.call("hint"));
    if (hint !== "") this.engine.call("set_hint", reword(hint));
  }

  isGuessed(): boolean {
    return this.engine.call("is_guessed") !== 0;
  }

  step({ buttons, turn, look, advance, sidestep }: Input): void {
    this.engine.call("step", buttons, turn, look, advance, sidestep);
  }

  /** The image is in the engine's memory, so it is valid until the next call. */
  draw(width: number, height: number, lag: number, minimap: boolean): ImageData {
    if (width !== this.frame.width || height !== this.frame.height) {
      this.frame = { address: this.engine.call("resize", width, height), width, height };
    }
    if (this.frame.address === 0) throw new Error("there is no memory for a frame");
    this.engine.call("draw", lag, minimap);
    this.engine.call("develop");
    const pixels = new Uint8ClampedArray(
      this.engine.memory,
      this.frame.address,
      width * height * 4,
    );
    return new ImageData(pixels, width);
  }

  viewCone(): ViewCone {
    return this.engine.query("sight") as ViewCone;
  }

  listen(): AudibleSounds {
    return this.engine.query("listen") as AudibleSounds;
  }

  soundPaths(): SoundPaths {
    const paths: string[] = [];
    for (let address; (address = this.engine.call("sound", paths.length));) {
      paths.push(this.engine.string(address));
    }
    // A file that is both the music and an effect is in the list twice.
    const music = this.listen().music[0]?.path;
    if (music !== undefined) paths.splice(paths.indexOf(music), 1);
    return { effects: paths, music };
  }

  private prepare(path: string, rules: RuleSet): boolean {
    const { pending } = this.engine.fileSystem;
    pending.clear();
    const isLoaded = this.attempt("prepare", path, RULE_SETS.indexOf(rules));
    if (pending.size > 0) this.failure = `${[...pending][0]} is not fetched yet`;
    return isLoaded && pending.size === 0;
  }

  private attempt(name: string, ...values: (string | number)[]): boolean {
    try {
      this.failure = (this.engine.query(name, ...values) as { error?: string }).error ?? "";
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
    return this.failure === "";
  }
}
