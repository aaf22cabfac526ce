// Checks one line as it is typed, without changing the scene.
import { byId, element } from "../dom.ts";
import type { Finding } from "../engine/results.ts";
import { helpOf } from "./findings.ts";
import { showError } from "./toasts.ts";

export class LineTesterPanel {
  private readonly input = byId("trial", HTMLInputElement);
  private readonly result = byId("trial-result", HTMLElement);
  private readonly use = byId("trial-use", HTMLButtonElement);

  constructor(
    private readonly check: (line: string) => Promise<Finding[] | "row">,
    insertLine: (line: string) => void,
  ) {
    this.input.oninput = () => this.refresh();
    byId("trial-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      insertLine(this.input.value);
      this.input.value = "";
      this.refresh();
    };
  }

  refresh(): void {
    const line = this.input.value;
    this.use.disabled = true;
    if (line.trim() === "") return this.result.replaceChildren();
    this.check(line).then(
      (findings) => line === this.input.value && this.show(findings),
      showError,
    );
  }

  private show(findings: Finding[] | "row"): void {
    const fails = findings === "row" || findings.some(({ severity }) => severity === "error");
    const reasons =
      findings === "row"
        ? ["this is a row of a map, not an element"]
        : findings.map((each) => `${each.message}: ${helpOf(each)}`);
    this.use.disabled = fails;
    this.result.replaceChildren(
      element("b", { className: fails ? "error" : "valid" }, fails ? "It fails" : "It passes"),
      ...reasons.map((reason) => element("p", {}, reason)),
    );
    if (document.activeElement === this.input) this.result.scrollIntoView({ block: "nearest" });
  }
}
