// Draws what lies over the map's cells: the player and their rays, leaks, findings and cursors.
import type { Camera, Point } from "./camera.ts";
import type { Cell } from "./grid.ts";
import { INK, PLAYER_SYMBOL, drawSymbol } from "./symbols.ts";

type Context = CanvasRenderingContext2D;

/** In the canvas's cells. */
export interface Player {
  eye: Point;
  heading: number;
  rayEnds: Point[];
}

export const ERROR_COLOR = "#ff3b5c";

export function drawPlayer(context: Context, camera: Camera, player: Player): void {
  const eye = camera.pointOf(player.eye.x, player.eye.y);
  context.beginPath();
  for (const { x, y } of player.rayEnds) {
    const end = camera.pointOf(x, y);
    context.moveTo(eye.x, eye.y);
    context.lineTo(end.x, end.y);
  }
  // On a small map the rays run together, and would hide the symbols under them.
  context.lineWidth = Math.min(Math.max(camera.scale / 24, 0.3), 1);
  context.strokeStyle = "#ffd47970";
  context.stroke();
  const size = Math.max(camera.scale * 0.8, PLAYER_SYMBOL.minSize);
  drawSymbol(context, PLAYER_SYMBOL, eye, size, player.heading);
}

export function drawLeak(context: Context, camera: Camera, path: Cell[]): void {
  context.beginPath();
  for (const cell of path) {
    const { x, y } = camera.pointOf(cell.x + 0.5, cell.y + 0.5);
    context.lineTo(x, y);
  }
  context.lineWidth = Math.max(camera.scale / 5, 2);
  context.lineJoin = context.lineCap = "round";
  context.strokeStyle = ERROR_COLOR;
  context.stroke();
}

export function drawCellBorder(context: Context, camera: Camera, cell: Cell, color: string): void {
  const { x, y } = camera.pointOf(cell.x + 0.5, cell.y + 0.5);
  const side = Math.max(camera.scale, 8);
  context.lineWidth = 2;
  context.strokeStyle = color;
  context.strokeRect(x - side / 2, y - side / 2, side, side);
}

/** White in a dark edge, so that it shows on any cell and is like no tile's frame. */
export function drawCursor(context: Context, camera: Camera, cell: Cell): void {
  const { x, y } = camera.pointOf(cell.x + 0.5, cell.y + 0.5);
  const side = Math.max(camera.scale, 8);
  context.lineWidth = 4;
  context.strokeStyle = INK;
  context.strokeRect(x - side / 2, y - side / 2, side, side);
  drawCellBorder(context, camera, cell, "#fff");
}
