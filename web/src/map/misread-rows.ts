// A row such as a lone F would be read as a line of the header. One wall beside it prevents that.
import { indentOf, isVoid } from "./columns.ts";
import type { Cell, Grid } from "./grid.ts";
import { paint } from "./paint.ts";
import { WALL } from "./tile-groups.ts";

export type IsDeclared = (character: string) => boolean;

/**
 * Whether a word has the look of an identifier, or is the mark of a comment. It errs towards yes,
 * since one wall too many does no harm. A run such as FFFF is a wall.
 */
const mayStartHeaderLine = (word: string) => /^([A-Z]+|#)$/.test(word) && !/(.)\1/.test(word);

function describe(grid: Grid, y: number, isDeclared: IsDeclared) {
  const { columns = "", line } = grid.rows[y - grid.origin.y] ?? {};
  const firstWord = /[^ \t]+/.exec(line?.text ?? "")?.[0] ?? "";
  return {
    x: grid.xOf(indentOf(columns)),
    firstWord,
    startsLikeHeader: mayStartHeaderLine(firstWord),
    undeclared: [...new Set(columns)].filter((c) => !isVoid(c) && !isDeclared(c)),
  };
}

/** Where row `y` needs a wall to be read as a row, if it does. */
function wallFor(old: Grid, next: Grid, y: number, isDeclared: IsDeclared): Cell | undefined {
  const { x, firstWord, startsLikeHeader, undeclared } = describe(next, y, isDeclared);
  if (y === next.origin.y && undeclared.length > 0) {
    // Whether such a line starts the map depends on its shape, and on the rows below it.
    const was = y === old.origin.y ? describe(old, y, isDeclared) : undefined;
    const isAsBefore = was && undeclared.every((c) => was.undeclared.includes(c));
    if (isAsBefore && !startsLikeHeader) return undefined;
    if (!was || startsLikeHeader || !/^[01]{2}/.test(firstWord)) return { x, y: y - 1 };
  }
  if (!startsLikeHeader || (y !== next.origin.y && undeclared.length === 0)) return undefined;
  return { x: next.layout.columnStep === 1 ? x + [...firstWord].length : x - 1, y };
}

/** `next` with a wall for each row that has come to look like a header line since `old`. */
export function protectRows(old: Grid, next: Grid, changed: Cell[], isDeclared: IsDeclared): Grid {
  if (next === old || next.height === 0) return next;
  const rows = [...new Set([next.origin.y, ...changed.map(({ y }) => y)])];
  const walls = rows.flatMap((y) => wallFor(old, next, y, isDeclared) ?? []);
  return paint(
    next,
    walls.map((cell) => [cell, WALL]),
  );
}
