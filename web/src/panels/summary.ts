// The verdict in one line, or why there is none.
import type { Verdict } from "../check/verdict.ts";
import { byId, element } from "../dom.ts";

export class SummaryPanel {
  private readonly text = byId("summary", HTMLElement);
  private readonly actions = byId("summary-actions", HTMLElement);

  show({ style, summary }: Verdict): void {
    this.set(style, summary);
  }

  showWaiting(words: string): void {
    this.set("", words);
  }

  showFailure(words: string, actions: [label: string, act: () => void][]): void {
    this.set("error", words);
    this.actions.append(
      ...actions.map(([label, onclick]) => element("button", { onclick }, label)),
    );
  }

  private set(style: string, words: string): void {
    this.text.className = style;
    // A screen reader would repeat it after every keystroke.
    if (this.text.textContent !== words) this.text.textContent = words;
    this.actions.replaceChildren();
  }
}
