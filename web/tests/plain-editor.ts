// An editor without a page, and seeded numbers to drive it with.
import { history, isolateHistory } from "@codemirror/commands";
import { EditorState, type Transaction } from "@codemirror/state";
import { Signal } from "../src/signal.ts";

export function randomIntegers(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function plainEditor(doc: string) {
  const editor = {
    state: EditorState.create({ doc, extensions: [history(), EditorState.lineSeparator.of("\n")] }),
    edited: new Signal(),
    dispatch(transaction: Transaction) {
      editor.state = transaction.state;
      editor.edited.emit();
    },
    replace(insert: string) {
      const changes = { from: 0, to: editor.state.doc.length, insert };
      editor.dispatch(editor.state.update({ changes, annotations: isolateHistory.of("full") }));
    },
  };
  return editor;
}
