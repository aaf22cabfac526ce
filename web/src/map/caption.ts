// The line of words on the map. It lies over the canvas, so that the canvas never moves for it.
import { byId } from "../dom.ts";

const NOTICE_MS = 6000;

export class Caption {
  private readonly shown = byId("map-caption", HTMLElement);
  private readonly spoken = byId("map-status", HTMLElement);
  private state = "";
  private notice = "";
  private cell = "";
  private timer = 0;

  /** Why the map cannot be painted, or nothing if it can. */
  setState(state: string): void {
    if (state === this.state) return;
    this.spoken.textContent = this.state = state;
    this.notice = this.cell = "";
    this.update();
  }

  /** Shows for a few seconds. */
  setNotice(notice: string): void {
    this.spoken.textContent = this.notice = notice;
    this.update();
    clearTimeout(this.timer);
    if (notice) this.timer = setTimeout(() => this.setNotice(""), NOTICE_MS);
  }

  /** What is under the cursor. */
  setCell(cell: string, isSpoken = false): void {
    this.cell = cell;
    if (isSpoken) this.spoken.textContent = `${this.notice} ${cell}`.trim();
    this.update();
  }

  private update(): void {
    this.shown.textContent = this.state || this.notice || this.cell;
  }
}
