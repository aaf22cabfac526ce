// The file in the editor: opening it, saving its edits, and following changes to it.
import { StateEffect, type EditorState, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { byId } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import { folderOf } from "../engine/file-system.ts";
import type { Vocabulary } from "../engine/results.ts";
import { showError, showToast } from "../panels/toasts.ts";
import { Signal } from "../signal.ts";
import { areEqual, decodeText, encodeText, isUtf8 } from "./bytes.ts";
import { EditorStates } from "./editor-states.ts";
import { backupsFor, FileHistory } from "./file-history.ts";
import { isLegend, parseBackupPath } from "./file-names.ts";
import { FIRST_VISIT } from "./last-opened.ts";
import type { Project } from "./project.ts";
import { scenesUsing } from "./references.ts";
import { asStockPath, isInStock } from "./stock.ts";
import type { Changes, ProjectStore } from "./store.ts";

export interface ProjectFile {
  project: Project;
  path: string;
}

/** The longest that an edit stays unsaved, should the typing never pause. */
const SAVE_MS = 2000;

export class Workspace {
  /** A file is asked for. Until it has opened, or failed to, the editor holds the one before it. */
  readonly opening = new Signal<[file: ProjectFile]>();
  readonly opened = new Signal<[file: ProjectFile]>();
  readonly failedToOpen = new Signal<[file: ProjectFile]>();
  /** The editor's text has been written to its project. */
  readonly saved = new Signal();
  /** Other files of the open project have changed. */
  readonly filesChanged = new Signal();
  /** A folder, or several scenes at once, has been imported and its first scene opened. */
  readonly folderOpened = new Signal<[project: Project]>();
  /** Text has been pasted into the editor, and is not saved yet. */
  readonly pasted = new Signal<[paste: Transaction]>();
  readonly editor: Editor;
  readonly history: FileHistory;
  /** The scene or legend in the editor. */
  file: ProjectFile;
  /** The scene that was opened last. It stays on show while a legend is edited. */
  scene: ProjectFile;
  private readonly states = new EditorStates();
  private isEdited = false;
  private isSaving = false;
  /** The file has bytes that are not UTF-8, which the editor's text lacks. */
  private hasStrayBytes = false;
  private saveTimer: number | undefined;
  private openCount = 0;

  constructor(
    readonly store: ProjectStore,
    vocabulary: Vocabulary,
  ) {
    this.file = this.scene = { project: store.home, path: "" };
    this.history = new FileHistory(store);
    this.editor = new Editor(byId("editor", HTMLElement), vocabulary, () => this.pathsFromFile());
    this.editor.edited.listen(() => {
      this.isEdited = true;
      this.saveTimer ??= setTimeout(() => this.save(), SAVE_MS);
    });
    store.syncing.listen(() => this.save());
    store.changed.listen((project, paths) => {
      if (project === this.file.project && !this.isSaving) this.follow(paths);
    });
  }

  /** With a legend, `scene` is the one to show if it uses that legend. */
  async open(project: Project, path: string, scene = this.scene): Promise<void> {
    const serial = ++this.openCount;
    const file = { project, path };
    this.save();
    this.opening.emit(file);
    try {
      await project.read(path);
      const shown = isLegend(path) ? await this.sceneFor(file, scene) : file;
      if (serial !== this.openCount) return;
      this.save();
      this.load(file);
      this.enter(file, shown);
    } catch (error) {
      if (serial === this.openCount) this.failedToOpen.emit(file);
      throw error;
    }
  }

  /** Writes the editor's text to its project, if it has changed. */
  save(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    if (this.isEdited) this.write(this.editor.state.doc.toString());
  }

  /** The editor's text and history become a new scene's. The file that it held goes back to `left`. */
  moveText(scene: ProjectFile, left: EditorState): void {
    this.openCount++;
    this.write(left.doc.toString());
    this.states.keep(this.file.project, this.file.path, { state: left });
    this.store.write(scene.project, [[scene.path, encodeText(this.editor.state.doc.toString())]]);
    this.opening.emit(scene);
    this.enter(scene, scene);
  }

  private write(text: string): void {
    const { project, path } = this.file;
    const bytes = encodeText(text);
    // An example that is as it came is not the user's.
    const isOriginal = project === this.store.home && project.isOriginal(path, bytes);
    const changes: Changes = [[path, isOriginal ? undefined : bytes]];
    this.isEdited = false;
    if (!areEqual(project.ownBytes(path), changes[0]?.[1])) {
      if (this.hasStrayBytes) changes.push(...this.backUpStrayBytes(changes));
      this.isSaving = true;
      try {
        this.store.write(project, changes);
      } finally {
        this.isSaving = false;
      }
    }
    this.saved.emit();
  }

  private backUpStrayBytes(changes: Changes): Changes {
    this.hasStrayBytes = false;
    showToast(
      `${this.file.path} had bytes that are not UTF-8, and this edit replaces them by \uFFFD. ` +
        "The file as it came is kept under Files.",
    );
    return backupsFor(this.file.project, changes);
  }

  /** The file must have been fetched. */
  private textOf({ project, path }: ProjectFile): string {
    const bytes = project.fileSystem.find(path)?.bytes;
    if (!bytes) throw new Error(`There is no ${path}.`);
    const text = decodeText(bytes);
    this.hasStrayBytes = text.includes("\uFFFD") && !isUtf8(bytes);
    return text;
  }

  private load(file: ProjectFile): void {
    const text = this.textOf(file);
    const { state, view } = this.editor;
    this.states.keep(this.file.project, this.file.path, { state, scroll: view.scrollSnapshot() });
    const kept = this.states.find(file.project, file.path, text);
    this.editor.open(kept?.state ?? this.createState(text));
    if (kept?.scroll) view.dispatch({ effects: kept.scroll });
  }

  private createState(text: string): EditorState {
    const listener = EditorView.updateListener.of(({ transactions }) => {
      const paste = transactions.find((each) => each.isUserEvent("input.paste"));
      if (paste) this.pasted.emit(paste);
    });
    return this.editor.createState(text).update({ effects: StateEffect.appendConfig.of(listener) })
      .state;
  }

  private enter(file: ProjectFile, scene: ProjectFile): void {
    this.file = file;
    this.scene = scene;
    document.title = `${file.path} · cub3D playground`;
    this.opened.emit(file);
  }

  /** A scene that uses the legend, and `preferred` if it can be. */
  private async sceneFor(
    { project, path }: ProjectFile,
    preferred: ProjectFile,
  ): Promise<ProjectFile> {
    const isNear = preferred.project === project && project.has(preferred.path);
    if (isNear && (await scenesUsing(project, [preferred.path], [path])).length > 0)
      return preferred;
    const scenes = project.scenes();
    const [user] = await scenesUsing(project, scenes, [path]);
    const chosen = user ?? (isNear ? undefined : scenes[0]);
    return chosen === undefined ? preferred : { project, path: chosen };
  }

  /** Files of the open project have changed, and not through the editor. */
  private follow(paths: string[]): void {
    const { project, path } = this.file;
    const isListed = this.store.projects.has(project.id);
    if (!isListed || !project.has(path) || !project.has(this.scene.path)) {
      const scenes = isListed ? [this.scene.path, ...project.scenes()] : [];
      const next = scenes.find((each) => project.has(each));
      const opened = next ? this.open(project, next) : this.open(this.store.home, FIRST_VISIT.path);
      opened.catch(showError);
      return;
    }
    if (paths.includes(path)) this.reload();
    this.filesChanged.emit();
  }

  /** Shows the file's new bytes, as one step of its undo history. */
  private reload(): void {
    const { project, path } = this.file;
    const file = project.fileSystem.find(path);
    if (file && file.bytes.length < file.size) {
      this.open(project, path).catch(showError);
      return;
    }
    this.editor.replace(this.textOf(this.file));
    this.isEdited = false;
  }

  private pathsFromFile(): string[] {
    const folder = folderOf(this.file.path);
    const up = folder.replace(/[^/]+/g, "..");
    const paths = [...this.file.project.fileSystem.files.keys()];
    return paths
      .filter((path) => !parseBackupPath(path))
      .map((path) => {
        if (isInStock(path)) return asStockPath(path);
        if (path.startsWith("/")) return path;
        return path.startsWith(folder) ? path.slice(folder.length) : up + path;
      });
  }
}
