// Keeps the map in step with the text, and writes strokes into it. A stroke, its Undo and its Redo
// show at once. After any other edit only the library knows which lines are rows, so the map
// waits for the outline.
import { undoDepth } from "@codemirror/commands";
import type { Text } from "@codemirror/state";
import type { Editor } from "../editor/editor.ts";
import { isPlayer, type LayerName } from "../engine/results.ts";
import { Signal } from "../signal.ts";
import { align } from "./align.ts";
import { Grid, NO_MAP, type Cell, type Layout } from "./grid.ts";
import { protectRows, type IsDeclared } from "./misread-rows.ts";
import { paint, type Painted } from "./paint.ts";
import { paintHeights } from "./paint-layers.ts";
import { FLOOR, PLAYERS } from "./tile-groups.ts";

/** Older strokes are lined up by their cells when they are undone, as typing is. */
const MAX_STEPS = 200;

interface Version extends Pick<Grid, "layout" | "origin"> {
  doc: Text;
  /** Its place in the undo history, since a map may have had the same text in two places. */
  depth: number;
}

export class SceneMap {
  grid = new Grid("", NO_MAP);
  readonly changed = new Signal();
  /** A stroke has been given a wall, so that its row is not read as a header line. */
  readonly wallAdded = new Signal();
  /** The editor's text that `grid` is of. Undefined while the editor holds no outlined scene. */
  private doc: Text | undefined;
  private depth = 0;
  private steps: [from: Version, to: Version][] = [];
  /** Strokes that were made between an edit and its outline. */
  private waiting: [cells: Cell[], character: string, layer?: LayerName][] = [];

  constructor(
    private readonly editor: Pick<Editor, "state" | "replace" | "edited">,
    private readonly isDeclared: IsDeclared,
  ) {
    editor.edited.listen(() => this.followStep());
  }

  get isEditable(): boolean {
    return this.doc !== undefined;
  }

  /** The map stays on show, but takes no stroke until `follow` is called. */
  lock(): void {
    this.doc = undefined;
    this.waiting = [];
  }

  clear(): void {
    this.lock();
    this.steps = [];
    this.setGrid(new Grid("", NO_MAP));
  }

  /** Shows a scene's text. Returns false if its map is no edit of the one before. */
  show(text: string, layout: Layout): boolean {
    const grid = new Grid(text, layout);
    const isEdit = align(this.grid, grid);
    this.setGrid(grid);
    return isEdit;
  }

  /** As `show`, for the text in the editor, which can then be painted. */
  follow(layout: Layout): boolean {
    this.doc = this.editor.state.doc;
    const isEdit = this.show(this.doc.toString(), layout);
    // Not at once, since other listeners are still to hear of this outline.
    const waiting = this.waiting.splice(0);
    if (isEdit) queueMicrotask(() => waiting.forEach((stroke) => this.stroke(...stroke)));
    return isEdit;
  }

  /** Paints the cells, of the map or of a layer, as one step of the text's undo. */
  stroke(cells: Cell[], character: string, layer?: LayerName): void {
    const { grid, doc, editor } = this;
    if (!doc) return;
    if (doc !== editor.state.doc) return void this.waiting.push([cells, character, layer]);
    const next = layer
      ? paintHeights(grid, layer, cells, character)
      : this.paintTiles(cells, character);
    if (next.text === grid.text) return;
    const from = { doc, depth: undoDepth(editor.state), layout: grid.layout, origin: grid.origin };
    this.doc = undefined;
    editor.replace(next.text);
    this.doc = editor.state.doc;
    const depth = undoDepth(editor.state);
    const to = { doc: this.doc, depth, layout: next.layout, origin: next.origin };
    this.steps = [...this.steps.slice(2 - 2 * MAX_STEPS), [from, to], [to, from]];
    this.setGrid(next);
  }

  private paintTiles(cells: Cell[], character: string): Grid {
    const { grid } = this;
    const painted = cells.map((cell): Painted => [cell, character]);
    // A scene has one player, so painting a player turns the old one into floor.
    for (const old of isPlayer(character) ? grid.find(PLAYERS) : []) {
      if (!cells.some(({ x, y }) => x === old.x && y === old.y)) painted.push([old, FLOOR]);
    }
    const plain = paint(grid, painted);
    const next = protectRows(grid, plain, cells, this.isDeclared);
    if (next !== plain) this.wallAdded.emit();
    return next;
  }

  /** Follows an edit at once if it undoes or redoes a stroke. */
  private followStep(): void {
    const { doc, grid } = this;
    const edited = this.editor.state.doc;
    this.waiting = [];
    const steps = this.steps.filter(([from, to]) => doc && to.doc.eq(edited) && from.doc.eq(doc));
    const before = this.depth;
    const after = (this.depth = undoDepth(this.editor.state));
    const step =
      steps.findLast(([from, to]) => from.depth === before && to.depth === after) ?? steps.at(-1);
    if (!step) return;
    const [from, to] = step;
    const next = new Grid(edited.toString(), to.layout);
    next.origin = {
      x: grid.origin.x + to.origin.x - from.origin.x,
      y: grid.origin.y + to.origin.y - from.origin.y,
    };
    this.doc = edited;
    this.setGrid(next);
  }

  private setGrid(grid: Grid): void {
    this.grid = grid;
    this.changed.emit();
  }
}
