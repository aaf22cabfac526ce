// Work on its way out: Download, Publish and Share.
import { Batch } from "../worker/batch.ts";
import type { LiveCheck } from "../check/live-check.ts";
import { byId } from "../dom.ts";
import { attachAction } from "../export/action.ts";
import { download } from "../export/download.ts";
import { copyLink, share } from "../export/share.ts";
import type { Project } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { publish } from "../publish/publish.ts";

export function attachExport(
  workspace: Workspace,
  check: LiveCheck,
  module: WebAssembly.Module,
): void {
  const withBatch = (project: Project, work: (batch: Batch) => Promise<void>) => {
    workspace.save();
    const batch = new Batch(project, check.rules, module);
    return work(batch).finally(() => batch.close());
  };
  const actions: Record<string, () => Promise<void>> = {
    download: () => {
      // A legend in the editor goes along with the scene on show, which need not use it yet.
      const { scene, file } = workspace;
      const { project } = file;
      const title = scene.project === project ? scene.path : file.path;
      const sources = [...new Set([title, file.path])];
      return withBatch(project, (batch) =>
        download(batch, { project, title, sources, isWhole: false }),
      );
    },
    publish: () => {
      const { scene } = workspace;
      return withBatch(scene.project, (batch) => publish(batch, scene));
    },
    share: () => {
      const { scene, store } = workspace;
      return withBatch(scene.project, (batch) => share(batch, scene, store.home));
    },
    "share-copy": copyLink,
  };
  for (const [id, work] of Object.entries(actions)) attachAction(byId(id, HTMLButtonElement), work);
}
