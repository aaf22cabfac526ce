// Files on their way in: drops, the file dialogs and share links. Also Revert and Remove.
import { byId } from "../dom.ts";
import { normalizePath } from "../engine/file-system.ts";
import {
  filesFromPicker,
  filesFromDrop,
  readInputFiles,
  type InputFiles,
} from "../project/drop.ts";
import { planImport, type ImportPlan } from "../project/import.ts";
import { readFragment } from "../project/share-link.ts";
import { fetchBundled } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { pluralize, showToast, showError } from "./toasts.ts";

/** With `wantedPath`, a path as the library looked for it, a single file goes there whatever its name. */
export async function importFiles(
  workspace: Workspace,
  inputFiles: InputFiles,
  wantedPath?: string,
): Promise<void> {
  const { files, refusals } = await readInputFiles(inputFiles);
  for (const refusal of refusals) showToast(refusal);
  if (files.length === 0) return;
  const text = workspace.editor.state.doc.toString();
  const [only] = files.length === 1 ? files : [];
  const plan: ImportPlan =
    only && wantedPath !== undefined
      ? {
          project: workspace.scene.project,
          files: [[normalizePath(wantedPath), only[1]]],
          scene: undefined,
        }
      : await planImport(workspace.store, files, { ...workspace.scene, text });
  workspace.writeFiles(plan.project, plan.files);
  if (plan.scene) await workspace.open(plan.project, plan.scene);
  else workspace.filesChanged.emit();
  if (
    plan.files.filter(([path]) => /\.cub$/i.test(path)).length > 1 ||
    (plan.scene && plan.project.name)
  )
    workspace.folderOpened.emit(plan.project);
  const scenes = plan.project.name && plan.scene ? plan.project.scenes().length : 0;
  const what = files.length === 1 ? plan.files[0]?.[0] : pluralize(files.length, "file");
  showToast(
    `Added ${what}.${scenes > 1 ? ` Its ${scenes} scenes are in the list above.` : ""}`,
    "good",
  );
}

/** The link's scene gets a free path, so that it overwrites no other scene. */
export async function openLink(workspace: Workspace): Promise<boolean> {
  const fragment = location.hash;
  if (fragment === "") return false;
  // Remove the fragment, or a reload would open the link's text instead of the edited one.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const { home } = workspace.store;
    const { path, bytes } = await readFragment(fragment);
    const place = await home.freePathFor(path, bytes);
    if (!home.fileSystem.find(place)) workspace.writeFiles(home, [[place, bytes]]);
    await workspace.open(home, place);
    showToast(`The link's scene is open as ${place}.`, "good");
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

async function revert(workspace: Workspace): Promise<void> {
  const { scene } = workspace;
  const original = new TextDecoder().decode(await fetchBundled(scene.path));
  if (workspace.scene === scene) workspace.editor.replace(original);
}

/** Removes the scene, or its whole project if that was imported as a folder. */
async function remove({ store, scene: { project, path } }: Workspace): Promise<void> {
  const isLoose = project === store.home;
  const what = isLoose ? path : `the folder ${project.name}`;
  if (!confirm(`Remove ${what} from this browser, with your edits to it?`)) return;
  await store.remove(project, isLoose ? [path] : [...project.own]);
  location.reload();
}

function attachDrop(workspace: Workspace): void {
  const highlight = (is: boolean) => document.body.classList.toggle("dropping", is);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    filesFromDrop(event.dataTransfer)
      .then((inputFiles) => importFiles(workspace, inputFiles))
      .catch(showError);
  });
}

export function attachFiles(workspace: Workspace): void {
  attachDrop(workspace);
  const showActions = () => {
    const { project, path } = workspace.file;
    byId("revert", HTMLElement).hidden = !project.bundled.has(path) || !project.own.has(path);
    byId("remove", HTMLElement).hidden = project.bundled.has(path);
  };
  workspace.opened.listen(showActions);
  workspace.saved.listen(showActions);
  addEventListener("hashchange", () => void openLink(workspace));
  for (const kind of ["files", "folder"]) {
    const input = byId(`${kind}-input`, HTMLInputElement);
    byId(`open-${kind}`, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => {
      if (input.files) importFiles(workspace, filesFromPicker(input.files)).catch(showError);
      input.value = "";
    };
  }
  const actions: Record<string, () => Promise<void>> = {
    revert: () => revert(workspace),
    remove: () => remove(workspace),
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id, HTMLButtonElement).onclick = () => act().catch(showError);
  }
}
