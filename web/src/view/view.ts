// The 3D view: the latest scene that has a map, which stands still until it is played.
import { byId } from "../dom.ts";
import type { RuleSet, ViewCone } from "../engine/results.ts";
import { NO_SHIFT, TICK_MS, type Game } from "../engine/game.ts";
import { showToast } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import { Signal } from "../signal.ts";
import { nameTouchButtons } from "./hints.ts";
import { Viewport, type NoticeAction } from "./viewport.ts";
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
    onPause: () => {
      this.audio.pause();
      this.draw(0);
    },
    onResize: () => this.draw(0),
    onDeviceChange: () => {
      if (this.shown) this.nameControls();
      this.draw(0);
    },
  });
  private readonly soundSwitch = byId("sound", HTMLInputElement);
  private shown: Shown | undefined;
  private shift = NO_SHIFT;
  private isStale = false;
  /** The files that a level waits for. The game stands still meanwhile. */
  private fetching: Promise<unknown> | undefined;
  private request = 0;

  constructor(private readonly game: Game) {
    byId("restart", HTMLButtonElement).onclick = () => this.restart();
  }

  /** Faults are guessed, and files are fetched. After an edit the player stays in place. */
  show(project: Project, path: string, rules: RuleSet): void {
    const { shown, game } = this;
    const { revision } = project;
    const isSameScene = shown?.project === project && shown.path === path;
    this.fetching = undefined;
    if (isSameScene && shown.revision === revision && shown.rules === rules) {
      this.setNotice("");
    } else if (game.load(project.fileSystem, path, rules, isSameScene, this.shift)) {
      this.audio.clearCache();
      this.enter({ project, path, rules, revision });
    } else if (project.fileSystem.pending.size > 0) {
      if (!isSameScene) this.expect(project, path);
      this.fetchPending(project, () => this.show(project, path, rules));
    } else {
      this.setNotice(`There is nothing to show: ${game.failure}.`);
    }
  }

  /**
   * The map has gained this many cells at its left and top edges, or lost them if negative. When
   * the scene is next shown, the player moves with it.
   */
  shiftPlayer(columns: number, rows: number): void {
    this.shift = { columns: this.shift.columns + columns, rows: this.shift.rows + rows };
  }

  /** Call this when a scene is being opened. An exit may have taken the game there already. */
  expect(project: Project, path: string): void {
    if (this.shown?.project === project && this.shown.path === path) return;
    this.shown = undefined;
    this.viewport.clear();
    this.viewport.setGuessed(false);
    this.setNotice("Loading…");
  }

  /** Dims the last frame, and says why. */
  setNotice(notice: string, action?: NoticeAction): void {
    this.fetching = undefined;
    this.isStale = notice !== "";
    this.viewport.setNotice(notice, action);
    if (this.isStale) this.moved.emit(null);
    else this.draw(0);
  }

  showFailure(error: unknown, retry: () => void): void {
    const notice = error instanceof Error ? error.message : String(error);
    this.setNotice(notice, { label: "Try again", act: retry });
  }

  private enter(scene: Shown): void {
    this.shown = scene;
    this.shift = NO_SHIFT;
    this.viewport.setGuessed(this.game.isGuessed());
    this.nameControls();
    if (this.viewport.isPlaying) this.startSound();
    this.setNotice("");
  }

  private nameControls(): void {
    this.game.rewordHint((hint) => (this.viewport.isTouch ? nameTouchButtons(hint) : hint));
  }

  private restart(): void {
    if (!this.shown) return;
    this.game.restart();
    this.setNotice("");
  }

  /** Calls `retry` when the files are here, unless the view has moved on by then. */
  private fetchPending(project: Project, retry: () => void): void {
    const fetching = Promise.all([...project.fileSystem.pending].map((path) => project.read(path)));
    this.fetching = fetching;
    fetching.then(
      () => this.fetching === fetching && retry(),
      (error: unknown) => this.fetching === fetching && this.showFailure(error, retry),
    );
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
    if (this.fetching || this.isStale) return;
    this.game.step(this.viewport.controls.take());
    if (this.soundSwitch.checked) this.audio.play(this.game.listen());
    this.takeExit();
  }

  private takeExit(): void {
    const path = this.game.destination();
    if (path === null || !this.shown) return;
    const { project, rules } = this.shown;
    if (this.game.travel(path, rules)) {
      this.enter({ project, path, rules, revision: project.revision });
      this.travelled.emit(path);
    } else if (project.fileSystem.pending.size > 0) {
      this.fetchPending(project, () => this.takeExit());
    } else {
      const notice = `This exit leads to ${path}, which cannot be played: ${this.game.failure}.`;
      this.setNotice(notice, { label: "Restart this level", act: () => this.restart() });
    }
  }

  private draw(lag: number): void {
    if (!this.shown) return;
    const { size, controls } = this.viewport;
    this.viewport.show(this.game.draw(...size, lag, controls.showsMinimap));
    if (!this.isStale) this.moved.emit(this.game.viewCone());
  }
}
