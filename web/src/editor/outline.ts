// The library's latest outline of the text. Its position tracks edits until a new one arrives.
import { StateEffect, StateField } from "@codemirror/state";
import type { Outline } from "../engine/results.ts";
import { lineOf } from "./positions.ts";

export interface OutlineState {
  outline: Outline | null;
  /** Where the map's first line starts in the text, if there is a map. */
  mapStart: number | null;
  /** Where the first layer of heights starts, if there is one. */
  layersStart: number | null;
  /** Whether any of its rows is longer than WIDE. */
  isWide: boolean;
}

const WIDE = 80;

export const setOutline = StateEffect.define<Outline | null>();

export const outlineField = StateField.define<OutlineState>({
  create: () => ({ outline: null, mapStart: null, layersStart: null, isWide: false }),
  update(old, transaction) {
    for (const effect of transaction.effects) {
      if (!effect.is(setOutline)) continue;
      const lines = effect.value?.rowLines ?? [];
      const first = lines[0];
      const headings = effect.value?.layers.map(({ headingLine }) => headingLine) ?? [];
      const doc = transaction.newDoc;
      return {
        outline: effect.value,
        mapStart: first ? lineOf(doc, first).from : null,
        layersStart: headings.length > 0 ? lineOf(doc, Math.min(...headings)).from : null,
        isWide: lines.some((line) => line <= doc.lines && doc.line(line).length > WIDE),
      };
    }
    if (!transaction.docChanged || old.mapStart === null) return old;
    const moved = (at: number) =>
      transaction.newDoc.lineAt(transaction.changes.mapPos(at, -1)).from;
    return {
      ...old,
      mapStart: moved(old.mapStart),
      layersStart: old.layersStart && moved(old.layersStart),
    };
  },
});
