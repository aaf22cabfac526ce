// Where each file of a project goes in a zip. Everything lies inside one folder.
import { nameOf } from "../engine/file-system.ts";
import { asStockPath, isInStock } from "../project/stock.ts";

export interface ZipLayout {
  /** The zip's name, without its extension. */
  name: string;
  /** The entry of the project's root, with its trailing slash. */
  root: string;
  entries: Map<string, string>;
  /** The files that a scene will not find again by the path that it has for them. */
  moved: string[];
}

const LEADING_PARENTS = /^(\.\.\/)*/;

/** Windows takes a backslash for a slash, and so would see `..` in `..\wall.xpm`. */
const withoutBackslashes = (path: string) => path.replaceAll("\\", "_");

const levelsAbove = (path: string) => (LEADING_PARENTS.exec(path)?.[0].length ?? 0) / "../".length;

/** A name that any system accepts for a folder, and does not hide. */
export function folderNameFor(path: string): string {
  const stem = nameOf(path).replace(/\.(cub|legend)$/i, "");
  return stem.replace(/[\p{Cc}\\:*?"<>|]/gu, "_").replace(/^[. ]+|[. ]+$/g, "") || "scene";
}

/** `name`, with a number if a path has such a part already. Some systems ignore letter case. */
function unusedName(name: string, paths: string[]): string {
  const parts = new Set(paths.flatMap((path) => path.toLowerCase().split("/")));
  let free = name;
  for (let n = 2; parts.has(free.toLowerCase()); n++) free = `${name}-${n}`;
  return free;
}

/** The root sinks by one folder for each `../` that a path starts with, so such paths still work. */
export function layOutZip(title: string, paths: string[]): ZipLayout {
  const name = folderNameFor(title);
  const depth = Math.max(0, ...paths.map(levelsAbove));
  const inner = `${unusedName("project", paths)}/`;
  const stock = `${unusedName("stock", paths)}/`;
  const absolute = unusedName("absolute", paths);
  const folderAbove = (levels: number) => `${name}/${inner.repeat(depth - levels)}`;
  const entryOf = (path: string) => {
    if (isInStock(path)) return folderAbove(0) + asStockPath(path).replace("stock:", stock);
    if (path.startsWith("/")) return `${name}/${absolute}${path}`;
    return folderAbove(levelsAbove(path)) + path.replace(LEADING_PARENTS, "");
  };
  return {
    name,
    root: folderAbove(0),
    entries: new Map(paths.map((path) => [path, withoutBackslashes(entryOf(path))])),
    moved: paths.filter((path) => path.startsWith("/") || path.includes("\\")),
  };
}
