// Connects the panels that show what the checker finds.
import { lacksFileInFolder } from "../check/findings.ts";
import { NO_GUESSES, type LiveCheck } from "../check/live-check.ts";
import { verdictOf, type Subject } from "../check/verdict.ts";
import type { Report, Vocabulary } from "../engine/results.ts";
import { isLegend } from "../project/file-names.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { AbsentFilesPanel } from "./absent-files.ts";
import { ElementsPanel } from "./elements.ts";
import { FindingsPanel } from "./findings.ts";
import { GuessNotes } from "./guesses.ts";
import { attachLineEndsNotice } from "./line-ends.ts";
import { LineTesterPanel } from "./line-tester.ts";
import { shownPath } from "./places.ts";
import { RuleSetsPanel } from "./rule-sets.ts";
import { SummaryPanel } from "./summary.ts";
import { dismissFetchErrors, showError } from "./toasts.ts";

const subjectOf = ({ project, path }: ProjectFile, report: Report): Subject => ({
  noun: isLegend(path) ? "legend" : "scene",
  isInWholeFolder: lacksFileInFolder(project, report.findings),
});

export function attachChecking(workspace: Workspace, check: LiveCheck, words: Vocabulary): void {
  const summary = new SummaryPanel();
  const ruleSets = new RuleSetsPanel(check.rules, (chosen) => check.choose(chosen));
  const guesses = new GuessNotes(workspace, check, words);
  const findings = new FindingsPanel(
    workspace,
    words,
    guesses,
    (one) => void check.fix(one).catch(showError),
  );
  const absentFiles = new AbsentFilesPanel(workspace);
  const elements = new ElementsPanel(
    workspace,
    words,
    (line) => void check.putLine(line).catch(showError),
  );
  const lineTester = new LineTesterPanel(workspace, check);
  attachLineEndsNotice(workspace.editor, words);

  check.checked.listen((reports) => {
    const report = reports[check.rules];
    const subject = subjectOf(workspace.file, report);
    summary.show(verdictOf(report, subject));
    ruleSets.show(reports, subject);
    findings.show(report.findings, subject.isInWholeFolder);
    absentFiles.show(report.findings, subject.isInWholeFolder);
  });
  check.outlined.listen((outlined) => {
    elements.show(outlined, lacksFileInFolder(outlined.scene.project, outlined.report.findings));
    lineTester.refresh();
    // A guessed character is declared in its scene, so a legend is shown without guesses.
    if (guesses.update(isLegend(workspace.file.path) ? NO_GUESSES : outlined.guesses))
      findings.showList();
  });

  const clear = (badge: string) => {
    guesses.update(NO_GUESSES);
    ruleSets.clear(badge);
    findings.show([], false);
    absentFiles.show([], false);
    elements.clear();
    lineTester.clear();
  };
  for (const signal of [workspace.opening, workspace.opened]) {
    signal.listen(({ path }) => {
      clear("checking");
      summary.showWaiting(`Checking ${shownPath(path)}…`);
    });
  }
  check.outlined.listen(dismissFetchErrors);
  workspace.failedToOpen.listen(({ project, path }) => {
    clear("not checked");
    summary.showFailure(`${shownPath(path)} could not be opened`, [
      ["Try again", () => void workspace.open(project, path).catch(showError)],
      [
        "Go back",
        () => void workspace.open(workspace.file.project, workspace.file.path).catch(showError),
      ],
    ]);
  });
  check.failed.listen((error) => {
    clear("not checked");
    summary.showFailure(`${shownPath(workspace.file.path)} could not be checked`, [
      ["Try again", () => check.request()],
    ]);
    showError(error);
  });
}
