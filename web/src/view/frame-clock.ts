// Turns a browser's frames into the game's ticks.
import { TICK_MS } from "../engine/game.ts";

/** After a longer stall the game slows down instead of racing to catch up. */
const MAX_BACKLOG_MS = 250;

export class FrameClock {
  private request: number | undefined;

  /** It is told how many ticks are due, and how far the frame then lags behind the last of them. */
  constructor(private readonly onFrame: (now: number, ticks: number, lag: number) => void) {}

  start(): void {
    let backlog = 0;
    let last: number | undefined;
    const frame = (now: number) => {
      this.request = requestAnimationFrame(frame);
      backlog = Math.min(backlog + now - (last ?? now), MAX_BACKLOG_MS);
      last = now;
      const ticks = Math.floor(backlog / TICK_MS);
      backlog -= ticks * TICK_MS;
      this.onFrame(now, ticks, 1 - backlog / TICK_MS);
    };
    this.stop();
    this.request = requestAnimationFrame(frame);
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
  }
}
