// Finds how a map has moved in the text, after an edit that was not a stroke.
import { PLAYERS } from "./tile-groups.ts";
import { VOID } from "./columns.ts";
import type { Cell, Grid } from "./grid.ts";

/** Of a larger map, only some rows are compared. */
const MAX_COMPARED_CELLS = 500_000;
/** Two maps with a smaller fraction of their cells in common are different maps. */
const MIN_LIKENESS = 0.75;

/** Counts the cells that are void in neither map. */
function compare(old: Grid, next: Grid, offset: Cell): { equal: number; different: number } {
  const stride = Math.ceil((old.width * old.height) / MAX_COMPARED_CELLS);
  const tally = { equal: 0, different: 0 };
  for (let y = old.origin.y; y < old.origin.y + old.height; y += Math.max(stride, 1)) {
    for (let x = old.origin.x; x < old.origin.x + old.width; x++) {
      const [was, is] = [old.at(x, y), next.at(x + offset.x, y + offset.y)];
      if (was !== VOID && is !== VOID) tally[was === is ? "equal" : "different"]++;
    }
  }
  return tally;
}

/** How far the player's letter in `next` is from the one in `old`. */
export function playerOffset(old: Grid, next: Grid): Cell | undefined {
  const [from, to] = [old.find(PLAYERS)[0], next.find(PLAYERS)[0]];
  return from && to && { x: to.x - from.x, y: to.y - from.y };
}

/**
 * Sets the origin of `next`, so that the most cells stay where they were in `old`.
 * Returns false if it is another map altogether.
 */
export function align(old: Grid, next: Grid): boolean {
  next.origin = old.origin;
  const [wider, taller] = [next.width - old.width, next.height - old.height];
  const byPlayer = playerOffset(old, next) ?? { x: 0, y: 0 };
  const offsets = [...new Set([0, byPlayer.y, taller])].flatMap((y) =>
    [...new Set([0, byPlayer.x, wider])].map((x) => ({ x, y })),
  );
  if (offsets.length === 1) return true;
  const best = offsets
    .map((offset) => ({ offset, ...compare(old, next, offset) }))
    .reduce((a, b) => (b.equal > a.equal ? b : a));
  if (best.equal <= MIN_LIKENESS * (best.equal + best.different)) return false;
  next.origin = { x: old.origin.x - best.offset.x, y: old.origin.y - best.offset.y };
  return true;
}
