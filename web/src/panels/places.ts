// Links to places in the editor's file, and in other files.
import { isInFile } from "../check/findings.ts";
import { element } from "../dom.ts";
import { rangeOf } from "../editor/positions.ts";
import { normalizePath } from "../engine/file-system.ts";
import type { FileRange } from "../engine/results.ts";
import { asStockPath } from "../project/stock.ts";
import type { Workspace } from "../project/workspace.ts";
import { showError } from "./toasts.ts";

export const shownPath = (path: string): string => asStockPath(normalizePath(path));

/** Opens the place's file, unless it is open, and selects the place. */
export async function goTo(
  workspace: Workspace,
  place: FileRange,
  project = workspace.file.project,
): Promise<void> {
  const isOpen = () => workspace.file.project === project && isInFile(place, workspace.file.path);
  if (!isOpen()) await workspace.open(project, normalizePath(place.file));
  if (isOpen()) workspace.editor.select(rangeOf(workspace.editor.state.doc, place));
}

export function placeLink(workspace: Workspace, place: FileRange): HTMLButtonElement {
  const file = isInFile(place, workspace.file.path) ? "" : shownPath(place.file);
  return element(
    "button",
    {
      className: file ? "place elsewhere" : "place",
      title: file ? `Open ${file} at line ${place.line}` : `Go to line ${place.line}`,
      onclick: () => void goTo(workspace, place).catch(showError),
    },
    `${file && `${file}:`}${place.line}:${place.column}`,
  );
}
