// Converts the library's lines and columns to editor offsets, and two texts to one change.
import type { ChangeSpec, Text } from "@codemirror/state";
import type { TextRange } from "../engine/results.ts";

/** The library counts characters and ignores a byte order mark. The editor counts UTF-16 units. */
function offsetOf(text: string, column: number): number {
  let offset = text.startsWith("\uFEFF") ? 1 : 0;
  for (let at = 1; at < column && offset < text.length; at++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

export function rangeOf(doc: Text, range: TextRange): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(range.line, doc.lines));
  return {
    from: from + offsetOf(text, range.column),
    to: from + offsetOf(text, range.endColumn),
  };
}

/** Turns `old`, which starts at `from`, into `updated`. Their common prefix and suffix are kept. */
export function changeBetween(old: string, updated: string, from = 0): ChangeSpec {
  const shorter = Math.min(old.length, updated.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === updated[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === updated.at(-1 - tail)) tail++;
  const insert = updated.slice(head, updated.length - tail);
  return { from: from + head, to: from + old.length - tail, insert };
}
