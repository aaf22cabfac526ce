// Connects the panels. Each edit is saved, then checked, and only then drawn.
import { Checker } from "./check/checker.ts";
import { JobRunner } from "./check/job-runner.ts";
import { byId } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { setOutline } from "./editor/outline.ts";
import type { Finding, Report, RuleSet, Vocabulary } from "./engine/results.ts";
import { folderOf } from "./engine/file-system.ts";
import type { Engine } from "./engine/engine.ts";
import { Game } from "./engine/game.ts";
import { MapPanel } from "./map/panel.ts";
import { ElementsPanel } from "./panels/elements.ts";
import { FindingsPanel } from "./panels/findings.ts";
import { showToast, showError } from "./panels/toasts.ts";
import { RuleSetsPanel } from "./panels/rule-sets.ts";
import { ScenePicker } from "./panels/scene-picker.ts";
import { LineTesterPanel } from "./panels/line-tester.ts";
import { saveLastOpened } from "./project/last-opened.ts";
import type { Project } from "./project/project.ts";
import { asStockPath, isInStock } from "./project/stock.ts";
import type { Files, ProjectStore } from "./project/store.ts";
import { View } from "./view/view.ts";

/** A text of more characters than this is checked only when the typing pauses. */
const LONG_TEXT = 300_000;
const PAUSE_MS = 300;
const QUICK_MS = 40;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Playground {
  readonly editor: Editor;
  scene: { project: Project; path: string };
  private readonly checker: Checker;
  private readonly panels;
  private readonly checkJob = new JobRunner(
    (isStale) => this.check(isStale),
    (e) => this.fail(e),
  );
  private isEdited = false;
  private openCount = 0;
  private drawingMs = 0;

  constructor(
    module: WebAssembly.Module,
    engine: Engine,
    readonly store: ProjectStore,
    private rules: RuleSet,
  ) {
    this.scene = { project: store.home, path: "" };
    this.checker = new Checker(module);
    const vocabulary = engine.query("vocabulary") as Vocabulary;
    const editor = (this.editor = new Editor(byId("editor", HTMLElement), vocabulary, {
      paths: () => this.pathsFromScene(),
      onEdit: () => this.onEdit(),
    }));
    const map = new MapPanel(editor);
    const elements = new ElementsPanel(editor, vocabulary);
    this.panels = {
      map,
      elements,
      rules: new RuleSetsPanel(rules, (chosen) => this.choose(chosen)),
      scenes: new ScenePicker(
        store,
        (project, path) => void this.open(project, path).catch(showError),
      ),
      findings: new FindingsPanel(
        editor,
        vocabulary,
        (finding) => void this.fix(finding).catch(showError),
      ),
      lineTester: new LineTesterPanel(
        (line) => this.checker.tryLine(this.scene.project, this.scene.path, this.rules, line),
        (line) => elements.insertLine(line),
      ),
      view: new View(new Game(engine), {
        onViewCone: (viewCone) => {
          map.mapCanvas.viewCone = viewCone;
          map.mapCanvas.redrawOverlay();
        },
        onLevelChange: (path) => void this.open(this.scene.project, path).catch(showError),
      }),
    };
    addEventListener("pagehide", () => this.save());
  }

  async open(project: Project, path: string): Promise<void> {
    const serial = ++this.openCount;
    this.save();
    const bytes = await project.read(path);
    if (serial !== this.openCount) return;
    this.save();
    this.scene = { project, path };
    this.editor.open(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
    this.panels.map.mapCanvas.camera.isFitting = true;
    this.panels.map.mapCanvas.reread();
    this.panels.view.expect(project, path);
    this.panels.scenes.show(project, path);
    document.title = `${path} · cub3D playground`;
    this.refresh();
  }

  writeFiles(project: Project, files: Files): void {
    this.store.write(project, files).catch(() => {
      showToast("This browser will not keep your work. Download it before you leave.");
    });
  }

  /** Call this when the scene's other files or the rule set have changed. */
  refresh(): void {
    const { project, path } = this.scene;
    saveLastOpened({ project: project.name, path, rules: this.rules });
    this.panels.lineTester.refresh();
    this.requestCheck();
  }

  async usedFiles(): Promise<string[]> {
    this.save();
    return (await this.checker.check(this.scene.project, this.scene.path)).used;
  }

  private choose(rules: RuleSet): void {
    this.rules = rules;
    this.refresh();
  }

  private onEdit(): void {
    this.isEdited = true;
    // A brush stroke must show at once. After typing, the map is redrawn after the findings.
    if (this.editor.view.hasFocus) this.panels.map.mapCanvas.invalidateGrid();
    else this.panels.map.mapCanvas.reread();
    this.requestCheck();
  }

  private requestCheck(): void {
    document.body.ariaBusy = "true";
    this.checkJob.request();
  }

  private save(): void {
    if (!this.isEdited) return;
    this.isEdited = false;
    const bytes = new TextEncoder().encode(this.editor.state.doc.toString());
    this.writeFiles(this.scene.project, [[this.scene.path, bytes]]);
  }

  private async check(isStale: () => boolean): Promise<void> {
    if (this.editor.state.doc.length > LONG_TEXT) await sleep(PAUSE_MS);
    if (isStale()) return;
    this.save();
    const { project, path } = this.scene;
    byId("revert", HTMLElement).hidden = !project.bundled.has(path) || !project.own.has(path);
    byId("remove", HTMLElement).hidden = project.bundled.has(path);
    const { reports } = await this.checker.check(project, path);
    if (isStale()) return;
    this.panels.rules.show(reports);
    this.panels.findings.show(reports[this.rules], path);
    // Drawing decodes every texture. If that is slow, wait in case another keystroke follows.
    if (this.drawingMs > QUICK_MS) await sleep(Math.min(this.drawingMs, PAUSE_MS));
    if (!isStale()) await this.draw(reports[this.rules], isStale);
  }

  private async draw({ errors, findings }: Report, isStale: () => boolean): Promise<void> {
    const { project, path } = this.scene;
    const { elements, map, view } = this.panels;
    const started = performance.now();
    const outline = await this.checker.outline(project, path, this.rules);
    if (isStale()) return;
    this.editor.view.dispatch({ effects: setOutline.of(outline) });
    elements.show(outline?.elements ?? [], findings, path);
    map.mapCanvas.findings = findings.filter(({ file }) => file === path);
    map.showTiles(outline?.tiles ?? map.mapCanvas.icons.tiles);
    if (errors > 0) view.setNotice("The view returns when the errors are corrected.");
    else view.show(project, path, this.rules);
    this.drawingMs = performance.now() - started;
    document.body.ariaBusy = "false";
  }

  private fail(error: unknown): void {
    document.body.ariaBusy = "false";
    this.panels.view.setNotice("The scene could not be checked. The next edit tries again.");
    showError(error);
  }

  private async fix(finding?: Finding): Promise<void> {
    this.save();
    const { doc } = this.editor.state;
    const text = await this.checker.fix(this.scene.project, this.scene.path, this.rules, finding);
    if (text !== undefined && doc === this.editor.state.doc) this.editor.replace(text);
  }

  private pathsFromScene(): string[] {
    const folder = folderOf(this.scene.path);
    const up = folder.replace(/[^/]+/g, "..");
    return [...this.scene.project.fileSystem.files.keys()].map((path) => {
      if (isInStock(path)) return asStockPath(path);
      return path.startsWith(folder) ? path.slice(folder.length) : up + path;
    });
  }
}
