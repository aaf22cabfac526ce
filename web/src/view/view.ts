// The 3D view: the latest valid scene, which stands still until it is played.
import { byId } from "../dom.ts";
import type { RuleSet, Sight } from "../engine/answers.ts";
import { TICK_MS, type Game } from "../engine/game.ts";
import { say } from "../panels/messages.ts";
import type { Project } from "../project/project.ts";
import { Screen } from "./screen.ts";
import { Speaker } from "./speaker.ts";

/** After a longer stall the game slows down instead of racing to catch up. */
const MOST_OWED_MS = 250;

export interface ViewHost {
  onSight(sight: Sight | null): void;
  onTravel(path: string): void;
}

interface Shown {
  project: Project;
  path: string;
  rules: RuleSet;
  revision: number;
}

export class View {
  private readonly speaker = new Speaker(say);
  private readonly screen = new Screen({
    onPlay: () => this.resume(),
    onPause: () => this.speaker.pause(),
    onResize: () => this.draw(0),
  });
  private readonly soundSwitch = byId("sound", HTMLInputElement);
  private shown: Shown | undefined;
  private isStale = false;
  private request = 0;

  constructor(
    private readonly game: Game,
    private readonly host: ViewHost,
  ) {
    byId("restart", HTMLButtonElement).onclick = () => this.shown && this.load(this.shown, false);
  }

  /** The scene must be valid, and its files fetched. After an edit the player stays in place. */
  show(project: Project, path: string, rules: RuleSet): void {
    const old = this.shown;
    const isSameScene = old?.project === project && old.path === path;
    if (isSameScene && old.revision === project.revision && old.rules === rules) this.setNotice("");
    else this.load({ project, path, rules, revision: project.revision }, isSameScene);
  }

  /** For when a scene is being opened. The game may have travelled there already. */
  expect(project: Project, path: string): void {
    if (this.shown?.project === project && this.shown.path === path) return;
    this.shown = undefined;
    this.screen.clear();
    this.setNotice("Loading…");
  }

  /** Dims the last picture, and says why. */
  setNotice(notice: string): void {
    this.isStale = notice !== "";
    this.screen.setNotice(notice);
    if (this.isStale) this.host.onSight(null);
    else this.draw(0);
  }

  private load(wanted: Shown, keepsPlace: boolean): void {
    if (!this.game.load(wanted.project.disk, wanted.path, wanted.rules, keepsPlace)) {
      return this.setNotice("This scene cannot be drawn: the browser may lack the memory for it.");
    }
    this.shown = wanted;
    this.speaker.forget();
    if (this.screen.isPlaying) this.startSound();
    this.setNotice("");
  }

  private startSound(): void {
    const project = this.shown?.project;
    if (!project || !this.soundSwitch.checked) return;
    this.speaker.start(this.game.soundPaths(), (path) => project.read(path));
  }

  private resume(): void {
    let owed = 0;
    let last: number | undefined;
    const onFrame = (now: number) => {
      if (!this.screen.isPlaying) return;
      owed = Math.min(owed + now - (last ?? now), MOST_OWED_MS);
      last = now;
      for (; owed >= TICK_MS; owed -= TICK_MS) this.tick();
      this.draw(1 - owed / TICK_MS);
      this.request = requestAnimationFrame(onFrame);
    };
    this.startSound();
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(onFrame);
  }

  private tick(): void {
    this.game.step(this.screen.controls.take());
    if (this.soundSwitch.checked) this.speaker.hear(this.game.listen());
    const path = this.game.travel();
    if (path === null || !this.shown) return;
    this.shown.path = path;
    this.startSound();
    this.host.onTravel(path);
  }

  private draw(lag: number): void {
    if (!this.shown) return;
    this.screen.show(this.game.draw(...this.screen.size, lag, this.screen.showsMinimap));
    if (!this.isStale) this.host.onSight(this.game.sight());
  }
}
