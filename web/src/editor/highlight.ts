// Colours the text: the header by the library's tokens, and the map by the kinds of its tiles.
import { RangeSetBuilder, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from "@codemirror/view";
import { isPlayer, type Token } from "../engine/results.ts";
import { outlineField, setOutline } from "./outline.ts";
import { rangeOf } from "./positions.ts";

const RUN_OF_CELLS = /(\S)\1*/g;

const markFor = (style: string) => Decoration.mark({ class: `token-${style}` });

function markTokens(doc: Text, tokens: Token[]): DecorationSet {
  const marks = tokens.flatMap((token) => {
    const { from, to } = rangeOf(doc, token);
    return from < to ? [markFor(token.kind).range(from, to)] : [];
  });
  return Decoration.set(marks, true);
}

/** The marks move with each edit, until the next outline replaces them. */
const tokenMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    for (const effect of effects) {
      if (effect.is(setOutline)) return markTokens(newDoc, effect.value?.tokens ?? []);
    }
    return marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The default is faint, as the floor of the map is. */
const styleOfHeight = (cell: string) => (cell === "." ? "floor" : undefined);

/** Only the rows in view are marked, since a map may be very large. */
function markCells(view: EditorView): DecorationSet {
  const { doc } = view.state;
  const { outline, mapStart, layersStart, isWide } = view.state.field(outlineField);
  if (mapStart === null) return Decoration.none;
  const kinds = new Map(
    outline?.tiles.map((tile) => [tile.character, tile.isGuessed ? "guessed" : tile.kind]),
  );
  const marks = new RangeSetBuilder<Decoration>();
  for (const range of view.visibleRanges) {
    const first = Math.max(range.from, mapStart);
    for (let from = first; from < range.to; from = doc.lineAt(from).to + 1) {
      const text = doc.sliceString(from, Math.min(doc.lineAt(from).to, range.to));
      const isLayer = layersStart !== null && from >= layersStart;
      // A heading has tokens, and no row of a layer has a capital letter.
      if (isLayer && /^\s*[A-Z]/.test(text)) continue;
      for (const { 0: run, 1: cell = "", index } of text.matchAll(RUN_OF_CELLS)) {
        const style = isLayer ? styleOfHeight(cell) : isPlayer(cell) ? "player" : kinds.get(cell);
        // Floor and walls are most of a map, so one of the two goes unmarked. In a wide map both
        // do, since thousands of marks would slow the typing.
        if (!style || style === "wall" || (style === "floor" && isWide)) continue;
        marks.add(from + index, from + index + run.length, markFor(style));
      }
    }
  }
  return marks.finish();
}

const cellMarks = ViewPlugin.define(
  (view) => ({
    marks: markCells(view),
    update(update) {
      const isNewOutline =
        update.state.field(outlineField) !== update.startState.field(outlineField);
      if (isNewOutline || update.docChanged || update.viewportChanged) {
        this.marks = markCells(update.view);
      }
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

export const highlighting: Extension = [tokenMarks, cellMarks];
