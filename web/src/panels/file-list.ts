// The Files dialog: the user's files in the open project, their backups, and the steps to undo.
import { byId, element } from "../dom.ts";
import { backupsFor } from "../project/file-history.ts";
import { comparePaths, isLegend, isScene, parseBackupPath } from "../project/file-names.ts";
import type { Project } from "../project/project.ts";
import { asStockPath } from "../project/stock.ts";
import type { Changes } from "../project/store.ts";
import type { Workspace } from "../project/workspace.ts";
import { applyStep, undoStep } from "./file-steps.ts";
import { ask } from "./question.ts";
import { showError } from "./toasts.ts";

function formatSize(bytes: number): string {
  if (bytes < 1 << 10) return `${bytes} B`;
  return bytes < 1 << 20
    ? `${Math.round(bytes / 1024)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

function row(name: string, detail: string, actions: Record<string, () => unknown>): HTMLElement {
  const buttons = Object.entries(actions).map(([label, onclick]) =>
    element("button", { ariaLabel: `${label}: ${name}`, onclick }, label),
  );
  return element("li", {}, element("span", {}, name, element("small", {}, detail)), ...buttons);
}

export class FileListDialog {
  private readonly dialog = byId("files-dialog", HTMLDialogElement);

  constructor(private readonly workspace: Workspace) {
    byId("files-open", HTMLButtonElement).onclick = () => {
      workspace.save();
      this.dialog.showModal();
      this.refresh();
    };
    workspace.store.changed.listen(() => this.refresh());
    workspace.opened.listen(() => this.refresh());
  }

  private refresh(): void {
    if (!this.dialog.open) return;
    const { file, history } = this.workspace;
    const { project } = file;
    const hadFocus = this.dialog.contains(document.activeElement);
    const paths = [...project.own].sort(comparePaths);
    const backups = paths.filter((path) => parseBackupPath(path));
    const files = paths.filter((path) => !parseBackupPath(path));
    byId("files-title", HTMLElement).textContent =
      `Your files in ${project.name || "the examples"}`;
    byId("files-none", HTMLElement).hidden = paths.length > 0;
    this.fill(
      "own",
      files.map((path) => this.fileRow(project, path)),
    );
    this.fill(
      "backups",
      backups.map((path) => this.backupRow(project, path)),
    );
    this.fill(
      "steps",
      history.steps
        .toReversed()
        .map((step) =>
          row(step.description, step.project.name, { Undo: () => undoStep(this.workspace, step) }),
        ),
    );
    if (hadFocus && !this.dialog.contains(document.activeElement))
      byId("files-close", HTMLElement).focus();
  }

  private fill(name: string, rows: HTMLElement[]): void {
    const part = byId(`files-${name}`, HTMLElement);
    part.hidden = rows.length === 0;
    part.querySelector("ul")?.replaceChildren(...rows);
  }

  private fileRow(project: Project, path: string): HTMLElement {
    const size = formatSize(project.ownBytes(path)?.length ?? 0);
    const open = () => {
      this.dialog.close();
      this.workspace.open(project, path).catch(showError);
    };
    // A scene is removed from the editor's bar, which knows what goes with it.
    if (isScene(path)) return row(asStockPath(path), size, { Open: open });
    const detail = project.bundled.has(path) ? `${size}, in place of the page's own` : size;
    return row(asStockPath(path), detail, {
      ...(isLegend(path) ? { Open: open } : {}),
      Remove: () => this.remove(project, path, asStockPath(path)),
    });
  }

  private backupRow(project: Project, path: string): HTMLElement {
    const { original, number } = parseBackupPath(path) ?? { original: path, number: 0 };
    const name = `${asStockPath(original)}, version ${number}`;
    const restore = (): Changes => {
      const restored: Changes = [[original, project.ownBytes(path)]];
      return [...restored, ...backupsFor(project, restored), [path, undefined]];
    };
    return row(name, formatSize(project.ownBytes(path)?.length ?? 0), {
      Restore: () => applyStep(this.workspace, project, `Restored ${name}.`, restore),
      Remove: () => this.remove(project, path, name),
    });
  }

  private async remove(project: Project, path: string, name: string): Promise<void> {
    const text = "It goes from this browser. Nothing on your disk is touched.";
    if (!(await ask(`Remove ${name}?`, text, { file: "Remove" }))) return;
    applyStep(this.workspace, project, `Removed ${name}.`, () => [[path, undefined]]);
  }
}
