// A paste over the whole text. Over an example, the pasted scene moves to a project of its own.
// Over a file of the user's, the text that it replaces gets a backup.
import type { Transaction } from "@codemirror/state";
import { folderOf, normalizePath } from "../engine/file-system.ts";
import { encodeText } from "../project/bytes.ts";
import { freeBackupPath, isScene } from "../project/file-names.ts";
import { assetsToCopy } from "../project/import.ts";
import { writtenPaths } from "../project/references.ts";
import { STARTER_SCENE } from "../project/starter.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { showError, showToast } from "./toasts.ts";

const NAME = "pasted.cub";
/** A selection made by dragging may miss a few characters at its ends. */
const MAX_LEFT_OVER = 8;

/** Whether several lines took the place of the whole text. */
function replacesAll({ changes, startState }: Transaction): boolean {
  let lines = 0;
  let leftOver = "";
  changes.iterChanges((_fromA, _toA, _fromB, _toB, inserted) => (lines += inserted.lines));
  if (lines < 3) return false;
  changes.iterGaps((from, _, length) => (leftOver += startState.sliceDoc(from, from + length)));
  return leftOver.trim().length <= MAX_LEFT_OVER;
}

/** The example's folder, if the text names a file that only that folder has. */
function folderFor({ project, path }: ProjectFile, text: string): string {
  const folder = folderOf(path);
  const has = (each: string) => project.has(normalizePath(each));
  return writtenPaths(encodeText(text)).some((each) => has(folder + each) && !has(each))
    ? folder
    : "";
}

async function moveOut(workspace: Workspace, { startState, newDoc }: Transaction): Promise<void> {
  const { store, file } = workspace;
  const path = folderFor(file, newDoc.toString()) + NAME;
  const project = store.create("loose", NAME);
  const wasCleared = startState.doc.toString().trim().length <= MAX_LEFT_OVER;
  workspace.moveText({ project, path }, startState);
  // Clearing the example was only a step towards the paste.
  if (wasCleared) store.write(file.project, [[file.path, undefined]]);
  showToast(
    `Your text is a scene of its own, ${project.name}. ${file.path} is still there.`,
    "good",
  );
  const copies = await assetsToCopy(file.project, project);
  if (copies.length > 0) store.write(project, copies);
}

function backUp({ store, file: { project, path } }: Workspace, text: string): void {
  if (text.trim() === "" || text === STARTER_SCENE) return;
  store.write(project, [[freeBackupPath(path, (each) => project.has(each)), encodeText(text)]]);
  showToast(`The text that ${path} had before is kept under Files.`, "good");
}

export function attachPastedScene(workspace: Workspace): void {
  workspace.pasted.listen((paste) => {
    if (!replacesAll(paste) || paste.newDoc.eq(paste.startState.doc)) return;
    const { project, path } = workspace.file;
    const isExample =
      project === workspace.store.home && project.bundled.has(path) && isScene(path);
    if (isExample) moveOut(workspace, paste).catch(showError);
    else if (project.own.has(path)) backUp(workspace, paste.startState.doc.toString());
  });
}
