// The map's panel: the board, its tools and its palette.
import { redo, undo } from "@codemirror/commands";
import { byId, contextOf, element } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { isPlayer } from "../editor/highlight.ts";
import type { Tile } from "../engine/answers.ts";
import { Board } from "./board.ts";
import { Brush, type Tool } from "./brush.ts";
import { attachKeys } from "./keys.ts";
import { attachPointer } from "./pointer.ts";
import { Stamps } from "./stamps.ts";

const ORDER = ["wall", "floor", "void", "player", "door", "sprite", "item", "enemy", "exit"];
const roleOf = (tile: Tile) => (isPlayer(tile.character) ? "player" : tile.kind);
/** Within a kind, the plain wall and floor come first. */
const rankOf = (tile: Tile) =>
  2 * ORDER.indexOf(roleOf(tile)) - Number("01".includes(tile.character));

export class MapPanel {
  readonly board: Board;
  private readonly brush: Brush;
  private readonly palette = byId("palette", HTMLElement);

  constructor(editor: Editor) {
    const board = (this.board = new Board(byId("map", HTMLCanvasElement), editor));
    const brush = (this.brush = new Brush(board, editor));
    attachPointer(board, brush);
    attachKeys(board, brush, ({ x, y }) => {
      const role = board.stamps.tile(board.grid.at(x, y))?.kind ?? "unknown";
      byId("map-cursor", HTMLElement).textContent = `Column ${x + 1}, row ${y + 1}: ${role}`;
    });
    byId("tools", HTMLElement).onchange = ({ target }) => {
      brush.tool = board.canvas.dataset.tool = (target as HTMLInputElement).value as Tool;
    };
    const actions = {
      undo: () => undo(editor.view),
      redo: () => redo(editor.view),
      "zoom-in": () => board.camera.zoom(1.5),
      "zoom-out": () => board.camera.zoom(1 / 1.5),
      fit: () => (board.camera.isFitting = true),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id, HTMLButtonElement).onclick = () => {
        act();
        board.redraw();
      };
    }
    byId("map-panel", HTMLElement).onkeydown = (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
    };
  }

  showTiles(tiles: Tile[]): void {
    const hadFocus = this.palette.contains(document.activeElement);
    const stamps = (this.board.stamps = new Stamps(tiles));
    if (!stamps.tile(this.brush.character)) this.brush.character = "1";
    const sorted = [...tiles].sort((a, b) => rankOf(a) - rankOf(b));
    this.palette.replaceChildren(...sorted.map((tile) => this.choice(tile)));
    if (hadFocus) this.palette.querySelector<HTMLElement>(":checked")?.focus();
    this.board.reread();
  }

  private choice(tile: Tile): HTMLElement {
    const title = `${roleOf(tile)} ${tile.character}`.trim();
    const picture = element("canvas", { width: 32, height: 32 });
    contextOf(picture).drawImage(this.board.stamps.of(tile.character), 0, 0);
    const radio = element("input", {
      type: "radio",
      name: "tile",
      ariaLabel: title,
      checked: tile.character === this.brush.character,
      onchange: () => (this.brush.character = tile.character),
    });
    const letter = element("span", {}, isPlayer(tile.character) ? "" : tile.character.trim());
    return element("label", { title }, radio, picture, letter);
  }
}
