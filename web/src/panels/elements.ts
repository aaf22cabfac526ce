// The six required elements, each with its state, its thumbnail or colour, and its value to edit.
import { byId, element } from "../dom.ts";
import { firstWord, type Editor } from "../editor/editor.ts";
import type { Finding, SceneElement, Vocabulary } from "../engine/results.ts";
import { cssColor, thumbnailCanvas } from "../map/tile-icons.ts";
import { asStockPath } from "../project/stock.ts";

const NAMES = ["North wall", "South wall", "West wall", "East wall", "Floor", "Ceiling"];

const channelsOf = (css: string) => [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16));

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
    private readonly editor: Editor,
  ) {
    this.value = element("input", { ariaLabel: name, spellcheck: false });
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
  }

  private set(value: string): void {
    this.editor.setLine(this.identifier, `${this.identifier} ${value}`);
  }

  show(given: SceneElement | undefined, findings: Finding[], path: string): void {
    const own = findings.filter(({ file, line }) => file === given?.file && line === given.line);
    const worst = own.find(({ severity }) => severity === "error") ?? own[0];
    const isInLegend = given?.file !== undefined && given.file !== path;
    const line = isInLegend ? undefined : given?.line;
    this.state.className = given?.line ? (worst?.severity ?? "valid") : "error";
    this.state.textContent = !given?.line
      ? "missing"
      : worst?.severity === "error"
        ? "faulty"
        : "valid";
    this.why.textContent = worst?.message ?? "";

    const written = line ? this.editor.state.doc.line(line).text.trim() : "";
    if (this.value !== document.activeElement) {
      this.value.value = written.replace(/^\S+\s*/, "");
    }
    // Typing here gives the scene a line of its own, which replaces the legend's.
    this.value.placeholder = isInLegend ? `in ${asStockPath(given?.file ?? "")}` : this.example;
    this.swatch.firstChild?.replaceWith(thumbnailCanvas(given ?? {}));
    const color =
      given?.color === undefined || worst?.severity === "error" ? "" : cssColor(given.color);
    this.swatch.style.backgroundColor = color;
    if (this.picker) this.picker.value = color || "#808080";
  }
}

export class ElementsPanel {
  private readonly rows: Row[];

  constructor(
    private readonly editor: Editor,
    vocabulary: Vocabulary,
  ) {
    this.rows = vocabulary.elements
      .slice(0, NAMES.length)
      .map(({ identifier, example }, i) => new Row(identifier, NAMES[i] ?? "", example, editor));
    byId("elements", HTMLElement).append(...this.rows.map((row) => row.node));
  }

  show(elements: SceneElement[], findings: Finding[], path: string): void {
    this.rows.forEach((row, i) => row.show(elements[i], findings, path));
  }

  /** Puts a line in the scene, in place of the required element that it gives, if any. */
  insertLine(text: string): void {
    const row = this.rows.find(({ identifier }) => identifier === firstWord(text));
    this.editor.setLine(row?.identifier, text);
  }
}
