// Draws a layer's heights over the map's cells: as a tint, as edges, and as numbers.
import type { Camera } from "./camera.ts";
import { boxOf, forEachOnShow } from "./draw-cells.ts";
import type { Cell, Grid } from "./grid.ts";
import { heightOf, type Layer } from "./layers.ts";
import { INK } from "./symbols.ts";

type Context = CanvasRenderingContext2D;
type Box = [x: number, y: number, width: number, height: number];

/** The least widths of a cell, in CSS pixels, at which it shows its edges, its digit and its height. */
const MIN_EDGE_SCALE = 6;
const MIN_DIGIT_SCALE = 11;
const MIN_NUMBER_SCALE = 26;
/** Where cells are smaller than this many pixels, one stands for its neighbours. */
const MIN_TINT_SIDE = 3;

/** From blue through green to red. It changes ever more slowly, so that low steps differ too. */
function heightColor(height: number, opacity: number): string {
  return `hsl(${230 - (260 * height) / (height + 2)} 70% 55% / ${opacity})`;
}

function drawLabel(
  context: Context,
  text: string,
  [x, y, width]: Box,
  middle: number,
  size: number,
) {
  context.font = `bold ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = 3;
  context.strokeStyle = INK;
  context.fillStyle = "#fff";
  context.strokeText(text, x + width / 2, y + middle, width - 2);
  context.fillText(text, x + width / 2, y + middle, width - 2);
}

/** One cell of a layer that is being painted, on the map or in the palette. */
export function drawHeight(context: Context, box: Box, character: string, step: number): void {
  const height = heightOf(character, step);
  const side = box[2];
  context.fillStyle = height === undefined ? `${INK}70` : heightColor(height, 0.8);
  context.fillRect(...box);
  if (height === undefined || side < MIN_DIGIT_SCALE) return;
  const text = side < MIN_NUMBER_SCALE ? character : String(height);
  drawLabel(context, text, box, side / 2 + 1, Math.min(Math.max(side * 0.34, 10), 18));
}

/** A line on each side where the floor drops. */
function drawEdges(context: Context, box: Box, floors: Layer, { x, y }: Cell): void {
  const [left, top, width, height] = box;
  const line = Math.min(width / 8, 2);
  const isBelow = (right: number, down: number) =>
    (floors.height(x + right, y + down) ?? 0) < (floors.height(x, y) ?? 0);
  context.fillStyle = "#fffb";
  if (isBelow(0, -1)) context.fillRect(left, top, width, line);
  if (isBelow(0, 1)) context.fillRect(left, top + height - line, width, line);
  if (isBelow(-1, 0)) context.fillRect(left, top, line, height);
  if (isBelow(1, 0)) context.fillRect(left + width - line, top, line, height);
}

/** Visits no more cells than the canvas has room for, whatever the size of the map. */
function forEachBox(camera: Camera, grid: Grid, visit: (box: Box, cell: Cell) => void): void {
  const stride = Math.ceil(MIN_TINT_SIDE / camera.scale);
  forEachOnShow(camera, grid, (_, cell) => visit(boxOf(camera, cell, stride), cell), stride);
}

/** For the layer that is being painted. */
export function drawLayer(context: Context, camera: Camera, grid: Grid, layer: Layer): void {
  forEachBox(camera, grid, (box, { x, y }) => drawHeight(context, box, layer.at(x, y), layer.step));
}

/** For while tiles are being painted, so it leaves them in view. */
export function drawFloors(context: Context, camera: Camera, grid: Grid, floors: Layer): void {
  if (!floors.layout) return;
  forEachBox(camera, grid, (box, cell) => {
    const height = floors.height(cell.x, cell.y);
    if (!height) return;
    context.fillStyle = heightColor(height, 0.3);
    context.fillRect(...box);
    if (camera.scale >= MIN_EDGE_SCALE) drawEdges(context, box, floors, cell);
    if (camera.scale >= MIN_NUMBER_SCALE) drawLabel(context, String(height), box, box[3] - 8, 10);
  });
}
