// Draws the map's cells: as their images where those can be made out, and otherwise as plain
// colours with symbols on them.
import type { Camera } from "./camera.ts";
import { VOID } from "./columns.ts";
import type { Cell, Grid } from "./grid.ts";
import { SYMBOLS, drawSymbol, type MapSymbol } from "./symbols.ts";
import type { TileIcons } from "./tile-icons.ts";

type Context = CanvasRenderingContext2D;

/** The least widths of a cell, in CSS pixels, at which it shows an image, a letter and its edges. */
const MIN_IMAGE_SCALE = 16;
const MIN_LETTER_SCALE = 8;
const MIN_GRID_LINE_SCALE = 6;

/** The bytes of an opaque #rrggbb, as a little-endian pixel. */
function pixelOf(color: string | undefined): number {
  if (!color) return 0;
  const rgb = parseInt(color.slice(1), 16);
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

/** It works pixel by pixel, so its cost does not depend on the map's size. */
function drawColors(context: Context, camera: Camera, grid: Grid, icons: TileIcons): void {
  const image = new ImageData(context.canvas.width, context.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  const ratio = image.width / camera.width;
  const colors = new Map<string, number>();
  const cellAt = (at: number) => camera.cellAt({ x: (at + 0.5) / ratio, y: (at + 0.5) / ratio });
  const columns = Array.from({ length: image.width }, (_, x) => cellAt(x).x);
  for (let y = 0; y < image.height; y++) {
    const row = cellAt(y).y;
    const start = y * image.width;
    if (y > 0 && row === cellAt(y - 1).y) {
      pixels.copyWithin(start, start - image.width, start);
      continue;
    }
    columns.forEach((column, x) => {
      if (!grid.contains(column, row)) return;
      const character = grid.at(column, row);
      if (!colors.has(character)) colors.set(character, pixelOf(icons.color(character)));
      pixels[start + x] = colors.get(character) ?? 0;
    });
  }
  context.putImageData(image, 0, 0);
}

const showsIcon = ({ scale }: Camera, icons: TileIcons, character: string) =>
  scale >= (icons.isLettered(character) ? MIN_LETTER_SCALE : MIN_IMAGE_SCALE);

/** Of the square of `span` cells a side that starts at this one. */
export function boxOf(camera: Camera, cell: Cell, span = 1): [number, number, number, number] {
  const { x, y } = camera.pointOf(cell.x, cell.y);
  const snap = (at: number) => Math.round(at * devicePixelRatio) / devicePixelRatio;
  const side = (at: number) => Math.max(snap(at + span * camera.scale) - snap(at), 1);
  return [snap(x), snap(y), side(x), side(y)];
}

export function forEachOnShow(
  camera: Camera,
  grid: Grid,
  visit: (c: string, cell: Cell) => void,
  stride = 1,
): void {
  const { origin, width, height } = grid;
  const first = camera.cellAt({ x: 0, y: 0 });
  const last = camera.cellAt({ x: camera.width, y: camera.height });
  for (let y = Math.max(first.y, origin.y); y <= Math.min(last.y, origin.y + height); y += stride) {
    for (
      let x = Math.max(first.x, origin.x);
      x <= Math.min(last.x, origin.x + width);
      x += stride
    ) {
      if (grid.at(x, y) !== VOID) visit(grid.at(x, y), { x, y });
    }
  }
}

function drawGridLines(context: Context, camera: Camera): void {
  const first = camera.cellAt({ x: 0, y: 0 });
  const last = camera.cellAt({ x: camera.width, y: camera.height });
  context.fillStyle = "#8884";
  context.globalAlpha = Math.min(camera.scale / 40, 0.6);
  for (let x = first.x; x <= last.x; x++) {
    context.fillRect(Math.round(camera.pointOf(x, 0).x), 0, 1, camera.height);
  }
  for (let y = first.y; y <= last.y; y++) {
    context.fillRect(0, Math.round(camera.pointOf(0, y).y), camera.width, 1);
  }
  context.globalAlpha = 1;
}

/** A symbol is never smaller than it can be told by, so neighbours of one kind may share one. */
function drawSymbols(context: Context, camera: Camera, symbol: MapSymbol, cells: Cell[]): void {
  const size = Math.max(camera.scale * 0.85, symbol.minSize);
  const spacing = Math.max(camera.scale, size * 0.7);
  const taken = new Set<number>();
  for (const cell of cells) {
    const { x, y } = camera.pointOf(cell.x + 0.5, cell.y + 0.5);
    if (x < -size || y < -size || x > camera.width + size || y > camera.height + size) continue;
    const bucketOf = (at: number) => Math.floor(((at + 0.5) * camera.scale) / spacing);
    const bucket = bucketOf(cell.y) * 2 ** 20 + bucketOf(cell.x);
    if (!taken.has(bucket)) drawSymbol(context, symbol, { x, y }, size);
    taken.add(bucket);
  }
}

export function drawCells(context: Context, camera: Camera, grid: Grid, icons: TileIcons): void {
  if (camera.scale < MIN_IMAGE_SCALE) drawColors(context, camera, grid, icons);
  if (camera.scale >= MIN_LETTER_SCALE) {
    context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 64;
    forEachOnShow(camera, grid, (character, cell) => {
      if (!showsIcon(camera, icons, character)) return;
      context.drawImage(icons.of(character), ...boxOf(camera, cell));
    });
  }
}

/** What goes over the cells and their heights. */
export function drawMarks(context: Context, camera: Camera, grid: Grid, icons: TileIcons): void {
  if (camera.scale >= MIN_GRID_LINE_SCALE) drawGridLines(context, camera);
  const small = icons.tiles.map((t) => t.character).filter((c) => !showsIcon(camera, icons, c));
  for (const symbol of Object.values(SYMBOLS)) {
    drawSymbols(
      context,
      camera,
      symbol,
      grid.find(small.filter((c) => icons.symbol(c) === symbol)),
    );
  }
}

/** A stroke that is not yet in the text, over the cells that it will replace. */
export function drawStroke(
  context: Context,
  camera: Camera,
  icons: TileIcons,
  { cells, character }: { cells: Cell[]; character: string },
): void {
  const icon = showsIcon(camera, icons, character) && icons.of(character);
  context.fillStyle = icons.symbol(character)?.color ?? icons.color(character) ?? "#0000";
  for (const cell of cells) {
    const box = boxOf(camera, cell);
    context.clearRect(...box);
    if (icon) context.drawImage(icon, ...box);
    else context.fillRect(...box);
  }
}
