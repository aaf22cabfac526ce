// Share: a link that holds the scene's text, and what its receiver will see differently.
import type { Batch } from "../worker/batch.ts";
import { byId } from "../dom.ts";
import { isOutsideRoot, nameOf } from "../engine/file-system.ts";
import { showToast } from "../panels/toasts.ts";
import { areEqual } from "../project/bytes.ts";
import { MAX_LINK_LENGTH } from "../project/limits.ts";
import type { Project } from "../project/project.ts";
import { linkFragment } from "../project/share-link.ts";
import type { ProjectFile } from "../project/workspace.ts";
import { takeInventory } from "./inventory.ts";
import { noteElement, noteOnFiles, type Note } from "./notes.ts";
import { borrowedFiles } from "./origins.ts";

/** The receiver's page has the files of `examples`, as they came. */
async function notesOnLink(batch: Batch, scene: ProjectFile, examples: Project) {
  const { project, path } = scene;
  const { bundled } = examples;
  const { files, absent } = await takeInventory(batch, [path]);
  const own = files.filter((each) => each !== path && project.own.has(each));
  const missing: string[] = [];
  const replaced: string[] = [];
  for (const [written, lookup] of absent) {
    (bundled.has(written) || bundled.has(lookup) ? replaced : missing).push(written);
  }
  for (const each of own.filter((file) => bundled.has(file))) {
    if (!areEqual(project.ownBytes(each), await examples.readOriginal(each))) replaced.push(each);
  }
  return [
    ...noteOnFiles(
      "error",
      "Left behind",
      "Your own files cannot travel in a link. To send them too, use Download or Publish.",
      own.filter((each) => !bundled.has(each)),
    ),
    ...noteOnFiles(
      "error",
      "Missing",
      "Named, but not on this page, and so not on the receiver's.",
      missing,
    ),
    ...noteOnFiles(
      "warning",
      "Will differ",
      "The receiver gets the playground's files of these names, and not yours.",
      replaced,
    ),
    ...noteOnFiles(
      "info",
      "From the playground",
      "Like you, the receiver sees the playground's files of these names. They may not be the " +
        "ones you mean.",
      borrowedFiles(project, path, files),
    ),
  ];
}

function noteOnFailure(error: unknown): Note[] {
  const reason = error instanceof Error ? error.message : String(error);
  const text = `${reason} The link works, but no file of yours travels with it.`;
  return [{ level: "warning", heading: "The scene's files could not be listed", text, items: [] }];
}

export async function share(batch: Batch, scene: ProjectFile, examples: Project): Promise<void> {
  const path = isOutsideRoot(scene.path) ? nameOf(scene.path) : scene.path;
  const fragment = await linkFragment({ path, bytes: await scene.project.read(scene.path) });
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error("This scene is too large for a link. Download it instead.");
  }
  const notes = await notesOnLink(batch, scene, examples).catch(noteOnFailure);
  byId("share-title", HTMLElement).textContent = `Share ${nameOf(path)}`;
  byId("share-warning", HTMLElement).replaceChildren(...notes.map(noteElement));
  const link = byId("share-link", HTMLInputElement);
  link.value = new URL(fragment, location.href).href;
  byId("share-dialog", HTMLDialogElement).showModal();
  link.select();
}

export async function copyLink(): Promise<void> {
  if (!isSecureContext) throw new Error("This page may not copy. Select the link and copy it.");
  await navigator.clipboard.writeText(byId("share-link", HTMLInputElement).value);
  byId("share-dialog", HTMLDialogElement).close();
  showToast("The link is copied.", "good");
}
