// The library's latest outline of the text. It follows the edits until the next one arrives.
import { StateEffect, StateField } from "@codemirror/state";
import type { Outline } from "../engine/answers.ts";

export interface Outlined {
  outline: Outline | null;
  /** Where the map's first line starts in the text, if there is a map. */
  mapStart: number | null;
}

export const setOutline = StateEffect.define<Outline | null>();

export const outlined = StateField.define<Outlined>({
  create: () => ({ outline: null, mapStart: null }),
  update(old, transaction) {
    for (const effect of transaction.effects) {
      if (!effect.is(setOutline)) continue;
      const first = effect.value?.rowLines[0];
      return {
        outline: effect.value,
        mapStart: first ? transaction.newDoc.line(first).from : null,
      };
    }
    if (!transaction.docChanged || old.mapStart === null) return old;
    const moved = transaction.changes.mapPos(old.mapStart, -1);
    return { outline: old.outline, mapStart: transaction.newDoc.lineAt(moved).from };
  },
});
