// The 3D view: the latest valid scene, which stands still until it is played.
import { byId } from "../dom.ts";
import type { RuleSet, ViewCone } from "../engine/results.ts";
import { TICK_MS, type Game } from "../engine/game.ts";
import { showToast } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import { Signal } from "../signal.ts";
import { Viewport } from "./viewport.ts";
import { AudioPlayer } from "./audio.ts";

/** After a longer stall the game slows down instead of racing to catch up. */
const MAX_BACKLOG_MS = 250;

interface Shown {
  project: Project;
  path: string;
  rules: RuleSet;
  revision: number;
}

export class View {
  /** Null while there is no player to show. */
  readonly moved = new Signal<[viewCone: ViewCone | null]>();
  /** The player has gone through an exit. */
  readonly travelled = new Signal<[path: string]>();
  private readonly audio = new AudioPlayer(showToast);
  private readonly viewport = new Viewport({
    onPlay: () => this.resume(),
    onPause: () => this.audio.pause(),
    onResize: () => this.draw(0),
  });
  private readonly soundSwitch = byId("sound", HTMLInputElement);
  private shown: Shown | undefined;
  private isStale = false;
  private request = 0;

  constructor(private readonly game: Game) {
    byId("restart", HTMLButtonElement).onclick = () => this.shown && this.load(this.shown, false);
  }

  /** The scene must be valid, and its files fetched. After an edit the player stays in place. */
  show(project: Project, path: string, rules: RuleSet): void {
    const old = this.shown;
    const isSameScene = old?.project === project && old.path === path;
    if (isSameScene && old.revision === project.revision && old.rules === rules) this.setNotice("");
    else this.load({ project, path, rules, revision: project.revision }, isSameScene);
  }

  /** Call this when a scene is being opened. An exit may have taken the game there already. */
  expect(project: Project, path: string): void {
    if (this.shown?.project === project && this.shown.path === path) return;
    this.shown = undefined;
    this.viewport.clear();
    this.setNotice("Loading…");
  }

  /** Dims the last frame, and says why. */
  setNotice(notice: string): void {
    this.isStale = notice !== "";
    this.viewport.setNotice(notice);
    if (this.isStale) this.moved.emit(null);
    else this.draw(0);
  }

  private load(scene: Shown, keepsPose: boolean): void {
    if (!this.game.load(scene.project.fileSystem, scene.path, scene.rules, keepsPose)) {
      return this.setNotice("This scene cannot be drawn: the browser may lack the memory for it.");
    }
    this.shown = scene;
    this.audio.clearCache();
    if (this.viewport.isPlaying) this.startSound();
    this.setNotice("");
  }

  private startSound(): void {
    const project = this.shown?.project;
    if (!project || !this.soundSwitch.checked) return;
    this.audio.start(this.game.soundPaths(), (path) => project.read(path));
  }

  private resume(): void {
    let backlog = 0;
    let last: number | undefined;
    const onFrame = (now: number) => {
      if (!this.viewport.isPlaying) return;
      backlog = Math.min(backlog + now - (last ?? now), MAX_BACKLOG_MS);
      last = now;
      for (; backlog >= TICK_MS; backlog -= TICK_MS) this.tick();
      this.draw(1 - backlog / TICK_MS);
      this.request = requestAnimationFrame(onFrame);
    };
    this.startSound();
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(onFrame);
  }

  private tick(): void {
    this.game.step(this.viewport.controls.take());
    if (this.soundSwitch.checked) this.audio.play(this.game.listen());
    const path = this.game.travel();
    if (path === null || !this.shown) return;
    this.shown.path = path;
    this.startSound();
    this.travelled.emit(path);
  }

  private draw(lag: number): void {
    if (!this.shown) return;
    this.viewport.show(this.game.draw(...this.viewport.size, lag, this.viewport.showsMinimap));
    if (!this.isStale) this.moved.emit(this.game.viewCone());
  }
}
