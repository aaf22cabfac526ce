// A scene that is pasted over an example is the user's, so it moves to a project of its own.
import type { Transaction } from "@codemirror/state";
import { folderOf, normalizePath } from "../engine/file-system.ts";
import { encodeText } from "../project/bytes.ts";
import { isScene } from "../project/file-names.ts";
import { assetsToCopy } from "../project/import.ts";
import { writtenPaths } from "../project/references.ts";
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
  changes.iterGaps((from, _, length) => (leftOver += startState.sliceDoc(from, from + length)));
  return lines >= 3 && leftOver.trim().length <= MAX_LEFT_OVER;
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

export function attachPastedScene(workspace: Workspace): void {
  workspace.pasted.listen((paste) => {
    const { project, path } = workspace.file;
    const isExample =
      project === workspace.store.home && project.bundled.has(path) && isScene(path);
    if (isExample && replacesAll(paste)) moveOut(workspace, paste).catch(showError);
  });
}
