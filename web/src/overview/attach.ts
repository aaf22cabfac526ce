// Opens and closes the overview, and gives its buttons their work.
import { Batch } from "../worker/batch.ts";
import type { LiveCheck } from "../check/live-check.ts";
import { byId } from "../dom.ts";
import { attachAction } from "../export/action.ts";
import { download } from "../export/download.ts";
import { showError } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { Overview } from "./overview.ts";

async function downloadAll(project: Project, batch: Batch): Promise<void> {
  const sources = project.scenes().filter((path) => project.own.has(path));
  const title = project.name || "examples";
  await download(batch, { project, title, sources, isWhole: true }).finally(() => batch.close());
}

export function attachOverview(
  workspace: Workspace,
  check: LiveCheck,
  module: WebAssembly.Module,
): void {
  const overview = new Overview(module);
  const opener = byId("overview-open", HTMLButtonElement);
  const downloader = byId("overview-download", HTMLButtonElement);
  const open = (project: Project) => {
    workspace.save();
    downloader.hidden = project.own.size === 0;
    overview.open(project, check.rules, workspace.scene.path);
  };
  opener.onclick = () => {
    open(workspace.file.project);
    overview.scrollTo(workspace.scene.path);
  };
  workspace.folderOpened.listen((project) => {
    if (project.scenes().length > 1) open(project);
  });
  workspace.filesChanged.listen(() => {
    if (overview.project) open(overview.project);
  });
  workspace.opening.listen(() => overview.close());
  for (const signal of [workspace.opened, workspace.filesChanged]) {
    signal.listen(() => (opener.hidden = workspace.file.project.scenes().length < 2));
  }
  overview.chosen.listen((project, path) => void workspace.open(project, path).catch(showError));

  byId("overview-close", HTMLButtonElement).onclick = () => overview.close();
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog:modal")) overview.close();
  });
  attachAction(downloader, async () => {
    const { project } = overview;
    if (project) await downloadAll(project, new Batch(project, check.rules, module));
  });
}
