// The icon of each tile, for the map and its palette.
import { contextOf, element } from "../dom.ts";
import { isPlayer, type Swatch, type Tile } from "../engine/results.ts";

const SIDE = 32;
const KIND_COLORS: Record<string, string> = { wall: "#c9b48c", floor: "#3a3646", door: "#c8863c" };

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

export function thumbnailCanvas({ thumbnail }: Swatch): HTMLCanvasElement {
  const canvas = element("canvas", { width: SIDE, height: SIDE });
  if (thumbnail) {
    contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(thumbnail), SIDE), 0, 0);
  }
  return canvas;
}

function drawSurface(context: CanvasRenderingContext2D, tile: Tile): void {
  context.fillStyle =
    tile.color === undefined ? (KIND_COLORS[tile.kind] ?? "") : cssColor(tile.color);
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(thumbnailCanvas(tile), 0, 0);
  // Floors are dimmed and walls lit, so that they differ whatever their textures are.
  context.fillStyle = tile.kind === "floor" ? "#0e0c1688" : "#fff4dc20";
  context.fillRect(0, 0, SIDE, SIDE);
}

function drawLetter(context: CanvasRenderingContext2D, character: string, color: string): void {
  context.font = "bold 22px monospace";
  context.textAlign = "center";
  context.fillStyle = color;
  context.fillText(character, SIDE / 2, 24);
}

/** `tile` is undefined for a character that means nothing. */
function makeIcon(character: string, tile?: Tile, ground?: Tile): HTMLCanvasElement {
  const canvas = element("canvas", { width: SIDE, height: SIDE });
  const context = contextOf(canvas);
  if (!tile) {
    drawLetter(context, character, "#f0605a");
  } else if (tile.kind in KIND_COLORS) {
    drawSurface(context, tile);
    if (isPlayer(character)) drawLetter(context, character, "#6ee7c8");
  } else if (tile.kind !== "void") {
    if (ground) drawSurface(context, ground);
    if (tile.thumbnail) context.drawImage(thumbnailCanvas(tile), 0, 0);
    else drawLetter(context, character, "#ffd479");
  }
  return canvas;
}

export class TileIcons {
  private readonly made = new Map<string, HTMLCanvasElement>();

  constructor(readonly tiles: Tile[]) {}

  tile(character: string): Tile | undefined {
    return this.tiles.find((tile) => tile.character === character);
  }

  of(character: string): HTMLCanvasElement {
    const icon =
      this.made.get(character) ?? makeIcon(character, this.tile(character), this.tile("0"));
    this.made.set(character, icon);
    return icon;
  }

  /** RGBA, for when a cell is too small for its icon. */
  dot(character: string): number[] {
    const kind = this.tile(character)?.kind;
    if (kind === "void") return [0, 0, 0, 0];
    return kind === "wall" ? [201, 180, 140, 255] : kind ? [58, 54, 70, 255] : [240, 96, 90, 255];
  }
}
