// Draws the map in two layers: the cells, which seldom change, and the overlay above them.
import type { ViewCone } from "../engine/results.ts";
import type { Camera } from "./camera.ts";
import { VOID, type Cell, type Grid } from "./grid.ts";
import type { TileIcons } from "./tile-icons.ts";

type Context = CanvasRenderingContext2D;

/** With fewer pixels than this, a cell is a plain dot. */
const MIN_ICON_PIXELS = 6;

function drawDots(context: Context, camera: Camera, grid: Grid, icons: TileIcons): void {
  const image = new ImageData(context.canvas.width, context.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  const ratio = image.width / camera.width;
  const dots = new Map<string, number>();
  const cellAt = (pixel: number) => camera.cellAt({ x: pixel / ratio, y: pixel / ratio });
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
      if (!dots.has(character)) {
        dots.set(
          character,
          new DataView(Uint8Array.from(icons.dot(character)).buffer).getUint32(0, true),
        );
      }
      pixels[start + x] = dots.get(character) ?? 0;
    });
  }
  context.putImageData(image, 0, 0);
}

export function drawIcon(context: Context, camera: Camera, cell: Cell, icon: HTMLCanvasElement) {
  const { x, y } = camera.pointOf(cell.x, cell.y);
  const [left, top] = [Math.round(x), Math.round(y)];
  const [right, bottom] = [Math.round(x + camera.scale), Math.round(y + camera.scale)];
  context.drawImage(icon, left, top, right - left, bottom - top);
}

export function drawCells(context: Context, camera: Camera, grid: Grid, icons: TileIcons): void {
  if (camera.scale < MIN_ICON_PIXELS) return drawDots(context, camera, grid, icons);
  const first = camera.cellAt({ x: 0, y: 0 });
  const last = camera.cellAt({ x: camera.width, y: camera.height });
  context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 32;
  for (let y = Math.max(first.y, 0); y <= Math.min(last.y, grid.height); y++) {
    for (let x = Math.max(first.x, 0); x <= Math.min(last.x, grid.width); x++) {
      if (grid.at(x, y) !== VOID) drawIcon(context, camera, { x, y }, icons.of(grid.at(x, y)));
    }
  }
  context.fillStyle = "#8884";
  context.globalAlpha = Math.min(camera.scale / 40, 0.6);
  for (let x = first.x; x <= last.x; x++) {
    context.fillRect(Math.round(camera.pointOf(x, 0).x), 0, 1, camera.height);
  }
  for (let y = first.y; y <= last.y; y++) {
    context.fillRect(0, Math.round(camera.pointOf(0, y).y), camera.width, 1);
  }
}

/** From x, y, x, y and so on, in cells. */
function pointsOf(camera: Camera, pairs: number[], inset = 0) {
  return Array.from({ length: pairs.length / 2 }, (_, i) =>
    camera.pointOf((pairs[2 * i] ?? 0) + inset, (pairs[2 * i + 1] ?? 0) + inset),
  );
}

export function drawViewCone(context: Context, camera: Camera, viewCone: ViewCone): void {
  const eye = camera.pointOf(viewCone.x, viewCone.y);
  context.beginPath();
  for (const end of pointsOf(camera, viewCone.rays)) {
    context.moveTo(eye.x, eye.y);
    context.lineTo(end.x, end.y);
  }
  context.lineWidth = 1;
  context.strokeStyle = "#ffd47970";
  context.stroke();

  const size = Math.max(camera.scale * 0.4, 6);
  context.save();
  context.translate(eye.x, eye.y);
  context.rotate((viewCone.heading * Math.PI) / 180);
  context.scale(size, size);
  const arrow = new Path2D("M0-1.1.85.9 0 .45-.85.9z");
  context.fillStyle = "#6ee7c8";
  context.strokeStyle = "#0e0c16";
  context.lineWidth = 0.3;
  context.stroke(arrow);
  context.fill(arrow);
  context.restore();
}

export function drawLeak(context: Context, camera: Camera, leakPath: number[]): void {
  context.beginPath();
  for (const { x, y } of pointsOf(camera, leakPath, 0.5)) context.lineTo(x, y);
  context.lineWidth = Math.max(camera.scale / 5, 2);
  context.lineJoin = context.lineCap = "round";
  context.strokeStyle = "#ff3b5c";
  context.stroke();
}

export function drawCellBorder(context: Context, camera: Camera, cell: Cell, color: string): void {
  const { x, y } = camera.pointOf(cell.x + 0.5, cell.y + 0.5);
  const side = Math.max(camera.scale, 8);
  context.lineWidth = 2;
  context.strokeStyle = color;
  context.strokeRect(x - side / 2, y - side / 2, side, side);
}
