// Checks the open scene after each change. The findings come first, and the slower outline after.
import { setOutline } from "../editor/outline.ts";
import {
  RULE_SETS,
  type Finding,
  type Guesses,
  type Outline,
  type Report,
  type RuleSet,
  type Tile,
} from "../engine/results.ts";
import { isLegend } from "../project/file-names.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { Signal } from "../signal.ts";
import type { Checker, CheckResult } from "./checker.ts";
import { withSceneFindings } from "./findings.ts";
import { JobRunner } from "./job-runner.ts";
import { tryLine, type Trial } from "./trial.ts";

/** A text of more characters than this is checked only when the typing pauses. */
const LONG_TEXT = 300_000;
const PAUSE_MS = 300;
const QUICK_MS = 40;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export interface Outlined {
  scene: ProjectFile;
  report: Report;
  /** Its tiles include the guessed ones. */
  outline: Outline | null;
  guesses: Guesses;
}

export const NO_GUESSES: Guesses = { findings: [], tiles: [], rowLines: [] };

function withGuessedTiles(outline: Outline, { tiles }: Guesses): Outline {
  const isNew = ({ character }: Tile) => !outline.tiles.some((t) => t.character === character);
  const guessed = tiles.filter(isNew).map((tile) => ({ ...tile, isGuessed: true }));
  return { ...outline, tiles: [...outline.tiles, ...guessed] };
}

export class LiveCheck {
  readonly rulesChosen = new Signal();
  /** About the scene or legend in the editor. A legend's has the findings of a scene that uses it. */
  readonly checked = new Signal<[reports: Record<RuleSet, Report>]>();
  /** About `Workspace.scene`. Every file that it needs, even with `guess`, has been fetched. */
  readonly outlined = new Signal<[result: Outlined]>();
  readonly failed = new Signal<[error: unknown]>();
  private readonly job = new JobRunner(
    (isStale) => this.check(() => isStale() || this.isWaiting || this.linesPending > 0),
    (error) => this.fail(error),
  );
  private drawingMs = 0;
  /** Each line is placed in the text that the one before it has left. */
  private lineQueue: Promise<unknown> = Promise.resolve();
  private linesPending = 0;
  /** Another file was asked for, so findings about the editor's text would mislead. */
  private isWaiting = false;

  constructor(
    private readonly workspace: Workspace,
    readonly checker: Checker,
    public rules: RuleSet,
  ) {
    const { opening, opened, failedToOpen, filesChanged, editor } = workspace;
    opening.listen(() => {
      this.isWaiting = true;
      document.body.ariaBusy = "true";
    });
    failedToOpen.listen(() => (document.body.ariaBusy = "false"));
    for (const signal of [opened, filesChanged, editor.edited]) signal.listen(() => this.request());
  }

  choose(rules: RuleSet): void {
    this.rules = rules;
    this.rulesChosen.emit();
    this.request();
  }

  async usedFiles(): Promise<string[]> {
    this.workspace.save();
    const { project, path } = this.workspace.scene;
    return (await this.checker.check(project, path)).used;
  }

  /** Fixes one finding, or all of them if none is given. */
  async fix(finding?: Finding): Promise<void> {
    const { editor, file } = this.workspace;
    this.workspace.save();
    const { doc } = editor.state;
    const text = await this.checker.fix(file.project, file.path, this.rules, finding);
    if (text !== undefined && doc === editor.state.doc) editor.replace(text);
  }

  /** Adds an element to the editor's file, or replaces the line that gives the same thing. */
  putLine(line: string): Promise<void> {
    const { file } = this.workspace;
    this.linesPending++;
    document.body.ariaBusy = "true";
    const done = this.lineQueue
      .then(() => this.placeAndPut(file, line))
      .finally(() => {
        this.linesPending--;
        if (!this.isWaiting) this.request();
      });
    this.lineQueue = done.catch(() => undefined);
    return done;
  }

  tryLine(line: string): Promise<Trial> {
    const { editor, file } = this.workspace;
    this.workspace.save();
    return tryLine(this.checker, file, this.rules, editor.state.doc, line);
  }

  /** Checks the editor's text again. */
  request(): void {
    this.isWaiting = false;
    document.body.ariaBusy = "true";
    this.job.request();
  }

  private async placeAndPut(file: ProjectFile, line: string): Promise<void> {
    const { workspace } = this;
    while (file === workspace.file) {
      workspace.save();
      const { doc } = workspace.editor.state;
      const placement = await this.checker.place(file.project, file.path, this.rules, line);
      if (doc === workspace.editor.state.doc) return workspace.editor.putLine(placement, line);
    }
  }

  private async check(isStale: () => boolean): Promise<void> {
    if (this.workspace.editor.state.doc.length > LONG_TEXT) await sleep(PAUSE_MS);
    if (isStale()) return;
    this.workspace.save();
    const { project, path } = this.workspace.scene;
    const { file } = this.workspace;
    const result = await this.checker.check(project, path);
    const { reports } = result;
    const shown = isLegend(file.path) ? await this.checkLegend(file, result) : reports;
    if (isStale()) return;
    this.checked.emit(shown);
    // Drawing decodes every texture. If that is slow, wait in case another keystroke follows.
    if (this.drawingMs > QUICK_MS) await sleep(Math.min(this.drawingMs, PAUSE_MS));
    if (!isStale()) await this.outline(reports[this.rules], isStale);
  }

  private async checkLegend({ project, path }: ProjectFile, scene: CheckResult) {
    const { reports } = await this.checker.check(project, path);
    if (project === this.workspace.scene.project && scene.used.includes(path)) {
      for (const rules of RULE_SETS)
        reports[rules] = withSceneFindings(reports[rules], scene.reports[rules]);
    }
    return reports;
  }

  private async outline(report: Report, isStale: () => boolean): Promise<void> {
    const { scene, file, editor } = this.workspace;
    const { checker, rules } = this;
    const started = performance.now();
    const plain = await checker.outline(scene.project, scene.path, rules);
    if (isStale()) return;
    const guesses = report.errors
      ? await checker.guess(scene.project, scene.path, rules)
      : NO_GUESSES;
    const outline = plain && withGuessedTiles(plain, guesses);
    const own = isLegend(file.path)
      ? await checker.outline(file.project, file.path, rules)
      : outline;
    if (isStale()) return;
    editor.view.dispatch({ effects: setOutline.of(own) });
    this.outlined.emit({ scene, report, outline, guesses });
    this.drawingMs = performance.now() - started;
    document.body.ariaBusy = "false";
  }

  private fail(error: unknown): void {
    if (this.isWaiting) return;
    document.body.ariaBusy = "false";
    this.failed.emit(error);
  }
}
