// The overview of a project: a card for each scene, which fills in while the overview is open.
import { Batch } from "../worker/batch.ts";
import { JobRunner } from "../check/job-runner.ts";
import { byId } from "../dom.ts";
import type { RuleSet } from "../engine/results.ts";
import { pluralize, showError } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import { Signal } from "../signal.ts";
import { Backlog } from "./backlog.ts";
import { Card } from "./card.ts";
import { Filter } from "./filter.ts";
import type { VerdictKind } from "./verdict.ts";

/** What the cards describe. */
interface Shown {
  project: Project;
  revision: number;
  rules: RuleSet;
}

export class Overview {
  readonly chosen = new Signal<[project: Project, path: string]>();
  private readonly dialog = byId("overview", HTMLDialogElement);
  private readonly list = byId("overview-cards", HTMLElement);
  private readonly filter = new Filter();
  private readonly job = new JobRunner((isStale) => this.fill(isStale), showError);
  private readonly itemsInView = new Set<Element>();
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.itemsInView.add(target);
      else this.itemsInView.delete(target);
    }
  });
  private shown: Shown | undefined;
  private cards: Card[] = [];
  private backlog = new Backlog([]);
  private frameRequest = 0;

  constructor(private readonly module: WebAssembly.Module) {
    this.filter.changed.listen(() => this.showTotals());
  }

  /** The project on show, or undefined while the overview is closed. */
  get project(): Project | undefined {
    return this.dialog.open ? this.shown?.project : undefined;
  }

  /** Not modal, since a modal dialog would cover the toasts and refuse drops. */
  open(project: Project, rules: RuleSet, currentScene: string): void {
    this.update(project, rules);
    this.setPageInert(true);
    this.dialog.show();
    for (const { path, button } of this.cards) button.ariaCurrent = String(path === currentScene);
    this.job.request();
  }

  scrollTo(scene: string): void {
    this.cards.find(({ path }) => path === scene)?.item.scrollIntoView({ block: "center" });
  }

  close(): void {
    if (!this.dialog.open) return;
    this.setPageInert(false);
    this.dialog.close();
    this.job.request();
  }

  private setPageInert(isInert: boolean): void {
    for (const part of document.querySelectorAll<HTMLElement>("body > :is(header, main)")) {
      part.inert = isInert;
    }
  }

  /** After an edit, the cards keep what they show until they have been checked again. */
  private update(project: Project, rules: RuleSet): void {
    const old = this.shown;
    const isSame = old?.project === project;
    if (isSame && old.revision === project.revision && old.rules === rules) return;
    this.shown = { project, revision: project.revision, rules };
    if (!isSame) this.filter.clear();
    const kept = new Map(isSame ? this.cards.map((card) => [card.path, card]) : []);
    const newCard = (path: string) => new Card(path, () => this.chosen.emit(project, path));
    this.setCards(project.scenes().map((path) => kept.get(path) ?? newCard(path)));
    byId("overview-title", HTMLElement).textContent = project.name || "Examples";
    this.showTotals();
  }

  private setCards(cards: Card[]): void {
    const kept = new Set(cards);
    for (const card of this.cards) if (!kept.has(card)) card.release();
    this.cards = cards;
    this.backlog = new Backlog(cards);
    this.observer.disconnect();
    this.itemsInView.clear();
    this.list.replaceChildren(...cards.map(({ item }) => item));
    for (const { item } of cards) this.observer.observe(item);
  }

  private async fill(isStale: () => boolean): Promise<void> {
    if (!this.shown || !this.dialog.open) return;
    const batch = new Batch(this.shown.project, this.shown.rules, this.module);
    while (this.backlog.size > 0 && !isStale()) {
      const inView = this.cards.filter(({ item }) => this.itemsInView.has(item));
      await this.backlog.step(batch, inView);
      cancelAnimationFrame(this.frameRequest);
      this.frameRequest = requestAnimationFrame(() => this.showTotals());
    }
    batch.close();
  }

  private showTotals(): void {
    const { cards, backlog } = this;
    this.filter.apply(cards);
    const isEmpty = backlog.unchecked.size === 0 && cards.every(({ item }) => item.hidden);
    byId("overview-empty", HTMLElement).hidden = !isEmpty;
    byId("overview-total", HTMLElement).textContent = this.totalLine();
    const progress = byId("overview-progress", HTMLProgressElement);
    progress.max = 2 * cards.length;
    progress.value = progress.max - backlog.size;
    this.dialog.ariaBusy = String(backlog.size > 0);
  }

  private totalLine(): string {
    const { cards, backlog } = this;
    const scenes = pluralize(cards.length, "scene");
    const { size } = backlog.unchecked;
    if (size > 0) return `Checked ${cards.length - size} of ${scenes}…`;
    const part = (kind: VerdictKind, words: string) => {
      const { length } = cards.filter(({ verdict }) => verdict?.kind === kind);
      return length > 0 ? [`${length} ${words}`] : [];
    };
    const parts = [
      ...part("valid", "valid"),
      ...part("absent", "valid but for absent files"),
      ...part("faulty", "faulty"),
    ];
    return `${scenes} under the ${this.shown?.rules ?? ""} rules: ${parts.join(", ")}.`;
  }
}
