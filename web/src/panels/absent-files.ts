// Lists the files that a scene names and the page lacks, and takes them.
import { absentFiles, isAbsence } from "../check/findings.ts";
import { whereAbsent } from "../check/verdict.ts";
import { byId, element } from "../dom.ts";
import type { Finding } from "../engine/results.ts";
import { filesFromPicker } from "../project/drop.ts";
import type { Workspace } from "../project/workspace.ts";
import { importFiles } from "./files.ts";
import { placeLink, shownPath } from "./places.ts";
import { showError } from "./toasts.ts";

/** The library's help when it knows of no similar file. */
const PLAIN_HELP = "correct the path, or put the file there";

export const hintOf = ({ help }: Finding): string => (help === PLAIN_HELP ? "" : help);

export class AbsentFilesPanel {
  private readonly node = byId("absent", HTMLElement);
  private readonly list = byId("absent-files", HTMLElement);
  private readonly input = byId("absent-input", HTMLInputElement);
  private readonly shortcut = byId("absent-show", HTMLButtonElement);
  /** Where the file that is being chosen goes. Without it, each goes where the scene names it. */
  private wantedPath: string | undefined;

  constructor(private readonly workspace: Workspace) {
    const chooseAll = byId("absent-choose", HTMLButtonElement);
    chooseAll.onclick = () => this.choose(undefined);
    this.shortcut.onclick = () => {
      byId("results", HTMLElement).scrollTop = this.node.offsetTop;
      this.choose(undefined);
    };
    this.input.onchange = () => void this.take().catch(showError);
  }

  show(findings: Finding[], isInWholeFolder: boolean): void {
    const absent = absentFiles(findings);
    this.node.hidden = absent.length === 0;
    // Faults come first, and may push the list out of sight.
    this.shortcut.hidden = this.node.hidden || findings.every(isAbsence);
    this.node.className = isInWholeFolder ? "error" : "absent";
    this.node.ariaLabel = `Files that are ${whereAbsent(isInWholeFolder)}`;
    byId("absent-why", HTMLElement).textContent = [
      isInWholeFolder
        ? "Given only this folder, cub3D check calls each an error."
        : "Until then, they cannot be checked.",
      ...(absent.some(({ absentKind }) => absentKind === "legend")
        ? ["Without its legend, only part of the scene can be checked."]
        : []),
    ].join(" ");
    this.list.replaceChildren(...absent.map((finding) => this.item(finding)));
  }

  private choose(wantedPath: string | undefined): void {
    this.wantedPath = wantedPath;
    this.input.multiple = wantedPath === undefined;
    this.input.click();
  }

  private async take(): Promise<void> {
    const files = this.input.files ? filesFromPicker(this.input.files) : [];
    // Otherwise the same file could not be chosen twice in a row.
    this.input.value = "";
    await importFiles(this.workspace, files, this.wantedPath);
  }

  private item(finding: Finding): HTMLElement {
    const path = shownPath(finding.absentPath ?? "");
    const onclick = () => this.choose(finding.absentPath);
    return element(
      "li",
      {},
      placeLink(this.workspace, finding),
      element(
        "div",
        {},
        element("code", { title: finding.message }, path),
        element("p", {}, hintOf(finding)),
      ),
      element("button", { ariaLabel: `Choose a file for ${path}`, onclick }, "Choose…"),
    );
  }
}
