// Short notifications at the bottom of the page.
import { byId, element } from "../dom.ts";
import { FetchError, messageOf } from "../errors.ts";

const MAX_TOASTS = 3;
const SUCCESS_TIMEOUT_MS = 6000;
/** Long enough to read the toast, and to reach its button. */
const ACTION_TIMEOUT_MS = 15_000;

export interface ToastAction {
  label: string;
  run: () => unknown;
}

function append(toast: HTMLElement): void {
  const list = byId("messages", HTMLElement);
  for (const other of [...list.children]) {
    if (other.textContent === toast.textContent) other.remove();
  }
  // Good news makes room first, so that it never pushes a warning out.
  if (list.children.length >= MAX_TOASTS) {
    (list.querySelector(".good") ?? list.querySelector(".bad"))?.remove();
  }
  list.append(toast);
}

/** A "bad" toast stays until it is dismissed. A "good" one times out. */
export function showToast(
  text: string,
  kind: "good" | "bad" = "bad",
  action?: ToastAction,
): HTMLElement {
  const toast = element("p", { className: kind }, element("span", {}, text));
  const remove = () => toast.remove();
  if (action) {
    const onclick = () => {
      remove();
      return action.run();
    };
    toast.append(element("button", { className: "action", onclick }, action.label));
  }
  toast.append(element("button", { ariaLabel: "Dismiss", onclick: remove }, "×"));
  append(toast);
  if (kind === "good") setTimeout(remove, action ? ACTION_TIMEOUT_MS : SUCCESS_TIMEOUT_MS);
  return toast;
}

export function showError(error: unknown): void {
  const toast = showToast(messageOf(error));
  toast.classList.toggle("fetch", error instanceof FetchError);
}

/** Call this when a scene has all of its files. */
export function dismissFetchErrors(): void {
  for (const toast of document.querySelectorAll("#messages .fetch")) toast.remove();
}

/** Runs a task under a toast with a progress bar. After Cancel, `report` throws and the task ends. */
export async function withProgress<Result>(
  title: string,
  task: (report: (done: number, total?: number) => void) => Promise<Result>,
): Promise<Result | undefined> {
  const cancel = new AbortController();
  const bar = element("progress", { ariaLabel: title });
  // A screen reader would read out every number.
  const count = element("small", { ariaHidden: "true" });
  const button = element(
    "button",
    { className: "action", onclick: () => cancel.abort() },
    "Cancel",
  );
  const toast = element(
    "p",
    { className: "progress" },
    element("span", {}, title),
    bar,
    count,
    button,
  );
  byId("messages", HTMLElement).append(toast);
  try {
    return await task((done, total) => {
      cancel.signal.throwIfAborted();
      if (total) Object.assign(bar, { max: total, value: done });
      count.textContent = total ? `${done} of ${total}` : `${done} found`;
    });
  } catch (error) {
    if (cancel.signal.aborted) return undefined;
    throw error;
  } finally {
    toast.remove();
  }
}

export const pluralize = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c", or "a, b, c and 5 more". */
export function listNames(names: string[]): string {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
