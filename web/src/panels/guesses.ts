// Says what the view guessed about a fault, and turns a guessed character into a TILE line.
import { NO_GUESSES, type LiveCheck } from "../check/live-check.ts";
import { element } from "../dom.ts";
import { rangeOf } from "../editor/positions.ts";
import {
  levelOf,
  type Finding,
  type GuessedTile,
  type Guesses,
  type Vocabulary,
} from "../engine/results.ts";
import type { Workspace } from "../project/workspace.ts";
import { isInFile } from "../check/findings.ts";
import { showError } from "./toasts.ts";

/** All that the findings show of the guesses. */
const textOf = ({ findings, tiles }: Guesses) =>
  JSON.stringify([findings, tiles.map((t) => [t.description, t.kind, t.line, t.column, t.lines])]);

export class GuessNotes {
  /** They come later than the findings. The last ones stand in meanwhile, so nothing flickers. */
  private guesses = NO_GUESSES;

  constructor(
    private readonly workspace: Workspace,
    private readonly check: LiveCheck,
    private readonly vocabulary: Vocabulary,
  ) {}

  get tiles(): GuessedTile[] {
    return this.guesses.tiles;
  }

  /** False if nothing has changed. */
  update(guesses: Guesses): boolean {
    const isNew = textOf(guesses) !== textOf(this.guesses);
    this.guesses = guesses;
    return isNew;
  }

  /** The guessed character that a finding in the editor's file is about. */
  tileOf(finding: Finding): GuessedTile | undefined {
    const { editor, file } = this.workspace;
    if (finding.code !== "map-character" || !isInFile(finding, file.path)) return undefined;
    const { from, to } = rangeOf(editor.state.doc, finding);
    const marked = editor.state.sliceDoc(from, to);
    return this.tiles.find(({ character }) => marked.startsWith(character));
  }

  noteOn(finding: Finding): HTMLElement | "" {
    const isSame = (f: Finding) =>
      f.file === finding.file && f.line === finding.line && f.code === finding.code;
    const found = this.guesses.findings.filter(isSame);
    // One finding names all the missing elements, but each has a guess of its own.
    const exact =
      finding.code === "element-missing" ? found : found.filter((f) => f.column === finding.column);
    const words = new Set(exact.flatMap(({ guess }) => guess ?? []));
    return words.size > 0 && finding.severity === "error" ? this.note([...words].join("; ")) : "";
  }

  /** The guess, and a button for each kind of tile. */
  chooser(tile: GuessedTile): HTMLElement {
    const note = this.note(tile.description);
    const { rules } = this.check;
    if (levelOf(this.vocabulary, "dialect-extended", rules) === "error") {
      note.append(` The ${rules} rules have no TILE line to declare it with.`);
      return note;
    }
    const kinds = new Set([tile.kind, ...this.vocabulary.kinds]);
    const group = element(
      "span",
      { className: "kinds", role: "group", ariaLabel: `Declare ${tile.character} as` },
      element(
        "span",
        { ariaHidden: "true" },
        "Declare ",
        element("code", {}, tile.character),
        " as",
      ),
      ...[...kinds].map((kind) => this.button(kind, tile.lines[kind] ?? "", kind === tile.kind)),
    );
    note.append(group);
    return note;
  }

  private note(guess: string): HTMLElement {
    return element("span", { className: "guess" }, `The view's guess: ${guess}.`);
  }

  private button(kind: string, line: string, isGuess: boolean): HTMLElement {
    const button = element("button", { className: isGuess ? "primary" : "", title: line }, kind);
    button.onclick = () => {
      // The button is about to go, and would take the keyboard's place with it.
      button.closest<HTMLElement>("#results")?.focus({ preventScroll: true });
      this.check.putLine(line).catch(showError);
    };
    return button;
  }
}
