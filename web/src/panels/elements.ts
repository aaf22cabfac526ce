// The scene's six required elements, each with its state, its look, and its value to edit.
import { isAbsence, isInFile, lacksLegend } from "../check/findings.ts";
import type { Outlined } from "../check/live-check.ts";
import { byId, element } from "../dom.ts";
import type { Report, SceneElement, Vocabulary } from "../engine/results.ts";
import { cssColor, thumbnailCanvas } from "../map/tile-icons.ts";
import { isLegend } from "../project/file-names.ts";
import type { Workspace } from "../project/workspace.ts";
import { shownPath } from "./places.ts";
import { showError } from "./toasts.ts";

const NAMES = ["North wall", "South wall", "West wall", "East wall", "Floor", "Ceiling"];

const channelsOf = (css: string) => [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16));

type State = [style: string, word: string, why: string];

function stateOf({ file, line }: SceneElement, report: Report, isInWholeFolder: boolean): State {
  if (!line) return lacksLegend(report) ? ["absent", "unknown", ""] : ["error", "missing", ""];
  const own = report.findings.filter((each) => each.file === file && each.line === line);
  const fault = own.find((each) => each.severity === "error" && !isAbsence(each));
  const warning = own.find(({ severity }) => severity === "warning");
  if (fault) return ["error", "faulty", fault.message];
  if (!own.some(isAbsence)) return [warning ? "warning" : "valid", "valid", warning?.message ?? ""];
  return [isInWholeFolder ? "error" : "absent", "no file", warning?.message ?? ""];
}

class Row {
  readonly node: HTMLElement;
  private readonly swatch = element("span", { className: "swatch" });
  private readonly state = element("small");
  private readonly why = element("p");
  private readonly value: HTMLInputElement;
  private readonly picker: HTMLInputElement | undefined;

  constructor(
    readonly identifier: string,
    name: string,
    private readonly example: string,
    private readonly putLine: (line: string) => void,
  ) {
    this.value = element("input", { ariaLabel: name, spellcheck: false, autocapitalize: "off" });
    this.value.oninput = () => this.set(this.value.value);
    if (example.includes(",")) {
      const picker = element("input", { type: "color", ariaLabel: `${name} colour` });
      picker.onchange = () => this.set(channelsOf(picker.value).join(","));
      this.picker = picker;
    }
    this.swatch.append(element("canvas"), this.picker ?? "");
    const label = element("b", { title: name }, identifier);
    this.node = element("li", {}, this.swatch, label, this.value, this.state, this.why);
    this.node.dataset.element = identifier;
    this.clear();
  }

  clear(): void {
    this.value.value = this.value.placeholder = "";
    this.showState({ identifier: this.identifier }, ["", "", ""], false);
  }

  /** `isHere` says whether the editor's file is the one that gives the element. */
  show(given: SceneElement, state: State, isHere: boolean, isInLegend: boolean): void {
    const { file = "", value = "" } = given;
    if (this.value !== document.activeElement) this.value.value = isHere ? value : "";
    this.value.placeholder = file && !isHere ? `in ${shownPath(file)}` : this.example;
    // A scene's new line replaces a legend's, but a legend's would not replace the scene's.
    this.showState(given, state, isHere || !isInLegend);
  }

  private set(value: string): void {
    this.putLine(`${this.identifier} ${value}`);
  }

  private showState(given: SceneElement, [style, word, why]: State, isEditable: boolean): void {
    Object.assign(this.state, { className: style, textContent: word });
    this.why.textContent = why;
    this.swatch.firstChild?.replaceWith(thumbnailCanvas(given));
    const color = given.color === undefined || style === "error" ? "" : cssColor(given.color);
    this.swatch.style.backgroundColor = color;
    this.value.disabled = !isEditable;
    if (this.picker)
      Object.assign(this.picker, { value: color || "#808080", disabled: !isEditable });
  }
}

export class ElementsPanel {
  private readonly rows: Row[];
  private readonly sceneLink = byId("header-scene", HTMLButtonElement);

  constructor(
    private readonly workspace: Workspace,
    vocabulary: Vocabulary,
    putLine: (line: string) => void,
  ) {
    this.rows = vocabulary.elements
      .slice(0, NAMES.length)
      .map(({ identifier, example }, i) => new Row(identifier, NAMES[i] ?? "", example, putLine));
    byId("elements", HTMLElement).append(...this.rows.map((row) => row.node));
    this.sceneLink.onclick = () =>
      void workspace.open(workspace.scene.project, workspace.scene.path).catch(showError);
  }

  show({ scene, outline, report }: Outlined, isInWholeFolder: boolean): void {
    const { file } = this.workspace;
    this.sceneLink.hidden = !isLegend(file.path);
    this.sceneLink.textContent = `Back to ${shownPath(scene.path)}`;
    const isHere = (given: SceneElement) =>
      file.project === scene.project && isInFile({ file: given.file ?? "" }, file.path);
    const isUnread = !outline && !report.findings.some(({ code }) => code === "scene-empty");
    this.rows.forEach((row, i) => {
      if (isUnread) return row.clear();
      const given = outline?.elements[i] ?? { identifier: row.identifier };
      row.show(given, stateOf(given, report, isInWholeFolder), isHere(given), isLegend(file.path));
    });
  }

  clear(): void {
    this.sceneLink.hidden = true;
    for (const row of this.rows) row.clear();
  }
}
