// Finds the places of dropped textures, sounds and legends: wherever a scene names them.
import { nameOf } from "../engine/file-system.ts";
import type { Bytes } from "./bytes.ts";
import { isLegend } from "./file-names.ts";
import type { Project } from "./project.ts";
import { referencesIn } from "./references.ts";
import { isInStock } from "./stock.ts";
import type { Files } from "./store.ts";

type File = Files[number];

export interface Placement {
  /** By path in the project. One file may have several places. */
  placed: Map<string, Bytes>;
  /** The files that no scene names. */
  unnamed: Files;
}

/** A Mac decomposes the accents in a file's name. */
const foldCase = (text: string) => text.normalize().toLowerCase();

/** How many names two paths share at their ends. The same letter case breaks a tie. */
function similarity(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((path) => foldCase(path).split("/").reverse());
  const shared = first.findIndex((name, i) => name !== second[i]);
  return (shared < 0 ? first.length : shared) + (nameOf(a) === nameOf(b) ? 0.5 : 0);
}

/** A function that gives the file that a written path most likely means. */
function matcher(files: Files): (written: string) => File | undefined {
  const byName = new Map<string, Files>();
  for (const file of files) {
    const name = foldCase(nameOf(file[0]));
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return (written) =>
    byName
      .get(foldCase(nameOf(written)))
      ?.reduce((a, b) => (similarity(b[0], written) > similarity(a[0], written) ? b : a));
}

/** Changes nothing. With `canTake`, only the paths that it accepts are filled. */
export async function placeFiles(
  project: Project,
  scenes: string[],
  files: Files,
  canTake: (path: string) => boolean = () => true,
): Promise<Placement> {
  const match = matcher(files);
  const placed = new Map<string, Bytes>();
  const named = new Set<File>();
  const texts = new Set(scenes);
  // The loop also visits the legends that it adds.
  for (const from of texts) {
    const bytes = placed.get(from) ?? (await project.read(from).catch(() => new Uint8Array()));
    for (const { written, path } of referencesIn(project, from, bytes)) {
      if (isInStock(path) && !isInStock(from)) continue;
      const file = match(written);
      if (file && canTake(path)) {
        placed.set(path, file[1]);
        named.add(file);
      }
      if (isLegend(path)) texts.add(path);
    }
  }
  return { placed, unnamed: files.filter((file) => !named.has(file)) };
}
