// What a file's name says about it, and the names that copies of it get.

export const isScene = (path: string): boolean => /\.cub$/i.test(path);
export const isLegend = (path: string): boolean => /\.legend$/i.test(path);
export const isImage = (path: string): boolean => /\.(xpm|xpm42|png|jpe?g|bmp)$/i.test(path);
export const isSound = (path: string): boolean => /\.(wav|ogg)$/i.test(path);

export const comparePaths = new Intl.Collator("en", { numeric: true }).compare;

type IsTaken = (name: string) => boolean;

function firstFree(candidate: (n: number) => string, isTaken: IsTaken): string {
  let n = 1;
  while (isTaken(candidate(n))) n++;
  return candidate(n);
}

/** The first of a.cub, a-2.cub, a-3.cub and so on that is free. */
export const freePath = (path: string, isTaken: IsTaken): string =>
  firstFree((n) => (n === 1 ? path : path.replace(/(\.[^./]*)?$/, `-${n}$1`)), isTaken);

/** The first of maze, maze (2), maze (3) and so on that is free. */
export const freeName = (name: string, isTaken: IsTaken): string =>
  firstFree((n) => (n === 1 ? name : `${name} (${n})`), isTaken);

/** Backups are named as `cp --backup=numbered` names them: wall.xpm.~1~. */
export const freeBackupPath = (path: string, isTaken: IsTaken): string =>
  firstFree((n) => `${path}.~${n}~`, isTaken);

/** Undefined if `path` is not that of a backup. */
export function parseBackupPath(path: string): { original: string; number: number } | undefined {
  const [, original, number] = /^(.+)\.~(\d+)~$/.exec(path) ?? [];
  return original === undefined ? undefined : { original, number: Number(number) };
}
