// Work on its way out: downloads and share links.
import type { LiveCheck } from "../check/live-check.ts";
import { byId } from "../dom.ts";
import { download } from "../project/download.ts";
import { MAX_LINK_LENGTH } from "../project/limits.ts";
import { linkFragment } from "../project/share-link.ts";
import type { Workspace } from "../project/workspace.ts";
import { pluralize, showToast, showError } from "./toasts.ts";

async function share(workspace: Workspace, check: LiveCheck): Promise<void> {
  const used = await check.usedFiles();
  const { project, path } = workspace.scene;
  const fragment = await linkFragment({ path, bytes: await project.read(path) });
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error("This scene is too large for a link. Download it instead.");
  }
  const left = used.filter((each) => each !== path && project.own.has(each));
  const names = left.slice(0, 4).join(", ") + (left.length > 4 ? " and more" : "");
  byId("share-warning", HTMLElement).textContent =
    left.length > 0
      ? `The link carries only the text. ${pluralize(left.length, "file")} of yours cannot travel ` +
        `with it: ${names}. To send everything, use Download.`
      : "";
  const link = byId("share-link", HTMLInputElement);
  link.value = new URL(fragment, location.href).href;
  byId("share-dialog", HTMLDialogElement).showModal();
  link.select();
}

async function copyLink(): Promise<void> {
  if (!isSecureContext) throw new Error("This page may not copy. Select the link and copy it.");
  await navigator.clipboard.writeText(byId("share-link", HTMLInputElement).value);
  byId("share-dialog", HTMLDialogElement).close();
  showToast("The link is copied.", "good");
}

export function attachExport(workspace: Workspace, check: LiveCheck): void {
  const actions: Record<string, () => Promise<void>> = {
    share: () => share(workspace, check),
    "share-copy": copyLink,
    download: async () => {
      const { project, path } = workspace.scene;
      await download(project, path, await check.usedFiles());
    },
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id, HTMLButtonElement).onclick = () => act().catch(showError);
  }
}
