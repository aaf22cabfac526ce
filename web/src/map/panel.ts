// The map's panel: it joins the canvas, its tools and its palette.
import { redo, undo } from "@codemirror/commands";
import type { LiveCheck } from "../check/live-check.ts";
import { byId } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import type { Workspace } from "../project/workspace.ts";
import type { View } from "../view/view.ts";
import { Brush, type Tool } from "./brush.ts";
import { MapCanvas } from "./canvas.ts";
import { Caption } from "./caption.ts";
import { VOID } from "./columns.ts";
import { MapFollower } from "./follow.ts";
import type { Cell } from "./grid.ts";
import { HeightPalette } from "./height-palette.ts";
import { MapKeyboard } from "./keyboard.ts";
import { layersOf } from "./layers.ts";
import { Palette } from "./palette.ts";
import { attachPointer } from "./pointer.ts";
import { SceneMap } from "./scene-map.ts";
import { describeLinks, describeTile } from "./tile-groups.ts";
import { TouchSwitch } from "./touch-switch.ts";

export class MapPanel {
  private readonly map: SceneMap;
  private readonly mapCanvas: MapCanvas;
  private readonly brush: Brush;
  private readonly caption = new Caption();

  constructor(workspace: Workspace, check: LiveCheck, view: View) {
    const { caption } = this;
    const canvas = byId("map", HTMLCanvasElement);
    const map = (this.map = new SceneMap(workspace.editor, (c) => this.isDeclared(c)));
    const mapCanvas = (this.mapCanvas = new MapCanvas(canvas, map));
    const brush = (this.brush = new Brush(mapCanvas, map));
    const palette = new Palette(brush);
    const heights = new HeightPalette(brush, mapCanvas, map);
    const touchSwitch = new TouchSwitch(canvas);
    const keyboard = new MapKeyboard(mapCanvas, map, brush, (cell) =>
      caption.setCell(this.describe(cell), true),
    );
    let hovered: Cell | null | undefined;
    attachPointer(mapCanvas, brush, touchSwitch, {
      onHover: (cell) => {
        hovered = cell;
        caption.setCell(cell ? this.describe(cell) : "");
      },
      onClick: (cell, isTap) => {
        keyboard.cursor = cell;
        if (isTap) caption.setNotice(`${this.describe(cell)}. To draw, turn on Paint by touch.`);
      },
    });
    canvas.addEventListener("blur", () => caption.setCell(""));
    this.attachBar(workspace.editor);
    map.wallAdded.listen(() =>
      caption.setNotice("A wall was added, so that the row is not read as a header line."),
    );

    const follower = new MapFollower(map, mapCanvas, workspace, check, view);
    follower.tilesChanged.listen(() => palette.show(mapCanvas.icons, map.grid));
    follower.tilesChanged.listen(() => hovered && caption.setCell(this.describe(hovered)));
    follower.sceneChanged.listen(() => {
      keyboard.cursor = mapCanvas.cursor = null;
      palette.reset();
      heights.choose("");
    });
    follower.stateChanged.listen((reason) => {
      if (reason) brush.cancel();
      caption.setState(reason);
      touchSwitch.setEnabled(!reason);
      canvas.classList.toggle("read-only", reason !== "");
      for (const id of ["undo", "redo"]) byId(id, HTMLButtonElement).disabled = reason !== "";
    });
  }

  private isDeclared(character: string): boolean {
    const tile = this.mapCanvas.icons.tile(character);
    return tile !== undefined && !tile.isGuessed;
  }

  private describe({ x, y }: Cell): string {
    const { grid } = this.map;
    const character = grid.at(x, y);
    const tile = this.mapCanvas.icons.tile(character);
    const what = character === VOID ? "void" : tile ? describeTile(tile) : `unknown ${character}`;
    if (!grid.contains(x, y)) return "Outside the map";
    const heights = layersOf(grid).flatMap((layer) => {
      const height = layer.height(x, y);
      return height === undefined
        ? []
        : `${layer.name === "FLOORS" ? "floor" : "ceiling"} at ${height}`;
    });
    const facts = [what, ...(tile ? describeLinks(tile) : []), ...heights].join(", ");
    return `Column ${x - grid.origin.x + 1}, row ${y - grid.origin.y + 1}: ${facts}`;
  }

  private attachBar(editor: Editor): void {
    const { map, mapCanvas, brush } = this;
    byId("tools", HTMLElement).onchange = ({ target }) => {
      brush.tool = mapCanvas.canvas.dataset.tool = (target as HTMLInputElement).value as Tool;
    };
    const actions = {
      undo: () => map.isEditable && undo(editor.view),
      redo: () => map.isEditable && redo(editor.view),
      "zoom-in": () => mapCanvas.camera.zoom(1.5),
      "zoom-out": () => mapCanvas.camera.zoom(1 / 1.5),
      fit: () => mapCanvas.fit(),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id, HTMLButtonElement).onclick = () => {
        act();
        mapCanvas.redraw();
      };
    }
    byId("map-panel", HTMLElement).onkeydown = (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      const isInSearch = event.target === byId("tile-search", HTMLInputElement);
      if ((key !== "z" && key !== "y") || isInSearch) return;
      event.preventDefault();
      actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
    };
  }
}
