// The findings: underlined in the text, and listed below it.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { byId, element } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { rangeOf } from "../editor/positions.ts";
import type { Finding, Report, Vocabulary } from "../engine/results.ts";
import { asStockPath } from "../project/stock.ts";
import { pluralize } from "./toasts.ts";

/** The library ends its help with this whenever it can fix the fault. */
const FIX_OFFER = ", or run check --fix";

const isFixable = (finding: Finding) => finding.help.includes(FIX_OFFER);
export const helpOf = (finding: Finding): string => finding.help.replace(FIX_OFFER, "");

export class FindingsPanel {
  private readonly list = byId("findings", HTMLElement);
  private readonly fixAll = byId("fix-all", HTMLButtonElement);

  /** `fix` takes one finding, or none to fix them all. */
  constructor(
    private readonly editor: Editor,
    private readonly vocabulary: Vocabulary,
    private readonly fix: (finding?: Finding) => void,
  ) {
    this.fixAll.onclick = () => fix();
  }

  show({ errors, warnings, findings }: Report, path: string): void {
    const diagnostics = findings.map((finding) => this.diagnostic(finding, path));
    this.editor.view.dispatch(setDiagnostics(this.editor.state, diagnostics));
    this.list.replaceChildren(...findings.map((finding) => this.item(finding, path)));
    this.fixAll.hidden = !findings.some(isFixable);
    const hidden = errors + warnings - findings.length;
    const summary = byId("summary", HTMLElement);
    summary.className = errors ? "error" : warnings ? "warning" : "valid";
    summary.textContent = [
      errors ? pluralize(errors, "error") : "The scene is valid",
      ...(warnings ? [pluralize(warnings, "warning")] : []),
      ...(hidden ? [`${hidden} not shown`] : []),
    ].join(", ");
  }

  private explanation({ code }: Finding): string {
    const rule = this.vocabulary.rules.find((each) => each.code === code);
    return rule ? `${rule.summary}. ${rule.reason}` : "";
  }

  private diagnostic(finding: Finding, path: string): Diagnostic {
    const isHere = finding.file === path;
    const message = isHere
      ? finding.message
      : `${asStockPath(finding.file)}:${finding.line}: ${finding.message}`;
    return {
      ...(isHere ? rangeOf(this.editor.state.doc, finding) : { from: 0, to: 0 }),
      severity: finding.severity,
      source: finding.code,
      message,
      actions: isFixable(finding) ? [{ name: "Fix", apply: () => this.fix(finding) }] : [],
      renderMessage: () =>
        element(
          "span",
          { className: "advice" },
          element("b", {}, message),
          element("span", {}, helpOf(finding)),
          element("small", {}, this.explanation(finding)),
        ),
    };
  }

  private item(finding: Finding, path: string): HTMLElement {
    const { file, line, column, code, message } = finding;
    const jump = element(
      "button",
      {
        className: "place",
        disabled: file !== path,
        onclick: () => this.editor.select(rangeOf(this.editor.state.doc, finding)),
      },
      `${file === path ? "" : `${asStockPath(file)}:`}${line}:${column}`,
    );
    const fixButton = element(
      "button",
      { className: "fix", onclick: () => this.fix(finding) },
      "Fix",
    );
    return element(
      "li",
      { className: finding.severity },
      jump,
      element(
        "div",
        {},
        element("b", {}, message),
        element("p", {}, helpOf(finding)),
        element("details", {}, element("summary", {}, code), this.explanation(finding)),
      ),
      isFixable(finding) ? fixButton : "",
    );
  }
}
