// How each tile looks, on the map and in its palette.
import { contextOf, element } from "../dom.ts";
import { isPlayer, type Swatch, type Tile } from "../engine/results.ts";
import { VOID } from "./columns.ts";
import { INK, SYMBOLS, drawSymbol, type MapSymbol } from "./symbols.ts";
import { FLOOR } from "./tile-groups.ts";

const SIDE = 32;
const TINT = 0.25;
const WALL_COLOR = "#c9b48c";
const FLOOR_COLOR = "#34303f";
const SPRITE_COLOR = "#635e76";
const GUESSED_WALL_COLOR = "#b79ad6";
const START_COLOR = "#a8f2de";
const UNKNOWN_COLOR = "#ffb3ae";
const KIND_COLORS: Record<string, string> = {
  wall: WALL_COLOR,
  switch: WALL_COLOR,
  portal: WALL_COLOR,
  floor: FLOOR_COLOR,
  door: "#c8863c",
};
const MECHANISMS = ["switch", "portal", "window"];

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

export function thumbnailCanvas({ thumbnail }: Swatch): HTMLCanvasElement {
  const canvas = element("canvas", { width: SIDE, height: SIDE });
  if (thumbnail) {
    contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(thumbnail), SIDE), 0, 0);
  }
  return canvas;
}

/** A kind's colour with some of a texture's, so that two walls differ but both look like walls. */
function tinted(color: string, { thumbnail }: Swatch): string {
  if (!thumbnail) return color;
  const channels = [0, 1, 2].map((channel) => {
    const sum = thumbnail.reduce((total, byte, i) => total + (i % 4 === channel ? byte : 0), 0);
    const own = parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16);
    return Math.round(own + (sum / SIDE ** 2 - own) * TINT);
  });
  return cssColor(channels.reduce((rgb, channel) => (rgb << 8) | channel));
}

function fill(context: CanvasRenderingContext2D, color: string): void {
  context.fillStyle = color;
  context.fillRect(0, 0, SIDE, SIDE);
}

function drawSurface(context: CanvasRenderingContext2D, tile: Tile): void {
  fill(context, tile.color === undefined ? (KIND_COLORS[tile.kind] ?? "") : cssColor(tile.color));
  context.drawImage(thumbnailCanvas(tile), 0, 0, SIDE, SIDE);
  // Floors are dimmed and walls lit, so that they differ whatever their textures are.
  fill(context, tile.kind === "floor" ? "#0e0c1688" : "#fff4dc20");
}

function drawLetter(context: CanvasRenderingContext2D, character: string, color: string): void {
  context.font = "bold 24px monospace";
  context.textAlign = "center";
  context.fillStyle = color;
  context.fillText(character, SIDE / 2, 24, SIDE);
}

function drawBadge(context: CanvasRenderingContext2D, character: string, color: string): void {
  context.fillStyle = color;
  context.roundRect(2, 2, SIDE - 4, SIDE - 4, 9);
  context.fill();
  drawLetter(context, character, INK);
}

export class TileIcons {
  private readonly byCharacter: Map<string, Tile>;
  private readonly made = new Map<string, HTMLCanvasElement>();

  constructor(readonly tiles: Tile[]) {
    this.byCharacter = new Map(tiles.map((tile) => [tile.character, tile]));
  }

  /** Undefined for a character that means nothing. */
  tile(character: string): Tile | undefined {
    return this.byCharacter.get(character);
  }

  of(character: string): HTMLCanvasElement {
    const icon = this.made.get(character) ?? this.makeIcon(character);
    this.made.set(character, icon);
    return icon;
  }

  /** What marks the tile on a small map, if anything does. */
  symbol(character: string): MapSymbol | undefined {
    const tile = this.tile(character);
    if (isPlayer(character)) return undefined;
    const isMarker = tile?.isGuessed && tile.kind !== "wall";
    return SYMBOLS[tile?.feature ?? tile?.kind ?? ""] ?? (isMarker ? SYMBOLS.guessed : undefined);
  }

  /** Whether its icon is its letter, which can be read at a smaller size than an image. */
  isLettered(character: string): boolean {
    return this.tile(character)?.isGuessed ?? !this.tile(character);
  }

  /** As #rrggbb, for when a cell is too small for its icon. Void has none. */
  color(character: string): string | undefined {
    const tile = this.tile(character);
    if (character === VOID) return undefined;
    if (!tile) return UNKNOWN_COLOR;
    if (tile.kind === "wall") return tile.isGuessed ? GUESSED_WALL_COLOR : tinted(WALL_COLOR, tile);
    if (KIND_COLORS[tile.kind] === WALL_COLOR) return WALL_COLOR;
    if (tile.kind === "floor" && !tile.isGuessed) return tinted(FLOOR_COLOR, tile);
    return tile.kind === "sprite" ? SPRITE_COLOR : FLOOR_COLOR;
  }

  private makeIcon(character: string): HTMLCanvasElement {
    // Twice the size of a thumbnail, so that letters are sharp on a dense screen.
    const canvas = element("canvas", { width: 2 * SIDE, height: 2 * SIDE });
    const context = contextOf(canvas);
    const [tile, ground] = [this.tile(character), this.tile(FLOOR)];
    const symbol = this.symbol(character);
    context.scale(2, 2);
    context.imageSmoothingEnabled = false;
    if (character === VOID) return canvas;
    if (tile?.isGuessed && tile.kind === "wall") {
      fill(context, GUESSED_WALL_COLOR);
      drawLetter(context, character, INK);
    } else if (tile && !tile.isGuessed && tile.kind in KIND_COLORS) {
      drawSurface(context, tile);
      if (isPlayer(character)) drawLetter(context, character, START_COLOR);
    } else {
      if (ground) drawSurface(context, ground);
      if (tile?.thumbnail && !tile.isGuessed) context.drawImage(thumbnailCanvas(tile), 0, 0);
      else drawBadge(context, character, symbol?.color ?? (tile ? "#ffd479" : UNKNOWN_COLOR));
    }
    if (symbol && !tile?.isGuessed) {
      context.lineWidth = 2.5;
      context.strokeStyle = symbol.color;
      context.strokeRect(1.25, 1.25, SIDE - 2.5, SIDE - 2.5);
    }
    // These may look just like a plain wall or floor.
    if (symbol && tile && (tile.feature || MECHANISMS.includes(tile.kind))) {
      drawSymbol(context, symbol, { x: 10, y: 10 }, 13);
    }
    return canvas;
  }
}
