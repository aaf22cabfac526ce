// The map's panel: the canvas, its tools and its palette.
import { redo, undo } from "@codemirror/commands";
import { byId, contextOf, element } from "../dom.ts";
import type { LiveCheck } from "../check/live-check.ts";
import type { Workspace } from "../project/workspace.ts";
import type { View } from "../view/view.ts";
import { isPlayer, type Tile } from "../engine/results.ts";
import { MapCanvas } from "./canvas.ts";
import { Brush, type Tool } from "./brush.ts";
import { attachKeys } from "./keyboard.ts";
import { attachPointer } from "./pointer.ts";
import { TileIcons } from "./tile-icons.ts";

const ORDER = ["wall", "floor", "void", "player", "door", "sprite", "item", "enemy", "exit"];
const roleOf = (tile: Tile) => (isPlayer(tile.character) ? "player" : tile.kind);
/** Within a kind, the plain wall and floor come first. */
const rankOf = (tile: Tile) =>
  2 * ORDER.indexOf(roleOf(tile)) - Number("01".includes(tile.character));

export class MapPanel {
  private readonly mapCanvas: MapCanvas;
  private readonly brush: Brush;
  private readonly palette = byId("palette", HTMLElement);

  constructor(workspace: Workspace, check: LiveCheck, view: View) {
    const { editor } = workspace;
    const mapCanvas = (this.mapCanvas = new MapCanvas(byId("map", HTMLCanvasElement), editor));
    const brush = (this.brush = new Brush(mapCanvas, editor));
    this.follow(workspace, check, view);
    attachPointer(mapCanvas, brush);
    attachKeys(mapCanvas, brush, ({ x, y }) => {
      const role = mapCanvas.icons.tile(mapCanvas.grid.at(x, y))?.kind ?? "unknown";
      byId("map-cursor", HTMLElement).textContent = `Column ${x + 1}, row ${y + 1}: ${role}`;
    });
    byId("tools", HTMLElement).onchange = ({ target }) => {
      brush.tool = mapCanvas.canvas.dataset.tool = (target as HTMLInputElement).value as Tool;
    };
    const actions = {
      undo: () => undo(editor.view),
      redo: () => redo(editor.view),
      "zoom-in": () => mapCanvas.camera.zoom(1.5),
      "zoom-out": () => mapCanvas.camera.zoom(1 / 1.5),
      fit: () => (mapCanvas.camera.isFitting = true),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id, HTMLButtonElement).onclick = () => {
        act();
        mapCanvas.redraw();
      };
    }
    byId("map-panel", HTMLElement).onkeydown = (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
    };
  }

  private follow({ editor, opened }: Workspace, check: LiveCheck, view: View): void {
    const { mapCanvas } = this;
    opened.listen(() => {
      mapCanvas.camera.isFitting = true;
      mapCanvas.reread();
    });
    // A brush stroke must show at once. After typing, the map is redrawn after the findings.
    editor.edited.listen(() =>
      editor.view.hasFocus ? mapCanvas.invalidateGrid() : mapCanvas.reread(),
    );
    check.outlined.listen(({ scene, report, outline }) => {
      mapCanvas.findings = report.findings.filter(({ file }) => file === scene.path);
      this.showTiles(outline?.tiles ?? mapCanvas.icons.tiles);
    });
    view.moved.listen((viewCone) => {
      mapCanvas.viewCone = viewCone;
      mapCanvas.redrawOverlay();
    });
  }

  private showTiles(tiles: Tile[]): void {
    const hadFocus = this.palette.contains(document.activeElement);
    const icons = (this.mapCanvas.icons = new TileIcons(tiles));
    if (!icons.tile(this.brush.character)) this.brush.character = "1";
    const sorted = [...tiles].sort((a, b) => rankOf(a) - rankOf(b));
    this.palette.replaceChildren(...sorted.map((tile) => this.choice(tile)));
    if (hadFocus) this.palette.querySelector<HTMLElement>(":checked")?.focus();
    this.mapCanvas.reread();
  }

  private choice(tile: Tile): HTMLElement {
    const title = `${roleOf(tile)} ${tile.character}`.trim();
    const image = element("canvas", { width: 32, height: 32 });
    contextOf(image).drawImage(this.mapCanvas.icons.of(tile.character), 0, 0);
    const radio = element("input", {
      type: "radio",
      name: "tile",
      ariaLabel: title,
      checked: tile.character === this.brush.character,
      onchange: () => (this.brush.character = tile.character),
    });
    const letter = element("span", {}, isPlayer(tile.character) ? "" : tile.character.trim());
    return element("label", { title }, radio, image, letter);
  }
}
