// What the receiver of a download, a link or a game will lack, or will see differently.
import { byId, element } from "../dom.ts";
import { listNames, pluralize } from "../panels/toasts.ts";
import { asStockPath } from "../project/stock.ts";

export interface Note {
  /** A few words, such as "Missing". */
  heading: string;
  text: string;
  items: string[];
  level: "error" | "warning" | "info";
}

const MAX_ITEMS = 200;

/** A note about some files, or nothing if there are none. */
export function noteOnFiles(
  level: Note["level"],
  heading: string,
  text: string,
  paths: string[],
): Note[] {
  if (paths.length === 0) return [];
  const items = paths.map(asStockPath).sort();
  return [{ level, heading: `${heading}: ${pluralize(paths.length, "file")}`, text, items }];
}

export function noteElement({ level, heading, text, items }: Note): HTMLElement {
  const shown = items.slice(0, MAX_ITEMS);
  if (items.length > MAX_ITEMS) shown.push(`and ${items.length - MAX_ITEMS} more`);
  // A list that scrolls must take the focus, or a keyboard could not scroll it.
  const list = element("ul", { tabIndex: 0, ariaLabel: heading, hidden: items.length === 0 });
  list.append(...shown.map((item) => element("li", {}, item)));
  const parts = [element("h3", {}, heading), element("p", {}, text), list];
  return element("div", { className: `export-note ${level}` }, ...parts);
}

/** The note as one sentence or two, for a toast. */
export function noteSummary({ heading, text, items }: Note): string {
  return `${heading} (${listNames(items)}). ${text}`;
}

export interface Question {
  title: string;
  introduction: string;
  notes: Note[];
  /** The label of the button that goes on. Without it, the dialog only explains. */
  action?: string;
}

/** Shows the notes, and resolves to whether the user chose to go on. */
export function confirmNotes({ title, introduction, notes, action }: Question): Promise<boolean> {
  const dialog = byId("export-dialog", HTMLDialogElement);
  const button = byId("export-confirm", HTMLButtonElement);
  byId("export-title", HTMLElement).textContent = title;
  byId("export-introduction", HTMLElement).textContent = introduction;
  byId("export-notes", HTMLElement).replaceChildren(...notes.map(noteElement));
  button.textContent = action ?? "";
  button.hidden = action === undefined;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === button.value);
  });
}
