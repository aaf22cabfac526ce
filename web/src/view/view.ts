// The 3D view: the latest scene that has a map, which stands still until it is played.
import { byId } from "../dom.ts";
import type { RuleSet, ViewCone } from "../engine/results.ts";
import { NO_SHIFT, type Game } from "../engine/game.ts";
import { messageOf } from "../errors.ts";
import type { Project } from "../project/project.ts";
import { Signal } from "../signal.ts";
import { Session, type Place } from "./session.ts";
import type { NoticeAction } from "./viewport.ts";

interface Shown {
  project: Project;
  path: string;
  rules: RuleSet;
  revision: number;
}

export class View {
  /** Null while there is no player to show. */
  readonly moved = new Signal<[viewCone: ViewCone | null]>();
  /** The player has gone through an exit, begun a game, or loaded a save. */
  readonly travelled = new Signal<[path: string]>();
  readonly firstPlayed = new Signal();
  private hasPlayed = false;
  private readonly session: Session;
  private shown: Shown | undefined;
  private shift = NO_SHIFT;
  private isStale = false;
  /** The files that a level waits for. The game stands still meanwhile. */
  private fetching: Promise<unknown> | undefined;
  /** Undefined until a scene that was opened by itself is first played. */
  private episodeSearch: Promise<void> | undefined;

  constructor(
    private readonly game: Game,
    place: Place,
  ) {
    this.session = new Session(game, place, {
      project: () => this.shown?.project,
      canTick: () => !this.fetching && !this.isStale,
      onTick: () => {
        if (!this.hasPlayed) this.firstPlayed.emit();
        this.hasPlayed = true;
        this.takeExit();
      },
      onDraw: () => this.isStale || this.moved.emit(game.viewCone()),
      enter: (level, attempt) => this.enterFromMenu(level, attempt),
      findEpisode: () => (this.episodeSearch ??= this.findEpisode().catch(() => undefined)),
    });
    byId("restart", HTMLButtonElement).onclick = () => this.restart();
  }

  /** Faults are guessed, and files are fetched. After an edit the player stays in place. */
  show(project: Project, path: string, rules: RuleSet): void {
    const { shown, game, session } = this;
    const { revision } = project;
    const isSameScene = shown?.project === project && shown.path === path;
    this.fetching = undefined;
    if (isSameScene && shown.revision === revision && shown.rules === rules) {
      return this.setNotice("");
    }
    this.leaveGame();
    if (game.load(project.fileSystem, path, rules, isSameScene, this.shift)) {
      if (!isSameScene) {
        session.saves.beginTrial(project.id);
        this.episodeSearch = undefined;
      }
      session.forgetSounds();
      this.enter({ project, path, rules, revision });
    } else if (project.fileSystem.pending.size > 0) {
      if (!isSameScene) this.expect(project, path);
      this.fetchPending(project, () => this.show(project, path, rules));
    } else {
      this.setNotice(`There is nothing to show: ${game.failure}.`);
    }
  }

  /** Resolves when the scene is on show, or a notice says why not. */
  async whenFetched(): Promise<void> {
    while (this.fetching) await this.fetching.catch(() => undefined);
  }

  /** Gives the keyboard to the title of the game on show. False if the scene is not a game. */
  async showTitle(): Promise<boolean> {
    if (!this.shown || !this.game.progress().isGame) return false;
    await this.session.openMenu();
    this.session.draw();
    this.session.viewport.play();
    return true;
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
    this.leaveGame();
    this.shown = undefined;
    this.session.viewport.clear();
    this.session.viewport.setGuessed(false);
    this.setNotice("Loading…");
  }

  /** Dims the last frame, and says why. */
  setNotice(notice: string, action?: NoticeAction): void {
    this.fetching = undefined;
    this.isStale = notice !== "";
    this.session.viewport.setNotice(notice, action);
    if (this.isStale) this.moved.emit(null);
    else this.session.draw();
  }

  showFailure(error: unknown, retry: () => void): void {
    this.setNotice(messageOf(error), { label: "Try again", act: retry });
  }

  /** An edit or another scene is coming, so this is the last that the game saves of itself. */
  private leaveGame(): void {
    this.session.saveProgress();
    this.session.saves.stopSaving();
    this.session.menu.close();
  }

  private enter(scene: Shown): void {
    this.shown = scene;
    this.shift = NO_SHIFT;
    this.session.followLevel();
    this.setNotice("");
  }

  private arrive({ project, rules }: Shown, path: string): void {
    this.episodeSearch = Promise.resolve();
    this.enter({ project, path, rules, revision: project.revision });
    this.travelled.emit(path);
  }

  private restart(): void {
    if (!this.shown) return;
    this.game.restart();
    this.session.menu.close();
    this.setNotice("");
  }

  private readPending(project: Project): Promise<unknown> {
    const reading = Promise.all([...project.fileSystem.pending].map((path) => project.read(path)));
    this.session.viewport.showLoadingDuring(reading);
    return reading;
  }

  /** Calls `retry` when the files are here, unless the view has moved on by then. */
  private fetchPending(project: Project, retry: () => void): void {
    const fetching = this.readPending(project);
    this.fetching = fetching;
    fetching.then(
      () => this.fetching === fetching && retry(),
      (error: unknown) => this.fetching === fetching && this.showFailure(error, retry),
    );
  }

  /** Tries until `attempt` has its files, or the view has moved on. Rejects if it fails. */
  private async withFiles(attempt: () => boolean, then: (shown: Shown) => void): Promise<boolean> {
    for (
      const { shown } = this;
      shown && shown === this.shown;
      await this.readPending(shown.project)
    ) {
      if (attempt()) {
        then(shown);
        return true;
      }
      if (shown.project.fileSystem.pending.size === 0) throw new Error(this.game.failure);
    }
    return false;
  }

  private enterFromMenu(level: string, attempt: () => boolean): Promise<boolean> {
    return this.withFiles(attempt, (shown) => this.arrive(shown, level));
  }

  /** A reload opens the level that the editor had followed the game to. Its saves tell which game. */
  private async findEpisode(): Promise<void> {
    const { shown } = this;
    const first = shown && (await this.session.saves.episodeThatReached(shown.path));
    if (first === undefined || shown !== this.shown) return;
    await this.withFiles(
      () => this.game.joinEpisode(first),
      () => undefined,
    );
  }

  private takeExit(): void {
    const { shown, game, session } = this;
    const path = game.destination();
    if (path === null || !shown) return;
    if (game.travel(path)) {
      this.arrive(shown, path);
      void session.menu.whenSaved(session.saves.saveLevelStart());
    } else if (shown.project.fileSystem.pending.size > 0) {
      this.fetchPending(shown.project, () => this.takeExit());
    } else {
      const notice = `This exit leads to ${path}, which cannot be played: ${game.failure}.`;
      this.setNotice(notice, { label: "Restart this level", act: () => this.restart() });
    }
  }
}
