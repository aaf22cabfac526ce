// The cells that each tool covers.
import type { Cell, Grid } from "./grid.ts";

/** Each cell shares a side with the next, so that a wall drawn with it is closed. */
export function line(from: Cell, to: Cell): Cell[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return cells;
}

export function rectangle(from: Cell, to: Cell, isHollow: boolean): Cell[] {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const cells: Cell[] = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    const step = isHollow && y !== from.y && y !== to.y ? Math.max(right - left, 1) : 1;
    for (let x = left; x <= right; x += step) cells.push({ x, y });
  }
  return cells;
}

/** The cells connected to `start` for which `at` gives the same, within the map's bounds. */
export function floodFill(grid: Grid, start: Cell, at = grid.at.bind(grid)): Cell[] {
  const like = at(start.x, start.y);
  const seen = new Set<number>();
  const cells: Cell[] = [];
  const visit = (x: number, y: number) => {
    const index = (y - grid.origin.y) * grid.width + x - grid.origin.x;
    if (!grid.contains(x, y) || at(x, y) !== like || seen.has(index)) return;
    seen.add(index);
    cells.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of cells) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return cells;
}
