// Changes files as a step that can be undone, and says so.
import type { FileStep } from "../project/file-history.ts";
import type { Project } from "../project/project.ts";
import type { Changes } from "../project/store.ts";
import type { Workspace } from "../project/workspace.ts";
import { showError, showToast } from "./toasts.ts";

const toasts = new WeakMap<FileStep, HTMLElement>();

export function undoStep(workspace: Workspace, step: FileStep): void {
  const { project, openPath, before } = step;
  toasts.get(step)?.remove();
  workspace.save();
  const { backups } = workspace.history.undo(step);
  showToast(`Undone.${backups > 0 ? " What had changed since is kept under Files." : ""}`, "good");
  const isBack = before.some(([path]) => path === openPath) && project.has(openPath);
  const isOpen = workspace.file.project === project && workspace.file.path === openPath;
  if (isBack && !isOpen) workspace.open(project, openPath).catch(showError);
}

/**
 * `changes` is called once the editor's text is saved, so that it sees the files as they are.
 * `note` follows the description in the toast, but not in the list of steps.
 */
export function applyStep(
  workspace: Workspace,
  project: Project,
  description: string,
  changes: () => Changes,
  note = "",
): void {
  workspace.save();
  const openPath = workspace.file.path;
  const step = workspace.history.apply({ description, project, openPath, after: changes() });
  toasts.set(
    step,
    showToast(description + note, "good", { label: "Undo", run: () => undoStep(workspace, step) }),
  );
}
