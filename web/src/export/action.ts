// A button whose work takes a while.
import { showError } from "../panels/toasts.ts";

/** The button shows that it is busy, and ignores clicks until the work is done. */
export function attachAction(button: HTMLButtonElement, work: () => Promise<void>): void {
  button.onclick = () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    void work()
      .catch(showError)
      .finally(() => (button.ariaBusy = null));
  };
}
