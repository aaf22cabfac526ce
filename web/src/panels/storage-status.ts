// Saves the work when the page may go, and tells the user what happens in the browser's storage.
import { byId } from "../dom.ts";
import type { Workspace } from "../project/workspace.ts";
import { showToast } from "./toasts.ts";

function explain(failure: unknown): string {
  const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
  return isFull
    ? "This browser's storage is full, so your latest work is not saved. Download it, or remove a project."
    : "This browser will not keep your work. Download it before you leave.";
}

function attachLeaving(workspace: Workspace): void {
  const secure = () => {
    workspace.save();
    return workspace.store.queue.journal();
  };
  addEventListener("beforeunload", (event) => {
    if (!secure()) event.preventDefault();
  });
  // A phone may end a hidden page without any other event.
  addEventListener("pagehide", secure);
  document.addEventListener("visibilitychange", () => document.hidden && secure());
}

function attachFailure({ store: { queue } }: Workspace): void {
  const badge = byId("unsaved", HTMLButtonElement);
  let warning: HTMLElement | undefined;
  const warn = () => (warning = showToast(explain(queue.failure)));
  const show = () => {
    const isFailing = queue.failure !== undefined;
    if (isFailing === !badge.hidden) return;
    badge.hidden = !isFailing;
    warning?.remove();
    if (isFailing) warn();
    else showToast("Your work is saved again.", "good");
  };
  badge.onclick = warn;
  queue.statusChanged.listen(show);
  show();
}

export function attachStorageStatus(workspace: Workspace): void {
  const { store } = workspace;
  attachLeaving(workspace);
  attachFailure(workspace);
  store.changed.listen((project, paths, isRemote) => {
    const { file } = workspace;
    const isGone = project === file.project && paths.includes(file.path) && !project.has(file.path);
    const name = project.own.size === 0 && project.name ? project.name : file.path;
    if (isRemote && isGone) showToast(`${name} was removed in another tab.`);
  });
}
