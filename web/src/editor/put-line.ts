// Puts an element's line in a text, and keeps its byte order mark and its kind of line end.
import type { ChangeSpec, Text } from "@codemirror/state";
import type { Placement } from "../engine/results.ts";
import { changeBetween, lineOf, type Line } from "./positions.ts";

const withoutMark = ({ from, text }: Line): Line =>
  from === 0 && text.startsWith("\uFEFF") ? { from: 1, text: text.slice(1) } : { from, text };

/** The number that the line will have. */
export const lineFor = ({ replaces, headerEnd }: Placement): number => replaces || headerEnd + 1;

export function putLine(doc: Text, { replaces, headerEnd }: Placement, line: string): ChangeSpec {
  const { from, text } = withoutMark(lineOf(doc, replaces || headerEnd || 1));
  if (replaces) return changeBetween(text, line, from);
  const to = from + text.length;
  const end = /^\r?\n|^\r(?!\r\n)/.exec(doc.sliceString(to, to + 3))?.[0] ?? "\n";
  return headerEnd ? { from: to, insert: end + line } : { from, insert: line + end };
}
