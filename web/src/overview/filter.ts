// The overview's filter: some words, and a kind of verdict. Each kind shows its count.
import { byId, element } from "../dom.ts";
import { Signal } from "../signal.ts";
import { VERDICT_CLASSES, type Card } from "./card.ts";
import { VERDICT_KINDS, type VerdictKind } from "./verdict.ts";

type Choice = VerdictKind | "all";

const LABELS: Record<Choice, string> = {
  all: "All",
  valid: "Valid",
  absent: "Files absent",
  faulty: "Faulty",
};

export class Filter {
  readonly changed = new Signal();
  private readonly search = byId("overview-search", HTMLInputElement);
  private readonly choices = (["all", ...VERDICT_KINDS] as const).map((kind) => ({
    kind,
    radio: element("input", { type: "radio", name: "overview-kind", value: kind }),
    count: element("b", { className: kind === "all" ? "" : VERDICT_CLASSES[kind] }),
  }));

  constructor() {
    const group = byId("overview-kinds", HTMLElement);
    for (const { kind, radio, count } of this.choices) {
      group.append(element("label", {}, radio, count, ` ${LABELS[kind]}`));
    }
    this.search.oninput = group.onchange = () => this.changed.emit();
  }

  clear(): void {
    this.search.value = "";
    for (const { kind, radio } of this.choices) radio.checked = kind === "all";
  }

  /** Hides the cards that do not match. */
  apply(cards: Card[]): void {
    const words = this.search.value.toLowerCase().split(/\s+/);
    const isOfKind = (card: Card, kind?: Choice) => kind === "all" || card.verdict?.kind === kind;
    const chosen = this.choices.find(({ radio }) => radio.checked)?.kind;
    const matching = new Set(cards.filter((card) => card.matches(words)));
    for (const card of cards) {
      const isHidden = !matching.has(card) || !isOfKind(card, chosen);
      if (card.item.hidden !== isHidden) card.item.hidden = isHidden;
    }
    for (const { kind, count } of this.choices) {
      count.textContent = String([...matching].filter((card) => isOfKind(card, kind)).length);
    }
  }
}
