// Judges one line as it is typed, where Use would put it, without changing the text.
import { isAbsence, isInFile, lacksFileInFolder } from "../check/findings.ts";
import { JobRunner } from "../check/job-runner.ts";
import type { LiveCheck } from "../check/live-check.ts";
import type { Trial } from "../check/trial.ts";
import { whereAbsent } from "../check/verdict.ts";
import { byId, element } from "../dom.ts";
import type { Finding } from "../engine/results.ts";
import type { Workspace } from "../project/workspace.ts";
import { hintOf } from "./absent-files.ts";
import { helpOf } from "./findings.ts";
import { shownPath } from "./places.ts";
import { showError } from "./toasts.ts";

const MAX_REASONS = 4;

export class LineTesterPanel {
  private readonly input = byId("trial", HTMLInputElement);
  private readonly result = byId("trial-result", HTMLElement);
  private readonly use = byId("trial-use", HTMLButtonElement);
  private readonly job = new JobRunner((isStale) => this.judge(isStale), showError);
  /** Whether the editor's text has a verdict. */
  private isReady = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly check: LiveCheck,
  ) {
    this.input.oninput = () => {
      this.use.disabled = true;
      this.job.request();
    };
    byId("trial-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      const line = this.input.value.trim();
      this.use.disabled = true;
      check.putLine(line).then(() => {
        if (this.input.value.trim() === line) this.input.value = "";
        this.job.request();
      }, showError);
    };
  }

  /** Call it when the editor's text has been checked. */
  refresh(): void {
    this.isReady = true;
    this.use.title = `Put it in ${shownPath(this.workspace.file.path)}`;
    this.job.request();
  }

  clear(): void {
    this.isReady = false;
    this.use.disabled = true;
    this.job.request();
  }

  private async judge(isStale: () => boolean): Promise<void> {
    const line = this.input.value.trim();
    if (line === "" || !this.isReady) return this.result.replaceChildren();
    const trial = await this.check.tryLine(line);
    if (!isStale()) this.show(trial);
  }

  private reason(finding: Finding, isOwn: boolean, isInWholeFolder: boolean): string {
    const { absentPath, file, line, message } = finding;
    const isHere = isInFile(finding, this.workspace.file.path);
    const place = !isHere ? `${shownPath(file)}, line ${line}: ` : isOwn ? "" : "elsewhere, ";
    if (!absentPath) return `${place}${message}: ${helpOf(finding)}`;
    const absence = `${place}${shownPath(absentPath)} is ${whereAbsent(isInWholeFolder)}`;
    return [absence, hintOf(finding)].filter(Boolean).join(": ");
  }

  private show({ placement, isRow, own, caused }: Trial): void {
    const isInWholeFolder = lacksFileInFolder(this.workspace.file.project, own);
    const errors = [...own, ...caused].filter(({ severity }) => severity === "error");
    const fails = isRow || errors.some((each) => isInWholeFolder || !isAbsence(each));
    const [style, verdict] = fails
      ? ["error", "It fails"]
      : errors.length > 0
        ? ["absent", "It has no fault, but lacks a file"]
        : ["valid", "It passes"];
    const reasons = isRow
      ? ["this is a row of a map, not an element"]
      : [...own, ...caused].map((each, i) => this.reason(each, i < own.length, isInWholeFolder));
    const more = reasons.length - MAX_REASONS;
    const file = shownPath(this.workspace.file.path);
    const effect = placement.replaces
      ? `Use replaces line ${placement.replaces} of ${file}.`
      : `Use adds it to ${file}.`;
    this.use.disabled = fails;
    this.result.replaceChildren(
      element("b", { className: style }, verdict),
      ...reasons.slice(0, MAX_REASONS).map((reason) => element("p", {}, reason)),
      more > 0 ? element("p", {}, `and ${more} more`) : "",
      fails ? "" : element("small", {}, effect),
    );
    if (document.activeElement === this.input) this.result.scrollIntoView({ block: "nearest" });
  }
}
