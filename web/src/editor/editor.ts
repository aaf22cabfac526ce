// The text editor. Every panel changes the scene through it, so all share one undo history.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { EditorState, type ChangeSpec, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Vocabulary } from "../engine/results.ts";
import { Signal } from "../signal.ts";
import { completion } from "./completion.ts";
import { highlighting } from "./highlight.ts";
import { outlineField } from "./outline.ts";
import { changeBetween } from "./positions.ts";

export const firstWord = (line: string): string | undefined => /\S+/.exec(line)?.[0];

export class Editor {
  readonly view: EditorView;
  readonly edited = new Signal();
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, vocabulary: Vocabulary, paths: () => string[]) {
    this.extensions = [
      // A carriage return stays in the text, where the checker can see it.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
      EditorView.contentAttributes.of({ "aria-label": "The scene's text" }),
      // The page handles dropped files, so the editor must not insert them.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => update.docChanged && this.edited.emit()),
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      outlineField,
      highlighting,
      autocompletion({ override: [completion(vocabulary, paths)], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    ];
    this.view = new EditorView({ parent, extensions: outlineField });
  }

  get state(): EditorState {
    return this.view.state;
  }

  /** A text with an empty undo history. */
  createState(doc: string): EditorState {
    return EditorState.create({ doc, extensions: this.extensions });
  }

  /** Shows another file's text, with its own selection and undo history. */
  open(state: EditorState): void {
    this.view.setState(state);
  }

  /** Applies the changes as one undo step. */
  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  replace(text: string): void {
    this.change(changeBetween(this.state.doc.toString(), text));
  }

  /** Replaces the first line that starts with `word`. Without one, it adds a line at the top. */
  setLine(word: string | undefined, text: string): void {
    let from = 0;
    for (const line of word ? this.state.doc.iterLines() : []) {
      if (firstWord(line) === word) return this.change(changeBetween(line, text, from));
      from += line.length + 1;
    }
    this.change({ from: 0, insert: `${text}\n` });
  }

  select({ from, to }: { from: number; to: number }): void {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }
}
