// A badge for each rule set shows its verdict, and is the switch that chooses it.
import { byId, element } from "../dom.ts";
import { RULE_SETS, type Report, type RuleSet } from "../engine/results.ts";
import { pluralize } from "./toasts.ts";

const PURPOSES: Record<RuleSet, string> = {
  default: "For playing: whatever has one clear meaning",
  subject: "The mandatory part of today's assignment",
  strict: "XPM files beside the scene, bare colours and one connected floor",
  flood: "Programs that split lines on spaces and flood-fill from the player",
};

export class RuleSetsPanel {
  private readonly verdicts = new Map<RuleSet, HTMLElement>();

  constructor(chosen: RuleSet, onChoose: (rules: RuleSet) => void) {
    for (const rules of RULE_SETS) {
      const verdict = element("small", {}, "checking");
      const radio = element("input", {
        type: "radio",
        name: "rules",
        value: rules,
        checked: rules === chosen,
        onchange: () => onChoose(rules),
      });
      const label = element("label", { title: PURPOSES[rules] }, radio, `${rules} `, verdict);
      byId("rules", HTMLElement).append(label);
      this.verdicts.set(rules, verdict);
    }
  }

  show(reports: Record<RuleSet, Report>): void {
    for (const [rules, verdict] of this.verdicts) {
      const { errors, warnings } = reports[rules];
      verdict.className = errors ? "error" : warnings ? "warning" : "valid";
      verdict.textContent =
        errors + warnings > 0 ? pluralize(errors || warnings, verdict.className) : "valid";
    }
  }
}
