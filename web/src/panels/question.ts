// A modal question, with a button for each answer.
import { byId, element } from "../dom.ts";

/** Gives the chosen key of `answers`, whose values are the buttons' labels. Undefined for Cancel. */
export function ask<Answer extends string>(
  title: string,
  text: string,
  answers: Partial<Record<Answer, string>>,
): Promise<Answer | undefined> {
  const dialog = byId("question", HTMLDialogElement);
  const buttons = Object.entries<string | undefined>(answers).flatMap(([value, label]) =>
    label ? [element("button", { value }, label)] : [],
  );
  buttons.at(-1)?.classList.add("primary");
  dialog.replaceChildren(
    element("h2", { id: "question-title" }, title),
    element("p", {}, text),
    element("form", { method: "dialog" }, element("button", { value: "" }, "Cancel"), ...buttons),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    // An answer counts at once, whereas the close event comes a frame later.
    dialog.onsubmit = ({ submitter }) =>
      resolve(((submitter as HTMLButtonElement).value || undefined) as Answer);
    dialog.oncancel = () => resolve(undefined);
  });
}
