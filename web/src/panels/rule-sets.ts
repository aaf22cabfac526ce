// A badge for each rule set shows its verdict, and is the switch that chooses it.
import { verdictOf, type Subject } from "../check/verdict.ts";
import { byId, element } from "../dom.ts";
import { RULE_SETS, type Report, type RuleSet } from "../engine/results.ts";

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

  show(reports: Record<RuleSet, Report>, subject: Subject): void {
    for (const [rules, node] of this.verdicts) {
      const { style, badge, summary } = verdictOf(reports[rules], subject);
      Object.assign(node, { className: style, textContent: badge });
      node.parentElement?.setAttribute("title", `${PURPOSES[rules]}\n${summary}`);
    }
  }

  clear(words: string): void {
    for (const [rules, node] of this.verdicts) {
      Object.assign(node, { className: "", textContent: words });
      node.parentElement?.setAttribute("title", PURPOSES[rules]);
    }
  }
}
