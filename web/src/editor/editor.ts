// The text editor. Every panel changes the scene through it, so all share one undo history.
import { autocompletion } from "@codemirror/autocomplete";
import {
  cursorLineEnd,
  deleteCharBackwardStrict,
  insertNewline,
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
} from "@codemirror/commands";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { EditorState, type ChangeSpec, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type KeyBinding,
} from "@codemirror/view";
import type { Placement, Vocabulary } from "../engine/results.ts";
import { Signal } from "../signal.ts";
import { completion } from "./completion.ts";
import { highlighting } from "./highlight.ts";
import { outlineField } from "./outline.ts";
import { changeBetween, lineOf } from "./positions.ts";
import { lineFor, putLine } from "./put-line.ts";

/** A space at the start of a row is a cell, so no key may treat it as an indent. */
const withoutIndent: KeyBinding[] = [
  { key: "Enter", run: insertNewline, shift: insertNewline },
  { key: "Mod-Enter", run: (view) => (cursorLineEnd(view), insertNewline(view)) },
  { key: "Backspace", run: deleteCharBackwardStrict, shift: deleteCharBackwardStrict },
];

export class Editor {
  readonly view: EditorView;
  readonly edited = new Signal();
  /** Pasted text had line ends of this kind, which have become LF. */
  readonly lineEndsChanged = new Signal<[kind: "CRLF" | "CR"]>();
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, vocabulary: Vocabulary, paths: () => string[]) {
    this.extensions = [
      // A carriage return stays in the text, where the checker can see it.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => this.withPlainLineEnds(text)),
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
      keymap.of([...withoutIndent, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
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

  /** Puts an element's line in its place, and scrolls to it. The focus stays where it is. */
  putLine(placement: Placement, text: string): void {
    this.change(putLine(this.state.doc, placement, text));
    const line = lineOf(this.state.doc, lineFor(placement));
    this.view.dispatch({ selection: { anchor: line.from + line.text.length } });
    // Only the editor scrolls. On a phone, the page would move away from the control in use.
    const { scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(line.from);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight) {
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
    }
  }

  select({ from, to }: { from: number; to: number }): void {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private withPlainLineEnds(text: string): string {
    if (text.includes("\r")) this.lineEndsChanged.emit(text.includes("\r\n") ? "CRLF" : "CR");
    return text.replace(/\r{1,2}\n|\r/g, "\n");
  }
}
