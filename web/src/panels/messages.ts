// Messages along the foot of the page.
import { byId, element } from "../dom.ts";

const MOST_SHOWN = 3;
const GOOD_NEWS_MS = 6000;

/** Bad news stays until it is dismissed. */
export function say(text: string, news: "good" | "bad" = "bad"): void {
  const list = byId("messages", HTMLElement);
  const message = element("p", { className: news }, element("span", {}, text));
  const remove = () => message.remove();
  message.append(element("button", { ariaLabel: "Dismiss", onclick: remove }, "×"));
  const others = [...list.children].filter((each) => each.textContent !== message.textContent);
  list.replaceChildren(...others.slice(1 - MOST_SHOWN), message);
  if (news === "good") setTimeout(remove, GOOD_NEWS_MS);
}

export function sayError(error: unknown): void {
  say(error instanceof Error ? error.message : String(error));
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
