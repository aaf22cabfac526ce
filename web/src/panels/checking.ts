// Connects the panels that show what the checker finds.
import type { LiveCheck } from "../check/live-check.ts";
import type { Vocabulary } from "../engine/results.ts";
import type { Workspace } from "../project/workspace.ts";
import { ElementsPanel } from "./elements.ts";
import { FindingsPanel } from "./findings.ts";
import { LineTesterPanel } from "./line-tester.ts";
import { RuleSetsPanel } from "./rule-sets.ts";
import { showError } from "./toasts.ts";

export function attachChecking(workspace: Workspace, check: LiveCheck, words: Vocabulary): void {
  const { editor } = workspace;
  const elements = new ElementsPanel(editor, words);
  const ruleSets = new RuleSetsPanel(check.rules, (chosen) => check.choose(chosen));
  const findings = new FindingsPanel(editor, words, (one) => void check.fix(one).catch(showError));
  const lineTester = new LineTesterPanel(
    (line) => {
      const { project, path } = workspace.scene;
      return check.checker.tryLine(project, path, check.rules, line);
    },
    (line) => elements.insertLine(line),
  );
  for (const signal of [workspace.opened, workspace.filesChanged, check.rulesChosen]) {
    signal.listen(() => lineTester.refresh());
  }
  check.checked.listen((reports) => {
    ruleSets.show(reports);
    findings.show(reports[check.rules], workspace.file.path);
  });
  check.outlined.listen(({ scene, report, outline }) => {
    elements.show(outline?.elements ?? [], report.findings, scene.path);
  });
  check.failed.listen(showError);
}
