// The files that a scene mentions, itself or through its legends. This only looks for words that
// are shaped like paths, to put dropped files in place. The library decides what a scene means.
import { folderOf, isOutsideRoot, normalizePath } from "../engine/file-system.ts";
import { decodeText } from "./bytes.ts";
import { isImage, isLegend } from "./file-names.ts";
import type { Project } from "./project.ts";
import { fromStockPath } from "./stock.ts";

/** Elements come before the map, so the start of a file has them all. */
const HEAD_BYTES = 100_000;

export interface Reference {
  /** As the text has it. */
  written: string;
  /** The file that it leads to, or the place for one. */
  path: string;
}

function pathsOnLine(line: string): string[] {
  if (line.startsWith("#")) return [];
  // A path that is an element's whole value may have spaces.
  const value = /^\S+\s+([^="]+)$/.exec(line)?.[1];
  if (value && (isImage(value) || isLegend(value))) return [value];
  const words = [...line.matchAll(/"([^"]*)"|[^\s="]+/g)].map(([word, quoted]) => quoted ?? word);
  return words.filter((word) => /[./][a-z]/i.test(word));
}

export function writtenPaths(bytes: Uint8Array): string[] {
  const lines = decodeText(bytes.subarray(0, HEAD_BYTES)).split("\n");
  return [...new Set(lines.flatMap((line) => pathsOnLine(line.trim())))];
}

/** A file that exists, or else a place in a folder that exists, or else the place beside `from`. */
function locate(project: Project, from: string, written: string): string {
  const fixed = written.startsWith("/") ? written : fromStockPath(written);
  if (fixed) return normalizePath(fixed);
  const beside = normalizePath(folderOf(from) + written);
  const above = [1, 2, 3, 4].map((n) => folderOf(from) + "../".repeat(n) + written);
  const others = [written, ...above].map(normalizePath);
  const places = [beside, ...others.filter((path) => !isOutsideRoot(path) || project.has(path))];
  return (
    places.find((path) => project.has(path)) ??
    places.find((path) => project.fileSystem.list(folderOf(path))) ??
    beside
  );
}

/** Those of one file alone. */
export const referencesIn = (project: Project, from: string, bytes: Uint8Array): Reference[] =>
  writtenPaths(bytes).map((written) => ({ written, path: locate(project, from, written) }));

/** The paths that a scene and its legends lead to. A file that cannot be fetched mentions nothing. */
export async function referencedPaths(
  project: Project,
  scene: string,
  read = (path: string) => project.read(path),
): Promise<Set<string>> {
  const paths = new Set([scene]);
  // The loop also visits the paths that it adds.
  for (const from of paths) {
    if (from !== scene && !isLegend(from)) continue;
    const bytes = await read(from).catch(() => new Uint8Array());
    for (const { path } of referencesIn(project, from, bytes)) paths.add(path);
  }
  return paths;
}

/** Those of `scenes` that lead to any of `paths`. */
export async function scenesUsing(
  project: Project,
  scenes: string[],
  paths: string[],
): Promise<string[]> {
  const used = await Promise.all(scenes.map((scene) => referencedPaths(project, scene)));
  return scenes.filter((_, i) => paths.some((path) => used[i]?.has(path)));
}
