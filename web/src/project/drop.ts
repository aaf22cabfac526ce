// Reads the files and folders that the user drops on the page or picks in a dialog.
import { MAX_DROP_BYTES, MAX_FILE_BYTES, MAX_SCENE_BYTES, MAX_FILES, mebibytes } from "./limits.ts";
import type { Files } from "./store.ts";

export type InputFiles = [path: string, file: File][];

const isHidden = (name: string) => name.startsWith(".") || name === "node_modules";

function checkCount(count: number): void {
  if (count > MAX_FILES) throw new Error(`That is more than ${MAX_FILES} files. Drop fewer.`);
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
export async function filesFromDrop(transfer: DataTransfer): Promise<InputFiles> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return filesFromPicker(transfer.files);
  const inputFiles: InputFiles = [];
  // The loop also visits the entries that it appends.
  for (const entry of entries) {
    if (entry.isDirectory) {
      checkCount(entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry))));
    } else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      inputFiles.push([entry.fullPath.slice(1), file]);
    }
  }
  return inputFiles;
}

export function filesFromPicker(files: FileList): InputFiles {
  const inputFiles: InputFiles = [...files].map((file) => [
    file.webkitRelativePath || file.name,
    file,
  ]);
  return inputFiles.filter(([path]) => !path.split("/").slice(1).some(isHidden));
}

/** Reads the files that are small enough, and says why each of the others is left out. */
export async function readInputFiles(
  inputFiles: InputFiles,
): Promise<{ files: Files; refusals: string[] }> {
  checkCount(inputFiles.length);
  const refusals: string[] = [];
  const taken = inputFiles.filter(([path, file]) => {
    const limit = /\.cub$/i.test(path) ? MAX_SCENE_BYTES : MAX_FILE_BYTES;
    if (file.size <= limit) return true;
    refusals.push(`${path} is left out: the playground's limit for it is ${mebibytes(limit)}.`);
    return false;
  });
  if (taken.reduce((sum, [, file]) => sum + file.size, 0) > MAX_DROP_BYTES) {
    throw new Error(`That is more than ${mebibytes(MAX_DROP_BYTES)} in all. Drop fewer files.`);
  }
  const files: Files = [];
  for (const [path, file] of taken) files.push([path, new Uint8Array(await file.arrayBuffer())]);
  return { files, refusals };
}
