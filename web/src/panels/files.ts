// Files in and out: dropping, choosing, downloading, and share links.
import { byId } from "../dom.ts";
import type { Playground } from "../playground.ts";
import { download } from "../project/download.ts";
import {
  filesFromPicker,
  filesFromDrop,
  readInputFiles,
  type InputFiles,
} from "../project/drop.ts";
import { planImport } from "../project/import.ts";
import { MAX_LINK_LENGTH } from "../project/limits.ts";
import { linkFragment, readFragment } from "../project/share-link.ts";
import { fetchBundled } from "../project/project.ts";
import { pluralize, showToast, showError } from "./toasts.ts";

async function importFiles(page: Playground, inputFiles: InputFiles): Promise<void> {
  const { files, refusals } = await readInputFiles(inputFiles);
  for (const refusal of refusals) showToast(refusal);
  if (files.length === 0) return;
  const text = page.editor.state.doc.toString();
  const plan = await planImport(page.store, files, { ...page.scene, text });
  page.writeFiles(plan.project, plan.files);
  if (plan.scene) await page.open(plan.project, plan.scene);
  else page.refresh();
  const scenes = plan.project.name && plan.scene ? plan.project.scenes().length : 0;
  const what = files.length === 1 ? plan.files[0]?.[0] : pluralize(files.length, "file");
  showToast(
    `Added ${what}.${scenes > 1 ? ` Its ${scenes} scenes are in the list above.` : ""}`,
    "good",
  );
}

async function share(page: Playground): Promise<void> {
  const used = await page.usedFiles();
  const { project, path } = page.scene;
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

/** The link's scene gets a free path, so that it overwrites no other scene. */
export async function openLink(page: Playground): Promise<boolean> {
  const fragment = location.hash;
  if (fragment === "") return false;
  // Remove the fragment, or a reload would open the link's text instead of the edited one.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const { home } = page.store;
    const { path, bytes } = await readFragment(fragment);
    const place = await home.freePathFor(path, bytes);
    if (!home.fileSystem.find(place)) page.writeFiles(home, [[place, bytes]]);
    await page.open(home, place);
    showToast(`The link's scene is open as ${place}.`, "good");
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

async function revert(page: Playground): Promise<void> {
  const { scene } = page;
  const original = new TextDecoder().decode(await fetchBundled(scene.path));
  if (page.scene === scene) page.editor.replace(original);
}

/** Removes the scene, or its whole project if that was imported as a folder. */
async function remove({ store, scene: { project, path } }: Playground): Promise<void> {
  const isLoose = project === store.home;
  const what = isLoose ? path : `the folder ${project.name}`;
  if (!confirm(`Remove ${what} from this browser, with your edits to it?`)) return;
  await store.remove(project, isLoose ? [path] : [...project.own]);
  location.reload();
}

function attachDrop(page: Playground): void {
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
      .then((inputFiles) => importFiles(page, inputFiles))
      .catch(showError);
  });
}

export function attachFiles(page: Playground): void {
  attachDrop(page);
  addEventListener("hashchange", () => void openLink(page));
  for (const kind of ["files", "folder"]) {
    const input = byId(`${kind}-input`, HTMLInputElement);
    byId(`open-${kind}`, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => {
      if (input.files) importFiles(page, filesFromPicker(input.files)).catch(showError);
      input.value = "";
    };
  }
  const actions: Record<string, () => Promise<void>> = {
    share: () => share(page),
    "share-copy": copyLink,
    download: async () => download(page.scene.project, page.scene.path, await page.usedFiles()),
    revert: () => revert(page),
    remove: () => remove(page),
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id, HTMLButtonElement).onclick = () => act().catch(showError);
  }
}
