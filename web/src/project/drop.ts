// Files and folders from someone's machine, dropped or chosen.
import { LARGEST_DROP, LARGEST_FILE, LARGEST_SCENE, MOST_FILES, mebibytes } from "./limits.ts";
import type { Files } from "./shelf.ts";

export type Offered = [path: string, file: File][];

const isHidden = (name: string) => name.startsWith(".") || name === "node_modules";

function checkCount(count: number): void {
  if (count > MOST_FILES) throw new Error(`That is more than ${MOST_FILES} files. Drop fewer.`);
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return children;
    checkCount(children.push(...some.filter((child) => !isHidden(child.name))));
  }
}

/** Call it during the drop event, after which the browser empties `transfer`. */
export async function offeredByDrop(transfer: DataTransfer): Promise<Offered> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return offeredByChoice(transfer.files);
  const offered: Offered = [];
  // The loop also meets the entries that it adds.
  for (const entry of entries) {
    if (entry.isDirectory) {
      checkCount(entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry))));
    } else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      offered.push([entry.fullPath.slice(1), file]);
    }
  }
  return offered;
}

export function offeredByChoice(files: FileList): Offered {
  const offered: Offered = [...files].map((file) => [file.webkitRelativePath || file.name, file]);
  return offered.filter(([path]) => !path.split("/").slice(1).some(isHidden));
}

/** Reads those that are small enough, and says why each of the others is left out. */
export async function readOffered(offered: Offered): Promise<{ files: Files; refusals: string[] }> {
  checkCount(offered.length);
  const refusals: string[] = [];
  const taken = offered.filter(([path, file]) => {
    const limit = /\.cub$/i.test(path) ? LARGEST_SCENE : LARGEST_FILE;
    if (file.size <= limit) return true;
    refusals.push(`${path} is left out: the playground's limit for it is ${mebibytes(limit)}.`);
    return false;
  });
  if (taken.reduce((sum, [, file]) => sum + file.size, 0) > LARGEST_DROP) {
    throw new Error(`That is more than ${mebibytes(LARGEST_DROP)} in all. Drop fewer files.`);
  }
  const files: Files = [];
  for (const [path, file] of taken) files.push([path, new Uint8Array(await file.arrayBuffer())]);
  return { files, refusals };
}
