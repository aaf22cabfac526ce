// Fills in the cards, one request at a time. Verdicts are quick and come first, except that the
// cards in view get their thumbnails at once.
import type { Batch } from "../worker/batch.ts";
import { THUMBNAIL_SIZE, type Card } from "./card.ts";
import { verdictOf, verdictOnFailure } from "./verdict.ts";

export class Backlog {
  readonly unchecked: Set<Card>;
  readonly undrawn: Set<Card>;

  constructor(cards: Card[]) {
    this.unchecked = new Set(cards);
    this.undrawn = new Set(cards);
  }

  get size(): number {
    return this.unchecked.size + this.undrawn.size;
  }

  /** Does the most urgent piece of work. */
  async step(batch: Batch, inView: Card[]): Promise<void> {
    const first = (waiting: Set<Card>) => inView.find((card) => waiting.has(card));
    const [unchecked] = this.unchecked;
    const [undrawn] = this.undrawn;
    const toDraw = first(this.undrawn);
    const toCheck = first(this.unchecked) ?? (toDraw ? undefined : unchecked);
    if (toCheck) return this.check(batch, toCheck);
    const card = toDraw ?? undrawn;
    if (card) await this.draw(batch, card);
  }

  private async check(batch: Batch, card: Card): Promise<void> {
    const { path } = card;
    const result = batch.check(path).then(({ value }) => verdictOf(path, value), verdictOnFailure);
    card.setVerdict(await result);
    this.unchecked.delete(card);
  }

  private async draw(batch: Batch, card: Card): Promise<void> {
    await batch.thumbnail(card.path, ...THUMBNAIL_SIZE).then(
      (image) => card.setThumbnail(image),
      () => card.setPlaceholder("Could not be drawn"),
    );
    this.undrawn.delete(card);
  }
}
