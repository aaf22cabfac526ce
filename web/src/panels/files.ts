// Files on their way in, by drops, the file dialogs and links, and the controls that manage them.
import { byId } from "../dom.ts";
import { filesFromDrop, filesFromPicker, type InputFiles } from "../project/drop.ts";
import type { Workspace } from "../project/workspace.ts";
import { attachFileActions } from "./file-actions.ts";
import { FileListDialog } from "./file-list.ts";
import { importFrom } from "./importing.ts";
import { openLink } from "./links.ts";
import { attachPastedScene } from "./pasted-scene.ts";
import { attachStorageStatus } from "./storage-status.ts";
import { showError } from "./toasts.ts";

/** With `wantedPath`, a path as the library looked for it, a single file goes there whatever its name. */
export function importFiles(
  workspace: Workspace,
  inputFiles: InputFiles,
  wantedPath?: string,
): Promise<void> {
  return importFrom(workspace, () => inputFiles, wantedPath);
}

function attachDrop(workspace: Workspace): void {
  const highlight = (is: boolean) => document.body.classList.toggle("dropping", is);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  // While capturing, since a panel may take the drop for itself.
  addEventListener("drop", () => highlight(false), { capture: true });
  addEventListener("drop", (event) => {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    importFrom(workspace, (onProgress) => filesFromDrop(transfer, onProgress)).catch(showError);
  });
}

function attachDialogs(workspace: Workspace): void {
  for (const kind of ["files", "folder"]) {
    const input = byId(`${kind}-input`, HTMLInputElement);
    byId(`open-${kind}`, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => {
      if (input.files?.length)
        importFiles(workspace, filesFromPicker(input.files)).catch(showError);
      input.value = "";
    };
  }
}

export function attachFiles(workspace: Workspace): void {
  attachDrop(workspace);
  attachDialogs(workspace);
  attachPastedScene(workspace);
  attachFileActions(workspace);
  new FileListDialog(workspace);
  attachStorageStatus(workspace);
  addEventListener("hashchange", () => void openLink(workspace));
}
