// The calls of engine/play.c, engine/save.c, engine/draw.c and engine/listen.c.
import { RULE_SETS, type AudibleSounds, type RuleSet, type ViewCone } from "./results.ts";
import { normalizePath, type VirtualFileSystem } from "./file-system.ts";
import { fromStockPath } from "../project/stock.ts";
import { messageOf } from "../errors.ts";
import type { Engine } from "./engine.ts";
import { Menu, PICTURE_SIZE } from "./menu.ts";
import { Settings } from "./settings.ts";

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

export type MapView = "none" | "minimap" | "full";

export interface Overlay {
  map: MapView;
  notice: string;
}

export interface Progress {
  isGame?: true;
  isDead?: true;
  isFinished?: true;
  ticks: number;
}

/** Where a save's game is. `episode` is the path of its first level. */
export interface SavedPlace {
  episode: string;
  level: string;
  levelNumber: number;
}

const NORMAL_DIFFICULTY = 0;

/** A path that the library gives, as a project has it. */
export const projectPath = (path: string): string => normalizePath(fromStockPath(path) ?? path);

/** Faulty scenes load too, by guessing. Call no other method until `load` has succeeded once. */
export class Game {
  /** Why the latest attempt to enter a level failed. The game before it goes on. */
  failure = "";
  /** The level of the save that was restored last had been edited since. */
  startsAfresh = false;
  readonly menu: Menu;
  readonly settings: Settings;
  private rules: RuleSet = "default";
  private frame = { address: 0, width: 0, height: 0, fov: 0 };

  constructor(private readonly engine: Engine) {
    engine.query("create_menu");
    this.menu = new Menu(engine);
    this.settings = new Settings(engine);
  }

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
    this.rules = rules;
    if (!keepsPose) return this.start(path, NORMAL_DIFFICULTY);
    return this.prepare(path) && this.attempt("reload", columns, rows);
  }

  /** Starts a new game in the same project. This and the next two fail as `load` does. */
  start(path: string, difficulty: number, isFromMenu = false): boolean {
    return this.prepare(path) && this.attempt("start", difficulty, isFromMenu);
  }

  restore(text: string): boolean {
    const { episode, level } = this.readSave(text);
    const isLater = level !== episode;
    if (isLater && !this.setAside(episode)) return false;
    return this.prepare(level) && this.attempt("restore", text, isLater);
  }

  /** Makes the level on show a later one of the episode that begins at `first`. */
  joinEpisode(first: string): boolean {
    return this.setAside(first) && this.attempt("join_episode");
  }

  /** The first level of each episode of the game. */
  episodes(): string[] {
    return (this.engine.query("episodes") as { episodes: string[] }).episodes.map(projectPath);
  }

  /** The one of them that is being played. */
  currentEpisode(): string {
    return projectPath((this.engine.query("episodes") as { current: string }).current);
  }

  progress(): Progress {
    return this.engine.query("progress") as Progress;
  }

  save(): string {
    const text = this.engine.queryText("save");
    if (text === "") throw new Error("a save cannot name the paths of its levels");
    return text;
  }

  /** Throws if the save is damaged, or its levels are gone. */
  readSave(text: string): SavedPlace {
    const read = this.engine.query("read_save", text) as SavedPlace | { error: string };
    if ("error" in read) throw new Error(read.error);
    const { episode, level, levelNumber } = read;
    return { episode: projectPath(episode), level: projectPath(level), levelNumber };
  }

  /** The title of the level, in a save that can be read. */
  titleOfSave(text: string): string {
    return (this.engine.query("read_save", text) as { title: string }).title;
  }

  canRead(text: string): boolean {
    return "level" in (this.engine.query("read_save", text) as object);
  }

  /** What the player sees, without the HUD, for a save. */
  picture(): ImageData {
    const { width, height } = PICTURE_SIZE;
    const drawn = this.engine.query("picture", width, height);
    const { pixels } = drawn as { pixels: Uint8Array<ArrayBuffer> };
    return new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  }

  /** The next level's path, while the player waits at an exit. */
  destination(): string | null {
    const path = this.engine.string(this.engine.call("destination"));
    return path === "" ? null : normalizePath(path);
  }

  /** Enters the level at `destination`. It fails as `load` does. */
  travel(destination: string): boolean {
    return this.prepare(destination) && this.attempt("travel");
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
  draw(width: number, height: number, lag: number, { map, notice }: Overlay): ImageData {
    const { fov } = this.settings.values;
    if (width !== this.frame.width || height !== this.frame.height || fov !== this.frame.fov) {
      this.frame = { address: this.engine.call("resize", width, height, fov), width, height, fov };
    }
    if (this.frame.address === 0) throw new Error("there is no memory for a frame");
    this.engine.call("draw", lag, map === "minimap", map === "full", notice);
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

  private setAside(first: string): boolean {
    return this.prepare(first) && this.attempt("set_aside");
  }

  private prepare(path: string): boolean {
    const { pending } = this.engine.fileSystem;
    pending.clear();
    const isLoaded = this.attempt("prepare", path, RULE_SETS.indexOf(this.rules));
    if (pending.size > 0) this.failure = `${[...pending][0]} is not fetched yet`;
    return isLoaded && pending.size === 0;
  }

  private attempt(name: string, ...values: (string | number | boolean)[]): boolean {
    try {
      const answer = this.engine.query(name, ...values) as { error?: string; startsAfresh?: true };
      this.failure = answer.error ?? "";
      this.startsAfresh = answer.startsAfresh ?? false;
    } catch (error) {
      this.failure = messageOf(error);
    }
    return this.failure === "";
  }
}
