// The files that some scenes need, as the library finds them.
import type { Batch } from "../worker/batch.ts";
import { folderOf, normalizePath } from "../engine/file-system.ts";
import type { Finding } from "../engine/results.ts";
import { isScene } from "../project/file-names.ts";

export interface Inventory {
  /** The scenes themselves, their episodes and later levels, and every file that any of them names. */
  files: string[];
  /** The paths that name no file on the page, as they are written, each with its first lookup. */
  absent: Map<string, string>;
  /** The other errors, of the scenes and their episodes: a later level is judged as part of one. */
  faults: Finding[];
}

export interface InventoryOptions {
  /** Also finds the files that a faulty scene uses only by guessing. */
  guesses?: boolean;
  onProgress?: (done: number, total: number) => void;
}

function asWritten(absentPath: string, namedIn: string): string {
  const folder = folderOf(namedIn);
  return normalizePath(absentPath.slice(absentPath.startsWith(folder) ? folder.length : 0));
}

export async function takeInventory(
  batch: Batch,
  scenes: string[],
  { guesses = true, onProgress }: InventoryOptions = {},
): Promise<Inventory> {
  const levels = new Set(scenes);
  const firstLevels = new Set(scenes);
  const files = new Set(scenes);
  const absent = new Map<string, string>();
  const faults: Finding[] = [];
  let done = 0;
  // The loop also visits the levels that it adds.
  for (const level of levels) {
    onProgress?.(done++, levels.size);
    const { value: report, found } = await batch.check(level);
    if (guesses && report.errors > 0 && isScene(level))
      found.push(...(await batch.load(level)).found);
    if (firstLevels.has(level) && isScene(level) && found.filter(isScene).length > 1) {
      for (const episode of (await batch.load(level)).value.episodes) {
        firstLevels.add(episode);
        levels.add(episode);
      }
    }
    for (const path of found) {
      files.add(path);
      // A check without errors has covered the whole episode.
      if (report.errors > 0 && isScene(path)) levels.add(path);
    }
    for (const finding of report.findings) {
      const { absentPath: path, file, severity } = finding;
      if (path !== undefined) absent.set(asWritten(path, file), normalizePath(path));
      else if (severity === "error" && firstLevels.has(level)) faults.push(finding);
    }
  }
  return { files: [...files], absent, faults };
}
