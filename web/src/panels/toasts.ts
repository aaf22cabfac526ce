// Short notifications at the bottom of the page.
import { byId, element } from "../dom.ts";

const MAX_TOASTS = 3;
const SUCCESS_TIMEOUT_MS = 6000;

/** A "bad" toast stays until it is dismissed. A "good" one times out. */
export function showToast(text: string, kind: "good" | "bad" = "bad"): void {
  const list = byId("messages", HTMLElement);
  const message = element("p", { className: kind }, element("span", {}, text));
  const remove = () => message.remove();
  message.append(element("button", { ariaLabel: "Dismiss", onclick: remove }, "×"));
  const others = [...list.children].filter((each) => each.textContent !== message.textContent);
  list.replaceChildren(...others.slice(1 - MAX_TOASTS), message);
  if (kind === "good") setTimeout(remove, SUCCESS_TIMEOUT_MS);
}

export function showError(error: unknown): void {
  showToast(error instanceof Error ? error.message : String(error));
}

export const pluralize = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
