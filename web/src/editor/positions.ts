// Converts the library's lines and columns to editor offsets, and two texts to one change.
import type { ChangeSpec, Text } from "@codemirror/state";
import type { TextRange } from "../engine/results.ts";

export interface Line {
  from: number;
  /** Without any carriage return at its end. */
  text: string;
}

const LINE_END = /\r{0,2}\n|\r/g;
const LONE_CR = /\r(?!\r?\n)/;

/** Null where the editor's own lines are the library's. */
const lineStarts = new WeakMap<Text, number[] | null>();

function findLineStarts(text: string): number[] | null {
  if (!LONE_CR.test(text)) return null;
  return [0, ...Array.from(text.matchAll(LINE_END), (end) => end.index + end[0].length)];
}

/** A line by the library's count, in which a lone carriage return ends one too. Or the last line. */
export function lineOf(doc: Text, number: number): Line {
  if (!lineStarts.has(doc)) lineStarts.set(doc, findLineStarts(doc.toString()));
  const starts = lineStarts.get(doc);
  const from = starts
    ? (starts[Math.min(number, starts.length) - 1] ?? 0)
    : doc.line(Math.min(number, doc.lines)).from;
  const rest = doc.sliceString(from, starts?.[number] ?? doc.lineAt(from).to);
  return { from, text: rest.split(/[\r\n]/, 1)[0] ?? "" };
}

/** The library counts characters and ignores a byte order mark. The editor counts UTF-16 units. */
function offsetOf(text: string, column: number): number {
  let offset = text.startsWith("\uFEFF") ? 1 : 0;
  for (let at = 1; at < column && offset < text.length; at++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

export function rangeOf(doc: Text, range: TextRange): { from: number; to: number } {
  const { from, text } = lineOf(doc, range.line);
  return {
    from: from + offsetOf(text, range.column),
    to: from + offsetOf(text, range.endColumn),
  };
}

/** A whole line, without its indent. */
export function rangeOfLine(doc: Text, number: number): { from: number; to: number } {
  const { from, text } = lineOf(doc, number);
  return { from: from + text.length - text.trimStart().length, to: from + text.length };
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
