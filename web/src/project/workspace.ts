// The file in the editor: opening it, and saving its edits.
import { byId } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import { folderOf } from "../engine/file-system.ts";
import type { Vocabulary } from "../engine/results.ts";
import { showToast } from "../panels/toasts.ts";
import { Signal } from "../signal.ts";
import type { Project } from "./project.ts";
import { asStockPath, isInStock } from "./stock.ts";
import type { Files, ProjectStore } from "./store.ts";

export interface ProjectFile {
  project: Project;
  path: string;
}

export const isLegend = (path: string): boolean => /\.legend$/i.test(path);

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
  readonly editor: Editor;
  /** The scene or legend in the editor. */
  file: ProjectFile;
  /** The scene that was opened last. It stays on show while a legend is edited. */
  scene: ProjectFile;
  private isEdited = false;
  private openCount = 0;

  constructor(
    readonly store: ProjectStore,
    vocabulary: Vocabulary,
  ) {
    this.file = this.scene = { project: store.home, path: "" };
    this.editor = new Editor(byId("editor", HTMLElement), vocabulary, () => this.pathsFromFile());
    this.editor.edited.listen(() => (this.isEdited = true));
    addEventListener("pagehide", () => this.save());
  }

  async open(project: Project, path: string): Promise<void> {
    const serial = ++this.openCount;
    const file = { project, path };
    this.save();
    this.opening.emit(file);
    const bytes = await project.read(path).catch((error: unknown) => {
      if (serial === this.openCount) this.failedToOpen.emit(file);
      throw error;
    });
    if (serial !== this.openCount) return;
    this.save();
    this.file = file;
    if (!isLegend(path)) this.scene = file;
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    this.editor.open(this.editor.createState(text));
    document.title = `${path} · cub3D playground`;
    this.opened.emit(file);
  }

  writeFiles(project: Project, files: Files): void {
    this.store.write(project, files).catch(() => {
      showToast("This browser will not keep your work. Download it before you leave.");
    });
  }

  /** Writes the editor's text to its project, if it has changed. */
  save(): void {
    if (!this.isEdited) return;
    this.isEdited = false;
    const bytes = new TextEncoder().encode(this.editor.state.doc.toString());
    this.writeFiles(this.file.project, [[this.file.path, bytes]]);
    this.saved.emit();
  }

  private pathsFromFile(): string[] {
    const folder = folderOf(this.file.path);
    const up = folder.replace(/[^/]+/g, "..");
    return [...this.file.project.fileSystem.files.keys()].map((path) => {
      if (isInStock(path)) return asStockPath(path);
      return path.startsWith(folder) ? path.slice(folder.length) : up + path;
    });
  }
}
