// Errors for the user to read.
import { window } from "vscode";

/** Shows an error, with a button for each of `actions`. */
export function showError(error: unknown, actions: Record<string, () => unknown> = {}): void {
  const message = error instanceof Error ? error.message : String(error);
  // A notification makes a link of [words](command:name), and a message may quote a scene.
  const text = message.replaceAll("](", "] (");
  void window.showErrorMessage(text, ...Object.keys(actions)).then((chosen) => {
    if (chosen) actions[chosen]?.();
  });
}
