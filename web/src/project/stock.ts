// The assets that `stock:` paths name. Every project has them, in a hidden folder.

/** engine/files.c gives the library the same name. */
const FOLDER = ".stock/";

/** Where the page's own files have each part of the stock. build.js puts them there. */
const BUNDLED_AS: [inStock: string, bundled: string][] = [
  ["aerie/", "aerie/"],
  ["campaign/", "campaign/"],
  ["cast/", "cast/"],
  ["citadel/", "citadel/"],
  ["sample/", "textures/"],
  ["showcase.cub", "showcase.cub"],
  ["sound/", "sound/"],
  ["towers.cub", "towers.cub"],
];

export const isInStock = (path: string): boolean => path.startsWith(FOLDER);

/** A path as a scene would write it, if it is in the stock. Any other is left as it is. */
export const asStockPath = (path: string): string =>
  isInStock(path) ? `stock:${path.slice(FOLDER.length)}` : path;

/** The reverse of `asStockPath`. Undefined for a path that does not name the stock. */
export const fromStockPath = (written: string): string | undefined =>
  written.startsWith("stock:") ? FOLDER + written.slice("stock:".length) : undefined;

/** The place in the stock of a file that comes with the page, if it has one. */
export function placeInStock(bundled: string): string | undefined {
  const part = BUNDLED_AS.find(([, start]) => bundled.startsWith(start));
  return part && FOLDER + part[0] + bundled.slice(part[1].length);
}

/** The path under which the site serves a file, whether or not it is named through the stock. */
export function bundledPath(path: string): string {
  const part = BUNDLED_AS.find(([start]) => path.startsWith(FOLDER + start));
  return part ? part[1] + path.slice(FOLDER.length + part[0].length) : path;
}
