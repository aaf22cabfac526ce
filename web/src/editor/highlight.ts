// Colours the text. Which words are identifiers, where the map starts and what its characters are
// all come from the library.
import { RangeSetBuilder, type Extension } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from "@codemirror/view";
import type { Vocabulary } from "../engine/results.ts";
import { outlineField } from "./outline.ts";

const HEADER_TOKEN =
  /(?<comment>^\s*#.*)|(?<=^\s*)(?<first>\S+)|(?<path>[^\s=]+\.[a-z]{3,6}\b)|(?<number>\b[\d.]+\b)|(?<name>[a-z-]{2,})/g;
const RUN_OF_CELLS = /(\S)\1*/g;

export const isPlayer = (character: string): boolean => /^[NESW]$/.test(character);

function decorate(view: EditorView, words: Set<string>): DecorationSet {
  const { doc } = view.state;
  const { outline, mapStart, isWide } = view.state.field(outlineField);
  const kinds = new Map(outline?.tiles.map((tile) => [tile.character, tile.kind]));
  const cellStyle = (cell = "") => (isPlayer(cell) ? "player" : kinds.get(cell));
  const wordStyle = (match: RegExpExecArray) => {
    const style = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0];
    return (style !== "first" && style !== "name") || words.has(match[0]) ? style : undefined;
  };
  const marks = new RangeSetBuilder<Decoration>();
  for (const range of view.visibleRanges) {
    for (let from = range.from; from < range.to; from = doc.lineAt(from).to + 1) {
      const text = doc.sliceString(from, Math.min(doc.lineAt(from).to, range.to));
      const inMap = mapStart !== null && from >= mapStart;
      for (const match of text.matchAll(inMap ? RUN_OF_CELLS : HEADER_TOKEN)) {
        const style = inMap ? cellStyle(match[1]) : wordStyle(match);
        // Floor and walls are most of a map, so one of the two goes unmarked. In a wide map both
        // do, since thousands of marks would slow the typing.
        if (!style || style === "wall" || (style === "floor" && isWide)) continue;
        const start = from + match.index;
        marks.add(start, start + match[0].length, Decoration.mark({ class: `token-${style}` }));
      }
    }
  }
  return marks.finish();
}

export function highlighting({ elements, kinds, properties }: Vocabulary): Extension {
  const words = new Set([
    ...elements.map((each) => each.identifier),
    ...properties.map((each) => each.name),
    ...kinds,
  ]);
  return ViewPlugin.define(
    (view) => ({
      marks: decorate(view, words),
      update(update) {
        const isNewOutline =
          update.state.field(outlineField) !== update.startState.field(outlineField);
        if (isNewOutline || update.docChanged || update.viewportChanged) {
          this.marks = decorate(update.view, words);
        }
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
