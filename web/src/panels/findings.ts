// The findings: underlined in the text, and listed below it.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { isAbsence, isInFile } from "../check/findings.ts";
import { whereAbsent } from "../check/verdict.ts";
import { byId, element } from "../dom.ts";
import { rangeOf, rangeOfLine } from "../editor/positions.ts";
import type { Finding, GuessedTile, Vocabulary } from "../engine/results.ts";
import type { Workspace } from "../project/workspace.ts";
import { hintOf } from "./absent-files.ts";
import type { GuessNotes } from "./guesses.ts";
import { placeLink, shownPath } from "./places.ts";

/** The page has a button for that. */
const FIX_OFFER = ", or run check --fix";

export const helpOf = (finding: Finding): string => finding.help.replace(FIX_OFFER, "");

export class FindingsPanel {
  private readonly list = byId("findings", HTMLElement);
  private readonly fixAll = byId("fix-all", HTMLButtonElement);
  private findings: Finding[] = [];

  /** `fix` takes one finding, or none to fix them all. */
  constructor(
    private readonly workspace: Workspace,
    private readonly vocabulary: Vocabulary,
    private readonly guesses: GuessNotes,
    private readonly fix: (finding?: Finding) => void,
  ) {
    this.fixAll.onclick = () => fix();
  }

  show(findings: Finding[], isInWholeFolder: boolean): void {
    const { editor } = this.workspace;
    this.findings = findings.filter((finding) => !isAbsence(finding));
    const diagnostics = findings.flatMap((each) => this.diagnostic(each, isInWholeFolder) ?? []);
    editor.view.dispatch(setDiagnostics(editor.state, diagnostics));
    this.fixAll.hidden = !findings.some((finding) => this.isFixable(finding));
    this.showList();
  }

  /** Each guessed character is offered once: at its first finding, or else after them all. */
  showList(): void {
    const offered = new Set<GuessedTile>();
    const items = this.findings.map((finding) => {
      const tile = this.guesses.tileOf(finding);
      if (!tile) return this.item(finding, this.guesses.noteOn(finding));
      const isFirst = !offered.has(tile);
      offered.add(tile);
      return this.item(finding, isFirst ? this.guesses.chooser(tile) : "");
    });
    const others = items.length > 0 ? this.guesses.tiles.filter((tile) => !offered.has(tile)) : [];
    this.list.replaceChildren(...items);
    byId("guessed", HTMLElement).replaceChildren(...others.map((tile) => this.guessedItem(tile)));
  }

  private isHere(finding: Finding): boolean {
    return isInFile(finding, this.workspace.file.path);
  }

  private isFixable(finding: Finding): boolean {
    return this.isHere(finding) && finding.hasFix === true;
  }

  private explanation({ code }: Finding): HTMLElement {
    const rule = this.vocabulary.rules.find((each) => each.code === code);
    const parts = rule ? `${rule.summary}. ${rule.reason}`.split("`") : [];
    return element(
      "span",
      {},
      ...parts.map((part, i) => (i % 2 ? element("code", {}, part) : part)),
    );
  }

  /** A finding of another file is marked on the line that leads there, if there is one. */
  private diagnostic(finding: Finding, isInWholeFolder: boolean): Diagnostic | undefined {
    const { doc } = this.workspace.editor.state;
    const { absentPath, leadingLine } = finding;
    const isHere = this.isHere(finding);
    const range = isHere ? rangeOf(doc, finding) : leadingLine && rangeOfLine(doc, leadingLine);
    if (!range) return undefined;
    const message = absentPath
      ? `${shownPath(absentPath)} is ${whereAbsent(isInWholeFolder)}`
      : finding.message;
    return {
      ...range,
      severity: absentPath && !isInWholeFolder ? "info" : finding.severity,
      ...(absentPath ? {} : { source: finding.code }),
      message,
      actions: this.isFixable(finding) ? [{ name: "Fix", apply: () => this.fix(finding) }] : [],
      renderMessage: () => this.tooltip(finding, message),
    };
  }

  private tooltip(finding: Finding, message: string): HTMLElement {
    const elsewhere = this.isHere(finding) ? finding.cause : finding;
    const tile = this.guesses.tileOf(finding);
    return element(
      "span",
      { className: "advice" },
      elsewhere ? placeLink(this.workspace, elsewhere) : "",
      element("b", {}, message),
      element(
        "span",
        {},
        isAbsence(finding) ? hintOf(finding) || "drop it on the page" : helpOf(finding),
      ),
      tile ? this.guesses.chooser(tile) : this.guesses.noteOn(finding),
      isAbsence(finding) ? "" : element("small", {}, this.explanation(finding)),
    );
  }

  private item(finding: Finding, guess: HTMLElement | ""): HTMLElement {
    const { code, message, cause } = finding;
    const place = placeLink(this.workspace, finding);
    const fixButton = element(
      "button",
      { className: "fix", onclick: () => this.fix(finding) },
      "Fix",
    );
    // A file's name needs more room than the first column has.
    return element(
      "li",
      { className: finding.severity },
      this.isHere(finding) ? place : "",
      element(
        "div",
        {},
        this.isHere(finding) ? "" : place,
        element("b", {}, message),
        element("p", {}, helpOf(finding)),
        cause ? placeLink(this.workspace, cause) : "",
        guess,
        element("details", {}, element("summary", {}, code), this.explanation(finding)),
      ),
      this.isFixable(finding) ? fixButton : "",
    );
  }

  private guessedItem(tile: GuessedTile): HTMLElement {
    const { line, column, character } = tile;
    const place = { file: this.workspace.file.path, line, column, endColumn: column + 1 };
    const title = element("b", {}, `'${character}' in the map is guessed`);
    return element(
      "li",
      { className: "absent" },
      placeLink(this.workspace, place),
      element("div", {}, title, this.guesses.chooser(tile)),
    );
  }
}
